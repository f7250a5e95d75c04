/** The image for both architectures, as a registry serves it. Its programs see no file of this machine's. */
/* eslint-disable @nx/enforce-module-boundaries -- The image builder in tools is what this file tests. */
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { conditionOf, installOperator, startControlPlane, waitFor } from '@operators/testing';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { requireProgram } from '../../tools/bootstrap/programs.mjs';
import { folderOf, manifestsOf, selectApps } from '../../tools/src/images/apps.ts';
import { buildImage } from '../../tools/src/images/build.ts';
import { run } from '../../tools/src/images/command.ts';
import { appContents } from '../../tools/src/images/contents.ts';
import { ipv6Fault } from '../../tools/src/images/ipv6.ts';
import { push } from '../../tools/src/images/push.ts';
import { serveRegistry } from '../../tools/src/images/registry.ts';
import { enterRoot } from '../../tools/src/images/root.ts';
import { condaContents } from '../../tools/src/images/runtime/conda.ts';
import { emulator } from '../../tools/src/images/runtime/debian.ts';
import { ownRuntimes } from '../../tools/src/images/runtime/runtime.ts';
import { checkedVersion } from '../../tools/src/images/update/check.ts';

const [CDI] = selectApps(['cdi']);
const dir = mkdtempSync(join(tmpdir(), 'arm64-'));
const roots = {};

beforeAll(async () => {
  vi.stubEnv('DOCKER_CONFIG', dir);
  const runtimes = await ownRuntimes(['amd64', 'arm64']);
  const { host, stop } = await serveRegistry();
  try {
    const image = await buildImage(CDI, runtimes, { registry: host });
    await push(image);
    for (const { architecture } of runtimes) {
      const [folder, archive] = [join(dir, architecture), join(dir, 'root.tar')];
      await run(await requireProgram('crane'), [
        'export',
        `--platform=linux/${architecture}`,
        image.reference,
        archive,
      ]);
      mkdirSync(folder);
      await run('tar', ['-xf', archive, '-C', folder]);
      roots[architecture] = await enterRoot(folder, architecture === 'arm64' ? await emulator() : undefined);
    }
  } finally {
    stop();
  }
  // The first run downloads both runtimes and the emulator.
}, 600_000);
afterAll(() => rmSync(dir, { recursive: true }));

describe.each([
  ['amd64', 'x64'],
  ['arm64', 'arm64'],
])('on %s', (architecture, arch) => {
  test('Node 24 has its built-in modules and the CA roots', async () => {
    const root = roots[architecture];
    const facts = `JSON.stringify([process.arch, process.version, new Request('a:b').url, tls.getCACertificates('system').length])`;
    const [actual, version, url, authorities] = JSON.parse(
      await run(...root.node('--print', facts), { env: root.env }),
    );
    expect([actual, version, url]).toEqual([arch, expect.stringMatching(/^v24\./), 'a:b']);
    expect(authorities).toBeGreaterThan(50);
  });

  test("the operator accepts a certificate for the server's IPv6 address, and for no other", async () => {
    expect(await ipv6Fault(roots[architecture])).toBeUndefined();
    expect(await ipv6Fault(roots[architecture], '::2')).toContain("IP: ::1 is not in the cert's list");
  });
});

test('an update refuses a Node that rejects IPv6 addresses', async () => {
  const files = { ...(await condaContents()).files, ...(await appContents(CDI)).files };
  // Node 24.17 has this fault built in: it makes a domain of the host first, and an IPv6 address gives an empty one.
  const fault = `{ const tls = require('tls'), check = tls.checkServerIdentity;
    tls.checkServerIdentity = (host, cert) => check(require('url').domainToASCII(host), cert); }`;
  const faulty = {
    ...files,
    'app/main.js': { content: `${fault}\n${files['app/main.js'].content.toString().replace(/^#!.*/, '')}` },
  };
  await expect(checkedVersion(faulty)).rejects.toThrow(/is refused: the operator cannot reach a server by its IPv6/);
});

test("the arm64 operator installs CDI under upstream's command, and its pods keep to arm64", async () => {
  const plane = await startControlPlane();
  onTestFinished(() => plane.stop());
  const { api } = plane;
  const operator = await installOperator(plane, {
    bundle: 'apps/cdi-operator/dist/main.js',
    deployment: 'cdi-operator',
  });
  const [deployment] = await api.apply(
    (await manifestsOf(CDI, ['--platform', 'linux/arm64'])).filter(({ kind }) => kind === 'Deployment'),
  );
  expect(deployment.spec.template.spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution).toEqual({
    nodeSelectorTerms: [{ matchExpressions: [{ key: 'kubernetes.io/arch', operator: 'In', values: ['arm64'] }] }],
  });

  const root = roots.arm64;
  copyFileSync(operator.kubeconfig, join(root.folder, 'kubeconfig'));
  const ports = ['--metrics-bind-address=127.0.0.1:0', '--health-probe-bind-address=127.0.0.1:0'];
  const mark = await plane.audit.mark();
  const running = await plane.sandbox.start('arm64', ...root.node('/usr/bin/cdi-operator', ...ports), {
    env: { ...operator.env, ...root.env, KUBECONFIG: '/kubeconfig' },
  });
  await api.apply(readFileSync(join(folderOf(CDI), 'examples/cdi.yaml'), 'utf8'));
  await waitFor(
    'CDI to be ready',
    async () => {
      if (!running.running) throw new Error(`The operator exited:\n${running.logs()}`);
      return conditionOf(await api.get('/apis/cdi.kubevirt.io/v1beta1/cdis/cdi'), 'Ready')?.status === 'True';
    },
    { timeoutMs: 240_000 },
  );

  // It has replaced itself with a Node that has its flags, which is still the emulated one.
  expect(readFileSync(`/proc/${running.pid}/cmdline`, 'utf8')).toMatch(/^\/emulator\0\/usr\/bin\/node\0--/);
  const deployments = await api.list('/apis/apps/v1/namespaces/cdi/deployments');
  expect(deployments.map(({ metadata }) => metadata.name)).toEqual([
    'cdi-apiserver',
    'cdi-deployment',
    'cdi-operator',
    'cdi-uploadproxy',
  ]);
  expect(await plane.audit.forbidden(mark)).toEqual([]);
  expect(await running.stop()).toEqual({ code: 0, signal: null });
}, 360_000);
