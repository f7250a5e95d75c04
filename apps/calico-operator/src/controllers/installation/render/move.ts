/** The order in which a cluster moves from the classic manifest to the operator. */
import { amend, ClusterRole, ClusterRoleBinding, DaemonSet, Deployment, inSteps, isType, Node } from '@operators/core';
import { describe, PodDisruptionBudget, runsOn, Service, ServiceAccount, workloadsOf } from '@operators/core';
import type {
  Amendment,
  Component,
  ComponentResult,
  KubeObject,
  PodSpec,
  Removal,
  ResourceType,
  Step,
} from '@operators/core';
import { KUBE_PROXY } from '../../../common/kube-proxy/read.ts';
import { asItWas, confine, inManifest, isConfined, MANIFEST_NAMESPACE } from '../../../common/manifest/marks.ts';
import { ACCOUNTS, MOVE_LABEL, MOVED, scale, TYPHA_AUTOSCALER } from '../../../common/manifest/marks.ts';
import type { ManifestInstall } from '../../../common/manifest/read.ts';
import { withPods } from '../../../common/policy.ts';
import { CSI, KUBE_CONTROLLERS, NODE, TYPHA } from '../../../names.ts';
import type { MoveFacts } from '../move-facts.ts';
import { isUnseen, planNodes, shareTypha } from '../move.ts';
import type { Model } from '../resolve.ts';
import { BPF_SWITCH, NEW_SETTINGS } from './felix.ts';
import { KEPT_SETTINGS } from './manifest-settings.ts';
import { RBAC } from './rbac.ts';

const [ROOM, CONFINEMENT, LABELS, REMOVAL] = ["the manifest's Typha", "the manifest's nodes", 'node labels', 'removal'];
/** Two kube-controllers would each collect what the other had just handed out, and the CSI driver can wait. */
const AFTER_NODES = [KUBE_CONTROLLERS, CSI];
/** Every node acts on these at once. */
const FOR_ALL_NODES = [NEW_SETTINGS, BPF_SWITCH, KUBE_PROXY.name];
/** A pass takes the label off no more nodes, so that it does not flood the API server. */
export const LABELS_AT_ONCE = 50;

export function labelNode(name: string, value: string | undefined): Amendment<Node> {
  const edit = ({ metadata }: Node): void => {
    const { [MOVE_LABEL]: _, ...others } = metadata.labels ?? {};
    metadata.labels = value === undefined ? others : { ...others, [MOVE_LABEL]: value };
  };
  return { type: Node, name, via: 'patch', unwatched: true, edit };
}

/** The manifest's own stay untouched until there is no way back. Ours are pruned once those have been taken over. */
function besideManifest(object: KubeObject): KubeObject {
  const isShared = isType(object, ClusterRole) || isType(object, ClusterRoleBinding);
  if (!isShared || !ACCOUNTS.includes(object.metadata.name)) return object;
  const name = `${object.metadata.name}-operator`;
  const metadata = { ...object.metadata, name, finalizers: undefined };
  return { ...object, metadata, ...(isType(object, ClusterRoleBinding) && { roleRef: { ...object.roleRef, name } }) };
}

function apartFromOldTypha({ affinity, ...pod }: PodSpec): PodSpec {
  const term = {
    labelSelector: { matchLabels: { 'k8s-app': TYPHA } },
    namespaces: [MANIFEST_NAMESPACE],
    topologyKey: 'kubernetes.io/hostname',
  };
  const { podAntiAffinity: anti } = affinity ?? {};
  const required = [...(anti?.requiredDuringSchedulingIgnoredDuringExecution ?? []), term];
  const podAntiAffinity = { ...anti, requiredDuringSchedulingIgnoredDuringExecution: required };
  return { ...pod, affinity: { ...affinity, podAntiAffinity } };
}

function scaled(name: string, replicas: number): Amendment<Deployment> {
  return { type: Deployment, ...inManifest(name), edit: (live) => scale(live, replicas) };
}

function typhaBeside(component: Component, old: Deployment, { nodes }: MoveFacts): Component[] {
  const own = component.objects?.find((object) => isType(object, Deployment));
  const room = nodes.filter(({ node }) => own && runsOn(own, node)).length;
  const share = shareTypha(nodes, room, asItWas(old).spec?.replicas ?? 1, own?.spec?.replicas ?? 1);
  const objects = component.objects?.map((object) =>
    object === own ? { ...own, spec: { ...own.spec, replicas: share.own } } : object,
  );
  return [
    ...withPods([{ ...component, objects }], apartFromOldTypha),
    { name: ROOM, amend: [scaled(TYPHA_AUTOSCALER, 0), scaled(TYPHA, share.old)] },
  ];
}

