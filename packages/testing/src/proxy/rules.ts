import type { WatchEvent } from '../api/objects.ts';
import type { EventVerdict, Fault, Verdict } from './faults.ts';
import type { ProxiedRequest } from './request.ts';

/** Fields that must all be equal, or a predicate. `{}` matches every request. */
export type Match = Partial<Omit<ProxiedRequest, 'query' | 'body'>> | ((request: ProxiedRequest) => boolean);

export interface Rule {
  /** How many requests, landed writes or events the fault has acted on. */
  readonly hits: number;
  remove(): void;
}

interface Entry {
  match: Match;
  fault: Fault;
  times: number;
  hits: number;
}

export function matches(match: Match, request: ProxiedRequest): boolean {
  if (typeof match === 'function') return match(request);
  return Object.entries(match).every(([field, value]) => request[field as keyof ProxiedRequest] === value);
}

/** Rules are consulted in the order they were added, and the first verdict stands. */
export class Rules {
  readonly #entries = new Set<Entry>();

  add(match: Match, fault: Fault, times: number): Rule {
    const entry = { match, fault, times, hits: 0 };
    this.#entries.add(entry);
    return {
      get hits() {
        return entry.hits;
      },
      remove: () => void this.#entries.delete(entry),
    };
  }

  clear(): void {
    this.#entries.clear();
  }

  async judge(stage: 'onRequest' | 'onLanded', request: ProxiedRequest): Promise<Verdict | undefined> {
    for (const entry of this.#applicable(stage, request)) {
      // Counted before the wait, so concurrent requests cannot overrun `times`.
      entry.hits++;
      const verdict = await entry.fault[stage]?.(request);
      if (verdict) return verdict;
    }
    return undefined;
  }

  judgeEvent(event: WatchEvent, request: ProxiedRequest): EventVerdict | undefined {
    for (const entry of this.#applicable('onEvent', request)) {
      const verdict = entry.fault.onEvent?.(event, request);
      if (!verdict) continue;
      entry.hits++;
      return verdict;
    }
    return undefined;
  }

  *#applicable(stage: keyof Fault, request: ProxiedRequest): Generator<Entry> {
    for (const entry of this.#entries) {
      const { fault, hits, times, match } = entry;
      if (fault[stage] && hits < times && (fault.appliesTo?.(request) ?? true) && matches(match, request)) yield entry;
    }
  }
}
