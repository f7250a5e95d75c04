/** Two real nodes (kubelet, containerd, kube-proxy) and a control plane, in namespaces of their own with no way out. */
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, realpath, rm, writeFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { waitFor } from '@operators/testing';
import { SetupError } from '../../../bootstrap/programs.mjs';
import { run } from '../../images/command.ts';
import { type Image, writeArchive } from '../../images/oci.ts';
import { WORKSPACE } from '../../workspace.ts';
import { type Cluster, type ClusterOptions, type Provider, show } from '../provider.ts';
import { groupsBelow, ownHierarchies, removeGroups } from './cgroups.ts';
import { dnsImage, dnsManifests } from './dns.ts';
import { hostChanges, type HostState, readHost } from './host.ts';
import { ownNamespaces, UNSHARE } from './isolate.ts';
import { startNode } from './node.ts';
import { nodeEnvironment, pauseImage } from './programs.ts';
import { AUDIT_LOG, FIRST, LINK, NODES, type NodeAddress, SECOND, SOCKET } from './settings.ts';

/** Holds a folder per run, named by the process that made it. */
const RUNS = join(WORKSPACE, '.tools/real-node');

/** The nodes have folders of their own in these places. */
const HIDDEN = /^\/(run|var\/lib|var\/log)\//;

async function check(archives: readonly string[]): Promise<void> {
  const isLinux = process.platform === 'linux';
  const files = await Promise.all([WORKSPACE, process.execPath, ...archives].map((path) => realpath(path)));
  const needs = {
    'Debian 12 on x86-64':
      process.arch === 'x64' && (await readFile('/etc/debian_version', 'utf8').catch(() => '')).startsWith('12.'),
    root: process.getuid?.() === 0,
    'the right to make namespaces': await run('unshare', [...UNSHARE, 'true']).then(
      () => true,
      () => false,
    ),
    'cgroup v1 hierarchies': isLinux && (await ownHierarchies()).some(({ name }) => name === 'memory'),
    'the clone and the archives outside /run, /var/lib and /var/log': !files.some((path) => HIDDEN.test(path)),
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

async function startCluster(folder: string, options: ClusterOptions, signal: AbortSignal): Promise<Cluster> {
  const env = await nodeEnvironment();
  const [hierarchies, hostNamespaces] = [await ownHierarchies(), await ownNamespaces()];
  const groupsOf = ({ name }: NodeAddress) => groupsBelow(hierarchies, `${process.pid}-${name}`);
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, 'cgroups'), NODES.flatMap(groupsOf).join('\n'));

  const { ownNetwork, mutatingPolicies = false } = options;
  const start = (node: NodeAddress) =>
    startNode({ node, folder, ownNetwork, mutatingPolicies, hostNamespaces }, { groups: groupsOf(node), env, signal });
  const [first, second] = [await start(FIRST), await start(SECOND)];
  const link = ['link', 'add', LINK, 'type', 'veth', 'peer', 'name', LINK, 'netns', String(second.pid)];
  await run('nsenter', [`--target=${first.pid}`, '--net', 'ip', ...link], { env });
  const [dns] = await Promise.all([dnsImage(), first.joined, second.joined]);

  const importArchive = async (archive: string) => {
    const ctr = ['ctr', `--address=${SOCKET}`, '--namespace=k8s.io', 'images', 'import', archive];
    await Promise.all([first, second].map(({ inside }) => run('nsenter', [...inside, ...ctr], { env, signal })));
  };
  const load = async (image: Image) => {
    const archive = join(folder, 'lib/image.tar');
    await writeArchive(image, archive);
    await importArchive(archive);
  };
  for (const image of [await pauseImage(), dns]) await load(image);
  const manifests = join(folder, 'lib/dns.json');
  await writeFile(manifests, JSON.stringify({ apiVersion: 'v1', kind: 'List', items: dnsManifests(dns.reference) }));
  await run('nsenter', [...first.inside, 'kubectl', 'create', '--filename', manifests], { env, signal });
  for (const archive of options.archives) await importArchive(archive);

  const commandEnv = { ...env, E2E_AUDIT_LOG: AUDIT_LOG, NO_COLOR: process.stdout.isTTY ? process.env.NO_COLOR : '1' };
  return {
    load,
    run: (command, more) => show(['nsenter', ...first.inside, ...command], { ...commandEnv, ...more }, signal),
  };
}

async function requireHostUnchanged(before: HostState): Promise<void> {
  const changes = hostChanges(before, await readHost());
  if (changes.length > 0) throw new SetupError(`The host changed during the run:\n${changes.join('\n')}`);
  console.log(`The host's ${before.settings.size} kernel settings, its mounts and its cgroups are as they were.`);
}

export function localNodes(options: ClusterOptions): Provider {
  return {
    title: 'two local nodes',
    check: () => check(options.archives),
    async lend(use, signal) {
      await clearEarlierRuns();
      const host = await readHost();
      const folder = join(RUNS, String(process.pid));
      const done = new AbortController();
      try {
        return await use(await startCluster(folder, options, AbortSignal.any([signal, done.signal])));
      } finally {
        done.abort();
        await clearAway(folder);
        console.log(`The nodes are gone. Their logs are in ${relative(WORKSPACE, folder)}/log.`);
        await requireHostUnchanged(host);
      }
    },
  };
}
