const LOOK_EVERY_MS = 10_000;
/** A time server's steady corrections stay far below this. */
const SMALLEST_JUMP_MS = 5000;

/**
 * Timers count time that passes, and so miss a wall clock that is set, or a machine that wakes from suspension. This
 * calls `jumped` soon after either. Returns the way to stop.
 */
export function watchClockJumps(jumped: (ms: number) => void): () => void {
  const offset = (): number => Date.now() - performance.now();
  let last = offset();
  const timer = setInterval(() => {
    const jump = offset() - last;
    if (Math.abs(jump) < SMALLEST_JUMP_MS) return;
    last += jump;
    jumped(jump);
  }, LOOK_EVERY_MS);
  return () => clearInterval(timer);
}
