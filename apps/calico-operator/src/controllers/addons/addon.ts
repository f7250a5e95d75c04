/** What tells one add-on from another. One controller, in `reconciler.ts`, runs them all. */
import type { Component, Deployment, KubeObject, Namespace, ReadTools, Target, View, Watch } from '@operators/core';
import type { AddonResource } from '../../api/addon.ts';
import { V3 } from '../../api/calico.ts';
import type { WorkloadOverride } from '../../api/overrides.ts';
import type { AddonContext, AddonKind } from '../../common/addon.ts';
import type { Bundle } from '../../common/certificates/bundle.ts';
import type { Pair } from '../../common/certificates/pairs.ts';
import type { ResolvedInstallation } from '../../common/installation/resolve.ts';
import type { Line } from '../../release.ts';

/** All that an add-on's objects are made from. */
export interface Inputs<R extends AddonResource = AddonResource, Extra = unknown> extends AddonContext<R> {
  /** The cluster's DNS domain. */
  domain: string;
  pair: Pair;
  /** Those of `morePairs` that the release has. */
  morePairs: Pair[];
  /** They store and copy `idlePair`. */
  idleComponents: Component[];
  bundle: Bundle;
  /** Its Deployment, if that exists. */
  live: Deployment | undefined;
  /** Where an earlier release's pods still serve in its place. */
  oldNamespace?: Namespace | undefined;
  /** What `read` returned. */
  extra: Extra;
}

export interface PairSpec {
  name: string;
  service: string;
  /** Further names for the certificate, apart from those of the Service. */
  aliases?: readonly string[];
  /** Whether the Go operator also puts the pair's hash in an annotation that is named for Calico's namespace. */
  hashedInSystem?: boolean;
}

export interface Rendering {
  /** Written before the Deployment. */
  support: KubeObject[];
  deployment: Deployment;
  /** What holds the Deployment back. */
  waitingFor?: string | undefined;
  /** Whatever has an order of its own, such as a registration. The Deployment's component has its name. */
  components?: Component[];
}

/** The Deployment that an add-on runs, with all that goes with it. */
export interface Form<R extends AddonResource = AddonResource, Extra = unknown> {
  /** The name of its Deployment and service account. */
  workload: string;
  pair: PairSpec;
  /** Pairs that only some releases have. */
  morePairs?: readonly (PairSpec & { isIn(line: Line): boolean })[];
  /** A pair that no pod mounts, and that is kept as the Go operator keeps it. */
  idlePair?: PairSpec;
  /** The Secrets of the pairs whose certificates its pod must trust. Without this, it has no CA bundle. */
  peers?: readonly string[];
  /** Whether the Go operator's template lacks the hashes of certificates, so that ours gets them only when it must. */
  restartsLazily?: boolean;
  /** Objects, such as an APIService, that harm the cluster if they outlive the pods. They are deleted first. */
  registrations?(view: View): Promise<Target[]>;

  /** The path and the value of the resource's changes to the Deployment. */
  override(resource: R): [string, WorkloadOverride | undefined];

  /** Reads what only this add-on needs. Throws, with the remedy, if something is missing. */
  read(tools: ReadTools, installation: ResolvedInstallation): Promise<Extra>;
  /** Asked during an upgrade, of an add-on that once ran elsewhere. */
  readOldNamespace?(view: View): Promise<Namespace | undefined>;
  render(inputs: Inputs<R, Extra>): Rendering;
  /** What must follow a renewal of its certificate while nothing else may change. */
  whenBlocked?(this: void, tools: ReadTools): Promise<Component[]>;
  /** What status should warn of even though the pods are ready. */
  warnings?(view: View): Promise<string[]>;
  /** What status should add, whatever else it says. */
  note?(view: View): Promise<string | undefined>;
}

export interface Addon<R extends AddonResource = AddonResource, Extra = unknown> extends AddonKind<R>, Form<R, Extra> {
  /** What it runs instead in the v3 CRD mode. */
  inV3Mode?: Form<R>;
  /** The kinds that it renders, beside those that all add-ons do. */
  owns?: readonly Watch[];
  /** What `uninstall` tells the user before it deletes the add-on. */
  deletionWarnings(view: View): Promise<string[]>;
  /** A sentence for each of its settings that has no effect in the cluster's mode. */
  ignored?(context: AddonContext<R>): string[];
}

export function formOf(addon: Addon, { datastore }: ResolvedInstallation): Form {
  return (datastore.group === V3 && addon.inV3Mode) || addon;
}

/** For a step that must work without a valid Installation, and so goes by what exists. */
export function everyForm(addon: Addon): Form[] {
  return addon.inV3Mode ? [addon, addon.inV3Mode] : [addon];
}

/** The reason of an error that passes by itself, which status reports as progress. */
export const NOT_READY = 'ResourceNotReady';
