/**
 * Puts a damaged object right from the last rendering, ahead of the pass that its change has started. The pass still
 * runs in full, so this only moves one write forward.
 */
import type { ComponentApplier } from '../apply/component-applier.ts';
import { type Change, type Component, isWrite } from '../apply/component.ts';
import type { Outcome, Pass } from '../apply/pass.ts';
import { idOf, refOf } from '../object/meta.ts';
import type { KubeObject, ObjectRef } from '../object/types.ts';

/** What applying an object takes. The rest of a component holds the model, which need not be kept. */
type Kept = Pick<Component, 'name' | 'objects' | 'owner' | 'controls' | 'rules' | 'notice'>;

export function isRepair(change: Change): boolean {
  return change.cause === 'drift' && isWrite(change) && !change.error;
}

export class Repairs {
  #kept: readonly Kept[] = [];

  /** Keeps what a pass has applied, unless anything in it went wrong. */
  keep(components: readonly Component[], outcome: Outcome): void {
    const applied = new Set(outcome.components.flatMap(({ state, desired }) => (state === 'applied' ? [desired] : [])));
    this.#kept = components
      .filter(({ objects }) => outcome.errors.length === 0 && objects && applied.has(objects))
      .map(({ name, objects, owner, controls, rules, notice }) => ({ name, objects, owner, controls, rules, notice }));
  }

  /**
   * Call it as each pass begins, with the one object that has changed if no input has. Returns the write that was
   * made. A failure is left for the pass to meet and report.
   */
  async first(pass: Pass, applier: ComponentApplier, damaged: ObjectRef | undefined): Promise<Change[]> {
    const kept = this.#kept;
    this.#kept = [];
    if (!damaged) return [];
    const isDamaged = (object: KubeObject): boolean =>
      object.metadata.name === damaged.name && idOf(refOf(object)) === idOf(damaged);
    const component = kept.find(({ objects }) => objects?.some(isDamaged));
    if (!component) return [];
    const results = await applier.apply(pass, [{ ...component, objects: component.objects?.filter(isDamaged) ?? [] }]);
    return results.flatMap(({ changes }) => changes).filter((change) => isWrite(change) && !change.error);
  }
}
