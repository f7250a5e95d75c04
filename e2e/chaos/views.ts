/** The operator is told less than the truth, or an old one. */
import { setTimeout as sleep } from 'node:timers/promises';
import { delayEvents, dropEvents, expireWatch, type ProxiedRequest, waitFor } from '@operators/testing';
import { freshInstall } from './installed.ts';
import type { Rig } from './rig.ts';
import { recoveryMs, type Run } from './scenario.ts';
import { specWith } from './specs.ts';
import { guardPrecious, vandalOf } from './vandal.ts';

const watchOf = ({ path, query }: ProxiedRequest): string =>
  [path.split('?')[0], query.get('labelSelector'), query.get('fieldSelector')].join();

/** Makes each open watch list again, as the hourly resync does. */
function relist(rig: Rig): void {
  for (const [id, { length: times }] of Map.groupBy(rig.proxy.watches(), watchOf))
    rig.proxy.inject((request) => watchOf(request) === id, expireWatch(), { times });
  rig.proxy.closeWatches();
}

/** A third of the watch events are lost while objects are damaged. The next list makes up for them. */
export async function lostEvents(run: Run): Promise<void> {
  const { rig, random, sample, report } = run;
  const { state, objects } = await freshInstall(rig);
  const vandal = vandalOf(rig, objects, random);
  const loss = rig.proxy.inject(
    {},
    dropEvents(() => random.chance(1 / 3)),
  );
  for (let step = 0; step < (sample ? 20 : 150); step++) {
    await vandal();
    await sleep(50);
  }
  loss.remove();
  if (loss.hits === 0) throw new Error('No event was lost');
  relist(rig);
  await rig.converge({ state, also: guardPrecious(objects), timeoutMs: recoveryMs(run) });
  report(`${loss.hits} events lost`);
}

async function revision({ plane }: Rig): Promise<string> {
  const list = await plane.api.get<{ metadata: { resourceVersion: string } }>('/api/v1/namespaces?limit=1');
  return list?.metadata.resourceVersion ?? '';
}

/**
 * After a reconnect or a restart, lists of some kinds come from a past moment, before the install or before an edit
 * that made more objects, and their watches catch up late. Nothing may be deleted on such a view.
 */
export async function staleLists(run: Run): Promise<void> {
  const { rig, random, sample, report } = run;
  await rig.reset();
  const empty = await revision(rig);
  await freshInstall(rig);
  const moments = [empty, await revision(rig)];
  await rig.setSpec(specWith(rig, rig.subject.edits.valid));
  await sleep(500);
  const state = await rig.converge();
  const objects = await rig.objects();

  let served = 0;
  const rounds = sample ? 1 : 8;
  for (let round = 0; round < rounds; round++) {
    const moment = moments[(round >> 1) % 2 === 0 ? 1 : 0] ?? '';
    const chosen = new Map<string | undefined, boolean>([[rig.primary.path.split('/').at(-2), round < 4]]);
    const isStale = ({ resource }: ProxiedRequest): boolean =>
      chosen.get(resource) ?? chosen.set(resource, random.chance(0.5)).get(resource) ?? false;
    const lists = rig.proxy.inject(
      (request) => request.verb === 'list' && !request.query.has('continue') && isStale(request),
      {
        onRequest(request) {
          request.path += `${request.path.includes('?') ? '&' : '?'}resourceVersionMatch=Exact&resourceVersion=${moment}`;
          return undefined;
        },
      },
    );
    rig.proxy.inject(isStale, delayEvents(1500));
    if (round % 2 === 0) relist(rig);
    else await rig.run();
    await waitFor('a stale list', () => lists.hits > 0);
    await sleep(2000);
    rig.clearFaults();
    served += lists.hits;

    await rig.converge({ state, also: guardPrecious(objects), timeoutMs: recoveryMs(run) });
    const now = await rig.objects();
    const deleted = [...objects].filter(([id, { metadata }]) => now.get(id)?.metadata.uid !== metadata.uid);
    if (deleted.length > 0)
      throw new Error(`In round ${round + 1}, a stale view deleted ${deleted.map(([id]) => id).join(', ')}`);
  }
  report(`${served} lists from the past in ${rounds} rounds, and nothing deleted`);
}
