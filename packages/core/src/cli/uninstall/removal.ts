import type { ClusterSession } from '../session.ts';
import type { LiveObject } from '../../apply/component.ts';
import { hasCode } from '../../client/errors.ts';
import { messageOf, UsageError } from '../../errors.ts';
import { MutatingWebhookConfiguration, ValidatingWebhookConfiguration } from '../../object/kinds.ts';
import { describe, isTerminating, isType, refOf } from '../../object/meta.ts';
import type { KubeObject, ResourceType } from '../../object/types.ts';
import { findCondition } from '../../object/conditions.ts';
import { sleep } from '../../time/clock.ts';

const POLL_MS = 250;
/** A wait shorter than this is not worth a line. */
const PATIENCE_MS = 2000;

/** Without their server, the operator's own webhooks refuse every write to its resources, a deletion included. */
async function removeOwnWebhooks(
  { operator, client, startup }: ClusterSession,
  say: (line: string) => void,
): Promise<void> {
  const shipped = operator.install.manifests({ namespace: startup.namespace, image: operator.install.image });
  for (const type of [ValidatingWebhookConfiguration, MutatingWebhookConfiguration] as ResourceType[]) {
    for (const { metadata } of shipped.filter((object) => isType(object, type))) {
      const live = await client.get(type, metadata);
      if (!live) continue;
      await client.delete(type, live);
      say(`Deleted ${describe(refOf(live))}, since the operator is gone.`);
    }
  }
}

async function deleteEach(
  { client }: ClusterSession,
  resources: readonly LiveObject[],
  dryRun: boolean,
): Promise<void> {
  for (const { type, live } of resources) {
    try {
      if (!isTerminating(live)) await client.delete(type, live, { dryRun });
      // Of one that is going already, it is the write that lifts the finalizer that must get through.
      else if (dryRun) await client.update(type, live, { dryRun });
    } catch (error) {
      // A conflict means that the object has moved on. The user need not be the one who may lift the finalizer.
      if (hasCode(error, 404, 409) || (isTerminating(live) && hasCode(error, 403))) continue;
      throw new UsageError(`${describe(refOf(live))} cannot be deleted: ${messageOf(error)}`);
    }
  }
}

/** Asks about every deletion before making any, so that a refusal leaves nothing half removed. */
export async function deleteAll(
  session: ClusterSession,
  resources: readonly LiveObject[],
  say: (line: string) => void,
): Promise<void> {
  await deleteEach(session, resources, true).catch(async (error: unknown) => {
    if (session.deployment || !messageOf(error).includes('failed calling webhook')) throw error;
    await removeOwnWebhooks(session, say);
    await deleteEach(session, resources, true);
  });
  await deleteEach(session, resources, false);
}

function holdUp(live: KubeObject): string {
  const said = ['Degraded', 'Progressing']
    .map((type) => findCondition(live, type))
    .find((one) => one?.status === 'True');
  const finalizers = live.metadata.finalizers?.join(', ');
  const causes = [finalizers && `finalizers: ${finalizers}`, said?.message].filter(Boolean).join('; ');
  return describe(refOf(live)) + (causes && ` (${causes})`);
}

/** Resolves when each of these very objects is gone, and says what it waits for meanwhile. */
export async function awaitRemoval(
  { client }: ClusterSession,
  items: readonly LiveObject[],
  { deadline, signal }: { deadline: number; signal: AbortSignal },
  say: (line: string) => void,
): Promise<void> {
  for (const { type, live: object } of items) {
    for (let told = '', since = Date.now(); ;) {
      const live = await client.get(type, object.metadata);
      if (!live || live.metadata.uid !== object.metadata.uid) break;
      signal.throwIfAborted();
      const cause = holdUp(live);
      if (Date.now() > deadline) throw new UsageError(`timed out waiting for ${cause}; run uninstall again to go on`);
      if (cause !== told && Date.now() - since > PATIENCE_MS) {
        say(`Waiting for ${cause}`);
        [told, since] = [cause, Date.now()];
      }
      await sleep(POLL_MS);
    }
  }
}
