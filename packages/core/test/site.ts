/** One control plane for a file, and for each test a namespace with its own operator and proxy. */
import {
  type ControlPlane,
  type ControlPlaneOptions,
  type FaultProxy,
  type KubeObject,
  startControlPlane,
  startProxy,
  summariseStatus,
  waitFor,
} from '@operators/testing';
import { afterAll, beforeAll, test as base } from 'vitest';
import {
  allow,
  binding,
  accountSubject,
  createLogger,
  MANAGE,
  role,
  type RunningOperator,
  serviceAccount,
  startOperator,
  type StartOptions,
} from '../src/index.ts';
import { type Behaviour, Widget, widgetOperator } from './widget-operator.ts';

export const RULES = [
  allow('create patch', '', 'events'),
  allow(MANAGE, '', 'configmaps secrets services'),
  allow(MANAGE, 'apps', 'daemonsets deployments'),
  allow('list watch', '', 'nodes pods'),
  allow('delete', '', 'pods'),
  allow(MANAGE, 'example.test', 'widgets widgets/status widgets/finalizers'),
  allow(MANAGE, 'networking.k8s.io', 'networkpolicies'),
  allow(MANAGE, 'apiextensions.k8s.io', 'customresourcedefinitions'),
  allow('get create update', 'coordination.k8s.io', 'leases'),
];

export interface RunOptions extends Behaviour, Partial<StartOptions<unknown>> {
  proxy?: FaultProxy;
  tokenFile?: string;
}

export function service(name: string, port = 80): KubeObject {
  return { apiVersion: 'v1', kind: 'Service', metadata: { name }, spec: { ports: [{ port }] } };
}

export class Site {
  readonly plane: ControlPlane;
  readonly proxy: FaultProxy;
  readonly namespace: string;
  readonly logs: { level: string; msg: string }[] = [];
  readonly #running: RunningOperator[] = [];

  constructor(plane: ControlPlane, proxy: FaultProxy, namespace: string) {
    this.plane = plane;
    this.proxy = proxy;
    this.namespace = namespace;
  }

  get api() {
    return this.plane.api;
  }

  get widget(): string {
    return `/apis/example.test/v1/namespaces/${this.namespace}/widgets/widget`;
  }

  path(rest: string): string {
    return `/api/v1/namespaces/${this.namespace}/${rest}`;
  }

  async run({ proxy = this.proxy, tokenFile, ...options }: RunOptions = {}): Promise<RunningOperator> {
    const { namespace } = this;
    const operator = await startOperator(widgetOperator(options), {
      ...options,
      env: {},
      namespace,
      kubeconfig: await this.plane.kubeconfigFor(namespace, 'operator', { proxy, tokenFile }),
      log: createLogger('debug', { write: (line) => this.logs.push(JSON.parse(line)) }),
    });
    this.#running.push(operator);
    return operator;
  }

  want(spec: object): Promise<unknown> {
    return this.api.apply(
      {
        apiVersion: Widget.apiVersion,
        kind: Widget.kind,
        metadata: { name: 'widget', namespace: this.namespace },
        spec,
      },
      { force: true },
    );
  }

  /** Runs an operator until the Widget is Deployed and no pass is left. */
  async deploy(spec: object, options?: RunOptions): Promise<RunningOperator> {
    await this.want(spec);
    const operator = await this.run(options);
    await waitFor('the Widget to be Deployed', async () => (await this.status()).phase === 'Deployed');
    await operator.reconcile();
    await operator.runtime.events.flush();
    return operator;
  }

  /** The phase, the versions, and each condition as `Status Reason: message`. */
  async status(): Promise<Record<string, string>> {
    return summariseStatus(await this.api.get(this.widget));
  }

  async uid(rest: string): Promise<string | undefined> {
    return (await this.api.get(this.path(rest)))?.metadata.uid;
  }

  /** What went through a proxy, leases and events aside. */
  writes(proxy = this.proxy): string[] {
    return proxy
      .requests(({ write, resource }) => write && resource !== 'leases' && resource !== 'events')
      .map(
        ({ verb, resource, name, body }) => `${verb} ${resource} ${name ?? JSON.parse(body.toString()).metadata.name}`,
      );
  }

  complaints(): string[] {
    return this.logs.filter(({ level }) => level === 'warn' || level === 'error').map(({ msg }) => msg);
  }

  async close(): Promise<void> {
    this.proxy.clearFaults();
    await Promise.all(this.#running.map((operator) => operator.stop()));
    this.proxy.stop();
  }
}

/** Declares the file's control plane, and returns `test` with a `site` fixture. */
export function testWithSite(options: ControlPlaneOptions = { controllers: false, kubelet: false, nodes: 0 }) {
  let plane: ControlPlane;
  let sites = 0;
  beforeAll(async () => {
    plane = await startControlPlane(options);
    await plane.addApis([{ ...Widget, status: true }]);
    await plane.api.apply(role({ name: 'widget-operator' }, RULES));
  });
  afterAll(() => plane.stop());

  return base.extend<{ site: Site }>({
    site: async ({ task }, use) => {
      const namespace = `site-${++sites}`;
      await plane.api.apply([
        { apiVersion: 'v1', kind: 'Namespace', metadata: { name: namespace } },
        serviceAccount({ name: 'operator', namespace }),
        binding({ name: namespace }, [accountSubject('operator', namespace)], { name: 'widget-operator' }),
      ]);
      const site = new Site(plane, await startProxy(plane), namespace);
      await use(site);
      if (task.result?.state === 'fail')
        console.error(
          site.logs
            .slice(-10)
            .map((line) => JSON.stringify(line))
            .join('\n'),
        );
      await site.close();
    },
  });
}
