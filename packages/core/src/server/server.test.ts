import { once } from 'node:events';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createLogger } from '../telemetry/log.ts';
import { serve } from './server.ts';

/** `/echo` answers with the request's body, once it has all of it. */
async function start() {
  const { promise: asked, resolve } = Promise.withResolvers();
  const routes = {
    async '/echo'(request) {
      resolve();
      return { code: 200, body: await text(request) };
    },
  };
  const server = await serve({ setting: 'test', address: '127.0.0.1:0', routes, log: createLogger('silent') });
  async function open() {
    const socket = connect(server.port, '127.0.0.1');
    await once(socket, 'connect');
    return socket;
  }
  return { server, asked, open };
}

const HALF = 'POST /echo HTTP/1.1\r\nHost: localhost\r\nContent-Length: 4\r\n\r\nab';

test('a stop answers the request in flight, takes no new one, and waits for no silent client', async () => {
  const { server, asked, open } = await start();
  const [busy, silent] = await Promise.all([open(), open()]);
  busy.write(HALF);
  await asked;
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const stopped = server.stop();
  await expect(open()).rejects.toThrow('ECONNREFUSED');
  busy.write('cd');
  expect(await text(busy)).toMatch(/^HTTP\/1.1 200 .*connection: close.*abcd/is);
  await stopped;
  expect(await text(silent)).toBe('');
});

test('a request that never ends holds a stop up for 10 s', async () => {
  const { server, asked, open } = await start();
  const stuck = await open();
  stuck.write(HALF);
  await asked;
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const stopped = server.stop();
  vi.advanceTimersByTime(10_000);
  await stopped;
  expect(await text(stuck)).toBe('');
});

test("an idle connection is kept for longer than the API server's 90 s", async () => {
  const { server, open } = await start();
  const socket = await open();
  socket.write(`${HALF}cd`);
  const [answer] = await once(socket, 'data');
  expect(Number(/keep-alive: timeout=(\d+)/i.exec(answer)[1])).toBeGreaterThan(90);
  await server.stop();
});
