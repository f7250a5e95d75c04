/** Which CRDs may be changed now. A CRD never moves back, so Calico's wait for a choice that can be acted on. */
import { crdName, OperatorError, type View } from '@operators/core';
import { calicoCrdTypes } from '../../api/calico-crds/index.ts';
import type { ApiGroup } from '../../api/calico.ts';
import { Installation } from '../../api/installation.ts';
import { readDatastore } from '../../common/datastore.ts';
import { readChoice, readRunning } from '../../common/installation/choice.ts';
import { isBeyondKnown } from '../../common/installation/versions.ts';
import { readCrdNames } from '../../common/watches.ts';
import type { Config } from '../../config.ts';
import { DEFAULT, PAUSED } from '../../names.ts';
import { DEFAULT_RELEASE, type Line, LINES } from '../../release.ts';

/** The CRDs that Calico is to have. With `unused`, those of the old group go first. */
export interface Wanted {
  line: string;
  group: ApiGroup;
  unused: boolean;
}

/** `own` is for the operator's CRDs. Calico's become as `wanted`, or stay as they are for `reason`. */
export type CrdScope = { own: boolean; wanted?: never; reason: string } | { own: true; wanted: Wanted };

/** The newest line whose kinds all exist. A line after the default has the same kinds, and is only had by name. */
async function installedLine(view: View): Promise<Line | undefined> {
  const present = await readCrdNames(view);
  return LINES.slice(0, LINES.indexOf(DEFAULT_RELEASE.line) + 1).findLast(({ name }) =>
    calicoCrdTypes(name).every((type) => present.has(crdName(type))),
  );
}

const isRefusal = (error: unknown): error is OperatorError => error instanceof OperatorError && !error.retry;

/** The CRDs of this line, in the cluster's mode. */
export async function scopeOfLine(view: View, config: Config, line: Line): Promise<CrdScope> {
  try {
    const { group, unused } = await readDatastore({ view }, config, line);
    return { own: true, wanted: { line: line.name, group, unused } };
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return { own: true, reason: error.message };
  }
}

/** `checkUpgrade` throws if the upgrade that the Installation asks for would be refused. */
export async function readScope(view: View, config: Config, checkUpgrade?: () => Promise<unknown>): Promise<CrdScope> {
  const resource = await view.get(Installation, { name: DEFAULT });
  try {
    const { running, release, upgrade } = await readChoice(view, resource);
    if (resource?.metadata.annotations?.[PAUSED] === 'true') return { own: true, reason: 'the Installation is paused' };
    if (upgrade && resource) await checkUpgrade?.();
    const isUnchosen = !resource && running === undefined;
    return await scopeOfLine(view, config, (isUnchosen ? await installedLine(view) : undefined) ?? release.line);
  } catch (error) {
    if (!isRefusal(error)) throw error;
    // Our schemas would prune the fields of a newer release from its resources. An older one, or a refused choice,
    // must not hold the operator's own CRDs back: without them, `spec.version` could not be set.
    return { own: !isBeyondKnown(await readRunning(view, resource)), reason: error.message };
  }
}
