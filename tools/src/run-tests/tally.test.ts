import { expect, it } from 'vitest';
import { tally } from './tally.ts';

const report = (startTime: number, status: string, ...tests: string[]) => ({
  startTime,
  testResults: [{ status, assertionResults: tests.map((each) => ({ status: each })) }],
});
const linesOf = (succeeded: boolean, reports: object) =>
  tally({ startTime: 10, succeeded, reports: new Map(Object.entries(reports)) }).lines;

it('sums projects and says which came from the cache', () => {
  expect(linesOf(false, { a: report(5, 'passed', 'passed'), b: report(11, 'failed', 'passed', 'failed') })).toEqual([
    'a: unchanged, so its results come from the cache',
    '2 passed, 1 failed',
  ]);
});

it.each([
  ['a project whose build failed', undefined, '0 passed, 1 failed'],
  ['a file whose set-up failed', report(11, 'failed', 'skipped'), '0 passed, 1 failed'],
  ['an unhandled error beside passing tests', report(11, 'passed', 'passed'), '1 passed, 1 failed'],
])('counts %s as a failure', (_, a, last) => {
  expect(linesOf(false, { a }).at(-1)).toBe(last);
});
