/** What must hold after any incident. */
import { setTimeout as sleep } from 'node:timers/promises';
import { type AuditedRequest, requestLocal, waitFor } from '@operators/testing';
import type { Installation } from './installed.ts';
import type { Goal, Rig } from './rig.ts';
import { type Run, secondsSince } from './scenario.ts';
import { certificateOf, type Objects } from './state.ts';

export interface Recovery extends Pick<Goal, 'also' | 'clockAheadMs'> {
  /** Objects that the scenario deleted, and that come back as new ones. */
  deleted?: readonly string[];
  /** Certificates may be new. */
  renewed?: boolean;
  /** How long a silence counts as rest. */
  restMs?: number;
}

/** What service accounts asked from `mark` on, leases and watches aside. */
export function requestsSince({ plane }: Rig, mark: number): AuditedRequest[] {
  return plane.audit.requests(mark, { watches: false });
}

export function listRequests(requests: AuditedRequest[]): string {
  return requests
    .slice(-8)
    .map(({ verb, path, code }) => `\n  ${verb} ${path} ${code}`)
    .join('');
}

function losses(before: Objects, now: Objects, { deleted = [], renewed = false }: Recovery): string[] {
  return [...before].flatMap(([id, was]) => {
    const object = now.get(id);
    if (deleted.includes(id)) return object?.metadata.uid === was.metadata.uid ? [`${id} has not gone yet`] : [];
    if (object?.metadata.uid !== was.metadata.uid) return [`${id} was deleted`];
    return renewed || certificateOf(object) === certificateOf(was) ? [] : [`${id} holds another certificate`];
  });
}

/** Waits for a silence of `restMs`, which must begin by the deadline. */
async function awaitRest(rig: Rig, restMs: number, deadline: number): Promise<void> {
  let [mark, quietSince] = [rig.plane.audit.mark(), Date.now()];
  while (Date.now() - quietSince < restMs) {
    await sleep(200);
    const [next, asked] = [rig.plane.audit.mark(), requestsSince(rig, mark)];
    mark = next;
    if (asked.length === 0) continue;
    quietSince = Date.now();
    if (quietSince > deadline) throw new Error(`It does not come to rest:${listRequests(asked)}`);
  }
}

/**
 * Within a minute, the process that runs now has the installation as it was, with every object and certificate kept.
 * It then passes its probes and falls silent, and all is still right. Returns how long the repair took.
 */
export async function assertRecovers(run: Run, before: Installation, recovery: Recovery = {}): Promise<string> {
  const { rig, sample } = run;
  const { restMs = sample ? 1500 : 5000, clockAheadMs } = recovery;
  const start = Date.now();
  const timeoutMs = sample ? 120_000 : 60_000;
  const also = (objects: Objects): string[] => [
    ...losses(before.objects, objects, recovery),
    ...(recovery.also?.(objects) ?? []),
  ];
  const goal = { state: before.state, also, clockAheadMs };
  // Nothing restarts the process but `rig.run`, and `converge` fails if it has exited.
  await rig.converge({ ...goal, timeoutMs });
  const took = secondsSince(start);

  for (const probe of ['/healthz', '/readyz']) {
    const passes = async (): Promise<boolean> => (await requestLocal(rig.process.healthPort, probe)).status === 200;
    await waitFor(`${probe} to pass`, passes, { timeoutMs: start + timeoutMs - Date.now(), intervalMs: 200 });
  }
  await awaitRest(rig, restMs, start + timeoutMs);
  await rig.converge({ ...goal, timeoutMs: 0 });
  return took;
}
