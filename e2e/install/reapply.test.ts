/** Real `helm` and `kubectl` take each operator from the released commit to this one and back, beside its process. */
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  conditionOf,
  installOperator,
  parseObjects,
  pathOf,
  startControlPlane,
  startHcoWebhook,
  WORKSPACE,
} from '@operators/testing';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { calico } from '../chaos/subjects/calico.ts';
import { cdi } from '../chaos/subjects/cdi.ts';
import { hco } from '../chaos/subjects/hco.ts';
import { useCharts } from '../test/chart-support.ts';
import { buildReleased } from '../src/released.ts';

const NAMESPACES = { cdi: 'cdi', calico: 'tigera-operator', hco: 'kubevirt-hyperconverged' };
const CRDS = '/apis/apiextensions.k8s.io/v1/customresourcedefinitions';
const charts = useCharts();
let released;
beforeAll(async () => (released = await buildReleased()), 600_000);

const bundleOf = (app, release) => join(release === 'released' ? released : WORKSPACE, 'apps', app, 'dist/main.js');
/** The next release is this one with another schema, which is what appliers and operators have fought over. */
const asNext = (text) => text.replace(/( +)openAPIV3Schema:\n/g, '$&$1  title: next\n');

function kubectlInstaller(plane, app) {
  async function fileOf(release, ...flags) {
    const { stdout } = await plane.sandbox.run(process.execPath, [bundleOf(app, release), 'manifests', ...flags]);
    const file = plane.sandbox.newPath('manifests.yaml');
    writeFileSync(file, release === 'next' ? asNext(stdout) : stdout);
    return file;
  }
  const apply = async (...args) => plane.kubectl('apply', '--server-side', '-f', await fileOf(...args));
  return {
    apply,
    rollBack: apply,
    // The released CDI operator holds its CRD, until its successor has started.
    leaveRelease: () => (app === 'cdi-operator' ? apply('current', '--without-crds') : apply('current')),
    uninstall: async () =>
      plane.kubectl('delete', '--ignore-not-found', '-f', await fileOf('current', '--without-namespace')),
  };
}

function helmInstaller(plane, app, namespace) {
  const helm = (...words) => charts.helm(plane.kubeconfig, ...words, '-n', namespace);
  const next = plane.sandbox.newPath('next');
  cpSync(charts.path(app), next, { recursive: true });
  for (const file of readdirSync(join(next, 'templates')).filter((name) => name.startsWith('customresource')))
    writeFileSync(join(next, 'templates', file), asNext(readFileSync(join(next, 'templates', file), 'utf8')));
  const folders = { released: join(released, 'dist/charts', app), current: charts.path(app), next };
  const revisions = [];
  async function apply(release) {
    await helm('upgrade', '--install', '--create-namespace', app, folders[release]);
    revisions.push(release);
  }
  return {
    apply,
    async rollBack(release) {
      await helm('rollback', app, String(revisions.lastIndexOf(release) + 1));
      revisions.push(release);
    },
    leaveRelease: () => apply('current'),
    uninstall: () => helm('uninstall', app),
  };
}

/** What must not move when only the operator does: the operands' pods, and every certificate. */
async function operandsOf({ api }, own) {
  const [deployments, daemonSets, secrets] = await Promise.all(
    ['/apis/apps/v1/deployments', '/apis/apps/v1/daemonsets', '/api/v1/secrets'].map((path) => api.list(path)),
  );
  const entry = ({ metadata }, value) => [`${metadata.namespace}/${metadata.name}`, [metadata.uid, value]];
  const workloads = [...deployments, ...daemonSets].filter(({ metadata }) => !own.includes(metadata.name));
  return Object.fromEntries([
    ...workloads.map((one) => entry(one, one.spec.template)),
    ...secrets.filter(({ data }) => data?.['tls.crt']).map((one) => entry(one, one.data['tls.crt'])),
  ]);
}

