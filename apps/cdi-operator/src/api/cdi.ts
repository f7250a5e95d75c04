/**
 * The CDI resource. HyperConverged writes one and embeds parts of it, so its fields are shared: add one to `cdiSpec`,
 * in packages/apis/src/cdi/cdi.ts. The CRD, the type and the checks of `render` all follow from that.
 */
import { CDI, cdiSchema } from '@operators/apis';
import { AGE_COLUMN, conditionColumn, generateCrd } from '@operators/core';
import type { CustomResourceDefinition, KubeObject, PrinterColumn } from '@operators/core';

export { CDI, cdiSchema, type CdiSpec, cdiSpec } from '@operators/apis';

/** The old version has the same fields, and is served only so that old files can be applied. */
export const ALPHA = 'v1alpha1';

export function convertAlpha(object: KubeObject): KubeObject {
  const isAlpha = object.kind === CDI.kind && object.apiVersion === `cdi.kubevirt.io/${ALPHA}`;
  return isAlpha ? { ...object, apiVersion: CDI.apiVersion } : object;
}

/** It has no status subresource, because the Go operator, which one may go back to, writes status with the object. */
export function cdiCrd(): CustomResourceDefinition {
  const columns: PrinterColumn[] = [
    AGE_COLUMN,
    { name: 'Phase', type: 'string', jsonPath: '.status.phase' },
    { name: 'Version', type: 'string', jsonPath: '.status.observedVersion' },
    conditionColumn('Available'),
    conditionColumn('Degraded'),
    conditionColumn('Degraded', 'message', 'Problem'),
  ];
  const version = { schema: cdiSchema, columns };
  return generateCrd({ type: CDI, shortNames: ['cdi', 'cdis'], versions: [{ ...version, name: ALPHA }, version] });
}
