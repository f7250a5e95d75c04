import { hasRestoreLabel, InvalidInput, OperatorError, type PodSpec, type Problem, type Secret } from '@operators/core';
import type { IPPool } from '../../api/calico.ts';
import type { ImageSet } from '../../api/image-set.ts';
import type { Installation, InstallationSpec } from '../../api/installation.ts';
import { MAX_POOLS } from '../../api/network.ts';
import type { Endpoint } from '../../config.ts';
import { OVERLAY, PROGRAM } from '../../names.ts';
import type { Datastore } from '../datastore.ts';
import { refuseCanal } from '../manifest/obstacles.ts';
import type { ManifestInstall } from '../manifest/read.ts';
import { SETTINGS } from '../manifest/settings.ts';
import type { NodeSummary } from '../nodes.ts';
import type { Family } from '../pools/cidr.ts';
import { planPools, type PoolPlan } from '../pools/plan.ts';
import type { PlatformNetwork } from '../pools/platform.ts';
import { enabledFamilies, readPool } from '../pools/pool.ts';
import { poolFaults, untouchedPoolFaults } from '../pools/validate.ts';
import { wantedPools } from '../pools/wanted.ts';
import { requireNone, violations } from '../validation/rules.ts';
import type { Choice } from './choice.ts';
import { type Detected, type EffectiveSpec, withAutodetection, withDefaults, withRouting } from './defaults.ts';
import { type Images, imageSetOf, resolveImages } from './images.ts';
import { unsupportedModes } from './unsupported.ts';
import { specFaults } from './validate.ts';
import { lackedFields, nearestLine, releaseWarnings } from './versions.ts';

export interface OperatorIdentity extends Pick<PodSpec, 'dnsPolicy' | 'dnsConfig'> {
  name: string;
  namespace: string;
  serviceAccount: string;
}

export interface Endpoints {
  /** How pods on the host network reach the API server. */
  host: Endpoint | undefined;
  /** How the other pods reach it, if not through its Service. */
  pod: Endpoint | undefined;
  /** Whether the addresses come from ConfigMap `kubernetes-services-endpoint`. */
  configured: boolean;
}

export interface InstallationFacts extends Detected, Choice {
  /** The spec with its overlay, over what is carried. */
  given: InstallationSpec;
  /** The settings of a classic manifest, unless the spec states them all. */
  carried?: InstallationSpec | undefined;
  /** Set while that manifest's DaemonSet exists. */
  manifest?: ManifestInstall | undefined;
  overlaid: boolean;
  datastore: Datastore;
  pools: readonly IPPool[];
  /** The names of the unlisted pools that are not safe to delete. Only the controller that deletes pools asks. */
  occupied?: readonly string[];
  platform: PlatformNetwork;
  nodes: readonly NodeSummary[];
  imageSets: readonly ImageSet[];
  mirror?: string | undefined;
  /** Those of `spec.imagePullSecrets` that exist. */
  pullSecrets: readonly Secret[];
  endpoints: Endpoints;
  operator: OperatorIdentity;
}

/** A valid Installation, with all that every controller needs to render its workloads. */
export interface ResolvedInstallation extends Pick<
  InstallationFacts,
  | 'release'
  | 'upgrade'
  | 'isMoving'
  | 'hasManifest'
  | 'carried'
  | 'manifest'
  | 'datastore'
  | 'pullSecrets'
  | 'endpoints'
  | 'operator'
> {
  resource: Installation;
  spec: EffectiveSpec;
  images: Images;
  /** Those of the release that an upgrade leaves: by its ImageSet if that is still there, else by tag. */
  formerImages(this: void): Images;
  pools: PoolPlan;
  platform: PlatformNetwork;
  /** The faults of the spec that stop nothing. Those of the pools are in their plan. */
  warnings: string[];
}

function resolvePools(
  resource: Installation,
  spec: EffectiveSpec,
  running: EffectiveSpec | undefined,
  facts: InstallationFacts,
): PoolPlan {
  const live = facts.pools.flatMap((pool) => readPool(pool) ?? []);
  const createdAt = resource.metadata.creationTimestamp ?? '';
  const installing =
    !running &&
    live.every(({ object }) => !hasRestoreLabel(object) && (object.metadata.creationTimestamp ?? '') >= createdAt);
  const wanted = wantedPools(spec, { live, platform: facts.platform, nodes: facts.nodes, installing });
  // The nodes that an upgrade has not reached must be able to route the pools too.
  const line = facts.upgrade ? nearestLine(facts.upgrade.from) : facts.release.line;
  const routed = (one: EffectiveSpec): EffectiveSpec => withRouting(one, line);
  const listed = poolFaults(wanted.pools, routed(spec), live);
  requireNone(listed.problems);
  const plan = planPools(wanted, live, { needsPool: spec.cni.type === 'Calico', occupied: facts.occupied ?? [] });
  const untouched = untouchedPoolFaults(plan, routed(spec), running && routed(running));
  requireNone(untouched.problems);
  return { ...plan, warnings: [...plan.warnings, ...listed.warnings, ...untouched.warnings] };
}

