import { typeOwned, type Watch } from '../cache/watch.ts';
import { ApiError } from '../client/errors.ts';
import type { Pass } from '../controller/pass.ts';
import { deservesRetry, OperatorError, reasonOf, StaleView, toError } from '../errors.ts';
import { describeDifferences } from '../merge/describe.ts';
import { stageFor } from '../merge/rules.ts';
import { copy } from '../object/json.ts';
import { describe, idOf, isTerminating, refOf, refTo } from '../object/meta.ts';
import type { KubeObject, ObjectRef, ResourceType } from '../object/types.ts';
import { Applier } from './applier.ts';
import type { Amendment, Change, Component, ComponentResult, Target } from './component.ts';
import { Editor } from './editor.ts';
import { type ApplyPolicy, isIgnored } from './policy.ts';

/** A conflict is planned again from what the server holds. More than this, and the next pass takes over. */
const ATTEMPTS = 3;

const FAILURE_REASONS: Partial<Record<Change['action'], string>> = {
  create: 'CreateResourceFailed',
  delete: 'DeleteResourceFailed',
};

function failure({ ref, action }: Change, thrown: unknown): Error {
  const error = toError(thrown);
  if (error instanceof StaleView) return error;
  // The server's refusal of a Secret can quote the value that it refused.
  const cause =
    ref.kind === 'Secret' && error instanceof ApiError
      ? error.message.replace(/(Invalid value: )"(?:[^"\\]|\\.)*"/g, '$1"***"')
      : error.message;
  const reason = reasonOf(error, FAILURE_REASONS[action] ?? 'UpdateResourceFailed');
  return new OperatorError(reason, `${describe(ref)}: ${cause}`, { retry: deservesRetry(error), cause: error });
}

async function attempt(ref: ObjectRef, component: string, work: (change: Change) => Promise<void>): Promise<Change> {
  for (let tries = 1; ; tries++) {
    const change: Change = { action: 'unchanged', ref, component, fields: [] };
    try {
      await work(change);
      return change;
    } catch (error) {
      if (!(error instanceof StaleView) || tries === ATTEMPTS) return { ...change, error: failure(change, error) };
    }
  }
}

/** Carries out components for one resource, and returns what happened to each object. It never throws for one object. */
export class ChangeSet {
  readonly editor: Editor = new Editor();
  readonly #policy: ApplyPolicy;
  readonly #owns: readonly Watch[];
  readonly #applier: Applier;

  constructor(policy: ApplyPolicy, owns: readonly Watch[], fieldManager: string) {
    this.#policy = policy;
    this.#owns = owns;
    this.#applier = new Applier(policy, fieldManager);
  }

