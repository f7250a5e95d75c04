import { readFileSync } from 'node:fs';
import {
  addOperandApis,
  conditionOf,
  FOREIGN_OPERANDS,
  installOperator,
  parseObjects,
  pathOf,
  startHcoWebhook,
  startOperandStandIns,
} from '@operators/testing';
import { INSTALLS, sharePlane, SPOILS } from '@operators/testing/vitest';
import { describe, expect, test } from 'vitest';
import { expectReaderSuffices, expectWrites, fileOf, readOnlyKubeconfig } from '../test/cli-support.ts';

const OPERANDS = [...FOREIGN_OPERANDS, 'CDI'];

function subject(app, deployment, example) {
  const [resource] = parseObjects(
    readFileSync(new URL(`../../apps/${app}-operator/examples/${example}.yaml`, import.meta.url), 'utf8'),
  );
  return { app, deployment, resource };
}

const calico = subject('calico', 'tigera-operator', 'installation');
const hco = subject('hco', 'hyperconverged-cluster-operator', 'hyperconverged');

describe.each([
  {
    ...calico,
    edit: { calicoNetwork: { ...calico.resource.spec.calicoNetwork, mtu: 1400 } },
    shown: '~ update DaemonSet calico-system/calico-node  (restarts 2 pods)',
    victim: '/apis/apps/v1/namespaces/calico-system/deployments/calico-kube-controllers',
    damage: { spec: { replicas: 3 } },
    refused: {
      calicoNetwork: { ipPools: [{ ...calico.resource.spec.calicoNetwork.ipPools[0], cidr: '10.9.0.0/16' }] },
    },
    refusal: /10\.9\.0\.0\/16/,
  },
  {
    ...hco,
    edit: { liveMigrationConfig: { parallelMigrationsPerCluster: 9 } },
    shown: 'spec.configuration.migrations.parallelMigrationsPerCluster\n      - 5\n      + 9',
    victim: '/apis/cdi.kubevirt.io/v1beta1/cdis/cdi-kubevirt-hyperconverged',
    damage: { spec: { uninstallStrategy: 'RemoveWorkloads' } },
    refused: { tuningPolicy: 'annotation' },
    refusal: /tuningPolicy/,
  },
])('$app', ({ app, deployment, resource, edit, shown, victim, damage, refused, refusal }) => {
  let plane, api, audit, operator, reader, standIns, running;
  const look = (...args) => operator.cli(args, { env: reader });
  const isStatus = ({ resource, kind }) => resource === 'tigerastatuses' || kind === 'TigeraStatus';
  const live = async () => api.get(await pathOf(api, resource));

  sharePlane({
    nodes: 2,
    async setUp(started) {
      ({ api, audit } = plane = started);
      await addOperandApis(plane, OPERANDS);
      reader = { KUBECONFIG: await readOnlyKubeconfig(plane) };
      operator = await installOperator(plane, { bundle: `apps/${app}-operator/dist/main.js`, deployment });
      standIns = startOperandStandIns(plane, { env: operator.env, kinds: OPERANDS });
    },
    async restore() {
      await api.apply(resource);
      if (!running?.running) running = await operator.start();
      await settled();
    },
    tearDown: () => standIns?.stop(),
  });

  async function settled() {
    await audit.settle(500);
    await expect.poll(async () => conditionOf(await live(), 'Ready')?.status).toBe('True');
    await audit.settle(500);
  }

  async function foretold(args, makeChange) {
    const mark = audit.mark();
    const { code, stdout, stderr } = await look('diff', '-o', 'json', ...args);
    expect({ code, stderr, writes: audit.writes(mark) }).toEqual({ code: 1, stderr: '', writes: [] });
    await makeChange();
    await expectWrites(plane, mark, JSON.parse(stdout).changes, isStatus, settled);
    expect(await look('diff')).toMatchObject({ code: 0, stdout: 'No changes.\n' });
  }

  test('diff foretells an install', INSTALLS, async () => {
    await foretold(['-f', fileOf(plane, resource)], async () => {
      await api.apply(resource);
      running = await operator.start();
    });
  });

  test('diff foretells an edit', async () => {
    const edited = { ...resource, spec: { ...resource.spec, ...edit } };
    expect((await look('diff', '-f', fileOf(plane, edited))).stdout).toContain(shown);
    await foretold(['-f', fileOf(plane, edited)], () => api.apply(edited));
  });

  test('diff foretells a repair', async () => {
    await running.stop();
    await api.patch(victim, damage);
    await foretold([], async () => (running = await operator.start()));
  });

  test('diff and status both give a refusal that fails no write', async () => {
    const edited = { ...resource, spec: { ...resource.spec, ...refused } };
    const said = expect.stringMatching(refusal);
    expect(await look('diff', '-f', fileOf(plane, edited))).toMatchObject({ code: 2, stderr: said });
    await api.apply(edited);
    expect(await look('status')).toMatchObject({ code: 1, stdout: said });
  });

  test.runIf(app === 'calico')('diff merges a FelixConfiguration into the one that the operator fills in', async () => {
    const felix = {
      apiVersion: 'crd.projectcalico.org/v1',
      kind: 'FelixConfiguration',
      metadata: { name: 'default' },
      spec: { logSeverityScreen: 'Debug' },
    };
    const file = fileOf(plane, [resource, felix]);
    expect(await look('diff', '-f', file)).toMatchObject({ code: 0, stdout: 'No changes.\n', stderr: '' });
  });

  test.runIf(app === 'calico')('diff warns of a setting that has no effect', async () => {
    const file = fileOf(plane, { ...resource, spec: { ...resource.spec, nodeMetricsPort: 0 } });
    expect((await look('diff', '-f', file)).stderr).toMatch(/^warning: spec\.nodeMetricsPort/);
  });

  test.runIf(app === 'calico')(
    'diff says which restarts depend on a new image, in an upgrade and a takeover',
    async () => {
      const uncertain = async (...args) =>
        JSON.parse((await look('diff', '-o', 'json', ...args)).stdout)
          .uncertain.map(({ name }) => name)
          .sort();
      const release = async (...args) =>
        fileOf(plane, parseObjects((await operator.cli(['manifests', ...args])).stdout));
      expect(await uncertain('-f', await release())).toEqual([]);
      expect(await uncertain('-f', await release('--image', 'registry.test/next:1'))).toEqual([
        'calico-kube-controllers',
        'calico-node',
        'calico-typha',
      ]);
      await running.stop();
      await api.patch(victim, { metadata: { annotations: { 'operator.tigera.io/last-applied-configuration': null } } });
      expect((await look('diff')).stdout).toContain(
        '? Deployment calico-system/calico-kube-controllers  (restarts 1 pod if the new image differs in its public CAs)',
      );
    },
  );

  test('diff does not pass over a misspelt kind or name beside a sound resource', async () => {
    const beside = (change) => look('diff', '-f', fileOf(plane, [resource, { ...resource, ...change }]));
    expect(await beside({ kind: 'Misspelt' })).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/resource\.json: Misspelt .* has no such kind\n$/),
    });
    expect(await beside({ metadata: { ...resource.metadata, name: 'prod' } })).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/resource\.json: \w+ \S*prod: .*name/),
    });
  });

  test('status finds nothing blocked', async () => {
    expect(await look('status')).toMatchObject({ code: 0, stdout: expect.stringContaining(`✓ ${resource.kind} `) });
  });

  test('the read-only account is enough', () => expectReaderSuffices(plane, operator));

  test.runIf(app === 'hco')('diff defaults and refuses as admission does', SPOILS, async () => {
    const diff = (object) => look('diff', '-f', fileOf(plane, object));
    const unsound = { ...resource, spec: { certConfig: { server: { renewBefore: '30h' } } } };
    const fault = 'spec.certConfig.server: duration is smaller than renewBefore';
    expect(await diff(unsound)).toMatchObject({ code: 1, stderr: expect.stringContaining(`warning: ${fault}`) });

    await startHcoWebhook(plane, operator);
    await api.apply(resource);
    await expect.poll(async () => (await live()).spec.evictionStrategy).toBe('LiveMigrate');
    await settled();
    const v1 = await api.get((await pathOf(api, resource)).replace('v1beta1', 'v1'));
    for (const same of [resource, { ...resource, spec: { ...resource.spec, evictionStrategy: null } }])
      expect(await diff(same)).toMatchObject({ code: 0, stdout: 'No changes.\n', stderr: '' });
    expect(await diff(v1)).toMatchObject({ code: 0, stdout: 'No changes.\n' });
    expect(await diff(unsound)).toMatchObject({ code: 2, stderr: expect.stringContaining(fault) });
    expect(await diff({ ...resource, metadata: { ...resource.metadata, name: 'other' } })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('does not match expected name'),
    });
  });

  test('uninstall finishes when the operator is gone, even with its webhooks still registered', SPOILS, async () => {
    await running.kill();
    await api.delete(`/apis/apps/v1/namespaces/${operator.namespace}/deployments/${deployment}`);
    const shipped = parseObjects((await operator.cli(['manifests'])).stdout);
    await api.apply(shipped.filter(({ kind }) => kind.endsWith('WebhookConfiguration')));
    expect(await operator.cli(['uninstall', '--yes', '--timeout', '90s'])).toMatchObject({ code: 0, stderr: '' });
    expect([await live(), await api.get(victim)]).toEqual([undefined, undefined]);
  });
});
