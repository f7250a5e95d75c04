/** Which release of Calico a cluster runs, going by its images and its status. Pure. */
import type { Workload } from '@operators/core';
import type { ImageSet } from '../../api/image-set.ts';
import { DEFAULT_RELEASE, type Line, LINES } from '../../release.ts';
import { releaseOf } from './versions.ts';

/** A suffix such as `-fips` names a build, and not another release. */
const TAG = /:(v\d+\.\d+\.\d+)[^/]*$/;
const IMAGE_SET_NAME = /^calico-(v.+)$/;

export function imageOf(workload: Workload | undefined): string | undefined {
  return workload?.spec?.template.spec?.containers.find(({ name }) => name === workload.metadata.name)?.image;
}

/** By the tag, or else by the ImageSet that lists the digest. Two releases may share an image, and `likely` then counts. */
export function releaseOfImage(
  image: string | undefined,
  sets: readonly ImageSet[],
  likely: string,
): string | undefined {
  const [reference = '', digest] = image?.split('@') ?? [];
  const listedIn = sets
    .filter(({ spec }) => spec?.images?.some((entry) => entry.digest === digest))
    .flatMap(({ metadata }) => IMAGE_SET_NAME.exec(metadata.name)?.[1] ?? []);
  return TAG.exec(reference)?.[1] ?? listedIn.find((release) => release === likely) ?? listedIn[0];
}

/** The classic manifests on a release's branch have the branch for a tag. */
export function branchOf(image: string | undefined): Line | undefined {
  return LINES.find(({ name }) => image?.endsWith(`:release-${name}`));
}

export function releaseOfManifest(image: string | undefined, sets: readonly ImageSet[]): string | undefined {
  return branchOf(image)?.newest ?? releaseOfImage(image, sets, '');
}

export interface ReleaseEvidence {
  node: string | undefined;
  typha: string | undefined;
  /** That of kube-controllers, which is needed only when the other two do not agree. */
  controllers?: string | undefined;
  /** `status.calicoVersion`, which lags while an upgrade rolls out. */
  reported: string | undefined;
  /** `spec.version`. */
  chosen: string | undefined;
  imageSets: readonly ImageSet[];
}

/**
 * A cluster has moved once both images have. One that differs alone was edited by hand, or is the first of an upgrade
 * that can still be called off. kube-controllers decides then, since it renames stored policies and the status lags.
 */
export function runningRelease(evidence: ReleaseEvidence): string | undefined {
  const { node, typha, controllers, reported, chosen, imageSets } = evidence;
  const likely = chosen ?? reported ?? DEFAULT_RELEASE.version;
  const [ofNode, ofTypha, ofControllers] = [node, typha, controllers].map((image) =>
    releaseOfImage(image, imageSets, likely),
  );
  if (ofNode && ofNode === ofTypha) return ofNode;
  if (ofControllers && (!(ofNode ?? ofTypha) || [ofNode, ofTypha].includes(ofControllers))) return ofControllers;
  if (reported) return reported;
  return [ofNode, ofTypha].find((release) => release && !releaseOf(release)) ?? ofTypha ?? ofNode;
}
