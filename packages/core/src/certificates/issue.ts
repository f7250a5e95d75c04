import { createPrivateKey, createPublicKey, hash, randomBytes, sign, X509Certificate } from 'node:crypto';
import type { KeyObject } from 'node:crypto';
import { AsnConvert, OctetString } from '@peculiar/asn1-schema';
import * as x509 from '@peculiar/asn1-x509';
import { newKey } from './keys.ts';
import { type Certificate, type KeyPair, parseKeyPair, type Usage, USAGE_OIDS } from './pem.ts';
import { signatureScheme } from './signature.ts';

export interface CertificateRequest {
  commonName: string;
  dnsNames?: readonly string[];
  ipAddresses?: readonly string[];
  usages?: readonly Usage[];
  isCa?: boolean;
  lifetimeMs: number;
}

const COMMON_NAME = '2.5.4.3';

const bytes = (buffer: Buffer): ArrayBuffer => new Uint8Array(buffer).buffer;

function extension(extnID: string, value: object, critical = false): x509.Extension {
  return new x509.Extension({ extnID, critical, extnValue: new OctetString(AsnConvert.serialize(value)) });
}

function nameOf(commonName: string): x509.Name {
  const value = new x509.AttributeValue({ utf8String: commonName });
  return new x509.Name([
    new x509.RelativeDistinguishedName([new x509.AttributeTypeAndValue({ type: COMMON_NAME, value })]),
  ]);
}

/** 63 random bits, with the top one set so that DER needs no padding. */
function serialNumber(): ArrayBuffer {
  const serial = randomBytes(8);
  serial.writeUInt8((serial.readUInt8(0) & 0x7f) | 0x40, 0);
  return bytes(serial);
}

function extensionsOf(
  { dnsNames = [], ipAddresses = [], usages = [], isCa = false }: CertificateRequest,
  keyId: ArrayBuffer,
  issuerKeyId: ArrayBuffer | undefined,
): x509.Extension[] {
  const { digitalSignature, keyEncipherment, keyCertSign } = x509.KeyUsageFlags;
  const names = [...dnsNames.map((dNSName) => ({ dNSName })), ...ipAddresses.map((iPAddress) => ({ iPAddress }))];
  const all = [
    extension(
      x509.id_ce_keyUsage,
      new x509.KeyUsage(digitalSignature | keyEncipherment | (isCa ? keyCertSign : 0)),
      true,
    ),
    usages.length > 0 &&
      extension(x509.id_ce_extKeyUsage, new x509.ExtendedKeyUsage(usages.map((usage) => USAGE_OIDS[usage]))),
    extension(x509.id_ce_basicConstraints, new x509.BasicConstraints({ cA: isCa }), true),
    extension(x509.id_ce_subjectKeyIdentifier, new x509.SubjectKeyIdentifier(keyId)),
    issuerKeyId &&
      extension(
        x509.id_ce_authorityKeyIdentifier,
        new x509.AuthorityKeyIdentifier({ keyIdentifier: new x509.KeyIdentifier(issuerKeyId) }),
      ),
    names.length > 0 &&
      extension(
        x509.id_ce_subjectAltName,
        new x509.SubjectAlternativeName(names.map((name) => new x509.GeneralName(name))),
      ),
  ];
  return all.filter((one) => one instanceof x509.Extension);
}

/** How the certificates that a CA signs refer to it. */
interface Identity {
  name: x509.Name;
  keyId: ArrayBuffer | undefined;
}

/** Those of the certificates that were issued here, which an install would otherwise parse again at once. */
const identities = new WeakMap<Certificate, Identity>();

function identityOf(certificate: Certificate): Identity {
  const known = identities.get(certificate);
  if (known) return known;
  const { subject, extensions } = AsnConvert.parse(
    new X509Certificate(certificate.pem).raw,
    x509.Certificate,
  ).tbsCertificate;
  const keyId = extensions?.find(({ extnID }) => extnID === x509.id_ce_subjectKeyIdentifier)?.extnValue;
  return { name: subject, keyId: keyId && AsnConvert.parse(keyId, x509.SubjectKeyIdentifier).buffer };
}

/**
 * A new RSA 2048 key and its certificate, signed by `issuer` or by itself. It is valid from a second ago, and
 * never outlives its issuer. `chain` holds the certificate alone.
 */
export async function issue(request: CertificateRequest, now: number, issuer?: KeyPair): Promise<KeyPair> {
  return certify(await newKey(), request, now, issuer);
}

/** As `issue`, for an RSA key that exists. */
export function certify(key: KeyObject, request: CertificateRequest, now: number, issuer?: KeyPair): KeyPair {
  const publicKey = createPublicKey(key);
  const keyId = bytes(hash('sha1', Buffer.from(publicKey.export({ format: 'jwk' }).n ?? '', 'base64url'), 'buffer'));
  const self = { name: nameOf(request.commonName), keyId };
  const parent = issuer ? identityOf(issuer.certificate) : self;

  const second = Math.floor(now / 1000) * 1000;
  const notAfter = Math.min(
    second + Math.floor(request.lifetimeMs / 1000) * 1000,
    issuer?.certificate.notAfter ?? Infinity,
  );
  const signingKey = issuer ? createPrivateKey(issuer.key) : key;
  const { digest, algorithm } = signatureScheme(signingKey, (issuer?.certificate ?? request).commonName);
  const tbsCertificate = new x509.TBSCertificate({
    version: x509.Version.v3,
    serialNumber: serialNumber(),
    signature: algorithm,
    issuer: parent.name,
    validity: new x509.Validity({ notBefore: new Date(second - 1000), notAfter: new Date(notAfter) }),
    subject: self.name,
    subjectPublicKeyInfo: AsnConvert.parse(
      publicKey.export({ type: 'spki', format: 'der' }),
      x509.SubjectPublicKeyInfo,
    ),
    extensions: new x509.Extensions(extensionsOf(request, keyId, parent.keyId)),
  });
  const signature = sign(digest, Buffer.from(AsnConvert.serialize(tbsCertificate)), signingKey);
  const der = AsnConvert.serialize(
    new x509.Certificate({ tbsCertificate, signatureAlgorithm: algorithm, signatureValue: bytes(signature) }),
  );

  const pair = parseKeyPair(
    new X509Certificate(Buffer.from(der)).toString(),
    key.export({ type: 'pkcs1', format: 'pem' }).toString(),
  );
  if (!pair) throw new Error(`the certificate issued for ${request.commonName} does not fit its key`);
  identities.set(pair.certificate, self);
  return pair;
}
