/** One node's namespaces, as seen from the host. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { waitFor } from '@operators/testing';
import { SetupError } from '../../../bootstrap/programs.mjs';
import { run } from '../../images/command.ts';
import { WORKSPACE } from '../../workspace.ts';
import type { BootOptions } from './boot.ts';
import { confine } from './cgroups.ts';
import { UNSHARE } from './isolate.ts';

export interface RunningNode {
  /** The first process of its namespaces. */
  pid: number;
  /** Settles once it has joined the cluster, or has failed to. */
  joined: Promise<unknown>;
  /** The arguments of `nsenter` that run a program on it. */
  inside: string[];
}

/** The node runs in the cgroups `groups`, until `signal` aborts. */
export async function startNode(
  options: BootOptions,
  { groups, env, signal }: { groups: readonly string[]; env: Record<string, string>; signal: AbortSignal },
): Promise<RunningNode> {
  const boot = [process.execPath, join(import.meta.dirname, 'boot.ts'), JSON.stringify(options)];
  // It waits for a line first: a cgroup namespace is rooted where its maker is, so it must be moved before it goes on.
  const args = ['-c', 'read -r _ && exec "$@"', 'sh', 'unshare', ...UNSHARE, 'catatonit', '--', ...boot];
  // `--kill-child` passes the SIGKILL on to the namespace's first process, and the kernel to all the rest.
  const child = spawn('/bin/sh', args, { env, detached: true, signal, killSignal: 'SIGKILL' });
  await once(child, 'spawn');
  child.on('error', () => undefined);
  await confine(Number(child.pid), groups);
  child.stdin.write('\n');

  const { name } = options.node;
  const complaint = text(child.stderr);
  const failure = complaint.then((said) => Promise.reject(new SetupError(`${name} did not start:\n${said}`)));
  const joined = Promise.race([once(child.stdout, 'data'), failure]);
  // A node that ends later says why too. An earlier failure is thrown to whoever awaits `joined`.
  joined.then(async () => process.stderr.write(await complaint)).catch(() => undefined);

  const first = () => run('pgrep', ['--parent', String(child.pid)]).catch(() => undefined);
  const pid = Number(await Promise.race([waitFor(`${name}'s first process`, first), failure]));
  const inside = [`--target=${pid}`, '--net', '--mount', '--pid', '--uts', '--ipc', 'env', `--chdir=${WORKSPACE}`];
  return { pid, joined, inside };
}
