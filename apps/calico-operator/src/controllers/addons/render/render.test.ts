import { issue, renderResources } from '@operators/core';
import { describe, expect, test } from 'vitest';
import { calicoOperator } from '../../../operator.ts';
import { dnsPolicies } from '../../tier/render/dns.ts';
import { parseClusterDomain } from '../domain.ts';

const resource = (kind: string, spec: object = {}, name = 'default') => ({
  apiVersion: 'operator.tigera.io/v1',
  kind,
  metadata: { name },
  spec,
});
const pod = (spec: object) => ({ spec: { template: { spec } } });
const WORKLOADS = ['calico-apiserver', 'goldmane', 'whisker'];

async function render(specs: Record<string, object>, cluster: object[] = []) {
  const resources = ['Installation', 'APIServer', 'Goldmane', 'Whisker'].map((kind) => resource(kind, specs[kind]));
  const objects = await renderResources(calicoOperator, [...resources, ...cluster]);
  const find = (kind: string, name: string) => objects.find((one) => one.kind === kind && one.metadata.name === name);
  return { find, pods: WORKLOADS.map((name) => find('Deployment', name).spec.template.spec) };
}

describe("the Installation's", () => {
  test('registry, pull secrets and placement reach every pod', async () => {
    const { pods } = await render({
      Installation: {
        registry: 'mirror.test/',
        imagePullSecrets: [{ name: 'login' }],
        controlPlaneNodeSelector: { role: 'infra' },
        controlPlaneTolerations: [{ key: 'infra', operator: 'Exists' }],
      },
    });
    expect(pods.flatMap(({ containers }) => containers.map(({ image }) => image))).toEqual(
      ['apiserver', 'goldmane', 'whisker', 'whisker-backend'].map((name) => `mirror.test/calico/${name}:v3.32.1`),
    );
    for (const one of pods) {
      expect(one).toMatchObject({ imagePullSecrets: [{ name: 'login' }], nodeSelector: { role: 'infra' } });
      expect(one.tolerations[0]).toEqual({ key: 'infra', operator: 'Exists' });
    }
  });

  test('ImageSet must hold their images', async () => {
    const names = 'node cni typha kube-controllers csi node-driver-registrar pod2daemon-flexvol key-cert-provisioner';
    const set = (more: string) => {
      const images = `${names} ${more}`.split(' ').map((name) => ({ image: `calico/${name}`, digest: 'sha256:ab' }));
      return [resource('ImageSet', { images }, 'calico-v3.32.1')];
    };
    await expect(render({}, set('apiserver goldmane whisker'))).rejects.toThrow(
      /Whisker.*lacks calico\/whisker-backend/,
    );
    const { pods } = await render({}, set('apiserver goldmane whisker whisker-backend'));
    expect(pods[1].containers[0].image).toBe('quay.io/calico/goldmane@sha256:ab');
  });

  test('signer is asked for every certificate', async () => {
    const ca = await issue({ commonName: 'signer', isCa: true, lifetimeMs: 9e9 }, Date.now());
    const caCert = Buffer.from(ca.chain).toString('base64');
    const { find, pods } = await render({
      Installation: { certificateManagement: { caCert, signerName: 'a.test/b' } },
    });
    const names = pods.map(
      ({ initContainers }) => initContainers[0].env.find(({ name }) => name === 'COMMON_NAME').value,
    );
    expect(names).toEqual(['calico-api', 'goldmane', 'whisker-backend']);
    for (const account of WORKLOADS) expect(find('ClusterRoleBinding', `${account}:csr-creator`)).toBeDefined();
    expect(find('APIService', 'v3.projectcalico.org').spec.caBundle).toBe(caCert);
    expect(find('Secret', 'goldmane-key-pair')).toBeUndefined();
  });

  test("CNI puts the API server on EKS on the host's network", async () => {
    const onEks = (type: string) => render({ Installation: { kubernetesProvider: 'EKS', cni: { type } } });
    const { find, pods } = await onEks('Calico');
    expect(pods[0]).toMatchObject({ hostNetwork: true, dnsPolicy: 'ClusterFirstWithHostNet' });
    expect(find('Deployment', WORKLOADS[0]).spec.strategy).toEqual({ type: 'Recreate' });
    expect((await onEks('AmazonVPC')).pods[0].hostNetwork).toBeUndefined();
  });

  test('IPv6 makes Whisker listen on it', async () => {
    const config = async (cidr: string) => {
      const { find } = await render({ Installation: { calicoNetwork: { ipPools: [{ cidr }] } } });
      return find('ConfigMap', 'whisker-nginx-config').data['default.conf'];
    };
    expect(await config('fd00::/64')).toContain('listen [::]:8081');
    expect(await config('10.0.0.0/16')).not.toContain('[::]');
  });

  test('platform decides on OpenShift what the API server may do, and where DNS is', async () => {
    const { find } = await render({ Installation: { kubernetesProvider: 'OpenShift' } });
    expect(find('ClusterRole', 'calico-extension-apiserver-auth-access').rules).toContainEqual(
      expect.objectContaining({ verbs: ['use'], resourceNames: ['privileged'] }),
    );
    expect(dnsPolicies({ spec: { kubernetesProvider: 'OpenShift' }, datastore: {} }, []).objects).toMatchObject([
      { metadata: { namespace: 'openshift-dns' } },
    ]);
  });
});

