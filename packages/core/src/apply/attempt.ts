/** How the work on one object becomes a {@link Change}, whether it succeeds or fails. */
import { ApiError } from '../client/errors.ts';
import { deservesRetry, OperatorError, reasonOf, StaleView, toError } from '../errors.ts';
import { describe } from '../object/meta.ts';
import type { ObjectRef } from '../object/types.ts';
import type { Change } from './component.ts';

/** What one step found out about a change. The findings of a later step replace those of an earlier one. */
export type Findings = Partial<Omit<Change, 'ref' | 'component'>>;

/** A conflict is planned again from what the server holds. After this many tries, the next pass takes over. */
const TRIES = 3;

const FAILURE_REASONS: Partial<Record<Change['action'], string>> = {
  create: 'CreateResourceFailed',
  delete: 'DeleteResourceFailed',
};

function failure({ ref, action }: Change, error: Error): Error {
  if (error instanceof StaleView) return error;
  // The server's refusal of a Secret can quote the value that it refused.
  const cause =
    ref.kind === 'Secret' && error instanceof ApiError
      ? error.message.replace(/(Invalid value: )"(?:[^"\\]|\\.)*"/g, '$1"***"')
      : error.message;
  const reason = reasonOf(error, FAILURE_REASONS[action] ?? 'UpdateResourceFailed');
  return new OperatorError(reason, `${describe(ref)}: ${cause}`, { retry: deservesRetry(error), cause: error });
}

/** Takes the next step. If it throws, the error is added to what is `known`, so that a failure says what was tried. */
export async function proceed(known: Findings, step: () => Promise<Findings>): Promise<Findings> {
  try {
    return { ...known, ...(await step()) };
  } catch (error) {
    return { ...known, error: toError(error) };
  }
}

/** Does the work for one object, and does it again if it met a conflict. It never throws. */
export async function attempt(ref: ObjectRef, component: string, work: () => Promise<Findings>): Promise<Change> {
  for (let tries = 1; ; tries++) {
    const change: Change = { action: 'unchanged', ref, component, fields: [], ...(await proceed({}, work)) };
    if (!change.error) return change;
    if (!(change.error instanceof StaleView) || tries === TRIES)
      return { ...change, error: failure(change, change.error) };
  }
}
