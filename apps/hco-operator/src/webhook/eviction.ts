/** Admission cannot fill in the first `evictionStrategy`: it depends on the status, and the operator's writes skip admission. */
import { amend, type Amendment, disown, isTerminating, type PassTools } from '@operators/core';
import { HyperConverged } from '../api/v1beta1.ts';
import { HCO_NAME, OPERATOR } from '../names.ts';
import { defaultEvictionStrategy } from './mutate.ts';

export function evictionDefault(namespace: string): Amendment {
  const edit = (resource: HyperConverged): void => {
    if (resource.spec && !isTerminating(resource)) resource.spec.evictionStrategy ??= defaultEvictionStrategy(resource);
  };
  return amend({ type: HyperConverged, name: HCO_NAME, namespace, edit });
}

/**
 * A default has no owner, or a server-side apply of another value would conflict with it. The API server credits us
 * with whatever we change, so giving the field up takes a write of its own.
 */
export async function disownEvictionDefault({ view, writer, namespace }: PassTools): Promise<void> {
  const live = await view.get(HyperConverged, { name: HCO_NAME, namespace });
  if (!live) return;
  const { ours, others = [] } = Object.groupBy(live.metadata.managedFields ?? [], ({ manager }) =>
    manager === OPERATOR ? 'ours' : 'others',
  );
  const kept = disown({ ...live, metadata: { ...live.metadata, managedFields: ours } }, [['spec', 'evictionStrategy']]);
  if (kept) await writer.update(HyperConverged, live, { managedFields: [...others, ...kept] });
}
