import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { withOverlay } from './overlay.ts';

const SEEDED = { seed: 20260101, numRuns: 200 };

const word = fc.constantFrom('a', 'b', 'c');
const words = fc.array(word, { maxLength: 2 });
const map = fc.dictionary(word, word, { noNullPrototype: true });
const some = (fields: Record<string, fc.Arbitrary<unknown>>) =>
  fc.record(fields, { requiredKeys: [], noNullPrototype: true });
const metadata = some({ labels: map, annotations: map });
const pod = some({
  tolerations: words,
  initContainers: words,
  dnsPolicy: word,
  affinity: map,
  topologySpreadConstraints: words,
});
const workload = some({
  metadata,
  spec: some({ minReadySeconds: fc.nat(2), template: some({ metadata, spec: pod }) }),
});
const spec = some({
  registry: word,
  controlPlaneNodeSelector: map,
  logging: some({ cni: map }),
  cni: some({ type: word, ipam: map }),
  calicoNetwork: some({ mtu: fc.nat(2), ipPools: words, nodeAddressAutodetectionV4: map }),
  typhaDeployment: workload,
  csiNodeDriverDaemonSet: workload,
});

/** Every value that is taken whole from one side. */
const UNITS = [
  ...['registry', 'controlPlaneNodeSelector', 'logging', 'cni.type', 'cni.ipam'],
  ...['mtu', 'ipPools', 'nodeAddressAutodetectionV4'].map((key) => `calicoNetwork.${key}`),
  ...['typhaDeployment', 'csiNodeDriverDaemonSet'].flatMap((name) => [
    ...['metadata.labels', 'metadata.annotations', 'spec.minReadySeconds', 'spec.template.metadata.labels'].map(
      (path) => `${name}.${path}`,
    ),
    ...['tolerations', 'initContainers', 'dnsPolicy', 'affinity', 'topologySpreadConstraints'].map(
      (key) => `${name}.spec.template.spec.${key}`,
    ),
  ]),
];
const at = (value: unknown, path: string) => path.split('.').reduce((parent, key) => parent?.[key], value);

describe('the overlay', () => {
  test('wins wherever it is set, loses nothing elsewhere, and changes neither side', async () => {
    await fc.assert(
      fc.property(spec, spec, (base, overlay) => {
        const before = structuredClone([base, overlay]);
        const merged = withOverlay(base, overlay);
        expect(UNITS.map((path) => at(merged, path))).toEqual(UNITS.map((path) => at(overlay, path) ?? at(base, path)));
        expect([base, overlay]).toEqual(before);
      }),
      SEEDED,
    );
  });

  test('changes nothing when it is empty, or laid on twice', async () => {
    await fc.assert(
      fc.property(spec, spec, (base, overlay) => {
        const once = withOverlay(base, overlay);
        expect([withOverlay(base, {}), withOverlay(base), withOverlay(once, overlay)]).toEqual([base, base, once]);
      }),
      SEEDED,
    );
  });

  test('does not unset a field with an empty text', () => {
    expect(withOverlay({ kubernetesProvider: 'EKS' }, { kubernetesProvider: '' })).toEqual({
      kubernetesProvider: 'EKS',
    });
  });
});

test("an overlay's update strategy replaces the other only if it sets something", () => {
  const base = { nodeUpdateStrategy: { rollingUpdate: { maxUnavailable: '10%' } } };
  expect(withOverlay(base, { nodeUpdateStrategy: {} })).toEqual(base);
  expect(withOverlay(base, { nodeUpdateStrategy: { type: '' } })).toEqual(base);
  const overlay = { nodeUpdateStrategy: { type: 'RollingUpdate' } };
  expect(withOverlay(base, overlay)).toEqual(overlay);
});
