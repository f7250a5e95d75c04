/** A control plane with the operator running in this process, under its own service account. */
import { readFileSync } from 'node:fs';
import { type Clock, createLogger, type RunningOperator, startOperator } from '@operators/core';
import { type ControlPlaneOptions, parseObjects, summariseStatus, waitFor } from '@operators/testing';
import { OperatorCluster, rolledOut } from '@operators/testing/vitest';
import { expect } from 'vitest';
import { calicoOperator } from '../src/operator.ts';

export const API = '/apis/operator.tigera.io/v1';
export const INSTALLATION = `${API}/installations/default`;
export const SYSTEM = '/api/v1/namespaces/calico-system';
export const APPS = '/apis/apps/v1/namespaces/calico-system';
export const RBAC = '/apis/rbac.authorization.k8s.io/v1';
export const CALICO = '/apis/crd.projectcalico.org/v1';
export const CALICO_V3 = '/apis/projectcalico.org/v3';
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

export interface RunOptions {
  kubeconfig?: string;
  env?: Record<string, string>;
  clock?: Clock;
  manageCrds?: boolean;
}

export class Cluster extends OperatorCluster<RunningOperator, RunOptions> {
  protected quietMs = 100;

  /** The path of the operator's own namespace. */
  get home(): string {
    return `/api/v1/namespaces/${this.installed.namespace}`;
  }

  protected async start({
    env,
    clock,
    manageCrds = true,
    kubeconfig = this.installed.kubeconfig,
  }: RunOptions): Promise<RunningOperator> {
    const operator = await startOperator(calicoOperator, {
      env: { ...this.installed.env, ...env },
      flags: { 'manage-crds': manageCrds },
      kubeconfig,
      log: createLogger('trace', { write: (line) => this.logs.push(line) }),
      clock,
    });
    await waitFor('the lease', () => operator.leading());
    await waitFor(
      "Calico's CRDs",
      async () => (await this.api.get(`${CALICO}/tiers`)) ?? this.api.get(`${CALICO_V3}/tiers`),
    );
    return operator;
  }

  /** Brings the cluster to where the operator runs as usual, and this spec has rolled out. */
  async restore(spec?: object): Promise<void> {
    await this.keepRunning();
    await this.apply(spec);
    await this.available();
  }

  /** Deletes an Installation that never got as far as installing. */
  async withdraw(): Promise<void> {
    await this.api.delete(INSTALLATION);
    for (const path of [INSTALLATION, `${API}/tigerastatuses/calico`])
      await expect.poll(() => this.uid(path)).toBeUndefined();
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

  /** The range of each pool, by name. */
  async ranges(): Promise<Record<string, string>> {
    return Object.fromEntries((await this.api.list(POOLS)).map(({ metadata, spec }) => [metadata.name, spec.cidr]));
  }

  generations(): Promise<number[]> {
    return Promise.all(WORKLOADS.map(async (path) => (await this.api.get(path)).metadata.generation));
  }

  annotate(path: string, annotations: Record<string, string | null>): Promise<unknown> {
    return this.api.patch(path, { metadata: { annotations } });
  }
}

interface ClusterOptions {
  namespace?: string;
  /** Runs once for each control plane, before the operator starts. */
  prepare?: () => Promise<unknown>;
  /** Runs before each test that needs Calico installed. */
  restore?: () => Promise<unknown>;
  /** Such as `{ nodes: 3 }`, or `{ apiServerFlags: MUTATING_POLICY_FLAGS }`. */
  plane?: ControlPlaneOptions;
}

/** One control plane for the tests of a file, with the operator running. */
export function useCluster({ namespace, prepare, restore, plane }: ClusterOptions = {}): Cluster {
  const cluster = new Cluster();
  const setUp = async () => {
    await prepare?.();
    await cluster.run();
  };
  const bundle = 'apps/calico-operator/dist/main.js';
  return cluster.share({ bundle, deployment: 'tigera-operator', namespace }, { ...plane, setUp, restore });
}
