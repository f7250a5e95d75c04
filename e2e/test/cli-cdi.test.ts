import { readFileSync } from 'node:fs';
import { conditionOf, freePort, installOperator, parseObjects } from '@operators/testing';
import { BEFORE_INSTALL, INSTALLS, sharePlane, SPOILS } from '@operators/testing/vitest';
import { beforeEach, describe, expect, test } from 'vitest';
import { leaks, unpack } from '../src/bundle.ts';
import { expectReaderSuffices, expectWrites, fileOf, readOnlyKubeconfig } from './cli-support.ts';

const BUNDLE = 'apps/cdi-operator/dist/main.js';
const EXAMPLE = new URL('../../apps/cdi-operator/examples/cdi.yaml', import.meta.url).pathname;
const CDI = '/apis/cdi.kubevirt.io/v1beta1/cdis/cdi';
const DEPLOYMENTS = '/apis/apps/v1/namespaces/storage/deployments';
const EVENTS = '/api/v1/namespaces/default/events';
const PAUSED = 'operator.cdi.kubevirt.io/paused';

const [example] = parseObjects(readFileSync(EXAMPLE, 'utf8'));
const edited = (spec) => ({ ...example, spec: { ...example.spec, ...spec } });
let plane, api, audit, operator, reader, running;

const start = (env) => operator.start({ env, args: ['-n', 'storage'] });
const look = (...args) => operator.cli(args, { env: reader });
const json = async (...args) => JSON.parse((await look(...args, '-ojson')).stdout);
// The resource has no status subresource, so the audit log cannot tell its status from the rest of it.
const isResource = ({ resource, kind }) => resource === 'cdis' || kind === 'CDI';
// cdi-apiserver makes the signing key once it runs, so no preview can know that the operator will label it.
const isUnforeseen = (write) => isResource(write) || write.name === 'cdi-api-signing-key';
const names = (changes) => changes.map(({ action, kind, name }) => `${action} ${kind} ${name}`);

async function settled() {
  const isReady = (cdi) =>
    conditionOf(cdi, 'Ready')?.status === 'True' && cdi.status.observedGeneration === cdi.metadata.generation;
  await expect.poll(async () => isReady(await api.get(CDI))).toBe(true);
  await audit.settle(500);
}

sharePlane({
  // Some tests are about what a person without the rights is told.
  checkRbac: false,
  async setUp(started) {
    ({ api, audit } = plane = started);
    // Not the usual namespace: the commands must find it.
    operator = await installOperator(plane, { bundle: BUNDLE, deployment: 'cdi-operator', namespace: 'storage' });
    reader = { KUBECONFIG: await readOnlyKubeconfig(plane) };
  },
  async restore() {
    const [{ status }] = await api.apply(example, { force: true });
    const version = operator.env.OPERATOR_VERSION;
    if ((status?.observedVersion ?? version) !== version) {
      // The operator refuses a downgrade, so the upgrade is struck from the status.
      await running.stop();
      await api.apply(operator.manifests, { force: true });
      await api.patch(CDI, { status: { operatorVersion: version, targetVersion: version, observedVersion: version } });
    }
    await api.patch(CDI, [{ op: 'add', path: '/spec', value: example.spec }], { type: 'json' });
    if (!running?.running) {
      running = await start();
      await expect.poll(running.logs).toContain('leading');
    }
    await settled();
  },
});

/** Previews, then makes the change, and requires the writes that were foretold. */
async function foretold(args, makeChange) {
  const mark = audit.mark();
  const { changes } = await json('diff', ...args);
  expect(audit.writes(mark, { leases: true }).filter(({ user }) => user.endsWith(':reader'))).toEqual([]);
  await makeChange();
  await expectWrites(plane, mark, changes, isUnforeseen, settled);
  expect(await look('diff')).toMatchObject({ code: 0, stdout: 'No changes.\n' });
  return changes;
}

