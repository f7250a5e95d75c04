import { type ControlPlane, startControlPlane } from '@operators/testing';
import { afterAll, expect, test } from 'vitest';
import { Cache, Client, ConfigMap, createLogger, findConnection } from '../src/index.ts';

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
