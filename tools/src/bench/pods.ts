/** The pods of a DaemonSet on a large cluster, with the statuses that a kubelet and its controller would give them. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { DaemonSet, PodSpec } from '@operators/core';
import type { ControlPlane } from '@operators/testing';
import { inBatches } from './crowd.ts';

const BETWEEN_RECOVERIES_MS = 250;

const podsBeside = (daemonSet: string): string => daemonSet.replace(/^\/apis\/apps(.*)\/daemonsets\/.*/, '/api$1/pods');

function podStatus({ containers }: PodSpec, ready: boolean): object {
  const state = ready ? { running: {} } : { waiting: { reason: 'CrashLoopBackOff' } };
  const statuses = containers.map(({ name, image }) => ({ name, image, imageID: '', restartCount: 1, ready, state }));
  return { status: { phase: 'Running', containerStatuses: statuses } };
}

async function read({ api }: ControlPlane, daemonSet: string): Promise<{ live: DaemonSet; spec: PodSpec }> {
  const live = await api.get<DaemonSet>(daemonSet);
  if (!live?.spec?.template.spec) throw new Error(`${daemonSet} does not exist`);
  return { live, spec: live.spec.template.spec };
}

function counts({ metadata }: DaemonSet, pods: number, failing: number): object {
  const scheduled = { desiredNumberScheduled: pods, currentNumberScheduled: pods, updatedNumberScheduled: pods };
  const ready = { numberReady: pods - failing, numberAvailable: pods - failing, numberUnavailable: failing };
  return { status: { observedGeneration: metadata.generation, ...scheduled, ...ready } };
}

export async function addNodePods(
  plane: ControlPlane,
  daemonSet: string,
  pods: number,
  failing: number,
): Promise<void> {
  const { live, spec } = await read(plane, daemonSet);
  await inBatches(pods, async (index) => {
    const metadata = { ...live.spec?.template.metadata, name: `pod-${index}` };
    await plane.api.create(podsBeside(daemonSet), { metadata, spec: { ...spec, nodeName: `node-${index}` } });
    await plane.api.patch(`${podsBeside(daemonSet)}/pod-${index}/status`, podStatus(spec, index >= failing));
  });
  await plane.api.patch(`${daemonSet}/status`, counts(live, pods, failing));
}

export async function recover(plane: ControlPlane, daemonSet: string, pods: number, failing: number): Promise<void> {
  const { live, spec } = await read(plane, daemonSet);
  // Status names the first failing pod by name, so this order changes it every time.
  const names = Array.from({ length: failing }, (_, index) => `pod-${index}`).sort();
  for (const [index, name] of names.entries()) {
    await plane.api.patch(`${podsBeside(daemonSet)}/${name}/status`, podStatus(spec, true));
    await plane.api.patch(`${daemonSet}/status`, counts(live, pods, failing - index - 1));
    await sleep(BETWEEN_RECOVERIES_MS);
  }
}
