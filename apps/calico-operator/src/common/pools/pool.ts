/** One pool, in the Installation's terms and in Calico's. */
import { equal } from '@operators/core';
import type { IPPool } from '../../api/calico.ts';
import type { PoolSpec } from '../../api/network.ts';
import { type Cidr, type Family, parseCidr } from './cidr.ts';

export type PoolSettings = { [K in keyof PoolSpec]-?: NonNullable<PoolSpec[K]> };

export interface Pool {
  /** With every default, and the range in its shortest form. */
  settings: PoolSettings;
  range: Cidr;
}

export interface LivePool extends Pool {
  object: IPPool;
}

export const EVERY_NODE = 'all()';

const MODES: Record<PoolSettings['encapsulation'], { ipipMode?: string; vxlanMode?: string }> = {
  IPIP: { ipipMode: 'Always', vxlanMode: 'Never' },
  IPIPCrossSubnet: { ipipMode: 'CrossSubnet', vxlanMode: 'Never' },
  VXLAN: { ipipMode: 'Never', vxlanMode: 'Always' },
  VXLANCrossSubnet: { ipipMode: 'Never', vxlanMode: 'CrossSubnet' },
  None: { ipipMode: undefined, vxlanMode: undefined },
};

/** Clients written in Go send an empty string for a field that is not set. */
export const orElse = (text: string | undefined, fallback: string): string =>
  text === undefined || text === '' ? fallback : text;

export function withPoolDefaults(given: PoolSpec, range: Cidr, name: string, calicoCni: boolean): Pool {
  const v4 = range.family === 4;
  const settings: PoolSettings = {
    name,
    cidr: range.text,
    encapsulation: given.encapsulation ?? (v4 && calicoCni ? 'IPIP' : 'None'),
    natOutgoing: given.natOutgoing ?? (v4 ? 'Enabled' : 'Disabled'),
    nodeSelector: orElse(given.nodeSelector, EVERY_NODE),
    blockSize: given.blockSize ?? (v4 ? 26 : 122),
    allowedUses: given.allowedUses?.length ? given.allowedUses : ['Workload', 'Tunnel'],
    assignmentMode: orElse(given.assignmentMode, 'Automatic'),
    disableBGPExport: given.disableBGPExport ?? false,
    disableNewAllocations: given.disableNewAllocations ?? false,
  };
  return { settings, range };
}

/** `undefined` for a pool whose range Calico could not use either. */
export function readPool(object: IPPool): LivePool | undefined {
  const { cidr, ipipMode = 'Never', vxlanMode = 'Never', natOutgoing, disabled, ...rest } = object.spec ?? {};
  const range = parseCidr(cidr);
  if (!range) return undefined;
  const tunnel = (['IPIP', 'IPIPCrossSubnet', 'VXLAN', 'VXLANCrossSubnet'] as const).find((name) =>
    name.startsWith('IPIP') ? MODES[name].ipipMode === ipipMode : MODES[name].vxlanMode === vxlanMode,
  );
  const given: PoolSpec = {
    ...rest,
    cidr: range.text,
    encapsulation: tunnel ?? 'None',
    natOutgoing: natOutgoing ? 'Enabled' : 'Disabled',
    disableNewAllocations: disabled,
  };
  return { ...withPoolDefaults(given, range, object.metadata.name, false), object };
}

/** The spec of an IPPool. What is off is `undefined`, so that laying it over a live spec removes the field. */
export function calicoSpec(settings: PoolSettings): NonNullable<IPPool['spec']> {
  const { cidr, blockSize, nodeSelector, allowedUses, assignmentMode } = settings;
  const flag = (on: boolean): true | undefined => (on ? true : undefined);
  return {
    cidr,
    blockSize,
    nodeSelector,
    allowedUses,
    assignmentMode,
    ...MODES[settings.encapsulation],
    natOutgoing: flag(settings.natOutgoing === 'Enabled'),
    disabled: flag(settings.disableNewAllocations),
    disableBGPExport: flag(settings.disableBGPExport),
  };
}

export function differingFields(a: PoolSettings, b: PoolSettings): (keyof PoolSettings)[] {
  const normalized = (value: unknown): unknown => (Array.isArray(value) ? [...new Set(value)].sort() : value);
  return (Object.keys(a) as (keyof PoolSettings)[]).filter((key) => !equal(normalized(a[key]), normalized(b[key])));
}

/** The existing pool that a wanted one stands for: that with its range, and among several, that with its name. */
export function liveOf<T extends Pool>({ range, settings }: Pool, live: readonly T[]): T | undefined {
  const alike = live.filter((pool) => pool.range.text === range.text);
  return alike.find((pool) => pool.settings.name === settings.name) ?? alike[0];
}

export function enabledFamilies(pools: readonly Pool[]): Family[] {
  const enabled = pools.filter(({ settings }) => !settings.disableNewAllocations);
  return ([4, 6] as const).filter((family) => enabled.some(({ range }) => range.family === family));
}

export function servesLoadBalancers({ settings }: Pool): boolean {
  return settings.allowedUses.includes('LoadBalancer');
}
