import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { expect, it, onTestFinished } from 'vitest';
import { freePort, listen, LOOPBACK, onFreePort } from './ports.ts';
import { Sandbox } from './sandbox.ts';

it('leaves no process or file once closed', async () => {
  const sandbox = new Sandbox();
  const daemon = await sandbox.start('idler', '/bin/sleep', ['600']);
  await sandbox.close();
  expect([daemon.running, existsSync(sandbox.dir)]).toEqual([false, false]);
});

it('kills a process that outlasts its grace, and no other', async () => {
  const sandbox = new Sandbox();
  onTestFinished(() => sandbox.close());
  const willing = await sandbox.start('willing', '/bin/sleep', ['600']);
  const deaf = await sandbox.start('deaf', '/bin/sh', ['-c', 'trap "" TERM; echo deaf; exec /bin/sleep 600']);
  await expect.poll(deaf.logs).toContain('deaf');
  expect(await willing.stop({ graceMs: 60_000 })).toEqual({ code: null, signal: 'SIGTERM' });
  expect(await deaf.stop({ graceMs: 50 })).toEqual({ code: null, signal: 'SIGKILL' });
});

it('leaves no process or file when its owner is killed', async () => {
  // The child holds a connection to us, which closes only when it dies.
  const server = createServer();
  const port = await freePort();
  await listen(server, port);
  const connected = once(server, 'connection');
  const script = `
    import { Sandbox } from '${import.meta.resolve('./sandbox.ts')}';
    const sandbox = new Sandbox();
    await sandbox.start('child', process.execPath, ['-e', 'net.connect(${port}, "${LOOPBACK}")']);
    console.log(sandbox.dir);`;
  const owner = spawn(process.execPath, ['--input-type=module', '-e', script]);
  const [[dir], [socket]] = await Promise.all([once(owner.stdout, 'data'), connected]);
  owner.kill('SIGKILL');
  await once(socket.resume(), 'close');
  server.close();
  await expect.poll(() => existsSync(String(dir).trim())).toBe(false);
});

it('moves to another port after losing the race for one', async () => {
  const [rival, ours] = [createServer(), createServer()];
  const tried: number[] = [];
  await onFreePort(async (port) => {
    if (tried.push(port) === 1) await listen(rival, port);
    await listen(ours, port);
  });
  expect(tried).toHaveLength(2);
  expect(ours.address()).toMatchObject({ port: tried[1] });
  rival.close();
  ours.close();
});
