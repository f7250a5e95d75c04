import { X509Certificate } from 'node:crypto';
import { afterWrite, FakeClock, startProxy, waitFor } from '@operators/testing';
import { beforeEach, describe, expect, test } from 'vitest';
import { CDI, CORE, PREFIX, useCluster } from './cluster.ts';
import { chainOf, readTrust, SECRETS, trustFaults } from './trust.ts';
import { startUploadPod, UploadPods } from './upload-pod.ts';

const cluster = useCluster();
const HOUR = 3_600_000;
const DAY = 24 * HOUR;
const SERVING = 'cdi-apiserver-server-cert';
const clock = new FakeClock();
const faults = async () => trustFaults(await readTrust(cluster.api), clock.now());
const chains = async () => {
  const trust = await readTrust(cluster.api);
  return SECRETS.map((name) => chainOf(trust, name));
};

/**
 * Moves the clock from one of the operator's own wake-ups to the next, and checks every chain before each of them
 * and after each single write, with upload pods starting all the while. Returns the serving certificates that were issued.
 */
async function live(duration: number, act?: () => Promise<unknown>): Promise<X509Certificate[]> {
  const proxy = await startProxy(cluster.plane);
  const trust = await readTrust(cluster.api);
  const seen = new Set<string>();
  const issued: X509Certificate[] = [];
  const pods = new UploadPods();
  const check = () =>
    [...trustFaults(trust, clock.now()), ...pods.faults(trust, clock.now())].forEach((fault) => seen.add(fault));
  proxy.inject(
    ({ verb, name }) => verb === 'update' && trust.has(name),
    afterWrite(({ name, body }) => {
      trust.set(name, JSON.parse(body.toString()));
      if (name === SERVING) issued.push(new X509Certificate(chainOf(trust, SERVING)));
      check();
    }),
  );
  await cluster.run({ clock, proxy });
  pods.start(trust, clock.now());
  await act?.();
  for (const end = clock.now() + duration; clock.now() < end; check()) {
    await waitFor('the next wake-up', () => clock.nextDue, { intervalMs: 2 });
    // A pass that the last one's writes set off must not see the time jump.
    await cluster.operator.reconcile();
    pods.start(trust, Math.min(end, clock.nextDue));
    clock.set(Math.min(end, clock.nextDue));
  }
  await cluster.settle();
  expect([...seen]).toEqual([]);
  expect(await faults()).toEqual([]);
  return issued;
}

async function useFakeClock(): Promise<void> {
  if (cluster.operator?.runtime.clock !== clock) clock.set(Date.now());
  await cluster.restore({ clock });
}

// Real TLS goes by the real time, so these come before the clock is moved.
describe('a renewal on request', () => {
  beforeEach(() => cluster.restore());

  const secret = (name: string) => cluster.api.get(`${CORE}/secrets/${name}`);
  const keys = () => Promise.all(SECRETS.map(async (name) => (await secret(name)).data['tls.key']));

  test('replaces every key at once, and upload pods that began before it still take uploads', async () => {
    const pods = [await startUploadPod(await readTrust(cluster.api))];
    for (const token of ['first', 'second']) {
      const before = await keys();
      await cluster.annotate({ [`${PREFIX}/renew-certificates`]: token });
      await expect.poll(async () => (await keys()).filter((key) => before.includes(key))).toEqual([]);
      const trust = await readTrust(cluster.api);
      pods.push(await startUploadPod(trust));
      expect(await Promise.all(pods.map((pod) => pod.upload(trust)))).toEqual(pods.map(() => 200));
    }
  });

  const FACT = 'auth.openshift.io/certificate-';
  const state = (name: string, fact: string, value: string | null) =>
    cluster.api.patch(`${CORE}/secrets/${name}`, { metadata: { annotations: { [FACT + fact]: value } } });

  test.each([
    ['cdi-uploadserver-client-cert', 'not-after', 'a second after not-before'],
    ['cdi-uploadserver-client-signer', 'not-after', '2020-01-01T00:00:00Z'],
    ['cdi-uploadproxy-server-cert', 'not-after', null],
    ['cdi-uploadproxy-signer', 'not-before', '2020-01-01T02:00:00+02:00'],
    ['cdi-uploadserver-signer', 'not-before', '2999'],
    [SERVING, 'hostnames', 'other'],
    [SERVING, 'issuer', null],
  ])('is made for %s alone when its annotation %s becomes %s', async (name, fact, value) => {
    const [before, { metadata }] = [await keys(), await secret(name)];
    const early = new Date(Date.parse(metadata.annotations[`${FACT}not-before`]) + 1000).toISOString();
    await state(name, fact, value?.startsWith('a second') ? early : value);
    const renewed = async () => (await keys()).flatMap((key, index) => (key === before[index] ? [] : SECRETS[index]));
    await expect.poll(renewed).toEqual([name]);
    const trust = await readTrust(cluster.api);
    expect(Date.parse(trust.get(name).metadata.annotations[`${FACT}not-after`])).toBe(
      new X509Certificate(chainOf(trust, name)).validToDate.getTime(),
    );
  });

  test('is not put off by a later not-after', async () => {
    const [before, { metadata }] = [await keys(), await secret(SERVING)];
    await state(SERVING, 'not-after', '2999-01-01T00:00:00Z');
    await expect.poll(async () => (await secret(SERVING)).metadata.annotations).toEqual(metadata.annotations);
    expect(await keys()).toEqual(before);
  });
});

