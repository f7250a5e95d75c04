/** Runs the commands of docs/stack.md as they are written, with upstream's manifests from HCO_DEPLOY_DIR. */
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import {
  addOpenShift,
  deadEnds,
  findProgram,
  installOperator,
  parseObjects,
  requestLocal,
  startControlPlane,
  startHcoWebhook,
  startOperandStandIns,
  summariseStatus,
  waitFor,
  WORKSPACE,
} from '@operators/testing';
import { rolledOut } from '@operators/testing/vitest';
import { beforeEach, expect, onTestFinished, test } from 'vitest';

const UPSTREAM = process.env.HCO_DEPLOY_DIR && resolve(process.env.HCO_DEPLOY_DIR);
const NS = 'kubevirt-hyperconverged';
const CORE = `/api/v1/namespaces/${NS}`;
const DEPLOYMENTS = `/apis/apps/v1/namespaces/${NS}/deployments`;
const CDI = `/apis/cdi.kubevirt.io/v1beta1/cdis/cdi-${NS}`;
const OPERATORS = { hco: 'hyperconverged-cluster-operator', cdi: 'cdi-operator' };
const bundleOf = (app) => join(WORKSPACE, `apps/${app}-operator/dist/main.js`);

const PAGE = readFileSync(join(WORKSPACE, 'docs/stack.md'), 'utf8');
const [VARIABLES, OURS, OTHERS, SSP, RESOURCE, TAKEOVER] = [...PAGE.matchAll(/^```sh\n(.*?)^```/gms)].map(
  ([, block]) => block,
);

beforeEach(({ skip }) =>
  skip(!UPSTREAM, 'set HCO_DEPLOY_DIR to the deploy folder of kubevirt/hyperconverged-cluster-operator v1.18.1'),
);

/** An empty cluster, and a shell in which the page's commands reach it. */
async function emptyCluster() {
  const plane = await startControlPlane({ nodes: 2 });
  onTestFinished(() => plane.stop());
  const home = plane.sandbox.newPath('home');
  mkdirSync(home);
  symlinkSync(findProgram('kubectl'), join(home, 'kubectl'));
  for (const app of Object.keys(OPERATORS)) {
    const launcher = `#!/bin/sh\nexec '${process.execPath}' '${bundleOf(app)}' "$@"\n`;
    writeFileSync(join(home, `${app}-operator`), launcher, { mode: 0o755 });
  }
  const env = { HOME: home, PATH: home, KUBECONFIG: plane.kubeconfig, UPSTREAM };
  async function shell(...blocks) {
    const script = ['set -euo pipefail', VARIABLES, 'upstream=$UPSTREAM', ...blocks].join('\n');
    const { code, stderr } = await plane.sandbox.run('/bin/bash', ['-c', script], { env, cwd: home });
    expect(code, stderr).toBe(0);
  }
  return { plane, api: plane.api, shell };
}

/** No container runs here, so this starts the process of a Deployment that has been applied. */
async function run(plane, app) {
  const options = { bundle: bundleOf(app), deployment: OPERATORS[app], namespace: NS, applied: true };
  const installed = await installOperator(plane, options);
  return { ...installed, process: await installed.start({ args: ['--namespace', NS] }) };
}

function runStandIns(plane, { env }, kinds) {
  const standIns = startOperandStandIns(plane, { env, kinds });
  plane.signal.addEventListener('abort', () => standIns.stop());
}

/** Runs the page up to the HyperConverged, and starts our three processes when their pods would. */
async function install({ plane, shell }, steps, kinds) {
  await shell(OURS);
  const hco = await run(plane, 'hco');
  await Promise.all([run(plane, 'cdi'), startHcoWebhook(plane, hco, { viaService: true }), shell(...steps)]);
  runStandIns(plane, hco, kinds);
}

async function objectsOf(plane, ...more) {
  const kinds = ['deployments', 'services', 'validatingwebhookconfigurations', 'mutatingwebhookconfigurations'];
  const list = await plane.kubectl('get', [...kinds, 'apiservices', ...more].join(), '-n', NS, '-o', 'json');
  return JSON.parse(list).items;
}

async function expectRunning({ plane, api }, names) {
  await expect
    .poll(async () => (await api.list(DEPLOYMENTS)).map((one) => [one.metadata.name, rolledOut(one)]))
    .toEqual(names.toSorted().map((name) => [name, true]));
  await plane.audit.settle();
  expect(plane.audit.forbidden().filter(({ user }) => user.includes(NS))).toEqual([]);
}

const STACK = [
  ...['hyperconverged-cluster-operator', 'hyperconverged-cluster-webhook'],
  ...['cdi-operator', 'cdi-apiserver', 'cdi-deployment', 'cdi-uploadproxy'],
  ...['virt-operator', 'cluster-network-addons-operator', 'kubevirt-migration-operator', 'aaq-operator'],
  ...['inflightoperations-controller-manager', 'virt-platform-autopilot'],
];
const KINDS = ['KubeVirt', 'NetworkAddonsConfig', 'MigController'];

