/** From the outcome of a pass to the status, the events about the whole, and OLM's verdict. */
import {
  describe,
  findCondition,
  isTrue,
  isWrite,
  joinMessages,
  type Notice,
  type Outcome,
  type Pass,
  reasonOf,
  refOf,
  type Statement,
} from '@operators/core';
import type { Status } from '../../api/status.ts';
import type { HyperConverged } from '../../api/v1beta1.ts';
import type { Context } from '../../common/context.ts';
import type { Config } from '../../config.ts';
import { MONITORING } from '../monitoring/render/scrape.ts';
import { bootImageStatuses, relatedObjects, saysTheSame } from './inventory.ts';
import { tellOlm, UPGRADEABLE, upgradingTo, type Verdict } from './olm.ts';
import {
  aggregate,
  type Cause,
  complaints,
  COMPLETED,
  healthOf,
  laggards,
  type Report,
  stated,
  TAINTED,
  UNKNOWN,
  UPGRADING,
} from './operand-health.ts';
import { bootImages } from './render/boot-images.ts';
import { builtInParts, placeOf } from './render/index.ts';
import { patchSizes } from './render/jsonpatch.ts';
import { ssp } from './render/ssp.ts';
import { nonEmpty, omitEmpty } from './render/values.ts';
import type { Plan } from './resolve.ts';
import { OWN_VERSION, upgradingFrom } from './upgrade.ts';

type HcoPass = Pass<HyperConverged>;
type Result = Outcome<Plan & { faults: readonly Error[] }>;

const TAINT: Statement = {
  type: TAINTED,
  status: true,
  reason: 'UnsupportedFeatureAnnotation',
  message: 'Unsupported feature was activated via an HCO annotation',
};

/** A blocked pass does not know which operands are wanted, so it hears those that exist. */
async function reportsOf({ view, namespace }: HcoPass, config: Config, plan: Plan | undefined): Promise<Report[]> {
  const reports: Report[] = [];
  for (const part of plan?.items.map((item) => item.part) ?? builtInParts(config)) {
    if (!part.reports) continue;
    // A read that fails has already failed the object's write, and is reported there.
    const live = await view.get(part.type, placeOf(part, namespace)).catch(() => undefined);
    if (live ?? plan)
      reports.push({
        kind: part.type.kind,
        live,
        wanted: config[part.reports.wanted],
        versionField: part.reports.found,
      });
  }
  return reports;
}

function failureOf({ errors, model }: Result): { condition: Cause; summary: Cause } | undefined {
  const all = [...(model?.faults ?? []), ...errors];
  if (!all[0]) return undefined;
  const summary = {
    reason: reasonOf(all[0], 'ReconcileFailed'),
    message: joinMessages(all.map(({ message }) => message)),
  };
  return {
    summary,
    condition:
      summary.reason === 'Paused'
        ? summary
        : { reason: 'ReconcileFailed', message: `Error while reconciling: ${summary.message}` },
  };
}

function inventory({ resource: { status }, clock }: HcoPass, { model: plan, components, changes }: Result): Status {
  if (!plan) return {};
  const { nodes, schedule } = plan.model;
  const monitoring = components.find(({ name }) => name === MONITORING)?.desired.map(refOf) ?? [];
  const withSsp = plan.items.find(({ part }) => part === ssp);
  const images = withSsp?.object
    ? bootImageStatuses(bootImages(plan.model), status?.dataImportCronTemplates, clock.now())
    : [];
  return {
    dataImportCronTemplates: withSsp?.fault ? status?.dataImportCronTemplates : nonEmpty(images),
    dataImportSchedule: schedule,
    infrastructureHighlyAvailable: nodes.infraHighlyAvailable,
    nodeInfo: omitEmpty({
      controlPlaneArchitectures: nodes.controlPlaneArchitectures,
      workloadsArchitectures: nodes.workloadArchitectures,
    }),
    relatedObjects: relatedObjects(
      [...monitoring, ...plan.items.map(({ ref }) => ref)],
      changes,
      status?.relatedObjects,
    ),
  };
}

/** What keeps an upgrade from ending in this pass. */
function upgradeObstacles(
  reports: readonly Report[],
  bad: ReadonlyMap<string, Statement>,
  { changes }: Result,
): string[] {
  return [
    ...laggards(reports),
    ...[...bad.values()].map(({ message = '' }) => message),
    ...(changes.some(isWrite) ? ['the operands have just been updated'] : []),
  ];
}

