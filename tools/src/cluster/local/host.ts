/** What the nodes could change on their host. It is read before and after a run, to show that they did not. */
import { existsSync } from 'node:fs';
import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { ownHierarchies } from './cgroups.ts';

export interface HostState {
  /** The value of each kernel setting, by its path. */
  settings: Map<string, string>;
  /** A line for each mount, cgroup and folder. */
  things: string[];
}

/** What the kernel changes by itself, and `stat_refresh`, which acts when it is read. */
const RESTLESS =
  /\/(ns_last_pid|tainted|hung_task_warnings|perf_event_max_sample_rate|stat_refresh|tcp_fastopen_key|nf_log\/\d+)$/;

/** Where a kubelet, containerd and Calico's pods write on a node. */
const NODE_FOLDERS = [
  ...['/etc/cni', '/opt/cni', '/opt/containerd', '/usr/libexec/kubernetes', '/run/calico', '/run/containerd'],
  ...['/var/lib/calico', '/var/lib/containerd', '/var/lib/kubelet', '/var/log/calico', '/var/log/pods'],
];

async function kernelSettings(): Promise<Map<string, string>> {
  const settings = new Map<string, string>();
  for (const entry of await readdir('/proc/sys', { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    // The files that nobody may write are counters.
    if (!entry.isFile() || RESTLESS.test(path) || ((await stat(path)).mode & 0o600) !== 0o600) continue;
    settings.set(path, (await readFile(path, 'utf8').catch(() => 'unset')).trim());
  }
  return settings;
}

async function mounts(): Promise<string[]> {
  const table = await readFile('/proc/self/mounts', 'utf8');
  return table.split('\n').map((line) => `mount ${line}`);
}

/** This process's cgroups, and their children and those of the roots: a runtime that escaped would make one there. */
async function cgroups(): Promise<string[]> {
  const lines = [];
  for (const { name, path } of await ownHierarchies()) {
    lines.push(`membership of cgroup ${name}:${path}`);
    for (const folder of new Set(['/', path].map((each) => join('/sys/fs/cgroup', name, each)))) {
      const entries = existsSync(folder) ? await readdir(folder, { withFileTypes: true }) : [];
      lines.push(
        ...entries.filter((entry) => entry.isDirectory()).map((entry) => `cgroup ${join(folder, entry.name)}`),
      );
    }
  }
  return lines;
}

export async function readHost(): Promise<HostState> {
  const folders = NODE_FOLDERS.filter((path) => existsSync(path)).map((path) => `folder ${path}`);
  return { settings: await kernelSettings(), things: [...(await mounts()), ...(await cgroups()), ...folders] };
}

/** A setting that only one side has came or went with a kernel module or a network device, and is no change. */
export function hostChanges(before: HostState, after: HostState): string[] {
  const changed = [...before.settings].filter(([path, value]) => (after.settings.get(path) ?? value) !== value);
  return [
    ...changed.map(([path, value]) => `${path} was ${value}, and is ${String(after.settings.get(path))}`),
    ...after.things.filter((thing) => !before.things.includes(thing)).map((thing) => `new: ${thing}`),
    ...before.things.filter((thing) => !after.things.includes(thing)).map((thing) => `gone: ${thing}`),
  ];
}
