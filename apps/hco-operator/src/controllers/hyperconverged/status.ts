/** Every condition of the HyperConverged, and every write of its status. */
import {
  conditionsOf,
  describe,
  findCondition,
  isWrite,
  joinMessages,
  pauseOf,
  reasonOf,
  RESTORING,
  setConditions,
  withSummary,
} from '@operators/core';
import type { Change, KubeObject, Outcome, OwnConditions, Pass, Pause, Statement } from '@operators/core';
import { specProblems } from '../../api/checks.ts';
import type { Status } from '../../api/status.ts';
import type { HyperConverged } from '../../api/v1beta1.ts';
import type { Context } from '../../common/context.ts';
import type { Config } from '../../config.ts';
import { statusEvents } from './events.ts';
import { inventory, isSameStatus } from './inventory.ts';
import { type OlmCondition, setOlmUpgradeable, UPGRADEABLE, upgradingTo } from './olm.ts';
import { aggregate, COMPLETED, healthOf, unfinishedUpgrades, unhealthyConditions } from './operand-health.ts';
import type { Cause, OperandReport } from './operand-health.ts';
import { faultsOf, type Plan } from './plan.ts';
import { builtInParts, refOfPart } from './render/index.ts';
import { patchSizes, patchWarnings } from './render/jsonpatch.ts';
import { OWN_VERSION, UPGRADING, upgradingFrom } from './upgrade.ts';

type HcoPass = Pass<HyperConverged>;
type Conditions = NonNullable<Status['conditions']>;

/** The five standard conditions, each with its status before the first pass has ended. */
const INITIAL = {
  ReconcileComplete: 'Unknown',
  Available: false,
  Progressing: true,
  Degraded: false,
  Upgradeable: 'Unknown',
} as const;

const UNKNOWN = Object.keys(INITIAL).map((type): Statement => ({
  type,
  status: 'Unknown',
  reason: 'StatusUnknown',
  message: 'Unknown Status',
}));

const TAINTED = 'TaintedConfiguration';

/** The conditions beside the five standard ones and their summaries. */
const ownConditions: OwnConditions<HyperConverged, Plan> = ({ resource }) => [
  {
    type: TAINTED,
    status: [...patchSizes(resource.metadata.annotations).values()].some((size) => size > 0),
    reason: 'UnsupportedFeatureAnnotation',
    message: joinMessages([
      'Unsupported feature was activated via an HCO annotation',
      ...patchWarnings(resource.metadata.annotations),
    ]),
  },
];

/** The API server refuses a longer message, and with it the whole status. */
const LONGEST_MESSAGE = 4096;

/**
 * The resource's conditions with these statements, and with `Ready` and its kin, which generic tools read. `obstacle`
 * goes into that summary alone: the five standard conditions keep the words that people's scripts match.
 */
function conditionsWith(
  resource: KubeObject,
  statements: readonly Statement[],
  now: number,
  obstacle?: Cause,
  pause?: Pause,
): Conditions {
  const observedGeneration = resource.metadata.generation;
  const complete = (statement: Statement): Statement => ({
    ...statement,
    message: statement.message?.slice(0, LONGEST_MESSAGE),
    observedGeneration,
  });
  const conditions = setConditions(conditionsOf(resource), statements.map(complete), now);
  // The summary reads the obstacle from Degraded, which then gets its true value back.
  const summarised = withSummary(
    obstacle ? setConditions(conditions, [complete({ type: 'Degraded', status: true, ...obstacle })], now) : conditions,
    now,
    { pause },
  );
  const degraded = conditions.find(({ type }) => type === 'Degraded');
  return summarised.flatMap((condition) =>
    condition.type === 'Degraded' ? (degraded ?? []) : condition,
  ) as Conditions;
}

async function setStatements(pass: HcoPass, statements: readonly Statement[], obstacle?: Cause): Promise<void> {
  const { resource, clock } = pass;
  const conditions = conditionsWith(resource, statements, clock.now(), obstacle);
  await pass.setStatus({ ...resource.status, conditions, observedGeneration: resource.metadata.generation });
}