test.each([
  [
    'no kubeconfig',
    () => [['status'], { KUBECONFIG: '', HOME: plane.sandbox.newPath('home') }],
    /no cluster to talk to/,
  ],
  ['a missing kubeconfig', () => [['diff', '--kubeconfig', 'nowhere']], /nowhere/],
  [
    'an unreachable cluster',
    async () => {
      const cluster = { server: `https://127.0.0.1:${await freePort()}` };
      const config = {
        'current-context': 'x',
        clusters: [{ name: 'x', cluster }],
        contexts: [{ name: 'x', context: { cluster: 'x' } }],
      };
      return [['uninstall', '--kubeconfig', fileOf(plane, config)]];
    },
    /cannot reach the API server/,
  ],
  [
    'a forbidden read',
    async () => [['diff'], { KUBECONFIG: await plane.kubeconfigFor('default', 'default') }],
    /forbidden/,
  ],
  ['a mistyped flag', () => [['status', '--wach']], /unknown option '--wach' \(Did you mean --watch/],
  [
    'an invalid edit',
    () => [['diff', '-f', fileOf(plane, edited({ certConfig: { ca: { duration: '1d' } } }))]],
    /resource\.json: CDI cdi: spec\.certConfig\.ca\.duration/,
  ],
  ['a file for another operator', () => [['diff', '-f', fileOf(plane, { ...example, kind: 'Other' })]], /holds no CDI/],
])('%s gets one clear line', BEFORE_INSTALL, async (_, given, message) => {
  const [args, env] = await given();
  const { code, stderr } = await operator.cli(args, { env });
  expect(stderr).toMatch(/^error: .*\n$/);
  expect(stderr).toMatch(message);
  expect(code).toBe(2);
});

test('the way that `uninstall` gives to remove the operator spares the namespace', BEFORE_INSTALL, async () => {
  const kinds = parseObjects((await operator.cli(['manifests', '--without-namespace'])).stdout).map(({ kind }) => kind);
  expect([kinds.includes('Deployment'), kinds.includes('Namespace')]).toEqual([true, false]);
});

describe('diff', () => {
  test('foretells an install', INSTALLS, async () => {
    const changes = await foretold(['-f', EXAMPLE], async () => {
      await api.apply(example);
      running = await start();
    });
    expect(names(changes)).toEqual(expect.arrayContaining(['create Deployment cdi-apiserver', 'update CDI cdi']));
  });

  test('foretells an edit, by field, with the pods that it restarts', async () => {
    const resource = edited({ imagePullPolicy: 'Always' });
    const { code, stdout } = await look('diff', '-f', fileOf(plane, resource));
    expect(code).toBe(1);
    expect(stdout).toContain(
      [
        '~ update Deployment storage/cdi-apiserver  (restarts 1 pod)',
        '    spec.template.spec.containers[cdi-apiserver].imagePullPolicy',
        '      - "IfNotPresent"',
        '      + "Always"',
      ].join('\n'),
    );
    expect(stdout).toContain('3 to update; 3 pods to restart.');
    await foretold(['-f', fileOf(plane, resource)], () => api.apply(resource));
  });

  test('warns of a patch that has no effect, and with --server-dry-run gives the refusal of another', async () => {
    const patched = (resourceName, patch) => {
      const patches = [{ resourceType: 'Deployment', resourceName, type: 'strategic', patch }];
      return fileOf(plane, edited({ customizeComponents: { patches } }));
    };
    expect(await look('diff', '-f', patched('none', '{"spec":'))).toMatchObject({
      code: 0,
      stderr: expect.stringContaining('warning: spec.customizeComponents.patches[0]'),
    });
    const args = ['diff', '--server-dry-run', '-f', patched('cdi-apiserver', '{"spec":{"replicas":-1}}')];
    expect(await operator.cli(args)).toMatchObject({ code: 2, stderr: expect.stringContaining('spec.replicas') });
    expect(await look(...args)).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining('forbidden') });
  });

  test('refuses a CDI of an unknown version, and with --server-dry-run an object that no pass reads', async () => {
    const beside = (object, ...flags) =>
      operator.cli(['diff', ...flags, '-f', fileOf(plane, [...operator.manifests, object])]);
    expect(await beside({ ...example, apiVersion: 'cdi.kubevirt.io/v1beta2' })).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/resource\.json: CDI cdi: apiVersion: must be cdi.kubevirt.io\/v1beta1\n$/),
    });
    const quota = { apiVersion: 'v1', kind: 'ResourceQuota', metadata: { name: 'q' }, spec: { hard: { pods: '-1' } } };
    expect(await beside(quota, '--server-dry-run')).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/resource\.json: ResourceQuota q: .*spec\.hard/),
    });
    const unserved = { ...quota, apiVersion: 'later.example/v1' };
    const { code, stdout } = await beside(unserved);
    expect(await beside(unserved, '--server-dry-run')).toMatchObject({ code, stdout, stderr: '' });
  });

  test('manifests --only-rbac is what kubectl auth reconcile takes', async () => {
    const objects = parseObjects((await operator.cli(['manifests', '-n', 'storage', '--only-rbac'])).stdout);
    expect(new Set(objects.map(({ kind }) => kind))).toEqual(
      new Set(['ClusterRole', 'ClusterRoleBinding', 'Role', 'RoleBinding']),
    );
    await plane.kubectl('auth', 'reconcile', '-f', fileOf(plane, { apiVersion: 'v1', kind: 'List', items: objects }));
  });

  test('foretells repairs and a recreation, and shows no key', async () => {
    await running.stop();
    const secret = '/api/v1/namespaces/storage/secrets/cdi-apiserver-server-cert';
    const { data } = await api.patch(secret, { data: { 'tls.crt': 'AAAA' } });
    await api.delete('/api/v1/namespaces/storage/services/cdi-api');
    const binding = await api.get('/apis/rbac.authorization.k8s.io/v1/clusterrolebindings/cdi-apiserver');
    await api.delete('/apis/rbac.authorization.k8s.io/v1/clusterrolebindings/cdi-apiserver');
    await api.apply({ ...binding, metadata: { name: 'cdi-apiserver' }, roleRef: { ...binding.roleRef, name: 'view' } });

    const changes = await foretold([], async () => (running = await start()));
    expect(names(changes)).toEqual([
      'recreate ClusterRoleBinding cdi-apiserver',
      'update Secret cdi-apiserver-server-cert',
      'create Service cdi-api',
    ]);
    expect(changes[1].fields).toContainEqual({ path: 'data["tls.key"]', from: '***', to: '***' });
    expect(JSON.stringify(changes)).not.toContain(data['tls.key'].slice(60, 100));
  });

  test("foretells an upgrade from a new release's manifests, with what is pruned after the rollout", async () => {
    await running.stop();
    const { metadata } = await api.get('/api/v1/namespaces/storage/serviceaccounts/cdi-sa');
    const { labels, ownerReferences } = metadata;
    await api.apply({
      apiVersion: 'v1',
      kind: 'ServiceAccount',
      metadata: { name: 'retired', namespace: 'storage', labels, ownerReferences },
    });
    const env = { OPERATOR_VERSION: 'v1.67.0', APISERVER_IMAGE: 'registry.test/cdi-apiserver:v1.67.0' };
    const release = structuredClone(operator.manifests);
    const deployment = release.find(({ kind }) => kind === 'Deployment');
    for (const variable of deployment.spec.template.spec.containers[0].env)
      variable.value = env[variable.name] ?? variable.value;

    const changes = await foretold(['-f', fileOf(plane, release)], async () => {
      await api.apply(release, { force: true });
      running = await start(env);
      await expect.poll(async () => (await api.get(CDI)).status.observedVersion).toBe('v1.67.0');
    });
    expect(names(changes.filter(({ when }) => when === 'later'))).toEqual(['delete ServiceAccount retired']);
  });

  test('shows what resuming a paused resource would change', async () => {
    await api.patch(CDI, {
      metadata: { annotations: { [PAUSED]: 'true' } },
      spec: { infra: { apiServerReplicas: 2 } },
    });
    await plane.kubectl('wait', 'cdi/cdi', '--for=condition=Paused', '--timeout=45s');
    expect((await json('status')).blocker.remedy).toContain(
      `kubectl annotate cdi.v1beta1.cdi.kubevirt.io/cdi ${PAUSED}-`,
    );
    const changes = await foretold([], () => api.patch(CDI, { metadata: { annotations: { [PAUSED]: null } } }));
    expect(changes.find(({ name }) => name === 'cdi-apiserver')).toMatchObject({
      when: 'later',
      fields: expect.arrayContaining([{ path: 'spec.replicas', from: 1, to: 2 }]),
    });
  });
});

