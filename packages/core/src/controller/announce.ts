import { asWritten, type Change, isWrite } from '../apply/component.ts';
import { StaleView } from '../errors.ts';
import type { FieldChange } from '../merge/describe.ts';
import { describe } from '../object/meta.ts';
import type { Notice } from '../telemetry/events.ts';
import type { Pass, PassTools } from '../apply/pass.ts';
import type { Reconciler } from './reconciler.ts';

const WORDS = {
  create: ['Create', 'created'],
  update: ['Update', 'updated'],
  recreate: ['Update', 'recreated'],
  delete: ['Delete', 'deleted'],
} as const;
/** An install writes dozens of objects. One event each would double its requests and bury the events that matter. */
const MOST_EVENTS_OF_A_REASON = 3;

/** `CreateResourceSuccess`, `UpdateResourceFailed` and their kin, with many of one reason folded into one. */
export function standardNotices(changes: readonly Change[]): Notice[] {
  const groups = Map.groupBy(changes.filter(isWrite), ({ action, error }) => `${action} ${error === undefined}`);
  return [...groups.values()].flatMap((group): Notice[] => {
    const { action, error } = group[0] as Change & { action: keyof typeof WORDS };
    const [verb, done] = WORDS[action];
    const many = group.length > MOST_EVENTS_OF_A_REASON;
    const texts = group.map(
      ({ ref, error }) =>
        error?.message ??
        (many ? `${ref.kind} ${ref.name}` : `*${ref.apiVersion.replace(/.*\//, '')}.${ref.kind} ${ref.name}`),
    );
    const opening = error ? `Failed to ${action}` : `Successfully ${done}`;
    const messages = many
      ? [`${opening} ${group.length} resources: ${texts.join(', ')}`]
      : texts.map((text) => `${opening} resource ${text}`);
    return messages.map((message) => ({
      type: error ? 'Warning' : 'Normal',
      reason: `${verb}Resource${error ? 'Failed' : 'Success'}`,
      message,
    }));
  });
}

const LONGEST_LOGGED_VALUE = 300;

function brief({ path, from, to }: FieldChange): FieldChange {
  const cut = (value: unknown): unknown => {
    const text = value === undefined ? '' : JSON.stringify(value);
    return text.length > LONGEST_LOGGED_VALUE ? `${text.slice(0, LONGEST_LOGGED_VALUE)}...` : value;
  };
  return { path, from: cut(from), to: cut(to) };
}

/** Logs each write with its diff, and counts the repairs. */
export function logChanges(controller: string, { log, metrics }: PassTools, changes: readonly Change[]): void {
  for (const { action, ref, cause, fields, error } of changes.filter(isWrite).map(asWritten)) {
    if (error) continue;
    log.info(
      { object: describe(ref), cause, ...(fields.length > 0 && { diff: fields.map(brief) }) },
      WORDS[action as keyof typeof WORDS][1],
    );
    if (cause === 'drift') metrics.driftRepairs.inc({ controller, kind: ref.kind });
  }
}

export function announce(reconciler: Reconciler, pass: Pass, changes: readonly Change[]): void {
  const settled = changes.map(asWritten).filter(({ error }) => !(error instanceof StaleView));
  logChanges(reconciler.name, pass, settled);
  for (const notice of reconciler.announce?.(settled, pass) ?? standardNotices(settled))
    pass.events.emit(pass.resource, notice);
}
