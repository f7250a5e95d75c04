/** Kubernetes' own kinds. Each name is both the shape of an object and the way to reach it. */
import type * as k8s from '@kubernetes/client-node';
import type { KubeObject, Resource, ResourceType } from './types.ts';

/** The plural that Kubernetes' generators give a kind. */
export const pluralOf = (kind: string): string => `${kind.toLowerCase().replace(/s$/, 'se').replace(/y$/, 'ie')}s`;

function namespaced<T extends KubeObject>(apiVersion: string, kind: string): ResourceType<T> {
  return { apiVersion, kind, plural: pluralOf(kind), namespaced: true, builtIn: true };
}

function clusterWide<T extends KubeObject>(apiVersion: string, kind: string): ResourceType<T> {
  return { apiVersion, kind, plural: pluralOf(kind), namespaced: false, builtIn: true };
}

const RBAC = 'rbac.authorization.k8s.io/v1';
const ADMISSION = 'admissionregistration.k8s.io/v1';

export type Namespace = Resource<k8s.V1Namespace>;
export const Namespace: ResourceType<Namespace> = clusterWide('v1', 'Namespace');
export type Node = Resource<k8s.V1Node>;
export const Node: ResourceType<Node> = clusterWide('v1', 'Node');
export type Pod = Resource<k8s.V1Pod>;
export const Pod: ResourceType<Pod> = namespaced('v1', 'Pod');
export type Service = Resource<k8s.V1Service>;
export const Service: ResourceType<Service> = namespaced('v1', 'Service');
export type ServiceAccount = Resource<k8s.V1ServiceAccount>;
export const ServiceAccount: ResourceType<ServiceAccount> = namespaced('v1', 'ServiceAccount');
export type ConfigMap = Resource<k8s.V1ConfigMap>;
export const ConfigMap: ResourceType<ConfigMap> = namespaced('v1', 'ConfigMap');
export type Secret = Resource<k8s.V1Secret>;
export const Secret: ResourceType<Secret> = namespaced('v1', 'Secret');
export const PersistentVolumeClaim: ResourceType = namespaced('v1', 'PersistentVolumeClaim');
export type ResourceQuota = Resource<k8s.V1ResourceQuota>;
export const ResourceQuota: ResourceType<ResourceQuota> = namespaced('v1', 'ResourceQuota');
export type KubeEvent = Resource<k8s.CoreV1Event>;
export const KubeEvent: ResourceType<KubeEvent> = namespaced('v1', 'Event');
export type Deployment = Resource<k8s.V1Deployment>;
export const Deployment: ResourceType<Deployment> = namespaced('apps/v1', 'Deployment');
export type DaemonSet = Resource<k8s.V1DaemonSet>;
export const DaemonSet: ResourceType<DaemonSet> = namespaced('apps/v1', 'DaemonSet');
export type ReplicaSet = Resource<k8s.V1ReplicaSet>;
export const ReplicaSet: ResourceType<ReplicaSet> = namespaced('apps/v1', 'ReplicaSet');
export type Job = Resource<k8s.V1Job>;
export const Job: ResourceType<Job> = namespaced('batch/v1', 'Job');
export type Role = Resource<k8s.V1Role>;
export const Role: ResourceType<Role> = namespaced(RBAC, 'Role');
export type RoleBinding = Resource<k8s.V1RoleBinding>;
export const RoleBinding: ResourceType<RoleBinding> = namespaced(RBAC, 'RoleBinding');
export type ClusterRole = Resource<k8s.V1ClusterRole>;
export const ClusterRole: ResourceType<ClusterRole> = clusterWide(RBAC, 'ClusterRole');
export type ClusterRoleBinding = Resource<k8s.V1ClusterRoleBinding>;
export const ClusterRoleBinding: ResourceType<ClusterRoleBinding> = clusterWide(RBAC, 'ClusterRoleBinding');
export type ValidatingWebhookConfiguration = Resource<k8s.V1ValidatingWebhookConfiguration>;
export const ValidatingWebhookConfiguration: ResourceType<ValidatingWebhookConfiguration> = clusterWide(
  ADMISSION,
  'ValidatingWebhookConfiguration',
);
export type MutatingWebhookConfiguration = Resource<k8s.V1MutatingWebhookConfiguration>;
export const MutatingWebhookConfiguration: ResourceType<MutatingWebhookConfiguration> = clusterWide(
  ADMISSION,
  'MutatingWebhookConfiguration',
);
export type ValidatingAdmissionPolicy = Resource<k8s.V1ValidatingAdmissionPolicy>;
export const ValidatingAdmissionPolicy: ResourceType<ValidatingAdmissionPolicy> = clusterWide(
  ADMISSION,
  'ValidatingAdmissionPolicy',
);
export type ValidatingAdmissionPolicyBinding = Resource<k8s.V1ValidatingAdmissionPolicyBinding>;
export const ValidatingAdmissionPolicyBinding: ResourceType<ValidatingAdmissionPolicyBinding> = clusterWide(
  ADMISSION,
  'ValidatingAdmissionPolicyBinding',
);
export type CustomResourceDefinition = Resource<k8s.V1CustomResourceDefinition>;
export const CustomResourceDefinition: ResourceType<CustomResourceDefinition> = clusterWide(
  'apiextensions.k8s.io/v1',
  'CustomResourceDefinition',
);
export type APIService = Resource<k8s.V1APIService>;
export const APIService: ResourceType<APIService> = clusterWide('apiregistration.k8s.io/v1', 'APIService');
export type TokenReview = Resource<k8s.V1TokenReview>;
export const TokenReview: ResourceType<TokenReview> = clusterWide('authentication.k8s.io/v1', 'TokenReview');
export type SubjectAccessReview = Resource<k8s.V1SubjectAccessReview>;
export const SubjectAccessReview: ResourceType<SubjectAccessReview> = clusterWide(
  'authorization.k8s.io/v1',
  'SubjectAccessReview',
);
export type CertificateSigningRequest = Resource<k8s.V1CertificateSigningRequest>;
export const CertificateSigningRequest: ResourceType<CertificateSigningRequest> = clusterWide(
  'certificates.k8s.io/v1',
  'CertificateSigningRequest',
);
export type Lease = Resource<k8s.V1Lease>;
export const Lease: ResourceType<Lease> = namespaced('coordination.k8s.io/v1', 'Lease');
export type EndpointSlice = Resource<k8s.V1EndpointSlice>;
export const EndpointSlice: ResourceType<EndpointSlice> = namespaced('discovery.k8s.io/v1', 'EndpointSlice');
export type NetworkPolicy = Resource<k8s.V1NetworkPolicy>;
export const NetworkPolicy: ResourceType<NetworkPolicy> = namespaced('networking.k8s.io/v1', 'NetworkPolicy');
export type PodDisruptionBudget = Resource<k8s.V1PodDisruptionBudget>;
export const PodDisruptionBudget: ResourceType<PodDisruptionBudget> = namespaced('policy/v1', 'PodDisruptionBudget');
export type PriorityClass = Resource<k8s.V1PriorityClass>;
export const PriorityClass: ResourceType<PriorityClass> = clusterWide('scheduling.k8s.io/v1', 'PriorityClass');
export type CSIDriver = Resource<k8s.V1CSIDriver>;
export const CSIDriver: ResourceType<CSIDriver> = clusterWide('storage.k8s.io/v1', 'CSIDriver');
