/** The annotations that patch an operand's spec, for settings that HyperConverged has no field for. */
import {
  applyJsonPatch,
  InvalidInput,
  matchFields,
  mergePatch,
  messageOf,
  parseJsonPatch,
  PatchError,
} from '@operators/core';
import type { JsonPatchOperation, KubeObject, StringMap } from '@operators/core';
import { PATCHABLE_FIELDS } from '../../../api/operands/patchable-fields.ts';

export const PATCHES = {
  kubevirt: 'kubevirt.kubevirt.io/jsonpatch',
  cdi: 'containerizeddataimporter.kubevirt.io/jsonpatch',
  network: 'networkaddonsconfigs.kubevirt.io/jsonpatch',
  ssp: 'ssp.kubevirt.io/jsonpatch',
} as const;

export function patched(object: KubeObject, annotation: string, annotations: StringMap): KubeObject {
  const text = annotations[annotation];
  if (text === undefined) return object;
  try {
    const operations = parseJsonPatch(text);
    const stray = operations.find(({ path }) => !path.startsWith('/spec/'));
    if (stray) throw new PatchError(`can only modify spec fields, and ${stray.path} is not one`);
    const result = matchFields(applyJsonPatch(object, operations), object.kind, PATCHABLE_FIELDS, {
      keepUnknown: true,
    });
    // The Go operator merges the result into what it rendered, so `remove` clears nothing. Existing annotations rely on that.
    return { ...object, spec: mergePatch(object.spec, result.object.spec) };
  } catch (error) {
    throw new InvalidInput({
      field: '',
      message: `invalid jsonPatch in the ${annotation} annotation: ${messageOf(error)}`,
    });
  }
}

/** An annotation that cannot be parsed holds none. */
function operationsIn(text = '[]'): JsonPatchOperation[] {
  try {
    return parseJsonPatch(text);
  } catch {
    return [];
  }
}

/** How many operations each annotation holds. */
export function patchSizes(annotations: StringMap = {}): Map<string, number> {
  return new Map(
    Object.values(PATCHES).map((annotation) => [annotation, operationsIn(annotations[annotation]).length]),
  );
}

const KINDS = new Map([
  [PATCHES.kubevirt, 'KubeVirt'],
  [PATCHES.cdi, 'CDI'],
  [PATCHES.network, 'NetworkAddonsConfig'],
  [PATCHES.ssp, 'SSP'],
]);

/** What an operation writes, as an object of its own. A list has its items' fields, so indexes are left out. */
function writtenBy(operation: JsonPatchOperation): object {
  const keys = operation.path
    .split('/')
    .slice(1)
    .filter((step) => !/^(-|-?\d+)$/.test(step));
  return keys.reduceRight<unknown>(
    (value, key) => ({ [key]: value }),
    'value' in operation ? operation.value : null,
  ) as object;
}

/** Names each key that a patch sets and its operand does not have. */
export function patchWarnings(annotations: StringMap = {}): string[] {
  return [...KINDS].flatMap(([annotation, kind]) =>
    operationsIn(annotations[annotation])
      .filter(({ op }) => op !== 'test')
      .flatMap((operation) => matchFields(writtenBy(operation), kind, PATCHABLE_FIELDS).unknown)
      .map((path) => `${annotation} sets ${path}, which is no known field of ${kind}`),
  );
}
