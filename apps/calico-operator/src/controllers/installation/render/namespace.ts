import { accountSubject, binding, type Component, Namespace, ResourceQuota, Secret, typeMeta } from '@operators/core';
import { ACTIVE_NAMESPACE } from '../../../common/active.ts';
import { isAssumed } from '../../../common/assumed.ts';
import type { EffectiveSpec } from '../../../common/installation/defaults.ts';
import type { ResolvedInstallation } from '../../../common/installation/resolve.ts';
import { afterNamespace, NAMESPACE, SECRETS_ACCESS } from '../../../common/render/namespace.ts';
import { configMap } from '../../../common/render/objects.ts';
import { ACTIVE_OPERATOR, inSystem, SECRETS_ROLE, SYSTEM } from '../../../names.ts';

export const PULL_SECRETS = 'pull-secrets';

/** A pass that is under way must not undo a handover to another operator. */
const KEEP_ACTIVE_NAMESPACE = { ConfigMap: { keep: [`data.${ACTIVE_NAMESPACE}`] } };

function namespace({ kubernetesProvider, azure }: EffectiveSpec): Namespace {
  const openShift = kubernetesProvider === 'OpenShift';
  const labels = {
    name: SYSTEM,
    'pod-security.kubernetes.io/enforce': 'privileged',
    'pod-security.kubernetes.io/enforce-version': 'latest',
    ...(openShift && { 'openshift.io/run-level': '0' }),
    ...(kubernetesProvider === 'AKS' && azure?.policyMode !== 'Manual' && { 'control-plane': 'true' }),
  };
  const annotations = { 'openshift.io/node-selector': '', 'security.openshift.io/scc.podSecurityLabelSync': 'false' };
  return { ...typeMeta(Namespace), metadata: { name: SYSTEM, labels, ...(openShift && { annotations }) } };
}

/** GKE admits critical pods only to a namespace that has a quota for them. */
function criticalPodsQuota(): ResourceQuota {
  const values = ['system-node-critical', 'system-cluster-critical'];
  return {
    ...typeMeta(ResourceQuota),
    metadata: { name: 'calico-critical-pods', namespace: SYSTEM },
    spec: { scopeSelector: { matchExpressions: [{ scopeName: 'PriorityClass', operator: 'In', values }] } },
  };
}

export function namespaceComponents(
  { spec, operator, pullSecrets }: ResolvedInstallation,
  writtenMeanwhile: readonly string[],
): Component[] {
  const subject = accountSubject(operator.serviceAccount, operator.namespace);
  const active = configMap(ACTIVE_OPERATOR, { [ACTIVE_NAMESPACE]: operator.namespace });
  const copies = pullSecrets
    .filter((secret) => !isAssumed(secret))
    .map(({ metadata, type, data }) => ({
      ...typeMeta(Secret),
      metadata: inSystem(metadata.name),
      type,
      data,
    }));
  return [
    { name: NAMESPACE, objects: [namespace(spec)] },
    {
      name: SECRETS_ROLE,
      ...afterNamespace(),
      objects: [binding(inSystem(SECRETS_ROLE), [subject], { kind: 'ClusterRole' })],
    },
    // The authorizer learns of a new binding a moment after it is stored. The writes in between give it that moment.
    { name: ACTIVE_OPERATOR, ...afterNamespace(SECRETS_ROLE), objects: [active], rules: KEEP_ACTIVE_NAMESPACE },
    { name: SECRETS_ACCESS, after: [ACTIVE_OPERATOR, ...writtenMeanwhile] },
    { name: PULL_SECRETS, ...afterNamespace(SECRETS_ACCESS), objects: copies },
    { name: 'quota', ...afterNamespace(), objects: spec.kubernetesProvider === 'GKE' ? [criticalPodsQuota()] : [] },
  ];
}
