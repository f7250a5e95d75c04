// Objects
export * from './object/types.ts';
export * from './object/kinds.ts';
export type * from './object/parts.ts';
export * from './object/meta.ts';
export * from './object/json.ts';
export * from './object/units.ts';
export * from './errors.ts';
export * from './time/clock.ts';

// Talking to the API server
export * from './client/client.ts';
export { type Environment, findConnection } from './client/connection.ts';
export type { Connection } from './client/types.ts';
export * from './client/errors.ts';
export type { LabelSelector, Scope } from './client/scope.ts';
export { Cache } from './cache/cache.ts';
export { Informer } from './cache/informer.ts';
export type { Transition } from './cache/store.ts';
export * from './cache/view.ts';
export { watch, type Watch } from './cache/watch.ts';
export * from './queue/queue.ts';
export * from './leader/election.ts';

// Reconciling
export { type Difference, merge, type Merged, type MergeOptions } from './merge/merge.ts';
export type { FieldChange } from './merge/describe.ts';
export { DEFAULT_RULES, type MergeRule, type Pattern, ruleFor, type RuleTable } from './merge/rules.ts';
export * from './apply/component.ts';
export * from './apply/policy.ts';
export type { Term, Writer } from './apply/writer.ts';
export * from './apply/callbacks.ts';
export { standardNotices } from './controller/announce.ts';
export * from './apply/pass.ts';
export type { GatherPass } from './controller/read-only.ts';
export * from './lifecycle/teardown.ts';
export * from './status/rollout.ts';
export * from './runtime/follow.ts';
export * from './input/host.ts';
export type * from './input/flags.ts';
export * from './deprecated.ts';
export * from './controller/reconciler.ts';
export * from './lifecycle/claim.ts';
export type * from './lifecycle/hooks.ts';
export * from './lifecycle/lifecycle.ts';
export type { LifecycleResource, LifecycleStatus } from './lifecycle/phases.ts';
export * from './lifecycle/versions.ts';
export * from './patch/json-patch.ts';
export * from './patch/strategic.ts';
export * from './object/conditions.ts';
export * from './status/summary.ts';
export { diagnosePod, type Finding } from './status/pods.ts';
export * from './status/workloads.ts';

// Certificates
export { type CertificateRequest, issue } from './certificates/issue.ts';
export { prepareKeys } from './certificates/keys.ts';
export {
  type KeyPairOptions,
  type KeyPairSync,
  type RenewalRequest,
  type SecretFormat,
  syncKeyPair,
} from './certificates/key-pair.ts';
export {
  bundleOf,
  type Certificate,
  isIssuedBy,
  type KeyPair,
  pairIn,
  parseCertificates,
  parseKeyPair,
  type Usage,
  USAGE_OIDS,
} from './certificates/pem.ts';
export * from './certificates/renewal.ts';
export * from './certificates/sync.ts';

// Schemas and manifests
export * from './crd/crd.ts';
export * from './crd/fields.ts';
export * from './crd/migrate.ts';
export * from './crd/schema.ts';
export { parseDocuments, readDocuments } from './input/documents.ts';
export { fieldPath, parseEnvironment, problemsOf, validate } from './input/validate.ts';
export * from './manifests/install.ts';
export * from './manifests/pods.ts';
export * from './manifests/rbac.ts';

// The process
export * from './telemetry/events.ts';
export * from './telemetry/log.ts';
export * from './telemetry/metrics.ts';
export * from './server/authorize.ts';
export * from './server/server.ts';
export * from './runtime/operator.ts';
export * from './runtime/start.ts';
export { main, runCli } from './cli/main.ts';
export { toYaml } from './cli/output.ts';
export { renderFile, type RenderOptions, renderResources } from './cli/render.ts';
export * from './webhooks/index.ts';
