import { mirrored, OperatorError } from '@operators/core';
import type { ImageSet } from '../../api/image-set.ts';
import type { InstallationSpec } from '../../api/installation.ts';
import {
  ADDON_IMAGES,
  CORE_IMAGES,
  DEFAULT_RELEASE,
  type ImageName,
  OTHER_IMAGES,
  REGISTRY,
  type Release,
  WITH_FIPS_BUILD,
} from '../../release.ts';

export interface Images {
  /** The ImageSet in use. */
  set: string | undefined;
  /** The reference to run. Throws if the ImageSet lacks it. */
  of(this: void, name: ImageName): string;
}

const invalid = (message: string): OperatorError => new OperatorError('ResourceValidationError', message);
const pathOf = (name: string): string => (name === 'operator' ? 'tigera' : 'calico');
const keyOf = (name: string): string => `${pathOf(name)}/${name}`;
const missingDigests = (names: readonly string[]): string =>
  `spec.images lacks ${names.map(keyOf).join(', ')}; add the digest`;

/** The name of the ImageSet that pins a release to digests. */
export const imageSetOf = (version: string): string => `calico-${version}`;

function digestsOf(sets: readonly ImageSet[], version: string): Map<string, string> | undefined {
  const setName = imageSetOf(version);
  const set = sets.find(({ metadata }) => metadata.name === setName);
  if (!set) {
    const others = sets.map(({ metadata }) => metadata.name).filter((name) => name.startsWith('calico'));
    if (others.length === 0) return undefined;
    throw invalid(
      `ImageSet ${setName} does not exist, though ${others.join(', ')} does; create it, or delete the others to run tags`,
    );
  }
  const entries = set.spec?.images ?? [];
  const known = [...CORE_IMAGES, ...ADDON_IMAGES, ...OTHER_IMAGES].map(keyOf);
  const digests = new Map(entries.toReversed().map(({ image, digest }) => [image, digest]));
  const missing = CORE_IMAGES.filter((name) => !digests.has(keyOf(name)));
  const faults = entries.flatMap(({ image, digest }, index) => [
    ...(known.includes(image) || image.startsWith('tigera/')
      ? []
      : [`spec.images[${index}].image: ${image} is not part of Calico ${version}; use a name such as calico/node`]),
    ...(digest.startsWith('sha256:') ? [] : [`spec.images[${index}].digest: that of ${image} must start with sha256:`]),
  ]);
  if (missing.length > 0) faults.push(missingDigests(missing));
  if (faults.length > 0) throw invalid(`ImageSet ${setName}: ${faults.join('; ')}`);
  return digests;
}

export function resolveImages(
  spec: InstallationSpec,
  sets: readonly ImageSet[],
  { version, line }: Release,
  mirror?: string,
): Images {
  const digests = digestsOf(sets, version);
  const setName = imageSetOf(version);
  const unlessDefault = (text: string | undefined): string | undefined =>
    text === '' || text === 'UseDefault' ? undefined : text;
  const tagOf = (name: ImageName): string => {
    if (name === 'operator') return line.operator;
    return spec.fipsMode === 'Enabled' && WITH_FIPS_BUILD.includes(name) ? `${version}-fips` : version;
  };
  return {
    set: digests && setName,
    of(name) {
      const parts = [
        unlessDefault(spec.registry) ?? REGISTRY,
        unlessDefault(spec.imagePath) ?? pathOf(name),
        (unlessDefault(spec.imagePrefix) ?? '') + name,
      ];
      const repository = mirrored(parts.join('/').replace(/\/{2,}/g, '/'), mirror);
      if (!digests) return `${repository}:${tagOf(name)}`;
      const digest = digests.get(keyOf(name));
      if (digest === undefined) throw invalid(`ImageSet ${setName}: ${missingDigests([name])}`);
      return `${repository}@${digest}`;
    },
  };
}

/** What a release can run with the default spec, but for Tigera's own image. */
export function defaultImages(release: Release, mirror?: string): string[] {
  return [...CORE_IMAGES, ...ADDON_IMAGES].map(resolveImages({}, [], release, mirror).of);
}

/** Those of the default release, with the image of the Job that OpenShift on AWS needs. */
export function everyImage(mirror: string | undefined): string[] {
  return [...defaultImages(DEFAULT_RELEASE, mirror), resolveImages({}, [], DEFAULT_RELEASE, mirror).of('operator')];
}
