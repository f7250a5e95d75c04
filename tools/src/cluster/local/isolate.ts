/** Furnishes a node's new namespaces, so that what its kubelet and its pods do stays inside them. */
import { existsSync } from 'node:fs';
import { mkdir, readFile, readlink, rm, symlink, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { waitFor } from '@operators/testing';
import { run } from '../../images/command.ts';
import { ownHierarchies } from './cgroups.ts';
import { HOST_WIDE } from './host-wide.ts';
import { LINK, MASKED_SYSCTLS, type NodeAddress, SHARED, STATE } from './settings.ts';

/** Each as `unshare` and `/proc/self/ns` name it. */
const NAMESPACES: Record<string, string> = {
  net: 'net',
  mount: 'mnt',
  pid: 'pid',
  uts: 'uts',
  ipc: 'ipc',
  cgroup: 'cgroup',
};

/** The flags of `unshare` that make a node's namespaces. */
export const UNSHARE: readonly string[] = [
  ...Object.keys(NAMESPACES).map((name) => `--${name}`),
  ...['--fork', '--kill-child', '--mount-proc', '--propagation=private'],
];

export const ownNamespaces = (): Promise<string[]> =>
  Promise.all(Object.values(NAMESPACES).map((name) => readlink(`/proc/self/ns/${name}`)));

/** The steps below would wreck a host, so they run only in namespaces that differ from the host's. */
async function refuseOnHost(hostNamespaces: readonly string[]): Promise<void> {
  const own = await ownNamespaces();
  const isFresh = process.ppid === 1 && (await readFile('/proc/1/comm', 'utf8')).trim() === 'catatonit';
  if (!isFresh || hostNamespaces.length !== own.length || own.some((each) => hostNamespaces.includes(each))) {
    throw new Error('The node boots only in namespaces of its own; use "npm run e2e -- --local".');
  }
}

const mount = (...args: string[]): Promise<string> => run('mount', ['--no-mtab', ...args]);

async function mountCgroups(): Promise<void> {
  await mount('-t', 'sysfs', '-o', 'ro', 'sysfs', '/sys');
  await mount('-t', 'tmpfs', 'tmpfs', '/sys/fs/cgroup');
  for (const { name, mountOptions } of await ownHierarchies()) {
    const folder = join('/sys/fs/cgroup', name);
    await mkdir(folder);
    if (mountOptions === undefined) await mount('-t', 'cgroup2', 'cgroup2', folder);
    else await mount('-t', 'cgroup', '-o', mountOptions, 'cgroup', folder);
    for (const alias of name.includes(',') ? name.split(',') : []) await symlink(name, join('/sys/fs/cgroup', alias));
  }
}

async function protectKernelSettings(): Promise<void> {
  for (const path of HOST_WIDE.filter((each) => existsSync(each))) {
    await mount('--bind', path, path);
    await mount('-o', 'remount,bind,ro', path);
  }
  await mkdir(join(STATE, 'masks'), { recursive: true });
  for (const [setting, value] of Object.entries(MASKED_SYSCTLS)) {
    const mask = join(STATE, 'masks', basename(setting));
    await writeFile(mask, `${value}\n`);
    await mount('--bind', mask, `/proc/sys/${setting}`);
  }
}

/** Calico's pods write to these folders of their node. The writes go to memory. */
async function overlaySystemFolders(): Promise<void> {
  for (const folder of ['/etc', '/opt', '/usr']) {
    const [upper, work] = [`/run/overlays${folder}/upper`, `/run/overlays${folder}/work`];
    for (const each of [upper, work]) await mkdir(each, { recursive: true });
    await mount('-t', 'overlay', '-o', `lowerdir=${folder},upperdir=${upper},workdir=${work}`, 'overlay', folder);
  }
  // The host's own network plugin, name servers and names mean nothing here.
  for (const path of ['/etc/cni', '/opt/cni', '/etc/resolv.conf', '/etc/hosts']) {
    await rm(path, { recursive: true, force: true });
  }
  for (const folder of ['/etc/cni/net.d', '/opt/cni/bin', '/usr/lib/modules']) await mkdir(folder, { recursive: true });
  await writeFile('/etc/resolv.conf', '');
  await writeFile('/etc/hosts', '127.0.0.1 localhost\n');
}

/** The link's other end is in the other node, so the default route leads nowhere. */
async function makeNetwork({ address }: NodeAddress): Promise<void> {
  await waitFor('the link between the nodes', () => existsSync(`/sys/class/net/${LINK}`));
  const steps = [
    'link set lo up',
    `addr add ${address}/24 dev ${LINK}`,
    `link set ${LINK} up`,
    `route add default dev ${LINK}`,
  ];
  for (const step of steps) await run('ip', step.split(' '));
  await writeFile('/proc/sys/net/ipv4/ip_forward', '1');
}

/** `folder` is the host's folder that receives the run's files. */
export async function isolate(node: NodeAddress, folder: string, hostNamespaces: readonly string[]): Promise<void> {
  await refuseOnHost(hostNamespaces);
  await run('hostname', [node.name]);
  await mount('-t', 'tmpfs', 'tmpfs', '/run');
  for (const [source, target] of [
    [`log/${node.name}`, '/var/log'],
    [`lib/${node.name}`, '/var/lib'],
    ['lib/shared', SHARED],
  ] as const) {
    for (const each of [join(folder, source), target]) await mkdir(each, { recursive: true });
    await mount('--bind', join(folder, source), target);
  }
  await overlaySystemFolders();
  await mountCgroups();
  await mount('-t', 'bpf', 'bpf', '/sys/fs/bpf');
  await protectKernelSettings();
  // The kubelet needs shared mounts. `unshare` made them all private first, so none of their peers is the host's.
  await mount('--make-rshared', '/');
  await makeNetwork(node);
}
