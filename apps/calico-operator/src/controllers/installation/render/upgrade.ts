/** The order in which Calico moves from one release to another. */
import { amend, DaemonSet, Deployment, inSteps, isType, isWorkload } from '@operators/core';
import type { Component, ResourceType, Step, Workload } from '@operators/core';
import { BUNDLE, FROM_IMAGE } from '../../../common/certificates/bundle.ts';
import { pairHash } from '../../../common/certificates/secret.ts';
import { linesEntered } from '../../../common/installation/versions.ts';
import { CSI, inSystem, KUBE_CONTROLLERS, NODE, TYPHA } from '../../../names.ts';
import type { Model } from '../resolve.ts';
import { NEW_SETTINGS } from './felix.ts';
import { RBAC } from './rbac.ts';

/** A workload that awaits its turn still follows its certificates and the number of nodes, however long that takes. */
function upkeep(components: readonly Component[], model: Model, type: ResourceType<Workload>, name: string): Component {
  const { bundle, node, typha } = model.certificates;
  const wanted = components.find((component) => component.name === name)?.objects?.find(isWorkload);
  const hashes = { ...bundle.annotations, ...pairHash(node, node.chain), ...pairHash(typha, typha.chain) };
  const edit = (live: Workload): void => {
    const annotations = live.spec?.template.metadata?.annotations ?? {};
    for (const [key, hash] of Object.entries(wanted?.spec?.template.metadata?.annotations ?? {}))
      if (key in hashes && key in annotations && !(key in FROM_IMAGE)) annotations[key] = hash;
    if (wanted && isType(wanted, Deployment) && isType(live, Deployment) && live.spec)
      live.spec.replicas = wanted.spec?.replicas ?? live.spec.replicas;
  };
  return {
    name: `${name} upkeep`,
    needs: [BUNDLE, node.name, typha.name],
    after: [name],
    amend: [amend({ type, ...inSystem(name), edit })],
  };
}

/** Typha's Service and disruption budget are the same in every release, and calico-node cannot roll without the first. */
function withTyphaApart(component: Component): Component[] {
  if (component.name !== TYPHA) return [component];
  const { workloads, others } = Object.groupBy(component.objects ?? [], (one) =>
    isWorkload(one) ? 'workloads' : 'others',
  );
  return [
    { ...component, name: `${TYPHA} service`, objects: others },
    { ...component, objects: workloads },
  ];
}

export function inUpgradeOrder(render: (model: Model) => Component[], model: Model): readonly Component[] {
  const { release, upgrade, waits, cluster, formerImages } = model;
  if (!upgrade || !waits) return render(model);
  const { from, moved } = upgrade;
  // The network needs both at once, so a missing one comes back with its old images, and then waits for its turn.
  const missing = [...(cluster.liveNode || moved.typha ? [] : [NODE]), ...(cluster.liveTypha ? [] : [TYPHA])];
  const revived = moved.controllers ? [] : missing;
  const former = revived.length > 0 ? render({ ...model, images: formerImages() }) : [];
  const components = render(model)
    .map((one) => former.find(({ name }) => name === one.name && revived.includes(name)) ?? one)
    .flatMap(withTyphaApart);
  const node: Step = revived.includes(NODE)
    ? { name: NODE, begun: false }
    : { name: NODE, components: [NODE], begun: moved.node || !cluster.liveNode };
  const typha: Step = revived.includes(TYPHA)
    ? { name: 'Typha', begun: false }
    : { name: 'Typha', components: [TYPHA], begun: moved.typha || !cluster.liveTypha, waitingFor: waits.typha };
  const nodeFirst = linesEntered(from, release).some(({ dropsOlderClients }) => dropsOlderClients);
  const steps: Step[] = [
    { name: 'CRDs', waitingFor: waits.crds },
    { name: 'RBAC', components: revived.length > 0 ? [] : [RBAC] },
    ...(nodeFirst
      ? [node, typha]
      : [
          { ...typha, waitingFor: undefined },
          { ...node, waitingFor: waits.typha },
        ]),
    {
      name: 'controllers and add-ons',
      components: [KUBE_CONTROLLERS, CSI],
      begun: moved.controllers,
      waitingFor: waits.addons,
    },
    { name: "Felix's settings", components: [NEW_SETTINGS] },
    { name: 'removals', waitingFor: waits.removals },
  ];
  return [
    ...inSteps(components, steps),
    ...(moved.node ? [] : [upkeep(components, model, DaemonSet, NODE)]),
    ...(moved.typha ? [] : [upkeep(components, model, Deployment, TYPHA)]),
  ];
}
