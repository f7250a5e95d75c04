import tls from 'node:tls';
import { ConfigMap, type ReadTools, type StringMap, typeMeta, type Volume, type VolumeMount } from '@operators/core';
import { SYSTEM } from '../../names.ts';
import { type Authority, CA_SECRET } from './authority.ts';
import { hashKey, rolloutHash } from './hash.ts';
import type { Pair } from './pairs.ts';

export const BUNDLE = 'tigera-ca-bundle';
export const BUNDLE_KEY = 'tigera-ca-bundle.crt';
const ROOTS_KEY = 'ca-bundle.crt';
const DIRECTORY = '/etc/pki/tls/certs';
/** Where a pod finds the bundle. */
export const CA_FILE = `${DIRECTORY}/${BUNDLE_KEY}`;

const ROOT_FILES = ['/etc/pki/tls/certs/ca-bundle.crt', '/etc/ssl/certs/ca-certificates.crt', '/etc/ssl/cert.pem'];

export interface Trusted {
  name: string;
  namespace: string;
  pem: string;
}

/** The certificates that a pod trusts. */
export interface Bundle {
  object: ConfigMap;
  /** For the template of each pod that mounts it. */
  annotations: StringMap;
  volume: Volume;
  mounts: VolumeMount[];
}

export interface Roots {
  pem: string;
  hash: string;
}

const rootsOf = (pem: string): Roots => ({ pem, hash: rolloutHash(pem) });

export const FROM_IMAGE: StringMap = { [hashKey('system')]: 'its public CAs' };

let ownRoots: Roots | undefined;

/** The public CAs that the operator's image trusts. A command that runs elsewhere goes by what the operator stored. */
export async function systemRoots({ host, view }: ReadTools): Promise<Roots> {
  if (!host) return rootsOf((await view.get(ConfigMap, { name: BUNDLE, namespace: SYSTEM }))?.data?.[ROOTS_KEY] ?? '');
  ownRoots ??= rootsOf(
    ROOT_FILES.map((path) => host.readFile(path)).find(Boolean) ?? `${tls.rootCertificates.join('\n')}\n`,
  );
  return ownRoots;
}

/** The CA, and those of the pairs that it did not sign. `namespace` is the operator's. */
export function trustedFor(namespace: string, authority: Authority, pairs: readonly Pair[]): Trusted[] {
  const foreign = pairs.filter(({ origin }) => origin !== 'operator');
  return [
    { name: CA_SECRET, namespace, pem: authority.pem },
    ...foreign.map(({ name, chain }) => ({ name, namespace, pem: chain ?? authority.pem })),
  ];
}

export function bundleFor(name: string, trusted: readonly Trusted[], roots?: Roots): Bundle {
  const sorted = trusted.toSorted((a, b) => (a.name < b.name ? -1 : 1));
  const text = sorted.map((one) => `# certificate name: ${one.namespace}/${one.name}\n${one.pem}\n\n`).join('');
  const annotations = {
    ...Object.fromEntries(sorted.map((one) => [hashKey(one.name, one.namespace), rolloutHash(one.pem)])),
    ...(roots && { [hashKey('system')]: roots.hash }),
  };
  const data = { 'ca.crt': text, [BUNDLE_KEY]: text, [ROOTS_KEY]: roots?.pem ?? '' };
  const object = { ...typeMeta(ConfigMap), metadata: { name, namespace: SYSTEM, annotations }, data };
  const mount = { name, readOnly: true };
  const mounts: VolumeMount[] = [{ ...mount, mountPath: DIRECTORY }];
  if (roots) mounts.push({ ...mount, mountPath: '/etc/pki/tls/cert.pem', subPath: ROOTS_KEY });
  return { object, annotations, volume: { name, configMap: { name } }, mounts };
}