function olmVerdict(reports: readonly Report[], bad: ReadonlyMap<string, Statement>): Verdict {
  const objects = reports.some(({ live }) => findCondition(live, 'Upgradeable')?.status === 'False');
  const { reason = '', message = '' } = bad.get('Upgradeable') ?? {};
  return objects ? { status: false, reason, message } : UPGRADEABLE;
}

const isSettled = (resource: HyperConverged): boolean =>
  isTrue(resource, 'Available') && !isTrue(resource, 'Progressing');

function milestones(before: HyperConverged, after: HyperConverged, config: Config): Notice[] {
  const version = config.HCO_KV_IO_VERSION;
  const [was, is] = [before, after].map((resource) => upgradingFrom(resource, config) !== undefined);
  const notices: [boolean | undefined, Notice['type'], string, string][] = [
    [
      was && findCondition(before, 'Progressing')?.reason !== UPGRADING,
      'Normal',
      'UpgradeHCO',
      `Upgrading to version ${version}`,
    ],
    [was && !is, 'Normal', 'UpgradeHCO', `Upgraded to version ${version}`],
    [isSettled(after) && !isSettled(before), 'Normal', 'ReconcileHCO', 'Every operand is ready'],
    [
      !is && isSettled(before) && !isSettled(after),
      'Warning',
      'ReconcileHCO',
      `No longer ready: ${findCondition(after, 'Ready')?.message ?? ''}`,
    ],
  ];
  return notices.flatMap(([due, type, reason, message]) => (due ? [{ type, reason, message }] : []));
}

export async function report(context: Context, pass: HcoPass, result: Result): Promise<void> {
  const { config } = context;
  const { resource: before, clock } = pass;
  const version = config.HCO_KV_IO_VERSION;
  const reports = await reportsOf(pass, config, result.model);
  const bad = complaints(reports);
  const held = result.changes.find(({ waitingFor }) => waitingFor !== undefined);
  if (held && !bad.has('Progressing'))
    bad.set('Progressing', {
      type: 'Progressing',
      status: true,
      reason: 'Waiting',
      message: `${describe(held.ref)}: waiting for ${held.waitingFor ?? ''}`,
    });
  const failure = failureOf(result);

  const wasUpgrading = upgradingFrom(before, config) !== undefined;
  const obstacles = wasUpgrading ? upgradeObstacles(reports, bad, result) : [];
  const upgrading = wasUpgrading && (failure !== undefined || obstacles.length > 0);
  const progress = { reason: UPGRADING, message: `HCO is now upgrading to version ${version}` };

  const tainted = [...patchSizes(before.metadata.annotations).values()].some((size) => size > 0);
  const statements = new Map(
    [
      ...(reports.length > 0 ? aggregate(bad) : UNKNOWN),
      { type: 'ReconcileComplete', status: !failure, ...(failure?.condition ?? COMPLETED) },
      ...(upgrading ? [{ type: 'Progressing', status: true, ...progress }] : []),
      ...(tainted ? [TAINT] : []),
    ].map((statement) => [statement.type, statement]),
  );
  const obstacle =
    failure?.summary ??
    (upgrading ? { ...progress, message: `${progress.message}: ${joinMessages(obstacles)}` } : undefined);
  const conditions = stated(before, [...statements.values()], clock.now(), obstacle).filter(
    ({ type }) => tainted || type !== TAINTED,
  );
  const others = before.status?.versions?.filter(({ name }) => name !== OWN_VERSION) ?? [];
  const status: Status = {
    ...before.status,
    ...inventory(pass, result),
    ...(wasUpgrading && !upgrading && { versions: [...others, { name: OWN_VERSION, version }] }),
    conditions: conditions as Status['conditions'],
    observedGeneration: before.metadata.generation,
    systemHealthStatus: healthOf(conditions, upgrading),
  };

  await tellOlm(pass, config, upgrading ? upgradingTo(version) : olmVerdict(reports, bad));
  if (!saysTheSame(status, before.status)) await pass.setStatus(status);
  for (const notice of milestones(before, pass.resource, config)) context.tell(pass, notice);
  if (pass.resource !== before && failure?.condition.reason === 'ReconcileFailed')
    context.tell(pass, { type: 'Warning', reason: 'ReconcileError', message: failure.summary.message });
  // The next pass ends the upgrade, or brings the network's spec up to date after it.
  if (wasUpgrading && !failure && (!upgrading || result.changes.some(isWrite))) pass.wakeAt(clock.now());
}
