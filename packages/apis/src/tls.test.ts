import { createSecureContext } from 'node:tls';
import { expect, test } from 'vitest';
import { tlsPolicy } from './tls.ts';

test.each([
  [undefined, 'TLSv1.2'],
  ['Old', 'TLSv1'],
  ['Modern', 'TLSv1.3'],
  ['Custom', 'TLSv1.2'],
])('profile %s gives a policy that OpenSSL takes', (type, version) => {
  const policy = tlsPolicy({ type });
  expect(policy.minVersion).toBe(version);
  expect(() => createSecureContext(policy)).not.toThrow();
});

test("a custom cipher is a name, never a command of OpenSSL's", () => {
  const ciphers = ['ECDHE-RSA-AES128-GCM-SHA256', 'ALL:eNULL', '@SECLEVEL=0', '!AES'];
  const { ciphers: chosen } = tlsPolicy({ type: 'Custom', custom: { ciphers, minTLSVersion: 'VersionTLS12' } });
  expect(chosen.split(':').filter((name) => !name.startsWith('TLS_'))).toEqual([ciphers[0]]);
});
