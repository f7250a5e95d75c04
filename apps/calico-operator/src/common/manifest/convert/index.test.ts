import { equal, isObject, renderResources } from '@operators/core';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { classicManifest, type ClassicOptions } from '../../../../test/classic.ts';
import { calicoOperator } from '../../../operator.ts';
import { CORE_PROGRAMS, SEPARATE } from '../../../programs.ts';
import { LINES } from '../../../release.ts';
import { convert, referencedConfigMaps } from './index.ts';

const podOf = (workload) => workload.spec.template.spec;

/** The fixture, with handles on the parts that users edit. `cni` is written back when it is converted. */
function install(options: ClassicOptions = {}) {
  const objects = classicManifest({ typha: true, ...options });
  const find = (kind: string, name?: string) =>
    objects.find((one) => one.kind === kind && (!name || one.metadata.name === name));
  const [node, config, pool] = [find('DaemonSet'), find('ConfigMap'), find('IPPool')];
  const [typha, controllers] = ['calico-typha', 'calico-kube-controllers'].map((name) => find('Deployment', name));
  const input = {
    node,
    typha,
    controllers,
    configMaps: [config],
    pools: [pool],
    imageSets: [],
    kubeProxyMode: 'iptables',
  };
  const cni = JSON.parse(config.data.cni_network_config.replace('__CNI_MTU__', '"__CNI_MTU__"'));
  const [main] = podOf(node).containers;
  return {
    input,
    cni,
    plugin: cni.plugins[0],
    data: config.data,
    pod: podOf(node),
    main,
    pool,
    containers: [node, typha, controllers]
      .map(podOf)
      .flatMap((pod) => [...(pod.initContainers ?? []), ...pod.containers]),
    /** `undefined` removes a variable, and an object is its source. */
    env(values: object, container = main) {
      container.env = container.env.filter(({ name }) => !(name in values));
      for (const [name, value] of Object.entries(values))
        if (value !== undefined) container.env.push({ name, [isObject(value) ? 'valueFrom' : 'value']: value });
    },
    felix: (spec: object) => Object.assign(input, { felix: { metadata: { name: 'default' }, spec } }),
    configMap: (name: string, data: object) => input.configMaps.push({ metadata: { name }, data }),
    addPool: (name: string, spec: object) => input.pools.push({ ...pool, metadata: { name }, spec }),
    convert() {
      config.data.cni_network_config = JSON.stringify(cni).replace('"__CNI_MTU__"', '__CNI_MTU__');
      return convert(input);
    },
  };
}
type Edit = (manifest: ReturnType<typeof install>) => unknown;

function converted(edit: Edit, options?: ClassicOptions) {
  const manifest = install(options);
  edit(manifest);
  return manifest.convert();
}

async function rendered(edit: Edit, options?: ClassicOptions) {
  const { spec, version, obstacles } = converted(edit, options);
  expect(obstacles).toEqual([]);
  const metadata = { name: 'default' };
  const installation = {
    apiVersion: 'operator.tigera.io/v1',
    kind: 'Installation',
    metadata,
    spec: { ...spec, version },
  };
  const objects = await renderResources(calicoOperator, [installation]);
  const pod = podOf(objects.find(({ kind, metadata }) => kind === 'DaemonSet' && metadata.name === 'calico-node'));
  return {
    pod,
    env: Object.fromEntries(pod.containers[0].env.map(({ name, value, valueFrom }) => [name, value ?? valueFrom])),
  };
}

const network = (calicoNetwork: object) => ({ calicoNetwork });
const inPod = (spec: object) => ({ spec: { template: { spec } } });
const inNode = (fields: object) => ({ calicoNodeDaemonSet: inPod({ containers: [fields] }) });
const ENDPOINT = { KUBERNETES_SERVICE_HOST: '10.0.0.1', KUBERNETES_SERVICE_PORT: '6443' };
const DIGEST = `sha256:${'a'.repeat(64)}`;
const pinned: Edit = ({ containers }) => containers.map((one) => (one.image = one.image.replace(/:v.*/, `@${DIGEST}`)));
const imageSet = {
  metadata: { name: 'calico-v3.32.1' },
  spec: { images: CORE_PROGRAMS.map((name) => ({ image: `calico/${SEPARATE.programs[name].image}`, digest: DIGEST })) },
};

