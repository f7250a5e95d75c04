/** A control plane with the operator running in this process, under its own service account. */
import { readFileSync } from 'node:fs';
import { CDI as CdiType } from '@operators/apis';
import { type Clock, createLogger, type RunningOperator, startOperator } from '@operators/core';
import {
  conditionOf,
  type FaultProxy,
  type LiveObject,
  parseObjects,
  summariseStatus,
  waitFor,
} from '@operators/testing';
import { OperatorCluster, rolledOut } from '@operators/testing/vitest';
import { expect } from 'vitest';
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

export class Cluster extends OperatorCluster<RunningOperator, RunOptions> {
  protected async start({ env, clock, proxy, metrics }: RunOptions): Promise<RunningOperator> {
    const operator = await startOperator(cdiOperator, {
      env: { ...this.installed.env, ...env },
      namespace: 'cdi',
      kubeconfig: await this.plane.kubeconfigFor('cdi', this.installed.serviceAccount, { proxy }),
      healthAddress: '0',
      metricsAddress: metrics ? '127.0.0.1:0' : '0',
      log: createLogger('trace', { write: (line) => this.logs.push(line) }),
      clock,
    });
    await waitFor('the lease', () => operator.leading());
    await operator.runtime.cache.follow({ type: CdiType }, () => undefined).informer.ready();
    return operator;
  }

  /** Brings the cluster to where the operator runs with these options, and the example is deployed as it is. */
  async restore(options?: RunOptions): Promise<void> {
    await this.keepRunning(options);
    if (await this.uid(CDI))
      await this.api.patch(CDI, [{ op: 'add', path: '/spec', value: EXAMPLE.spec }], { type: 'json' });
    else await this.create();
    await this.observed();
    await this.deployed();
  }

  /** Waits for a status that answers the spec as it now is. */
  async observed(): Promise<void> {
    const current = async () => {
      const { metadata, status } = await this.api.get(CDI);
      return status?.observedGeneration === metadata.generation;
    };
    await expect.poll(current).toBe(true);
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

  annotate(annotations: Record<string, string | null>): Promise<LiveObject> {
    return this.api.patch(CDI, { metadata: { annotations } });
  }
}

/** One control plane for the tests of a file. `restore` runs before each that needs CDI installed. */
export function useCluster(restore?: () => Promise<unknown>): Cluster {
  return new Cluster().share({ bundle: 'apps/cdi-operator/dist/main.js', deployment: 'cdi-operator' }, { restore });
}
