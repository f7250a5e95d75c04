import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type Server } from 'node:net';

export const LOOPBACK = '127.0.0.1';

const handedOut = new Set<number>();

export async function listen(server: Server, port: number): Promise<void> {
  await once(server.listen(port, LOOPBACK), 'listening');
}

/**
 * A loopback port that was free a moment ago. It lies below the kernel's ephemeral range, so no outgoing connection
 * takes it while its server is down for a restart.
 */
export async function freePort(): Promise<number> {
  for (;;) {
    const port = randomInt(12_000, 32_000);
    if (handedOut.has(port)) continue;
    handedOut.add(port);
    const probe = createServer();
    try {
      await listen(probe, port);
      await once(probe.close(), 'close');
      return port;
    } catch (error) {
      if (!isPortTaken(error)) throw error;
    }
  }
}

/** Runs `start` on a free port, and again on another if some other process got there first. */
export async function onFreePort<T>(start: (port: number) => Promise<T>): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await start(await freePort());
    } catch (error) {
      if (attempt === 5 || !isPortTaken(error)) throw error;
    }
  }
}

function isPortTaken(error: unknown): boolean {
  return error instanceof Error && error.message.includes('address already in use');
}
