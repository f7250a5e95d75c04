/** The fields of a HyperConverged. One that is added to a group here appears in both versions, and is converted. */
import {
  dataImportCronSpec,
  filesystemOverhead,
  labelSelector,
  nodePlacement,
  resourceList,
  resourceRequirements,
  tlsSecurityProfile,
  tlsVersion,
} from '@operators/apis';
import {
  duration,
  int32,
  int64,
  keyedList,
  nonNegativeInt32,
  openApi,
  optionalFields,
  quantity,
  quantityString,
  stringMap,
  strings,
  validate,
} from '@operators/core';
import * as z from 'zod';

const text = z.string();
const flag = z.boolean();

/** Adds a rule in CEL, for the API server to check. */
export function withRule<T extends z.ZodType>(schema: T, rule: string, message: string): T {
  return openApi(schema, { 'x-kubernetes-validations': [{ rule, message }] });
}

const textSet = openApi(z.array(text), { 'x-kubernetes-list-type': 'set' });

/** An object that may be left out, and then holds the defaults of its fields. */
export function defaulted<T extends z.ZodObject>(schema: T): z.ZodPrefault<T> {
  return schema.prefault(validate(schema, {}) as z.input<T>);
}

const certificateTimes = (valid: string, renewed: string) =>
  z.object({
    duration: duration.default(valid).describe('How long a certificate is valid. At least 10m.'),
    renewBefore: duration.default(renewed).describe('How long before its expiry it is replaced. At least 10m.'),
  });

const tlsProfile = tlsSecurityProfile
  .extend({
    custom: optionalFields({
      ciphers: strings.describe("By OpenSSL's names. None for TLS 1.3."),
      minTLSVersion: tlsVersion,
    })
      .nullish()
      .describe('Your own ciphers and lowest version, for type Custom.'),
  })
  .describe("The TLS versions and ciphers that every component accepts. Default: OpenShift's, else Intermediate.");
export type TlsProfile = z.infer<typeof tlsProfile>;

export const securityFields = {
  certConfig: defaulted(
    z.object({
      ca: defaulted(certificateTimes('48h0m0s', '24h0m0s')).describe('The CAs.'),
      server: defaulted(certificateTimes('24h0m0s', '12h0m0s')).describe('Serving certificates.'),
    }),
  ).describe("The lifetimes of the components' own certificates."),
  tlsSecurityProfile: tlsProfile,
};

const hostDevice = optionalFields({
  disabled: flag.describe('Keep the entry, and do not permit the device.'),
  externalResourceProvider: flag.describe("Another device plugin than KubeVirt's provides it."),
}).extend({ resourceName: text.describe('The name by which VMs ask for it.') });

