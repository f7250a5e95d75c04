/** The version that is stored and reconciled. */
import { customType, optionalFields, stringMap, strings, validate } from '@operators/core';
import type { KubeObject, ResourceType } from '@operators/core';
import * as z from 'zod';
import { DEPRECATED_GATES, type DeprecatedGate, type Gate, LIVE_GATES } from './gates.ts';
import * as fields from './hyperconverged.ts';
import { type Status, statusSchema } from './status.ts';

const { DEFAULTS } = fields;
const ignored = z.string().describe('Deprecated, and ignored.');
const ignoredGate = z.boolean().optional().describe('Deprecated, and ignored.');

const gateShape = Object.fromEntries([
  ...Object.entries(LIVE_GATES).map(([name, [on, purpose]]) => [name, z.boolean().default(on).describe(purpose)]),
  ...DEPRECATED_GATES.map((name) => [name, ignoredGate]),
]) as Record<Gate, z.ZodDefault<z.ZodBoolean>> & Record<DeprecatedGate, typeof ignoredGate>;

/** Existing CRDs leave `alignCPUs` out of this default, and let the field's own default fill it in. */
const DEFAULT_GATES = Object.fromEntries(
  Object.entries(LIVE_GATES).flatMap(([name, [on]]) => (name === 'alignCPUs' ? [] : [[name, on]])),
);

const bothSpellings = optionalFields({
  mediatedDeviceTypes: fields.mediatedDeviceTypes,
  mediatedDevicesTypes: strings.describe('Deprecated: use mediatedDeviceTypes.'),
});

function namingTypes<T extends z.ZodType>(schema: T): T {
  const filled = (name: string): string => `(has(self.${name}) && size(self.${name}) > 0)`;
  return fields.withRule(
    schema,
    `${filled('mediatedDeviceTypes')} || ${filled('mediatedDevicesTypes')}`,
    'mediatedDeviceTypes must not be empty',
  );
}

const specSchema = optionalFields({
  ...fields.virtualizationFields,
  ...fields.vmDefaultFields,
  ...fields.storageFields,
  ...fields.networkingFields,
  ...fields.workloadSourceFields,
  ...fields.securityFields,
  ...fields.deploymentFields,
  CommonInstancetypesDeployment: fields.instancetypesDeployment,
  applicationAwareConfig: optionalFields(fields.quotaFields).describe('Settings of Application Aware Quota.'),
  enableApplicationAwareQuota: fields.enableQuota,
  featureGates: z.object(gateShape).prefault(DEFAULT_GATES).describe('Optional features.'),
  infra: optionalFields({ nodePlacement: fields.infraPlacement }).describe(
    'The components that serve the whole cluster.',
  ),
  workloads: optionalFields({ nodePlacement: fields.workloadPlacement }).describe(
    'VMs, and the components beside them.',
  ),
  mediatedDevicesConfiguration: namingTypes(
    bothSpellings
      .extend({
        nodeMediatedDeviceTypes: z.array(namingTypes(bothSpellings.extend({ nodeSelector: stringMap }))).optional(),
      })
      .describe('Mediated devices, such as virtual GPUs, for all nodes or for some.'),
  ),
  obsoleteCPUs: optionalFields({ cpuModels: fields.obsoleteCpuModels, minCPUModel: ignored }).describe(
    'CPUs that VMs may not use.',
  ),
  resourceRequirements: fields
    .defaulted(optionalFields({ ...fields.cpuFields, storageWorkloads: fields.storageWorkloads }))
    .describe('What VMs and storage jobs request.'),
  virtualMachineOptions: fields.defaulted(z.object(fields.vmOptionFields)).describe('Defaults for every VM.'),
  localStorageClassName: ignored,
  tektonPipelinesNamespace: ignored,
  tektonTasksNamespace: ignored,
  vddkInitImage: ignored,
})
  .prefault({
    certConfig: DEFAULTS.certConfig,
    deployVmConsoleProxy: false,
    enableApplicationAwareQuota: false,
    enableCommonBootImageImport: true,
    featureGates: DEFAULT_GATES,
    liveMigrationConfig: DEFAULTS.liveMigrationConfig,
    resourceRequirements: { vmiCPUAllocationRatio: DEFAULTS.vmiCPUAllocationRatio },
    uninstallStrategy: DEFAULTS.uninstallStrategy,
    virtualMachineOptions: DEFAULTS.virtualMachineOptions,
  })
  .describe('How the virtualization stack should be set up.');

/** A spec with its defaults. */
export type Spec = z.output<typeof specSchema>;

export const v1beta1Schema = z.object({ spec: specSchema, status: statusSchema.optional() });

export interface HyperConverged extends KubeObject {
  spec?: z.input<typeof specSchema>;
  status?: Status;
}
export const HyperConverged: ResourceType<HyperConverged> = customType(
  'hco.kubevirt.io/v1beta1',
  'HyperConverged',
  'Namespaced',
);

/** Throws `InvalidInput`. */
export function specOf({ spec }: { spec?: unknown }): Spec {
  return validate(specSchema, spec, ['spec']);
}
