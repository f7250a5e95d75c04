import { CDIConfig, PrometheusRule, Route, SecurityContextConstraints, ServiceMonitor } from '@operators/apis';
import { CustomResourceDefinition, Deployment, type KubeObject, PriorityClass, type ReadPass } from '@operators/core';
import type { CDI } from '../../api/cdi.ts';
import { operandCrds, StorageProfile, VolumePopulator } from '../../api/operand-crds.ts';
import type { Config } from '../../config.ts';
import { CONFIG, CONTROLLER, DEFAULT_PRIORITY_CLASS } from '../../names.ts';
import { flaggedDeployments } from './customize.ts';

/** What the cluster has to say about how CDI is rendered. */
export interface Facts {
  /** The chosen class, if it exists. */
  priorityClass: string | undefined;
  config: CDIConfig | undefined;
  /** The controller's live Deployment and those with flags, by name. One that is read here is repaired more slowly. */
  deployments: ReadonlyMap<string, Deployment>;
  /** The live CRDs, by name. */
  crds: ReadonlyMap<string, CustomResourceDefinition>;
  /** Read only where the CRDs are someone else's. Ours take these with them. */
  storageProfiles: readonly KubeObject[];
  /** `undefined` where Routes are not served. */
  routes: readonly Route[] | undefined;
  serves: Record<'scc' | 'monitoring' | 'populators', boolean>;
}

async function byName<T extends KubeObject>(lookUps: Promise<T | undefined>[]): Promise<Map<string, T>> {
  return new Map((await Promise.all(lookUps)).flatMap((found) => (found ? [[found.metadata.name, found]] : [])));
}

export async function gather(
  { view, namespace, resource }: ReadPass<CDI>,
  { clusterResources, line }: Config,
): Promise<Facts> {
  const { priorityClass = '', customizeComponents = {} } = resource.spec;
  const deployments = new Set([CONTROLLER, ...flaggedDeployments(customizeComponents)]);
  const crds = clusterResources ? operandCrds(line) : [];
  return {
    priorityClass: (await view.get(PriorityClass, { name: priorityClass || DEFAULT_PRIORITY_CLASS }))?.metadata.name,
    config: await view.get(CDIConfig, { name: CONFIG }),
    deployments: await byName([...deployments].map((name) => view.owned(Deployment, { name, namespace }))),
    crds: await byName(crds.map(({ metadata }) => view.owned(CustomResourceDefinition, metadata))),
    storageProfiles: clusterResources ? [] : await view.list({ type: StorageProfile }),
    routes: (await view.serves(Route)) ? await view.list({ type: Route, namespace }) : undefined,
    serves: {
      scc: await view.serves(SecurityContextConstraints),
      monitoring: (await view.serves(PrometheusRule)) && (await view.serves(ServiceMonitor)),
      populators: await view.serves(VolumePopulator),
    },
  };
}
