import { json } from 'node:stream/consumers';
import { createLogger, issue, serve } from '@operators/core';
import { expect, onTestFinished, test } from 'vitest';
import { ensureSilence } from './silence.ts';

test('the silence is made once, and again after it expired; a refusal is an error', async () => {
  const silences = [];
  async function route(request) {
    if (request.headers.authorization !== 'Bearer good') return { code: 403, body: '' };
    if (request.method === 'POST') silences.push({ ...(await json(request)), status: { state: 'active' } });
    return { code: 200, body: JSON.stringify(silences) };
  }
  const { chain, key } = await issue(
    { commonName: 'alertmanager', dnsNames: ['localhost'], isCa: true, lifetimeMs: 3_600_000 },
    Date.now() - 60_000,
  );
  const server = await serve({
    setting: 'test',
    address: 'localhost:0',
    routes: { '/api/v2/silences': route },
    tls: { cert: chain, key },
    log: createLogger('silent'),
  });
  onTestFinished(() => server.stop());
  const ensure = (token = 'good') => ensureSilence({ url: `https://localhost:${server.port}`, ca: chain, token }, 0);

  await ensure();
  await ensure();
  expect(silences).toMatchObject([
    { matchers: [{ value: 'PodDisruptionBudgetAtLimit' }, { value: 'kubevirt-disruption-budget-.*', isRegex: true }] },
  ]);
  silences[0].status.state = 'expired';
  await ensure();
  expect(silences).toHaveLength(2);
  await expect(ensure('bad')).rejects.toThrow('Alertmanager answered 403');
});
