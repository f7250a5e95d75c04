import { OperatorError } from '../errors.ts';
import { type Difference, merge } from '../merge/merge.ts';
import { managersOf } from '../merge/ownership.ts';
import { formatPath, matcher } from '../merge/path.ts';
import { isForeignRecord, recordOf } from '../merge/record.ts';
import type { MergeRule } from '../merge/rules.ts';
import { canonical, equal, parseJson } from '../object/json.ts';
import { controllerReference, describe, isTerminating, refOf } from '../object/meta.ts';
import type { KubeObject, ObjectMeta, OwnerReference } from '../object/types.ts';
import { type ApplyPolicy, isIgnored, type Stamps, withLabels, withLabelsThroughout } from './policy.ts';

export interface PlanInput {
  desired: KubeObject;
  live: KubeObject | undefined;
  owner: KubeObject | undefined;
  controls?: boolean | undefined;
  rule: MergeRule;
  stamps: Stamps;
  policy: ApplyPolicy;
  builtIn: boolean | undefined;
  fieldManager: string;
  /** No write will show which of a restored object's values are the server's defaults, so all are taken to be. */
  isPreview?: boolean;
  /** The differences that the answer to our last write still had. Without it, `managedFields` decides. */
  serverMutations?: ReadonlySet<string> | undefined;
}

export type Plan =
  | { action: 'create'; object: KubeObject }
  | {
      action: 'update' | 'recreate';
      object: KubeObject;
      differences: Difference[];
      recordChanged: boolean;
      serverMutations: Set<string>;
    }
  | { action: 'unchanged'; serverMutations: Set<string> }
  | { action: 'ignored' }
  | { action: 'waiting'; waitingFor: string };

const signature = ({ path, live, desired }: Difference): string => formatPath(path) + canonical([live, desired]);

function annotated(metadata: ObjectMeta, key: string, value: string): ObjectMeta {
  return { ...metadata, annotations: { ...metadata.annotations, [key]: value } };
}

function referenceTo(owner: KubeObject, controls = true): OwnerReference {
  return { ...controllerReference(owner), controller: controls, blockOwnerDeletion: controls };
}

/** The garbage collector looks for an owner in the object's own namespace, and would delete it again and again. */
function checkOwner({ desired, owner }: PlanInput): void {
  const [home, namespace] = [owner?.metadata.namespace, desired.metadata.namespace];
  if (!owner || !home || !namespace || home === namespace) return;
  throw new OperatorError(
    'InvalidOwner',
    `${describe(refOf(owner))} cannot own an object in another namespace; render it in ${home}, or give its component "owner: null"`,
  );
}

/** The object as it is first created. */
function newObject({ desired, owner, controls, rule, stamps, policy }: PlanInput): KubeObject {
  const { status, ...object } = withLabelsThroughout(desired, { ...stamps.once, ...stamps.always });
  const { resourceVersion, ...metadata } = annotated(object.metadata, policy.recordAnnotation, recordOf(desired, rule));
  return { ...object, metadata: { ...metadata, ...(owner && { ownerReferences: [referenceTo(owner, controls)] }) } };
}

/** With no memory of our own write, the object's field managers say what the API server did to it. */
function explainedByManagers(
  { fieldManager, policy, isPreview }: PlanInput,
  live: KubeObject,
  isAdopting: boolean,
): (difference: Difference) => boolean {
  // Only we write the record, so anyone else who owns it has made a copy of our object.
  const restorers =
    isPreview && isAdopting ? managersOf(live, ['metadata', 'annotations', policy.recordAnnotation]) : [];
  const friends = [fieldManager, ...(policy.predecessors ?? []), ...restorers];
  return ({ path, live: value, desired, recorded }) => {
    if (value === undefined || !live.metadata.managedFields?.length) return false;
    const managers = managersOf(live, path);
    if (desired === undefined) return managers.every((manager) => friends.includes(manager));
    return equal(recorded, desired) && equal(managers, [fieldManager]);
  };
}

/** Restores a missing owner. One of the same kind and name is an earlier life of ours; any other is left its object. */
function adopt(live: KubeObject, { owner, controls = true }: PlanInput): ObjectMeta['ownerReferences'] {
  const held = live.metadata.ownerReferences;
  if (!owner || held?.some(({ uid, controller }) => uid === owner.metadata.uid && (!controls || controller)))
    return held;
  const others = held?.filter(({ kind, name }) => kind !== owner.kind || name !== owner.metadata.name) ?? [];
  const rival = controls ? others.find(({ controller }) => controller) : undefined;
  if (rival) {
    throw new OperatorError(
      'ResourceConflict',
      `it is controlled by ${rival.kind} ${rival.name}; delete it or remove that owner reference`,
    );
  }
  return [...others, referenceTo(owner, controls)];
}

function wanted({ desired, stamps }: PlanInput, live: KubeObject): KubeObject {
  const missing = Object.entries(stamps.once ?? {}).filter(([key]) => live.metadata.labels?.[key] === undefined);
  return withLabels(withLabelsThroughout(desired, stamps.always), Object.fromEntries(missing));
}

/** What the API server made of a write: every way in which its answer differs from what we want. */
export function serverMutationsOf(input: PlanInput, answer: KubeObject): Set<string> {
  const { rule, builtIn } = input;
  return new Set(merge(wanted(input, answer), answer, { rule, builtIn }).differences.map(signature));
}

/** Decides what to do about one object. Pure. */
export function plan(input: PlanInput): Plan {
  const { desired, live, rule, policy, builtIn } = input;
  checkOwner(input);
  if (!live) return { action: 'create', object: newObject(input) };
  if (isIgnored(policy, live)) return { action: 'ignored' };
  if (isTerminating(live)) {
    const held = live.metadata.finalizers?.length ? ` (finalizers: ${live.metadata.finalizers.join(', ')})` : '';
    return { action: 'waiting', waitingFor: `its deletion to finish${held}` };
  }
  const ownerReferences = adopt(live, input);

  const [record, storedText] = [recordOf(desired, rule), live.metadata.annotations?.[policy.recordAnnotation]];
  const recordChanged = !rule.mutable && record !== storedText;
  const known = input.serverMutations;
  const explains = known
    ? (difference: Difference): boolean => known.has(signature(difference))
    : explainedByManagers(input, live, ownerReferences !== live.metadata.ownerReferences);
  const serverMutations = new Set<string>();
  const { object, differences } = merge(wanted(input, live), live, {
    rule,
    builtIn,
    record: rule.mutable ? undefined : parseJson(storedText),
    afresh: recordChanged,
    explained: (difference) => explains(difference) && Boolean(serverMutations.add(signature(difference))),
  });

  if (ownerReferences !== live.metadata.ownerReferences) {
    differences.push({
      path: ['metadata', 'ownerReferences'],
      live: live.metadata.ownerReferences,
      desired: ownerReferences,
    });
  }
  const immutable = matcher(rule.immutable);
  if (rule.recreateWhen?.(desired, live) || differences.some(({ path }) => immutable.atOrAbove(path))) {
    return { action: 'recreate', object: newObject(input), differences, recordChanged, serverMutations };
  }
  if (differences.length === 0 && (!recordChanged || isForeignRecord(storedText)))
    return { action: 'unchanged', serverMutations };

  const metadata = rule.mutable ? object.metadata : annotated(object.metadata, policy.recordAnnotation, record);
  const updated = withLabels({ ...object, metadata: { ...metadata, ownerReferences } }, input.stamps.onUpdate);
  return { action: 'update', object: updated, differences, recordChanged, serverMutations };
}
