import type { Component } from '@operators/core';
import { BUNDLE } from '../../../common/certificates/bundle.ts';
import { withApiGroup, withStandardLabels } from '../../../common/policy.ts';
import { behindNode } from '../canary.ts';
import type { Model } from '../resolve.ts';
import { csiComponent } from './csi.ts';
import { datastoreMigrationComponent } from './datastore-migration.ts';
import { felixComponents } from './felix.ts';
import { kubeControllersComponent } from './kube-controllers.ts';
import { kubeProxyComponent } from './kube-proxy.ts';
import { keptSettingsComponent, withKeptSettings } from './manifest-settings.ts';
import { inMoveOrder } from './move.ts';
import { namespaceComponents } from './namespace.ts';
import { nodeComponent } from './node.ts';
import { openShiftComponents } from './openshift.ts';
import { poolComponents } from './pools.ts';
import { RBAC, rbacComponent } from './rbac.ts';
import { typhaComponent } from './typha.ts';
import { inUpgradeOrder } from './upgrade.ts';

function componentsOf(model: Model): Component[] {
  return [
    ...keptSettingsComponent(model),
    ...poolComponents(model),
    ...namespaceComponents(model, [RBAC, BUNDLE]),
    ...model.certificates.components,
    rbacComponent(model),
    ...datastoreMigrationComponent(model.datastore),
    ...felixComponents(model),
    behindNode(typhaComponent(model), model),
    withKeptSettings(nodeComponent(model), model),
    behindNode(csiComponent(model), model),
    behindNode(kubeControllersComponent(model), model),
    ...kubeProxyComponent(model.kubeProxy),
    ...openShiftComponents(model),
  ];
}

export function render(model: Model): Component[] {
  const ordered = model.move ? inMoveOrder(componentsOf, model, model.move) : inUpgradeOrder(componentsOf, model);
  const components = withApiGroup(ordered, model.datastore.group);
  return withStandardLabels(components, model.resource, model.operator, model.release.line);
}
