/** The link to the API server, broken in every way. These wait on real timers, so they run side by side. */
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  delayEvents,
  dropEvents,
  expireWatch,
  loseReply,
  requestLocal,
  respond,
  startProxy,
  waitFor,
} from '@operators/testing';
import { describe, vi } from 'vitest';
import { ConfigMap, type RunningOperator } from '../src/index.ts';
import { service, type Site, testWithSite } from './site.ts';
import { LEASE } from './widget-operator.ts';

vi.setConfig({ maxConcurrency: 20 });
const test = testWithSite();
/** On a busy machine, a lease of the usual length would add complaints of its own. */
const PATIENT = { durationMs: 180_000, renewMs: 120_000 };
const NOTES = { resource: 'configmaps' };

/** An informer on the site's ConfigMaps, of which `old` exists. Gives what it was told since. */
async function followNotes(site: Site, operator: RunningOperator) {
  await site.api.create(site.path('configmaps'), { metadata: { name: 'old', labels: { note: '' } } });
  const heard: string[] = [];
  const { informer } = operator.runtime.cache.follow(
    { type: ConfigMap, namespace: site.namespace, labels: { note: true } },
    ({ before, after }) => {
      if (after ?? before) heard.push(`${after ? 'added' : 'deleted'} ${(after ?? before).metadata.name}`);
    },
  );
  await informer.ready();
  heard.length = 0;
  const ours = ({ resource, query }) => resource === 'configmaps' && query.get('labelSelector') === 'note';
  await waitFor('the watch', () => site.proxy.watches(ours).length === 1);
  return {
    heard,
    ours,
    names: () => informer.store.list().map(({ metadata }) => metadata.name),
    lists: () => site.proxy.requests(ours).filter(({ verb }) => verb === 'list').length,
    async swap() {
      await site.api.create(site.path('configmaps'), { metadata: { name: 'new', labels: { note: '' } } });
      await site.api.delete(site.path('configmaps/old'));
    },
  };
}

