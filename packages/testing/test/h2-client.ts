import { once } from 'node:events';
import { connect } from 'node:http2';

/** One HTTP/2 connection whose exchanges a test can look at while they are under way. */
export async function h2Client(url: string, ca: string, token: string) {
  const session = connect(url, { ca }).on('error', () => {});
  await once(session, 'connect');

  function send(method: string, path: string, body?: object) {
    const headers = { ':method': method, ':path': path, authorization: `Bearer ${token}` };
    const stream = session.request({ ...headers, 'content-type': 'application/json' }, { endStream: !body });
    if (body) stream.end(JSON.stringify(body));
    let text = '';
    const exchange = {
      headers: {} as Record<string, unknown>,
      events: () =>
        text
          .split('\n')
          .slice(0, -1)
          .map((line) => JSON.parse(line)),
      /** The status, or `undefined` if none came. */
      done: new Promise((resolve) => stream.on('close', () => resolve(exchange.headers[':status']))),
    };
    stream.on('response', (received) => (exchange.headers = received));
    stream.on('data', (chunk) => (text += chunk)).on('error', () => {});
    return exchange;
  }

  return { session, send };
}
