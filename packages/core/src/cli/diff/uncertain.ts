/** A preview runs outside the operator's image, so it takes what only that image knows to stay as it is. Pure. */
import { idOf } from '../../object/meta.ts';
import type { KubeObject, ObjectRef } from '../../object/types.ts';
import { isWorkload, podCounts } from '../../status/workloads.ts';
import type { DryRunPass } from '../dry-run/dry-run.ts';
import type { PredictedChange } from './prediction.ts';

/** A workload that restarts if the new image differs from the old one in `cause`. */
export interface UncertainRestart extends ObjectRef {
  restarts: number;
  cause: string;
}

/** The image is new if the files say so, and for a workload that has no record yet, since another operator made it. */
export function uncertainRestarts(
  passes: readonly DryRunPass[],
  changes: readonly PredictedChange[],
  before: ReadonlyMap<string, KubeObject>,
  isNewImage: boolean,
): UncertainRestart[] {
  const certain = new Set(changes.filter(({ action, restarts }) => restarts > 0 || action === 'create').map(idOf));
  return passes.flatMap(({ reconciler: { fromImage = {}, policy }, components }) =>
    components
      .flatMap((component) => component.changes)
      .flatMap(({ ref, live }) => {
        if (!live || !isWorkload(live) || certain.has(idOf(ref))) return [];
        const { annotations } = (before.get(idOf(ref)) ?? live).metadata;
        if (!isNewImage && annotations?.[policy.recordAnnotation] !== undefined) return [];
        const cause = Object.keys(live.spec?.template.metadata?.annotations ?? {})
          .flatMap((annotation) => fromImage[annotation] ?? [])
          .join(' or ');
        return cause ? { ...ref, restarts: podCounts(live).present, cause } : [];
      }),
  );
}
