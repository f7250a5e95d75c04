import type { Client } from '../../client/client.ts';
import { hasCode } from '../../client/errors.ts';
import { UsageError } from '../../errors.ts';
import type { KubeObject, ResourceType } from '../../object/types.ts';

/** Asks whether a write would be taken, and gives the refusal if not. Throws if the question could not be put. */
export type Trial = (
  type: ResourceType,
  object: KubeObject,
  live: KubeObject | undefined,
) => Promise<Error | undefined>;

/** RBAC speaks of the person who asks, and says nothing of the write. */
const NO_RIGHT = /is forbidden: user /i;

/** Sends each write as a dry run, which validation, admission and quotas judge, and nothing stores. */
export function serverTrial(client: Client): Trial {
  return async (type, object, live) => {
    const { uid, resourceVersion } = live?.metadata ?? {};
    const sent = { ...object, metadata: { ...object.metadata, uid, resourceVersion } };
    try {
      await (live ? client.update(type, sent, { dryRun: true }) : client.create(type, sent, { dryRun: true }));
      return undefined;
    } catch (error) {
      // The write builds on another that was not sent, such as its namespace's, or the object has changed since.
      if (hasCode(error, 404, 409)) return undefined;
      if (hasCode(error, 403) && NO_RIGHT.test(error.message))
        throw new UsageError(`--server-dry-run needs the right to write: ${error.message}`);
      if (hasCode(error, 400, 403, 413, 422)) return error;
      throw error;
    }
  };
}
