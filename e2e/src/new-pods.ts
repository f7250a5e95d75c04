/** New pods, each of which must get a network on which the probe's client reaches it. */
import { expect } from 'vitest';
import { podRef, startHelper } from './helper-pods.ts';
import { list, remove } from './kubectl.ts';
import { clientReaches, nodeNames, POLICED_PORT, TRAFFIC } from './traffic.ts';

let made = 0;

/** Returns the seconds from its creation to its first answer. */
export async function expectNewPodReached(nodeName: string): Promise<number> {
  const [pod, start] = [podRef(TRAFFIC, `new-${++made}`), Date.now()];
  const address = await startHelper(pod, { args: ['echo', String(POLICED_PORT)], spec: { nodeName } });
  await expect.poll(() => clientReaches(address)).toBe(true);
  const seconds = Math.round((Date.now() - start) / 1000);
  await remove(pod);
  return seconds;
}

/** Makes, reaches and deletes one pod after another on each node, from before the change until after it. */
export async function whileMakingPods(change: () => Promise<void>): Promise<void> {
  const done = new AbortController();
  const keepMaking = async (node: string): Promise<string> => {
    const waits = [];
    while (!done.signal.aborted) waits.push(await expectNewPodReached(node));
    return `${node} made ${waits.length} pods, and the slowest answered after ${Math.max(...waits)} s.`;
  };
  const making = Promise.all((await nodeNames()).map(keepMaking));
  const [reports] = await Promise.all([making, change().finally(() => done.abort())]);
  console.log(reports.join('\n'));
}

/** Why the network plugin failed to add or remove a pod. The kubelet tries again, so nothing else may show it. */
export async function networkRefusals(): Promise<string[]> {
  const events = await list<{ message: string }>('events', `--namespace=${TRAFFIC}`, '--field-selector=type=Warning');
  return events.map(({ message }) => message).filter((message) => message.includes('network for sandbox'));
}
