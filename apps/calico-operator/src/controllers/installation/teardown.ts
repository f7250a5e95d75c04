/**
 * Pods on the pod network cannot be deleted once the CNI plugin has lost its rights, so they go first and calico-node
 * goes last. Nothing here reads the spec: an invalid Installation is deleted like any other.
 */
import {
  ConfigMap,
  DaemonSet,
  Deployment,
  isControlledBy,
  isTerminating,
  type Pass,
  type ResourceType,
  type Runtime,
  sleep,
  StaleView,
  type Target,
  toError,
} from '@operators/core';
import type { Installation } from '../../api/installation.ts';
import { degraded, progressing } from '../../common/status/verdict.ts';
import { lingeringPods } from '../../common/teardown.ts';
import { INSTALLATION } from '../../common/watches.ts';
import {
  BGP_LAYOUT,
  BIRD_TEMPLATES,
  CSI,
  DEFAULT,
  IGNORE,
  KUBE_CONTROLLERS,
  NODE,
  PREFIX,
  SYSTEM,
} from '../../names.ts';
import { planRestart, readKubeProxy } from './kube-proxy.ts';
import { liftProtectors } from './protector.ts';
import { CNI_CONFIG } from './render/cni.ts';
import { kubeProxyComponent } from './render/kube-proxy.ts';
import { tell } from './status.ts';

/** Held while kube-controllers or the CSI driver has a pod. */
const CONTROLLERS = `${PREFIX}/installation-controller`;
/** Held until calico-node has gone. Every other finalizer on the Installation is waited for before that. */
const CLEANUP = 'tigera.io/operator-cleanup';
export const FINALIZERS: readonly string[] = [CONTROLLERS, CLEANUP];

/** What the Go operator holds for features that this one lacks. After a takeover, nobody lifts these. */
const INHERITED = new Map([
  [`${PREFIX}/gatewayapi-controller`, 'the GatewayAPI, and wait for the pods of tigera-gateway/envoy-gateway to go'],
  [
    `${PREFIX}/guardian-controller`,
    `the ManagementClusterConnection, and wait for the pods of ${SYSTEM}/guardian to go`,
  ],
]);

/** The garbage collector lifts this only after the objects that we protect have gone. */
const FOREGROUND = 'foregroundDeletion';
/** The operator's pod is killed 60 s after SIGTERM. */
const LINGER_MS = 50_000;

const targetInSystem = (type: ResourceType, name: string): Target => ({ type, name, namespace: SYSTEM });

/**
 * Deletes those of the objects that the resource controls, and returns the pods that are still awaited. Objects that
 * were orphaned, or are to be ignored, stay, and so their pods are not awaited. Throws if a deletion is refused.
 */
export async function removeWorkloads(pass: Pass, targets: readonly Target[]): Promise<string[]> {
  const { view, resource } = pass;
  const found = await Promise.all(
    targets.map(async (target) => ({ target, live: await view.owned(target.type, target) })),
  );
  const ours = found.filter(({ live }) => live && isControlledBy(live, resource)).map(({ target }) => target);
  const changes = (await pass.apply([{ name: 'teardown', remove: ours }])).flatMap((result) => result.changes);
  const refusal = changes.find(({ error }) => error)?.error;
  if (refusal) throw refusal;

  const going = found.filter(
    ({ target, live }) =>
      !live ||
      isTerminating(live) ||
      changes.some(({ ref, action }) => ref.name === target.name && action === 'delete'),
  );
  const names = going.filter(({ target }) => target.type !== ConfigMap).map(({ target }) => target.name);
  return lingeringPods(pass, names);
}

