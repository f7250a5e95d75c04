/** Runs an image's programs with no container runtime, to check them. It needs Linux on amd64, and `unshare`. */
import { copyFile } from 'node:fs/promises';
import { join } from 'node:path';
import { HOME, NODE } from './contents.ts';
import { writeFolder } from './oci.ts';

export interface Root {
  /** What the programs see as `/`. They see nothing else of this machine's files. */
  folder: string;
  /** The command line that runs the image's Node with those arguments. */
  node(...args: string[]): [string, string[]];
  env: Record<string, string>;
}

/** The kernel is not told of the emulator, so a program that replaces itself must start that again. */
const THROUGH_EMULATOR = `const { execve } = process;
process.execve = (_, args, env) => execve('/emulator', ['/emulator', ...args], env);
`;

/** `folder` holds the image's files. `emulator` is needed where they are for another architecture. */
export async function enterRoot(folder: string, emulator?: string): Promise<Root> {
  const program = emulator === undefined ? [NODE] : ['/emulator', NODE];
  const env: Record<string, string> = { PATH: '/usr/bin' };
  // No /proc is mounted, and the loader finds Node's libraries from this link.
  await writeFolder({ 'proc/self/exe': { linkTo: NODE } }, folder);
  if (emulator !== undefined) {
    await copyFile(emulator, join(folder, 'emulator'));
    await writeFolder({ 'emulator.cjs': { content: THROUGH_EMULATOR } }, folder);
    env.NODE_OPTIONS = '--require=/emulator.cjs';
  }
  const enter = ['--map-root-user', `--root=${folder}`, `--wd=${HOME}`];
  return { folder, env, node: (...args) => ['unshare', [...enter, ...program, ...args]] };
}
