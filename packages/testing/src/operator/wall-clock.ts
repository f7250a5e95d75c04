import { renameSync, writeFileSync } from 'node:fs';
import type { Environment, Sandbox } from '../process/sandbox.ts';

export interface WallClock {
  /** Start a Node process with these variables, and its `Date` follows this clock. */
  readonly env: Environment;
  /** Sets the clock this far ahead of the machine's. Timers and `performance.now()` do not move, as on a real jump. */
  shift(aheadMs: number): void;
}

/** A wall clock for other processes. The machine's own is never set. */
export function newWallClock(sandbox: Sandbox): WallClock {
  const file = sandbox.newPath('clock');
  const shift = (aheadMs: number): void => {
    // A reader must never find the file empty.
    writeFileSync(`${file}.new`, String(aheadMs));
    renameSync(`${file}.new`, file);
  };
  shift(0);
  const preload = new URL('wall-clock-preload.ts', import.meta.url);
  return { env: { NODE_OPTIONS: `--import=${preload.href}`, WALL_CLOCK_FILE: file }, shift };
}
