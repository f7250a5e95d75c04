import type { Cache } from '../cache/cache.ts';
import type { Metrics } from '../telemetry/metrics.ts';
import type { Authorizer } from './authorize.ts';
import type { Routes } from './server.ts';

/**
 * Neither answer depends on leadership. Liveness never depends on the API server either, since a restart cannot mend
 * an outage. Readiness names the watches that are cut off, and whatever else `obstacles` returns.
 */
export function healthRoutes(cache: Cache, obstacles: () => readonly string[]): Routes {
  const ok = { code: 200, body: 'ok\n' };
  return {
    '/healthz': () => ok,
    '/livez': () => ok,
    '/readyz': () => {
      const stale = cache.staleness().filter(({ ms }) => ms > 1000);
      const lines = [...obstacles(), ...stale.map(({ watch, ms }) => `stale for ${Math.round(ms / 1000)} s: ${watch}`)];
      return lines.length === 0 ? ok : { code: 503, body: `${lines.join('\n')}\n` };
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
