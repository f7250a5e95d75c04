/** Reads whether Calico's own tier is in use, and whether a write to `projectcalico.org/v3` would reach the data. */
import { APIService, InvalidInput, isTerminating, Namespace, type View } from '@operators/core';
import { CalicoNetworkPolicy, Tier, V3, V3_API_SERVICE } from '../api/calico.ts';
import { Installation } from '../api/installation.ts';
import type { Config } from '../config.ts';
import { DEFAULT, SYSTEM } from '../names.ts';
import { describeMigration } from './datastore-migration.ts';
import { type Datastore, readDatastore } from './datastore.ts';
import { awaitsUpgrade, readChoice, readRunning } from './installation/choice.ts';
import { releaseOf } from './installation/versions.ts';
import { isAggregated, isCalicoApiAvailable, TIER } from './network-policy.ts';

export const API_AWAITED: string = `APIService ${V3_API_SERVICE} to be available`;

interface TierUse {
  /** `undefined` if the mode is refused, which is left for the pass to report. */
  datastore: Datastore | undefined;
  /** Whether an upgrade holds the policies back. */
  isHeld: boolean;
}

function unlessRefused(error: unknown): undefined {
  if (!(error instanceof InvalidInput)) throw error;
  return undefined;
}

/** `undefined` if the release has no tier. A refused choice is left for the pass too, so the running release decides. */
export async function readTierUse(view: View, config: Config): Promise<TierUse | undefined> {
  const resource = await view.get(Installation, { name: DEFAULT });
  if (!resource) return undefined;
  const choice = await readChoice(view, resource).catch(unlessRefused);
  const release = choice?.release ?? releaseOf((await readRunning(view, resource)) ?? '');
  if (release?.line.policies !== 'tier') return undefined;
  const datastore = await readDatastore({ view }, config, release.line).catch(unlessRefused);
  return { datastore, isHeld: choice !== undefined && awaitsUpgrade(choice) };
}

/**
 * What must happen before `projectcalico.org/v3` leads to this cluster's data. Calico's API server and the v3 CRDs
 * answer at the same address, each with its own objects, and a migration swaps the two without notice.
 */
export async function misrouting(view: View, { group, migration }: Datastore): Promise<string | undefined> {
  const registered = await view.get(APIService, { name: V3_API_SERVICE });
  if (group === V3)
    return isAggregated(registered) ? `APIService ${V3_API_SERVICE} to give way to the CRDs` : undefined;
  if (migration) return `the end of ${describeMigration(migration)}`;
  return registered && !isAggregated(registered) ? API_AWAITED : undefined;
}

/**
 * Whether to watch Calico's policies. Under a release with no tier the operator's role may forbid that, and a watch
 * that outlived a swap would go on with the objects of the other side.
 */
export async function watchesPolicies(view: View, config: Config): Promise<boolean> {
  const datastore = (await readTierUse(view, config))?.datastore;
  return datastore !== undefined && (await misrouting(view, datastore)) === undefined;
}

/** What the v3 CRD mode needs before the tier and its policies can be made. Calico's API server is not among it. */
export async function awaitedInV3Mode(view: View): Promise<string | undefined> {
  if (!(await view.serves(Tier)) || !(await view.serves(CalicoNetworkPolicy))) return `the CRDs of ${V3}`;
  const namespace = await view.get(Namespace, { name: SYSTEM });
  return namespace && !isTerminating(namespace) ? undefined : `Namespace ${SYSTEM}`;
}

export async function hasTier(view: View, datastore: Datastore): Promise<boolean> {
  if (await misrouting(view, datastore)) return false;
  const answers = datastore.group === V3 ? !(await awaitedInV3Mode(view)) : await isCalicoApiAvailable(view);
  return answers && (await view.get(Tier, { name: TIER })) !== undefined;
}
