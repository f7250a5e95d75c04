import type { Difference } from '../merge/merge.ts';
import { differencesBetween } from '../merge/describe.ts';
import { canonical, copy, mergePatchBetween } from '../object/json.ts';
import { idOf, refOf } from '../object/meta.ts';
import type { KubeObject, ResourceType } from '../object/types.ts';
import type { Via } from './component.ts';
import type { Writer } from './writer.ts';

export interface Edited<T> {
  live: T;
  /** Empty when nothing was written. */
  differences: Difference[];
}

/** Writes an edit to a live object, if it changes anything. */
export class Editor {
  /** An edit that the server drops, as an older CRD drops a new field, is not sent again until the object changes. */
  #futile: Map<string, string> | undefined;

  async edit<T extends KubeObject>(
    writer: Writer,
    type: ResourceType<T>,
    live: T,
    edit: (object: T) => void,
    via: Via = 'update',
    retryKey = '',
  ): Promise<Edited<T>> {
    const edited = (object: T): T => {
      const draft = copy({ ...object, metadata: { ...object.metadata, managedFields: undefined } });
      edit(draft);
      return { ...draft, metadata: { ...draft.metadata, managedFields: object.metadata.managedFields } };
    };
    const attempt = (from: T, to: T): string =>
      `${retryKey} ${from.metadata.resourceVersion ?? ''} ${canonical(mergePatchBetween(from, to))}`;

    const id = `${idOf(refOf(live))} ${via}`;
    const object = edited(live);
    const differences = differencesBetween(live, object);
    if (differences.length === 0 || this.#futile?.get(id) === attempt(live, object)) return { live, differences: [] };

    const answer = await (via === 'patch'
      ? writer.patch(type, live, mergePatchBetween(live, object))
      : writer.update(type, object, via === 'status' ? { subresource: 'status' } : {}));
    const again = edited(answer);
    if (differencesBetween(answer, again).length > 0) (this.#futile ??= new Map()).set(id, attempt(answer, again));
    else this.#futile?.delete(id);
    return { live: answer, differences };
  }
}