test('the stock install becomes a short spec', () => {
  const pool = {
    name: 'default-ipv4-ippool',
    cidr: '192.168.0.0/16',
    encapsulation: 'VXLANCrossSubnet',
    natOutgoing: 'Enabled',
  };
  expect(install().convert()).toEqual({
    version: 'v3.32.1',
    spec: {
      flexVolumePath: 'None',
      kubeletVolumePluginPath: 'None',
      cni: { type: 'Calico', binDir: '/opt/cni/bin', confDir: '/etc/cni/net.d' },
      ...network({ bgp: 'Disabled', nodeAddressAutodetectionV4: { firstFound: true }, ipPools: [pool] }),
      ...inNode({ name: 'calico-node', resources: { requests: { cpu: '250m' } } }),
    },
    obstacles: [],
    notes: [expect.stringContaining('CALICO_DISABLE_FILE_LOGGING'), expect.stringContaining('scales Typha')],
  });
});

test.each(LINES)('$name runs the images that it ran', async ({ newest: version }) => {
  const options = { version, backend: 'bird', images: 'registry.example:5000/a/b/my-' } as const;
  const { pod, env } = await rendered(() => undefined, options);
  const before = install(options).pod;
  expect(new Set([...pod.initContainers, ...pod.containers].map(({ image }) => image))).toEqual(
    new Set([...before.initContainers, ...before.containers].map(({ image }) => image)),
  );
  expect(env.CALICO_NETWORKING_BACKEND).toBe('bird');
});

test('the ConfigMaps to read are named once', () => {
  const { node, typha } = install().input;
  expect(referencedConfigMaps([node, typha, undefined])).toEqual(['calico-config', 'kubernetes-services-endpoint']);
});

test('what a move and the API server add changes nothing', () => {
  const result = converted(({ input: { node, typha }, pod, containers }) => {
    pod.nodeSelector['projectcalico.org/operator-node-migration'] = 'pre-operator';
    Object.assign(pod, { dnsPolicy: 'ClusterFirst', restartPolicy: 'Always', serviceAccount: 'calico-node' });
    node.metadata.annotations = { 'deprecated.daemonset.template.generation': '2' };
    node.spec.updateStrategy.rollingUpdate.maxSurge = 0;
    typha.spec.replicas = 0;
    for (const one of containers)
      Object.assign(one, { terminationMessagePolicy: 'File', imagePullPolicy: 'IfNotPresent' });
  });
  expect(result).toEqual(install().convert());
});

test('what the operator writes to FelixConfiguration during a move changes nothing', () => {
  const bpf: Edit = (m) => m.env({ FELIX_BPFENABLED: 'true' });
  const written = { bpfEnabled: true, healthPort: 9099, nftablesMode: 'Auto', vxlanVNI: 4096 };
  expect(converted((m) => [bpf(m), m.felix(written)])).toEqual(converted(bpf));
});

test('a release that is unknown or not supported is left to the caller', () => {
  expect(converted(pinned)).toMatchObject({ version: undefined, obstacles: [] });
  expect(install({ version: 'v3.27.0' }).convert()).toMatchObject({ version: 'v3.27.0', obstacles: [] });
});

