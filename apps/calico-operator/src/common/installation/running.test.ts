import { expect, test } from 'vitest';
import { runningRelease } from './running.ts';

const imageSet = (name: string, ...digests: string[]) => ({
  metadata: { name },
  spec: { images: digests.map((digest) => ({ image: 'calico/node', digest })) },
});
const imageSets = [imageSet('calico-v3.34.0', 'sha256:new', 'sha256:both'), imageSet('calico-v3.32.1', 'sha256:both')];

test.each([
  ['an empty cluster', undefined, undefined, undefined, undefined],
  ['tags, with no status', ':v3.31.7', ':v3.31.7', undefined, 'v3.31.7'],
  ['another patch', ':v3.32.2', ':v3.32.2', 'v3.32.2', 'v3.32.2'],
  ['FIPS builds', ':v3.32.1-fips', ':v3.32.1-fips', undefined, 'v3.32.1'],
  ['an upgrade away from ours that is rolling out', ':v3.34.0', ':v3.34.0', 'v3.32.1', 'v3.34.0'],
  ['an upgrade to ours that is rolling out', ':v3.32.1', ':v3.32.1', 'v3.31.7', 'v3.32.1'],
  ['one image that was edited by hand', ':v3.20.0', ':v3.32.1', 'v3.32.1', 'v3.32.1'],
  ['images that differ, with no status', ':v3.32.1', ':v3.34.0', undefined, 'v3.34.0'],
  ['an upgrade that has not reached Typha, with no status', ':v3.32.1', ':v3.31.7', undefined, 'v3.31.7'],
  ['deleted workloads', undefined, undefined, 'v3.34.0', 'v3.34.0'],
  ['tags that name no release', ':master', ':master', 'master', 'master'],
  ['tags beside digests', ':v3.31.7@sha256:x', ':v3.31.7@sha256:y', undefined, 'v3.31.7'],
  ['digests of an ImageSet', '@sha256:new', '@sha256:new', 'v3.32.1', 'v3.34.0'],
  ['digests that two releases share', '@sha256:both', '@sha256:both', undefined, 'v3.32.1'],
  ['digests of no ImageSet', '@sha256:x', '@sha256:y', 'v3.31.7', 'v3.31.7'],
])('the running release is read from %s', (_, node, typha, reported, release) => {
  const image = (suffix?: string) => suffix && `registry.example:5000/calico/image${suffix}`;
  expect(runningRelease({ node: image(node), typha: image(typha), reported, imageSets, chosen: undefined })).toBe(
    release,
  );
});

test.each([
  ['calico-node is rolled back after the controllers have moved', 'v3.31.7', 'v3.32.1', 'v3.32.1', 'v3.32.1'],
  ['a second upgrade begins before the first has ended', 'v3.32.1', 'v3.32.2', 'v3.32.1', 'v3.32.1'],
  ['both are deleted after the controllers have moved', undefined, undefined, 'v3.32.1', 'v3.32.1'],
  ['calico-node alone has moved', 'v3.32.1', 'v3.31.7', 'v3.31.7', 'v3.31.7'],
  ['the controllers agree with neither', 'v3.32.1', 'v3.31.7', 'v3.34.0', 'v3.31.7'],
])('the status says v3.31.7, and %s', (_, ...tags) => {
  const [node, typha, controllers] = tags.map((tag) => tag && `calico/image:${tag}`);
  expect(runningRelease({ node, typha, controllers, reported: 'v3.31.7', imageSets, chosen: undefined })).toBe(tags[3]);
});
