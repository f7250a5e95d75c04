import { equal, isList, valueAt } from '../object/json.ts';
import type { KubeObject } from '../object/types.ts';
import { sameGrants } from './grants.ts';

/** A path such as `webhooks.*.namespaceSelector`; `*` is any key or list item. Give steps when a key has a dot. */
export type Pattern = string | readonly string[];

/**
 * How one kind is compared and updated. With no rule, every value that we state is enforced, nothing may be added to
 * our lists or their items, and other people's keys elsewhere stay.
 */
export interface MergeRule {
  /** After creation, only labels and annotations are ours. */
  mutable?: boolean;
  /** A live value here always stays. */
  keep?: readonly Pattern[];
  /** Others may set these even where additions are drift. A value that we state still wins. */
  allow?: readonly Pattern[];
  /** Nothing may be added at or below these, save by the API server's defaults and admission. */
  exclusive?: readonly Pattern[];
  /**
   * The defaults that an object relies on, by dotted path; `undefined` means unset. Where it states no value, another
   * than this is drift. Stating them instead would rewrite every object that exists.
   */
  defaults?: (desired: KubeObject) => Readonly<Record<string, unknown>>;
  /** These hold what we state and nothing else. They are also left out of the last-applied record. */
  exact?: readonly Pattern[];
  /** Lists whose order matters, beside `args`, `command`, `initContainers` and the like. */
  ordered?: readonly Pattern[];
  /** Top-level fields that are compared by meaning, and replaced whole. */
  sameWhen?: Readonly<Record<string, (desired: unknown, live: unknown) => boolean>>;
  /** A difference at or below these is made by deleting the object and creating it again. */
  immutable?: readonly Pattern[];
  /** As `immutable`, for a change that `keep` would hide. */
  recreateWhen?: (desired: KubeObject, live: KubeObject) => boolean;
  /** How the object is deleted for that. Default `Background`. */
  propagation?: 'Background' | 'Foreground';
  /** How an update is sent. A patch suits RBAC without `update`. Default `update`. */
  via?: 'update' | 'patch';
  /** Within a component, lower stages are written first. Default 1. */
  stage?: number;
}

/** Rules by kind; `*` applies to every kind. */
export type RuleTable = Readonly<Record<string, MergeRule>>;

/** Whoever can add one of these to a pod owns the node, so they are drift although they are not in a list of ours. */
const POD_PRIVILEGES = [
  'hostNetwork',
  'hostPID',
  'hostIPC',
  'shareProcessNamespace',
  'securityContext',
  'initContainers',
  'volumes',
  'hostAliases',
];

/**
 * `replicas` is not among them, since leaving it out is how it is handed to an autoscaler. Nor is a pod's setting:
 * undoing an old edit would make a new operator restart the pods.
 */
const WORKLOAD_DEFAULTS = { 'spec.paused': false, 'spec.minReadySeconds': 0 };

const SERVICE_DEFAULTS = {
  'spec.type': 'ClusterIP',
  'spec.internalTrafficPolicy': 'Cluster',
  'spec.publishNotReadyAddresses': false,
  'spec.sessionAffinity': 'None',
};
/** On a Service that is meant to be exposed, these belong to the load balancer's controller and to the administrator. */
const UNEXPOSED = {
  'spec.externalIPs': undefined,
  'spec.externalName': undefined,
  'spec.externalTrafficPolicy': 'Cluster',
  'spec.loadBalancerIP': undefined,
  'spec.loadBalancerSourceRanges': undefined,
};

function serviceDefaults(service: KubeObject): Record<string, unknown> {
  const type = valueAt(service, ['spec', 'type']);
  return !type || type === 'ClusterIP' ? { ...SERVICE_DEFAULTS, ...UNEXPOSED } : SERVICE_DEFAULTS;
}

