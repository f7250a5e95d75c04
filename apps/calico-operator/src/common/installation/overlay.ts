import { field, isObject } from '@operators/core';
import type { InstallationSpec } from '../../api/installation.ts';

/** The objects that are merged field by field. Any other value, a list or a map too, is replaced whole. */
interface Shape {
  readonly [key: string]: Shape;
}

const WORKLOAD: Shape = { metadata: {}, spec: { template: { metadata: {}, spec: {} } } };

const SPEC: Shape = {
  cni: {},
  calicoNetwork: {},
  windowsNodes: {},
  calicoNodeDaemonSet: WORKLOAD,
  calicoNodeWindowsDaemonSet: WORKLOAD,
  calicoWindowsUpgradeDaemonSet: WORKLOAD,
  calicoKubeControllersDeployment: WORKLOAD,
  csiNodeDriverDaemonSet: WORKLOAD,
  typhaDeployment: WORKLOAD,
};

function layOver(base: unknown, overlay: unknown, shape: Shape | undefined): unknown {
  // Clients written in Go send an empty string for a field that is not set.
  if (overlay === undefined || overlay === '') return base;
  if (!shape || !isObject(overlay)) return overlay;
  const keys = new Set([...Object.keys(isObject(base) ? base : {}), ...Object.keys(overlay)]);
  const merged = [...keys].map((key) => [
    key,
    layOver(field(base, key), overlay[key], field(shape, key) as Shape | undefined),
  ]);
  return Object.fromEntries(merged.filter(([, value]) => value !== undefined));
}

/** The spec with what the Installation named `overlay` sets. Neither argument is changed. */
export function withOverlay(spec: InstallationSpec = {}, overlay?: InstallationSpec): InstallationSpec {
  // Clients written in Go send an empty strategy when none is set.
  const { type, rollingUpdate } = overlay?.nodeUpdateStrategy ?? {};
  const set = type || rollingUpdate ? overlay : overlay && { ...overlay, nodeUpdateStrategy: undefined };
  return layOver(spec, set, SPEC) as InstallationSpec;
}
