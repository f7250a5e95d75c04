/**
 * An operator's own CRD is applied by Helm, Flux, Argo CD or kubectl. `spec.versions` has one owner, so an operator that
 * writes it makes their next apply a conflict, or a fight.
 */
import type { Writer } from '../apply/writer.ts';
import { covers, disown } from '../merge/ownership.ts';
import { CustomResourceDefinition } from '../object/kinds.ts';
import { crdDrops } from './compare.ts';

const VERSIONS = ['spec', 'versions'];
const CLIENT_SIDE = /^(kubectl-client-side-apply|argocd-)/;

/** The field manager that applies the CRD's versions. There is none if an operator, or a hand, wrote them last. */
export function applierOf({ metadata }: CustomResourceDefinition): string | undefined {
  // Helm never comes back to what it installs from a chart's `crds` folder, and gives that no release.
  const isOfRelease = metadata.annotations?.['meta.helm.sh/release-name'] !== undefined;
  return metadata.managedFields?.find(
    ({ manager = '', operation, fieldsV1 }) =>
      covers(fieldsV1, VERSIONS) &&
      (manager.startsWith('helm') ? isOfRelease : operation === 'Apply' || CLIENT_SIDE.test(manager)),
  )?.manager;
}

/** Gives up the claim that a write of `us` has on the CRD's versions, so that anyone may apply them without a conflict. */
export async function releaseVersions(
  writer: Pick<Writer, 'update'>,
  crd: CustomResourceDefinition,
  us: string,
): Promise<CustomResourceDefinition> {
  const managedFields = disown(crd, [VERSIONS], us);
  if (!managedFields) return crd;
  return writer.update(
    CustomResourceDefinition,
    { ...crd, metadata: { ...crd.metadata, managedFields } },
    { managedFields },
  );
}

/** A sentence on the settings that the cluster's CRD has no field for, if there are any. */
export function describeDrops(
  live: CustomResourceDefinition,
  wanted: CustomResourceDefinition,
  us: string,
): string | undefined {
  const fields = crdDrops(live, wanted)
    .filter((path) => path.startsWith('spec'))
    .sort((a, b) => a.length - b.length);
  if (fields.length === 0) return undefined;
  const applier = applierOf(live);
  const subject = `CRD ${live.metadata.name}${applier === undefined ? '' : `, which ${applier} applies,`}`;
  return `${subject} lacks ${fields.join(', ')}; to use those, have \`${us} manifests --only-crds\` applied in its place`;
}
