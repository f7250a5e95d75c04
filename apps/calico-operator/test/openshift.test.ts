import { addOpenShift } from '@operators/testing';
import { INSTALLS } from '@operators/testing/vitest';
import { describe, expect, test } from 'vitest';
import { API, INSTALLATION, RBAC, useCluster } from './cluster.ts';

const NETWORK = '/apis/config.openshift.io/v1/networks/cluster';
const POOL = 'default-ipv4-ippool';
const ipPools = [{ cidr: '192.168.0.0/16' }];

const cluster = useCluster({
  prepare: () => addOpenShift(cluster.plane),
  restore: () => cluster.restore({ ipPools }),
});

describe('on OpenShift', () => {
  test(
    "the cluster's network replaces the top-level pools, and is written back with the fallback MTU",
    INSTALLS,
    async () => {
      await cluster.restore({ ipPools });
      expect(await cluster.ranges()).toEqual({ [POOL]: '10.128.0.0/14' });
      const { spec, status } = await cluster.api.get(NETWORK);
      expect(status).toEqual({ ...spec, networkType: 'Calico', clusterNetworkMTU: 1440 });
      expect((await cluster.api.get(INSTALLATION)).status.computed.kubernetesProvider).toBe('OpenShift');
      expect(await cluster.uid(`${RBAC}/namespaces/calico-system/roles/csi-node-driver`)).toBeDefined();
    },
  );

  test('a change of the network or the MTU is followed', async () => {
    const clusterNetwork = ['10.128.0.0/14', '10.132.0.0/14'].map((cidr) => ({ cidr, hostPrefix: 23 }));
    await cluster.api.patch(NETWORK, { spec: { clusterNetwork } });
    await cluster.apply({ ipPools, calicoNetwork: { mtu: 8900 } });
    await expect
      .poll(async () => (await cluster.api.get(NETWORK)).status)
      .toMatchObject({ clusterNetwork, clusterNetworkMTU: 8900 });
    await expect.poll(() => cluster.ranges()).toEqual({ [POOL]: '10.128.0.0/14', '10.132.0.0-14': '10.132.0.0/14' });
    await cluster.available();
    expect(await cluster.writesDuring(() => cluster.run())).toEqual([]);
  });

  test('on AWS, a Job opens the security groups', async () => {
    await cluster.api.patch('/apis/config.openshift.io/v1/infrastructures/cluster', {
      status: { platformStatus: { type: 'AWS' } },
    });
    const job = '/apis/batch/v1/namespaces/tigera-operator/jobs/aws-security-group-setup-1';
    await expect
      .poll(() => cluster.template(job))
      .toMatchObject({ spec: { containers: [{ args: ['--aws-sg-setup'] }] } });
    await cluster.settle();
    expect(await cluster.writesDuring(() => cluster.run())).toEqual([]);
  });

  test('another provider in the spec is refused', async () => {
    await cluster.apply({ kubernetesProvider: 'EKS' });
    await cluster.says('Degraded', /spec.kubernetesProvider: this cluster is OpenShift/);
    expect(await cluster.uid(`${API}/tigerastatuses/ippools`)).toBeDefined();
  });
});
