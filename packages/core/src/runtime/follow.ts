import { TrackedView } from '../cache/tracked-view.ts';
import type { View } from '../cache/view.ts';
import type { Watch } from '../cache/watch.ts';
import { prepareKeys } from '../certificates/keys.ts';
import { Queue } from '../queue/queue.ts';
import type { Runtime } from './operator.ts';

/**
 * Runs `read` now, and again whenever something that it read has changed or it has thrown. Unlike a pass, it runs on
 * standbys too. It ends with the process, or when the returned function is called.
 */
export function follow(runtime: Runtime<unknown>, read: (view: View) => Promise<void>): () => void {
  let last: TrackedView | undefined;
  const again = (): void => queue.add('', 'change');
  const queue = new Queue({
    retry: 'retry',
    async work() {
      const view = new TrackedView(runtime.cache, again);
      await read(view).finally(() => {
        last?.release();
        last = view;
      });
    },
  });
  // A read may wait for an API server that is away, so stopping does not wait for it.
  const stop = (): void => void queue.stop().then(() => last?.release());
  runtime.onStop(stop);
  again();
  return stop;
}

/** With none of these resources yet, an install comes next, so the keys that it will need are made ahead. */
export function prepareKeysForInstall(runtime: Runtime<unknown>, resources: Watch, count: number): void {
  const stop = follow(runtime, async (view) => {
    if ((await view.list(resources)).length === 0) prepareKeys(count);
    stop();
  });
}
