import type { ComponentResult } from '../../apply/component.ts';
import type { Objection } from '../../apply/pass.ts';
import type { Reconciler } from '../../controller/reconciler.ts';
import { type PassEnvironment, ResourceRunner } from '../../controller/runner.ts';
import { keyOf } from '../../object/meta.ts';
import type { KubeObject, Locator } from '../../object/types.ts';
import { noEvents } from '../../telemetry/events.ts';
import { systemClock } from '../../time/clock.ts';
import type { ClusterSession } from '../session.ts';
import type { Overlay } from './overlay.ts';

/** One pass that sent nothing. */
export interface DryRunPass {
  reconciler: Reconciler;
  /** As the pass found it. */
  resource: KubeObject | undefined;
  /** As the pass left it, with the status that it would write. */
  result: KubeObject | undefined;
  components: readonly ComponentResult[];
  /** Why the pass applied nothing. */
  objection?: Objection | undefined;
  /** What failed, then what the reconciler refuses although the pass goes on. */
  errors: readonly Error[];
  warnings?: readonly string[];
}

export type DryRun = () => Promise<DryRunPass[]>;

/**
 * Runs the very passes that the operator runs, against an overlay. Each call of the result is one round: a pass over
 * every resource. It throws if the cluster could not be read.
 */
export function dryRun(
  { operator, reconcilers, startup }: ClusterSession,
  overlay: Overlay,
  finishesRollouts = false,
): DryRun {
  const runners = new Map<string, ResourceRunner>();
  const tools = { ...startup, view: overlay, writer: overlay, events: noEvents, clock: systemClock, finishesRollouts };

  async function pass(reconciler: Reconciler, at: Locator, resource: KubeObject | undefined): Promise<DryRunPass> {
    const id = `${reconciler.name} ${keyOf(at)}`;
    const runner = runners.get(id) ?? new ResourceRunner(reconciler, operator.name);
    runners.set(id, runner);
    const environment: PassEnvironment = { ...tools, mode: 'preview', at, triggers: [{ cause: 'start' }] };
    const { outcome, extraResults = [], errors, objection } = await runner.run(environment, resource);
    const result = resource && (await overlay.get(reconciler.for.type, at));
    const faults = outcome?.model === undefined ? [] : (reconciler.faults?.(outcome.model) ?? []);
    const warnings = outcome?.model === undefined ? [] : ((await reconciler.warnings?.(outcome.model, overlay)) ?? []);
    const components = [...(outcome?.components ?? []), ...extraResults];
    const refusals = components.flatMap(({ rollout }) => rollout?.refusal ?? []);
    return {
      reconciler,
      resource,
      result,
      components,
      objection,
      errors: [...errors, ...faults, ...refusals],
      warnings,
    };
  }

  return async () => {
    const passes: DryRunPass[] = [];
    for (const reconciler of reconcilers) {
      const resources = await overlay.list(reconciler.for);
      const all = [...(reconciler.expects ?? []), ...resources.map(({ metadata }) => metadata)];
      for (const [key, at] of new Map(all.map((one) => [keyOf(one), one]))) {
        const resource = resources.find(({ metadata }) => keyOf(metadata) === key);
        passes.push(await pass(reconciler, at, resource));
        if (overlay.failedRead) throw overlay.failedRead;
      }
    }
    return passes;
  };
}
