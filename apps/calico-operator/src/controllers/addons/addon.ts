/** What tells one add-on from another. One controller, in `reconciler.ts`, runs them all. */
import type { Deployment, KubeObject, Namespace, ReadTools, Target, View } from '@operators/core';
import type { AddonResource } from '../../api/addon.ts';
import type { AddonContext, AddonKind } from '../../common/addon.ts';
import type { Bundle } from '../../common/certificates/bundle.ts';
import type { Pair } from '../../common/certificates/pairs.ts';

/** All that an add-on's objects are made from. */
export interface Inputs<R extends AddonResource = AddonResource, Extra = unknown> extends AddonContext<R> {
  /** The cluster's DNS domain. */
  domain: string;
  pair: Pair;
  bundle: Bundle;
  /** Its Deployment, if that exists. */
  live: Deployment | undefined;
  /** Where an earlier release's pods still serve in its place. */
  oldNamespace?: Namespace | undefined;
  /** What `read` returned. */
  extra: Extra;
}

export interface Addon<R extends AddonResource = AddonResource, Extra = unknown> extends AddonKind<R> {
  /** The name of its Deployment and service account. */
  workload: string;
  pair: {
    name: string;
    service: string;
    /** Further names for the certificate, apart from those of the Service. */
    aliases?: readonly string[];
    /** Whether the Go operator also puts the pair's hash in an annotation that is named for Calico's namespace. */
    hashedInSystem?: boolean;
  };
  /** The Secrets of the pairs whose certificates its pod must trust. Without this, it has no CA bundle. */
  peers?: readonly string[];
  /** Objects, such as an APIService, that harm the cluster if they outlive the pods. They are deleted first. */
  registrations?: readonly Target[];
  /** What `uninstall` tells the user before it deletes the add-on. */
  deletionWarnings: readonly string[];

  /** Reads what only this add-on needs. Throws, with the remedy, if something is missing. */
  read(tools: ReadTools): Promise<Extra>;
  /** Asked during an upgrade, of an add-on that once ran elsewhere. */
  readOldNamespace?(view: View): Promise<Namespace | undefined>;
  /** `support` is written first, then the Deployment, then `registrations`. */
  render(inputs: Inputs<R, Extra>): { support: KubeObject[]; deployment: Deployment; registrations?: KubeObject[] };
  /** What status should warn of even though the pods are ready. */
  warnings?(view: View): Promise<string[]>;
}
