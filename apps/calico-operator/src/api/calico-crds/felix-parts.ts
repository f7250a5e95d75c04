/** Parts that several groups of Felix's settings share. */
import type * as z from 'zod';
import { matching } from './parts.ts';

/** Calico's pattern has a backslash too many, so it refuses a fraction such as 1.5s. Ours must refuse the same. */
export const period = (description?: string): z.ZodString =>
  matching(String.raw`^([0-9]+(\\.[0-9]+)?(ms|s|m|h))*$`, description);

/** How often Felix looks for changes that others made to `what`. */
export const refreshOf = (what: string): z.ZodString => period(`The time between checks of ${what}. 0 stops them.`);
