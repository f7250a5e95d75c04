import type { Pass, PassTools, ReadPass } from '../apply/pass.ts';
import type { KubeObject } from '../object/types.ts';

/** A pass that cannot write. Its writing members are `never`, so it still suits a reader that asks for a `Pass`. */
export type GatherPass<R extends KubeObject> = ReadPass<R> & Record<Exclude<keyof Pass, keyof ReadPass>, never>;

export function refuseWrite(): never {
  throw new Error('gather and render must not write; do that in prepare');
}

export const noWriter: PassTools['writer'] = {
  create: refuseWrite,
  update: refuseWrite,
  patch: refuseWrite,
  delete: refuseWrite,
};

/** Steps in the shape of release 0.1, which required `resolve` and had no `prepare`, may rely on writing in `gather`. */
export function hasFirstShape(steps: object): boolean {
  return 'resolve' in steps && !('prepare' in steps);
}

export function readOnly<R extends KubeObject>(pass: Pass<R>): Pass<R> {
  const edits = { edit: refuseWrite, apply: refuseWrite, editResource: refuseWrite, setStatus: refuseWrite };
  return { ...pass, ...edits, writer: noWriter, events: { emit: refuseWrite } };
}
