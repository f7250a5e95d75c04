import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { requestLocal } from '@operators/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { issue } from '../certificates/issue.ts';
import { ApiError } from '../client/errors.ts';
import { InvalidInput } from '../errors.ts';
import { serve } from '../server/server.ts';
import { createLogger } from '../telemetry/log.ts';
import { admissionRoute, conversionRoute, mountedCertificate, WEBHOOK_LIMITS } from '../index.ts';

const headers = { 'content-type': 'application/json' };
const object = { apiVersion: 'example.com/v1', kind: 'Site', metadata: { name: 'a' } };
const review = (kind, fields) => JSON.stringify({ apiVersion: 'any/v1', kind, request: { uid: 'u', ...fields } });
const admission = (fields) => review('AdmissionReview', { operation: 'CREATE', object, ...fields });

async function listen(route) {
  const { port, stop } = await serve({
    setting: 'test',
    address: '127.0.0.1:0',
    routes: { '/': route },
    log: createLogger('silent'),
  });
  onTestFinished(stop);
  const post = (body, options) => requestLocal(port, '/', { method: 'POST', headers, body, ...options });
  /** Sends the start of a body, and never its end. */
  async function dribble(start, more = {}) {
    const sent = request({ host: '127.0.0.1', port, method: 'POST', headers: { ...headers, ...more }, agent: false });
    sent.write(start);
    const [response] = await once(sent, 'response');
    sent.on('error', () => undefined);
    return { status: response.statusCode, body: await text(response) };
  }
  return { post, dribble, ask: async (body) => JSON.parse((await post(body)).body).response };
}

describe('admission', () => {
  test('a changed object becomes a patch', async () => {
    const { ask } = await listen(admissionRoute(({ object }) => ({ ...object, spec: { size: 1 } })));
    const { patch, ...rest } = await ask(admission());
    expect(rest).toEqual({ uid: 'u', allowed: true, patchType: 'JSONPatch' });
    expect(JSON.parse(atob(patch))).toEqual([{ op: 'add', path: '/spec', value: { size: 1 } }]);
  });

  test.each([
    [new InvalidInput({ field: 'spec.size', message: 'is too small' }), 403],
    [new Error('wrapped', { cause: new ApiError(409, {}) }), 409],
    [new TypeError('a bug'), 500],
  ])('%s is a denial with code %d, and keeps the warnings', async (error, code) => {
    const { ask } = await listen(
      admissionRoute(({ warn }) => {
        warn('old');
        throw error;
      }),
    );
    expect(await ask(admission())).toMatchObject({
      allowed: false,
      warnings: ['old'],
      status: { code, message: error.message },
    });
  });

  test.each([
    ['{', 'not a JSON object'],
    [review('Other'), 'kind AdmissionReview'],
    [admission({ uid: 1 }), 'request.uid'],
    [admission({ operation: 'CONNECT' }), 'request.operation'],
    [admission({ operation: 'DELETE' }), 'request.oldObject'],
  ])('%s is no review', async (body, message) => {
    const { post } = await listen(admissionRoute(() => undefined));
    expect(await post(body)).toEqual({ status: 400, body: expect.stringContaining(message) });
  });

  test('only JSON that is posted is read', async () => {
    const { post } = await listen(admissionRoute(() => undefined));
    expect((await post(undefined, { method: 'GET' })).status).toBe(405);
    expect((await post(admission(), { headers: { 'content-type': 'text/plain' } })).status).toBe(415);
  });
});

describe('limits', () => {
  const limited = (limits, handler = () => undefined) =>
    listen(admissionRoute(handler, { ...WEBHOOK_LIMITS, ...limits }));

  test('a large body is refused before it ends, whether or not it states its size', async () => {
    const stated = await (await limited()).dribble('{', { 'content-length': WEBHOOK_LIMITS.bytes + 1 });
    expect(stated).toEqual({ status: 413, body: 'the body is larger than 7340032 bytes\n' });
    expect((await (await limited({ bytes: 100 })).dribble(' '.repeat(101))).status).toBe(413);
  });

  test('deep nesting is refused, and brackets in a text are no nesting', async () => {
    const { post, ask } = await limited();
    expect(await post('['.repeat(200_000))).toEqual({ status: 400, body: 'the body nests deeper than 100 levels\n' });
    expect(await ask(admission({ note: `\\"${'['.repeat(500)}` }))).toMatchObject({ allowed: true });
  });

  test('a body that stalls is refused', async () => {
    expect(await (await limited({ timeMs: 50 })).dribble('{')).toEqual({
      status: 408,
      body: 'the body did not arrive within 50 ms\n',
    });
  });

  test('a handler that hangs is a denial, and is told to stop', async () => {
    let signal;
    const { ask } = await limited({ timeMs: 500 }, (given) => new Promise(() => (signal = given.signal)));
    expect(await ask(admission())).toMatchObject({
      allowed: false,
      status: { code: 504, message: 'no verdict within 500 ms; try again' },
    });
    expect(signal.aborted).toBe(true);
  });
});

test('conversion converts every object, or says why not', async () => {
  const { ask } = await listen(
    conversionRoute((given, apiVersion) => {
      if (apiVersion !== 'example.com/v2') throw new Error('no such version');
      return { ...given, apiVersion };
    }),
  );
  const convert = (desiredAPIVersion) => ask(review('ConversionReview', { objects: [object], desiredAPIVersion }));
  expect(await convert('example.com/v2')).toEqual({
    uid: 'u',
    result: { status: 'Success' },
    convertedObjects: [{ ...object, apiVersion: 'example.com/v2' }],
  });
  expect(await convert('example.com/v3')).toEqual({
    uid: 'u',
    result: { status: 'Failure', message: 'no such version' },
  });
});

test('a mounted certificate is absent, or whole and followed, or an error', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'mounted-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const files = [join(folder, 'crt'), join(folder, 'key')];
  const [first, second] = await Promise.all(
    ['a', 'b'].map((commonName) => issue({ commonName, lifetimeMs: 60_000 }, Date.now())),
  );
  expect(mountedCertificate(...files)).toBeUndefined();
  writeFileSync(files[0], first.chain);
  expect(() => mountedCertificate(...files)).toThrow(files[1]);

  writeFileSync(files[1], first.key);
  let served;
  onTestFinished(mountedCertificate(...files)((pair) => (served = pair.cert)));
  expect(served).toBe(first.chain);
  await expect
    .poll(() => {
      writeFileSync(files[0], second.chain);
      writeFileSync(files[1], second.key);
      return served;
    })
    .toBe(second.chain);
});
