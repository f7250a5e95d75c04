import type { Random } from '@operators/testing';
import type { Rig } from './rig.ts';

const isMap = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function overlay(base: unknown, edit: unknown): unknown {
  if (!isMap(base) || !isMap(edit)) return edit;
  return {
    ...base,
    ...Object.fromEntries(Object.entries(edit).map(([key, value]) => [key, overlay(base[key], value)])),
  };
}

/** The example's spec with these edits laid over it. */
export function specWith({ primary }: Rig, edits: readonly object[]): object {
  return edits.reduce<unknown>(overlay, primary.object.spec ?? {}) as object;
}

export function randomSpec(rig: Rig, random: Random, valid = true): object {
  const { edits } = rig.subject;
  const chosen = random.shuffle(edits.valid).filter(() => random.chance(0.4));
  return specWith(rig, valid ? chosen : [...chosen, random.pick(edits.invalid)]);
}
