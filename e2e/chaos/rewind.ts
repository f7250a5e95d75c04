/** etcd is restored from a snapshot under a running operator, which remembers what the cluster has forgotten. */
import { editAndRenew, renew } from './changes.ts';
import { settledInstall } from './installed.ts';
import { assertRecovers } from './recovery.ts';
import type { Run, Scenario } from './scenario.ts';
import { objectOf } from './state.ts';

/**
 * Where the restored cluster's revision stands when the operator reconnects.
 * - `behind`: below the operator's. A watch from the operator's version is accepted, and stays silent.
 * - `bumped`: above it, with the history compacted, as etcd's manual advises. Such a watch gets a 410.
 * - `overtaken`: above it through new writes. Such a watch works, and never tells of what was undone.
 */
type Revision = 'behind' | 'bumped' | 'overtaken';

/** More than a restart and a repair write, so that a cluster that is `behind` stays so. */
const LOST_REVISIONS = 1000;

async function rewind(run: Run, revision: Revision): Promise<void> {
  const { rig, report } = run;
  const { plane, proxy, subject } = rig;
  const before = await settledInstall(rig);
  const snapshot = plane.etcd.snapshot();
  await plane.etcd.advanceTo((await plane.etcd.revision()) + LOST_REVISIONS);
  const lostFrom = await plane.etcd.revision();
  await rig.converge({ also: await editAndRenew(rig) });

  if (revision === 'overtaken') proxy.cutOff();
  await plane.stopApiServer();
  const beyond = (await plane.etcd.revision()) + 1;
  await plane.etcd.restore(snapshot, { bumpTo: revision === 'bumped' ? beyond : undefined });
  await plane.startApiServer();
  if (revision !== 'bumped' && (await plane.etcd.revision()) >= lostFrom)
    throw new Error('The revision did not go back');
  if (revision === 'overtaken') {
    await plane.etcd.advanceTo(beyond);
    await proxy.restore();
  }

  await plane.api.delete(objectOf(before.objects, subject.workload.id).path);
  const deleted = [subject.workload.id];
  const took = await assertRecovers(run, before, { deleted });
  report(`rebuilt from the restored spec ${took} after the API server's return`);
  if (!subject.certificates) return;
  await assertRecovers(run, before, { deleted, renewed: true, also: await renew(rig), restMs: 1000 });
}

export const etcdRestore =
  (revision: Revision): Scenario =>
  (run) =>
    rewind(run, revision);
