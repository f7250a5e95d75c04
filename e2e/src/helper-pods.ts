/** Pods that run the helper image; `helper/main.ts` has its commands. */
import { restrictedContainer } from '@operators/core';
import type { KubeObject } from '@operators/testing';
import { expect } from 'vitest';
import { apply, argsOf, asList, get, kubectl, type Ref, remove } from './kubectl.ts';
import { IMAGES } from './operators.ts';

export interface PodOptions {
  args: string[];
  annotations?: Record<string, string>;
  /** More fields for the container, and for the pod. */
  container?: object;
  spec?: object;
}

export const podRef = (namespace: string, name: string): Ref => ({ type: 'pod', name, namespace });

export const namespaceNamed = (name: string, labels = {}): KubeObject => ({
  apiVersion: 'v1',
  kind: 'Namespace',
  metadata: { name, labels },
});

export function helperSpec({ args, container, spec }: PodOptions): Record<string, unknown> {
  return {
    containers: [{ name: 'helper', image: IMAGES.helper, args, securityContext: restrictedContainer(), ...container }],
    // One of kind's two nodes is the control plane's.
    tolerations: [{ key: 'node-role.kubernetes.io/control-plane', operator: 'Exists' }],
    ...spec,
  };
}

export function helperPod({ name, namespace }: Ref, options: PodOptions): KubeObject {
  const metadata = { name, namespace, labels: { app: name }, annotations: options.annotations };
  return { apiVersion: 'v1', kind: 'Pod', metadata, spec: helperSpec(options) };
}

export function serviceFor({ name, namespace }: Ref, port: number): KubeObject {
  const spec = { selector: { app: name }, ports: [{ port }] };
  return { apiVersion: 'v1', kind: 'Service', metadata: { name, namespace }, spec };
}

async function runUntil(phase: string, pod: Ref, options: PodOptions): Promise<void> {
  const manifest = asList([helperPod(pod, { ...options, spec: { restartPolicy: 'Never', ...options.spec } })]);
  // A new namespace takes no pod until it has its service account.
  await expect.poll(() => apply(manifest)).toContain('applied');
  await expect.poll(async () => (await get(pod))?.status?.phase).toMatch(new RegExp(`${phase}|Failed`));
  expect((await get(pod))?.status?.phase, await kubectl(['logs', ...podArgs(pod)])).toBe(phase);
}

const podArgs = (pod: Ref): string[] => argsOf(pod).slice(1);

/** Starts a pod that keeps running, and returns its address. */
export async function startHelper(pod: Ref, options: PodOptions): Promise<string> {
  await runUntil('Running', pod, options);
  return String((await get(pod))?.status?.podIP);
}

export const lastLine = async (pod: Ref): Promise<string> =>
  (await kubectl(['logs', ...podArgs(pod), '--tail=1'])).trim();

/** Runs a pod to its end, and returns what it printed. */
export async function runHelper(pod: Ref, options: PodOptions): Promise<string> {
  await runUntil('Succeeded', pod, options);
  const output = await kubectl(['logs', ...podArgs(pod)]);
  await remove(pod);
  return output.trim();
}

/** Runs a second command in a pod that is there already. */
export async function execHelper(pod: Ref, args: string[], input?: string): Promise<string> {
  return (await kubectl(['exec', '--stdin', ...podArgs(pod), '--', 'node', '/main.js', ...args], input)).trim();
}
