/** Writes a guarded DaemonSet with its ConfigMaps, and its state. */
import type { Component, ComponentResult } from '../apply/component.ts';
import { equal } from '../object/json.ts';
import { ConfigMap, DaemonSet } from '../object/kinds.ts';
import { controllerReference } from '../object/meta.ts';
import type { StringMap } from '../object/types.ts';
import type { Found } from './found.ts';
import { type Revision, stampOf, templateOf, withTemplate } from './revision.ts';
import { type Course, readState, type State, stateObject } from './state.ts';

export interface Objects {
  daemonSet: DaemonSet;
  configMaps: ConfigMap[];
}

/** Each part is written only if the one before could be. */
async function applyInOrder(
  { apply, component }: Found,
  { daemonSet, configMaps }: Objects,
  {
    rules = component.rules,
    isTemplateFirst = false,
  }: { rules?: Component['rules'] | undefined; isTemplateFirst?: boolean } = {},
): Promise<ComponentResult> {
  const others = component.objects?.filter(({ kind }) => kind !== DaemonSet.kind && kind !== ConfigMap.kind) ?? [];
  const [early, late] = isTemplateFirst ? [[daemonSet], configMaps] : [configMaps, [daemonSet]];
  const whole = { ...component, ...(rules && { rules }) };
  const first = await apply({ ...whole, objects: [...others, ...early], amend: [], remove: [] });
  const desired = [...others, ...configMaps, daemonSet];
  if (first.state !== 'applied') return { ...first, desired };
  const last = await apply({ ...whole, objects: late });
  return { ...last, desired, changes: [...first.changes, ...last.changes] };
}

function withStamp(daemonSet: DaemonSet, { marks }: Found, stamp: string | undefined): DaemonSet {
  return withTemplate(daemonSet, templateOf(daemonSet), stamp === undefined ? {} : { [marks.stamp]: stamp });
}

export function objectsOf({ daemonSet, target }: Course, revision: Revision, certificates: StringMap): Objects {
  const byName = new Map([...target.configMaps, ...revision.configMaps].map((one) => [one.metadata.name, one]));
  return { daemonSet: withTemplate(daemonSet, revision.template, certificates), configMaps: [...byName.values()] };
}

/** Makes new pods get one of the two revisions, and keeps Kubernetes from replacing any. */
export function hold(
  found: Found,
  course: Course,
  which: 'good' | 'target',
  certificates: StringMap,
): Promise<ComponentResult> {
  const { daemonSet, configMaps } = objectsOf(course, course[which], certificates);
  const spec = daemonSet.spec && { ...daemonSet.spec, updateStrategy: { type: 'OnDelete' } };
  const held = { daemonSet: withStamp({ ...daemonSet, spec }, found, course[which].stamp), configMaps };
  // A template that is refused must not leave its ConfigMaps behind, for the old one's pods to read.
  return applyInOrder(found, held, { isTemplateFirst: which === 'target' });
}

/**
 * Applies what is wanted with its own strategy. The stamp must be that of the pods which run it already, or they would
 * restart. Once it is, it stays as anyone's annotation does, and is no longer recorded as ours.
 */
export async function release(found: Found, wanted: Objects, revision?: Revision): Promise<ComponentResult> {
  const { component, marks, live, applied } = found;
  if (revision && revision.stamp !== stampOf(live, marks))
    return applyInOrder(found, { ...wanted, daemonSet: withStamp(wanted.daemonSet, found, revision.stamp) });
  // Only a result with the very objects that were rendered is kept for quick repairs.
  if (stampOf(applied, marks) === undefined)
    return { ...(await applyInOrder(found, wanted)), desired: component.objects ?? [] };
  const rule = component.rules?.[DaemonSet.kind];
  const keep = [...(rule?.keep ?? []), ['spec', 'template', 'metadata', 'annotations', marks.stamp]];
  return applyInOrder(found, wanted, { rules: { ...component.rules, [DaemonSet.kind]: { ...rule, keep } } });
}

export async function save(found: Found, daemonSet: DaemonSet, state: State): Promise<void> {
  const { pass, stored } = found;
  const object = stateObject(daemonSet, state);
  if (equal(readState(stored), readState(object))) return;
  const ownerReferences = [controllerReference(pass.resource)];
  found.stored = await (stored
    ? pass.writer.update(ConfigMap, { ...stored, data: object.data })
    : pass.writer.create(ConfigMap, { ...object, metadata: { ...object.metadata, ownerReferences } }));
}
