import type { Gate } from '../../../api/gates.ts';
import { ANNOTATIONS } from '../../../names.ts';
import type { Model } from '../resolve.ts';
import { annotated } from './operand.ts';

type Test = (model: Model) => boolean;

const always: Test = () => true;
const realKvm: Test = ({ config }) => !config.KVM_EMULATION;
const gate =
  (name: Gate): Test =>
  ({ spec }) =>
    spec.featureGates[name];

/** KubeVirt's feature gates in order, and when each is on. */
const GATES: Readonly<Record<string, Test>> = {
  CPUManager: always,
  Snapshot: always,
  ExpandDisks: always,
  HostDevices: always,
  VMExport: always,
  KubevirtSeccompProfile: always,
  LiveUpdateNADRef: always,
  WithHostModelCPU: realKvm,
  HypervStrictCheck: realKvm,
  DownwardMetrics: gate('downwardMetrics'),
  PersistentReservation: gate('persistentReservation'),
  AlignCPUs: gate('alignCPUs'),
  VideoConfig: gate('videoConfig'),
  ObjectGraph: gate('objectGraph'),
  DecentralizedLiveMigration: gate('decentralizedLiveMigration'),
  DeclarativeHotplugVolumes: gate('declarativeHotplugVolumes'),
  HotplugVolumes: ({ spec }) => !spec.featureGates.declarativeHotplugVolumes,
  PasstBinding: annotated(ANNOTATIONS.passt),
  PCINUMAAwareTopology: annotated(ANNOTATIONS.aie),
  SecureExecution: ({ nodes }) => nodes.workloadArchitectures.includes('s390x'),
  IncrementalBackup: gate('incrementalBackup'),
  UtilityVolumes: gate('incrementalBackup'),
  ConfigurableHypervisor: ({ spec }) => Boolean(spec.hypervisors?.length),
  OptOutRoleAggregation: ({ spec }) => spec.roleAggregationStrategy !== undefined,
  ContainerPathVolumes: gate('containerPathVolumes'),
};

export function kubevirtGates(model: Model): string[] {
  return Object.entries(GATES).flatMap(([name, isOn]) => (isOn(model) ? [name] : []));
}
