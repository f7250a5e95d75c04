/** Parts that the add-ons' objects share. */
import type { Affinity, Container, Deployment, StringMap } from '@operators/core';
import type { WorkloadOverride } from '../../../api/overrides.ts';
import { pairVolume, provisioners } from '../../../common/certificates/mounts.ts';
import type { EffectiveSpec } from '../../../common/installation/defaults.ts';
import { controlPlanePlacement, nonRoot, TOLERATE_CRITICAL } from '../../../common/render/pod.ts';
import { deployment } from '../../../common/render/workload.ts';
import { SYSTEM } from '../../../names.ts';
import type { Inputs, PairSpec } from '../addon.ts';

export const PROBE_SECONDS = 5;

export const SERVER_PAIR: PairSpec = { name: 'calico-apiserver-certs', service: 'calico-api' };

export const serviceHost = (name: string, domain: string): string => `${name}.${SYSTEM}.svc.${domain}`;

/** The Deployment of Goldmane or Whisker. `config` names a volume and its ConfigMap. */
export function singlePod(
  { installation, pair, morePairs, bundle }: Inputs,
  name: string,
  containers: Container[],
  config: { volume: string; map: string },
  override: WorkloadOverride | undefined,
  annotations?: StringMap,
): Deployment {
  const { spec, images } = installation;
  const pairs = [pair, ...morePairs];
  return deployment(installation, {
    name,
    metadata: { name, ...(annotations && { annotations }) },
    spec: { replicas: 1, strategy: { type: 'Recreate' } },
    override,
    pod: {
      ...controlPlanePlacement(spec, TOLERATE_CRITICAL),
      initContainers: pairs.flatMap((one) => provisioners(one, images, nonRoot())),
      volumes: [...pairs.map(pairVolume), bundle.volume, { name: config.volume, configMap: { name: config.map } }],
      containers,
    },
  });
}

/** The control planes of EKS and TKG have no route into a pod network that Calico runs. */
export function needsHostNetwork({ kubernetesProvider, cni }: EffectiveSpec): boolean {
  return (kubernetesProvider === 'EKS' || kubernetesProvider === 'TKG') && cni.type === 'Calico';
}

/** Prefers another node and zone for each replica, if there are several. */
export function spreadOut(spec: EffectiveSpec, app: string, namespaces: string[]): Affinity | undefined {
  if (spec.controlPlaneReplicas <= 1) return undefined;
  const terms = ['kubernetes.io/hostname', 'topology.kubernetes.io/zone'].map((topologyKey) => ({
    weight: 100,
    podAffinityTerm: { labelSelector: { matchLabels: { 'k8s-app': app } }, namespaces, topologyKey },
  }));
  return { podAntiAffinity: { preferredDuringSchedulingIgnoredDuringExecution: terms } };
}

/** The component that holds an add-on's registrations. */
export const REGISTRATION = 'registration';
