/** Another operator's DaemonSet behind a canary, on four nodes. Calico's tests have the main courses; these are the odd ones. */
import { FakeClock } from '@operators/testing';
import { expect, onTestFinished } from 'vitest';
import { ConfigMap, DaemonSet, defineLifecycle, typeMeta, withCanary } from '../src/index.ts';
import { testWithSite } from './site.ts';
import { PREFIX, Widget } from './widget-operator.ts';

const test = testWithSite({ nodes: 4 });
const HOUR = 3_600_000;

function agentOperator(namespace: string) {
  const labels = { app: 'agent' };
  const metadata = { name: 'agent', namespace, labels };
  const daemonSet = ({ image, certificate = 'first', pod }) => ({
    ...typeMeta(DaemonSet),
    metadata,
    spec: {
      selector: { matchLabels: labels },
      template: {
        metadata: { labels, annotations: { certificate } },
        spec: { containers: [{ name: 'agent', image }], ...pod },
      },
    },
  });
  return defineLifecycle({
    name: 'widget',
    for: { type: Widget, namespace },
    version: '1.0.0',
    prefix: PREFIX,
    owns: [ConfigMap, DaemonSet].map((type) => ({ type, namespace, labels })),
    policy: { rules: { ConfigMap: { mutable: false } } },
    gather: () => Promise.resolve(undefined),
    resolve: ({ spec }) => spec,
    render: (spec) => [
      withCanary(
        {
          name: 'agent',
          objects: [{ ...typeMeta(ConfigMap), metadata, data: { image: spec.image } }, daemonSet(spec)],
        },
        { spec: spec.rollout, prefix: PREFIX, isCertificate: (key) => key === 'certificate' },
      ),
    ],
  });
}

async function deployed(site) {
  const clock = new FakeClock();
  const want = (image: string, rollout = {}, more = {}) =>
    site.want({ image, rollout: rollout && { canary: { soak: '1h' }, deadline: '1h', ...rollout }, ...more });
  const says = (words: RegExp) =>
    expect.poll(async () => (clock.advance(1000), (await site.status()).Ready)).toMatch(words);
  const pods = async () =>
    (await site.api.list(site.path('pods'))).sort((a, b) => a.spec.nodeName?.localeCompare(b.spec.nodeName));
  await want('v1');
  const operator = await site.run({ reconciler: agentOperator(site.namespace), clock });
  await says(/^True/);
  const daemonSet = `/apis/apps/v1/namespaces/${site.namespace}/daemonsets/agent`;
  onTestFinished(() => site.api.delete(daemonSet));
  return {
    want,
    says,
    pods,
    daemonSet,
    images: async () => (await pods()).map(({ spec }) => spec.containers[0].image).join(),
    uids: async () => (await pods()).map(({ metadata }) => metadata.uid),
    configured: async () => (await site.api.get(site.path('configmaps/agent'))).data.image,
    breakImage: (image: string) =>
      onTestFinished(site.plane.kubelet.fail(({ spec }) => spec.containers[0].image === image, 'ImagePullBackOff')),
    async anHourAfter(words: RegExp) {
      await says(words);
      await operator.reconcile();
      clock.advance(HOUR);
    },
  };
}

test('a fix replaces the failed pod at once, though no window is open, and an old approval counts for nothing', async ({
  site,
}) => {
  const { want, says, anHourAfter, images, pods, breakImage, configured } = await deployed(site);
  breakImage('typo');
  await want('typo');
  await expect.poll(async () => JSON.stringify((await pods())[0].status)).toContain('ImagePull');
  await anHourAfter(/awaited: node-0/);
  await says(/^False RolloutHalted: .*node-0.*cannot pull its image typo/);
  expect([await images(), await configured()]).toEqual(['typo,v1,v1,v1', 'v1']);
  await site.api.patch(site.widget, { metadata: { annotations: { [`${PREFIX}/approve`]: 'early' } } });

  const far = `${(new Date().getUTCHours() + 12) % 24}`;
  await want('v2', { canary: { soak: '1h', approval: 'Manual' }, windows: [{ start: `${far}:00`, end: `${far}:30` }] });
  await anHourAfter(/the canary on node-0 soaks/);
  await says(/the canary has passed/);
  expect(await images()).toBe('v2,v1,v1,v1');
});

