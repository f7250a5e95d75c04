/** Puts saved objects back, as Velero does and as a plainer tool would. */
import { ApiError, type ApiClient, type LiveObject } from '@operators/testing';

export type Saved = LiveObject & { path: string };

export interface Manner {
  /** Adds Velero's labels, and puts the old `managedFields` back with a second write. */
  velero?: boolean;
  /** Leaves the owner references in, with UIDs that no longer exist. */
  staleOwners?: boolean;
}

const VELERO_LABELS = { 'velero.io/backup-name': 'nightly', 'velero.io/restore-name': 'nightly-1' };
/** Those of Velero's priorities that an installation has. It restores every other resource by the alphabet. */
const VELERO_FIRST =
  'customresourcedefinitions namespaces clusterroles roles serviceaccounts clusterrolebindings rolebindings secrets configmaps priorityclasses services';

export const collectionOf = ({ path }: Saved): string => path.slice(0, path.lastIndexOf('/'));

export function inVeleroOrder(objects: readonly Saved[]): Saved[] {
  const rank = (object: Saved): string => {
    const plural = collectionOf(object).split('/').at(-1) ?? '';
    const index = VELERO_FIRST.split(' ').indexOf(plural);
    return index < 0 ? plural : String(index).padStart(2, '0');
  };
  return objects.toSorted((a, b) => rank(a).localeCompare(rank(b)));
}

/** Returns the new UID, or `undefined` if the object exists already and is left as it is. */
export async function restoreObject(api: ApiClient, saved: Saved, manner: Manner): Promise<string | undefined> {
  const { path, status, ...object } = structuredClone(saved);
  const { uid, resourceVersion, generation, creationTimestamp, managedFields, ownerReferences, ...kept } =
    object.metadata;
  const metadata = {
    ...kept,
    ...(manner.staleOwners && { ownerReferences }),
    ...(manner.velero && { labels: { ...kept.labels, ...VELERO_LABELS } }),
  };
  if (object.kind === 'Service' && object.spec?.clusterIP !== 'None')
    object.spec = { ...object.spec, clusterIP: undefined, clusterIPs: undefined };
  try {
    const created = await api.create(collectionOf(saved), { ...object, metadata });
    if (manner.velero) await api.patch(path, { metadata: { managedFields } });
    return created.metadata.uid;
  } catch (error) {
    if (error instanceof ApiError && error.status === 409) return undefined;
    throw error;
  }
}