describe.each([
  ['kubectl', kubectlInstaller],
  ['helm', helmInstaller],
])('%s', (tool, installerOf) => {
  test.for([cdi, calico, hco])(
    'installs, upgrades, rolls back and uninstalls $name',
    { timeout: 600_000 },
    async (subject) => {
      const plane = await startControlPlane();
      onTestFinished(() => plane.stop());
      const { api, audit } = plane;
      const [app, namespace] = [`${subject.name}-operator`, NAMESPACES[subject.name]];
      const installer = installerOf(plane, app, namespace);
      const [example] = parseObjects(readFileSync(join(WORKSPACE, subject.example), 'utf8'));
      let [installed, processes, env, running] = [undefined, []];

      /** Does what the Deployment's rollout does, and waits until the new leader has had its say. */
      async function roll(release) {
        const { deployment } = subject;
        installed = await installOperator(plane, {
          bundle: bundleOf(app, release),
          deployment,
          namespace,
          applied: true,
        });
        env ??= (await subject.accompany?.(plane, installed)) ?? {};
        const exits = await Promise.all(processes.map((one) => one.stop({ graceMs: 30_000 })));
        // The released bundle now and then deadlocks in `process.exit`, and is killed. This one must end by itself.
        if (running === 'current') expect(exits).toEqual(processes.map(() => ({ code: 0, signal: null })));
        running = release;
        processes = subject === hco ? [await startHcoWebhook(plane, installed, { viaService: true })] : [];
        const operator = await installed.start({ env });
        processes.push(operator);
        await expect.poll(operator.logs).toContain('"leading"');
        await audit.settle(1500);
      }
      async function expectReady(path) {
        await expect.poll(async () => conditionOf(await api.get(path), 'Ready')?.status).toBe('True');
        await audit.settle(1000);
      }
      const titles = async () =>
        (await api.list(CRDS))
          .filter(({ metadata }) => installed.manifests.some((one) => one.metadata.name === metadata.name))
          .flatMap(({ spec }) => spec.versions.map(({ schema }) => schema.openAPIV3Schema.title));
      /** The operator answers the act with no write to anything that the installer holds. */
      async function expectNoFight(act) {
        const mark = audit.mark();
        await act();
        await audit.settle(1500);
        const held = ({ resource, name }) =>
          installed.manifests.some(
            ({ kind, metadata }) => metadata.name === name && resource.startsWith(kind.toLowerCase()),
          );
        // Calico notes on one CRD what it has found in the others, in an annotation that no installer holds.
        const isNote = ({ name }) => name === 'tigerastatuses.operator.tigera.io';
        expect(audit.writes(mark).filter((write) => held(write) && !isNote(write))).toEqual([]);
      }

      await subject.prepare?.(plane);
      await installer.apply('released');
      await roll('released');
      await plane.kubectl('apply', '--server-side', '-n', namespace, '-f', join(WORKSPACE, subject.example));
      const path = await pathOf(api, example, namespace);
      await expectReady(path);
      const own = installed.manifests.filter(({ kind }) => kind === 'Deployment').map(({ metadata }) => metadata.name);
      const operands = await operandsOf(plane, own);
      expect(Object.keys(operands)).not.toEqual([]);

      async function upgrade() {
        // By now, the released operator has taken the alpha version out of the CRD, and so holds the rest.
        if (subject === cdi) await expect.poll(titles).toHaveLength(1);
        await installer.leaveRelease();
        await roll('current');
        await installer.apply('current');
        await expectReady(path);
        expect(await operandsOf(plane, own)).toEqual(operands);
      }
      await upgrade();
      const mark = audit.mark();
      await expectNoFight(() => installer.apply('current'));
      const crds = (objects) => objects.filter(({ kind }) => kind === 'CustomResourceDefinition');
      for (const { metadata, spec } of crds(installed.manifests))
        expect((await api.get(`${CRDS}/${metadata.name}`)).spec.versions).toEqual(spec.versions);

      await expectNoFight(() => installer.apply('next'));
      expect(new Set(await titles())).toEqual(new Set(['next']));
      await expectNoFight(() => installer.rollBack('current'));
      expect(new Set(await titles())).toEqual(new Set([undefined]));
      expect(audit.forbidden(mark)).toEqual([]);

      await installer.rollBack('released');
      await roll('released');
      await expectReady(path);
      await upgrade();

      const advice = expect.stringMatching(new RegExp(`To remove the operator too: .*${tool}`));
      expect(await installed.cli(['uninstall', '--yes', '--timeout', '2m'])).toMatchObject({ code: 0, stdout: advice });
      await installer.uninstall();
      await expect.poll(() => api.list('/apis/apps/v1/deployments')).toEqual([]);
      await expect.poll(() => api.list('/apis/apps/v1/daemonsets')).toEqual([]);
    },
  );
});
