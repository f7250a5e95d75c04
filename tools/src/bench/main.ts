/**
 * Prints a table of costs.
 *
 *     npm run bench [-- cdi calico hco] [--idle SECONDS] [--unrelated N] [--nodes N] [--pods N]
 *     npm run bench -- rollout [--nodes N,N] [--idle SECONDS]
 *     npm run bench -- sdk [--resources N,N] [--peer PROGRAM]
 */
import { parseArgs } from 'node:util';
import { nx } from '../workspace.ts';
import { type Figures, table } from './figures.ts';
import { measure, type Sizes } from './measure.ts';
import { measureRollout } from './rollout.ts';
import { buildOurs, peer } from './sdk/contestants.ts';
import { measureSdk } from './sdk/measure.ts';
import { CALICO_SUBJECT, type Subject, SUBJECTS } from './subjects.ts';

const nameOf = ({ project }: Subject): string => project.replace('-operator', '');

function count(flag: string, text: string): number {
  if (!/^\d+$/.test(text)) throw new Error(`--${flag}: ${JSON.stringify(text)} is not a whole number`);
  return Number(text);
}

async function build(subjects: Subject[]): Promise<void> {
  if (!(await nx(['run-many', '-t', 'build', `--projects=${subjects.map(({ project }) => project).join(',')}`])))
    throw new Error('The build failed; see above.');
}

async function operators(names: string[], sizes: Sizes): Promise<Map<string, Figures>> {
  const unknown = names.find((name) => !SUBJECTS.map(nameOf).includes(name));
  if (unknown !== undefined)
    throw new Error(
      `No operator is named ${unknown}; use ${SUBJECTS.map(nameOf).join(', ')}, or rollout or sdk alone.`,
    );
  const subjects = SUBJECTS.filter((subject) => names.length === 0 || names.includes(nameOf(subject)));
  await build(subjects);

  const results = new Map<string, Figures>();
  for (const subject of subjects) {
    console.error(`Measuring ${subject.title}...`);
    results.set(subject.title, await measure(subject, sizes));
  }
  return results;
}

async function rollout(nodes: string, idleSeconds: number): Promise<Map<string, Figures>> {
  const sizes = nodes.split(',').map((text) => count('nodes', text));
  if (sizes.some((size) => size < 2)) throw new Error('--nodes: each must be 2 or more');
  await build([CALICO_SUBJECT]);
  const results = new Map<string, Figures>();
  for (const size of sizes) {
    console.error(`Measuring a rollout to ${size} nodes...`);
    results.set(`${size} nodes`, await measureRollout(size, idleSeconds));
  }
  return results;
}

async function sdk(resources: string, program: string | undefined): Promise<Map<string, Figures>> {
  const sizes = resources.split(',').map((text) => count('resources', text));
  if (sizes.some((size) => size < 10)) throw new Error('--resources: each must be 10 or more');
  const contestants = [await buildOurs(), ...(program === undefined ? [] : [peer(program)])];
  const results = new Map<string, Figures>();
  for (const size of sizes) {
    for (const contestant of contestants) {
      console.error(`Measuring ${contestant.title} with ${size} resources...`);
      results.set(`${contestant.title}, ${size}`, await measureSdk(contestant, size));
    }
  }
  return results;
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      idle: { type: 'string' },
      unrelated: { type: 'string', default: '2000' },
      nodes: { type: 'string' },
      pods: { type: 'string', default: '2000' },
      resources: { type: 'string', default: '100,1000,10000' },
      peer: { type: 'string' },
    },
  });
  if (process.platform !== 'linux') throw new Error('The benchmark reads /proc, and so needs Linux.');
  if (positionals.join() === 'rollout') {
    console.log(table(await rollout(values.nodes ?? '200,2000', count('idle', values.idle ?? '15'))));
    return;
  }
  const sizes = {
    idleSeconds: count('idle', values.idle ?? '125'),
    unrelated: count('unrelated', values.unrelated),
    nodes: count('nodes', values.nodes ?? '5000'),
    pods: count('pods', values.pods),
  };
  const isSdk = positionals.join() === 'sdk';
  console.log(table(await (isSdk ? sdk(values.resources, values.peer) : operators(positionals, sizes))));
}

try {
  await main();
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
