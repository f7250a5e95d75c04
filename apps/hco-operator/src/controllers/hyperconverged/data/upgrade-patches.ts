/** What an upgrade changes in the spec and deletes from the cluster, by the version that it starts from. */
import { type JsonPatchOperation, messageOf, parseJsonPatch } from '@operators/core';
import validRange from 'semver/ranges/valid.js';
import * as z from 'zod';
import builtIn from '../../../../assets/upgradePatches.json' with { type: 'json' };

function operationsIn(list: unknown[], context: z.RefinementCtx): JsonPatchOperation[] {
  try {
    const operations = parseJsonPatch(JSON.stringify(list));
    const stray = operations.find(({ path }) => !path.startsWith('/spec/'));
    if (stray) throw new Error(`${stray.path} is not under /spec/`);
    return operations;
  } catch (error) {
    context.addIssue(messageOf(error));
    return z.NEVER;
  }
}

const name = z.string().min(1);
const semverRange = name.refine(
  (range) => validRange(range) !== null,
  'must be a range of versions, such as >=1.4.0 <1.6.0',
);

const patch = z.object({
  semverRange,
  jsonPatch: z.array(z.unknown()).transform(operationsIn),
  jsonPatchApplyOptions: z.object({ allowMissingPathOnRemove: z.boolean().default(false) }).prefault({}),
});

const removal = z
  .object({
    semverRange,
    groupVersionKind: z.object({ group: z.string().default(''), version: name, kind: name }),
    objectKey: z.object({ name, namespace: z.string().default('') }),
  })
  .transform(({ semverRange, groupVersionKind: { group, version, kind }, objectKey: { name, namespace } }) => ({
    semverRange,
    target: { apiVersion: group ? `${group}/${version}` : version, kind, name, namespace: namespace || undefined },
  }));

export const upgradePatchesSchema = z
  .object({ hcoCRPatchList: z.array(patch).default([]), objectsToBeRemoved: z.array(removal).default([]) })
  .transform(({ hcoCRPatchList: patches, objectsToBeRemoved: removals }) => ({ patches, removals }));
export type UpgradePatches = z.output<typeof upgradePatchesSchema>;

export function builtInUpgradePatches(): UpgradePatches {
  return upgradePatchesSchema.parse(builtIn);
}