export async function reportInitial(context: Context, pass: HcoPass, restored: boolean): Promise<void> {
  const cause = { reason: restored ? RESTORING : 'Init', message: 'Initializing HyperConverged cluster' };
  const statements = Object.entries(INITIAL).map(([type, status]) => ({ type, status, ...cause }));
  await pass.setStatus({
    ...pass.resource.status,
    conditions: conditionsWith(pass.resource, statements, pass.clock.now()),
    versions: [{ name: OWN_VERSION, version: context.config.HCO_KV_IO_VERSION }],
  });
  context.recordEvent(pass, { type: 'Normal', reason: 'InitHCO', message: 'Installing the operands' });
}

/** The status of a HyperConverged that the operator will not act on. */
export function reportRefusal(pass: HcoPass, message: string): Promise<void> {
  const refusal = { type: 'ReconcileComplete', status: false, reason: 'InvalidRequest', message };
  const statements = UNKNOWN.map((unknown) => (unknown.type === refusal.type ? refusal : unknown));
  return setStatements(pass, statements, { reason: 'InvalidConfiguration', message });
}

/** The status of a HyperConverged that waits for the rest of its backup. */
export function reportWait(
  pass: HcoPass,
  { reason = 'Waiting', wait }: { reason?: string; wait: string },
): Promise<void> {
  const statements = Object.entries(INITIAL).map(([type, status]) => ({ type, status, reason, message: wait }));
  return setStatements(pass, statements);
}

export function reportUninstall(pass: HcoPass, message: string, failure?: Cause): Promise<void> {
  const progress = { reason: 'Uninstalling', message };
  const statements = [
    { type: 'ReconcileComplete', status: false, ...(failure ?? progress) },
    { type: 'Progressing', status: true, ...progress },
  ];
  return setStatements(pass, statements, failure ?? progress);
}

/** A blocked pass does not know which operands are enabled, so it takes the reports of those that exist. */
async function reportsOf(
  { view, namespace }: HcoPass,
  config: Config,
  plan: Plan | undefined,
): Promise<OperandReport[]> {
  const reports: OperandReport[] = [];
  for (const part of plan?.items.map((item) => item.part) ?? builtInParts(config)) {
    if (!part.reports) continue;
    const { wanted, found } = part.reports;
    // A read that fails has already failed the object's write, and is reported there.
    const live = await view.get(part.type, refOfPart(part, namespace)).catch(() => undefined);
    if (live ?? plan) reports.push({ kind: part.type.kind, live, wanted: config[wanted], versionField: found });
  }
  return reports;
}

/** A pause is no failure. */
function failureOf({ errors, model: plan, pause, blocked }: Outcome<Plan>): Cause | undefined {
  const all = [...(plan ? faultsOf(plan) : []), ...errors.filter((error) => !pause || error !== blocked)];
  const message = joinMessages(all.map(({ message }) => message));
  return all[0] && { reason: reasonOf(all[0], 'ReconcileFailed'), message };
}

/** What `ReconcileComplete` says. */
function completion(failure: Cause | undefined, pause: Pause | undefined): Omit<Statement, 'type'> {
  if (failure)
    return { status: false, reason: 'ReconcileFailed', message: `Error while reconciling: ${failure.message}` };
  return pause?.holdsWork
    ? { status: false, reason: 'Paused', message: pause.message }
    : { status: true, ...COMPLETED };
}

/** The operands' unhealthy conditions. An object whose write has to wait counts as progress too. */
function unhealthyOf(reports: readonly OperandReport[], changes: readonly Change[]): Map<string, Statement> {
  const unhealthy = unhealthyConditions(reports);
  const held = changes.find(({ waitingFor }) => waitingFor !== undefined);
  if (held && !unhealthy.has('Progressing')) {
    const message = `${describe(held.ref)}: waiting for ${held.waitingFor ?? ''}`;
    unhealthy.set('Progressing', { type: 'Progressing', status: true, reason: 'Waiting', message });
  }
  return unhealthy;
}

/** Only an operand's own `Upgradeable: False` holds OLM back, and not one that follows from its other conditions. */
function olmCondition(reports: readonly OperandReport[], unhealthy: ReadonlyMap<string, Statement>): OlmCondition {
  const forbidden = reports.some(({ live }) => findCondition(live, 'Upgradeable')?.status === 'False');
  const { reason = '', message = '' } = unhealthy.get('Upgradeable') ?? {};
  return forbidden ? { status: false, reason, message } : UPGRADEABLE;
}

