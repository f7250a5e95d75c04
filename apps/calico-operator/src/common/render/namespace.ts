/** Orders a component after those that make Calico's namespace usable. */
import { type Component, type ComponentResult, isTerminating } from '@operators/core';
import { SYSTEM } from '../../names.ts';

export const NAMESPACE = 'namespace';

/** Secrets in Calico's namespace are written after this component. */
export const SECRETS_ACCESS = 'secrets-access';

function namespaceGate(earlier: readonly ComponentResult[]): string | undefined {
  const [change] = earlier.find(({ name }) => name === NAMESPACE)?.changes ?? [];
  if (!change) return undefined;
  if (!change.live) return `Namespace ${SYSTEM} to be created`;
  return isTerminating(change.live) ? `Namespace ${SYSTEM} to finish being deleted` : undefined;
}

/** Makes a component wait until the namespace exists. A refused update of the namespace holds nothing up. */
export function afterNamespace(...others: string[]): Pick<Component, 'after' | 'gate'> {
  return { after: [NAMESPACE, ...others], gate: namespaceGate };
}
