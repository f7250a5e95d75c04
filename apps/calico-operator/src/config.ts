import { type Flag, imageMirror, UsageError } from '@operators/core';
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
  /** The address `0` turns metrics off. */
  metricsAddress: string;
  /** How this process reaches the API server. */
  endpoint: Endpoint | undefined;
  apiGroup: string | undefined;
  mirror?: string | undefined;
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
    IMAGE_MIRROR: imageMirror,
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
    mirror: env.IMAGE_MIRROR,
  }));

export function checkedNamespace(namespace: string): string {
  if (namespace !== SYSTEM) return namespace;
  throw new UsageError(
    `the operator cannot run in ${SYSTEM}, because it creates and deletes that namespace with the Installation; use another, such as ${OPERATOR}`,
  );
}

/** The flags of upstream's operator, which existing Deployments, Helm hooks and scripts pass. */
export const FLAGS: readonly Flag[] = [
  { name: 'enable-leader-election', description: 'act only while holding the lease', default: true },
  {
    name: 'manage-crds',
    description: "keep the operator's CRDs and Calico's up to date",
  },
  {
    name: 'variant',
    value: 'name',
    description: 'the product to install; only Calico is supported',
    default: 'Calico',
  },
  {
    name: 'url-only-kubeconfig',
    value: 'file',
    description: "take the API server's address, and nothing else, from this kubeconfig",
  },
  { name: 'version', description: 'print the versions and exit' },
  { name: 'print-images', value: 'list', description: 'print the default images and exit' },
  {
    name: 'print-calico-crds',
    value: 'prefix',
    description: 'print the CRDs whose names start with this, or whose group it is, or "all", and exit',
  },
  {
    name: 'calico-version',
    value: 'release',
    description: 'the release whose images or CRDs are printed, or whose CRDs are applied',
  },
  {
    name: 'calico-api-group',
    value: 'group',
    description: 'the API group whose CRDs are printed; projectcalico.org/v3 for the v3 CRD mode',
  },
  {
    name: 'print-admission-policies',
    value: 'version',
    description: "print the v3 CRD mode's admission policies in this API version, such as v1, and exit",
  },
  { name: 'bootstrap-crds', description: 'create or update the CRDs as -manage-crds does, and exit' },
  { name: 'pre-delete', description: "delete Calico's resources, wait until they have gone, and exit" },
  { name: 'print-enterprise-crds', value: 'prefix', description: 'not supported' },
  { name: 'aws-sg-setup', description: "not supported; the Job that needs it runs Tigera's image" },
];