/** What keeps an upgrade from ending in this pass. */
function upgradeObstacles(
  reports: readonly OperandReport[],
  unhealthy: ReadonlyMap<string, Statement>,
  { changes }: Outcome<Plan>,
): string[] {
  return [
    ...unfinishedUpgrades(reports),
    ...[...unhealthy.values()].map(({ message = '' }) => message),
    ...(changes.some(isWrite) ? ['the operands have just been updated'] : []),
  ];
}

/** What admission would refuse in a spec that is applied all the same. */
export function warningsOf({ model }: Plan): string[] {
  return specProblems(model.spec).map(({ field, message }) => `${field}: ${message}`);
}

function warningOf(plan: Plan | undefined): string | undefined {
  const warnings = plan ? warningsOf(plan) : [];
  return warnings.length > 0 ? joinMessages(warnings).slice(0, LONGEST_MESSAGE) : undefined;
}

/** The five standard conditions keep their words, so a warning goes at the end of `Ready`. */
function withWarning(conditions: Conditions, warning: string | undefined): Conditions {
  return conditions.map((condition) =>
    warning && condition.type === 'Ready' && !condition.message.includes(warning)
      ? { ...condition, message: `${condition.message}; warning: ${warning}` }
      : condition,
  );
}

export async function report(context: Context, pass: HcoPass, outcome: Outcome<Plan>): Promise<void> {
  const { config } = context;
  const { resource: before, clock } = pass;
  const version = config.HCO_KV_IO_VERSION;
  const reports = await reportsOf(pass, config, outcome.model);
  const unhealthy = unhealthyOf(reports, outcome.changes);
  const failure = failureOf(outcome);
  const warning = warningOf(outcome.model);
  const pause = outcome.pause && pauseOf(before, outcome.pause.message);

  const wasUpgrading = upgradingFrom(before, config) !== undefined;
  const obstacles = wasUpgrading ? upgradeObstacles(reports, unhealthy, outcome) : [];
  const upgrading = wasUpgrading && (failure !== undefined || pause !== undefined || obstacles.length > 0);
  const progress = { reason: UPGRADING, message: `HCO is now upgrading to version ${version}` };

  const statements = new Map(
    [
      ...(reports.length > 0 ? aggregate(unhealthy) : UNKNOWN),
      { type: 'ReconcileComplete', ...completion(failure, pause) },
      ...(upgrading ? [{ type: 'Progressing', status: true, ...progress }] : []),
      ...ownConditions(pass, outcome),
    ].map((statement) => [statement.type, statement]),
  );
  const obstacle =
    failure ?? (upgrading ? { ...progress, message: `${progress.message}: ${joinMessages(obstacles)}` } : undefined);
  // Upstream shows a taint only while it holds.
  const conditions = conditionsWith(before, [...statements.values()], clock.now(), obstacle, pause).filter(
    ({ type, status }) => type !== TAINTED || status === 'True',
  );
  const others = before.status?.versions?.filter(({ name }) => name !== OWN_VERSION) ?? [];
  const status: Status = {
    ...before.status,
    ...inventory(pass, outcome),
    ...(wasUpgrading && !upgrading && { versions: [...others, { name: OWN_VERSION, version }] }),
    conditions: withWarning(conditions, warning),
    observedGeneration: before.metadata.generation,
    systemHealthStatus: healthOf(conditions, upgrading),
  };

  await setOlmUpgradeable(pass, config, upgrading ? upgradingTo(version) : olmCondition(reports, unhealthy));
  if (!isSameStatus(status, before.status)) await pass.setStatus(status);
  for (const notice of statusEvents(before, pass.resource, config)) context.recordEvent(pass, notice);
  if (pass.resource !== before && failure)
    context.recordEvent(pass, { type: 'Warning', reason: 'ReconcileError', message: failure.message });
  if (warning && !findCondition(before, 'Ready')?.message?.includes(warning))
    context.recordEvent(pass, { type: 'Warning', reason: 'InvalidConfiguration', message: warning });
  // The next pass ends the upgrade, or brings the network's spec up to date after it.
  if (wasUpgrading && !failure && (!upgrading || outcome.changes.some(isWrite))) pass.wakeAt(clock.now());
}
