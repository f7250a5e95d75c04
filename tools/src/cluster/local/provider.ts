/** One real node (kubelet, containerd, kube-proxy and a control plane) in namespaces of its own, with no way out. */
import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { text } from 'node:stream/consumers';
import { waitFor } from '@operators/testing';
import { SetupError } from '../../../bootstrap/programs.mjs';
import { run } from '../../images/command.ts';
import { writeArchive } from '../../images/oci.ts';
import { WORKSPACE } from '../../workspace.ts';
import { type Cluster, type Provider, show } from '../provider.ts';
import { confine, groupsBelow, ownHierarchies, removeGroups } from './cgroups.ts';
import { NAMESPACES, ownNamespaces } from './isolate.ts';
import { nodeEnvironment } from './programs.ts';
import { CTR } from './settings.ts';

/** Holds a folder per run, named by the process that made it. */
const RUNS = join(WORKSPACE, '.tools/real-node');

async function check(): Promise<void> {
  const hasCgroupV1 = async () => (await ownHierarchies()).some(({ name }) => name === 'memory');
  const needs = {
    'Debian on x86-64': process.arch === 'x64' && existsSync('/etc/debian_version'),
    root: process.getuid?.() === 0,
    'cgroup v1 hierarchies': process.platform === 'linux' && (await hasCgroupV1()),
    'a clone outside /run, /var/lib and /var/log': !/^\/(run|var\/lib|var\/log)\//.test(WORKSPACE),
  };
  const unmet = Object.entries(needs).flatMap(([need, met]) => (met ? [] : need));
  if (unmet.length > 0) throw new SetupError(`--local needs ${unmet.join(' and ')}. Use kind or --kubeconfig instead.`);
}

/** Removes a run's cgroups and files, all but its logs. The cgroups go only once their last process has. */
async function clearAway(folder: string): Promise<void> {
  const groups = (await readFile(join(folder, 'cgroups'), 'utf8').catch(() => '')).split('\n');
  await waitFor(`the processes of ${folder} to end`, () => removeGroups(groups), { intervalMs: 200 });
  for (const name of ['lib', 'cgroups']) await rm(join(folder, name), { recursive: true, force: true });
}

/** A provider that was killed outright leaves no process, but its files and empty cgroups. */
async function clearEarlierRuns(): Promise<void> {
  for (const id of existsSync(RUNS) ? await readdir(RUNS) : []) {
    if (id !== String(process.pid) && existsSync(`/proc/${id}`)) continue;
    await clearAway(join(RUNS, id));
    await rm(join(RUNS, id), { recursive: true });
  }
}

/** It waits for a line first: a cgroup namespace is rooted where its maker is, so it must be moved before it goes on. */
async function launch(folder: string, env: Record<string, string>): Promise<ChildProcessWithoutNullStreams> {
  const unshare = [
    ...['unshare', ...Object.keys(NAMESPACES).map((name) => `--${name}`)],
    ...['--fork', '--kill-child', '--mount-proc', '--propagation=private'],
  ];
  const boot = [process.execPath, join(import.meta.dirname, 'boot.ts'), folder, ...(await ownNamespaces())];
  const command = [...unshare, 'catatonit', '--', ...boot];
  const child = spawn('/bin/sh', ['-c', 'read -r _ && exec "$@"', 'sh', ...command], { env, detached: true });
  await once(child, 'spawn');
  return child;
}

async function untilReady(node: ChildProcessWithoutNullStreams, signal: AbortSignal): Promise<void> {
  const complaint = text(node.stderr);
  const failure = complaint.then((said) => Promise.reject(new SetupError(`The node did not start:\n${said}`)));
  node.stdin.write('\n');
  await Promise.race([once(node.stdout, 'data', { signal }), failure]);
  void complaint.then((said) => process.stderr.write(said));
}

async function enter(pid: number, folder: string, env: Record<string, string>, signal: AbortSignal): Promise<Cluster> {
  const first = (await run('pgrep', ['--parent', String(pid)])).trim();
  const inside = [`--target=${first}`, '--net', '--mount', '--pid', '--uts', '--ipc', 'env', `--chdir=${WORKSPACE}`];
  return {
    async load(image) {
      await writeArchive(image, join(folder, 'lib/image.tar'));
      await run('nsenter', [...inside, ...CTR, 'images', 'import', '/var/lib/image.tar'], { env, signal });
    },
    run: (command, more) => show(['nsenter', ...inside, ...command], { ...env, ...more }, signal),
  };
}

export function localNode(): Provider {
  return {
    title: 'a local node',
    check,
    async lend(use, signal) {
      const env = await nodeEnvironment();
      await clearEarlierRuns();
      const folder = join(RUNS, String(process.pid));
      for (const name of ['lib', 'log']) await mkdir(join(folder, name), { recursive: true });
      const groups = groupsBelow(await ownHierarchies(), process.pid);
      await writeFile(join(folder, 'cgroups'), groups.join('\n'));

      const node = await launch(folder, env);
      try {
        if (node.pid === undefined) throw new Error('The node has no process.');
        await confine(node.pid, groups);
        await untilReady(node, signal);
        return await use(await enter(node.pid, folder, env, signal));
      } finally {
        // `--kill-child` passes this on to the namespace's first process, and the kernel to all the rest.
        node.kill('SIGKILL');
        await clearAway(folder);
        console.log(`The node is gone. Its logs are in ${relative(WORKSPACE, folder)}/log.`);
      }
    },
  };
}
