import { expect, test } from 'vitest';
import { validityOf } from './certificates.ts';

const HOUR = 3_600_000;

test.each([
  [{}, 24, 12, []],
  [{ duration: '100h' }, 100, 12, []],
  [{ renewBefore: '4h' }, 24, 20, []],
  [{ duration: '10h', renewBefore: '1h30m' }, 10, 8.5, []],
  [{ duration: '10h', renewBefore: '10h' }, 10, 8, ['renewBefore']],
  [{ duration: '0s', renewBefore: '-1h' }, 24, 12, ['duration', 'renewBefore']],
  [{ duration: '1d' }, 24, 12, ['duration']],
])('%j lasts %d h, is renewed after %d h, and is faulted for %j', (server, lifetime, refresh, fields) => {
  const { validity, problems } = validityOf({ certConfig: { server } }, 'server');
  expect(validity).toEqual({ lifetimeMs: lifetime * HOUR, refreshMs: refresh * HOUR });
  expect(problems.map(({ field }) => field)).toEqual(fields.map((field) => `spec.certConfig.server.${field}`));
});
