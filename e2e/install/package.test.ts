/** The npm package, packed from the working tree and installed outside any checkout, on Node 20. */
import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import {
  addOperandApis,
  conditionOf,
  findProgram,
  installOperator,
  parseObjects,
  pathOf,
  startControlPlane,
  startHcoWebhook,
  startOperandStandIns,
  WORKSPACE,
} from '@operators/testing';
import { afterAll, expect, onTestFailed, onTestFinished, test, vi } from 'vitest';

const { name: NAME } = JSON.parse(readFileSync(join(WORKSPACE, 'package.json'), 'utf8'));
const NODE = findProgram('node20');
const HCO_CRD = '/apis/apiextensions.k8s.io/v1/customresourcedefinitions/hyperconvergeds.hco.kubevirt.io';

const OPERATORS = [
  {
    bin: 'cdi-operator',
    deployment: 'cdi-operator',
    // Its resource comes from HyperConverged, and a cluster takes only one.
    operand: '/apis/apps/v1/namespaces/cdi/deployments/cdi-apiserver',
  },
  {
    bin: 'calico-operator',
    deployment: 'tigera-operator',
    example: 'installation.yaml',
    operand: '/apis/apps/v1/namespaces/calico-system/daemonsets/calico-node',
  },
  {
    bin: 'hco-operator',
    deployment: 'hyperconverged-cluster-operator',
    example: 'hyperconverged.yaml',
    operand: '/apis/kubevirt.io/v1/namespaces/kubevirt-hyperconverged/kubevirts/kubevirt-kubevirt-hyperconverged',
  },
];

const scratch = mkdtempSync(join(tmpdir(), 'package-'));
afterAll(() => rmSync(scratch, { recursive: true }));

function folder(name) {
  mkdirSync(join(scratch, name), { recursive: true });
  return join(scratch, name);
}

/** A person's shell, where `node` is Node 20 and nothing is left of the npm script that runs this test. */
const SHELL = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_(?!config_(registry|cache)$)/.test(name)),
  ),
  PATH: [folder('path'), process.env.PATH].join(delimiter),
  KUBECONFIG: join(scratch, 'no-cluster'),
};
symlinkSync(NODE, join(scratch, 'path/node'));

async function run(cwd, program, ...args) {
  return (await promisify(execFile)(program, args, { cwd, env: SHELL, maxBuffer: Infinity })).stdout;
}

/** The URL of a repository whose one commit is the working tree. */
async function gitUrl() {
  const copy = folder('repository');
  const files = await run(WORKSPACE, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of files.split('\0').filter((each) => each && existsSync(join(WORKSPACE, each))))
    cpSync(join(WORKSPACE, file), join(copy, file));
  const git = (...args) => run(copy, 'git', '-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args);
  await git('init');
  await git('add', '.');
  await git('commit', '--no-gpg-sign', '--message', 'Hold the working tree');
  return `git+file://${copy}`;
}

/** Makes each thing when a test first asks for it, so that a test run alone waits only for its own. */
function memoised(make) {
  const made = new Map();
  return (key) => made.get(key) ?? made.set(key, make(key)).get(key);
}

const packed = memoised(async () => {
  return JSON.parse(await run(WORKSPACE, 'npm', 'pack', '--json', '--pack-destination', scratch))[0];
});
const repository = memoised(gitUrl);

const installed = memoised(async (how) => {
  const [home, isGlobal] = [folder(how), how.startsWith('global')];
  const source = how.endsWith('git') ? await repository() : join(scratch, (await packed()).filename);
  await run(home, 'npm', 'install', '--prefer-offline', '--prefix', home, ...(isGlobal ? ['--global'] : []), source);
  const modules = join(home, isGlobal ? 'lib/node_modules' : 'node_modules');
  return { modules, root: join(modules, NAME), bins: isGlobal ? join(home, 'bin') : join(modules, '.bin') };
});

// An install from git fetches the build tools.
vi.setConfig({ testTimeout: 600_000 });

let plane;
afterAll(() => plane?.stop());

test('the tarball holds the commands, their data, examples and licences, and brings no other package', async () => {
  const wanted = /^dist\/package\/\w+-operator\/(bin\.js|main\.js|package\.json|THIRD-PARTY|(assets|examples)\/.+)$/;
  const others = (await packed()).files.map(({ path }) => path).filter((path) => !wanted.test(path));
  expect(others.sort()).toEqual(['LICENSE', 'README.md', 'package.json']);
  const { root, modules } = await installed('tarball');
  const { packages } = JSON.parse(readFileSync(join(modules, '.package-lock.json'), 'utf8'));
  expect(Object.keys(packages)).toEqual([`node_modules/${NAME}`]);
  expect(packages[`node_modules/${NAME}`]).not.toHaveProperty('hasInstallScript');
  for (const { bin } of OPERATORS)
    expect(readFileSync(join(root, 'dist/package', bin, 'THIRD-PARTY'), 'utf8')).toMatch(/^zod [\d.]+ \(MIT\)\n\nMIT/m);
});

test.concurrent.for(['tarball', 'global tarball', 'git', 'global git'])(
  "a %s install prints on Node 20, in any folder, what the checkout prints on Node 24 among HCO's data files",
  async (source) => {
    const { bins } = await installed(source);
    expect(readdirSync(bins)).toEqual(OPERATORS.map(({ bin }) => bin).sort());
    expect(await run(scratch, 'node', '--version')).toMatch(/^v20\./);
    const app = join(WORKSPACE, 'apps/hco-operator');
    const files = ['plain', 'openshift', 'nodes'].flatMap((name) => ['-f', `${app}/test/golden/inputs/${name}.yaml`]);
    const [printed, expected] = await Promise.all([
      run(folder('elsewhere'), join(bins, 'hco-operator'), 'render', ...files),
      run(join(app, 'assets'), process.execPath, join(app, 'dist/main.js'), 'render', ...files),
    ]);
    expect(printed).toContain('centos-stream9-image-cron');
    expect(printed).toBe(expected);
  },
);

test('an older Node is told what is needed', async () => {
  const pretend = 'data:text/javascript,Object.defineProperty(process.versions,"node",{value:"18.20.0"})';
  const bin = join((await installed('tarball')).bins, 'cdi-operator');
  await expect(run(scratch, 'node', '--import', pretend, bin, 'status')).rejects.toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/^error: Node 20 or newer is needed, and .+\n$/),
  });
});

