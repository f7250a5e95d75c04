/** A node's cgroups: a child of the caller's own in every hierarchy, so that the caller's limits still apply. */
import { mkdir, readdir, readFile, rmdir, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';

export const CGROUP_PREFIX = 'real-node-';

export interface Hierarchy {
  /** Its folder in `/sys/fs/cgroup`. */
  name: string;
  /** What mounts it again; `undefined` for the unified one. */
  mountOptions: string | undefined;
  /** The process's cgroup in it. */
  path: string;
}

/** Reads the text of `/proc/self/cgroup`. */
export function parseHierarchies(text: string): Hierarchy[] {
  return [...text.matchAll(/^\d+:([^:]*):(.*)$/gm)].map(([, controllers = '', path = '']) => {
    if (controllers === '') return { name: 'unified', mountOptions: undefined, path };
    const name = controllers.replace(/^name=/, '');
    return { name, mountOptions: name === controllers ? controllers : `none,${controllers}`, path };
  });
}

export const ownHierarchies = async (): Promise<Hierarchy[]> =>
  parseHierarchies(await readFile('/proc/self/cgroup', 'utf8'));

export const groupsBelow = (hierarchies: readonly Hierarchy[], id: string): string[] =>
  hierarchies.map(({ name, path }) => join('/sys/fs/cgroup', name, path, `${CGROUP_PREFIX}${id}`));

export async function confine(pid: number, groups: readonly string[]): Promise<void> {
  for (const group of groups) {
    await mkdir(group);
    // A new cpuset has no processors and no memory, and takes no process until it does.
    for (const file of group.startsWith('/sys/fs/cgroup/cpuset/') ? ['cpuset.cpus', 'cpuset.mems'] : []) {
      await writeFile(join(group, file), await readFile(join(dirname(group), file)));
    }
    await writeFile(join(group, 'cgroup.procs'), String(pid));
  }
}

async function removeTree(group: string): Promise<void> {
  for (const entry of await readdir(group, { withFileTypes: true })) {
    if (entry.isDirectory()) await removeTree(join(group, entry.name));
  }
  await rmdir(group);
}

/** Tells whether they are all gone. A group stays for as long as it holds a process. */
export async function removeGroups(groups: readonly string[]): Promise<boolean> {
  let gone = true;
  for (const group of groups.filter((path) => basename(path).startsWith(CGROUP_PREFIX))) {
    await removeTree(group).catch((error: unknown) => {
      if ((error as NodeJS.ErrnoException).code !== 'ENOENT') gone = false;
    });
  }
  return gone;
}
