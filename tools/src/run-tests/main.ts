/** `npm test [-- project... --nx-flag...]`: runs the tests through nx and ends with one total. */
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { NX, nx, WORKSPACE } from '../workspace.ts';
import { type Report, tally } from './tally.ts';

/** An output of the `test` target, so nx restores it when it replays a cached run. */
const reportFile = (project: string) => join(WORKSPACE, '.tools/reports', `${project}.json`);

function readReport(project: string): Report | undefined {
  const file = reportFile(project);
  return existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as Report) : undefined;
}

const { flags = [], named } = Object.groupBy(process.argv.slice(2), (arg) => (arg.startsWith('-') ? 'flags' : 'named'));
const listing = execFileSync(NX, ['show', 'projects', '--with-target=test', '--json'], { cwd: WORKSPACE });
const known = JSON.parse(listing.toString()) as string[];
const projects = named ?? known;
const unknown = projects.filter((project) => !known.includes(project));
if (unknown.length > 0) {
  console.error(`No such project: ${unknown.join(', ')}. The projects are ${known.toSorted().join(', ')}.`);
  process.exit(2);
}

for (const project of projects) rmSync(reportFile(project), { force: true });
const startTime = Date.now();
const succeeded = await nx([
  'run-many',
  '-t',
  'test',
  `--projects=${projects.join(',')}`,
  '--output-style=static',
  ...flags,
]);
const reports = new Map(projects.map((project) => [project, readReport(project)]));
const { lines, failed } = tally({ startTime, succeeded, reports });
console.log(`\n${lines.join('\n')}`);
process.exitCode = failed === 0 ? 0 : 1;
