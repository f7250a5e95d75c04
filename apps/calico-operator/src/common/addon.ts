import type { KubeObject, NetworkPolicy, Problem, View, Watch } from '@operators/core';
import type { AddonResource } from '../api/addon.ts';
import { DEFAULT } from '../names.ts';
import type { ResolvedInstallation } from './installation/resolve.ts';

export interface AddonContext<R extends AddonResource = AddonResource> {
  resource: R;
  installation: ResolvedInstallation;
}

/** What the add-ons' controller and the tier's both know of an add-on. */
export interface AddonKind<R extends AddonResource = AddonResource> {
  /** The name of its TigeraStatus. Those of its controller and its finalizer are made from it. */
  name: string;
  for: Watch<R>;
  /** The names that its resource may have. Of two that exist, the earlier is acted on. Default: `default`. */
  names?: readonly string[];
  /** What is wrong with its resource. */
  problems(resource: R): Problem[];
  /** Its policies in Calico's own tier. */
  policies(context: AddonContext<R>): KubeObject[];
  /** The Kubernetes NetworkPolicy that stands in for those, under a release that has no such tier. */
  plainPolicy: { name: string; spec(context: AddonContext<R>): NetworkPolicy['spec'] };
}

/** The resource that is acted on, if there is one. */
export async function resourceOf<R extends AddonResource>(
  view: View,
  { for: watch, names = [DEFAULT] }: Pick<AddonKind<R>, 'for' | 'names'>,
): Promise<R | undefined> {
  const all = await view.list(watch);
  return names.flatMap((name) => all.filter(({ metadata }) => metadata.name === name))[0];
}
