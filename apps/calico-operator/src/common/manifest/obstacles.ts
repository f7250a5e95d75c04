/** What stands against a move, apart from what cannot be converted. */
import { ConfigMap, diagnose, OperatorError, refOf, Secret, someOf, workloadHealth } from '@operators/core';
import type { Problem, View } from '@operators/core';
import { ENDPOINT_CONFIG, NODE } from '../../names.ts';
import { LINES } from '../../release.ts';
import { type DatastoreMigration, describeMigration } from '../datastore-migration.ts';
import { isBeyondKnown, releaseOf } from '../installation/versions.ts';
import type { Conversion, Manifest } from './convert/index.ts';
import { inManifest, MANIFEST_NAMESPACE, MOVE_LABEL } from './marks.ts';
import { readMovingNodes } from './nodes.ts';

const DAEMON_SET = `DaemonSet ${MANIFEST_NAMESPACE}/${NODE}`;
const obstacle = (message: string): Problem => ({ field: '', message });

export const MIGRATION_ERROR = 'MigrationError';

/** The remedies lie in the manifest, so this is no `InvalidInput`, which sends people to the Installation. */
export function refusedMove(obstacles: readonly Problem[], hasBegun = false): OperatorError {
  const listed = obstacles.map(({ field, message }, index) => `(${index + 1}) ${field ? `${field}: ` : ''}${message}.`);
  const opening = `the move from the classic manifest ${hasBegun ? 'has stopped' : 'cannot begin'}`;
  return new OperatorError(MIGRATION_ERROR, `${opening}: ${listed.join(' ')}`);
}

/** Throws if one of these DaemonSets of kube-system is Canal's. */
export function refuseCanal(daemonSets: readonly string[]): void {
  const canal = ['canal', 'canal-node'].find((name) => daemonSets.includes(name));
  if (canal === undefined) return;
  const message = `Canal is not supported, and DaemonSet ${MANIFEST_NAMESPACE}/${canal} exists; move the cluster from flannel to Calico's own networking first`;
  throw refusedMove([obstacle(message)]);
}

export const SECOND_INSTALL = `the operator runs Calico, and so does ${DAEMON_SET}, as if the classic manifest had been applied again; stop whatever applies it, then delete that DaemonSet and the Deployments beside it, but nothing else of the manifest`;

export const UNNAMED_RELEASE: Problem = obstacle(
  `the image of ${DAEMON_SET} names no release; give it a tag such as ${LINES[0]?.newest ?? ''}, or list its digest in an ImageSet`,
);

/** The nodes move on the release that they run, so that must be one of ours. */
export function releaseObstacle(version: string | undefined): Problem | undefined {
  if (version === undefined) return UNNAMED_RELEASE;
  if (releaseOf(version)) return undefined;
  const remedy = isBeyondKnown(version)
    ? 'use a newer operator'
    : `upgrade the manifest to ${LINES[0]?.newest ?? ''} first`;
  return obstacle(`${DAEMON_SET} runs Calico ${version}, which this operator cannot run; ${remedy}`);
}

export function migrationObstacle(migration: DatastoreMigration | undefined): Problem | undefined {
  if (!migration || migration.phase === 'Complete') return undefined;
  return obstacle(`the data is being moved by ${describeMigration(migration)}; let that finish, or delete it`);
}

/** The nodes that have moved run what the manifest ran when they did. */
export function changedRelease(version: string | undefined, running: string | undefined): Problem[] {
  if (!running || version === running) return [];
  return [
    obstacle(`${DAEMON_SET} has changed its release in mid-move; give it ${running} again, and upgrade afterwards`),
  ];
}

/** What the move copies to the operator's namespace must exist, and must not be contradicted there. */
export async function copyObstacles(view: View, namespace: string, { spec, endpoint }: Conversion): Promise<Problem[]> {
  const messages: string[] = [];
  for (const { name = '' } of spec.imagePullSecrets ?? []) {
    if ((await view.get(Secret, { name, namespace })) ?? (await view.get(Secret, inManifest(name)))) continue;
    messages.push(
      `the manifest's pull secret ${MANIFEST_NAMESPACE}/${name} does not exist; create it, or stop naming it`,
    );
  }
  const own = endpoint && (await view.get(ConfigMap, { name: ENDPOINT_CONFIG, namespace }));
  const differing = Object.keys(endpoint ?? {}).filter((key) => own && own.data?.[key] !== endpoint[key]);
  if (differing.length > 0)
    messages.push(
      `ConfigMap ${namespace}/${ENDPOINT_CONFIG} differs from the manifest in ${differing.join(', ')}; make the two agree, or delete it`,
    );
  return messages.map(obstacle);
}

/** A node that is down would stall the move halfway, so it does not begin. */
export async function healthObstacles(
  view: View,
  { node, typha, controllers }: Pick<Manifest, 'node' | 'typha' | 'controllers'>,
): Promise<Problem[]> {
  const nodes = (await readMovingNodes(view, node, undefined)).filter(({ suits }) => suits.manifest);
  const labelled = nodes.filter(({ hasMoved }) => hasMoved).map(({ name }) => name);
  const down = nodes.filter(({ isUp }) => !isUp).map(({ name }) => name);
  const unready = nodes.filter(({ isUp, isReady, hasMoved }) => isUp && !isReady && !hasMoved).map(({ name }) => name);
  const workloads = [node, typha, controllers]
    .flatMap((live) => (live ? workloadHealth(refOf(live), live) : []))
    .filter(({ state }) => state !== 'ready');
  const diagnosed = await Promise.all(workloads.map((health) => diagnose(view, health)));
  return [
    ...(labelled.length > 0 ? [`label ${MOVE_LABEL} is left on ${someOf(labelled)}; remove it`] : []),
    ...(down.length > 0 ? [`not every node is Ready (${someOf(down)}); repair each, or delete its Node object`] : []),
    ...(unready.length > 0 ? [`the manifest's ${NODE} is not ready on ${someOf(unready)}; repair it there`] : []),
    ...diagnosed.map(({ message }) => `${message}; let it roll out, or repair it`),
  ].map(obstacle);
}
