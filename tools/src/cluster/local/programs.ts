/** What the nodes run. Debian's packages are unpacked into `.tools`, not installed: that would start their services. */
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { requirePrograms } from '../../../bootstrap/programs.mjs';
import { run } from '../../images/command.ts';
import { layerOf } from '../../images/layer.ts';
import { assemble, type Image } from '../../images/oci.ts';
import { WORKSPACE } from '../../workspace.ts';
import { KUBECONFIG, PAUSE } from './settings.ts';

const PACKAGES = [
  ...['catatonit', 'containerd', 'containernetworking-plugins', 'runc', 'iptables', 'iproute2'],
  ...['libbpf1', 'libmnl0', 'libelf1', 'libip4tc2', 'libip6tc2', 'libnetfilter-conntrack3', 'libnfnetlink0'],
  ...['libnftnl11', 'libxtables12'],
];

export const DEBIAN: string = join(WORKSPACE, '.tools/packages/container-runtime');

async function unpackDebian(): Promise<void> {
  console.error('setup: unpacking containerd, runc and iptables from Debian');
  const downloads = join(DEBIAN, 'downloads');
  await rm(DEBIAN, { recursive: true, force: true });
  await mkdir(downloads, { recursive: true });
  await run('apt-get', ['update', '-qq']);
  await run('apt-get', ['download', '-qq', ...PACKAGES], { cwd: downloads });
  for (const file of await readdir(downloads)) await run('dpkg', ['-x', join(downloads, file), DEBIAN]);
  await rm(downloads, { recursive: true });
  for (const command of ['iptables', 'ip6tables'].flatMap((name) => [name, `${name}-save`, `${name}-restore`])) {
    await symlink('xtables-nft-multi', join(DEBIAN, 'usr/sbin', command));
  }
  await writeFile(join(DEBIAN, '.complete'), '');
}

/** Installs what is missing, and returns the whole environment of the nodes' processes. */
export async function nodeEnvironment(): Promise<Record<string, string>> {
  const kubernetes = await requirePrograms('etcd', 'kube-apiserver', 'kubectl', 'kubelet', 'kubeadm');
  if (!existsSync(join(DEBIAN, '.complete'))) await unpackDebian();
  const libraries = join(DEBIAN, 'usr/lib/x86_64-linux-gnu');
  const unpacked = ['usr/bin', 'usr/sbin', 'bin'].map((folder) => join(DEBIAN, folder));
  return {
    PATH: [...unpacked, kubernetes, '/usr/sbin', '/usr/bin'].join(delimiter),
    LD_LIBRARY_PATH: libraries,
    XTABLES_LIBDIR: join(libraries, 'xtables'),
    HOME: '/var/lib/home',
    KUBECONFIG,
  };
}

/** What holds a pod's namespaces. */
export async function pauseImage(): Promise<Image> {
  const pause = { content: await readFile(join(DEBIAN, 'usr/bin/catatonit')), executable: true };
  return assemble({ ...PAUSE, layers: [await layerOf({ pause })], entrypoint: ['/pause', '-P'] });
}
