import type { ComponentResult } from '../../apply/component.ts';
import type { View } from '../../cache/view.ts';
import { isForUsers, wantedKinds } from '../resources.ts';
import type { ClusterSession } from '../session.ts';
import { valueAt } from '../../object/json.ts';
import { Deployment, Lease } from '../../object/kinds.ts';
import { idOf, isTerminating, refOf, refTo } from '../../object/meta.ts';
import type { KubeObject } from '../../object/types.ts';
import { Overlay } from '../dry-run/overlay.ts';
import { dryRun, type DryRunPass } from '../dry-run/dry-run.ts';
import { conditionsOf, findCondition, isTrue } from '../../object/conditions.ts';
import { firstBlocker } from './blocker.ts';
import { certificateReports, componentReport, workloadReport } from './components.ts';
import { type ObjectReport, type Report, type ResourceReport, worst } from './report.ts';

/** Several lease durations, since this machine's clock is not the cluster's. */
const LAPSED_MS = 120_000;

/** Whoever holds the lease does the work, in a pod or not. */
async function operatorReport({ operator, startup, client }: ClusterSession, view: View): Promise<ObjectReport> {
  const { namespace } = startup;
  const ref = refTo(Deployment, { name: operator.install.deployment, namespace });
  const deployment = await view.get(Deployment, ref);
  const report: ObjectReport = deployment
    ? await workloadReport(view, ref, deployment)
    : { ...ref, state: 'failing', message: 'does not exist' };
  const name = operator.lease(startup)?.name;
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
  passes: readonly DryRunPass[],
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

/** Dry-runs one pass to learn what should be there, and looks at what is. */
export async function explain(session: ClusterSession, view: View): Promise<Report> {
  const { operator, reconcilers } = session;
  const allPasses = await dryRun(session, new Overlay(view))();
  const passes = allPasses.filter(({ reconciler }) => isForUsers(operator, reconciler));
  const byResource = Map.groupBy(passes, ({ resource }) => resource && idOf(refOf(resource)));
  const resources = await Promise.all(
    [...byResource.values()].flatMap((group) => {
      const resource = group[0]?.resource;
      return resource ? [resourceReport(view, resource, group)] : [];
    }),
  );
  const desired = allPasses.flatMap(({ components }) => components.flatMap((component) => component.desired));
  const facts = {
    operator: await operatorReport(session, view),
    resources,
    certificates: await certificateReports(view, desired),
  };
  const kinds = wantedKinds(operator, reconcilers);
  return { ...facts, blocker: firstBlocker({ ...facts, passes, kinds, program: operator.name, now: Date.now() }) };
}