describe('status', () => {
  test('shows a healthy tree, with each expiry', async () => {
    await api.patch(CDI, { spec: { infra: { apiServerReplicas: 2 } } });
    await settled();
    await plane.kubectl('rollout', 'status', '-n', 'storage', 'deployment/cdi-apiserver');
    const { code, stdout } = await look('status');
    expect(code).toBe(0);
    expect(stdout).toContain('✓ Deployment storage/cdi-apiserver  2 of 2 pods ready');
    expect(stdout).toMatch(/✓ storage\/cdi-apiserver-server-cert {2}expires in 23 hours/);
    expect(stdout).toMatch(/Nothing is blocked\.\n$/);
  });

  test('names the failing pod and the remedy, and --watch sees it pass', async () => {
    const args = [new URL(`../../${BUNDLE}`, import.meta.url).pathname, 'status', '--watch', '-o', 'json'];
    const watcher = await plane.sandbox.start('status', process.execPath, args, {
      env: { KUBECONFIG: plane.kubeconfig },
    });
    const latest = () => JSON.parse(watcher.logs().trim().split('\n').at(-1));
    const release = plane.kubelet.fail(
      ({ metadata }) => metadata.name.startsWith('cdi-uploadproxy'),
      'ImagePullBackOff',
    );
    await expect.poll(() => latest().blocker?.message).toMatch(/pod storage\/cdi-uploadproxy-.* cannot pull its image/);
    expect(latest().blocker.remedy).toContain('pull secrets');
    expect((await look('status')).code).toBe(1);
    release();
    await expect.poll(() => latest().blocker).toBeUndefined();
    await watcher.stop();
  });

  test('names a restore that is not whole, before what is missing for it', async () => {
    await running.stop();
    await api.delete(`${DEPLOYMENTS}/cdi-uploadproxy`);
    const restored = (name) => ({ metadata: { labels: { 'velero.io/restore-name': name } } });
    await api.patch(CDI, { ...restored('nightly'), status: null });
    running = await start();
    await expect
      .poll(async () => (await json('status')).blocker)
      .toMatchObject({ reason: 'Restoring', message: expect.stringContaining('storage/cdi-uploadproxy') });
    await running.stop();
    await api.patch(CDI, { ...restored(null), status: { conditions: null } });
  });

  test('beside the Go operator, blocks on a failing pod and not on what a swap would change', async () => {
    await running.stop();
    await api.patch(`${DEPLOYMENTS}/cdi-uploadproxy`, { spec: { replicas: 2 } });
    const lease = '/apis/coordination.k8s.io/v1/namespaces/storage/leases/cdi-operator-leader-election-helper';
    const renew = (micros) => {
      const spec = { holderIdentity: 'pod_1', renewTime: new Date().toISOString().replace('Z', `${micros}Z`) };
      return api.patch(lease, { spec }, { manager: 'cdi-operator' });
    };
    await plane.kubectl('rollout', 'status', '-n', 'storage', 'deployment/cdi-uploadproxy');
    const { apiVersion, kind, metadata } = await api.get(CDI);
    const record = (name, reason, text) =>
      api.create(EVENTS, {
        metadata: { name },
        involvedObject: { apiVersion, kind, name: metadata.name, uid: metadata.uid },
        type: 'Warning',
        reason,
        message: `Deployment storage/cdi-uploadproxy: ${text}`,
      });
    // A pod that failed earlier does not explain a repair that is due, but a refused write does.
    await record('healed', 'WorkloadFailing', 'a pod cannot pull its image');
    await renew('000');
    expect((await json('status')).blocker).toMatchObject({
      message: expect.stringContaining('differs in spec.replicas'),
      remedy: expect.stringContaining('kubectl rollout restart deployment/cdi-operator'),
    });
    await record('refused', 'UpdateResourceFailed', 'a webhook denied the request');
    await renew('000');
    expect((await json('status')).blocker.message).toContain('a webhook denied the request');
    await api.delete(`${EVENTS}/refused`);

    await renew('417');
    expect(await look('status')).toMatchObject({ code: 0, stdout: expect.stringContaining('Another operator leads') });
    const release = plane.kubelet.fail(({ metadata }) => metadata.name.startsWith('cdi-upload'), 'CrashLoopBackOff');
    await expect.poll(async () => (await json('status')).blocker?.message).toContain('CrashLoopBackOff');
    release();
    await api.delete(lease);
  });

  test('says what it may not read, and goes on', async () => {
    const role = '/apis/rbac.authorization.k8s.io/v1/clusterroles/reader';
    const { rules } = await api.get(role);
    const groups = (await api.get('/apis')).groups.map(({ name }) => name);
    const { resources } = await api.get('/api/v1');
    const verbs = ['get', 'list'];
    const seen = resources.map(({ name }) => name).filter((name) => !['pods', 'events'].includes(name));
    await api.patch(role, {
      rules: [
        { apiGroups: groups, resources: ['*'], verbs },
        { apiGroups: [''], resources: seen, verbs },
      ],
    });
    const release = plane.kubelet.hold(({ metadata }) => metadata.name.startsWith('cdi-uploadproxy'));
    await expect
      .poll(() => json('status'))
      .toMatchObject({
        blocker: { message: expect.stringContaining('0 of 1 pods ready') },
        notes: [expect.stringMatching(/You may not read .*pods in storage/)],
      });
    release();
    await api.patch(role, { rules });
  });

  test('says when nobody runs the operator', async () => {
    await running.stop();
    expect((await json('status')).blocker).toMatchObject({
      reason: 'OperatorDown',
      message: expect.stringContaining('nobody holds its lease'),
    });
  });
});

