import type { Cache } from '../cache/cache.ts';
import type { Metrics } from '../telemetry/metrics.ts';
import type { Authorizer } from './authorize.ts';
import type { Routes } from './server.ts';

function verdict(problems: readonly string[]): { code: number; body: string } {
  return problems.length === 0 ? { code: 200, body: 'ok\n' } : { code: 503, body: `${problems.join('\n')}\n` };
}

/**
 * Neither answer depends on leadership. Liveness names the `faults` that a restart would mend, and an outage is not
 * one. Readiness names the watches that are cut off, and whatever else `obstacles` returns.
 */
export function healthRoutes(
  cache: Cache | undefined,
  obstacles: () => readonly string[],
  faults: () => readonly string[],
): Routes {
  return {
    '/healthz': () => verdict(faults()),
    '/livez': () => verdict(faults()),
    '/readyz': () => {
      const stale = cache?.staleness().filter(({ ms }) => ms > 1000) ?? [];
      return verdict([
        ...obstacles(),
        ...stale.map(({ watch, ms }) => `stale for ${Math.round(ms / 1000)} s: ${watch}`),
      ]);
    },
  };
}

export function metricsRoutes({ registry }: Metrics, authorize?: Authorizer): Routes {
  return {
    '/metrics': async ({ headers }) => {
      const token = /^Bearer (\S+)$/i.exec(headers.authorization ?? '')?.[1];
      const code = authorize ? (token === undefined ? 401 : await authorize(token, '/metrics')) : 200;
      if (code !== 200)
        return { code, body: code === 401 ? 'a valid bearer token is needed\n' : 'this token may not get /metrics\n' };
      return { code, body: await registry.metrics(), contentType: registry.contentType };
    },
  };
}
