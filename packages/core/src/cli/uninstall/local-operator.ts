import type { ClusterSession } from '../session.ts';
import { UsageError } from '../../errors.ts';
import type { Program } from '../../runtime/operator.ts';
import { startOperator } from '../../runtime/start.ts';
import { createLogger } from '../../telemetry/log.ts';

/**
 * Runs the operator's own teardown here for as long as `work` takes. While the operator is deployed, this is a standby
 * that competes for the lease. Its failures are said, and one for want of rights aborts the signal.
 */
export async function withLocalOperator(
  { operator, deployment, startup, env, connection }: ClusterSession,
  say: (line: string) => void,
  work: (signal: AbortSignal) => Promise<void>,
): Promise<void> {
  const program: Program<unknown> = {
    flags: operator.flags,
    ports: () => ({ health: '0', metrics: '0' }),
    lease: (own) => deployment && operator.lease(own),
    reconcilers: (own) => operator.reconcilers(own),
  };
  const hopeless = new AbortController();
  const write = (line: string): void => {
    const { controller, msg } = JSON.parse(line) as { controller?: string; msg: string };
    if (controller === undefined) return;
    if (!msg.includes('is forbidden: User')) say(`Retrying: ${msg}`);
    else hopeless.abort(new UsageError(`${msg}; run uninstall again as a user who may`));
  };
  const running = await startOperator(operator, {
    ...startup,
    program,
    env,
    connection,
    log: createLogger('warn', { write }),
  });
  try {
    await work(hopeless.signal);
    await running.reconcile();
  } finally {
    await running.stop();
  }
}