test('the read-only account is enough for diff and status', () => expectReaderSuffices(plane, operator));

describe('a bundle', () => {
  test('holds the resource, its objects and events, and no secret', async () => {
    const secret = { metadata: { name: 'mine' }, stringData: { password: 'correct horse' } };
    await api.create('/api/v1/namespaces/storage/secrets', secret);
    const annotations = { note: 'it is correct horse' };
    const config = { importProxy: { HTTPProxy: 'http://me:battery@proxy.test' } };
    await api.patch(CDI, { metadata: { annotations }, spec: { config } });
    await settled();
    const archive = plane.sandbox.newPath('report.tar.gz');
    expect(await look('status', '--bundle', archive)).toMatchObject({
      code: 0,
      stderr: expect.stringContaining(archive),
    });

    const files = await unpack(archive);
    expect(JSON.parse(files['status.json']).resources).toMatchObject([{ kind: 'CDI', state: 'ready' }]);
    expect(JSON.parse(files['versions.json']).images).toContain(operator.env.APISERVER_IMAGE);
    expect(parseObjects(files['objects/CDI.cdi.kubevirt.io.yaml'])).toMatchObject([
      {
        metadata: { annotations: { note: 'it is ***' } },
        spec: { config: { importProxy: { HTTPProxy: 'http://***@proxy.test' } } },
      },
    ]);
    expect(files['objects/Event.yaml']).toContain('kind: CDI');
    expect(files['objects/Secret.yaml']).toContain('cdi-apiserver-signer');
    expect(leaks(files, await api.list('/api/v1/secrets'))).toEqual([]);
    expect(Object.values(files).join('')).not.toContain('battery');
  });

  test('that cannot be written gets one line', async () => {
    expect(await look('status', '--bundle', '/nowhere/report.tar.gz')).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/^error: \/nowhere\/report.tar.gz: cannot be written: .*\n$/),
    });
  });
});