describe('carried over', () => {
  const toleration = { key: 'edge', operator: 'Exists' };
  test.each<[string, Edit, object]>([
    [
      'Docker Hub',
      (m) => m.containers.map((one) => (one.image = one.image.replace('quay.io/', ''))),
      { registry: 'docker.io' },
    ],
    ['FIPS builds', (m) => m.containers.map((one) => (one.image += '-fips')), { fipsMode: 'Enabled' }],
    [
      'the pull policy',
      (m) => m.containers.map((one) => (one.imagePullPolicy = 'Never')),
      { imagePullPolicy: 'Never' },
    ],
    [
      'pull secrets',
      (m) => (podOf(m.input.typha).imagePullSecrets = [{ name: 'a' }]),
      { imagePullSecrets: [{ name: 'a' }] },
    ],
    [
      'tolerations',
      (m) => (m.pod.tolerations = [toleration]),
      { calicoNodeDaemonSet: inPod({ tolerations: [toleration] }) },
    ],
    ['no tolerations', (m) => delete podOf(m.input.typha).tolerations, { typhaDeployment: inPod({ tolerations: [] }) }],
    [
      'a selector',
      (m) => (podOf(m.input.controllers).nodeSelector.a = 'b'),
      { calicoKubeControllersDeployment: inPod({ nodeSelector: { a: 'b' } }) },
    ],
    ["Typha's count", (m) => (m.input.typha.spec.replicas = 3), { typhaDeployment: { spec: { replicas: 3 } } }],
    [
      'a probe',
      (m) => (m.main.readinessProbe.timeoutSeconds = 20),
      inNode({ readinessProbe: { timeoutSeconds: 20, periodSeconds: 10 } }),
    ],
    ['a moved directory', (m) => (m.pod.volumes[2].hostPath.path = '/data/run'), { calicoRunHostPath: '/data/run' }],
    ['metrics', (m) => m.env({ FELIX_PROMETHEUSMETRICSENABLED: 'true' }), { nodeMetricsPort: 9091 }],
    ['the MTU', (m) => (m.data.veth_mtu = '1400'), network({ mtu: 1400 })],
    ['no portmap', (m) => m.cni.plugins.pop(), network({ hostPorts: 'Disabled' })],
    [
      'the log of the CNI plugin',
      (m) => Object.assign(m.plugin, { log_level: 'debug', log_file_max_size: 5 }),
      { logging: { cni: { logSeverity: 'Debug', logFileMaxSize: '5Mi' } } },
    ],
    [
      'a sysctl',
      (m) => m.cni.plugins.push({ type: 'tuning', sysctl: { 'net.ipv4.tcp_keepalive_time': '40' } }),
      network({ sysctl: [{ key: 'net.ipv4.tcp_keepalive_time', value: '40' }] }),
    ],
    ['BPF', (m) => m.felix({ bpfEnabled: true }), network({ linuxDataplane: 'BPF' })],
    [
      'nftables that follows kube-proxy',
      (m) => (m.input.kubeProxyMode = 'nftables'),
      network({ linuxDataplane: 'Nftables' }),
    ],
    [
      'a disabled pool',
      (m) => m.addPool('old', { cidr: '10.1.0.0/16', vxlanMode: 'Always', disabled: true, blockSize: 28 }),
      network({ ipPools: [{}, { name: 'old', natOutgoing: 'Disabled', disableNewAllocations: true, blockSize: 28 }] }),
    ],
  ])('%s', (_, edit, spec) => {
    expect(converted(edit)).toMatchObject({ spec, obstacles: [] });
  });

  test('digests, by their ImageSet', () => {
    expect(converted((m) => [pinned(m), m.input.imageSets.push(imageSet)])).toMatchObject({
      version: 'v3.32.1',
      obstacles: [],
    });
  });

  test("the API server's address, and the host's DNS if it is a name", async () => {
    const result = converted((m) => m.configMap('kubernetes-services-endpoint', ENDPOINT));
    expect(result).toEqual({ ...install().convert(), endpoint: ENDPOINT });
    const { pod } = await rendered((m) => m.env({ ...ENDPOINT, KUBERNETES_SERVICE_HOST: 'api.example' }));
    expect(pod.dnsPolicy).toBe('Default');
  });
});

