/** The events of a pass. Pure. */
import { type Change, findCondition, isTrue, isWrite, type Notice } from '@operators/core';
import type { HyperConverged } from '../../api/v1beta1.ts';
import type { Config } from '../../config.ts';
import { UPGRADING, upgradingFrom } from './upgrade.ts';

/** Whether the change overwrote someone else's edit. A restore takes the owner away, and that is no edit. */
export function undoesAnEdit({ action, cause, error, fields }: Change): boolean {
  const isEdited = fields.some(({ path }) => !path.startsWith('metadata.ownerReferences'));
  return !error && cause === 'drift' && ((action === 'update' && isEdited) || action === 'recreate');
}

const normal = (reason: string, message: string): Notice => ({ type: 'Normal', reason, message });
const warning = (reason: string, message: string): Notice => ({ type: 'Warning', reason, message });

export function changeEvents(changes: readonly Change[]): Notice[] {
  return changes.filter(isWrite).flatMap((change) => {
    const { action, ref, error, fields } = change;
    const object = `${ref.kind} ${ref.name}`;
    // An update without fields only added the last-applied record, as on a takeover.
    if (error ?? (action === 'update' && fields.length === 0)) return [];
    if (action === 'delete') return normal('Killing', `Removed ${object}`);
    if (action === 'create') return normal('Created', `Created ${object}`);
    return undoesAnEdit(change)
      ? warning('Overwritten', `Overwritten ${object}`)
      : normal('Updated', `Updated ${object}`);
  });
}

const isReady = (resource: HyperConverged): boolean =>
  isTrue(resource, 'Available') && !isTrue(resource, 'Progressing');

/** The events for an upgrade that starts or ends, and for readiness that is gained or lost. */
export function statusEvents(before: HyperConverged, after: HyperConverged, config: Config): Notice[] {
  const version = config.HCO_KV_IO_VERSION;
  const [wasUpgrading, isUpgrading] = [before, after].map((resource) => upgradingFrom(resource, config) !== undefined);
  const events: Notice[] = [];
  if (wasUpgrading && findCondition(before, 'Progressing')?.reason !== UPGRADING)
    events.push(normal('UpgradeHCO', `Upgrading to version ${version}`));
  if (wasUpgrading && !isUpgrading) events.push(normal('UpgradeHCO', `Upgraded to version ${version}`));
  if (isReady(after) && !isReady(before)) events.push(normal('ReconcileHCO', 'Every operand is ready'));
  if (!isUpgrading && isReady(before) && !isReady(after))
    events.push(warning('ReconcileHCO', `No longer ready: ${findCondition(after, 'Ready')?.message ?? ''}`));
  return events;
}
