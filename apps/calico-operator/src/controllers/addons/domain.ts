import { Deployment, type ReadTools, Secret } from '@operators/core';
import { inSystem, SYSTEM } from '../../names.ts';
import type { Form } from './addon.ts';

const DEFAULT_DOMAIN = 'cluster.local';

/** The kubelet puts `svc.<domain>` among the search domains of every pod. */
export function parseClusterDomain(resolverConfig: string): string {
  return /^search\b.*?[ \t]svc\.(\S*[^\s.])/m.exec(resolverConfig)?.[1] ?? DEFAULT_DOMAIN;
}

/** The cluster's DNS domain. Outside the operator's pod, it is read back from the names that the operator wrote. */
export async function clusterDomain({ host, view }: ReadTools, { workload, pair }: Form): Promise<string> {
  if (host) return parseClusterDomain(host.readFile('/etc/resolv.conf') ?? '');
  const written = [
    (await view.get(Deployment, inSystem(workload)))?.spec?.template,
    (await view.get(Secret, inSystem(pair.name)))?.metadata.annotations,
  ];
  return new RegExp(`\\.${SYSTEM}\\.svc\\.([\\w.-]+)`).exec(JSON.stringify(written))?.[1] ?? DEFAULT_DOMAIN;
}
