/** What a benchmark found, by the name of each row. */
export type Figures = Record<string, number>;

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
}

/** A Markdown table with a column for each title. */
export function table(results: ReadonlyMap<string, Figures>): string {
  const rows = [...new Set([...results.values()].flatMap((figures) => Object.keys(figures)))];
  const cell = (value: number | undefined): string => (value === undefined ? '' : String(Number(value.toPrecision(3))));
  return [
    ['', ...results.keys()],
    Array<string>(results.size + 1).fill('---'),
    ...rows.map((row) => [row, ...[...results.values()].map((figures) => cell(figures[row]))]),
  ]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');
}
