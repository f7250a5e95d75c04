/** What `helm template` makes of the values, as Argo CD sees it. */
import { describe, expect, test } from 'vitest';
import { useCharts } from '../test/chart-support.ts';

const { render, text } = useCharts('--registry', 'registry.example/team', '--tag', 'v1', '--platform', 'linux/arm64');
const CALICO = 'calico-operator';
const ARM = { key: 'kubernetes.io/arch', operator: 'In', values: ['arm64'] };

const ofKind = (objects, kind) => objects.filter((object) => object.kind === kind);
const podOf = (objects) => ofKind(objects, 'Deployment')[0].spec.template.spec;
const named = (objects, name) => objects.find(({ metadata }) => metadata.name === name);
const resources = (objects) =>
  Object.fromEntries(
    objects.filter(({ metadata }) => metadata.name === 'default').map(({ kind, spec }) => [kind, spec]),
  );
const decoded = ({ data }) => Object.fromEntries(Object.entries(data).map(([key, value]) => [key, atob(value)]));
const warnings = async (...words) => (await text(...words)).match(/^# Warning: .*/gm) ?? [];

describe.each([CALICO, 'cdi-operator', 'hco-operator'])('%s', (app) => {
  test('gives every Deployment its volumes, DNS settings, mirror and labels, and keeps replicas apart', async () => {
    const zones = ['a', 'b'].map((zone) => ({ key: 'zone', operator: 'In', values: [zone] }));
    const required = (terms) => ({
      requiredDuringSchedulingIgnoredDuringExecution: {
        nodeSelectorTerms: terms.map((matchExpressions) => ({ matchExpressions })),
      },
    });
    const values = {
      replicas: 2,
      mirror: 'mirror.example:5000/all/',
      extraVolumes: [{ name: 'ca', configMap: { name: 'ca' } }],
      extraVolumeMounts: [{ name: 'ca', mountPath: '/ca' }],
      dnsPolicy: 'None',
      dnsConfig: { nameservers: ['192.0.2.1'] },
      additionalLabels: { team: 'net' },
      affinity: { nodeAffinity: required(zones.map((zone) => [zone])) },
    };
    const objects = await render(app, values);
    const deployments = ofKind(objects, 'Deployment');
    expect(deployments).toHaveLength(app === 'hco-operator' ? 2 : 1);
    for (const { spec } of deployments) {
      const pod = spec.template.spec;
      expect(pod).toMatchObject({ dnsPolicy: 'None', dnsConfig: values.dnsConfig });
      expect(pod.volumes.at(-1)).toEqual(values.extraVolumes[0]);
      expect(pod.containers[0].volumeMounts.at(-1)).toEqual(values.extraVolumeMounts[0]);
      expect(pod.containers[0].image).toBe(`mirror.example:5000/all/team/${app}:v1`);
      expect(pod.containers[0].env).toContainEqual({ name: 'IMAGE_MIRROR', value: 'mirror.example:5000/all' });
      expect(pod.affinity.nodeAffinity).toEqual(required(zones.map((zone) => [zone, ARM])));
      expect(pod.affinity.podAntiAffinity.preferredDuringSchedulingIgnoredDuringExecution).toMatchObject([
        { podAffinityTerm: { topologyKey: 'kubernetes.io/hostname', labelSelector: spec.selector } },
      ]);
    }
    const unlabelled = objects.filter(({ metadata }) => metadata.labels?.team !== 'net');
    expect(unlabelled).toEqual(ofKind(objects, 'CustomResourceDefinition'));
    expect(objects.filter(({ apiVersion }) => /tigera|kubevirt/.test(apiVersion))).toEqual([]);
  });

  test('prints no hook, which `kubectl apply` would run at once', async () => {
    const make = app === CALICO ? { installation: { enabled: true } } : { resource: { enabled: true } };
    const printed = await text(app, { ...make, deleteOnUninstall: true });
    expect(printed).toMatch(/^kind: (Installation|CDI|HyperConverged)$/m);
    expect(printed).not.toContain('helm.sh/hook');
    expect(printed).toContain('Warning: deleteOnUninstall has no effect');
  });
});

describe("upstream's values", () => {
  test("a partial file gets upstream's defaults, and null removes one", async () => {
    const values = {
      installation: { cni: { type: 'AmazonVPC' }, kubernetesProvider: '', controlPlaneReplicas: null },
      whisker: { notifications: 'Disabled' },
      goldmane: { enabled: false },
      nodeSelector: { role: 'infra' },
      resources: { limits: { memory: '1Gi' } },
      tolerations: null,
    };
    const objects = await render(CALICO, values);
    expect(resources(objects)).toEqual({
      Installation: { cni: { type: 'AmazonVPC' }, kubeletVolumePluginPath: 'None', nonPrivileged: 'Disabled' },
      APIServer: {},
      Whisker: { notifications: 'Disabled' },
    });
    const pod = podOf(objects);
    expect(pod.nodeSelector).toEqual({ 'kubernetes.io/os': 'linux', role: 'infra' });
    expect(pod.containers[0].resources).toEqual(values.resources);
    expect(pod.tolerations).toBeUndefined();
  });

  test('make the Secrets, the ConfigMaps and the FelixConfiguration', async () => {
    const pair = (name) => ({ key: `${name} key`, cert: `{{ ${name} }}\n---\n`, commonName: name });
    const objects = await render(CALICO, {
      imagePullSecrets: { made: '{"auths":{}}' },
      installation: { imagePullSecrets: [{ name: 'existing' }] },
      certs: { node: pair('node'), typha: { ...pair('typha'), caBundle: 'one\ntwo' } },
      kubernetesServiceEndpoint: { host: 'api.example' },
      defaultFelixConfiguration: { enabled: true, bpfMapSizeConntrack: 2_000_000 },
      manageCRDs: false,
    });
    const secrets = [{ name: 'existing' }, { name: 'made' }];
    expect(resources(objects)).toMatchObject({
      Installation: { imagePullSecrets: secrets },
      FelixConfiguration: { bpfMapSizeConntrack: 2_000_000 },
    });
    expect(podOf(objects)).toMatchObject({ imagePullSecrets: secrets, containers: [{ args: ['-manage-crds=false'] }] });
    expect(ofKind(objects, 'CustomResourceDefinition')).toEqual([]);
    expect(decoded(named(objects, 'made'))).toEqual({ '.dockerconfigjson': '{"auths":{}}' });
    for (const name of ['node', 'typha']) {
      const { cert, key } = pair(name);
      expect(decoded(named(objects, `${name}-certs`))).toEqual({
        'cert.crt': cert,
        'key.key': key,
        'common-name': name,
      });
    }
    expect(named(objects, 'typha-ca').data).toEqual({ caBundle: 'one\ntwo\n' });
    expect(named(objects, 'kubernetes-services-endpoint')).toMatchObject({
      metadata: { namespace: 'ops' },
      data: { KUBERNETES_SERVICE_HOST: 'api.example', KUBERNETES_SERVICE_PORT: '6443' },
    });
  });

  test('never bring the Go image, and those that cannot act are named', async () => {
    const values = {
      tigeraOperator: { image: 'tigera/operator', registry: 'quay.io', version: 'v1.42.3' },
      calicoctl: { image: 'quay.io/calico/ctl', tag: 'v3.32.1' },
      certs: { node: { key: null }, typha: { caBundle: null } },
      defaultFelixConfiguration: { bpfEnabled: true },
      podLabels: { 'k8s-app': 'other' },
      tolerations: [],
    };
    expect(podOf(await render(CALICO, values)).containers[0].image).toBe(`registry.example/team/${CALICO}:v1`);
    expect(await warnings(CALICO, values)).toEqual(
      [
        'tigeraOperator.image, tigeraOperator.registry, tigeraOperator.version',
        'calicoctl',
        'tolerations',
        'defaultFelixConfiguration',
        'podLabels.k8s-app',
      ].map((name) => expect.stringContaining(`Warning: ${name}`)),
    );
  });
});

test("the values of both charts mean what they did, without one that is only upstream's", async () => {
  const values = { imagePullSecrets: [{ name: 'a' }], nodeSelector: { role: 'infra' }, tolerations: [] };
  const objects = await render(CALICO, values);
  expect(resources(objects)).toEqual({});
  expect(podOf(objects).imagePullSecrets).toEqual(values.imagePullSecrets);
  expect(podOf(objects).nodeSelector).toEqual(values.nodeSelector);
  expect(podOf(objects).tolerations).toHaveLength(2);
  expect(await warnings(CALICO, values)).toEqual([]);
});

test("Calico's operator declares a port that it opens on the node, and frees it before a new pod starts", async () => {
  const env = [{ name: 'METRICS_HOST', valueFrom: { fieldRef: { fieldPath: 'status.hostIP' } } }];
  for (const [values, port] of [
    [{ env: { METRICS_PORT: 9000 } }, 9000],
    [{ tigeraOperator: { env } }, 8484],
  ]) {
    const [{ spec }] = ofKind(await render(CALICO, values), 'Deployment');
    expect(spec.strategy.rollingUpdate).toEqual({ maxSurge: 0, maxUnavailable: 1 });
    expect(spec.template.spec.containers[0].ports).toMatchObject([{ hostPort: port }]);
  }
});

test.each([
  [CALICO, { certs: { node: { key: 'k', cert: 'c' } } }, 'certs.node.commonName is missing'],
  [CALICO, { installation: { enabled: 'no' } }, /installation.enabled/],
  [CALICO, { tigeraOperator: { tag: 'v1' } }, 'tag'],
  [CALICO, { extraVolumes: [{ name: 'var-lib-calico' }] }, 'extraVolumes: the pod already has'],
  ['cdi-operator', { mirror: 'https://mirror.example' }, 'mirror'],
  ['cdi-operator', { mirror: 'a.example', env: { IMAGE_MIRROR: 'b.example' } }, 'give only one'],
  ['cdi-operator', { extraVolumeMounts: [{ name: 'ca' }] }, 'mountPath'],
])('%s refuses %j', async (app, values, complaint) => {
  await expect(text(app, values)).rejects.toThrow(complaint);
});
