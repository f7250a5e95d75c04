import type { Outcome, PassTools } from '../controller/pass.ts';
import { reasonOf } from '../errors.ts';
import { joinMessages } from '../status/conditions.ts';
import { diagnose, workloadsOf } from '../status/workloads.ts';
import type { Standing } from './phases.ts';

/** Every repair and rollout has an unready moment. Reporting each would make status, and all that reads it, flap. */
const GRACE_MS = 3000;

export function isReady({ errors, components }: Outcome): boolean {
  return (
    errors.length === 0 &&
    components.every(({ state }) => state === 'applied') &&
    workloadsOf(components).every(({ state }) => state === 'ready')
  );
}

/** Sums a pass up: what failed, or else what it waits for. Pods are looked at only when a wait drags on. */
export async function standingOf(pass: PassTools, outcome: Outcome): Promise<Standing> {
  const [error] = outcome.errors;
  if (error)
    return {
      ready: false,
      fault: {
        reason: reasonOf(error, 'ReconcileFailed'),
        message: joinMessages(outcome.errors.map(({ message }) => message)),
      },
    };
  const since = pass.since('unready', !isReady(outcome));
  if (since === undefined) return { ready: true };

  const overdue = pass.clock.now() >= since + GRACE_MS;
  if (!overdue) pass.wakeAt(since + GRACE_MS);
  const unready = workloadsOf(outcome.components).filter(({ state }) => state !== 'ready');
  // Without the right to list pods, the workload's own counts must do.
  const health = overdue ? await Promise.all(unready.map((one) => diagnose(pass.view, one).catch(() => one))) : unready;
  const failing = health.filter(({ state }) => state === 'failing').map(({ message }) => message);
  if (failing.length > 0) return { ready: false, fault: { reason: 'WorkloadFailing', message: joinMessages(failing) } };

  const awaited = [
    ...outcome.components.flatMap(({ waitingFor }) => waitingFor ?? []),
    ...health.map(({ message }) => message),
  ];
  return { ready: false, delay: overdue ? { reason: 'WorkloadNotReady', message: joinMessages(awaited) } : undefined };
}
