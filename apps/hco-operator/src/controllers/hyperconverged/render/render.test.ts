import { renderResources } from '@operators/core';
import { describe, expect, test } from 'vitest';
import { hcoOperator } from '../../../operator.ts';
import { PATCHES } from './jsonpatch.ts';
import { nginxConfig } from './nginx.ts';
import { quantity } from './values.ts';

const node = (name, roles, architecture = 'amd64') => ({
  apiVersion: 'v1',
  kind: 'Node',
  metadata: { name, labels: Object.fromEntries(roles.map((role) => [`node-role.kubernetes.io/${role}`, ''])) },
  status: { nodeInfo: { architecture } },
});
const nodes = (...roles) => roles.map((role, index) => node(`n${index}`, [role]));
const OPENSHIFT = [
  { apiVersion: 'config.openshift.io/v1', kind: 'ClusterVersion', metadata: { name: 'version' } },
  {
    apiVersion: 'config.openshift.io/v1',
    kind: 'Ingress',
    metadata: { name: 'cluster' },
    spec: { domain: 'apps.example' },
  },
];

/** What is rendered, by kind. */
async function render({ spec = {}, annotations, cluster = [], env }) {
  const resource = {
    apiVersion: 'hco.kubevirt.io/v1beta1',
    kind: 'HyperConverged',
    metadata: { name: 'kubevirt-hyperconverged', annotations },
    spec,
  };
  return Object.fromEntries(
    (await renderResources(hcoOperator, [resource, ...cluster], { env })).map((object) => [object.kind, object]),
  );
}

describe('KubeVirt', () => {
  const placed = { infra: { nodePlacement: { nodeSelector: { a: 'b' } } } };
  test.each([
    [['master', 'master', 'control-plane'], {}, undefined],
    [['master', 'master', 'arbiter'], {}, undefined],
    [['master', 'master', 'worker'], {}, { replicas: 1 }],
    [['worker'], {}, { nodePlacement: {}, replicas: 1 }],
    [['worker', 'worker'], {}, { nodePlacement: {} }],
    [['worker', 'worker'], placed, { ...placed.infra, replicas: 1 }],
    [['master', 'master', 'master'], placed, placed.infra],
  ])('places its own pods for nodes %j and spec %j', async (roles, spec, infra) => {
    expect((await render({ spec, cluster: nodes(...roles) })).KubeVirt.spec.infra).toEqual(infra);
  });

  test('takes the default architecture from the nodes that may run VMs', async () => {
    const cluster = [
      node('a', ['master']),
      node('b', ['worker'], 'arm64'),
      node('c', ['worker'], 's390x'),
      node('d', ['worker'], 's390x'),
    ];
    const architecture = async (spec) =>
      (await render({ spec, cluster })).KubeVirt.spec.configuration.architectureConfiguration.defaultArchitecture;
    expect(await architecture({})).toBe('s390x');
    expect(
      await architecture({ workloads: { nodePlacement: { nodeSelector: { 'node-role.kubernetes.io/master': '' } } } }),
    ).toBe('amd64');
  });

  test('gets devices under its own names, without the disabled ones', async () => {
    const pciHostDevices = [
      { pciDeviceSelector: '1:2', resourceName: 'a' },
      { pciDeviceSelector: '3:4', resourceName: 'b', disabled: true },
    ];
    const spec = {
      permittedHostDevices: { pciHostDevices, usbHostDevices: [{ resourceName: 'u' }] },
      mediatedDevicesConfiguration: { mediatedDevicesTypes: ['old'] },
      featureGates: { disableMDevConfiguration: true },
    };
    const { permittedHostDevices, mediatedDevicesConfiguration } = (await render({ spec })).KubeVirt.spec.configuration;
    expect(permittedHostDevices).toEqual({
      pciHostDevices: [{ pciVendorSelector: '1:2', resourceName: 'a' }],
      usb: [{ resourceName: 'u' }],
    });
    expect(mediatedDevicesConfiguration).toEqual({ mediatedDeviceTypes: ['old'], enabled: false });
  });

  test('under emulation asks for no host CPU', async () => {
    const { useEmulation, featureGates } = (await render({ env: { KVM_EMULATION: 'True' } })).KubeVirt.spec
      .configuration.developerConfiguration;
    expect([useEmulation, featureGates.includes('WithHostModelCPU')]).toEqual([true, false]);
  });

  test.each([
    ['annotation', '{"qps":0,"burst":1}', 'must hold a positive qps and burst'],
    ['highBurst', '{"qps":1,"burst":1}', 'cannot be combined'],
  ])('refuses tuning policy %s with %s', async (tuningPolicy, text, message) => {
    await expect(
      render({ spec: { tuningPolicy }, annotations: { 'hco.kubevirt.io/tuningPolicy': text } }),
    ).rejects.toThrow(message);
  });
});

