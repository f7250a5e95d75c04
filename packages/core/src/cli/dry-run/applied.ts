import { randomUUID } from 'node:crypto';
import { equal, field, isObject, parseJson, valueAt } from '../../object/json.ts';
import { secretData } from '../../object/meta.ts';
import type { KubeObject, ResourceType, StringMap } from '../../object/types.ts';

const LAST_APPLIED = 'kubectl.kubernetes.io/last-applied-configuration';

/** Other people's keys stay, unless the file was saved from the cluster, and so shows them all. */
function keysAfter(which: 'labels' | 'annotations', stated: KubeObject, live: KubeObject | undefined): StringMap {
  if (stated.metadata.uid !== undefined) return { ...stated.metadata[which] };
  const lastApplied = valueAt(parseJson(live?.metadata.annotations?.[LAST_APPLIED]), ['metadata', which]);
  const others = Object.entries(live?.metadata[which] ?? {}).filter(([key]) => field(lastApplied, key) === undefined);
  return { ...Object.fromEntries(others), ...stated.metadata[which] };
}

/** What the cluster would hold once a user's object took the place of the live one. */
export function asApplied(type: ResourceType, stated: KubeObject, live: KubeObject | undefined): KubeObject {
  const { stringData, status, ...object } = stated;
  const { name, namespace } = stated.metadata;
  return {
    ...object,
    ...(isObject(stringData) && { data: { ...(object.data as object), ...secretData(stringData as StringMap) } }),
    ...(live?.status !== undefined && { status: live.status }),
    metadata: {
      name,
      ...(type.namespaced && { namespace }),
      uid: randomUUID(),
      ...live?.metadata,
      generation: (live?.metadata.generation ?? 0) + Number(!live || !equal(live.spec, stated.spec)),
      labels: keysAfter('labels', stated, live),
      annotations: keysAfter('annotations', stated, live),
    },
  };
}
