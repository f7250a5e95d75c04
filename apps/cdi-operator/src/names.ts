/** Names and labels that CDI's operands, and its Go operator, rely on. */
import type { ObjectMeta, StringMap } from '@operators/core';

export const OPERATOR = 'cdi-operator';
export const PREFIX = 'operator.cdi.kubevirt.io';

export const API_SERVER = 'cdi-apiserver';
export const CONTROLLER = 'cdi-deployment';
export const UPLOAD_PROXY = 'cdi-uploadproxy';
export const API_SERVICE = 'cdi-api';
/** Where every operand listens. */
export const PORT = 8443;
/** The ConfigMap whose owner is the one CDI resource that may install. */
export const CLAIM = 'cdi-config';
export const SIGNING_KEY = 'cdi-api-signing-key';
export const CONFIG = 'config';
export const DEFAULT_PRIORITY_CLASS = 'kubevirt-cluster-critical';

/** Says which part of CDI an object belongs to. */
export const COMPONENT = 'cdi.kubevirt.io';
export const SCRAPED: StringMap = { 'prometheus.cdi.kubevirt.io': 'true' };
export const CLUSTER_SERVICES_ACCESS: StringMap = { 'np.kubevirt.io/allow-access-cluster-services': 'true' };
export const MANAGED_BY: StringMap = { 'app.kubernetes.io/managed-by': OPERATOR };
export const RELATED: StringMap = { ...MANAGED_BY, 'app.kubernetes.io/component': 'storage' };

/** The labels of an object that carries no version. */
export const SIDE_LABELS: StringMap = { ...RELATED, [COMPONENT]: '' };
export const COMMON_LABELS: StringMap = { ...SIDE_LABELS, app: 'containerized-data-importer' };

export function meta(name: string, namespace?: string, labels: StringMap = {}): ObjectMeta {
  return { name, ...(namespace !== undefined && { namespace }), labels: { ...COMMON_LABELS, ...labels } };
}
