/** `images` and the mirror, on the densest resources that the golden files have. */
import { spawnSync } from 'node:child_process';
import { parseObjects } from '@operators/testing';
import { expect, test } from 'vitest';

const MIRROR = 'mirror.test:5000/all';
const bundleOf = (app) => new URL(`../../apps/${app}-operator/dist/main.js`, import.meta.url).pathname;
const cli = (app, ...args) =>
  spawnSync(process.execPath, [bundleOf(app), ...args], {
    cwd: new URL(`../../apps/${app}-operator/${app === 'hco' ? 'assets' : 'examples'}`, import.meta.url),
    env: {},
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
const lines = (...args) => cli(...args).stdout.match(/.+/g);
/** Whatever has a registry and a tag or digest, wherever it stands. This knows nothing of how `images` finds them. */
const references = (text) =>
  [
    ...new Set(text.match(/(?<![\w.:-]|https?:\/\/)[\w-]+(\.[\w-]+)+(:\d+)?(\/[\w.-]+)+(:\w[\w.-]*|@sha256:\w+)/g)),
  ].sort();

test.for([
  ['calico', ['openshift', 'addons'], 'quay.io/calico/whisker-backend:v3.32.1'],
  ['cdi', ['plain'], 'quay.io/kubevirt/cdi-importer:v1.66.0'],
  ['hco', ['plain', 'openshift', 'nodes'], 'quay.io/containerdisks/fedora:latest'],
])('%s lists what it renders, and the mirror takes all of it', ([app, inputs, sample]) => {
  const files = inputs.flatMap((name) => ['-f', `../test/golden/inputs/${name}.yaml`]);
  const own = ['--image', 'registry.example/team/operator:1'];
  const pairs = lines(app, 'images', ...files, ...own, '--mirror', MIRROR, '--with-source').map((line) =>
    line.split(' '),
  );
  const rendered = cli(app, 'render', ...files, '-e', `IMAGE_MIRROR=${MIRROR}/`).stdout;
  expect([...references(rendered), `${MIRROR}/team/operator:1`].sort()).toEqual(pairs.map(([, copy]) => copy).sort());
  expect(pairs).toContainEqual([sample, sample.replace('quay.io', MIRROR)]);
  expect(lines(app, 'images', ...own)).toEqual(expect.arrayContaining(pairs.map(([source]) => source)));
});

test("the operator's Deployment in the files gives its image, its variables and its mirror", () => {
  const own = 'registry.example/cdi:1@sha256:0a';
  const input = cli('cdi', 'manifests', '--without-crds', '--image', own).stdout.replace(
    /quay\S+cloner\S+/,
    'a.example/cloner:9',
  );
  const listed = (text, ...args) =>
    spawnSync(process.execPath, [bundleOf('cdi'), 'images', '-f', '-', ...args], {
      input: text,
      encoding: 'utf8',
    }).stdout.split('\n');
  expect(listed(input, '--mirror', MIRROR, '--with-source')).toEqual(
    expect.arrayContaining([`${own} ${MIRROR}/cdi:1`, `a.example/cloner:9 ${MIRROR}/cloner:9`]),
  );
  const mirrored = cli('cdi', 'manifests', '--without-crds', '--mirror', MIRROR).stdout;
  expect(listed(mirrored)).toContain(`${MIRROR}/kubevirt/cdi-cloner:v1.66.0`);
});

test("HCO's boot images are listed from any folder", () => {
  expect(spawnSync(process.execPath, [bundleOf('hco'), 'images'], { cwd: '/' }).stdout.toString()).toContain(
    'containerdisks/fedora',
  );
});

test("manifests --mirror moves the operator's image and tells each of its Deployments", () => {
  const { stdout } = cli('hco', 'manifests', '--without-crds', '--mirror', MIRROR, '--image', 'team/hco@sha256:0a');
  const objects = parseObjects(stdout);
  const containers = objects.flatMap(({ spec }) => spec?.template?.spec.containers ?? []);
  const moved = {
    image: `${MIRROR}/team/hco@sha256:0a`,
    env: expect.arrayContaining([{ name: 'IMAGE_MIRROR', value: MIRROR }]),
  };
  expect(containers).toMatchObject([moved, moved]);
  expect(objects.map(({ kind }) => kind)).not.toContain('CustomResourceDefinition');
});

test.for([
  [['images', '--mirror', 'https://mirror.test'], /--mirror.*must be a registry with an optional path/],
  [['images', '--with-source'], /--with-source goes with --mirror/],
  [['render', '-f', 'cdi.yaml', '-e', 'IMAGE_MIRROR=team'], /IMAGE_MIRROR: must be a registry/],
])('%j is refused in one line', ([args, words]) => {
  expect(cli('cdi', ...args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(words) });
});
