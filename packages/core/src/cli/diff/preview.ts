import { type ComponentResult, currentStep, isWrite } from '../../apply/component.ts';
import { isPaused } from '../../controller/pipeline.ts';
import { OperatorError, Postponed, StaleView } from '../../errors.ts';
import { DaemonSet, Deployment, Node } from '../../object/kinds.ts';
import { describe, idOf, isType, refOf } from '../../object/meta.ts';
import type { KubeObject } from '../../object/types.ts';
import { findCondition } from '../../object/conditions.ts';
import { runsOn } from '../../rollout/placement.ts';
import { isWorkload, podCounts, type Workload } from '../../status/workloads.ts';
import type { Overlay, UnsentWrite } from '../dry-run/overlay.ts';
import { predict, type PredictedChange } from './prediction.ts';
import { type UncertainRestart, uncertainRestarts } from './uncertain.ts';
import type { DryRun, DryRunPass } from '../dry-run/dry-run.ts';

export interface Preview {
  changes: PredictedChange[];
  /** The steps that the changes would be made in, if any. */
  steps: string[];
  /** The stages in which each guarded DaemonSet would roll out. */
  rollouts: { daemonSet: string; stages: string[] }[];
  uncertain: UncertainRestart[];
  /** The resources that an annotation pauses. What they would change once resumed is `later`. */
  paused: string[];
  /** What the preview cannot see past, since it waits for someone else. */
  waiting: string[];
  /** What keeps a pass from doing its work. */
  problems: string[];
  /** What the operator would accept, and warn of. */
  warnings: string[];
}

/** Gates open one after another, and no operator has more of them in a row. */
const MOST_ROUNDS = 12;

function rolledOut(workload: Workload): KubeObject {
  const observedGeneration = workload.metadata.generation;
  // A DaemonSet that no controller has seen is taken to have a pod.
  const pods = podCounts(workload).wanted || Number(!isType(workload, Deployment) && !workload.status);
  const status = isType(workload, Deployment)
    ? { replicas: pods, updatedReplicas: pods, readyReplicas: pods, availableReplicas: pods }
    : {
        desiredNumberScheduled: pods,
        currentNumberScheduled: pods,
        updatedNumberScheduled: pods,
        numberReady: pods,
        numberAvailable: pods,
      };
  return { ...workload, status: { ...status, observedGeneration } };
}

/** A change to a Node's labels moves DaemonSets' pods. Returns how many each such Node loses, by its id. */
async function followNodes(overlay: Overlay, writes: readonly UnsentWrite[]): Promise<Map<string, number>> {
  const edits = writes.flatMap(({ before, after }) =>
    before && after && isType(before, Node) && isType(after, Node) ? { before, after } : [],
  );
  if (edits.length === 0) return new Map();
  const [nodes, daemonSets] = await Promise.all([overlay.list({ type: Node }), overlay.list({ type: DaemonSet })]);
  for (const live of daemonSets) {
    if (edits.every(({ before, after }) => runsOn(live, before) === runsOn(live, after))) continue;
    const desiredNumberScheduled = nodes.filter((node) => runsOn(live, node)).length;
    overlay.suppose({ ...live, status: { ...live.status, desiredNumberScheduled } });
  }
  const lost = ({ before, after }: (typeof edits)[number]): number =>
    daemonSets.filter((live) => runsOn(live, before) && !runsOn(live, after)).length;
  return new Map(edits.map((edit) => [idOf(refOf(edit.after)), lost(edit)]));
}

function resume(overlay: Overlay, { reconciler, result }: DryRunPass): void {
  if (!result || !isPaused(reconciler, result)) return;
  const kept = Object.entries(result.metadata.annotations ?? {}).filter(([key]) => key !== reconciler.pauseAnnotation);
  overlay.suppose({ ...result, metadata: { ...result.metadata, annotations: Object.fromEntries(kept) } });
}

/** A resource that was not admitted has no error, only the condition that says why. */
function problemsOf({ result, components, errors, objection }: DryRunPass): string[] {
  const degraded = components.length === 0 && errors.length === 0 ? findCondition(result, 'Degraded') : undefined;
  const messages = errors
    .filter((error) => !(error instanceof StaleView) && !(error instanceof OperatorError && error.reason === 'Paused'))
    .filter((error) => !(error instanceof Postponed))
    .map(({ message }) => message);
  messages.push(...components.flatMap(({ rollout }) => rollout?.failure?.message ?? []));
  if (objection && 'refuse' in objection) messages.push(objection.refuse);
  else if (degraded?.status === 'True') messages.push(degraded.message ?? degraded.reason ?? 'it is degraded');
  return messages.map((message) => (result ? `${describe(refOf(result))}: ${message}` : message));
}

