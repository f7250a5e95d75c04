/** A control plane with the operator running in this process, under its own service account. */
import { readFileSync } from 'node:fs';
import { CDI as CdiType } from '@operators/apis';
import { type Clock, createLogger, type RunningOperator, startOperator } from '@operators/core';
import {
  type ApiClient,
  conditionOf,
  type ControlPlane,
  type FaultProxy,
  type InstalledOperator,
  installOperator,
  type KubeObject,
  type LiveObject,
  parseObjects,
  startControlPlane,
  summariseStatus,
  waitFor,
} from '@operators/testing';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { cdiOperator } from '../src/operator.ts';

export const CDIS = '/apis/cdi.kubevirt.io/v1beta1/cdis';
export const CDI = `${CDIS}/cdi`;
export const CORE = '/api/v1/namespaces/cdi';
export const DEPLOYMENTS = '/apis/apps/v1/namespaces/cdi/deployments';
export const RBAC = '/apis/rbac.authorization.k8s.io/v1';
export const CRDS = '/apis/apiextensions.k8s.io/v1/customresourcedefinitions';
export const VALIDATING = '/apis/admissionregistration.k8s.io/v1/validatingwebhookconfigurations';
export const MUTATING = '/apis/admissionregistration.k8s.io/v1/mutatingwebhookconfigurations';
export const API_SERVICES = '/apis/apiregistration.k8s.io/v1/apiservices';
export const UPLOAD_API = `${API_SERVICES}/v1beta1.upload.cdi.kubevirt.io`;
export const PREFIX = 'operator.cdi.kubevirt.io';
export const OPERANDS = ['cdi-apiserver', 'cdi-deployment', 'cdi-uploadproxy'];

export const [EXAMPLE] = parseObjects(readFileSync(new URL('../examples/cdi.yaml', import.meta.url), 'utf8'));

const MANAGED = [
  ...['serviceaccounts', 'services', 'secrets', 'configmaps'].map((plural) => `${CORE}/${plural}`),
  ...['roles', 'rolebindings'].map((plural) => `${RBAC}/namespaces/cdi/${plural}`),
  ...[`${RBAC}/clusterroles`, `${RBAC}/clusterrolebindings`, DEPLOYMENTS, CRDS, VALIDATING, MUTATING, API_SERVICES],
];

export interface RunOptions {
  env?: Record<string, string>;
  clock?: Clock;
  proxy?: FaultProxy;
  metrics?: boolean;
}

export class Cluster {
  plane!: ControlPlane;
  api!: ApiClient;
  installed!: InstalledOperator;
  operator: RunningOperator | undefined;
  /** What every run has logged, at the most talkative level. */
  readonly logs: string[] = [];

  /** Starts the operator, in place of any that runs, and waits for its first pass. */
  async run({ env, clock, proxy, metrics }: RunOptions = {}): Promise<RunningOperator> {
    await this.stop();
    const operator = (this.operator = await startOperator(cdiOperator, {
      env: { ...this.installed.env, ...env },
      namespace: 'cdi',
      kubeconfig: await this.plane.kubeconfigFor('cdi', this.installed.serviceAccount, { proxy }),
      healthAddress: '0',
      metricsAddress: metrics ? '127.0.0.1:0' : '0',
      log: createLogger('trace', { write: (line) => this.logs.push(line) }),
      clock,
    }));
    await waitFor('the lease', () => operator.leading());
    await operator.runtime.cache.follow({ type: CdiType }, () => undefined).informer.ready();
    await operator.reconcile();
    return operator;
  }

  async stop(): Promise<void> {
    await this.operator?.stop();
    this.operator = undefined;
  }

  /** Installs the example with these changes to its spec. */
  async install(spec: object = {}, metadata: object = {}): Promise<void> {
    await this.create(spec, metadata);
    await this.deployed();
  }

  create(spec: object = {}, metadata: object = {}): Promise<LiveObject> {
    const labelled = { ...EXAMPLE.metadata, ...metadata };
    return this.api.create(CDIS, { ...EXAMPLE, metadata: labelled, spec: { ...EXAMPLE.spec, ...spec } });
  }

