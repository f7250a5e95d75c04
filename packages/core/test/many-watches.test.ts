import { type ControlPlane, startControlPlane } from '@operators/testing';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import {
  Cache,
  Client,
  ConfigMap,
  createLogger,
  CustomResourceDefinition,
  customType,
  findConnection,
  identityOf,
} from '../src/index.ts';

const plane: ControlPlane = await startControlPlane({ controllers: false, kubelet: false });
const client = new Client(await findConnection({}, plane.kubeconfig), { fieldManager: 'test' });
const cache = new Cache({ client, log: createLogger('silent') });
afterAll(async () => {
  await cache.stop();
  client.close();
  await plane.stop();
});

test('more watches than one connection has streams neither starve requests nor miss events', async () => {
  const heard = new Set();
  const names = Array.from({ length: 130 }, (_, index) => `map-${index}`);
  for (const name of names)
    await cache.follow({ type: ConfigMap, namespace: 'default', name }, () => heard.add(name)).informer.ready();
  for (const name of names)
    await client.create(ConfigMap, { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name, namespace: 'default' } });
  await expect.poll(() => heard.size).toBe(130);
});

test('a kind that came after its API version was asked about is served at the first question', async () => {
  const [early, late] = ['Early', 'Late'].map((kind) => customType('kinds.test/v1', kind, 'Cluster'));
  expect(await cache.discovery.serves(early)).toBe(false);
  await plane.addApis([early]);
  await expect.poll(() => cache.discovery.serves(early)).toBe(true);
  const [other, signal] = [customType('other.test/v1', 'Other', 'Cluster'), AbortSignal.timeout(60_000)];
  await cache.discovery.serves(other);
  await plane.addApis([late]);
  // Once the watch on CRDs has told of a later one, it has seen this one too.
  await plane.addApis([other]);
  await cache.discovery.whenServed(other, signal);
  expect(await cache.discovery.serves(late)).toBe(true);
});

test("discovery shares a watch of all CRDs, and keeps it after that watch's owner has left", async () => {
  const shared = new Cache({ client, log: createLogger('silent') });
  const lists = vi.spyOn(client, 'list');
  onTestFinished(() => (lists.mockRestore(), shared.stop()));
  const { informer, release } = shared.follow(
    { type: CustomResourceDefinition, metadataOnly: true, trim: (crd) => identityOf(crd) },
    () => {},
  );
  await informer.ready();
  const type = customType('shared.test/v1', 'Shared', 'Cluster');
  expect(await shared.discovery.serves(type)).toBe(false);
  release();
  await plane.addApis([type]);
  await expect.poll(() => shared.discovery.serves(type)).toBe(true);
  expect(lists.mock.calls.filter(([listed]) => listed === CustomResourceDefinition)).toHaveLength(1);
});

test('discovery asks again about a kind that one answer left out, when it joins a watch that holds the CRD', async () => {
  const shared = new Cache({ client, log: createLogger('silent') });
  onTestFinished(() => shared.stop());
  const type = customType('lagging.test/v1', 'Lagging', 'Cluster');
  await plane.addApis([type]);
  await shared.follow({ type: CustomResourceDefinition, metadataOnly: true }, () => {}).informer.ready();
  expect(await shared.discovery.serves(type)).toBe(true);
  const call = vi.spyOn(client, 'call').mockResolvedValueOnce({ resources: [] });
  onTestFinished(() => call.mockRestore());
  shared.discovery.forget(type);
  expect(await shared.discovery.serves(type)).toBe(false);
  await expect.poll(() => shared.discovery.serves(type)).toBe(true);
});
