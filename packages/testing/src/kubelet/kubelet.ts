import { isDeepStrictEqual } from 'node:util';
import { ApiError, type ApiClient } from '../api/client.ts';
import { mirror } from '../api/mirror.ts';
import type { LiveObject } from '../api/objects.ts';
import { chooseNode } from './node.ts';
import { type Pod, type PodState, podStatus, type Report } from './pod-status.ts';
import { awaitingSecret, makeSecrets } from './secrets.ts';

export type PodPredicate = (pod: Pod) => boolean;

/** Stands in for the scheduler and every kubelet: binds pods, reports them Ready once their Secrets exist, and ends them. Runs no container. */
export class Kubelet {
  readonly #api: ApiClient;
  readonly #pods: ReadonlyMap<string, Pod>;
  readonly #nodes: ReadonlyMap<string, LiveObject>;
  readonly #secrets: ReadonlyMap<string, LiveObject>;
  readonly #rules = new Set<{ matches: PodPredicate; state: PodState }>();
  readonly #lingering = new Set<PodPredicate>();
  /** By UID. Only a change of state is written, so a test may edit a pod's status by hand. */
  readonly #reported = new Map<string, Report>();
  readonly #queue = new Set<string>();
  #working = false;

  constructor(api: ApiClient, signal: AbortSignal) {
    this.#api = api;
    this.#pods = mirror<Pod>(api, '/api/v1/pods', signal, (pod) => this.#enqueue([pod]));
    this.#nodes = mirror(api, '/api/v1/nodes', signal, () => {
      this.#enqueue(this.#pods.values().filter(({ spec }) => spec.nodeName === undefined));
    });
    this.#secrets = mirror(api, '/api/v1/secrets', signal, () => {
      this.#enqueue(this.#pods.values().filter(({ status }) => status.phase === 'Pending'));
    });
  }

  /** Keeps matching pods, present and future, running but unready until the returned function is called. */
  hold(matches: PodPredicate = () => true): () => void {
    return this.fail(matches, 'Unready');
  }

  /**
   * Puts matching pods, present and future, in a state until the returned function is called. The latest rule wins.
   * `Failed` and `Succeeded` are final, and a ReplicaSet replaces such pods for as long as the rule matches.
   */
  fail(matches: PodPredicate, state: PodState): () => void {
    const rule = { matches, state };
    this.#rules.add(rule);
    this.#enqueue(this.#pods.values());
    return () => {
      this.#rules.delete(rule);
      this.#enqueue(this.#pods.values());
    };
  }

  /** Lets matching pods go on shutting down until the returned function is called. */
  linger(matches: PodPredicate): () => void {
    this.#lingering.add(matches);
    return () => {
      this.#lingering.delete(matches);
      this.#enqueue(this.#pods.values());
    };
  }

  #enqueue(pods: Iterable<Pod>): void {
    for (const pod of pods) this.#queue.add(pod.metadata.uid);
    if (!this.#working) void this.#work();
  }

  async #work(): Promise<void> {
    this.#working = true;
    for (const uid of this.#queue) {
      this.#queue.delete(uid);
      const pod = this.#pods.get(uid);
      if (pod) await this.#sync(pod).catch(warnUnlessRoutine);
      else this.#reported.delete(uid);
    }
    this.#working = false;
  }

  /** Takes one step; the watch event that it causes brings the pod back for the next. */
  async #sync(pod: Pod): Promise<void> {
    const { namespace, name, uid, resourceVersion, deletionGracePeriodSeconds } = pod.metadata;
    const path = `/api/v1/namespaces/${namespace}/pods/${name}`;
    if (deletionGracePeriodSeconds !== undefined) {
      if (deletionGracePeriodSeconds > 0 && !this.#lingering.values().some((matches) => matches(pod)))
        await this.#api.delete(path, { gracePeriodSeconds: 0, preconditions: { uid } });
    } else if (pod.spec.nodeName === undefined) {
      const node = chooseNode(pod, [...this.#nodes.values()]);
      if (node) await this.#api.create(`${path}/binding`, { metadata: { name, uid }, target: { name: node } });
    } else if (pod.status.phase !== 'Failed' && pod.status.phase !== 'Succeeded') {
      const report = await this.#reportOn(pod);
      if (isDeepStrictEqual(this.#reported.get(uid), report)) return;
      await this.#api.patch(`${path}/status`, { metadata: { resourceVersion }, status: podStatus(pod, report) });
      this.#reported.set(uid, report);
    }
  }

  async #reportOn(pod: Pod): Promise<Report> {
    const state = [...this.#rules].findLast(({ matches }) => matches(pod))?.state ?? 'Ready';
    const starts = pod.status.phase === 'Pending' && (state === 'Ready' || state === 'Unready');
    if (!starts) return { state };
    const exists = (name: string) =>
      this.#secrets
        .values()
        .some(({ metadata }) => metadata.name === name && metadata.namespace === pod.metadata.namespace);
    const waiting = awaitingSecret(pod, exists);
    if (!waiting) await makeSecrets(this.#api, pod, exists);
    return waiting ?? { state };
  }
}

/** A pod that changed or went, and a lost connection, are each followed by another watch event. */
function warnUnlessRoutine(error: unknown): void {
  const routine = error instanceof ApiError ? [404, 409].includes(error.status) : 'code' in (error as Error);
  if (!routine) process.emitWarning(`The stand-in kubelet could not update a pod: ${String(error)}`);
}