describe("the operator's calico-node has the settings that the manifest's had", () => {
  const hostIp = { fieldRef: { fieldPath: 'status.hostIP' } };
  const dualStack: Edit = (m) => {
    m.env({ IP6: 'autodetect', FELIX_IPV6SUPPORT: 'true', IP6_AUTODETECTION_METHOD: 'cidr=fd00::/8' });
    m.plugin.ipam.assign_ipv6 = 'true';
    m.addPool('six', { cidr: 'fd10::/64', vxlanMode: 'Always' });
  };
  const amazon: Edit = (m) => {
    m.env({ FELIX_INTERFACEPREFIX: 'eni', CALICO_NETWORKING_BACKEND: 'none' });
    m.pod.initContainers = [];
    m.input.pools.pop();
  };
  test.each<[string, Edit, object]>([
    [
      'a variable as it is spelt',
      (m) => m.env({ Felix_LogSeverityScreen: 'debug' }),
      { Felix_LogSeverityScreen: 'debug' },
    ],
    [
      "a variable that the operator sets too, in the operator's spelling",
      (m) => m.env({ Felix_DefaultEndpointToHostAction: 'Return' }),
      { FELIX_DEFAULTENDPOINTTOHOSTACTION: 'Return' },
    ],
    [
      'a reference',
      (m) => m.env({ A: 'eth1', IP_AUTODETECTION_METHOD: 'interface=$(A)' }),
      { IP_AUTODETECTION_METHOD: 'interface=eth1' },
    ],
    [
      "a ConfigMap's text, unexpanded",
      (m) => m.configMap('kubernetes-services-endpoint', { A: '$(IP) $' }),
      { A: '$$(IP) $' },
    ],
    ["the node's own address", (m) => m.env({ IP: hostIp }), { IP: hostIp }],
    ['an address that is detected only once', (m) => m.env({ IP: undefined }), { IP: '' }],
    ['no address', (m) => m.env({ IP: 'none' }), { IP: 'none' }],
    [
      'both families',
      dualStack,
      { IP6: 'autodetect', IP6_AUTODETECTION_METHOD: 'cidr=fd00::/8', FELIX_IPV6SUPPORT: 'true' },
    ],
    [
      "Felix's default action",
      (m) => m.env({ FELIX_DEFAULTENDPOINTTOHOSTACTION: undefined }),
      { FELIX_DEFAULTENDPOINTTOHOSTACTION: 'Drop' },
    ],
    ["a tunnel's MTU that is not the pods'", (m) => (m.plugin.mtu = 1300), { FELIX_VXLANMTU: '0' }],
    ['an MTU that hid that of FelixConfiguration', (m) => m.felix({ vxlanMTU: 1200 }), { FELIX_VXLANMTU: '0' }],
    [
      'nftables beside an iptables kube-proxy',
      (m) => m.felix({ nftablesMode: 'Enabled' }),
      { FELIX_NFTABLESMODE: 'Enabled' },
    ],
    [
      'BPF by its variable',
      (m) => m.env({ FELIX_BPFENABLED: 'true' }),
      { FELIX_BPFENABLED: 'true', FELIX_NFTABLESMODE: 'Auto' },
    ],
    [
      "Amazon's CNI",
      amazon,
      { FELIX_INTERFACEPREFIX: 'eni', FELIX_ROUTESOURCE: 'CalicoIPAM', CALICO_MANAGE_CNI: 'false' },
    ],
  ])('%s', async (_, edit, env) => {
    expect((await rendered(edit)).env).toMatchObject(env);
  });
});

test.each<[string, Edit]>([
  ['priorityClassName', (m) => (m.pod.priorityClassName = 'high')],
  ['readinessProbe.exec', (m) => (m.main.readinessProbe.exec.command = ['true'])],
  ['app.kubernetes.io/instance', (m) => (m.input.node.metadata.labels['app.kubernetes.io/instance'] = 'argo')],
  ['CALICO_IPV4POOL_CIDR', (m) => m.env({ CALICO_IPV4POOL_CIDR: '10.0.0.0/8' })],
  ['lacks lib-modules', (m) => m.main.volumeMounts.shift()],
  ['always runs Typha', (m) => delete m.input.typha],
])('dropped with a note: %s', (text, edit) => {
  const { notes, ...rest } = converted(edit);
  expect(notes).toContainEqual(expect.stringContaining(text));
  expect(rest).toEqual({ ...install().convert(), notes: undefined });
});

