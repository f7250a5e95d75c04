import { CDI, dataVolumeImpact } from '@operators/apis';
import {
  type Component,
  customType,
  type DeletionImpact,
  idOf,
  isTerminating,
  joinMessages,
  keyOf,
  type KubeObject,
  type LiveObject,
  messageOf,
  OperatorError,
  type Pass,
  PriorityClass,
  type ReadPass,
  type ReadTools,
  refOf,
  type ResourceType,
  tearDown,
  type TeardownStage,
  type View,
} from '@operators/core';
import { DEFAULTS } from '../../api/hyperconverged.ts';
import { KubeVirt } from '../../api/operands/kubevirt.ts';
import { ConsoleQuickStart, ImageStream } from '../../api/operands/openshift.ts';
import type { HyperConverged } from '../../api/v1beta1.ts';
import type { Context } from '../../common/context.ts';
import type { Config } from '../../config.ts';
import { COMPONENT_LABEL, isManaged, isOurs, MONITORING } from '../../names.ts';
import { dataFiles } from './data/files.ts';
import { componentRouteStatus } from './download-host.ts';
import { changeEvents } from './events.ts';
import { relatedId } from './inventory.ts';
import { consoleEntry } from './render/console.ts';
import { ALL_PARTS, builtInParts, refOfPart } from './render/index.ts';
import { reportUninstall } from './status.ts';
import { ownedKinds } from './watches.ts';

/** A stage that is still awaited this long after the uninstall began is reported as failed. */
const DEADLINE_MS = 60_000;

interface Stage extends TeardownStage {
  /** The reason and the text of the event that says that this stage failed. */
  reason: string;
  warning(cause: string): string;
}

/** They are found afresh and without rendering, so that a broken spec or a moved object leaves nothing behind. */
async function remainingOperands(
  config: Config,
  { view, namespace, resource }: ReadPass<HyperConverged>,
  isInStage: (type: ResourceType) => boolean,
): Promise<LiveObject[]> {
  const known = new Set([
    ...builtInParts(config).map((part) => idOf(refOfPart(part, namespace))),
    ...(await dataFiles(config)).dashboards.map((dashboard) => idOf(refOf(dashboard))),
    ...(resource.status?.relatedObjects ?? []).map(relatedId),
  ]);
  const isOperand = (live: KubeObject): boolean =>
    isOurs(live) &&
    live.metadata.labels?.[COMPONENT_LABEL] !== MONITORING &&
    ([ConsoleQuickStart.kind, ImageStream.kind].includes(live.kind) ? isManaged(live) : known.has(idOf(refOf(live))));
  const watches = ownedKinds(config).filter(({ type }) => isInStage(type));
  const lists = await Promise.all(
    watches.map(async (watch) =>
      (await view.list(watch)).filter(isOperand).map((live) => ({ type: watch.type, live })),
    ),
  );
  return lists.flat();
}

/** KubeVirt and CDI enforce the strategy, and a pause or an edit during the uninstall leaves theirs out of date. */
async function updateStrategy(pass: Pass<HyperConverged>, operands: readonly LiveObject[]): Promise<void> {
  const uninstallStrategy = pass.resource.spec?.uninstallStrategy ?? DEFAULTS.uninstallStrategy;
  for (const { type, live } of operands.filter(({ live }) => !isTerminating(live)))
    await pass.edit(type, live, (operand) => (operand.spec = { ...(operand.spec as object), uninstallStrategy }));
}

/** The edits that take our entries out of OpenShift's own settings. */
async function withoutOurEntries(context: Context, pass: ReadTools): Promise<Component[]> {
  if (!(await context.openShift(pass.view))) return [];
  const amend = [consoleEntry(false), ...(await componentRouteStatus(pass, undefined))];
  return [{ name: 'OpenShift settings', amend }];
}

/** VMs go before the disks that they use, and whatever builds on either goes first. */
function stagesOf(context: Context, pass: Pass<HyperConverged>): Stage[] {
  const remaining = (isInStage: (type: ResourceType) => boolean) => remainingOperands(context.config, pass, isInStage);
  const stageOf = (only: ResourceType, reason: string, component: string): Stage => ({
    name: only.kind,
    prepare: async () => updateStrategy(pass, await remaining((type) => type === only)),
    objects: () => remaining((type) => type === only),
    propagation: 'Foreground',
    reason,
    warning: (cause) => `The uninstall request failed on ${component} component: ${cause}`,
  });
  return [
    {
      name: 'dependent components',
      prepare: () => withoutOurEntries(context, pass),
      // Without the PriorityClass, no pod of the other operators could start.
      objects: () => remaining((type) => type !== KubeVirt && type !== CDI && type !== PriorityClass),
      propagation: 'Foreground',
      reason: 'ErrHCOUninstall',
      warning: () => 'The uninstall request failed on dependent components, please check their logs.',
    },
    stageOf(KubeVirt, 'ErrVirtUninstall', 'virt'),
    stageOf(CDI, 'ErrCDIUninstall', 'CDI'),
  ];
}

/** Takes the uninstall as far as it can go now. True when nothing is left; until then, watches bring the next pass. */
export async function uninstall(context: Context, pass: Pass<HyperConverged>): Promise<boolean> {
  const deadline = (pass.since('uninstalling', true) ?? 0) + DEADLINE_MS;
  await context.self(pass.view);
  const { changes, pending } = await tearDown(pass, stagesOf(context, pass));
  for (const notice of changeEvents(changes.filter(({ action }) => action === 'delete')))
    context.recordEvent(pass, notice);
  if (!pending) return true;

  const { stage, awaited, refusals } = pending;
  const progress =
    awaited.length > 0 ? `Waiting for the deletion of ${joinMessages(awaited)}` : 'Removing the operands';
  const refused = refusals.length > 0;
  if (!refused && pass.clock.now() < deadline) {
    pass.wakeAt(deadline);
    await reportUninstall(pass, progress);
    return false;
  }
  const cause = refused
    ? joinMessages(refusals.map(messageOf).sort())
    : `not done after ${DEADLINE_MS / 1000} s. ${progress}`;
  context.recordEvent(pass, { type: 'Warning', reason: stage.reason, message: stage.warning(cause) });
  await reportUninstall(pass, progress, { reason: stage.reason, message: cause });
  throw new OperatorError(stage.reason, cause, { retry: refused });
}

const MACHINES = ['VirtualMachine', 'VirtualMachineInstance'].map((kind) =>
  customType(KubeVirt.apiVersion, kind, 'Namespaced'),
);

export async function deletionImpact({ spec, status }: HyperConverged, view: View): Promise<DeletionImpact> {
  const strategy = spec?.uninstallStrategy ?? DEFAULTS.uninstallStrategy;
  const disks = await dataVolumeImpact(view, strategy);
  const machines = await Promise.all(MACHINES.map((type) => view.fetchAll(type, { metadataOnly: true })));
  const names = joinMessages(machines.flat().map(({ metadata }) => keyOf(metadata)));
  // Most of these have no owner reference, so the `uninstall` command would not list them.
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
