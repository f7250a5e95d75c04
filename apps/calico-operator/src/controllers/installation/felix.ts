/** Decides Felix's default settings, and when its BPF dataplane is switched on or off. */
import { type DaemonSet, OperatorError } from '@operators/core';
import { type FelixConfiguration, type FelixSettings, getMetadata } from '../../api/calico.ts';
import type { EffectiveSpec } from '../../common/installation/defaults.ts';
import type { ResolvedInstallation } from '../../common/installation/resolve.ts';
import { DEFAULT, NODE, PREFIX } from '../../names.ts';

/** Records the `bpfEnabled` that the operator set. If the field differs, someone else has chosen the dataplane. */
export const BPF_ANNOTATION = `${PREFIX}/bpfEnabled`;

const ROUTE_TABLES: Record<string, FelixSettings['routeTableRange']> = {
  AmazonVPC: { min: 65, max: 99 },
  GKE: { min: 10, max: 250 },
};

export interface FelixPlan {
  healthPort: number;
  /** The change of `bpfEnabled` that is due, if any. */
  bpf?: 'on' | 'off' | 'on after the rollout';
  problem?: OperatorError;
}

/** A manifest's nodes run with Felix's own defaults whatever the platform, and the move keeps those. */
export function specForDefaults({ spec, isMoving }: Pick<ResolvedInstallation, 'spec' | 'isMoving'>): EffectiveSpec {
  return isMoving ? { ...spec, kubernetesProvider: undefined } : spec;
}

export function felixDefaults({
  kubernetesProvider,
  cni,
  calicoNetwork,
}: EffectiveSpec): FelixSettings & { healthPort: number } {
  // Docker's own overlay network takes the usual VXLAN identifier, and under BPF the usual port too.
  const docker = kubernetesProvider === 'DockerEnterprise';
  return {
    healthPort: kubernetesProvider === 'OpenShift' ? 9199 : 9099,
    vxlanVNI: docker ? 10000 : 4096,
    vxlanPort: 4789,
    routeTableRange: ROUTE_TABLES[cni.type],
    ...(docker && calicoNetwork.linuxDataplane === 'BPF' && { vxlanPort: 8472, bpfHostConntrackBypass: false }),
  };
}

function enabledByVariable({ spec }: DaemonSet): boolean {
  const env = spec?.template.spec?.containers.find(({ name }) => name === NODE)?.env;
  return env?.some(({ name, value = '' }) => name === 'FELIX_BPFENABLED' && /^(1|t|true)$/i.test(value)) ?? false;
}

export function planFelix(
  spec: EffectiveSpec,
  live: FelixConfiguration | undefined,
  node: DaemonSet | undefined,
): FelixPlan {
  const healthPort = live?.spec?.healthPort ?? felixDefaults(spec).healthPort;
  const [wanted, current] = [spec.calicoNetwork.linuxDataplane === 'BPF', live?.spec?.bpfEnabled];
  if (wanted === current) return { healthPort };
  if ((live && getMetadata(live, 'annotations', BPF_ANNOTATION)) !== current?.toString()) {
    const message =
      `spec.calicoNetwork.linuxDataplane needs bpfEnabled to be ${String(wanted)} in FelixConfiguration ${DEFAULT}, where someone else has set it; ` +
      `change it there, or make the annotation ${BPF_ANNOTATION} agree with it`;
    return { healthPort, problem: new OperatorError('ResourceUpdateError', message) };
  }
  if (!wanted) return { healthPort, bpf: 'off' };
  return { healthPort, bpf: !node || enabledByVariable(node) ? 'on' : 'on after the rollout' };
}
