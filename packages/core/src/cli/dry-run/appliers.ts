/** Who applied an object before, and so which of its fields go when a file leaves them out. Pure. */
import { field, isObject, type JsonObject, mergePatch, parseJson, valueAt } from '../../object/json.ts';
import type { KubeObject, ManagedFieldsEntry } from '../../object/types.ts';

const LAST_APPLIED = 'kubectl.kubernetes.io/last-applied-configuration';
const KUBECTL = 'kubectl';

/** The flags of `kubectl apply`. Without any, a file is applied as its live object was. */
export interface ApplyFlags {
  serverSide?: boolean;
  clientSide?: boolean;
  fieldManager?: string;
  forceConflicts?: boolean;
}

/** The fields of these entries, as one `fieldsV1`. */
export function fieldsOf(entries: readonly ManagedFieldsEntry[] = []): unknown {
  return entries.reduce<unknown>((all, { fieldsV1 = {} }) => mergePatch(all, fieldsV1), {});
}

export function lastApplied(live: KubeObject): JsonObject {
  const last = parseJson(live.metadata.annotations?.[LAST_APPLIED]);
  return isObject(last) ? last : {};
}

function appliesClientSide({ operation, fieldsV1 }: ManagedFieldsEntry): boolean {
  return (
    operation === 'Update' && valueAt(fieldsV1, ['f:metadata', 'f:annotations', `f:${LAST_APPLIED}`]) !== undefined
  );
}

/** How many of the file's fields this node of `fieldsV1` holds. */
function overlap(fields: unknown, stated: unknown): number {
  if (fields === undefined) return 0;
  const inner = Object.entries(isObject(stated) ? stated : {});
  return inner.reduce((sum, [key, value]) => sum + overlap(field(fields, `f:${key}`), value), 1);
}

/** The field manager of a server-side apply, or `undefined` for a client-side one. */
export function managerFor(stated: KubeObject, live: KubeObject, flags: ApplyFlags): string | undefined {
  if (flags.clientSide) return undefined;
  if (flags.serverSide ?? flags.fieldManager) return flags.fieldManager ?? KUBECTL;
  const entries = live.metadata.managedFields ?? [];
  if (entries.some(appliesClientSide)) return undefined;
  const appliers = entries.filter(({ operation, subresource }) => operation === 'Apply' && !subresource);
  if (appliers.some(({ manager }) => manager === KUBECTL)) return KUBECTL;
  // Whoever applied nothing but labels is not the author of the rest.
  const { metadata, ...content } = stated;
  const shared = ({ fieldsV1 }: ManagedFieldsEntry): number => overlap(fieldsV1, content);
  return appliers.filter((entry) => shared(entry) > 1).sort((a, b) => shared(b) - shared(a))[0]?.manager;
}

/** Whether the entry becomes this manager's in a server-side apply. kubectl hands it the client-side ones. */
export function belongsTo(manager: string, entry: ManagedFieldsEntry): boolean {
  return (entry.manager === manager && entry.operation === 'Apply' && !entry.subresource) || appliesClientSide(entry);
}
