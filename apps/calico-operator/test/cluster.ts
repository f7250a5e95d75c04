/** A control plane with the operator running in this process, under its own service account. */
import { readFileSync } from 'node:fs';
import { type Clock, createLogger, type RunningOperator, startOperator } from '@operators/core';
import {
  type ApiClient,
  type ControlPlane,
  type InstalledOperator,
  installOperator,
  parseObjects,
  startControlPlane,
  summariseStatus,
  waitFor,
} from '@operators/testing';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { calicoOperator } from '../src/operator.ts';

export const API = '/apis/operator.tigera.io/v1';
export const INSTALLATION = `${API}/installations/default`;
export const SYSTEM = '/api/v1/namespaces/calico-system';
export const APPS = '/apis/apps/v1/namespaces/calico-system';
export const RBAC = '/apis/rbac.authorization.k8s.io/v1';
export const CALICO = '/apis/crd.projectcalico.org/v1';
export const POOLS = `${CALICO}/ippools`;
export const FELIX = `${CALICO}/felixconfigurations/default`;
export const NODE = `${APPS}/daemonsets/calico-node`;
export const CSI = `${APPS}/daemonsets/csi-node-driver`;
export const TYPHA = `${APPS}/deployments/calico-typha`;
export const CONTROLLERS = `${APPS}/deployments/calico-kube-controllers`;
export const WORKLOADS = [NODE, CSI, TYPHA, CONTROLLERS];
export const IGNORE = 'unsupported.operator.tigera.io/ignore';

export const [EXAMPLE] = parseObjects(readFileSync(new URL('../examples/installation.yaml', import.meta.url), 'utf8'));

export const podsOf = (app: string) => (pod) => pod.metadata.labels?.['k8s-app'] === app;

export class Cluster {
  plane!: ControlPlane;
  api!: ApiClient;
  installed!: InstalledOperator;
  operator: RunningOperator | undefined;
  /** What every run has logged, at the most talkative level. */
  readonly logs: string[] = [];
  /** Requests from here on must not be forbidden. */
  auditFrom = 0;

  /** The path of the operator's own namespace. */
  get home(): string {
    return `/api/v1/namespaces/${this.installed.namespace}`;
  }

  /** Starts the operator, in place of any that runs, and waits for its first pass. */
  async run({ env, clock }: { env?: Record<string, string>; clock?: Clock } = {}): Promise<RunningOperator> {
    await this.stop();
    const operator = (this.operator = await startOperator(calicoOperator, {
      env: { ...this.installed.env, ...env },
      flags: { 'manage-crds': true },
      kubeconfig: this.installed.kubeconfig,
      log: createLogger('trace', { write: (line) => this.logs.push(line) }),
      clock,
    }));
    await waitFor('the lease', () => operator.leading());
    await waitFor("Calico's CRDs", () => this.api.get(`${CALICO}/tiers`));
    await operator.reconcile();
    return operator;
  }

  async stop(): Promise<void> {
    await this.operator?.stop();
    this.operator = undefined;
  }

  /** Makes this the whole spec, as a deployment tool would: by server-side apply, without force. */
  async apply(spec: object = EXAMPLE.spec, name = 'default'): Promise<void> {
    await this.api.apply({ ...EXAMPLE, metadata: { name }, spec }, { manager: 'deployer' });
  }

  /** Applies the example with these fields, and waits until that has rolled out. */
  async install(fields: object = {}, network: object = {}): Promise<void> {
    await this.apply({ ...fields, calicoNetwork: { ...EXAMPLE.spec.calicoNetwork, ...network } });
    await this.available();
  }

  /** Each condition of a TigeraStatus as `Status Reason: message`. */
  async status(name = 'calico'): Promise<Record<string, unknown>> {
    return summariseStatus(await this.api.get(`${API}/tigerastatuses/${name}`));
  }

  /** Waits for a condition of a TigeraStatus to be true with these words. */
  async says(type: string, words: RegExp, name = 'calico'): Promise<void> {
    await expect
      .poll(async () => String((await this.status(name))[type]))
      .toMatch(new RegExp(`^True .*${words.source}`));
  }

  /** Waits until the operator has seen all there is, the rollouts have ended and writes have stopped. */
  async available(): Promise<void> {
    await this.settle();
    const state = async () => {
      const [installation, ...workloads] = await Promise.all(
        [INSTALLATION, ...WORKLOADS].map((path) => this.api.get(path)),
      );
      const { Ready, observedGeneration } = summariseStatus(installation);
      const current =
        observedGeneration === installation.metadata.generation && workloads.filter(Boolean).every(rolledOut);
      return `${current} ${Ready}`;
    };
    await expect.poll(state).toMatch(/^true True/);
    await this.settle();
  }

