import type { ComponentResult } from '../apply/component.ts';
import type { View } from '../cache/view.ts';
import { isForUsers, wantedKinds } from '../cli/resources.ts';
import type { Visit } from '../cli/visit.ts';
import { valueAt } from '../object/json.ts';
import { Deployment, Lease } from '../object/kinds.ts';
import { idOf, isTerminating, refOf, refTo } from '../object/meta.ts';
import type { KubeObject } from '../object/types.ts';
import { Overlay } from '../preview/overlay.ts';
import { Rehearsal, type RehearsedPass } from '../preview/rehearsal.ts';
import { conditionsOf, findCondition, isTrue } from '../status/conditions.ts';
import { firstBlocker } from './blocker.ts';
import { certificateReports, componentReport, workloadReport } from './components.ts';
import { type ObjectReport, type Report, type ResourceReport, worst } from './report.ts';

/** Several lease durations, since this machine's clock is not the cluster's. */
const LAPSED_MS = 120_000;

/** Whoever holds the lease does the work, in a pod or not. */
async function operatorReport({ operator, setting, client }: Visit, view: View): Promise<ObjectReport> {
  const { namespace } = setting;
  const ref = refTo(Deployment, { name: operator.install.deployment, namespace });
  const deployment = await view.get(Deployment, ref);
  const report: ObjectReport = deployment
    ? await workloadReport(view, ref, deployment)
    : { ...ref, state: 'failing', message: 'does not exist' };
  const name = operator.lease(setting)?.name;
  if (name === undefined) return report;
  const { holderIdentity, renewTime = '' } = (await client.get(Lease, { name, namespace }))?.spec ?? {};
  if (holderIdentity && Date.now() - Date.parse(renewTime) < LAPSED_MS)
    return report.state === 'ready'
      ? report
      : { ...report, state: 'ready', message: `${report.message}, but ${holderIdentity} leads` };
  return { ...report, state: 'failing', message: `${report.message}, and nobody holds its lease` };
}

/** Each certificate and bundle is a component of its own, which the list of certificates shows better. */
function isCertificate({ name, desired }: ComponentResult): boolean {
  return (
    desired.length === 1 &&
    desired.every(({ kind, metadata }) => kind === 'Secret' || (kind === 'ConfigMap' && metadata.name === name))
  );
}

async function resourceReport(
  view: View,
  resource: KubeObject,
  passes: readonly RehearsedPass[],
): Promise<ResourceReport> {
  const reports = await Promise.all(
    passes.flatMap(({ reconciler, components }) =>
      components.map(async (component) => {
        const report = await componentReport(view, reconciler.owns, component);
        return report.state === 'ready' && (report.size === 0 || isCertificate(component)) ? [] : [report];
      }),
    ),
  );
  const components = reports.flat();
  const phase = valueAt(resource, ['status', 'phase']);
  const failing = isTrue(resource, 'Degraded') || passes.some(({ errors }) => errors.length > 0);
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

/** Rehearses one pass to learn what should be there, and looks at what is. */
export async function explain(visit: Visit, view: View): Promise<Report> {
  const { operator, reconcilers, setting } = visit;
  const rehearsed = await new Rehearsal(reconcilers, setting, operator.name, new Overlay(view)).round();
  const passes = rehearsed.filter(({ reconciler }) => isForUsers(operator, reconciler));
  const byResource = Map.groupBy(passes, ({ resource }) => resource && idOf(refOf(resource)));
  const resources = await Promise.all(
    [...byResource.values()].flatMap((group) => {
      const resource = group[0]?.resource;
      return resource ? [resourceReport(view, resource, group)] : [];
    }),
  );
  const desired = rehearsed.flatMap(({ components }) => components.flatMap((component) => component.desired));
  const facts = {
    operator: await operatorReport(visit, view),
    resources,
    certificates: await certificateReports(view, desired),
  };
  const kinds = wantedKinds(operator, reconcilers);
  return { ...facts, blocker: firstBlocker({ ...facts, passes, kinds, program: operator.name, now: Date.now() }) };
}
