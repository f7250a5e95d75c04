/** The releases of CDI that can be installed: what sets them apart, their images, and how references are changed. */

/** The releases that share their first two numbers. Code asks a line for a trait, and never for its name. */
export interface Line {
  /** Such as `v1.66`. */
  name: string;
  /** The fields that its CRDs do not have, each by the end of its path. */
  lacks: readonly string[];
  /** Who may read metrics. With `reader`, there is an account for that, and each pod asks the API server about tokens. */
  metrics: 'anyone' | 'reader';
  /** What the pods that poll a DataImportCron's source may do to it. */
  cronVerbs: string;
  /** The role that lets people clone a namespace's disks, beside `admin` and `edit`. */
  cloneRole: 'view' | 'clone-sourcer';
  /** The feature gate that the PVC webhook waits for. Without one, it is there unless the CDIConfig disables it. */
  pvcWebhookGate?: string;
}

/** HyperConverged Cluster Operator v1.18.1 ships this one. */
const V1_65: Line = {
  name: 'v1.65',
  lacks: ['webhookPvcRendering', 'source.http.insecureSkipVerify', 'source.vddk.certConfigMap'],
  metrics: 'anyone',
  cronVerbs: 'get list update',
  cloneRole: 'view',
  pvcWebhookGate: 'WebhookPvcRendering',
};

const V1_66: Line = {
  name: 'v1.66',
  lacks: [],
  metrics: 'reader',
  cronVerbs: 'get list update patch',
  cloneRole: 'clone-sourcer',
};

const LINES: readonly Line[] = [V1_65, V1_66];

/** The line of `manifests`. Its roles hold every right that those of the others do. */
export const NEWEST_LINE: Line = V1_66;

/** A version of no known line gets the newest. Builds and distributions number as they like, so a low one is not old. */
export function lineOf(version: string): Line {
  const name = /^v?(\d+\.\d+)/.exec(version)?.[1] ?? '';
  return LINES.find((line) => line.name === `v${name}`) ?? NEWEST_LINE;
}

export const CDI_VERSION = 'v1.66.0';
export const OPERATOR_IMAGE = `localhost/cdi-operator:${CDI_VERSION}`;

const operand = (name: string): string => `quay.io/kubevirt/cdi-${name}:${CDI_VERSION}`;

/** By the variable of the operator's Deployment that names each. */
export const OPERAND_IMAGES = {
  CONTROLLER_IMAGE: operand('controller'),
  IMPORTER_IMAGE: operand('importer'),
  CLONER_IMAGE: operand('cloner'),
  OVIRT_POPULATOR_IMAGE: operand('importer'),
  APISERVER_IMAGE: operand('apiserver'),
  UPLOAD_SERVER_IMAGE: operand('uploadserver'),
  UPLOAD_PROXY_IMAGE: operand('uploadproxy'),
};

export type Images = typeof OPERAND_IMAGES;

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

/** One value for each image. */
export function mapImages<T>(change: (variable: keyof Images) => T): Record<keyof Images, T> {
  const variables = Object.keys(OPERAND_IMAGES) as (keyof Images)[];
  return Object.fromEntries(variables.map((variable) => [variable, change(variable)])) as Record<keyof Images, T>;
}

/** Moves every image to another repository, another tag, or both. */
export function overrideImages(images: Images, repository: string | undefined, tag: string | undefined): Images {
  const overrides = { ...(repository && { repository }), ...(tag && { version: asVersion(tag) }) };
  return mapImages((variable) => join({ ...split(images[variable]), ...overrides }));
}
