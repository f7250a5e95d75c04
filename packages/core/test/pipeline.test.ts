import { FakeClock, respond } from '@operators/testing';
import { describe, expect } from 'vitest';
import { ConfigMap, currentStep, defineReconciler, follow, inSteps, renderResources, tearDown } from '../src/index.ts';
import { testWithSite } from './site.ts';
import { PREFIX, Widget, widgetOperator } from './widget-operator.ts';

const test = testWithSite();

const note = (namespace, name, more = {}) => ({
  apiVersion: 'v1',
  kind: 'ConfigMap',
  ...more,
  metadata: { name, namespace, ...more.metadata },
});

/** A reconciler with only the steps that a test gives it. Its status holds what blocked the pass. */
const reconcilerOf = (namespace, steps) =>
  defineReconciler({
    name: 'widget',
    for: { type: Widget, namespace },
    owns: [{ type: ConfigMap, namespace }],
    policy: { recordAnnotation: `${PREFIX}/record`, ignoreAnnotation: `${PREFIX}/ignore` },
    pauseAnnotation: `${PREFIX}/paused`,
    render: () => [],
    ...steps,
  });
const report = (pass, { blocked, objection }) =>
  pass.setStatus({ said: blocked?.message ?? objection?.refuse ?? 'ok' });
const said = async (site) => (await site.api.get(site.widget)).status?.said;
const dataOf = async (site, name) => (await site.api.get(site.path(`configmaps/${name}`)))?.data;

