/** Values as the operands' Go types print them. Another spelling would be a change to their operators, and a rollout. */
import type { NodePlacement } from '@operators/apis';
import { formatDuration, InvalidInput, type JsonObject, parseDuration, type Problem } from '@operators/core';
import { certificateProblems } from '../../../api/checks.ts';
import type { Spec } from '../../../api/v1beta1.ts';

export function refuse(problems: readonly Problem[]): void {
  if (problems.length > 0) throw new InvalidInput(problems);
}

/** Without its empty texts, empty lists, zeros and `false`s. */
export function omitEmpty<T extends object>(object: T): Partial<T> {
  const filled = ([, value]: [string, unknown]): boolean => (Array.isArray(value) ? value.length > 0 : Boolean(value));
  return Object.fromEntries(Object.entries(object).filter(filled)) as Partial<T>;
}

export function nonEmpty<T extends object>(object: T): T | undefined {
  return Object.keys(object).length > 0 ? object : undefined;
}

export function mapValues<From, To>(
  record: Readonly<Record<string, From>>,
  change: (value: From) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
}

export function duration(text: string): string {
  const ms = parseDuration(text);
  return ms === undefined ? text : formatDuration(ms);
}

const QUANTITY = /^\+?(\d{0,30})(?:\.(\d{0,30}))?(?:([KMGTPE])i|([numkMGTPE]))?$/;
const DECIMAL = ['n', 'u', 'm', '', 'k', 'M', 'G', 'T', 'P', 'E'];
const BINARY = ['', 'Ki', 'Mi', 'Gi', 'Ti', 'Pi', 'Ei'];
const NANO = 10n ** 9n;

function withLargestSuffix(amount: bigint, base: bigint, suffixes: readonly string[]): string {
  const power = suffixes.findLastIndex((_, index) => amount % base ** BigInt(index) === 0n);
  return `${amount / base ** BigInt(power)}${suffixes[power] ?? ''}`;
}

/** `0.5` as `500m`, and `1024Mi` as `1Gi`. */
export function quantity(value: string | number): string {
  const [, whole, fraction = '', binary, decimal = ''] = QUANTITY.exec(String(value)) ?? [];
  if (whole === undefined || whole + fraction === '') return String(value);
  const unit = binary
    ? NANO * 1024n ** BigInt(BINARY.indexOf(`${binary}i`))
    : 1000n ** BigInt(DECIMAL.indexOf(decimal));
  const divisor = 10n ** BigInt(fraction.length);
  const nanos = (BigInt(whole + fraction) * unit + divisor - 1n) / divisor;
  if (nanos === 0n) return '0';
  const inBytes = binary && nanos % NANO === 0n && nanos >= 1024n * NANO;
  return inBytes ? withLargestSuffix(nanos / NANO, 1024n, BINARY) : withLargestSuffix(nanos, 1000n, DECIMAL);
}

type Quantities = Record<string, string | number> | undefined;

export function resources({ limits, requests, ...rest }: { limits?: Quantities; requests?: Quantities }): JsonObject {
  return {
    ...rest,
    limits: nonEmpty(mapValues(limits ?? {}, quantity)),
    requests: nonEmpty(mapValues(requests ?? {}, quantity)),
  };
}

/** Admission asks for ten minutes. Whatever got past it is passed on, if it can work at all. */
const SHORTEST_WORKABLE_MS = 1000;

export function certConfig(spec: Spec): Spec['certConfig'] {
  refuse(certificateProblems(spec, SHORTEST_WORKABLE_MS));
  return mapValues(spec.certConfig, (times) => mapValues(times, duration)) as Spec['certConfig'];
}

export function placement({ nodePlacement }: { nodePlacement?: NodePlacement | undefined } = {}):
  NodePlacement | undefined {
  if (!nodePlacement) return undefined;
  const { affinity, nodeSelector = {}, tolerations = [] } = nodePlacement;
  return omitEmpty({
    affinity,
    nodeSelector: nonEmpty(nodeSelector),
    tolerations: tolerations.map(({ tolerationSeconds, ...rest }) => ({ ...omitEmpty(rest), tolerationSeconds })),
  });
}
