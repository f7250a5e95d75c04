import { randomUUID } from 'node:crypto';
import { cpSync, rmSync } from 'node:fs';
import { LOOPBACK, onFreePort } from '../process/ports.ts';
import type { Daemon, Sandbox } from '../process/sandbox.ts';
import { launch } from './daemons.ts';

/** Outside the API server's `/registry`, so writing it moves the revision and changes no object. */
const SCRATCH_KEY = btoa('/scratch');
const WRITES_AT_ONCE = 50;

/** A lone etcd member that can be taken back to a snapshot. */
export class Etcd {
  readonly url: string;
  readonly #sandbox: Sandbox;
  readonly #name = randomUUID();
  readonly #dataDir: string;
  #daemon: Daemon | undefined;

  private constructor(sandbox: Sandbox, port: number) {
    this.url = `http://${LOOPBACK}:${port}`;
    this.#sandbox = sandbox;
    this.#dataDir = sandbox.newPath('etcd');
  }

  static start(sandbox: Sandbox): Promise<Etcd> {
    return onFreePort(async (port) => {
      const etcd = new Etcd(sandbox, port);
      await etcd.#launch();
      return etcd;
    });
  }

  /** The number of the latest write, which is what a resourceVersion holds. */
  async revision(): Promise<number> {
    const { header } = await this.#call<{ header: { revision: string } }>('kv/range', { key: SCRATCH_KEY });
    return Number(header.revision);
  }

  /** Raises the revision to at least `revision`, as other people's writes do. */
  async advanceTo(revision: number): Promise<void> {
    while ((await this.revision()) < revision)
      await Promise.all(Array.from({ length: WRITES_AT_ONCE }, () => this.#call('kv/put', { key: SCRATCH_KEY })));
  }

  /** Copies the data while etcd is suspended, and returns the copy's path. */
  snapshot(): string {
    if (!this.#daemon?.running) throw new Error('etcd is not running');
    const copy = this.#sandbox.newPath('etcd-snapshot');
    process.kill(this.#daemon.pid, 'SIGSTOP');
    try {
      // etcd keeps 64 MB of zeros ready for its next log file.
      cpSync(this.#dataDir, copy, { recursive: true, filter: (path) => !path.endsWith('.tmp') });
    } finally {
      process.kill(this.#daemon.pid, 'SIGCONT');
    }
    return copy;
  }

  /**
   * Starts again from a snapshot, at the same address. Stop the API server first. `bumpTo` does what `etcdutl snapshot
   * restore --bump-revision --mark-compacted` does: objects keep their versions, and no watch resumes from before it.
   */
  async restore(snapshot: string, { bumpTo }: { bumpTo?: number | undefined } = {}): Promise<void> {
    await this.#daemon?.kill();
    rmSync(this.#dataDir, { recursive: true });
    cpSync(snapshot, this.#dataDir, { recursive: true });
    await this.#launch();
    if (bumpTo === undefined) return;
    await this.advanceTo(bumpTo);
    await this.#call('kv/compaction', { revision: await this.revision(), physical: true });
  }

  async #launch(): Promise<void> {
    const flags = {
      name: this.#name,
      'data-dir': this.#dataDir,
      'unsafe-no-fsync': true,
      'listen-client-urls': this.url,
      'advertise-client-urls': this.url,
      'listen-peer-urls': `http://${LOOPBACK}:0`,
      // A lone member still waits out one election before it serves.
      'heartbeat-interval': 50,
      'election-timeout': 250,
    };
    // By name, because after a lost port race it is another plane's etcd that answers.
    const answers = async (): Promise<boolean> =>
      JSON.stringify(await this.#call('cluster/member/list', {}, 2000)).includes(this.#name);
    this.#daemon = await launch(this.#sandbox, 'etcd', flags, answers);
  }

  async #call<T>(method: string, body: object, timeoutMs = 30_000): Promise<T> {
    const response = await fetch(`${this.url}/v3/${method}`, {
      method: 'POST',
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(timeoutMs),
    });
    if (!response.ok) throw new Error(`etcd refused ${method}: ${await response.text()}`);
    return (await response.json()) as T;
  }
}