  async uninstall(): Promise<void> {
    await this.api.delete(CDI);
    await expect.poll(() => this.api.get(CDI)).toBeUndefined();
    await expect.poll(() => this.inventory(), { interval: 200 }).toEqual([]);
  }

  /** The phase, the versions, and each condition as `Status Reason: message`. */
  async status(path = CDI): Promise<Record<string, unknown>> {
    return summariseStatus(await this.api.get(path));
  }

  /** Waits until the operator has seen all there is, the rollouts have ended and writes have stopped. */
  async deployed(): Promise<void> {
    await expect.poll(() => this.status()).toMatchObject({ phase: 'Deployed', Degraded: 'False' });
    await this.operator?.reconcile();
    await expect.poll(async () => (await this.api.list(DEPLOYMENTS)).every(rolledOut)).toBe(true);
    await this.settle();
    expect(conditionOf(await this.api.get(CDI), 'Available')?.status).toBe('True');
  }

  async settle(): Promise<void> {
    await this.operator?.reconcile();
    await this.plane.audit.settle(200);
  }

  /** What the operator wrote during `act` and a pass after it, events left out. */
  async writesDuring(act: () => Promise<unknown>): Promise<string[]> {
    const mark = this.plane.audit.mark();
    await act();
    await this.settle();
    return this.writesSince(mark).filter((write) => !write.startsWith('create events'));
  }

  writesSince(mark: number): string[] {
    return this.plane.audit
      .writes(mark)
      .map(({ verb, resource, subresource, name, dryRun }) =>
        [verb, [resource, subresource].filter(Boolean).join('/'), name, dryRun && '(dry run)']
          .filter(Boolean)
          .join(' '),
      );
  }

  /** The paths of the objects that a CDI resource owns. */
  async inventory(): Promise<string[]> {
    const lists = MANAGED.map(async (collection) =>
      (await this.api.list(collection))
        .filter(({ metadata }) => metadata.ownerReferences?.some(({ kind }) => kind === 'CDI'))
        .map(({ metadata }) => `${collection}/${metadata.name}`),
    );
    return (await Promise.all(lists)).flat();
  }

  /** Each event of the operator, as `Reason: message`. */
  async events(): Promise<string[]> {
    const events = await this.api.list('/api/v1/events?fieldSelector=source%3Doperator-controller');
    return events.map(({ reason, message }) => `${reason}: ${message}`);
  }

  async podSpec(deployment: string) {
    return (await this.api.get(`${DEPLOYMENTS}/${deployment}`))?.spec.template.spec;
  }

  async uid(path: string): Promise<string | undefined> {
    return (await this.api.get(path))?.metadata.uid;
  }

  annotate(annotations: Record<string, string | null>): Promise<LiveObject> {
    return this.api.patch(CDI, { metadata: { annotations } });
  }
}

function rolledOut({ metadata, spec, status }: KubeObject): boolean {
  const counts = [status?.replicas, status?.updatedReplicas, status?.readyReplicas];
  return status?.observedGeneration === metadata.generation && counts.every((count) => count === spec?.replicas);
}

/** One control plane for the tests of a file. Each test also proves that the operator's RBAC was enough. */
export function useCluster(prepare?: (plane: ControlPlane) => Promise<unknown>): Cluster {
  const cluster = new Cluster();
  let mark = 0;
  beforeAll(async () => {
    cluster.plane = await startControlPlane();
    cluster.api = cluster.plane.api;
    await prepare?.(cluster.plane);
    const bundle = 'apps/cdi-operator/dist/main.js';
    cluster.installed = await installOperator(cluster.plane, { bundle, deployment: 'cdi-operator' });
  });
  afterEach(({ task }) => {
    if (task.result?.state === 'fail')
      console.error(
        cluster.logs
          .filter((line) => !/"debug"|"created"/.test(line))
          .slice(-8)
          .join(''),
      );
    const forbidden = cluster.plane.audit.forbidden(mark);
    mark = cluster.plane.audit.mark();
    expect(forbidden).toEqual([]);
  });
  afterAll(async () => {
    await cluster.stop();
    await cluster.plane.stop();
  });
  return cluster;
}
