/** What tells one add-on from another. One controller, in `reconciler.ts`, runs them all. */
import type { Deployment, KubeObject, PassTools, Problem, Target, View, Watch } from '@operators/core';
import type { Bundle } from '../../common/certificates/bundle.ts';
import type { Pair } from '../../common/certificates/pairs.ts';
import type { ResolvedInstallation } from '../../common/installation/resolve.ts';
import { DEFAULT } from '../../names.ts';
import type { AddonResource } from '../../api/addons.ts';

export interface Context<R extends AddonResource = AddonResource> {
  resource: R;
  installation: ResolvedInstallation;
}

/** All that an add-on's objects are made from. */
export interface Inputs<R extends AddonResource = AddonResource, Own = unknown> extends Context<R> {
  /** The cluster's DNS domain. */
  domain: string;
  pair: Pair;
  bundle: Bundle;
  /** What `read` returned. */
  own: Own;
}

export interface Addon<R extends AddonResource = AddonResource, Own = unknown> {
  /** That of its TigeraStatus, and the stem of its controller's and its finalizer's. */
  name: string;
  for: Watch<R>;
  /** The names that its resource may have. Of two that exist, the earlier is acted on. Default: `default`. */
  names?: readonly string[];
  /** The name of its Deployment and service account. */
  workload: string;
  pair: {
    name: string;
    service: string;
    /** Names beside those of the service. */
    aliases?: readonly string[];
    /** Whether the Go operator files its hash under Calico's namespace. */
    hashedInSystem?: boolean;
  };
  /** The Secrets of the pairs that its pod meets. Without this, it has no bundle. */
  peers?: readonly string[];
  /** The kinds that it makes beside the common ones. */
  owns?: readonly Watch[];
  /** What harms the cluster if it outlives the pods, and so goes before them. */
  registrations?: readonly Target[];
  /** What deleting it costs. */
  stakes: readonly string[];

  /** Reads what only this add-on needs. Throws, with the remedy, if something is missing. */
  read(tools: PassTools): Promise<Own>;
  problems(resource: R): Problem[];
  /** `support` is written first, then the Deployment, then `registrations`. */
  render(inputs: Inputs<R, Own>): { support: KubeObject[]; deployment: Deployment; registrations?: KubeObject[] };
  /** Its policy in Calico's own tier. */
  policy(context: Context<R>): KubeObject;
  /** What is amiss though its pods are ready. */
  warnings?(view: View): Promise<string[]>;
}

/** The resource that is acted on, if there is one. */
export async function resourceOf<R extends AddonResource>(view: View, addon: Addon<R>): Promise<R | undefined> {
  const all = await view.list(addon.for);
  return (addon.names ?? [DEFAULT]).flatMap((name) => all.filter(({ metadata }) => metadata.name === name))[0];
}
