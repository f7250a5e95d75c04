import { setTimeout as sleep } from 'node:timers/promises';
import type { ApiClient } from './client.ts';
import type { LiveObject } from './objects.ts';

/** Keeps a map by UID in step with a collection until `signal` aborts, across restarts of the API server. */
export function mirror<T extends LiveObject>(
  api: ApiClient,
  collectionPath: string,
  signal: AbortSignal,
  onChange: (object: T) => void,
): ReadonlyMap<string, T> {
  const objects = new Map<string, T>();
  const follow = async () => {
    // A watch that names no version can miss an object that is created just as it opens.
    const list = await api.get<{ metadata: { resourceVersion: string }; items: T[] }>(collectionPath);
    if (!list) return;
    objects.clear();
    for (const object of list.items) objects.set(object.metadata.uid, object);
    list.items.forEach(onChange);
    const path = `${collectionPath}?resourceVersion=${list.metadata.resourceVersion}`;
    for await (const { type, object } of api.watch<T>(path, signal)) {
      if (type === 'ERROR') return;
      if (type === 'DELETED') objects.delete(object.metadata.uid);
      else objects.set(object.metadata.uid, object);
      onChange(object);
    }
  };
  void (async () => {
    while (!signal.aborted) {
      // Tests stop the API server on purpose, so a broken watch is routine.
      await follow().catch(() => undefined);
      await sleep(200, undefined, { signal }).catch(() => undefined);
    }
  })();
  return objects;
}
