/** The API server sheds load. That is routine, so no pass may fail over it. */
import { respond, startRelay, waitFor } from '@operators/testing';
import { type Installation, settledInstall } from './installed.ts';
import { assertRecovers } from './recovery.ts';
import type { Rig } from './rig.ts';
import type { Run } from './scenario.ts';

/** Nothing else needs these to exist, as a binding needs its role, so deleting one causes one repair and no other trouble. */
const PLAIN_KINDS = /^(Service|ServiceMonitor|PodDisruptionBudget|(Cluster)?RoleBinding)$/;

function failedPasses({ process }: Rig): string[] {
  return process
    .logs()
    .split('\n')
    .filter((line) => /"level":"(warn|error)".*("controller":|lost the lease)/.test(line));
}

/** Keeps the operator writing, by deleting objects as they come back, until the fault has struck often enough. */
async function repairUntil(run: Run, before: Installation, struck: () => boolean): Promise<void> {
  const { rig, random } = run;
  const { api } = rig.plane;
  const victims = [...before.objects].filter(
    ([, { kind = '', path }]) => PLAIN_KINDS.test(kind) && rig.trail.created(path),
  );
  const deleted = new Set<string>();
  const earlier = failedPasses(rig).length;
  const assertNoFailure = (): void => {
    const failed = failedPasses(rig).slice(earlier);
    if (failed.length > 0) throw new Error(`A pass failed:\n  ${failed[0]?.slice(0, 600) ?? ''}`);
  };
  for (let round = 0; round === 0 || !struck(); round++) {
    if (round === 1000) throw new Error('The fault does not strike');
    const batch = random.shuffle(victims).slice(0, 8);
    await Promise.all(batch.map(([, { path }]) => api.delete(path)));
    for (const [id, { path }] of batch) {
      deleted.add(id);
      await waitFor(`${id} to come back`, () => api.get(path), { intervalMs: 50 });
    }
    assertNoFailure();
  }
  rig.clearFaults();
  await assertRecovers(run, before, { deleted: [...deleted] });
  assertNoFailure();
}

/** The API server answers one request in fifty with a GOAWAY, after which the operator needs a new connection. */
export async function goaway(run: Run): Promise<void> {
  const { rig, sample, report } = run;
  const before = await settledInstall(rig);
  const relay = await startRelay(rig.plane);
  await rig.run({ proxy: relay });
  const connections = sample ? 4 : 8;
  await repairUntil(run, before, () => relay.accepted() >= connections);
  report(`no pass failed on ${relay.accepted()} connections`);
}

/** A fifth of the requests get a 503 with `Retry-After`, as from an API server that is shutting down. */
export async function retryAfter(run: Run): Promise<void> {
  const { rig, random, sample, report } = run;
  const before = await settledInstall(rig);
  const refuse = respond(503, { retryAfter: 1 });
  const rule = rig.proxy.inject(({ resource }) => resource !== 'leases' && random.chance(0.2), refuse);
  await repairUntil(run, before, () => rule.hits >= (sample ? 3 : 8));
  report(`no pass failed over ${rule.hits} refusals`);
}
