import { hash } from 'node:crypto';
import { hasCode } from '../client/errors.ts';
import type { Pass } from '../controller/pass.ts';
import { OperatorError, StaleView } from '../errors.ts';
import { describeDifferences } from '../merge/describe.ts';
import type { Difference } from '../merge/merge.ts';
import { managersOf } from '../merge/ownership.ts';
import { ruleFor } from '../merge/rules.ts';
import { copy, equal, mergePatchBetween } from '../object/json.ts';
import { idOf } from '../object/meta.ts';
import type { KubeObject, ObjectMeta, ResourceType } from '../object/types.ts';
import type { Change, Component } from './component.ts';
import { Fight } from './fights.ts';
import { type Plan, plan, type PlanInput, residueOf } from './plan.ts';
import type { ApplyPolicy } from './policy.ts';

/** What we know of an object since it was last right. */
interface Memo {
  metadata: ObjectMeta | undefined;
  /** Of what we wanted then. */
  fingerprint: string;
  residue: ReadonlySet<string>;
  fight?: Fight | undefined;
  rival?: string | undefined;
}

interface Job {
  pass: Pass;
  type: ResourceType;
  input: PlanInput;
  fingerprint: string;
  memo: Memo | undefined;
  /** Filled in as the work goes on, so that a failure says what was tried. */
  change: Change;
}

/** Large objects such as CRDs are rendered once and reused, and so is their hash. */
const hashes = new WeakMap<KubeObject, string>();
/** Below this many characters, comparing an object's JSON is cheaper than hashing it. */
const LARGE = 6000;

function fingerprintOf(object: KubeObject): string {
  const known = hashes.get(object);
  if (known !== undefined) return known;
  const { metadata } = object;
  const text = JSON.stringify(
    metadata.resourceVersion === undefined ? object : { ...object, metadata: { ...metadata, resourceVersion: '' } },
  );
  if (text.length < LARGE) return text;
  const digest = hash('sha1', text, 'base64');
  hashes.set(object, digest);
  return digest;
}

/** A workload's status changes with every pod. Its generation moves with its spec, which not every kind's does. */
function isAsItWas(was: ObjectMeta | undefined, { apiVersion, metadata: now }: KubeObject): boolean {
  if (was?.resourceVersion === now.resourceVersion) return true;
  const kept = ['generation', 'labels', 'annotations', 'ownerReferences', 'deletionTimestamp'] as const;
  return apiVersion === 'apps/v1' && kept.every((key) => equal(was?.[key], now[key]));
}

function rivalOf(live: KubeObject, differences: Difference[], us: string): string {
  const latest = (live.metadata.managedFields ?? [])
    .filter(({ subresource }) => subresource !== 'status')
    .toSorted((a, b) => (b.time ?? '').localeCompare(a.time ?? ''));
  const suspects = [
    ...differences.flatMap(({ path }) => managersOf(live, path)),
    ...latest.map(({ manager }) => manager),
  ];
  const rival = suspects.find((manager) => manager && manager !== us);
  return rival ? `field manager "${rival}"` : 'another controller';
}

/** Makes single objects what they should be, and remembers enough to be quick and silent when they already are. */
export class Applier {
  readonly #policy: ApplyPolicy;
  readonly #fieldManager: string;
  readonly #memos = new Map<string, Memo>();
  /** A bundle of CAs is a few long texts, far cheaper to compare with the last pass's than to serialise. */
  readonly #texts = new Map<string, { object: KubeObject; fingerprint: string }>();

  constructor(policy: ApplyPolicy, fieldManager: string) {
    this.#policy = policy;
    this.#fieldManager = fieldManager;
  }

