/** One operator, installed on a control plane of its own. */
import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import {
  type AuditedRequest,
  type ControlPlane,
  type ControlPlaneOptions,
  type InstalledOperator,
  installOperator,
  startControlPlane,
  waitFor,
} from '@operators/testing';
import { WORKSPACE } from '../workspace.ts';
import type { Figures } from './figures.ts';
import type { Subject } from './subjects.ts';

export class Bench {
  readonly plane: ControlPlane;
  readonly installed: InstalledOperator;
  readonly #subject: Subject;

  constructor(subject: Subject, plane: ControlPlane, installed: InstalledOperator) {
    [this.#subject, this.plane, this.installed] = [subject, plane, installed];
  }

  /** The operator's requests since a mark, save those for its lease and its watches. */
  requests(mark: number): AuditedRequest[] {
    return this.plane.audit.requests(mark, { watches: false });
  }

  async install(): Promise<void> {
    const { example = '', victim } = this.#subject;
    const { namespace } = this.installed;
    await this.plane.api.apply(await readFile(resolve(WORKSPACE, example), 'utf8'), { namespace });
    await waitFor('the install', () => this.plane.api.get(victim.path));
    await this.plane.audit.settle(4000);
  }

  /** Returns the wait for the repair, which resolves to its milliseconds. */
  async damage(): Promise<() => Promise<number>> {
    const { path, field, value } = this.#subject.victim;
    await this.plane.api.patch(path, { spec: { [field]: value } });
    const began = performance.now();
    const isRepaired = async (): Promise<boolean> =>
      (await this.plane.api.get<{ spec: Record<string, unknown> }>(path))?.spec[field] !== value;
    return async () => {
      await waitFor('a repair', isRepaired, { intervalMs: 5 });
      return performance.now() - began;
    };
  }
}

export async function withBench(
  subject: Subject,
  options: ControlPlaneOptions,
  work: (bench: Bench) => Promise<Figures>,
): Promise<Figures> {
  const plane = await startControlPlane({ nodes: 3, ...options });
  try {
    await subject.prepare?.(plane);
    return await work(new Bench(subject, plane, await installOperator(plane, subject)));
  } finally {
    await plane.stop();
  }
}
