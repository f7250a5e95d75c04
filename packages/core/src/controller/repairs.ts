/** Puts a damaged object right from the last rendering, without a pass. The next pass reports it. */
import type { ComponentApplier } from '../apply/component-applier.ts';
import { asWritten, type Change, type Component, isWrite } from '../apply/component.ts';
import type { Outcome, Pass } from '../apply/pass.ts';
import { idOf, refOf } from '../object/meta.ts';
import type { KubeObject, ObjectRef } from '../object/types.ts';

/** What applying an object takes. The rest of a component holds the model, which need not be kept. */
type Kept = Pick<Component, 'name' | 'objects' | 'owner' | 'controls' | 'rules' | 'notice'>;

export function isRepair(change: Change): boolean {
  return change.cause === 'drift' && isWrite(change) && !change.error;
}

/** The repairs, each with its object as a later pass has found it. */
export function asFound(repairs: readonly Change[], later: readonly Change[]): Change[] {
  return repairs.map((repair) => {
    const found = later.find(({ ref }) => idOf(ref) === idOf(repair.ref));
    return found ? { ...repair, live: found.live } : repair;
  });
}

export class Repairs {
  #kept: readonly Kept[] = [];
  #unreported: readonly Change[] = [];

  /** Whether a repair has been made since the last pass began. */
  get awaitsPass(): boolean {
    return this.#unreported.length > 0;
  }

  /** Call it as each pass begins. Returns the repairs since the last one. */
  handOver(): readonly Change[] {
    const repairs = this.#unreported;
    this.#kept = this.#unreported = [];
    return repairs;
  }

  /** Keeps what a pass has applied, unless anything in it went wrong. */
  keep(components: readonly Component[], outcome: Outcome): void {
    const applied = new Set(outcome.components.flatMap(({ state, desired }) => (state === 'applied' ? [desired] : [])));
    this.#kept = components
      .filter(({ objects }) => outcome.errors.length === 0 && objects && applied.has(objects))
      .map(({ name, objects, owner, controls, rules, notice }) => ({ name, objects, owner, controls, rules, notice }));
  }

  /** Returns the write that was made. A failure is left for a pass to meet and report. */
  async make(pass: Pass, applier: ComponentApplier, damaged: ObjectRef): Promise<Change[]> {
    const isDamaged = (object: KubeObject): boolean =>
      object.metadata.name === damaged.name && idOf(refOf(object)) === idOf(damaged);
    const component = this.#kept.find(({ objects }) => objects?.some(isDamaged));
    if (!component) return [];
    const results = await applier.apply(pass, [{ ...component, objects: component.objects?.filter(isDamaged) ?? [] }]);
    const written = results
      .flatMap(({ changes }) => changes.map(asWritten))
      .filter((change) => isWrite(change) && !change.error);
    this.#unreported = [...this.#unreported, ...written];
    return written;
  }
}
