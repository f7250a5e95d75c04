import { type Component, equal } from '@operators/core';
import { BUNDLE } from '../../../common/certificates/bundle.ts';
import { withStandardLabels } from '../../../common/policy.ts';
import { enabledFamilies } from '../../../common/pools/pool.ts';
import { afterNamespace } from '../../../common/render/namespace.ts';
import { CSI, KUBE_CONTROLLERS, NODE, TYPHA } from '../../../names.ts';
import type { Model } from '../resolve.ts';
import { csiObjects } from './csi.ts';
import { FELIX, felixComponents } from './felix.ts';
import { kubeControllersObjects } from './kube-controllers.ts';
import { kubeProxyComponent } from './kube-proxy.ts';
import { namespaceComponents, PULL_SECRETS } from './namespace.ts';
import { nodeObjects } from './node.ts';
import { openShiftComponents } from './openshift.ts';
import { poolComponents, POOLS } from './pools.ts';
import { RBAC, rbacComponent } from './rbac.ts';
import { typhaObjects } from './typha.ts';

const NODE_CONFIG = 'node-config';

function workloadComponents(model: Model): Component[] {
  const { certificates, pools, felix, noPool } = model;
  const { configMaps, workload } = nodeObjects(model);
  const shared = { ...afterNamespace(RBAC, PULL_SECRETS, FELIX), waitingFor: noPool && 'an enabled IP pool' };
  // The CNI plugin must not ask for an address of a family whose pool could not be made.
  const newFamily = !equal(enabledFamilies(pools.before), enabledFamilies(pools.after));
  return [
    { ...shared, name: TYPHA, needs: [BUNDLE, certificates.typha.name], objects: typhaObjects(model) },
    { ...shared, name: NODE_CONFIG, needs: newFamily ? [POOLS] : [], objects: configMaps },
    {
      ...shared,
      name: NODE,
      needs: [BUNDLE, certificates.node.name, NODE_CONFIG, ...(felix.bpf === 'on' ? [FELIX] : [])],
      objects: [workload],
    },
    { ...shared, name: CSI, objects: csiObjects(model) },
    { ...shared, name: KUBE_CONTROLLERS, needs: [BUNDLE], objects: kubeControllersObjects(model) },
  ];
}

export function render(model: Model): Component[] {
  const components = [
    ...poolComponents(model.pools, model.cluster.poolsApi),
    ...namespaceComponents(model, [RBAC, BUNDLE]),
    ...model.certificates.components,
    rbacComponent(model.spec),
    ...felixComponents(model.spec, model.felix),
    ...workloadComponents(model),
    ...kubeProxyComponent(model.kubeProxy),
    ...openShiftComponents(model),
  ];
  return withStandardLabels(components, model.resource, model.operator);
}
