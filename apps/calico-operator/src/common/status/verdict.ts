/** A verdict is the one condition of a TigeraStatus that is true, with its reason and message. */
import { currentStep, findCondition, hasLasted, joinMessages, judgeRollout, reasonOf } from '@operators/core';
import type { KubeObject, Outcome, ReadTools, Rollout, Statement } from '@operators/core';
import { TigeraStatus } from '../../api/tigera-status.ts';

export interface Verdict {
  state: 'Available' | 'Progressing' | 'Degraded';
  reason: string;
  message: string;
  /** Those that the message of an Available verdict lists. */
  warnings?: readonly string[];
}

const STATES = ['Available', 'Progressing', 'Degraded'] as const;
const POD_FAILURE = 'PodFailure';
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

function available(warnings: readonly string[] = []): Verdict {
  const message = warnings.length > 0 ? `${ALL_AVAILABLE}; warning: ${joinMessages(warnings)}` : ALL_AVAILABLE;
  return { state: 'Available', reason: 'AllObjectsAvailable', message, warnings };
}

export function progressing(messages: readonly string[]): Verdict {
  return { state: 'Progressing', reason: 'ResourceNotReady', message: joinMessages(messages) };
}

/** The verdict on a pass that was told to wait before it began, as during a restore. */
export function heldBack({ objection }: Outcome): Verdict | undefined {
  if (!objection || !('wait' in objection)) return undefined;
  return { ...progressing([objection.wait]), ...(objection.reason && { reason: objection.reason }) };
}

/** The first error gives the reason. */
export function degraded(errors: readonly Error[]): Verdict {
  const reason = reasonOf(errors[0], 'ResourceReadError');
  const message = joinMessages(errors.map((error) => error.message));
  return { state: 'Degraded', reason: REASONS[reason] ?? reason, message };
}

/** The verdict on something that has no rollout to wait for: Degraded if there are errors, else Available. */
export function availableUnless(errors: readonly Error[], warnings?: readonly string[]): Verdict {
  return errors.length > 0 ? degraded(errors) : available(warnings);
}

/** `kubectl get tigerastatus` prints the message of Degraded, so that one has the verdict's even while it is false. */
export function statementsOf({ state, reason, message }: Verdict, observedGeneration: number | undefined): Statement[] {
  const otherwise = state === 'Available' ? { reason, message: ALL_AVAILABLE } : { reason: 'Unknown', message: '' };
  return STATES.map((type) => ({
    type,
    status: type === state,
    reason: type === state ? reason : otherwise.reason,
    message: type === state || type === 'Degraded' ? message : otherwise.message,
    observedGeneration,
  }));
}

function publishedVerdict(status: KubeObject | undefined, generation: number | undefined): Verdict | undefined {
  const state = STATES.find((type) => findCondition(status, type)?.status === 'True');
  const { reason = '', message = '', observedGeneration } = (state && findCondition(status, state)) ?? {};
  return state && observedGeneration === generation ? { state, reason, message } : undefined;
}

export interface RolloutFacts extends Pick<Rollout, 'components' | 'errors' | 'awaited'> {
  /** The name of the TigeraStatus that the verdict is for. */
  name: string;
  /** The generation of the resource that the TigeraStatus speaks of. */
  generation: number | undefined;
  warnings?: readonly string[];
  /** Ends the message, whatever the verdict. */
  note?: string | undefined;
}

/**
 * Puts the state of a rollout into a TigeraStatus's words. Degraded and Available are reported at once. Within one
 * generation, a new Progressing message waits until the published one has stood for a moment.
 */
export async function judge(tools: ReadTools, facts: RolloutFacts): Promise<Verdict> {
  const { name, generation, warnings, note, ...progress } = facts;
  const noted = (verdict: Verdict): Verdict =>
    note ? { ...verdict, message: `${verdict.message}. ${note}` } : verdict;
  const status = await tools.view.get(TigeraStatus, { name });
  const inspectPods = findCondition(status, 'Degraded')?.reason === POD_FAILURE;
  const rollout = await judgeRollout(tools, { ...progress, graceMs: SETTLE_MS, inspectPods });
  if (rollout.state === 'ready') return noted(available(warnings));
  if (rollout.state === 'failed') return noted(degraded(rollout.errors));
  if (rollout.state === 'failing')
    return noted({ state: 'Degraded', reason: POD_FAILURE, message: joinMessages(rollout.messages.sort()) });

  const verdict = noted(
    progressing([...rollout.waits.map((wait) => `waiting for ${wait}`), ...rollout.workloads.sort()]),
  );
  const current = publishedVerdict(status, generation);
  if (!current || current.state === 'Degraded' || current.message === verdict.message) return verdict;
  // Available would end an upgrade, and one that the overlay begins has no new generation.
  if (current.state === 'Available' && currentStep(progress.components) !== undefined) return verdict;
  return hasLasted(tools, `${name} says ${current.message}`, SETTLE_MS) ? verdict : current;
}
