import { type PassTools, Pod } from '@operators/core';
import { SYSTEM } from '../names.ts';
import { nameOnly } from './watches.ts';

/** A pod on a lost node never finishes, and must not hold the uninstall for ever. */
const PODS_GONE_MS = 5 * 60_000;

/** What to wait for while these workloads still have pods. */
export async function lingeringPods(tools: PassTools, names: readonly string[]): Promise<string[]> {
  const { view, clock } = tools;
  if (names.length === 0) return [];
  const pods = await view.list({
    type: Pod,
    namespace: SYSTEM,
    labels: { 'k8s-app': names },
    metadataOnly: true,
    trim: nameOnly,
  });
  const since = tools.since(`pods of ${names.join()} linger`, pods.length > 0);
  if (since === undefined || clock.now() >= since + PODS_GONE_MS) return [];
  tools.wakeAt(since + PODS_GONE_MS);
  return [`the pods of ${names.join(' and ')} to go`];
}
