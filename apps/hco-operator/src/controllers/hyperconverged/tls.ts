import { TLS_PROFILES, type TlsProfileSpec, type TlsSecurityProfile } from '@operators/apis';
import type { View } from '@operators/core';
import type { TlsProfile } from '../../api/hyperconverged.ts';
import { APIServer, CLUSTER } from '../../api/kinds.ts';
import { HyperConverged } from '../../api/v1beta1.ts';
import { HCO_NAME } from '../../names.ts';

/** The suites that Go implements, by OpenSSL's name: IANA's name and number. */
const SUITES = new Map<string, readonly [string, number]>([
  ['TLS_AES_128_GCM_SHA256', ['TLS_AES_128_GCM_SHA256', 0x1301]],
  ['TLS_AES_256_GCM_SHA384', ['TLS_AES_256_GCM_SHA384', 0x1302]],
  ['TLS_CHACHA20_POLY1305_SHA256', ['TLS_CHACHA20_POLY1305_SHA256', 0x1303]],
  ['ECDHE-ECDSA-AES128-GCM-SHA256', ['TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256', 0xc02b]],
  ['ECDHE-ECDSA-AES256-GCM-SHA384', ['TLS_ECDHE_ECDSA_WITH_AES_256_GCM_SHA384', 0xc02c]],
  ['ECDHE-ECDSA-CHACHA20-POLY1305', ['TLS_ECDHE_ECDSA_WITH_CHACHA20_POLY1305_SHA256', 0xcca9]],
  ['ECDHE-ECDSA-AES128-SHA256', ['TLS_ECDHE_ECDSA_WITH_AES_128_CBC_SHA256', 0xc023]],
  ['ECDHE-ECDSA-AES128-SHA', ['TLS_ECDHE_ECDSA_WITH_AES_128_CBC_SHA', 0xc009]],
  ['ECDHE-ECDSA-AES256-SHA', ['TLS_ECDHE_ECDSA_WITH_AES_256_CBC_SHA', 0xc00a]],
  ['ECDHE-RSA-AES128-GCM-SHA256', ['TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256', 0xc02f]],
  ['ECDHE-RSA-AES256-GCM-SHA384', ['TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384', 0xc030]],
  ['ECDHE-RSA-CHACHA20-POLY1305', ['TLS_ECDHE_RSA_WITH_CHACHA20_POLY1305_SHA256', 0xcca8]],
  ['ECDHE-RSA-AES128-SHA256', ['TLS_ECDHE_RSA_WITH_AES_128_CBC_SHA256', 0xc027]],
  ['ECDHE-RSA-AES128-SHA', ['TLS_ECDHE_RSA_WITH_AES_128_CBC_SHA', 0xc013]],
  ['ECDHE-RSA-AES256-SHA', ['TLS_ECDHE_RSA_WITH_AES_256_CBC_SHA', 0xc014]],
  ['ECDHE-RSA-DES-CBC3-SHA', ['TLS_ECDHE_RSA_WITH_3DES_EDE_CBC_SHA', 0xc012]],
  ['AES128-GCM-SHA256', ['TLS_RSA_WITH_AES_128_GCM_SHA256', 0x9c]],
  ['AES256-GCM-SHA384', ['TLS_RSA_WITH_AES_256_GCM_SHA384', 0x9d]],
  ['AES128-SHA256', ['TLS_RSA_WITH_AES_128_CBC_SHA256', 0x3c]],
  ['AES128-SHA', ['TLS_RSA_WITH_AES_128_CBC_SHA', 0x2f]],
  ['AES256-SHA', ['TLS_RSA_WITH_AES_256_CBC_SHA', 0x35]],
  ['DES-CBC3-SHA', ['TLS_RSA_WITH_3DES_EDE_CBC_SHA', 0x0a]],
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
    suites: ciphers.flatMap((cipher) => {
      const suite = SUITES.get(cipher);
      return suite ? [{ name: suite[0], id: suite[1] }] : [];
    }),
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
