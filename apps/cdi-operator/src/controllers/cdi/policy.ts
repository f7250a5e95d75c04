/** How CDI's objects are merged, labelled and pruned. */
import { ClusterRole, ClusterRoleBinding, ConfigMap, CustomResourceDefinition, Secret } from '@operators/core';
import type { KubeObject, MergeRule, RuleTable } from '@operators/core';
import type { Config } from '../../config.ts';
import { API_SERVICE, COMMON_LABELS, COMPONENT } from '../../names.ts';
import { PVC_WEBHOOK } from './render/webhooks.ts';

/** Managed clusters, AKS for one, add their own terms to every webhook. */
const webhook: MergeRule = { keep: ['webhooks.*.namespaceSelector'] };

export const RULES: RuleTable = { ValidatingWebhookConfiguration: webhook, MutatingWebhookConfiguration: webhook };

/** What depends on the cluster's APIs or on the operands, as the Route and the monitoring objects do, has no version. */
export function versioned({ kind, metadata: { name, labels = {} } }: KubeObject): boolean {
  if (labels[COMPONENT] === API_SERVICE) return name !== PVC_WEBHOOK;
  return kind === CustomResourceDefinition.kind || labels.app === COMMON_LABELS.app;
}

/** Secrets and ConfigMaps may hold the only copy of something, and cluster resources may be someone else's to manage. */
export function prunable({ kind }: KubeObject, { clusterResources }: Config): boolean {
  const others = clusterResources ? [] : [CustomResourceDefinition, ClusterRole, ClusterRoleBinding];
  return ![Secret, ConfigMap, ...others].some((type) => type.kind === kind);
}
