/** How each kind of object is compared and written. */
import { Callbacks, field, parseJson, PriorityClass } from '@operators/core';
import type { ApplyPolicy, Callback, CallbackArguments, MergeRule, RuleTable } from '@operators/core';
import { NetworkAddonsConfig } from '../../api/operands/network.ts';
import type { Config } from '../../config.ts';
import { ANNOTATIONS, OPERATOR } from '../../names.ts';
import { upgradingFrom } from './upgrade.ts';

const wholeSpec: MergeRule = { exclusive: ['spec'] };
const WHOLE_SPEC_KINDS =
  'KubeVirt CDI NetworkAddonsConfig MTQ AAQ MigController SSP NetworkAttachmentDefinition NetworkPolicy ConsoleCLIDownload ConsolePlugin ConsoleQuickStart PrometheusRule ServiceMonitor PersesDashboard PersesDatasource ValidatingAdmissionPolicy ValidatingAdmissionPolicyBinding';
const workload: MergeRule = {
  exclusive: ['affinity', 'nodeSelector', 'tolerations'].map((name) => `spec.template.spec.${name}`),
};

export const RULES: RuleTable = {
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
};

/** A class that we took over keeps its description. With another, the Go operator would delete it on a way back. */
function inheritDescription({ state, desired, current }: CallbackArguments<PriorityClass>): void {
  if (state !== 'POST_READ' || !desired || !current) return;
  const inherited = field(parseJson(current.metadata.annotations?.[ANNOTATIONS.record]) ?? current, 'description');
  if (typeof inherited === 'string') desired.description = inherited;
}

export function applyPolicy(config: Config): ApplyPolicy {
  // The network add-ons are upgraded under the settings that they run with, and get new ones afterwards.
  const keepSpecDuringUpgrade: Callback<NetworkAddonsConfig> = ({ state, desired, current, pass }) => {
    if (state === 'POST_READ' && desired && upgradingFrom(pass.resource, config)) desired.spec = current?.spec;
  };
  return {
    callbacks: new Callbacks().on(PriorityClass, inheritDescription).on(NetworkAddonsConfig, keepSpecDuringUpgrade),
    recordAnnotation: ANNOTATIONS.record,
    predecessors: [OPERATOR],
    rules: RULES,
  };
}
