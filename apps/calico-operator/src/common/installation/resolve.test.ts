import { describe, expect, test } from 'vitest';
import { DEFAULT_RELEASE } from '../../release.ts';
import { type InstallationFacts, resolveInstallation } from './resolve.ts';
import { releaseOf } from './versions.ts';

const OURS = { 'app.kubernetes.io/managed-by': 'tigera-operator' };
const OLD = { name: 'old', cidr: '10.1.0.0/16' };

const livePool = (spec: object = {}, labels = {}) => ({
  apiVersion: 'crd.projectcalico.org/v1',
  kind: 'IPPool',
  metadata: { name: OLD.name, labels },
  spec: { cidr: OLD.cidr, ipipMode: 'Always', natOutgoing: true, ...spec },
});
const network = (calicoNetwork: object) => ({ calicoNetwork });

/** `computed` is the spec that runs, if one does. */
function resolved(given: object, computed: object | undefined, facts: Partial<InstallationFacts> = {}) {
  const resource = {
    apiVersion: 'operator.tigera.io/v1',
    kind: 'Installation',
    metadata: { name: 'default' },
    status: { computed },
  };
  return resolveInstallation(resource, {
    given,
    release: DEFAULT_RELEASE,
    overlaid: false,
    provider: undefined,
    systemDaemonSets: [],
    datastore: { group: 'crd.projectcalico.org/v1', migration: undefined, unused: false },
    pools: [livePool()],
    platform: { source: 'the platform', cidrs: [] },
    nodes: [],
    imageSets: [],
    pullSecrets: [],
    endpoints: { host: undefined, pod: undefined, configured: false },
    operator: { name: 'tigera-operator', namespace: 'tigera-operator', serviceAccount: 'tigera-operator' },
    ...facts,
  });
}

describe('turning BGP off', () => {
  const [on, off] = [network({ bgp: 'Enabled' }), network({ bgp: 'Disabled' })];
  const withVxlan = network({ bgp: 'Disabled', ipPools: [{ ...OLD, encapsulation: 'VXLAN' }] });

  test.each([
    ['is not listed', off],
    ["is listed as VXLAN but is someone else's", withVxlan],
  ])('is refused while an IPIP pool %s', (_, spec) => {
    expect(() => resolved(spec, on)).toThrow(/spec.calicoNetwork: .*pods of IPPool old .*IPIP needs BGP/);
  });

  test('goes ahead when the same edit moves our pool to VXLAN', () => {
    const { pools } = resolved(withVxlan, on, { pools: [livePool({}, OURS)] });
    expect(pools).toMatchObject({ writes: [{ pool: { settings: { encapsulation: 'VXLAN' } } }], warnings: [] });
  });

  test.each([off, undefined])('is only warned of where the pool had no BGP before (%j)', (running) => {
    expect(resolved(off, running).pools.warnings).toEqual([expect.stringMatching(/IPPool old .*IPIP needs BGP/)]);
  });
});

describe('an unlisted pool of ours', () => {
  const NEW = { name: 'new', cidr: '10.2.0.0/16' };
  const plan = (ipPools: object[], occupied: string[] = []) =>
    resolved(network({ ipPools }), {}, { pools: [livePool({}, OURS)], occupied }).pools;

  test('is deleted when another takes its place', () => {
    expect(plan([NEW])).toMatchObject({ deletes: [{ settings: OLD }], conflicts: [], after: [{ settings: NEW }] });
  });

  test.each([
    [[]],
    [[{ ...NEW, disableNewAllocations: true }]],
    [[{ ...NEW, allowedUses: ['LoadBalancer'], encapsulation: 'None' }]],
  ])('is kept when the list is %j', (ipPools) => {
    const { deletes, conflicts, after } = plan(ipPools);
    expect([deletes, conflicts]).toEqual([[], [expect.stringMatching(/IPPool old .*no enabled pool/)]]);
    expect(after.map(({ settings }) => settings.name)).toContain(OLD.name);
  });

  test('is kept while it is in use', () => {
    expect(plan([NEW], [OLD.name])).toMatchObject({
      deletes: [],
      conflicts: [expect.stringMatching(/IPPool old .*in use/)],
      after: [{ settings: NEW }, { settings: OLD }],
    });
  });
});

