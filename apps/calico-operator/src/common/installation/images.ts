import { mirrored, OperatorError } from '@operators/core';
import type { ImageSet } from '../../api/image-set.ts';
import type { InstallationSpec } from '../../api/installation.ts';
import { CORE_PROGRAMS, type Packing, type Program, type ProgramName } from '../../programs.ts';
import { DEFAULT_RELEASE, REGISTRY, type Release } from '../../release.ts';
import { nearestLine } from './versions.ts';

export interface Images {
  /** The ImageSet in use. */
  set: string | undefined;
  packing: Packing;
  /** The reference to run. `operator` is Tigera's own image, which a Job runs on OpenShift on AWS. */
  of(this: void, name: ProgramName | 'operator'): string;
  /** A container's image, command and probes. Like `of`, it throws if the ImageSet lacks the image. */
  run(this: void, name: ProgramName): Program;
}

const invalid = (message: string): OperatorError => new OperatorError('ResourceValidationError', message);
const pathOf = (name: string): string => (name === 'operator' ? 'tigera' : 'calico');
const keyOf = (name: string): string => `${pathOf(name)}/${name}`;
const missingDigests = (names: readonly string[]): string =>
  `spec.images lacks ${names.map(keyOf).join(', ')}; add the digest`;

/** The name of the ImageSet that pins a release to digests. */
export const imageSetOf = (version: string): string => `calico-${version}`;

function imageNames({ programs }: Packing, names = Object.keys(programs) as readonly ProgramName[]): string[] {
  return [...new Set(names.flatMap((name) => programs[name]?.image ?? []))];
}

function digestsOf(sets: readonly ImageSet[], version: string, packing: Packing): Map<string, string> | undefined {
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
  const known = [...imageNames(packing), ...packing.others].map(keyOf);
  const digests = new Map(entries.toReversed().map(({ image, digest }) => [image, digest]));
  const missing = imageNames(packing, CORE_PROGRAMS).filter((name) => !digests.has(keyOf(name)));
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
  { version }: Pick<Release, 'version'>,
  mirror?: string,
): Images {
  const line = nearestLine(version);
  const { packing } = line;
  const digests = digestsOf(sets, version, packing);
  const setName = imageSetOf(version);
  const unlessDefault = (text: string | undefined): string | undefined =>
    text === '' || text === 'UseDefault' ? undefined : text;
  const tagOf = (image: string): string => {
    if (image === 'operator') return line.operator;
    return spec.fipsMode === 'Enabled' && packing.fips.includes(image) ? `${version}-fips` : version;
  };
  const referenceOf = (image: string): string => {
    const parts = [
      unlessDefault(spec.registry) ?? REGISTRY,
      unlessDefault(spec.imagePath) ?? pathOf(image),
      (unlessDefault(spec.imagePrefix) ?? '') + image,
    ];
    const repository = mirrored(parts.join('/').replace(/\/{2,}/g, '/'), mirror);
    if (!digests) return `${repository}:${tagOf(image)}`;
    const digest = digests.get(keyOf(image));
    if (digest === undefined) throw invalid(`ImageSet ${setName}: ${missingDigests([image])}`);
    return `${repository}@${digest}`;
  };
  const run = (name: ProgramName): Program => {
    const program = packing.programs[name];
    if (!program) throw new Error(`Calico ${version} has no ${name}`);
    return { ...structuredClone(program), image: referenceOf(program.image) };
  };
  return {
    set: digests && setName,
    packing,
    run,
    of: (name) => (name === 'operator' ? referenceOf(name) : run(name).image),
  };
}

/** What a release can run with the default spec, but for Tigera's own image. */
export function defaultImages(release: Release, mirror?: string): string[] {
  const { of, packing } = resolveImages({}, [], release, mirror);
  return [...new Set((Object.keys(packing.programs) as ProgramName[]).map(of))];
}

/** Those of the default release, with the image of the Job that OpenShift on AWS needs. */
export function everyImage(mirror: string | undefined): string[] {
  return [...defaultImages(DEFAULT_RELEASE, mirror), resolveImages({}, [], DEFAULT_RELEASE, mirror).of('operator')];
}
