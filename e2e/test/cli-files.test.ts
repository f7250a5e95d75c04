import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, expect, test } from 'vitest';

const BUNDLE = new URL('../../apps/cdi-operator/dist/main.js', import.meta.url).pathname;
const cdi = (spec) =>
  JSON.stringify({ apiVersion: 'cdi.kubevirt.io/v1beta1', kind: 'CDI', metadata: { name: 'cdi' }, spec });

const cwd = mkdtempSync(join(tmpdir(), 'files-'));
afterAll(() => rmSync(cwd, { recursive: true }));
for (const [file, text] of Object.entries({
  'repo/a.yaml': cdi({ imagePullPolicy: 'Always' }),
  'repo/b.yml': '{ apiVersion: v1, kind: ConfigMap, metadata: { name: other, namespace: cdi } }',
  'repo/README.md': ': not YAML [',
  'repo/prod/cdi.json': cdi({ imagePullPolicy: 'Never' }),
  'base/kustomization.yaml': 'resources: []',
  'outer/inner/bad.yaml': cdi({ imagePullPolice: 'Never' }),
})) {
  mkdirSync(dirname(join(cwd, file)), { recursive: true });
  writeFileSync(join(cwd, file), text);
}

const render = (args) =>
  spawnSync(process.execPath, [BUNDLE, 'render', ...args.split(' ')], {
    cwd,
    // Node warns on stderr when the runner sets both NO_COLOR and FORCE_COLOR.
    env: {},
    encoding: 'utf8',
    input: cdi({ imagePullPolicy: 'IfNotPresent' }),
  });

test.each([
  ['-f repo/a.yaml -f repo/b.yml', 'Always'],
  ['-f repo', 'Always'],
  ['-R -f repo', 'Never'],
  ['-f repo/prod -f repo/a.yaml', 'Always'],
  ['-f repo -f -', 'IfNotPresent'],
])('%s reads every file, and the last resource wins', (args, policy) => {
  expect(render(args).stdout.match(/(?<=imagePullPolicy: )\w+/g)).toEqual([policy, policy, policy]);
});

test.each([
  ['-f base', 'base/kustomization.yaml: is for kustomize; pipe `kubectl kustomize base` into `-f -`'],
  ['-f repo -f gone', 'gone: no such file'],
  ['-f outer', 'outer: holds no .yaml, .yml or .json file; -R reads its folders too'],
  ['-f repo -Rf outer', 'outer/inner/bad.yaml: CDI cdi: spec.imagePullPolice: no such field'],
  ['-f repo/b.yml', 'repo/b.yml: holds no CDI; it holds ConfigMap cdi/other'],
])('%s gets one line that names the file', (args, message) => {
  expect(render(args)).toMatchObject({ status: 2, stderr: `error: ${message}\n` });
});

test('a crash prints its stack, and not the bundle', () => {
  const crash = 'data:text/javascript,process.once("beforeExit", () => { throw new Error("boom") })';
  const { status, stderr } = spawnSync(process.execPath, ['--import', crash, BUNDLE, '--version'], {
    encoding: 'utf8',
    // The colour settings of a test run can make Node print a warning first.
    env: { ...process.env, FORCE_COLOR: undefined },
  });
  expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringMatching(/^Error: boom\n {4}at /) });
});
