/** Parts that the add-ons' objects share. */
import type { Container, Deployment } from '@operators/core';
import type { WorkloadOverride } from '../../../api/overrides.ts';
import { pairVolume, provisioners } from '../../../common/certificates/mounts.ts';
import { controlPlanePlacement, nonRoot, TOLERATE_CRITICAL } from '../../../common/render/pod.ts';
import { deployment } from '../../../common/render/workload.ts';
import { SYSTEM } from '../../../names.ts';
import type { Inputs } from '../addon.ts';

export const PROBE_SECONDS = 5;

export const serviceHost = (name: string, domain: string): string => `${name}.${SYSTEM}.svc.${domain}`;

/** The Deployment of Goldmane or Whisker. `config` names a volume and its ConfigMap. */
export function singlePod(
  { installation: { spec, images }, pair, bundle }: Inputs,
  name: string,
  containers: Container[],
  config: { volume: string; map: string },
  override: WorkloadOverride | undefined,
): Deployment {
  return deployment(spec, {
    name,
    metadata: { name },
    spec: { replicas: 1, strategy: { type: 'Recreate' } },
    override,
    pod: {
      ...controlPlanePlacement(spec, TOLERATE_CRITICAL),
      initContainers: provisioners(pair, images, nonRoot()),
      volumes: [pairVolume(pair), bundle.volume, { name: config.volume, configMap: { name: config.map } }],
      containers,
    },
  });
}

/** The component that holds an add-on's registrations. */
export const REGISTRATION = 'registration';
