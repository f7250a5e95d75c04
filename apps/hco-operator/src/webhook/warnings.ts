/** What is admitted, and should not be relied on. Pure. */
import type { ListedGate } from '../api/conversion.ts';
import { isDeprecatedGate, isLiveGate, MOVED_GATES, RETIRED_GATES } from '../api/gates.ts';
import type { HyperConverged } from '../api/v1beta1.ts';
import { ANNOTATIONS } from '../names.ts';

export const HIGH_BURST = `highBurst is deprecated; use annotation, with the limits in ${ANNOTATIONS.tuning}`;

/** `listed` are the gates of a `v1` object, which have warnings of their own. */
export function deprecations(
  { spec }: HyperConverged,
  before: HyperConverged | undefined,
  mtqSupported: boolean,
  listed: readonly ListedGate[],
): string[] {
  const gates: Record<string, boolean | undefined> = { ...spec?.featureGates };
  for (const { name } of listed) Reflect.deleteProperty(gates, name);
  const retired = RETIRED_GATES.filter(
    (name) => gates[name] !== undefined && !(mtqSupported && name === 'enableManagedTenantQuota'),
  );
  const moved = MOVED_GATES.filter(
    (name) => gates[name] !== undefined && gates[name] !== before?.spec?.featureGates?.[name],
  );
  return [
    ...(spec?.tuningPolicy === 'highBurst' ? [`spec.tuningPolicy: ${HIGH_BURST}`] : []),
    ...retired.map((name) => `spec.featureGates.${name} is deprecated and ignored; remove it`),
    ...moved.map((name) => `spec.featureGates.${name} is deprecated and ignored; use spec.${name}`),
  ];
}

/** `v1` lists gates by name, so its schema cannot catch a typing mistake. */
export function listedGateWarnings(listed: readonly ListedGate[]): string[] {
  return listed.flatMap(({ name }, index) =>
    isLiveGate(name)
      ? []
      : [
          `spec.featureGates[${index}]: ${JSON.stringify(name)} is ${isDeprecatedGate(name) ? 'a deprecated' : 'an unknown'} feature gate`,
        ],
  );
}
