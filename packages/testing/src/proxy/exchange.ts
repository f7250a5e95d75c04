import type { IncomingHttpHeaders, IncomingMessage, OutgoingHttpHeaders } from 'node:http';
import type { Writable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import type { WatchEvent } from '../api/objects.ts';
import { lines, type Transport } from '../api/transport.ts';
import type { Verdict } from './faults.ts';
import type { ProxiedRequest } from './request.ts';
import type { Rules } from './rules.ts';

/** What HTTP/1.1 and HTTP/2 responses have in common. */
export interface Outgoing extends Writable {
  writeHead(status: number, headers: OutgoingHttpHeaders): unknown;
  flushHeaders?(): void;
}

export interface Exchange {
  request: ProxiedRequest;
  headers: IncomingHttpHeaders;
  response: Outgoing;
  /** Aborts when the response is over, whichever side ended it. */
  signal: AbortSignal;
  reset: () => void;
}

const NOT_FORWARDED = /^(:.*|host|connection|keep-alive|te|transfer-encoding|upgrade|accept-encoding)$/;

/** Takes one request through the rules, to the API server and back. */
export async function relay(exchange: Exchange, upstream: Transport, rules: Rules): Promise<void> {
  const { request, response } = exchange;
  const early = await rules.judge('onRequest', request);
  if (early) {
    deliver(exchange, early);
    return;
  }

  const reply = await upstream
    .send(request.method, request.path, forwarded(exchange.headers), request.body)
    .catch(lost);
  if (!reply) {
    exchange.reset();
    return;
  }
  const status = reply.statusCode ?? 502;
  if (request.verb === 'watch' && status === 200) return relayWatch(exchange, reply, rules);

  const body = await buffer(reply).catch(lost);
  if (!body) {
    exchange.reset();
    return;
  }
  const landed = request.write && status < 300 && !request.dryRun;
  const late = landed ? await rules.judge('onLanded', request) : undefined;
  if (late) {
    deliver(exchange, late);
    return;
  }
  if (begin(exchange, status, forwarded(reply.headers))) response.end(body);
}

async function relayWatch(exchange: Exchange, reply: IncomingMessage, rules: Rules): Promise<void> {
  const { request, response, signal } = exchange;
  if (!begin(exchange, 200, forwarded(reply.headers))) return void reply.destroy();
  signal.addEventListener('abort', () => reply.destroy());
  response.flushHeaders?.();

  // Each event's delay runs from its own arrival, so a burst is late as a whole instead of ever later.
  let sent = Promise.resolve();
  const stream = lines(reply);
  for (;;) {
    const next = await stream.next().catch(lost);
    if (signal.aborted) return;
    if (!next) {
      exchange.reset();
      return;
    }
    if (next.done) break;
    const verdict = rules.judgeEvent(JSON.parse(next.value) as WatchEvent, request);
    if (verdict === 'drop') continue;
    const due = verdict && sleep(verdict.delayMs, undefined, { ref: false });
    sent = Promise.all([sent, due]).then(() => {
      if (!signal.aborted) response.write(`${next.value}\n`);
    });
  }
  await sent;
  response.end();
}

function deliver(exchange: Exchange, verdict: Verdict): void {
  if (verdict === 'reset') return exchange.reset();
  const headers = { 'content-type': 'application/json', ...verdict.headers };
  if (begin(exchange, verdict.status, headers)) exchange.response.end(`${JSON.stringify(verdict.body)}\n`);
}

/** Sends the headers, unless the client has gone. */
function begin({ request, response, signal }: Exchange, status: number, headers: OutgoingHttpHeaders): boolean {
  if (signal.aborted) return false;
  request.status = status;
  response.writeHead(status, headers);
  return true;
}

function forwarded(headers: IncomingHttpHeaders): OutgoingHttpHeaders {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !NOT_FORWARDED.test(name)));
}

/** A broken connection to the API server reaches the client as a broken connection too. */
function lost(): undefined {
  return undefined;
}
