/** `spec.customizeComponents`: users' patches and flags, laid over the rendered objects. */
import { hash } from 'node:crypto';
import {
  applyJsonPatch,
  Deployment,
  droppedReplacements,
  equal,
  InvalidInput,
  isObject,
  isType,
  matchFields,
  mergePatch,
  messageOf,
  parseJsonPatch,
  parsePatchText,
  PatchError,
  refOf,
  strategicMergePatch,
  stringMap,
  validate,
  valueAt,
} from '@operators/core';
import type { JsonObject, KubeObject, Problem, StringMap } from '@operators/core';
import * as z from 'zod';
import type { CdiSpec } from '../../api/cdi.ts';
import { PATCHABLE_FIELDS } from '../../api/patchable-fields.ts';
import { API_SERVER, CONTROLLER, UPLOAD_PROXY } from '../../names.ts';

type Given = NonNullable<CdiSpec['customizeComponents']>;
type GivenPatch = NonNullable<Given['patches']>[number];

interface Patch extends Pick<GivenPatch, 'resourceType' | 'resourceName' | 'type'> {
  field: string;
  /** `ignore` hears of each part that has no effect. */
  apply(object: JsonObject, ignore: (warning: string) => void): JsonObject;
}

/** What a patch came to. One that is malformed is a problem only for the objects that it matches. */
interface Use {
  patch: Patch;
  malformed?: Problem;
  matched: boolean;
  ignored: Set<string>;
}

const FLAG_TARGETS = { api: API_SERVER, controller: CONTROLLER, uploadProxy: UPLOAD_PROXY };

/** The components that were given flags. */
function flagged(flags: Record<string, StringMap> = {}): { key: string; deployment: string; values: StringMap }[] {
  const all = Object.entries(FLAG_TARGETS).map(([key, deployment]) => ({ key, deployment, values: flags[key] ?? {} }));
  return all.filter(({ values }) => Object.keys(values).length > 0);
}

/** The Deployments whose live flags matter to `readCustomization`. */
export function flaggedDeployments({ flags }: Given): string[] {
  return flagged(flags).map(({ deployment }) => deployment);
}

function parser({ type, patch }: GivenPatch): Patch['apply'] {
  if (type === 'json') {
    const operations = parseJsonPatch(patch);
    return (object) => applyJsonPatch(object, operations, { createParents: true, ignoreMissingRemove: true });
  }
  const content = parsePatchText(patch);
  if (!isObject(content)) throw new PatchError('it must be a JSON object');
  if (type === 'merge') return (object) => mergePatch(object, content) as JsonObject;
  return (object, ignore) => {
    const patched = strategicMergePatch(object, content);
    for (const path of droppedReplacements(content, patched))
      ignore(`${path} is ignored, since there is nothing to replace; remove its $patch`);
    return patched;
  };
}

const byBytes = (a: string, b: string): number => Buffer.compare(Buffer.from(a), Buffer.from(b));

/** The hash that the Go operator writes, so that a takeover changes nothing: SHA-1 of the JSON that Go would print. */
function identifierOf(patches: readonly GivenPatch[], flags: Given['flags']): string {
  // Built as text, because JavaScript puts keys that look like numbers first.
  const object = (fields: (readonly [string, string])[]): string =>
    `{${fields.map(([key, value]) => `${JSON.stringify(key)}:${value}`).join(',')}}`;
  const map = (values: StringMap): string =>
    object(
      Object.entries(values)
        .sort(([a], [b]) => byBytes(a, b))
        .map(([key, value]) => [key, JSON.stringify(value)]),
    );
  const parts: [string, string][] = [];
  if (patches.length > 0)
    parts.push(['patches', JSON.stringify(patches, ['resourceName', 'resourceType', 'patch', 'type'])]);
  if (flags) parts.push(['flags', object(flagged(flags).map(({ key, values }) => [key, map(values)]))]);
  // Go's encoder escapes what would be unsafe in HTML.
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return hash('sha1', object(parts).replace(/[<>&\u2028\u2029]/g, escape));
}

const labelled = z.looseObject({ labels: stringMap.nullish(), annotations: stringMap.nullish() });
const namedItems = z.array(z.looseObject({ name: z.string().min(1) })).min(1);
const podSpec = z.looseObject({
  containers: z.array(z.looseObject({ name: z.string().min(1), image: z.string() })).min(1),
});
/** The parts that the operator itself reads. The API server judges the rest. */
const SHAPES: Record<string, z.ZodType> = {
  Deployment: z.looseObject({
    spec: z.looseObject({
      selector: z.looseObject({}),
      template: z.looseObject({ metadata: labelled, spec: podSpec }),
    }),
  }),
  ValidatingWebhookConfiguration: z.looseObject({ webhooks: namedItems.nullish() }),
  MutatingWebhookConfiguration: z.looseObject({ webhooks: namedItems.nullish() }),
};
const anyKind = z.looseObject({ metadata: labelled });

