import type { Selection } from '../cache/view.ts';
import { typeOwned, type Watch } from '../cache/watch.ts';
import { describeDifferences } from '../merge/describe.ts';
import { stageFor } from '../merge/rules.ts';
import { copy } from '../object/json.ts';
import { describe, idOf, isTerminating, refOf, refTo } from '../object/meta.ts';
import type { KubeObject, ResourceType } from '../object/types.ts';
import { attempt, type Findings, proceed } from './attempt.ts';
import type { Amendment, Change, Component, ComponentResult, Removal } from './component.ts';
import type { CustomComponent } from './custom.ts';
import { Editor } from './editor.ts';
import { ObjectApplier } from './object-applier.ts';
import type { Pass } from './pass.ts';
import { type ApplyPolicy, isIgnored } from './policy.ts';

/** The result of a component that may not be applied now. */
function heldResult(component: Component, earlier: readonly ComponentResult[]): ComponentResult | undefined {
  const { name, objects: desired = [], needs = [] } = component;
  const unmet = earlier.find((result) => needs.includes(result.name) && result.state !== 'applied');
  if (unmet && unmet.state !== 'waiting')
    return { name, state: 'skipped', waitingFor: unmet.name, desired, changes: [] };
  const gated = unmet?.waitingFor ?? component.waitingFor ?? component.fault?.message ?? component.gate?.(earlier);
  return gated === undefined ? undefined : { name, state: 'waiting', waitingFor: gated, desired, changes: [] };
}

/** Carries out components for one resource, and returns what happened to each object. It never throws for one object. */
export class ComponentApplier {
  readonly editor: Editor = new Editor();
  readonly #policy: ApplyPolicy;
  readonly #owns: readonly Watch[];
  readonly #applier: ObjectApplier;

  constructor(policy: ApplyPolicy, owns: readonly Watch[], fieldManager: string) {
    this.#policy = policy;
    this.#owns = owns;
    this.#applier = new ObjectApplier(policy, fieldManager);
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
      const result = Promise.all(earlier).then(async (done) => ({
        ...(await this.#component(pass, component, done)),
        expectedSecrets: component.expectedSecrets,
        step: component.step,
      }));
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
    among?: Selection,
  ): Promise<Change[]> {
    const desired = new Set(components.flatMap(({ objects = [] }) => objects.map((object) => idOf(refOf(object)))));
    this.#applier.retain(desired);
    const unwanted = new Map<string, Removal>();
    for (const watch of this.#owns) {
      // A kind that cannot be listed now is pruned when its watch recovers.
      for (const live of await pass.view.list(watch, among).catch(() => [])) {
        const id = idOf(refOf(live));
        if (!desired.has(id) && prunable(live))
          unwanted.set(id, { ...refOf(live), type: watch.type, live, propagation: 'Foreground' });
      }
    }
    return Promise.all(
      [...unwanted.values()].map((one) => attempt(refTo(one.type, one), '', () => this.#remove(pass, one))),
    );
  }

  #typeOf(object: KubeObject): ResourceType {
    const type = typeOwned(this.#owns, object);
    if (!type)
      throw new Error(`${object.apiVersion} ${object.kind} is rendered, but is not in the reconciler's "owns"`);
    return type;
  }

  async #component(pass: Pass, component: CustomComponent, earlier: ComponentResult[]): Promise<ComponentResult> {
    const held = heldResult(component, earlier);
    const apply = (one: Component): Promise<ComponentResult> => this.#carryOut(pass, one);
    return (
      component.applyWith?.({ component, pass, policy: this.#policy, earlier, held, apply }) ?? held ?? apply(component)
    );
  }

  async #carryOut(pass: Pass, component: Component): Promise<ComponentResult> {
    const { name, objects: desired = [], amend = [], remove = [] } = component;
    const stages = Map.groupBy(desired, ({ kind }) => stageFor(kind, this.#policy.rules, component.rules));
    const changes: Change[] = [];
    for (const [, objects] of [...stages].sort(([a], [b]) => a - b)) {
      const apply = (object: KubeObject): Promise<Change> =>
        attempt(refOf(object), name, () => this.#applier.apply(pass, this.#typeOf(object), object, component));
      changes.push(...(await Promise.all(objects.map(apply))));
    }
    for (const { action, live, error } of changes) {
      if (component.notice && live && !error && (action === 'update' || action === 'recreate'))
        pass.events.emit(live, component.notice);
    }
    const rest = [
      ...amend.map((one) => attempt(refTo(one.type, one), name, () => this.#amend(pass, one))),
      ...remove.map((one) => attempt(refTo(one.type, one), name, () => this.#remove(pass, one))),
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

  async #amend(pass: Pass, amendment: Amendment): Promise<Findings> {
    const { type, edit, part, via, otherwise, notice, retryKey } = amendment;
    const matters = part && ((object: KubeObject): unknown => [part(object), isIgnored(this.#policy, object)]);
    const live = await (amendment.unwatched
      ? pass.view.fetch(type, amendment)
      : pass.view.get(type, amendment, matters));
    if (!live && !otherwise) return {};
    if (live && isIgnored(this.#policy, live)) return { action: 'ignored', live };
    return proceed({ action: live ? 'update' : 'create', cause: 'desired' }, async () => {
      if (live) {
        const { live: edited, differences } = await this.editor.edit(pass.writer, type, live, edit, via, retryKey);
        const action = differences.length > 0 ? 'update' : 'unchanged';
        if (notice && action === 'update') pass.events.emit(edited, notice);
        return { action, live: edited, fields: describeDifferences(type.kind, differences) };
      }
      const object = copy(otherwise as KubeObject);
      edit(object);
      return { live: await pass.writer.create(type, object) };
    });
  }

  async #remove(pass: Pass, removal: Removal): Promise<Findings> {
    const { type, propagation = 'Background' } = removal;
    const live = removal.live ?? (await pass.view.get(type, removal));
    if (live && isIgnored(this.#policy, live)) return { action: 'ignored', live };
    if (!live || isTerminating(live)) return { live };
    const { callbacks } = this.#policy;
    return proceed({ action: 'delete', cause: 'desired', live }, async () => {
      await callbacks?.run(type.kind, { state: 'PRE_DELETE', current: copy(live), pass });
      const lingering = await pass.writer.delete(type, live, { propagation });
      await callbacks?.run(type.kind, { state: 'POST_DELETE', current: copy(live), pass });
      return { live: lingering };
    });
  }
}
