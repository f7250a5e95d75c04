/** What Calico v3.32's API server drops, adds and refuses, in the fields that the operator writes. */
import { BlockList } from 'node:net';
import type { ApiClient } from '../api/client.ts';
import type { KubeObject } from '../api/objects.ts';
import { refusal } from '../plane/aggregated.ts';
import { STORAGE } from './storage.ts';

export interface CalicoKind {
  kind: string;
  namespaced: boolean;
  withDefaults: (object: KubeObject) => KubeObject;
  /** Why the object, which has its defaults, is invalid. `old` is absent on creation. */
  faults: (api: ApiClient, object: KubeObject, old: KubeObject | undefined) => Promise<(string | false)[]>;
}

type Rule = { protocol?: string } & Partial<
  Record<'source' | 'destination', { nets?: string[]; ports?: unknown[]; services?: object }>
>;

/** The server holds an object in Go structs, and leaves every empty field out of its answer. */
export function withoutEmpty(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutEmpty);
  if (typeof value !== 'object' || value === null) return value;
  const fields = Object.entries(value).map(([key, field]) => [key, withoutEmpty(field)] as const);
  return Object.fromEntries(fields.filter(([, field]) => !/^(null|false|""|\[]|\{})$/.test(JSON.stringify(field))));
}

const underSpec = (object: KubeObject, defaults: object): KubeObject => ({
  ...object,
  spec: { ...defaults, ...object.spec },
});

const policy: Pick<CalicoKind, 'withDefaults' | 'faults'> = {
  withDefaults({ metadata, ...object }) {
    const { tier = 'default', ingress, egress } = object.spec ?? {};
    const types = egress ? [...(ingress ? ['Ingress'] : []), 'Egress'] : ['Ingress'];
    const labels = { ...metadata.labels, 'projectcalico.org/tier': tier as string };
    return underSpec({ ...object, metadata: { ...metadata, labels } }, { tier, types });
  },
  async faults(api, { spec }, old) {
    const { tier, ingress = [], egress = [] } = spec as { tier: string; ingress?: Rule[]; egress?: Rule[] };
    if (!old && !(await api.get(`/apis/${STORAGE}/tiers/${tier}`)))
      throw refusal(500, 'InternalError', `tier ${tier} not found`);
    return [
      ingress.some(({ destination }) => destination?.services) && 'an ingress rule cannot lead to a service',
      egress.some(({ source }) => source?.services) && 'an egress rule cannot start at a service',
      ...[...ingress, ...egress].flatMap(({ protocol, source = {}, destination = {} }) => {
        const families = [...(source.nets ?? []), ...(destination.nets ?? [])].map(familyOf);
        return [
          new Set(families).size > 1 && 'a rule cannot name both IP families',
          !protocol && Boolean(source.ports ?? destination.ports) && 'ports need a protocol',
        ];
      }),
    ];
  },
};

const cidrOf = ({ spec }: KubeObject): string => spec?.cidr as string;
const familyOf = (cidr: string): 'ipv4' | 'ipv6' => (cidr.includes(':') ? 'ipv6' : 'ipv4');

function holdsStartOf(outer: string, inner: string): boolean {
  const [[network = '', length], [start = '']] = [outer.split('/'), inner.split('/')];
  const range = new BlockList();
  range.addSubnet(network, Number(length), familyOf(outer));
  return range.check(start, familyOf(inner));
}

const pool: Pick<CalicoKind, 'withDefaults' | 'faults'> = {
  withDefaults: (object) =>
    underSpec(object, {
      blockSize: familyOf(cidrOf(object)) === 'ipv4' ? 26 : 122,
      allowedUses: ['Workload', 'Tunnel'],
      nodeSelector: 'all()',
      ipipMode: 'Never',
      vxlanMode: 'Never',
      assignmentMode: 'Automatic',
    }),
  async faults(api, object, old) {
    const { spec = {}, metadata } = object;
    const cidr = cidrOf(object);
    const others = old ? [] : await api.list(`/apis/${STORAGE}/ippools`);
    const ranges = others.filter((other) => other.metadata.name !== metadata.name).map(cidrOf);
    const balances = (one?: KubeObject): boolean => String(one?.spec?.allowedUses) === 'LoadBalancer';
    return [
      ranges.some((other) => holdsStartOf(other, cidr) || holdsStartOf(cidr, other)) && 'it overlaps another pool',
      ...['cidr', 'blockSize'].map((key) => old !== undefined && old.spec?.[key] !== spec[key] && `${key} is fixed`),
      balances(old) && !balances(object) && 'a LoadBalancer pool must stay one',
      spec.ipipMode !== 'Never' && spec.vxlanMode !== 'Never' && 'it cannot have both tunnels',
      spec.ipipMode !== 'Never' && familyOf(cidr) === 'ipv6' && 'IPIP cannot carry IPv6',
      !spec.disabled && Number(cidr.split('/')[1]) > Number(spec.blockSize) && 'it is smaller than a block',
    ];
  },
};

/** By plural. Deleting a pool is never refused, whatever runs in it. */
export const KINDS: Readonly<Record<string, CalicoKind>> = {
  tiers: {
    kind: 'Tier',
    namespaced: false,
    withDefaults: (object) => underSpec(object, { order: 1_000_000, defaultAction: 'Deny' }),
    faults: () => Promise.resolve([]),
  },
  networkpolicies: { kind: 'NetworkPolicy', namespaced: true, ...policy },
  globalnetworkpolicies: { kind: 'GlobalNetworkPolicy', namespaced: false, ...policy },
  ippools: { kind: 'IPPool', namespaced: false, ...pool },
};
