/** `npm run chaos`. See docs/reliability.md. */
import { parseArgs } from 'node:util';
import { seededRandom } from '@operators/testing';
import { crash } from './crash.ts';
import { diagnosis } from './diagnosis.ts';
import { rest, soak } from './endurance.ts';
import { INCIDENTS } from './incidents.ts';
import { move, wayBack } from './move/scenarios.ts';
import { predict } from './predict.ts';
import { relay } from './release.ts';
import { restore } from './restore.ts';
import { Rig } from './rig.ts';
import { rollout } from './rollout.ts';
import { type Scenario, secondsSince, STAGES } from './scenario.ts';
import { outage, storm } from './storm.ts';
import { SUBJECTS } from './subjects/index.ts';
import type { Subject } from './subjects/subject.ts';
import { lostEvents, staleLists } from './views.ts';
import { walk } from './walk.ts';

const SCENARIOS: Record<string, Scenario> = {
  storm,
  lost: lostEvents,
  stale: staleLists,
  walk,
  predict,
  outage,
  restore,
  diagnosis,
  rest,
  soak,
  crash,
  relay,
  rollout,
  move,
  'way-back': wayBack,
  ...INCIDENTS,
};
const OPERATORS = SUBJECTS.map(({ name }) => name);

const USAGE = `usage: npm run chaos -- [operator...] [scenario...] [--seed TEXT] [--writes N,N-M] [--stage NAME] [--jobs N] [--built-in DIR]
  operators: ${OPERATORS.join(', ')} (default: all)
  scenarios: ${Object.keys(SCENARIOS).join(', ')} (default: all)
             "incidents" stands for those from ${Object.keys(INCIDENTS)[0] ?? ''} on
  --seed     decides every random choice (default: 1)
  --writes   the crash sweep kills only after these writes (default: after each)
  --stage    and only in one of ${STAGES.join(', ')} (default: in each)
  --jobs     how many operators are tried at once (default: 1)
  --built-in takes the bundles from another built checkout, such as an earlier release`;

function parseWrites(list: string): number[] {
  return list.split(',').flatMap((range) => {
    const [, from, to = from] = /^([1-9]\d{0,3})(?:-(\d{1,4}))?$/.exec(range) ?? [];
    if (from === undefined || Number(to) < Number(from))
      throw new Error(`--writes: ${JSON.stringify(range)} is not N or N-M`);
    return Array.from({ length: Number(to) - Number(from) + 1 }, (_, index) => Number(from) + index);
  });
}

function readCommandLine() {
  try {
    const { values, positionals: words } = parseArgs({
      allowPositionals: true,
      options: {
        seed: { type: 'string', default: '1' },
        writes: { type: 'string' },
        stage: { type: 'string' },
        jobs: { type: 'string', default: '1' },
        'built-in': { type: 'string' },
        help: { type: 'boolean' },
      },
    });
    if (!/^[1-9]\d*$/.test(values.jobs)) throw new Error(`--jobs: ${JSON.stringify(values.jobs)} is not a count`);
    const positionals = words.flatMap((word) => (word === 'incidents' ? Object.keys(INCIDENTS) : word));
    const unknown = positionals.find((word) => !OPERATORS.includes(word) && !Object.hasOwn(SCENARIOS, word));
    if (unknown !== undefined) throw new Error(`${JSON.stringify(unknown)} is neither an operator nor a scenario`);
    const among = (names: string[]): string[] =>
      names.some((name) => positionals.includes(name)) ? names.filter((name) => positionals.includes(name)) : names;
    const writes = values.writes === undefined ? undefined : parseWrites(values.writes);
    const stage = STAGES.find((name) => name === values.stage);
    if (stage !== values.stage) throw new Error(`--stage: ${JSON.stringify(values.stage)} is not a stage`);
    return { ...values, writes, stage, operators: among(OPERATORS), scenarios: among(Object.keys(SCENARIOS)) };
  } catch (error) {
    console.error(`error: ${(error as Error).message}\n${USAGE}`);
    return process.exit(2);
  }
}

const { seed, writes, stage, jobs, 'built-in': builtIn, help, operators, scenarios } = readCommandLine();
if (help) {
  console.log(USAGE);
  process.exit(0);
}

const failed: string[] = [];

async function runScenarios(subject: Subject): Promise<void> {
  let rig: Rig | undefined;
  for (const [name, scenario] of Object.entries(SCENARIOS).filter(([key]) => scenarios.includes(key))) {
    const label = `${subject.name} ${name}`;
    const report = (line: string): void => console.log(`${label}: ${line}`);
    const start = Date.now();
    try {
      rig ??= await Rig.start(subject, builtIn);
      await scenario({ rig, random: seededRandom(`${seed} ${label}`), sample: false, writes, stage, report });
      await rig.kill();
      report(`passed in ${secondsSince(start)}`);
      if (Object.hasOwn(INCIDENTS, name)) continue;
    } catch (error) {
      report(`FAILED. ${(error as Error).message}`);
      failed.push(`npm run chaos -- ${label} --seed ${seed}`);
    }
    // A new plane keeps one failure from causing the next.
    await rig?.plane.stop();
    rig = undefined;
  }
  await rig?.plane.stop();
}

// The jobs share one iterator, so each takes the next operator when it is through with its last.
const waiting = SUBJECTS.filter(({ name }) => operators.includes(name)).values();
const job = async (): Promise<void> => {
  for (const subject of waiting) await runScenarios(subject);
};
await Promise.all(Array.from({ length: Number(jobs) }, job));
console.log(
  failed.length === 0 ? 'All passed.' : `${failed.length} failed. To run them again:\n  ${failed.join('\n  ')}`,
);
process.exitCode = Number(failed.length > 0);
