/** What the cluster accepted and the operator does not act on. Each becomes a warning. */
import { crdName, messageOf, type ResourceType, type View, someOf } from '@operators/core';
import { ADMIN_POLICIES } from '../../api/calico.ts';
import { ownType } from '../../api/own-type.ts';
import type { EffectiveSpec } from '../../common/installation/defaults.ts';
import { unusedProbes } from '../../common/validation/overrides.ts';
import { asWarnings, type Rule, violations } from '../../common/validation/rules.ts';
import { listIfAllowed, readCrdNames } from '../../common/watches.ts';
import type { Line } from '../../release.ts';
import { kubeProxyMode } from '../../common/kube-proxy/mode.ts';

/** The Go operator's kinds for open-source Calico that have no controller here. */
const UNSUPPORTED_KINDS = ['GatewayAPI', 'Istio', 'ManagementClusterConnection'].map((kind) => ownType(kind));
const UNUSED_FIELDS = ['calicoNodeWindowsDaemonSet', 'calicoWindowsUpgradeDaemonSet', 'proxy', 'serviceCIDRs'] as const;

async function resourcesOf(view: View, type: ResourceType): Promise<string[]> {
  const resources = await listIfAllowed(view, type);
  return resources.map(
    ({ metadata }) =>
      `${type.kind} ${metadata.name} is not supported and is ignored; delete it, or run tigera/operator`,
  );
}

/** Their CRDs outlast an upgrade, so the API server goes on accepting them. A role that may not list them is no fault. */
async function unenforced(view: View, type: ResourceType, line: Line): Promise<string[]> {
  const names = (await listIfAllowed(view, type).catch(() => [])).map(({ metadata }) => metadata.name);
  if (names.length === 0) return [];
  return [`Calico ${line.name} does not enforce ${type.kind} ${someOf(names)}; rewrite as ClusterNetworkPolicy`];
}

/** Where Nftables stands for the mode Auto, Felix uses nftables only where kube-proxy does. */
async function dataplane(view: View, { calicoNetwork }: EffectiveSpec, line: Line): Promise<string[]> {
  const isAuto = calicoNetwork.linuxDataplane === 'Nftables' && line.nftablesMode === 'Auto';
  const mode = isAuto ? await kubeProxyMode(view) : undefined;
  if (mode === undefined || mode === 'nftables') return [];
  return [
    `spec.calicoNetwork.linuxDataplane: Nftables has no effect while kube-proxy is in ${mode} mode, and Felix uses iptables; put kube-proxy in nftables mode`,
  ];
}

function unusedFields(spec: EffectiveSpec): string[] {
  const message = 'has no effect on any workload of this operator; remove it';
  return asWarnings(
    violations('spec', [
      ...UNUSED_FIELDS.map((key): Rule => [key, Object.keys(spec[key] ?? {}).length > 0, message]),
      [
        'cni.installMode',
        spec.cni.installMode === 'CalicoOnly' && spec.cni.type !== 'Calico',
        `has no effect under the ${spec.cni.type} CNI; remove it`,
      ],
      [
        'calicoNetwork.multiInterfaceMode',
        spec.calicoNetwork.multiInterfaceMode === 'Multus',
        'Multus has no effect on open-source Calico; remove it',
      ],
    ]),
  );
}

/** A read that fails, as under an older role, is a warning too: nothing that runs depends on it. */
export async function ignoredInput(view: View, spec: EffectiveSpec, line: Line): Promise<string[]> {
  const crds = await readCrdNames(view);
  const unchecked = (subject: string) => (error: unknown) => [`${subject} could not be checked: ${messageOf(error)}`];
  const found = await Promise.all([
    ...UNSUPPORTED_KINDS.filter((type) => crds.has(crdName(type))).map((type) =>
      resourcesOf(view, type).catch(unchecked(`resources of the unsupported kind ${type.kind}`)),
    ),
    ...ADMIN_POLICIES.filter((type) => !line.adminPolicies && crds.has(crdName(type))).map((type) =>
      unenforced(view, type, line),
    ),
    dataplane(view, spec, line).catch(unchecked("kube-proxy's mode")),
  ]);
  // The CSI driver's are the only containers without probes.
  const csiProbes = unusedProbes('spec.csiNodeDriverDaemonSet', spec.csiNodeDriverDaemonSet, []);
  return [...found.flat(), ...unusedFields(spec), ...csiProbes];
}
