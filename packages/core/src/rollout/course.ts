/** Works out whether a rollout is due, and between which two revisions. */
import { equal } from '../object/json.ts';
import { ConfigMap, type DaemonSet } from '../object/kinds.ts';
import type { Found } from './found.ts';
import { certificatesOf, isNewRevision, type Revision, revisionOf, stamped, stampOf, templateOf } from './revision.ts';
import { withTemplate } from './revision.ts';
import type { RolloutSpec } from './spec.ts';
import type { Course } from './state.ts';
import type { Objects } from './write.ts';

/** No template has this id, so nothing counts as a return to it. */
const UNKNOWN = '';

/** The ConfigMaps that the target is about to overwrite, as they are now. */
async function configMapsInUse({ pass, active }: Found, target: Revision): Promise<ConfigMap[]> {
  const known = [...(active?.good.configMaps ?? []), ...(active?.target.configMaps ?? [])];
  const unknown = target.configMaps.filter(({ metadata }) => !known.some((one) => one.metadata.name === metadata.name));
  const found = unknown.map(async (wanted) => {
    const live = await pass.view.owned(ConfigMap, wanted.metadata);
    return live ? [{ ...wanted, data: live.data, binaryData: live.binaryData }] : [];
  });
  return [...(active?.good.configMaps ?? []), ...(await Promise.all(found)).flat()];
}

export async function courseOf(
  found: Found,
  live: DaemonSet,
  { daemonSet, configMaps }: Objects,
  spec: RolloutSpec,
): Promise<Course | undefined> {
  const { marks, applied, active, isGuarded, state } = found;
  const isLost = isGuarded && !state;
  const isChange = !active && isNewRevision(daemonSet, live, applied, marks);
  const [wanted, had] = [daemonSet, applied ?? live].map((one) => certificatesOf(templateOf(one), marks));
  if (!active && !isChange && !isLost && equal(wanted, had)) return undefined;

  const revision = revisionOf(daemonSet, configMaps, marks);
  const running = { ...(isChange ? revisionOf(applied ?? live, [], marks) : revision), stamp: stampOf(live, marks) };
  const known = active?.good ?? running;
  const kept = known.id === revision.id ? configMaps : await configMapsInUse(found, revision);
  // With the state lost, what the DaemonSet holds may be untried, and there is nothing else to hold.
  const isUntried = isLost && !isChange;
  const good = { ...known, configMaps: kept, ...(isUntried && { id: UNKNOWN }) };
  const same = isUntried ? good : active?.target.id === revision.id ? active.target : undefined;
  return {
    good,
    target: same ? { ...revision, stamp: same.stamp } : stamped(revision, good),
    daemonSet: withTemplate(daemonSet, {}),
    spec,
    oneWay: good.id === UNKNOWN ? 'its record of the last good revision was lost' : undefined,
  };
}
