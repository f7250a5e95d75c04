/** Finds the edits that were made while nobody led, without waiting for a list of thousands of resources. */
import type { Cache } from '../cache/cache.ts';
import type { Informer } from '../cache/informer.ts';
import { keyOf } from '../object/meta.ts';
import { hasUnseenEdit } from './changes.ts';

const LONGEST_SECONDS = 300;

/**
 * While a long first list runs, this watches from `since`, the version of the last leader's lease, and puts each edited
 * resource into the cache. The events are only hints: they may be old, so the resource is read by name. If the version
 * means nothing to this watch, it fails or stays silent, and the list finds the edits instead.
 */
export async function catchUp(cache: Cache, primary: Informer, since: string, term: AbortSignal): Promise<void> {
  if (!primary.isInFirstList) return;
  const listed = new AbortController();
  const ended = primary.ready().finally(() => listed.abort());
  await Promise.race([primary.provesLong, ended]);
  if (listed.signal.aborted) return;
  const { watch } = primary;
  const signal = AbortSignal.any([listed.signal, term]);
  const events = await cache.client.watch(watch.type, {
    ...watch,
    resourceVersion: since,
    seconds: LONGEST_SECONDS,
    signal,
  });
  for await (const { type, object } of events) {
    signal.throwIfAborted();
    // Passes may be running for one that was read before, so they must hear of a pause or a deletion too.
    const isDue = type !== 'BOOKMARK' && (hasUnseenEdit(object) || primary.store.get(keyOf(object.metadata)));
    if (isDue) await cache.refresh(watch.type, object.metadata);
  }
}
