/** What the operator keeps, and how each kind is compared. */
import { PrometheusRule, ServiceMonitor } from '@operators/apis';
import {
  type ApplyPolicy,
  type CallbackArguments,
  Callbacks,
  ConfigMap,
  field,
  type MergeRule,
  parseJson,
  PriorityClass,
  type ResourceType,
  Secret,
  ValidatingAdmissionPolicy,
  ValidatingAdmissionPolicyBinding,
  type Watch,
} from '@operators/core';
import { PersesDashboard, PersesDatasource } from '../../api/kinds.ts';
import { ConsoleQuickStart, ImageStream } from '../../api/operands/openshift.ts';
import type { Config } from '../../config.ts';
import { ANNOTATIONS, HCO_NAME, OPERATOR } from '../../names.ts';
import { builtInParts } from './render/index.ts';

const labels = { app: HCO_NAME };

/** Data files may put these in any namespace. */
export const ANYWHERE: readonly ResourceType[] = [ConfigMap, ConsoleQuickStart, ImageStream];
/** The kinds of what exists with or without a HyperConverged, beside those that operands have too. */
export const STANDING: readonly ResourceType[] = [
  Secret,
  PrometheusRule,
  ServiceMonitor,
  PersesDashboard,
  PersesDatasource,
  ValidatingAdmissionPolicy,
  ValidatingAdmissionPolicyBinding,
];

/** Other operators' resources by name, and the rest by the label that the Go operator sets too. */
export function ownedKinds(config: Config): Watch[] {
  const home = config.OPERATOR_NAMESPACE;
  const scoped = (type: ResourceType, namespace = home): Watch => (type.namespaced ? { type, namespace } : { type });
  const watches = [
    ...builtInParts(config).map(({ type, name, namespace, reports }) => ({
      ...scoped(type, namespace),
      ...(reports ? { name } : { labels }),
    })),
    ...STANDING.map((type) => ({ ...scoped(type), labels })),
    ...ANYWHERE.map((type) => ({ type, labels })),
  ];
  return [...new Map(watches.map((watch) => [watch.type, watch])).values()];
}

const wholeSpec: MergeRule = { exclusive: ['spec'] };
const WHOLE_SPEC_KINDS =
  'KubeVirt CDI NetworkAddonsConfig MTQ AAQ MigController SSP NetworkAttachmentDefinition NetworkPolicy ConsoleCLIDownload ConsolePlugin ConsoleQuickStart PrometheusRule ServiceMonitor PersesDashboard PersesDatasource ValidatingAdmissionPolicy ValidatingAdmissionPolicyBinding';
const workload: MergeRule = {
  exclusive: ['affinity', 'nodeSelector', 'tolerations'].map((name) => `spec.template.spec.${name}`),
};

/** A class that we took over keeps its description: the Go operator, should one go back to it, deletes a class with another. */
function inheritDescription({ state, desired, current }: CallbackArguments<PriorityClass>): void {
  if (state !== 'POST_READ' || !desired || !current) return;
  const inherited = field(parseJson(current.metadata.annotations?.[ANNOTATIONS.record]) ?? current, 'description');
  if (typeof inherited === 'string') desired.description = inherited;
}

export const POLICY: ApplyPolicy = {
  callbacks: new Callbacks().on(PriorityClass, inheritDescription),
  recordAnnotation: ANNOTATIONS.record,
  predecessors: [OPERATOR],
  rules: {
    ...Object.fromEntries(WHOLE_SPEC_KINDS.split(' ').map((kind) => [kind, wholeSpec])),
    ConfigMap: { mutable: false },
    Secret: { mutable: false },
    DaemonSet: workload,
    Deployment: workload,
    ImageStream: {
      allow: ['annotations', 'generation', 'reference', 'referencePolicy'].map((name) => `spec.tags.*.${name}`),
    },
    MutatingWebhookConfiguration: { keep: ['webhooks.*.namespaceSelector'] },
    // Upstream's RBAC grants no update.
    PriorityClass: { via: 'patch' },
    // Exact, to keep a custom host's private key out of the last-applied record.
    Route: { exact: ['spec'], allow: ['spec.wildcardPolicy'] },
    SecurityContextConstraints: { exclusive: ['*'] },
  },
};
