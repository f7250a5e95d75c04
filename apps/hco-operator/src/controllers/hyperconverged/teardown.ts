import { CDI, dataVolumeStakes } from '@operators/apis';
import {
  ConfigMap,
  customType,
  describe,
  idOf,
  isTerminating,
  joinMessages,
  keyOf,
  type KubeObject,
  messageOf,
  OperatorError,
  type Pass,
  refOf,
  type ResourceType,
  type Stakes,
  StaleView,
  type View,
  type Watch,
  withFinalizers,
} from '@operators/core';
import { DEFAULTS } from '../../api/hyperconverged.ts';
import { KubeVirt } from '../../api/operands/kubevirt.ts';
import { ConsoleQuickStart, ImageStream } from '../../api/operands/openshift.ts';
import type { Status } from '../../api/status.ts';
import type { HyperConverged } from '../../api/v1beta1.ts';
import type { Context } from '../../common/context.ts';
import { COMPONENT_LABEL, isManaged, isOurs } from '../../names.ts';
import { MONITORING } from '../monitoring/render/scrape.ts';
import { componentRouteStatus } from './download-host.ts';
import { removedNotice } from './events.ts';
import { relatedId } from './inventory.ts';
import { stated } from './operand-health.ts';
import { consoleEntry } from './render/console.ts';
import { ALL_PARTS, builtInParts, placeOf } from './render/index.ts';

const DEADLINE_MS = 60_000;
const AT_ONCE = 10;

interface Stage {
  holds(kind: string): boolean;
  reason: string;
  warning(cause: string): string;
}

/** VMs go before the disks that they use, and whatever builds on either goes first. */
const STAGES: readonly [Stage, ...Stage[]] = [
  {
    holds: (kind) => kind !== KubeVirt.kind && kind !== CDI.kind,
    reason: 'ErrHCOUninstall',
    warning: () => 'The uninstall request failed on dependent components, please check their logs.',
  },
  {
    holds: (kind) => kind === KubeVirt.kind,
    reason: 'ErrVirtUninstall',
    warning: (cause) => `The uninstall request failed on virt component: ${cause}`,
  },
  {
    holds: (kind) => kind === CDI.kind,
    reason: 'ErrCDIUninstall',
    warning: (cause) => `The uninstall request failed on CDI component: ${cause}`,
  },
];

interface Found {
  type: ResourceType;
  live: KubeObject;
}

/** Found afresh and without rendering, so that a broken spec or a moved object leaves nothing behind. */
async function remaining(
  context: Context,
  { view, namespace, resource }: Pass<HyperConverged>,
  owns: readonly Watch[],
): Promise<Found[]> {
  const known = new Set([
    ...builtInParts(context.config).map((part) => idOf(placeOf(part, namespace))),
    ...(await context.data()).dashboards.map((dashboard) => idOf(refOf(dashboard))),
    ...(resource.status?.relatedObjects ?? []).map(relatedId),
  ]);
  const isOperand = (live: KubeObject): boolean =>
    isOurs(live) &&
    live.metadata.labels?.[COMPONENT_LABEL] !== MONITORING &&
    ([ConsoleQuickStart.kind, ImageStream.kind].includes(live.kind) ? isManaged(live) : known.has(idOf(refOf(live))));
  const lists = await Promise.all(
    owns.map(async (watch) => (await view.list(watch)).filter(isOperand).map((live) => ({ type: watch.type, live }))),
  );
  return lists.flat();
}

/** KubeVirt and CDI enforce the strategy, and a pause or an edit during the uninstall leaves theirs out of date. */
async function passOnStrategy(pass: Pass<HyperConverged>, found: readonly Found[]): Promise<void> {
  const uninstallStrategy = pass.resource.spec?.uninstallStrategy ?? DEFAULTS.uninstallStrategy;
  for (const { type, live } of found.filter(({ live }) => !STAGES[0].holds(live.kind) && !isTerminating(live)))
    await pass.edit(type, live, (operand) => (operand.spec = { ...(operand.spec as object), uninstallStrategy }));
}

