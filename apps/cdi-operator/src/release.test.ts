import { expect, test } from 'vitest';
import { completeImage, lineOf, mapImages, overrideImages } from './release.ts';

const DIGEST = `sha256:${'0a'.repeat(32)}`;

test.each([
  ['v1.65', ['v1.65.0', '1.65.3', 'v1.65.0-rc.1+build', 'v1.65']],
  ['v1.66', ['v1.66.0', 'v1.67.0', 'v1.650.0', 'v1.64.0', 'v4.21.0', 'nightly-v1.65.0', 'latest', '']],
])('line %s serves %j', (name, versions) => {
  expect(versions.map((version) => lineOf(version).name)).toEqual(versions.map(() => name));
});

test.each([
  ['cdi-importer', 'repo.test/virt/cdi-importer:v2'],
  ['cdi-importer:v1', 'repo.test/virt/cdi-importer:v1'],
  ['own.test:5000/cdi-importer', 'own.test:5000/cdi-importer:v2'],
  [`own.test/cdi-importer@${DIGEST}`, `own.test/cdi-importer@${DIGEST}`],
  ['', ''],
])('%j is completed to %j', (image, expected) => {
  expect(completeImage(image, 'repo.test/virt', 'v2')).toBe(expected);
});

test.each([
  [undefined, undefined, `own.test:5000/a/b/cdi:v1@${DIGEST}`],
  ['mirror.test/', undefined, `mirror.test/cdi:v1@${DIGEST}`],
  [undefined, 'v2', 'own.test:5000/a/b/cdi:v2'],
  ['mirror.test', DIGEST, `mirror.test/cdi@${DIGEST}`],
])('registry %j and tag %j give %j', (registry, tag, controller) => {
  const images = mapImages(() => `own.test:5000/a/b/cdi:v1@${DIGEST}`);
  expect(overrideImages(images, registry, tag)).toEqual(mapImages(() => controller));
});
