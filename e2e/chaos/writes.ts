/** The writes that `diff` foretells and those that the audit log shows, in one form. */
import { type AuditedRequest, type ControlPlane, pathOf, waitFor } from '@operators/testing';

const VERBS = { create: ['create'], update: ['update'], recreate: ['delete', 'create'], delete: ['delete'] };

/** A change as `diff -o json` prints it. */
export interface Foretold {
  action: keyof typeof VERBS;
  apiVersion: string;
  kind: string;
  name: string;
  namespace?: string;
  restarts: number;
}

/** The requests that a preview's changes stand for. */
export async function predictedWrites(plane: ControlPlane, changes: readonly Foretold[]): Promise<string[]> {
  const writes = [];
  for (const { action, apiVersion, kind, name, namespace } of changes) {
    // A kind may be served only once the operator has made its CRD.
    const object = { apiVersion, kind, metadata: { name, namespace } };
    const path = await waitFor(`${kind} to be served`, () => pathOf(plane.api, object).catch(() => undefined));
    writes.push(...VERBS[action].map((verb) => `${verb} ${path.split('/').at(-2) ?? ''} ${namespace ?? ''}/${name}`));
  }
  return [...new Set(writes)].sort();
}

/** What the operator wrote since the mark, save its reports: events and status. */
export function madeWrites(plane: ControlPlane, mark: number, isReport: (write: AuditedRequest) => boolean): string[] {
  const writes = plane.audit
    .writes(mark)
    .filter(
      (write) =>
        write.code < 300 && !write.dryRun && write.resource !== 'events' && !write.subresource && !isReport(write),
    )
    .map(
      ({ verb, resource = '', namespace = '', name = '' }) =>
        `${verb.replace('patch', 'update')} ${resource} ${resource === 'namespaces' ? '' : namespace}/${name}`,
    );
  return [...new Set(writes)].sort();
}