test.each([{ ipipMode: 'Always' }, { namespaceSelector: 'has(a)' }, { vxlanMode: 'Never' }])(
  'no pool is listed beside one with %o',
  (spec) => {
    const {
      spec: result,
      notes,
      obstacles,
    } = converted((m) => m.addPool('odd', { ...m.pool.spec, cidr: '10.1.0.0/16', ...spec }));
    expect([result.calicoNetwork.ipPools, obstacles]).toEqual([undefined, []]);
    expect(notes).toContainEqual(expect.stringContaining('IPPool odd cannot be listed'));
  },
);

describe('obstacles', () => {
  const OBSTACLES: [string, Edit, RegExp][] = [
    [
      'a sidecar',
      (m) => m.pod.containers.push({ name: 'logs', image: 'x' }),
      /containers\[logs\]: .*workload of its own/,
    ],
    ['Canal', (m) => m.pod.containers.push({ name: 'kube-flannel' }), /Canal/],
    ['etcd', (m) => m.env({ ETCD_ENDPOINTS: 'hunter2' }), /env\[ETCD_ENDPOINTS\]: .*Kubernetes datastore/],
    [
      'the add-on manager',
      (m) => (m.input.node.metadata.labels['addonmanager.kubernetes.io/mode'] = 'Reconcile'),
      /addonmanager.*put it back/,
    ],
    ['a Secret', (m) => m.env({ A: { secretKeyRef: { name: 's', key: 'k' } } }), /env\[A\]: comes from a Secret/],
    [
      'a missing key',
      (m) => m.env({ B: { configMapKeyRef: { name: 'calico-config', key: 'k' } } }),
      /env\[B\]: .*has no key k/,
    ],
    ['a reference to a field', (m) => m.env({ C: 'hunter2$(NODENAME)' }), /env\[C\]: .*write the value out/],
    ['another node name', (m) => m.env({ NODENAME: 'hunter2' }), /env\[NODENAME\]: .*spec.nodeName/],
    ["Typha's own TLS", (m) => m.env({ FELIX_TYPHACAFILE: '/ca' }), /FELIX_TYPHACAFILE\]: .*certificates of its own/],
    ['a health port', (m) => m.env({ FELIX_HEALTHPORT: '9200' }), /FELIX_HEALTHPORT\]: set healthPort/],
    ['a volume', (m) => m.pod.volumes.push({ name: 'extra', emptyDir: {} }), /volumes\[extra\]: .*remove it/],
    ['a field of the pod', (m) => (m.pod.hostPID = true), /^DaemonSet kube-system\/calico-node, hostPID: /],
    ['a command', (m) => (m.main.args = ['hunter2']), /\[calico-node\].command: /],
    [
      'an image of its own',
      (m) => (podOf(m.input.typha).containers[0].image = 'my/typha:1'),
      /would run quay.io\/calico\/typha:v3.32.1/,
    ],
    ['a chained plugin', (m) => m.cni.plugins.push({ type: 'bandwidth' }), /CNI configuration.*plugins\[bandwidth\]/],
    ["a plugin's key", (m) => (m.plugin.feature_control = { floating_ips: true }), /plugins\[calico\].feature_control/],
    ['a family without a pool', (m) => (m.plugin.ipam.assign_ipv6 = 'true'), /assign_ipv6: .*create such an IPPool/],
    [
      'a contradiction on BPF',
      (m) => [m.felix({ bpfEnabled: false }), m.env({ FELIX_BPFENABLED: 'true' })],
      /make the two agree/,
    ],
    ['what the API server would prune', (m) => (m.pod.dnsConfig = { later: 1 }), /dnsConfig.later: /],
  ];
  const linesOf = (edit: Edit, options?: ClassicOptions) =>
    converted(edit, options).obstacles.map(({ field, message }) => `${field}: ${message}`);

  test.each<[string, Edit, RegExp]>([
    ...OBSTACLES,
    ['a digest without an ImageSet', (m) => (m.main.image += `@${DIGEST}`), /digests in ImageSet calico-v3.32.1/],
    ['an unknown sysctl', (m) => m.cni.plugins.push({ type: 'tuning', sysctl: { a: '1' } }), /sysctl\[0\].key/],
    [
      'a strategy that never rolls',
      (m) => (m.input.node.spec.updateStrategy = { type: 'OnDelete' }),
      /set it to "RollingUpdate"/,
    ],
    [
      'a configuration that is no JSON',
      (m) => m.env({ CNI_NETWORK_CONFIG: '{' }, m.pod.initContainers[0]),
      /JSON object/,
    ],
  ])('%s', (_, edit, line) => {
    expect(linesOf(edit)).toEqual([expect.stringMatching(line)]);
  });

  test("all are listed at once, and none quotes a variable's value", () => {
    const lines = linesOf((m) => OBSTACLES.map(([, edit]) => edit(m)));
    expect(lines).toHaveLength(OBSTACLES.length);
    expect(lines.join()).not.toContain('hunter2');
  });

  test('a loopback address that kube-controllers would be given', () => {
    const edit: Edit = (m) => m.env({ ...ENDPOINT, KUBERNETES_SERVICE_HOST: '127.0.0.1' });
    expect(linesOf(edit, { version: 'v3.31.7' })).toEqual([expect.stringMatching(/calico-kube-controllers.*loopback/)]);
    expect(linesOf(edit, { version: 'v3.32.1' })).toEqual([]);
  });
});

