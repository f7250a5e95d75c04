/** The SDK's public names. Each is listed, so that nothing becomes public by accident. */

// Objects
export { conditionsOf, findCondition, isTrue, joinMessages, setConditions } from './object/conditions.ts';
export type { Condition, Statement } from './object/conditions.ts';
export { canonical, copy, equal, field, isList, isObject, mergePatch, parseJson, valueAt } from './object/json.ts';
export type { JsonObject } from './object/json.ts';
export { APIService, CertificateSigningRequest, ClusterRole, ClusterRoleBinding, ConfigMap } from './object/kinds.ts';
export { CSIDriver, CustomResourceDefinition, DaemonSet, Deployment, EndpointSlice, Job } from './object/kinds.ts';
export { KubeEvent, Lease, MutatingWebhookConfiguration, Namespace, NetworkPolicy, Node } from './object/kinds.ts';
export { PersistentVolumeClaim, pluralOf, Pod, PodDisruptionBudget, PriorityClass } from './object/kinds.ts';
export { ReplicaSet, ResourceQuota, Role, RoleBinding, Secret, Service, ServiceAccount } from './object/kinds.ts';
export { SubjectAccessReview, TokenReview, ValidatingAdmissionPolicy } from './object/kinds.ts';
export { ValidatingAdmissionPolicyBinding, ValidatingWebhookConfiguration } from './object/kinds.ts';
export { controllerOf, controllerReference, describe, groupOf, hasFinalizer, identityOf, idOf } from './object/meta.ts';
export { isControlledBy, isTerminating, isType, keyOf, refOf, refTo, secretData, secretText } from './object/meta.ts';
export { crdName, setFinalizer, timestamp, typeMeta } from './object/meta.ts';
export type { Affinity, Container, EnvVar, PodSpec, PodTemplateSpec, PolicyRule, Probe } from './object/parts.ts';
export type { ResourceRequirements, SecurityContext, ServicePort, Subject, Toleration } from './object/parts.ts';
export type { Volume, VolumeMount } from './object/parts.ts';
export type { KubeObject, Locator, ManagedFieldsEntry, ObjectMeta, ObjectRef, OwnerReference } from './object/types.ts';
export type { Resource, ResourceType, StringMap, Wire } from './object/types.ts';
export { hasRestoreLabel, isRestoring, RESTORING } from './object/restored.ts';
export { MOST_NAMED, someOf } from './object/words.ts';
export { formatDuration, parseDuration, parseQuantity } from './object/units.ts';
export {
  InvalidInput,
  messageOf,
  OperatorError,
  Postponed,
  reasonOf,
  StaleView,
  toError,
  UsageError,
} from './errors.ts';
export type { Problem } from './errors.ts';
export { type Clock, sleep } from './time/clock.ts';
export { applyJsonPatch, parseJsonPatch, parsePatchText, PatchError } from './patch/json-patch.ts';
export type { JsonPatchOperation, JsonPatchOptions } from './patch/json-patch.ts';
export { type FieldNames, type MatchedFields, matchFields, type MatchOptions } from './patch/fields.ts';
export { droppedReplacements, strategicMergePatch } from './patch/strategic.ts';

// Talking to the API server
export { Client } from './client/client.ts';
export type { CallOptions, ClientOptions, DeleteOptions, ListOptions, WatchEvent } from './client/client.ts';
export type { WriteOptions } from './client/client.ts';
export { type Environment, findConnection } from './client/connection.ts';
export { ApiError, ConnectionError, hasCode } from './client/errors.ts';
export type { LabelSelector, Scope } from './client/scope.ts';
export type { Connection } from './client/types.ts';
export { Cache } from './cache/cache.ts';
export type { Transition } from './cache/store.ts';
export { fixedView, type Selection, type View } from './cache/view.ts';
export { watch, type Watch } from './cache/watch.ts';

// Reconciling
export { standardNotices } from './controller/announce.ts';
export { standingOf } from './controller/pause.ts';
export { ifControlled } from './controller/prune.ts';
export type { GatherPass } from './controller/read-only.ts';
export { defineReconciler, type DeletionImpact, type Perishables, type Reconciler } from './controller/reconciler.ts';
export type { RestorePolicy } from './controller/reconciler.ts';
export { RESTORE_PATIENCE_MS } from './controller/restore.ts';
export { type Callback, type CallbackArguments, Callbacks, type CallbackState } from './apply/callbacks.ts';
export { amend, asWritten, currentStep, isWrite } from './apply/component.ts';
export type { Action, Amendment, Change, Component, ComponentResult, ExpectedSecret } from './apply/component.ts';
export type { LiveObject, Removal, Target, Via } from './apply/component.ts';
export { hasLasted } from './apply/pass.ts';
export type { Objection, Outcome, OwnConditions, Pass, PassTools, ReadPass, ReadTools, Trigger } from './apply/pass.ts';
export { type ApplyPolicy, isIgnored, type Stamps } from './apply/policy.ts';
export type { UpdateOptions, Writer } from './apply/writer.ts';
export type { FieldChange } from './merge/describe.ts';
export { disown } from './merge/ownership.ts';
export { type MergeRule, type Pattern, ruleFor, type RuleTable } from './merge/rules.ts';
export { judgeRollout, type Rollout, type RolloutState } from './status/rollout.ts';
export { type Pause, pauseOf, withSummary } from './status/summary.ts';
export { diagnose, type Health, isWorkload, type Workload, workloadHealth, workloadsOf } from './status/workloads.ts';

