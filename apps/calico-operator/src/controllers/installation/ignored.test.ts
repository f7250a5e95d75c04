import { ApiError, fixedView } from '@operators/core';
import { expect, test, vi } from 'vitest';
import { withDefaults } from '../../common/installation/defaults.ts';
import { releaseOf } from '../../common/installation/versions.ts';
import { DEFAULT_RELEASE } from '../../release.ts';
import { ignoredInput } from './ignored.ts';

const metadata = (name: string) => ({ name, namespace: 'kube-system' });
const configMap = (name: string, data: object) => ({
  apiVersion: 'v1',
  kind: 'ConfigMap',
  metadata: metadata(name),
  data,
});
const kubeProxy = (command: string[], ...maps: string[]) => ({
  apiVersion: 'apps/v1',
  kind: 'DaemonSet',
  metadata: metadata('kube-proxy'),
  spec: { template: { spec: { containers: [{ command }], volumes: maps.map((name) => ({ configMap: { name } })) } } },
});
const kubeadm = (mode: string) => [
  kubeProxy(['--config=/var/lib/kube-proxy/config.conf', '--proxy-mode=ipvs'], 'kube-proxy'),
  configMap('kube-proxy', { 'config.conf': `mode: ${mode}` }),
];
const warnings = (spec: object, cluster: object[] = [], { line } = DEFAULT_RELEASE) =>
  ignoredInput(fixedView(cluster), withDefaults(spec, { provider: undefined, systemDaemonSets: [] }), line);

test.each([
  ["kubeadm's default", kubeadm('""'), 'iptables'],
  ['kubeadm with nftables', kubeadm('nftables'), undefined],
  [
    'a mounted ConfigMap',
    [kubeProxy(['--config', '/c/config'], 'c'), configMap('c', { config: 'mode: ipvs' })],
    'ipvs',
  ],
  ['a flag', [kubeProxy(['sh', '-c', 'kube-proxy --proxy-mode=nftables'])], undefined],
  ['no flag', [kubeProxy(['kube-proxy'])], 'iptables'],
  ['a file on the host', [kubeProxy(['--config=/etc/kube-proxy.yaml'])], undefined],
  ['no kube-proxy', [], undefined],
])('Nftables beside %s', async (_, cluster, mode) => {
  expect(await warnings({ calicoNetwork: { linuxDataplane: 'Nftables' } }, cluster)).toEqual(
    mode ? [expect.stringContaining(`no effect while kube-proxy is in ${mode} mode`)] : [],
  );
  expect(await warnings({}, cluster)).toEqual([]);
  expect(await warnings({ calicoNetwork: { linuxDataplane: 'Nftables' } }, cluster, releaseOf('v3.31.7'))).toEqual([]);
});

test('a field without effect is named, unless it is empty', async () => {
  expect(await warnings({ proxy: { httpProxy: 'http://proxy.example' }, serviceCIDRs: [] })).toEqual([
    expect.stringMatching(/^spec.proxy: has no effect/),
  ]);
});

test('a kind that the role may not read is asked for once, and never watched', async () => {
  const crd = {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: 'istios.operator.tigera.io' },
  };
  const view = fixedView([crd]);
  const [list, fetchAll] = [
    vi.spyOn(view, 'list'),
    vi.spyOn(view, 'fetchAll').mockRejectedValue(new ApiError(403, {})),
  ];
  const spec = withDefaults({}, { provider: undefined, systemDaemonSets: [] });
  for (let pass = 0; pass < 2; pass++)
    expect(await ignoredInput(view, spec, DEFAULT_RELEASE.line)).toEqual([
      expect.stringContaining('kind Istio could not be checked'),
    ]);
  expect([fetchAll.mock.calls.length, list.mock.calls.some(([{ type }]) => type.kind === 'Istio')]).toEqual([1, false]);
});
