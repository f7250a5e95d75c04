/** The charts that make one resource, from a first install to the uninstall, beside the running operator. */
import {
  addOperandApis,
  conditionOf,
  FOREIGN_OPERANDS,
  freePort,
  routeService,
  startControlPlane,
  startOperandStandIns,
} from '@operators/testing';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { runDeployment, useCharts, withJobs } from '../test/chart-support.ts';

/** Outside a pod, CDI's operator knows no other namespace. */
const NS = 'cdi';
const DEPLOYMENTS = `/apis/apps/v1/namespaces/${NS}/deployments`;
const VOLUMES = '/apis/cdi.kubevirt.io/v1beta1/namespaces/default/datavolumes';
const VOLUME = {
  apiVersion: 'cdi.kubevirt.io/v1beta1',
  kind: 'DataVolume',
  metadata: { name: 'disk' },
  spec: { source: { blank: {} }, storage: {} },
};
const MACHINE = { apiVersion: 'kubevirt.io/v1', kind: 'VirtualMachine' };

const charts = useCharts('cdi', 'hco');
let plane, api, standIns;

beforeEach(async () => {
  plane = await startControlPlane();
  api = plane.api;
  await api.create('/api/v1/namespaces', { metadata: { name: NS } });
});
afterEach(async () => {
  standIns?.stop();
  await plane?.stop();
});

const helm = (...words) => charts.helm(plane.kubeconfig, ...words, '-n', NS);
const readiness = (path) => async () => conditionOf(await api.get(path), 'Ready')?.status;
const succeeded = (name) => ({ output: expect.any(String), jobs: [expect.objectContaining({ name, code: 0 })] });

test('CDI is installed, changed and rolled back, and is uninstalled only once no disk is left', async () => {
  const [app, cdi] = ['cdi-operator', '/apis/cdi.kubevirt.io/v1beta1/cdis/cdi'];
  const chart = charts.path(app);
  await helm('install', 'cdi', chart, { resource: { enabled: true } });
  const { uid } = (await api.get(cdi)).metadata;
  await plane.restartControllers();
  await runDeployment(plane, app, NS, app);
  await expect.poll(readiness(cdi)).toBe('True');

  await helm('upgrade', 'cdi', chart, '--reuse-values', { resource: { spec: { priorityClass: 'high' } } });
  expect(await api.get(cdi)).toMatchObject({ metadata: { uid }, spec: { priorityClass: 'high' } });
  await helm('rollback', 'cdi', '1');
  expect((await api.get(cdi)).metadata.uid).toBe(uid);
  expect((await api.get(cdi)).spec).toEqual({ uninstallStrategy: 'BlockUninstallIfWorkloadsExist' });

  // Nothing serves CDI's own webhooks here.
  const paused = (value) => api.patch(cdi, { metadata: { annotations: { 'operator.cdi.kubevirt.io/paused': value } } });
  await paused('true');
  await expect.poll(async () => conditionOf(await api.get(cdi), 'Paused')?.status).toBe('True');
  for (const kind of ['validating', 'mutating'])
    await api.delete(`/apis/admissionregistration.k8s.io/v1/${kind}webhookconfigurations`);
  await expect.poll(async () => (await api.request('POST', VOLUMES, VOLUME)).status).toBe(201);

  const refused = await withJobs(plane, app, NS, helm('uninstall', 'cdi'));
  expect(refused).toMatchObject({
    error: expect.any(String),
    jobs: [{ logs: expect.stringContaining('default/disk') }],
  });
  expect((await api.get(cdi)).metadata.deletionTimestamp).toBeUndefined();
  expect(await api.list(DEPLOYMENTS)).toHaveLength(4);

  await api.delete(`${VOLUMES}/disk`);
  expect(await withJobs(plane, app, NS, helm('uninstall', 'cdi'))).toEqual(succeeded('cdi-operator-uninstall'));
  expect(await api.get(cdi)).toBeUndefined();
  expect(await api.list(DEPLOYMENTS)).toEqual([]);
  expect(await api.get('/apis/rbac.authorization.k8s.io/v1/clusterroles/cdi-operator-uninstall')).toBeUndefined();

  // The CRD is still there, and the next release finds a resource of the user's.
  await api.apply({ apiVersion: 'cdi.kubevirt.io/v1beta1', kind: 'CDI', metadata: { name: 'mine' }, spec: {} });
  await expect(helm('install', 'cdi', chart, { resource: { enabled: true } })).rejects.toThrow('CDI mine exists');
});

test("a HyperConverged waits for HCO's webhook, and its operands go before the operator", async () => {
  const [app, operator] = ['hco-operator', 'hyperconverged-cluster-operator'];
  const resource = `/apis/hco.kubevirt.io/v1beta1/namespaces/${NS}/hyperconvergeds/kubevirt-hyperconverged`;
  const kubeVirts = '/apis/kubevirt.io/v1/kubevirts';
  const kinds = [...FOREIGN_OPERANDS, 'CDI'];
  await addOperandApis(plane, kinds);
  await plane.addApis([{ ...MACHINE, plural: 'virtualmachines', namespaced: true }]);

  const webhook = 'hyperconverged-cluster-webhook';
  const release = plane.kubelet.hold(({ metadata }) => metadata.labels.name === webhook);
  const installing = withJobs(
    plane,
    app,
    NS,
    helm('install', 'hco', charts.path(app), { resource: { enabled: true } }),
  );
  await expect.poll(() => api.list(`/apis/batch/v1/namespaces/${NS}/jobs`)).toHaveLength(1);
  const [port, health] = [await freePort(), await freePort()];
  await routeService(plane, { name: `${webhook}-service`, namespace: NS, port: '4343' }, port);
  await runDeployment(plane, app, NS, webhook, [
    `--webhook-bind-address=127.0.0.1:${port}`,
    `--health-probe-bind-address=127.0.0.1:${health}`,
  ]);
  await expect.poll(async () => (await fetch(`http://127.0.0.1:${health}/readyz`)).status).toBe(200);
  expect(await api.get(resource)).toBeUndefined();
  release();
  expect(await installing).toEqual(succeeded(`${operator}-wait`));

  const [{ env }] = (await api.get(`${DEPLOYMENTS}/${operator}`)).spec.template.spec.containers;
  standIns = startOperandStandIns(plane, {
    kinds,
    env: Object.fromEntries(env.map(({ name, value }) => [name, value])),
  });
  await plane.restartControllers();
  await runDeployment(plane, app, NS, operator);
  await expect.poll(readiness(resource)).toBe('True');
  await helm('upgrade', 'hco', charts.path(app), '--reuse-values', { resource: { labels: { team: 'virt' } } });
  expect((await api.get(resource)).metadata.labels.team).toBe('virt');

  const machines = '/apis/kubevirt.io/v1/namespaces/default/virtualmachines';
  await api.create(machines, { ...MACHINE, metadata: { name: 'vm' } });
  const refused = await withJobs(plane, app, NS, helm('uninstall', 'hco'));
  expect(refused).toMatchObject({ error: expect.any(String), jobs: [{ logs: expect.stringContaining('default/vm') }] });
  expect(await api.list(kubeVirts)).toHaveLength(1);
  await api.delete(`${machines}/vm`);

  expect(await withJobs(plane, app, NS, helm('uninstall', 'hco'))).toEqual(succeeded(`${operator}-uninstall`));
  expect(await api.get(resource)).toBeUndefined();
  expect(await api.list(kubeVirts)).toEqual([]);
  expect(await api.list(DEPLOYMENTS)).toEqual([]);
});
