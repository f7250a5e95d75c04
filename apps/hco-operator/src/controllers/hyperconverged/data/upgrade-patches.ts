/** What an upgrade changes in the spec and deletes from the cluster, by the version that it starts from. */
import {
  ClusterRole,
  ClusterRoleBinding,
  ConfigMap,
  CustomResourceDefinition,
  customType,
  DaemonSet,
  Deployment,
  messageOf,
  NetworkPolicy,
  parseJsonPatch,
  PriorityClass,
  Role,
  RoleBinding,
  Secret,
  Service,
  ServiceAccount,
} from '@operators/core';
import type { JsonPatchOperation, ResourceType, Target } from '@operators/core';
import validRange from 'semver/ranges/valid.js';
import * as z from 'zod';
import builtIn from '../../../../assets/upgradePatches.json' with { type: 'json' };

export interface UpgradePatches {
  patches: { range: string; operations: JsonPatchOperation[]; ignoreMissingRemove: boolean }[];
  removals: { range: string; target: Target }[];
}

const KNOWN: readonly ResourceType[] = [
  ClusterRole,
  ClusterRoleBinding,
  ConfigMap,
  CustomResourceDefinition,
  DaemonSet,
  Deployment,
  NetworkPolicy,
  PriorityClass,
  Role,
  RoleBinding,
  Secret,
  Service,
  ServiceAccount,
];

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

export function upgradePatchesSchema(): z.ZodType<UpgradePatches> {
  const name = z.string().min(1);
  const semverRange = name.refine(
    (range) => validRange(range) !== null,
    'must be a range of versions, such as >=1.4.0 <1.6.0',
  );
  const patch = z
    .object({
      semverRange,
      jsonPatch: z.array(z.unknown()).transform(operationsIn),
      jsonPatchApplyOptions: z.object({ allowMissingPathOnRemove: z.boolean().default(false) }).prefault({}),
    })
    .transform((entry) => ({
      range: entry.semverRange,
      operations: entry.jsonPatch,
      ignoreMissingRemove: entry.jsonPatchApplyOptions.allowMissingPathOnRemove,
    }));
  const removal = z
    .object({
      semverRange,
      groupVersionKind: z.object({ group: z.string().default(''), version: name, kind: name }),
      objectKey: z.object({ name, namespace: z.string().default('') }),
    })
    .transform(({ semverRange: range, groupVersionKind: { group, version, kind }, objectKey: { name, namespace } }) => {
      const apiVersion = group ? `${group}/${version}` : version;
      const type =
        KNOWN.find((known) => known.kind === kind && known.apiVersion === apiVersion) ??
        customType(apiVersion, kind, namespace ? 'Namespaced' : 'Cluster');
      return { range, target: { type, name, namespace: namespace || undefined } };
    });
  return z
    .object({ hcoCRPatchList: z.array(patch).default([]), objectsToBeRemoved: z.array(removal).default([]) })
    .transform(({ hcoCRPatchList: patches, objectsToBeRemoved: removals }) => ({ patches, removals }));
}

export function builtInUpgradePatches(): UpgradePatches {
  return upgradePatchesSchema().parse(builtIn);
}
