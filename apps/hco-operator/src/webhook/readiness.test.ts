import { issue } from '@operators/core';
import { expect, test } from 'vitest';
import { handshakeObstacles } from './readiness.ts';

const HOUR = 3_600_000;
const authority = (commonName, signer) => issue({ commonName, isCa: true, lifetimeMs: 10 * HOUR }, 0, signer);
const root = await authority('root');
const [intermediate, namesake] = await Promise.all([authority('intermediate', root), authority('root')]);
const leaf = await issue({ commonName: 'webhook', usages: ['server'], lifetimeMs: HOUR }, 0, intermediate);
const CHAIN = leaf.chain + intermediate.chain;
const UNTRUSTED = ['a has no caBundle that trusts the certificate'];

test.each([
  ['its root', CHAIN, root, 0, []],
  ['its intermediate', leaf.chain, intermediate, 0, []],
  ['the certificate itself', leaf.chain, leaf, 0, []],
  ['its root, with the intermediate not served', leaf.chain, root, 0, UNTRUSTED],
  ["another CA of its root's name", CHAIN, namesake, 0, UNTRUSTED],
  ['a CA that is served with it, and did not sign it', leaf.chain + namesake.chain, namesake, 0, UNTRUSTED],
  ['its root, after it expired', CHAIN, root, 2 * HOUR, ['the certificate has expired']],
])('a certificate against a bundle of %s', (_, chain, trusted, now, obstacles) => {
  const clientConfig = { caBundle: btoa(trusted.chain) };
  expect(handshakeObstacles(chain, [{ name: 'a', clientConfig }], { now })).toEqual(obstacles);
});
