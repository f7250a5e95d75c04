import { randomBytes } from 'node:crypto';
import { messageOf } from '../errors.ts';
import { KubeEvent } from '../object/kinds.ts';
import { idOf, refOf, timestamp, typeMeta } from '../object/meta.ts';
import type { KubeObject } from '../object/types.ts';
import type { Clock } from '../time/clock.ts';
import type { Logger } from './log.ts';

export interface Notice {
  type: 'Normal' | 'Warning';
  reason: string;
  message: string;
}

export interface Events {
  /** Sends the event in the background. A failure is logged, and never fails a pass. */
  emit(about: KubeObject, notice: Notice): void;
}

export const noEvents: Events = { emit: () => undefined };

export interface RecorderOptions {
  source: string;
  send: (event: KubeEvent) => Promise<unknown>;
  clock: Clock;
  log: Logger;
}

/** A failing pass repeats itself; its warning need not. */
const REPEAT_WARNING_MS = 10 * 60_000;
const LONGEST_MESSAGE = 1024;

export class Recorder implements Events {
  readonly #options: RecorderOptions;
  readonly #warned = new Map<string, number>();
  readonly #sending = new Set<Promise<unknown>>();

  constructor(options: RecorderOptions) {
    this.#options = options;
  }

  emit(about: KubeObject, { type, reason, message }: Notice): void {
    const { source, send, clock, log } = this.#options;
    const now = clock.now();
    if (type === 'Warning') {
      for (const [warning, at] of this.#warned) if (now - at > REPEAT_WARNING_MS) this.#warned.delete(warning);
      const warning = [idOf(refOf(about)), about.metadata.uid, reason, message].join(' ');
      if (this.#warned.has(warning)) return;
      this.#warned.set(warning, now);
    }
    const { name, namespace, uid, resourceVersion } = about.metadata;
    const sending = send({
      ...typeMeta(KubeEvent),
      metadata: { name: `${name.slice(0, 200)}.${randomBytes(8).toString('hex')}`, namespace: namespace ?? 'default' },
      involvedObject: { ...refOf(about), uid, resourceVersion },
      type,
      reason,
      message: message.length > LONGEST_MESSAGE ? `${message.slice(0, LONGEST_MESSAGE - 3)}...` : message,
      source: { component: source },
      reportingComponent: source,
      firstTimestamp: timestamp(now),
      lastTimestamp: timestamp(now),
      count: 1,
    })
      .catch((error: unknown) => log.warn({ reason, error: messageOf(error) }, 'could not record an event'))
      .finally(() => this.#sending.delete(sending));
    this.#sending.add(sending);
  }

  async flush(): Promise<void> {
    await Promise.all(this.#sending);
  }
}
