/** Reads a classic manifest's install, and converts it. */
import { ClusterRoleBinding, ConfigMap, DaemonSet, Deployment, describe, OperatorError } from '@operators/core';
import { PodDisruptionBudget, refOf, ServiceAccount } from '@operators/core';
import type { KubeObject, ReadTools, Subject, View, Workload } from '@operators/core';
import { storedKinds } from '../../api/calico.ts';
import { ImageSet } from '../../api/image-set.ts';
import type { Installation, InstallationSpec } from '../../api/installation.ts';
import type { Config } from '../../config.ts';
import { DEFAULT, inSystem, KUBE_CONTROLLERS, NODE, TYPHA, WEBHOOKS } from '../../names.ts';
import { DEFAULT_RELEASE } from '../../release.ts';
import { readDatastore } from '../datastore.ts';
import { readRunning } from '../installation/choice.ts';
import { imageOf, releaseOfManifest } from '../installation/running.ts';
import { releaseOf } from '../installation/versions.ts';
import { kubeProxyMode } from '../kube-proxy/mode.ts';
import { type Conversion, convert, type Manifest, referencedConfigMaps } from './convert/index.ts';
import { ACCOUNTS, asItWas, inManifest, isConfined, selectsByLabel } from './marks.ts';
import { changedRelease, copyObstacles, healthObstacles, MIGRATION_ERROR, migrationObstacle } from './obstacles.ts';
import { refusedMove, releaseObstacle, SECOND_INSTALL } from './obstacles.ts';
import { readManifestNode } from './presence.ts';
import { parseSettings, settingsText } from './settings.ts';

/** The workloads are as they stand in the cluster. */
export interface ManifestInstall extends Pick<Manifest, 'node' | 'typha' | 'controllers'> {
  conversion: Conversion;
}

type Reader = Pick<ReadTools, 'view' | 'namespace'>;

/** As it was before the move, and with the pull secrets that its pods get from their service account. */
async function forConversion<T extends Workload>(view: View, live: T): Promise<T> {
  const workload = asItWas(live);
  const pod = workload.spec?.template.spec;
  const account = await view.get(ServiceAccount, inManifest(pod?.serviceAccountName ?? DEFAULT));
  if (pod && account?.imagePullSecrets) pod.imagePullSecrets ??= account.imagePullSecrets;
  return workload;
}

/** What the manifest has beside its three workloads, where the operator does not do the same. */
async function notesOnTheRest(view: View): Promise<string[]> {
  const budgets = await Promise.all(
    [TYPHA, KUBE_CONTROLLERS].map((name) => view.get(PodDisruptionBudget, inManifest(name))),
  );
  const bindings = await Promise.all(ACCOUNTS.map((name) => view.get(ClusterRoleBinding, { name })));
  const webhooks = await view.get(Deployment, inManifest(WEBHOOKS));
  const note = (object: KubeObject | undefined, applies: boolean, text: string): string[] =>
    object && applies ? [`${describe(refOf(object))}: ${text}`] : [];
  const isStranger = ({ name }: Subject): boolean => !ACCOUNTS.includes(name);
  return [
    ...budgets.flatMap((one) =>
      note(
        one,
        one?.spec?.maxUnavailable !== 1,
        "is dropped; set Typha's in spec.typhaPodDisruptionBudget, or make your own",
      ),
    ),
    ...bindings.flatMap((one) =>
      note(one, one?.subjects?.some(isStranger) ?? false, 'loses its other subjects; give them a binding of their own'),
    ),
    ...note(
      webhooks,
      true,
      'stays yours to upgrade; to hand it over after the move, delete it and ValidatingWebhookConfiguration api.projectcalico.org, then create an APIServer',
    ),
  ];
}

/** Its conversion has every obstacle but those of health. */
export async function readManifest(reader: Reader, config: Config): Promise<ManifestInstall | undefined> {
  const { view, namespace } = reader;
  const node = await readManifestNode(view);
  if (!node) return undefined;
  const [typha, controllers, imageSets] = await Promise.all([
    view.get(Deployment, inManifest(TYPHA)),
    view.get(Deployment, inManifest(KUBE_CONTROLLERS)),
    view.list({ type: ImageSet }),
  ]);
  const version = releaseOfManifest(imageOf(node), imageSets);
  const { group, migration } = await readDatastore(reader, config, (releaseOf(version ?? '') ?? DEFAULT_RELEASE).line);
  const { FelixConfiguration, IPPool } = storedKinds(group);
  const names = referencedConfigMaps([node, typha, controllers]);
  const configMaps = await Promise.all(names.map((name) => view.get(ConfigMap, inManifest(name))));
  const conversion = convert({
    node: await forConversion(view, node),
    typha: typha && (await forConversion(view, typha)),
    controllers: controllers && (await forConversion(view, controllers)),
    configMaps: configMaps.filter((map) => map !== undefined),
    felix: await view.get(FelixConfiguration, { name: DEFAULT }),
    pools: await view.list({ type: IPPool }),
    imageSets,
    kubeProxyMode: await kubeProxyMode(view),
    group,
  });
  const others = [releaseObstacle(version), migrationObstacle(migration)].filter((one) => one !== undefined);
  const obstacles = [...others, ...conversion.obstacles, ...(await copyObstacles(view, namespace, conversion))];
  const notes = [...conversion.notes, ...(await notesOnTheRest(view))];
  return { node, typha, controllers, conversion: { ...conversion, obstacles, notes } };
}

/** As {@link readManifest}, for a pass. Throws, with every reason, if the nodes must not move. */
export async function readMovable(tools: ReadTools, config: Config): Promise<ManifestInstall | undefined> {
  const manifest = await readManifest(tools, config);
  if (!manifest) return undefined;
  const own = await tools.view.get(DaemonSet, inSystem(NODE), selectsByLabel);
  const hasBegun = selectsByLabel(own) || isConfined(manifest.node);
  if (own && !hasBegun) throw new OperatorError(MIGRATION_ERROR, SECOND_INSTALL);
  // Objects in a file have no health.
  const unhealthy = hasBegun || !manifest.node.status ? [] : await healthObstacles(tools.view, manifest);
  // The Go operator upgrades as it moves.
  const running = own && !selectsByLabel(manifest.node) ? await readRunning(tools.view, undefined) : undefined;
  const { conversion } = manifest;
  const obstacles = [...conversion.obstacles, ...changedRelease(conversion.version, running), ...unhealthy];
  if (obstacles.length === 0) return manifest;
  throw refusedMove(obstacles, hasBegun);
}

/** What was kept of a manifest that has gone. Either copy stands in for the other. */
export async function readKeptSettings(
  view: View,
  resource: Installation | undefined,
): Promise<InstallationSpec | undefined> {
  const text = settingsText(resource) ?? settingsText(await view.get(DaemonSet, inSystem(NODE), settingsText));
  return text === undefined ? undefined : parseSettings(text);
}