describe('rotation', () => {
  beforeEach(useFakeClock);

  test('keeps every chain valid through three days of the default lifetimes', async () => {
    const issued = await live(3 * DAY);
    expect(issued.length).toBeGreaterThanOrEqual(5);
    expect(issued.length).toBeLessThanOrEqual(6);
    expect(new Set(issued.map(({ issuer }) => issuer)).size).toBeGreaterThanOrEqual(3);
    expect(new Set(issued.map(({ publicKey }) => publicKey.export({ format: 'jwk' }).n)).size).toBe(issued.length);
    expect(issued[0].checkHost('cdi-api.cdi.svc')).toBeDefined();
    const bundle = (await cluster.api.get(`${CORE}/configmaps/cdi-apiserver-signer-bundle`)).data['ca-bundle.crt'];
    expect(bundle.match(/BEGIN/g).length).toBeLessThanOrEqual(3);
  });

  test.each([
    ['the phase is Error', { status: { phase: 'Error' } }, {}, /^False/],
    [
      'the resource is broken',
      { spec: { imageTag: 'a b' } },
      { spec: { imageTag: null } },
      /^True InvalidConfiguration/,
    ],
    [
      'the resource is paused',
      { metadata: { annotations: { [`${PREFIX}/paused`]: 'true' } } },
      { metadata: { annotations: { [`${PREFIX}/paused`]: null } } },
      /^False/,
    ],
  ])('goes on, and reaches the webhooks, when %s', async (_, patch, undo, degraded) => {
    await cluster.stop();
    await cluster.api.patch(CDI, patch);
    const before = await chains();
    await live(DAY + HOUR);
    expect((await chains()).filter((chain) => before.includes(chain))).toEqual([]);
    expect(await cluster.status()).toMatchObject({ phase: 'Deployed', Degraded: expect.stringMatching(degraded) });
    await cluster.api.patch(CDI, undo);
    await cluster.deployed();
  });

  test('is not set off by a mistyped lifetime', async () => {
    const lifetime = (duration) => cluster.api.patch(CDI, { spec: { certConfig: { server: { duration } } } });
    const original = await chains();
    await live(1000, async () => {
      await lifetime('30h');
      await expect
        .poll(async () => (await chains()).filter((chain) => original.includes(chain)).length)
        .toBeLessThan(original.length - 1);
      await cluster.deployed();
      const before = await chains();
      await lifetime('2s');
      await expect.poll(async () => (await cluster.status()).Degraded).toContain('spec.certConfig.server.duration');
      expect(await chains()).toEqual(before);
      await cluster.api.patch(CDI, { spec: { certConfig: null } });
      await cluster.deployed();
    });
  });

  test('is forced once by each new value of the annotation', async () => {
    const before = await chains();
    const issued = await live(1000, async () => {
      await cluster.annotate({ [`${PREFIX}/renew-certificates`]: 'leaked' });
      await expect.poll(async () => (await chains()).filter((chain) => before.includes(chain))).toEqual([]);
    });
    expect(issued).toHaveLength(1);
    expect(await cluster.writesDuring(() => cluster.run({ clock }))).toEqual([]);
  });

  test('is brought forward by a not-after annotation that is yet to come', async () => {
    const serving = async () => chainOf(await readTrust(cluster.api), SERVING);
    const [before, soon] = [await serving(), clock.now() + HOUR];
    const annotations = { 'auth.openshift.io/certificate-not-after': new Date(soon).toISOString() };
    await cluster.api.patch(`${CORE}/secrets/${SERVING}`, { metadata: { annotations } });
    await expect.poll(() => cluster.operator.reconcile().then(() => clock.nextDue)).toBeLessThan(soon);
    await cluster.settle();
    expect(await serving()).toBe(before);
    clock.set(soon);
    await expect.poll(serving).not.toBe(before);
  });

  test('is not started by host names on a certificate that has none', async () => {
    const before = await chains();
    const annotations = { 'auth.openshift.io/certificate-hostnames': 'stray' };
    await cluster.api.patch(`${CORE}/secrets/cdi-uploadserver-client-cert`, { metadata: { annotations } });
    await cluster.settle();
    expect(await chains()).toEqual(before);
  });

  test('keeps every chain valid through a year', async () => {
    const lifetime = (days: number) => ({ duration: `${days * 24}h`, renewBefore: `${days * 12}h` });
    const before = await chains();
    const issued = await live(365 * DAY, async () => {
      await cluster.api.patch(CDI, {
        spec: { certConfig: { ca: lifetime(120), server: lifetime(60), client: lifetime(60) } },
      });
      await expect.poll(async () => (await chains()).filter((chain) => before.includes(chain))).toEqual([]);
    });
    expect(issued.length).toBeGreaterThanOrEqual(11);
    expect(issued.length).toBeLessThanOrEqual(14);
  });

  test('recovers when everything expired while the operator was stopped', async () => {
    await cluster.stop();
    clock.advance(200 * DAY);
    expect(await faults()).not.toEqual([]);
    await cluster.run({ clock });
    await expect.poll(faults).toEqual([]);
    await cluster.deployed();
  });
});