describe('uninstall', () => {
  beforeEach(async () => {
    await running.stop();
    // No pod serves CDI's own webhooks here.
    await plane.kubectl('delete', 'mutatingwebhookconfigurations,validatingwebhookconfigurations', '--all');
    await api.apply({
      apiVersion: 'cdi.kubevirt.io/v1beta1',
      kind: 'DataVolume',
      metadata: { name: 'disk', namespace: 'default' },
      spec: {},
    });
  });

  test('obeys uninstallStrategy, warns of DataVolumes, and asks', async () => {
    await api.patch(CDI, { spec: { uninstallStrategy: 'BlockUninstallIfWorkloadsExist' } });
    expect(await operator.cli(['uninstall', '--yes'])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('DataVolumes exist: default/disk'),
    });

    await api.patch(CDI, { spec: { uninstallStrategy: 'RemoveWorkloads' } });
    const { code, stdout } = await operator.cli(['uninstall'], { input: 'n\n' });
    expect(stdout).toMatch(/Deployment .*storage\/cdi-apiserver/);
    expect(stdout).toMatch(/Warning: Every DataVolume is deleted.*default\/disk/);
    expect(code).toBe(1);
    expect((await api.get(CDI)).metadata.deletionTimestamp).toBeUndefined();
  });

  test('says which right is missing when it must do the teardown itself', SPOILS, async () => {
    await api.delete(`${DEPLOYMENTS}/cdi-operator`);
    const role = '/apis/rbac.authorization.k8s.io/v1/clusterroles/reader';
    const rules = [
      { apiGroups: ['*'], resources: ['*'], verbs: ['get', 'list', 'watch'] },
      { apiGroups: ['*'], resources: ['cdis'], verbs: ['delete'] },
    ];
    await api.patch(role, { rules });
    expect(await look('uninstall', '--yes')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('cannot update resource "cdis"'),
    });
  });

  test("finishes when the operator's Deployment is gone, and goes on after a timeout", SPOILS, async () => {
    await api.delete(`${DEPLOYMENTS}/cdi-operator`);
    const disk = '/apis/cdi.kubevirt.io/v1beta1/namespaces/default/datavolumes/disk';
    await api.patch(disk, { metadata: { finalizers: ['example.org/hold'] } });
    const first = operator.cli(['uninstall', '--timeout', '8s'], { input: 'y\n' });
    expect(await first).toMatchObject({
      code: 2,
      stdout: expect.stringContaining('storage/cdi-apiserver'),
      stderr: expect.stringContaining('timed out'),
    });
    expect((await operator.cli(['uninstall', '--dry-run'])).stdout).toContain('datavolumes.cdi.kubevirt.io');

    const second = operator.cli(['uninstall', '--yes']);
    await api.patch(disk, { metadata: { finalizers: null } });
    expect(await second).toMatchObject({ code: 0, stderr: '' });
    expect([await api.get(CDI), await api.get(disk), ...(await api.list(DEPLOYMENTS))]).toEqual([undefined, undefined]);
    expect(await api.get('/apis/apiregistration.k8s.io/v1/apiservices/v1beta1.upload.cdi.kubevirt.io')).toBeUndefined();
    expect((await operator.cli(['uninstall'])).stdout).toContain('nothing to uninstall');
  });
});
