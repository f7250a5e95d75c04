import { equal, parseCertificates, parseQuantity, type Problem, rolloutProblems, valueAt } from '@operators/core';
import type { Cni, Provider } from '../../api/installation.ts';
import type { Autodetection } from '../../api/network.ts';
import { parseCidr } from '../pools/cidr.ts';
import { orElse } from '../pools/pool.ts';
import { budgetProblems, overrideProblems } from '../validation/overrides.ts';
import {
  affinityProblems,
  labelProblems,
  resourceProblems,
  rollingUpdateProblems,
  tolerationProblems,
} from '../validation/pod.ts';
import { asWarnings, isSubdomain, type Rule, violations } from '../validation/rules.ts';
import type { EffectiveSpec } from './defaults.ts';

const PLUGINS: Record<Cni['type'], { provider?: Provider; ipam: readonly string[] }> = {
  Calico: { ipam: ['Calico', 'HostLocal'] },
  GKE: { provider: 'GKE', ipam: ['HostLocal'] },
  AmazonVPC: { provider: 'EKS', ipam: ['AmazonVPC'] },
  AzureVNET: { provider: 'AKS', ipam: ['AzureVNET'] },
};

const OVERRIDES = [
  'calicoNodeDaemonSet',
  'typhaDeployment',
  'calicoKubeControllersDeployment',
  'csiNodeDriverDaemonSet',
] as const;

const notPositive = (value: number | undefined): boolean => value !== undefined && value <= 0;
const notPort = (value: number | undefined): boolean => notPositive(value) || (value ?? 0) > 65535;
const isPath = (path: string): boolean => path.startsWith('/') && !path.split('/').includes('..');
const isPathOrNone = (path: string): boolean => path === 'None' || isPath(path);

function platformRules({ kubernetesProvider: provider, cni, azure }: EffectiveSpec, detected?: Provider): Rule[] {
  const plugin = PLUGINS[cni.type];
  return [
    [
      'kubernetesProvider',
      detected !== undefined && provider !== detected,
      `this cluster is ${detected ?? ''}; say so, or remove the field`,
    ],
    [
      'cni.type',
      provider !== undefined && plugin.provider !== undefined && plugin.provider !== provider,
      `${cni.type} runs only on ${plugin.provider ?? ''}, not on ${provider ?? ''}; choose another plugin`,
    ],
    [
      'cni.ipam.type',
      !plugin.ipam.includes(cni.ipam.type),
      `must be ${plugin.ipam.join(' or ')} under the ${cni.type} CNI`,
    ],
    ['azure', azure !== undefined && provider !== 'AKS', 'is for AKS only; remove it, or set spec.kubernetesProvider'],
  ];
}

function pluginRules({ cni, calicoNetwork: network, logging }: EffectiveSpec, listsPools: boolean): Rule[] {
  if (cni.type !== 'Calico') {
    const message = `needs the Calico CNI, not ${cni.type}; remove it`;
    return [
      ['cni.specVersion', cni.specVersion !== undefined, message],
      ['logging.cni', logging?.cni !== undefined, message],
      ['calicoNetwork.hostPorts', network.hostPorts === 'Enabled', message],
      ['calicoNetwork.multiInterfaceMode', network.multiInterfaceMode !== undefined, message],
      ['calicoNetwork.containerIPForwarding', network.containerIPForwarding !== undefined, message],
      ['calicoNetwork.linuxPodInterfaceType', network.linuxPodInterfaceType !== undefined, message],
      ['calicoNetwork.bgp', network.bgp === 'Enabled' && listsPools, message],
      ['calicoNetwork.linuxDataplane', network.linuxDataplane === 'VPP', `VPP ${message}`],
    ];
  }
  const { logFileMaxAgeDays, logFileMaxCount, logFileMaxSize = '' } = logging?.cni ?? {};
  const sized = String(logFileMaxSize).endsWith('i') && (parseQuantity(logFileMaxSize) ?? 0) > 0;
  return [
    ['logging.cni.logFileMaxAgeDays', notPositive(logFileMaxAgeDays), 'must be 1 or more'],
    ['logging.cni.logFileMaxCount', notPositive(logFileMaxCount), 'must be 1 or more'],
    ['logging.cni.logFileMaxSize', !sized, 'must be a size with a binary suffix, such as 100Mi'],
  ];
}

