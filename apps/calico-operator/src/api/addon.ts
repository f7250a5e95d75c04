/** What the add-ons' resources share. Their schemas are built on demand, since `run` checks nothing against them. */
import { standardCondition } from '@operators/apis';
import { type Condition, int64, type KubeObject, openApi, optionalFields } from '@operators/core';
import * as z from 'zod';
import { DEFAULT } from '../names.ts';
import {
  containerOverrides,
  probedContainers,
  rollingUpdate,
  topologySpreadConstraints,
  workloadOverride,
} from './overrides.ts';

export interface AddonResource<Spec = object> extends KubeObject {
  spec?: Spec;
  status?: { conditions?: Condition[]; observedGeneration?: number; state?: string };
}

export const placement = (): z.ZodRawShape => ({
  priorityClassName: z.string().describe('The priority class of the pods.'),
  topologySpreadConstraints,
});

/** The override of a Deployment with one pod. */
export function singlePodOverride(
  pairs: readonly string[],
  ...containers: string[]
): ReturnType<typeof workloadOverride> {
  const pod = {
    ...placement(),
    containers: probedContainers(...containers),
    initContainers: containerOverrides(...pairs.map((pair) => `${pair}-key-cert-provisioner`)),
    terminationGracePeriodSeconds: openApi(z.int().min(0), { format: 'int64' }).describe('Default: 30.'),
  };
  const strategy = optionalFields({ rollingUpdate }).describe('Default: the old pod stops before the new one starts.');
  return workloadOverride(pod, { strategy });
}

export function resourceSchema(
  description: string,
  spec: () => z.ZodType,
  names: readonly string[] = [DEFAULT],
): z.ZodType {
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
