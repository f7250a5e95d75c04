import { expect, test } from 'vitest';
import { chooseRelease, lackedFields, releaseOf, releaseWarnings } from './versions.ts';

test.each([
  [undefined, undefined, 'v3.32.1'],
  [undefined, 'v3.31.2', 'v3.31.2'],
  [undefined, 'v3.32.9', 'v3.32.9'],
  ['v3.31.7', undefined, 'v3.31.7'],
  ['v3.32.1', 'v3.30.7', 'v3.32.1'],
  ['v3.31.7', 'v3.29.3', 'v3.31.7'],
  ['v3.32.0', 'v3.32.1', 'v3.32.0'],
  ['v3.33.0', 'v3.31.7', 'v3.33.0'],
  [undefined, 'v3.33.1', 'v3.33.1'],
])('%s is named and %s runs, so the release is %s', (named, running, version) => {
  expect(chooseRelease(named, running)).toMatchObject({ version, line: { name: version.slice(0, 5) } });
});

test.each([
  ['3.32.1', undefined, /^spec.version: "3.32.1" is not a release of Calico; use v3.31.7 or v3.32.1 or v3.33.0$/],
  ['v3.32', 'v3.31.7', /^spec.version: "v3.32" is not a release/],
  ['v3.32.01', undefined, /is not a release/],
  ['v3.32.1\n', undefined, /is not a release/],
  ['v3.34.0', 'v3.32.1', /^spec.version: Calico v3.34.0 is not supported .* v3.31, v3.32 and v3.33; use/],
  ['v3.34.0', 'v3.32.2', /; use v3.32.2 or v3.33.0$/],
  ['v3.30.7', 'v3.30.7', /^spec.version: Calico v3.30.7 is not supported/],
  ['v3.32.1', 'v3.29.3', /^spec.version: .* more than 2 lines ahead of it; upgrade to v3.31.7 first$/],
  ['v3.33.0', 'v3.30.7', /upgrade to v3.32.1 first$/],
  ['v3.31.7', 'v3.20.0', /upgrade with tigera\/operator first$/],
  ['v3.31.7', 'v3.32.1', /^spec.version: Calico v3.32.1 is installed, and cannot go back to v3.31.7/],
  [undefined, 'v3.30.7', /^Calico v3.30.7 is installed.* nothing but certificates; set spec.version to v3.32.1/],
  ['v3.32.1', 'v3.34.0', /^Calico v3.34.0 is installed.*; go back to the operator that installed it$/],
  ['v3.32.1', 'master', /^Calico master is installed/],
])('%j is refused while %s runs', (named, running, message) => {
  expect(() => chooseRelease(named, running)).toThrow(message);
});

test('only a patch that is newer than its line knows is warned of', () => {
  const warnings = ['v3.31.2', 'v3.31.7', 'v3.31.10'].map((version) => releaseWarnings(releaseOf(version)));
  expect(warnings).toEqual([[], [], [expect.stringMatching(/v3.31.10 is newer .* objects of v3.31.7/)]]);
});

test('a field that the release lacks is named, with a release that has it', () => {
  const spec = { calicoNetwork: { clusterRoutingMode: 'Felix' } } as const;
  expect(lackedFields(spec, releaseOf('v3.32.1'))).toEqual([]);
  expect(lackedFields(spec, releaseOf('v3.31.7'))).toEqual([
    { field: 'spec.calicoNetwork.clusterRoutingMode', message: expect.stringContaining('remove it, or run v3.32.1') },
  ]);
});
