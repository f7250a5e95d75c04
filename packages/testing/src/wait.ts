import { setTimeout as sleep } from 'node:timers/promises';

export interface WaitOptions {
  /** Default 60 s. */
  timeoutMs?: number;
  /** By default 25 ms, and longer as the wait goes on: on a busy machine, polling would slow what it waits for. */
  intervalMs?: number;
}

/** Polls until `probe` gives something other than `undefined` or `false`, and returns it. A throw ends the wait. */
export async function waitFor<T>(
  what: string,
  probe: () => T | undefined | false | Promise<T | undefined | false>,
  { timeoutMs = 60_000, intervalMs }: WaitOptions = {},
): Promise<T> {
  const start = performance.now();
  for (;;) {
    const found = await probe();
    if (found !== undefined && found !== false) return found;
    const waitedMs = performance.now() - start;
    if (waitedMs > timeoutMs) throw new Error(`Waited ${timeoutMs / 1000} s in vain for ${what}`);
    await sleep(intervalMs ?? Math.min(250, 25 + waitedMs / 10));
  }
}
