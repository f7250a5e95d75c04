import { createHash } from 'node:crypto';
import { storedType } from '@operators/core';
import { expect, test, vi } from 'vitest';
import { V3 } from '../calico.ts';
import { calicoCrds, calicoCrdTypes, SCHEMA_REVISION } from './index.ts';
import { EDITIONS } from './lines.ts';

const versionOf = async (line: string, kind: string) =>
  (await calicoCrds(line)).find(({ spec }) => spec.names.kind === kind).spec.versions[0];
const specOf = async (line: string, kind: string) =>
  (await versionOf(line, kind)).schema.openAPIV3Schema.properties.spec;

test.each(EDITIONS)('the CRDs of $line in $group define its types, in their order', async ({ line, group }) => {
  expect((await calicoCrds(line, group)).map(storedType)).toEqual(calicoCrdTypes(line, group));
});

test('ClusterNetworkPolicy replaces the two admin policies in v3.32', () => {
  const [older, newer] = ['v3.31', 'v3.32'].map((line) => calicoCrdTypes(line).map(({ kind }) => kind));
  expect(older.filter((kind) => !newer.includes(kind))).toEqual(['AdminNetworkPolicy', 'BaselineAdminNetworkPolicy']);
  expect(newer.filter((kind) => !older.includes(kind))).toEqual(['ClusterNetworkPolicy']);
  expect(newer).toHaveLength(23);
});

test("KubeControllersConfiguration's status is a subresource from v3.32", async () => {
  expect(await versionOf('v3.31', 'KubeControllersConfiguration')).not.toHaveProperty('subresources');
  expect(await versionOf('v3.32', 'KubeControllersConfiguration')).toHaveProperty('subresources.status', {});
});

test('each line has its own fields, defaults and rules', async () => {
  const [older, newer] = [await specOf('v3.31', 'FelixConfiguration'), await specOf('v3.32', 'FelixConfiguration')];
  for (const added of ['properties.nodeSelector', 'properties.nftablesMode.default', 'x-kubernetes-validations']) {
    expect(older).not.toHaveProperty(added);
    expect(newer).toHaveProperty(added);
  }
  expect(older).toHaveProperty('properties.iptablesLockTimeout');
  expect(newer).not.toHaveProperty('properties.iptablesLockTimeout');
});

test('an unknown line is refused by name', async () => {
  expect(() => calicoCrdTypes('v3.30')).toThrow(/known for v3.31, .*not for "v3.30"/);
  await expect(calicoCrds('v3.32.1')).rejects.toThrow(/not for "v3.32.1"/);
  expect(() => calicoCrdTypes('v3.31', V3)).toThrow(/projectcalico.org\/v3 are known for v3.32, .*not for "v3.31"/);
});

test('the schemas load only when CRDs are asked for', async () => {
  const load = vi.fn(() => ({ generate: () => [] }));
  vi.resetModules();
  vi.doMock('./generate.ts', load);
  const fresh = await import('./index.ts');
  fresh.calicoCrdTypes('v3.32');
  expect(load).not.toHaveBeenCalled();
  await fresh.calicoCrds('v3.32');
  expect(load).toHaveBeenCalledOnce();
  vi.doUnmock('./generate.ts');
});

// A new line only adds a digest. If a digest changes, raise SCHEMA_REVISION, or clusters keep the CRDs that they have.
test('no CRD changes within a revision', async () => {
  const digests: Record<string, string> = {};
  for (const { line, group } of EDITIONS) {
    const text = JSON.stringify(await calicoCrds(line, group));
    digests[group === V3 ? `${line} in v3 mode` : line] = createHash('sha256').update(text).digest('hex').slice(0, 12);
  }
  expect({ SCHEMA_REVISION, ...digests }).toEqual({
    SCHEMA_REVISION: 1,
    'v3.31': 'f013b6aaaf1a',
    'v3.32': 'e1430259dc48',
    'v3.33': '167673e5fd82',
    'v3.32 in v3 mode': '4d95cd418006',
    'v3.33 in v3 mode': '80ec5eee6089',
  });
});
