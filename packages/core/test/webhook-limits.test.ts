import { once } from 'node:events';
import { connect } from 'node:net';
import { requestLocal } from '@operators/testing';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { admissionRoute, createLogger, type RunningServer, serve, WEBHOOK_LIMITS } from '../src/index.ts';

let server: RunningServer;
let asked = 0;

beforeAll(async () => {
  const admit = () => void asked++;
  const brief = { ...WEBHOOK_LIMITS, timeMs: 200 };
  const routes = {
    '/admit': admissionRoute(admit),
    '/brief': admissionRoute(() => new Promise(() => undefined), brief),
    '/patient': admissionRoute(admit, { ...WEBHOOK_LIMITS, timeMs: 60_000 }),
  };
  server = await serve({ setting: 'test', address: '127.0.0.1:0', routes, log: createLogger('silent') });
});
afterAll(() => server.stop());

const review = (spec: string) =>
  `{"apiVersion":"admission.k8s.io/v1","kind":"AdmissionReview","request":{"uid":"1","operation":"CREATE","object":{"metadata":{},"spec":${spec}}}}`;
const post = (body: string, path = '/admit') =>
  requestLocal(server.port, path, { method: 'POST', headers: { 'content-type': 'application/json' }, body });

/** Sends this much of a request and no more. Gives the answer, once the server has hung up. */
async function stall(path: string, rest: string): Promise<string> {
  const socket = connect(server.port, '127.0.0.1');
  let answer = '';
  socket.on('data', (data) => (answer += data.toString()));
  socket.write(`POST ${path} HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n${rest}`);
  await once(socket, 'close');
  return answer;
}

test('the largest object that a cluster stores is admitted, brackets in its text and all', async () => {
  const { status, body } = await post(review(JSON.stringify('"[{'.repeat(750_000))), '/patient');
  expect([status, JSON.parse(body).response]).toEqual([200, { uid: '1', allowed: true }]);
});

test('a body said to be above 7 MiB is refused before it is sent', async () => {
  expect(await stall('/patient', `Content-Length: ${7 * 2 ** 20 + 1}\r\n\r\n`)).toMatch(
    /^HTTP\/1.1 413 .*larger than 7340032 bytes/s,
  );
});

test('a body of unstated length is refused when it passes 7 MiB', async () => {
  const size = 7 * 2 ** 20 + 1;
  const chunk = `Transfer-Encoding: chunked\r\n\r\n${size.toString(16)}\r\n${' '.repeat(size)}`;
  expect(await stall('/patient', chunk)).toMatch(/^HTTP\/1.1 413 /);
});

test('a body that stops arriving is refused', async () => {
  expect(await stall('/brief', 'Content-Length: 100\r\n\r\n{')).toMatch(/^HTTP\/1.1 408 .*within 200 ms/s);
});

test('a handler that gives no verdict in time denies', async () => {
  const { response } = JSON.parse((await post(review('{}'), '/brief')).body);
  expect(response).toMatchObject({ allowed: false, status: { code: 504, message: expect.stringContaining('200 ms') } });
});

test.each([
  ['nests a million deep', review('['.repeat(1e6) + ']'.repeat(1e6)), 'deeper than 100 levels'],
  ['nests 101 deep', review('['.repeat(98) + ']'.repeat(98)), 'deeper than 100 levels'],
  ['is no JSON', '{"kind":', 'not a JSON object'],
  ['has no request', '{"apiVersion":"admission.k8s.io/v1","kind":"AdmissionReview"}', 'request.uid'],
])('a body that %s is refused with the reason, and reaches no handler', async (_, body, reason) => {
  const before = asked;
  expect(await post(body)).toEqual({ status: 400, body: expect.stringContaining(reason) });
  expect(asked).toBe(before);
});
