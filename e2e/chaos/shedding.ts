/** The API server sheds load. That is routine, so no pass may fail over it. */
import { respond, startRelay, waitFor } from '@operators/testing';
import { editAndRenew } from './changes.ts';
import { type Installation, settledInstall } from './installed.ts';
import { assertRecovers } from './recovery.ts';
import type { Run } from './scenario.ts';

/** Nothing else needs these to exist, as a binding needs its role, so deleting one causes one repair and no other trouble. */
const PLAIN_KINDS = /^(Service|ServiceMonitor|PodDisruptionBudget|(Cluster)?RoleBinding)$/;
/** It gives Calico's operator its own right to write Secrets, which the add-ons wait for. */
const OWN_RIGHTS = 'RoleBinding calico-system/tigera-operator-secrets';

function assertNoPassFailed(logs: string): void {
  const failure = /^.*"level":"(warn|error)".*("controller":|lost the lease).*$/m.exec(logs);
  if (failure) throw new Error(`A pass failed:\n  ${failure[0].slice(0, 600)}`);
}

/** Keeps the operator writing until the fault has struck often enough. Repeated damage would count as a fight. */
async function workUntil(run: Run, before: Installation, struck: () => boolean): Promise<void> {
  const { rig } = run;
  const victims = [...before.objects].filter(
    ([id, { kind = '', path }]) => PLAIN_KINDS.test(kind) && id !== OWN_RIGHTS && rig.trail.created(path),
  );
  // In an install, the add-ons have waited for the Installation.
  const earlier = rig.process.logs().length;
  const logs = (): string => rig.process.logs().slice(earlier);
  await Promise.all(victims.map(([, { path }]) => rig.plane.api.delete(path)));
  let round = 0;
  for (; !struck(); round++) {
    if (round === 500) throw new Error('The fault does not strike');
    for (const edited of [true, false]) {
      const pending = await editAndRenew(rig, edited);
      const isThrough = async (): Promise<boolean> => {
        assertNoPassFailed(logs());
        return pending(await rig.objects()).length === 0;
      };
      await waitFor('the change to take effect', isThrough, { intervalMs: 200 });
    }
  }
  rig.clearFaults();
  await assertRecovers(run, before, { deleted: victims.map(([id]) => id), renewed: round > 0 });
  assertNoPassFailed(logs());
}

/** The API server answers one request in fifty with a GOAWAY, after which the operator needs a new connection. */
export async function goaway(run: Run): Promise<void> {
  const { rig, sample, report } = run;
  const before = await settledInstall(rig);
  const relay = await startRelay(rig.plane);
  await rig.run({ proxy: relay });
  const connections = sample ? 3 : 6;
  await workUntil(run, before, () => relay.accepted() >= connections);
  report(`no pass failed on ${relay.accepted()} connections`);
}

/** A fifth of the requests get a 503 with `Retry-After`, as from an API server that is shutting down. */
export async function retryAfter(run: Run): Promise<void> {
  const { rig, random, sample, report } = run;
  const before = await settledInstall(rig);
  const refuse = respond(503, { retryAfter: 1 });
  const rule = rig.proxy.inject(({ resource }) => resource !== 'leases' && random.chance(0.2), refuse);
  await workUntil(run, before, () => rule.hits >= (sample ? 3 : 8));
  report(`no pass failed over ${rule.hits} refusals`);
}
