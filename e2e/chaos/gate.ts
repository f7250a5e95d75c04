/** Stops the operator at an exact write. */
import { type ProxiedRequest, waitFor } from '@operators/testing';
import type { Goal, Rig } from './rig.ts';
import type { Run } from './scenario.ts';
import { isCounted, objectPath } from './trail.ts';

export interface Gate {
  last(): ProxiedRequest | undefined;
  release(): void;
}

export interface GateOptions {
  /** Runs before the last write goes on. */
  beforeLast?: () => Promise<undefined>;
  /** Writes that pass, and are not counted. */
  isSpared?: (write: ProxiedRequest) => boolean;
}

/** Lets exactly `count` writes through. The reply to the last is withheld, and later ones never arrive. */
export function admitOnly(rig: Rig, count: number, { beforeLast, isSpared }: GateOptions = {}): Gate {
  const admitted: ProxiedRequest[] = [];
  const landed = new Set<ProxiedRequest>();
  const released = Promise.withResolvers<'reset'>();
  const rule = rig.proxy.inject((request) => isCounted(request) && !isSpared?.(request), {
    onRequest(request) {
      if (admitted.length === count) return released.promise;
      return admitted.push(request) === count ? beforeLast?.() : undefined;
    },
    onLanded(request) {
      landed.add(request);
      return request === admitted[count - 1] ? released.promise : undefined;
    },
  });
  return {
    last: () =>
      admitted.every((one) => landed.has(one) || one.status !== undefined) ? admitted[count - 1] : undefined,
    release() {
      rule.remove();
      released.resolve('reset');
    },
  };
}

/** Kills the operator once the gate has closed, and returns the write that it died after; nothing if the goal came first. */
export async function killAtGate(rig: Rig, gate: Gate, goal: Goal): Promise<ProxiedRequest | undefined> {
  const last = await waitFor(
    'the last write before the kill',
    async () => gate.last() ?? ((await rig.inspect(goal)).faults.length === 0 ? null : undefined),
    { intervalMs: 50, timeoutMs: 90_000 },
  ).catch(async (error: unknown) => {
    await rig.converge({ ...goal, timeoutMs: 0 });
    throw error;
  });
  if (last) await rig.kill();
  gate.release();
  return last ?? undefined;
}

/** Each process makes one write and is killed. Returns how many it took. */
export async function killAfterEach(rig: Rig, most: number, goal: Goal, options?: GateOptions): Promise<number> {
  // Much of so short a life goes into compiling the bundle. Only a process that exits by itself fills the cache.
  const env = { NODE_COMPILE_CACHE: rig.plane.sandbox.newPath('compiled') };
  await rig.installed.cli(['--help'], { env });
  const written: string[] = [];
  while (written.length < most) {
    const gate = admitOnly(rig, 1, options);
    await rig.run({ env });
    const last = await killAtGate(rig, gate, goal);
    if (!last) return written.length;
    written.push(describeWrite(last));
  }
  throw new Error(`It has not ended after ${most} kills. The last writes were:\n  ${written.slice(-12).join('\n  ')}`);
}

/** The last writes are statuses, whose number depends on timing, so a kill drawn among them might never come. */
export const drawWrite = ({ random }: Run, writes: number): number =>
  random.int(1, Math.max(1, Math.floor(writes * 0.75)));

export const everyWrite = ({ writes: chosen }: Run, writes: number): readonly number[] =>
  chosen ?? Array.from({ length: writes }, (_, index) => index + 1);

export const outcomeOf = (write: string | undefined): string =>
  write ? `recovered from a kill after ${write}` : 'needed fewer writes this time';

export const describeWrite = (write: ProxiedRequest): string =>
  `${write.verb} ${objectPath(write).split('/').slice(-2).join('/')}`;
