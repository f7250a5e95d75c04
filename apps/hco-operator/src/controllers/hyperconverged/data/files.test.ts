import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { environment } from '../../../config.ts';
import { loadData } from './files.ts';

function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), 'data-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

const load = (files, env = {}, packaged = {}) =>
  loadData(environment.parse({ OPERATOR_NAMESPACE: 'a', ...env }), folderWith(files), folderWith(packaged));

const QUICK_START = '{apiVersion: console.openshift.io/v1, kind: ConsoleQuickStart, metadata: {name: a}}';
const patches = (entry) => JSON.stringify({ hcoCRPatchList: [{ semverRange: '<2.0.0', jsonPatch: [], ...entry }] });

test('with no files there is no data, and an empty file of upgrade patches is not a missing one', async () => {
  expect(await load({})).toEqual({ quickStarts: [], dashboards: [], imageStreams: [], bootImages: [] });
  expect((await load({ 'upgradePatches.json': '{}' })).upgradePatches).toEqual({ patches: [], removals: [] });
});

test('a folder can be moved, and is read in depth', async () => {
  const { quickStarts } = await load(
    { 'tours/deep/a.yaml': QUICK_START, 'tours/notes.txt': '{' },
    { QUICK_START_FILES_LOCATION: 'tours' },
  );
  expect(quickStarts.map(({ metadata }) => metadata.name)).toEqual(['a']);
});

test("a folder that the working directory lacks is the package's, and one that it has replaces the package's", async () => {
  const stream = '{apiVersion: image.openshift.io/v1, kind: ImageStream, metadata: {name: b, namespace: c}}';
  const packaged = { 'quickStart/a.yaml': QUICK_START, 'imageStreams/b.yaml': stream };
  const data = await load({ 'quickStart/own.yaml': QUICK_START.replace('name: a', 'name: own') }, {}, packaged);
  expect([...data.quickStarts, ...data.imageStreams].map(({ metadata }) => metadata.name)).toEqual(['own', 'b']);
});

test.each([
  [{ 'quickStart/a.yaml': 'a: [' }, /quickStart\/a\.yaml:1:/],
  [
    { 'quickStart/a.yaml': QUICK_START, 'quickStart/b.yaml': QUICK_START },
    /b\.yaml: a is already defined in .*a\.yaml/,
  ],
  [
    { 'dashboard/a.yaml': '{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}' },
    /dashboard\/a\.yaml: metadata\.namespace/,
  ],
  [{ 'dataImportCronTemplates/a.yaml': '- metadata: {name: a}' }, /a\.yaml: \[0\]\.spec/],
  [
    { 'upgradePatches.json': patches({ semverRange: 'old' }) },
    /upgradePatches\.json: hcoCRPatchList\[0\]\.semverRange/,
  ],
  [
    { 'upgradePatches.json': patches({ jsonPatch: [{ op: 'remove', path: '/status' }] }) },
    /jsonPatch: \/status is not under \/spec\//,
  ],
])('a bad file is named, with its cause: %j', async (files, message) => {
  await expect(load(files)).rejects.toThrow(message);
});
