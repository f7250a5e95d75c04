/** The part of admission that needs no cluster, which `diff` repeats. */
import { InvalidInput, type Operator } from '@operators/core';
import { isInherited, specProblems } from '../api/checks.ts';
import { specOf } from '../api/v1beta1.ts';
import { mutate } from './mutate.ts';

export const admission: NonNullable<Operator['admission']> = {
  mutate: (object, before) =>
    mutate({ operation: before ? 'UPDATE' : 'CREATE', object, warn: () => undefined }) ?? object,
  validate({ spec }, before) {
    const problems = specProblems(specOf({ spec })).filter((problem) => !isInherited(problem, spec, before?.spec));
    if (problems.length > 0) throw new InvalidInput(problems);
  },
};
