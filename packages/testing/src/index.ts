export { type ApplyOptions, pathOf } from './api/apply.ts';
export { type ApiClient, ApiError, type ApiResponse, type DeleteOptions, type PatchOptions } from './api/client.ts';
export {
  type Condition,
  conditionOf,
  type KubeObject,
  type LiveObject,
  parseObjects,
  summariseStatus,
  type WatchEvent,
} from './api/objects.ts';
export { startCalicoApi } from './calico-api/server.ts';
export { chainFault, decodeBase64 } from './chain.ts';
export { deadEnds } from './dead-ends.ts';
export { FakeClock } from './fake-clock.ts';
export { type LocalResponse, type LocalRequest, requestLocal } from './local-request.ts';
export type { Kubelet, PodPredicate } from './kubelet/kubelet.ts';
export type { Pod, PodState } from './kubelet/pod-status.ts';
export {
  type CliOptions,
  type InstalledOperator,
  installOperator,
  type InstallOptions,
  type OperatorProcess,
  type StartOptions,
  WORKSPACE,
} from './operator/operator.ts';
export { environmentOf } from './operator/pod.ts';
export { newWallClock, type WallClock } from './operator/wall-clock.ts';
export { type AggregatedServer, refusal, routeService, serveAggregated } from './plane/aggregated.ts';
export { Audit, AUDIT_POLICY, type AuditedRequest, type AuditFilter } from './plane/audit.ts';
export {
  type ControlPlane,
  type ControlPlaneOptions,
  type KubeconfigOptions,
  startControlPlane,
  MUTATING_POLICY_FLAGS,
} from './plane/control-plane.ts';
export { writeKubeconfig } from './plane/kubeconfig.ts';
export { freePort } from './process/ports.ts';
export { findProgram } from './process/programs.ts';
export type { Environment, Exit, RunResult } from './process/sandbox.ts';
export {
  afterWrite,
  delayEvents,
  delayRequest,
  dropEvents,
  type EventVerdict,
  expireWatch,
  type Fault,
  loseReply,
  resetConnection,
  respond,
  type Verdict,
} from './proxy/faults.ts';
export { type FaultProxy, type ProxyOptions, startProxy } from './proxy/proxy.ts';
export { type Relay, startRelay } from './proxy/relay.ts';
export type { ProxiedRequest } from './proxy/request.ts';
export type { Match, Rule } from './proxy/rules.ts';
export { type Random, seededRandom } from './random.ts';
export { addMonitoring, addOpenShift, type StandInApi, standInCrd } from './stand-ins.ts';
export { waitFor, type WaitOptions } from './wait.ts';
export * from './operands.ts';
export { startHcoWebhook, type WebhookProcess } from './operator/hco-webhook.ts';