function waitOf({ resource, objection, errors }: DryRunPass): string[] {
  const wait =
    objection && 'wait' in objection ? objection.wait : errors.find((one) => one instanceof Postponed)?.message;
  return resource && wait !== undefined ? [`${describe(refOf(resource))}: ${wait}`] : [];
}

/** A guarded rollout knows how many of its pods are new already. */
function restartsOf(change: PredictedChange, results: readonly ComponentResult[]): number {
  const { counts } = results.find(({ rollout }) => rollout && idOf(rollout.daemonSet) === idOf(change))?.rollout ?? {};
  return counts ? counts.pending + counts.skipped : change.restarts;
}

/** What the next pass would write, and what would follow if all that it starts went well. */
export async function preview(runRound: DryRun, overlay: Overlay, isNewImage = false): Promise<Preview> {
  const changes = new Map<string, PredictedChange>();
  const paused = new Set<string>();
  /** Each written object as the cluster has it. */
  const originals = new Map<string, KubeObject>();
  const steps = new Set<string>();
  const rollouts = new Map<string, string[]>();
  let passes: DryRunPass[] = [];
  for (let round = 0; round < MOST_ROUNDS; round++) {
    passes = await runRound();
    const results = passes.flatMap(({ components }) => components);
    const planned = results.flatMap((component) => component.changes);
    for (const { step } of results) if (step) steps.add(step);
    for (const { daemonSet, stages } of results.flatMap(({ rollout }) => rollout ?? []))
      if (!rollouts.get(describe(daemonSet))?.length) rollouts.set(describe(daemonSet), stages());
    // What other controllers do meanwhile is shown under the step that is then under way.
    const stepOf = (change: PredictedChange): string | undefined =>
      results.find(({ changes: own }) => own.some((one) => isWrite(one) && idOf(one.ref) === idOf(change)))?.step ??
      currentStep(results) ??
      [...steps].at(-1);
    const writes = overlay.takeWrites();
    for (const { before } of writes)
      if (before && !originals.has(idOf(refOf(before)))) originals.set(idOf(refOf(before)), before);
    const swapped = await followNodes(overlay, writes);
    for (const change of predict(writes, planned, round === 0 ? 'next' : 'later')) {
      const step = stepOf(change);
      const id = `${step ?? change.when} ${idOf(change)}`;
      // What is still to be created has no fields worth a second entry.
      if (!changes.has(id) && changes.get(`next ${idOf(change)}`)?.action !== 'create')
        changes.set(id, { ...change, step, restarts: swapped.get(idOf(change)) ?? restartsOf(change, results) });
    }
    for (const { reconciler, resource } of passes)
      if (resource && isPaused(reconciler, resource)) paused.add(describe(refOf(resource)));
    if (writes.length === 0 && (round > 0 || paused.size === 0)) break;
    for (const workload of overlay.objects.filter(isWorkload)) overlay.suppose(rolledOut(workload));
    for (const pass of passes) resume(overlay, pass);
  }
  // A rollout that has stopped is a problem, and is told once, as that.
  const stops = passes.flatMap(({ components }) => components.filter(({ rollout }) => rollout?.failure));
  const isTold = ({ waitingFor }: ComponentResult): boolean => stops.some((stop) => stop.waitingFor === waitingFor);
  const held = passes.flatMap(({ components }) =>
    components.filter(({ state, step }) => state === 'waiting' && (!step || step === currentStep(components))),
  );
  return {
    changes: [...changes.values()],
    steps: [...steps],
    rollouts: [...rollouts].flatMap(([daemonSet, stages]) => (stages.length > 0 ? { daemonSet, stages } : [])),
    uncertain: uncertainRestarts(passes, [...changes.values()], originals, isNewImage),
    paused: [...paused],
    waiting: [
      ...new Set([
        ...held.filter((one) => !isTold(one)).map(({ name, waitingFor }) => `${name}: ${waitingFor ?? ''}`),
        ...passes.flatMap(waitOf),
      ]),
    ],
    problems: [...new Set(passes.flatMap(problemsOf))],
    warnings: [...new Set(passes.flatMap(({ warnings = [] }) => warnings))],
  };
}
