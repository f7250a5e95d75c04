import { CDIConfig, PrometheusRule, Route, SecurityContextConstraints, ServiceMonitor } from '@operators/apis';
import {
  APIService,
  ClusterRole,
  ClusterRoleBinding,
  ConfigMap,
  crdName,
  CustomResourceDefinition,
  Deployment,
  MutatingWebhookConfiguration,
  PriorityClass,
  Role,
  RoleBinding,
  Secret,
  Service,
  ServiceAccount,
  ValidatingWebhookConfiguration,
  type Watch,
} from '@operators/core';
import { CDI } from '../../api/cdi.ts';
import { VolumePopulator } from '../../api/operand-crds.ts';
import { API_SERVICE, COMPONENT, CONFIG, DEFAULT_PRIORITY_CLASS, MANAGED_BY, PREFIX } from '../../names.ts';
import { related, retired } from './render/housekeeping.ts';
import { SCC } from './render/scc.ts';
import { PVC_WEBHOOK } from './render/webhooks.ts';

/** Selected by the labels that the Go operator sets too, so that its objects are found on a takeover. */
export function ownedKinds(namespace: string): Watch[] {
  const local = [
    ServiceAccount,
    Role,
    RoleBinding,
    Service,
    Deployment,
    ConfigMap,
    Secret,
    PrometheusRule,
    ServiceMonitor,
  ];
  return [
    ...local.map((type) => ({ type, namespace, labels: MANAGED_BY })),
    ...[ClusterRole, ClusterRoleBinding, VolumePopulator].map((type) => ({ type, labels: MANAGED_BY })),
    ...[APIService, ValidatingWebhookConfiguration, MutatingWebhookConfiguration].map((type) => ({
      type,
      labels: { [COMPONENT]: API_SERVICE },
    })),
    { type: CustomResourceDefinition, labels: { [`${PREFIX}/createVersion`]: true } },
    { type: SecurityContextConstraints, name: SCC },
    // All of them, since any may ask for the upload proxy's CA.
    { type: Route, namespace },
  ];
}

/** What every pass reads. Opening these at start-up keeps them out of the install's time. */
export function inputs(namespace: string): Watch[] {
  return [
    ...related(namespace),
    ...retired(namespace),
    { type: CDIConfig, name: CONFIG },
    { type: PriorityClass, name: DEFAULT_PRIORITY_CLASS },
    { type: MutatingWebhookConfiguration, name: PVC_WEBHOOK },
    { type: CustomResourceDefinition, name: crdName(CDI) },
  ];
}
