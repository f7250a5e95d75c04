import { setMaxListeners } from 'node:events';
import type { Term } from '../apply/writer.ts';
import type { Watch } from '../cache/watch.ts';
import { Controller } from '../controller/controller.ts';
import type { Reconciler } from '../controller/reconciler.ts';
import { UsageError } from '../errors.ts';
import { Election, type LeaseOptions } from '../leader/election.ts';
import { Secret } from '../object/kinds.ts';
import { watchClockJumps } from '../time/jumps.ts';
import { follow } from './follow.ts';
import type { Runtime } from './operator.ts';

export interface Leadership {
  term?: Term;
  /** Those of the running term. */
  readonly controllers: Controller[];
  /** Stops the controllers for good, and resolves when the running passes have ended. */
  close(): Promise<unknown>;
}

/** Found only when a term begins, this would leave a leader that holds the lease and does nothing. */
function checkConcurrency({ name, concurrency }: Reconciler): void {
  if (concurrency !== undefined && !(Number.isInteger(concurrency) && concurrency >= 1))
    throw new UsageError(`reconciler ${name}: concurrency must be a whole number, 1 or more, not ${concurrency}`);
}

/** Opens the reconcilers' watches ahead of their passes. A standby keeps them too, so that it can take over at once. */
function keepWarm(runtime: Runtime<unknown>, reconcilers: readonly Reconciler[]): void {
  const open = (watch: Watch): (() => void) =>
    runtime.cache.follow(watch, ({ before, after }) => {
      if (before?.kind === Secret.kind && !after)
        runtime.metrics.certificateExpiry.remove({
          namespace: before.metadata.namespace,
          secret: before.metadata.name,
        });
    }).release;
  for (const { for: primary, owns, ownsWhile, watches = [] } of reconcilers)
    [primary, ...(ownsWhile ? [] : owns), ...watches].forEach(open);
  // Reconcilers that share a condition share its answer.
  for (const [isWanted, sharers] of Map.groupBy(reconcilers, ({ ownsWhile }) => ownsWhile)) {
    if (!isWanted) continue;
    let held: (() => void)[] = [];
    follow(runtime, async (view) => {
      const wanted = await isWanted(view);
      const before = held;
      held = wanted ? sharers.flatMap(({ owns }) => owns).map(open) : [];
      for (const release of before) release();
    });
  }
}

/** Runs the reconcilers whenever this process holds the lease, or all the time if there is none. */
export function runReconcilers(
  runtime: Runtime<unknown>,
  reconcilers: readonly Reconciler[],
  fieldManager: string,
  lease: LeaseOptions | undefined,
): Leadership {
  reconcilers.forEach(checkConcurrency);
  const { cache, client, namespace, log, metrics } = runtime;
  keepWarm(runtime, reconcilers);

  const controllers: Controller[] = [];
  let stopping: Promise<unknown> = Promise.resolve();
  let closed = false;
  const stopControllers = (): Promise<unknown> =>
    (stopping = Promise.all([stopping, ...controllers.splice(0).map((controller) => controller.stop())]));
  const leadership: Leadership = {
    controllers,
    close() {
      closed = true;
      return stopControllers();
    },
  };
  const lead = (term: Term): void => {
    if (closed) return;
    leadership.term = term;
    controllers.push(...reconcilers.map((one) => new Controller(one, { ...runtime, fieldManager, term })));
    if (lease) metrics.leader.set({ name: lease.name }, 1);
    term.signal.addEventListener('abort', () => {
      if (lease) metrics.leader.set({ name: lease.name }, 0);
      // Only passes keep these true, and a standby runs none.
      const { certificateExpiry, paused, blocked, rolloutHalted, rolloutAwaitingApproval, rolloutNodes } = metrics;
      for (const gauge of [certificateExpiry, paused, blocked, rolloutHalted, rolloutAwaitingApproval, rolloutNodes])
        gauge.reset();
      void stopControllers();
    });
  };
  runtime.onStop(
    watchClockJumps((ms) => {
      log.warn({ seconds: Math.round(ms / 1000) }, 'the clock jumped; looking at everything again');
      for (const controller of controllers) controller.clockJumped();
    }),
  );

  if (lease) {
    metrics.leader.set({ name: lease.name }, 0);
    const distrust = (cause: string): void => cache.listAgain(cause);
    const election = new Election({ ...lease, namespace, client, log, lead, distrust });
    runtime.onStop(() => election.stop());
  } else {
    const forever = new AbortController();
    setMaxListeners(0, forever.signal);
    lead({ signal: forever.signal, holds: () => !forever.signal.aborted });
    runtime.onStop(() => forever.abort());
  }
  return leadership;
}
