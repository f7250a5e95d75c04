/** Traffic between two pods: a new connection ten times a second, beside one that is held open. */
import { once } from 'node:events';
import { connect, createServer, type Server } from 'node:net';
import { buffer } from 'node:stream/consumers';

export interface Target {
  host: string;
  port: number;
}

export interface Tally {
  /** New connections, by how they ended. */
  answered: number;
  lost: number;
  /** What has come back on the held connection. */
  heldBytes: number;
  /** Why the held connection ended, if it has. It is never opened again. */
  broken?: string;
}

const INTERVAL_MS = 100;
/** TCP repeats a lost SYN after a second, so a longer wait would hide the loss. */
const PATIENCE_MS = 1000;
/** It takes several full packets, so a wrong MTU shows. */
const MESSAGE = Buffer.alloc(4096, 'probe');

export const echoServer = (): Server =>
  createServer({ allowHalfOpen: true, noDelay: true }, (socket) => socket.on('error', () => undefined).pipe(socket));

export async function reaches(target: Target): Promise<boolean> {
  const socket = connect({ ...target, noDelay: true, signal: AbortSignal.timeout(PATIENCE_MS) });
  try {
    await once(socket, 'connect');
    return MESSAGE.equals(await buffer(socket.end(MESSAGE)));
  } catch {
    return false;
  }
}

export function startProbe(target: Target): { tally: Tally; stop: () => void } {
  const tally: Tally = { answered: 0, lost: 0, heldBytes: 0 };
  const held = connect({ ...target, noDelay: true })
    .on('data', ({ length }) => (tally.heldBytes += length))
    .on('error', ({ message }) => (tally.broken ??= message))
    .on('close', () => (tally.broken ??= 'closed'));
  const timer = setInterval(() => {
    if (held.writable) held.write(MESSAGE);
    void reaches(target).then((reached) => tally[reached ? 'answered' : 'lost']++);
  }, INTERVAL_MS);
  return {
    tally,
    stop() {
      clearInterval(timer);
      held.destroy();
    },
  };
}
