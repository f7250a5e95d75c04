/** The boot images in effect: the built-in ones, as the spec changes and adds to them. */
import { copy, equal, type StringMap, valueAt } from '@operators/core';
import { duplicateBootImages, isEnabled } from '../../../api/checks.ts';
import type { BootImageTemplate } from '../../../api/hyperconverged.ts';
import { exactly } from '../../../api/operands/exact.ts';
import type { HyperConverged } from '../../../api/v1beta1.ts';
import type { Model } from '../resolve.ts';
import { nonEmpty, throwIfAny } from './values.ts';

export const ARCHITECTURES = 'ssp.kubevirt.io/dict.architectures';
export const BIND_AT_ONCE: StringMap = { 'cdi.kubevirt.io/storage.bind.immediate.requested': 'true' };

const template = exactly<BootImageTemplate>();

export interface BootImage extends BootImageTemplate {
  builtIn: boolean;
  modified?: boolean;
  /** Under the multi-architecture gate: its architectures before they were cut to the cluster's. */
  architectures?: string | undefined;
  /** No node has one of its architectures. */
  unsupported?: boolean;
}

/** The template with the defaults that admission fills in. */
export function withDefaults({ metadata, spec }: BootImageTemplate): BootImageTemplate {
  return {
    metadata: { ...metadata, annotations: { ...BIND_AT_ONCE, ...metadata?.annotations } },
    spec: spec && { retentionPolicy: 'None', importsToKeep: 1, ...spec },
  };
}

export function withArchitectures(
  { metadata }: BootImageTemplate,
  architectures: string | undefined,
): BootImageTemplate['metadata'] {
  return {
    ...metadata,
    annotations: nonEmpty(copy({ ...metadata?.annotations, [ARCHITECTURES]: architectures }) as StringMap),
  };
}

/** The built-in images of the running operator, as its status tells them to a command that lacks its data files. */
export function builtInsReportedBy({ status }: HyperConverged): BootImageTemplate[] {
  return (status?.dataImportCronTemplates ?? []).flatMap((image) => {
    const { commonTemplate, originalSupportedArchitectures: original = architecturesOf(image) } = image.status ?? {};
    return commonTemplate ? [template({ metadata: withArchitectures(image, original), spec: image.spec })] : [];
  });
}

const nameOf = ({ metadata }: BootImageTemplate): string => metadata?.name ?? '';
const architecturesOf = ({ metadata }: BootImageTemplate): string | undefined => metadata?.annotations?.[ARCHITECTURES];
const registryOf = ({ spec }: BootImageTemplate): unknown => valueAt(spec, ['template', 'spec', 'source', 'registry']);

function overridden(builtIn: BootImageTemplate, own: BootImageTemplate, multiArch: boolean): BootImage {
  const annotations = { ...builtIn.metadata?.annotations, ...own.metadata?.annotations };
  const { metadata } = template({ metadata: { ...builtIn.metadata, namespace: own.metadata?.namespace, annotations } });
  // Architectures are a fact about an image, so they follow whoever chose the image.
  const imageSource = registryOf(own) === undefined || equal(registryOf(own), registryOf(builtIn)) ? builtIn : own;
  return {
    metadata: multiArch ? withArchitectures({ metadata }, architecturesOf(imageSource)) : metadata,
    spec: own.spec ? { ...own.spec, schedule: own.spec.schedule || (builtIn.spec?.schedule ?? '') } : builtIn.spec,
    builtIn: true,
    modified: true,
  };
}

function limitedTo(present: readonly string[], image: BootImage): BootImage {
  const architectures = architecturesOf(image);
  if (architectures === undefined) return image;
  const left = architectures.split(',').filter((name) => present.includes(name));
  return {
    ...image,
    metadata: withArchitectures(image, left.join(',')),
    architectures,
    unsupported: left.length === 0,
  };
}

/** Sorted by name. Throws `InvalidInput`. */
export function bootImages({ spec, data, schedule, nodes }: Model): BootImage[] {
  throwIfAny(duplicateBootImages(spec));
  const multiArch = spec.featureGates.enableMultiArchBootImageImport;
  const listed = spec.dataImportCronTemplates ?? [];

  const builtIns = (spec.enableCommonBootImageImport ? data.bootImages : [])
    .map(withDefaults)
    .flatMap((file): BootImage[] => {
      const builtIn = template({
        ...file,
        spec: file.spec && { ...file.spec, schedule: schedule ?? file.spec.schedule },
      });
      const own = listed.find((entry) => nameOf(entry) === nameOf(file));
      if (own) return isEnabled(own) ? [overridden(builtIn, own, multiArch)] : [];
      const namespace = spec.commonBootImageNamespace === '' ? undefined : spec.commonBootImageNamespace;
      return [
        { ...builtIn, metadata: { ...file.metadata, namespace: namespace ?? file.metadata?.namespace }, builtIn: true },
      ];
    });
  const added = listed
    .filter((entry) => isEnabled(entry) && !data.bootImages.some((file) => nameOf(file) === nameOf(entry)))
    .map((entry) => ({ ...entry, builtIn: false }));

  const all = [...builtIns, ...added].sort((a, b) => (nameOf(a) < nameOf(b) ? -1 : 1));
  return multiArch ? all.map((image) => limitedTo(nodes.workloadArchitectures, image)) : all;
}
