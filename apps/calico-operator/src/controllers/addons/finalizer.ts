/** Each add-on holds a finalizer on the Installation, so that calico-node outlasts its pods. */
import { isTerminating, type PassTools } from '@operators/core';
import { Installation } from '../../api/installation.ts';
import { DEFAULT, PREFIX } from '../../names.ts';
import type { Addon } from './addon.ts';

const finalizerOf = ({ name }: Addon): string => `${PREFIX}/${name}-controller`;

export async function isHolding({ view }: PassTools, addon: Addon): Promise<boolean> {
  const installation = await view.get(Installation, { name: DEFAULT });
  return installation?.metadata.finalizers?.includes(finalizerOf(addon)) ?? false;
}

/** The add-ons come and go together, and would refuse each other's writes if they did not take turns. */
let turn: Promise<unknown> = Promise.resolve();

export async function setHolding(tools: PassTools, addon: Addon, holding: boolean): Promise<void> {
  if (tools.mode === 'render' || (await isHolding(tools, addon)) === holding) return;
  const finalizer = finalizerOf(addon);
  const written = turn.then(async () => {
    const installation = await tools.view.get(Installation, { name: DEFAULT });
    if (!installation || (holding && isTerminating(installation))) return;
    await tools.edit(Installation, installation, ({ metadata }) => {
      const others = metadata.finalizers?.filter((name) => name !== finalizer) ?? [];
      metadata.finalizers = holding ? [...others, finalizer] : others;
    });
  });
  turn = written.catch(() => undefined);
  await written;
}
