/**
 * The node's main process, started by `provider.ts` inside new namespaces. It prints one line when the node is Ready.
 * When it exits, so does the PID namespace's first process, and the kernel ends everything else in there.
 *
 * Usage: boot.ts FOLDER HOST_NAMESPACE...
 */
import { spawn } from 'node:child_process';
import { existsSync, openSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { waitFor } from '@operators/testing';
import { run } from '../../images/command.ts';
import { writeWhole } from '../../images/oci.ts';
import { isolate } from './isolate.ts';
import { DEBIAN, PAUSE_ARCHIVE } from './programs.ts';
import { configFiles, CTR, DAEMONS, NAME, SOCKET, STATE } from './settings.ts';

const LIFETIME_MS = 30 * 60_000;

function end(reason: string): never {
  console.error(reason);
  process.exit(1);
}

function start(...programs: (keyof typeof DAEMONS)[]): void {
  for (const program of programs) {
    const log = openSync(`/var/log/${program}.log`, 'w');
    const flags = Object.entries<string | number | boolean>(DAEMONS[program]).map(
      ([name, value]) => `--${name}=${value}`,
    );
    const daemon = spawn(program, flags, { cwd: STATE, stdio: ['ignore', log, log] });
    daemon.on('exit', (code, signal) => end(`${program} exited with ${String(code ?? signal)}; see ${program}.log.`));
  }
}

async function untilKubectl(what: string, ...args: string[]): Promise<void> {
  const succeeds = () => run('kubectl', args).catch(() => undefined);
  await waitFor(what, succeeds, { timeoutMs: 180_000, intervalMs: 500 });
}

// The provider holds the other end of this pipe, so the node ends with it even if it is killed.
process.stdin.on('close', () => process.exit(0)).resume();
setTimeout(() => end(`The node ends itself after ${LIFETIME_MS / 60_000} minutes.`), LIFETIME_MS);

const [folder = '', ...hostNamespaces] = process.argv.slice(2);
await isolate(folder, hostNamespaces);

const maxOpenFiles = Number(/^Max open files +\d+ +(\d+)/m.exec(await readFile('/proc/self/limits', 'utf8'))?.[1]);
const files = configFiles({ cniPlugins: join(DEBIAN, 'usr/lib/cni'), maxOpenFiles });
for (const [path, content] of Object.entries(files)) await writeWhole(join(STATE, path), content);
start('containerd', 'etcd');

const config = `--config=${STATE}/kubeadm.yaml`;
await run('kubeadm', ['init', 'phase', 'certs', 'all', config]);
await run('kubeadm', ['init', 'phase', 'kubeconfig', 'all', config, `--kubeconfig-dir=${STATE}`]);
start('kube-apiserver');

await waitFor('containerd', () => existsSync(SOCKET));
await run('ctr', [...CTR.slice(1), 'images', 'import', PAUSE_ARCHIVE]);
await untilKubectl('the API server', 'get', '--raw=/readyz');
// The API server calls the kubelet as a member of this group.
const admins = 'kubeadm:cluster-admins';
await run('kubectl', ['create', 'clusterrolebinding', admins, '--clusterrole=cluster-admin', `--group=${admins}`]);
start('kube-controller-manager', 'kube-scheduler', 'kubelet', 'kube-proxy');
await untilKubectl('the node to be Ready', 'wait', `node/${NAME}`, '--for=condition=Ready', '--timeout=5s');
await untilKubectl('the controllers', 'get', 'serviceaccount', 'default');
console.log('ready');