test.for(['tarball', 'git'])(
  'from a %s install, each operator installs its operands, reports on them and removes them',
  async (source) => {
    const { bins, root } = await installed(source);
    if (!plane) await addOperandApis((plane = await startControlPlane()));
    // What a failure leaves behind would fail the next test too.
    onTestFailed(async () => {
      await plane.stop();
      plane = undefined;
    });
    const { api, audit } = plane;
    const operators = [];
    for (const each of OPERATORS) {
      expect(await api.get(each.operand)).toBeUndefined();
      operators.push({
        ...each,
        ...(await installOperator(plane, { ...each, bundle: join(bins, each.bin), node: NODE })),
      });
    }
    const [, calico, hco] = operators;
    const standIns = startOperandStandIns(plane, { env: hco.env });
    const processes = await Promise.all([startHcoWebhook(plane, hco), ...operators.map(({ start }) => start())]);
    onTestFinished(async () => {
      standIns.stop();
      await Promise.all(processes.map(({ kill }) => kill()));
    });

    const resources = [calico, hco].flatMap(({ bin, example }) =>
      parseObjects(readFileSync(join(root, 'dist/package', bin, 'examples', example), 'utf8')),
    );
    await api.apply(resources);
    for (const resource of resources) {
      const path = await pathOf(api, resource);
      await expect.poll(async () => conditionOf(await api.get(path), 'Ready')).toMatchObject({ status: 'True' });
    }
    await audit.settle();

    const env = { PATH: folder('path'), KUBECONFIG: plane.kubeconfig };
    const command = (bin, ...args) => plane.sandbox.run(join(bins, bin), args, { env, cwd: folder('elsewhere') });
    for (const { bin, operand } of operators) {
      expect(await api.get(operand)).toBeDefined();
      const report = plane.sandbox.newPath('report.tar.gz');
      const [diff, status] = await Promise.all([command(bin, 'diff'), command(bin, 'status', '--bundle', report)]);
      expect(diff).toEqual({ code: 0, stdout: 'No changes.\n', stderr: '' });
      expect(status).toEqual({
        code: 0,
        stdout: expect.stringMatching(/Nothing is blocked\.\n$/),
        stderr: expect.stringContaining(report),
      });
      expect(await run(scratch, 'tar', '-tzf', report)).toContain('bundle/objects/Deployment.apps.yaml');
    }

    for (const removed of await Promise.all([calico, hco].map(({ bin }) => command(bin, 'uninstall', '--yes'))))
      expect(removed).toMatchObject({ code: 0, stderr: '' });
    for (const { operand } of operators) await expect.poll(() => api.get(operand)).toBeUndefined();
    expect(audit.forbidden()).toEqual([]);
    await Promise.all(processes.map(async ({ stop, logs }) => expect((await stop()).code, logs()).toBe(0)));
    // Its conversion now points at this test's webhook, beside which the next manifests could not name a Service.
    await api.delete(HCO_CRD);
    await expect.poll(() => api.get(HCO_CRD)).toBeUndefined();
  },
);
