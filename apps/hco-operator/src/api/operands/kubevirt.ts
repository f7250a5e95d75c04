import type { NodePlacement, TlsProfileSpec } from '@operators/apis';
import { customType, type KubeObject, type ResourceType, type StringMap } from '@operators/core';
import type { CertConfig, LabelSelector, Present, Resources } from './shared.ts';

interface ApiClient {
  restClient?: { rateLimiter?: { tokenBucketRateLimiter?: { qps: number; burst: number } } };
}

interface Architecture {
  emulatedMachines?: string[];
  machineType?: string;
  ovmfPath?: string;
}

interface DeveloperConfiguration {
  cpuAllocationRatio?: number;
  diskVerification?: { memoryLimit: string };
  featureGates?: string[];
  logVerbosity?: {
    nodeVerbosity?: Record<string, number>;
    virtAPI?: number;
    virtController?: number;
    virtHandler?: number;
    virtLauncher?: number;
    virtOperator?: number;
    virtSynchronizationController?: number;
  };
  memoryOvercommit?: number;
  useEmulation?: boolean;
}

interface MediatedDeviceTypes {
  mediatedDeviceTypes?: string[];
  mediatedDevicesTypes?: string[];
}

interface Migrations {
  allowAutoConverge?: boolean;
  allowPostCopy?: boolean;
  bandwidthPerMigration?: string;
  completionTimeoutPerGiB?: number;
  network?: string;
  parallelMigrationsPerCluster?: number;
  parallelOutboundMigrationsPerNode?: number;
  progressTimeout?: number;
}

export interface NetworkBinding {
  computeResourceOverhead?: Resources;
  domainAttachmentType?: string;
  downwardAPI?: string;
  migration?: { method?: string };
  networkAttachmentDefinition?: string;
  sidecarImage?: string;
}

interface HostDevice {
  externalResourceProvider?: boolean;
  resourceName?: string;
}

export interface Smbios {
  family?: string;
  manufacturer?: string;
  product?: string;
  sku?: string;
  version?: string;
}

export interface KubeVirtConfiguration {
  apiConfiguration?: ApiClient;
  architectureConfiguration?: {
    amd64?: Architecture;
    arm64?: Architecture;
    s390x?: Architecture;
    defaultArchitecture?: string;
  };
  autoCPULimitNamespaceLabelSelector?: LabelSelector;
  changedBlockTrackingLabelSelectors?: {
    namespaceLabelSelector?: LabelSelector;
    virtualMachineLabelSelector?: LabelSelector;
  };
  commonInstancetypesDeployment?: { enabled?: boolean };
  controllerConfiguration?: ApiClient;
  cpuModel?: string;
  defaultRuntimeClass?: string;
  developerConfiguration?: DeveloperConfiguration;
  evictionStrategy?: string;
  handlerConfiguration?: ApiClient;
  hypervisors?: { name?: 'kvm' | 'hyperv-direct' }[];
  instancetype?: { referencePolicy?: 'reference' | 'expand' | 'expandAll' };
  ksmConfiguration?: { nodeLabelSelector?: LabelSelector };
  liveUpdateConfiguration?: { maxCpuSockets?: number; maxGuest?: string | number; maxHotplugRatio?: number };
  mediatedDevicesConfiguration?: MediatedDeviceTypes & {
    enabled?: boolean;
    nodeMediatedDeviceTypes?: (MediatedDeviceTypes & { nodeSelector: StringMap })[];
  };
  migrations?: Migrations;
  network?: { binding?: Record<string, NetworkBinding | undefined>; defaultNetworkInterface?: string };
  obsoleteCPUModels?: Record<string, boolean>;
  permittedHostDevices?: {
    mediatedDevices?: (HostDevice & { mdevNameSelector?: string })[];
    pciHostDevices?: (HostDevice & { pciVendorSelector?: string })[];
    usb?: (HostDevice & { selectors?: { product: string; vendor: string }[] })[];
  };
  roleAggregationStrategy?: 'AggregateToDefault' | 'Manual';
  seccompConfiguration?: { virtualMachineInstanceProfile?: { customProfile?: { localhostProfile?: string } } };
  smbios?: Smbios;
  tlsConfiguration?: { ciphers?: string[]; minTLSVersion?: TlsProfileSpec['minTLSVersion'] };
  virtualMachineOptions?: { disableFreePageReporting?: Present; disableSerialConsoleLog?: Present };
  vmRolloutStrategy?: 'Stage' | 'LiveUpdate';
  vmStateStorageClass?: string;
  webhookConfiguration?: ApiClient;
}

interface ComponentConfig {
  nodePlacement?: NodePlacement;
  replicas?: number;
}

export interface KubeVirt extends KubeObject {
  spec?: {
    certificateRotateStrategy?: { selfSigned?: CertConfig };
    configuration?: KubeVirtConfiguration;
    customizeComponents?: Present;
    infra?: ComponentConfig;
    productComponent?: string;
    productName?: string;
    productVersion?: string;
    serviceMonitorNamespace?: string;
    uninstallStrategy?: string;
    workloadUpdateStrategy?: {
      batchEvictionInterval?: string;
      batchEvictionSize?: number;
      workloadUpdateMethods?: string[];
    };
    workloads?: ComponentConfig;
  };
  status?: { observedKubeVirtVersion?: string };
}
export const KubeVirt: ResourceType<KubeVirt> = customType('kubevirt.io/v1', 'KubeVirt', 'Namespaced');
