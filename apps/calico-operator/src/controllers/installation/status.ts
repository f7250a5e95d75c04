import {
  CertificateSigningRequest,
  crdName,
  currentStep,
  describe,
  equal,
  findCondition,
  hasCode,
  InvalidInput,
  isTrue,
  isWrite,
  messageOf,
  OperatorError,
  setConditions,
  someOf,
  StaleView,
  standingOf,
  workloadsOf,
} from '@operators/core';
import type { Change, Outcome, OwnConditions, Pass, PassTools, View } from '@operators/core';
import { Installation } from '../../api/installation.ts';
import { type DatastoreMigration, describeMigration } from '../../common/datastore-migration.ts';
import { computedSpec } from '../../common/installation/resolve.ts';
import { KUBE_PROXY } from '../../common/kube-proxy/read.ts';
import {
  announceVerdict,
  deleteStatus,
  publishStatus,
  resourceConditions,
  settleAll,
} from '../../common/status/publish.ts';
import { availableUnless, degraded, heldBack, judge, type Verdict } from '../../common/status/verdict.ts';
import { NODE, SYSTEM } from '../../names.ts';
import { ignoredInput } from './ignored.ts';
import { countOfMoved } from './move.ts';
import { droppedPoolSettings, droppedSettings, namesOldCrd, namingCrd } from './old-crds.ts';
import { FELIX, felixComponents } from './render/felix.ts';
import { POOLS, UNLISTED_POOLS } from './render/pools.ts';
import type { Model } from './resolve.ts';
import { haltedUpgrade } from './upgrade.ts';

const CALICO = 'calico';
/** The older name of `calico`. It stays when the Installation has gone, to say so. */
const NETWORK = 'network';
const IP_POOLS = 'ippools';
const KUBE_PROXY_MONITOR = 'kubeproxy-monitor';

const POOL_COMPONENTS = [POOLS, UNLISTED_POOLS];

/** Whether a change is reported in a TigeraStatus of its own, and so does not count against the workloads. */
export function hasOwnStatus({ component }: Change): boolean {
  return POOL_COMPONENTS.includes(component) || component === KUBE_PROXY.name;
}

function withRemedy(change: Change, model: Model | undefined): Error[] {
  const { component, error } = change;
  if (!error || error instanceof StaleView) return [];
  if (component !== UNLISTED_POOLS || !hasCode(error.cause, 403))
    return [namingCrd(change, error, model?.datastore.group)];
  const remedy =
    "the operator may not delete this unlisted pool; delete it by hand, or create an APIServer so that it can go through Calico's API";
  return [new OperatorError('ResourceUpdateError', `${error.message}; ${remedy}`)];
}

function errorsOf({ changes, model }: Outcome<Model>, components: readonly string[]): Error[] {
  return changes
    .filter(({ component }) => components.includes(component))
    .flatMap((change) => withRemedy(change, model));
}

function poolConflicts({ pools }: Model): Error[] {
  return pools.conflicts.map((message) => new OperatorError('ResourceValidationError', message));
}

/** All that makes one of the TigeraStatuses Degraded although no write failed. */
export function faults(model: Model): Error[] {
  return [...poolConflicts(model), ...model.problems, ...(model.kubeProxy?.problem ? [model.kubeProxy.problem] : [])];
}

/** `undefined` leaves the status as it is: a pass that something else blocked knows nothing of the pools. */
function poolsVerdict(outcome: Outcome<Model>): Verdict | undefined {
  const { model, blocked } = outcome;
  if (!model)
    return blocked instanceof InvalidInput && blocked.problems.some(({ field }) => field.includes('ipPools'))
      ? degraded([blocked])
      : undefined;
  const dropped = droppedPoolSettings(model.pools, outcome.changes, model.datastore.group);
  return availableUnless(
    [...poolConflicts(model), ...errorsOf(outcome, POOL_COMPONENTS), ...dropped],
    model.pools.warnings,
  );
}

export async function warningsOf(model: Model, view: View): Promise<string[]> {
  const ignored = await ignoredInput(view, model.spec, model.release.line);
  return [...model.certificates.warnings, ...model.warnings, ...model.pools.warnings, ...ignored];
}

