import { once } from 'node:events';
import { expect, it, onTestFinished } from 'vitest';
import { describeDisk, diskNamed, diskServer } from './disk.ts';
import { echoServer, startProbe } from './probe.ts';

async function listening(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return { host: '127.0.0.1', port: server.address().port };
}

it('counts new connections that fail, and notices apart from them when the held one breaks', async () => {
  const server = echoServer();
  const accepted = once(server, 'connection');
  const { tally, stop } = startProbe(await listening(server));
  onTestFinished(stop);
  const [held] = await accepted;
  await expect.poll(() => tally.answered).toBeGreaterThan(0);

  server.close();
  const { lost, heldBytes } = tally;
  await expect.poll(() => tally.lost > lost && tally.heldBytes > heldBytes).toBe(true);
  expect(tally.broken).toBeUndefined();

  held.resetAndDestroy();
  await expect.poll(() => tally.broken).toBeDefined();
});

it('takes a served disk for the same after it was grown, and for another after any other change', async () => {
  const { host, port } = await listening(diskServer());
  const served = Buffer.from(await (await fetch(`http://${host}:${port}/one`)).arrayBuffer());
  const expected = describeDisk(diskNamed('one'));
  expect(describeDisk(Buffer.concat([served, Buffer.alloc(4096)]))).toBe(expected);

  const flipped = Buffer.from(served);
  flipped[1000] ^= 1;
  for (const other of [flipped, served.subarray(0, -1), Buffer.concat([served, Buffer.of(0, 1)]), diskNamed('two')]) {
    expect(describeDisk(other)).not.toBe(expected);
  }
});
