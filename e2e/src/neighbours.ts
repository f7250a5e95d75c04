/** HCO's operands that are not ours. The suite serves their kinds, and reports each resource as rolled out. */
import { type KubeObject, standInCrd } from '@operators/testing';
import { list, patch } from './kubectl.ts';
import { HCO } from './operators.ts';
import { ownPods } from './pods.ts';

const NEIGHBOURS = [
  {
    apiVersion: 'kubevirt.io/v1',
    kind: 'KubeVirt',
    plural: 'kubevirts',
    namespaced: true,
    reports: ['observedKubeVirtVersion', 'KUBEVIRT_VERSION'],
  },
  {
    apiVersion: 'networkaddonsoperator.network.kubevirt.io/v1',
    kind: 'NetworkAddonsConfig',
    plural: 'networkaddonsconfigs',
    namespaced: false,
    reports: ['observedVersion', 'NETWORK_ADDONS_VERSION'],
  },
  {
    apiVersion: 'migrations.kubevirt.io/v1alpha1',
    kind: 'MigController',
    plural: 'migcontrollers',
    namespaced: true,
    reports: ['observedVersion', 'MIGRATION_OPERATOR_VERSION'],
  },
] as const;

export const neighbourCrds = (): KubeObject[] => NEIGHBOURS.map((api) => standInCrd({ ...api, status: true }));

export async function reportNeighbours(): Promise<void> {
  // HCO's variables name the version that it expects of each.
  const [pod] = await ownPods(HCO);
  const env = Object.fromEntries((pod?.spec.containers[0]?.env ?? []).map(({ name, value }) => [name, value]));
  const lastTransitionTime = new Date().toISOString().replace(/\.\d+/, '');
  const conditions = Object.entries({ Available: 'True', Progressing: 'False', Degraded: 'False' }).map(
    ([type, status]) => ({ type, status, reason: 'StandIn', lastTransitionTime }),
  );
  for (const {
    apiVersion,
    plural,
    reports: [field, variable],
  } of NEIGHBOURS) {
    const type = `${plural}.${apiVersion.replace(/\/.*/, '')}`;
    for (const { metadata, status } of await list(type, '--all-namespaces')) {
      const change = { status: { conditions, [field]: env[variable] } };
      if (status === undefined) await patch({ type, ...metadata }, change, '--subresource=status');
    }
  }
}
