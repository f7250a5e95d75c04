/** Furnishes the node's new namespaces, so that what a kubelet does stays inside them. */
import { mkdir, readFile, readlink, symlink, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { run } from '../../images/command.ts';
import { ownHierarchies } from './cgroups.ts';
import { ADDRESS, MASKED_SYSCTLS, NAME, STATE } from './settings.ts';

/** Each as `unshare` and `/proc/self/ns` name it. */
export const NAMESPACES: Record<string, string> = {
  net: 'net',
  mount: 'mnt',
  pid: 'pid',
  uts: 'uts',
  ipc: 'ipc',
  cgroup: 'cgroup',
};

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
  for (const folder of ['vm', 'kernel', 'fs'].map((name) => `/proc/sys/${name}`)) {
    await mount('--bind', folder, folder);
    await mount('-o', 'remount,bind,ro', folder);
  }
  await mkdir(join(STATE, 'masks'), { recursive: true });
  for (const [setting, value] of Object.entries(MASKED_SYSCTLS)) {
    const mask = join(STATE, 'masks', basename(setting));
    await writeFile(mask, `${value}\n`);
    await mount('--bind', mask, `/proc/sys/${setting}`);
  }
}

/** Both ends of the link are inside, so the default route leads nowhere. */
async function makeNetwork(): Promise<void> {
  const steps = [
    'link set lo up',
    'link add node0 type veth peer name node1',
    `addr add ${ADDRESS}/24 dev node0`,
    'link set node0 up',
    'link set node1 up',
    'route add default dev node0',
  ];
  for (const step of steps) await run('ip', step.split(' '));
  await writeFile('/proc/sys/net/ipv4/ip_forward', '1');
}

/** `folder` is the host's folder that receives the node's files. */
export async function isolate(folder: string, hostNamespaces: readonly string[]): Promise<void> {
  await refuseOnHost(hostNamespaces);
  await run('hostname', [NAME]);
  await mount('-t', 'tmpfs', 'tmpfs', '/run');
  await mount('--bind', join(folder, 'log'), '/var/log');
  await mount('--bind', join(folder, 'lib'), '/var/lib');
  await mountCgroups();
  await protectKernelSettings();
  // The kubelet needs shared mounts. `unshare` made them all private first, so none of their peers is the host's.
  await mount('--make-rshared', '/');
  await makeNetwork();
}
