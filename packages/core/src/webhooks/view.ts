import type { Cache } from '../cache/cache.ts';
import { unwatchedView, type View } from '../cache/view.ts';

/** A view that asks the API server every time and watches nothing: admission is rare, and must not judge by old news. */
export function directView({ client, discovery }: Cache, signal?: AbortSignal): View {
  return unwatchedView(
    (type) => discovery.serves(type),
    async (type, at) => ((await discovery.serves(type)) ? client.get(type, at, { signal }) : undefined),
    async ({ type, ...scope }) =>
      (await discovery.serves(type)) ? (await client.list(type, { ...scope, signal })).items : [],
  );
}
