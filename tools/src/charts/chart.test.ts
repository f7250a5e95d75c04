import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseObjects, startControlPlane } from '@operators/testing';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { requireProgram } from '../../bootstrap/programs.mjs';
import { APPS, manifestsOf } from '../images/apps.ts';
import { run } from '../images/command.ts';
import { writeFolder } from '../images/oci.ts';
import { chartOf } from './chart.ts';
import { NAMESPACE, yamlTemplate } from './template.ts';

const dir = mkdtempSync(join(tmpdir(), 'charts-'));
const CDI = join(dir, 'cdi-operator');
const CALICO = join(dir, 'calico-operator');
let plane;
let helm: (...args: string[]) => Promise<string>;

beforeAll(async () => {
  const charts = APPS.map(async (app) => writeFolder(await chartOf(app), join(dir, app.name)));
  let program: string;
  [plane, program] = await Promise.all([
    startControlPlane({ kubelet: false, controllers: false }),
    requireProgram('helm'),
    ...charts,
  ]);
  helm = (...args) => run(program, args, { env: { HOME: dir, KUBECONFIG: plane.kubeconfig } });
});

afterAll(async () => {
  await plane?.stop();
  rmSync(dir, { recursive: true });
});

const byName = (objects) =>
  Object.fromEntries(objects.map((each) => [`${each.kind}/${each.metadata.namespace}/${each.metadata.name}`, each]));

describe.each(APPS)('the chart of $name', (app) => {
  it('holds what manifests prints, in a namespace whose name is a number', async () => {
    const image = ['--set', 'image.repository=registry.example/x,image.tag=v2'];
    const rendered = parseObjects(await helm('template', join(dir, app.name), '--namespace', '123', ...image));
    for (const { kind, metadata } of rendered) {
      if (kind !== 'CustomResourceDefinition') continue;
      const { 'helm.sh/resource-policy': policy, ...others } = metadata.annotations;
      expect(policy).toBe('keep');
      metadata.annotations = Object.keys(others).length > 0 ? others : undefined;
    }
    const printed = await manifestsOf(app, ['--namespace', '123', '--image', 'registry.example/x:v2']);
    expect(byName(rendered)).toEqual(byName(printed.filter(({ kind }) => kind !== 'Namespace')));
  });
});

it('installs, upgrades with new values, and uninstalls all but the CRD', async () => {
  const deployment = () => plane.api.get('/apis/apps/v1/namespaces/storage/deployments/cdi-operator');
  const policies = () => plane.api.list('/apis/networking.k8s.io/v1/namespaces/storage/networkpolicies');
  await helm('install', 'cdi', CDI, '-n', 'storage', '--create-namespace');
  expect((await deployment()).spec.template.spec.containers[0].image).toMatch(/^localhost\/cdi-operator:v/);
  expect(await policies()).toEqual([]);

  const values = 'replicas=2,env.VERBOSITY=3,resources.limits.memory=1Gi,podLabels.name=x,networkPolicies=true';
  await helm('upgrade', 'cdi', CDI, '-n', 'storage', '--set', values, '--set-literal', 'env.NOTE={{ a: "b" }}');
  const { replicas, template } = (await deployment()).spec;
  const [{ env, resources }] = template.spec.containers;
  expect(replicas).toBe(2);
  expect(template.metadata.labels.name).toBe('cdi-operator');
  expect(env.filter(({ name }) => ['NOTE', 'VERBOSITY'].includes(name))).toEqual([
    { name: 'NOTE', value: '{{ a: "b" }}' },
    { name: 'VERBOSITY', value: '3' },
  ]);
  expect(resources).toMatchObject({ limits: { memory: '1Gi' }, requests: { memory: expect.any(String) } });
  expect(await policies()).not.toEqual([]);

  await helm('uninstall', 'cdi', '-n', 'storage');
  expect(await deployment()).toBeUndefined();
  expect(await plane.api.get('/apis/rbac.authorization.k8s.io/v1/clusterrolebindings/cdi-operator')).toBeUndefined();
  expect(await plane.api.list('/apis/cdi.kubevirt.io/v1beta1/cdis')).toEqual([]);
});

it.each([
  ['v3.33.0', 'admissionregistration.k8s.io/v1/MutatingAdmissionPolicy', 'projectcalico.org/v3'],
  ['v3.32.1', 'admissionregistration.k8s.io/v1/MutatingAdmissionPolicy', 'crd.projectcalico.org/v1'],
  ['v3.33.0', 'v1', 'crd.projectcalico.org/v1'],
  ['v3.32.1', 'projectcalico.org/v3/FelixConfiguration', 'projectcalico.org/v3'],
])("with Calico %s and the API %s, Felix's settings go to %s", async (version, api, apiVersion) => {
  const values = `installation.version=${version},defaultFelixConfiguration.enabled=true,crds=false`;
  const more = 'zapDevel=true,tigeraOperator.imagePullPolicy=Never';
  const objects = parseObjects(await helm('template', CALICO, '--api-versions', api, '--set', `${values},${more}`));
  const find = (wanted: string) => objects.find(({ kind }) => kind === wanted);
  expect(find('FelixConfiguration')).toMatchObject({ apiVersion });
  expect(find('Deployment').spec.template.spec.containers).toMatchObject([
    { imagePullPolicy: 'Never', args: expect.arrayContaining(['--log-level=debug']) },
  ]);
});

it('refuses a value that it does not know, by name', async () => {
  await expect(helm('template', CDI, '--set', 'replicaCount=2')).rejects.toThrow(/replicaCount/);
});

it('keeps text that looks like a template or a boolean', async () => {
  const data = { alert: '{{ $labels.pod }} is {{{ down', flag: 'on', host: `api.${NAMESPACE}.svc` };
  const content = yamlTemplate({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'text' }, data });
  const chart = { 'Chart.yaml': { content: 'apiVersion: v2\nname: text\nversion: 1.0.0\n' } };
  await writeFolder({ ...chart, 'templates/text.yaml': { content } }, join(dir, 'text'));
  await helm('install', 'text', join(dir, 'text'), '-n', 'default');
  const stored = await plane.api.get('/api/v1/namespaces/default/configmaps/text');
  expect(stored.data).toEqual({ ...data, host: 'api.default.svc' });
});
