/** `diff` must merge a file as the real kubectl and API server do. */
import { writeFileSync } from 'node:fs';
import { pathOf, seededRandom, startControlPlane } from '@operators/testing';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { statedIn } from '../src/cli/dry-run/stored.ts';
import { Client } from '../src/client/client.ts';
import { findConnection } from '../src/client/connection.ts';
import { ConfigMap, Secret, ServiceAccount } from '../src/object/kinds.ts';

const Gadget = { apiVersion: 'example.test/v1', kind: 'Gadget', plural: 'gadgets', namespaced: true };
const text = { type: 'string' };
const object = (properties, more = {}) => ({ type: 'object', properties, ...more });
const item = object({ name: text, a: text, b: { ...text, default: 'usual' } }, { required: ['name'] });
const spec = object({
  plain: text,
  usual: { ...text, default: 'usual' },
  nested: object({ a: text, b: { ...text, default: 'usual' } }, { default: {} }),
  whole: object({ a: text, b: text }, { 'x-kubernetes-map-type': 'atomic' }),
  list: { type: 'array', items: text },
  set: { type: 'array', items: text, 'x-kubernetes-list-type': 'set' },
  keyed: { type: 'array', items: item, 'x-kubernetes-list-type': 'map', 'x-kubernetes-list-map-keys': ['name'] },
});
const CRD = {
  apiVersion: 'apiextensions.k8s.io/v1',
  kind: 'CustomResourceDefinition',
  metadata: { name: 'gadgets.example.test' },
  spec: {
    group: 'example.test',
    scope: 'Namespaced',
    names: { kind: 'Gadget', plural: 'gadgets' },
    versions: [{ name: 'v1', served: true, storage: true, schema: { openAPIV3Schema: object({ spec }) } }],
  },
};

let plane, client;
beforeAll(async () => {
  plane = await startControlPlane({ kubelet: false, controllers: false });
  await plane.api.apply(CRD);
  client = new Client(await findConnection({}, plane.kubeconfig), { fieldManager: 'test' });
});
afterAll(async () => {
  client?.close();
  await plane?.stop();
});

function draw(random, type, name, nulls) {
  const word = () => random.pick(['x', 'y']);
  const some = (fields, mayBeNull = nulls) => {
    const [first, ...rest] = random.shuffle(Object.entries(fields));
    const others = rest.filter(() => random.chance(0.5));
    return Object.fromEntries([
      first,
      ...others.map(([key, value]) => [key, mayBeNull && random.chance(0.2) ? null : value]),
    ]);
  };
  const pair = (mayBeNull?) => some({ a: word(), b: word() }, mayBeNull);
  const names = () => random.shuffle(['p', 'q', 'r']).slice(random.pick([0, 1, 2]));
  const lists = () => ({ set: names(), keyed: names().map((name) => ({ name, ...pair(false) })) });
  const content = {
    Gadget: () => ({
      spec: {
        ...some({ plain: word(), usual: word(), nested: pair(), whole: pair(false), list: names() }),
        // The server turns a shared list that an apply has emptied into null, and then refuses it.
        ...(nulls ? some(lists()) : lists()),
      },
    }),
    ConfigMap: () => ({ data: pair(false) }),
    Secret: () => ({ stringData: pair(false) }),
    ServiceAccount: () => ({ secrets: names().map((name) => ({ name })) }),
  }[type.kind]();
  const metadata = { name, namespace: 'default', ...some({ labels: pair(false), annotations: pair(false) }, false) };
  return { apiVersion: type.apiVersion, kind: type.kind, metadata, ...content };
}

function essence({ metadata, spec, data, secrets }) {
  const { a, b } = metadata.annotations ?? {};
  return { labels: { ...metadata.labels }, annotations: { a, b }, spec, data, secrets };
}

function kubectlApply(items, args) {
  const file = plane.sandbox.newPath('objects.json');
  writeFileSync(file, JSON.stringify({ apiVersion: 'v1', kind: 'List', items }));
  return plane.kubectl('apply', '-f', file, ...args);
}

function foretell(type, stated, live, flags) {
  const input = { name: 'file', sources: new Map([[stated, 'file']]) };
  return statedIn(input, 'default', { operator: { schemas: {} }, client, flags })[0].over(type, live);
}

const FORCED = ['--server-side', '--force-conflicts'];
const FLUX = [...FORCED, '--field-manager=flux'];

test.each([
  ['client', [[], [], []], {}],
  ['server', [FORCED, FORCED, FORCED], {}],
  ['flux', [FLUX, FLUX, FLUX], { fieldManager: 'flux' }],
  ['moved', [[], FORCED, FORCED], { serverSide: true, forceConflicts: true }],
])('random files and other writers end as with kubectl: %s', async (way, rounds, flags) => {
  const random = seededRandom(`${process.env.SEED ?? ''}${way}`);
  const types = [...Array(12).fill(Gadget), ConfigMap, Secret, ServiceAccount, ServiceAccount];
  for (const args of rounds) {
    const files = types.map((type, index) => draw(random, type, `${way}-${index}`, args.length === 0));
    const read = () => Promise.all(types.map((type, index) => client.get(type, files[index].metadata)));
    const before = await read();
    const foretold = await Promise.all(types.map((type, index) => foretell(type, files[index], before[index], flags)));
    await kubectlApply(files, args);
    for (const [index, live] of (await read()).entries()) {
      const story = JSON.stringify({ file: files[index], live: before[index] });
      expect.soft(essence(foretold[index]), story).toEqual(essence(live));
      const edit = draw(random, types[index], live.metadata.name, false);
      if (random.chance(0.6)) await plane.api.patch(await pathOf(plane.api, live), edit, { manager: 'other' });
    }
  }
});

test('--server-side gives the conflict that kubectl does', async () => {
  const gadget = (plain) => ({ ...draw(seededRandom('a'), Gadget, 'shared', false), spec: { plain } });
  const [live] = await plane.api.apply(gadget('x'), { manager: 'other' });
  await expect(kubectlApply([gadget('y')], ['--server-side'])).rejects.toThrow('.spec.plain');
  await expect(foretell(Gadget, gadget('y'), live, { serverSide: true })).rejects.toThrow(
    'file: Gadget shared: spec.plain: another field manager owns it',
  );
});
