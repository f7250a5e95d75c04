/** The same settings as `v1beta1`, in groups. */
import { optionalFields, stringMap } from '@operators/core';
import * as z from 'zod';
import { isDeprecatedGate, isLiveGate } from './gates.ts';
import * as fields from './hyperconverged.ts';
import { statusSchema } from './status.ts';

export const V1 = 'hco.kubevirt.io/v1';

const { certConfig, liveMigrationConfig, uninstallStrategy, virtualMachineOptions, vmiCPUAllocationRatio } =
  fields.DEFAULTS;
const GROUP_DEFAULTS = {
  deployment: { applicationAwareConfig: { enable: false }, deployVmConsoleProxy: false, uninstallStrategy },
  security: { certConfig },
  virtualization: { liveMigrationConfig, virtualMachineOptions, vmiCPUAllocationRatio },
};

function virtualization() {
  const types = optionalFields({ mediatedDeviceTypes: fields.mediatedDeviceTypes });
  return optionalFields({
    ...fields.virtualizationFields,
    ...fields.cpuFields,
    mediatedDevicesConfiguration: types
      .extend({ nodeMediatedDeviceTypes: z.array(types.extend({ nodeSelector: stringMap })).optional() })
      .describe('Mediated devices, such as virtual GPUs, for all nodes or for some.'),
    obsoleteCPUModels: fields.obsoleteCpuModels,
    virtualMachineOptions: optionalFields({ ...fields.vmOptionFields, ...fields.vmDefaultFields })
      .prefault(virtualMachineOptions)
      .describe('Defaults for every VM.'),
  });
}

/** A function, since a running operator has no use for it. */
export function v1Schema(): z.ZodObject {
  // A refinement stays out of the CRD, which must admit the gates of other releases.
  const gateName = z.string().refine((name) => isLiveGate(name) || isDeprecatedGate(name), 'no such feature gate');
  const spec = optionalFields({
    deployment: optionalFields({
      ...fields.deploymentFields,
      applicationAwareConfig: optionalFields({ ...fields.quotaFields, enable: fields.enableQuota }).describe(
        'Application Aware Quota.',
      ),
      nodePlacements: optionalFields({ infra: fields.infraPlacement, workload: fields.workloadPlacement }).describe(
        'Where things run.',
      ),
    })
      .prefault(GROUP_DEFAULTS.deployment)
      .describe('Which components are installed, and where.'),
    featureGates: z
      .array(
        z.object({ name: gateName, state: z.enum(['Enabled', 'Disabled']).optional().describe('Default: Enabled.') }),
      )
      .describe('The optional features that differ from their defaults.'),
    networking: optionalFields(fields.networkingFields).describe("VMs' networks."),
    security: optionalFields(fields.securityFields).prefault(GROUP_DEFAULTS.security).describe('Certificates and TLS.'),
    storage: optionalFields({
      ...fields.storageFields,
      workloadResourceRequirements: fields.storageWorkloads,
    }).describe("VMs' disks."),
    virtualization: virtualization().prefault(GROUP_DEFAULTS.virtualization).describe('How VMs run.'),
    workloadSources: optionalFields({
      ...fields.workloadSourceFields,
      commonInstancetypesDeployment: fields.instancetypesDeployment,
    }).describe('The images, templates and instance types that VMs are made from.'),
  })
    .prefault({ ...GROUP_DEFAULTS, workloadSources: { enableCommonBootImageImport: true } })
    .describe('How the virtualization stack should be set up.');
  return z.object({ spec, status: statusSchema.optional() });
}
