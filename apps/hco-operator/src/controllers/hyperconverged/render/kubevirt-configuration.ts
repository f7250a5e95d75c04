/** `spec.configuration` of the KubeVirt resource. */
import { field, InvalidInput, isObject, parseJson } from '@operators/core';
import { withNewSpelling } from '../../../api/conversion.ts';
import { exactly } from '../../../api/operands/exact.ts';
import type { KubeVirtConfiguration, NetworkBinding } from '../../../api/operands/kubevirt.ts';
import type { Spec } from '../../../api/v1beta1.ts';
import { ANNOTATIONS } from '../../../names.ts';
import type { Model } from '../resolve.ts';
import { kubevirtGates } from './kubevirt-gates.ts';
import { passtBinding } from './passt.ts';
import { mapValues, nonEmpty, omitEmpty, quantity, resources } from './values.ts';

const OBSOLETE_CPUS =
  '486 Conroe Opteron_G1 Opteron_G2 athlon core2duo coreduo kvm32 kvm64 n270 pentium pentium2 pentium3 pentiumpro phenom qemu32 qemu64'
    .split(' ')
    .flatMap((model) => [model, `${model}-v1`]);

function rateLimits({ spec, annotations }: Model) {
  const text = annotations[ANNOTATIONS.tuning];
  const fault = (message: string): InvalidInput => new InvalidInput({ field: 'spec.tuningPolicy', message });
  if (spec.tuningPolicy === undefined) return undefined;
  if (spec.tuningPolicy === 'highBurst') {
    if (text !== undefined) throw fault(`highBurst cannot be combined with the annotation ${ANNOTATIONS.tuning}`);
    return { qps: 200, burst: 400 };
  }
  // Go reads JSON keys in any case.
  const given = parseJson(text?.toLowerCase());
  const [qps, burst] = [field(given, 'qps'), field(given, 'burst')];
  if (typeof qps === 'number' && qps > 0 && typeof burst === 'number' && burst > 0 && Number.isInteger(burst))
    return { qps, burst };
  throw fault(
    `the annotation ${ANNOTATIONS.tuning} must hold a positive qps and burst, such as {"qps": 100, "burst": 200}`,
  );
}

function architectures({ config, nodes }: Model) {
  const machine = (machineType: string, emulatedMachines: string[], ovmfPath?: string) =>
    machineType && { machineType, emulatedMachines, ovmfPath };
  return nonEmpty(
    omitEmpty({
      amd64: machine(config.MACHINETYPE || config.AMD64_MACHINETYPE, ['q35*', 'pc-q35*'], '/usr/share/OVMF'),
      arm64: machine(config.ARM64_MACHINETYPE, ['virt*'], '/usr/share/AAVMF'),
      s390x: machine(config.S390X_MACHINETYPE, ['s390-ccw-virtio*']),
      defaultArchitecture: nodes.defaultArchitecture,
    }),
  );
}

function hostDevices({ permittedHostDevices: devices }: Spec) {
  const enabled = <T extends { disabled?: boolean | undefined }>(list: T[] = []) =>
    list.flatMap(({ disabled, ...device }) => (disabled ? [] : [omitEmpty(device)]));
  return (
    devices &&
    omitEmpty({
      mediatedDevices: enabled(devices.mediatedDevices),
      pciHostDevices: enabled(devices.pciHostDevices).map(({ pciDeviceSelector, ...rest }) => ({
        ...rest,
        pciVendorSelector: pciDeviceSelector,
      })),
      usb: enabled(devices.usbHostDevices),
    })
  );
}

function mediatedDevices({ mediatedDevicesConfiguration: devices, featureGates }: Spec) {
  const given = devices && omitEmpty(withNewSpelling(devices));
  const enabled = featureGates.disableMDevConfiguration ? false : undefined;
  return (given ?? enabled) === undefined ? undefined : { ...given, enabled };
}

