import { randomUUID } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import { hostname } from 'node:os';
import type { Term } from '../apply/writer.ts';
import type { CallOptions, Client } from '../client/client.ts';
import { hasCode } from '../client/errors.ts';
import { messageOf } from '../errors.ts';
import { Lease } from '../object/kinds.ts';
import { isNewer, typeMeta } from '../object/meta.ts';
import type { Logger } from '../telemetry/log.ts';
import { sleep } from '../time/clock.ts';

export interface LeaseOptions {
  name: string;
  /** How long others wait after the last renewal that they saw. Default 15 s. */
  durationMs?: number;
  /** How long we go on writing after our last renewal. Default 10 s. */
  renewMs?: number;
  /** How often the lease is renewed or tried for. Default 2 s. */
  retryMs?: number;
}

export interface ElectionOptions extends LeaseOptions {
  namespace: string;
  client: Client;
  log: Logger;
  /** Called at the start of each term. */
  lead: (term: Term) => void;
  /** Called when the cluster may have been restored since this process last looked. */
  distrust?: (cause: string) => void;
}

const microTime = (): string => new Date().toISOString().replace('Z', '000Z');

/**
 * Leader election on a Lease, compatible with client-go's. It compares no clocks between machines. A leader that
 * cannot renew stops writing before anyone else may start, and then stands for election again.
 */
export class Election {
  readonly identity: string = `${hostname()}_${randomUUID()}`;
  readonly #options: Required<ElectionOptions>;
  readonly #stop = new AbortController();
  readonly #done: Promise<void>;
  #lease: Lease | undefined;
  /** When we first saw the lease as it is now. */
  #seenAt = 0;
  /** The last version of the lease that the server told us of. */
  #version: string | undefined;
  #attempts = 0;
  #term: { control: AbortController; until: number; timer?: NodeJS.Timeout } | undefined;

  constructor(options: ElectionOptions) {
    this.#options = { durationMs: 15_000, renewMs: 10_000, retryMs: 2000, distrust: () => undefined, ...options };
    this.#done = this.#run();
  }

  /** Ends the term and hands the lease back, so that a successor need not wait for it to lapse. */
  async stop(): Promise<void> {
    this.#stop.abort();
    await this.#done;
    this.#endTerm();
    const { client, log, name, namespace, retryMs } = this.#options;
    const call = { timeoutMs: retryMs, unlimited: true };
    try {
      // A renewal that was cut short may have landed, so what we remember will not do.
      const lease = await client.get(Lease, { name, namespace }, call);
      if (lease?.spec?.holderIdentity !== this.identity) return;
      await client.update(
        Lease,
        { ...lease, spec: { ...lease.spec, holderIdentity: '', leaseDurationSeconds: 1 } },
        call,
      );
    } catch (error) {
      log.warn({ error: messageOf(error) }, 'could not release the lease; it will lapse');
    }
  }

  async #run(): Promise<void> {
    const { log, retryMs } = this.#options;
    const { signal } = this.#stop;
    const stopped = (): boolean => signal.aborted;
    for (let failures = 0; !stopped();) {
      try {
        await this.#attempt();
        failures = 0;
      } catch (error) {
        if (!stopped() && !hasCode(error, 409) && failures++ === 0)
          log.warn({ error: messageOf(error) }, 'cannot reach the lease');
      }
      await sleep(retryMs, signal);
    }
  }

  async #attempt(): Promise<void> {
    const { client, name, namespace, durationMs, renewMs } = this.#options;
    const call = { signal: this.#stop.signal, timeoutMs: renewMs / 2, unlimited: true };
    this.#attempts++;
    const startedAt = performance.now();
    const lease = this.#term && this.#lease ? this.#lease : await this.#read(call);
    const { holderIdentity: holder, leaseDurationSeconds = 0, leaseTransitions = -1, acquireTime } = lease?.spec ?? {};
    const ours = holder === this.identity;
    if (holder && !ours) {
      this.#endTerm();
      if (performance.now() - this.#seenAt < leaseDurationSeconds * 1000) return;
    }

    const spec = {
      ...lease?.spec,
      holderIdentity: this.identity,
      leaseDurationSeconds: Math.ceil(durationMs / 1000),
      acquireTime: ours ? acquireTime : microTime(),
      renewTime: microTime(),
      leaseTransitions: leaseTransitions + (ours ? 0 : 1),
    };
    this.#lease = undefined;
    this.#lease = lease
      ? await client.update(Lease, { ...lease, metadata: { ...lease.metadata, managedFields: undefined }, spec }, call)
      : await client.create(Lease, { ...typeMeta(Lease), metadata: { name, namespace }, spec }, call);
    this.#version = this.#lease.metadata.resourceVersion;
    this.#extendTerm(startedAt + renewMs, lease?.metadata.resourceVersion);
  }

  async #read(call: CallOptions): Promise<Lease | undefined> {
    const { client, name, namespace, distrust } = this.#options;
    const lease = await client.get(Lease, { name, namespace }, call);
    const version = lease?.metadata.resourceVersion;
    if (version !== this.#version) this.#seenAt = performance.now();
    // The lease changes every few seconds, so it shows a restore even where nothing else has changed.
    if (lease && isNewer(this.#version, version)) distrust('the version of the lease went backwards');
    this.#version = version;
    return (this.#lease = lease);
  }

  #extendTerm(until: number, since: string | undefined): void {
    const starting = this.#term === undefined;
    const term = (this.#term ??= { control: new AbortController(), until });
    term.until = until;
    clearTimeout(term.timer);
    term.timer = setTimeout(() => this.#endTerm(), Math.max(0, until - performance.now()));
    if (!starting) return;
    const { signal } = term.control;
    setMaxListeners(0, signal);
    this.#options.log.info({ lease: this.#options.name }, 'leading');
    // Lists that began with the first attempt are as fresh as any.
    if (this.#attempts > 1) this.#options.distrust('a new term began');
    this.#options.lead({ signal, since, holds: () => !signal.aborted && performance.now() < term.until });
  }

  #endTerm(): void {
    if (!this.#term) return;
    clearTimeout(this.#term.timer);
    this.#term.control.abort(new Error('this process no longer leads'));
    this.#term = undefined;
    if (!this.#stop.signal.aborted)
      this.#options.log.warn({ lease: this.#options.name }, 'lost the lease; not writing until it is won again');
  }
}