/** Returns what was refused. */
async function deleteAll(context: Context, pass: Pass, found: readonly Found[]): Promise<string[]> {
  const queue = found.filter(({ live }) => !isTerminating(live)).values();
  const refusals: string[] = [];
  const work = async (): Promise<void> => {
    for (const { type, live } of queue) {
      try {
        await pass.writer.delete(type, live, { propagation: 'Foreground' });
        context.tell(pass, removedNotice(refOf(live)));
      } catch (error) {
        if (!(error instanceof StaleView)) refusals.push(`${describe(refOf(live))}: ${messageOf(error)}`);
      }
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  return refusals.sort();
}

/** Takes our entries out of OpenShift's own settings. Returns what was refused. */
async function withdraw(context: Context, pass: Pass): Promise<string[]> {
  if (!(await context.openShift(pass.view))) return [];
  const results = await pass.apply([
    { name: 'OpenShift settings', amend: [consoleEntry(false), ...(await componentRouteStatus(pass, undefined))] },
  ]);
  return results.flatMap(({ changes }) =>
    changes.flatMap(({ error }) => (error && !(error instanceof StaleView) ? [error.message] : [])),
  );
}

async function setProgress(
  pass: Pass<HyperConverged>,
  awaited: string,
  failure?: { reason: string; message: string },
): Promise<void> {
  const progress = { reason: 'Uninstalling', message: awaited };
  const statements = [
    { type: 'ReconcileComplete', status: false, ...(failure ?? progress) },
    { type: 'Progressing', status: true, ...progress },
  ];
  const conditions = stated(pass.resource, statements, pass.clock.now(), failure ?? progress) as Status['conditions'];
  await pass.setStatus({ ...pass.resource.status, conditions, observedGeneration: pass.resource.metadata.generation });
}

/** Takes the uninstall as far as it can go now. True when nothing is left; until then, watches bring the next pass. */
export async function uninstall(
  context: Context,
  pass: Pass<HyperConverged>,
  owns: readonly Watch[],
): Promise<boolean> {
  const deadline = (pass.since('uninstalling', true) ?? 0) + DEADLINE_MS;
  await context.self(pass.view);
  const kinds = new Set(
    [...ALL_PARTS.map(({ type }) => type), ConfigMap, ConsoleQuickStart, ImageStream].map(({ kind }) => kind),
  );
  for (const stage of STAGES) {
    // Only kinds that operands have, so that a broken API among the others holds nothing up.
    const watches = owns.filter(({ type: { kind } }) => stage.holds(kind) && kinds.has(kind));
    const left = (): Promise<Found[]> => remaining(context, pass, watches);
    const refusals = stage === STAGES[0] ? await withdraw(context, pass) : [];
    let lingering: Found[] = [];
    try {
      await passOnStrategy(pass, await left());
      refusals.push(...(await deleteAll(context, pass, await left())));
      lingering = await left();
    } catch (error) {
      if (error instanceof StaleView) throw error;
      refusals.push(messageOf(error));
    }
    if (refusals.length + lingering.length === 0) continue;

    const awaited =
      lingering.length > 0
        ? `Waiting for the deletion of ${joinMessages(lingering.map(withFinalizers))}`
        : 'Removing the operands';
    if (refusals.length === 0 && pass.clock.now() < deadline) {
      pass.wakeAt(deadline);
      await setProgress(pass, awaited);
      return false;
    }
    const cause = refusals.length > 0 ? joinMessages(refusals) : `not done after ${DEADLINE_MS / 1000} s. ${awaited}`;
    context.tell(pass, { type: 'Warning', reason: stage.reason, message: stage.warning(cause) });
    await setProgress(pass, awaited, { reason: stage.reason, message: cause });
    throw new OperatorError(stage.reason, cause, { retry: refusals.length > 0 });
  }
  return true;
}

const MACHINES = ['VirtualMachine', 'VirtualMachineInstance'].map((kind) =>
  customType(KubeVirt.apiVersion, kind, 'Namespaced'),
);

export async function stakesOf({ spec, status }: HyperConverged, view: View): Promise<Stakes> {
  const strategy = spec?.uninstallStrategy ?? DEFAULTS.uninstallStrategy;
  const disks = await dataVolumeStakes(view, strategy);
  const machines = await Promise.all(MACHINES.map((type) => view.fetchAll(type, { metadataOnly: true })));
  const names = joinMessages(machines.flat().map(({ metadata }) => keyOf(metadata)));
  // Most of these have no owner reference, so nothing else would tell.
  const operators = ALL_PARTS.flatMap(({ type: { kind }, reports }) =>
    reports && status?.relatedObjects?.some((related) => related.kind === kind) ? [kind] : [],
  );
  const warnings = [
    ...(operators.length > 0
      ? [`Every operand is deleted, with all that its operator deployed: ${operators.join(', ')}`]
      : []),
    ...(names ? [`Every virtual machine is stopped and deleted: ${names}`] : []),
    ...disks.warnings,
  ];
  const refusal = `spec.uninstallStrategy is ${strategy}, and virtual machines exist: ${names}. Delete them, or set RemoveWorkloads`;
  return { warnings, refusal: names && strategy !== 'RemoveWorkloads' ? refusal : disks.refusal };
}