/** Pods keep their addresses in a disabled pool, so a family that was in use stays in use until its last pool goes. */
function familiesInUse({ after }: PoolPlan, spec: EffectiveSpec, remembered: InstallationSpec | undefined): Family[] {
  const kept = after.filter(
    ({ range }) =>
      spec.calicoNetwork.linuxDataplane === 'BPF' ||
      remembered?.calicoNetwork?.[`nodeAddressAutodetectionV${range.family}`],
  );
  return [...enabledFamilies(after), ...kept.map(({ range }) => range.family)];
}

function requirePullSecrets({ imagePullSecrets = [] }: EffectiveSpec, facts: InstallationFacts): void {
  const missing = imagePullSecrets.flatMap(({ name = '' }, index) =>
    facts.pullSecrets.some(({ metadata }) => metadata.name === name)
      ? []
      : `spec.imagePullSecrets[${index}]: Secret ${facts.operator.namespace}/${name} does not exist; create it, or remove the entry`,
  );
  if (missing.length > 0) throw new OperatorError('ResourceNotFound', missing.join('; '));
}

/** An upgrade stops the old Typha, which must not happen if its successor tolerates too little to run anywhere. */
function typhaPlacementFaults(spec: EffectiveSpec, { upgrade, release, nodes }: InstallationFacts): Problem[] {
  const isPlaced =
    Boolean(spec.controlPlaneTolerations?.length) ||
    spec.typhaDeployment?.spec?.template?.spec?.tolerations !== undefined;
  const linux = nodes.filter(({ countsAs }) => countsAs === 'linux');
  const hasNoNode = linux.length > 0 && linux.every(({ isReserved }) => isReserved);
  return violations('spec', [
    [
      'controlPlaneTolerations',
      upgrade?.moved.typha === false && release.line.hostTolerations !== 'all' && !isPlaced && hasNoNode,
      `every node has a taint that the Typha of Calico ${release.version} does not tolerate; list a toleration here`,
    ],
  ]);
}

function manifestWarnings({ manifest, carried }: InstallationFacts): string[] {
  const uncommitted = `settings of the classic manifest are kept only in annotation ${SETTINGS}; put what \`${PROGRAM} convert\` prints into your Installation`;
  return [...(manifest?.conversion.notes ?? []), ...(carried ? [uncommitted] : [])];
}

function resolveSpec(resource: Installation, facts: InstallationFacts): ResolvedInstallation {
  const { given, release, upgrade, pullSecrets, endpoints, operator, platform } = facts;
  const computed = resource.status?.computed;
  requireNone(unsupportedModes(given));
  refuseCanal(facts.systemDaemonSets);
  requireNone(lackedFields(given, release));
  const base = withDefaults(given, facts, computed);
  // Detection can refuse a new provider, but not the one that the cluster runs with.
  const isUnchanged = computed && (computed.kubernetesProvider ?? '') === (base.kubernetesProvider ?? '');
  const running = computed && withDefaults(computed, facts, computed);
  const found = specFaults(base, isUnchanged ? undefined : facts.provider, running);
  requireNone([...found.problems, ...typhaPlacementFaults(base, facts)]);
  const pools = resolvePools(resource, base, running, facts);
  const spec = withAutodetection(base, familiesInUse(pools, base, computed));
  requirePullSecrets(spec, facts);
  const images = resolveImages(spec, facts.imageSets, release, facts.mirror);
  const warnings = [
    ...found.warnings,
    ...releaseWarnings(release),
    ...manifestWarnings(facts),
    ...(facts.datastore.warning ? [facts.datastore.warning] : []),
  ];
  const formerImages = (): Images => {
    const version = upgrade?.from ?? release.version;
    const sets = facts.imageSets.filter(({ metadata }) => metadata.name === imageSetOf(version));
    return resolveImages(spec, sets, { ...release, version }, facts.mirror);
  };
  return {
    resource,
    spec,
    release,
    upgrade,
    isMoving: facts.isMoving,
    hasManifest: facts.hasManifest,
    carried: facts.carried,
    manifest: facts.manifest,
    datastore: facts.datastore,
    images,
    formerImages,
    pools,
    platform,
    warnings,
    pullSecrets,
    endpoints,
    operator,
  };
}

/** Validates and fills in defaults, reading nothing. An error names the field and the remedy. */
export function resolveInstallation(resource: Installation, facts: InstallationFacts): ResolvedInstallation {
  try {
    return resolveSpec(resource, facts);
  } catch (error) {
    if (!(error instanceof InvalidInput) || !facts.overlaid) throw error;
    throw new InvalidInput([
      ...error.problems,
      { field: '', message: `the value may come from Installation "${OVERLAY}"` },
    ]);
  }
}

/** What `status.computed` shows. Its pools are the listed ones, or with no list those that the cluster has. */
export function computedSpec({ spec, pools }: ResolvedInstallation): InstallationSpec {
  const ipPools = (pools.managed ? pools.wanted : pools.after).slice(0, MAX_POOLS).map(({ settings }) => settings);
  return { ...spec, calicoNetwork: { ...spec.calicoNetwork, ipPools } };
}
