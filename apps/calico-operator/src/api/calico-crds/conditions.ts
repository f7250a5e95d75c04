/** Kubernetes' standard conditions, as the status of several kinds holds them. */
import { int64, keyedList, openApi, optionalFields } from '@operators/core';
import type * as z from 'zod';
import { V3 } from '../calico.ts';
import type { Span } from './lines.ts';
import { changedIn, onlyIn } from './marks.ts';
import { fields, matching, oneOf, text, timestamp } from './parts.ts';

export function conditions(): z.ZodType {
  const label = '[a-z0-9]([-a-z0-9]*[a-z0-9])?';
  const condition = fields(
    {
      lastTransitionTime: timestamp(),
      message: text().max(32768),
      reason: matching('^[A-Za-z]([A-Za-z0-9_,:]*[A-Za-z0-9_])?$').min(1).max(1024),
      status: oneOf(['True', 'False', 'Unknown']),
      type: matching(`^(${label}(\\.${label})*/)?(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])$`).max(316),
    },
    { observedGeneration: openApi(int64, { minimum: 0 }) },
  );
  return keyedList(condition, 'type');
}

/** Where pools and tiers have a status. */
export const WITH_CONDITIONS: readonly Span[] = [{ since: 'v3.33' }, { group: V3 }];

export function statusWithConditions(): z.ZodType {
  const unkeyed = { 'x-kubernetes-list-type': undefined, 'x-kubernetes-list-map-keys': undefined };
  return onlyIn(WITH_CONDITIONS, optionalFields({ conditions: changedIn('v3.33', conditions(), unkeyed) }));
}
