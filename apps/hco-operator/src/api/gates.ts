/** The feature gates that do something: each one's default, and what it is for. */
export const LIVE_GATES = {
  alignCPUs: [false, 'Give a VM with an isolated emulator thread an even number of CPUs.'],
  containerPathVolumes: [false, "Let a VM mount a path of its launcher pod's container."],
  decentralizedLiveMigration: [true, 'Allow live migration between namespaces and clusters.'],
  declarativeHotplugVolumes: [false, "Hotplug volumes by editing a VM's spec."],
  deployKubeSecondaryDNS: [false, "Serve DNS names for VMs' secondary interfaces."],
  disableMDevConfiguration: [false, 'Leave the mediated devices of nodes to another tool.'],
  downwardMetrics: [false, 'Let guests read some metrics of their host.'],
  enableMultiArchBootImageImport: [false, 'Import boot images for each architecture that the nodes have.'],
  incrementalBackup: [false, 'Track changed blocks, for incremental backups.'],
  objectGraph: [false, 'Serve the graph of objects that a VM depends on.'],
  persistentReservation: [false, 'Allow SCSI persistent reservations, through a privileged helper.'],
  videoConfig: [true, 'Let a VM choose its video device.'],
} as const;
export type Gate = keyof typeof LIVE_GATES;

/** Each is now a field of `spec`, under the same name. */
export const MOVED_GATES = [
  'deployVmConsoleProxy',
  'enableApplicationAwareQuota',
  'enableCommonBootImageImport',
] as const;

/** Ignored, with a warning. */
export const RETIRED_GATES = [
  'deployTektonTaskResources',
  'enableManagedTenantQuota',
  'nonRoot',
  'withHostPassthroughCPU',
] as const;

export const DEPRECATED_GATES = [
  ...MOVED_GATES,
  ...RETIRED_GATES,
  'autoResourceLimits',
  'deployKubevirtIpamController',
  'primaryUserDefinedNetworkBinding',
] as const;
export type DeprecatedGate = (typeof DEPRECATED_GATES)[number];

export function isLiveGate(name: string): name is Gate {
  return Object.hasOwn(LIVE_GATES, name);
}

export function isDeprecatedGate(name: string): name is DeprecatedGate {
  return DEPRECATED_GATES.some((gate) => gate === name);
}
