import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import { promisify } from 'node:util';

/** A failure that its message explains in full, so it is shown without a stack. */
export class SetupError extends Error {}

export function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Every program of that name on PATH, in order. */
export function onPath(program, { PATH = '' }) {
  const folders = PATH.split(delimiter).filter(Boolean);
  return folders.map((folder) => resolve(folder, program)).filter(isExecutable);
}

/** The major and minor version that a program reports; `undefined` if it does not run. */
export async function versionOf(path, args) {
  const { stdout } = await promisify(execFile)(path, args, { timeout: 30_000 }).catch(() => ({ stdout: '' }));
  return /(\d+)\.(\d+)\.\d+/.exec(stdout)?.slice(1).map(Number);
}

/** Runs a step without showing its output, but with a sign of life. A failure carries the output's last lines. */
export async function runStep(command, args, { log, ...options }) {
  const child = spawn(command, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));
  let seconds = 0;
  const heartbeat = setInterval(() => log(`  still working (${(seconds += 10)} s)`), 10_000);
  try {
    const [code, signal] = await once(child, 'close');
    if (code !== 0) throw new Error(output.trim().split('\n').slice(-8).join('\n') || `exited with ${code ?? signal}`);
  } finally {
    clearInterval(heartbeat);
  }
}
