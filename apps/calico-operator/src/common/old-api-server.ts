/** Before v3.31, Calico's API server had a namespace of its own. */
import { controllerOf, isTerminating, Namespace, type View } from '@operators/core';
import { APIServer } from '../api/api-server.ts';
import { API_SERVER } from '../names.ts';

/** The namespace, if an operator made it and it has yet to be deleted. One from Calico's manifests is the user's. */
export async function readOldApiNamespace(view: View): Promise<Namespace | undefined> {
  const namespace = await view.get(Namespace, { name: API_SERVER });
  const isOurs = namespace && controllerOf(namespace)?.kind === APIServer.kind;
  return isOurs && !isTerminating(namespace) ? namespace : undefined;
}
