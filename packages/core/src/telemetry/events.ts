import { randomBytes } from 'node:crypto';
import { messageOf } from '../errors.ts';
import { Groups } from '../object/groups.ts';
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
  /** Writes the new count of an event that was sent before, and says whether it could. */
  recount?: (event: KubeEvent) => Promise<boolean>;
  clock: Clock;
  log: Logger;
}

/** One Event, and how often it has happened. */
interface Series {
  /** The object, the type and the reason, which like events share. */
  topic: string;
  event: KubeEvent & { count: number };
  /** When the server last took it. */
  storedAt: number;
  writtenAt: number;
  writtenCount: number;
  /** Its last write, which the next one follows. */
  writing: Promise<unknown>;
}

/** After this long without a write that landed, an event is a new one. So one that cannot be counted is made again. */
const REMEMBER_MS = 10 * 60_000;
/** A count is written when it has doubled, or else at most this often. There is no timer, so that rest is silent. */
const RECOUNT_MS = 60_000;
/** Past this many texts on one topic, the rest share one Event. A failure's text may differ every time. */
const MOST_TEXTS = { Normal: 25, Warning: 5 };
const MOST_SERIES = 1000;
const LONGEST_MESSAGE = 1024;

const shortened = (message: string): string =>
  message.length > LONGEST_MESSAGE ? `${message.slice(0, LONGEST_MESSAGE - 3)}...` : message;

/** Records events. One that repeats is counted, as by client-go. */
export class Recorder implements Events {
  readonly #options: RecorderOptions;
  /** In the order in which they began. */
  readonly #series = new Map<string, Series>();
  /** The keys of the series, by topic. */
  readonly #alike = new Groups<string>();
  readonly #sending = new Set<Promise<unknown>>();

  constructor(options: RecorderOptions) {
    this.#options = options;
  }

  emit(about: KubeObject, notice: Notice): void {
    const now = this.#options.clock.now();
    const topic = [idOf(refOf(about)), about.metadata.uid, notice.type, notice.reason].join(' ');
    for (const key of this.#alike.get(topic))
      if (Math.abs(now - (this.#series.get(key)?.storedAt ?? now)) > REMEMBER_MS) this.#drop(key);
    const ownKey = `${topic} ${notice.message}`;
    const combined = !this.#series.has(ownKey) && this.#alike.get(topic).length >= MOST_TEXTS[notice.type];
    const key = combined ? topic : ownKey;
    const series = this.#series.get(key) ?? this.#begin(topic, about, notice, now);
    if (!this.#series.has(key)) this.#alike.add(topic, key);
    this.#series.set(key, series);
    const [oldest = key] = this.#series.keys();
    if (this.#series.size > MOST_SERIES) this.#drop(oldest);

    const message = shortened(combined ? `(combined from similar events): ${notice.message}` : notice.message);
    series.event = { ...series.event, message, count: series.event.count + 1, lastTimestamp: timestamp(now) };
    if (series.event.count >= 2 * series.writtenCount || Math.abs(now - series.writtenAt) >= RECOUNT_MS)
      this.#write(series, now);
  }

  /** Resolves when what has been sent is answered. */
  async flush(): Promise<void> {
    await Promise.all(this.#sending);
  }

  #drop(key: string): void {
    this.#alike.delete(this.#series.get(key)?.topic, key);
    this.#series.delete(key);
  }

  #begin(topic: string, about: KubeObject, { type, reason }: Notice, now: number): Series {
    const { source } = this.#options;
    const { name, namespace, uid, resourceVersion } = about.metadata;
    const event = {
      ...typeMeta(KubeEvent),
      metadata: { name: `${name.slice(0, 200)}.${randomBytes(8).toString('hex')}`, namespace: namespace ?? 'default' },
      involvedObject: { ...refOf(about), uid, resourceVersion },
      type,
      reason,
      source: { component: source },
      reportingComponent: source,
      firstTimestamp: timestamp(now),
      count: 0,
    };
    return { topic, event, storedAt: now, writtenAt: now, writtenCount: 0, writing: Promise.resolve() };
  }

  #write(series: Series, now: number): void {
    const { send, recount, log } = this.#options;
    const { event, writtenCount, writing } = series;
    const count = async (): Promise<void> => {
      if (await recount?.(event)) series.storedAt = now;
    };
    const sending = (writtenCount === 0 ? send(event) : writing.then(count))
      .catch((error: unknown) =>
        log.warn({ reason: event.reason, error: messageOf(error) }, 'could not record an event'),
      )
      .finally(() => this.#sending.delete(sending));
    this.#sending.add(sending);
    Object.assign(series, { writtenAt: now, writtenCount: event.count, writing: sending });
  }
}
