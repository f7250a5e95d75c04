import {
  applyJsonPatch,
  crdName,
  CustomResourceDefinition,
  customType,
  InvalidInput,
  messageOf,
  NetworkPolicy,
  OperatorError,
  PatchError,
  Secret,
} from '@operators/core';
import type { ObjectRef, ReadPass, ReadTools, Target } from '@operators/core';
import satisfies from 'semver/functions/satisfies.js';
import valid from 'semver/functions/valid.js';
import { MTQ } from '../../api/operands/quota.ts';
import type { HyperConverged } from '../../api/v1beta1.ts';
import type { Config } from '../../config.ts';
import { dataFiles } from './data/files.ts';
import { builtInUpgradePatches, type UpgradePatches } from './data/upgrade-patches.ts';
import { OPERAND_KINDS } from './render/index.ts';

/** The name of our entry in `status.versions`. */
export const OWN_VERSION = 'operator';
/** The reason of `Progressing` during an upgrade. */
export const UPGRADING = 'HCOUpgrading';
const POLICY_VERSION = 'np.kubevirt.io/version';
const MTQ_GATE = '/spec/featureGates/enableManagedTenantQuota';

/** The version that an upgrade in progress started from. */
export function upgradingFrom({ status }: HyperConverged, { HCO_KV_IO_VERSION }: Config): string | undefined {
  const rolledOut = status?.versions?.find(({ name }) => name === OWN_VERSION)?.version ?? '';
  if (!status?.conditions?.length || rolledOut === HCO_KV_IO_VERSION) return undefined;
  return rolledOut || '0.0.0';
}

/** The entries for an upgrade from this version. Where MTQ is supported, none of them takes it away. */
export function stepsFrom(from: string, { patches, removals }: UpgradePatches, keepMtq: boolean): UpgradePatches {
  if (valid(from) === null)
    throw new InvalidInput({
      field: 'status.versions',
      message: `cannot upgrade from ${JSON.stringify(from)}, which is not a semantic version`,
    });
  const applies = (entry: { semverRange: string }) => satisfies(from, entry.semverRange, { includePrerelease: true });
  return {
    patches: patches
      .filter(applies)
      .map((patch) => ({ ...patch, jsonPatch: patch.jsonPatch.filter(({ path }) => !keepMtq || path !== MTQ_GATE) })),
    removals: removals.filter(applies).filter(({ target }) => !keepMtq || target.name !== crdName(MTQ)),
  };
}

export function patchedSpec(spec: HyperConverged['spec'], { patches }: UpgradePatches): HyperConverged['spec'] {
  return patches.reduce(
    (document, { semverRange: range, jsonPatch, jsonPatchApplyOptions: options }) => {
      try {
        return applyJsonPatch(document, jsonPatch, { ignoreMissingRemove: options.allowMissingPathOnRemove });
      } catch (error) {
        if (error instanceof PatchError && error.failedTest) return document;
        throw new OperatorError('UpgradePatchFailed', `the upgrade patch for versions ${range}: ${messageOf(error)}`);
      }
    },
    { spec },
  ).spec;
}

/** `undefined` unless an upgrade is in progress. */
export async function upgradeSteps(
  config: Config,
  { resource, view }: ReadPass<HyperConverged>,
): Promise<UpgradePatches | undefined> {
  const from = upgradingFrom(resource, config);
  if (from === undefined) return undefined;
  const keepMtq = config.MTQ_VERSION !== '' && (await view.serves(MTQ));
  return stepsFrom(from, (await dataFiles(config)).upgradePatches ?? builtInUpgradePatches(), keepMtq);
}

const BUILT_IN_KINDS = [...OPERAND_KINDS, CustomResourceDefinition, Secret].filter(({ builtIn }) => builtIn);

/** How to reach an object that a data file names. */
export function targetOf({ apiVersion, kind, name, namespace }: ObjectRef): Target {
  const known = BUILT_IN_KINDS.find((type) => type.kind === kind && type.apiVersion === apiVersion);
  return { type: known ?? customType(apiVersion, kind, namespace ? 'Namespaced' : 'Cluster'), name, namespace };
}

/** What an upgrade deletes: the objects that its steps list, and the network policies of other versions. */
export async function obsoleteObjects(
  { HCO_KV_IO_VERSION }: Config,
  { view, namespace }: ReadTools,
  { removals }: UpgradePatches,
): Promise<Target[]> {
  const policies = await view.list({ type: NetworkPolicy, namespace, labels: { [POLICY_VERSION]: true } });
  const outdated = policies.filter(({ metadata }) => metadata.labels?.[POLICY_VERSION] !== HCO_KV_IO_VERSION);
  return [
    ...removals.map(({ target }) => targetOf(target)),
    ...outdated.map(({ metadata: { name } }) => ({ type: NetworkPolicy, name, namespace })),
  ];
}
