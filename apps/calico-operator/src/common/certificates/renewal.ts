import { amend, ConfigMap, Secret, secretText } from '@operators/core';
import type { Component, ReadPass, ResourceType, Workload } from '@operators/core';
import { SYSTEM } from '../../names.ts';
import { syncAuthority } from './authority.ts';
import { BUNDLE, BUNDLE_KEY } from './bundle.ts';
import { type PairRequest, syncPair } from './pairs.ts';
import { pairHash } from './secret.ts';

/** The name of the component that restarts the workload. */
export const restartOf = ({ name }: PairRequest): string => `${name} restart`;

/**
 * Renews one of the operator's pairs while nothing else may change, and restarts the workload that reads it. It
 * touches nothing that is not due, and signs only with a CA that the running pods trust.
 */
export async function renewal(
  pass: ReadPass,
  request: PairRequest,
  user?: { type: ResourceType<Workload>; name: string },
): Promise<Component[]> {
  const { view } = pass;
  const [copy, bundle] = await Promise.all([
    view.get(Secret, { name: request.name, namespace: SYSTEM }),
    view.get(ConfigMap, { name: BUNDLE, namespace: SYSTEM }),
  ]);
  const authority = await syncAuthority(pass, { mayIssue: false });
  if (!bundle?.data?.[BUNDLE_KEY]?.includes(authority.pem.trim())) return [];
  const pair = await syncPair(pass, authority, request);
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
      name: restartOf(request),
      needs: [request.name],
      amend: user ? [amend({ ...user, namespace: SYSTEM, edit: restart })] : [],
    },
  ];
}
