import { once } from 'node:events';
import { request as plain, type IncomingMessage } from 'node:http';
import { request as secure, type RequestOptions } from 'node:https';
import { text } from 'node:stream/consumers';
import { LOOPBACK } from './process/ports.ts';

export interface LocalRequest extends Pick<RequestOptions, 'method' | 'headers' | 'maxVersion' | 'ciphers'> {
  /** Speak HTTPS, and accept any certificate. */
  tls?: boolean;
  token?: string;
  body?: string;
}

export interface LocalResponse {
  status: number;
  body: string;
}

/** One request, on a connection of its own, to a port that an operator under test opened on loopback. */
export async function requestLocal(
  port: number,
  path: string,
  { tls = false, token, body, headers, ...rest }: LocalRequest = {},
): Promise<LocalResponse> {
  const options = { ...rest, host: LOOPBACK, port, path, headers, agent: false, rejectUnauthorized: false };
  const request = tls ? secure(options) : plain(options);
  if (token !== undefined) request.setHeader('authorization', `Bearer ${token}`);
  const [response] = (await once(request.end(body), 'response')) as [IncomingMessage];
  // A server that refuses early may hang up on the rest of the body.
  request.on('error', () => undefined);
  return { status: response.statusCode ?? 0, body: await text(response) };
}