describe('a stored spec that the Go operator runs with', () => {
  test.each([
    ['6h', '6h0m0s'],
    ['0', '0s'],
  ])('passes on a certificate duration of %s', async (duration, written) => {
    const { KubeVirt, CDI, NetworkAddonsConfig } = await render({ spec: { certConfig: { server: { duration } } } });
    const server = { duration: written, renewBefore: '12h0m0s' };
    expect(KubeVirt.spec.certificateRotateStrategy.selfSigned.server).toEqual(server);
    expect(CDI.spec.certConfig.server).toEqual(server);
    expect(NetworkAddonsConfig.spec.selfSignConfiguration.certRotateInterval).toBe(written);
  });

  test('passes on a negative interval, and a count that only an unsigned integer holds', async () => {
    const { spec } = (
      await render({
        spec: {
          workloadUpdateStrategy: { batchEvictionInterval: '-1m' },
          liveMigrationConfig: { parallelMigrationsPerCluster: 2 ** 32 - 1 },
        },
      })
    ).KubeVirt;
    expect(spec.workloadUpdateStrategy.batchEvictionInterval).toBe('-1m0s');
    expect(spec.configuration.migrations.parallelMigrationsPerCluster).toBe(2 ** 32 - 1);
  });

  test.each(['010.0.0.01', '::ffff:10.0.0.1', '::ffff:a00:1'])('passes on the name server %s', async (ip) => {
    const spec = { kubeSecondaryDNSNameServerIP: ip, featureGates: { deployKubeSecondaryDNS: true } };
    expect((await render({ spec })).NetworkAddonsConfig.spec.kubeSecondaryDNS).toEqual({ nameServerIP: ip });
  });

  test('takes a boot image for disabled unless it says true, and gives one without a spec an empty one', async () => {
    const dataImportCronTemplates = [
      { metadata: { name: 'a', annotations: { 'dataimportcrontemplate.kubevirt.io/enable': 'no' } } },
      { metadata: { name: 'b' } },
    ];
    const { SSP } = await render({ spec: { dataImportCronTemplates }, cluster: OPENSHIFT });
    expect(SSP.spec.commonTemplates.dataImportCronTemplates).toMatchObject([
      { metadata: { name: 'b' }, spec: { managedDataSource: '', schedule: '', template: { spec: {} } } },
    ]);
  });
});

test.each([
  ['spec.certConfig.ca.duration: "30d" is not a duration', { certConfig: { ca: { duration: '30d' } } }],
  ['"10.0.0.256" is not an IPv4 address', { kubeSecondaryDNSNameServerIP: '10.0.0.256' }],
])('what the Go operator cannot run with is refused: %s', async (message, spec) => {
  await expect(render({ spec })).rejects.toThrow(message);
});

