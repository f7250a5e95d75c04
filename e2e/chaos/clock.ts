/** The operator's wall clock jumps, as after a suspend or a step by NTP. Its timers, and everyone else's clock, do not. */
import { X509Certificate } from 'node:crypto';
import { newWallClock } from '@operators/testing';
import { settledInstall } from './installed.ts';
import { assertRecovers, listRequests, requestsSince } from './recovery.ts';
import type { Rig } from './rig.ts';
import type { Run } from './scenario.ts';
import { certificateOf, type Objects } from './state.ts';

const HOUR = 3_600_000;
/** Longer than the operator takes to notice a jump. */
const NOTICED_MS = 12_000;
/** The pass that renews may read before it writes. */
const READS_AHEAD_MS = 3000;

/** 30 hours, or as much more as it takes for a certificate to expire. */
function jumpFor({ subject }: Rig, objects: Objects): number {
  const lifetimes = Object.keys(subject.certificates?.trustedBy ?? {}).map(
    (name) => Number(new X509Certificate(certificateOf(objects.get(`Secret ${name}`))).validToDate) - Date.now(),
  );
  return lifetimes.length === 0 ? 30 * HOUR : Math.max(30 * HOUR, Math.min(...lifetimes) + HOUR);
}

/** Certificates have expired after the jump on, and their successors are not valid yet after the jump back. */
export async function clockJump(run: Run): Promise<void> {
  const { rig, report } = run;
  const { audit, sandbox } = rig.plane;
  const before = await settledInstall(rig);
  const clock = newWallClock(sandbox);
  await rig.run({ env: clock.env });
  await assertRecovers(run, before, { restMs: 2000 });

  const jump = jumpFor(rig, before.objects);
  const renewed = rig.subject.certificates !== undefined;
  for (const clockAheadMs of [jump, 0]) {
    const mark = audit.mark();
    clock.shift(clockAheadMs);
    const took = await assertRecovers(run, before, { renewed, clockAheadMs, ...(!renewed && { restMs: NOTICED_MS }) });
    const asked = requestsSince(rig, mark);
    const renewal = asked.find(({ verb, resource }) => resource === 'secrets' && verb === 'update');
    const early = asked.filter(({ time }) => !renewal || time < renewal.time - READS_AHEAD_MS);
    if (early.length > 0) throw new Error(`It made requests with nothing to renew:${listRequests(early)}`);
    const outcome = renewed ? `renewed after ${took}` : 'no request';
    report(`${Math.round(jump / HOUR)} h ${clockAheadMs > 0 ? 'on' : 'back'}: ${outcome}`);
  }
}
