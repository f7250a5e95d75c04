/** Every change to some collections, in the one order in which etcd took them. */
import { type LiveObject, waitFor, type WatchEvent } from '@operators/testing';

/** What the history needs of a client. */
export interface Source {
  get(path: string): Promise<unknown>;
  watch(path: string, signal: AbortSignal): AsyncIterable<WatchEvent>;
}

export interface History {
  /** What was there before the first change. */
  start: LiveObject[];
  changes: WatchEvent[];
}

export interface Recording {
  /** Waits for the watches to catch up with the cluster. It throws if one has left a gap. */
  read(): Promise<History>;
  stop(): void;
}

interface List {
  kind: string;
  metadata: { resourceVersion: string };
  items: LiveObject[];
}

/** A resourceVersion is etcd's revision, so those of different kinds can be compared. */
const revisionOf = ({ metadata }: Pick<List, 'metadata'>): number => Number(metadata.resourceVersion);

async function follow(source: Source, path: string, signal: AbortSignal): Promise<() => Promise<History>> {
  const first = (await source.get(path)) as List;
  const start = first.items.map((item) => ({ ...item, kind: first.kind.replace(/List$/, '') }));
  const changes: WatchEvent[] = [];
  const reached = (): number => revisionOf(changes.at(-1)?.object ?? first);
  let failure: unknown;
  void (async () => {
    // The server ends a watch when its time is up, or its CRD changes. The next one goes on from there.
    while (!signal.aborted) {
      for await (const event of source.watch(`${path}?resourceVersion=${reached()}`, signal)) {
        if (event.type === 'ERROR') throw new Error(JSON.stringify(event.object));
        changes.push(event);
      }
    }
  })().catch((error: unknown) => (failure = error));

  return async () => {
    const { items } = (await source.get(path)) as List;
    await waitFor(`the watch of ${path} to catch up`, () => {
      if (failure !== undefined) throw new Error(`The watch of ${path} broke`, { cause: failure });
      return items.every((item) => revisionOf(item) <= reached());
    });
    return { start, changes };
  };
}

export async function record(source: Source, paths: readonly string[]): Promise<Recording> {
  const stopped = new AbortController();
  const readers = await Promise.all(paths.map((path) => follow(source, path, stopped.signal)));
  return {
    async read() {
      const parts = await Promise.all(readers.map((read) => read()));
      return {
        start: parts.flatMap(({ start }) => start),
        changes: parts.flatMap(({ changes }) => changes).sort((a, b) => revisionOf(a.object) - revisionOf(b.object)),
      };
    },
    stop: () => stopped.abort(),
  };
}
