/** What only shows with time. */
import { execFileSync } from 'node:child_process';
import { createReadStream } from 'node:fs';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { freshInstall } from './installed.ts';
import type { Run } from './scenario.ts';
import { vandalOf } from './vandal.ts';

const PASSES = 10_000;
/** The heap breathes by a few MiB. A leak of 1 KiB a pass would exceed this. */
const MOST_GROWTH_MIB = 5;

function residentMiB(pid: number): number {
  return Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)], { encoding: 'utf8' })) / 1024;
}

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;

/** Counts the passes in a debug log as it grows. */
function passCounter(file: string): () => Promise<number> {
  let [start, passes] = [0, 0];
  return async () => {
    const lines = (await text(createReadStream(file, { start }))).replace(/[^\n]*$/, '');
    start += Buffer.byteLength(lines);
    return (passes += lines.split('"msg":"pass"').length - 1);
  };
}

/** 10,000 passes, with a repair now and then, leave resident memory level. */
export async function soak({ rig, random, report }: Run): Promise<void> {
  const { state, objects } = await freshInstall(rig, undefined, ['--log-level', 'debug']);
  const vandal = vandalOf(rig, objects, random);
  const count = passCounter(rig.process.logFile);
  const annotate = (value: string | null): Promise<unknown> =>
    rig.plane.api.patch(rig.primary.path, { metadata: { annotations: { 'example.test/nudge': value } } });
  const samples: { passes: number; mib: number }[] = [];
  for (let passes = 0, batch = 0; passes < PASSES; batch++) {
    for (let nudge = 0; nudge < 50; nudge++) await annotate(`${batch}.${nudge}`);
    await vandal();
    passes = await count();
    if (passes <= batch) throw new Error('An edit of the resource starts no pass');
    samples.push({ passes, mib: residentMiB(rig.process.pid) });
  }
  await annotate(null);
  await rig.converge({ state });

  const between = (from: number, to: number): number =>
    median(samples.filter(({ passes }) => passes >= from && passes < to).map(({ mib }) => mib));
  // The first passes warm the compiler up.
  const [early, late] = [between(2000, 4000), between(8000, Infinity)];
  const figures = `${early.toFixed(1)} MiB resident around pass 3,000 and ${late.toFixed(1)} MiB around pass 9,000`;
  if (!(late - early <= MOST_GROWTH_MIB)) throw new Error(`Memory grows: ${figures}`);
  report(figures);
}

/** Three minutes in which nothing happens cause no request but leases and watches, and no log line. */
export async function rest({ rig, report }: Run): Promise<void> {
  await freshInstall(rig);
  await sleep(10_000);
  const [since, logged] = [Date.now(), rig.process.logs()];
  await sleep(180_000);
  const asked = rig.proxy.requests(
    ({ time, verb, resource }) => time >= since && verb !== 'watch' && resource !== 'leases',
  );
  if (asked.length > 0)
    throw new Error(`At rest it asked for ${asked.map(({ method, path }) => `${method} ${path}`).join(', ')}`);
  if (rig.process.logs() !== logged) throw new Error(`At rest it logged:\n${rig.logTail()}`);
  report('silent for 3 minutes');
}
