import { expect, it, onTestFinished } from 'vitest';
import { Sandbox } from '../process/sandbox.ts';
import { newWallClock } from './wall-clock.ts';

it("moves another process's present, and no date that it states", async () => {
  const sandbox = new Sandbox();
  onTestFinished(() => sandbox.close());
  const clock = newWallClock(sandbox);
  const day = 86_400_000;
  clock.shift(3 * day);
  const script = 'JSON.stringify([Date.now(), +new Date(), +new Date(5)])';
  const [now, constructed, stated] = JSON.parse((await sandbox.run(process.execPath, ['-p', script], clock)).stdout);
  expect([now, constructed].map((time) => Math.round((time - Date.now()) / day))).toEqual([3, 3]);
  expect(stated).toBe(5);
});