test('the commands give the whole stack, can be repeated, and can be undone', { timeout: 180_000 }, async () => {
  const cluster = await emptyCluster();
  const { plane, api, shell } = cluster;
  await install(cluster, [OTHERS], KINDS);
  await shell(RESOURCE);
  await expectRunning(cluster, STACK);
  const before = await objectsOf(plane, 'secrets');
  expect(deadEnds(before)).toEqual([]);
  expect(before.find(({ metadata }) => metadata.name === 'cdi-operator').spec.template.spec.containers).toMatchObject([
    { image: 'registry.example/team/cdi-operator:v1.66.0' },
  ]);

  await shell(OURS, OTHERS, RESOURCE);
  await plane.audit.settle();
  const content = (objects) => objects.map(({ spec, webhooks, data }) => ({ spec, webhooks, data }));
  expect(content(await objectsOf(plane, 'secrets'))).toEqual(content(before));

  await plane.restartControllers();
  await shell('hco-operator uninstall --yes', OTHERS.replaceAll('apply --server-side', 'delete'));
  await expect
    .poll(async () => (await api.list(DEPLOYMENTS)).map(({ metadata }) => metadata.name))
    .toEqual(['cdi-operator', 'hyperconverged-cluster-operator', 'hyperconverged-cluster-webhook']);
});

test("on OpenShift they add SSP, and virtctl's downloads have a server", { timeout: 180_000 }, async () => {
  const cluster = await emptyCluster();
  const { plane, api, shell } = cluster;
  await addOpenShift(plane);
  await install(cluster, [OTHERS, SSP], [...KINDS, 'SSP']);
  // What OpenShift's service CA does.
  const { annotations } = (await api.get(`${CORE}/services/ssp-operator-service`)).metadata;
  const name = annotations['service.beta.openshift.io/serving-cert-secret-name'];
  await api.create(`${CORE}/secrets`, { metadata: { name }, stringData: { 'tls.crt': '', 'tls.key': '' } });

  await shell(RESOURCE, SSP);
  await expectRunning(cluster, [...STACK, 'ssp-operator', 'virt-artifacts-server']);
  const objects = await objectsOf(plane, 'routes', 'consoleclidownloads', 'servicemonitors');
  expect(objects.map(({ kind }) => kind)).toEqual(
    expect.arrayContaining(['Route', 'ConsoleCLIDownload', 'ServiceMonitor']),
  );
  expect(deadEnds(objects)).toEqual([]);
});

test("under upstream's own manifests, a change of image is enough for CDI and HCO", { timeout: 180_000 }, async () => {
  const cluster = await emptyCluster();
  const { plane, api, shell } = cluster;
  await addOpenShift(plane);
  await shell(
    `kubectl create namespace ${NS}`,
    'kubectl apply --server-side -f "$upstream"/crds',
    `kubectl apply --server-side -n ${NS} --filename="$upstream"/{service_account,cluster_role,cluster_role_binding,operator}.yaml`,
    TAKEOVER,
  );
  const hco = await run(plane, 'hco');
  const cdi = await run(plane, 'cdi');
  runStandIns(plane, hco, [...KINDS, 'SSP']);
  const [resource] = parseObjects(readFileSync(join(UPSTREAM, 'hco.cr.yaml'), 'utf8'));
  await api.apply(resource, { namespace: NS });

  await shell(
    `kubectl -n ${NS} wait hyperconvergeds.v1beta1.hco.kubevirt.io/${NS} --for=condition=Available --timeout=2m`,
  );
  await expect
    .poll(async () => summariseStatus(await api.get(CDI)))
    .toMatchObject({ phase: 'Deployed', observedVersion: 'v1.65.0', Degraded: 'False' });
  await waitFor("CDI's Route", () => api.get(`/apis/route.openshift.io/v1/namespaces/${NS}/routes/cdi-uploadproxy`));
  expect(await requestLocal(cdi.process.metricsPort, '/metrics', { tls: true })).toMatchObject({ status: 200 });
  expect(await api.get(`${DEPLOYMENTS}/virt-artifacts-server`)).toBeUndefined();
  const objects = await objectsOf(plane, 'routes', 'consoleclidownloads', 'servicemonitors');
  expect(objects.map(({ kind }) => kind)).toContain('ConsoleCLIDownload');
  // This Service is upstream's, and names a port that its pod does not declare.
  expect(deadEnds(objects)).toEqual(['Service hostpath-provisioner-operator-service']);
  await plane.audit.settle();
  expect(plane.audit.forbidden().filter(({ user }) => user.includes(NS))).toEqual([]);
});
