import type { ControlPlane } from '../plane/control-plane.ts';
import { LOOPBACK, onFreePort } from '../process/ports.ts';
import { Wire } from './wire.ts';

export interface Relay {
  readonly url: string;
  /** How many connections have been made so far. */
  accepted(): number;
}

/** Passes TCP on to the API server, so a client meets the server's own TLS and HTTP/2. It stops with the plane. */
export function startRelay(plane: ControlPlane): Promise<Relay> {
  return onFreePort(async (port) => {
    const wire = new Wire(port, Number(new URL(plane.url).port));
    await wire.open();
    plane.signal.addEventListener('abort', () => wire.close());
    return { url: `https://${LOOPBACK}:${port}`, accepted: () => wire.accepted };
  });
}
