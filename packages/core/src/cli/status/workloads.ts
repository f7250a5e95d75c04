/** Why a workload is not ready. It reads more than an operator may: events, nodes and whole pods. */
import type { ExpectedSecret } from '../../apply/component.ts';
import type { View } from '../../cache/view.ts';
import { findCondition, isTrue } from '../../object/conditions.ts';
import { DaemonSet, Deployment, type Job, Node, Pod } from '../../object/kinds.ts';
import { describe, isTerminating, isType, keyOf, refOf } from '../../object/meta.ts';
import type { KubeObject } from '../../object/types.ts';
import { diagnosePod, withoutReplaced } from '../../status/pods.ts';
import { diagnose, podCounts, type Workload, workloadHealth } from '../../status/workloads.ts';
import { warningsAbout } from './events.ts';
import type { Onlooker } from './onlooker.ts';
import { cureFor, kubectl, liftFinalizers } from './remedies.ts';
import type { ObjectReport } from './report.ts';

export interface Sources {
  view: View;
  onlooker: Onlooker;
}

type Cause = Pick<ObjectReport, 'state' | 'message' | 'remedy'>;

/** A Deployment's default progress deadline. A DaemonSet has none of its own. */
const PATIENCE_MS = 600_000;
/** A DaemonSet may have thousands of unready pods, and each costs two requests. */
const MOST_PODS = 5;
const VOLUME_FAULTS = ['FailedMount', 'FailedAttachVolume'];

const ageOf = (time: string | undefined): number => Date.now() - Date.parse(time ?? '');

async function podsOf({ onlooker }: Sources, { metadata, spec }: Workload | Job): Promise<Pod[]> {
  const labels = spec?.selector?.matchLabels;
  const trim = (pod: Pod): Pod => ({ ...pod, spec: { nodeName: pod.spec?.nodeName, containers: [] } });
  return withoutReplaced((labels && (await onlooker.list(Pod, { namespace: metadata.namespace, labels, trim }))) ?? []);
}

/** Only a Deployment has a condition for pods that are refused. */
async function refusedPods({ onlooker }: Sources, live: KubeObject, pods: readonly Pod[]): Promise<Cause | undefined> {
  const refusal = (await warningsAbout(onlooker, live)).find(({ reason }) => reason === 'FailedCreate');
  const isPast = pods.some(({ metadata }) => Date.parse(metadata.creationTimestamp ?? '') > (refusal?.time ?? 0));
  return refusal && !isPast ? { state: 'failing', message: `cannot make its pods: ${refusal.message}` } : undefined;
}

function haltedRollout(live: Workload): Cause | undefined {
  const { wanted, updated, present } = podCounts(live);
  if (isType(live, Deployment) && live.spec?.paused && (updated < wanted || present > wanted))
    return {
      state: 'failing',
      message: 'has an update, and its rollout is paused',
      remedy: `Resume it with ${kubectl('rollout resume', refOf(live))}`,
    };
  if (!isType(live, DaemonSet) || live.spec?.updateStrategy?.type !== 'OnDelete' || updated >= present)
    return undefined;
  const selector = Object.entries(live.spec.selector.matchLabels ?? {}).map((pair) => pair.join('='));
  return {
    state: 'progressing',
    message: `has ${updated} of ${wanted} pods up to date, and its update strategy is OnDelete`,
    remedy: `Delete its old pods, one node at a time; \`kubectl get pods -n ${live.metadata.namespace ?? ''} -l ${selector.join()}\` lists them`,
  };
}

