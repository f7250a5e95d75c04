import { fieldPath } from '../input/validate.ts';
import type { Pattern } from './rules.ts';

/** One item of a list. `label` names it whatever its position; `live` is its value in the cluster. */
export interface ItemStep {
  label: string;
  live: unknown;
}

export type Step = string | ItemStep;

export function formatPath(path: readonly Step[]): string {
  return path
    .map((step) => (typeof step === 'string' ? fieldPath(['_', step]).slice(1) : `[${step.label}]`))
    .join('')
    .replace(/^\./, '');
}

export interface Matcher {
  at(path: readonly Step[]): boolean;
  atOrAbove(path: readonly Step[]): boolean;
}

export function matcher(patterns: readonly Pattern[] = []): Matcher {
  const all = patterns.map((pattern) => (typeof pattern === 'string' ? pattern.split('.') : pattern));
  const leads = (steps: readonly string[], path: readonly Step[]): boolean =>
    steps.every((step, index) => step === '*' || step === path[index]);
  return {
    at: (path) => all.some((steps) => steps.length === path.length && leads(steps, path)),
    atOrAbove: (path) => all.some((steps) => steps.length <= path.length && leads(steps, path)),
  };
}
