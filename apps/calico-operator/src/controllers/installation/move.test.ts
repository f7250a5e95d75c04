/** How the first pass of a move treats odd manifests, with no cluster. */
import { renderResources } from '@operators/core';
import { describe, expect, test } from 'vitest';
import { classicManifest } from '../../../test/classic.ts';
import { calicoOperator } from '../../operator.ts';
import { shareTypha } from './move.ts';

const V3 = 'projectcalico.org/v3';
const nodes = (count, hasMoved = false) => Array.from({ length: count }, () => ({ hasMoved }));

test.each([
  ['there is room for both', nodes(50), 50, 3, 3, { old: 3, own: 3 }],
  ['two nodes', nodes(2), 2, 2, 1, { old: 1, own: 1 }],
  ['Typha is kept to three nodes', nodes(50), 3, 3, 3, { old: 1, own: 2 }],
  ['a lone node has not moved', nodes(1), 1, 1, 1, { old: 1, own: 1 }],
  ['a lone node has moved', nodes(1, true), 1, 1, 1, { old: 0, own: 1 }],
])('the Typhas share the nodes when %s', (_, all, room, old, wanted, shares) => {
  expect(shareTypha(all, room, old, wanted)).toEqual(shares);
});

describe('a manifest', () => {
  const installation = { apiVersion: 'operator.tigera.io/v1', kind: 'Installation', metadata: { name: 'default' } };
  const podOf = (objects, namespace) =>
    objects.find(({ kind, metadata }) => kind === 'DaemonSet' && metadata.namespace === namespace).spec.template.spec;
  function rendered(edit, more = [], options = {}) {
    const manifest = classicManifest(options);
    edit(podOf(manifest, 'kube-system'));
    return renderResources(calicoOperator, [installation, ...manifest, ...more]);
  }

  test('that names the v3 group keeps it', async () => {
    const variable = { name: 'CALICO_API_GROUP', value: V3 };
    const objects = await rendered((pod) => pod.containers[0].env.push(variable), [], { group: V3 });
    expect(podOf(objects, 'calico-system').containers[0].env).toContainEqual(variable);
  });

  test('is refused for a missing pull secret and a stale address together', async () => {
    const map = (namespace, host) => ({
      apiVersion: 'v1',
      kind: 'ConfigMap',
      metadata: { name: 'kubernetes-services-endpoint', namespace },
      data: { KUBERNETES_SERVICE_HOST: host, KUBERNETES_SERVICE_PORT: '6443' },
    });
    const maps = [map('kube-system', '10.0.0.2'), map('tigera-operator', '10.0.0.1')];
    await expect(rendered((pod) => (pod.imagePullSecrets = [{ name: 'gone' }]), maps)).rejects.toThrow(
      /kube-system\/gone does not exist.*differs from the manifest in KUBERNETES_SERVICE_HOST;/,
    );
  });

  test('is refused for a list that contradicts its pool', async () => {
    const ipPools = [{ name: 'default-ipv4-ippool', cidr: '192.168.0.0/16', encapsulation: 'VXLANCrossSubnet' }];
    const objects = [
      { ...installation, spec: { calicoNetwork: { ipPools } } },
      ...classicManifest({ backend: 'bird' }),
    ];
    await expect(renderResources(calicoOperator, objects)).rejects.toThrow(/cannot begin.*ipPools: remove it, or list/);
  });

  test('is refused if its release changes in mid-move', async () => {
    const own = (await rendered(() => {}, [], { version: 'v3.31.7' })).filter(({ kind }) => /Daemon|Deploy/.test(kind));
    await expect(rendered(() => {}, own)).rejects.toThrow(/changed its release in mid-move; give it v3.31.7 again/);
  });
});
