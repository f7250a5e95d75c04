/** The certificates between calico-node and Typha. */
import { ConfigMap, DaemonSet, Deployment, OperatorError, parseCertificates, Secret } from '@operators/core';
import type { Component, ReadPass, ReadTools } from '@operators/core';
import type { CertificateManagement, Installation } from '../../api/installation.ts';
import { CA_SECRET, syncAuthority } from '../../common/certificates/authority.ts';
import { BUNDLE, bundleFor, systemRoots, trustedFor } from '../../common/certificates/bundle.ts';
import type { Bundle, Trusted } from '../../common/certificates/bundle.ts';
import { type Pair, type PairRequest, syncPair } from '../../common/certificates/pairs.ts';
import { renewal } from '../../common/certificates/renewal.ts';
import { certificateError } from '../../common/certificates/secret.ts';
import { afterNamespace } from '../../common/render/namespace.ts';
import { NODE, SYSTEM, TYPHA, TYPHA_CA } from '../../names.ts';

export const NODE_PAIR: PairRequest = { name: 'node-certs', dnsNames: ['typha-client'] };
const TYPHA_PAIR: PairRequest = { name: 'typha-certs', dnsNames: ['typha-server'] };
const HOSTS_PAIR: PairRequest = { name: 'typha-certs-noncluster-host', dnsNames: ['typha-server-noncluster-host'] };

/** Those in the operator's namespace. A first install makes a key for each. */
export const SECRETS: readonly string[] = [CA_SECRET, NODE_PAIR.name, TYPHA_PAIR.name, HOSTS_PAIR.name];

export interface Certificates {
  node: Pair;
  typha: Pair;
  bundle: Bundle;
  components: Component[];
  warnings: string[];
}

async function typhaCa({ view, namespace }: ReadTools): Promise<Trusted[]> {
  const map = await view.get(ConfigMap, { name: TYPHA_CA, namespace });
  const pem = map?.data?.caBundle ?? '';
  if (!map) return [];
  if (parseCertificates(pem).length > 0) return [{ name: TYPHA_CA, namespace: SYSTEM, pem }];
  throw new OperatorError(
    'CertificateError',
    `ConfigMap ${namespace}/${TYPHA_CA} has no PEM certificate under caBundle; add one, or delete the ConfigMap`,
  );
}

export async function syncTyphaCertificates(
  pass: ReadPass<Installation>,
  management?: CertificateManagement,
): Promise<Certificates> {
  const extra = await typhaCa(pass);
  const authority = await syncAuthority(pass, { management, mayIssue: true });
  const sync = (request: PairRequest): Promise<Pair> => syncPair(pass, authority, request);
  const pairs = await Promise.all([sync(NODE_PAIR), sync(TYPHA_PAIR), sync(HOSTS_PAIR)]);
  const [node, typha] = pairs;
  const nameless = [node, typha].find(({ commonName, uriSan }) => !commonName && !uriSan);
  if (nameless)
    throw certificateError(nameless, 'needs a key common-name or uri-san, with the name that its certificate bears');

  const bundle = bundleFor(
    BUNDLE,
    [...trustedFor(pass.namespace, authority, [node, typha]), ...extra],
    await systemRoots(pass),
  );
  return {
    node,
    typha,
    bundle,
    components: [
      authority.component,
      { name: BUNDLE, needs: [CA_SECRET], ...afterNamespace(), objects: [bundle.object] },
      ...pairs.flatMap(({ components }) => components),
    ],
    warnings: pairs.flatMap(({ warning }) => warning ?? []),
  };
}

export async function typhaRenewals(pass: ReadPass<Installation>): Promise<Component[]> {
  // Before an install there is nothing to renew, and no reason to open watches for it.
  if (!(await pass.view.get(Secret, { name: CA_SECRET, namespace: pass.namespace }).catch(() => undefined))) return [];
  const results = await Promise.allSettled([
    renewal(pass, NODE_PAIR, { type: DaemonSet, name: NODE }),
    renewal(pass, TYPHA_PAIR, { type: Deployment, name: TYPHA }),
    renewal(pass, HOSTS_PAIR),
  ]);
  // A pair that cannot be used is reported when the pass gets that far. The others are renewed all the same.
  return results.flatMap((result) => (result.status === 'fulfilled' ? result.value : []));
}