async function pendingRequests(view: View): Promise<string[]> {
  const requests = await view.list({ type: CertificateSigningRequest, labels: { 'k8s-app': SYSTEM } });
  return requests
    .filter((request) => !request.status?.certificate && !isTrue(request, 'Denied') && !isTrue(request, 'Failed'))
    .map(({ metadata }) => `CertificateSigningRequest ${metadata.name} to be approved and signed`);
}

/** Nodes can network no new pod from the moment that the old group is locked until they have restarted. */
function migrationAwaited(migration: DatastoreMigration | undefined): string[] {
  if (!migration || migration.phase === 'Complete' || migration.phase === 'Failed') return [];
  return [`the end of ${describeMigration(migration)}`];
}

/** The nodes that a guarded rollout gave up on are why calico-node is not whole afterwards. */
function skippedNote({ components }: Outcome<Model>): string | undefined {
  const node = components.filter(({ rollout }) => rollout?.skipped);
  const isWhole = workloadsOf(node).every(({ state }) => state === 'ready');
  return isWhole ? undefined : `For ${NODE}, ${node[0]?.rollout?.message ?? ''}`;
}

function stepNote({ model, components }: Outcome<Model>): string | undefined {
  const step = currentStep(components);
  if (!model || step === undefined) return undefined;
  if (model.move)
    return [`The move from the classic manifest is at ${step}`, countOfMoved(model) ?? []].flat().join(': ');
  if (!model.upgrade) return undefined;
  return `The move from ${model.upgrade.from} to ${model.release.version} is at ${step}`;
}

async function workloadsVerdict(
  pass: Pass<Installation>,
  outcome: Outcome<Model>,
  pools: Verdict | undefined,
): Promise<Verdict> {
  const { model, changes, pause } = outcome;
  const { components, errors } = await standingOf(outcome);
  // A pool that could not be made counts here only if the workloads wait for it.
  const nodeSkipped = components.some(({ name, state }) => name === NODE && state === 'skipped');
  const reported = errors.flatMap((error) => {
    const change = changes.find((one) => one.error === error);
    if (!change) return error;
    return hasOwnStatus(change) && !nodeSkipped ? [] : namingCrd(change, error, model?.datastore.group);
  });
  const settings = model ? felixComponents(model).filter(({ name }) => name === FELIX) : [];
  const dropped = droppedSettings(
    settings.flatMap(({ amend = [] }) => amend),
    changes,
  );
  const warnings = model ? await warningsOf(model, pass.view) : [];
  const poolWarnings = pools?.state === 'Degraded' ? [`TigeraStatus ${IP_POOLS} is Degraded: ${pools.message}`] : [];
  return judge(pass, {
    name: CALICO,
    generation: pass.resource.metadata.generation,
    components,
    errors: [...(model?.problems ?? []), ...reported, ...dropped],
    awaited: [
      ...(model?.spec.certificateManagement ? await pendingRequests(pass.view) : []),
      ...migrationAwaited(model?.datastore.migration),
      ...(pause ? await haltedUpgrade(pass) : []),
    ],
    warnings: [...poolWarnings, ...warnings],
    note: pause?.message ?? stepNote(outcome) ?? skippedNote(outcome),
  });
}

/** Beside Ready, Progressing, Degraded and their summaries, upstream's Installation has none. */
const ownConditions: OwnConditions<Installation, Model> = () => [];

