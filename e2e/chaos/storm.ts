import { setTimeout as sleep } from 'node:timers/promises';
import { loseReply, resetConnection, respond } from '@operators/testing';
import { freshInstall } from './installed.ts';
import { recoveryMs, type Run, secondsSince } from './scenario.ts';
import { guardPrecious, vandalOf } from './vandal.ts';

const FAILURES = [respond(409), respond(429, { retryAfter: 1 }), respond(500), resetConnection(), loseReply()];
/** Four of them suit any request, and together fail a fifth. */
const CHANCE = 1 - 0.8 ** (1 / 4);

/** A fifth of the requests fail, watches drop, the API server restarts, and objects are edited and deleted. */
export async function storm(run: Run): Promise<void> {
  const { rig, random, sample, report } = run;
  const { state, objects } = await freshInstall(rig);
  const { pid } = rig.process;
  const vandal = vandalOf(rig, objects, random);
  const rules = FAILURES.map((failure) => rig.proxy.inject(() => random.chance(CHANCE), failure));
  const steps = sample ? 30 : 300;
  for (let step = 1; step <= steps; step++) {
    await vandal();
    if (random.chance(0.1)) rig.proxy.closeWatches(() => random.chance(0.5));
    if (step === steps / 2 && !sample) await rig.plane.restartApiServer();
    await sleep(sample ? 50 : 150);
  }
  rig.clearFaults();

  const calm = Date.now();
  await rig.converge({ state, also: guardPrecious(objects), timeoutMs: recoveryMs(run) });
  if (rig.process.pid !== pid) throw new Error('The operator restarted');
  const failed = rules.reduce((sum, { hits }) => sum + hits, 0);
  if (failed === 0) throw new Error('No request failed, so this was no storm');
  report(`${steps} acts of damage, ${failed} failed requests; converged ${secondsSince(calm)} after`);
}

/** The API server is away for a minute. What is deleted on its return comes back in time. */
export async function outage(run: Run): Promise<void> {
  const { rig, random, report } = run;
  const { state, objects } = await freshInstall(rig);
  await rig.plane.stopApiServer();
  await sleep(60_000);
  await rig.plane.startApiServer();
  const back = Date.now();
  const vandal = vandalOf(rig, objects, random);
  for (let act = 0; act < 5; act++) await vandal();
  await rig.converge({ state, also: guardPrecious(objects), timeoutMs: recoveryMs(run) });
  report(`repaired ${secondsSince(back)} after the API server's return`);
}
