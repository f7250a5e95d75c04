import { readFile } from 'node:fs/promises';
import { Deployment, type PassTools, Secret } from '@operators/core';
import { inSystem, SYSTEM } from '../../names.ts';
import type { Addon } from './addon.ts';

const USUAL = 'cluster.local';

/** The kubelet puts `svc.<domain>` among the search domains of every pod. */
export function domainIn(resolverConfig: string): string {
  return /^search\b.*?[ \t]svc\.(\S*[^\s.])/m.exec(resolverConfig)?.[1] ?? USUAL;
}

let ownDomain: Promise<string> | undefined;

/** The cluster's DNS domain. A preview runs outside the operator's pod, and goes by what the operator wrote. */
export async function clusterDomain({ mode, view }: PassTools, { workload, pair }: Addon): Promise<string> {
  if (mode === 'live') return (ownDomain ??= readFile('/etc/resolv.conf', 'utf8').then(domainIn, () => USUAL));
  const written = [
    (await view.get(Deployment, inSystem(workload)))?.spec?.template,
    (await view.get(Secret, inSystem(pair.name)))?.metadata.annotations,
  ];
  return new RegExp(`\\.${SYSTEM}\\.svc\\.([\\w.-]+)`).exec(JSON.stringify(written))?.[1] ?? USUAL;
}
