/** `npm run bench [-- cdi calico hco] [--idle SECONDS] [--unrelated N] [--nodes N]`: prints a table of costs. */
import { parseArgs } from 'node:util';
import { nx } from '../workspace.ts';
import { type Figures, measure } from './measure.ts';
import { type Subject, SUBJECTS } from './subjects.ts';

const nameOf = ({ project }: Subject): string => project.replace('-operator', '');

function count(flag: string, text: string): number {
  if (!/^\d+$/.test(text)) throw new Error(`--${flag}: ${JSON.stringify(text)} is not a whole number`);
  return Number(text);
}

function table(results: Map<Subject, Figures>): string {
  const rows = [...new Set([...results.values()].flatMap((figures) => Object.keys(figures)))];
  const cell = (value: number | undefined): string => (value === undefined ? '' : String(Number(value.toPrecision(3))));
  return [
    ['', ...[...results.keys()].map(({ title }) => title)],
    Array<string>(results.size + 1).fill('---'),
    ...rows.map((row) => [row, ...[...results.values()].map((figures) => cell(figures[row]))]),
  ]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      idle: { type: 'string', default: '125' },
      unrelated: { type: 'string', default: '2000' },
      nodes: { type: 'string', default: '5000' },
    },
  });
  if (process.platform !== 'linux') throw new Error('The benchmark reads /proc, and so needs Linux.');
  const sizes = {
    idleSeconds: count('idle', values.idle),
    unrelated: count('unrelated', values.unrelated),
    nodes: count('nodes', values.nodes),
  };
  const unknown = positionals.find((name) => !SUBJECTS.map(nameOf).includes(name));
  if (unknown !== undefined)
    throw new Error(`No operator is named ${unknown}; use ${SUBJECTS.map(nameOf).join(', ')}.`);
  const subjects = SUBJECTS.filter((subject) => positionals.length === 0 || positionals.includes(nameOf(subject)));
  if (!(await nx(['run-many', '-t', 'build', `--projects=${subjects.map(({ project }) => project).join(',')}`])))
    throw new Error('The build failed; see above.');

  const results = new Map<Subject, Figures>();
  for (const subject of subjects) {
    console.error(`Measuring ${subject.title}...`);
    results.set(subject, await measure(subject, sizes));
  }
  console.log(table(results));
}

try {
  await main();
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
