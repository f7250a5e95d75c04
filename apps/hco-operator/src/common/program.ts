import type { Program } from '@operators/core';
import { type Config, isLocal } from '../config.ts';
import { HEALTH_PORT, METRICS_PORT } from '../names.ts';
import { Context } from './context.ts';

/** The lease, the ports and the guard of `/metrics`, which the operator and the webhook set up alike. */
export function programDefaults(name: string): Pick<Program<Config>, 'lease' | 'ports' | 'metricsAuthorizer'> {
  return {
    lease: ({ config }) => (isLocal(config) ? undefined : { name: `${name}-lock` }),
    ports: () => ({ health: `:${HEALTH_PORT}`, metrics: `:${METRICS_PORT}` }),
    metricsAuthorizer: (startup) => (token) => (Context.of(startup, name).token.accepts(token) ? 200 : 401),
  };
}
