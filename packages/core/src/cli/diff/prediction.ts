/** Turns unsent writes into what a person wants to know of them. Pure. */
import type { Change } from '../../apply/component.ts';
import { describeDifferences, differencesBetween, type FieldChange } from '../../merge/describe.ts';
import { valueAt } from '../../object/json.ts';
import { idOf, refOf } from '../../object/meta.ts';
import type { KubeObject, ObjectRef } from '../../object/types.ts';
import { isWorkload, podCounts } from '../../status/workloads.ts';
import type { UnsentWrite } from '../dry-run/overlay.ts';

export interface PredictedChange extends ObjectRef {
  action: 'create' | 'update' | 'recreate' | 'delete';
  /** `later` comes in a following pass, once what the next one starts has rolled out. */
  when: 'next' | 'later';
  /** Set while the operator works in steps, as in an upgrade. */
  step?: string | undefined;
  /** Secret values are masked. Empty for an update of nothing but the operator's last-applied record. */
  fields: readonly FieldChange[];
  /** How many running pods it replaces, or with `delete`, stops. */
  restarts: number;
}

function substance({ status, metadata, ...rest }: KubeObject): object {
  const { managedFields, resourceVersion, generation, ...kept } = metadata;
  return { ...rest, metadata: kept };
}

function restartsOf({ before, after }: UnsentWrite, action: string, fields: readonly FieldChange[]): number {
  if (!before || !isWorkload(before)) return 0;
  const rolls =
    fields.some(({ path }) => path.startsWith('spec.template')) &&
    valueAt(after, ['spec', 'updateStrategy', 'type']) !== 'OnDelete';
  return action !== 'update' || rolls ? podCounts(before).present : 0;
}

/** One change per object. A write of nothing but status is the operator's report, and no change. */
export function predict(
  writes: readonly UnsentWrite[],
  changes: readonly Change[],
  when: PredictedChange['when'],
): PredictedChange[] {
  const refOfWrite = ({ before, after }: UnsentWrite): ObjectRef => refOf((before ?? after) as KubeObject);
  const predicted = [...Map.groupBy(writes, (write) => idOf(refOfWrite(write)))].flatMap(([id, all]) => {
    const [{ before }, { after }] = [all[0] ?? {}, all.at(-1) ?? {}];
    if (!before && !after) return [];
    const ref = refOfWrite({ before, after });
    // The merge knows lists by their items, and which differences are the server's defaults.
    const planned = changes.filter(
      (change) => idOf(change.ref) === id && ['update', 'recreate'].includes(change.action),
    );
    const replaced =
      planned.some(({ action }) => action === 'recreate') || (after && before?.metadata.uid !== after.metadata.uid);
    const action = !before ? 'create' : replaced ? 'recreate' : after ? 'update' : 'delete';
    const edited = before && after ? differencesBetween(substance(before), substance(after)) : [];
    if (action === 'update' && edited.length === 0) return [];
    const fields =
      planned.length > 0 && before ? planned.flatMap((change) => change.fields) : describeDifferences(ref.kind, edited);
    return {
      action,
      when,
      ...ref,
      fields,
      restarts: restartsOf({ before, after }, action, fields),
    } satisfies PredictedChange;
  });
  return predicted.sort((a, b) => (`${a.kind} ${idOf(a)}` < `${b.kind} ${idOf(b)}` ? -1 : 1));
}
