import { issue, renderResources, secretData } from '@operators/core';
import { expect, test } from 'vitest';
import { calicoOperator } from '../../operator.ts';
import { DAY } from './secret.ts';

test("a user's own pair can be rendered, though there is no CA to compare it with", async () => {
  const { chain, key } = await issue({ commonName: 'typha', lifetimeMs: 100 * DAY }, Date.now());
  const data = secretData({ 'tls.crt': chain, 'tls.key': key });
  const objects = await renderResources(calicoOperator, [
    { apiVersion: 'operator.tigera.io/v1', kind: 'Installation', metadata: { name: 'default' } },
    { apiVersion: 'v1', kind: 'Secret', metadata: { name: 'typha-certs', namespace: 'tigera-operator' }, data },
  ]);
  expect(objects).toContainEqual(expect.objectContaining({ kind: 'Deployment' }));
  expect(JSON.stringify(objects)).not.toContain(data['tls.key']);
});
