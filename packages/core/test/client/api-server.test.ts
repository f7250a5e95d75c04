/** What only the real API server can show: its own GOAWAY, compression and warnings, and whom it takes us for. */
import { readFileSync, writeFileSync } from 'node:fs';
import { startControlPlane } from '@operators/testing';
import { afterAll, expect, test } from 'vitest';
import { parse } from 'yaml';
import { Client, ConfigMap, findConnection } from '../../src/index.ts';

const plane = await startControlPlane({
  controllers: false,
  kubelet: false,
  apiServerFlags: { 'goaway-chance': 0.02 },
});
const warnings: string[] = [];
const client = new Client(await findConnection({}, plane.kubeconfig), {
  fieldManager: 'test',
  onWarning: (text) => warnings.push(text),
});
afterAll(async () => {
  client.close();
  await plane.stop();
});

const note = (name: string, fields = {}) => ({
  metadata: { namespace: 'default', name, labels: { note: '' } },
  ...fields,
});

test('under --goaway-chance, each of 400 writes lands once, and one watch sees them all', async () => {
  const scope = { namespace: 'default', labels: { note: true } };
  const { resourceVersion } = await client.list(ConfigMap, scope);
  const events = await client.watch(ConfigMap, { ...scope, resourceVersion, seconds: 300 });
  const data = { text: 'x'.repeat(1000) };
  const writer = async (_, id: number) => {
    for (let index = 0; index < 20; index++) await client.create(ConfigMap, note(`many-${id}-${index}`, { data }));
  };
  await Promise.all(Array.from({ length: 20 }, writer));

  let added = 0;
  for await (const { type } of events) if (type === 'ADDED' && ++added === 400) break;
  expect(added).toBe(400);
  // A page of this size comes compressed.
  const { items } = await client.list(ConfigMap, scope);
  expect(items.filter((item) => item.data?.text === data.text)).toHaveLength(400);
});

test('the warning about an unknown field is shown once', async () => {
  for (const name of ['first', 'second']) await client.create(ConfigMap, note(name, { dätä: {} }));
  expect(warnings).toEqual(['unknown field "dätä"']);
});

test('an impersonated user is the one that kubectl would be', async () => {
  const config = parse(readFileSync(plane.kubeconfig, 'utf8'));
  const extra = { 'example.com/scope': ['a', 'b'] };
  Object.assign(config.users[0].user, { as: 'José', 'as-uid': '42', 'as-groups': ['a', 'b'], 'as-user-extra': extra });
  const file = plane.sandbox.newPath('kubeconfig');
  writeFileSync(file, JSON.stringify(config));
  const other = new Client(await findConnection({}, file), { fieldManager: 'test' });
  const { status } = await other
    .call('POST', '/apis/authentication.k8s.io/v1/selfsubjectreviews', { body: {} })
    .finally(() => other.close());

  expect(status.userInfo).toEqual({ username: 'José', uid: '42', groups: ['a', 'b', 'system:authenticated'], extra });
  expect(JSON.parse(await plane.kubectl('--kubeconfig', file, 'auth', 'whoami', '-o=json')).status).toEqual(status);
});
