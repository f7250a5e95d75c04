import type { Change } from '../apply/component.ts';
import type { Outcome, ReadTools } from '../apply/pass.ts';
import { ApiError } from '../client/errors.ts';
import { reasonOf, StaleView } from '../errors.ts';
import { idOf } from '../object/meta.ts';

const KEPT_MS = 60_000;

function statusCodeOf(error: unknown): number | undefined {
  if (error instanceof ApiError) return error.code;
  return error instanceof Error ? statusCodeOf(error.cause) : undefined;
}

/**
 * A webhook's failure names a new port or request each time, and each new text would cost a status, an event and a log
 * line. So a retry that is refused in the same way keeps the earlier error, for up to a minute.
 */
export class Wording {
  #last: Map<string, { error: Error; at: number }> | undefined;

  steady(pass: ReadTools, outcome: Outcome): Outcome {
    const isRetry = pass.triggers.some(({ cause }) => cause === 'retry');
    const now = pass.clock.now();
    const [before, last] = [this.#last, new Map<string, { error: Error; at: number }>()];
    const steadied = (subject: string, error: Error): Error => {
      const code = statusCodeOf(error);
      if (code === undefined || error instanceof StaleView) return error;
      const key = `${subject} ${code} ${reasonOf(error, '')}`;
      const earlier = before?.get(key);
      const kept = isRetry && earlier && now - earlier.at < KEPT_MS ? earlier : { error, at: now };
      last.set(key, kept);
      return kept.error;
    };
    const replaced = new Map<Error, Error>();
    if (outcome.blocked) replaced.set(outcome.blocked, steadied('', outcome.blocked));
    for (const { ref, error } of outcome.changes) if (error) replaced.set(error, steadied(idOf(ref), error));
    this.#last = last.size > 0 ? last : undefined;
    if (last.size === 0) return outcome;

    const errorFor = (error: Error): Error => replaced.get(error) ?? error;
    const changes = new Map(
      outcome.changes.map((one) => [one, one.error ? { ...one, error: errorFor(one.error) } : one]),
    );
    const changeFor = (change: Change): Change => changes.get(change) ?? change;
    return {
      ...outcome,
      blocked: outcome.blocked && errorFor(outcome.blocked),
      components: outcome.components.map((one) => ({ ...one, changes: one.changes.map(changeFor) })),
      changes: [...changes.values()],
      errors: outcome.errors.map(errorFor),
    };
  }
}
