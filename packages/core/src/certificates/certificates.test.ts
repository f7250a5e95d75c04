import { X509Certificate } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { issue } from './issue.ts';
import { bundleOf, isIssuedBy, parseCertificates, parseKeyPair } from './pem.ts';
import { renewalTime, signerFault, targetFault } from './renewal.ts';

const HOUR = 3_600_000;
const NOW = Date.UTC(2030, 0, 1);
const authority = { commonName: 'ca', isCa: true, lifetimeMs: 48 * HOUR };
const request = {
  commonName: 'api',
  dnsNames: ['api.shop.svc'],
  ipAddresses: ['127.0.0.1'],
  usages: ['server'],
  lifetimeMs: 100 * HOUR,
};
const [ca, namesake] = await Promise.all([issue(authority, NOW), issue(authority, NOW)]);
const leaf = await issue(request, NOW, ca);

test('OpenSSL accepts what is issued, and it never outlives its issuer', () => {
  const [certificate, issuer] = [leaf, ca].map(({ chain }) => new X509Certificate(chain));
  expect([issuer.ca, certificate.ca, certificate.checkIssued(issuer), certificate.verify(issuer.publicKey)]).toEqual([
    true,
    false,
    true,
    true,
  ]);
  expect(certificate.checkHost('api.shop.svc')).toBe('api.shop.svc');
  expect([certificate.checkIP('127.0.0.1'), ...leaf.certificate.ipAddresses]).toEqual(['127.0.0.1', '127.0.0.1']);
  expect(certificate.validToDate.getTime()).toBe(NOW + 48 * HOUR);
});

test('a CA of the same name is not the issuer, and a key must fit its certificate', () => {
  expect(isIssuedBy(leaf.certificate, namesake.certificate)).toBe(false);
  expect(parseKeyPair(leaf.chain, ca.key)).toBeUndefined();
});

test('a bundle keeps each readable, unexpired certificate once, in one order', () => {
  const damaged = '-----BEGIN CERTIFICATE-----\nAAAA\n-----END CERTIFICATE-----\n';
  const found = parseCertificates(ca.chain + damaged + namesake.chain + ca.chain);
  expect(bundleOf(found, NOW)).toHaveLength(2);
  expect(bundleOf(found, NOW)).toEqual(bundleOf([namesake.certificate, ca.certificate], NOW));
  expect(bundleOf(found, NOW + 49 * HOUR)).toEqual([]);
});

describe('a stored certificate', () => {
  test.each([
    [undefined, request, [ca]],
    ['no trusted CA signed it', request, [namesake]],
    ['its names are wrong', { ...request, dnsNames: ['other'] }, [ca]],
    ['its usages are wrong', { ...request, usages: ['client'] }, [ca]],
  ])('has the fault: %s', (fault, wanted, trusted) => {
    expect(
      targetFault(
        leaf,
        wanted,
        trusted.map(({ certificate }) => certificate),
        NOW,
      ),
    ).toBe(fault);
  });

  test('cannot sign unless it is a CA that is valid already', () => {
    expect([signerFault(ca, NOW), signerFault(leaf, NOW), signerFault(ca, NOW - HOUR)]).toEqual([
      undefined,
      'it is not a CA',
      'it is not valid yet',
    ]);
  });

  test('is due at its refresh age or at 80% of its life, and gives a new signer time to spread', () => {
    const due = (refresh, signer) =>
      renewalTime({ notBefore: 0, notAfter: 100 * HOUR }, { refreshMs: refresh * HOUR }, signer) / HOUR;
    expect([due(10), due(90), due(10, { notBefore: 10 * HOUR })]).toEqual([10, 80, 11]);
  });
});
