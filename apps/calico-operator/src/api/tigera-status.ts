import { dateTime, int64, optionalFields } from '@operators/core';
import type { Condition, KubeObject, ResourceType } from '@operators/core';
import * as z from 'zod';
import { ownType } from './own-type.ts';

const condition = optionalFields({ message: z.string(), observedGeneration: int64, reason: z.string() }).extend({
  lastTransitionTime: dateTime,
  status: z.string(),
  type: z.string(),
});

export const tigeraStatusSchema = optionalFields({
  spec: z.object({}),
  status: z.object({ conditions: z.array(condition).describe('Available, Progressing and Degraded.') }),
}).describe('The health of one part of Calico. The operator writes it.');

export interface TigeraStatus extends KubeObject {
  status?: { conditions: Condition[] };
}
export const TigeraStatus: ResourceType<TigeraStatus> = ownType('TigeraStatus');
