import {
  amend,
  type Component,
  ConfigMap,
  keepStoredVersions,
  type KubeObject,
  MutatingWebhookConfiguration,
  Secret,
  type Target,
} from '@operators/core';
import { customize } from '../customize.ts';
import { CLAIM, RELATED, SIGNING_KEY } from '../../../names.ts';
import type { Model } from '../resolve.ts';
import { operandCrds } from './crds.ts';
import { monitoring } from './monitoring.ts';
import { routes, securityContextConstraints } from './openshift.ts';
import { populators } from './populators.ts';
import { accounts, clusterRbac } from './rbac.ts';
import { PVC_WEBHOOK, pvcWebhook, registrations } from './registrations.ts';
import { API_BUNDLE, type Bundles, TRUSTING, trustInWebhook } from './trust.ts';
import { deployments, services } from './workloads.ts';

/** Made by others, and labelled so that they are found with the rest of CDI. */
export function related(namespace: string): Target[] {
  return [
    { type: ConfigMap, name: CLAIM, namespace },
    { type: ConfigMap, name: 'cdi-controller-leader-election-helper', namespace },
    { type: Secret, name: SIGNING_KEY, namespace },
  ];
}

/** Left by old releases. */
export function retired(namespace: string): Target[] {
  return [{ type: ConfigMap, name: 'cdi-insecure-registries', namespace }];
}

function clusterComponents({ namespace, crds }: Model): Component[] {
  const objects = operandCrds().map((crd) =>
    keepStoredVersions(
      crd,
      crds.find(({ metadata }) => metadata.name === crd.metadata.name),
    ),
  );
  return [
    { name: 'crds', objects },
    { name: 'cluster-rbac', objects: clusterRbac(namespace) },
  ];
}

/** The CDIConfig, which the controller creates, decides about the PVC webhook. Until there is one, it is left as it is. */
function apiRegistrations({ namespace, config }: Model, ca: string, customized: KubeObject[]): Component {
  const component = { name: TRUSTING.api, needs: [API_BUNDLE], after: ['services'], objects: customized };
  if (!config) return { ...component, amend: [trustInWebhook(PVC_WEBHOOK, ca)] };
  if (config.spec.webhookPvcRendering === 'Disabled')
    return { ...component, remove: [{ type: MutatingWebhookConfiguration, name: PVC_WEBHOOK }] };
  return { ...component, objects: [...customized, pvcWebhook(namespace, ca)] };
}

function housekeeping({ namespace, installerLabels }: Model): Component {
  const edit = ({ metadata }: KubeObject): void => {
    metadata.labels = { ...metadata.labels, ...RELATED, ...installerLabels };
  };
  return {
    name: 'housekeeping',
    amend: related(namespace).map((target) => amend({ ...target, edit })),
    remove: retired(namespace),
  };
}

export function render(model: Model, bundles: Bundles): Component[] {
  const { namespace } = model;
  const customized = (objects: KubeObject[]): KubeObject[] =>
    objects.map((object) => customize(object, model.customization, model.deployments));
  return [
    ...(model.clusterResources ? clusterComponents(model) : []),
    securityContextConstraints(model),
    { name: 'accounts', objects: accounts(namespace), after: ['scc'] },
    { name: 'services', objects: customized(services(namespace)) },
    { name: 'deployments', objects: customized(deployments(model)), after: ['accounts', 'cluster-rbac', 'crds'] },
    apiRegistrations(model, bundles.api, customized(registrations(namespace, bundles.api))),
    routes(model, bundles.uploadProxy),
    populators(model),
    monitoring(model),
    housekeeping(model),
  ];
}
