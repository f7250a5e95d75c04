/** Puts components in an order that lasts over passes, as an upgrade needs. Nothing is remembered between them. */
import type { Component, ComponentResult } from '../apply/component.ts';
import type { ReadTools } from '../apply/pass.ts';
import { Pod } from '../object/kinds.ts';
import { describe, refOf } from '../object/meta.ts';
import { essentialsOfPod } from '../status/pods.ts';
import { type Workload, workloadsOf } from '../status/workloads.ts';

export interface Step {
  name: string;
  /** The names of its components. They must not be needed by those of an earlier step. */
  components?: readonly string[];
  /**
   * Whether the live objects show that its change was made. While this is false the step does not end. Once it is true,
   * the step stays open even if a pod of the step before turns unready. Leave it out if there is no telling.
   */
  begun?: boolean | undefined;
  /** What else must happen before the next step. */
  waitingFor?: string | undefined;
}

function unfinished(step: Step, next: Step | undefined, own: readonly ComponentResult[]): string | undefined {
  const held = own.find(({ state }) => state !== 'applied');
  if (held) return held.state === 'waiting' ? held.waitingFor : `${held.name} to be applied`;
  const hasPassed = next?.begun === true && step.begun !== false;
  // A guarded rollout has waited for its own pods, and has said which nodes it gave up on.
  const unjudged = hasPassed ? [] : own.filter(({ rollout }) => !rollout?.skipped);
  const rolling = workloadsOf(unjudged).find(({ state }) => state !== 'ready');
  if (rolling) return `${describe(rolling.ref)} to roll out`;
  if (step.begun !== false) return step.waitingFor;
  const ignored = own.flatMap(({ changes }) => changes).find(({ action }) => action === 'ignored');
  return ignored ? `${describe(ignored.ref)}, which an annotation keeps as it is` : `${step.name} to be updated`;
}

/**
 * Holds each step's components until those of the step before are applied and their workloads have rolled out. A
 * component of no step is applied as usual.
 */
export function inSteps(components: readonly Component[], steps: readonly Step[]): Component[] {
  const labels = steps.map(({ name }, index) => `step ${index + 1} of ${steps.length} (${name})`);
  const before = (index: number): string[] => labels.slice(0, index).slice(-1);
  // A step ends with a component that has no objects, and that the next step needs.
  const ends = steps.map((step, index): Component => {
    const { components: names = [] } = step;
    const label = labels[index] ?? '';
    const gate = (earlier: readonly ComponentResult[]): string | undefined =>
      unfinished(
        step,
        steps[index + 1],
        earlier.filter(({ name }) => names.includes(name)),
      );
    return { name: label, step: label, needs: before(index), after: names, gate };
  });
  const members = components.map((component) => {
    const index = steps.findIndex(({ components: names }) => names?.includes(component.name));
    if (index < 0) return component;
    return { ...component, step: labels[index], needs: [...before(index), ...(component.needs ?? [])] };
  });
  return [...ends, ...members];
}

/**
 * Names a pod of the workload that is shutting down, and so still serves although the rollout counts as over. One that
 * outstays its grace period, as on a lost node, is not waited for.
 */
export async function leavingPod(pass: ReadTools, workload: Workload | undefined): Promise<string | undefined> {
  const labels = workload?.spec?.selector.matchLabels;
  if (!workload || !labels || pass.mode !== 'live') return undefined;
  const { namespace } = workload.metadata;
  for (const pod of await pass.view.list({ type: Pod, namespace, trim: essentialsOfPod, labels })) {
    const deadline = Date.parse(pod.metadata.deletionTimestamp ?? '');
    if (!(deadline > pass.clock.now())) continue;
    pass.wakeAt(deadline);
    return `${describe(refOf(pod))} to stop`;
  }
  return undefined;
}
