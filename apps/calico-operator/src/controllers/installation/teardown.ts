/**
 * Pods on the pod network cannot be deleted once the CNI plugin has lost its rights, so they go first and calico-node
 * goes last. Nothing here reads the spec: an invalid Installation is deleted like any other.
 */
import {
  ConfigMap,
  DaemonSet,
  Deployment,
  follow,
  hasFinalizer,
  isControlledBy,
  isIgnored,
  isTerminating,
  setFinalizer,
  sleep,
  tearDown,
} from '@operators/core';
import type { Component, KubeObject, Pass, ReadPass, Runtime, Target, TeardownStage, View } from '@operators/core';
import { Installation } from '../../api/installation.ts';
import { readKubeProxy } from '../../common/kube-proxy/read.ts';
import { POLICY } from '../../common/policy.ts';
import { degraded, progressing } from '../../common/status/verdict.ts';
import { workloadStage } from '../../common/teardown.ts';
import { CSI, DEFAULT, inSystem, KUBE_CONTROLLERS, NODE, PREFIX, SYSTEM } from '../../names.ts';
import { planRestart } from './kube-proxy.ts';
import { removeProtectors } from './protector.ts';
import { kubeProxyComponent } from './render/kube-proxy.ts';
import { NODE_CONFIG_MAPS } from './render/node.ts';
import { reportVerdict } from './status.ts';
import { labelRemoval, wayBack } from './way-back.ts';

/** This finalizer stays while kube-controllers or the CSI driver has a pod. */
const CONTROLLERS_FINALIZER = `${PREFIX}/installation-controller`;
/** This one stays until calico-node has gone, which waits for every other finalizer on the Installation. */
const CLEANUP_FINALIZER = 'tigera.io/operator-cleanup';
export const FINALIZERS: readonly string[] = [CONTROLLERS_FINALIZER, CLEANUP_FINALIZER];

/** The Go operator's finalizers for features that this one lacks, with what a user must delete before removing each. */
const INHERITED_FINALIZERS = new Map([
  [`${PREFIX}/gatewayapi-controller`, 'the GatewayAPI, and wait for the pods of tigera-gateway/envoy-gateway to go'],
  [
    `${PREFIX}/guardian-controller`,
    `the ManagementClusterConnection, and wait for the pods of ${SYSTEM}/guardian to go`,
  ],
]);

/** This finalizer is not awaited: the garbage collector removes it only after our protected accounts have gone. */
const FOREGROUND = 'foregroundDeletion';
/** The operator's pod is killed 60 s after SIGTERM. */
const LINGER_MS = 50_000;
/** The cache answers at once, unless the API server is away. No teardown could go on then. */
const ANSWER_MS = 1000;

const ON_POD_NETWORK: Target[] = [
  { type: Deployment, ...inSystem(KUBE_CONTROLLERS) },
  { type: DaemonSet, ...inSystem(CSI) },
];
const NODE_OBJECTS: Target[] = [
  { type: DaemonSet, ...inSystem(NODE) },
  ...NODE_CONFIG_MAPS.map((name) => ({ type: ConfigMap, ...inSystem(name) })),
];

/** kube-proxy takes Services back before calico-node goes. If calico-node is to stay, so does its BPF dataplane. */
async function restartKubeProxy({ view, resource }: ReadPass): Promise<Component[]> {
  const plan = planRestart(await readKubeProxy(view));
  if (!plan) return [];
  const node = await view.owned(DaemonSet, inSystem(NODE));
  const stays = node && (!isControlledBy(node, resource) || isIgnored(POLICY, node));
  return stays ? [] : kubeProxyComponent(plan);
}

function awaitedFinalizer(name: string): string {
  const remedy = INHERITED_FINALIZERS.get(name);
  if (remedy === undefined) return `finalizer ${name} to be lifted`;
  return `finalizer ${name}, which tigera/operator left, to be removed by hand (delete ${remedy}, then remove it with kubectl edit installation ${DEFAULT})`;
}

function stages(pass: Pass<Installation>): TeardownStage[] {
  const { view } = pass;
  const others = (): string[] =>
    pass.resource.metadata.finalizers?.filter((name) => name !== FOREGROUND && !FINALIZERS.includes(name)) ?? [];
  const isOurs = (live: KubeObject): boolean => isControlledBy(live, pass.resource);
  // Without the other finalizer, removing this one would let the Installation go before calico-node.
  const removeControllersFinalizer = async (): Promise<void> => {
    if (hasFinalizer(pass.resource, CLEANUP_FINALIZER))
      await pass.editResource((object) => setFinalizer(object, CONTROLLERS_FINALIZER, false));
  };
  return [
    {
      name: 'orphaning',
      awaits: () => (hasFinalizer(pass.resource, 'orphan') ? ['the garbage collector to orphan its objects'] : []),
    },
    ...wayBack(pass),
    ...(hasFinalizer(pass.resource, CONTROLLERS_FINALIZER)
      ? [workloadStage(view, 'controllers', ON_POD_NETWORK, isOurs)]
      : []),
    { name: 'finalizers', prepare: removeControllersFinalizer, awaits: () => others().map(awaitedFinalizer) },
    { name: 'kube-proxy', prepare: () => restartKubeProxy(pass) },
    workloadStage(view, NODE, NODE_OBJECTS, isOurs),
    labelRemoval(pass),
    { name: 'accounts', prepare: () => removeProtectors(pass) },
  ];
}

/** True when all that is left is for the garbage collector. */
export async function finalize(pass: Pass<Installation>): Promise<boolean> {
  const { pending } = await tearDown(pass, stages(pass));
  if (!pending) return true;
  const [refusal] = pending.refusals;
  const waits = pending.awaited.map((what) => `uninstalling: waiting for ${what}`);
  await reportVerdict(pass, refusal ? degraded([refusal]) : progressing(waits));
  if (refusal) throw refusal;
  return false;
}

function isTearingDown(resource: Installation | undefined): boolean {
  return resource !== undefined && isTerminating(resource) && FINALIZERS.some((name) => hasFinalizer(resource, name));
}

/** Helm deletes the operator together with the Installation, and the teardown must outlast that. */
export async function finishTeardown(runtime: Runtime<unknown>): Promise<void> {
  const [answered, done] = [new AbortController(), new AbortController()];
  const stop = follow(runtime, async (view) => {
    if (!isTearingDown(await view.get(Installation, { name: DEFAULT }))) done.abort();
    answered.abort();
  });
  await sleep(ANSWER_MS, answered.signal);
  if (answered.signal.aborted && !done.signal.aborted) {
    runtime.log.info('the Installation is being deleted; finishing that before stopping');
    await sleep(LINGER_MS, done.signal);
  }
  stop();
}

/** Calico's CNI plugin, routes and rules stay on the nodes, but the plugin loses its access to the API. */
export async function deletionWarnings({ spec, status }: Installation, view: View): Promise<string[]> {
  if (!status?.calicoVersion && !(await view.get(DaemonSet, inSystem(NODE)))) return [];
  const ownsNetwork = ((status?.computed ?? spec)?.cni?.type ?? 'Calico') === 'Calico';
  const pods =
    "Calico is this cluster's network: pods that use it stay connected, but can no longer be deleted, and no new one can start. Delete them first.";
  return [
    ...(ownsNetwork ? [pods] : []),
    'Network policy stays on each node as it is now, and is no longer updated.',
    "The IP pools and Calico's other resources stay.",
  ];
}
