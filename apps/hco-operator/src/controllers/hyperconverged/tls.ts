import { TLS_PROFILES, type TlsProfileSpec, type TlsSecurityProfile } from '@operators/apis';
import type { View } from '@operators/core';
import type { TlsProfile } from '../../api/hyperconverged.ts';
import { APIServer, CLUSTER } from '../../api/kinds.ts';
import { HyperConverged } from '../../api/v1beta1.ts';
import { HCO_NAME } from '../../names.ts';

/** The suites that Go implements, by OpenSSL's name: IANA's name and number. */
const SUITES = new Map([
  ['TLS_AES_128_GCM_SHA256', { name: 'TLS_AES_128_GCM_SHA256', id: 0x1301 }],
  ['TLS_AES_256_GCM_SHA384', { name: 'TLS_AES_256_GCM_SHA384', id: 0x1302 }],
  ['TLS_CHACHA20_POLY1305_SHA256', { name: 'TLS_CHACHA20_POLY1305_SHA256', id: 0x1303 }],
  ['ECDHE-ECDSA-AES128-GCM-SHA256', { name: 'TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256', id: 0xc02b }],
  ['ECDHE-ECDSA-AES256-GCM-SHA384', { name: 'TLS_ECDHE_ECDSA_WITH_AES_256_GCM_SHA384', id: 0xc02c }],
  ['ECDHE-ECDSA-CHACHA20-POLY1305', { name: 'TLS_ECDHE_ECDSA_WITH_CHACHA20_POLY1305_SHA256', id: 0xcca9 }],
  ['ECDHE-ECDSA-AES128-SHA256', { name: 'TLS_ECDHE_ECDSA_WITH_AES_128_CBC_SHA256', id: 0xc023 }],
  ['ECDHE-ECDSA-AES128-SHA', { name: 'TLS_ECDHE_ECDSA_WITH_AES_128_CBC_SHA', id: 0xc009 }],
  ['ECDHE-ECDSA-AES256-SHA', { name: 'TLS_ECDHE_ECDSA_WITH_AES_256_CBC_SHA', id: 0xc00a }],
  ['ECDHE-RSA-AES128-GCM-SHA256', { name: 'TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256', id: 0xc02f }],
  ['ECDHE-RSA-AES256-GCM-SHA384', { name: 'TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384', id: 0xc030 }],
  ['ECDHE-RSA-CHACHA20-POLY1305', { name: 'TLS_ECDHE_RSA_WITH_CHACHA20_POLY1305_SHA256', id: 0xcca8 }],
  ['ECDHE-RSA-AES128-SHA256', { name: 'TLS_ECDHE_RSA_WITH_AES_128_CBC_SHA256', id: 0xc027 }],
  ['ECDHE-RSA-AES128-SHA', { name: 'TLS_ECDHE_RSA_WITH_AES_128_CBC_SHA', id: 0xc013 }],
  ['ECDHE-RSA-AES256-SHA', { name: 'TLS_ECDHE_RSA_WITH_AES_256_CBC_SHA', id: 0xc014 }],
  ['ECDHE-RSA-DES-CBC3-SHA', { name: 'TLS_ECDHE_RSA_WITH_3DES_EDE_CBC_SHA', id: 0xc012 }],
  ['AES128-GCM-SHA256', { name: 'TLS_RSA_WITH_AES_128_GCM_SHA256', id: 0x9c }],
  ['AES256-GCM-SHA384', { name: 'TLS_RSA_WITH_AES_256_GCM_SHA384', id: 0x9d }],
  ['AES128-SHA256', { name: 'TLS_RSA_WITH_AES_128_CBC_SHA256', id: 0x3c }],
  ['AES128-SHA', { name: 'TLS_RSA_WITH_AES_128_CBC_SHA', id: 0x2f }],
  ['AES256-SHA', { name: 'TLS_RSA_WITH_AES_256_CBC_SHA', id: 0x35 }],
  ['DES-CBC3-SHA', { name: 'TLS_RSA_WITH_3DES_EDE_CBC_SHA', id: 0x0a }],
]);

/** The profile in effect, and what it comes to. */
export interface Tls extends TlsProfileSpec {
  profile: TlsSecurityProfile;
  /** The ciphers that Go knows, as IANA names and numbers them. */
  suites: { name: string; id: number }[];
}

/** OpenShift accepts any text as a cipher; the operands do not. */
function withKnownCiphers(profile: TlsProfile | undefined): TlsProfile | undefined {
  if (profile?.type !== 'Custom' || !profile.custom) return profile;
  const ciphers = profile.custom.ciphers?.filter((cipher) => TLS_PROFILES.Old.ciphers.includes(cipher));
  return { type: 'Custom', custom: { ...profile.custom, ciphers } };
}

/** The resource's profile, else the cluster's, else Intermediate. */
export function resolveTls(own: TlsProfile | undefined, apiServer: APIServer | undefined): Tls {
  const given = own ??
    withKnownCiphers(apiServer?.spec?.tlsSecurityProfile) ?? { type: 'Intermediate', intermediate: {} };
  const named = TLS_PROFILES[given.type === undefined || given.type === 'Custom' ? 'Intermediate' : given.type];
  const { ciphers = [], minTLSVersion = named.minTLSVersion } = given.custom ?? named;
  const isCustom = given.type === 'Custom' || Boolean(given.custom);
  const { type, old, intermediate, modern } = given;
  return {
    // The operands' CRDs require both fields of `custom`, and would keep a `null`.
    profile: {
      type,
      old: old ?? undefined,
      intermediate: intermediate ?? undefined,
      modern: modern ?? undefined,
      custom: isCustom ? { ciphers: [...ciphers], minTLSVersion } : undefined,
    },
    ciphers,
    minTLSVersion,
    suites: ciphers.flatMap((cipher) => SUITES.get(cipher) ?? []),
  };
}

/** Whether the ciphers are a choice at all: those of TLS 1.3 are fixed. */
export function choosesCiphers({ minTLSVersion, suites }: Tls): boolean {
  return minTLSVersion !== 'VersionTLS13' && suites.length > 0;
}

/** The profile for this process's own servers. */
export async function readTlsProfile(view: View, namespace: string): Promise<TlsSecurityProfile> {
  const [resource, apiServer] = await Promise.all([
    view.get(HyperConverged, { name: HCO_NAME, namespace }),
    view.get(APIServer, CLUSTER),
  ]);
  const { ciphers, minTLSVersion } = resolveTls(resource?.spec?.tlsSecurityProfile, apiServer);
  return { type: 'Custom', custom: { ciphers: [...ciphers], minTLSVersion } };
}
