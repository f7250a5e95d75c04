import { type Environment, podNamespace } from '../client/connection.ts';
import { parseEnvironment } from '../input/validate.ts';
import type { Logger } from '../telemetry/log.ts';
import { Metrics } from '../telemetry/metrics.ts';
import type { Flags, Operator, Program, Setting } from './operator.ts';

export interface SettingOptions<Config> {
  env: Environment;
  log: Logger;
  flags?: Flags | undefined;
  /** Stands in for the namespace of the pod. */
  namespace?: string | undefined;
  program?: Program<Config> | undefined;
}

export function settingOf<Config>(operator: Operator<Config>, options: SettingOptions<Config>): Setting<Config> {
  const config = parseEnvironment(operator.environment, options.env);
  const defaults = Object.fromEntries(
    ((options.program ?? operator).flags ?? []).map((flag) => [flag.name, flag.default]),
  );
  const namespace = operator.namespace(config, options.namespace ?? podNamespace());
  return { config, flags: { ...defaults, ...options.flags }, namespace, metrics: new Metrics(), log: options.log };
}