// Building blocks
export { type ClaimOptions, singletonClaim } from './lifecycle/claim.ts';
export type { LifecycleHooks } from './lifecycle/hooks.ts';
export { defineLifecycle, installerLabels, type LifecycleDefinition } from './lifecycle/lifecycle.ts';
export type { LifecycleResource, LifecycleStatus } from './lifecycle/phases.ts';
export { inSteps, leavingPod, type Step } from './lifecycle/steps.ts';
export type { NodeProgress, RolloutPhase, RolloutProgress, RolloutRequest } from './apply/progress.ts';
export { blockedCanary, type CanaryOptions, withCanary } from './rollout/canary.ts';
export { behindCanary } from './rollout/follower.ts';
export { runsOn } from './rollout/placement.ts';
export { type PodSummary, podsByNode } from './rollout/survey.ts';
export type { MarkOptions } from './rollout/revision.ts';
export { rolloutProblems, rolloutSchema, type RolloutSpec } from './rollout/spec.ts';
export { tearDown, type TeardownStage, type TeardownState, withFinalizers } from './lifecycle/teardown.ts';
export { type CertificateRequest, certify, issue } from './certificates/issue.ts';
export { syncKeyPair } from './certificates/key-pair.ts';
export type { KeyPairOptions, KeyPairSync, RenewalRequest, SecretFormat } from './certificates/key-pair.ts';
export { isIssuedBy, pairIn, parseCertificates, parseKeyPair } from './certificates/pem.ts';
export type { Certificate, KeyPair, Usage } from './certificates/pem.ts';
export { signerFault, targetFault, type Validity } from './certificates/renewal.ts';
export { serviceNames, syncCertificates } from './certificates/sync.ts';
export type { Authority, CertificateSync, CertificateSyncOptions, CertificateTarget } from './certificates/sync.ts';
export { applierOf, describeDrops, releaseVersions } from './crd/appliers.ts';
export { couldPrune, crdDrops, crdLacks } from './crd/compare.ts';
export { type Misfit, misfitsUnder } from './crd/misfits.ts';
export { AGE_COLUMN, conditionColumn, customType, generateCrd, storedType } from './crd/crd.ts';
export type { CrdDefinition, CrdVersion, PrinterColumn } from './crd/crd.ts';
export { atomic, keyedList } from './crd/fields.ts';
export { anyObject, dateTime, duration, int32, int64, intOrString, nonNegativeInt32, openApi } from './crd/fields.ts';
export { optionalFields, quantity, quantityString, stringMap, strings, undecodableFields } from './crd/fields.ts';
export { keepStoredVersions, migrateStoredVersions } from './crd/migrate.ts';

// Input and manifests
export { parseDocuments, readDocuments } from './input/documents.ts';
export type { Flag, Flags } from './input/flags.ts';
export { type Host, localHost } from './input/host.ts';
export { fieldPath, parseEnvironment, validate } from './input/validate.ts';
export { PLAIN_PORTS, plainInstall } from './manifests/install.ts';
export type { Install, ManifestOptions, PlainInstall } from './manifests/install.ts';
export { architecturesOf } from './manifests/platform.ts';
export { imagesIn, replaceImages } from './manifests/images.ts';
export { imageMirror, mirrored } from './manifests/mirror.ts';
export { envVars, hostPathVolume, operatorContainer, restrictedContainer } from './manifests/pods.ts';
export { accountSubject, allow, binding, MANAGE, READ, role, serviceAccount } from './manifests/rbac.ts';

// The process
export { follow, prepareKeysForInstall } from './runtime/follow.ts';
export { defineOperator, type Operator, type Printer, type Program } from './runtime/operator.ts';
export type { Runtime, StartupContext } from './runtime/operator.ts';
export { type RunningOperator, startOperator, type StartOptions } from './runtime/start.ts';
export type { LeaseOptions } from './leader/election.ts';
export { type Authorizer, kubernetesAuthorizer } from './server/authorize.ts';
export { serve } from './server/server.ts';
export type { Reply, Routes, RunningServer, ServerOptions, TlsPolicy } from './server/server.ts';
export { type Admission, type AdmissionHandler, admissionRoute } from './webhooks/admission.ts';
export { mountedCertificate, secretCertificate } from './webhooks/certificate.ts';
export type { CertificateSource, ServingPair } from './webhooks/certificate.ts';
export { conversionRoute } from './webhooks/conversion.ts';
export type { WebhookLimits } from './webhooks/review.ts';
export { directView } from './webhooks/view.ts';
export type { Events, Notice } from './telemetry/events.ts';
export { createLogger, type Logger, type LogLevel } from './telemetry/log.ts';
export { Metrics } from './telemetry/metrics.ts';
export { main, runCli } from './cli/main.ts';
export { toYaml } from './cli/output.ts';
export { type RenderOptions, renderResources } from './cli/render.ts';

export * from './deprecated.ts';
