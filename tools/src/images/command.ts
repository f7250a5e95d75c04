import { execFile, type ExecFileOptions } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { UsageError } from '@operators/core';
import { SetupError } from '../../bootstrap/programs.mjs';

/** Runs a program to its end and returns what it printed. A failure carries the end of its complaint. */
export function run(
  program: string,
  args: readonly string[],
  { input, ...options }: ExecFileOptions & { input?: string } = {},
): Promise<string> {
  return new Promise((resolve, reject) => {
    const child = execFile(
      program,
      args,
      { maxBuffer: 2 ** 28, ...options, encoding: 'utf8' },
      (error, stdout, stderr) => {
        const complaint = `${stdout}\n${stderr}`.trim().split('\n').slice(-12).join('\n');
        if (error) reject(new SetupError(`${basename(program)} failed: ${complaint || error.message}`));
        else resolve(stdout);
      },
    );
    // A program that fails early does not read its input, and its exit already tells why.
    if (input !== undefined) child.stdin?.on('error', () => undefined).end(input);
  });
}

/** Lends an empty folder, and removes it afterwards. */
export async function inScratch<T>(use: (folder: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), 'image-'));
  try {
    return await use(folder);
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** Runs the body of an npm script. What the person can put right is shown without a stack. */
export async function script(body: () => Promise<void>): Promise<void> {
  try {
    await body();
  } catch (error) {
    const isUsage =
      error instanceof UsageError || (error as { code?: string }).code?.startsWith('ERR_PARSE_ARGS') === true;
    if (!isUsage && !(error instanceof SetupError)) throw error;
    console.error((error as Error).message);
    process.exitCode = isUsage ? 2 : 1;
  }
}
