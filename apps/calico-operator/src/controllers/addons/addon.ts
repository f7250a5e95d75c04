/** What tells one add-on from another. One controller, in `reconciler.ts`, runs them all. */
import type { Deployment, KubeObject, PassTools, Target, View, Watch } from '@operators/core';
import type { AddonResource } from '../../api/addon.ts';
import type { AddonContext, AddonKind } from '../../common/addon.ts';
import type { Bundle } from '../../common/certificates/bundle.ts';
import type { Pair } from '../../common/certificates/pairs.ts';

/** All that an add-on's objects are made from. */
export interface Inputs<R extends AddonResource = AddonResource, Own = unknown> extends AddonContext<R> {
  /** The cluster's DNS domain. */
  domain: string;
  pair: Pair;
  bundle: Bundle;
  /** What `read` returned. */
  own: Own;
}

export interface Addon<R extends AddonResource = AddonResource, Own = unknown> extends AddonKind<R> {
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
  /** `support` is written first, then the Deployment, then `registrations`. */
  render(inputs: Inputs<R, Own>): { support: KubeObject[]; deployment: Deployment; registrations?: KubeObject[] };
  /** What is amiss though its pods are ready. */
  warnings?(view: View): Promise<string[]>;
}
