import type { ApiClient } from '../api/client.ts';
import { mirror } from '../api/mirror.ts';
import { conditionOf, type LiveObject } from '../api/objects.ts';

const OTHER_OBSTACLES = [
  'NamespaceContentRemaining',
  'NamespaceFinalizersRemaining',
  'NamespaceDeletionContentFailure',
];

/**
 * The namespace controller finishes no deletion while any APIService is unavailable, and with no pod network they all
 * are. This finishes those that nothing else holds.
 */
export function finishEmptiedNamespaces(api: ApiClient, signal: AbortSignal): void {
  mirror(api, '/api/v1/namespaces', signal, (namespace) => {
    if (!isHeldByDiscoveryAlone(namespace)) return;
    // A conflict or a lost connection is followed by another event for this namespace.
    api
      .put(`/api/v1/namespaces/${namespace.metadata.name}/finalize`, { ...namespace, spec: {} })
      .catch(() => undefined);
  });
}

function isHeldByDiscoveryAlone(namespace: LiveObject): boolean {
  return (
    namespace.spec?.finalizers !== undefined &&
    conditionOf(namespace, 'NamespaceDeletionDiscoveryFailure')?.status === 'True' &&
    OTHER_OBSTACLES.every((type) => conditionOf(namespace, type)?.status === 'False')
  );
}
