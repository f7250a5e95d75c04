import { runbookUrlTemplate } from '@operators/apis';
import { imageMirror } from '@operators/core';
import * as z from 'zod';
import { completeImage, lineOf, mapImages, REPOSITORY, TAG } from './release.ts';

const orEmpty = (pattern: RegExp, message: string): z.ZodString =>
  z.string().refine((text) => text === '' || pattern.test(text), message);

const image = z.string().regex(/^\S*$/, 'must be an image reference, without spaces');
/** It becomes the value of a label. */
const version = orEmpty(
  /^[A-Za-z0-9]([\w.-]{0,61}[A-Za-z0-9])?$/,
  'must be a version of up to 63 letters, digits, dots, dashes and underscores',
);

const variables = z
  .object({
    OPERATOR_VERSION: version.optional(),
    DEPLOY_CLUSTER_RESOURCES: orEmpty(/^(true|false)$/i, 'must be true or false'),
    VERBOSITY: orEmpty(/^\d+$/, 'must be a whole number'),
    PULL_POLICY: orEmpty(/^(Always|IfNotPresent|Never)$/, 'must be Always, IfNotPresent or Never'),
    ...mapImages(() => image),
    IMAGE_MIRROR: imageMirror,
    DOCKER_REPO: orEmpty(REPOSITORY, 'must be a registry and path, such as registry.example/kubevirt').optional(),
    DOCKER_TAG: orEmpty(TAG, 'must be an image tag').optional(),
    MONITORING_NAMESPACE: orEmpty(/^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$/, 'must be the name of a namespace').optional(),
    RUNBOOK_URL_TEMPLATE: runbookUrlTemplate,
    DUMP_INSTALL_STRATEGY: orEmpty(/^(true|false|t|f|1|0)$/i, 'must be true or false').optional(),
  })
  .refine(({ OPERATOR_VERSION, DOCKER_TAG }) => OPERATOR_VERSION !== undefined || Boolean(DOCKER_TAG), {
    path: ['OPERATOR_VERSION'],
    error: 'is required',
    // Reported beside the other problems, not after they are fixed.
    when: () => true,
  });

const given = (value: string | undefined): string | undefined => (value === '' ? undefined : value);

const versionIn = (env: z.infer<typeof variables>): string => given(env.OPERATOR_VERSION) ?? env.DOCKER_TAG ?? '';

export const environment = variables.transform((env) => ({
  version: versionIn(env),
  line: lineOf(versionIn(env)),
  /** False when someone else installs the CRDs and the cluster-wide RBAC. */
  clusterResources: env.DEPLOY_CLUSTER_RESOURCES.toLowerCase() !== 'false',
  verbosity: env.VERBOSITY,
  pullPolicy: env.PULL_POLICY,
  images: mapImages((variable) => completeImage(env[variable], given(env.DOCKER_REPO), given(env.DOCKER_TAG))),
  mirror: env.IMAGE_MIRROR,
  monitoringNamespace: given(env.MONITORING_NAMESPACE) ?? 'monitoring',
  runbookUrlTemplate: env.RUNBOOK_URL_TEMPLATE,
  dumpInstallStrategy: /^[t1]/i.test(env.DUMP_INSTALL_STRATEGY ?? ''),
}));
export type Config = z.infer<typeof environment>;
