import {
  controllerReference,
  installerLabels,
  InvalidInput,
  isTerminating,
  mirrored,
  refOf,
  replaceImages,
  undecodableFields,
  workloadHealth,
} from '@operators/core';
import type { Deployment, OwnerReference, Problem, StringMap } from '@operators/core';
import { type CDI, cdiSpec, type CdiSpec } from '../../api/cdi.ts';
import { isAmong } from '../../api/without-fields.ts';
import { certificateProblems, certificateWarnings } from './certificates.ts';
import { type Customization, readCustomization } from './customize.ts';
import type { Config } from '../../config.ts';
import type { Facts } from './gather.ts';
import { DIGEST, type Line, overrideImages, REPOSITORY, TAG } from '../../release.ts';
import { CONTROLLER } from '../../names.ts';

/** Everything that rendering needs: the configuration with the resource laid over it, and the cluster's facts. */
export interface Model extends Config, Facts, Customization {
  namespace: string;
  spec: CdiSpec;
  owner: OwnerReference;
  installerLabels: StringMap;
  /** Settings that have no effect and harm nothing else, beside those of `patchWarnings`. */
  warnings: Problem[];
  /** The controller's Deployment, which owns the Route and the monitoring objects. */
  controller: Deployment | undefined;
  controllerReady: boolean;
}

/** The images as they are pulled. */
export function imagesFor({ images, mirror }: Config, { imageRegistry, imageTag }: CdiSpec = {}): Config['images'] {
  return replaceImages(overrideImages(images, imageRegistry, imageTag), (image) => mirrored(image, mirror));
}

function imageProblems({ imageRegistry, imageTag }: CdiSpec): Problem[] {
  const problems: Problem[] = [];
  const refuse = (field: string, value: string, expected: string): void => {
    problems.push({ field, message: `${JSON.stringify(value)} is not ${expected}` });
  };
  if (imageRegistry && !REPOSITORY.test(imageRegistry))
    refuse('spec.imageRegistry', imageRegistry, 'a registry and path, such as registry.example/kubevirt');
  if (imageTag && !TAG.test(imageTag) && !DIGEST.test(imageTag)) refuse('spec.imageTag', imageTag, 'an image tag');
  return problems;
}

/** The resource's own CRD is its installer's, and may be that of a later release. */
function unknownSettings({ config = {} }: CdiSpec, { name, lacks }: Line): Problem[] {
  return Object.keys(config)
    .map((key) => `spec.config.${key}`)
    .filter((field) => isAmong(field, lacks))
    .map((field) => ({ field, message: `CDI ${name} has no such setting` }));
}

/** The stock CRD stores values that Go cannot decode. They stop the operands too, which nothing else would tell. */
function refuseUndecodable(spec: CdiSpec): void {
  const effect =
    "Until that is corrected, CDI's controller and API server cannot read this resource either: transfers may stall, and its deletion is refused";
  const problems = undecodableFields(cdiSpec, spec, ['spec']);
  if (problems.length > 0)
    throw new InvalidInput(problems.map(({ field, message }) => ({ field, message: `${message}. ${effect}` })));
}

export function resolve(resource: CDI, facts: Facts, config: Config, namespace: string): Model {
  const { spec } = resource;
  refuseUndecodable(spec);
  const problems = [...certificateProblems(spec), ...imageProblems(spec)];
  if (problems.length > 0) throw new InvalidInput(problems);

  const live = facts.deployments.get(CONTROLLER);
  const controller = live && !isTerminating(live) ? live : undefined;
  return {
    ...config,
    ...facts,
    namespace,
    spec,
    ...readCustomization(spec.customizeComponents ?? {}, facts.deployments),
    warnings: [...certificateWarnings(spec), ...unknownSettings(spec, config.line)],
    owner: controllerReference(resource),
    installerLabels: installerLabels(resource),
    images: imagesFor(config, spec),
    pullPolicy: spec.imagePullPolicy ?? config.pullPolicy,
    verbosity: String(spec.config?.logVerbosity ?? config.verbosity),
    controller,
    controllerReady: controller !== undefined && workloadHealth(refOf(controller), controller).state === 'ready',
  };
}
