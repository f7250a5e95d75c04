/**
 * The manifest's settings outlive the manifest, and the spec is never written. So they are kept in an annotation, on
 * the Installation and on calico-node, until the spec states them all. Pure.
 */
import { equal, field, InvalidInput, isList, isObject, parseJson } from '@operators/core';
import type { KubeObject } from '@operators/core';
import { type InstallationSpec, installationSchema } from '../../api/installation.ts';
import { PREFIX } from '../../names.ts';
import { withOverlay } from '../installation/overlay.ts';

export const SETTINGS = `${PREFIX}/manifest-settings`;

const OVERRIDES = ['calicoNodeDaemonSet', 'typhaDeployment', 'calicoKubeControllersDeployment'] as const;
const MERGED = new Set(['spec', 'template', 'metadata', 'labels', 'annotations']);
const BY_NAME = new Set(['containers', 'initContainers', 'env']);

/** A user who sets one container's resources does not mean to drop its variables, as an overlay would. */
function mergeOverride(carried: unknown, given: unknown): unknown {
  if (!isObject(carried) || !isObject(given)) return given ?? carried;
  const entries = Object.entries(given).map(([key, value]) => {
    const under = carried[key];
    if (MERGED.has(key)) return [key, mergeOverride(under, value)];
    if (!BY_NAME.has(key) || !isList(under) || !isList(value)) return [key, value];
    const namesake = (list: readonly unknown[], item: unknown): unknown =>
      list.find((one) => field(one, 'name') === field(item, 'name'));
    const merged = value.map((item) => (key === 'env' ? item : mergeOverride(namesake(under, item), item)));
    return [key, [...under.filter((item) => !namesake(value, item)), ...merged]];
  });
  return { ...carried, ...Object.fromEntries(entries) };
}

/** The user's fields win. */
export function withSettings(given: InstallationSpec, carried: InstallationSpec | undefined): InstallationSpec {
  if (!carried) return given;
  const overrides = OVERRIDES.filter((key) => carried[key]).map((key) => [
    key,
    mergeOverride(carried[key], given[key]),
  ]);
  return { ...withOverlay(carried, given), ...(Object.fromEntries(overrides) as InstallationSpec) };
}

/** The pools stay out: they outlive the manifest by themselves, and nobody has asked the operator to manage them. */
export function withoutPools({ calicoNetwork, ...spec }: InstallationSpec): InstallationSpec {
  const { ipPools, ...network } = calicoNetwork ?? {};
  return { ...spec, ...(Object.keys(network).length > 0 && { calicoNetwork: network }) };
}

export function areStated(carried: InstallationSpec, spec: InstallationSpec = {}): boolean {
  return equal(withSettings(spec, carried), withSettings(spec, {}));
}

export const settingsText = (object: KubeObject | undefined): string | undefined =>
  object?.metadata.annotations?.[SETTINGS];

export function parseSettings(text: string): InstallationSpec {
  const spec = parseJson(text);
  if (isObject(spec) && installationSchema.safeParse({ spec }, { jitless: true }).success) return spec;
  throw new InvalidInput({
    field: `metadata.annotations[${SETTINGS}]`,
    message: 'is not the JSON of a spec; remove it, and it comes back from the copy on DaemonSet calico-node',
  });
}
