/** The operator itself: whether one runs, and whether it is this one. */
import { valueAt } from '../../object/json.ts';
import { Deployment, Lease } from '../../object/kinds.ts';
import { isType, refOf, refTo } from '../../object/meta.ts';
import type { ClusterSession } from '../session.ts';
import { kubectl } from './remedies.ts';
import type { ObjectReport } from './report.ts';
import { type Sources, workloadReport } from './workloads.ts';

/** Several lease durations, since this machine's clock is not the cluster's. */
const LAPSED_MS = 120_000;

export interface Leadership {
  operator: ObjectReport;
  /** The holder of the lease, if that is another program, such as the Go operator. */
  stranger?: string | undefined;
  /** Faults of the operator's own Deployments that do not stop it from leading. */
  faults: ObjectReport[];
}

/**
 * Upstream's operators hold the same lease under the same kind of identity, and CDI's has our field manager's name
 * too. But client-go writes times to the microsecond, and every release of this SDK to the millisecond.
 */
export function isHeldByAnother({ metadata, spec }: Lease, fieldManager: string): boolean {
  const renewer = metadata.managedFields?.find((entry) => valueAt(entry, ['fieldsV1', 'f:spec', 'f:renewTime']));
  return (
    (renewer !== undefined && renewer.manager !== fieldManager) ||
    [spec?.acquireTime, spec?.renewTime].some((time) => /\.\d{3}(?!000)\d{3}Z$/.test(time ?? ''))
  );
}

async function deploymentReport(sources: Sources, live: Deployment): Promise<ObjectReport> {
  if (live.spec?.replicas !== 0) return workloadReport(sources, live);
  const remedy = `Start it with ${kubectl('scale', refOf(live), ' --replicas=1')}`;
  return { ...refOf(live), state: 'failing', message: 'is scaled to 0', remedy };
}

/** Such as a webhook server. Another way of installing may name them otherwise, so one that is absent is no fault. */
async function companions(
  { operator: { install }, startup }: ClusterSession,
  sources: Sources,
): Promise<ObjectReport[]> {
  const shipped = install
    .manifests({ namespace: startup.namespace, image: install.image })
    .filter((object) => isType(object, Deployment) && object.metadata.name !== install.deployment);
  const live = await Promise.all(shipped.map(({ metadata }) => sources.onlooker.get(Deployment, metadata)));
  return Promise.all(live.flatMap((one) => (one ? [deploymentReport(sources, one)] : [])));
}

/** Whoever holds the lease does the work, in a pod or not. */
export async function leadership(session: ClusterSession, sources: Sources): Promise<Leadership> {
  const { operator, startup } = session;
  const { namespace } = startup;
  const ref = refTo(Deployment, { name: operator.install.deployment, namespace });
  const deployment = await sources.view.get(Deployment, ref);
  const install = `Install it with \`${operator.name} manifests -n ${namespace} | kubectl apply --server-side -f -\`, or remove what is left with \`${operator.name} uninstall\``;
  const report: ObjectReport = deployment
    ? await deploymentReport(sources, deployment)
    : { ...ref, state: 'failing', message: 'does not exist', remedy: install };
  const faults = (await companions(session, sources)).filter(({ state }) => state === 'failing');

  const name = operator.lease(startup)?.name;
  const lease = name === undefined ? undefined : await sources.onlooker.get(Lease, { name, namespace });
  if (lease === undefined) return { operator: report, faults };
  const { holderIdentity: holder, renewTime = '' } = lease?.spec ?? {};
  if (!lease || !holder || !(Date.now() - Date.parse(renewTime) < LAPSED_MS))
    return {
      operator: { ...report, state: 'failing', message: `${report.message}, and nobody holds its lease` },
      faults,
    };

  const message = report.state === 'ready' ? report.message : `${report.message}, but ${holder} leads`;
  // An old pod goes on leading while the one that is to replace it cannot start.
  const isStuck = report.state === 'failing' && deployment !== undefined && deployment.spec?.replicas !== 0;
  return {
    operator: { ...ref, state: 'ready', message },
    stranger: isHeldByAnother(lease, operator.name) ? holder : undefined,
    faults: isStuck ? [report, ...faults] : faults,
  };
}
