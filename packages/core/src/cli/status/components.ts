import { type Change, type ComponentResult, isWrite } from '../../apply/component.ts';
import { isUnderWay, type RolloutProgress } from '../../apply/progress.ts';
import type { View } from '../../cache/view.ts';
import { typeOwned, type Watch } from '../../cache/watch.ts';
import { parseCertificates } from '../../certificates/pem.ts';
import { Job, Secret } from '../../object/kinds.ts';
import { describe, idOf, isType, refOf, secretText, timestamp } from '../../object/meta.ts';
import type { KubeObject } from '../../object/types.ts';
import { findCondition } from '../../object/conditions.ts';
import { isWorkload } from '../../status/workloads.ts';
import { kubectl } from './remedies.ts';
import { jobReport, type Sources, workloadReport } from './workloads.ts';
import { type CertificateReport, type ComponentReport, type ObjectReport, type State, worst } from './report.ts';

/** Another operator's resource speaks for itself, through its conditions. */
function operandReport(live: KubeObject): ObjectReport | undefined {
  const [available, progressing, degraded] = ['Available', 'Progressing', 'Degraded'].map((type) =>
    findCondition(live, type),
  );
  if (!degraded && !progressing) return undefined;
  const fault = [degraded, progressing].find((condition) => condition?.status === 'True');
  const cause = fault ?? (available?.status === 'True' ? undefined : (available ?? { type: 'Not available' }));
  if (!cause) return { ...refOf(live), state: 'ready', message: 'available' };
  const { type, reason, message } = { reason: undefined, message: undefined, ...cause };
  return {
    ...refOf(live),
    state: cause === degraded ? 'failing' : 'progressing',
    message: message ?? reason ?? type,
    remedy: `Its own operator has the say here: see ${kubectl('describe', refOf(live))}, and that operator's log`,
  };
}

function rolloutReport({ daemonSet, phase, failure, counts }: RolloutProgress): ObjectReport {
  const { updated = 0, pending = 0, skipped = 0 } = counts ?? {};
  const message = `${phase}, with ${updated} of ${updated + pending + skipped} nodes updated`;
  return { ...daemonSet, state: failure ? 'failing' : 'progressing', message };
}

function driftReport(change: Change, remedy: string): ObjectReport | undefined {
  const { ref, action, error, fields, waitingFor } = change;
  const say = (state: State, message: string): ObjectReport => ({
    ...ref,
    state,
    message,
    ...(state === 'progressing' && { remedy }),
  });
  if (error) return say('failing', error.message.replace(`${describe(ref)}: `, ''));
  if (action === 'ignored') return say('ready', 'left alone, as its annotation asks');
  if (waitingFor !== undefined) return { ...ref, state: 'progressing', message: `waits for ${waitingFor}` };
  if (!isWrite(change) || (action === 'update' && fields.length === 0)) return undefined;
  if (action === 'create' || action === 'delete')
    return say('progressing', action === 'create' ? 'is missing' : 'has yet to be deleted');
  return say(
    'progressing',
    `differs in ${fields[0]?.path ?? 'its identity'}${fields.length > 1 ? ` and ${fields.length - 1} more` : ''}`,
  );
}

export interface Inspection extends Sources {
  /** What to do about a write that is due. Without it another operator leads, and our writes are not due. */
  whenUnwritten: string | undefined;
}

/** The real health of what a component of a dry run holds. */
export async function componentReport(
  inspection: Inspection,
  owns: readonly Watch[],
  component: ComponentResult,
): Promise<ComponentReport> {
  const { view, whenUnwritten } = inspection;
  const { name, desired, changes, expectedSecrets, rollout } = component;
  const drifted = whenUnwritten === undefined ? [] : changes.flatMap((one) => driftReport(one, whenUnwritten) ?? []);
  const healths = await Promise.all(
    desired.map(async (object) => {
      const type = typeOwned(owns, object);
      const hasHealth = type && (isWorkload(object) || isType(object, Job) || !type.builtIn);
      const live = hasHealth ? await view.owned(type, object.metadata) : undefined;
      if (!live) return undefined;
      // Kubernetes counts as up to date whichever revision the DaemonSet holds just now.
      if (isUnderWay(rollout) && idOf(rollout.daemonSet) === idOf(refOf(live))) return rolloutReport(rollout);
      if (isWorkload(live)) return workloadReport(inspection, live, expectedSecrets);
      return isType(live, Job) ? jobReport(inspection, live) : operandReport(live);
    }),
  );
  // Of two things to say about one object, the graver.
  const objects = [...Map.groupBy([...drifted, ...healths.filter((one) => one !== undefined)], idOf).values()].flatMap(
    (reports) => reports.find(({ state }) => state === worst(reports)) ?? [],
  );
  const isApplied = component.state === 'applied' || whenUnwritten === undefined;
  const waitingFor = changes.length === 0 && !isApplied ? component.waitingFor : undefined;
  const state = worst([...objects, { state: isApplied ? 'ready' : 'progressing' }]);
  return { name, state, waitingFor, size: Math.max(desired.length, changes.length), objects };
}

/** The certificates that are really stored under the names of the Secrets among `desired`. */
export async function certificateReports(view: View, desired: readonly KubeObject[]): Promise<CertificateReport[]> {
  const secrets = new Map(desired.filter((object) => isType(object, Secret)).map((one) => [idOf(refOf(one)), one]));
  const reports = await Promise.all(
    [...secrets.values()].map(async ({ metadata: { name, namespace } }) => {
      const [certificate] = parseCertificates(
        secretText(await view.owned(Secret, { name, namespace }), 'tls.crt') ?? '',
      );
      return certificate ? [{ namespace, secret: name, notAfter: timestamp(certificate.notAfter) }] : [];
    }),
  );
  return reports.flat();
}
