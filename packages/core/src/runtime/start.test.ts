import { once } from 'node:events';
import { connect } from 'node:tls';
import { freePort, requestLocal } from '@operators/testing';
import { expect, onTestFinished, test } from 'vitest';
import * as z from 'zod';
import { issue } from '../certificates/issue.ts';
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

/** Starts a process that serves metrics over TLS, and sets these options as it starts. */
async function startWithTls(tls, options) {
  const operator = {
    name: 'idle',
    environment: z.object({}),
    namespace: () => 'default',
    ports: () => ({ health: '127.0.0.1:0', metrics: '127.0.0.1:0' }),
    lease: () => undefined,
    reconcilers: () => [],
    metricsAuthorizer: () => 'anyone',
    start: async ({ metricsServer }) => metricsServer.setTls(tls),
  };
  const connection = { server: new URL(`https://127.0.0.1:${await freePort()}`) };
  const running = await startOperator(operator, { env: {}, connection, log: createLogger('silent'), ...options });
  onTestFinished(() => running.stop());
  return running;
}

async function nameServedBy({ metricsPort }, options) {
  const socket = connect({ host: '127.0.0.1', port: metricsPort, rejectUnauthorized: false, ...options });
  onTestFinished(() => void socket.destroy());
  await once(socket, 'secureConnect');
  return socket.getPeerCertificate().subject.CN;
}

test('a started process serves metrics over TLS, under a policy that was set before it had a certificate', async () => {
  const running = await startWithTls({ minVersion: 'TLSv1.3' });
  expect(await nameServedBy(running)).toBe('localhost');
  await expect(nameServedBy(running, { maxVersion: 'TLSv1.2' })).rejects.toThrow(/protocol version/);
});

test("a program's own certificate for metrics is not replaced", async () => {
  const { chain, key } = await issue({ commonName: 'mine', lifetimeMs: 60_000 }, Date.now());
  expect(await nameServedBy(await startWithTls({ cert: chain, key }))).toBe('mine');
});

test('a process can be stopped while its certificate is being made', async () => {
  let stopped;
  const { healthPort } = await startWithTls({}, { onRunning: (running) => (stopped = running.stop()) });
  await stopped;
  await expect(requestLocal(healthPort, '/livez')).rejects.toThrow(/ECONNREFUSED/);
});
