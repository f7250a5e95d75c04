/** Which CRDs may be changed now. A CRD never moves back, so Calico's wait for a choice that can be acted on. */
import { crdName, OperatorError, type View } from '@operators/core';
import { calicoCrdTypes } from '../../api/calico-crds/index.ts';
import { Installation } from '../../api/installation.ts';
import { readChoice, readRunning } from '../../common/installation/choice.ts';
import { signOfV3Mode } from '../../common/installation/unsupported.ts';
import { isBeyondKnown } from '../../common/installation/versions.ts';
import { readCrdNames } from '../../common/watches.ts';
import type { Config } from '../../config.ts';
import { DEFAULT, PAUSED } from '../../names.ts';
import { LINES } from '../../release.ts';

/** `own` is for the operator's CRDs. Calico's follow `line`, or stay as they are for `reason`. */
export type CrdScope = { own: boolean; line?: never; reason: string } | { own: true; line: string };

/** The newest line whose kinds all exist. */
async function installedLine(view: View): Promise<string | undefined> {
  const present = await readCrdNames(view);
  return LINES.findLast(({ name }) => calicoCrdTypes(name).every((type) => present.has(crdName(type))))?.name;
}

/** `checkUpgrade` throws if the upgrade that the Installation asks for would be refused. */
export async function readScope(view: View, config: Config, checkUpgrade?: () => Promise<unknown>): Promise<CrdScope> {
  // A cluster in v3 mode is not supported, and creating the storage CRDs would hide that it is in that mode.
  const v3Mode = await signOfV3Mode(view, config);
  if (v3Mode !== undefined) return { own: false, reason: `v3 CRD mode is not supported yet, and ${v3Mode}` };
  const resource = await view.get(Installation, { name: DEFAULT });
  try {
    const { running, release, upgrade } = await readChoice(view, resource);
    if (resource?.metadata.annotations?.[PAUSED] === 'true') return { own: true, reason: 'the Installation is paused' };
    if (upgrade && resource) await checkUpgrade?.();
    const isUnchosen = !resource && running === undefined;
    return { own: true, line: (isUnchosen ? await installedLine(view) : undefined) ?? release.line.name };
  } catch (error) {
    if (!(error instanceof OperatorError) || error.retry) throw error;
    // Our schemas would prune the fields of a newer release from its resources. An older one, or a refused choice,
    // must not hold the operator's own CRDs back: without them, `spec.version` could not be set.
    return { own: !isBeyondKnown(await readRunning(view, resource)), reason: error.message };
  }
}