describe('signs of EKS that appear under a running cluster', () => {
  const eks = { provider: 'EKS' } as const;

  test.each([{}, { kubernetesProvider: '' }, { kubernetesProvider: 'Kind' }])('change nothing for %j', (given) => {
    const { spec } = resolved(given, undefined);
    expect(resolved(given, spec, eks).spec).toEqual(spec);
  });

  test('do not replace a provider that was detected', () => {
    const { spec } = resolved({}, undefined, { provider: 'Kind' });
    expect(resolved({}, spec, eks).spec).toEqual(spec);
  });

  test('count once the remembered provider is forgotten, and refuse a new one', () => {
    const running = { kubernetesProvider: 'Kind' };
    expect(resolved({ kubernetesProvider: '' }, running, { ...eks, pools: [] }).spec.kubernetesProvider).toBe('EKS');
    expect(() => resolved({ kubernetesProvider: 'RKE2' }, running, eks)).toThrow('this cluster is EKS');
  });
});

describe('a pool that Calico would not store', () => {
  test.each([
    [{ ...OLD, nodeSelector: 'zone = edge' }, 'ipPools[0].nodeSelector: "zone = edge" is not a Calico selector'],
    [{ cidr: '169.254.8.0/24' }, 'ipPools[0].cidr: 169.254.8.0/24 overlaps the link-local range'],
    [{ cidr: 'fe80::/64' }, 'ipPools[0].cidr: fe80::/64 overlaps the link-local range'],
  ])('is refused: %j', (pool, words) => {
    expect(() => resolved(network({ ipPools: [pool] }), {})).toThrow(words);
  });

  test('does not stop a cluster that has it already', () => {
    const odd = { cidr: '169.254.8.0/24', nodeSelector: 'zone = edge' };
    const { pools } = resolved(network({ ipPools: [odd] }), {}, { pools: [livePool(odd, OURS)] });
    expect(pools).toMatchObject({ writes: [], deletes: [], conflicts: [] });
  });
});

describe('what the Go operator runs with', () => {
  const INNER = { name: 'inner', cidr: '10.1.8.0/24' };
  const another = ({ name, ...spec }) => ({ ...livePool(spec), metadata: { name, labels: OURS } });

  test.each([INNER, { name: 'twin', cidr: '10.1.0.1/16' }])('existing pools that overlap get a warning: %j', (pool) => {
    const facts = { pools: [livePool({}, OURS), another(pool)] };
    expect(resolved(network({ ipPools: [OLD, pool] }), undefined, facts).pools).toMatchObject({
      writes: [],
      deletes: [],
      conflicts: [],
      warnings: [expect.stringMatching(/ipPools\[1\].cidr: .* overlaps 10.1.0.0\/16/)],
    });
  });

  test.each([[[OLD, INNER]], [[INNER, OLD]]])('a new pool inside an existing one holds up only itself', (ipPools) => {
    expect(resolved(network({ ipPools }), {}, { pools: [livePool({}, OURS)] }).pools).toMatchObject({
      writes: [],
      conflicts: [expect.stringContaining('10.1.8.0/24 overlaps 10.1.0.0/16 of IPPool old')],
    });
  });

  test('a pool that is listed twice is refused', () => {
    expect(() => resolved(network({ ipPools: [OLD, OLD] }), {})).toThrow('is named old too');
  });

  test('an odd value gets a warning where the pool has it, and is refused where it has not', () => {
    const odd = { assignmentMode: 'manual' };
    const spec = network({ ipPools: [{ ...OLD, ...odd }] });
    const { warnings } = resolved(spec, {}, { pools: [livePool(odd, OURS)] }).pools;
    expect(warnings).toEqual([expect.stringContaining('ipPools[0].assignmentMode')]);
    expect(() => resolved(spec, {}, { pools: [livePool({}, OURS)] })).toThrow('ipPools[0].assignmentMode');
  });

  test.each([0, 70000])('nodeMetricsPort %i gets a warning', (nodeMetricsPort) => {
    expect(resolved({ nodeMetricsPort }, undefined).warnings).toEqual([expect.stringMatching(/^spec.nodeMetricsPort/)]);
  });

  test.each([
    ['spec.calicoNetwork.mtu', network({ mtu: -1 })],
    ['spec.cni.binDir', { cni: { type: 'Calico', binDir: 'opt/cni/bin' } }],
  ])('a fault in %s gets a warning if it runs, and is refused if it is new', (field, spec) => {
    expect(resolved(spec, spec).warnings).toEqual([expect.stringContaining(field)]);
    expect(() => resolved(spec, {})).toThrow(field);
    expect(() => resolved({ ...spec, controlPlaneReplicas: 0 }, spec)).toThrow(/^spec.controlPlaneReplicas[^;]*$/);
  });
});

