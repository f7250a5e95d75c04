import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { environment } from '../../../config.ts';
import { loadData } from './files.ts';

function load(files, env = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'data-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return loadData(environment.parse({ OPERATOR_NAMESPACE: 'a', ...env }), folder);
}

const QUICK_START = '{apiVersion: console.openshift.io/v1, kind: ConsoleQuickStart, metadata: {name: a}}';
const patches = (entry) => JSON.stringify({ hcoCRPatchList: [{ semverRange: '<2.0.0', jsonPatch: [], ...entry }] });

test('with no files there are only the built-in upgrade patches, which a file replaces', async () => {
  const { upgradePatches, ...rest } = await load({});
  expect(rest).toEqual({ quickStarts: [], dashboards: [], imageStreams: [], bootImages: [] });
  expect(upgradePatches.removals).not.toEqual([]);
  expect((await load({ 'upgradePatches.json': '{}' })).upgradePatches).toEqual({ patches: [], removals: [] });
});

test('a folder can be moved, and is read in depth', async () => {
  const { quickStarts } = await load(
    { 'tours/deep/a.yaml': QUICK_START, 'tours/notes.txt': '{' },
    { QUICK_START_FILES_LOCATION: 'tours' },
  );
  expect(quickStarts.map(({ metadata }) => metadata.name)).toEqual(['a']);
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
