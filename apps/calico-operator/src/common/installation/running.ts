/** Which release of Calico a cluster runs. Rendering ours over another could downgrade it, or cut Felix off from Typha. */
import { DaemonSet, Deployment, InvalidInput, type View, type Workload } from '@operators/core';
import { ImageSet } from '../../api/image-set.ts';
import type { Installation } from '../../api/installation.ts';
import { inSystem, NODE, TYPHA } from '../../names.ts';
import { CALICO_VERSION, UPSTREAM_VERSION } from '../../release.ts';

/** A suffix such as `-fips` names a build, and not another release. */
const TAG = /:(v\d+\.\d+\.\d+)[^/]*$/;
const IMAGE_SET_NAME = /^calico-(v.+)$/;

function imageOf(workload: Workload | undefined): string | undefined {
  return workload?.spec?.template.spec?.containers.find(({ name }) => name === workload.metadata.name)?.image;
}

/** By the tag, or else by the ImageSet that lists the digest. Two releases may share an image, and ours then counts. */
function releaseOfImage(image: string, sets: readonly ImageSet[]): string | undefined {
  const [reference = '', digest] = image.split('@');
  const listedIn = sets
    .filter(({ spec }) => spec?.images?.some((entry) => entry.digest === digest))
    .flatMap(({ metadata }) => IMAGE_SET_NAME.exec(metadata.name)?.[1] ?? []);
  return TAG.exec(reference)?.[1] ?? listedIn.find((release) => release === CALICO_VERSION) ?? listedIn[0];
}

export interface ReleaseEvidence {
  node: string | undefined;
  typha: string | undefined;
  /** `status.calicoVersion`, which lags while an upgrade rolls out. */
  reported: string | undefined;
  imageSets: readonly ImageSet[];
}

/** An operator moves both images at once. One that differs alone was edited by hand, so the status decides then. */
export function runningRelease({ node, typha, reported, imageSets }: ReleaseEvidence): string | undefined {
  const [ofNode, ofTypha] = [node, typha].map((image) => (image ? releaseOfImage(image, imageSets) : undefined));
  if (ofNode && ofNode === ofTypha) return ofNode;
  if (reported) return reported;
  return [ofNode, ofTypha].find((release) => release && release !== CALICO_VERSION) ?? ofNode ?? ofTypha;
}

/** The running release, unless it is the one that we know or there is none. */
export async function unknownRelease(view: View, resource: Installation | undefined): Promise<string | undefined> {
  // Older releases lack the label of our watches, so these are read by name.
  const [node, typha, imageSets] = await Promise.all([
    view.get(DaemonSet, inSystem(NODE), imageOf),
    view.get(Deployment, inSystem(TYPHA), imageOf),
    view.list({ type: ImageSet }),
  ]);
  const reported = resource?.status?.calicoVersion;
  const release = runningRelease({ node: imageOf(node), typha: imageOf(typha), reported, imageSets });
  return release === CALICO_VERSION ? undefined : release;
}

export async function requireKnownRelease(view: View, resource: Installation): Promise<void> {
  const release = await unknownRelease(view, resource);
  if (release === undefined) return;
  throw new InvalidInput({
    field: '',
    message:
      `Calico ${release} is installed, and this operator supports only ${CALICO_VERSION}, so it changes nothing but certificates; ` +
      `go back to the tigera/operator that installed it, or move to ${CALICO_VERSION} with tigera/operator ${UPSTREAM_VERSION} first`,
  });
}
