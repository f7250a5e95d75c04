import { AGE_COLUMN, conditionColumn, generateCrd } from '@operators/core';
import type { CustomResourceDefinition, PrinterColumn, ResourceType } from '@operators/core';
import type * as z from 'zod';
import { APIServer, apiServerSchema } from './api-server.ts';
import { Goldmane, goldmaneSchema } from './goldmane.ts';
import { ImageSet, imageSetSchema } from './image-set.ts';
import { Installation, installationSchema } from './installation.ts';
import { TigeraStatus, tigeraStatusSchema } from './tigera-status.ts';
import { Whisker, whiskerSchema } from './whisker.ts';

export interface OwnKind {
  type: ResourceType;
  schema: z.ZodType;
  columns: readonly PrinterColumn[];
}

const HEALTH_COLUMNS: readonly PrinterColumn[] = [
  conditionColumn('Ready'),
  conditionColumn('Degraded'),
  AGE_COLUMN,
  conditionColumn('Ready', 'message', 'Message'),
];

const conditionPath = (type: string, field: string): string => `.status.conditions[?(@.type=='${type}')].${field}`;

/** Scripts read `kubectl get tigerastatus` by position, so its columns are upstream's. */
const STATUS_COLUMNS: PrinterColumn[] = [
  ...['Available', 'Progressing', 'Degraded'].map((name): PrinterColumn => ({
    name,
    type: 'string',
    jsonPath: conditionPath(name, 'status'),
  })),
  { name: 'Since', type: 'date', jsonPath: conditionPath('Available', 'lastTransitionTime') },
  { name: 'Message', type: 'string', jsonPath: conditionPath('Degraded', 'message') },
];

/** The kinds whose CRDs the operator serves, and that `render` checks. */
export const OWN_KINDS: readonly OwnKind[] = [
  {
    type: Installation,
    schema: installationSchema,
    columns: [{ name: 'Version', type: 'string', jsonPath: '.status.calicoVersion' }, ...HEALTH_COLUMNS],
  },
  { type: APIServer, schema: apiServerSchema, columns: HEALTH_COLUMNS },
  { type: Goldmane, schema: goldmaneSchema, columns: HEALTH_COLUMNS },
  { type: Whisker, schema: whiskerSchema, columns: HEALTH_COLUMNS },
  { type: ImageSet, schema: imageSetSchema, columns: [AGE_COLUMN] },
  { type: TigeraStatus, schema: tigeraStatusSchema, columns: STATUS_COLUMNS },
];

/** The digest of their CRDs, which tells a start that they need not be generated. A test gives the value. */
export const OWN_SCHEMAS = '6836e3d43be0';

export function ownCrd({ type, schema, columns }: OwnKind): CustomResourceDefinition {
  return generateCrd({ type, versions: [{ schema, columns, statusSubresource: true }] });
}
