/** The settings of FelixConfiguration and BGPConfiguration that follow from the Installation. The rest is the user's. */
import {
  amend,
  type Component,
  type ComponentResult,
  type DaemonSet,
  OperatorError,
  typeMeta,
  workloadsOf,
} from '@operators/core';
import { BGPConfiguration, FelixConfiguration, type FelixSettings, markOf, setMark } from '../../../api/calico.ts';
import type { EffectiveSpec } from '../../../common/installation/defaults.ts';
import { DEFAULT, NODE, PREFIX } from '../../../names.ts';

export const FELIX = 'felix';
/** Holds the `bpfEnabled` that the operator set. If the two differ, someone else has chosen the dataplane. */
const BPF_MARK = `${PREFIX}/bpfEnabled`;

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

function defaults({ kubernetesProvider, cni, calicoNetwork }: EffectiveSpec): FelixSettings & { healthPort: number } {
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

function nftablesMode({ kubernetesProvider, calicoNetwork: { linuxDataplane } }: EffectiveSpec): string {
  if (linuxDataplane === 'Nftables') return 'Auto';
  return linuxDataplane === 'BPF' && kubernetesProvider !== 'DockerEnterprise' ? 'Enabled' : 'Disabled';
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
  const healthPort = live?.spec?.healthPort ?? defaults(spec).healthPort;
  const [wanted, current] = [spec.calicoNetwork.linuxDataplane === 'BPF', live?.spec?.bpfEnabled];
  if (wanted === current) return { healthPort };
  if ((live && markOf(live, 'annotations', BPF_MARK)) !== current?.toString()) {
    const message =
      `spec.calicoNetwork.linuxDataplane needs bpfEnabled to be ${String(wanted)} in FelixConfiguration ${DEFAULT}, where someone else has set it; ` +
      `change it there, or make the annotation ${BPF_MARK} agree with it`;
    return { healthPort, problem: new OperatorError('ResourceUpdateError', message) };
  }
  if (!wanted) return { healthPort, bpf: 'off' };
  return { healthPort, bpf: !node || enabledByVariable(node) ? 'on' : 'on after the rollout' };
}

function felixAmendment(edit: (felix: FelixConfiguration) => void): NonNullable<Component['amend']> {
  const otherwise = { ...typeMeta(FelixConfiguration), metadata: { name: DEFAULT } };
  return [amend({ type: FelixConfiguration, name: DEFAULT, via: 'patch', otherwise, edit })];
}

function setBpf(felix: FelixConfiguration, bpfEnabled: boolean): void {
  felix.spec = { ...felix.spec, bpfEnabled };
  setMark(felix, 'annotations', BPF_MARK, String(bpfEnabled));
}

function rolloutGate(earlier: readonly ComponentResult[]): string | undefined {
  return workloadsOf(earlier).every(({ state }) => state === 'ready')
    ? undefined
    : `${NODE} to roll out before BPF is turned on`;
}

export function felixComponents(spec: EffectiveSpec, { bpf }: FelixPlan): Component[] {
  const routing = spec.calicoNetwork.clusterRoutingMode;
  const programs = (who: typeof routing): string => (routing === who ? 'Enabled' : 'Disabled');
  const felix = felixAmendment((live) => {
    // Calico refuses the older range beside the newer list.
    const initial = { ...defaults(spec), ...(live.spec?.routeTableRanges && { routeTableRange: undefined }) };
    live.spec = {
      ...initial,
      ...live.spec,
      nftablesMode: nftablesMode(spec),
      ...(routing && { programClusterRoutes: programs('Felix') }),
    };
    if (bpf === 'on' || bpf === 'off') setBpf(live, bpf === 'on');
  });
  const bird = amend({
    type: BGPConfiguration,
    name: DEFAULT,
    via: 'patch',
    otherwise: { ...typeMeta(BGPConfiguration), metadata: { name: DEFAULT } },
    edit: (live) => (live.spec = { ...live.spec, programClusterRoutes: programs('BIRD') }),
  });
  const bpfSwitch = {
    name: 'bpf',
    needs: [FELIX, NODE],
    gate: rolloutGate,
    amend: felixAmendment((live) => setBpf(live, true)),
  };
  return [
    { name: FELIX, amend: [...felix, ...(routing ? [bird] : [])] },
    ...(bpf === 'on after the rollout' ? [bpfSwitch] : []),
  ];
}
