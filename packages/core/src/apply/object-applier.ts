/**
 * Makes single objects what they should be. It keeps these invariants:
 * - An object is written only when `plan` finds a difference, and always with the resourceVersion that was read.
 * - A memo only saves work and spaces out fights. After a restart there is none, and the same objects result.
 * - Every object that was applied is watched, even one that has lost our labels.
 */
import { hasCode } from '../client/errors.ts';
import { StaleView, toError } from '../errors.ts';
import { describeDifferences } from '../merge/describe.ts';
import type { Difference } from '../merge/merge.ts';
import { disown } from '../merge/ownership.ts';
import { ruleFor } from '../merge/rules.ts';
import { copy, equal, mergePatchBetween } from '../object/json.ts';
import { idOf, refOf } from '../object/meta.ts';
import type { KubeObject, ObjectMeta, ResourceType } from '../object/types.ts';
import { type Findings, proceed } from './attempt.ts';
import type { Component } from './component.ts';
import { Fight, rivalOf } from './fights.ts';
import { Fingerprints } from './fingerprints.ts';
import type { Pass } from './pass.ts';
import { type Plan, plan, type PlanInput, serverMutationsOf } from './plan.ts';
import type { ApplyPolicy } from './policy.ts';

/** What we knew of an object when it was last right. */
interface Memo {
  metadata: ObjectMeta | undefined;
  /** The fingerprint of what we wanted then. */
  fingerprint: string;
  serverMutations: ReadonlySet<string>;
  fight: Fight | undefined;
}

/** One object in one pass. */
interface Job extends PlanInput {
  pass: Pass;
  type: ResourceType;
  id: string;
  fingerprint: string;
  memo: Memo | undefined;
}

type Write = Extract<Plan, { object: KubeObject }>;

const lastMutations = new WeakMap<ResourceType, ReadonlySet<string>>();

/** The server gives thousands of like objects the same defaults, so their memos hold one list between them. */
function sharedMutations(type: ResourceType, mutations: ReadonlySet<string>): ReadonlySet<string> {
  const last = lastMutations.get(type);
  if (last?.size === mutations.size && last.isSubsetOf(mutations)) return last;
  lastMutations.set(type, mutations);
  return mutations;
}

/** A workload's status changes with every pod, so its generation is compared. Not every kind keeps a generation. */
function isAsItWas(was: ObjectMeta | undefined, { apiVersion, metadata: now }: KubeObject): boolean {
  if (was?.uid !== now.uid) return false;
  if (was?.resourceVersion === now.resourceVersion) return true;
  const kept = ['generation', 'labels', 'annotations', 'ownerReferences', 'deletionTimestamp'] as const;
  return apiVersion === 'apps/v1' && kept.every((key) => equal(was?.[key], now[key]));
}

/** Whether we want what we wanted before, so that someone else must have caused the write. */
function isDrift({ memo, fingerprint, desired }: Job, write: Write): boolean {
  if (memo) return memo.fingerprint === fingerprint;
  return write.action !== 'create' && !write.recordChanged && desired.metadata.resourceVersion === undefined;
}

/** Ends the work on an object that needs no more. It opens a watch on the name if no watch of `owns` selects it. */
async function keepWatching(pass: Pass, type: ResourceType, { metadata }: KubeObject, memo?: Memo): Promise<Findings> {
  await pass.view.get(type, metadata);
  memo?.fight?.whileRight(pass);
  return {};
}

async function create({ pass, type, policy: { callbacks } }: Job, planned: KubeObject): Promise<KubeObject> {
  const object = callbacks?.has(type.kind) ? copy(planned) : planned;
  await callbacks?.run(type.kind, { state: 'PRE_CREATE', desired: object, pass });
  return pass.writer.create(type, object);
}

async function update(
  { pass, type, policy, desired, live, rule }: Job,
  planned: KubeObject,
  differences: readonly Difference[],
): Promise<KubeObject> {
  const object = policy.callbacks?.has(type.kind) ? copy(planned) : planned;
  await policy.callbacks?.run(type.kind, { state: 'PRE_UPDATE', desired, current: object, pass });
  if (rule.via === 'patch' && live) return pass.writer.patch(type, live, mergePatchBetween(live, object));
  const removed = differences.filter((difference) => difference.desired === undefined).map(({ path }) => path);
  return pass.writer.update(type, object, { managedFields: live && disown(live, removed) });
}

/** Deletes the live object to make room for its replacement, and returns it if it lingers. */
async function makeRoom({ pass, type, live, rule }: Job, replacement: KubeObject): Promise<KubeObject | undefined> {
  // Nothing that runs is deleted for a replacement that the server would refuse. It says "exists" after its checks.
  await pass.writer.create(type, replacement, { dryRun: true }).catch((error: unknown) => {
    if (!hasCode(error, 409)) throw error;
  });
  return live && pass.writer.delete(type, live, { propagation: rule.propagation });
}

export class ObjectApplier {
  readonly #policy: ApplyPolicy;
  readonly #fieldManager: string;
  readonly #memos = new Map<string, Memo>();
  readonly #fingerprints = new Fingerprints();

