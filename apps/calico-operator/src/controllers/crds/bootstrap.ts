/** `-bootstrap-crds`: one round of what `-manage-crds` does, for the line that is named or else the cluster's. */
import { crdName, type ResourceType } from '@operators/core';
import { calicoCrdTypes } from '../../api/calico-crds/index.ts';
import type { ApiGroup } from '../../api/calico.ts';
import { OWN_KINDS } from '../../api/crds.ts';
import { storageTypes } from '../../common/crds.ts';
import { heldSentences, STILL_THERE } from '../../common/crds/wording.ts';
import type { Config } from '../../config.ts';
import type { Line } from '../../release.ts';
import { readScope, scopeOfLine } from './scope.ts';
import { removeUnusedCrd } from './unused.ts';
import { calicoUpkeep, type CrdTools, type Upkeep, updateOwnCrd } from './upkeep.ts';

/**
 * What it leaves as it is, it says, and does not fail for: upstream's manifests run it before the operator starts.
 * Gives the group whose CRDs it saw to, if any.
 */
export async function bootstrapCrds(
  tools: CrdTools,
  config: Config,
  named: Line | undefined,
): Promise<ApiGroup | undefined> {
  const { view, log } = tools;
  /** Whether nothing was held. */
  async function each<T extends { type: ResourceType }>(
    kinds: readonly T[],
    run: (kind: T) => Promise<Upkeep>,
    state?: string,
  ): Promise<boolean> {
    const holds = [];
    for (const kind of kinds) holds.push({ name: crdName(kind.type), held: (await run(kind)).hold?.why });
    const sentences = heldSentences(holds, state);
    for (const sentence of sentences) log.warn(sentence);
    return sentences.length === 0;
  }

  const chosen = await readScope(view, config);
  const scope = chosen.own && named ? await scopeOfLine(view, config, named) : chosen;
  if (scope.own) await each(OWN_KINDS, (kind) => updateOwnCrd(tools, kind));
  if (!scope.wanted) {
    log.warn(`Calico's CRDs are left as they are: ${scope.reason}`);
    return undefined;
  }
  const { line, group, unused } = scope.wanted;
  const old = unused ? storageTypes(line).map((type) => ({ type })) : [];
  if (!(await each(old, ({ type }) => removeUnusedCrd(tools, type, line), STILL_THERE))) return undefined;
  const update = calicoUpkeep(tools, scope.wanted);
  await each(
    calicoCrdTypes(line, group).map((type) => ({ type })),
    ({ type }) => update(type),
  );
  return group;
}
