/** Shapes of the parts that objects are built from. */
import type * as k8s from '@kubernetes/client-node';
import type { Wire } from './types.ts';

export type Affinity = Wire<k8s.V1Affinity>;
export type Container = Wire<k8s.V1Container>;
export type EnvVar = Wire<k8s.V1EnvVar>;
export type PodSpec = Wire<k8s.V1PodSpec>;
export type PodTemplateSpec = Wire<k8s.V1PodTemplateSpec>;
export type PolicyRule = Wire<k8s.V1PolicyRule>;
export type Probe = Wire<k8s.V1Probe>;
export type ResourceRequirements = Wire<k8s.V1ResourceRequirements>;
export type SecurityContext = Wire<k8s.V1SecurityContext>;
export type ServicePort = Wire<k8s.V1ServicePort>;
export type Toleration = Wire<k8s.V1Toleration>;
export type Volume = Wire<k8s.V1Volume>;
export type VolumeMount = Wire<k8s.V1VolumeMount>;
export type Subject = Wire<k8s.RbacV1Subject>;