function detectionRules(field: string, detection: Autodetection = {}): Rule[] {
  const methods = Object.entries(detection).filter(([, value]) => (Array.isArray(value) ? value.length > 0 : value));
  return [
    [field, methods.length > 1, `gives ${methods.map(([name]) => name).join(' and ')}; keep one`],
    ...(detection.cidrs ?? []).map((cidr, index): Rule => [
      `${field}.cidrs[${index}]`,
      !parseCidr(cidr),
      'must be a range such as 10.0.0.0/8',
    ]),
  ];
}

function networkRules({ calicoNetwork: network }: EffectiveSpec): Rule[] {
  const { linuxDataplane, linuxPolicySetupTimeoutSeconds: timeout } = network;
  const vpp = linuxDataplane === 'VPP';
  return [
    ['bgp', vpp && network.bgp !== 'Enabled', 'must be Enabled for the VPP dataplane'],
    ['hostPorts', vpp && network.hostPorts === 'Disabled', 'must be Enabled for the VPP dataplane'],
    ['linuxPolicySetupTimeoutSeconds', vpp && timeout !== undefined, 'does not work with the VPP dataplane; remove it'],
    ['linuxPolicySetupTimeoutSeconds', (timeout ?? 0) < 0, 'must be 0 or more'],
    ['mtu', (network.mtu ?? 0) < 0, 'must not be negative; remove it to have the MTU detected'],
    [
      'bpfNetworkBootstrap',
      network.bpfNetworkBootstrap === 'Enabled' && linuxDataplane !== 'BPF',
      'needs linuxDataplane BPF; set that, or remove this',
    ],
    ...detectionRules('nodeAddressAutodetectionV4', network.nodeAddressAutodetectionV4),
    ...detectionRules('nodeAddressAutodetectionV6', network.nodeAddressAutodetectionV6),
  ];
}

function generalRules(spec: EffectiveSpec): Rule[] {
  const { certificateManagement: management, controlPlaneNodeSelector: selector = {} } = spec;
  const caCert = Buffer.from(management?.caCert ?? '', 'base64').toString();
  return [
    ['flexVolumePath', !isPathOrNone(spec.flexVolumePath), 'must be an absolute path, or None'],
    ['kubeletVolumePluginPath', !isPathOrNone(spec.kubeletVolumePluginPath), 'must be an absolute path, or None'],
    ['cni.binDir', !isPath(spec.cni.binDir), 'must be an absolute path'],
    ['cni.confDir', !isPath(spec.cni.confDir), 'must be an absolute path'],
    ...(['calicoRunHostPath', 'calicoLibHostPath'] as const).map((key): Rule => [
      key,
      !isPath(orElse(spec[key], '/')),
      'must be an absolute path',
    ]),
    ['typhaMetricsPort', notPort(spec.typhaMetricsPort), 'must be between 1 and 65535'],
    ...(['registry', 'imagePath', 'imagePrefix'] as const).map((key): Rule => [
      key,
      !/^[\w.:/[\]-]*$/.test(spec[key] ?? '') || /:\/\//.test(spec[key] ?? ''),
      'must be part of an image name, with no scheme or spaces',
    ]),
    ...['kubernetes.io/os', 'beta.kubernetes.io/os'].map((key): Rule => [
      `controlPlaneNodeSelector["${key}"]`,
      (selector[key] ?? 'linux') !== 'linux',
      'must be linux',
    ]),
    ...(spec.imagePullSecrets ?? []).map(({ name = '' }, index): Rule => [
      `imagePullSecrets[${index}].name`,
      !isSubdomain(name),
      'must be the name of a Secret',
    ]),
    ...(spec.componentResources ?? []).map(({ componentName }, index): Rule => [
      `componentResources[${index}].componentName`,
      componentName.endsWith('Windows'),
      'must be Node, Typha or KubeControllers',
    ]),
    ['controlPlaneReplicas', notPositive(spec.controlPlaneReplicas), 'must be 1 or more'],
    ['nodeUpdateStrategy.type', spec.nodeUpdateStrategy.type !== 'RollingUpdate', 'must be RollingUpdate'],
    ['nonPrivileged', spec.nonPrivileged === 'Enabled', 'Calico no longer has this mode; remove the field'],
    ['windowsNodes', spec.windowsNodes !== undefined, 'is of no use while Windows is off; remove it'],
    [
      'certificateManagement.caCert',
      management !== undefined && parseCertificates(caCert).length === 0,
      'must be a PEM certificate, in base64',
    ],
    ['certificateManagement.signerName', management?.signerName === '', 'must name a signer'],
  ];
}

