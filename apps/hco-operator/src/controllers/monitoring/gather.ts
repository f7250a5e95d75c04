import { PrometheusRule, ServiceMonitor } from '@operators/apis';
import { type KubeObject, type ReadTools, Secret, secretText } from '@operators/core';
import { CLUSTER, KubeDescheduler, PersesDashboard, PersesDatasource } from '../../api/kinds.ts';
import type { Context } from '../../common/context.ts';
import { NODES, SlimNode } from '../../common/nodes.ts';
import type { OpenShift } from '../../common/openshift.ts';
import type { Config } from '../../config.ts';
import { OWN_CRD } from './watches.ts';

const DESCHEDULER = { ...CLUSTER, namespace: 'openshift-kube-descheduler-operator' };

/** What Prometheus needs to scrape one of our two processes. */
export interface ScrapeFacts {
  /** The Secret that publishes the token, at the version that was read. */
  secret: { name: string; resourceVersion: string };
  token: string;
  owner: KubeObject | null;
}

export interface Facts {
  config: Config;
  openShift: OpenShift | undefined;
  crd: KubeObject | null;
  descheduler: KubeDescheduler | undefined;
  scrape: ScrapeFacts | undefined;
  servesPerses: boolean;
  /** Read only where the control plane is hosted. */
  nodes: readonly SlimNode[];
}

/** `undefined` where the Prometheus operator's APIs are not served. */
export async function gatherScrape(context: Context, tools: ReadTools, name: string): Promise<ScrapeFacts | undefined> {
  const { view, namespace, host } = tools;
  if (!(await view.serves(PrometheusRule)) || !(await view.serves(ServiceMonitor))) return undefined;
  const live = await view.owned(Secret, { name, namespace });
  const published = secretText(live, 'token');
  return {
    secret: { name, resourceVersion: live?.metadata.resourceVersion ?? '' },
    // Only the running process knows its token.
    token: host ? context.token.publish(published) : (published ?? ''),
    owner: await context.deployment(view),
  };
}

export async function gather(context: Context, tools: ReadTools): Promise<Facts> {
  const { view } = tools;
  const [openShift, [crd = null], descheduler] = await Promise.all([
    context.openShift(view),
    view.list(OWN_CRD),
    view.get(KubeDescheduler, DESCHEDULER),
    // Events about these objects go to our own pod, so it must be known by then.
    context.self(view),
  ]);
  return {
    config: context.config,
    openShift,
    crd,
    descheduler,
    scrape: await gatherScrape(context, tools, 'hco-bearer-auth'),
    servesPerses:
      openShift !== undefined && (await view.serves(PersesDashboard)) && (await view.serves(PersesDatasource)),
    nodes: openShift?.hyperShift ? await view.list(NODES) : [],
  };
}