describe('any single edit to a pod or to the CNI configuration', () => {
  const seed = 20261231;
  const rootOf = ({ input: { node, typha, controllers }, cni }) => ({
    cni,
    pods: [node, typha, controllers].map(podOf),
  });
  const pathsIn = (value: unknown, path: string[]): string[][] => [
    path,
    ...Object.entries(typeof value === 'object' ? value : {}).flatMap(([key, one]) => pathsIn(one, [...path, key])),
  ];
  const paths = pathsIn(rootOf(install()), []).filter((path) => path.length > 1);
  const editAt = (path: string[], change: (old: unknown) => unknown) =>
    converted((manifest) => {
      const parent = path.slice(0, -1).reduce((value, key) => value[key], rootOf(manifest));
      parent[path.at(-1)] = change(parent[path.at(-1)]);
    });

  test('shows in the spec, the notes or the obstacles', async () => {
    const stock = install().convert();
    const changed = (word: string, step: number) => (old: unknown) => {
      if (Array.isArray(old)) return [...old, typeof old[0] === 'string' ? word : { name: word }];
      if (isObject(old)) return Object.assign(old, { [word]: word });
      return typeof old === 'string' ? old + word : typeof old === 'number' ? old + step : !old;
    };
    // An optional ConfigMap that does not exist adds nothing under any name.
    const telling = paths.filter((path) => !path.join('.').endsWith('envFrom.0.configMapRef.name'));
    const property = fc.property(fc.stringMatching(/^x[a-z]{3}$/), fc.integer({ min: 6, max: 99 }), (word, step) => {
      const unseen = telling.filter((path) => equal(editAt(path, changed(word, step)), stock));
      expect(unseen.map((path) => path.join('.'))).toEqual([]);
    });
    await fc.assert(property, { seed, numRuns: 1, endOnFailure: true });
  });

  test('gives a result, whatever the value', async () => {
    const property = fc.property(fc.constantFrom(...paths), fc.jsonValue({ maxDepth: 2 }), (path, value) => {
      expect(editAt(path, () => value).spec.cni.type).toBeDefined();
    });
    await fc.assert(property, { seed, numRuns: 300 });
  });
});
