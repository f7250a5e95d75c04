import { BEFORE_INSTALL, INSTALLS, refuse } from '@operators/testing/vitest';
import { describe, expect, test } from 'vitest';
import { INSTALLATION, NODE, POOLS, RBAC, SYSTEM, useCluster } from './cluster.ts';

const cluster = useCluster({
  prepare() {
    const ClusterConfiguration = 'networking:\n  podSubnet: "10.244.0.0/16,fd00:ab:1::/64"\n';
    return cluster.api.create(KUBEADM, { metadata: { name: 'kubeadm-config' }, data: { ClusterConfiguration } });
  },
  async restore() {
    await cluster.restore({ calicoNetwork: { ipPools: [V4, V6] } });
    await expect.poll(async () => Object.keys(await cluster.ranges())).toEqual([V4.name, V6.name]);
  },
});
const KUBEADM = '/api/v1/namespaces/kube-system/configmaps';
const OURS = { 'app.kubernetes.io/managed-by': 'tigera-operator' };
const V4 = { name: 'default-ipv4-ippool', cidr: '10.244.0.0/16' };
const V6 = { name: 'default-ipv6-ippool', cidr: 'fd00:00ab:0001::/64' };
const EDGE = { name: 'edge', cidr: '10.9.0.0/24' };

const list = (...ipPools: object[]) => cluster.apply({ calicoNetwork: { ipPools } });
const pool = (name: string) => cluster.api.get(`${POOLS}/${name}`);
const ipam = async () =>
  JSON.parse((await cluster.api.get(`${SYSTEM}/configmaps/cni-config`)).data.config).plugins[0].ipam;
const ipPool = (name: string, spec: object) => ({
  apiVersion: 'crd.projectcalico.org/v1',
  kind: 'IPPool',
  metadata: { name },
  spec,
});
const poolWrites = async (act: () => Promise<unknown>) =>
  (await cluster.changesDuring(act)).filter((write) => write.includes('ippools'));

async function addEdge() {
  await list(V4, V6, EDGE);
  await expect.poll(() => pool(EDGE.name)).toBeDefined();
  await cluster.available();
}

