import { expect, it } from 'vitest';
import { expectAtRest, requestsSince } from '../rest.ts';
import { probeReport } from '../traffic.ts';

/** A test, after which the operators must be at rest and the probe's connections must work. */
export function step(name: string, body: () => Promise<void>): void {
  it(name, async ({ annotate }) => {
    await body();
    await expectAtRest();
    const report = await probeReport();
    if (report !== undefined) await annotate(report);
  });
}

/** A step that only uses the operands, so the operators must send nothing throughout. */
export function silentStep(name: string, body: () => Promise<void>): void {
  step(name, async () => {
    const start = Date.now();
    await body();
    expect(requestsSince(start)).toEqual([]);
  });
}
