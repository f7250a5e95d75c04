import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';

export const WORKSPACE: string = resolve(import.meta.dirname, '../..');

export const NX: string = resolve(WORKSPACE, 'node_modules/.bin/nx');

/** Runs nx with its output shown, and tells whether it succeeded. */
export async function nx(args: string[], signal?: AbortSignal): Promise<boolean> {
  const child = spawn(NX, args, { cwd: WORKSPACE, stdio: ['ignore', 'inherit', 'inherit'], signal });
  await once(child, 'exit');
  return child.exitCode === 0;
}