function whileBothRun(component: Component, { typha }: ManifestInstall, move: MoveFacts): Component[] {
  if (component.name === RBAC) return [{ ...component, objects: component.objects?.map(besideManifest) }];
  if (component.name === TYPHA && typha) return typhaBeside(component, typha, move);
  if (component.name !== NODE) return [component];
  return withPods([component], (pod) => ({ ...pod, nodeSelector: { ...pod.nodeSelector, [MOVE_LABEL]: MOVED } }));
}

/** Its ConfigMaps stay, since they may hold more than the manifest put there. */
function restOfManifest(): Removal[] {
  const all = (type: ResourceType, ...names: string[]): Removal[] =>
    names.map((name) => ({ type, ...inManifest(name) }));
  return [
    ...all(Deployment, TYPHA, KUBE_CONTROLLERS, TYPHA_AUTOSCALER),
    ...all(PodDisruptionBudget, TYPHA, KUBE_CONTROLLERS),
    ...all(Service, TYPHA),
    ...all(ServiceAccount, ...ACCOUNTS),
  ];
}

const namesOf = (components: readonly Component[], except: readonly string[]): string[] =>
  components.map(({ name }) => name).filter((name) => !except.includes(name));

function inOrder(components: readonly Component[], steps: Partial<Record<string, Omit<Step, 'name'>>>): Component[] {
  const names = ['settings', 'Typha', 'nodes', 'removal', 'restart', 'clean-up'];
  return inSteps(
    components,
    names.map((name) => ({ name, ...steps[name] })),
  );
}

/** The next node was chosen before this pass wrote anything, and an update may be about to take another down. */
function updateGate(earlier: readonly ComponentResult[]): string | undefined {
  const updated = workloadsOf(earlier).find(({ live }) => live && isUnseen(live));
  return updated && `${describe(updated.ref)} to roll out`;
}

function untilRemoval(rendered: Component[], model: Model, manifest: ManifestInstall, move: MoveFacts): Component[] {
  const components = rendered.flatMap((component) => whileBothRun(component, manifest, move));
  const { next, waitingFor } = planNodes(model, manifest, move);
  const node = { type: DaemonSet, ...inManifest(NODE) };
  const own = [
    { name: CONFINEMENT, amend: [amend({ ...node, edit: confine })] },
    {
      name: LABELS,
      needs: [CONFINEMENT],
      after: [NODE, TYPHA],
      gate: updateGate,
      amend: next.map((name) => labelNode(name, MOVED)),
    },
    { name: REMOVAL, remove: [node] },
  ];
  const hasNoRoom = manifest.typha !== undefined && move.nodes.length <= 1;
  return inOrder([...components, ...own], {
    settings: { components: [KEPT_SETTINGS] },
    Typha: { components: namesOf(components, [KEPT_SETTINGS, ...AFTER_NODES, ...FOR_ALL_NODES]) },
    nodes: { components: [CONFINEMENT, LABELS], begun: isConfined(manifest.node) || hasNoRoom, waitingFor },
    removal: { components: [REMOVAL], waitingFor: `the manifest's ${NODE} to go` },
    restart: { components: AFTER_NODES },
    'clean-up': { components: FOR_ALL_NODES },
  });
}

/** With the manifest's DaemonSet gone, however that came about, ours takes every node. */
function afterRemoval(rendered: Component[], { labelled, toTheEnd }: MoveFacts): Component[] {
  const components = rendered.map((component) => {
    const { name, needs = [], after = [] } = component;
    if (name === KUBE_CONTROLLERS) return { ...component, needs: [...needs, REMOVAL] };
    return name === NODE ? { ...component, after: [...after, REMOVAL] } : component;
  });
  const batch = toTheEnd ? labelled : labelled.slice(0, LABELS_AT_ONCE);
  const own = [
    { name: REMOVAL, remove: restOfManifest() },
    { name: LABELS, needs: [NEW_SETTINGS], amend: batch.map((name) => labelNode(name, undefined)) },
  ];
  return inOrder([...components, ...own], {
    // A pod that was placed by the label would not survive a restart of its kubelet without it.
    restart: { components: [REMOVAL, ...namesOf(components, FOR_ALL_NODES)] },
    'clean-up': { components: [...FOR_ALL_NODES, LABELS], waitingFor: `label ${MOVE_LABEL} to be taken off` },
  });
}

/** The move goes node by node itself, and its last restart changes nothing but a selector, so it has no canary. */
export function inMoveOrder(render: (model: Model) => Component[], model: Model, move: MoveFacts): Component[] {
  const rendered = render({ ...model, spec: { ...model.spec, rollout: undefined } });
  return model.manifest ? untilRemoval(rendered, model, model.manifest, move) : afterRemoval(rendered, move);
}
