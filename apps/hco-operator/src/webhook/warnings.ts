/** What is admitted, and should not be relied on. Pure. */
import type { KubeObject } from '@operators/core';
import { listedGates } from '../api/conversion.ts';
import { isDeprecatedGate, isLiveGate, MOVED_GATES, RETIRED_GATES } from '../api/gates.ts';
import type { HyperConverged } from '../api/v1beta1.ts';
import { ANNOTATIONS } from '../names.ts';

export function deprecations(
  { spec }: HyperConverged,
  before: HyperConverged | undefined,
  mtqSupported: boolean,
): string[] {
  const gates = spec?.featureGates ?? {};
  const retired = RETIRED_GATES.filter(
    (name) => gates[name] !== undefined && !(mtqSupported && name === 'enableManagedTenantQuota'),
  );
  const moved = MOVED_GATES.filter(
    (name) => gates[name] !== undefined && gates[name] !== before?.spec?.featureGates?.[name],
  );
  return [
    ...(spec?.tuningPolicy === 'highBurst'
      ? [`spec.tuningPolicy: highBurst is deprecated; use annotation, with the limits in ${ANNOTATIONS.tuning}`]
      : []),
    ...retired.map((name) => `spec.featureGates.${name} is deprecated and ignored; remove it`),
    ...moved.map((name) => `spec.featureGates.${name} is deprecated and ignored; use spec.${name}`),
  ];
}

/** `v1` lists gates by name, so its schema cannot catch a typing mistake. */
export function listedGateWarnings(v1: KubeObject): string[] {
  return listedGates(v1).flatMap(({ name }, index) =>
    isLiveGate(name)
      ? []
      : [
          `spec.featureGates[${index}]: ${JSON.stringify(name)} is ${isDeprecatedGate(name) ? 'a deprecated' : 'an unknown'} feature gate`,
        ],
  );
}
