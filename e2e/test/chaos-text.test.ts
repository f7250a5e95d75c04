/** Users' text stays text, in each format that an operator writes it into. */
import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import { parseObjects } from '@operators/testing';
import { expect, test } from 'vitest';

const TEXT = '"}],"x":"\\ $(id) `id` ; include /etc/passwd; #\n-v=9';
const WITH_CONSOLE = ['-e', 'KV_CONSOLE_PLUGIN_IMAGE=plugin', '-e', 'KV_CONSOLE_PROXY_IMAGE=proxy'];

function render(name: string, ...objects: object[]) {
  const bundle = resolve(import.meta.dirname, `../../apps/${name}-operator/dist/main.js`);
  const input = JSON.stringify({ apiVersion: 'v1', kind: 'List', items: objects });
  const printed = parseObjects(
    execFileSync(process.execPath, [bundle, 'render', '-f', '-', ...WITH_CONSOLE], {
      input,
      encoding: 'utf8',
      maxBuffer: 2 ** 26,
    }),
  );
  return (kind: string, named: string) =>
    printed.find((object) => object.kind === kind && object.metadata.name === named);
}

test("in Calico's CNI configuration", () => {
  const spec = { calicoNetwork: { sysctl: [{ key: 'net.ipv4.tcp_keepalive_time', value: TEXT }] } };
  const find = render('calico', {
    apiVersion: 'operator.tigera.io/v1',
    kind: 'Installation',
    metadata: { name: 'default' },
    spec,
  });
  const { plugins } = JSON.parse(find('ConfigMap', 'cni-config').data.config);
  expect(plugins.map(({ type }) => type)).toEqual(['calico', 'portmap', 'tuning']);
  expect(plugins[2].sysctl).toEqual({ 'net.ipv4.tcp_keepalive_time': TEXT });
});

test("in CDI's arguments", () => {
  const spec = { customizeComponents: { flags: { controller: { note: TEXT } } } };
  const find = render('cdi', { apiVersion: 'cdi.kubevirt.io/v1beta1', kind: 'CDI', metadata: { name: 'cdi' }, spec });
  expect(find('Deployment', 'cdi-deployment').spec.template.spec.containers[0].args).toEqual(['-note', TEXT]);
});

test("in the console plugin's nginx configuration", () => {
  const custom = { minTLSVersion: 'VersionTLS12', ciphers: ['ECDHE-RSA-AES128-GCM-SHA256', TEXT] };
  const find = render(
    'hco',
    {
      apiVersion: 'hco.kubevirt.io/v1beta1',
      kind: 'HyperConverged',
      metadata: { name: 'kubevirt-hyperconverged', namespace: 'kubevirt-hyperconverged' },
      spec: { tlsSecurityProfile: { type: 'Custom', custom } },
    },
    { apiVersion: 'config.openshift.io/v1', kind: 'ClusterVersion', metadata: { name: 'version' } },
    {
      apiVersion: 'config.openshift.io/v1',
      kind: 'Ingress',
      metadata: { name: 'cluster' },
      spec: { domain: 'apps.example.test' },
    },
  );
  const config = find('ConfigMap', 'nginx-conf').data['nginx.conf'];
  expect(config).toContain('ssl_ciphers ECDHE-RSA-AES128-GCM-SHA256;');
  expect(config).not.toContain('passwd');
});