export const virtualizationFields = {
  changedBlockTrackingLabelSelectors: optionalFields({
    namespaceLabelSelector: labelSelector,
    virtualMachineLabelSelector: labelSelector,
  }).describe('The VMs whose changed blocks are tracked.'),
  evictionStrategy: z
    .enum(['None', 'LiveMigrate', 'LiveMigrateIfPossible', 'External'])
    .describe(
      'What happens to a VM when its node is drained. Default: LiveMigrate with two workers or more, else None.',
    ),
  higherWorkloadDensity: defaulted(
    z.object({
      memoryOvercommitPercentage: z
        .int()
        .min(10)
        .default(100)
        .describe("A guest's memory, as a percentage of what its pod requests."),
    }),
  ).describe('Fits more VMs on a node.'),
  hypervisors: z
    .array(optionalFields({ name: z.enum(['kvm', 'hyperv-direct']) }))
    .max(1)
    .describe('The hypervisor. Default: kvm.'),
  ksmConfiguration: optionalFields({ nodeLabelSelector: labelSelector }).describe(
    'The nodes that merge identical memory pages.',
  ),
  liveMigrationConfig: defaulted(
    optionalFields({
      allowAutoConverge: flag.default(false).describe('Slow a guest down so that its migration ends.'),
      allowPostCopy: flag.default(false).describe('Start the guest on its new node before all its memory is there.'),
      bandwidthPerMigration: quantityString.describe('Bytes per second for each migration.'),
      completionTimeoutPerGiB: int64.default(150).describe('Seconds that a migration may take for each GiB.'),
      network: text.describe('A NetworkAttachmentDefinition that carries migrations.'),
      parallelMigrationsPerCluster: nonNegativeInt32.default(5).describe('Migrations at one time.'),
      parallelOutboundMigrationsPerNode: nonNegativeInt32.default(2).describe('Migrations from one node at one time.'),
      progressTimeout: int64.default(150).describe('Seconds without progress after which a migration is cancelled.'),
    }),
  ).describe('Limits and timeouts of live migration.'),
  liveUpdateConfiguration: optionalFields({
    maxCpuSockets: nonNegativeInt32,
    maxGuest: quantity,
    maxHotplugRatio: nonNegativeInt32,
  }).describe('How far the CPUs and memory of a running VM can grow.'),
  permittedHostDevices: optionalFields({
    mediatedDevices: keyedList(hostDevice.extend({ mdevNameSelector: text }), 'mdevNameSelector'),
    pciHostDevices: keyedList(
      hostDevice.extend({ pciDeviceSelector: text.describe('As vendor:product.') }),
      'pciDeviceSelector',
    ),
    usbHostDevices: keyedList(
      hostDevice.extend({ selectors: z.array(z.object({ product: text, vendor: text })).optional() }),
      'resourceName',
    ),
  }).describe('The devices of nodes that VMs may use.'),
  roleAggregationStrategy: z
    .enum(['AggregateToDefault', 'Manual'])
    .describe("Whether KubeVirt's roles are added to admin, edit and view."),
  tuningPolicy: z
    .enum(['annotation', 'highBurst'])
    .describe(
      "The rate limits of KubeVirt's API clients. annotation reads qps and burst from the JSON in annotation hco.kubevirt.io/tuningPolicy; highBurst is deprecated.",
    ),
  workloadUpdateStrategy: defaulted(
    z.object({
      batchEvictionInterval: duration.default('1m0s').describe('The time between batches.'),
      batchEvictionSize: z.int().default(10).describe('VMs in a batch.'),
      workloadUpdateMethods: strings
        .default(['LiveMigrate'])
        .describe('LiveMigrate, Evict, both, or none for no updates.'),
    }),
  ).describe('How running VMs move to a new version of KubeVirt.'),
};

export const vmDefaultFields = {
  defaultCPUModel: text.describe('The CPU model of VMs that name none.'),
  defaultRuntimeClass: text.describe("The RuntimeClass of VMs' pods."),
};

export const vmOptionFields = {
  disableFreePageReporting: flag.default(false).describe('Keep guests from handing free memory back.'),
  disableSerialConsoleLog: flag.default(false).describe("Do not log guests' serial consoles."),
};

export const cpuFields = {
  autoCPULimitNamespaceLabelSelector: labelSelector.describe("The namespaces where VMs' pods get a CPU limit."),
  vmiCPUAllocationRatio: z.int().min(1).default(10).describe('Virtual CPUs for each CPU that is requested.'),
};

export const obsoleteCpuModels = textSet.describe('CPU models that VMs may not use, beside the built-in ones.');
export const mediatedDeviceTypes = strings.describe('The types of mediated device to create.');
export const storageWorkloads = resourceRequirements.describe(
  'CPU and memory of the pods that import, upload and clone.',
);

export const storageFields = {
  filesystemOverhead,
  scratchSpaceStorageClass: text.describe('The storage class of the temporary volumes that imports use.'),
  storageImport: optionalFields({
    insecureRegistries: textSet.describe('Registries that are reached without TLS.'),
  }).describe('Importing disks from registries.'),
  vmStateStorageClass: text.describe("The storage class of VMs' TPM and EFI state."),
};

const macAddress = text.regex(/^([0-9a-fA-F]{2}:){5}[0-9a-fA-F]{2}$/, 'must be a MAC address');

