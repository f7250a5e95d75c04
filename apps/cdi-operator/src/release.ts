export type Images = Record<
  'controller' | 'importer' | 'cloner' | 'ovirtPopulator' | 'apiServer' | 'uploadProxy' | 'uploadServer',
  string
>;

export const REPOSITORY = /^([\w.-]+|\[[\da-f:]+\])(:\d+)?(\/[\w.-]+)*\/?$/i;
export const TAG = /^\w[\w.-]{0,127}$/;
export const DIGEST = /^sha256:[\da-f]{64}$/;

interface Reference {
  /** Everything before the last path segment. */
  repository: string;
  name: string;
  /** The tag and the digest, with their `:` and `@`. */
  version: string;
}

function split(image: string): Reference {
  const slash = image.lastIndexOf('/');
  const [, name = '', version = ''] = /^([^:@]*)(.*)$/.exec(image.slice(slash + 1)) ?? [];
  return { repository: image.slice(0, Math.max(0, slash)), name, version };
}

function join({ repository, name, version }: Reference): string {
  return name && `${repository && `${repository.replace(/\/$/, '')}/`}${name}${version}`;
}

const asVersion = (tag: string): string => (DIGEST.test(tag) ? `@${tag}` : `:${tag}`);

/** Fills in what a bare image name lacks. */
export function completeImage(image: string, repository = '', tag?: string): string {
  const given = split(image);
  return join({
    ...given,
    repository: given.repository || repository,
    version: given.version || (tag ? asVersion(tag) : ''),
  });
}

/** Moves every image to another repository, another tag, or both. */
export function overrideImages(images: Images, repository: string | undefined, tag: string | undefined): Images {
  const override = (image: string): string =>
    join({ ...split(image), ...(repository && { repository }), ...(tag && { version: asVersion(tag) }) });
  return Object.fromEntries(Object.entries(images).map(([role, image]) => [role, override(image)])) as Images;
}
