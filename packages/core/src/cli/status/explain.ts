import { type ComponentResult, currentStep, isWrite } from '../../apply/component.ts';
import { describeDrops } from '../../crd/appliers.ts';
import { CustomResourceDefinition } from '../../object/kinds.ts';
import { Postponed } from '../../errors.ts';
import type { View } from '../../cache/view.ts';
import { isForUsers, wantedKinds } from '../resources.ts';
import type { ClusterSession } from '../session.ts';
import { valueAt } from '../../object/json.ts';
import { describe, idOf, isTerminating, isType, refOf } from '../../object/meta.ts';
import type { KubeObject } from '../../object/types.ts';
import { Overlay } from '../dry-run/overlay.ts';
import { dryRun, type DryRunPass } from '../dry-run/dry-run.ts';
import { conditionsOf, findCondition, isTrue } from '../../object/conditions.ts';
import { firstBlocker } from './blocker.ts';
import { certificateReports, componentReport, type Inspection } from './components.ts';
import { terminatingNamespaces } from './deletions.ts';
import { warningsAbout } from './events.ts';
import { leadership } from './leader.ts';
import { Onlooker, withOptionalPods } from './onlooker.ts';
import { kubectl } from './remedies.ts';
import { missingRights } from './rights.ts';
import { type Blocker, type Report, type ResourceReport, worst } from './report.ts';

/** The operator counts a repeated event again, or makes it anew, within this time. */
const RECENT_MS = 15 * 60_000;
/** The reasons of the events about a failed write. Those about a workload's health name an object in the same way. */
const WRITE_FAILED = /ResourceFailed$|^ReconcileError$/;

/** Each certificate and bundle is a component of its own, which the list of certificates shows better. */
function isCertificate({ name, desired }: ComponentResult): boolean {
  return (
    desired.length === 1 &&
    desired.every(({ kind, metadata }) => kind === 'Secret' || (kind === 'ConfigMap' && metadata.name === name))
  );
}

async function resourceReport(
  inspection: Inspection,
  resource: KubeObject,
  passes: readonly DryRunPass[],
): Promise<ResourceReport> {
  const reports = await Promise.all(
    passes.flatMap(({ reconciler, components }) =>
      components.map(async (component) => {
        const { step, state, desired } = component;
        const isLater = step !== undefined && state !== 'applied' && step !== currentStep(components);
        if (isLater && desired.length === 0) return [];
        const shown = isLater ? { ...component, waitingFor: step } : component;
        const report = await componentReport(inspection, reconciler.owns, shown);
        return report.state === 'ready' && (report.size === 0 || isCertificate(component)) ? [] : [report];
      }),
    ),
  );
  const components = reports.flat();
  const phase = valueAt(resource, ['status', 'phase']);
  const failing =
    isTrue(resource, 'Degraded') ||
    (inspection.whenUnwritten !== undefined &&
      passes.some(({ errors }) => errors.some((one) => !(one instanceof Postponed))));
  const unready =
    isTerminating(resource) || ['Available', 'Ready'].some((type) => findCondition(resource, type)?.status === 'False');
  return {
    ...refOf(resource),
    state: worst([...components, { state: failing ? 'failing' : unready ? 'progressing' : 'ready' }]),
    phase: typeof phase === 'string' ? phase : undefined,
    conditions: conditionsOf(resource),
    components,
  };
}

/** An operator that cannot write its status may still have recorded why an object is not as it should be. */
async function recordedRefusals(onlooker: Onlooker, { resource, components }: DryRunPass): Promise<Blocker[]> {
  const due = components.flatMap(({ changes }) => changes.filter(isWrite)).map(({ ref }) => `${describe(ref)}:`);
  if (!resource || due.length === 0) return [];
  return (await warningsAbout(onlooker, resource))
    .filter(({ reason, time }) => WRITE_FAILED.test(reason) && Date.now() - time < RECENT_MS)
    .filter(({ message }) => due.some((one) => message.includes(one)))
    .map(({ reason, message }) => ({ reason, message, remedy: 'Put right what it names' }));
}

/** The fields that this operator takes, and the cluster's CRDs would drop. */
async function crdNotes(
  { operator: { name, install }, startup }: ClusterSession,
  onlooker: Onlooker,
): Promise<string[]> {
  const wanted = install
    .manifests({ namespace: startup.namespace, image: install.image })
    .filter((object) => isType(object, CustomResourceDefinition));
  const notes = wanted.map(async (crd) => {
    const live = await onlooker.get(CustomResourceDefinition, crd.metadata);
    return (live && describeDrops(live, crd, name)) ?? [];
  });
  return (await Promise.all(notes)).flat();
}

function notesOn(
  program: string,
  stranger: string | undefined,
  passes: readonly DryRunPass[],
  drops: string[],
  unseen: string[],
): string[] {
  const refusal = passes.flatMap(({ errors }) => errors)[0];
  return [
    stranger && `Another operator leads (${stranger}). \`${program} diff\` shows what replacing it would change.`,
    stranger && refusal && `In its place, ${program} would report: ${refusal.message}`,
    ...new Set([...passes.flatMap(({ warnings = [] }) => warnings), ...drops]),
    unseen.length > 0 && `You may not read ${unseen.join(', ')}, so a cause that lies there is not shown.`,
  ].filter((note) => typeof note === 'string');
}

/** Dry-runs one pass to learn what should be there, and looks at what is. */
export async function explain(session: ClusterSession, whole: View): Promise<Report> {
  const { operator: definition, reconcilers, client, startup } = session;
  const program = definition.name;
  const onlooker = new Onlooker(client);
  const view = withOptionalPods(whole, onlooker);
  const allPasses = await dryRun(session, new Overlay(view))();
  const passes = allPasses.filter(({ reconciler }) => isForUsers(definition, reconciler));
  const { operator, stranger, faults } = await leadership(session, { view, onlooker });
  const whenUnwritten = `The operator does this within seconds. If it has not, read why in ${kubectl('logs', operator)}, or restart it with ${kubectl('rollout restart', operator)}`;
  const inspection = { view, onlooker, whenUnwritten: stranger ? undefined : whenUnwritten };

  const byResource = Map.groupBy(passes, ({ resource }) => resource && idOf(refOf(resource)));
  const resources = await Promise.all(
    [...byResource.values()].flatMap((group) => {
      const resource = group[0]?.resource;
      return resource ? [resourceReport(inspection, resource, group)] : [];
    }),
  );
  const desired = allPasses.flatMap(({ components }) => components.flatMap((component) => component.desired));
  const namespaces = [startup.namespace, ...desired.flatMap(({ metadata }) => metadata.namespace ?? [])];
  const ours = stranger ? [] : passes;
  const [certificates, rights, terminating, refusals, drops] = await Promise.all([
    certificateReports(view, desired),
    missingRights(session, inspection, ours),
    terminatingNamespaces(onlooker, namespaces),
    Promise.all(ours.map((pass) => recordedRefusals(onlooker, pass))),
    stranger ? [] : crdNotes(session, onlooker),
  ]);
  const facts = {
    operator,
    resources,
    certificates,
    notes: notesOn(program, stranger, passes, drops, onlooker.unseen),
  };
  const blocker = firstBlocker({
    ...facts,
    passes,
    leads: !stranger,
    rights,
    terminating,
    faults,
    refusals: refusals.flat(),
    kinds: wantedKinds(definition, reconcilers),
    program,
    now: Date.now(),
  });
  return { ...facts, blocker };
}
