/**
 * A node's main process, started by `node.ts` inside new namespaces. It prints one line when the node has joined.
 * When it exits, so does the PID namespace's first process, and the kernel ends everything else in there.
 *
 * Usage: boot.ts OPTIONS_AS_JSON
 */
import { spawn } from 'node:child_process';
import { existsSync, openSync } from 'node:fs';
import { chmod, cp, readFile, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { waitFor } from '@operators/testing';
import { run } from '../../images/command.ts';
import { writeWhole } from '../../images/oci.ts';
import { isolate } from './isolate.ts';
import { DEBIAN } from './programs.ts';
import * as settings from './settings.ts';

export interface BootOptions {
  node: settings.NodeAddress;
  /** The host's folder for the run's files. */
  folder: string;
  ownNetwork: boolean;
  mutatingPolicies: boolean;
  hostNamespaces: string[];
}

const LIFETIME_MS = 90 * 60_000;
const KUBEADM_CONFIG = `--config=${settings.STATE}/kubeadm.yaml`;

function end(reason: string): never {
  console.error(reason);
  process.exit(1);
}

function start(daemons: settings.Daemons): void {
  for (const [program, options] of Object.entries(daemons)) {
    const log = openSync(`/var/log/${program}.log`, 'w');
    const flags = Object.entries(options).map(([name, value]) => `--${name}=${value}`);
    const daemon = spawn(program, flags, { cwd: settings.STATE, stdio: ['ignore', log, log] });
    daemon.on('exit', (code, signal) => end(`${program} exited with ${String(code ?? signal)}; see ${program}.log.`));
  }
}

async function untilKubectl(what: string, ...args: string[]): Promise<void> {
  const succeeds = () => run('kubectl', args).catch(() => undefined);
  await waitFor(what, succeeds, { timeoutMs: 300_000, intervalMs: 1000 });
}

async function configure(node: settings.NodeAddress): Promise<void> {
  const maxOpenFiles = Number(/^Max open files +\d+ +(\d+)/m.exec(await readFile('/proc/self/limits', 'utf8'))?.[1]);
  for (const [path, text] of Object.entries(settings.configFiles(node, maxOpenFiles))) await writeWhole(path, text);
  for (const [name, target] of Object.entries(settings.GUARD_LINKS)) await symlink(target, join(settings.STATE, name));
  await chmod(settings.GUARDED_RUNC, 0o755);
}

async function startPlainNetwork(node: settings.NodeAddress): Promise<void> {
  for (const plugin of ['ptp', 'host-local', 'loopback']) {
    await cp(join(DEBIAN, 'usr/lib/cni', plugin), join('/opt/cni/bin', plugin));
  }
  await writeWhole('/etc/cni/net.d/10-plain.conflist', JSON.stringify(settings.plainNetwork(node)));
  for (const { pods, address } of settings.NODES.filter(({ name }) => name !== node.name)) {
    await run('ip', ['route', 'add', pods, 'via', address]);
  }
}

async function startControlPlane(mutatingPolicies: boolean): Promise<void> {
  await run('kubeadm', ['init', 'phase', 'certs', 'all', KUBEADM_CONFIG]);
  await run('kubeadm', ['init', 'phase', 'kubeconfig', 'all', KUBEADM_CONFIG, `--kubeconfig-dir=${settings.SHARED}`]);
  start(settings.api(mutatingPolicies));
  await untilKubectl('the API server', 'get', '--raw=/readyz');
  // The API server calls the kubelets as a member of this group.
  const admins = 'kubeadm:cluster-admins';
  await run('kubectl', ['create', 'clusterrolebinding', admins, '--clusterrole=cluster-admin', `--group=${admins}`]);
  start(settings.CONTROLLERS);
}

// The provider holds the other end of this pipe, so the node ends with it even if it is killed.
process.stdin.on('close', () => process.exit(0)).resume();
setTimeout(() => end(`The node ends itself after ${LIFETIME_MS / 60_000} minutes.`), LIFETIME_MS);

const { node, folder, ownNetwork, mutatingPolicies, hostNamespaces } = JSON.parse(process.argv[2] ?? '') as BootOptions;
await isolate(node, folder, hostNamespaces);
await configure(node);
if (ownNetwork) await startPlainNetwork(node);
start(settings.RUNTIME);
if (node.name === settings.FIRST.name) await startControlPlane(mutatingPolicies);

await untilKubectl('the controllers', 'get', 'serviceaccount', 'default', '--namespace=kube-system');
await waitFor('containerd', () => existsSync(settings.SOCKET));
await run('kubeadm', ['init', 'phase', 'kubeconfig', 'kubelet', KUBEADM_CONFIG, `--kubeconfig-dir=${settings.STATE}`]);
start(settings.agents(node));
// The last object that a kubelet makes for itself. A node is Ready only once it has a pod network.
await untilKubectl('the kubelet', 'get', 'csinode', node.name);
console.log('joined');
