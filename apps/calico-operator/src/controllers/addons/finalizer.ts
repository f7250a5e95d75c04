/** Each add-on holds a finalizer on the Installation, so that calico-node outlasts its pods. */
import {
  hasFinalizer,
  isRestoring,
  isTerminating,
  type PassTools,
  type ReadTools,
  setFinalizer,
} from '@operators/core';
import { Installation } from '../../api/installation.ts';
import { DEFAULT, PREFIX } from '../../names.ts';
import type { Addon } from './addon.ts';

const finalizerOf = ({ name }: Addon): string => `${PREFIX}/${name}-controller`;

export async function holdsInstallation({ view }: ReadTools, addon: Addon): Promise<boolean> {
  const installation = await view.get(Installation, { name: DEFAULT });
  return hasFinalizer(installation, finalizerOf(addon));
}

/** An add-on has no finalizer of its own that would show it to be restored. */
export async function isInstallationRestoring({ view }: ReadTools): Promise<boolean> {
  const installation = await view.get(Installation, { name: DEFAULT });
  const ours = installation?.metadata.finalizers?.filter((name) => name.startsWith(`${PREFIX}/`));
  return installation !== undefined && isRestoring(installation, ours);
}

/** The add-ons are often created together. Their writes to the Installation take turns, or they would conflict. */
let lastWrite: Promise<unknown> = Promise.resolve();

export async function setInstallationFinalizer(tools: PassTools, addon: Addon, present: boolean): Promise<void> {
  if ((await holdsInstallation(tools, addon)) === present) return;
  const written = lastWrite.then(async () => {
    const installation = await tools.view.get(Installation, { name: DEFAULT });
    if (!installation || (present && isTerminating(installation))) return;
    await tools.edit(Installation, installation, (object) => setFinalizer(object, finalizerOf(addon), present));
  });
  lastWrite = written.catch(() => undefined);
  await written;
}
