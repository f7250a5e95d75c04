/** Removes things in stages. Each pass starts again from the first stage, so a restart resumes where it stopped. */
import type { Change, Component, LiveObject, Removal } from '../apply/component.ts';
import { hasLasted, type PassTools } from '../apply/pass.ts';
import { StaleView, toError } from '../errors.ts';
import { findCondition } from '../object/conditions.ts';
import { describe, refTo } from '../object/meta.ts';

type Eventually<T> = T | Promise<T>;

export interface TeardownStage {
  name: string;
  /** Runs before the deletions, and may return components to apply. If it throws, nothing is deleted. */
  prepare?(this: void): Eventually<readonly Component[]> | Promise<void>;
  /** What is left to delete. Those that the policy ignores stay, and are not awaited. */
  objects?(this: void): Eventually<readonly LiveObject[]>;
  /** Default `Background`. */
  propagation?: Removal['propagation'];
  /** What the next stage must wait for, given the objects that have not gone yet. Default: those objects. */
  awaits?(this: void, lingering: readonly LiveObject[]): Eventually<readonly string[]>;
  /** A pod on a lost node never finishes, so a stage may stop waiting after this long. A refusal always holds. */
  giveUpAfterMs?: number;
}

export interface TeardownState<Stage extends TeardownStage = TeardownStage> {
  /** What this pass did, in every stage that it reached. */
  changes: readonly Change[];
  /** The stage that holds the teardown up. Absent once every stage is through. */
  pending?: { stage: Stage; awaited: readonly string[]; refusals: readonly Error[] };
}

const DELETIONS_AT_ONCE = 10;

/** Names an object that lingers, and what holds it. Another operator's resource may say what its own clean-up awaits. */
export function withFinalizers({ type, live }: LiveObject): string {
  const finalizers = live.metadata.finalizers?.filter((name) => name !== 'foregroundDeletion') ?? [];
  const said = [findCondition(live, 'Degraded'), findCondition(live, 'Progressing')].find(
    (condition) => condition?.status === 'True' && ['CleanUpFailed', 'Uninstalling'].includes(condition.reason ?? ''),
  );
  const holders = finalizers.length > 0 ? ` (finalizers: ${finalizers.join(', ')})` : '';
  return describe(refTo(type, live.metadata)) + holders + (said?.message ? `, which says: ${said.message}` : '');
}

/** Returns what the stage still waits for. */
async function runStage(
  { name, prepare, objects, propagation, awaits }: TeardownStage,
  apply: (components: readonly Component[]) => Promise<Change[]>,
): Promise<readonly string[]> {
  await apply((await prepare?.()) ?? []);
  const left = [...((await objects?.()) ?? [])];
  const lingering: LiveObject[] = [];
  while (left.length > 0) {
    const batch = left.splice(0, DELETIONS_AT_ONCE);
    const remove = batch.map(({ type, live }) => ({ ...refTo(type, live.metadata), type, live, propagation }));
    const changes = await apply([{ name, remove }]);
    for (const [index, { type }] of batch.entries()) {
      const { live, action } = changes[index] ?? {};
      if (live && action !== 'ignored') lingering.push({ type, live });
    }
  }
  return awaits?.(lingering) ?? lingering.map(withFinalizers);
}

/** Takes a teardown as far as it can go now. What the stages read is watched, and that brings the next pass. */
export async function tearDown<Stage extends TeardownStage>(
  pass: PassTools,
  stages: readonly Stage[],
): Promise<TeardownState<Stage>> {
  const changes: Change[] = [];
  const apply = async (components: readonly Component[]): Promise<Change[]> => {
    const made = (await pass.apply(components)).flatMap((result) => result.changes);
    changes.push(...made);
    return made;
  };
  for (const stage of stages) {
    const thrown: Error[] = [];
    const awaited = await runStage(stage, apply).catch((error: unknown) => {
      thrown.push(toError(error));
      return [];
    });
    const errors = [...changes.flatMap(({ error }) => error ?? []), ...thrown];
    const refusals = errors.filter((error) => !(error instanceof StaleView));
    if (refusals.length > 0) return { changes, pending: { stage, awaited, refusals } };
    if (errors[0]) throw errors[0];

    const { name, giveUpAfterMs } = stage;
    const givenUp = (): boolean => giveUpAfterMs !== undefined && hasLasted(pass, `${name} lingers`, giveUpAfterMs);
    if (awaited.length > 0 && !givenUp()) return { changes, pending: { stage, awaited, refusals } };
  }
  return { changes };
}
