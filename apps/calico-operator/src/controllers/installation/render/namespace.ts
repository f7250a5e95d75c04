import {
  accountSubject,
  binding,
  type Component,
  type ComponentResult,
  ConfigMap,
  isTerminating,
  Namespace,
  ResourceQuota,
  Secret,
  typeMeta,
} from '@operators/core';
import type { EffectiveSpec } from '../../../common/installation/defaults.ts';
import type { ResolvedInstallation } from '../../../common/installation/resolve.ts';
import { SECRETS_ROLE, SYSTEM } from '../../../names.ts';
import { ACTIVE_OPERATOR } from '../../../common/watches.ts';

const NAMESPACE = 'namespace';
export const PULL_SECRETS = 'pull-secrets';
/** Secrets in Calico's namespace are written after this component. */
export const SECRETS_ACCESS = 'secrets-access';

/** A pass that is under way must not undo a handover to another operator. */
const HANDOVER = { ConfigMap: { keep: ['data.active-namespace'] } };

function namespaceGate(earlier: readonly ComponentResult[]): string | undefined {
  const [change] = earlier.find(({ name }) => name === NAMESPACE)?.changes ?? [];
  if (!change) return undefined;
  if (!change.live) return `Namespace ${SYSTEM} to be created`;
  return isTerminating(change.live) ? `Namespace ${SYSTEM} to finish being deleted` : undefined;
}

/** For what needs the namespace to exist. A refused update of the namespace holds nothing up. */
export function afterNamespace(...others: string[]): Pick<Component, 'after' | 'gate'> {
  return { after: [NAMESPACE, ...others], gate: namespaceGate };
}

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
  settling: readonly string[],
): Component[] {
  const at = (name: string): { name: string; namespace: string } => ({ name, namespace: SYSTEM });
  const subject = accountSubject(operator.serviceAccount, operator.namespace);
  const active = {
    ...typeMeta(ConfigMap),
    metadata: at(ACTIVE_OPERATOR),
    data: { 'active-namespace': operator.namespace },
  };
  const copies = pullSecrets.map(({ metadata, type, data }) => ({
    ...typeMeta(Secret),
    metadata: at(metadata.name),
    type,
    data,
  }));
  return [
    { name: NAMESPACE, objects: [namespace(spec)] },
    {
      name: SECRETS_ROLE,
      ...afterNamespace(),
      objects: [binding(at(SECRETS_ROLE), [subject], { kind: 'ClusterRole' })],
    },
    // The authorizer learns of a new binding a moment after it is stored. The writes in between give it that moment.
    { name: ACTIVE_OPERATOR, ...afterNamespace(SECRETS_ROLE), objects: [active], rules: HANDOVER },
    { name: SECRETS_ACCESS, after: [ACTIVE_OPERATOR, ...settling] },
    { name: PULL_SECRETS, ...afterNamespace(SECRETS_ACCESS), objects: copies },
    { name: 'quota', ...afterNamespace(), objects: spec.kubernetesProvider === 'GKE' ? [criticalPodsQuota()] : [] },
  ];
}
