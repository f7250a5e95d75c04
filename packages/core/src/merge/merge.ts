import { equal, field, isList, isObject, type JsonObject } from '../object/json.ts';
import type { KubeObject } from '../object/types.ts';
import { parseDuration, parseQuantity } from '../object/units.ts';
import { isZero, ListIdentity } from './lists.ts';
import { type Matcher, matcher, type Step } from './path.ts';
import type { MergeRule } from './rules.ts';

export interface Difference {
  path: readonly Step[];
  /** Absent when a value of ours is missing. */
  live?: unknown;
  /** Absent when the live value should go. */
  desired?: unknown;
  /** What the last-applied record holds here. */
  recorded?: unknown;
}

export interface MergeOptions {
  rule?: MergeRule;
  /** What we applied last. It is the only way to know which values were ours and are no longer wanted. */
  record?: unknown;
  /** Kubernetes' own kinds drop zero values, and hold no durations. */
  builtIn?: boolean | undefined;
  /** Whether a difference is the API server's own work: a default, or a change at admission. Default: none is. */
  explained?: (difference: Difference) => boolean;
  /**
   * What we want has changed. Explained differences are then left out of the result, for the server to make anew,
   * since an old default can contradict a new value.
   */
  afresh?: boolean;
}

export interface Merged {
  /** The live object, put right. It shares unchanged parts with its inputs. */
  object: KubeObject;
  /** Empty when there is nothing to write. */
  differences: Difference[];
}

const ORDERED = new Set([
  'args',
  'command',
  'initContainers',
  'ciphers',
  'nameservers',
  'searches',
  'admissionReviewVersions',
]);
const QUANTITY_MAPS = new Set(['limits', 'requests', 'hard', 'overhead']);
const TEXT_MAPS = new Set(['labels', 'annotations', 'matchLabels', 'nodeSelector', 'selector', 'data']);
/** Zero means something here, and the API server keeps it. */
const MEANINGFUL_ZERO =
  /^(allowPrivilegeEscalation|privileged|readOnlyRootFilesystem|runAs\w+|fsGroup|automountServiceAccountToken|enableServiceLinks|hostUsers|replicas|terminationGracePeriodSeconds|\w+Limit|m(ax|in)(Unavailable|Available|Surge)|optional|default|attachRequired|status)$/;
/** `metadata` is merged by its own rules, which leave everything but labels and annotations alone. */
const NOT_MERGED = new Set(['apiVersion', 'kind', 'metadata', 'status']);

interface Place {
  path: Step[];
  recorded: unknown;
  /** Additions by others are drift here. */
  closed: boolean;
}

const absent = (value: unknown): value is null | undefined => value === null || value === undefined;
const keyAt = (path: readonly Step[], fromEnd: number): string => {
  const step = path.at(-fromEnd);
  return typeof step === 'string' ? step : '';
};

class Merger {
  readonly differences: Difference[] = [];
  readonly #options: MergeOptions;
  readonly #rule: Record<'keep' | 'allow' | 'exclusive' | 'exact' | 'ordered', Matcher>;
  readonly #defaults: { where: Matcher; value: unknown }[];