  async apply(pass: Pass, components: readonly Component[]): Promise<ComponentResult[]> {
    const results = new Map<Component, Promise<ComponentResult>>();
    const start = (component: Component, within: readonly Component[]): Promise<ComponentResult> => {
      if (within.includes(component)) throw new Error(`component ${component.name} depends on itself`);
      const known = results.get(component);
      if (known) return known;
      const names = [...(component.needs ?? []), ...(component.after ?? [])];
      const earlier = components
        .filter(({ name }) => names.includes(name))
        .map((other) => start(other, [...within, component]));
      const result = Promise.all(earlier).then((done) => this.#component(pass, component, done));
      results.set(component, result);
      return result;
    };
    return Promise.all(components.map((component) => start(component, [])));
  }

  /** Deletes the objects of `owns` that no component holds and that `prunable` accepts. */
  async prune(
    pass: Pass,
    components: readonly Component[],
    prunable: (live: KubeObject) => boolean,
  ): Promise<Change[]> {
    const desired = new Set(components.flatMap(({ objects = [] }) => objects.map((object) => idOf(refOf(object)))));
    this.#applier.retain(desired);
    const unwanted = new Map<string, { type: ResourceType; live: KubeObject }>();
    for (const watch of this.#owns) {
      // A kind that cannot be listed now is pruned when its watch recovers.
      for (const live of await pass.view.list(watch).catch(() => [])) {
        const id = idOf(refOf(live));
        if (!desired.has(id) && prunable(live)) unwanted.set(id, { type: watch.type, live });
      }
    }
    return Promise.all(
      [...unwanted.values()].map(({ type, live }) =>
        attempt(refOf(live), '', (change) => this.#delete(pass, type, live, change, 'Foreground')),
      ),
    );
  }

  #typeOf(object: KubeObject): ResourceType {
    const type = typeOwned(this.#owns, object);
    if (!type)
      throw new Error(`${object.apiVersion} ${object.kind} is rendered, but is not in the reconciler's "owns"`);
    return type;
  }

  async #component(pass: Pass, component: Component, earlier: ComponentResult[]): Promise<ComponentResult> {
    const { name, objects: desired = [], amend = [], remove = [], needs = [] } = component;
    const unmet = earlier.find((result) => needs.includes(result.name) && result.state !== 'applied');
    if (unmet && unmet.state !== 'waiting')
      return { name, state: 'skipped', waitingFor: unmet.name, desired, changes: [] };
    const gated = unmet?.waitingFor ?? component.waitingFor ?? component.gate?.(earlier);
    if (gated !== undefined) return { name, state: 'waiting', waitingFor: gated, desired, changes: [] };

    const stages = Map.groupBy(desired, ({ kind }) => stageFor(kind, this.#policy.rules, component.rules));
    const changes: Change[] = [];
    for (const [, objects] of [...stages].sort(([a], [b]) => a - b)) {
      const apply = (object: KubeObject): Promise<Change> =>
        attempt(refOf(object), name, (change) =>
          this.#applier.apply(pass, this.#typeOf(object), object, component, change),
        );
      changes.push(...(await Promise.all(objects.map(apply))));
    }
    const rest = [
      ...amend.map((one) => attempt(refTo(one.type, one), name, (change) => this.#amend(pass, one, change))),
      ...remove.map((one) => attempt(refTo(one.type, one), name, (change) => this.#remove(pass, one, change))),
    ];
    changes.push(...(await Promise.all(rest)));

    if (changes.some(({ error }) => error)) return { name, state: 'failed', desired, changes };
    const held = changes.find(({ waitingFor }) => waitingFor !== undefined);
    if (held)
      return {
        name,
        state: 'waiting',
        waitingFor: `${describe(held.ref)}: ${held.waitingFor ?? ''}`,
        desired,
        changes,
      };
    return { name, state: 'applied', desired, changes };
  }

  async #amend(pass: Pass, amendment: Amendment, change: Change): Promise<void> {
    const { type, edit, via, otherwise } = amendment;
    const live = await pass.view.get(type, amendment);
    change.cause = 'desired';
    if (!live) {
      if (!otherwise) return;
      change.action = 'create';
      const object = copy(otherwise);
      edit(object);
      change.live = await pass.writer.create(type, object);
    } else if (isIgnored(this.#policy, live)) {
      Object.assign(change, { action: 'ignored', live });
    } else {
      change.action = 'update';
      const edited = await this.editor.edit(pass.writer, type, live, edit, via);
      change.live = edited.live;
      change.fields = describeDifferences(type.kind, edited.differences);
      if (edited.differences.length === 0) change.action = 'unchanged';
    }
  }

  async #remove(pass: Pass, target: Target, change: Change): Promise<void> {
    const live = await pass.view.get(target.type, target);
    if (live) await this.#delete(pass, target.type, live, change, 'Background');
  }

  async #delete(
    pass: Pass,
    type: ResourceType,
    live: KubeObject,
    change: Change,
    propagation: 'Foreground' | 'Background',
  ): Promise<void> {
    change.live = live;
    if (isIgnored(this.#policy, live)) change.action = 'ignored';
    if (isIgnored(this.#policy, live) || isTerminating(live)) return;
    const { callbacks } = this.#policy;
    Object.assign(change, { action: 'delete', cause: 'desired' });
    await callbacks?.run(type.kind, { state: 'PRE_DELETE', current: copy(live), pass });
    change.live = await pass.writer.delete(type, live, { propagation });
    await callbacks?.run(type.kind, { state: 'POST_DELETE', current: copy(live), pass });
  }
}
