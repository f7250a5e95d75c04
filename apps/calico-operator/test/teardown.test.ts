import { fixedView } from '@operators/core';
import { describe, expect, test } from 'vitest';
import { deletionWarnings } from '../src/controllers/installation/teardown.ts';
import { API, CONTROLLERS, CSI, EXAMPLE, INSTALLATION, NODE, POOLS, RBAC, SYSTEM, useCluster } from './cluster.ts';

const cluster = useCluster();
const HOLD = 'example.test/hold';

const finalizers = async () => (await cluster.api.get(INSTALLATION))?.metadata.finalizers;

/** Waits until all that the Installation owned has gone, and checks what should stay. */
async function gone(): Promise<void> {
  const owned = async () => {
    const lists = [`${RBAC}/clusterroles`, `${RBAC}/clusterrolebindings`, '/api/v1/namespaces', '/api/v1/secrets'].map(
      (path) => cluster.api.list(path),
    );
    return (await Promise.all(lists))
      .flat()
      .filter(({ metadata }) => metadata.ownerReferences)
      .map(({ metadata }) => metadata.name);
  };
  await expect.poll(finalizers).toBeUndefined();
  await expect.poll(owned, { interval: 200 }).toEqual([]);
  await cluster.says('Degraded', /Installation not found/, 'network');
  const statuses = async () => (await cluster.api.list(`${API}/tigerastatuses`)).map(({ metadata }) => metadata.name);
  await expect.poll(statuses).toEqual(['network']);
  expect(await cluster.api.list(POOLS)).toHaveLength(1);
}

test('uninstall says what becomes of the pods that are left', async () => {
  await cluster.install();
  const { stdout } = await cluster.installed.cli(['uninstall', '--dry-run']);
  expect(stdout).toContain('pods that use it stay connected, but can no longer be deleted');
  const underAnotherCni = {
    ...EXAMPLE,
    status: { calicoVersion: 'v3.32.1', computed: { cni: { type: 'AmazonVPC' } } },
  };
  expect(await deletionWarnings(EXAMPLE, fixedView([]))).toEqual([]);
  expect((await deletionWarnings(underAnotherCni, fixedView([]))).join()).not.toContain('pods');
});

describe('deleting the Installation', () => {
  test('in the background removes calico-node last, and says what it waits for', async () => {
    await cluster.install();
    const [pod] = await cluster.api.list(`${SYSTEM}/pods?labelSelector=k8s-app%3Dcalico-kube-controllers`);
    const podPath = `${SYSTEM}/pods/${pod.metadata.name}`;
    await cluster.api.patch(podPath, { metadata: { finalizers: [HOLD] } });
    await cluster.api.patch(INSTALLATION, { metadata: { finalizers: [...(await finalizers()), HOLD] } });
    const preDelete = cluster.installed.cli(['-pre-delete']);

    await cluster.says('Progressing', /waiting for the pods of calico-kube-controllers/);
    expect([await cluster.uid(CONTROLLERS), await cluster.uid(CSI)]).toEqual([undefined, undefined]);
    await cluster.api.patch(podPath, { metadata: { finalizers: null } });
    await cluster.says('Progressing', /waiting for finalizer example.test\/hold/);
    expect(await finalizers()).toEqual(['tigera.io/operator-cleanup', HOLD]);
    expect(await cluster.uid(NODE)).toBeDefined();
    expect((await cluster.api.get(`${RBAC}/clusterrolebindings/calico-node`)).metadata.finalizers).toEqual([
      'tigera.io/cni-protector',
    ]);

    // An operator that is told to stop finishes the teardown first.
    const stopped = cluster.stop();
    await cluster.api.patch(INSTALLATION, { metadata: { finalizers: ['tigera.io/operator-cleanup'] } });
    await stopped;
    expect([await finalizers(), await cluster.uid(NODE)]).toEqual([undefined, undefined]);
    await cluster.run();
    await gone();
    expect(await preDelete).toMatchObject({ code: 0 });
  });

  test('in the foreground leaves no finalizer', async () => {
    await cluster.install();
    await cluster.api.delete(INSTALLATION, { propagationPolicy: 'Foreground' });
    await gone();
  });

  test('lets a kube-proxy that was stopped for BPF run again', async () => {
    const proxies = '/apis/apps/v1/namespaces/kube-system/daemonsets';
    const labels = { 'k8s-app': 'kube-proxy' };
    const linux = { 'kubernetes.io/os': 'linux' };
    const spec = { nodeSelector: linux, containers: [{ name: 'proxy', image: 'proxy' }] };
    await cluster.api.create(proxies, {
      metadata: { name: 'kube-proxy' },
      spec: { selector: { matchLabels: labels }, template: { metadata: { labels }, spec } },
    });
    const selector = async () => (await cluster.template(`${proxies}/kube-proxy`)).spec.nodeSelector;
    await cluster.install({}, { linuxDataplane: 'BPF', kubeProxyManagement: 'Enabled' });
    await expect.poll(selector).toEqual({ ...linux, 'operator.tigera.io/disable-kube-proxy': 'true' });
    await cluster.api.delete(INSTALLATION);
    await gone();
    expect(await selector()).toEqual(linux);
  });

  test('gives the remedy for the finalizers that only the Go operator would lift', async () => {
    await cluster.install();
    const inherited = ['gatewayapi', 'guardian'].map((name) => `operator.tigera.io/${name}-controller`);
    await cluster.api.patch(INSTALLATION, { metadata: { finalizers: [...(await finalizers()), ...inherited] } });
    await cluster.api.delete(INSTALLATION);
    await cluster.says('Progressing', /gatewayapi-controller, .*delete the GatewayAPI.*kubectl edit installation/);
    await cluster.says('Progressing', /guardian-controller, .*delete the ManagementClusterConnection/);
    expect(await cluster.uid(NODE)).toBeDefined();
    await cluster.api.patch(INSTALLATION, { metadata: { finalizers: ['tigera.io/operator-cleanup'] } });
    await gone();
  });

  test('is finished by an operator that gets SIGTERM meanwhile', async () => {
    await cluster.install();
    await cluster.api.patch(INSTALLATION, { metadata: { finalizers: [...(await finalizers()), HOLD] } });
    await cluster.stop();
    const operator = await cluster.installed.start();
    await cluster.api.delete(INSTALLATION);
    await cluster.says('Progressing', /waiting for finalizer example.test\/hold/);

    const exit = operator.stop();
    await expect.poll(() => operator.logs()).toContain('finishing that before stopping');
    expect([operator.running, await cluster.uid(NODE)]).toEqual([true, expect.any(String)]);
    await cluster.api.patch(INSTALLATION, { metadata: { finalizers: ['tigera.io/operator-cleanup'] } });
    expect(await exit).toMatchObject({ code: 0 });
    expect([await finalizers(), await cluster.uid(NODE)]).toEqual([undefined, undefined]);
    await cluster.run();
    await gone();
  });

  test('while the operator is stopped and the spec is invalid is finished at the next start', async () => {
    await cluster.install();
    await cluster.stop();
    await cluster.apply({ imagePullSecrets: [{ name: 'missing' }], controlPlaneReplicas: 0 });
    await cluster.api.delete(INSTALLATION);
    expect(await finalizers()).toHaveLength(2);
    await cluster.run();
    await gone();
  });
});
