import type { Rig } from './rig.ts';
import type { Objects, State } from './state.ts';

/** A fresh, settled installation of the example, with the operator running. */
export async function freshInstall(
  rig: Rig,
  spec?: object,
  args?: string[],
): Promise<{ state: State; objects: Objects }> {
  await rig.reset();
  await rig.create(spec);
  await rig.run({ args });
  return { state: await rig.converge(), objects: await rig.objects() };
}
