/** Parts that the add-ons' objects share. */
import { type PodSpec, Service, type StringMap, typeMeta } from '@operators/core';
import { bundleVolume, pairVolume, provisioners } from '../../../common/certificates/mounts.ts';
import { controlPlanePlacement, nonRoot, TOLERATE_CRITICAL } from '../../../common/render/pod.ts';
import { inSystem, SYSTEM } from '../../../names.ts';
import type { Inputs } from '../addon.ts';

export const PROBE_SECONDS = 5;

export const serviceHost = (name: string, domain: string): string => `${name}.${SYSTEM}.svc.${domain}`;

/** What Goldmane's and Whisker's pods share: all but the containers. `config` names a volume and its ConfigMap. */
export function singlePod(
  { installation: { spec, images }, pair, bundle }: Inputs,
  config: { volume: string; map: string },
): Omit<PodSpec, 'containers'> {
  return {
    ...controlPlanePlacement(spec, TOLERATE_CRITICAL),
    initContainers: provisioners(pair, images, nonRoot()),
    volumes: [pairVolume(pair), bundleVolume(bundle), { name: config.volume, configMap: { name: config.map } }],
  };
}

export const SINGLE_REPLICA = { replicas: 1, strategy: { type: 'Recreate' } };

export function service(name: string, selector: StringMap, port: number, more: object = {}): Service {
  const ports = [{ port, protocol: 'TCP', targetPort: port, ...more }];
  return { ...typeMeta(Service), metadata: inSystem(name), spec: { selector, ports } };
}
