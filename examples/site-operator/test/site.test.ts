import { execFile } from 'node:child_process';
import { X509Certificate } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { conditionOf, installOperator, requestLocal, startControlPlane } from '@operators/testing';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';

const plane = await startControlPlane();
afterAll(() => plane.stop());

const WORKSPACE = fileURLToPath(new URL('../../..', import.meta.url));
const LIVING = 'examples/site-operator';
/** The example as it was released. It stands for the programs that people wrote then, so it is never edited. */
const RELEASED = `${LIVING}/test/released`;
const node = (...args) => promisify(execFile)(process.execPath, args, { cwd: WORKSPACE });

const SITE = '/apis/sites.example.org/v1/namespaces/sites/sites';
const CORE = '/api/v1/namespaces/sites';
const site = (name, spec) => ({
  apiVersion: 'sites.example.org/v1',
  kind: 'Site',
  metadata: { name, namespace: 'sites' },
  spec,
});
const condition = async (name, type) => conditionOf(await plane.api.get(`${SITE}/${name}`), type);

async function addShopAndBlog() {
  await plane.api.apply([site('shop', { image: 'shop:1' }), site('blog', { image: 'blog:1' })]);
  await plane.kubectl('wait', 'site/shop', 'site/blog', '-n', 'sites', '--for=condition=Ready', '--timeout=60s');
}

describe.each([LIVING, RELEASED])('%s', (project) => {
  let running;

  beforeAll(async () => {
    if (project === RELEASED) await node('tools/src/bundle.ts', RELEASED);
    const operator = await installOperator(plane, { bundle: `${project}/dist/main.js`, deployment: 'site-operator' });
    running = await operator.start();
  });
  afterEach(async () => {
    await plane.api.delete(SITE);
    await expect.poll(() => plane.api.list(SITE)).toEqual([]);
    await plane.api.delete(`${CORE}/secrets`);
    await expect
      .poll(() =>
        plane.api.list('/apis/apps/v1/namespaces/sites/deployments?labelSelector=sites.example.org/createVersion'),
      )
      .toEqual([]);
  });
  afterAll(() => running.stop());

  test('a site gets a certificate, a status and a finalizer', async () => {
    await addShopAndBlog();

    const { data } = await plane.api.get(`${CORE}/secrets/shop-tls`);
    const certificate = new X509Certificate(Buffer.from(data['tls.crt'], 'base64'));
    const ca = new X509Certificate((await plane.api.get(`${CORE}/configmaps/shop-trust`)).data['ca-bundle.crt']);
    expect(certificate.verify(ca.publicKey)).toBe(true);
    expect(certificate.checkHost('shop.sites.svc')).toBe('shop.sites.svc');
    expect((await plane.api.get(`${CORE}/configmaps/directory`)).data).toEqual({ shop: 'shop:1', blog: 'blog:1' });

    await plane.api.apply(site('blog', { image: 'blog:1', replicas: -1 }));
    await expect.poll(async () => (await condition('blog', 'Stalled'))?.message).toBe('spec.replicas: is negative');
    const blog = await plane.api.get(`${SITE}/blog`);
    expect(blog.status.observedGeneration).toBe(blog.metadata.generation);

    await plane.api.delete(`${SITE}/blog`);
    await expect.poll(() => plane.api.get(`${CORE}/secrets/blog-tls`)).toBeUndefined();
    expect((await plane.api.get(`${CORE}/configmaps/directory`)).data).toEqual({ shop: 'shop:1' });
    expect((await condition('shop', 'Ready')).status).toBe('True');
    expect(plane.audit.forbidden()).toEqual([]);
  });

  test("someone's Secret of the same name is safe, even from a site that began invalid, until it is ours", async () => {
    const secret = {
      apiVersion: 'v1',
      kind: 'Secret',
      metadata: { name: 'wiki-tls', namespace: 'sites' },
      type: 'Opaque',
    };
    await plane.api.apply([secret, site('wiki', { image: 'wiki:1', replicas: -1 })]);
    await expect.poll(async () => (await condition('wiki', 'Degraded'))?.reason).toBe('ConfigError');
    await plane.api.apply(site('wiki', { image: 'wiki:1' }));
    await expect.poll(async () => (await condition('wiki', 'Degraded'))?.reason).toBe('OrphansExist');
    expect((await plane.api.get(`${CORE}/secrets/wiki-tls`)).type).toBe('Opaque');
    await expect
      .poll(async () => (await requestLocal(running.metricsPort, '/metrics')).body)
      .toContain('operator_blocked{controller="site",name="wiki",namespace="sites"} 1');

    await plane.api.patch(`${CORE}/secrets/wiki-tls`, {
      metadata: { labels: { 'sites.example.org/createVersion': '' } },
    });
    await expect.poll(async () => (await condition('wiki', 'Ready'))?.status).toBe('True');
  });

  test('it serves every metric that the dashboard and the alerts name', async () => {
    await addShopAndBlog();
    await plane.api.delete(`${SITE}/blog`);
    await expect.poll(() => plane.api.get(`${CORE}/secrets/blog-tls`)).toBeUndefined();

    const metrics = async () => (await requestLocal(running.metricsPort, '/metrics')).body;
    await expect.poll(metrics).not.toContain('secret="blog-tls"');
    const body = await metrics();
    const served = [...body.matchAll(/^# TYPE (\w+)/gm)].map(([, name]) => name);
    const shipped = ['dashboard.json', 'alerts.yaml'].map((file) =>
      readFileSync(new URL(`../../../monitoring/${file}`, import.meta.url), 'utf8'),
    );
    const named = shipped
      .join()
      .match(/\b(controller_runtime|workqueue|rest_client|leader_election|operator|process)_\w+/g);
    expect(served).toEqual(expect.arrayContaining(named.map((name) => name.replace(/_bucket$/, ''))));
    expect(body).toMatch(
      /^operator_certificate_expiry_timestamp_seconds\{namespace="sites",secret="shop-tls"\} \d{10}$/m,
    );
  });
});

test("the released example compiles against today's SDK", async () => {
  const { stdout, code = 0 } = await node('node_modules/typescript/bin/tsc', '-p', RELEASED).catch((error) => error);
  expect({ stdout, code }).toEqual({ stdout: '', code: 0 });
});

test('the guide shows all of the example', () => {
  const source = readFileSync(new URL('../src/main.ts', import.meta.url), 'utf8');
  const guide = readFileSync(new URL('../../../docs/sdk.md', import.meta.url), 'utf8');
  const shown = [...guide.matchAll(/^```ts\n(.*?)^```/gms)].map(([, code]) => code);
  expect(shown.join('\n')).toBe(source);
});