function networkBindings(model: Model) {
  const own = mapValues(model.spec.networkBinding ?? {}, ({ computeResourceOverhead: overhead, migration, ...rest }) =>
    exactly<NetworkBinding>()(
      omitEmpty({
        ...rest,
        migration: migration && omitEmpty(migration),
        computeResourceOverhead: overhead && resources(overhead),
      }),
    ),
  );
  const l2bridge = exactly<NetworkBinding>()({ domainAttachmentType: 'managedTap', migration: {} });
  return { ...own, l2bridge, ...passtBinding(model) };
}

function developerConfiguration(model: Model) {
  const { spec, config } = model;
  const verbosity = spec.logVerbosityConfig?.kubevirt;
  return omitEmpty({
    cpuAllocationRatio: spec.resourceRequirements.vmiCPUAllocationRatio,
    diskVerification: { memoryLimit: '2G' },
    featureGates: kubevirtGates(model),
    logVerbosity: verbosity && omitEmpty(verbosity),
    memoryOvercommit: spec.higherWorkloadDensity.memoryOvercommitPercentage,
    useEmulation: config.KVM_EMULATION,
  });
}

export function kubevirtConfiguration(model: Model): KubeVirtConfiguration {
  const { spec, tls, data } = model;
  const { liveMigrationConfig: migrations, liveUpdateConfiguration: liveUpdate } = spec;
  const obsolete = [...OBSOLETE_CPUS, ...(spec.obsoleteCPUs?.cpuModels ?? [])];
  const tokenBucketRateLimiter = rateLimits(model);
  const limited = tokenBucketRateLimiter && { restClient: { rateLimiter: { tokenBucketRateLimiter } } };
  const configuration = omitEmpty({
    apiConfiguration: limited,
    controllerConfiguration: limited,
    handlerConfiguration: limited,
    webhookConfiguration: limited,
    architectureConfiguration: architectures(model),
    autoCPULimitNamespaceLabelSelector: spec.resourceRequirements.autoCPULimitNamespaceLabelSelector,
    changedBlockTrackingLabelSelectors: spec.changedBlockTrackingLabelSelectors,
    commonInstancetypesDeployment: spec.CommonInstancetypesDeployment && {
      enabled: spec.CommonInstancetypesDeployment.enabled ?? undefined,
    },
    cpuModel: spec.defaultCPUModel,
    defaultRuntimeClass: spec.defaultRuntimeClass,
    developerConfiguration: developerConfiguration(model),
    evictionStrategy: spec.evictionStrategy,
    hypervisors: spec.hypervisors,
    instancetype: spec.instancetypeConfig && omitEmpty(spec.instancetypeConfig),
    ksmConfiguration: spec.ksmConfiguration,
    liveUpdateConfiguration: liveUpdate && {
      maxCpuSockets: liveUpdate.maxCpuSockets,
      maxGuest: liveUpdate.maxGuest && quantity(liveUpdate.maxGuest),
      ...omitEmpty({ maxHotplugRatio: liveUpdate.maxHotplugRatio }),
    },
    mediatedDevicesConfiguration: mediatedDevices(spec),
    migrations: {
      ...migrations,
      bandwidthPerMigration: migrations.bandwidthPerMigration && quantity(migrations.bandwidthPerMigration),
    },
    network: { defaultNetworkInterface: 'masquerade', binding: networkBindings(model) },
    obsoleteCPUModels: Object.fromEntries(obsolete.map((name) => [name, true])),
    permittedHostDevices: hostDevices(spec),
    roleAggregationStrategy: spec.roleAggregationStrategy,
    seccompConfiguration: {
      virtualMachineInstanceProfile: { customProfile: { localhostProfile: 'kubevirt/kubevirt.json' } },
    },
    smbios: data.smbios,
    tlsConfiguration: omitEmpty({
      minTLSVersion: tls.minTLSVersion,
      ciphers: isObject(tls.profile.modern) && !tls.profile.custom ? [] : tls.suites.map(({ name }) => name),
    }),
    virtualMachineOptions: nonEmpty(mapValues(omitEmpty(spec.virtualMachineOptions), () => ({}))),
    vmRolloutStrategy: 'LiveUpdate' as const,
    vmStateStorageClass: spec.vmStateStorageClass,
  });
  return exactly<KubeVirtConfiguration>()(configuration);
}
