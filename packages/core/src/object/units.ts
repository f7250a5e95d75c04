const MILLISECONDS: Record<string, number> = { ns: 1e-6, us: 1e-3, µs: 1e-3, μs: 1e-3, ms: 1, s: 1e3, m: 6e4, h: 36e5 };
/** Not a literal, whose Greek letter the bundler would leave raw: that doubles the memory of the bundle's text. */
const DURATION_PART = new RegExp('(\\d+(?:\\.\\d*)?|\\.\\d+)(ns|[uµμ]s|ms|s|m|h)', 'g');
export const DURATION: RegExp = new RegExp(`^[-+]?(?:0|(?:${DURATION_PART.source})+)$`);
/** Go counts nanoseconds in 63 bits, which is 292 years. */
const LONGEST_MS = 2 ** 63 / 1e6;

/** A Go duration such as `1h30m`, in milliseconds; `undefined` when the text is not one. */
export function parseDuration(text: string): number | undefined {
  if (/^[-+]?0$/.test(text)) return 0;
  if (!DURATION.test(text)) return undefined;
  let total = 0;
  for (const [, amount, unit = ''] of text.matchAll(DURATION_PART)) total += Number(amount) * (MILLISECONDS[unit] ?? 0);
  if (total >= LONGEST_MS) return undefined;
  return text.startsWith('-') ? -total : total;
}

/** Milliseconds as Go prints a duration: `48h0m0s`, `1m30s`, `250ms`. */
export function formatDuration(milliseconds: number): string {
  if (milliseconds < 0) return `-${formatDuration(-milliseconds)}`;
  if (milliseconds === 0) return '0s';
  if (milliseconds < 1000) return `${milliseconds}ms`;
  const hours = Math.floor(milliseconds / 36e5);
  const minutes = Math.floor((milliseconds % 36e5) / 6e4);
  const seconds = `${(milliseconds % 6e4) / 1000}s`;
  if (hours > 0) return `${hours}h${minutes}m${seconds}`;
  return minutes > 0 ? `${minutes}m${seconds}` : seconds;
}

const QUANTITY = /^([-+]?(?:\d+(?:\.\d*)?|\.\d+))(?:([KMGTPE])i|([numkMGTPE])|[eE]([-+]?\d+))?$/;

/** A Kubernetes quantity such as `150Mi` or `100m`, as a number; `undefined` when it is not one. */
export function parseQuantity(value: string | number): number | undefined {
  if (typeof value === 'number') return value;
  const [, digits, binary, decimal, exponent] = QUANTITY.exec(value) ?? [];
  if (digits === undefined) return undefined;
  if (binary) return Number(digits) * 1024 ** ('KMGTPE'.indexOf(binary) + 1);
  // Scaling in the text avoids the rounding that multiplying by 0.001 would bring.
  return Number(`${digits}e${decimal ? ('num kMGTPE'.indexOf(decimal) - 3) * 3 : (exponent ?? 0)}`);
}
