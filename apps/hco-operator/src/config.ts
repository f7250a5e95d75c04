import { isIP } from 'node:net';
import { runbookUrlTemplate } from '@operators/apis';
import { type Flag, type Flags, imageMirror, mirrored, replaceImages, UsageError } from '@operators/core';
import * as z from 'zod';
import { WEBHOOK_PORT } from './names.ts';
import { ARTIFACTS_SERVER_IMAGE, RELEASE } from './release.ts';

const text = z.string().trim().default('');
const orElse = (fallback: string) => text.transform((value) => value || fallback);
/** An empty value is accepted, and a missing one stops the start; see `requireImages`. */
const mustBeDefined = z.string().optional();

const variables = z.object({
  OPERATOR_NAMESPACE: z.string().min(1, 'is required'),
  OPERATOR_NAME: text,
  POD_NAME: text,
  OSDK_FORCE_RUN_MODE: text,
  OPERATOR_CONDITION_NAME: z.string().optional(),
  HCO_KV_IO_VERSION: orElse(RELEASE),

  KUBEVIRT_VERSION: text,
  CDI_VERSION: text,
  NETWORK_ADDONS_VERSION: text,
  SSP_VERSION: text,
  AAQ_VERSION: text,
  MTQ_VERSION: text,
  MIGRATION_OPERATOR_VERSION: text,

  PASST_SIDECAR_IMAGE: mustBeDefined,
  PASST_CNI_IMAGE: mustBeDefined,
  AIE_WEBHOOK_IMAGE: mustBeDefined,
  WASP_AGENT_IMAGE: mustBeDefined,
  IOMMUFD_DEVICE_PLUGIN_IMAGE: text,
  VIRTIOWIN_CONTAINER: text,
  ARTIFACTS_SERVER_IMAGE: z.string().trim().default(ARTIFACTS_SERVER_IMAGE),
  KV_CONSOLE_PLUGIN_IMAGE: text,
  KV_CONSOLE_PROXY_IMAGE: text,
  IMAGE_MIRROR: imageMirror,

  KVM_EMULATION: text.transform((value) => /^(1|t|true)$/i.test(value)),
  SMBIOS: text,
  MACHINETYPE: text,
  AMD64_MACHINETYPE: text,
  ARM64_MACHINETYPE: text,
  S390X_MACHINETYPE: text,

  QUICK_START_FILES_LOCATION: orElse('quickStart'),
  DASHBOARD_FILES_LOCATION: orElse('dashboard'),
  WEBHOOK_CERT_DIR: orElse('/apiserver.local.config/certificates'),
  KUBERNETES_SERVICE_TOKEN_PATH: orElse('/var/run/secrets/kubernetes.io/serviceaccount/token'),
  RUNBOOK_URL_TEMPLATE: runbookUrlTemplate,
});

/** The images in it are as they are pulled. */
export const environment = variables.transform((env) => {
  const pulled = (image: string): string => mirrored(image, env.IMAGE_MIRROR);
  return { ...replaceImages(env, pulled), VIRTIOWIN_CONTAINER: pulled(env.VIRTIOWIN_CONTAINER) };
});

export type Config = z.infer<typeof environment>;
export type VersionVariable = Extract<keyof Config, `${string}_VERSION`>;
export type ImageVariable = Extract<keyof Config, `${string}_IMAGE`>;

/** Where OperatorHub's own checks install an operator, whatever its manifests say. */
const CATALOG_NAMESPACES = [
  'operators',
  'test-operators',
  'community-kubevirt-hyperconverged',
  'community-kubevirt-hyperconverged-target',
];

export function namespaceOf({ OPERATOR_NAMESPACE }: Config, podNamespace: string | undefined): string {
  if (podNamespace === undefined || [OPERATOR_NAMESPACE, ...CATALOG_NAMESPACES].includes(podNamespace))
    return OPERATOR_NAMESPACE;
  throw new UsageError(`OPERATOR_NAMESPACE is ${OPERATOR_NAMESPACE}, but this runs in namespace ${podNamespace}`);
}

/** The webhook runs without these, so the schema cannot ask for them. */
export function requireImages(config: Config, onOpenShift: boolean): void {
  const needed: ImageVariable[] = ['PASST_SIDECAR_IMAGE', 'PASST_CNI_IMAGE', 'AIE_WEBHOOK_IMAGE'];
  if (onOpenShift) needed.push('WASP_AGENT_IMAGE');
  const missing = needed.filter((name) => config[name] === undefined);
  if (missing.length > 0) throw new UsageError(`the environment must define ${missing.join(', ')}`);
}

export function isLocal(config: Config): boolean {
  return config.OSDK_FORCE_RUN_MODE === 'local';
}

export function isUnderOlm(config: Config): boolean {
  return config.OPERATOR_CONDITION_NAME !== undefined;
}

export const WEBHOOK_ADDRESS = 'webhook-bind-address';
const WEBHOOK_URL = 'webhook-url';

export const WEBHOOK_FLAGS: readonly Flag[] = [
  { name: WEBHOOK_ADDRESS, value: 'address', default: `:${WEBHOOK_PORT}`, description: 'where to serve the webhooks' },
  {
    name: WEBHOOK_URL,
    value: 'url',
    description: 'outside the cluster: where the API server reaches this process, in place of its Service',
  },
];

export function webhookUrl(flags: Flags): URL | undefined {
  const text = flags[WEBHOOK_URL];
  if (typeof text !== 'string') return undefined;
  const url = URL.parse(text);
  if (url?.protocol === 'https:' && url.href === `${url.origin}/` && !isIP(url.hostname.replace(/^\[|\]$/g, '')))
    return url;
  throw new UsageError(
    `--${WEBHOOK_URL}: ${JSON.stringify(text)} must be https, a host name and a port, such as https://localhost:${WEBHOOK_PORT}`,
  );
}