const workload: MergeRule = {
  stage: 3,
  defaults: () => WORKLOAD_DEFAULTS,
  exclusive: [
    ...POD_PRIVILEGES.map((name) => `spec.template.spec.${name}`),
    'spec.selector',
    'spec.strategy.*',
    'spec.updateStrategy.*',
  ],
  immutable: ['spec.selector'],
  propagation: 'Foreground',
};
const role: MergeRule = { sameWhen: { rules: sameGrants }, exclusive: ['aggregationRule'] };
const binding: MergeRule = { stage: 2, immutable: ['roleRef'], exclusive: ['subjects'] };
const webhooks: MergeRule = { allow: ['webhooks.*.clientConfig.caBundle'] };
const data: MergeRule = { mutable: true, exact: ['data', 'binaryData', 'stringData'] };

const headless = (service: KubeObject): boolean => valueAt(service, ['spec', 'clusterIP']) === 'None';

function images(job: KubeObject): unknown[] {
  const containers = valueAt(job, ['spec', 'template', 'spec', 'containers']);
  return isList(containers) ? containers.map((container) => valueAt(container, ['image'])) : [];
}

export const DEFAULT_RULES: RuleTable = {
  Namespace: { stage: 0 },
  CustomResourceDefinition: { stage: 0 },
  ConfigMap: data,
  Secret: { ...data, recreateWhen: (desired, live) => (desired.type ?? 'Opaque') !== live.type },
  ServiceAccount: {
    allow: ['secrets', 'secrets.*', 'imagePullSecrets', 'imagePullSecrets.*'],
    defaults: () => ({ automountServiceAccountToken: true }),
  },
  Service: {
    defaults: serviceDefaults,
    keep: ['spec.clusterIP', 'spec.clusterIPs'],
    allow: ['spec.ports.*.nodePort', 'spec.healthCheckNodePort', 'spec.ipFamilies', 'spec.ipFamilyPolicy'],
    exclusive: ['spec.selector'],
    recreateWhen: (desired, live) => headless(desired) !== headless(live),
  },
  Role: role,
  ClusterRole: role,
  RoleBinding: binding,
  ClusterRoleBinding: binding,
  Deployment: workload,
  DaemonSet: workload,
  StatefulSet: workload,
  Job: {
    stage: 3,
    keep: ['spec.selector', 'spec.template'],
    recreateWhen: (desired, live) => !equal(images(desired), images(live)),
  },
  PriorityClass: { immutable: ['value', 'preemptionPolicy'], defaults: () => ({ globalDefault: false }) },
  CSIDriver: {
    immutable: ['spec.attachRequired', 'spec.volumeLifecycleModes'],
    defaults: () => ({
      'spec.podInfoOnMount': false,
      'spec.requiresRepublish': false,
      'spec.seLinuxMount': false,
      'spec.storageCapacity': false,
      'spec.fsGroupPolicy': 'ReadWriteOnceWithFSType',
    }),
  },
  PodDisruptionBudget: { defaults: () => ({ 'spec.unhealthyPodEvictionPolicy': 'IfHealthyBudget' }) },
  ValidatingWebhookConfiguration: webhooks,
  MutatingWebhookConfiguration: webhooks,
};

const LISTS = ['keep', 'allow', 'exclusive', 'exact', 'ordered', 'immutable'] as const;

/** The defaults, then each table in turn: lists of paths add up, and other settings replace. */
export function ruleFor(kind: string, ...tables: (RuleTable | undefined)[]): MergeRule {
  const rules = [DEFAULT_RULES, ...tables].flatMap((table) => [table?.['*'] ?? [], table?.[kind] ?? []].flat());
  return rules.reduce<MergeRule>(
    (sum, rule) => ({
      ...sum,
      ...rule,
      ...Object.fromEntries(LISTS.map((list) => [list, [...(sum[list] ?? []), ...(rule[list] ?? [])]])),
    }),
    {},
  );
}

/** As `ruleFor(...).stage`, which every pass asks of every kind, without building the rule. */
export function stageFor(kind: string, ...tables: (RuleTable | undefined)[]): number {
  return [DEFAULT_RULES, ...tables].reduce((stage, table) => table?.[kind]?.stage ?? table?.['*']?.stage ?? stage, 1);
}
