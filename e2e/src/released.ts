/** The released commit, built by its own scripts with its own dependencies. It is kept for the next run. */
import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir, rm, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { WORKSPACE } from '@operators/testing';

const COMMIT = '84597a3';

/** Returns the folder of a workspace that has its bundles and its charts. */
export async function buildReleased(): Promise<string> {
  const tools = join(WORKSPACE, '.tools');
  const folder = join(tools, 'released', COMMIT);
  const done = join(folder, 'built');
  if (existsSync(done)) return folder;
  // Variables of the npm and nx that run this test would send the inner ones to this workspace.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_(?!config_registry)|NX_)/.test(name)),
  );
  const run = (cwd: string, command: string, ...args: string[]): Promise<unknown> =>
    promisify(execFile)(command, args, { cwd, env });
  await rm(folder, { recursive: true, force: true });
  await run(WORKSPACE, 'git', 'clone', '--quiet', '--no-checkout', '.', folder);
  await run(folder, 'git', 'checkout', '--quiet', COMMIT);
  await mkdir(join(folder, '.tools'));
  for (const name of ['bin', 'packages']) await symlink(join(tools, name), join(folder, '.tools', name));
  await run(folder, 'npm', 'ci', '--include=dev', '--no-audit', '--no-fund');
  await run(folder, 'npm', 'run', 'charts');
  await writeFile(done, '');
  return folder;
}
