import { setMaxListeners } from 'node:events';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ApiClient } from '../api/client.ts';
import type { LiveObject } from '../api/objects.ts';
import { Transport } from '../api/transport.ts';
import { Kubelet } from '../kubelet/kubelet.ts';
import { nodeObject } from '../kubelet/node.ts';
import { LOOPBACK, onFreePort } from '../process/ports.ts';
import { findProgram } from '../process/programs.ts';
import { type Daemon, Sandbox } from '../process/sandbox.ts';
import { type StandInApi, standInCrd } from '../stand-ins.ts';
import { Audit } from './audit.ts';
import { type ApiServerSettings, prepareApiServer, startApiServer, startControllerManager } from './daemons.ts';
import { Etcd } from './etcd.ts';
import { trusting, writeKubeconfig } from './kubeconfig.ts';
import { finishEmptiedNamespaces } from './namespaces.ts';

export interface ControlPlaneOptions {
  /** How many nodes to register, named `node-0` onwards. Default 1. */
  nodes?: number;
  /** Run the stand-in kubelet. Default `true`. */
  kubelet?: boolean;
  /** Run kube-controller-manager. Default `true`. */
  controllers?: boolean;
  /** Flags of kube-apiserver, laid over the usual ones. A function can first write the files that they name. */
  apiServerFlags?: ApiServerSettings['flags'] | ((sandbox: Sandbox) => ApiServerSettings['flags']);
}

/** The `apiServerFlags` that serve MutatingAdmissionPolicy, which this release of Kubernetes leaves off. */
export const MUTATING_POLICY_FLAGS: Record<string, string> = {
  'feature-gates': 'MutatingAdmissionPolicy=true',
  'runtime-config': 'admissionregistration.k8s.io/v1beta1=true',
};

export interface KubeconfigOptions {
  /** Connect through this fault proxy or relay. */
  proxy?: { url: string; ca?: string };
  /** Write the token to this path and refer to it, instead of embedding it. */
  tokenFile?: string;
}

/** Starts etcd, kube-apiserver and kube-controller-manager on free loopback ports. */
export async function startControlPlane(options: ControlPlaneOptions = {}): Promise<ControlPlane> {
  const sandbox = new Sandbox();
  let plane: ControlPlane | undefined;
  try {
    const { apiServerFlags } = options;
    const flags = typeof apiServerFlags === 'function' ? apiServerFlags(sandbox) : apiServerFlags;
    const etcd = await Etcd.start(sandbox);
    const settings = { ...prepareApiServer(sandbox, etcd.url), flags };
    plane = await onFreePort(async (port) => {
      const apiServer = await startApiServer(sandbox, settings, port);
      return new ControlPlane({ sandbox, etcd, settings, port, apiServer }, options);
    });
    for (let node = 0; node < (options.nodes ?? 1); node++) await plane.addNode(`node-${node}`);
    await plane.restartControllers();
    return plane;
  } catch (error) {
    await (plane?.stop() ?? sandbox.close());
    throw error;
  }
}

function readPair({ certFile, keyFile }: ApiServerSettings): { cert: string; key: string } {
  return { cert: readFileSync(certFile, 'utf8'), key: readFileSync(keyFile, 'utf8') };
}

interface Started {
  sandbox: Sandbox;
  etcd: Etcd;
  settings: ApiServerSettings;
  port: number;
  apiServer: Daemon;
}

export class ControlPlane {
  readonly url: string;
  readonly etcd: Etcd;
  /** The plane's temporary folder and processes; `stop()` removes whatever is put there. */
  readonly sandbox: Sandbox;
  /** A client with every right. Its requests are not audited. */
  readonly api: ApiClient;
  /** The path of a kubeconfig with every right. */
  readonly kubeconfig: string;
  readonly audit: Audit;
  readonly hasControllers: boolean;

  readonly #settings: ApiServerSettings;
  readonly #transport: Transport;
  readonly #stopping = new AbortController();
  readonly #kubelet: Kubelet | undefined;
  #tls: { cert: string; key: string };
  #apiServer: Daemon;
  #controllerManager: Daemon | undefined;

