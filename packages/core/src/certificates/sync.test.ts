import { chainFault, decodeBase64, FakeClock } from '@operators/testing';
import { expect, test } from 'vitest';
import { fixedView } from '../cache/view.ts';
import { secretData } from '../object/meta.ts';
import { issue } from './issue.ts';
import { parseCertificates } from './pem.ts';
import { syncCertificates } from './sync.ts';

const HOUR = 3_600_000;
const DAILY = { lifetimeMs: 48 * HOUR, refreshMs: 24 * HOUR };

/** Each `sync` starts from the objects that the last one asked for. */
function authority() {
  const clock = new FakeClock();
  const objects = new Map();
  async function sync({ token = undefined, validity = DAILY } = {}) {
    clock.advance(1000);
    const metrics = { certificateExpiry: { set: () => undefined } };
    const tools = { mode: 'live', clock, metrics, view: fixedView([...objects.values()]), wakeAt: () => undefined };
    const targets = [{ secret: 'client', commonName: 'client', usages: ['client'], validity }];
    const { components, bundles } = await syncCertificates(tools, {
      namespace: 'shop',
      labels: {},
      configAnnotation: 'example.test/config',
      renewal: { annotation: 'example.test/renew', token },
      authorities: [{ secret: 'ca', bundle: 'bundle', validity, targets, crossSigned: true }],
    });
    for (const { name, objects: held } of components) objects.set(name, held[0]);
    const notices = components.flatMap(({ notice }) => notice?.message ?? []);
    return { bundle: bundles.bundle, chain: decodeBase64(objects.get('client').data['tls.crt']), notices };
  }
  return { clock, objects, sync };
}

test.each(['isFallback', 'makeshift'])('a validity that is marked %s reissues nothing', async (mark) => {
  const { sync } = authority();
  const { chain } = await sync();
  const validity = { lifetimeMs: 10 * HOUR, refreshMs: 5 * HOUR };
  expect(await sync({ validity: { ...validity, [mark]: true } })).toMatchObject({ chain, notices: [] });
  expect((await sync({ validity })).notices).toContain('client is being rewritten: its lifetime settings changed');
});

test('a cross-certificate is presented until the CA that signed it expires', async () => {
  const { clock, sync } = authority();
  const first = await sync();
  clock.advance(25 * HOUR);
  const second = await sync({ token: 'a' });
  expect(chainFault(second.chain, first.bundle, clock.now())).toBeUndefined();

  clock.advance(24 * HOUR);
  const third = await sync({ token: 'b' });
  expect(chainFault(third.chain, second.bundle, clock.now())).toBeUndefined();
  expect(parseCertificates(third.chain)).toHaveLength(2);
});

test('cross-certificates are dropped once another operator has replaced their CA', async () => {
  const { clock, objects, sync } = authority();
  await sync();
  await sync({ token: 'a' });
  const theirs = await issue({ commonName: 'theirs', isCa: true, lifetimeMs: 48 * HOUR }, clock.now());
  const ca = objects.get('ca');
  objects.set('ca', { ...ca, data: { ...ca.data, ...secretData({ 'tls.crt': theirs.chain, 'tls.key': theirs.key }) } });
  objects.delete('client');
  const { chain } = await sync({ token: 'a' });
  expect(parseCertificates(chain).map(({ issuerCommonName }) => issuerCommonName)).toEqual(['theirs']);
});
