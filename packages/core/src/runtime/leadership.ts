import { setMaxListeners } from 'node:events';
import type { Term } from '../apply/writer.ts';
import { Controller } from '../controller/controller.ts';
import type { Reconciler } from '../controller/reconciler.ts';
import { Election, type LeaseOptions } from '../leader/election.ts';
import { Secret } from '../object/kinds.ts';
import type { Runtime } from './operator.ts';

/** Starts the controllers at the beginning of each term, and stops them at its end. */
export class Leadership {
  term: Term | undefined;
  controllers: Controller[] = [];
  readonly #start: (term: Term) => Controller[];
  #stopping: Promise<unknown> = Promise.resolve();
  #closed = false;

  constructor(start: (term: Term) => Controller[]) {
    this.#start = start;
  }

  lead(term: Term): void {
    if (this.#closed) return;
    this.term = term;
    this.controllers = this.#start(term);
    term.signal.addEventListener('abort', () => this.#stopControllers());
  }

  /** Resolves when the running passes have ended. */
  async close(): Promise<void> {
    this.#closed = true;
    this.#stopControllers();
    await this.#stopping;
  }

  #stopControllers(): void {
    this.#stopping = Promise.all([
      this.#stopping,
      ...this.controllers.splice(0).map((controller) => controller.stop()),
    ]);
  }
}

/** Runs the reconcilers whenever this process holds the lease, or all the time if there is none. */
export function runReconcilers<Config>(
  runtime: Runtime<Config>,
  reconcilers: readonly Reconciler[],
  fieldManager: string,
  lease: LeaseOptions | undefined,
): Leadership {
  const { cache, client, namespace, log, metrics } = runtime;
  // A standby keeps these warm too, so that it can take over at once.
  for (const watch of reconcilers.flatMap(({ for: primary, owns, watches = [] }) => [primary, ...owns, ...watches]))
    cache.follow(watch, ({ before, after }) => {
      if (before?.kind === Secret.kind && !after)
        metrics.certificateExpiry.remove({ namespace: before.metadata.namespace, secret: before.metadata.name });
    });

  const leader = new Leadership((term) =>
    reconcilers.map((reconciler) => new Controller(reconciler, { ...runtime, fieldManager, term })),
  );
  if (lease) {
    metrics.leader.set({ name: lease.name }, 0);
    const lead = (term: Term): void => {
      metrics.leader.set({ name: lease.name }, 1);
      term.signal.addEventListener('abort', () => {
        metrics.leader.set({ name: lease.name }, 0);
        // Only passes keep these true, and a standby runs none.
        metrics.certificateExpiry.reset();
        metrics.paused.reset();
        metrics.blocked.reset();
      });
      leader.lead(term);
    };
    const election = new Election({ ...lease, namespace, client, log, lead });
    runtime.onStop(() => election.stop());
  } else {
    const forever = new AbortController();
    setMaxListeners(0, forever.signal);
    leader.lead({ signal: forever.signal, holds: () => !forever.signal.aborted });
    runtime.onStop(() => forever.abort());
  }
  return leader;
}
