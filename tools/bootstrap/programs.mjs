import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { packagesWith } from './catalog.mjs';
import { ensurePrograms } from './toolchain.mjs';

export { SetupError } from './system.mjs';

const toolsDir = fileURLToPath(new URL('../../.tools', import.meta.url));
const log = (message) => console.error(`setup: ${message}`);

export async function requirePrograms(...programs) {
  return ensurePrograms(packagesWith(programs), { toolsDir, env: process.env, log });
}

export async function requireProgram(program) {
  return join(await requirePrograms(program), program);
}
