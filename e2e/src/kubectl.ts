/** The suite reaches the cluster as a user does, so any kubeconfig that kubectl accepts will do. */
import { execFile, spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { conditionOf, type LiveObject, type WatchEvent } from '@operators/testing';
import type { Source } from './calico-upgrade/history.ts';

const KUBECTL = process.env.E2E_KUBECTL ?? 'kubectl';

export interface Ref {
  /** As kubectl names it, such as `deployment` or `cdis.cdi.kubevirt.io`. */
  type: string;
  name: string;
  namespace?: string;
}

export function execute(program: string, args: readonly string[], input = ''): Promise<string> {
  return new Promise((resolve, reject) => {
    const child = execFile(program, args, { maxBuffer: 2 ** 28 }, (error, stdout, stderr) => {
      if (error) reject(new Error(`${args.join(' ')}: ${(stdout + stderr).trim() || error.message}`));
      else resolve(stdout);
    });
    // A program that fails early does not read its input, and its exit already tells why.
    child.stdin?.on('error', () => undefined).end(input);
  });
}

export const kubectl = (args: readonly string[], input?: string): Promise<string> => execute(KUBECTL, args, input);

export const argsOf = ({ type, name, namespace }: Ref): string[] => [
  type,
  name,
  `--namespace=${namespace ?? 'default'}`,
];

export const asList = (items: readonly object[]): string => JSON.stringify({ apiVersion: 'v1', kind: 'List', items });

export async function get<T = LiveObject>(ref: Ref): Promise<T | undefined> {
  const json = await kubectl(['get', ...argsOf(ref), '--ignore-not-found', '--output=json']);
  return json === '' ? undefined : (JSON.parse(json) as T);
}

export async function list<T = LiveObject>(...args: string[]): Promise<T[]> {
  return (JSON.parse(await kubectl(['get', ...args, '--output=json'])) as { items: T[] }).items;
}

/** Reads and watches by API path. A watch's path must have a query. */
export const byPath: Source = {
  get: async (path) => JSON.parse(await kubectl(['get', `--raw=${path}`])) as unknown,
  async *watch(path, signal) {
    const child = spawn(KUBECTL, ['get', `--raw=${path}&watch=true`], { signal }).on('error', () => undefined);
    const complaint = text(child.stderr);
    for await (const line of createInterface(child.stdout)) yield JSON.parse(line) as WatchEvent;
    if ((await complaint) !== '') throw new Error(await complaint);
  },
};

export const apply = (yaml: string, ...args: string[]): Promise<string> =>
  kubectl(['apply', '--server-side', '--filename=-', ...args], yaml);

export const patch = (ref: Ref, change: object, ...args: string[]): Promise<string> =>
  kubectl(['patch', ...argsOf(ref), '--type=merge', `--patch=${JSON.stringify(change)}`, ...args]);

export const remove = (ref: Ref, ...args: string[]): Promise<string> =>
  kubectl(['delete', ...argsOf(ref), '--timeout=5m', ...args]);

export const removeAll = (yaml: string): Promise<string> =>
  kubectl(['delete', '--filename=-', '--ignore-not-found', '--timeout=5m'], yaml);

export const rolledOut = (ref: Ref): Promise<string> => kubectl(['rollout', 'status', ...argsOf(ref), '--timeout=5m']);

/** `True`, or else all that the object's conditions say, which a failed expectation then shows. */
export async function condition(ref: Ref, type: string): Promise<string> {
  const object = await get(ref);
  return conditionOf(object, type)?.status === 'True' ? 'True' : JSON.stringify(object?.status?.conditions ?? []);
}
