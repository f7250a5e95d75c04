/** Finds the objects and the listeners that one change concerns, without going through the others. */
import { Groups } from '../object/groups.ts';
import { field } from '../object/json.ts';
import { controllerOf, keyOf } from '../object/meta.ts';
import type { KubeObject } from '../object/types.ts';

/** What objects are grouped by: their own key, their controller's UID, or the values of some labels, as `a,b`. */
export type Index = 'key' | 'controller' | `labels ${string}`;

/** The objects that have one value in an index. */
export interface Topic {
  index: Index;
  value: string;
}

export function valueIn(index: Index, object: KubeObject | undefined): string | undefined {
  if (!object) return undefined;
  if (index === 'key') return keyOf(object.metadata);
  if (index === 'controller') return controllerOf(object)?.uid;
  const keys = index.slice('labels '.length).split(',');
  const values = keys.map((key) => field(object.metadata.labels, key));
  return values.includes(undefined) ? undefined : values.join();
}

/** Listeners, each to one topic or to everything. */
export class Audience<Listener> {
  readonly #toAll = new Set<Listener>();
  readonly #byIndex = new Map<Index, Groups<Listener>>();
  #size = 0;

  get size(): number {
    return this.#size;
  }

  add(listener: Listener, topic?: Topic): void {
    this.#size++;
    if (!topic) return void this.#toAll.add(listener);
    const groups = this.#byIndex.get(topic.index) ?? new Groups();
    this.#byIndex.set(topic.index, groups);
    groups.add(topic.value, listener);
  }

  /** Undoes one call of `add`. */
  delete(listener: Listener, topic?: Topic): void {
    this.#size--;
    if (topic) this.#byIndex.get(topic.index)?.delete(topic.value, listener);
    else this.#toAll.delete(listener);
  }

  /** Those who must hear that an object went from `before` to `after`. News of no object is for everyone. */
  of(before: KubeObject | undefined, after: KubeObject | undefined): Set<Listener> {
    const found = new Set(this.#toAll);
    for (const [index, groups] of this.#byIndex) {
      const members =
        (before ?? after) ? [before, after].flatMap((object) => groups.get(valueIn(index, object))) : groups.all();
      for (const member of members) found.add(member);
    }
    return found;
  }
}
