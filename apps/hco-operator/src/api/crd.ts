import { AGE_COLUMN, conditionColumn, generateCrd, optionalFields } from '@operators/core';
import type { CrdVersion, CustomResourceDefinition, PrinterColumn } from '@operators/core';
import * as z from 'zod';
import { HCO_NAME } from '../names.ts';
import { v1Schema } from './v1.ts';
import { HyperConverged, v1beta1Schema } from './v1beta1.ts';

export function hyperConvergedCrd(): CustomResourceDefinition {
  const columns: PrinterColumn[] = [
    { name: 'Version', type: 'string', jsonPath: '.status.versions[?(@.name=="operator")].version' },
    conditionColumn('Available'),
    conditionColumn('Progressing'),
    conditionColumn('Degraded'),
    conditionColumn('ReconcileComplete', 'status', 'Reconciled'),
    conditionColumn('Ready', 'message', 'Message'),
    AGE_COLUMN,
  ];
  // Not anchored, or a misnamed resource that an earlier CRD let in could no longer be updated.
  const metadata = optionalFields({ name: z.string().regex(new RegExp(HCO_NAME)) }).optional();
  const version = (name: string, schema: z.ZodObject): CrdVersion => ({
    name,
    columns,
    statusSubresource: true,
    schema: schema
      .extend({ metadata })
      .describe(`The whole virtualization stack: KubeVirt, CDI, networking and their add-ons. Name it ${HCO_NAME}.`),
  });
  return generateCrd({
    type: HyperConverged,
    shortNames: ['hco', 'hcos'],
    categories: ['all'],
    versions: [version('v1', v1Schema()), version('v1beta1', v1beta1Schema)],
  });
}
