import {
  type CDI,
  CDIConfig,
  PrometheusRule,
  Route,
  SecurityContextConstraints,
  ServiceMonitor,
} from '@operators/apis';
import { CustomResourceDefinition, Deployment, type Pass, PriorityClass } from '@operators/core';
import type { Config } from '../../config.ts';
import { API_SERVER, CONFIG, CONTROLLER, DEFAULT_PRIORITY_CLASS, UPLOAD_PROXY } from '../../names.ts';
import { operandCrds } from './render/crds.ts';
import { VolumePopulator } from './render/populators.ts';

/** What the cluster has to say about how CDI is rendered. */
export interface Facts {
  /** The chosen class, if it exists. */
  priorityClass: string | undefined;
  config: CDIConfig | undefined;
  /** The live Deployments, by name. */
  deployments: ReadonlyMap<string, Deployment>;
  crds: readonly CustomResourceDefinition[];
  /** `undefined` where Routes are not served. */
  routes: readonly Route[] | undefined;
  serves: Record<'scc' | 'monitoring' | 'populators', boolean>;
}

async function existing<T>(lookUps: Promise<T | undefined>[]): Promise<T[]> {
  return (await Promise.all(lookUps)).filter((found) => found !== undefined);
}

export async function gather({ view, namespace, resource }: Pass<CDI>, { clusterResources }: Config): Promise<Facts> {
  const { priorityClass = '' } = resource.spec;
  const deployments = await existing(
    [API_SERVER, CONTROLLER, UPLOAD_PROXY].map((name) => view.owned(Deployment, { name, namespace })),
  );
  return {
    priorityClass: (await view.get(PriorityClass, { name: priorityClass || DEFAULT_PRIORITY_CLASS }))?.metadata.name,
    config: await view.get(CDIConfig, { name: CONFIG }),
    deployments: new Map(deployments.map((deployment) => [deployment.metadata.name, deployment])),
    crds: clusterResources
      ? await existing(operandCrds().map(({ metadata }) => view.owned(CustomResourceDefinition, metadata)))
      : [],
    routes: (await view.serves(Route)) ? await view.list({ type: Route, namespace }) : undefined,
    serves: {
      scc: await view.serves(SecurityContextConstraints),
      monitoring: (await view.serves(PrometheusRule)) && (await view.serves(ServiceMonitor)),
      populators: await view.serves(VolumePopulator),
    },
  };
}
