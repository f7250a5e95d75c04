import { FakeClock } from '@operators/testing';
import { expect } from 'vitest';
import { ConfigMap, defineReconciler, Deployment, RESTORE_PATIENCE_MS, singletonClaim } from '../src/index.ts';
import { service, testWithSite } from './site.ts';
import { PREFIX, Widget } from './widget-operator.ts';

const test = testWithSite();

/** Deletes an object. Returns a function that creates it again, as a restore would, with `more` laid over it. */
async function lose({ api }, path) {
  await api.patch(path, { metadata: { finalizers: null } }, { manager: 'loss' });
  const { metadata, status, ...saved } = await api.get(path);
  await api.delete(path);
  const { name, labels, annotations } = metadata;
  return (more = {}) =>
    api.create(path.slice(0, path.lastIndexOf('/')), {
      ...saved,
      ...more,
      metadata: { name, labels, annotations, ...more.metadata },
    });
}

const asInstalled = { metadata: { finalizers: [PREFIX] } };

test('a restored resource waits for its CA across a restart, and makes what never comes', async ({ site }) => {
  const clock = new FakeClock();
  await (await site.deploy({ certificate: true }, { clock })).stop();
  const { data } = await site.api.get(site.path('secrets/signer'));
  const [widget, signer] = [await lose(site, site.widget), await lose(site, site.path('secrets/signer'))];
  await lose(site, site.path('secrets/serving'));

  await widget(asInstalled);
  const first = await site.run({ clock });
  await expect.poll(site.status.bind(site)).toMatchObject({
    Progressing: expect.stringMatching(/^True Restoring: .*signer.*serving/),
    Ready: expect.stringMatching(/^False/),
  });
  await first.stop();
  const operator = await site.run({ clock });
  await expect.poll(() => operator.leading()).toBe(true);
  await operator.reconcile();

  // Each arrival starts the wait anew.
  clock.advance(RESTORE_PATIENCE_MS - 1000);
  await signer();
  await expect.poll(async () => (await site.status()).Progressing).not.toContain('signer');
  clock.advance(RESTORE_PATIENCE_MS - 1000);
  await operator.reconcile();
  expect(await site.uid('secrets/serving')).toBeUndefined();

  clock.advance(1000);
  await expect.poll(async () => (await site.status()).phase).toBe('Deployed');
  expect((await site.api.get(site.path('secrets/signer'))).data).toEqual(data);
  await expect
    .poll(() => site.api.list(site.path('events')))
    .toContainEqual(
      expect.objectContaining({ reason: 'RestoreIncomplete', message: expect.stringContaining('serving') }),
    );
});

test('defaults that the restorer owns are no drift after a restart, and its additions are undone', async ({ site }) => {
  await (await site.deploy({ objects: [service('front')] })).stop();
  const path = site.path('services/front');
  const { ports } = (await site.api.get(path)).spec;
  const [widget, front] = [await lose(site, site.widget), await lose(site, path)];
  await front({ spec: { ports: [{ ...ports[0], appProtocol: 'added' }] } });
  await widget(asInstalled);
  await (await site.deploy({ objects: [service('front')] })).stop();
  expect((await site.api.get(path)).spec.ports).toEqual(ports);

  const before = site.writes();
  await site.deploy({ objects: [service('front')] });
  expect(site.writes()).toEqual(before);
});

test("pods are not restarted for want of a user's object that is not back yet", async ({ site }) => {
  const { api, namespace } = site;
  const labels = { app: 'front' };
  const deployment = (image) => ({
    apiVersion: 'apps/v1',
    kind: 'Deployment',
    metadata: { name: 'front', namespace },
    spec: {
      selector: { matchLabels: labels },
      template: { metadata: { labels }, spec: { containers: [{ name: 'front', image }] } },
    },
  });
  const reconciler = defineReconciler({
    name: 'widget',
    for: { type: Widget, namespace },
    owns: [{ type: Deployment, namespace }],
    policy: { recordAnnotation: `${PREFIX}/record` },
    finalizers: [PREFIX],
    restore: {},
    gather: async ({ view }) => (await view.get(ConfigMap, { name: 'mine', namespace }))?.data.image ?? 'stock',
    render: (image) => [{ name: 'front', objects: [deployment(image)] }],
    report: (pass, { objection }) =>
      pass.setStatus({
        phase: objection?.wait ?? 'Deployed',
        conditions: [{ type: 'Progressing', status: 'True', reason: objection?.reason }],
      }),
  });
  await api.create(site.path('configmaps'), { metadata: { name: 'mine' }, data: { image: 'custom' } });
  await (await site.deploy({}, { reconciler })).stop();
  const path = `/apis/apps/v1/namespaces/${namespace}/deployments/front`;
  const [widget, mine] = [await lose(site, site.widget), await lose(site, site.path('configmaps/mine'))];

  const { uid } = (await widget(asInstalled)).metadata;
  await site.run({ reconciler });
  await expect.poll(async () => (await site.status()).phase).toContain(`the pods of Deployment ${namespace}/front`);
  // A stale owner cannot wait, or the garbage collector would be first.
  expect((await api.get(path)).metadata.ownerReferences).toMatchObject([{ uid }]);
  await mine();
  await expect.poll(async () => (await site.status()).phase).toBe('Deployed');
  expect((await api.get(path)).metadata.generation).toBe(1);
});

test('a new resource takes over a claim that Velero restored, and no other that has lost its owner', async ({
  site,
}) => {
  const hooks = singletonClaim({ type: Widget, name: 'claim', finalizer: PREFIX, labels: () => ({}) });
  await site.api.create(site.path('configmaps'), { metadata: { name: 'claim' } });
  await site.want({});
  await site.run({ hooks });
  await expect.poll(async () => (await site.status()).Progressing).toContain('belongs to no Widget');
  await site.api.patch(site.path('configmaps/claim'), {
    metadata: { labels: { 'velero.io/restore-name': 'nightly' } },
  });
  await expect.poll(async () => (await site.status()).phase).toBe('Deployed');
});

test("a restored resource mends its stale references, and leaves its namesake's in another namespace", async ({
  site,
}) => {
  const owner = { apiVersion: Widget.apiVersion, kind: Widget.kind, name: 'widget', uid: 'earlier' };
  const labels = { namesakes: site.namespace };
  const folders = [site.path('configmaps'), '/api/v1/namespaces/default/configmaps'];
  for (const folder of folders)
    await site.api.create(folder, { metadata: { name: 'owned', labels, ownerReferences: [owner] } });
  await site.want({});
  await site.api.patch(site.widget, { metadata: { labels: { 'velero.io/restore-name': 'nightly' } } });
  const reconciler = defineReconciler({
    name: 'namesakes',
    for: { type: Widget, namespace: site.namespace },
    owns: [{ type: ConfigMap, labels }],
    policy: {},
    restore: {},
    render: () => [],
    prunes: () => false,
    report: (pass) => pass.setStatus({ phase: 'Done' }),
  });
  await site.run({ reconciler });
  await expect.poll(async () => (await site.status()).phase).toBe('Done');
  const owners = folders.map(async (folder) => (await site.api.get(`${folder}/owned`)).metadata.ownerReferences[0].uid);
  expect(await Promise.all(owners)).toEqual([(await site.api.get(site.widget)).metadata.uid, 'earlier']);
});