export const networkingFields = {
  kubeMacPoolConfiguration: withRule(
    optionalFields({ rangeEnd: macAddress, rangeStart: macAddress }).describe('The MAC addresses that VMs are given.'),
    'has(self.rangeStart) == has(self.rangeEnd)',
    'give both rangeStart and rangeEnd, or neither',
  ),
  kubeSecondaryDNSNameServerIP: text.describe('The IPv4 address that the secondary DNS gives as its name server.'),
  networkBinding: z
    .record(
      text,
      optionalFields({
        computeResourceOverhead: optionalFields({ limits: resourceList, requests: resourceList }),
        domainAttachmentType: text,
        downwardAPI: text,
        migration: optionalFields({ method: text }),
        networkAttachmentDefinition: text,
        sidecarImage: text,
      }),
    )
    .describe('Network binding plugins that VMs may use, by name.'),
};

const embeddedMetadata = optionalFields({
  annotations: stringMap,
  finalizers: strings,
  labels: stringMap,
  name: text,
  namespace: text,
});

export const bootImageTemplate = optionalFields({
  metadata: embeddedMetadata,
  spec: dataImportCronSpec.extend({
    template: dataImportCronSpec.shape.template.extend({ metadata: embeddedMetadata.optional() }),
  }),
});
export type BootImageTemplate = z.infer<typeof bootImageTemplate>;

export const instancetypesDeployment = optionalFields({ enabled: flag.nullable() }).describe(
  'Whether the common instance types and preferences are installed.',
);

export const workloadSourceFields = {
  commonBootImageNamespace: text.describe('Where the built-in boot images and image streams go.'),
  commonTemplatesNamespace: text.describe('Where the common VM templates go. Default: openshift.'),
  dataImportCronTemplates: z
    .array(bootImageTemplate)
    .describe('Boot images to keep imported. One with the name of a built-in image replaces it.'),
  enableCommonBootImageImport: flag.default(true).describe('Import the built-in boot images.'),
  instancetypeConfig: optionalFields({
    referencePolicy: z.enum(['reference', 'expand', 'expandAll']).nullable(),
  }).describe('Whether a VM refers to its instance type, or takes a copy.'),
};

export const enableQuota = flag.default(false).describe('Install Application Aware Quota.');

export const quotaFields = {
  allowApplicationAwareClusterResourceQuota: flag.default(false).describe('Allow quotas that span namespaces.'),
  namespaceSelector: labelSelector.describe('The namespaces whose pods wait for quota.'),
  vmiCalcConfigName: z
    .enum([
      'VmiPodUsage',
      'VirtualResources',
      'DedicatedVirtualResources',
      'IgnoreVmiCalculator',
      'GuestEffectiveResources',
    ])
    .default('DedicatedVirtualResources')
    .describe('How a VM counts against a quota.'),
};

export const infraPlacement = nodePlacement.describe('Where the components that serve the whole cluster run.');
export const workloadPlacement = nodePlacement.describe(
  'Where VMs, and the components that they need beside them, run.',
);

/** KubeVirt holds these in unsigned integers. */
const level = openApi(z.int(), { minimum: 0 });

export const deploymentFields = {
  deployVmConsoleProxy: flag.default(false).describe("Install the service that hands out tokens for VMs' consoles."),
  logVerbosityConfig: optionalFields({
    cdi: int32,
    kubevirt: optionalFields({
      nodeVerbosity: z.record(text, level),
      virtAPI: level,
      virtController: level,
      virtHandler: level,
      virtLauncher: level,
      virtOperator: level,
      virtSynchronizationController: level,
    }),
  }).describe('How much each component logs. Higher is more.'),
  uninstallStrategy: z
    .enum(['RemoveWorkloads', 'BlockUninstallIfWorkloadsExist'])
    .default('BlockUninstallIfWorkloadsExist')
    .describe('Whether deleting this resource deletes every VM and DataVolume, or is refused while there are any.'),
};

/** The defaults of the fields above, for the objects that each version groups them in. */
export const DEFAULTS = {
  ...validate(optionalFields({ ...securityFields, ...virtualizationFields, ...cpuFields, ...deploymentFields }), {}),
  virtualMachineOptions: validate(z.object(vmOptionFields), {}),
};
