/** The settings of a guarded rollout, as users write them. */
import * as z from 'zod';
import { duration, intOrString, optionalFields, stringMap } from '../crd/fields.ts';
import type { Problem } from '../errors.ts';
import type { StringMap } from '../object/types.ts';
import { parseDuration } from '../object/units.ts';
import { DAYS, type Window, windowProblems } from './windows.ts';

const window = z.object({
  days: z.array(z.enum(DAYS)).optional().describe('The days on which it opens. Default: every day.'),
  start: z.string().describe('When it opens, such as "02:00".'),
  end: z.string().describe('When it closes. A time before start is on the next day.'),
  timeZone: z.string().optional().describe('Such as Europe/Berlin. Default: UTC.'),
});

export interface RolloutSpec {
  canary?:
    | {
        nodes?: number | string | undefined;
        nodeSelector?: StringMap | undefined;
        soak?: string | undefined;
        approval?: 'Automatic' | 'Manual' | undefined;
      }
    | undefined;
  deadline?: string | undefined;
  onFailure?: 'Halt' | 'RollBack' | undefined;
  windows?: Window[] | undefined;
}

export const rolloutSchema: z.ZodType<RolloutSpec, RolloutSpec> = optionalFields({
  canary: optionalFields({
    nodes: intOrString.describe('How many nodes go first: a number, or a percentage such as 5%. Default: 1.'),
    nodeSelector: stringMap.describe('The labels of the nodes that go first. Default: any node.'),
    soak: duration.describe('How long they must stay ready, with no restart. Default: 5m.'),
    approval: z.enum(['Automatic', 'Manual']).describe('Manual waits for a person after the soak. Default: Automatic.'),
  }).describe('The nodes that try a change before the rest.'),
  deadline: duration.describe('How long a replaced pod may take to turn ready. Default: 10m.'),
  onFailure: z
    .enum(['Halt', 'RollBack'])
    .describe('RollBack also returns the changed nodes to the last good state. Default: Halt.'),
  windows: z.array(window).describe('When pods may be replaced. Default: at any time.'),
});

export interface Settings {
  canaries: number | string;
  nodeSelector: StringMap;
  soakMs: number;
  isManual: boolean;
  deadlineMs: number;
  rollsBack: boolean;
  windows: readonly Window[];
}

/** A duration that cannot be read is `NaN`, which {@link rolloutProblems} refuses. */
export function settingsOf({ canary = {}, deadline = '10m', onFailure, windows = [] }: RolloutSpec): Settings {
  return {
    canaries: canary.nodes ?? 1,
    nodeSelector: canary.nodeSelector ?? {},
    soakMs: parseDuration(canary.soak ?? '5m') ?? NaN,
    isManual: canary.approval === 'Manual',
    deadlineMs: parseDuration(deadline) ?? NaN,
    rollsBack: onFailure === 'RollBack',
    windows,
  };
}

/** A number or a percentage of `total`, rounded up as Kubernetes does it, and at least 1. */
export function amountOf(amount: number | string, total: number): number {
  return Math.max(1, typeof amount === 'number' ? amount : Math.ceil((Number.parseInt(amount) * total) / 100));
}

/** What is wrong with the settings at `field`, as far as that can be told without a cluster. */
export function rolloutProblems(spec: RolloutSpec | undefined, field = 'spec.rollout'): Problem[] {
  if (!spec) return [];
  const { canaries, soakMs, deadlineMs, windows } = settingsOf(spec);
  const isAmount = typeof canaries === 'number' ? canaries >= 1 : /^([1-9]\d?|100)%$/.test(canaries);
  const problems = [
    !isAmount && {
      field: 'canary.nodes',
      message: 'must be a number without quotes, 1 or more, or a percentage from 1% to 100%',
    },
    !(soakMs >= 0) && { field: 'canary.soak', message: 'must be a duration such as 5m, or 0s for none' },
    !(deadlineMs >= 1000) && { field: 'deadline', message: 'must be a duration such as 10m, of 1s or more' },
    ...windows.flatMap((one, index) => windowProblems(one, `windows[${index}]`)),
  ];
  return problems.flatMap((problem) => (problem ? { ...problem, field: `${field}.${problem.field}` } : []));
}