describe.concurrent('a watch', () => {
  test('that goes silent shows in health and metrics, reconnects, and misses nothing', async ({ site, expect }) => {
    const operator = await site.deploy({});
    const notes = await followNotes(site, operator);
    const ready = () => requestLocal(operator.healthPort, '/readyz');
    site.proxy.freeze();
    await notes.swap();

    await expect.poll(ready).toEqual({ status: 503, body: expect.stringContaining('configmaps in site-') });
    expect((await requestLocal(operator.metricsPort, '/metrics')).body).toMatch(
      /operator_watch_staleness_seconds{resource="configmaps"} [1-9]/,
    );
    expect((await requestLocal(operator.healthPort, '/healthz')).status).toBe(200);
    await expect.poll(() => notes.heard.toSorted(), { timeout: 30_000 }).toEqual(['added new', 'deleted old']);
    await expect.poll(async () => (await ready()).status).toBe(200);
  });

  test('that is idle through pings and time-outs causes no list and no complaint', async ({ site, expect }) => {
    await site.deploy({ objects: [service('web')] }, { lease: PATIENT });
    await expect.poll(() => site.proxy.watches().length).toBe(6);
    const lists = site.proxy.requests({ verb: 'list' }).length;
    // Minutes of silence are pings, and the server ending the watch now and then.
    for (let round = 0; round < 4; round++) {
      await sleep(3000);
      site.proxy.closeWatches();
      await expect.poll(() => site.proxy.watches().length).toBe(6);
    }
    expect(site.proxy.requests({ verb: 'list' })).toHaveLength(lists);
    expect(site.complaints()).toEqual([]);
  });

  test('backs off through 10 s of dropped connections and three 429s, and obeys Retry-After', async ({
    site,
    expect,
  }) => {
    // A new term would list at once.
    const notes = await followNotes(site, await site.deploy({}, { lease: PATIENT }));
    const before = site.proxy.requests(notes.ours).length;
    site.proxy.cutOff();
    await notes.swap();
    await sleep(10_000);
    site.proxy.inject(notes.ours, respond(429, { retryAfter: 1 }), { times: 3 });
    await site.proxy.restore();

    await expect.poll(notes.names).toEqual(['new']);
    await expect.poll(() => site.proxy.watches(notes.ours)).toHaveLength(1);
    const attempts = site.proxy.requests(notes.ours).slice(before);
    expect(attempts.map(({ verb, status }) => `${verb} ${status}`)).toEqual([
      'list 429',
      'list 429',
      'list 429',
      'list 200',
      'watch 200',
    ]);
    for (const [index, { time }] of attempts.slice(1, 4).entries())
      expect(time - attempts[index].time).toBeGreaterThanOrEqual(1000);
    // Doubling from 200 ms makes seven tries in that time; a steady 200 ms would make fifty.
    expect(site.logs.filter(({ watch }) => watch?.endsWith('(note)')).length).toBeLessThan(12);
  });

  test('that resumes into a 410 lists once, and reports the deletion in the gap once', async ({ site, expect }) => {
    const notes = await followNotes(site, await site.deploy({}, { lease: PATIENT }));
    const gap = site.proxy.inject(notes.ours, dropEvents());
    await site.api.delete(site.path('configmaps/old'));
    await expect.poll(() => gap.hits).toBeGreaterThan(0);
    gap.remove();
    site.proxy.inject(notes.ours, expireWatch(), { times: 1 });
    site.proxy.closeWatches(NOTES);

    await expect.poll(() => notes.heard).toEqual(['deleted old']);
    await notes.swap();
    await expect.poll(() => notes.heard).toEqual(['deleted old', 'added new']);
    expect(notes.lists()).toBe(2);
    expect(site.complaints()).toEqual([]);
  });

  test('whose events are 2 s late makes one key pair, and never moves the status backwards', async ({
    site,
    expect,
  }) => {
    site.proxy.inject({}, delayEvents(2000));
    const operator = await site.deploy({ certificate: true });
    await site.want({ certificate: true, objects: [service('late')] });
    await expect.poll(() => site.uid('services/late')).toBeDefined();
    await operator.reconcile();

    expect(site.writes().filter((write) => write.includes('secrets'))).toEqual([
      'create secrets signer',
      'create secrets serving',
    ]);
    const phases = site.proxy
      .requests({ subresource: 'status' })
      .map(({ body }) => JSON.parse(body.toString()).status.phase);
    expect(phases.join(' ')).toMatch(/^Deploying( Deployed)+$/);
  });

  test('whose event was lost is put right by the slow resync', async ({ site, expect }) => {
    await site.deploy({ objects: [service('web')] }, { resyncMs: 2000 });
    const lost = site.proxy.inject(
      { resource: 'services' },
      dropEvents(({ type }) => type === 'DELETED'),
    );
    // A deletion that falls between a watch and the next list has no event to lose.
    while (lost.hits === 0) {
      const uid = await site.uid('services/web');
      await site.api.delete(site.path('services/web'));
      await expect.poll(async () => (await site.uid('services/web')) ?? uid).not.toBe(uid);
    }
  });

  test('works through a proxy that speaks only HTTP/1.1', async ({ site, expect }) => {
    const proxy = await startProxy(site.plane, { http2: false });
    await site.deploy({ objects: [service('web')] }, { proxy });
    const uid = await site.uid('services/web');
    await site.api.delete(site.path('services/web'));
    await expect.poll(async () => (await site.uid('services/web')) ?? uid).not.toBe(uid);
    expect(new Set(proxy.requests().map(({ httpVersion }) => httpVersion))).toEqual(new Set(['1.1']));
  });
});

describe.concurrent('requests', () => {
  test('read the token file again when the old token is refused', async ({ site, expect }) => {
    const tokenFile = site.plane.sandbox.newPath('token');
    const operator = await site.deploy({}, { tokenFile, lease: PATIENT });
    const notes = await followNotes(site, operator);
    const [{ token: old }] = site.proxy.requests();
    const token = await site.plane.tokenFor(site.namespace, 'operator');
    writeFileSync(tokenFile, token);
    site.proxy.inject({ token: old }, respond(401));
    site.proxy.closeWatches();
    await notes.swap();

    await expect.poll(notes.names).toEqual(['new']);
    await expect.poll(() => site.proxy.requests({ token, resource: 'leases', status: 200 }).length).toBeGreaterThan(1);
    expect(site.complaints()).toEqual([]);
    expect(JSON.stringify(site.logs)).not.toContain(old);
  });

  test('whose reply is lost keep the key that landed', async ({ site, expect }) => {
    site.proxy.inject({ resource: 'secrets' }, loseReply());
    await site.deploy({ certificate: true });
    const landed = site.proxy.requests(
      ({ write, resource, status }) => write && resource === 'secrets' && status !== 409,
    );
    for (const name of ['signer', 'serving']) {
      const [first] = landed
        .map(({ body }) => JSON.parse(body.toString()))
        .filter(({ metadata }) => metadata.name === name);
      expect((await site.api.get(site.path(`secrets/${name}`))).data).toEqual(first.data);
    }
  });
});