describe('repair', () => {
  beforeEach(useFakeClock);

  const garbage = btoa('garbage');
  test.each([
    ['a deleted bundle', 'configmaps/cdi-apiserver-signer-bundle', undefined],
    ['a deleted claim', 'configmaps/cdi-config', undefined],
    ['a deleted signer', 'secrets/cdi-apiserver-signer', undefined],
    ['a damaged bundle', 'configmaps/cdi-uploadproxy-signer-bundle', { 'ca-bundle.crt': 'garbage' }],
    ['a damaged signer', 'secrets/cdi-uploadproxy-signer', { 'tls.crt': garbage }],
    ['a damaged key', `secrets/${SERVING}`, { 'tls.key': garbage }],
  ])('rebuilds %s', async (_, name, data) => {
    const path = `${CORE}/${name}`;
    const uid = await cluster.uid(path);
    if (data) {
      await cluster.api.patch(path, { data });
      await expect.poll(async () => (await cluster.api.get(path)).data).not.toMatchObject(data);
    } else {
      await cluster.api.delete(path);
      await expect.poll(async () => (await cluster.uid(path)) ?? uid).not.toBe(uid);
    }
    await cluster.deployed();
    expect(await faults()).toEqual([]);
  });

  test('rebuilds every ConfigMap that was deleted while the operator was stopped', async () => {
    const before = await cluster.inventory();
    await cluster.stop();
    await cluster.api.delete(`${CORE}/configmaps`);
    await cluster.run({ clock });
    await expect.poll(() => cluster.inventory()).toEqual(before);
    await cluster.deployed();
    expect(await faults()).toEqual([]);
  });
});
