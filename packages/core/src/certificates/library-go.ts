/** The labels and annotations with which OpenShift's library-go describes a certificate. */
import * as z from 'zod';
import { field, parseJson } from '../object/json.ts';
import { timestamp } from '../object/meta.ts';
import type { StringMap } from '../object/types.ts';
import { formatDuration, parseDuration } from '../object/units.ts';
import type { Certificate } from './pem.ts';
import type { Validity } from './renewal.ts';

export const TYPE_LABEL = 'auth.openshift.io/managed-certificate-type';
const FACT = 'auth.openshift.io/certificate-';
const rfc3339 = z.iso.datetime({ offset: true });

export function annotationsOf({ notBefore, notAfter, issuerCommonName, dnsNames }: Certificate): StringMap {
  return {
    [`${FACT}not-before`]: timestamp(notBefore),
    [`${FACT}not-after`]: timestamp(notAfter),
    [`${FACT}issuer`]: issuerCommonName,
    ...(dnsNames.length > 0 && { [`${FACT}hostnames`]: dnsNames.toSorted().join(',') }),
  };
}

/**
 * The certificate with the times that the annotations give, where those are earlier. library-go goes by them, so its
 * users edit them to force a renewal. If either is missing or unreadable, the certificate counts as long expired.
 */
export function asAnnotated(certificate: Certificate, annotations: StringMap): Certificate {
  const stated = (fact: string): number => Date.parse(rfc3339.safeParse(annotations[FACT + fact]).data ?? '');
  const notBefore = Math.min(certificate.notBefore, stated('not-before'));
  const notAfter = Math.min(certificate.notAfter, stated('not-after'));
  return {
    ...certificate,
    ...(Number.isNaN(notBefore + notAfter) ? { notBefore: 0, notAfter: 0 } : { notBefore, notAfter }),
  };
}

/** Whether the annotations give another issuer or other hosts than the certificate does. */
export function isMisnamed(certificate: Certificate, annotations: StringMap): boolean {
  const actual = annotationsOf(certificate);
  return [`${FACT}issuer`, `${FACT}hostnames`].some((key) => key in actual && annotations[key] !== actual[key]);
}

export function formatValidity({ lifetimeMs, refreshMs }: Validity): string {
  return JSON.stringify({ lifetime: formatDuration(lifetimeMs), refresh: formatDuration(refreshMs) });
}

export function parseValidity(text: string | undefined): Validity | undefined {
  const [lifetimeMs, refreshMs] = ['lifetime', 'refresh'].map((key) =>
    parseDuration(String(field(parseJson(text), key))),
  );
  return lifetimeMs && refreshMs ? { lifetimeMs, refreshMs } : undefined;
}
