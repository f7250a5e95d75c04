/** How Kubernetes' two programs are started, and how to tell that they work. */
import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ApiClient } from '../api/client.ts';
import { Transport } from '../api/transport.ts';
import { LOOPBACK } from '../process/ports.ts';
import { findProgram } from '../process/programs.ts';
import type { Daemon, Sandbox } from '../process/sandbox.ts';
import { waitFor } from '../wait.ts';
import { LOCAL_AUDIT_POLICY } from './audit.ts';

const CONTROLLERS = [
  'garbagecollector',
  'namespace',
  'serviceaccount',
  'deployment',
  'replicaset',
  'daemonset',
  'job',
  'resourcequota',
  'root-ca-cert-publisher',
  'clusterrole-aggregation',
];

export interface ApiServerSettings {
  etcdUrl: string;
  adminToken: string;
  tokenFile: string;
  signingKeyFile: string;
  auditPolicyFile: string;
  auditLogFile: string;
  /** The server writes these two at its first start. The certificate comes with its CA. */
  certFile: string;
  keyFile: string;
  flags?: Record<string, string | number | boolean> | undefined;
}

export function prepareApiServer({ dir }: Sandbox, etcdUrl: string): ApiServerSettings {
  const write = (name: string, content: string | Buffer) => {
    writeFileSync(join(dir, name), content);
    return join(dir, name);
  };
  const adminToken = randomUUID();
  const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  return {
    etcdUrl,
    adminToken,
    tokenFile: write('tokens.csv', `${adminToken},admin,admin,system:masters\n`),
    signingKeyFile: write('service-accounts.key', privateKey.export({ type: 'sec1', format: 'pem' })),
    auditPolicyFile: write('audit-policy.json', JSON.stringify(LOCAL_AUDIT_POLICY)),
    auditLogFile: write('audit.log', ''),
    certFile: join(dir, 'apiserver.crt'),
    keyFile: join(dir, 'apiserver.key'),
  };
}

export function startApiServer(sandbox: Sandbox, settings: ApiServerSettings, port: number): Promise<Daemon> {
  const flags = {
    'etcd-servers': settings.etcdUrl,
    'cert-dir': sandbox.dir,
    'bind-address': LOOPBACK,
    'advertise-address': LOOPBACK,
    'secure-port': port,
    'endpoint-reconciler-type': 'none',
    'service-cluster-ip-range': '10.96.0.0/16',
    'token-auth-file': settings.tokenFile,
    'authorization-mode': 'RBAC',
    'allow-privileged': true,
    'enable-admission-plugins': 'OwnerReferencesPermissionEnforcement',
    // No node controller runs to lift the not-ready taint.
    'disable-admission-plugins': 'TaintNodesByCondition',
    'service-account-issuer': 'https://kubernetes.default.svc',
    'service-account-key-file': settings.signingKeyFile,
    'service-account-signing-key-file': settings.signingKeyFile,
    'audit-policy-file': settings.auditPolicyFile,
    'audit-log-path': settings.auditLogFile,
    'audit-log-maxsize': 100_000,
    // Services have no endpoints here, so a call to a webhook or APIService fails at once instead of dialling its IP.
    'enable-aggregator-routing': true,
    'enable-priority-and-fairness': false,
    'etcd-count-metric-poll-period': 0,
    profiling: false,
    ...settings.flags,
  };
  return launch(sandbox, 'kube-apiserver', flags, async () => {
    if (!existsSync(settings.certFile)) return false;
    const transport = new Transport(`https://${LOOPBACK}:${port}`, readFileSync(settings.certFile, 'utf8'));
    try {
      const api = new ApiClient(transport, settings.adminToken);
      return (await api.request('GET', '/readyz')).status === 200 && !!(await api.get('/api/v1/namespaces/default'));
    } finally {
      transport.close();
    }
  });
}

/** Ready once the garbage collector, the last controller to get going, has removed an orphan. */
export async function startControllerManager(
  sandbox: Sandbox,
  api: ApiClient,
  files: { kubeconfig: string; caFile: string },
): Promise<Daemon> {
  const configMaps = '/api/v1/namespaces/kube-system/configmaps';
  const ownerReferences = [{ apiVersion: 'v1', kind: 'ConfigMap', name: 'gone', uid: randomUUID() }];
  const orphan = await api.create(configMaps, { metadata: { generateName: 'orphan-', ownerReferences } });
  const flags = {
    kubeconfig: files.kubeconfig,
    'root-ca-file': files.caFile,
    controllers: CONTROLLERS.join(','),
    'leader-elect': false,
    'secure-port': 0,
    'kube-api-qps': 1000,
    'kube-api-burst': 2000,
  };
  const collected = async () => !(await api.get(`${configMaps}/${orphan.metadata.name}`));
  return launch(sandbox, 'kube-controller-manager', flags, collected);
}

/** Starts one of the programs, and waits until it works. */
export async function launch(
  sandbox: Sandbox,
  program: string,
  flags: Record<string, string | number | boolean>,
  isReady: () => Promise<boolean>,
): Promise<Daemon> {
  const args = Object.entries(flags).map(([flag, value]) => `--${flag}=${value}`);
  // Fewer collections trade memory for a quicker start.
  const daemon = await sandbox.start(program, findProgram(program), args, { env: { GOGC: '600' } });
  const probe = () => {
    if (!daemon.running) throw new Error('it exited');
    return isReady().catch(() => false);
  };
  try {
    await waitFor('it to be ready', probe, { timeoutMs: 120_000 });
    return daemon;
  } catch (cause) {
    await daemon.kill();
    const tail = daemon.logs().trimEnd().split('\n').slice(-15).join('\n');
    throw new Error(`${program} did not start. Its log ends:\n${tail}`, { cause });
  }
}
