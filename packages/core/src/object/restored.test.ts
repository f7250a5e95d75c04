import { expect, test } from 'vitest';
import { isRestoring } from './restored.ts';

const OURS = 'example.test/ours';
const [BEFORE, CREATED] = ['2030-01-01T00:00:00Z', '2030-01-02T00:00:00Z'];
const finalizer = { 'f:metadata': { 'f:finalizers': { '.': {}, [`v:"${OURS}"`]: {} } } };
const setBy = (fieldsV1, time) => ({ finalizers: [OURS], managedFields: [{ fieldsV1, time }] });
const velero = { labels: { 'velero.io/restore-name': 'nightly' } };
const progressing = (reason) => ({ conditions: [{ type: 'Progressing', status: 'True', reason }] });

test.each([
  ['a new resource', {}, undefined, false],
  ["a new one with someone else's finalizer", { finalizers: ['example.test/theirs'] }, undefined, false],
  ['one whose first pass ended after the finalizer', setBy(finalizer, CREATED), undefined, false],
  ['one that was created with the finalizer', setBy({ ...finalizer, 'f:spec': {} }, CREATED), undefined, true],
  ['one that got its old managedFields back', setBy(finalizer, BEFORE), undefined, true],
  ["one with Velero's label", velero, undefined, true],
  ['one that says that it waits', velero, progressing('Restoring'), true],
  ['one that has been taken up since', velero, { ...progressing('DeployStarted'), observedGeneration: 1 }, false],
  ['one whose status has no conditions', setBy(finalizer, BEFORE), { variant: 'Calico' }, false],
  ['one that came back with its status', {}, { ...progressing(''), observedGeneration: 7 }, true],
])('%s', (_, metadata, status, expected) => {
  const resource = { metadata: { generation: 1, creationTimestamp: CREATED, ...metadata }, status };
  expect(isRestoring(resource, [OURS])).toBe(expected);
});
