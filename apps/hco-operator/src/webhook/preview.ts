/** The part of admission that needs no cluster, which `diff` repeats. */
import { equal, InvalidInput, type Operator } from '@operators/core';
import { specProblems } from '../api/checks.ts';
import { specOf } from '../api/v1beta1.ts';
import { mutate } from './mutate.ts';

export const admission: NonNullable<Operator['admission']> = {
  mutate: (object, before) => mutate({ operation: before ? 'UPDATE' : 'CREATE', object }) ?? object,
  validate({ spec }, before) {
    const problems = equal(spec, before?.spec) ? [] : specProblems(specOf({ spec }));
    if (problems.length > 0) throw new InvalidInput(problems);
  },
};
