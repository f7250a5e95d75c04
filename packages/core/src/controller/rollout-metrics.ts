import type { RolloutProgress } from '../apply/progress.ts';
import type { Metrics } from '../telemetry/metrics.ts';

type Labels = Record<'controller' | 'name', string> & { namespace?: string };

/** Sets one resource's series, or with no rollout, removes them. */
export function measureRollouts(metrics: Metrics, labels: Labels, rollouts: readonly RolloutProgress[]): void {
  const set = (gauge: Metrics['rolloutNodes'], more: object, value: (progress: RolloutProgress) => number): void => {
    if (rollouts.length === 0) gauge.remove({ ...labels, ...more });
    else
      gauge.set(
        { ...labels, ...more },
        rollouts.reduce((sum, progress) => sum + value(progress), 0),
      );
  };
  set(metrics.rolloutHalted, {}, ({ failure }) => Number(failure !== undefined));
  set(metrics.rolloutAwaitingApproval, {}, ({ phase }) => Number(phase === 'AwaitingApproval'));
  for (const state of ['updated', 'pending', 'skipped'] as const)
    set(metrics.rolloutNodes, { state }, ({ counts }) => counts?.[state] ?? 0);
}