  constructor(policy: ApplyPolicy, fieldManager: string) {
    this.#policy = policy;
    this.#fieldManager = fieldManager;
  }

  /** Drops what is known of every object but these. */
  retain(ids: ReadonlySet<string>): void {
    for (const id of this.#memos.keys()) if (!ids.has(id)) this.#memos.delete(id);
    this.#fingerprints.retain(ids);
  }

  async apply(pass: Pass, type: ResourceType, desired: KubeObject, component: Component): Promise<Findings> {
    const live = await pass.view.owned(type, desired.metadata);
    return proceed({ action: live ? 'update' : 'create', live }, () => {
      const basis = desired.metadata.resourceVersion;
      if (basis !== undefined && basis !== (live?.metadata.resourceVersion ?? ''))
        throw new StaleView('it changed during the pass');
      return this.#compare(pass, type, component, desired, live);
    });
  }

  async #compare(
    pass: Pass,
    type: ResourceType,
    component: Component,
    desired: KubeObject,
    live: KubeObject | undefined,
  ): Promise<Findings> {
    const policy = this.#policy;
    const owner = component.owner === undefined ? pass.resource : (component.owner ?? undefined);
    const stamps = policy.stamps?.(desired, pass.exists ? pass.resource : undefined) ?? {};
    const callbacks = policy.callbacks?.has(type.kind) ? policy.callbacks : undefined;
    if (live && callbacks) {
      [desired, live] = [copy(desired), copy(live)];
      await callbacks.run(type.kind, { state: 'POST_READ', desired, current: live, pass });
    }
    const id = idOf(refOf(desired));
    const fingerprint = this.#fingerprints.of(id, desired, [stamps.always, owner?.metadata.uid]);
    const memo = this.#memos.get(id);
    if (live && !callbacks && memo?.fingerprint === fingerprint && isAsItWas(memo.metadata, live)) {
      // The cache holds this one anyway, and the one before it can go.
      memo.metadata = live.metadata;
      return proceed({ action: 'unchanged' }, () => keepWatching(pass, type, desired, memo));
    }

    const input: PlanInput = {
      desired,
      live,
      owner,
      controls: component.controls,
      rule: ruleFor(type.kind, policy.rules, component.rules),
      stamps,
      policy,
      serverMutations: live && memo?.metadata?.uid === live.metadata.uid ? memo?.serverMutations : undefined,
      builtIn: type.builtIn,
      fieldManager: this.#fieldManager,
      isPreview: pass.mode === 'preview',
    };
    return this.#carryOut({ ...input, pass, type, id, fingerprint, memo }, plan(input));
  }

  #carryOut(job: Job, planned: Plan): Promise<Findings> {
    const { pass, type, desired, live, memo } = job;
    if (planned.action === 'ignored' || planned.action === 'waiting')
      return proceed(planned, () => keepWatching(pass, type, desired));
    if (planned.action === 'unchanged') {
      const remembered = this.#remember(job, live, planned.serverMutations);
      return proceed({ action: 'unchanged' }, () => keepWatching(pass, type, desired, remembered));
    }

    const { action, object } = planned;
    const differences = planned.action === 'create' ? [] : planned.differences;
    const cause = isDrift(job, planned) ? 'drift' : 'desired';
    return proceed({ action, cause, fields: describeDifferences(type.kind, differences) }, async () => {
      if (cause === 'drift') memo?.fight?.beforeRepair(pass, live && rivalOf(live, differences, this.#fieldManager));
      if (action === 'update') return this.#written(job, planned, await update(job, object, differences));
      // While the old object lingers, a later pass creates the new one.
      const lingering = action === 'recreate' ? await makeRoom(job, object) : undefined;
      if (lingering) return { live: lingering, waitingFor: 'its deletion to finish' };
      return proceed({ live: undefined }, async () => this.#written(job, planned, await create(job, object)));
    });
  }

  async #written(job: Job, write: Write, answer: KubeObject): Promise<Findings> {
    const { pass, type, desired, live, policy } = job;
    const memo = this.#remember(job, answer, serverMutationsOf(job, answer));
    // The server made nothing of the write, as when it drops a field that it does not know.
    if (answer.metadata.resourceVersion === live?.metadata.resourceVersion)
      return { action: 'unchanged', cause: undefined, fields: [], live: answer };
    if (isDrift(job, write)) (memo.fight ??= new Fight()).repaired(pass.clock.now());
    return proceed({ live: answer }, async () => {
      const state = write.action === 'update' ? 'POST_UPDATE' : 'POST_CREATE';
      if (policy.callbacks?.has(type.kind))
        await policy.callbacks.run(type.kind, { state, desired: copy(desired), current: copy(answer), pass });
      return keepWatching(pass, type, desired, memo).catch((error: unknown) => ({
        error: toError(error),
        written: true,
      }));
    });
  }

  #remember({ id, type, fingerprint, memo }: Job, live: KubeObject | undefined, mutations: ReadonlySet<string>): Memo {
    const serverMutations = sharedMutations(type, mutations);
    const remembered = { metadata: live?.metadata, fingerprint, serverMutations, fight: memo?.fight };
    this.#memos.set(id, remembered);
    return remembered;
  }
}
