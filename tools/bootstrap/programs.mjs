import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { CONTROL_PLANE, ON_DEMAND } from './catalog.mjs';
import { ensurePrograms } from './toolchain.mjs';

export { SetupError } from './system.mjs';

const toolsDir = fileURLToPath(new URL('../../.tools', import.meta.url));
const log = (message) => console.error(`setup: ${message}`);

export async function requirePrograms(...programs) {
  const packages = programs.map((program) => {
    const found = [...CONTROL_PLANE, ...ON_DEMAND].find((pkg) => pkg.programs.includes(program));
    if (!found) throw new Error(`The catalog has no program named ${program}.`);
    return found;
  });
  return ensurePrograms([...new Set(packages)], { toolsDir, env: process.env, log });
}

export async function requireProgram(program) {
  return join(await requirePrograms(program), program);
}
