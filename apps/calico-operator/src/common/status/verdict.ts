/** What a TigeraStatus says, and how a pass comes to say it. */
import {
  type ComponentResult,
  diagnose,
  findCondition,
  joinMessages,
  type KubeObject,
  type PassTools,
  reasonOf,
  type Statement,
  workloadsOf,
} from '@operators/core';
import { TigeraStatus } from '../../api/tigera-status.ts';

export interface Verdict {
  state: 'Available' | 'Progressing' | 'Degraded';
  reason: string;
  message: string;
}

const STATES = ['Available', 'Progressing', 'Degraded'] as const;
const ALL_AVAILABLE = 'All objects available';

/** The SDK's reasons, in the words that Calico's users and their alerts know. */
const REASONS: Record<string, string> = {
  InvalidConfiguration: 'InvalidConfigurationError',
  CreateResourceFailed: 'ResourceCreateError',
  UpdateResourceFailed: 'ResourceUpdateError',
  DeleteResourceFailed: 'ResourceUpdateError',
};

/** A repair is over within this, and a rollout of thousands of pods is reported no more often. */
const SETTLE_MS = 1000;

export function available(warnings: readonly string[] = []): Verdict {
  const message = warnings.length > 0 ? `${ALL_AVAILABLE}; warning: ${joinMessages(warnings)}` : ALL_AVAILABLE;
  return { state: 'Available', reason: 'AllObjectsAvailable', message };
}

export function progressing(messages: readonly string[]): Verdict {
  return { state: 'Progressing', reason: 'ResourceNotReady', message: joinMessages(messages) };
}

/** The first error gives the reason. `undefined` when there is none. */
export function degraded(errors: readonly Error[], notes: readonly string[] = []): Verdict | undefined {
  if (!errors[0]) return undefined;
  const reason = reasonOf(errors[0], 'ResourceReadError');
  return {
    state: 'Degraded',
    reason: REASONS[reason] ?? reason,
    message: joinMessages([...errors.map(({ message }) => message), ...notes]),
  };
}

export function statementsOf({ state, reason, message }: Verdict, observedGeneration: number | undefined): Statement[] {
  return STATES.map((type) => {
    const words =
      type === state
        ? { reason, message }
        : state === 'Available'
          ? { reason, message: ALL_AVAILABLE }
          : { reason: 'Unknown', message: '' };
    return { type, status: type === state, ...words, observedGeneration };
  });
}

function verdictOn(status: KubeObject | undefined, generation: number | undefined): Verdict | undefined {
  const state = STATES.find((type) => findCondition(status, type)?.status === 'True');
  const { reason = '', message = '', observedGeneration } = (state && findCondition(status, state)) ?? {};
  return state && observedGeneration === generation ? { state, reason, message } : undefined;
}

export interface Evidence {
  /** The TigeraStatus that the verdict is for, and the generation of its resource. */
  name: string;
  generation: number | undefined;
  components: readonly ComponentResult[];
  errors: readonly Error[];
  /** What else is awaited. */
  awaited?: readonly string[];
  warnings?: readonly string[];
}

/**
 * Errors come first, then failing pods, then whatever is still under way. Bad news and good news are told at once.
 * Mere progress within one generation is told only when it has lasted a moment, and pods are looked at only then.
 */
export async function judge(tools: PassTools, evidence: Evidence): Promise<Verdict> {
  const { name, generation, components, errors, awaited = [], warnings } = evidence;
  const failed = degraded(errors);
  if (failed) return failed;
  const unready = workloadsOf(components).filter(({ state }) => state !== 'ready');
  const waits = [
    ...components.flatMap(({ state, waitingFor }) => (state === 'waiting' ? (waitingFor ?? []) : [])),
    ...awaited,
  ];
  if (unready.length + waits.length === 0) return available(warnings);

  const lasting = (condition: string): boolean => {
    const due = (tools.since(`${name} ${condition}`, true) ?? 0) + SETTLE_MS;
    if (tools.mode !== 'live' || tools.clock.now() >= due) return true;
    tools.wakeAt(due);
    return false;
  };
  const status = await tools.view.get(TigeraStatus, { name });
  const told = verdictOn(status, generation);
  const look = lasting('is unready') || findCondition(status, 'Degraded')?.reason === 'PodFailure';
  const healths = look ? await Promise.all(unready.map((health) => diagnose(tools.view, health))) : unready;
  const failing = healths.filter(({ state }) => state === 'failing').map(({ message }) => message);
  if (failing.length > 0) return { state: 'Degraded', reason: 'PodFailure', message: joinMessages(failing.sort()) };

  const verdict = progressing([
    ...waits.map((wait) => `waiting for ${wait}`),
    ...healths.map(({ message }) => message).sort(),
  ]);
  if (!told || told.state === 'Degraded' || told.message === verdict.message) return verdict;
  return lasting(`says ${told.message}`) ? verdict : told;
}
