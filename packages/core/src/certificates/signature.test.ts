import { generateKeyPairSync, X509Certificate } from 'node:crypto';
import { chainFault } from '@operators/testing';
import { AsnConvert } from '@peculiar/asn1-schema';
import { Certificate, SubjectPublicKeyInfo } from '@peculiar/asn1-x509';
import { expect, test } from 'vitest';
import { crossCertificatesOf, crossSign } from './cross-sign.ts';
import { issue } from './issue.ts';
import { parseKeyPair, pemOf } from './pem.ts';

const NOW = Date.UTC(2030, 0, 1);
const request = { commonName: 'typha-server', usages: ['server'], lifetimeMs: 3_600_000 };
const [model, successor] = await Promise.all(
  ['theirs', 'ours'].map((commonName) => issue({ commonName, isCa: true, lifetimeMs: 7_200_000 }, NOW)),
);
const leafOfSuccessor = await issue(request, NOW, successor);
const secret = { metadata: { name: 'ca' } };

/** A CA with another kind of key. Nobody checks the signature of a CA that they trust, so it keeps the model's. */
function authority(type, options, encoding) {
  const { publicKey, privateKey } = generateKeyPairSync(type, options);
  const certificate = AsnConvert.parse(new X509Certificate(model.chain).raw, Certificate);
  const spki = publicKey.export({ type: 'spki', format: 'der' });
  certificate.tbsCertificate.subjectPublicKeyInfo = AsnConvert.parse(spki, SubjectPublicKeyInfo);
  const chain = new X509Certificate(Buffer.from(AsnConvert.serialize(certificate))).toString();
  return parseKeyPair(chain, privateKey.export({ type: encoding, format: 'pem' }));
}

test.each([
  ['ec', { namedCurve: 'P-256' }, 'sec1', '1.2.840.10045.4.3.2'],
  ['ec', { namedCurve: 'P-256' }, 'pkcs8', '1.2.840.10045.4.3.2'],
  ['ec', { namedCurve: 'P-384' }, 'sec1', '1.2.840.10045.4.3.3'],
  ['ec', { namedCurve: 'P-521' }, 'pkcs8', '1.2.840.10045.4.3.4'],
  ['ed25519', {}, 'pkcs8', '1.3.101.112'],
  ['rsa', { modulusLength: 2048 }, 'pkcs8', '1.2.840.113549.1.1.11'],
])('a CA with a key %s %j in %s signs certificates and its successor', async (type, options, encoding, algorithm) => {
  const ca = authority(type, options, encoding);
  const { chain } = await issue(request, NOW, ca);
  expect(chainFault(chain, ca.chain, NOW)).toBeUndefined();
  const { signatureAlgorithm } = AsnConvert.parse(new X509Certificate(chain).raw, Certificate);
  expect({ ...signatureAlgorithm }).toEqual({ algorithm, parameters: type === 'rsa' ? null : undefined });

  const cross = crossCertificatesOf(crossSign(secret, successor, ca, NOW), successor, NOW);
  expect(chainFault(leafOfSuccessor.chain + pemOf(cross), ca.chain, NOW)).toBeUndefined();
});

test('a CA on a curve that Go does not know signs nothing, and can still be replaced', async () => {
  const ca = authority('ec', { namedCurve: 'secp256k1' }, 'sec1');
  await expect(issue(request, NOW, ca)).rejects.toThrow('the CA "theirs" has a key of type secp256k1; use RSA');
  expect(crossSign(secret, successor, ca, NOW)).toBe(secret);
});