  constructor({ sandbox, etcd, settings, port, apiServer }: Started, options: ControlPlaneOptions) {
    this.url = `https://${LOOPBACK}:${port}`;
    this.etcd = etcd;
    this.#tls = readPair(settings);
    this.sandbox = sandbox;
    setMaxListeners(0, this.signal);
    this.hasControllers = options.controllers ?? true;
    this.#settings = settings;
    this.#apiServer = apiServer;
    this.#transport = new Transport(this.url, () => this.tls.cert);
    this.api = new ApiClient(this.#transport, settings.adminToken);
    this.audit = new Audit(settings.auditLogFile);
    this.kubeconfig = sandbox.newPath('admin.kubeconfig');
    this.#writeAdminKubeconfig();
    if (options.kubelet ?? true) this.#kubelet = new Kubelet(this.api, this.signal);
    if (this.hasControllers) finishEmptiedNamespaces(this.api, this.signal);
  }

  /** The API server's key and certificate chain in PEM. Clients trust `cert` as their CA. */
  get tls(): { cert: string; key: string } {
    return this.#tls;
  }

  /** Aborts when the plane stops. */
  get signal(): AbortSignal {
    return this.#stopping.signal;
  }

  get kubelet(): Kubelet {
    if (!this.#kubelet) throw new Error('This control plane was started with `kubelet: false`');
    return this.#kubelet;
  }

  /** Runs kubectl as the administrator and returns its output; throws if it fails. */
  async kubectl(...args: string[]): Promise<string> {
    const flags = [`--kubeconfig=${this.kubeconfig}`, `--cache-dir=${join(this.sandbox.dir, 'kubectl')}`];
    const { code, stdout, stderr } = await this.sandbox.run(findProgram('kubectl'), [...flags, ...args]);
    if (code !== 0) throw new Error(`kubectl ${args.join(' ')}: ${stderr.trim()}`);
    return stdout;
  }

  /** A new token for an existing service account. */
  async tokenFor(namespace: string, serviceAccount: string): Promise<string> {
    const path = `/api/v1/namespaces/${namespace}/serviceaccounts/${serviceAccount}/token`;
    const spec = { expirationSeconds: 365 * 24 * 3600 };
    return (await this.api.create<{ status: { token: string } }>(path, { spec })).status.token;
  }

  /** The path of a new kubeconfig with only that service account's rights. */
  async kubeconfigFor(namespace: string, serviceAccount: string, options: KubeconfigOptions = {}): Promise<string> {
    const { proxy, tokenFile } = options;
    const token = await this.tokenFor(namespace, serviceAccount);
    if (tokenFile !== undefined) writeFileSync(tokenFile, token);
    const user = tokenFile === undefined ? { token } : { tokenFile };
    const path = this.sandbox.newPath(`${serviceAccount}.kubeconfig`);
    const cluster = trusting(proxy?.url ?? this.url, proxy?.ca ?? this.tls.cert);
    writeKubeconfig(path, { name: serviceAccount, cluster, user, namespace });
    return path;
  }

  /** Registers a Ready linux/amd64 worker. */
  addNode(name: string, labels: Record<string, string> = {}): Promise<LiveObject> {
    return this.api.create('/api/v1/nodes', nodeObject(name, labels));
  }

  /** Serves other projects' APIs from schemaless CRDs. */
  async addApis(apis: readonly StandInApi[]): Promise<void> {
    await this.api.apply(apis.map(standInCrd));
  }

  /**
   * Makes the garbage collector see every CRD that exists now; left alone, it looks for new ones every 30 s. Returns
   * when it collects again. Does nothing under `controllers: false`.
   */
  async restartControllers(): Promise<void> {
    if (!this.hasControllers) return;
    await this.#controllerManager?.kill();
    const files = { kubeconfig: this.kubeconfig, caFile: this.#settings.certFile };
    this.#controllerManager = await startControllerManager(this.sandbox, this.api, files);
  }

  /** Stops the garbage collector and the other controllers, until `restartControllers`. */
  async stopControllers(): Promise<void> {
    await this.#controllerManager?.kill();
  }

  /** Kills the API server. etcd keeps the data. */
  async stopApiServer(): Promise<void> {
    await Promise.all([this.#apiServer.kill(), this.#controllerManager?.kill()]);
    this.#transport.close();
  }

  /** Brings the API server back at the same address, with new controllers so that none is still backing off. */
  async startApiServer(): Promise<void> {
    if (this.#apiServer.running) return;
    this.#apiServer = await startApiServer(this.sandbox, this.#settings, Number(new URL(this.url).port));
    this.#tls = readPair(this.#settings);
    this.#writeAdminKubeconfig();
    await this.restartControllers();
  }

  async restartApiServer(): Promise<void> {
    await this.stopApiServer();
    await this.startApiServer();
  }

  /** Restarts the API server with a certificate from a new CA. Of the kubeconfigs, only the administrator's follows. */
  async replaceCa(): Promise<void> {
    await this.stopApiServer();
    for (const file of [this.#settings.certFile, this.#settings.keyFile]) rmSync(file);
    await this.startApiServer();
  }

  /** Ends every process and proxy of this plane, operators included, and removes its files. */
  async stop(): Promise<void> {
    this.#stopping.abort();
    this.#transport.close();
    await this.sandbox.close();
  }

  #writeAdminKubeconfig(): void {
    const [cluster, user] = [trusting(this.url, this.tls.cert), { token: this.#settings.adminToken }];
    writeKubeconfig(this.kubeconfig, { name: 'admin', cluster, user, namespace: 'default' });
  }
}