describe('the steps of a pass', () => {
  test('render alone is enough, and is given the resource', async ({ site }) => {
    const render = ({ spec }) => [{ name: 'note', objects: [note(site.namespace, 'copy', { data: spec })] }];
    await site.want({ text: 'hello' });
    await site.run({ reconciler: reconcilerOf(site.namespace, { render }) });
    await expect.poll(() => dataOf(site, 'copy')).toEqual({ text: 'hello' });
    expect(site.complaints()).toEqual([]);
  });

  test('`inSteps` holds later components and pruning, and no component outside the steps', async ({ site }) => {
    const render = ({ spec: { text } }) => {
      const names = ['first', 'second', 'free', ...(text === 'old' ? ['obsolete'] : [])];
      const rules = { ConfigMap: { mutable: false } };
      const components = names.map((name) => ({
        name,
        rules,
        objects: [note(site.namespace, name, { data: { text } })],
      }));
      return inSteps(components, [
        { name: 'server', components: ['first'], waitingFor: text === 'held' ? 'a sign' : undefined },
        { name: 'clients', components: ['second'] },
      ]);
    };
    const reportStep = (pass, { components }) =>
      pass.setStatus({ said: `${pass.resource.spec.text} ${currentStep(components) ?? 'done'}` });
    const after = async (text, words) => {
      await site.want({ text });
      await expect.poll(() => said(site)).toBe(`${text} ${words}`);
      return Promise.all(['first', 'second', 'free'].map(async (name) => (await dataOf(site, name)).text));
    };
    await site.run({ reconciler: reconcilerOf(site.namespace, { render, report: reportStep }) });
    expect(await after('old', 'done')).toEqual(['old', 'old', 'old']);
    expect(await after('held', 'step 1 of 2 (server)')).toEqual(['held', 'old', 'held']);
    expect(site.writes().filter((write) => write.startsWith('delete'))).toEqual([]);
    expect(await after('new', 'done')).toEqual(['new', 'new', 'new']);
    expect(site.writes()).toContain('delete configmaps obsolete');
  });

  test('an object in another namespace is refused while the resource would own it', async ({ site }) => {
    const render = () => [{ name: 'note', objects: [note('default', 'stray')] }];
    const reportErrors = (pass, { errors }) => pass.setStatus({ said: errors[0]?.message });
    await site.want({});
    await site.run({ reconciler: reconcilerOf(site.namespace, { render, report: reportErrors }) });
    await expect
      .poll(() => said(site))
      .toMatch(/ConfigMap default.stray: .* cannot own an object in another namespace/);
    expect(site.writes().filter((write) => write.includes('configmaps'))).toEqual([]);
  });

  test.for([0, -1, 2.5, NaN])(
    'a concurrency of %s stops the start, before the lease is taken',
    async (concurrency, { site }) => {
      await expect(site.run({ reconciler: reconcilerOf(site.namespace, { concurrency }) })).rejects.toThrow(
        `reconciler widget: concurrency must be a whole number, 1 or more, not ${concurrency}`,
      );
      expect(await site.api.list(`/apis/coordination.k8s.io/v1/namespaces/${site.namespace}/leases`)).toEqual([]);
    },
  );

  test('gather reads what prepare wrote, and neither a pause nor the render command prepares', async ({ site }) => {
    let prepared = 0;
    const reconciler = reconcilerOf(site.namespace, {
      async prepare(pass) {
        prepared++;
        await pass.editResource(({ spec }) => (spec.text = 'prepared'));
      },
      gather: async ({ resource }) => resource.spec,
      render: (data) => [{ name: 'note', objects: [note(site.namespace, 'copy', { data })] }],
      report,
    });
    const widget = await site.want({ text: 'raw' }).then(() => site.api.get(site.widget));
    const [rendered] = await renderResources(widgetOperator({ reconciler }), [widget], { namespace: site.namespace });
    expect(rendered.data).toEqual({ text: 'raw' });

    await site.api.patch(site.widget, { metadata: { annotations: { [`${PREFIX}/paused`]: 'true' } } });
    await site.run({ reconciler });
    await expect.poll(() => said(site)).toMatch(/^Only certificates/);
    expect(prepared).toBe(0);

    await site.api.patch(site.widget, { metadata: { annotations: null } });
    await expect.poll(() => said(site)).toBe('ok');
    expect(site.writes().filter((write) => write.includes('configmaps'))).toEqual(['create configmaps copy']);
    expect(await dataOf(site, 'copy')).toEqual({ text: 'prepared' });
  });

  const writes = {
    writer: (pass) => pass.writer.create(ConfigMap, note(pass.namespace, 'stray')),
    apply: (pass) => pass.apply([{ name: 'stray', objects: [note(pass.namespace, 'stray')] }]),
    edit: (pass) => pass.edit(Widget, pass.resource, (widget) => (widget.spec = {})),
    editResource: (pass) => pass.editResource((widget) => (widget.spec = {})),
    setStatus: (pass) => pass.setStatus({}),
    events: (pass) => pass.events.emit(pass.resource, { type: 'Normal', reason: 'Stray', message: '' }),
  };

  test('gather has no way to write', async ({ site }) => {
    const refused = new Set();
    const gather = async (pass) => {
      for (const [way, write] of Object.entries(writes))
        await Promise.try(write, pass).catch(({ message }) => message.includes('prepare') && refused.add(way));
    };
    await site.want({ text: 'kept' });
    await site.run({ reconciler: reconcilerOf(site.namespace, { gather, report }) });
    await expect.poll(() => said(site)).toBe('ok');
    expect([...refused]).toEqual(Object.keys(writes));
    expect(site.writes()).toEqual(['update widgets widget']);
  });

  test('a reconciler of the first release, which had no prepare, can still write there', async ({ site }) => {
    await site.want({});
    await site.run({ reconciler: reconcilerOf(site.namespace, { gather: writes.apply, resolve() {}, report }) });
    await expect.poll(() => site.writes()).toContain('create configmaps stray');
  });

  test('an objection is reported, with nothing added or applied until it lifts', async ({ site }) => {
    const reconciler = reconcilerOf(site.namespace, {
      finalizers: [PREFIX],
      sanityChecker: async ({ resource }) => (resource.spec.wanted ? undefined : { refuse: 'not wanted' }),
      render: () => [{ name: 'note', objects: [note(site.namespace, 'copy', { data: { a: 'b' } })] }],
      report,
    });
    await site.want({ wanted: false });
    await site.run({ reconciler });
    await expect.poll(() => said(site)).toBe('not wanted');
    expect(site.writes()).toEqual(['update widgets widget']);
    expect((await site.api.get(site.widget)).metadata.finalizers).toBeUndefined();

    await site.want({ wanted: true });
    await expect.poll(() => dataOf(site, 'copy')).toEqual({ a: 'b' });
  });

  test("a lifecycle's own conditions stand beside the usual ones", async ({ site }) => {
    const conditions = ({ resource }) => [{ type: 'Large', status: resource.spec.size > 9, reason: 'Measured' }];
    await site.deploy({ size: 10 }, { hooks: { conditions } });
    expect(await site.status()).toMatchObject({ Large: expect.stringMatching(/^True Measured/), phase: 'Deployed' });
    await site.want({ size: 1 });
    await expect.poll(async () => (await site.status()).Large).toMatch(/^False/);
  });
});

