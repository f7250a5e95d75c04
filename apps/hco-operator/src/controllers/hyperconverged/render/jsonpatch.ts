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
import type { KubeObject, StringMap } from '@operators/core';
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

/** How many operations each annotation holds. One that cannot be parsed holds none. */
export function patchSizes(annotations: StringMap = {}): Map<string, number> {
  const size = (text = '[]'): number => {
    try {
      return parseJsonPatch(text).length;
    } catch {
      return 0;
    }
  };
  return new Map(Object.values(PATCHES).map((annotation) => [annotation, size(annotations[annotation])]));
}
