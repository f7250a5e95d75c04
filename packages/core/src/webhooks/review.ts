/** Reading a review that anyone on the pod network may have sent. */
import type { IncomingMessage } from 'node:http';
import { DEEPEST, isDeeperThan, isObject, type JsonObject, parseJson } from '../object/json.ts';
import type { Reply } from '../server/server.ts';

export interface WebhookLimits {
  /** Of a request's body. A larger one gets 413. */
  bytes: number;
  /** Of objects and lists within each other. A deeper one gets 400. */
  depth: number;
  /** For the body to arrive, else 408; and again for the verdict, else the request is denied. */
  timeMs: number;
}

/** An update holds two objects of up to 3 MiB, and the API server waits 10 s unless it is told otherwise. */
export const WEBHOOK_LIMITS: WebhookLimits = { bytes: 7 * 1024 * 1024, depth: DEEPEST, timeMs: 5000 };

/** The request is no review, so the answer is HTTP's own. */
export class BadRequest extends Error {
  readonly code: number;

  constructor(code: number, message: string) {
    super(message);
    this.code = code;
  }
}

function readBody(request: IncomingMessage, { bytes, timeMs }: WebhookLimits): Promise<string> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    const giveUp = (code: number, message: string): void => {
      clearTimeout(timer);
      request.off('data', take).pause();
      reject(new BadRequest(code, message));
    };
    const tooLarge = (): void => giveUp(413, `the body is larger than ${bytes} bytes`);
    const take = (chunk: Buffer): void => {
      size += chunk.length;
      if (size > bytes) tooLarge();
      else chunks.push(chunk);
    };
    const timer = setTimeout(() => giveUp(408, `the body did not arrive within ${timeMs} ms`), timeMs);
    request.on('data', take).on('error', () => giveUp(400, 'the body was cut off'));
    request.on('end', () => {
      clearTimeout(timer);
      resolve(Buffer.concat(chunks).toString());
    });
    if (Number(request.headers['content-length']) > bytes) tooLarge();
  });
}

async function readReview(
  request: IncomingMessage,
  kind: string,
  limits: WebhookLimits,
): Promise<{ apiVersion: string; uid: string; question: JsonObject }> {
  if (request.method !== 'POST') throw new BadRequest(405, `POST a review of kind ${kind}`);
  if (!/^application\/json\b/i.test(request.headers['content-type'] ?? ''))
    throw new BadRequest(415, 'the content type must be application/json');
  const text = await readBody(request, limits);
  if (isDeeperThan(limits.depth, text)) throw new BadRequest(400, `the body nests deeper than ${limits.depth} levels`);
  const review = parseJson(text);
  if (!isObject(review)) throw new BadRequest(400, 'the body is not a JSON object');
  const { apiVersion, request: question } = review;
  if (review.kind !== kind || typeof apiVersion !== 'string')
    throw new BadRequest(400, `the body needs an apiVersion, and kind ${kind}`);
  if (!isObject(question) || typeof question.uid !== 'string') throw new BadRequest(400, 'request.uid is required');
  return { apiVersion, uid: question.uid, question };
}

/** A route that takes a review of this kind, and sends it back with the response that `answer` gives. */
export function reviewRoute(
  kind: string,
  limits: WebhookLimits,
  answer: (question: JsonObject) => object | Promise<object>,
): (request: IncomingMessage) => Promise<Reply> {
  return async (request) => {
    try {
      const { apiVersion, uid, question } = await readReview(request, kind, limits);
      const response = { uid, ...(await answer(question)) };
      return { code: 200, contentType: 'application/json', body: JSON.stringify({ apiVersion, kind, response }) };
    } catch (error) {
      if (error instanceof BadRequest) return { code: error.code, body: `${error.message}\n` };
      throw error;
    }
  };
}
