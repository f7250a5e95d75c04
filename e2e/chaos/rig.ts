import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { issue } from '@operators/core';
import {
  ApiError,
  type ControlPlane,
  type Environment,
  type FaultProxy,
  type InstalledOperator,
  installOperator,
  type KubeObject,
  type LiveObject,
  type OperatorProcess,
  parseObjects,
  pathOf,
  type ProxiedRequest,
  startControlPlane,
  type StartOptions,
  startProxy,
  waitFor,
  WORKSPACE,
} from '@operators/testing';
import { isRolledOut } from '../src/rolled-out.ts';
import { differences, type Objects, readinessOf, type State, stateOf, trustFaults } from './state.ts';
import type { Subject } from './subjects/subject.ts';
import { isCounted, Trail } from './trail.ts';

export interface Goal {
  /** Without it, a longer silence must show that the operator is through. */
  state?: State | undefined;
  /** The resources must be gone, instead of ready. */
  removed?: boolean;
  /** The resources need not be ready, nor the workloads rolled out. */
  halted?: boolean;
  /** What is still wrong by a cheap look. While there is any, the objects are not read. */
  first?: () => Promise<string[]>;
  /** What else is still wrong. */
  also?: (objects: Objects) => string[];
  /** Certificates are judged by a clock that is this far ahead. */
  clockAheadMs?: number | undefined;
  timeoutMs?: number;
}

const QUIET_MS = { compared: 250, unknown: 1500 };
/** A write that has had no answer for this long has lost its connection. */
const UNANSWERED_MS = 10_000;
const CLIENT_CA = 'client-ca.crt';
const KEY_MATERIAL = /PRIVATE KEY|LS0tLS1CRUdJTiB(SU0EgUFJJVkFUR|QUklWQVRF)/;

const leads = (process: OperatorProcess): boolean => process.logs().includes('"msg":"leading"');

/** Refused by the schema, or by a webhook. */
const isInvalid = ({ status, message }: ApiError): boolean => status === 422 || message.includes('denied the request');

/** One operator, run from its bundle behind a fault proxy, on a control plane of its own. */
export class Rig {
  readonly subject: Subject;
  readonly plane: ControlPlane;
  readonly proxy: FaultProxy;
  readonly installed: InstalledOperator;
  readonly trail = new Trail();
  /** The example's objects, each with its API path. */
  readonly #resources: { object: KubeObject; path: string }[] = [];
  #env: Environment | undefined;
  #process: OperatorProcess | undefined;
  #auditMark = 0;

  private constructor(subject: Subject, plane: ControlPlane, proxy: FaultProxy, installed: InstalledOperator) {
    this.subject = subject;
    this.plane = plane;
    this.proxy = proxy;
    this.installed = installed;
    this.clearFaults();
  }

  /** The bundle comes from the built checkout at `builtIn`. */
  static async start(subject: Subject, builtIn: string = WORKSPACE): Promise<Rig> {
    const clientCa = await issue({ commonName: 'clients', isCa: true, lifetimeMs: 86_400_000 }, Date.now());
    const plane = await startControlPlane({
      nodes: 3,
      apiServerFlags({ dir }) {
        writeFileSync(join(dir, CLIENT_CA), clientCa.chain);
        // GOAWAY is HTTP/2's, so it reaches an operator only where a scenario leaves the fault proxy out.
        return { 'client-ca-file': join(dir, CLIENT_CA), 'goaway-chance': 0.02 };
      },
    });
    try {
      await subject.prepare?.(plane);
      // A copy, so that a build in the meantime does not change the operator halfway through a long run.
      const bundle = plane.sandbox.newPath('main.cjs');
      copyFileSync(resolve(builtIn, `apps/${subject.app ?? subject.name}-operator/dist/main.js`), bundle);
      const installed = await installOperator(plane, { bundle, deployment: subject.deployment });
      const rig = new Rig(subject, plane, await startProxy(plane), installed);
      rig.#env = await subject.accompany?.(plane, installed);
      for (const object of parseObjects(readFileSync(resolve(WORKSPACE, subject.example), 'utf8'))) {
        const path = await pathOf(plane.api, object, installed.namespace);
        rig.#resources.push({ object, path });
        rig.trail.note(path);
      }
      return rig;
    } catch (error) {
      await plane.stop();
      throw error;
    }
  }

