import { type ComponentResult, currentStep } from '../apply/component.ts';
import { hasLasted, type ReadTools } from '../apply/pass.ts';
import { isUnderWay } from '../apply/progress.ts';
import { diagnose, workloadsOf } from './workloads.ts';

export interface Rollout {
  components: readonly ComponentResult[];
  errors: readonly Error[];
  /** What is awaited beside the components and their workloads. */
  awaited?: readonly string[];
  /** Every repair has an unready moment. Until it has lasted this long, pods are not read and nothing is overdue. */
  graceMs: number;
  /** Reads the pods at once, as when status already says that they fail. */
  inspectPods?: boolean;
}

export type RolloutState =
  | { state: 'ready' }
  /** The pass itself went wrong. */
  | { state: 'failed'; errors: readonly Error[] }
  /** Waiting will not mend these workloads. */
  | { state: 'failing'; messages: string[] }
  /** `waits` names what is awaited, and `workloads` says how far each unready workload has come. */
  | { state: 'progressing'; waits: string[]; workloads: string[]; overdue: boolean };

/** Sums a pass up. Errors come first, then failing workloads, then whatever is still under way. */
export async function judgeRollout(pass: ReadTools, rollout: Rollout): Promise<RolloutState> {
  const { awaited = [], graceMs, inspectPods } = rollout;
  const stops = rollout.components.flatMap(({ rollout: guarded }) => [guarded?.failure, guarded?.refusal]);
  const errors = [...rollout.errors, ...stops.filter((error) => error !== undefined)];
  if (errors.length > 0) return { state: 'failed', errors };
  // The workloads of later steps were not read, and would pass for missing.
  const current = currentStep(rollout.components);
  const components = rollout.components.filter(({ step, state }) => !step || step === current || state === 'applied');
  // A guarded rollout speaks for its own pods.
  const unguarded = components.filter((component) => !isUnderWay(component.rollout));
  const unready = workloadsOf(unguarded).filter(({ state }) => state !== 'ready');
  const gated = components.filter(({ state }) => state === 'waiting');
  const waits = [...gated.flatMap(({ waitingFor }) => waitingFor ?? []), ...awaited];
  if (unready.length + waits.length === 0) return { state: 'ready' };

  const overdue = hasLasted(pass, 'the rollout is unfinished', graceMs);
  // Without the right to list pods, the workload's own counts must do.
  const health =
    overdue || inspectPods
      ? await Promise.all(unready.map((one) => diagnose(pass.view, one, pass.hasSiblings).catch(() => one)))
      : unready;
  const messages = health.filter(({ state }) => state === 'failing').map(({ message }) => message);
  if (messages.length > 0) return { state: 'failing', messages };
  return { state: 'progressing', waits, workloads: health.map(({ message }) => message), overdue };
}
