import { Cache } from '../cache/cache.ts';
import type { RequestLimits } from '../client/ceiling.ts';
import { Client } from '../client/client.ts';
import { findConnection } from '../client/connection.ts';
import type { Connection } from '../client/types.ts';
import type { LeaseOptions } from '../leader/election.ts';
import { healthRoutes } from '../server/endpoints.ts';
import { serve } from '../server/server.ts';
import { Recorder } from '../telemetry/events.ts';
import { createLogger, type Logger } from '../telemetry/log.ts';
import { type Clock, sleep, systemClock } from '../time/clock.ts';
import { eventSink } from './event-sink.ts';
import { type Leadership, runReconcilers } from './leadership.ts';
import { serveMetrics } from './metrics-server.ts';
import type { Operator, Runtime } from './operator.ts';
import { startupContext, type StartupOptions } from './startup.ts';
import { type Patience, Watchdog } from './watchdog.ts';

export interface StartOptions<Config> extends Omit<StartupOptions<Config>, 'log'> {
  kubeconfig?: string | undefined;
  /** Used in place of any kubeconfig. */
  connection?: Connection | undefined;
  /** Default: the operator's own. `0` is off. */
  healthAddress?: string | undefined;
  metricsAddress?: string | undefined;
  log?: Logger | undefined;
  /** What passes take the time from. The lease and retries always use the system's. */
  clock?: Clock | undefined;
  lease?: Partial<LeaseOptions> | undefined;
  /** How often each watch lists again, in case an event was lost. Default: one hour. */
  resyncMs?: number | undefined;
  limits?: Partial<RequestLimits> | undefined;
  /** How long the liveness probe bears with a fault. */
  patience?: Partial<Patience> | undefined;
  /** With the health server off, this is told of what would have failed the liveness probe. */
  onStuck?: ((faults: string[]) => void) | undefined;
  /** Called once the process may take the lease, and so needs a clean stop. The start ends a little later. */
  onRunning?: ((running: RunningOperator<Config>) => void) | undefined;
}

export interface RunningOperator<Config = unknown> {
  runtime: Runtime<Config>;
  healthPort: number | undefined;
  metricsPort: number | undefined;
  leading(): boolean;
  /** Runs a pass over every resource, and resolves when no pass is left to run. */
  reconcile(): Promise<void>;
  /** Lets running passes end, releases the lease, and leaves no timer or socket. */
  stop(): Promise<void>;
}

/** How long a running pass may take to end once we are told to stop. */
const DRAIN_MS = 5000;

async function drain(work: Promise<unknown>): Promise<void> {
  const done = new AbortController();
  await Promise.race([work, sleep(DRAIN_MS, done.signal)]).finally(() => done.abort());
}

/** Runs an operator, or one of its `programs`, in this process. */
export async function startOperator<Config>(
  operator: Operator<Config>,
  options: StartOptions<Config>,
): Promise<RunningOperator<Config>> {
  const { log = createLogger(), clock = systemClock, program = operator, resyncMs } = options;
  const startup = startupContext(operator, { ...options, log });
  const { metrics } = startup;
  const connect = async (): Promise<Connection> =>
    options.connection ?? findConnection(options.env, options.kubeconfig);
  const connection = await connect();
  const { host } = connection.server;
  let leader: Leadership | undefined;
  let hasStarted = false;
  const watchdog = new Watchdog({
    client: () => client,
    connectAnew: async () => new Client(await connect(), { fieldManager: operator.name }),
    runningPasses: () => leader?.controllers.flatMap((controller) => controller.running()) ?? [],
    patience: options.patience,
  });
  const client: Client = new Client(connection, {
    fieldManager: operator.name,
    limits: options.limits,
    onWait: (verb, ms) => metrics.requestWaitSeconds.observe({ host, verb }, ms / 1000),
    onResponse(method, code) {
      metrics.requests.inc({ method, code: code || '<error>', host });
      watchdog.heard(code);
    },
    onWarning: (warning) => log.info({ warning }, 'the API server warns'),
  });
  const cache = new Cache({ client, log, resyncMs });
  metrics.gauge(
    'operator_watch_staleness_seconds',
    'How long a watch has been cut off from the API server.',
    ['resource'],
    (gauge) => {
      gauge.reset();
      for (const { resource, ms } of cache.staleness().sort((a, b) => a.ms - b.ms)) gauge.set({ resource }, ms / 1000);
    },
  );

  const stops: (() => unknown)[] = [() => client.close(), () => cache.stop()];
  const stop = async (): Promise<void> => {
    for (const step of stops.splice(0).reverse()) await step();
  };
  const sink = eventSink(client, operator.countsEventsBy ?? 'patch', () =>
    leader?.term?.holds() ? leader.term.signal : undefined,
  );
  const events = new Recorder({ source: operator.eventSource ?? operator.name, ...sink, clock, log });
  const checks: (() => readonly string[])[] = [];
  const runtime: Runtime<Config> = {
    ...startup,
    client,
    cache,
    events,
    clock,
    metricsServer: undefined,
    addReadinessCheck: (check) => checks.push(check),
    onStop: (step) => stops.push(step),
  };

  try {
    const ports = program.ports(startup);
    const { healthAddress = ports.health, metricsAddress = ports.metrics } = options;
    const reconcilers = program.reconcilers(startup);
    const health =
      healthAddress === '0'
        ? undefined
        : await serve({
            setting: '--health-probe-bind-address',
            address: healthAddress,
            routes: healthRoutes(
              program.readyWhileStale ? undefined : cache,
              () => (hasStarted ? checks.flatMap((check) => check()) : ['starting']),
              () => watchdog.faults(),
            ),
            log,
          });
    runtime.onStop(() => health?.stop());
    if (!health && options.onStuck) runtime.onStop(watchdog.patrol(options.onStuck));
    const served = metricsAddress === '0' ? undefined : await serveMetrics(program, runtime, metricsAddress);
    runtime.metricsServer = served?.server;
    runtime.onStop(() => runtime.metricsServer?.stop());
    await program.start?.(runtime);

    const lease = program.lease(startup);
    const running = runReconcilers(runtime, reconcilers, operator.name, lease && { ...lease, ...options.lease });
    leader = running;
    runtime.onStop(() => drain(running.close().then(() => events.flush())));
    runtime.onStop(() => running.term?.holds() && program.beforeStop?.(runtime));
    log.info({ version: operator.version, namespace: startup.namespace }, `${operator.name} started`);

    let stopping: Promise<void> | undefined;
    const handle: RunningOperator<Config> = {
      runtime,
      healthPort: health?.port,
      metricsPort: runtime.metricsServer?.port,
      leading: () => running.term?.holds() ?? false,
      async reconcile() {
        for (const controller of running.controllers) controller.trigger({ cause: 'timer' });
        await Promise.all(running.controllers.map((controller) => controller.idle()));
      },
      stop: () => (stopping ??= stop()),
    };
    options.onRunning?.(handle);
    await served?.certified;
    hasStarted = true;
    return handle;
  } catch (error) {
    await stop();
    throw error;
  }
}
