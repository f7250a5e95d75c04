import { basename, dirname } from 'node:path';
import * as z from 'zod';
import { inScope } from '../client/scope.ts';
import type { Reconciler } from '../controller/reconciler.ts';
import { undecodableFields } from '../crd/fields.ts';
import { InvalidInput, OperatorError, type Problem, UsageError } from '../errors.ts';
import { flattenLists, readDocuments } from '../input/documents.ts';
import { filesAt } from '../input/paths.ts';
import { fieldPath, validate } from '../input/validate.ts';
import { joinMessages } from '../object/conditions.ts';
import { field, isList, isObject } from '../object/json.ts';
import { describe, idOf, refOf } from '../object/meta.ts';
import type { KubeObject } from '../object/types.ts';
import type { Operator, OtherVersion } from '../runtime/operator.ts';
import { printable } from './text.ts';

/** Runs `work`, and turns bad input into an error that names the file and the object. */
export async function blaming<T>(file: string, subject: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof OperatorError)) throw error;
    throw new UsageError(`${file}: ${subject}: ${error.message}`);
  }
}

/** The API server reads `null` as "not set", and so an empty `spec:` line is no spec. */
export function withoutNulls(value: unknown): unknown {
  if (isList(value)) return value.map(withoutNulls);
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, item]) => (item === null ? [] : [[key, withoutNulls(item)]])),
  );
}

/** A schema drops what it does not know, which would turn a typing mistake into a silent default. */
function unknownFields(given: unknown, kept: unknown, path: PropertyKey[]): Problem[] {
  if (isList(given) && isList(kept))
    return given.flatMap((item, index) => unknownFields(item, kept[index], [...path, index]));
  if (!isObject(given) || !isObject(kept)) return [];
  return Object.keys(given).flatMap((key) =>
    Object.hasOwn(kept, key)
      ? unknownFields(given[key], kept[key], [...path, key])
      : [{ field: fieldPath([...path, key]), message: 'no such field' }],
  );
}

/** The object with its defaults. What a cluster printed comes with a status, which is not input. */
function conforming(schema: z.ZodType, { apiVersion, kind, metadata, status, ...fields }: KubeObject): KubeObject {
  const parsed = validate(schema, fields) as object;
  const problems = [...unknownFields(fields, parsed, []), ...undecodableFields(schema, fields)];
  if (problems.length > 0) throw new InvalidInput(problems);
  return { apiVersion, kind, metadata, ...parsed };
}

/** The version in which the user wrote each object that was converted. */
const writtenIn = new WeakMap<KubeObject, OtherVersion>();

/** Runs `work` on an object of a file, and names the fields at fault as that file spells them. */
export async function asWritten<T>(object: KubeObject, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    const version = writtenIn.get(object);
    if (!version || !(error instanceof InvalidInput)) throw error;
    const problems = error.problems.map((problem) => ({ ...problem, field: version.pathOf(problem.field) }));
    throw new InvalidInput(problems, error.reason);
  }
}

function check(operator: Operator, document: unknown): KubeObject {
  const text = z.record(z.string(), z.string()).optional();
  const metadata = z.looseObject({
    name: z.string().min(1),
    namespace: z.string().optional(),
    labels: text,
    annotations: text,
  });
  const given = validate(
    z.looseObject({ apiVersion: z.string(), kind: z.string(), metadata, stringData: text }),
    document,
  ) as KubeObject;
  const version = operator.otherVersion?.(given);
  const written = version ? conforming(version.schema, given) : given;
  const object = operator.convert?.(written) ?? written;
  const schema = Object.hasOwn(operator.schemas, object.kind) ? operator.schemas[object.kind] : undefined;
  if (!schema) return given;

  const checked = conforming(schema, object);
  if (version) writtenIn.set(checked, version);
  return checked;
}

/** The objects in a user's file, each beside its document. The operator's own kinds are checked, and given defaults. */
async function readResources(operator: Operator, file: string): Promise<Map<KubeObject, KubeObject>> {
  if (/^kustomization\.ya?ml$/.test(basename(file)))
    throw new UsageError(`${file}: is for kustomize; pipe \`kubectl kustomize ${dirname(file)}\` into \`-f -\``);
  const documents = flattenLists(await readDocuments(file));
  const objects = new Map<KubeObject, KubeObject>();
  for (const [index, document] of documents.entries()) {
    const [kind, name] = [field(document, 'kind'), field(field(document, 'metadata'), 'name')];
    const subject = typeof kind === 'string' && typeof name === 'string' ? `${kind} ${name}` : `document ${index + 1}`;
    if (!isObject(document)) throw new UsageError(`${file}: ${subject} is not a Kubernetes object`);
    objects.set(await blaming(file, subject, () => check(operator, withoutNulls(document))), document as KubeObject);
  }
  return objects;
}

export interface FileFlags {
  filename?: readonly string[];
  recursive?: boolean;
}

/** What the user's files hold. */
export interface Input {
  /** For a message about them all. */
  name: string;
  /** Each object, with its file. */
  sources: ReadonlyMap<KubeObject, string>;
  /** Each object as its file has it: with its nulls, in its version, and without defaults. */
  written?: ReadonlyMap<KubeObject, KubeObject>;
}

/** As with `kubectl apply`, of two objects with one name the later takes the place of the earlier. */
export async function readInput(operator: Operator, { filename = [], recursive = false }: FileFlags): Promise<Input> {
  const latest = new Map<string, [KubeObject, string]>();
  const written = new Map<KubeObject, KubeObject>();
  for (const file of filename.flatMap((path) => filesAt(path, recursive)))
    for (const [object, document] of await readResources(operator, file)) {
      latest.set(idOf(refOf(object)), [object, file]);
      written.set(object, document);
    }
  return { name: filename.join(', '), sources: new Map(latest.values()), written };
}

/** No pass reads a resource of another version, so it would be passed over in silence. */
export function checkVersions(reconcilers: readonly Reconciler[], { sources }: Input, namespace: string): void {
  for (const { for: watch } of reconcilers.filter(({ needsCluster }) => !needsCluster)) {
    const { kind, apiVersion, namespaced } = watch.type;
    for (const [object, file] of sources) {
      const placed = namespaced ? { ...object, metadata: { namespace, ...object.metadata } } : object;
      if (object.kind === kind && object.apiVersion !== apiVersion && inScope(watch, placed))
        throw new UsageError(`${file}: ${kind} ${object.metadata.name}: apiVersion: must be ${apiVersion}`);
    }
  }
}

/** The error for input in which there is nothing to act on. */
export function holdsNone(wanted: string, { name, sources }: Input): UsageError {
  const found = joinMessages([...sources.keys()].map((object) => describe(refOf(object))));
  return new UsageError(`${name}: holds no ${wanted}; it holds ${printable(found) || 'no object at all'}`);
}

/** Whether users write this reconciler's resources. Others are the operator's own business. */
export function isForUsers({ schemas }: Operator, reconciler: Reconciler): boolean {
  return Object.hasOwn(schemas, reconciler.for.type.kind);
}

/** Completes "there is no": `Installation named default and no APIServer`. */
export function wantedKinds(operator: Operator, reconcilers: readonly Reconciler[]): string {
  const wanted = reconcilers
    .filter((reconciler) => isForUsers(operator, reconciler))
    .map(({ for: { type, name, namespace } }) =>
      [type.kind, name && `named ${name}`, namespace && `in namespace ${namespace}`].filter(Boolean).join(' '),
    );
  return [...new Set(wanted)].join(' and no ');
}
