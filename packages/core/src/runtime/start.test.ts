import { once } from 'node:events';
import { connect } from 'node:tls';
import { freePort, requestLocal } from '@operators/testing';
import { expect, onTestFinished, test } from 'vitest';
import * as z from 'zod';
import { createLogger } from '../telemetry/log.ts';
import { startOperator } from './start.ts';

test('a process is not ready while it starts, nor while a check of its own finds an obstacle', async () => {
  const [port, closedPort] = [await freePort(), await freePort()];
  const probe = (path = '/readyz') => requestLocal(port, path);
  const obstacles = ['no certificate'];
  let whileStarting;
  const operator = {
    name: 'idle',
    environment: z.object({}),
    namespace: () => 'default',
    ports: () => ({ health: `127.0.0.1:${port}`, metrics: '0' }),
    lease: () => undefined,
    reconcilers: () => [],
    async start(runtime) {
      whileStarting = [await probe(), await probe('/livez')];
      runtime.addReadinessCheck(() => obstacles);
    },
  };
  // With no lease and no reconciler, it never calls the API server.
  const connection = { server: new URL(`https://127.0.0.1:${closedPort}`) };
  const running = await startOperator(operator, { env: {}, connection, log: createLogger('silent') });
  onTestFinished(() => running.stop());

  expect(whileStarting).toEqual([
    { status: 503, body: 'starting\n' },
    { status: 200, body: 'ok\n' },
  ]);
  expect(await probe()).toEqual({ status: 503, body: 'no certificate\n' });
  obstacles.pop();
  expect(await probe()).toEqual({ status: 200, body: 'ok\n' });
});

test('a started process serves metrics over TLS, under a policy that was set before it had a certificate', async () => {
  const operator = {
    name: 'idle',
    environment: z.object({}),
    namespace: () => 'default',
    ports: () => ({ health: '0', metrics: '127.0.0.1:0' }),
    lease: () => undefined,
    reconcilers: () => [],
    metricsAuthorizer: () => 'anyone',
    start: async ({ metricsServer }) => metricsServer.setTls({ minVersion: 'TLSv1.3' }),
  };
  const connection = { server: new URL(`https://127.0.0.1:${await freePort()}`) };
  const running = await startOperator(operator, { env: {}, connection, log: createLogger('silent') });
  onTestFinished(() => running.stop());

  expect((await requestLocal(running.metricsPort, '/metrics', { tls: true })).status).toBe(200);
  const older = connect({
    host: '127.0.0.1',
    port: running.metricsPort,
    maxVersion: 'TLSv1.2',
    rejectUnauthorized: false,
  });
  await expect(once(older, 'secureConnect')).rejects.toThrow(/protocol version/);
});
