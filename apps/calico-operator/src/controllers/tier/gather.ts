import { isIP } from 'node:net';
import { type ReadTools, Service, type View } from '@operators/core';
import type { AddonResource } from '../../api/addon.ts';
import { type AddonKind, resourceOf } from '../../common/addon.ts';
import type { EffectiveSpec } from '../../common/installation/defaults.ts';
import { readInstallation } from '../../common/installation/read.ts';
import type { ResolvedInstallation } from '../../common/installation/resolve.ts';
import { readPlainPolicies } from '../../common/plain-policies.ts';
import { hasTier } from '../../common/tier.ts';
import { SYSTEM_DAEMON_SETS } from '../../common/watches.ts';
import type { Config } from '../../config.ts';

/** An add-on whose resource exists. */
export interface PresentAddon {
  addon: AddonKind;
  resource: AddonResource;
}

export interface Facts {
  installation: ResolvedInstallation;
  present: PresentAddon[];
  hasTier: boolean;
  nodeLocalDns: string[];
  /** The names of the Kubernetes NetworkPolicies in Calico's namespace. */
  plainPolicies: string[];
}

/** The addresses on which a cache on each node answers in place of the DNS Service. None without such a cache. */
async function readNodeLocalDns(view: View, { kubernetesProvider }: EffectiveSpec): Promise<string[]> {
  const cached = (await view.list(SYSTEM_DAEMON_SETS)).some(({ metadata }) => metadata.name === 'node-local-dns');
  if (!cached || kubernetesProvider === 'OpenShift') return [];
  const name = kubernetesProvider === 'RKE2' ? 'rke2-coredns-rke2-coredns' : 'kube-dns';
  const service = await view.get(Service, { name, namespace: 'kube-system' });
  return service?.spec?.clusterIPs?.filter((address) => isIP(address)) ?? [];
}

export async function gather(pass: ReadTools, addons: readonly AddonKind[], config: Config): Promise<Facts> {
  const { view } = pass;
  const installation = await readInstallation(pass, config);
  const resources = await Promise.all(addons.map((addon) => resourceOf(view, addon)));
  return {
    installation,
    present: addons.flatMap((addon, index) => (resources[index] ? { addon, resource: resources[index] } : [])),
    hasTier: await hasTier(view, installation.datastore),
    nodeLocalDns: await readNodeLocalDns(view, installation.spec),
    plainPolicies: await readPlainPolicies(view),
  };
}
