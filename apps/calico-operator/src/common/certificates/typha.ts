/** The certificates between calico-node and Typha. */
import {
  amend,
  type Component,
  ConfigMap,
  DaemonSet,
  Deployment,
  OperatorError,
  parseCertificates,
  type Pass,
  type PassTools,
  type ResourceType,
  Secret,
  secretText,
  type Workload,
} from '@operators/core';
import type { CertificateManagement, Installation } from '../../api/installation.ts';
import { NODE, RENEW, SYSTEM, TYPHA, TYPHA_CA } from '../../names.ts';
import { afterNamespace } from '../render/namespace.ts';
import { CA_SECRET, readAuthority, syncAuthority } from './authority.ts';
import { BUNDLE, type Bundle, BUNDLE_KEY, bundleFor, systemRoots, type Trusted, trustedFor } from './bundle.ts';
import { type Pair, type PairRequest, syncPair } from './pairs.ts';
import { certificateError, pairHash } from './secret.ts';

const NODE_PAIR: PairRequest = { name: 'node-certs', dnsNames: ['typha-client'] };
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

async function typhaCa({ view, namespace }: PassTools): Promise<Trusted[]> {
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
  pass: Pass<Installation>,
  management?: CertificateManagement,
): Promise<Certificates> {
  const token = pass.resource.metadata.annotations?.[RENEW];
  const extra = await typhaCa(pass);
  const { authority, component } = await syncAuthority(pass, management);
  const sync = (request: PairRequest): Promise<Pair> => syncPair(pass, authority, request, token);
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
      component,
      { name: BUNDLE, needs: [CA_SECRET], ...afterNamespace(), objects: [bundle.object] },
      ...pairs.flatMap(({ components }) => components),
    ],
    warnings: pairs.flatMap(({ warning }) => warning ?? []),
  };
}

/**
 * Renews one of the operator's pairs while nothing else may change, and restarts the workload that reads it. It
 * touches nothing that is not due, and signs only with a CA that the running pods trust.
 */
export async function renewal(
  pass: Pass,
  request: PairRequest,
  user?: { type: ResourceType<Workload>; name: string },
): Promise<Component[]> {
  const { view } = pass;
  const [copy, bundle] = await Promise.all([
    view.get(Secret, { name: request.name, namespace: SYSTEM }),
    view.get(ConfigMap, { name: BUNDLE, namespace: SYSTEM }),
  ]);
  const authority = await readAuthority(pass);
  if (!bundle?.data?.[BUNDLE_KEY]?.includes(authority.pem.trim())) return [];
  const pair = await syncPair(pass, authority, request, pass.resource.metadata.annotations?.[RENEW]);
  if (pair.origin !== 'operator') return [];

  const changed = pair.renewed === true || (copy !== undefined && secretText(copy, 'tls.crt') !== pair.chain);
  const hash = pairHash(pair, pair.chain);
  const restart = (workload: Workload): void => {
    const metadata = workload.spec?.template.metadata;
    if (metadata && (changed || Object.keys(hash).some((key) => metadata.annotations?.[key])))
      metadata.annotations = { ...metadata.annotations, ...hash };
  };
  return [
    ...(changed || !copy ? pair.components : []),
    {
      name: `${request.name} restart`,
      needs: [request.name],
      amend: user ? [amend({ ...user, namespace: SYSTEM, edit: restart })] : [],
    },
  ];
}

export async function typhaRenewals(pass: Pass<Installation>): Promise<Component[]> {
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
