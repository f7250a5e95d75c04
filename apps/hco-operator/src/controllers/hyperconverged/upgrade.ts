import {
  applyJsonPatch,
  crdName,
  field,
  InvalidInput,
  type KubeObject,
  messageOf,
  NetworkPolicy,
  OperatorError,
  type Pass,
  PatchError,
  type Target,
} from '@operators/core';
import satisfies from 'semver/functions/satisfies.js';
import valid from 'semver/functions/valid.js';
import { MTQ } from '../../api/operands/quota.ts';
import type { HyperConverged } from '../../api/v1beta1.ts';
import type { Config } from '../../config.ts';
import { ANNOTATIONS } from '../../names.ts';
import type { UpgradePatches } from './data/upgrade-patches.ts';
import type { Facts } from './model.ts';
import { networkAddons } from './render/network-addons.ts';
import { supportsMtq } from './render/quota.ts';

export const OWN_VERSION = 'operator';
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
  const applies = ({ range }: { range: string }): boolean => satisfies(from, range, { includePrerelease: true });
  return {
    patches: patches
      .filter(applies)
      .map((patch) => ({ ...patch, operations: patch.operations.filter(({ path }) => !keepMtq || path !== MTQ_GATE) })),
    removals: removals.filter(applies).filter(({ target }) => !keepMtq || target.name !== crdName(MTQ)),
  };
}

export function patchedSpec(spec: HyperConverged['spec'], { patches }: UpgradePatches): HyperConverged['spec'] {
  return patches.reduce(
    (document, { range, operations, ignoreMissingRemove }) => {
      try {
        return applyJsonPatch(document, operations, { ignoreMissingRemove });
      } catch (error) {
        if (error instanceof PatchError && error.failedTest) return document;
        throw new OperatorError('UpgradePatchFailed', `the upgrade patch for versions ${range}: ${messageOf(error)}`);
      }
    },
    { spec },
  ).spec;
}

/** Saves what the upgrade changes in the HyperConverged, before any operand sees it, and says what else must go. */
export async function prepareUpgrade(
  pass: Pass<HyperConverged>,
  facts: Facts,
  from: string,
): Promise<{ remove: Target[]; network: KubeObject | undefined }> {
  const { view, namespace } = pass;
  const steps = stepsFrom(from, facts.data.upgradePatches, supportsMtq(facts));
  const [network, policies] = await Promise.all([
    view.get(networkAddons.type, networkAddons),
    view.list({ type: NetworkPolicy, namespace, labels: { [POLICY_VERSION]: true } }),
  ]);
  await pass.editResource((resource) => {
    resource.spec = patchedSpec(resource.spec, steps);
    // Old releases deployed OVS unasked, and an upgrade must not take it away.
    if (network)
      resource.metadata.annotations = {
        [ANNOTATIONS.ovs]: String(Boolean(field(network.spec, 'ovs'))),
        ...resource.metadata.annotations,
      };
  });
  const outdated = policies.filter(
    ({ metadata }) => metadata.labels?.[POLICY_VERSION] !== facts.config.HCO_KV_IO_VERSION,
  );
  return {
    network,
    remove: [
      ...steps.removals.map(({ target }) => target),
      ...outdated.map(({ metadata: { name } }) => ({ type: NetworkPolicy, name, namespace })),
    ],
  };
}