  async settle(): Promise<void> {
    await this.operator?.reconcile();
    await this.plane.audit.settle(100);
  }

  /** What the operator wrote during `act` and a pass after it, events left out. */
  async writesDuring(act: () => Promise<unknown>): Promise<string[]> {
    const mark = this.plane.audit.mark();
    await act();
    await this.settle();
    return this.plane.audit
      .writes(mark)
      .filter(({ resource }) => resource !== 'events')
      .map(
        ({ verb, resource, subresource, name }) =>
          `${verb} ${[resource, subresource].filter(Boolean).join('/')} ${name}`,
      );
  }

  /** As `writesDuring`, without what only reports. */
  async changesDuring(act: () => Promise<unknown>): Promise<string[]> {
    return (await this.writesDuring(act)).filter((write) => !/\/status |tigerastatuses/.test(write));
  }

  async template(workload: string) {
    return (await this.api.get(workload))?.spec.template;
  }

  /** The plain variables of a workload's first container. */
  async env(workload: string): Promise<Record<string, string>> {
    const { env } = (await this.template(workload)).spec.containers[0];
    return Object.fromEntries(env.map(({ name, value }) => [name, value]));
  }

  generations(): Promise<number[]> {
    return Promise.all(WORKLOADS.map(async (path) => (await this.api.get(path)).metadata.generation));
  }

  async uid(path: string): Promise<string | undefined> {
    return (await this.api.get(path))?.metadata.uid;
  }

  annotate(path: string, annotations: Record<string, string | null>): Promise<unknown> {
    return this.api.patch(path, { metadata: { annotations } });
  }
}

function rolledOut({ kind, metadata, spec, status }): boolean {
  const counts =
    kind === 'DaemonSet'
      ? [status.desiredNumberScheduled, status.updatedNumberScheduled, status.numberAvailable]
      : [spec.replicas, status.replicas, status.updatedReplicas, status.readyReplicas];
  return status.observedGeneration === metadata.generation && new Set(counts).size === 1;
}

/** One control plane for the tests of a file. Each test also proves that the operator's RBAC was enough. */
export function useCluster({
  namespace,
  prepare,
}: { namespace?: string; prepare?: (plane: ControlPlane) => Promise<unknown> } = {}): Cluster {
  const cluster = new Cluster();
  beforeAll(async () => {
    cluster.plane = await startControlPlane();
    cluster.api = cluster.plane.api;
    await prepare?.(cluster.plane);
    const bundle = 'apps/calico-operator/dist/main.js';
    cluster.installed = await installOperator(cluster.plane, { bundle, deployment: 'tigera-operator', namespace });
    await cluster.run();
  });
  afterEach(({ task }) => {
    const notable = cluster.logs.filter((line) => !/"debug"|"created"/.test(line));
    if (task.result?.state === 'fail') console.error(notable.slice(-8).join(''));
    const forbidden = cluster.plane.audit.forbidden(cluster.auditFrom);
    cluster.auditFrom = cluster.plane.audit.mark();
    expect(forbidden).toEqual([]);
  });
  afterAll(async () => {
    await cluster.stop();
    await cluster.plane.stop();
  });
  return cluster;
}

/** Has the API server refuse one kind of write to one kind of object. Returns the way to end that. */
export async function refuse(
  { api }: Cluster,
  rule: object,
  probe: () => Promise<{ status: number }>,
): Promise<() => Promise<void>> {
  const apiVersion = 'admissionregistration.k8s.io/v1';
  const metadata = { name: 'refusal' };
  const validations = [{ expression: 'false', message: 'frozen by policy' }];
  const resourceRules = [{ apiVersions: ['*'], ...rule }];
  await api.apply([
    {
      apiVersion,
      kind: 'ValidatingAdmissionPolicy',
      metadata,
      spec: { matchConstraints: { resourceRules }, validations },
    },
    {
      apiVersion,
      kind: 'ValidatingAdmissionPolicyBinding',
      metadata,
      spec: { policyName: 'refusal', validationActions: ['Deny'] },
    },
  ]);
  await expect.poll(async () => (await probe()).status).toBe(422);
  return async () => {
    await api.delete(`/apis/${apiVersion}/validatingadmissionpolicybindings/refusal`);
    await expect.poll(async () => (await probe()).status).toBeLessThan(300);
  };
}