  constructor(options: MergeOptions, desired: KubeObject) {
    const { keep, allow, exclusive, exact, ordered } = options.rule ?? {};
    this.#options = options;
    this.#defaults = Object.entries(options.rule?.defaults?.(desired) ?? {}).map(([path, value]) => ({
      where: matcher([path]),
      value,
    }));
    this.#rule = {
      keep: matcher(keep),
      allow: matcher(allow),
      exclusive: matcher(exclusive),
      exact: matcher(exact),
      ordered: matcher(ordered),
    };
  }

  /** Merges one key of an object. `undefined` leaves the key out. */
  key(desired: unknown, live: unknown, parent: Place, key: string): unknown {
    const wanted = field(desired, key);
    const held = field(live, key);
    // Most of an object is as it should be, and no rule has anything to say about that.
    if (equal(wanted, held)) return held;
    const path = [...parent.path, key];
    const closed = parent.closed || this.#rule.exclusive.at(path) || this.#rule.exact.at(path);
    return this.#value(wanted, held, { path, recorded: field(parent.recorded, key), closed });
  }

  #value(desired: unknown, live: unknown, place: Place): unknown {
    const { path } = place;
    if (absent(live))
      return absent(desired) || this.#omitted(desired, path)
        ? (desired ?? live)
        : this.#differs(desired, undefined, place);
    if (this.#rule.keep.at(path)) return live;
    if (desired === undefined) return this.#unstated(live, place);
    if (desired === null) return this.#options.builtIn ? this.#unstated(live, place) : this.#differs(null, live, place);

    const same = path.length === 1 ? this.#options.rule?.sameWhen?.[keyAt(path, 1)] : undefined;
    if (same) return same(desired, live) ? live : this.#differs(desired, live, place);
    if (isList(desired) && isList(live)) return this.#list(desired, live, place);
    if (isObject(desired) && isObject(live)) return this.#object(desired, live, place);
    if (desired === live || this.#equivalent(desired, live, path)) return this.#options.afresh ? desired : live;
    // An empty text or a zero that the server drops is replaced by its default, as if we had not stated it.
    if (this.#omitted(desired, path) && !this.#rule.exact.atOrAbove(path))
      return this.#unstated(live, { ...place, closed: true });
    return this.#differs(desired, live, place);
  }

  #object(desired: JsonObject, live: JsonObject, place: Place): JsonObject {
    return Object.fromEntries(
      Object.keys({ ...live, ...desired })
        .map((key) => [key, this.key(desired, live, place, key)] as const)
        .filter((entry) => entry[1] !== undefined),
    );
  }

  /** A live value that we do not state: once ours, someone else's, or the server's. */
  #unstated(live: unknown, place: Place): unknown {
    const { path, recorded } = place;
    const reliedOn = this.#defaults.find(({ where }) => where.at(path));
    if (reliedOn && equal(live, reliedOn.value)) return live;
    const closed = place.closed || reliedOn !== undefined;
    // Go's records are full of zero values that were never sent.
    const wasOurs = !absent(recorded) && !this.#omitted(recorded, path);
    if (wasOurs && isObject(live) && isObject(recorded) && !closed) {
      const rest = this.#object({}, live, place);
      if (Object.keys(rest).length > 0) return rest;
      if (Object.keys(live).length > 0) return undefined;
    }
    if (wasOurs) {
      if (this.#options.builtIn && isList(live) && live.length === 0) return live;
      this.differences.push({ path, live, recorded });
      return undefined;
    }
    return closed && !this.#rule.allow.at(path) ? this.#differs(undefined, live, place) : live;
  }

  #list(desired: unknown[], live: unknown[], place: Place): unknown[] {
    const ordered = ORDERED.has(keyAt(place.path, 1)) || this.#rule.ordered.at(place.path);
    if (ordered && !desired.some(isObject))
      return equal(desired, live) ? live : (this.#differs(desired, live, place) as unknown[]);

    const identity = new ListIdentity(desired);
    const recorded = isList(place.recorded) ? place.recorded : [];
    const [inLive, inRecord] = [identity.pair(live), identity.pair(recorded)];
    const item = (label: string, value: unknown, was: unknown): Place => ({
      path: [...place.path, { label, live: value }],
      recorded: was,
      closed: true,
    });

    const ours = desired.map((wanted, index) => {
      const [at = -1, was] = [inLive[index], recorded[inRecord[index] ?? -1]];
      const where = item(identity.label(wanted), live[at], was);
      return { at, value: at < 0 ? this.#differs(wanted, undefined, where) : this.#value(wanted, live[at], where) };
    });
    const retracted = recorded.filter((_, index) => !inRecord.includes(index));
    const others = [...live.entries()]
      .filter(([at]) => !inLive.includes(at))
      .map(([at, value]) => {
        const where = item(
          identity.label(value),
          value,
          retracted.find((was) => identity.is(value, was)),
        );
        return { at, value: this.#rule.keep.at(where.path) ? value : this.#unstated(value, where) };
      });

    const ascending = (indexes: number[]): boolean =>
      indexes.filter((at) => at >= 0).every((at, i, all) => i === 0 || at > (all[i - 1] ?? 0));
    const misordered = ordered && !ascending(inLive);
    if (misordered) this.differences.push({ path: place.path, live, desired });
    const items = [...ours, ...others].filter(({ value }) => value !== undefined);
    // Reordering a pod template restarts its pods, so the live order stays while the items are the same.
    if (!misordered && items.every(({ at }) => at >= 0)) items.sort((a, b) => a.at - b.at);
    return items.map(({ value }) => value);
  }

  #differs(desired: unknown, live: unknown, { path, recorded }: Place): unknown {
    const difference = { path, live, desired, recorded };
    const explained = !this.#rule.exact.atOrAbove(path) && this.#options.explained?.(difference);
    if (!explained) this.differences.push(difference);
    return explained && !this.#options.afresh ? live : desired;
  }

  #omitted(value: unknown, path: readonly Step[]): boolean {
    if (!this.#options.builtIn || typeof path.at(-1) !== 'string') return false;
    if (isObject(value))
      return Object.keys(value).every((key) => absent(value[key]) || this.#omitted(value[key], [...path, key]));
    return (
      isZero(value) &&
      !MEANINGFUL_ZERO.test(keyAt(path, 1)) &&
      !(typeof value === 'string' && TEXT_MAPS.has(keyAt(path, 2)))
    );
  }

  #equivalent(desired: unknown, live: unknown, path: readonly Step[]): boolean {
    const scalar = (value: unknown): value is string | number => typeof value === 'string' || typeof value === 'number';
    if (!scalar(desired) || !scalar(live) || TEXT_MAPS.has(keyAt(path, 2))) return false;
    const quantity = QUANTITY_MAPS.has(keyAt(path, 2)) || ['sizeLimit', 'divisor'].includes(keyAt(path, 1));
    if (!quantity && (this.#options.builtIn ?? false)) return false;
    const [a, b] = [desired, live].map((value) =>
      quantity ? parseQuantity(value) : typeof value === 'string' ? parseDuration(value) : undefined,
    );
    return a !== undefined && a === b;
  }
}

/** Puts a live object right, and says what was wrong with it. Pure: neither argument is changed. */
export function merge(desired: KubeObject, live: KubeObject, options: MergeOptions = {}): Merged {
  const merger = new Merger(options, desired);
  const root: Place = { path: [], recorded: options.record, closed: false };
  const inMetadata: Place = { path: ['metadata'], recorded: field(options.record, 'metadata'), closed: false };
  const metadata = {
    ...live.metadata,
    labels: merger.key(desired.metadata, live.metadata, inMetadata, 'labels'),
    annotations: merger.key(desired.metadata, live.metadata, inMetadata, 'annotations'),
  };
  const keys = options.rule?.mutable ? [] : [...new Set([...Object.keys(live), ...Object.keys(desired)])];
  const fields = keys
    .filter((key) => !NOT_MERGED.has(key))
    .map((key) => [key, merger.key(desired, live, root, key)] as const);
  return {
    object: { ...live, ...Object.fromEntries(fields), metadata } as KubeObject,
    differences: merger.differences,
  };
}
