/** `spec.customizeComponents`: users' patches and flags, laid over the rendered objects. */
import { hash } from 'node:crypto';
import {
  applyJsonPatch,
  Deployment,
  equal,
  InvalidInput,
  isObject,
  isType,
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
import { API_SERVER, CONTROLLER, UPLOAD_PROXY } from '../../names.ts';
import type { Facts } from './gather.ts';

type Given = NonNullable<CdiSpec['customizeComponents']>;
type GivenPatch = NonNullable<Given['patches']>[number];

interface Patch extends Pick<GivenPatch, 'resourceType' | 'resourceName'> {
  field: string;
  apply(object: JsonObject): unknown;
}

const FLAG_TARGETS = { api: API_SERVER, controller: CONTROLLER, uploadProxy: UPLOAD_PROXY };

/** The components that were given flags. */
function flagged(flags: Record<string, StringMap> = {}): { key: string; deployment: string; values: StringMap }[] {
  const all = Object.entries(FLAG_TARGETS).map(([key, deployment]) => ({ key, deployment, values: flags[key] ?? {} }));
  return all.filter(({ values }) => Object.keys(values).length > 0);
}

function parser({ type, patch }: GivenPatch): Patch['apply'] {
  if (type === 'json') {
    const operations = parseJsonPatch(patch);
    return (object) => applyJsonPatch(object, operations, { createParents: true, ignoreMissingRemove: true });
  }
  const content = parsePatchText(patch);
  if (!isObject(content)) throw new PatchError('it must be a JSON object');
  return (object) => (type === 'merge' ? mergePatch(object, content) : strategicMergePatch(object, content));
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

function applyPatch(object: KubeObject, patch: Patch): KubeObject {
  try {
    const patched = validate<unknown>(anyKind, patch.apply(object)) as KubeObject;
    if (!equal(refOf(patched), refOf(object))) throw new PatchError('it may not change the kind, name or namespace');
    validate(SHAPES[object.kind] ?? anyKind, patched);
    const { name, namespace, labels, annotations } = patched.metadata;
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
    field: 'spec.customizeComponents.flags',
    apply: (object) => strategicMergePatch(object, content),
  };
}

/** Go prints an empty `strategy`, and patches written for the Go operator may `replace` it. */
function withStrategy(object: KubeObject, present: boolean): KubeObject {
  if (!isType(object, Deployment) || !equal(valueAt(object, ['spec', 'strategy']) ?? {}, {})) return object;
  return { ...object, spec: { ...object.spec, strategy: present ? {} : undefined } };
}

function customize(object: KubeObject, patches: readonly Patch[], identifier: string): KubeObject {
  const { kind, name } = refOf(object);
  const fits = (pattern: string, value: string): boolean =>
    pattern === '*' || pattern.toLowerCase() === value.toLowerCase();
  const matching = patches.filter(
    ({ resourceType, resourceName }) => fits(resourceType, kind) && fits(resourceName, name),
  );
  if (matching.length === 0) return object;

  const patched = withStrategy(matching.reduce(applyPatch, withStrategy(object, true)), false);
  const annotations = { ...patched.metadata.annotations, 'cdi.kubevirt.io/customizer-identifier': identifier };
  return { ...patched, metadata: { ...patched.metadata, annotations } };
}

interface Customization {
  customize: (object: KubeObject) => KubeObject;
  problems: Problem[];
}

/** Parses the patches, and orders them as the Go operator does: the shortest first, and the flags last. */
export function readCustomization({ patches: given = [], flags }: Given, live: Facts['deployments']): Customization {
  const problems: Problem[] = [];
  const patches: Patch[] = [];
  const sorted = given.toSorted((a, b) => Buffer.byteLength(a.patch) - Buffer.byteLength(b.patch));
  for (const patch of sorted) {
    const at = `spec.customizeComponents.patches[${given.indexOf(patch)}]`;
    try {
      if (['json', 'merge', 'strategic'].includes(patch.type))
        patches.push({ ...patch, field: `${at}.patch`, apply: parser(patch) });
      else
        problems.push({
          field: `${at}.type`,
          message: `${JSON.stringify(patch.type)} is not json, merge or strategic`,
        });
    } catch (error) {
      problems.push({ field: `${at}.patch`, message: messageOf(error) });
    }
  }
  patches.push(...flagged(flags).map(({ deployment, values }) => flagsPatch(deployment, values, live.get(deployment))));
  const identifier = identifierOf(sorted, flags);
  return { customize: (object) => customize(object, patches, identifier), problems };
}