  /** The resource that gets edited. */
  get primary(): { object: KubeObject; path: string } {
    if (!this.#resources[0]) throw new Error(`${this.subject.example} is empty`);
    return this.#resources[0];
  }

  /** The API server takes client certificates from the CAs in this file, and notices when it changes. */
  get clientCaFile(): string {
    return join(this.plane.sandbox.dir, CLIENT_CA);
  }

  get process(): OperatorProcess {
    if (!this.#process?.running) throw new Error(`The operator is not running. Its log ends:\n${this.logTail()}`);
    return this.#process;
  }

  /** Whether an operator leads, and has sent nothing for this long. */
  isSilentFor(milliseconds: number): boolean {
    const since = Date.now() - milliseconds;
    if (!this.#process?.running || !leads(this.#process)) return false;
    return this.proxy.requests(({ time }) => time > since).length === 0;
  }

  clearFaults(): void {
    this.proxy.clearFaults();
    this.proxy.inject({}, this.trail);
  }

  /** Starts the operator, in place of any that runs, and waits until it leads. */
  async run(options: StartOptions = {}): Promise<void> {
    await this.kill();
    const { plane, installed, subject } = this;
    const all = { proxy: this.proxy, ...options, env: { ...this.#env, ...options.env } };
    this.#process = await (subject.start?.(plane, installed, all) ?? installed.start(all));
    await waitFor('the operator to lead', () => leads(this.process));
  }

  /** SIGKILL. The lease is deleted, which spares the next process the 15 s that it takes to lapse. */
  async kill(): Promise<void> {
    if (!this.#process?.running) return;
    await this.#process.kill();
    if (KEY_MATERIAL.test(this.#process.logs())) throw new Error('A private key reached the log');
    await this.plane.api.delete(`/apis/coordination.k8s.io/v1/namespaces/${this.installed.namespace}/leases`);
  }

  /** Creates the example, the primary resource with `spec` if that is given. */
  async create(spec?: object): Promise<void> {
    for (const { object, path } of this.#resources) {
      const sent = spec && object === this.primary.object ? { ...object, spec } : object;
      await this.plane.api.create(path.slice(0, path.lastIndexOf('/')), sent);
    }
  }

  /** False if the API server refused it. */
  setSpec(spec: object): Promise<boolean> {
    return this.plane.api.patch(this.primary.path, [{ op: 'add', path: '/spec', value: spec }], { type: 'json' }).then(
      () => true,
      (error: unknown) => {
        if (error instanceof ApiError && isInvalid(error)) return false;
        throw error;
      },
    );
  }

  async delete(): Promise<void> {
    for (const { path } of this.#resources) await this.plane.api.delete(path);
  }

  /** The resources, and everything that the operator has ever written. */
  objects(): Promise<Objects> {
    return this.trail.read(this.plane.api);
  }

  isResource({ path }: { path: string }): boolean {
    return this.#resources.some((resource) => resource.path === path);
  }

  /** Waits until the operator is silent and the goal is met. Returns the state, or throws with what is still wrong. */
  async converge(goal: Goal = {}): Promise<State> {
    const deadline = performance.now() + (goal.timeoutMs ?? 90_000);
    for (let wait = 50; ; wait = Math.min(1000, wait * 1.3)) {
      const { state, faults } = await this.inspect(goal);
      if (state && faults.length === 0) return state;
      if (performance.now() > deadline)
        throw new Error(
          `It did not converge:\n  ${faults.slice(0, 12).join('\n  ')}\nIts log ends:\n${this.logTail()}`,
        );
      await sleep(wait);
    }
  }

  async inspect(goal: Goal): Promise<{ state?: State; faults: string[] }> {
    const last = this.trail.lastWrite;
    const writing = { faults: [`it still writes: ${last?.method ?? ''} ${last?.path ?? ''}`] };
    if (!this.process.running || Date.now() - this.trail.activeAt < QUIET_MS[goal.state ? 'compared' : 'unknown'])
      return writing;
    // On a busy machine, a write that awaits its answer would pass for silence.
    if (!goal.state && this.writes(Date.now() - UNANSWERED_MS).some(({ status }) => status === undefined))
      return writing;
    const early = (await goal.first?.()) ?? [];
    if (early.length > 0) return { faults: early };
    const objects = await this.objects();
    if (this.trail.lastWrite !== last) return writing;
    const state = stateOf(objects, this.subject);
    const faults = [
      ...[...objects].flatMap(([id, object]) => this.#unfinished(object, objects, goal)?.replace(/^/, `${id} `) ?? []),
      ...(goal.removed ? [] : trustFaults(objects, this.subject, false, Date.now() + (goal.clockAheadMs ?? 0))),
      ...(goal.also?.(objects) ?? []),
      ...(goal.state ? differences(goal.state, state) : []),
    ];
    return { state, faults };
  }

  /** Takes the cluster back to how it was before the operator first ran. */
  async reset(): Promise<void> {
    this.clearFaults();
    if (this.#resources.length > 0 && (await this.plane.api.get(this.primary.path))) {
      await this.run();
      await this.delete();
      await this.converge({ removed: true });
    }
    await this.kill();
    await this.subject.unregister?.(this.plane);
    const left = async (): Promise<string[]> =>
      [...(await this.objects()).values()].map(({ path }) => path).filter((path) => this.trail.created(path));
    for (const path of await left()) await this.plane.api.delete(path);
    await waitFor('what was left to go', async () => (await left()).length === 0, { intervalMs: 200 });
  }

  /** Throws if RBAC refused anything since the last call. */
  assertAllowed(): void {
    const refused = this.plane.audit.forbidden(this.#auditMark);
    this.#auditMark = this.plane.audit.mark();
    if (refused.length > 0)
      throw new Error(`Forbidden: ${refused.map(({ verb, path }) => `${verb} ${path}`).join(', ')}`);
  }

  /** The writes, events and the lease aside, that reached the proxy from `since` on. */
  writes(since: number): ProxiedRequest[] {
    return this.proxy.requests((request) => request.time >= since && isCounted(request));
  }

  logTail(): string {
    const lines = this.#process?.logs().trimEnd().split('\n') ?? [];
    return lines
      .slice(-6)
      .map((line) => `  ${line.slice(0, 400)}`)
      .join('\n');
  }

  #unfinished(object: LiveObject & { path: string }, objects: Objects, { removed, halted }: Goal): string | undefined {
    const { deletionTimestamp, finalizers = [] } = object.metadata;
    if (deletionTimestamp) return `is terminating, with finalizers [${finalizers.join(', ')}]`;
    if (removed) {
      const owners = (object.metadata.ownerReferences ?? []) as { uid: string; kind: string }[];
      const all = [...objects.values()];
      const gone = owners.find(
        ({ uid, kind }) =>
          this.#resources.some((one) => one.object.kind === kind) && !all.some(({ metadata }) => metadata.uid === uid),
      );
      return this.isResource(object) ? 'still exists' : gone && `has outlived its ${gone.kind}`;
    }
    if (halted) return undefined;
    if (!isRolledOut(object)) return 'is not rolled out';
    if (!this.isResource(object) && !this.subject.statusKinds?.includes(object.kind ?? '')) return undefined;
    const ready = readinessOf(object);
    return ready?.status === 'True' ? undefined : `is not ready: ${ready?.message ?? 'it has no condition'}`;
  }
}
