import { type Environment, podNamespace } from '../client/connection.ts';
import type { Flags } from '../input/flags.ts';
import { parseEnvironment } from '../input/validate.ts';
import type { Logger } from '../telemetry/log.ts';
import { Metrics } from '../telemetry/metrics.ts';
import type { Operator, Program, StartupContext } from './operator.ts';

export interface StartupOptions<Config> {
  env: Environment;
  log: Logger;
  flags?: Flags | undefined;
  /** Stands in for the namespace of the pod. */
  namespace?: string | undefined;
  program?: Program<Config> | undefined;
}

export function startupContext<Config>(
  operator: Operator<Config>,
  options: StartupOptions<Config>,
): StartupContext<Config> {
  const config = parseEnvironment(operator.environment, options.env);
  const defaults = Object.fromEntries(
    ((options.program ?? operator).flags ?? []).map((flag) => [flag.name, flag.default]),
  );
  const namespace = operator.namespace(config, options.namespace ?? podNamespace());
  return { config, flags: { ...defaults, ...options.flags }, namespace, metrics: new Metrics(), log: options.log };
}
