import { spawn } from 'node:child_process';
import { freePort, waitFor } from '@operators/testing';
import { requireProgram } from '../../bootstrap/programs.mjs';

/** An empty registry on loopback, for tests. */
export async function serveRegistry(): Promise<{ host: string; stop: () => void }> {
  const host = `127.0.0.1:${await freePort()}`;
  const server = spawn(await requireProgram('crane'), ['registry', 'serve', '--address', host], { stdio: 'ignore' });
  await waitFor('the registry', () =>
    fetch(`http://${host}/v2/`).then(
      ({ ok }) => ok,
      () => false,
    ),
  );
  return { host, stop: () => void server.kill() };
}
