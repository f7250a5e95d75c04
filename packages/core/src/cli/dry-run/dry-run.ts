import type { ComponentResult } from '../../apply/component.ts';
import type { Reconciler } from '../../controller/reconciler.ts';
import { ResourceRunner } from '../../controller/runner.ts';
import { keyOf } from '../../object/meta.ts';
import type { KubeObject, Locator } from '../../object/types.ts';
import type { StartupContext } from '../../runtime/operator.ts';
import { noEvents } from '../../telemetry/events.ts';
import { systemClock } from '../../time/clock.ts';
import type { Overlay } from './overlay.ts';

/** One pass that sent nothing. */
export interface DryRunPass {
  reconciler: Reconciler;
  /** As the pass found it. */
  resource: KubeObject | undefined;
  /** As the pass left it, with the status that it would write. */
  result: KubeObject | undefined;
  components: readonly ComponentResult[];
  errors: readonly Error[];
}

/** Runs the very passes that the operator runs, against an {@link Overlay}. */
export class DryRun {
  readonly #reconcilers: readonly Reconciler[];
  readonly #startup: StartupContext<unknown>;
  readonly #fieldManager: string;
  readonly #overlay: Overlay;
  readonly #runners = new Map<string, ResourceRunner>();

  constructor(
    reconcilers: readonly Reconciler[],
    startup: StartupContext<unknown>,
    fieldManager: string,
    overlay: Overlay,
  ) {
    this.#reconcilers = reconcilers;
    this.#startup = startup;
    this.#fieldManager = fieldManager;
    this.#overlay = overlay;
  }

  /** One pass over every resource. Throws if the cluster could not be read. */
  async round(): Promise<DryRunPass[]> {
    const passes: DryRunPass[] = [];
    for (const reconciler of this.#reconcilers) {
      const resources = await this.#overlay.list(reconciler.for);
      const all = [...(reconciler.expects ?? []), ...resources.map(({ metadata }) => metadata)];
      for (const [key, at] of new Map(all.map((one) => [keyOf(one), one]))) {
        const resource = resources.find(({ metadata }) => keyOf(metadata) === key);
        passes.push(await this.#pass(reconciler, at, resource));
        if (this.#overlay.failedRead) throw this.#overlay.failedRead;
      }
    }
    return passes;
  }

  async #pass(reconciler: Reconciler, at: Locator, resource: KubeObject | undefined): Promise<DryRunPass> {
    const [view, writer] = [this.#overlay, this.#overlay];
    const id = `${reconciler.name} ${keyOf(at)}`;
    const runner = this.#runners.get(id) ?? new ResourceRunner(reconciler, this.#fieldManager);
    this.#runners.set(id, runner);
    const { namespace, metrics, log } = this.#startup;
    const {
      outcome,
      extraResults = [],
      errors,
    } = await runner.run(
      {
        mode: 'preview',
        at,
        namespace,
        triggers: [{ cause: 'start' }],
        view,
        writer,
        events: noEvents,
        metrics,
        log,
        clock: systemClock,
      },
      resource,
    );
    const result = resource && (await view.get(reconciler.for.type, at));
    return { reconciler, resource, result, components: [...(outcome?.components ?? []), ...extraResults], errors };
  }
}
