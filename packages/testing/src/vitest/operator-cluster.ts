import { isDeepStrictEqual } from 'node:util';
import { afterEach } from 'vitest';
import type { ApiClient } from '../api/client.ts';
import type { KubeObject } from '../api/objects.ts';
import { type InstalledOperator, installOperator, type InstallOptions } from '../operator/operator.ts';
import type { ControlPlane, ControlPlaneOptions } from '../plane/control-plane.ts';
import { type SharedPlane, sharePlane } from './shared-plane.ts';

/** What these helpers need of the SDK's `RunningOperator`. */
export interface InProcessOperator {
  reconcile(): Promise<unknown>;
  stop(): Promise<unknown>;
}

/** A control plane with an operator that runs in the test's process, under its own service account. */
export abstract class OperatorCluster<Operator extends InProcessOperator, RunOptions extends object> {
  plane!: ControlPlane;
  api!: ApiClient;
  installed!: InstalledOperator;
  shared!: SharedPlane;
  operator: Operator | undefined;
  /** What every run has logged, at the most talkative level. */
  readonly logs: string[] = [];
  /** How long writes must have stopped for `settle`. */
  protected quietMs = 200;
  #options: Partial<RunOptions> = {};

  /** Starts the operator, and waits until it leads. */
  protected abstract start(options: Partial<RunOptions>): Promise<Operator>;

  /** Declares the file's control plane, as `sharePlane` does, with the operator's manifests applied. */
  share(
    install: InstallOptions,
    hooks: ControlPlaneOptions & { setUp?(): Promise<unknown>; restore?(): Promise<unknown> },
  ): this {
    this.shared = sharePlane({
      ...hooks,
      setUp: async (plane) => {
        this.plane = plane;
        this.api = plane.api;
        this.installed = await installOperator(plane, install);
        await hooks.setUp?.();
      },
      tearDown: () => this.stop(),
    });
    afterEach(({ task }) => {
      if (task.result?.state !== 'fail') return;
      const notable = this.logs.filter((line) => !/"debug"|"created"/.test(line));
      console.error(notable.slice(-8).join(''));
    });
    return this;
  }

  /** Starts the operator, in place of any that runs, and waits for its first pass. */
  async run(options: Partial<RunOptions> = {}): Promise<Operator> {
    await this.stop();
    this.#options = options;
    this.operator = await this.start(options);
    await this.operator.reconcile();
    return this.operator;
  }

  /** As `run`, unless the operator runs with these options already. */
  async keepRunning(options: Partial<RunOptions> = {}): Promise<void> {
    if (!this.operator || !isDeepStrictEqual(options, this.#options)) await this.run(options);
  }

  async stop(): Promise<void> {
    await this.operator?.stop();
    this.operator = undefined;
  }

  /** Runs a pass, and waits until writes have stopped. */
  async settle(): Promise<void> {
    await this.operator?.reconcile();
    await this.plane.audit.settle(this.quietMs);
  }

  /** What the operator wrote during `act` and a pass after it, events left out. */
  async writesDuring(act: () => Promise<unknown>): Promise<string[]> {
    const mark = this.plane.audit.mark();
    await act();
    await this.settle();
    return this.writesSince(mark).filter((write) => write.split(' ')[1] !== 'events');
  }

  /** Each write as `verb resource name`. */
  writesSince(mark: number): string[] {
    return this.plane.audit.writes(mark).map(({ verb, resource, subresource, name, dryRun }) => {
      const target = [resource, subresource].filter(Boolean).join('/');
      return [verb, target, name, dryRun && '(dry run)'].filter(Boolean).join(' ');
    });
  }

  async uid(path: string): Promise<string | undefined> {
    return (await this.api.get(path))?.metadata.uid;
  }
}

/** Whether a Deployment or DaemonSet runs just the pods that its spec asks for, all of them ready. */
export function rolledOut({ kind, metadata, spec, status = {} }: KubeObject): boolean {
  const counts: unknown[] =
    kind === 'DaemonSet'
      ? [status.desiredNumberScheduled, status.updatedNumberScheduled, status.numberAvailable]
      : [spec?.replicas, status.replicas, status.updatedReplicas, status.readyReplicas];
  return status.observedGeneration === metadata.generation && new Set(counts).size === 1;
}