test('a template that the API server refuses is a failure, and its ConfigMap does not stay', async ({ site }) => {
  const { want, says, uids, configured } = await deployed(site);
  const before = await uids();
  await want('v2', {}, { pod: { restartPolicy: 'Never' } });
  await says(/^False RolloutHalted: .*restartPolicy/);
  await expect.poll(configured).toBe('v1');
  expect(await uids()).toEqual(before);
});

test('with its state deleted, a template that is on trial does not spread', async ({ site }) => {
  const { want, says, anHourAfter, images, breakImage } = await deployed(site);
  breakImage('typo');
  await want('typo', { onFailure: 'RollBack' });
  await says(/awaited: node-0/);
  await expect.poll(images).toBe('typo,v1,v1,v1');
  await site.api.delete(site.path('configmaps/agent-rollout'));
  await expect.poll(() => site.uid('configmaps/agent-rollout')).toBeDefined();
  await anHourAfter(/awaited: node-0/);
  await says(/^False RolloutHalted: .*cannot be rolled back, since its record of the last good revision was lost/);
  expect(await images()).toBe('typo,v1,v1,v1');
});

test('one canary that becomes unreachable is replaced by another, and two stop it', async ({ site }) => {
  const { want, says, images } = await deployed(site);
  const report = (node: string, status: string) =>
    site.api.patch(`/api/v1/nodes/${node}/status`, { status: { conditions: [{ type: 'Ready', status }] } });
  onTestFinished(() => Promise.all(['node-0', 'node-1'].map((node) => report(node, 'True'))));
  await want('v2');
  await says(/the canary on node-0 soaks/);
  await report('node-0', 'Unknown');
  await says(/the canary on node-1 soaks.*skipped: node-0 \(unreachable\)/);
  await report('node-1', 'Unknown');
  await says(/^False RolloutHalted: .*nodes node-0, node-1 got it, and became unreachable/);
  expect(await images()).toBe('v2,v2,v1,v1');
});

test('certificates go out while a change waits for its window, without that change', async ({ site }) => {
  const { want, says, images, pods } = await deployed(site);
  const far = `${(new Date().getUTCHours() + 12) % 24}`;
  await want('v2', { windows: [{ start: `${far}:00`, end: `${far}:30` }] }, { certificate: 'second' });
  await says(/certificates are being renewed/);
  await says(/0 of 4 nodes updated; the next window opens/);
  expect([await images(), (await pods()).map(({ metadata }) => metadata.annotations.certificate).join()]).toEqual([
    'v1,v1,v1,v1',
    'second,second,second,second',
  ]);
});

test('turned off in mid-rollout, Kubernetes takes over and the canary keeps its pod; drift is no rollout', async ({
  site,
}) => {
  const { want, says, images, uids, daemonSet } = await deployed(site);
  await want('v2');
  await says(/the canary on node-0 soaks/);
  const [canary] = await uids();
  await want('v2', null);
  await expect.poll(images).toBe('v2,v2,v2,v2');
  await says(/^True/);
  await want('v2');
  await says(/^True/);
  expect((await uids())[0]).toBe(canary);

  const containers = [{ name: 'agent', image: 'by-hand' }];
  await site.api.patch(daemonSet, { spec: { template: { spec: { containers } } } });
  await expect.poll(async () => (await site.api.get(daemonSet)).spec.template.spec.containers[0].image).toBe('v2');
  expect(await site.uid('configmaps/agent-rollout')).toBeUndefined();
});
