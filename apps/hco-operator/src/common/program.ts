import type { Program } from '@operators/core';
import { type Config, isLocal } from '../config.ts';
import { HEALTH_PORT, METRICS_PORT } from '../names.ts';
import { Context } from './context.ts';

/** What the operator and the webhook have in common. */
export function programNamed(name: string): Pick<Program<Config>, 'lease' | 'ports' | 'metricsAuthorizer'> {
  return {
    lease: ({ config }) => (isLocal(config) ? undefined : { name: `${name}-lock` }),
    ports: () => ({ health: `:${HEALTH_PORT}`, metrics: `:${METRICS_PORT}` }),
    metricsAuthorizer: (setting) => (token) => (Context.of(setting, name).token.accepts(token) ? 200 : 401),
  };
}
