import type { Random } from '@operators/testing';
import type { Rig } from './rig.ts';

export const STAGES = ['install', 'rotation', 'upgrade', 'uninstall', 'release'] as const;
export type StageName = (typeof STAGES)[number];

export interface Run {
  rig: Rig;
  random: Random;
  /** A sample is short, and its deadlines only end a hang. A full run holds the operator to the promised times. */
  sample: boolean;
  /** Restricts the crash sweep to these numbers of writes. */
  writes?: readonly number[] | undefined;
  /** Restricts the crash sweep to this stage. */
  stage?: StageName | undefined;
  report: (line: string) => void;
}

/** Throws when the operator breaks a promise. It may start from, and leave, an installation in any state. */
export type Scenario = (run: Run) => Promise<void>;

/** How soon after a fault's end everything must be right again. */
export function recoveryMs({ sample }: Run): number {
  return sample ? 90_000 : 30_000;
}

export function secondsSince(start: number): string {
  return `${((Date.now() - start) / 1000).toFixed(1)} s`;
}
