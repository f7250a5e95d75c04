import { type Condition, type PassTools, setConditions, typeMeta, withSummary } from '@operators/core';
import { TigeraStatus } from '../../api/tigera-status.ts';
import { statementsOf, type Verdict } from './verdict.ts';

/** A TigeraStatus has no owner, so that the garbage collector leaves it while it reports on a teardown. */
export async function publishStatus(
  tools: PassTools,
  name: string,
  verdict: Verdict,
  generation?: number,
): Promise<void> {
  const { view, writer, clock } = tools;
  if (!(await view.serves(TigeraStatus))) return;
  const live =
    (await view.get(TigeraStatus, { name })) ??
    (await writer.create(TigeraStatus, { ...typeMeta(TigeraStatus), metadata: { name }, spec: {} }));
  const conditions = setConditions(live.status?.conditions, statementsOf(verdict, generation), clock.now());
  await tools.edit(TigeraStatus, live, (object) => (object.status = { conditions }), 'status');
}

export async function deleteStatus({ view, writer }: PassTools, name: string): Promise<void> {
  const live = await view.get(TigeraStatus, { name });
  if (live) await writer.delete(TigeraStatus, live);
}

/** The verdict as the conditions of the resource itself, where Available is called Ready. */
export function resourceConditions(
  current: readonly Condition[] | undefined,
  verdict: Verdict,
  generation: number | undefined,
  now: number,
): Condition[] {
  const stated = setConditions(current, statementsOf(verdict, generation), now);
  return withSummary(stated, now).filter(({ type }) => type !== 'Available');
}

/** Runs writes side by side, and lets all of them end before it throws the first failure. */
export async function settleAll(...writes: Promise<void>[]): Promise<void> {
  await Promise.allSettled(writes);
  await Promise.all(writes);
}
