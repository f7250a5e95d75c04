import { UsageError } from '@operators/core';
import * as z from 'zod';
import { OPERATOR, SYSTEM } from './names.ts';

export interface Endpoint {
  host: string;
  port: string;
}

export interface Config {
  namespace: string | undefined;
  /** The name of the operator's Deployment, and the value of `managed-by` on what it makes. */
  name: string;
  serviceAccount: string | undefined;
  /** `0` is off. */
  metricsAddress: string;
  /** How this process reaches the API server. */
  endpoint: Endpoint | undefined;
  apiGroup: string | undefined;
}

const METRICS_PORT = '8484';

export function endpointOf(host: string | undefined, port: string | undefined): Endpoint | undefined {
  return host && port ? { host, port } : undefined;
}

export function hostAndPort({ host, port }: Endpoint): string {
  return `${host.includes(':') ? `[${host}]` : host}:${port}`;
}

/** An empty variable counts as one that is not set. */
const variable = (pattern = /^/, message = ''): z.ZodType<string | undefined> =>
  z
    .string()
    .refine((text) => text === '' || pattern.test(text), message)
    .optional()
    .transform((text) => (text === '' ? undefined : text));

const objectName = variable(
  /^[a-z0-9]([-a-z0-9.]{0,61}[a-z0-9])?$/,
  'must be a name of lower-case letters, digits and dashes',
);

export const environment: z.ZodType<Config> = z
  .object({
    OPERATOR_NAMESPACE: objectName,
    OPERATOR_NAME: objectName,
    OPERATOR_SERVICEACCOUNT: objectName,
    METRICS_HOST: variable(),
    METRICS_PORT: variable(/^\d{1,5}$/, 'must be a port number'),
    KUBERNETES_SERVICE_HOST: variable(),
    KUBERNETES_SERVICE_PORT: variable(),
    CALICO_API_GROUP: variable(),
  })
  .transform((env) => ({
    namespace: env.OPERATOR_NAMESPACE,
    name: env.OPERATOR_NAME ?? OPERATOR,
    serviceAccount: env.OPERATOR_SERVICEACCOUNT,
    metricsAddress:
      (env.METRICS_HOST ?? env.METRICS_PORT) === undefined
        ? '0'
        : hostAndPort({ host: env.METRICS_HOST ?? '', port: env.METRICS_PORT ?? METRICS_PORT }),
    endpoint: endpointOf(env.KUBERNETES_SERVICE_HOST, env.KUBERNETES_SERVICE_PORT),
    apiGroup: env.CALICO_API_GROUP,
  }));

export function checkedNamespace(namespace: string): string {
  if (namespace !== SYSTEM) return namespace;
  throw new UsageError(
    `the operator cannot run in ${SYSTEM}, because it creates and deletes that namespace with the Installation; use another, such as ${OPERATOR}`,
  );
}
