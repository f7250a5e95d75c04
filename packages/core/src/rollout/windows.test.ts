import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { rolloutProblems } from './spec.ts';
import { DAYS, nextOpening } from './windows.ts';

const timeZone = 'Europe/Berlin';
const opening = (window, from: string) => new Date(nextOpening([window], Date.parse(from))).toISOString().slice(0, 16);

// In 2027, Berlin's clocks go from 02:00 to 03:00 on 28 March, and from 03:00 back to 02:00 on 31 October.
test.each([
  ['in winter', { days: ['Sat'], start: '02:00', end: '06:00' }, '2027-03-22T00:00Z', '2027-03-27T01:00'],
  ['a week later, in summer', { days: ['Sat'], start: '02:00', end: '06:00' }, '2027-03-27T05:00Z', '2027-04-03T00:00'],
  ['while it is open', { days: ['Sat'], start: '02:00', end: '06:00' }, '2027-03-27T04:59Z', '2027-03-27T04:59'],
  [
    'when its start is skipped',
    { days: ['Sun'], start: '02:30', end: '06:00' },
    '2027-03-27T12:00Z',
    '2027-03-28T01:00',
  ],
  [
    'when all of it is skipped',
    { days: ['Sun'], start: '02:00', end: '03:00' },
    '2027-03-27T12:00Z',
    '2027-04-04T00:00',
  ],
  [
    'in the first of two hours',
    { days: ['Sun'], start: '02:00', end: '02:30' },
    '2027-10-30T12:00Z',
    '2027-10-31T00:00',
  ],
  ['and in the second', { days: ['Sun'], start: '02:00', end: '02:30' }, '2027-10-31T00:30Z', '2027-10-31T01:00'],
  [
    'past the end of the week',
    { days: ['Sun'], start: '22:00', end: '02:00' },
    '2027-01-04T00:30Z',
    '2027-01-04T00:30',
  ],
  ['for a whole day', { days: ['Mon'], start: '00:00', end: '24:00' }, '2027-01-04T22:59Z', '2027-01-04T22:59'],
  ['every day', { start: '9:30', end: '10:00' }, '2027-01-05T09:00Z', '2027-01-06T08:30'],
])('a window opens %s', (_, window, from, expected) => {
  expect(opening({ ...window, timeZone }, from)).toBe(expected);
});

test('no quarter of an hour before the next opening is open', async () => {
  const time = fc.tuple(fc.nat(23), fc.constantFrom('00', '30')).map((parts) => parts.join(':'));
  const windows = fc.record({
    days: fc.subarray([...DAYS], { minLength: 3 }),
    start: time,
    end: time,
    timeZone: fc.constantFrom(timeZone, 'Australia/Lord_Howe', 'Asia/Kathmandu', 'Antarctica/Troll'),
  });
  const changes = fc.constantFrom('2027-03-28', '2027-04-04', '2027-10-03', '2027-10-31');
  const property = fc.property(windows, changes, (window, change) => {
    const from = Date.parse(change) - 30 * 3_600_000;
    const opens = nextOpening([window], from);
    expect(nextOpening([window], opens)).toBe(opens);
    for (let at = Math.max(from, opens - 3 * 3_600_000); at < opens; at += 900_000)
      expect(nextOpening([window], at)).toBe(opens);
  });
  await fc.assert(property, { seed: 20261231, numRuns: 25 });
});

test.each([
  [{ canary: { nodes: 0 } }, 'canary.nodes'],
  [{ canary: { nodes: '2' } }, 'canary.nodes'],
  [{ canary: { nodes: '101%' } }, 'canary.nodes'],
  [{ canary: { soak: '-1m' } }, 'canary.soak'],
  [{ canary: { soak: '1d' } }, 'canary.soak'],
  [{ deadline: '0s' }, 'deadline'],
  [{ windows: [{ days: [], start: '02:00', end: '03:00' }] }, 'windows[0].days'],
  [{ windows: [{ start: '24:00', end: '03:00' }] }, 'windows[0].start'],
  [{ windows: [{ start: '02:00', end: '2:00' }] }, 'windows[0].end'],
  [{ windows: [{ start: '02:00', end: '03:60' }] }, 'windows[0].end'],
  [{ windows: [{ start: '02:00', end: '03:00', timeZone: '' }] }, 'windows[0].timeZone'],
])('%j is refused by field', (spec, field) => {
  expect(rolloutProblems(spec).map((problem) => problem.field)).toEqual([`spec.rollout.${field}`]);
});
