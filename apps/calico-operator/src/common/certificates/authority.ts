import { createPrivateKey } from 'node:crypto';
import { certify, issue, OperatorError, signerFault, syncKeyPair, timestamp } from '@operators/core';
import type { Component, KeyPair, ReadTools } from '@operators/core';
import type { CertificateManagement } from '../../api/installation.ts';
import { IGNORE } from '../../names.ts';
import { certificateError, DAY, readSecret, SIGNER, textsOf } from './secret.ts';

export const CA_SECRET = 'tigera-ca-private';
const REQUEST = { commonName: SIGNER, isCa: true, lifetimeMs: 100 * 365 * DAY };

/** Who signs Calico's certificates: the operator with `pair`, or the user under `management`. `pem` is what to trust. */
export type Authority = { pem: string; component: Component } & (
  { pair: KeyPair; management?: undefined } | { pair?: undefined; management: CertificateManagement }
);

/**
 * The authority, and the component that stores it. The Installation's controller `mayIssue` a CA when there is none or
 * it is not valid now. The others wait for that.
 */
export async function syncAuthority(
  tools: ReadTools,
  { management, mayIssue }: { management?: CertificateManagement | undefined; mayIssue: boolean },
): Promise<Authority> {
  if (management)
    return { management, pem: Buffer.from(management.caCert, 'base64').toString(), component: { name: CA_SECRET } };
  const found = await readSecret(tools, CA_SECRET);
  const { at, live } = found;
  const now = tools.clock.now();
  const { pair, secret } = await syncKeyPair(tools, {
    ...found,
    fault: (stored) => signerFault(stored, now),
    dueAt: ({ certificate }) => (mayIssue ? certificate.notAfter : undefined),
    issue(stored) {
      // A new CA would cut every running pod off from Typha, so a damaged one is reported and not replaced.
      if (textsOf(live).chain && !stored?.certificate.isCa)
        throw certificateError(
          at,
          'does not hold a CA certificate and its key; restore it, or delete it to have every certificate issued anew',
        );
      const early = stored && now < stored.certificate.notBefore ? stored : undefined;
      if (early && early.certificate.commonName !== SIGNER) {
        tools.wakeAt(early.certificate.notBefore);
        throw certificateError(at, `is not valid before ${timestamp(early.certificate.notBefore)}`);
      }
      if (!mayIssue)
        throw new OperatorError(
          'ResourceNotReady',
          `waiting for the Installation to create Secret ${tools.namespace}/${CA_SECRET}`,
        );
      if (live?.metadata.annotations?.[IGNORE] === 'true')
        throw certificateError(at, `holds no usable CA; remove its annotation ${IGNORE} to have one made`);
      // The clock was set back. With the same key, pods that hold the old CA trust what the new one signs.
      return early ? Promise.resolve(certify(createPrivateKey(early.key), REQUEST, now)) : issue(REQUEST, now);
    },
  });
  return { pair, pem: pair.chain, component: { name: CA_SECRET, objects: [secret] } };
}
