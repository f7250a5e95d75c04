import { field } from '../object/json.ts';
import { backoffDelay } from '../time/backoff.ts';
import { ApiError, ConnectionError, ConnectionLost, NotProcessed } from './errors.ts';

/** As in client-go. */
const MOST_RETRIES = 10;
const BACKOFF = { firstMs: 100, maxMs: 1000 };
/** Node's codes for a connection that was reset, or ended by a GOAWAY with an error. */
const LOST = ['ECONNRESET', 'EPIPE', 'ERR_HTTP2_SESSION_ERROR'];

function wasLost(cause: unknown): boolean {
  return cause instanceof ConnectionLost || LOST.includes(String(field(cause, 'code')));
}

function maySendAgain(error: unknown, method: string): boolean {
  if (error instanceof ConnectionError)
    return error.cause instanceof NotProcessed || (method === 'GET' && wasLost(error.cause));
  // A version that the server has not reached may never come, as after a restore: the caller must list again.
  if (!(error instanceof ApiError) || error.causes.includes('ResourceVersionTooLarge')) return false;
  return error.code === 429 || (method !== 'WATCH' && error.code >= 500 && error.retryAfterMs !== undefined);
}

/**
 * How long to wait before a failed request is sent again, or `undefined` if it must not be. Any request is repeated
 * when the server asks for that, or says that it never began. One whose connection broke may have been carried out, so
 * it is repeated only if it is a read. A `WATCH` is never carried across an outage, which may have been a restore.
 */
export function retryDelay(error: unknown, method: string, failures: number): number | undefined {
  if (failures > MOST_RETRIES || !maySendAgain(error, method)) return undefined;
  const asked = error instanceof ApiError ? error.retryAfterMs : undefined;
  return asked === undefined ? backoffDelay(BACKOFF, failures) : asked + backoffDelay(BACKOFF, 1);
}