/** kube-proxy takes Services back before calico-node goes. If calico-node is to stay, so does its BPF dataplane. */
async function restartKubeProxy(pass: Pass<Installation>): Promise<void> {
  const plan = planRestart(await readKubeProxy(pass.view));
  if (!plan) return;
  const node = await pass.view.owned(DaemonSet, { name: NODE, namespace: SYSTEM });
  if (node && (!isControlledBy(node, pass.resource) || node.metadata.annotations?.[IGNORE] === 'true')) return;
  const changes = (await pass.apply(kubeProxyComponent(plan))).flatMap((result) => result.changes);
  const refusal = changes.find(({ error }) => error)?.error;
  if (refusal) throw refusal;
}

function awaitedFinalizer(name: string): string {
  const first = INHERITED.get(name);
  if (first === undefined) return `finalizer ${name} to be lifted`;
  return `finalizer ${name}, which tigera/operator left, to be removed by hand (delete ${first}, then remove it with kubectl edit installation ${DEFAULT})`;
}

async function nextStep(pass: Pass<Installation>): Promise<string[]> {
  const others = (): string[] =>
    pass.resource.metadata.finalizers?.filter((name) => name !== FOREGROUND && !FINALIZERS.includes(name)) ?? [];
  if (others().includes('orphan')) return ['the garbage collector to orphan its objects'];

  if (pass.resource.metadata.finalizers?.includes(CONTROLLERS)) {
    const awaited = await removeWorkloads(pass, [
      targetInSystem(Deployment, KUBE_CONTROLLERS),
      targetInSystem(DaemonSet, CSI),
    ]);
    if (awaited.length > 0) return awaited;
    if (pass.resource.metadata.finalizers.includes(CLEANUP)) {
      await pass.editResource(({ metadata }) => {
        metadata.finalizers = metadata.finalizers?.filter((name) => name !== CONTROLLERS);
      });
    }
  }
  if (others().length > 0) return others().map(awaitedFinalizer);

  await restartKubeProxy(pass);
  const configMaps = [CNI_CONFIG, BIRD_TEMPLATES, BGP_LAYOUT].map((name) => targetInSystem(ConfigMap, name));
  const awaited = await removeWorkloads(pass, [targetInSystem(DaemonSet, NODE), ...configMaps]);
  if (awaited.length === 0) await liftProtectors(pass);
  return awaited;
}

/** True when all that is left is for the garbage collector. */
export async function finalize(pass: Pass<Installation>): Promise<boolean> {
  const awaited = await nextStep(pass).catch(async (error: unknown) => {
    const verdict = error instanceof StaleView ? undefined : degraded([toError(error)]);
    if (verdict) await tell(pass, verdict);
    throw error;
  });
  if (awaited.length > 0) await tell(pass, progressing(awaited.map((what) => `uninstalling: waiting for ${what}`)));
  return awaited.length === 0;
}

/** Helm deletes the operator together with the Installation, and the teardown must outlast that. */
export async function finishTeardown({ cache, log }: Runtime<unknown>): Promise<void> {
  const done = new AbortController();
  const underWay = (): boolean => {
    const resource = informer.store.get(DEFAULT);
    return (
      resource !== undefined &&
      isTerminating(resource) &&
      FINALIZERS.some((name) => resource.metadata.finalizers?.includes(name))
    );
  };
  const { informer, release } = cache.follow(INSTALLATION, () => underWay() || done.abort());
  if (underWay()) {
    log.info('the Installation is being deleted; finishing that before stopping');
    await sleep(LINGER_MS, done.signal);
  }
  release();
}

/** Calico's CNI plugin, routes and rules stay on the nodes, but the plugin loses its access to the API. */
export function deletionWarnings({ spec, status }: Installation): string[] {
  const ownsNetwork = ((status?.computed ?? spec)?.cni?.type ?? 'Calico') === 'Calico';
  const pods =
    "Calico is this cluster's network: pods that use it stay connected, but can no longer be deleted, and no new one can start. Delete them first.";
  return [
    ...(ownsNetwork ? [pods] : []),
    'Network policy stays on each node as it is now, and is no longer updated.',
    "The IP pools and Calico's other resources stay.",
  ];
}
