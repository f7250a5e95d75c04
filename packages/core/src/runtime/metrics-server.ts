import { issue } from '../certificates/issue.ts';
import { metricsRoutes } from '../server/endpoints.ts';
import { type RunningServer, serve } from '../server/server.ts';
import type { Program, Runtime } from './operator.ts';

const SELF_SIGNED = {
  commonName: 'localhost',
  dnsNames: ['localhost'],
  usages: ['server'],
  lifetimeMs: 10 * 365 * 24 * 3_600_000,
} as const;

/**
 * Opens the port at once. Over TLS it completes no handshake until it is `certified`: finding a key takes as long as
 * the first lists do, so the two go side by side. A certificate that the program sets meanwhile stays.
 */
export async function serveMetrics<Config>(
  program: Program<Config>,
  runtime: Runtime<Config>,
  address: string,
): Promise<{ server: RunningServer; certified: Promise<void> | undefined }> {
  const authorize = program.metricsAuthorizer?.(runtime, runtime.client);
  const server = await serve({
    setting: '--metrics-bind-address',
    address,
    routes: metricsRoutes(runtime.metrics, authorize === 'anyone' ? undefined : authorize),
    tls: authorize && {},
    log: runtime.log,
  });
  if (!authorize) return { server, certified: undefined };
  let hasOwn = false;
  const certified = issue(SELF_SIGNED, Date.now()).then(({ chain, key }) => {
    if (!hasOwn) server.setTls({ cert: chain, key });
  });
  // A failure is met by whoever awaits it, unless the start has failed before that.
  certified.catch(() => undefined);
  const setTls: RunningServer['setTls'] = (options) => {
    server.setTls(options);
    hasOwn ||= (options.cert ?? options.pfx) !== undefined;
  };
  return { server: { ...server, setTls }, certified };
}
