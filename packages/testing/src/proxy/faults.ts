import { STATUS_CODES } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { WatchEvent } from '../api/objects.ts';
import type { ProxiedRequest } from './request.ts';

/** What the client gets in place of the API server's answer: a JSON reply, or a reset of its whole connection. */
export type Verdict = { status: number; headers?: Record<string, string>; body: unknown } | 'reset';

export type EventVerdict = 'drop' | { delayMs: number };

type Hook = (request: ProxiedRequest) => Verdict | undefined | Promise<Verdict | undefined>;

/** Hooks into the stages of an exchange. A hook that returns nothing lets the exchange go on. */
export interface Fault {
  /** Narrows the rule to the requests that this fault makes sense for. */
  appliesTo?: (request: ProxiedRequest) => boolean;
  /** Before the API server sees the request. */
  onRequest?: Hook;
  /** After the API server accepted a write, before the client hears of it. */
  onLanded?: Hook;
  /** For each event of a watch, whenever the watch was opened. Events keep their order. */
  onEvent?: (event: WatchEvent, request: ProxiedRequest) => EventVerdict | undefined;
}

const REASONS: Record<number, string> = { 410: 'Expired', 422: 'Invalid', 500: 'InternalError', 504: 'Timeout' };

function failure(code: number, message = 'injected by the fault proxy'): object {
  const reason = REASONS[code] ?? STATUS_CODES[code]?.replaceAll(' ', '');
  return { apiVersion: 'v1', kind: 'Status', metadata: {}, status: 'Failure', code, reason, message };
}

/** Answers with a `Status`; the API server never sees the request. `retryAfter` is in seconds. */
export function respond(
  status: number,
  { retryAfter, message }: { retryAfter?: number; message?: string } = {},
): Fault {
  const headers = retryAfter === undefined ? undefined : { 'retry-after': String(retryAfter) };
  return { onRequest: () => ({ status, headers, body: failure(status, message) }) };
}

/** Resets the connection, and with it every other request that shares it. */
export function resetConnection(): Fault {
  return { onRequest: () => 'reset' };
}

export function delayRequest(ms: number): Fault {
  return { onRequest: () => sleep(ms, undefined) };
}

/** Lets a write land, then resets the connection in place of the reply. */
export function loseReply(): Fault {
  return { onLanded: () => 'reset' };
}

/** Awaits `hook` after each write lands and before its reply leaves: the worst moment for a crash. */
export function afterWrite(hook: (request: ProxiedRequest) => unknown): Fault {
  return {
    onLanded: async (request) => {
      await hook(request);
      return undefined;
    },
  };
}

export function delayEvents(delayMs: number): Fault {
  return { onEvent: () => ({ delayMs }) };
}

export function dropEvents(which: (event: WatchEvent) => boolean = () => true): Fault {
  return { onEvent: (event) => (which(event) ? 'drop' : undefined) };
}

/** Answers a watch that starts from a resourceVersion with 200, and a 410 as its only event. */
export function expireWatch(): Fault {
  return {
    appliesTo: ({ verb, query }) => verb === 'watch' && !['', '0'].includes(query.get('resourceVersion') ?? ''),
    onRequest: () => ({ status: 200, body: { type: 'ERROR', object: failure(410, 'too old resource version') } }),
  };
}
