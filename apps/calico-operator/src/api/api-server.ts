import { int32, openApi, optionalFields, type ResourceType } from '@operators/core';
import * as z from 'zod';
import { DEFAULT } from '../names.ts';
import { type AddonResource, placement, resourceSchema } from './addon.ts';
import { containerFields, containerOverrides, probeFields, workloadOverride } from './overrides.ts';
import { ownType } from './own-type.ts';

/** Installs that began as Calico Enterprise give their APIServer the second. */
export const API_SERVER_NAMES: readonly string[] = [DEFAULT, 'tigera-secure'];

const ENTERPRISE_ONLY = 'Has no effect: it belongs to Calico Enterprise.';

function webhooksOverride() {
  const name = z.enum(['calico-webhooks']);
  const ports = z.array(z.object({ name, containerPort: openApi(z.int().min(1).max(65_535), { format: 'int32' }) }));
  const container = z.object({
    name,
    ports: ports.describe('The webhooks listen on the first. Default: 6443.').optional(),
    ...containerFields,
    ...probeFields,
  });
  return workloadOverride({
    containers: z.array(container).describe('Changes to the container.'),
    hostNetwork: z
      .boolean()
      .describe("Whether the pods are on the host's network. Default: only with Calico's CNI on EKS and TKG."),
  });
}

function apiServerSpec() {
  const logging = optionalFields({
    logSeverity: z.enum(['Fatal', 'Error', 'Warn', 'Info', 'Debug', 'Trace']).default('Info'),
  });
  const port = z.object({ name: z.enum(['apiserver', 'queryserver', 'l7admctrl']).optional(), containerPort: int32 });
  const container = z.object({
    name: z.enum(['calico-apiserver', 'tigera-queryserver', 'calico-l7-admission-controller']),
    ports: z.array(port).describe('The server listens on the first. Default: 5443.').optional(),
    ...containerFields,
    ...probeFields,
  });
  const pod = {
    ...placement(),
    containers: z.array(container).describe('Changes to containers, by name. Only calico-apiserver runs.'),
    initContainers: containerOverrides('calico-apiserver-certs-key-cert-provisioner'),
  };
  return optionalFields({
    apiServerDeployment: workloadOverride(pod).describe('Changes to Deployment calico-apiserver.'),
    calicoWebhooksDeployment: webhooksOverride().describe(
      'Changes to Deployment calico-webhooks, which runs in the v3 CRD mode.',
    ),
    logging: optionalFields({
      apiServer: logging.describe('How much the API server logs.'),
      queryServer: logging.describe(ENTERPRISE_ONLY),
    }),
  });
}

export const apiServerSchema: z.ZodType = resourceSchema(
  "Runs Calico's API server, so that kubectl can manage projectcalico.org/v3 resources. In the v3 CRD mode it runs Calico's admission webhooks instead.",
  apiServerSpec,
  API_SERVER_NAMES,
);
export type APIServer = AddonResource<z.input<ReturnType<typeof apiServerSpec>>>;
export const APIServer: ResourceType<APIServer> = ownType('APIServer');
