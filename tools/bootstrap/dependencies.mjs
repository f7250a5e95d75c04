import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runStep, SetupError } from './system.mjs';

/** Whether `node_modules` holds what the lock file says, going by npm's own record of what it installed. */
export function dependenciesAreCurrent(root) {
  const locked = packagesIn(join(root, 'package-lock.json'));
  const installed = packagesIn(join(root, 'node_modules/.package-lock.json'));
  if (!locked || !installed) return false;
  const isCurrent = ([path, { version, integrity, optional }]) =>
    path in installed ? installed[path].version === version && installed[path].integrity === integrity : optional;
  const wanted = Object.entries(locked).filter(([path]) => path.includes('node_modules/'));
  return wanted.every(isCurrent) && Object.keys(installed).every((path) => path in locked);
}

export async function ensureDependencies(root, { env, log }) {
  if (dependenciesAreCurrent(root)) return;
  // `npm ci` empties node_modules first, which would break an editor or a test run that is using it.
  const args = existsSync(join(root, 'node_modules/.package-lock.json')) ? ['install', '--no-save'] : ['ci'];
  log(`installing dependencies (npm ${args.join(' ')})`);
  try {
    // On Windows, npm is a batch file.
    const shell = process.platform === 'win32';
    await runStep('npm', [...args, '--include=dev', '--no-audit', '--no-fund'], { cwd: root, env, log, shell });
  } catch (error) {
    throw new SetupError(`npm ${args.join(' ')} failed:\n${error.message}`, { cause: error });
  }
}

function packagesIn(lockFile) {
  try {
    return JSON.parse(readFileSync(lockFile, 'utf8')).packages;
  } catch {
    return undefined;
  }
}
