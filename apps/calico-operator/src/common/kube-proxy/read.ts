import { DaemonSet, type View } from '@operators/core';
import { SYSTEM_DAEMON_SETS } from '../watches.ts';

export const KUBE_PROXY = { name: 'kube-proxy', namespace: 'kube-system' };

/** The names are checked first, so that a cluster without kube-proxy needs no further watch. */
export async function readKubeProxy(view: View): Promise<DaemonSet | undefined> {
  const names = await view.list(SYSTEM_DAEMON_SETS);
  return names.some(({ metadata }) => metadata.name === KUBE_PROXY.name) ? view.get(DaemonSet, KUBE_PROXY) : undefined;
}
