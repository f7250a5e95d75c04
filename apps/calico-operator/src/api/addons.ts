/** The three resources. Their schemas are built on demand, since a running operator checks nothing against them. */
import { standardCondition } from '@operators/apis';
import {
  anyObject,
  type Condition,
  customType,
  int32,
  int64,
  type KubeObject,
  openApi,
  optionalFields,
  type ResourceType,
} from '@operators/core';
import * as z from 'zod';
import {
  containerFields,
  containerOverrides,
  rollingUpdate,
  topologySpreadConstraints,
  workloadOverride,
} from './overrides.ts';
import { API_VERSION, DEFAULT } from '../names.ts';

export interface AddonResource<Spec = object> extends KubeObject {
  spec?: Spec;
  status?: { conditions?: Condition[]; observedGeneration?: number; state?: string };
}

/** Installs that began as Calico Enterprise give their APIServer the second. */
export const API_SERVER_NAMES: readonly string[] = [DEFAULT, 'tigera-secure'];

const ENTERPRISE_ONLY = 'Has no effect: it belongs to Calico Enterprise.';

const placement = () => ({
  priorityClassName: z.string().describe('The priority class of the pods.'),
  topologySpreadConstraints,
});

/** The override of a Deployment with one pod. */
const soloOverride = (pair: string, ...containers: [string, ...string[]]) =>
  workloadOverride(
    {
      ...placement(),
      containers: containerOverrides(...containers),
      initContainers: containerOverrides(`${pair}-key-cert-provisioner`),
      terminationGracePeriodSeconds: openApi(z.int().min(0), { format: 'int64' }).describe('Default: 30.'),
    },
    { strategy: optionalFields({ rollingUpdate }).describe('Default: the old pod stops before the new one starts.') },
  );

function apiServerSpec() {
  const logging = optionalFields({
    logSeverity: z.enum(['Fatal', 'Error', 'Warn', 'Info', 'Debug', 'Trace']).default('Info'),
  });
  const port = z.object({ name: z.enum(['apiserver', 'queryserver', 'l7admctrl']).optional(), containerPort: int32 });
  const container = z.object({
    name: z.enum(['calico-apiserver', 'tigera-queryserver', 'calico-l7-admission-controller']),
    ports: z.array(port).describe('The server listens on the first. Default: 5443.').optional(),
    ...containerFields,
  });
  const pod = {
    ...placement(),
    containers: z.array(container).describe('Changes to containers, by name. Only calico-apiserver runs.'),
    initContainers: containerOverrides('calico-apiserver-certs-key-cert-provisioner'),
  };
  return optionalFields({
    apiServerDeployment: workloadOverride(pod, {}).describe('Changes to Deployment calico-apiserver.'),
    calicoWebhooksDeployment: anyObject.describe('Has no effect: it belongs to v3 mode.'),
    logging: optionalFields({
      apiServer: logging.describe('How much the API server logs.'),
      queryServer: logging.describe(ENTERPRISE_ONLY),
    }),
  });
}

const goldmaneSpec = () =>
  optionalFields({
    goldmaneDeployment: soloOverride('goldmane-key-pair', 'goldmane').describe('Changes to Deployment goldmane.'),
    metricsPort: int32.describe('The port on which Goldmane serves metrics. Default: 0, which is off.'),
  });

const whiskerSpec = () =>
  optionalFields({
    notifications: z
      .string()
      .describe("Whether the page fetches Calico's news banner from the internet: Enabled (default) or Disabled."),
    whiskerDeployment: soloOverride('whisker-backend-key-pair', 'whisker', 'whisker-backend').describe(
      'Changes to Deployment whisker.',
    ),
  });

function resourceSchema(description: string, names: readonly string[], spec: () => z.ZodType): z.ZodType {
  const rule = `self.metadata.name in ${JSON.stringify(names)}`;
  return z.lazy(() => {
    const status = optionalFields({
      conditions: z.array(standardCondition).describe('Ready, Progressing and Degraded.'),
      observedGeneration: int64.describe('The generation that the conditions speak of.'),
      state: z.string().describe('Ready, while the condition of that name holds.'),
    });
    return openApi(optionalFields({ spec: spec(), status }).describe(description), {
      'x-kubernetes-validations': [{ rule, message: `the name must be "${DEFAULT}"` }],
    });
  });
}

export const apiServerSchema: z.ZodType = resourceSchema(
  "Runs Calico's API server, so that kubectl can manage projectcalico.org/v3 resources.",
  API_SERVER_NAMES,
  apiServerSpec,
);
export type APIServer = AddonResource<z.input<ReturnType<typeof apiServerSpec>>>;
export const APIServer: ResourceType<APIServer> = customType(API_VERSION, 'APIServer', 'Cluster');

export const goldmaneSchema: z.ZodType = resourceSchema(
  'Runs Goldmane, which collects the flow logs of every node.',
  [DEFAULT],
  goldmaneSpec,
);
export type Goldmane = AddonResource<z.input<ReturnType<typeof goldmaneSpec>>>;
export const Goldmane: ResourceType<Goldmane> = customType(API_VERSION, 'Goldmane', 'Cluster');

export const whiskerSchema: z.ZodType = resourceSchema(
  'Runs Whisker, a web page of the flow logs that Goldmane collects. It needs a Goldmane.',
  [DEFAULT],
  whiskerSpec,
);
export type Whisker = AddonResource<z.input<ReturnType<typeof whiskerSpec>>>;
export const Whisker: ResourceType<Whisker> = customType(API_VERSION, 'Whisker', 'Cluster');
