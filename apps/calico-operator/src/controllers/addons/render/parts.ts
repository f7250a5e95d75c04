/** Parts that the add-ons' objects share. */
import { ConfigMap, type KubeObject, type PodSpec, Service, type StringMap, typeMeta } from '@operators/core';
import { bundleVolume, pairVolume, provisioners } from '../../../common/certificates/mounts.ts';
import type { EffectiveSpec } from '../../../common/installation/defaults.ts';
import type { Rule } from '../../../common/validation/rules.ts';
import { SYSTEM } from '../../../names.ts';
import { allowTo, tierPolicy } from '../../../common/network-policy.ts';
import { nonRoot, platformTolerations, TOLERATE_CONTROL_PLANE, TOLERATE_CRITICAL } from '../../../common/render/pod.ts';
import type { Inputs } from '../addon.ts';

export const PROBE_SECONDS = 5;

export const inSystem = (name: string): { name: string; namespace: string } => ({ name, namespace: SYSTEM });
export const serviceHost = (name: string, domain: string): string => `${name}.${SYSTEM}.svc.${domain}`;

export function configMap(name: string, data: StringMap): ConfigMap {
  return { ...typeMeta(ConfigMap), metadata: inSystem(name), data };
}

export function service(name: string, selector: StringMap, port: number, more: object = {}): Service {
  const ports = [{ port, protocol: 'TCP', targetPort: port, ...more }];
  return { ...typeMeta(Service), metadata: inSystem(name), spec: { selector, ports } };
}

export function controlPlanePlacement(
  spec: EffectiveSpec,
  ...tolerated: NonNullable<PodSpec['tolerations']>
): Pick<PodSpec, 'nodeSelector' | 'tolerations'> {
  return {
    nodeSelector: spec.controlPlaneNodeSelector,
    tolerations: [
      ...(spec.controlPlaneTolerations ?? []),
      ...TOLERATE_CONTROL_PLANE,
      ...tolerated,
      ...platformTolerations(spec),
    ],
  };
}

/** Goldmane's pod or Whisker's, but for its containers. `config` names a volume and its ConfigMap. */
export function soloPod(
  { installation: { spec, images }, pair, bundle }: Inputs,
  config: { volume: string; map: string },
): Omit<PodSpec, 'containers'> {
  return {
    ...controlPlanePlacement(spec, TOLERATE_CRITICAL),
    initContainers: provisioners(pair, images, nonRoot()),
    volumes: [pairVolume(pair), bundleVolume(bundle), { name: config.volume, configMap: { name: config.map } }],
  };
}

export const SOLO = { replicas: 1, strategy: { type: 'Recreate' } };

export function portRule(field: string, port: number, least = 1): Rule {
  return [field, port < least || port > 65535, `must be from ${least} to 65535`];
}

export const TO_KUBERNETES: object = allowTo({ services: { name: 'kubernetes', namespace: 'default' } });

/**
 * A policy of Calico's tier. What the selected pods send or receive is denied unless a rule says otherwise. A rule must
 * not state an empty `source` or `destination`: Calico's API server drops them, which would look like drift.
 */
export function podPolicy(
  name: string,
  spec: { selector: string; order?: number; ingress?: object[]; egress: object[] },
): KubeObject {
  return tierPolicy(name, { ...spec, types: ['Ingress', 'Egress'] });
}

export const podsOf = (app: string): string => `k8s-app == '${app}'`;
