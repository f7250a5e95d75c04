import { type Command, Option } from 'commander';
import { DEFAULT_LIMITS } from '../client/ceiling.ts';
import { Client } from '../client/client.ts';
import { findConnection } from '../client/connection.ts';
import type { Operator, Program } from '../runtime/operator.ts';
import { type RunningOperator, startOperator } from '../runtime/start.ts';
import { createLogger, LOG_LEVELS, type LogLevel } from '../telemetry/log.ts';
import { addFlags, parseCount, parseNamespace } from './flags.ts';
import { type Terminal, warnOn } from './terminal.ts';

interface RunFlags {
  kubeconfig?: string;
  namespace?: string;
  metricsBindAddress?: string;
  healthProbeBindAddress?: string;
  kubeApiQps: number;
  kubeApiBurst: number;
  kubeApiConcurrency: number;
  logLevel: LogLevel;
  zapLogLevel?: string;
}

/** controller-runtime's logging flags. Only the level means anything here. */
const ZAP_FLAGS = [
  'zap-devel [on]',
  'zap-encoder <name>',
  'zap-log-level <level>',
  'zap-stacktrace-level <level>',
  'zap-time-encoding <name>',
];

function levelOf({ logLevel, zapLogLevel }: RunFlags): LogLevel {
  if (zapLogLevel === undefined) return logLevel;
  return LOG_LEVELS.find((level) => level === zapLogLevel) ?? (Number(zapLogLevel) > 0 ? 'debug' : logLevel);
}

/** The first signal asks for a clean stop. A second one finds no handler, and ends the process. */
function stopSignal(): Promise<string> {
  return new Promise((resolve) => {
    const stop = (signal: string): void => {
      process.off('SIGTERM', stop).off('SIGINT', stop);
      resolve(signal);
    };
    process.on('SIGTERM', stop).on('SIGINT', stop);
  });
}

/** Makes `command` run one of the operator's processes until it is told to stop. */
export function runCommand(command: Command, operator: Operator, program: Program<unknown>, terminal: Terminal): void {
  command
    .option('--kubeconfig <file>', "the cluster to talk to (default: $KUBECONFIG, then the pod's service account)")
    .option('-n, --namespace <name>', 'the namespace to run in, when not in a pod', parseNamespace)
    .option('--metrics-bind-address <address>', 'where to serve metrics; 0 turns them off')
    .option('--health-probe-bind-address <address>', 'where to serve health probes; 0 turns them off')
    .option('--kube-api-qps <n>', 'the most requests a second, after the burst', parseCount, DEFAULT_LIMITS.perSecond)
    .option('--kube-api-burst <n>', 'how many requests may go without waiting', parseCount, DEFAULT_LIMITS.burst)
    .option('--kube-api-concurrency <n>', 'the most requests at once', parseCount, DEFAULT_LIMITS.atOnce)
    .addOption(new Option('--log-level <level>', 'how much to log').choices(LOG_LEVELS).default('info'));
  for (const flag of ZAP_FLAGS) command.addOption(new Option(`--${flag}`).hideHelp());
  const ownFlags = addFlags(command, program.flags);

  command.action(async (given: RunFlags) => {
    const { env } = terminal;
    const { kubeconfig, namespace, metricsBindAddress: metricsAddress, healthProbeBindAddress: healthAddress } = given;
    const flags = ownFlags();
    const connect = async (): Promise<Client> =>
      new Client(await findConnection(env, kubeconfig), { fieldManager: operator.name, onWarning: warnOn(terminal) });
    const code = await operator.shortcut?.(flags, { env, print: terminal.out, connect });
    if (code !== undefined) {
      terminal.exitCode = code;
      return;
    }
    const log = createLogger(levelOf(given));
    const stopped = stopSignal();
    const stuck = Promise.withResolvers<string[]>();
    let running: RunningOperator | undefined;
    const starting = startOperator(operator, {
      program,
      env,
      flags,
      kubeconfig,
      namespace,
      metricsAddress,
      healthAddress,
      limits: { perSecond: given.kubeApiQps, burst: given.kubeApiBurst, atOnce: given.kubeApiConcurrency },
      onStuck: stuck.resolve,
      onRunning: (started) => (running = started),
      log,
    });
    // Start-up may wait for an API server that is away, and a signal must end that too.
    await Promise.race([starting, stopped]);
    const cause = await Promise.race([stopped, stuck.promise]);
    if (typeof cause === 'string') log.info({ signal: cause }, 'stopping');
    else {
      log.error({ faults: cause }, 'only a restart can mend this, and no probe asks for one; exiting');
      terminal.exitCode = 1;
    }
    await running?.stop();
  });
}
