import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { APIServer } from './api-server.ts';
import { OWN_KINDS, OWN_SCHEMAS, ownCrd } from './crds.ts';

test('calicoWebhooksDeployment has a schema, so that server-side apply can merge it', () => {
  const [{ schema }] = ownCrd(OWN_KINDS.find(({ type }) => type === APIServer)).spec.versions;
  const path = ['spec', 'calicoWebhooksDeployment', 'spec', 'template', 'spec'];
  const { affinity, containers } = path.reduce(
    (node, name) => node.properties[name],
    schema.openAPIV3Schema,
  ).properties;
  expect(affinity.properties.nodeAffinity.properties.requiredDuringSchedulingIgnoredDuringExecution).toMatchObject({
    'x-kubernetes-map-type': 'atomic',
  });
  expect(containers.items.properties.resources.properties.claims).toMatchObject({
    'x-kubernetes-list-type': 'map',
    'x-kubernetes-list-map-keys': ['name'],
  });
});

// With an old value, clusters would keep the CRDs that they have.
test('OWN_SCHEMAS is the digest of the CRDs', () => {
  const text = OWN_KINDS.map((kind) => JSON.stringify(ownCrd(kind))).join('');
  expect(OWN_SCHEMAS).toBe(createHash('sha256').update(text).digest('hex').slice(0, 12));
});
