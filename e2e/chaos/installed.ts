import type { Rig } from './rig.ts';
import type { Objects, State } from './state.ts';

export interface Installation {
  state: State;
  objects: Objects;
}

/** The state in which each rig's first `settledInstall` ended. */
const settled = new WeakMap<Rig, State>();

/** A fresh, settled installation of the example, with the operator running. */
export async function freshInstall(rig: Rig, spec?: object, args?: string[]): Promise<Installation> {
  settled.delete(rig);
  await rig.reset();
  await rig.create(spec);
  await rig.run({ args });
  return { state: await rig.converge(), objects: await rig.objects() };
}

/** As `freshInstall`, but quicker for scenarios that leave the installation as they found it: only the process is new. */
export async function settledInstall(rig: Rig): Promise<Installation> {
  const state = settled.get(rig);
  if (state) {
    await rig.run();
    await rig.plane.audit.settle();
    return { state: await rig.converge({ state }), objects: await rig.objects() };
  }
  const installation = await freshInstall(rig);
  settled.set(rig, installation.state);
  return installation;
}