async function podCause({ onlooker }: Sources, pod: Pod, expected: readonly string[]): Promise<Cause | undefined> {
  const name = `pod ${keyOf(pod.metadata)}`;
  const ref = { ...pod.metadata, kind: 'pod' };
  const node = pod.spec?.nodeName ? await onlooker.get(Node, { name: pod.spec.nodeName }) : undefined;
  const readiness = node ? findCondition(node, 'Ready') : undefined;
  // A node that lacks only its network plugin is waiting for a pod such as this one.
  if (node && readiness?.status === 'Unknown')
    return {
      state: 'failing',
      message: `${name} is on node ${node.metadata.name}, which has stopped reporting`,
      remedy: `Bring the node back or, if it is gone for good, run ${kubectl('delete', refOf(node))}`,
    };
  if (isTerminating(pod)) {
    const { finalizers = [], deletionTimestamp } = pod.metadata;
    // The timestamp is the end of the grace period.
    if (finalizers.length === 0 || ageOf(deletionTimestamp) < 0) return undefined;
    const message = `${name} is being deleted, and is held by ${finalizers.join(', ')}`;
    return { state: 'failing', message, remedy: liftFinalizers(ref) };
  }

  const isPending = pod.status?.phase === 'Pending';
  const warning = (await warningsAbout(onlooker, pod)).find(
    ({ reason, message }) =>
      (isPending || reason === 'Unhealthy') && !expected.some((secret) => message.includes(`"${secret}" not found`)),
  );
  const said = diagnosePod(pod)?.message ?? `${name} is not ready`;
  const message =
    warning && warning.reason !== 'FailedScheduling' ? `${said}: ${warning.reason}: ${warning.message}` : said;
  const unreadyMs = ageOf(findCondition(pod, 'Ready')?.lastTransitionTime ?? pod.metadata.creationTimestamp);
  if (unreadyMs > PATIENCE_MS || VOLUME_FAULTS.includes(warning?.reason ?? '')) {
    const look = `Find out why with ${kubectl('describe', ref)} and ${kubectl('logs', ref, ' --all-containers')}`;
    return { state: 'failing', message, remedy: cureFor(message, ref.namespace) ?? look };
  }
  return warning && { state: 'progressing', message };
}

async function causeAmong(
  sources: Sources,
  pods: readonly Pod[],
  expected: readonly string[],
): Promise<Cause | undefined> {
  const suspects = pods.filter((pod) => isTerminating(pod) || !isTrue(pod, 'Ready')).slice(0, MOST_PODS);
  const causes = await Promise.all(suspects.map((pod) => podCause(sources, pod, expected)));
  return causes.find((cause) => cause?.state === 'failing') ?? causes.find((cause) => cause !== undefined);
}

export async function workloadReport(
  sources: Sources,
  live: Workload,
  expectedSecrets: readonly ExpectedSecret[] = [],
): Promise<ObjectReport> {
  const ref = refOf(live);
  const counted = { ...workloadHealth(ref, live), expectedSecrets };
  const { ready, wanted } = podCounts(live);
  if (counted.state === 'ready') return { ...ref, state: 'ready', message: `${ready} of ${wanted} pods ready` };

  const health = await diagnose(sources.view, counted);
  const plain = {
    ...ref,
    state: health.state,
    message: health.message.slice(describe(ref).length).replace(/^:? /, ''),
  };
  if (plain.state === 'failing' && cureFor(plain.message)) return plain;

  const pods = await podsOf(sources, live);
  const lacksPods = isType(live, DaemonSet) && (pods.length < wanted || pods.length === 0);
  const expected = expectedSecrets.map(({ name }) => name);
  const cause =
    haltedRollout(live) ??
    (lacksPods ? await refusedPods(sources, live, pods) : undefined) ??
    (await causeAmong(sources, pods, expected));
  return plain.state === 'failing' && cause?.state !== 'failing' ? plain : { ...plain, ...cause };
}

/** A Job that runs holds nothing up, so only its faults are told. */
export async function jobReport(sources: Sources, live: Job): Promise<ObjectReport | undefined> {
  if (isTrue(live, 'Complete')) return undefined;
  const ref = refOf(live);
  const failed = findCondition(live, 'Failed');
  if (failed?.status === 'True')
    return {
      ...ref,
      state: 'failing',
      message: `has failed: ${failed.message ?? failed.reason ?? ''}`,
      remedy: `Read why in ${kubectl('logs', ref)}, put that right, and have it run again with ${kubectl('delete', ref)}`,
    };
  const pods = await podsOf(sources, live);
  const fault = pods.map(diagnosePod).find((finding) => finding?.failing);
  if (fault) return { ...ref, state: 'failing', message: fault.message };
  const cause = await (pods.length === 0 ? refusedPods(sources, live, pods) : causeAmong(sources, pods, []));
  return cause?.state === 'failing' ? { ...ref, ...cause } : undefined;
}
