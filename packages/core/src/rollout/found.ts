/** What a pass finds of one guarded DaemonSet, before anything is decided. */
import type { ApplyTools } from '../apply/custom.ts';
import { ConfigMap, DaemonSet } from '../object/kinds.ts';
import type { Locator } from '../object/types.ts';
import { lastApplied, type MarkOptions, type Marks, marksOf } from './revision.ts';
import { type ActiveState, readState, type State, stateAt } from './state.ts';

export interface Found extends ApplyTools {
  prefix: string;
  marks: Marks;
  live: DaemonSet | undefined;
  /** The DaemonSet as we last applied it. */
  applied: DaemonSet | undefined;
  /** Whether we last gave it the strategy `OnDelete`. */
  isGuarded: boolean;
  stored: ConfigMap | undefined;
  state: State | undefined;
  /** The state counts only while the strategy is ours, since another operator may have run meanwhile. */
  active: ActiveState | undefined;
}

/** Where nobody asks for a guard, and none is in place, the state is not looked for. */
export async function find(tools: ApplyTools, at: Locator, options: MarkOptions, isAsked: boolean): Promise<Found> {
  const { pass, policy } = tools;
  const live = await pass.view.owned(DaemonSet, at);
  const applied = lastApplied(live, policy);
  const isGuarded = applied?.spec?.updateStrategy?.type === 'OnDelete';
  // Only passes edit the state, so an edit need not start another.
  const stored = isAsked || isGuarded ? await pass.view.get(ConfigMap, stateAt(at), () => undefined) : undefined;
  const state = readState(stored);
  const active = state?.stage !== 'Complete' && (isGuarded || !live) ? state : undefined;
  return { ...tools, prefix: options.prefix, marks: marksOf(options), live, applied, isGuarded, stored, state, active };
}