describe('a jsonpatch', () => {
  const patchedCdi = async (...operations) =>
    (await render({ annotations: { [PATCHES.cdi]: JSON.stringify(operations) } })).CDI;

  test.each(['/spec/__proto__/polluted', '/spec/constructor/prototype/polluted'])(
    'with the path %s is refused, and changes nothing else',
    async (path) => {
      await expect(patchedCdi({ op: 'add', path, value: true })).rejects.toThrow(
        `invalid jsonPatch in the ${PATCHES.cdi} annotation`,
      );
      expect({}.polluted).toBeUndefined();
    },
  );

  test('adds to an object, and clears a field only with null, as under the Go operator', async () => {
    const { spec: plain } = await patchedCdi();
    const { spec } = await patchedCdi(
      { op: 'add', path: '/spec/config', value: { preallocation: true } },
      { op: 'remove', path: '/spec/uninstallStrategy' },
      { op: 'replace', path: '/spec/certConfig', value: null },
    );
    expect(spec).toEqual({ ...plain, config: { ...plain.config, preallocation: true }, certConfig: undefined });
  });

  test('keeps __proto__ inside a value as a plain key', async () => {
    const { spec } = await patchedCdi({
      op: 'add',
      path: '/spec/infra',
      value: JSON.parse('{"__proto__":{"polluted":true}}'),
    });
    expect(JSON.stringify(spec.infra)).toBe('{"__proto__":{"polluted":true}}');
    expect([{}.polluted, spec.infra.polluted]).toEqual([undefined, undefined]);
  });

  test('cannot move anything out of the metadata, nor leave a mark on the next rendering', async () => {
    const before = await patchedCdi();
    expect(
      (await patchedCdi({ op: 'move', from: '/metadata/labels', path: '/spec/config/featureGates/0' })).metadata,
    ).toEqual(before.metadata);
    expect(await patchedCdi()).toEqual(before);
  });
});

test.each([
  [undefined, true],
  ['true', false],
  ['other, swap-enable', false],
  ['other', true],
])('with autopilot %s, wasp is deployed: %s', async (autopilot, deployed) => {
  const annotations = autopilot && { 'platform.kubevirt.io/autopilot': autopilot };
  const rendered = await render({
    spec: { higherWorkloadDensity: { memoryOvercommitPercentage: 101 } },
    annotations,
    cluster: OPENSHIFT,
  });
  expect(rendered.DaemonSet?.metadata.name === 'wasp-agent').toBe(deployed);
});

test("users' text cannot become a directive of nginx", () => {
  const config = (...ciphers) => nginxConfig({ minTLSVersion: 'VersionTLS12', ciphers });
  expect(config('AES128-SHA')).toContain('\n    ssl_ciphers AES128-SHA;\n');
  expect(config('AES128-SHA', 'A-B; root /', 'A-B\n}', '$host', '@SECLEVEL=0', '!AES128-SHA', 'ALL')).toBe(
    config('AES128-SHA'),
  );
});

test.each([
  ['0.5', '500m'],
  [1, '1'],
  ['1024Mi', '1Gi'],
  ['1.5Gi', '1536Mi'],
  ['1000M', '1G'],
  ['0.5Ki', '512'],
  ['0Gi', '0'],
  ['1e3', '1e3'],
])('the quantity %s is written %s', (given, written) => {
  expect(quantity(given)).toBe(written);
});

describe('without an image for its pod', () => {
  test("virtctl's downloads are offered only if upstream's server is there", async () => {
    const env = { ARTIFACTS_SERVER_IMAGE: '' };
    const metadata = { name: 'hyperconverged-cluster-cli-download', namespace: 'kubevirt-hyperconverged' };
    const offered = async (...cluster) => {
      const rendered = await render({ env, cluster: [...OPENSHIFT, ...cluster] });
      return ['ConsoleCLIDownload', 'Route', 'Service', 'Deployment'].filter((kind) => kind in rendered);
    };
    expect(await offered()).toEqual([]);
    expect(await offered({ apiVersion: 'apps/v1', kind: 'Deployment', metadata })).toEqual([
      'ConsoleCLIDownload',
      'Route',
      'Service',
    ]);
  });

  test('the AIE webhook is refused, by the name of the variable', async () => {
    const annotations = { 'hco.kubevirt.io/deployAIE': 'true' };
    await expect(render({ annotations, env: { AIE_WEBHOOK_IMAGE: '' } })).rejects.toThrow('needs AIE_WEBHOOK_IMAGE');
  });
});
