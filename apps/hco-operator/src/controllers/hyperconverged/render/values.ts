/** Values as the operands' Go types print them. Their operators would take another spelling for a change, and roll out. */
import type { NodePlacement } from '@operators/apis';
import { formatDuration, InvalidInput, parseDuration, type Problem } from '@operators/core';
import { unreadableDuration } from '../../../api/checks.ts';
import { exactly } from '../../../api/operands/exact.ts';
import type { Resources } from '../../../api/operands/shared.ts';
import type { Spec } from '../../../api/v1beta1.ts';

export function throwIfAny(problems: readonly Problem[]): void {
  if (problems.length > 0) throw new InvalidInput(problems);
}

type Filled<T> = { [Key in keyof T]?: Exclude<T[Key], '' | false | null> };

/** Without its empty texts, empty lists, zeros and `false`s. */
export function omitEmpty<T extends object>(object: T): Filled<T> {
  const filled = ([, value]: [string, unknown]): boolean => (Array.isArray(value) ? value.length > 0 : Boolean(value));
  return Object.fromEntries(Object.entries(object).filter(filled)) as Filled<T>;
}

export function nonEmpty<T extends object>(object: T): T | undefined {
  return Object.keys(object).length > 0 ? object : undefined;
}

export function mapValues<T extends object, To>(
  record: T,
  change: (value: NonNullable<T[keyof T]>) => To,
): { [Key in keyof T]: To } {
  const entries = Object.entries(record).map(([key, value]) => [key, change(value as NonNullable<T[keyof T]>)]);
  return Object.fromEntries(entries) as { [Key in keyof T]: To };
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

/** With canonical quantities. */
export function resources<T extends Resources>({ limits, requests, ...rest }: T): Omit<T, keyof Resources> & Resources {
  const canonical = (list: Resources['limits'] = {}) => nonEmpty(mapValues(list, quantity));
  return { ...rest, ...exactly<Resources>()({ limits: canonical(limits), requests: canonical(requests) }) };
}

/** Times that admission would refuse are passed on, as the Go operator does, and the status warns of them. */
export function certConfig(spec: Spec): Spec['certConfig'] {
  throwIfAny(
    Object.entries(spec.certConfig).flatMap(([role, times]) =>
      Object.entries(times).flatMap(([name, text]) => unreadableDuration(`spec.certConfig.${role}.${name}`, text)),
    ),
  );
  return mapValues(spec.certConfig, (times) => mapValues(times, duration));
}

export function placement({ nodePlacement }: { nodePlacement?: NodePlacement | undefined } = {}):
  NodePlacement | undefined {
  if (!nodePlacement) return undefined;
  const { affinity, nodeSelector = {}, tolerations = [] } = nodePlacement;
  return exactly<NodePlacement>()(
    omitEmpty({
      affinity,
      nodeSelector: nonEmpty(nodeSelector),
      tolerations: tolerations.map(({ tolerationSeconds, ...rest }) => ({ ...omitEmpty(rest), tolerationSeconds })),
    }),
  );
}
