import {
  conditionsOf,
  findCondition,
  joinMessages,
  pauseOf,
  setConditions,
  typeMeta,
  withSummary,
} from '@operators/core';
import type { Condition, KubeObject, Outcome, Pass, PassTools, ReadPass } from '@operators/core';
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
export function resourceConditions({ resource, clock }: ReadPass, verdict: Verdict, outcome?: Outcome): Condition[] {
  const stated = setConditions(
    conditionsOf(resource),
    statementsOf(verdict, resource.metadata.generation),
    clock.now(),
  );
  const pause = outcome?.pause && pauseOf(resource, outcome.pause.message);
  return withSummary(stated, clock.now(), { pause }).filter(({ type }) => type !== 'Available');
}

/** Records a Warning event for a fault or warning that the resource's status did not show `before`. */
export function announceVerdict(pass: Pass, before: KubeObject, verdict: Verdict, outcome?: Outcome): void {
  // It holds the verdict's words whatever its status, where Ready may speak of a pause.
  const said = findCondition(before, 'Degraded')?.message;
  if (said === verdict.message) return;
  const warn = (reason: string, message: string): void =>
    pass.events.emit(pass.resource, { type: 'Warning', reason, message });
  // A failed write has had its own event.
  if (verdict.state === 'Degraded' && !outcome?.changes.some(({ error }) => error))
    warn(verdict.reason, verdict.message);
  const fresh = verdict.warnings?.filter((warning) => !said?.includes(warning)) ?? [];
  if (fresh.length > 0) warn('ConfigurationWarning', joinMessages(fresh));
}

/** Runs writes side by side, and lets all of them end before it throws the first failure. */
export async function settleAll(...writes: Promise<void>[]): Promise<void> {
  await Promise.allSettled(writes);
  await Promise.all(writes);
}
