import { expect, it } from 'vitest';
import { isRenewal } from './renewals.ts';

const watch = (seconds, query = '') => ({
  user: 'operator',
  verb: 'watch',
  path: `/api/v1/pods?watch=true&resourceVersion=${seconds}&timeoutSeconds=300${query}`,
  code: 200,
  time: seconds * 1000,
});
const lease = { user: 'operator', verb: 'update', resource: 'leases', code: 200, time: 1 };

it.each([
  ['an update of a lease', lease, true],
  ['a refused one', { ...lease, code: 409 }, false],
  ['an update of anything else', { ...lease, resource: 'secrets' }, false],
  ['a watch that follows one whose time is up', watch(301), true],
  ['one that comes early, as in a loop', watch(20), false],
  ['one that comes much later', watch(400), false],
  ['one of other objects', watch(301, '&labelSelector=a'), false],
])('tells whether %s is a renewal', (_, request, expected) => {
  expect(isRenewal(request, [watch(0), request])).toBe(expected);
});
