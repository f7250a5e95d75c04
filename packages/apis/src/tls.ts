/** OpenShift's TLS security profiles, which CDI and HyperConverged take as settings. */
import { follow, messageOf, optionalFields, strings } from '@operators/core';
import type { RunningServer, Runtime, TlsPolicy, View } from '@operators/core';
import * as z from 'zod';

export const tlsVersion = z.enum(['VersionTLS10', 'VersionTLS11', 'VersionTLS12', 'VersionTLS13']);

export const tlsSecurityProfile = optionalFields({
  type: z.enum(['Old', 'Intermediate', 'Modern', 'Custom']).describe('Which profile applies. Default: Intermediate.'),
  old: z.object({}).nullable().describe('TLS 1.0 and later, for clients that cannot do better.'),
  intermediate: z.object({}).nullable().describe('TLS 1.2 and later.'),
  modern: z.object({}).nullable().describe('TLS 1.3 alone.'),
  custom: z
    .object({ ciphers: strings.describe("By OpenSSL's names."), minTLSVersion: tlsVersion })
    .nullable()
    .describe('Your own ciphers and lowest version, for type Custom.'),
}).describe('The TLS versions and ciphers that servers accept.');
export type TlsSecurityProfile = z.infer<typeof tlsSecurityProfile>;

export interface TlsProfileSpec {
  ciphers: readonly string[];
  minTLSVersion: z.infer<typeof tlsVersion>;
}

const TLS13 = ['TLS_AES_128_GCM_SHA256', 'TLS_AES_256_GCM_SHA384', 'TLS_CHACHA20_POLY1305_SHA256'];
const ecdhe = (...suites: string[]): string[] =>
  suites.flatMap((suite) => [`ECDHE-ECDSA-${suite}`, `ECDHE-RSA-${suite}`]);
const INTERMEDIATE = [...TLS13, ...ecdhe('AES128-GCM-SHA256', 'AES256-GCM-SHA384', 'CHACHA20-POLY1305')];
const LEGACY = ['AES128-GCM-SHA256', 'AES256-GCM-SHA384', 'AES128-SHA256', 'AES128-SHA', 'AES256-SHA', 'DES-CBC3-SHA'];

export const TLS_PROFILES: Readonly<Record<'Old' | 'Intermediate' | 'Modern', TlsProfileSpec>> = {
  Old: {
    minTLSVersion: 'VersionTLS10',
    ciphers: [...INTERMEDIATE, ...ecdhe('AES128-SHA256', 'AES128-SHA', 'AES256-SHA'), ...LEGACY],
  },
  Intermediate: { minTLSVersion: 'VersionTLS12', ciphers: INTERMEDIATE },
  Modern: { minTLSVersion: 'VersionTLS13', ciphers: TLS13 },
};

export function tlsProfileSpec(profile: TlsSecurityProfile | undefined): TlsProfileSpec {
  const type = profile?.type ?? (profile?.custom ? 'Custom' : 'Intermediate');
  return type === 'Custom' ? (profile?.custom ?? TLS_PROFILES.Intermediate) : TLS_PROFILES[type];
}

const NODE_VERSIONS = {
  VersionTLS10: 'TLSv1',
  VersionTLS11: 'TLSv1.1',
  VersionTLS12: 'TLSv1.2',
  VersionTLS13: 'TLSv1.3',
} as const;

/** A profile for one of our own servers. As in Go, TLS 1.3's ciphers are always on. */
export function tlsPolicy(profile: TlsSecurityProfile | undefined): TlsPolicy {
  const { ciphers, minTLSVersion } = tlsProfileSpec(profile);
  // Anything but a plain name would be read as a command of OpenSSL's cipher language.
  const older = ciphers.filter((cipher) => /^[A-Z0-9]+(-[A-Z0-9]+)+$/.test(cipher));
  const legacy = minTLSVersion < 'VersionTLS12' && older.length > 0 ? ['@SECLEVEL=0'] : [];
  return { minVersion: NODE_VERSIONS[minTLSVersion], ciphers: [...TLS13, ...older, ...legacy].join(':') };
}

/** Keeps a process's own servers on the profile that `read` finds, whether or not the process leads. */
export function followTlsProfile(
  runtime: Runtime<unknown>,
  read: (view: View) => Promise<TlsSecurityProfile | undefined>,
  ...servers: (RunningServer | undefined)[]
): void {
  let applied = '';
  const apply = (profile: TlsSecurityProfile | undefined): void => {
    const policy = tlsPolicy(profile);
    if (JSON.stringify(policy) === applied) return;
    applied = JSON.stringify(policy);
    try {
      for (const server of servers) server?.setTls(policy);
    } catch (error) {
      runtime.log.warn(
        { error: messageOf(error) },
        'the tlsSecurityProfile cannot be used; the ciphers stay as they are',
      );
    }
  };
  apply(undefined);
  follow(runtime, (view) => read(view).then(apply));
}