function applyPatch(object: KubeObject, { patch, ignored }: Use): KubeObject {
  try {
    const { kind } = object;
    const applied = patch.apply(object, (warning) => ignored.add(warning));
    const read = matchFields(applied, kind, PATCHABLE_FIELDS, { sorted: patch.type === 'strategic' });
    for (const path of read.unknown) ignored.add(`${path} is ignored, since ${kind} has no such field`);
    for (const path of read.overridden) ignored.add(`${path} loses to the same field in its proper letter case`);
    const patched = validate<unknown>(anyKind, read.object) as KubeObject;
    if (!equal(refOf(patched), refOf(object))) throw new PatchError('it may not change the kind, name or namespace');
    validate(SHAPES[object.kind] ?? anyKind, patched);
    const { name, namespace, labels, annotations, ...others } = patched.metadata;
    for (const [key, value] of Object.entries(others))
      if (value) ignored.add(`metadata.${key} is ignored, since only labels and annotations can be patched`);
    return { ...patched, metadata: { name, namespace, labels: labels ?? undefined, annotations } };
  } catch (error) {
    if (!(error instanceof PatchError || error instanceof InvalidInput)) throw error;
    throw new InvalidInput({
      field: patch.field,
      message: `it does not apply to ${object.kind} ${object.metadata.name}: ${error.message}`,
    });
  }
}

/** The Go operator wrote flags in random order. Keeping the live order, when it is the same flags, avoids a rollout. */
function argumentsOf(flags: StringMap, args: string[] = []): string[] {
  const sorted = Object.entries(flags)
    .map(([key, value]) => [`-${key.toLowerCase()}`, ...(value === '' ? [] : [value])])
    .sort(([a = ''], [b = '']) => byBytes(a, b));
  const left = [...sorted];
  for (let at = 0; at < args.length;) {
    const index = left.findIndex((flag) => equal(flag, args.slice(at, at + flag.length)));
    if (index < 0) return sorted.flat();
    at += left.splice(index, 1).flat().length;
  }
  return left.length === 0 ? args : sorted.flat();
}

function flagsPatch(name: string, flags: StringMap, live: Deployment | undefined): Patch {
  const running = live?.spec?.template.spec?.containers.find((container) => container.name === name);
  const args = argumentsOf(flags, running?.args);
  const content = { spec: { template: { spec: { containers: [{ name, args }] } } } };
  return {
    resourceType: Deployment.kind,
    resourceName: name,
    type: 'strategic',
    field: 'spec.customizeComponents.flags',
    apply: (object) => strategicMergePatch(object, content),
  };
}

/** Go prints an empty `strategy`, and patches written for the Go operator may `replace` it. */
function withStrategy(object: KubeObject, present: boolean): KubeObject {
  if (!isType(object, Deployment) || !equal(valueAt(object, ['spec', 'strategy']) ?? {}, {})) return object;
  return { ...object, spec: { ...object.spec, strategy: present ? {} : undefined } };
}

function customize(object: KubeObject, uses: readonly Use[], identifier: string): KubeObject {
  const { kind, name } = refOf(object);
  const fits = (pattern: string, value: string): boolean =>
    pattern === '*' || pattern.toLowerCase() === value.toLowerCase();
  const matching = uses.filter(({ patch }) => fits(patch.resourceType, kind) && fits(patch.resourceName, name));
  if (matching.length === 0) return object;
  for (const use of matching) use.matched = true;
  const problems = matching.flatMap(({ malformed }) => malformed ?? []);
  if (problems.length > 0) throw new InvalidInput(problems);

  const patched = withStrategy(matching.reduce(applyPatch, withStrategy(object, true)), false);
  const annotations = { ...patched.metadata.annotations, 'cdi.kubevirt.io/customizer-identifier': identifier };
  return { ...patched, metadata: { ...patched.metadata, annotations } };
}

const unused = (patch: Patch): Use => ({ patch, matched: false, ignored: new Set() });

function readPatch(given: GivenPatch, at: string): Use {
  const field = `${at}.patch`;
  const broken = (malformed: Problem): Use => ({
    ...unused({ ...given, field, apply: (object) => object }),
    malformed,
  });
  if (!['json', 'merge', 'strategic'].includes(given.type))
    return broken({ field: `${at}.type`, message: `${JSON.stringify(given.type)} is not json, merge or strategic` });
  try {
    return unused({ ...given, field, apply: parser(given) });
  } catch (error) {
    return broken({ field, message: messageOf(error) });
  }
}

function warningsOf({ patch, malformed, matched, ignored }: Use): Problem[] {
  if (matched) return [...ignored].map((message) => ({ field: patch.field, message }));
  const message = `it is ignored, since no ${patch.resourceType} named ${patch.resourceName} can be patched`;
  return [{ field: patch.field, message }, ...(malformed ? [malformed] : [])];
}

export interface Customization {
  /** Lays the user's patches and flags over a rendered object. Throws when one that matches it cannot be applied. */
  customize: (object: KubeObject) => KubeObject;
  /** What had no effect. Ask once every object has been through `customize`. */
  patchWarnings: () => Problem[];
}

/** Parses the patches, and orders them as the Go operator does: the shortest first, and the flags last. */
export function readCustomization(
  { patches: given = [], flags }: Given,
  live: ReadonlyMap<string, Deployment>,
): Customization {
  const sorted = given.toSorted((a, b) => Buffer.byteLength(a.patch) - Buffer.byteLength(b.patch));
  const uses = [
    ...sorted.map((patch) => readPatch(patch, `spec.customizeComponents.patches[${given.indexOf(patch)}]`)),
    ...flagged(flags).map(({ deployment, values }) => unused(flagsPatch(deployment, values, live.get(deployment)))),
  ];
  const identifier = identifierOf(sorted, flags);
  return { customize: (object) => customize(object, uses, identifier), patchWarnings: () => uses.flatMap(warningsOf) };
}