  /** Drops what is known of every object but these. */
  retain(ids: ReadonlySet<string>): void {
    for (const known of [this.#memos, this.#texts]) for (const id of known.keys()) if (!ids.has(id)) known.delete(id);
  }

  #fingerprintOf(id: string, object: KubeObject): string {
    if (object.kind !== 'ConfigMap') return fingerprintOf(object);
    const last = this.#texts.get(id);
    if (last && equal(last.object, object)) return last.fingerprint;
    const fingerprint = fingerprintOf(object);
    this.#texts.set(id, { object, fingerprint });
    return fingerprint;
  }

  async apply(
    pass: Pass,
    type: ResourceType,
    desired: KubeObject,
    component: Component,
    change: Change,
  ): Promise<void> {
    const policy = this.#policy;
    let live = await pass.view.owned(type, desired.metadata);
    change.live = live;
    change.action = live ? 'update' : 'create';
    const basis = desired.metadata.resourceVersion;
    if (basis !== undefined && basis !== (live?.metadata.resourceVersion ?? ''))
      throw new StaleView('it changed during the pass');

    const owner = component.owner === undefined ? pass.resource : (component.owner ?? undefined);
    const stamps = policy.stamps?.(desired, pass.exists ? pass.resource : undefined) ?? {};
    if (live && policy.callbacks?.has(type.kind)) {
      [desired, live] = [copy(desired), copy(live)];
      await policy.callbacks.run(type.kind, { state: 'POST_READ', desired, current: live, pass });
    }
    const id = idOf(change.ref);
    const fingerprint = this.#fingerprintOf(id, desired) + JSON.stringify([stamps.always, owner?.metadata.uid]);
    const memo = this.#memos.get(id);
    const same = live !== undefined && memo?.metadata?.uid === live.metadata.uid;
    if (
      same &&
      live &&
      memo?.fingerprint === fingerprint &&
      isAsItWas(memo.metadata, live) &&
      !policy.callbacks?.has(type.kind)
    ) {
      await this.#leave(pass, type, change, memo);
      return;
    }

    const rule = ruleFor(type.kind, policy.rules, component.rules);
    const residue = same ? memo?.residue : undefined;
    const input = {
      desired,
      live,
      owner,
      controls: component.controls,
      rule,
      stamps,
      policy,
      residue,
      builtIn: type.builtIn,
      fieldManager: this.#fieldManager,
    };
    await this.#carryOut({ pass, type, input, fingerprint, memo, change }, plan(input));
  }

  async #carryOut(job: Job, planned: Plan): Promise<void> {
    const { pass, type, change, memo, input } = job;
    change.action = planned.action;
    if (planned.action === 'ignored' || planned.action === 'waiting') {
      if (planned.action === 'waiting') change.waitingFor = planned.waitingFor;
      // It may lack the labels that our watches select, and we must hear when it is ours again.
      await pass.view.get(type, change.ref);
      return;
    }
    if (planned.action === 'unchanged') {
      await this.#leave(pass, type, change, this.#remember(job, input.live, planned.residue));
      return;
    }

    const differences = planned.action === 'create' ? [] : planned.differences;
    const asBefore = memo
      ? memo.fingerprint === job.fingerprint
      : planned.action !== 'create' && !planned.recordChanged && input.desired.metadata.resourceVersion === undefined;
    change.cause = asBefore ? 'drift' : 'desired';
    change.fields = describeDifferences(type.kind, differences);
    if (asBefore && memo) this.#holdBack(job, memo, differences);

    const answer = await (planned.action === 'update'
      ? this.#update(job, planned.object)
      : planned.action === 'create'
        ? this.#create(job, planned.object)
        : this.#recreate(job, planned.object));
    if (!answer) return;
    change.live = answer;
    const remembered = this.#remember(job, answer, residueOf(input, answer));
    if (pass.mode === 'live' && answer.metadata.resourceVersion === input.live?.metadata.resourceVersion) {
      // The server made nothing of the write, as when it drops a field that it does not know.
      Object.assign(change, { action: 'unchanged', cause: undefined, fields: [] });
      return;
    }
    if (asBefore) (remembered.fight ??= new Fight()).repaired(pass.clock.now());
    await this.#callBack(job, planned.action === 'update' ? 'POST_UPDATE' : 'POST_CREATE', answer);
    await this.#leave(pass, type, change, remembered, change.action);
  }

  async #leave(
    pass: Pass,
    type: ResourceType,
    change: Change,
    memo: Memo,
    action: Change['action'] = 'unchanged',
  ): Promise<void> {
    change.action = action;
    // This opens a watch on the name only if no watch of `owns` selects the object.
    await pass.view.get(type, change.ref);
    const until = memo.fight?.smoulders() ?? -Infinity;
    if (until <= pass.clock.now()) return;
    pass.wakeAt(until);
    throw contested(memo);
  }

  #holdBack({ pass, input }: Job, memo: Memo, differences: Difference[]): void {
    const now = pass.clock.now();
    const until = memo.fight?.holdUntil(now) ?? now;
    memo.rival = input.live ? rivalOf(input.live, differences, this.#fieldManager) : 'another controller';
    if (until <= now) return;
    pass.wakeAt(until);
    throw contested(memo);
  }

  #remember({ change, fingerprint, memo }: Job, live: KubeObject | undefined, residue: ReadonlySet<string>): Memo {
    const remembered = {
      ...memo,
      metadata: live?.metadata,
      fingerprint,
      residue,
    };
    this.#memos.set(idOf(change.ref), remembered);
    return remembered;
  }

  async #callBack({ pass, type, input }: Job, state: 'POST_CREATE' | 'POST_UPDATE', answer: KubeObject): Promise<void> {
    const { callbacks } = this.#policy;
    if (callbacks?.has(type.kind))
      await callbacks.run(type.kind, { state, desired: copy(input.desired), current: copy(answer), pass });
  }

  async #create({ pass, type }: Job, planned: KubeObject): Promise<KubeObject> {
    const { callbacks } = this.#policy;
    const object = callbacks?.has(type.kind) ? copy(planned) : planned;
    await callbacks?.run(type.kind, { state: 'PRE_CREATE', desired: object, pass });
    return pass.writer.create(type, object);
  }

  async #update({ pass, type, input }: Job, planned: KubeObject): Promise<KubeObject> {
    const { callbacks } = this.#policy;
    const object = callbacks?.has(type.kind) ? copy(planned) : planned;
    await callbacks?.run(type.kind, { state: 'PRE_UPDATE', desired: input.desired, current: object, pass });
    if (input.rule.via === 'patch' && input.live)
      return pass.writer.patch(type, input.live, mergePatchBetween(input.live, object));
    return pass.writer.update(type, object);
  }

  async #recreate(job: Job, object: KubeObject): Promise<KubeObject | undefined> {
    const { pass, type, input, change } = job;
    // Nothing that runs is deleted for a replacement that the server would refuse. "Exists" comes after its checks.
    await pass.writer.create(type, object, { dryRun: true }).catch((error: unknown) => {
      if (!hasCode(error, 409)) throw error;
    });
    change.live = input.live && (await pass.writer.delete(type, input.live, { propagation: input.rule.propagation }));
    // While it lingers, a later pass creates the new one.
    if (!change.live) return this.#create(job, object);
    change.waitingFor = 'its deletion to finish';
    return undefined;
  }
}

function contested({ rival = 'another controller' }: Memo): OperatorError {
  return new OperatorError(
    'ResourceContested',
    `${rival} keeps undoing the operator's changes, so repairs are slowed down`,
  );
}
