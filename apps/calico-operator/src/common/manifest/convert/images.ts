/** The release, and where its images come from. */
import { messageOf } from '@operators/core';
import type { ImageSet } from '../../../api/image-set.ts';
import type { InstallationSpec } from '../../../api/installation.ts';
import { NODE } from '../../../names.ts';
import { REGISTRY, type Release } from '../../../release.ts';
import { imageSetOf, resolveImages } from '../../installation/images.ts';
import { branchOf, releaseOfManifest } from '../../installation/running.ts';
import type { OldContainer } from './container.ts';
import type { Fields } from './fields.ts';
import type { StockContainer } from './stock.ts';
import type { OldWorkload } from './workload.ts';

interface Reference {
  /** The registry, the path and the name. */
  parts: string[];
  tag: string | undefined;
  digest: string | undefined;
}

/** Fills in Docker Hub, as container runtimes do. */
function parse(image: string): Reference {
  const [named = '', digest] = image.split('@');
  const [, repository = named, tag] = /^(.*):([^:/]+)$/.exec(named) ?? [];
  const parts = repository.split('/');
  if (parts.length === 1) parts.unshift('library');
  if (!/^localhost$|[.:]/.test(parts[0] ?? '')) parts.unshift('docker.io');
  return { parts, tag, digest };
}

function imageOf(container: OldContainer | undefined): string {
  const image = container?.fields.peek('image');
  return typeof image === 'string' ? image : '';
}

export function versionOf(node: OldContainer | undefined, sets: readonly ImageSet[]): string | undefined {
  const image = imageOf(node);
  const branch = branchOf(image);
  if (branch) node?.fields.note('image', `is a build of a branch; the operator runs the images of ${branch.newest}`);
  return releaseOfManifest(image, sets);
}

function sourceOf({ parts, tag }: Reference): InstallationSpec {
  const [registry = '', ...path] = parts.slice(0, -1);
  const imagePrefix = parts.at(-1)?.replace(/node$/, '');
  // An empty path would mean the default one, and a slash means none.
  const imagePath = path.join('/') || '/';
  return {
    ...(registry !== REGISTRY && { registry }),
    ...(imagePath !== 'calico' && { imagePath }),
    ...(imagePrefix && imagePrefix !== parts.at(-1) && { imagePrefix }),
    ...(tag?.endsWith('-fips') && { fipsMode: 'Enabled' }),
  };
}

function compare(fields: Fields, image: string, wanted: string, { version, line }: Release): void {
  const [old, next] = [parse(image), parse(wanted)];
  const isRelease = old.tag === next.tag || branchOf(image) === line;
  if (old.digest && !next.digest)
    fields.refuse('image', `is pinned to a digest; list the release's digests in ImageSet ${imageSetOf(version)}`);
  else if (old.parts.join('/') !== next.parts.join('/') || (old.digest ? old.digest !== next.digest : !isRelease))
    fields.refuse('image', `the operator would run ${wanted}, going by the image of ${NODE}; use that image first`);
}

function pullSettings(workloads: readonly OldWorkload[]): InstallationSpec {
  const secrets = new Set(workloads.flatMap(({ pod }) => pod.list('imagePullSecrets').map(([name]) => name)));
  const containers = workloads.flatMap((workload) => workload.containers);
  const policy = containers.find(({ name }) => name === NODE)?.fields.peek('imagePullPolicy') ?? 'IfNotPresent';
  for (const { fields } of containers)
    if ((fields.take('imagePullPolicy') ?? 'IfNotPresent') !== policy)
      fields.note('imagePullPolicy', `is dropped, since every container gets that of ${NODE}`);
  return {
    ...(secrets.size > 0 && { imagePullSecrets: [...secrets].map((name) => ({ name })) }),
    ...(policy !== 'IfNotPresent' && { imagePullPolicy: policy as InstallationSpec['imagePullPolicy'] }),
  };
}

/** calico-node's image decides, and every other must be the one that the operator would then run. */
export function imageSettings(
  workloads: readonly OldWorkload[],
  stock: Record<string, StockContainer>,
  release: Release | undefined,
  sets: readonly ImageSet[],
): InstallationSpec {
  const containers = workloads.flatMap((workload) => workload.containers);
  const node = containers.find(({ name }) => name === NODE);
  const source = node ? sourceOf(parse(imageOf(node))) : {};
  const images = containers.map(({ name, fields }) => ({ name, fields, image: fields.text('image') ?? '' }));
  if (!release) return { ...source, ...pullSettings(workloads) };
  try {
    const pinned = resolveImages(source, sets, release);
    const tagged = resolveImages(source, [], release);
    for (const { name, fields, image } of images) {
      const hasDigest = image.includes('@');
      compare(fields, image, (hasDigest ? pinned : tagged).of(stock[name]?.program ?? 'node'), release);
      if (pinned.set && !hasDigest) fields.note('image', `gives way to the digest in ImageSet ${pinned.set}`);
    }
  } catch (error) {
    node?.fields.refuse('image', messageOf(error));
  }
  return { ...source, ...pullSettings(workloads) };
}
