import { expect, it } from 'vitest';
import { FakeClock } from './fake-clock.ts';

it('fires due timers in order, those set along the way included, and skips cancelled ones', () => {
  const clock = new FakeClock(0);
  const fired: number[] = [];
  const note = () => fired.push(clock.now());
  clock.after(30, note);
  clock.after(10, () => clock.after(5, note));
  clock.after(20, note)();
  clock.after(41, note);
  clock.advance(40);
  expect([fired, clock.now(), clock.pending]).toEqual([[15, 30], 40, 1]);
});
