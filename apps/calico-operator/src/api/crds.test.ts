import { expect, test } from 'vitest';
import { APIServer } from './api-server.ts';
import { OWN_KINDS, ownCrd } from './crds.ts';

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
