/** A process that never exits must mend itself, must not run away, and must say when it can do neither. */
import { X509Certificate } from 'node:crypto';
import { copyFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { delayRequest, dropEvents, FakeClock, requestLocal, respond, waitFor } from '@operators/testing';
import { describe, expect, vi } from 'vitest';
import { allow, ConfigMap, createLogger, defineReconciler, role, Service, startOperator } from '../src/index.ts';
import { RULES, service, testWithSite } from './site.ts';
import { Widget, widgetOperator } from './widget-operator.ts';

vi.setConfig({ maxConcurrency: 20 });
const test = testWithSite();
const PATIENT = { durationMs: 180_000, renewMs: 120_000 };
const HOUR = 3_600_000;

const reconcilerOf = ({ namespace }, steps) =>
  defineReconciler({
    name: 'test',
    for: { type: Widget, namespace },
    owns: [],
    policy: {},
    render: () => [],
    ...steps,
  });
const eventsOf = async (site, reason) =>
  (await site.api.get(site.path('events'))).items.filter((event) => event.reason === reason);
const listsOf = (site, resource) => site.proxy.requests({ verb: 'list', resource }).length;
const watching = (site) => waitFor('the watches', () => site.proxy.watches().length === 6);
const answer = (body) => ({ onRequest: () => ({ status: 200, body }) });

describe.concurrent('the cache lists again', () => {
  test('after an error in a watch that has no code', async ({ site, expect }) => {
    await site.deploy({ objects: [service('web')] }, { lease: PATIENT });
    await watching(site);
    const [uid, lists] = [await site.uid('services/web'), listsOf(site, 'services')];
    // Calico's API server answers so for as long as the watch resumes from the same version.
    site.proxy.inject(
      ({ verb, resource }) => verb === 'watch' && resource === 'services' && listsOf(site, 'services') === lists,
      answer({ type: 'ERROR', object: { status: 'Failure', reason: 'InternalError' } }),
    );
    site.proxy.closeWatches();
    await site.api.delete(site.path('services/web'));
    await expect.poll(() => site.uid('services/web')).toSatisfy((now) => now !== undefined && now !== uid);
    await expect.poll(() => listsOf(site, 'services')).toBe(lists + 1);
  });

  test('when a read shows that a version went backwards, and believes the read', async ({ site, expect }) => {
    const { runtime } = await site.deploy({ objects: [service('web')] }, { lease: PATIENT });
    await watching(site);
    const at = { name: 'web', namespace: site.namespace };
    const live = await site.api.get(site.path('services/web'));
    const [{ store }] = runtime.cache.informersOver(Service, at);
    store.confirmed({ ...live, metadata: { ...live.metadata, resourceVersion: '99999999' } });
    const lists = listsOf(site, 'secrets');
    await runtime.cache.refresh(Service, at);
    expect(store.list()).toEqual([live]);
    await expect.poll(() => listsOf(site, 'secrets')).toBe(lists + 1);
  });

  test('in a new term, before its first pass', async ({ site, expect }) => {
    const lease = { durationMs: 3000, renewMs: 2000, retryMs: 200 };
    const operator = await site.deploy({ objects: [service('old')] }, { lease });
    const cut = site.proxy.inject({ resource: 'leases' }, respond(500));
    await waitFor('the term to end', () => !operator.leading());
    const deaf = site.proxy.inject({}, dropEvents());
    await site.want({ objects: [service('new')] });
    await site.api.delete(site.path('services/old'));
    await waitFor('the events to be lost', () => deaf.hits >= 2);
    deaf.remove();
    const before = site.writes().length;
    cut.remove();
    await expect.poll(() => site.uid('services/new')).toBeDefined();
    expect(site.writes().slice(before)).not.toContain('create services old');
  });

  test('and the resource is not Ready while that is refused', async ({ site, expect }) => {
    await site.deploy({ objects: [service('web')] }, { lease: PATIENT });
    await watching(site);
    const refusal = site.proxy.inject({ resource: 'services' }, respond(403, { message: 'no longer allowed' }));
    site.proxy.closeWatches();
    await expect.poll(async () => (await site.status()).Ready).toMatch(/^False .*no longer allowed/);
    refusal.remove();
    await expect.poll(async () => (await site.status()).Ready).toMatch(/^True/);
  });
});

describe.concurrent('writes', () => {
  test('that are refused with a new text each time back off, and keep one status', async ({ site, expect }) => {
    await site.deploy({ objects: [service('web')] }, { lease: PATIENT });
    const refusal = site.proxy.inject(
      { verb: 'create', resource: 'services' },
      { onRequest: () => respond(500, { message: `failed calling webhook: ${Math.random()}` }).onRequest() },
    );
    const before = site.writes().length;
    await site.api.delete(site.path('services/web'));
    await waitFor('five tries', () => refusal.hits >= 5);
    const tries = site.proxy.requests({ verb: 'create', resource: 'services' }).slice(-5);
    expect(tries[4].time - tries[0].time).toBeGreaterThan(2500);
    expect(
      site
        .writes()
        .slice(before)
        .filter((write) => write.includes('widgets')),
    ).toHaveLength(1);
    expect((await site.status()).Ready).toMatch(/^False .*failed calling webhook/);
    await expect.poll(() => eventsOf(site, 'CreateResourceFailed')).toMatchObject([{ count: 4 }]);
    refusal.remove();
    await expect.poll(async () => (await site.status()).Ready).toMatch(/^True/);
  });

  test('that fail back off though the pass asks to be woken at once', async ({ site, expect }) => {
    const times = [];
    await site.want({});
    const gather = async (pass) => {
      times.push(performance.now());
      pass.wakeAt(pass.clock.now());
      throw new Error('no');
    };
    await site.run({ reconciler: reconcilerOf(site, { gather }), lease: PATIENT });
    await waitFor('six passes', () => times.length >= 6);
    expect(times[5] - times[0]).toBeGreaterThan(2500);
  });

  test("to the status start no pass, though another's do", async ({ site, expect }) => {
    let passes = 0;
    await site.want({});
    const report = (pass) => pass.setStatus({ passes: ++passes });
    await site.run({ reconciler: reconcilerOf(site, { report }), lease: PATIENT });
    await waitFor('a pass', () => passes > 0);
    await sleep(500);
    const settled = passes;
    expect(settled).toBeLessThanOrEqual(2);
    await site.api.patch(`${site.widget}/status`, { status: { passes: 0 } });
    await expect.poll(async () => (await site.api.get(site.widget)).status.passes).toBe(settled + 1);
  });
});

describe.concurrent('the ceiling', () => {
  test('holds a runaway reconciler to its rate, shows in a metric, and spares the lease', async ({ site, expect }) => {
    const flood = ({ view, namespace }) =>
      Promise.all(Array.from({ length: 1000 }, () => view.fetch(ConfigMap, { name: 'flood', namespace })));
    await site.want({});
    const operator = await site.run({
      reconciler: reconcilerOf(site, { gather: flood }),
      limits: { perSecond: 10, burst: 10 },
      lease: { ...PATIENT, retryMs: 20 },
    });
    const floods = () => site.proxy.requests({ name: 'flood' });
    await waitFor('40 requests', () => floods().length >= 40);
    expect(floods()[39].time - site.proxy.requests()[0].time).toBeGreaterThan(2500);
    // In the queue behind the flood, the lease would have no turn for over a minute.
    const renewals = () => site.proxy.requests({ resource: 'leases' }).length;
    const before = renewals();
    await expect.poll(renewals).toBeGreaterThan(before + 3);
    const { body } = await requestLocal(operator.metricsPort, '/metrics');
    expect(body).toMatch(/rest_client_rate_limiter_duration_seconds_sum{.*verb="GET"} [1-9]/);
  });

  test('lets only so many requests be under way', async ({ site, expect }) => {
    const { runtime } = await site.deploy({}, { limits: { atOnce: 3 }, lease: PATIENT });
    let [now, most] = [0, 0];
    const slowly = async () => {
      most = Math.max(most, ++now);
      await delayRequest(200).onRequest();
      now--;
    };
    site.proxy.inject({ name: 'flood' }, { onRequest: slowly });
    const at = { name: 'flood', namespace: site.namespace };
    await Promise.all(Array.from({ length: 12 }, () => runtime.client.get(ConfigMap, at)));
    expect(most).toBe(3);
  });
});

describe.concurrent('liveness', () => {
  const live = (operator) => requestLocal(operator.healthPort, '/healthz');

  test('fails while a pass hangs', async ({ site, expect }) => {
    const { promise, resolve } = Promise.withResolvers();
    await site.want({});
    const reconciler = reconcilerOf(site, { gather: () => promise });
    const operator = await site.run({ reconciler, patience: { passMs: 300 } });
    await expect.poll(() => live(operator)).toEqual({ status: 503, body: expect.stringContaining('has not ended') });
    resolve(undefined);
    await expect.poll(async () => (await live(operator)).status).toBe(200);
  });

  test('is checked by the process itself where it serves no probe', async ({ site, expect }) => {
    const { promise, resolve } = Promise.withResolvers();
    const stuck = Promise.withResolvers();
    await site.want({});
    await site.run({
      reconciler: reconcilerOf(site, { gather: () => promise }),
      healthAddress: '0',
      patience: { passMs: 300, patrolMs: 50 },
      onStuck: stuck.resolve,
    });
    expect(await stuck.promise).toEqual([expect.stringContaining('has not ended')]);
    resolve(undefined);
  });

  test('holds through an outage, and fails once only a new process could connect', async ({ site, expect }) => {
    const { namespace, plane, proxy } = site;
    const kubeconfig = await plane.kubeconfigFor(namespace, 'operator', { proxy });
    const operator = await startOperator(widgetOperator({}), {
      env: {},
      namespace,
      kubeconfig,
      log: createLogger('silent'),
      lease: { retryMs: 100 },
      patience: { silenceMs: 200 },
    });
    try {
      await waitFor('the lease', () => operator.leading());
      proxy.cutOff();
      for (let probe = 0; probe < 20; probe++) expect((await sleep(100, live(operator))).status).toBe(200);
      copyFileSync(await plane.kubeconfigFor(namespace, 'operator'), kubeconfig);
      await expect.poll(() => live(operator)).toEqual({ status: 503, body: expect.stringContaining('new connection') });
      await proxy.restore();
      await expect.poll(async () => (await live(operator)).status).toBe(200);
    } finally {
      await operator.stop();
    }
  });
});

describe('events', () => {
  test.for([
    ['create patch', 'patch', 4],
    ['create update', 'update', 4],
    ['create', 'patch', 1],
  ])('that repeat are one Event under a role that may %s them', async ([verbs, countsEventsBy, count], { site }) => {
    const grant = (rules) => site.api.apply(role({ name: 'widget-operator' }, rules), { force: true });
    await grant([...RULES.slice(1), allow(verbs, '', 'events')]);
    try {
      const clock = new FakeClock();
      const { events } = (await site.deploy({}, { countsEventsBy, clock })).runtime;
      const widget = await site.api.get(site.widget);
      const repeat = async (times, everyMs) => {
        for (let done = 0; done < times; done++) {
          clock.advance(everyMs);
          events.emit(widget, { type: 'Warning', reason: 'Again', message: 'no' });
          await events.flush();
        }
        return eventsOf(site, 'Again');
      };
      expect(await repeat(5, 0)).toMatchObject([{ count, message: 'no' }]);
      // One that is not counted would expire.
      expect(await repeat(3, 4 * 60_000)).toHaveLength(count === 1 ? 2 : 1);
      expect(site.complaints()).toEqual([]);
    } finally {
      await grant(RULES);
    }
  });

  test('whose text varies are combined, and one that has expired is made again', async ({ site }) => {
    const clock = new FakeClock();
    const { events } = (await site.deploy({}, { clock })).runtime;
    const widget = await site.api.get(site.widget);
    const fail = (port) => events.emit(widget, { type: 'Warning', reason: 'Reset', message: `port ${port}` });
    for (let port = 1; port <= 100; port++) fail(port);
    await events.flush();
    const made = await eventsOf(site, 'Reset');
    expect(made).toHaveLength(6);

    for (const { metadata } of made) await site.api.delete(site.path(`events/${metadata.name}`));
    clock.advance(60_000);
    fail(101);
    await events.flush();
    expect(await eventsOf(site, 'Reset')).toMatchObject([
      { count: 96, message: '(combined from similar events): port 101' },
    ]);
  });
});

test.for([30, -30])('a wall clock that jumps by %d h has the certificates renewed', async (hours, { site }) => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  const now = Date.now.bind(Date);
  try {
    await site.deploy({ certificate: true }, { lease: PATIENT });
    const validity = async () => {
      const { data } = await site.api.get(site.path('secrets/serving'));
      const { validFromDate, validToDate } = new X509Certificate(Buffer.from(data['tls.crt'], 'base64'));
      return validFromDate <= Date.now() && Date.now() < validToDate;
    };
    vi.spyOn(Date, 'now').mockImplementation(() => now() + hours * HOUR);
    expect(await validity()).toBe(false);
    vi.advanceTimersByTime(10_000);
    vi.useRealTimers();
    await expect.poll(validity).toBe(true);
  } finally {
    vi.restoreAllMocks();
    vi.useRealTimers();
  }
});