test("the API server's port moves its flag, its probe and its Service", async () => {
  const containers = [{ name: 'calico-apiserver', ports: [{ containerPort: 6444 }] }];
  const { find, pods } = await render({ APIServer: { apiServerDeployment: pod({ containers }) } });
  expect(pods[0].containers[0].args).toContain('--secure-port=6444');
  expect(pods[0].containers[0].readinessProbe.httpGet.port).toBe(6444);
  expect(find('Service', 'calico-api').spec.ports).toMatchObject([{ port: 443, targetPort: 6444 }]);
});

test.each([
  [{ Goldmane: { metricsPort: 7443 } }, /Goldmane default: spec.metricsPort: is the port/],
  [{ Whisker: { notifications: 'Off' } }, /spec.notifications: must be Enabled or Disabled/],
  [{ Whisker: { whiskerDeployment: { metadata: { labels: { 'a b': 'c' } } } } }, /whiskerDeployment.metadata.labels/],
  [
    {
      APIServer: {
        apiServerDeployment: pod({ containers: [{ name: 'calico-apiserver', ports: [{ containerPort: 0 }] }] }),
      },
    },
    /containers\[0\].ports\[0\].containerPort: must be from 1/,
  ],
])('%j is refused by its field', async (specs, message) => {
  await expect(render(specs)).rejects.toThrow(message);
});

test('a DNS cache of two families gets a rule for each', () => {
  const [{ otherwise: cache, edit }] = dnsPolicies({ spec: {}, datastore: {} }, ['10.96.0.10', 'fd00::a']).amend;
  edit(cache);
  expect(cache.spec.egress.map(({ destination }) => destination.nets)).toEqual([['10.96.0.10/32'], ['fd00::a/128']]);
});

test.each([
  ['nameserver 10.0.0.1\nsearch ns.svc.corp.test svc.corp.test corp.test\n', 'corp.test'],
  ['search svc.corp.test.\n', 'corp.test'],
  ['# search svc.old.test\nsearch example.test\n', 'cluster.local'],
])("the cluster's domain in %j is %s", (config, domain) => {
  expect(parseClusterDomain(config)).toBe(domain);
});

test('a Whisker that runs with an unknown value of notifications is still maintained', async () => {
  const env = [{ name: 'NOTIFICATIONS', value: 'Off' }];
  const metadata = { name: 'whisker', namespace: 'calico-system' };
  const live = {
    apiVersion: 'apps/v1',
    kind: 'Deployment',
    metadata,
    ...pod({ containers: [{ name: 'whisker', env }] }),
  };
  const { pods } = await render({ Whisker: { notifications: 'Off' } }, [live]);
  expect(pods[2].containers[0].env).toContainEqual(env[0]);
});

describe('in the v3 CRD mode', () => {
  const env = { CALICO_API_GROUP: 'projectcalico.org/v3' };
  async function webhooks(installation: object, override?: object) {
    const server = resource('APIServer', { calicoWebhooksDeployment: override });
    const objects = await renderResources(calicoOperator, [resource('Installation', installation), server], { env });
    const find = (kind: string) => objects.findLast((one) => one.kind === kind);
    return {
      find,
      deployment: find('Deployment').spec,
      container: find('Deployment').spec.template.spec.containers[0],
    };
  }

  test("webhooks on the host's network free their port before a successor starts", async () => {
    const onEks = { kubernetesProvider: 'EKS', cni: { type: 'Calico' } };
    for (const { deployment } of [await webhooks(onEks), await webhooks({}, pod({ hostNetwork: true }))]) {
      expect(deployment.template.spec).toMatchObject({ hostNetwork: true, dnsPolicy: 'ClusterFirstWithHostNet' });
      expect(deployment.strategy.rollingUpdate).toEqual({ maxSurge: 0, maxUnavailable: 1 });
    }
    const { deployment } = await webhooks(onEks, pod({ hostNetwork: false }));
    expect([deployment.template.spec.dnsPolicy, deployment.strategy.rollingUpdate.maxSurge]).toEqual([undefined, 1]);
  });

  test("v3.32's webhooks get a readiness probe from an override of it", async () => {
    const containers = [{ name: 'calico-webhooks', readinessProbe: { periodSeconds: 3 } }];
    expect((await webhooks({})).container.readinessProbe).toBeUndefined();
    expect((await webhooks({}, pod({ containers }))).container.readinessProbe).toMatchObject({
      httpGet: { path: '/readyz', port: 6443 },
      periodSeconds: 3,
    });
  });

  test('the webhooks ask a signer for their certificate, and are trusted by its CA', async () => {
    const ca = await issue({ commonName: 'signer', isCa: true, lifetimeMs: 9e9 }, Date.now());
    const caCert = Buffer.from(ca.chain).toString('base64');
    const { find, deployment } = await webhooks({ certificateManagement: { caCert, signerName: 'a.test/b' } });
    expect(deployment.template.spec.initContainers).toMatchObject([
      { name: 'calico-webhooks-tls-key-cert-provisioner' },
    ]);
    expect(find('ValidatingWebhookConfiguration').webhooks[0].clientConfig.caBundle).toBe(caCert);
  });

  test('a bad override is refused by its field', async () => {
    await expect(webhooks({}, pod({ nodeSelector: { 'a b': 'c' } }))).rejects.toThrow(
      /spec.calicoWebhooksDeployment.spec.template.spec.nodeSelector/,
    );
  });
});

test("managePolicies takes v3.31's Kubernetes policies away too", async () => {
  const policy = async (managePolicies: string) =>
    (await render({ Installation: { version: 'v3.31.7', networkPolicy: { managePolicies } } })).find(
      'NetworkPolicy',
      'whisker',
    );
  expect(await policy('Enabled')).toBeDefined();
  expect(await policy('Disabled')).toBeUndefined();
});