describe('a staged teardown', () => {
  /** Deletes a Widget whose teardown takes the ConfigMap `first`, and then `second`. */
  async function deleteWidget(site, first, { giveUpAfterMs, ...options } = {}) {
    const stage = (pass, name) => ({
      name,
      giveUpAfterMs,
      objects: async () =>
        (await pass.view.list({ type: ConfigMap, namespace: site.namespace, name })).map((live) => ({
          type: ConfigMap,
          live,
        })),
    });
    const reconciler = reconcilerOf(site.namespace, {
      finalizers: [PREFIX],
      report,
      async finalize(pass) {
        const { pending } = await tearDown(pass, [stage(pass, 'first'), stage(pass, 'second')]);
        if (pending) await pass.setStatus({ said: pending.refusals[0]?.message ?? pending.awaited.join() });
        return !pending;
      },
    });
    await site.api.apply([note(site.namespace, 'first', { metadata: first }), note(site.namespace, 'second')]);
    await site.want({});
    await site.run({ reconciler, ...options });
    await expect.poll(() => said(site)).toBe('ok');
    await site.api.delete(site.widget);
  }
  const held = { finalizers: ['example.test/hold'] };
  const left = async (site) => (await site.api.list(site.path('configmaps'))).map(({ metadata }) => metadata.name);

  test('names what holds a stage, and goes on once that has gone', async ({ site }) => {
    await deleteWidget(site, held);
    await expect.poll(() => said(site)).toBe(`ConfigMap ${site.namespace}/first (finalizers: example.test/hold)`);
    expect(await left(site)).toEqual(['first', 'second']);
    await site.api.patch(site.path('configmaps/first'), { metadata: { finalizers: null } });
    await expect.poll(() => site.api.get(site.widget)).toBeUndefined();
    expect(await left(site)).toEqual([]);
  });

  test('stops waiting when its time is up', async ({ site }) => {
    const clock = new FakeClock(Date.now());
    await deleteWidget(site, held, { clock, giveUpAfterMs: 60_000 });
    await expect.poll(() => said(site)).toContain('first');
    clock.advance(60_000);
    await expect.poll(() => site.api.get(site.widget)).toBeUndefined();
    expect(await left(site)).toEqual(['first']);
  });

  test('never goes past a refusal', async ({ site }) => {
    const refusal = site.proxy.inject({ verb: 'delete', name: 'first' }, respond(403, { message: 'not today' }));
    await deleteWidget(site, {}, { giveUpAfterMs: 0 });
    await expect.poll(() => said(site)).toMatch(/^ConfigMap \S+\/first: .*not today/);
    await expect.poll(() => refusal.hits).toBeGreaterThan(2);
    expect(await left(site)).toEqual(['first', 'second']);
    refusal.remove();
    await expect.poll(() => site.api.get(site.widget)).toBeUndefined();
  });

  test('neither deletes nor awaits what is to be ignored', async ({ site }) => {
    await deleteWidget(site, { annotations: { [`${PREFIX}/ignore`]: 'true' } });
    await expect.poll(() => site.api.get(site.widget)).toBeUndefined();
    expect(await left(site)).toEqual(['first']);
  });
});

test('follow reads again after each change to what it read, and closes its watch when it ends', async ({ site }) => {
  const { runtime } = await site.run({ reconciler: reconcilerOf(site.namespace, { owns: [] }) });
  const seen = [];
  const stop = follow(runtime, async (view) => {
    seen.push((await view.get(ConfigMap, { name: 'setting', namespace: site.namespace }))?.data.value);
  });
  await expect.poll(() => seen).toEqual([undefined]);
  await site.api.apply(note(site.namespace, 'setting', { data: { value: 'on' } }));
  await expect.poll(() => seen).toEqual([undefined, 'on']);
  expect(site.proxy.watches({ resource: 'configmaps' })).toHaveLength(1);
  stop();
  await expect.poll(() => site.proxy.watches({ resource: 'configmaps' })).toHaveLength(0);
});
