import { expect, test } from 'vitest';
import { patched, PATCHES, patchWarnings } from './jsonpatch.ts';

const kubevirt = {
  apiVersion: 'kubevirt.io/v1',
  kind: 'KubeVirt',
  metadata: { name: 'kubevirt' },
  spec: { configuration: { cpuModel: 'old', migrations: { progressTimeout: 150 } } },
};
const adding = (values: object) => ({
  [PATCHES.kubevirt]: JSON.stringify(Object.entries(values).map(([path, value]) => ({ op: 'add', path, value }))),
});

test("a field matches in any letter case, and a map's key does not", () => {
  const annotations = adding({
    '/spec/configuration/CPUModel': 'new',
    '/spec/configuration/Migrations': { AllowPostCopy: true },
    '/spec/Infra': { NodePlacement: { NodeSelector: { Replicas: 'A' } } },
    '/spec/configuration/network': { binding: { Mine: { SidecarImage: 'image' } } },
  });
  expect(patched(kubevirt, PATCHES.kubevirt, annotations).spec).toEqual({
    configuration: {
      cpuModel: 'new',
      migrations: { progressTimeout: 150, allowPostCopy: true },
      network: { binding: { Mine: { sidecarImage: 'image' } } },
    },
    infra: { nodePlacement: { nodeSelector: { Replicas: 'A' } } },
  });
});

test('a key that is no field is passed on, for a newer operand', () => {
  expect(patched(kubevirt, PATCHES.kubevirt, adding({ '/spec/future': 1 })).spec).toHaveProperty('future', 1);
});

test('a key that is no field is named, in a path or in a value', () => {
  const annotations = adding({
    '/spec/configuration/cpuModell': 'a',
    '/spec/configuration/CPUModel': 'a',
    '/spec/customizeComponents/patches/-': { type: 'json', pach: '[]' },
  });
  expect(patchWarnings(annotations)).toEqual(
    ['spec.configuration.cpuModell', 'spec.customizeComponents.patches.pach'].map(
      (path) => `${PATCHES.kubevirt} sets ${path}, which is no known field of KubeVirt`,
    ),
  );
});