/** Writes the verdict to the Installation and to TigeraStatus `calico` and `network`. A teardown has no `outcome`. */
export async function reportVerdict(
  pass: Pass<Installation>,
  verdict: Verdict,
  outcome?: Outcome<Model>,
): Promise<void> {
  const { resource: before } = pass;
  const { generation } = before.metadata;
  const model = verdict.state === 'Available' ? outcome?.model : undefined;
  const running = model && {
    variant: model.spec.variant,
    calicoVersion: model.release.version,
    mtu: model.mtu,
    imageSet: model.images.set,
    computed: computedSpec(model),
  };
  const write = (said: Verdict, fields?: Installation['status']): Promise<void> => {
    const own = outcome ? ownConditions(pass, outcome) : [];
    const conditions = setConditions(resourceConditions(pass, said, outcome), own, pass.clock.now());
    return pass.setStatus({ ...before.status, ...fields, conditions, observedGeneration: generation });
  };
  let said = verdict;
  const written = write(verdict, running).catch((error: unknown) => {
    if (!running || !hasCode(error, 422)) throw error;
    const warning = `CRD ${crdName(Installation)} refuses status.computed, which is left as it was (${messageOf(error)}); update the CRD, or run the operator with -manage-crds=true`;
    said = availableUnless([], [warning, ...(verdict.warnings ?? [])]);
    return write(said, { ...running, computed: before.status?.computed });
  });
  // Only a new computed spec can be refused in that way, and the TigeraStatus must then say so too.
  if (running && !equal(running.computed, before.status?.computed)) await Promise.allSettled([written]);
  await settleAll(written, ...[CALICO, NETWORK].map((name) => publishStatus(pass, name, said, generation)));
  announceVerdict(pass, before, said, outcome);
  // Defaults and pools are worked out from what was last computed, and an old CRD is watched once status names it.
  const blamesCrd = namesOldCrd(said.message) && !namesOldCrd(findCondition(before, 'Ready')?.message ?? '');
  if (blamesCrd || !equal(pass.resource.status?.computed, before.status?.computed)) pass.wakeAt(pass.clock.now());
}

async function reportKubeProxy(pass: Pass<Installation>, outcome: Outcome<Model>): Promise<void> {
  if (!outcome.model) return;
  const plan = outcome.model.kubeProxy;
  const errors = plan?.problem ? [plan.problem] : errorsOf(outcome, [KUBE_PROXY.name]);
  if (errors.length === 0 && !plan?.managed) return deleteStatus(pass, KUBE_PROXY_MONITOR);
  return publishStatus(pass, KUBE_PROXY_MONITOR, availableUnless(errors), pass.resource.metadata.generation);
}

/** Every node acts on these at once, which someone who has asked for a canary may not expect. */
function announceUnguarded(pass: Pass<Installation>, { model, changes }: Outcome<Model>): void {
  if (!model?.spec.rollout || !model.cluster.liveNode) return;
  const edited = changes.filter(
    (change) => isWrite(change) && !change.error && [FELIX, ...POOL_COMPONENTS].includes(change.component),
  );
  const message = `Changed for all nodes at once, with no canary and no way back: ${someOf(edited.map(({ ref }) => describe(ref)))}`;
  if (edited.length > 0) pass.events.emit(pass.resource, { type: 'Warning', reason: 'RolloutBypassed', message });
}

/** The notes go with the manifest, and someone who ran neither `diff` nor `convert` has not seen them. */
function announceConversion(pass: Pass<Installation>, { model, changes }: Outcome<Model>): void {
  if (!changes.some(({ component, action, error }) => component === NODE && action === 'create' && !error)) return;
  for (const message of model?.manifest?.conversion.notes ?? [])
    pass.events.emit(pass.resource, { type: 'Warning', reason: 'ManifestConverted', message });
}

export async function report(pass: Pass<Installation>, outcome: Outcome<Model>): Promise<void> {
  announceConversion(pass, outcome);
  announceUnguarded(pass, outcome);
  const pools = poolsVerdict(outcome);
  const verdict = heldBack(outcome) ?? (await workloadsVerdict(pass, outcome, pools));
  await settleAll(
    reportVerdict(pass, verdict, outcome),
    reportKubeProxy(pass, outcome),
    ...(pools ? [publishStatus(pass, IP_POOLS, pools, pass.resource.metadata.generation)] : []),
  );
}

export function reportAbsence(tools: PassTools): Promise<void> {
  const notFound: Verdict = { state: 'Degraded', reason: 'ResourceNotFound', message: 'Installation not found' };
  return settleAll(
    publishStatus(tools, NETWORK, notFound),
    ...[CALICO, IP_POOLS, KUBE_PROXY_MONITOR].map((name) => deleteStatus(tools, name)),
  );
}