describe.concurrent('of two replicas', () => {
  const leaseOf = (site: Site) =>
    site.api.get(`/apis/coordination.k8s.io/v1/namespaces/${site.namespace}/leases/${LEASE}`);
  async function pair(site: Site, lease: object, leaderLease = lease) {
    const leader = await site.deploy({ objects: [service('web')] }, { lease: leaderLease });
    const proxy = await startProxy(site.plane);
    const standby = await site.run({ proxy, lease });
    await waitFor('the standby to see the lease', () => proxy.requests({ resource: 'leases' }).length > 1);
    return { leader, standby, proxy };
  }

  test('the standby never writes, not even when it stops', async ({ site, expect }) => {
    const { leader, standby, proxy } = await pair(site, { ...PATIENT, retryMs: 200 });
    await site.want({ objects: [service('other')] });
    await expect.poll(() => site.uid('services/other')).toBeDefined();
    expect((await requestLocal(standby.healthPort, '/readyz')).status).toBe(200);
    await standby.stop();
    expect(proxy.requests({ write: true })).toEqual([]);
    expect(leader.leading()).toBe(true);
  });

  test('a stopped leader hands the lease over and leaves no connection', async ({ site, expect }) => {
    // A release gets `retryMs` for each of its requests.
    const { leader, standby } = await pair(site, { ...PATIENT, retryMs: 200 }, { ...PATIENT, retryMs: 30_000 });
    await leader.stop();
    await expect.poll(() => standby.leading()).toBe(true);
    expect((await leaseOf(site)).spec.leaseTransitions).toBe(1);
    await expect.poll(() => site.proxy.connections).toBe(0);
  });

  test('a leader that cannot renew stops writing before the lease passes, and leads again later', async ({
    site,
    expect,
  }) => {
    const { leader, standby, proxy } = await pair(site, { durationMs: 8000, renewMs: 4000, retryMs: 200 });
    // Only the lease is cut off: the leader sees every change, and could write.
    const cut = site.proxy.inject({ resource: 'leases' }, respond(500));
    for (let port = 1; !standby.leading(); port++) {
      await site.want({ objects: [service('web', port)] });
      expect(leader.leading() && standby.leading()).toBe(false);
      await sleep(250);
    }
    await site.want({ objects: [service('successor')] });
    await expect.poll(() => site.uid('services/successor')).toBeDefined();
    const last = site.proxy.requests(({ write, resource }) => write && resource !== 'leases').at(-1);
    expect(last.time).toBeLessThan(proxy.requests({ write: true })[0].time);

    cut.remove();
    await standby.stop();
    await site.want({ objects: [service('back')] });
    await expect.poll(() => site.uid('services/back')).toBeDefined();
  });
});

describe.concurrent('the servers', () => {
  /** Sends this much of a request and no more. Gives the status line, once the server has hung up. */
  async function stall(port: number, text: string): Promise<string> {
    const socket = connect(port, '127.0.0.1');
    let answer = '';
    socket.on('data', (data) => (answer += data.toString())).write(text);
    await once(socket, 'close');
    return answer.split('\r\n')[0];
  }

  test('hang up on headers that never end, and serve others meanwhile', async ({ site, expect }) => {
    const { metricsPort } = await site.run();
    const stalled = stall(metricsPort, 'GET /metrics HTTP/1.1\r\nHost: localhost\r\n');
    expect((await requestLocal(metricsPort, '/metrics')).status).toBe(200);
    expect(await stalled).toBe('HTTP/1.1 408 Request Timeout');
  });

  test('hang up on a client that says nothing', async ({ site, expect }) => {
    expect(await stall((await site.run()).healthPort, '')).toBe('HTTP/1.1 408 Request Timeout');
  });

  test('do not wait for a body, however large it is said to be', async ({ site, expect }) => {
    const request = 'POST /nowhere HTTP/1.1\r\nHost: localhost\r\nContent-Length: 10000000000\r\n\r\n';
    expect(await stall((await site.run()).metricsPort, request)).toBe('HTTP/1.1 404 Not Found');
  });

  test('refuse headers above 32 KiB, and paths that are only properties of an object', async ({ site, expect }) => {
    const { metricsPort } = await site.run();
    expect((await requestLocal(metricsPort, '/metrics', { token: 'x'.repeat(33 * 1024) })).status).toBe(431);
    expect((await requestLocal(metricsPort, '/constructor')).status).toBe(404);
  });
});
