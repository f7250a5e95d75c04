import { canonical, copy, equal, InvalidInput, isObject, mergePatch, parseJson } from '@operators/core';
import type { JsonObject, KubeObject, StringMap } from '@operators/core';
import { isDeprecatedGate, isLiveGate, LIVE_GATES } from './gates.ts';
import * as fields from './hyperconverged.ts';
import { put, read, take } from './paths.ts';
import { V1 } from './v1.ts';
import { HyperConverged, type Spec, specOf } from './v1beta1.ts';

/** On a `v1` object: the part of the `v1beta1` spec that `v1` has no place for, as JSON. */
export const CARRIED = 'hco.kubevirt.io/v1beta1-fields';

const MDEV = 'mediatedDevicesConfiguration';

const under = (to: string, shape: object, from = ''): [string, string][] =>
  Object.keys(shape).map((name) => [from + name, `${to}.${name}`]);

/** Where each field of a `v1beta1` spec is in `v1`. */
const MOVES: readonly (readonly [v1beta1: string, v1: string])[] = [
  ...under('virtualization', fields.virtualizationFields),
  ...under('virtualization', fields.cpuFields, 'resourceRequirements.'),
  ...under('virtualization.virtualMachineOptions', fields.vmOptionFields, 'virtualMachineOptions.'),
  ...under('virtualization.virtualMachineOptions', fields.vmDefaultFields),
  [MDEV, `virtualization.${MDEV}`],
  ['obsoleteCPUs.cpuModels', 'virtualization.obsoleteCPUModels'],
  ...under('storage', fields.storageFields),
  ['resourceRequirements.storageWorkloads', 'storage.workloadResourceRequirements'],
  ...under('networking', fields.networkingFields),
  ...under('workloadSources', fields.workloadSourceFields),
  ['CommonInstancetypesDeployment', 'workloadSources.commonInstancetypesDeployment'],
  ...under('security', fields.securityFields),
  ...under('deployment', fields.deploymentFields),
  ...under('deployment.applicationAwareConfig', fields.quotaFields, 'applicationAwareConfig.'),
  ['enableApplicationAwareQuota', 'deployment.applicationAwareConfig.enable'],
  ['infra.nodePlacement', 'deployment.nodePlacements.infra'],
  ['workloads.nodePlacement', 'deployment.nodePlacements.workload'],
];

/** A path of `v1beta1`, such as `spec.certConfig.ca`, as the given version spells it. */
export function pathIn(apiVersion: string, path: string): string {
  const move = apiVersion === V1 && MOVES.find(([from]) => `${path}.`.replaceAll('[', '.').startsWith(`spec.${from}.`));
  return move ? path.replace(move[0], move[1]) : path;
}

export type MediatedDevices = NonNullable<Spec['mediatedDevicesConfiguration']>;

/** Mediated devices with the old spelling of each list replaced by the new. */
export function withNewSpelling(devices: MediatedDevices): MediatedDevices {
  const respell = <T extends MediatedDevices>({ mediatedDevicesTypes: old, ...rest }: T) =>
    old?.length && !rest.mediatedDeviceTypes?.length ? { ...rest, mediatedDeviceTypes: old } : rest;
  return { ...respell(devices), nodeMediatedDeviceTypes: devices.nodeMediatedDeviceTypes?.map(respell) };
}

export interface ListedGate {
  name: string;
  state?: string;
}

export function listedGates(v1: KubeObject): ListedGate[] {
  return (read(v1, 'spec.featureGates') ?? []) as ListedGate[];
}

function rewrap(object: KubeObject, apiVersion: string, spec: JsonObject, carried?: string): KubeObject {
  const all = copy({ ...object.metadata.annotations, [CARRIED]: carried }) as StringMap;
  const annotations = Object.keys(all).length > 0 ? all : undefined;
  return copy({ ...object, apiVersion, metadata: { ...object.metadata, annotations }, spec });
}

function valueInV1(field: string, value: unknown): unknown {
  if (field === MDEV && value) return withNewSpelling(value);
  return field === 'tuningPolicy' && value === 'highBurst' ? undefined : value;
}

function toV1(object: KubeObject): KubeObject {
  const rest = copy(object.spec ?? {}) as JsonObject;
  const spec: JsonObject = {};
  const gates = Object.entries(LIVE_GATES).flatMap(([name, [byDefault]]) => {
    const on = take(rest, `featureGates.${name}`) ?? byDefault;
    return on === byDefault ? [] : [{ name, state: on === true ? 'Enabled' : 'Disabled' }];
  });
  if (gates.length > 0) spec.featureGates = gates;

  for (const [from, to] of MOVES) {
    const value = take(rest, from);
    const inV1 = valueInV1(from, value);
    put(spec, to, inV1);
    if (!equal(inV1, value)) put(rest, from, value);
  }
  return rewrap(object, V1, spec, Object.keys(rest).length > 0 ? canonical(rest) : undefined);
}

/** Anyone can edit the annotation, and the API server does not validate what a conversion returns. */
function carriedBy({ metadata }: KubeObject): JsonObject {
  const carried = parseJson(metadata.annotations?.[CARRIED] ?? '{}');
  try {
    if (!isObject(carried)) throw new Error('must be a JSON object');
    specOf({ spec: carried });
    return carried;
  } catch (error) {
    throw new InvalidInput({ field: `metadata.annotations["${CARRIED}"]`, message: (error as Error).message });
  }
}

function toV1beta1(object: KubeObject): KubeObject {
  const carried = carriedBy(object);
  const oldDevices = take(carried, MDEV);
  const spec: JsonObject = {};
  for (const [to, from] of MOVES) put(spec, to, read(object.spec, from));
  // The old spelling comes back only if the devices were not edited in the meantime.
  if (oldDevices && equal(withNewSpelling(oldDevices), spec[MDEV])) spec[MDEV] = oldDevices;

  for (const [name, [on]] of Object.entries(LIVE_GATES)) put(spec, `featureGates.${name}`, on);
  for (const { name, state } of listedGates(object))
    if (isLiveGate(name) || isDeprecatedGate(name)) put(spec, `featureGates.${name}`, state !== 'Disabled');
  const merged = Object.entries(carried).map(
    ([key, value]) => [key, key in spec ? mergePatch(value, spec[key]) : value] as const,
  );
  return rewrap(object, HyperConverged.apiVersion, { ...spec, ...Object.fromEntries(merged) });
}

/** The same HyperConverged in another version of its API. */
export function convert(object: KubeObject, apiVersion: string): KubeObject {
  if (object.apiVersion === apiVersion) return object;
  if (object.apiVersion === HyperConverged.apiVersion && apiVersion === V1) return toV1(object);
  if (object.apiVersion === V1 && apiVersion === HyperConverged.apiVersion) return toV1beta1(object);
  throw new InvalidInput({ field: 'apiVersion', message: `cannot convert ${object.apiVersion} to ${apiVersion}` });
}
