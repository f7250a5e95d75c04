import { Counter, Gauge, Histogram, Registry } from 'prom-client';
import { CappedGauge, type Urgent } from './capped-gauge.ts';

const RESOURCE = ['controller', 'name', 'namespace'] as const;

/** What every operator measures. Names are controller-runtime's where it has one, so that dashboards carry over. */
export class Metrics {
  readonly registry: Registry = new Registry();
  readonly passes = this.counter('controller_runtime_reconcile_total', 'Passes, by result.', ['controller', 'result']);
  readonly passErrors = this.counter('controller_runtime_reconcile_errors_total', 'Passes that failed.', [
    'controller',
  ]);
  readonly passSeconds = this.durations('controller_runtime_reconcile_time_seconds', 'How long a pass takes.', [
    'controller',
  ]);
  readonly activeWorkers = this.gauge('controller_runtime_active_workers', 'Passes that run now.', ['controller']);
  readonly workSeconds = this.durations('workqueue_work_duration_seconds', 'How long a pass takes.', [
    'controller',
    'name',
  ]);
  readonly waitSeconds = this.durations('workqueue_queue_duration_seconds', 'How long a pass waits for its turn.', [
    'controller',
    'name',
  ]);
  readonly queueDepth = this.gauge('workqueue_depth', 'Resources that wait for a pass.', ['controller', 'name']);
  readonly queueAdds = this.counter('workqueue_adds_total', 'Requests for a pass.', ['controller', 'name']);
  readonly queueRetries = this.counter('workqueue_retries_total', 'Retries after a failed pass.', [
    'controller',
    'name',
  ]);
  readonly requests = this.counter('rest_client_requests_total', 'Requests to the API server.', [
    'code',
    'host',
    'method',
  ]);
  readonly requestWaitSeconds = this.durations(
    'rest_client_rate_limiter_duration_seconds',
    'How long the limits on requests held one back.',
    ['host', 'verb'],
  );
  readonly leader = this.gauge('leader_election_master_status', '1 while this process holds the lease.', ['name']);
  readonly driftRepairs = this.counter(
    'operator_drift_repairs_total',
    'Objects put right after someone changed them.',
    ['controller', 'kind'],
  );
  readonly paused = this.#perObject(
    'operator_paused',
    '1 while an annotation pauses the resource.',
    RESOURCE,
    'highest',
  );
  readonly blocked = this.#perObject(
    'operator_blocked',
    '1 while the last pass failed or left the resource degraded.',
    RESOURCE,
    'highest',
  );
  readonly rolloutHalted = this.#perObject(
    'operator_rollout_halted',
    '1 while a guarded rollout has failed or was aborted, whether or not it was rolled back.',
    RESOURCE,
    'highest',
  );
  readonly rolloutAwaitingApproval = this.#perObject(
    'operator_rollout_awaiting_approval',
    '1 while a guarded rollout waits for a person.',
    RESOURCE,
    'highest',
  );
  readonly rolloutNodes = this.#perObject(
    'operator_rollout_nodes',
    'The nodes of the guarded rollouts under way: updated, pending or skipped.',
    [...RESOURCE, 'state'],
    'highest',
  );
  readonly certificateExpiry = this.#perObject(
    'operator_certificate_expiry_timestamp_seconds',
    'When a certificate expires.',
    ['namespace', 'secret'],
    'lowest',
  );

  constructor() {
    // prom-client's own process metrics sample the event loop, which would keep an idle operator awake.
    this.gauge('process_resident_memory_bytes', 'Resident memory.', [], (gauge) =>
      gauge.set(process.memoryUsage.rss()),
    );
    this.gauge('process_start_time_seconds', 'When the process started.').set(
      Math.round(performance.timeOrigin / 1000),
    );
    new Counter({
      name: 'process_cpu_seconds_total',
      help: 'User and system CPU time.',
      registers: [this.registry],
      collect() {
        const { user, system } = process.cpuUsage();
        this.reset();
        this.inc((user + system) / 1e6);
      },
    });
  }

  durations<Label extends string = never>(name: string, help: string, labelNames: Label[] = []): Histogram<Label> {
    const buckets = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60];
    return new Histogram({ name, help, labelNames, buckets, registers: [this.registry] });
  }

  counter<Label extends string = never>(name: string, help: string, labelNames: Label[] = []): Counter<Label> {
    return new Counter({ name, help, labelNames, registers: [this.registry] });
  }

  /** `collect` runs on each scrape, for a value that is cheaper to work out than to keep current. */
  gauge<Label extends string = never>(
    name: string,
    help: string,
    labelNames: Label[] = [],
    collect?: (gauge: Gauge<Label>) => void,
  ): Gauge<Label> {
    const gauge: Gauge<Label> = new Gauge({
      name,
      help,
      labelNames,
      registers: [this.registry],
      collect: () => collect?.(gauge),
    });
    return gauge;
  }

  #perObject<Label extends string>(
    name: string,
    help: string,
    labelNames: readonly Label[],
    urgent: Urgent,
  ): Gauge<Label> {
    return new CappedGauge({ name, help, labelNames, registers: [this.registry] }, urgent);
  }
}