describe("a pool on the nodes' network", () => {
  const at = (...addresses: string[]) => ({
    pools: [],
    nodes: [{ apiVersion: 'v1', kind: 'Node', metadata: { name: 'a' }, addresses }],
  });

  test.each([
    [{}, '192.168.1.10'],
    [{ kubernetesProvider: 'EKS', cni: { type: 'Calico' } }, '172.16.4.4'],
  ])('is refused as a default: %j', (spec, address) => {
    expect(() => resolved(spec, undefined, at('fd00::1', address))).toThrow(
      new RegExp(`^spec.calicoNetwork.ipPools: .* overlaps the address ${address} of Node a`),
    );
    expect(resolved(spec, undefined, at('10.0.0.1')).pools.writes).toHaveLength(1);
  });

  test('is only warned of when it is listed', () => {
    const { pools } = resolved(network({ ipPools: [OLD] }), undefined, at('10.1.0.9'));
    expect([pools.writes.length, pools.warnings]).toEqual([1, [expect.stringContaining('10.1.0.9 of Node a')]]);
  });

  test('does not stop a cluster that has it already', () => {
    const facts = { ...at('192.168.1.10'), pools: [livePool({ cidr: '192.168.0.0/16' })] };
    for (const running of [undefined, {}]) expect(resolved({}, running, facts).pools.writes).toEqual([]);
  });
});

test('a fault that already runs is let through, and another value with the same fault is not', () => {
  const running = { typhaMetricsPort: 0 };
  expect(() => resolved(running, running)).not.toThrow();
  expect(() => resolved({ typhaMetricsPort: 99_999 }, running)).toThrow('spec.typhaMetricsPort');
});

describe('the upgrade to v3.33', () => {
  const release = releaseOf('v3.33.0');
  const upgrade = { from: 'v3.32.1', moved: { node: false, typha: false, controllers: false } };

  test('cannot turn BGP off under an IPIP pool until it is over', () => {
    const [on, off] = [network({ bgp: 'Enabled' }), network({ bgp: 'Disabled' })];
    expect(() => resolved(off, on, { release, upgrade })).toThrow(/IPIP needs BGP/);
    expect(resolved(off, on, { release }).spec.calicoNetwork.bgp).toBe('Disabled');
  });

  test('is refused where the new Typha could run on no node', () => {
    const facts = { release, upgrade, nodes: [{ metadata: { name: 'a' }, countsAs: 'linux', isReserved: true }] };
    expect(() => resolved({}, {}, facts)).toThrow(/spec.controlPlaneTolerations: every node has a taint/);
    const controlPlaneTolerations = [{ operator: 'Exists' }];
    expect(resolved({ controlPlaneTolerations }, {}, facts).spec).toMatchObject({ controlPlaneTolerations });
  });
});

test("an override cannot give Calico's pods another API group", () => {
  const containers = [{ name: 'calico-node', env: [{ name: 'CALICO_API_GROUP', value: 'projectcalico.org/v3' }] }];
  const spec = { calicoNodeDaemonSet: { spec: { template: { spec: { containers } } } } };
  expect(() => resolved(spec)).toThrow(/env\[0\].name: CALICO_API_GROUP would part/);
});
