import { type Change, isWrite, type Notice } from '@operators/core';

const undoesAnEdit = ({ action, cause, error }: Change): boolean =>
  !error && cause === 'drift' && (action === 'update' || action === 'recreate');

/** The objects that someone else had edited. */
export function overwritten(changes: readonly Change[]): Change[] {
  return changes.filter(undoesAnEdit);
}

export function removedNotice({ kind, name }: Change['ref']): Notice {
  return { type: 'Normal', reason: 'Killing', message: `Removed ${kind} ${name}` };
}

export function noticesOf(changes: readonly Change[]): Notice[] {
  return changes.filter(isWrite).flatMap((change): Notice[] => {
    const { action, ref, error, fields } = change;
    // An update without fields only added the last-applied record, as on a takeover.
    if (error ?? (action === 'update' && fields.length === 0)) return [];
    if (action === 'delete') return [removedNotice(ref)];
    const reason = undoesAnEdit(change) ? 'Overwritten' : action === 'create' ? 'Created' : 'Updated';
    return [
      { type: reason === 'Overwritten' ? 'Warning' : 'Normal', reason, message: `${reason} ${ref.kind} ${ref.name}` },
    ];
  });
}
