import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';

const BOOTSTRAPPED = resolve(import.meta.dirname, '../../../../.tools/bin');

/** Where a control-plane program is: in `KUBEBUILDER_ASSETS`, among those the bootstrap chose, or on PATH. */
export function findProgram(name: string): string {
  const { KUBEBUILDER_ASSETS = '', PATH = '' } = process.env;
  const folders = [KUBEBUILDER_ASSETS, BOOTSTRAPPED, ...PATH.split(delimiter)].filter(Boolean);
  const found = folders.map((folder) => resolve(join(folder, name))).find((path) => existsSync(path));
  if (found === undefined) throw new Error(`${name} was not found; \`npm run setup\` installs it`);
  return found;
}
