/** What an operator's own Deployment says of how it runs. */
import type { Client } from '../client/client.ts';
import type { Environment } from '../client/connection.ts';
import { hasCode } from '../client/errors.ts';
import { UsageError } from '../errors.ts';
import { ConfigMap, Deployment, Secret, Service } from '../object/kinds.ts';
import { isType, secretText } from '../object/meta.ts';
import type { KubeObject, ResourceType, StringMap } from '../object/types.ts';
import type { Operator } from '../runtime/operator.ts';

export function isOwnDeployment({ install }: Operator, object: KubeObject): object is Deployment {
  return isType(object, Deployment) && object.metadata.name === install.deployment;
}

/** The Deployment that `manifests` prints. */
export function shippedDeployment(operator: Operator, namespace: string): Deployment | undefined {
  return operator.install
    .manifests({ namespace, image: operator.install.image })
    .find((object) => isOwnDeployment(operator, object));
}

/** The objects of a name in every namespace; none for a user who may not look. */
export async function namesakes<T extends KubeObject>(
  client: Client,
  type: ResourceType<T>,
  name: string,
): Promise<T[]> {
  try {
    return (await client.list(type, { name })).items;
  } catch (error) {
    if (hasCode(error, 403)) return [];
    throw error;
  }
}

/** Looks in the given namespace; without one, in the usual namespace and then in all. */
export async function findDeployment(
  { install }: Operator,
  client: Client,
  namespace: string | undefined,
): Promise<Deployment | undefined> {
  const name = install.deployment;
  const usual = await client.get(Deployment, { name, namespace: namespace ?? install.namespace });
  if (usual !== undefined || namespace !== undefined) return usual;
  const items = await namesakes(client, Deployment, name);
  if (items.length > 1) {
    const places = items.map(({ metadata }) => metadata.namespace).join(', ');
    throw new UsageError(`Deployment ${name} is in several namespaces (${places}); choose one with --namespace`);
  }
  return items[0];
}

/** The environment that a Deployment gives its first container, as far as the Deployment itself says. */
export function environmentOf(deployment: Deployment | undefined): Environment {
  const { metadata, spec } = deployment ?? {};
  const downward: Environment = {
    'metadata.namespace': metadata?.namespace,
    'metadata.name': metadata?.name,
    'spec.serviceAccountName': spec?.template.spec?.serviceAccountName,
  };
  const variables = spec?.template.spec?.containers[0]?.env ?? [];
  return Object.fromEntries(
    variables.map(({ name, value, valueFrom }) => [
      name,
      value ?? downward[valueFrom?.fieldRef?.fieldPath ?? ''] ?? '',
    ]),
  );
}

/** The environment of its pod, with what the kubelet would fetch: the API server's address, ConfigMaps and Secrets. */
export async function podEnvironment(deployment: Deployment, client: Client): Promise<Environment> {
  const { namespace } = deployment.metadata;
  const read = async (configMap: string | undefined, secret: string | undefined): Promise<Environment> => {
    if (configMap) return (await client.get(ConfigMap, { name: configMap, namespace }))?.data ?? {};
    const found = secret ? await client.get(Secret, { name: secret, namespace }) : undefined;
    return Object.fromEntries(Object.keys(found?.data ?? {}).map((key) => [key, secretText(found, key)]));
  };
  const api = (await client.get(Service, { name: 'kubernetes', namespace: 'default' }))?.spec;
  const port = String(api?.ports?.[0]?.port ?? 443);
  const env: Partial<StringMap> = {
    KUBERNETES_SERVICE_HOST: api?.clusterIP,
    KUBERNETES_SERVICE_PORT: port,
    KUBERNETES_SERVICE_PORT_HTTPS: port,
  };

  const { env: variables = [], envFrom = [] } = deployment.spec?.template.spec?.containers[0] ?? {};
  for (const { configMapRef, secretRef, prefix = '' } of envFrom)
    for (const [key, value] of Object.entries(await read(configMapRef?.name, secretRef?.name)))
      env[prefix + key] = value;
  const stated = environmentOf(deployment);
  for (const { name, valueFrom: { configMapKeyRef, secretKeyRef } = {} } of variables) {
    const key = (configMapKeyRef ?? secretKeyRef)?.key;
    env[name] =
      key === undefined
        ? stated[name]?.replace(/\$\$|\$\((\w+)\)/g, (all, other?: string) => (other ? (env[other] ?? all) : '$'))
        : ((await read(configMapKeyRef?.name, secretKeyRef?.name))[key] ?? env[name]);
  }
  return env;
}

/** The words after the program's name. */
export function argumentsOf({ spec }: Deployment): string[] {
  const { command = [], args = [] } = spec?.template.spec?.containers[0] ?? {};
  return [...command.slice(1), ...args];
}