function podProblems(spec: EffectiveSpec): Problem[] {
  const inits = spec.calicoNodeDaemonSet?.spec?.template?.spec?.initContainers?.map(({ name }) => name) ?? [];
  return [
    ...OVERRIDES.flatMap((key) => overrideProblems(`spec.${key}`, spec[key])),
    ...budgetProblems('spec.typhaPodDisruptionBudget', spec.typhaPodDisruptionBudget),
    ...labelProblems('spec.controlPlaneNodeSelector', spec.controlPlaneNodeSelector),
    ...tolerationProblems('spec.controlPlaneTolerations', spec.controlPlaneTolerations),
    ...affinityProblems('spec.typhaAffinity', spec.typhaAffinity),
    ...rollingUpdateProblems(
      'spec.nodeUpdateStrategy.rollingUpdate',
      { maxSurge: 0, ...spec.nodeUpdateStrategy.rollingUpdate },
      'DaemonSet',
    ),
    ...(spec.componentResources ?? []).flatMap(({ resourceRequirements }, index) =>
      resourceProblems(`spec.componentResources[${index}].resourceRequirements`, resourceRequirements),
    ),
    ...violations('spec.calicoNodeDaemonSet.spec.template.spec', [
      [
        'initContainers',
        inits.includes('mount-bpffs') && inits.includes('ebpf-bootstrap'),
        'mount-bpffs is the old name of ebpf-bootstrap; keep one',
      ],
    ]),
  ];
}

function specProblems(spec: EffectiveSpec, detected: Provider | undefined): Problem[] {
  const listsPools = Boolean((spec.calicoNetwork.ipPools ?? spec.ipPools)?.length);
  return [
    ...violations('spec', [...platformRules(spec, detected), ...pluginRules(spec, listsPools), ...generalRules(spec)]),
    ...violations('spec.calicoNetwork', networkRules(spec)),
    ...podProblems(spec),
    ...rolloutProblems(spec.rollout),
  ];
}

/** Faults that cost only the setting itself. */
function harmlessRules(spec: EffectiveSpec): Rule[] {
  return [
    [
      'nodeMetricsPort',
      notPort(spec.nodeMetricsPort),
      'is not between 1 and 65535, so metrics cannot be scraped there; correct it, or remove it to turn them off',
    ],
  ];
}

/**
 * Everything that is wrong with a spec, except for its pools. The Go operator checks less, so a fault that the
 * `running` spec has too is only a warning: Calico was available with it.
 */
export function specFaults(
  spec: EffectiveSpec,
  detected: Provider | undefined,
  running: EffectiveSpec | undefined,
): { problems: Problem[]; warnings: string[] } {
  const all = specProblems(spec, detected);
  const known = running && all.length > 0 ? specProblems(running, undefined) : [];
  const isKnown = (problem: Problem): boolean => {
    // Most messages do not quote the value. A list or a map is compared whole.
    const path = problem.field.replace(/\[.*/, '').split('.').slice(1);
    return known.some((other) => equal(other, problem)) && equal(valueAt(spec, path), valueAt(running, path));
  };
  return {
    problems: all.filter((problem) => !isKnown(problem)),
    warnings: asWarnings([...all.filter(isKnown), ...violations('spec', harmlessRules(spec))]),
  };
}