describe('on kubeadm', () => {
  test('a new install is refused a pool outside podSubnet, with the field to edit', BEFORE_INSTALL, async () => {
    await list({ cidr: '192.168.0.0/16' });
    for (const name of ['calico', 'ippools'])
      await cluster.says(
        'Degraded',
        /spec.calicoNetwork.ipPools\[0\].cidr: 192.168.0.0\/16 lies outside podSubnet/,
        name,
      );
    expect([await cluster.ranges(), await cluster.api.get(SYSTEM)]).toEqual([{}, undefined]);
    await cluster.withdraw();
  });

  test(
    'with no list, both default pools are made before calico-node is, though one is refused at first, and then left alone',
    INSTALLS,
    async () => {
      const probe = () => cluster.api.request('POST', `${POOLS}?dryRun=All`, ipPool(V6.name, { cidr: V6.cidr }));
      const rule = {
        apiGroups: ['crd.projectcalico.org'],
        resources: ['ippools'],
        operations: ['CREATE'],
        resourceNames: [V6.name],
      };
      const allow = await refuse(cluster.api, { rule, probe, message: 'frozen by policy' });
      await cluster.apply({ variant: 'Calico' });
      await cluster.says('Degraded', /IPPool default-ipv6-ippool: .*frozen by policy/);
      await cluster.stop();
      expect([await cluster.ranges(), await cluster.api.get(NODE)]).toEqual([{ [V4.name]: V4.cidr }, undefined]);
      await allow();
      await cluster.run();
      await cluster.available();

      expect(await cluster.ranges()).toEqual({ [V4.name]: V4.cidr, [V6.name]: 'fd00:ab:1::/64' });
      expect((await pool(V4.name)).metadata).not.toHaveProperty('labels');
      expect(await ipam()).toMatchObject({ assign_ipv4: 'true', assign_ipv6: 'true' });
      expect((await cluster.generations())[0]).toBe(1);
      expect((await cluster.api.get(INSTALLATION)).spec).toEqual({ variant: 'Calico' });

      const setNat = (natOutgoing) => cluster.api.patch(`${POOLS}/${V4.name}`, { spec: { natOutgoing } });
      expect(await poolWrites(() => setNat(false))).toEqual([]);
      await setNat(true);
    },
  );

  test('a listed pool that equals a hand-made one is adopted; one that differs is left and reported', async () => {
    await cluster.restore({ variant: 'Calico' });
    const handMade = { metadata: { labels: null, annotations: null } };
    await cluster.api.patch(`${POOLS}/${V4.name}`, { ...handMade, spec: { natOutgoing: false } });
    await cluster.api.patch(`${POOLS}/${V6.name}`, handMade);
    await cluster.settle();

    await list(V4, V6);
    await cluster.says(
      'Degraded',
      /ipPools\[0\]: IPPool default-ipv4-ippool is not the operator's .*natOutgoing is Disabled, not Enabled/,
      'ippools',
    );
    await cluster.says('Available', /warning: TigeraStatus ippools is Degraded/);
    expect((await pool(V6.name)).metadata.labels).toEqual(OURS);
    expect(await pool(V4.name)).toMatchObject({ spec: { natOutgoing: false } });

    await cluster.api.patch(`${POOLS}/${V4.name}`, { spec: { natOutgoing: true } });
    await cluster.says('Available', /All objects available$/, 'ippools');
    expect((await pool(V4.name)).metadata.labels).toEqual(OURS);
  });

  test('a range that is written another way is the same range', async () => {
    expect((await pool(V6.name)).spec.cidr).toBe('fd00:ab:1::/64');
    expect(await poolWrites(() => cluster.run())).toEqual([]);
  });

  test('a pool that was disabled by hand stays so; one that the Installation disabled does not', async () => {
    await cluster.stop();
    await cluster.api.patch(`${POOLS}/${V6.name}`, { spec: { disabled: true } });
    expect(await poolWrites(() => cluster.run())).toEqual([]);
    await cluster.says('Degraded', /IPPool default-ipv6-ippool was disabled by hand/, 'ippools');
    expect([await ipam(), await cluster.env(NODE)]).toMatchObject([
      { assign_ipv6: 'false' },
      { FELIX_IPV6SUPPORT: 'true' },
    ]);

    await list(V4, { ...V6, disableNewAllocations: true });
    await cluster.says('Available', /All/, 'ippools');
    await list(V4, V6);
    await expect.poll(async () => (await pool(V6.name)).spec).not.toHaveProperty('disabled');
  });

  test('a running cluster keeps a pool outside podSubnet, with a warning that names both', async () => {
    await list(V4, V6, EDGE);
    await cluster.says(
      'Available',
      /ipPools\[2\].cidr: 10.9.0.0\/24 lies outside podSubnet in ConfigMap kube-system\/kubeadm-config/,
      'ippools',
    );
    await list(V4, V6, { ...EDGE, encapsulation: 'None', natOutgoing: 'Disabled' });
    const plain = {
      cidr: EDGE.cidr,
      blockSize: 26,
      nodeSelector: 'all()',
      allowedUses: ['Workload', 'Tunnel'],
      assignmentMode: 'Automatic',
    };
    await expect.poll(async () => (await pool('edge')).spec).toEqual(plain);
  });

  test.each([
    [{ name: 'rim', cidr: '10.9.0.0/24' }, /name is edge, not rim/],
    [{ name: 'edge', cidr: '10.8.0.0/24' }, /IPPool edge has the cidr 10.9.0.0\/24, which cannot be changed/],
    [{ name: 'wide', cidr: '10.9.0.0/16' }, /overlaps 10.9.0.0\/24 of IPPool edge/],
  ])('%j is refused, and no pool is deleted', async (entry, words) => {
    await addEdge();
    expect(await poolWrites(() => list(V4, V6, entry).then(() => cluster.says('Degraded', words, 'ippools')))).toEqual(
      [],
    );
  });

  test('an unlisted pool of ours is deleted, and status says so if that is not allowed', async () => {
    await addEdge();
    const role = `${RBAC}/clusterroles/tigera-operator`;
    const { rules } = await cluster.api.get(role);
    const allowed = () =>
      cluster.plane
        .kubectl(
          'auth',
          'can-i',
          'delete',
          'ippools.crd.projectcalico.org',
          '--as=system:serviceaccount:tigera-operator:tigera-operator',
        )
        .then(
          () => true,
          () => false,
        );
    const verbsOf = ({ resources, verbs }) =>
      verbs.filter((verb) => verb !== 'delete' || !resources.includes('ippools'));
    await cluster.api.patch(role, { rules: rules.map((rule) => ({ ...rule, verbs: verbsOf(rule) })) });
    await expect.poll(allowed).toBe(false);
    await cluster.api.create(POOLS, ipPool('theirs', { cidr: '10.7.0.0/24' }));
    await list(V4, V6);
    await cluster.says('Degraded', /IPPool edge: .*delete it by hand/, 'ippools');

    await cluster.api.patch(role, { rules });
    await expect.poll(async () => Object.keys(await cluster.ranges())).toEqual([V4.name, V6.name, 'theirs']);
    await cluster.available();
    cluster.shared.excuseForbidden();
    await cluster.api.delete(`${POOLS}/theirs`);
  });

  test('an unlisted pool stays until its pods have gone, or it is disabled', async () => {
    const pods = '/api/v1/namespaces/default/pods';
    const extra = [1, 2].map((n) => ({ name: `extra-${n}`, cidr: `10.2${n}.0.0/24` }));
    await list(V4, V6, ...extra);
    await cluster.available();
    for (const { name, cidr } of extra) {
      const ip = cidr.replace('0/24', '7');
      await cluster.api.create(pods, { metadata: { name }, spec: { containers: [{ name: 'app', image: 'app' }] } });
      await cluster.api.patch(`${pods}/${name}/status`, { status: { podIP: ip, podIPs: [{ ip }] } });
    }
    const unlist = () =>
      list(V4, V6).then(() => cluster.says('Degraded', /extra-1 .*in use.*extra-2 .*in use/, 'ippools'));
    expect(await poolWrites(unlist)).toEqual([]);

    await cluster.api.delete(`${pods}/extra-1`);
    await expect.poll(() => pool('extra-1')).toBeUndefined();
    expect(await pool('extra-2')).toBeDefined();
    await cluster.api.patch(`${POOLS}/extra-2`, { spec: { disabled: true } });
    await expect.poll(() => pool('extra-2')).toBeUndefined();
    await cluster.available();
  });
});
