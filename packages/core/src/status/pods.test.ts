import { expect, test } from 'vitest';
import { essentialsOfPod, withoutReplaced } from './pods.ts';

const pod = (phase, minute) =>
  essentialsOfPod({ metadata: { name: phase, creationTimestamp: `2030-01-01T00:0${minute}:00Z` }, status: { phase } });

test.each([
  ['one that a later pod has replaced is left out', [pod('Failed', 1), pod('Pending', 2)], ['Pending']],
  ['the latest pod counts', [pod('Running', 1), pod('Failed', 2)], ['Running', 'Failed']],
  ['one that was made with the living counts', [pod('Running', 1), pod('Failed', 1)], ['Running', 'Failed']],
  ['they count when none lives', [pod('Failed', 1), pod('Failed', 2)], ['Failed', 'Failed']],
])('of failed pods, %s', (_, pods, kept) => {
  expect(withoutReplaced(pods).map(({ metadata }) => metadata.name)).toEqual(kept);
});
