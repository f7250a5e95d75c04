/** Sets what the Installation decides in FelixConfiguration and BGPConfiguration. The rest is the user's. */
import { typeMeta, workloadsOf } from '@operators/core';
import type { Amendment, Component, ComponentResult, KubeObject, ResourceType } from '@operators/core';
import { type FelixConfiguration, type FelixSettings, setMetadata, storedKinds } from '../../../api/calico.ts';
import type { EffectiveSpec } from '../../../common/installation/defaults.ts';
import { lackedFields, nearestLine } from '../../../common/installation/versions.ts';
import { DEFAULT, NODE } from '../../../names.ts';
import type { Line } from '../../../release.ts';
import { BPF_ANNOTATION, felixDefaults, specForDefaults } from '../felix.ts';
import type { Model } from '../resolve.ts';

export const FELIX = 'felix';
/** What an upgrade or a move holds back, because every Felix acts on it at once and an earlier release's may misread it. */
export const NEW_SETTINGS = 'felix-settings';
export const BPF_SWITCH = 'bpf';

/** Each route is programmed by exactly one of the two. */
const CLUSTER_ROUTES = {
  BIRD: { felix: 'Disabled', bird: 'Enabled' },
  Felix: { felix: 'Enabled', bird: 'Disabled' },
  FelixIPIPOnly: { felix: 'EnabledIPIPOnly', bird: 'EnabledNoEncapOnly' },
};

const PROXY_HEALTH_PORT = 10256;

/** A kube-proxy that still runs holds the port on which Felix would answer for it. */
function proxyDefaults({ spec: { calicoNetwork: network }, release, move }: Model): FelixSettings {
  const yields =
    release.line.yieldsProxyPort && network.linuxDataplane === 'BPF' && network.kubeProxyManagement !== 'Enabled';
  // A manifest's Felix has been answering there all along.
  return yields ? { bpfKubeProxyHealthzPort: move ? PROXY_HEALTH_PORT : 0 } : {};
}

function nftablesMode({ kubernetesProvider, calicoNetwork: { linuxDataplane } }: EffectiveSpec, line: Line): string {
  if (linuxDataplane === 'Nftables') return line.nftablesMode;
  return linuxDataplane === 'BPF' && kubernetesProvider !== 'DockerEnterprise' ? 'Enabled' : 'Disabled';
}

/** Edits the resource named `default`, which is created if it is missing. */
function amendDefault<T extends KubeObject>(type: ResourceType<T>, edit: (live: T) => void): Amendment<T> {
  const otherwise = { ...typeMeta(type), metadata: { name: DEFAULT } } as T;
  return { type, name: DEFAULT, via: 'patch', otherwise, edit };
}

function setBpf(felix: FelixConfiguration, bpfEnabled: boolean): void {
  felix.spec = { ...felix.spec, bpfEnabled };
  setMetadata(felix, 'annotations', BPF_ANNOTATION, String(bpfEnabled));
}

function rolloutGate(earlier: readonly ComponentResult[]): string | undefined {
  return workloadsOf(earlier).every(({ state }) => state === 'ready')
    ? undefined
    : `${NODE} to roll out before BPF is turned on`;
}

export function felixComponents(model: Model): Component[] {
  const { spec, release, upgrade, move, schemas, datastore } = model;
  const { bpf } = model.felix;
  const holdsBack = upgrade ?? move;
  const defaults = felixDefaults(specForDefaults(model));
  const kinds = storedKinds(datastore.group);
  const routing = spec.calicoNetwork.clusterRoutingMode && CLUSTER_ROUTES[spec.calicoNetwork.clusterRoutingMode];
  const mode = nftablesMode(spec, release.line);
  const withSettings = (current: FelixSettings | undefined): FelixSettings => ({
    ...proxyDefaults(model),
    ...current,
    nftablesMode: mode,
    ...(routing && { programClusterRoutes: routing.felix }),
  });
  // An earlier Felix takes Auto for an invalid value, and falls back to iptables.
  const meanwhile = (live: FelixConfiguration): object => ({
    nftablesMode: live.spec?.nftablesMode ?? (mode === 'Auto' ? 'Enabled' : mode),
  });
  // Where the new release leaves routes to Felix, a wish to keep them with BIRD must be there before its first node.
  const from = upgrade && { version: upgrade.from, line: nearestLine(upgrade.from) };
  const { clusterRoutingMode } = spec.calicoNetwork;
  const keepsBird =
    clusterRoutingMode === 'BIRD' && from && lackedFields({ calicoNetwork: { clusterRoutingMode } }, from).length === 0;
  const newSettings = amendDefault(kinds.FelixConfiguration, (live) => {
    live.spec = withSettings(live.spec);
  });
  const felix = amendDefault(kinds.FelixConfiguration, (live) => {
    // Calico refuses `routeTableRange` together with `routeTableRanges`.
    const initial = { ...defaults, ...(live.spec?.routeTableRanges && { routeTableRange: undefined }) };
    live.spec = { ...initial, ...live.spec, ...(upgrade && meanwhile(live)) };
    if (keepsBird) live.spec.programClusterRoutes = routing?.felix;
    if (!holdsBack) live.spec = withSettings(live.spec);
    if (bpf === 'on' || bpf === 'off') setBpf(live, bpf === 'on');
  });
  const bird = amendDefault(kinds.BGPConfiguration, (live) => {
    live.spec = { ...live.spec, programClusterRoutes: routing?.bird };
  });
  const bpfSwitch = {
    name: BPF_SWITCH,
    needs: [FELIX, NODE],
    gate: rolloutGate,
    amend: [amendDefault(kinds.FelixConfiguration, (live) => setBpf(live, true))],
  };
  const routes = routing ? [bird] : [];
  // The manifest's nodes read these too, and the way back must find them as they were.
  const due = model.manifest ? [] : [felix, ...(holdsBack && !keepsBird ? [] : routes)];
  return [
    { name: FELIX, amend: due.map((one) => ({ ...one, retryKey: schemas })) },
    ...(holdsBack ? [{ name: NEW_SETTINGS, needs: [FELIX], amend: [newSettings, ...routes] }] : []),
    ...(bpf === 'on after the rollout' ? [bpfSwitch] : []),
  ];
}
