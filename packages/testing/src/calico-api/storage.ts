/** How Calico's API server keeps its objects in the `crd.projectcalico.org` CRDs. */
import type { KubeObject, Metadata } from '../api/objects.ts';

export const V3 = 'projectcalico.org/v3';
export const STORAGE = 'crd.projectcalico.org/v1';
const STASH = 'projectcalico.org/metadata';

/** The stored object shows only these labels and annotations outside the stash. */
const calicosOwn = (marks: Record<string, string> = {}): Record<string, string> =>
  Object.fromEntries(Object.entries(marks).filter(([key]) => /(projectcalico\.org|operator\.tigera\.io)\//.test(key)));

/** The two forms of an object never share a UID. This maps either to the other. */
export function otherUid(uid: string | undefined): string | undefined {
  const digits = uid?.match(/\w/g);
  return uid?.replace(/\w/g, () => digits?.pop() ?? '');
}

export function toStorage({ kind, metadata, spec }: KubeObject): KubeObject {
  const { name, namespace, resourceVersion, uid, labels, annotations, ownerReferences, finalizers } = metadata;
  const stash = JSON.stringify({ labels, annotations, ownerReferences, finalizers });
  const marks = { labels: calicosOwn(labels), annotations: { ...calicosOwn(annotations), [STASH]: stash } };
  return {
    apiVersion: STORAGE,
    kind,
    metadata: { name, namespace, resourceVersion, uid: otherUid(uid), ...marks },
    spec,
  };
}

/** The field managers are those of the stored object, so they cover the spec and not what is in the stash. */
export function fromStorage({ kind, metadata, spec }: KubeObject): KubeObject {
  const { [STASH]: stash = '{}', ...annotations } = metadata.annotations ?? {};
  const stashed = JSON.parse(stash) as Metadata;
  const managers = metadata.managedFields as object[] | undefined;
  return {
    apiVersion: V3,
    kind,
    metadata: {
      ...metadata,
      ...stashed,
      uid: otherUid(metadata.uid),
      labels: { ...metadata.labels, ...stashed.labels },
      annotations: { ...annotations, ...stashed.annotations },
      managedFields: managers?.map((entry) => ({ ...entry, apiVersion: V3 })),
    },
    spec,
  };
}
