/** `diff` says of each edit exactly what then happens: the writes, the restarts and the refusal. */
import { writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { LiveObject } from '@operators/testing';
import { isRolledOut } from '../src/rolled-out.ts';
import { freshInstall } from './installed.ts';
import type { Rig } from './rig.ts';
import { recoveryMs, type Run } from './scenario.ts';
import { randomSpec } from './specs.ts';
import { readinessOf } from './state.ts';
import { type Foretold, madeWrites, predictedWrites } from './writes.ts';

interface Effects {
  writes: string[];
  /** How many pods each workload replaces or stops. */
  restarts: Record<string, number>;
  refused: boolean;
}

const QUIET_MS = 500;
const CLIENT_SIDE: string[] = [];
const SERVER_SIDE = ['--server-side', '--force-conflicts'];
const STACK_TRACE = /^\s+at .*:\d+:\d+\)?$/m;
const FAILURES = ['Degraded=True', 'ReconcileComplete=False'];

/** CDI has no status subresource, so the audit log cannot tell its reports from other writes of the resource. */
function isReport({ primary }: Rig, { resource, kind }: { resource?: string; kind?: string }): boolean {
  return ['TigeraStatus', ...(primary.object.kind === 'CDI' ? ['CDI'] : [])].some(
    (report) => kind === report || resource?.replace(/e?s$/, '') === report.toLowerCase(),
  );
}

/** The uids of each workload's pods. */
async function podsOf({ plane }: Rig): Promise<Map<string, string[]>> {
  const pods = new Map<string, string[]>();
  for (const { metadata } of await plane.api.list('/api/v1/pods')) {
    const [owner] = (metadata.ownerReferences ?? []) as { kind: string; name: string }[];
    if (!owner || metadata.deletionTimestamp) continue;
    const id = `${metadata.namespace ?? ''}/${owner.kind === 'ReplicaSet' ? owner.name.replace(/-\w+$/, '') : owner.name}`;
    pods.set(id, [...(pods.get(id) ?? []), metadata.uid]);
  }
  return pods;
}

/** A workload that keeps some of its pods has only been scaled down. */
function restartsBetween(before: Map<string, string[]>, after: Map<string, string[]>): Effects['restarts'] {
  const replaced = [...before].filter(([id, uids]) => !uids.some((uid) => after.get(id)?.includes(uid)));
  return Object.fromEntries(replaced.map(([id, uids]) => [id, uids.length]));
}

function failuresOf({ status }: LiveObject): string[] {
  const failed = status?.conditions?.filter((condition) => FAILURES.includes(`${condition.type}=${condition.status}`));
  return failed?.map(({ message = '' }) => message) ?? [];
}

/** What the operator objects to in the resource as it now is; `undefined` until it has answered and all is at rest. */
async function verdict(rig: Rig): Promise<string[] | undefined> {
  const objects = [...(await rig.objects()).values()];
  const resource = objects.find(({ path }) => path === rig.primary.path);
  if (!resource || resource.status?.observedGeneration !== resource.metadata.generation) return undefined;
  if (!objects.every(isRolledOut) || Date.now() - rig.trail.activeAt < QUIET_MS) return undefined;
  const reports = objects.filter((one) => one === resource || rig.subject.statusKinds?.includes(one.kind ?? ''));
  const failures = reports.flatMap(failuresOf);
  return failures.length > 0 || readinessOf(resource)?.status === 'True' ? failures : undefined;
}

/** Previews the file, applies it with kubectl, and compares. Returns what happened. */
async function tryEdit(run: Run, file: string, flags: string[], asksServer: boolean): Promise<Effects> {
  const { rig } = run;
  const { plane } = rig;
  const [mark, pods] = [plane.audit.mark(), await podsOf(rig)];
  const { code, stdout, stderr } = await rig.installed.cli([
    'diff',
    '-ojson',
    ...Object.entries(rig.subject.env ?? {}).map(([name, value]) => `--env=${name}=${value ?? ''}`),
    ...(asksServer ? ['--server-dry-run'] : []),
    '-f',
    file,
    ...flags,
  ]);
  if (STACK_TRACE.test(stderr)) throw new Error(`diff crashed: ${stderr}`);
  if (code === 2 && !stderr.includes(file)) throw new Error(`diff refused without naming the file: ${stderr}`);
  const { changes = [] } = JSON.parse(stdout || '{}') as { changes?: Foretold[] };
  const rolling = changes.filter(({ restarts }) => restarts > 0);
  const foretold: Effects = {
    writes: await predictedWrites(
      plane,
      changes.filter((change) => !isReport(rig, change)),
    ),
    restarts: Object.fromEntries(rolling.map((one) => [`${one.namespace ?? ''}/${one.name}`, one.restarts])),
    refused: code === 2,
  };

  const refusal = await plane.kubectl('apply', '-f', file, ...flags).then(
    () => [],
    (error: unknown) => [String(error)],
  );
  const deadline = performance.now() + recoveryMs(run);
  for (;;) {
    await sleep(200);
    const failures = await verdict(rig);
    const happened: Effects = {
      writes: madeWrites(plane, mark, (write) => isReport(rig, write)),
      restarts: restartsBetween(pods, await podsOf(rig)),
      refused: [...refusal, ...(failures ?? [])].length > 0,
    };
    if (failures && isDeepStrictEqual(happened, foretold)) return happened;
    if (performance.now() > deadline)
      throw new Error(
        `diff foretold ${JSON.stringify(foretold)} ${stderr}\n  but there came ${JSON.stringify(happened)} ${[...refusal, ...(failures ?? ['and no rest'])].join('; ')}`,
      );
  }
}

export async function predict(run: Run): Promise<void> {
  const { rig, random, sample, report } = run;
  const all: Effects[] = [];
  let validEdits = 0;
  for (const flags of sample ? [random.pick([CLIENT_SIDE, SERVER_SIDE])] : [CLIENT_SIDE, SERVER_SIDE]) {
    await freshInstall(rig);
    for (let step = 0; step < (sample ? 3 : 15); step++) {
      // Even the shortest run has an invalid edit, and the way back from it.
      const isValid = step !== 1 && (sample || random.chance(0.7));
      const spec = randomSpec(rig, random, isValid);
      // Only the API server can refuse some invalid edits.
      const asksServer = !isValid || validEdits++ % 2 === 1;
      const file = rig.plane.sandbox.newPath('edit.json');
      writeFileSync(file, JSON.stringify({ ...rig.primary.object, spec }));
      const effects = await tryEdit(run, file, flags, asksServer).catch((error: unknown) => {
        throw new Error(
          `At edit ${step + 1}, apply ${flags.join(' ')} ${JSON.stringify(spec)}:\n  ${(error as Error).message}`,
        );
      });
      if (!isValid && !effects.refused) throw new Error(`Nothing refused the invalid ${JSON.stringify(spec)}`);
      all.push(effects);
    }
  }
  const writes = all.flatMap((one) => one.writes).length;
  const restarts = all.flatMap((one) => Object.values(one.restarts)).reduce((sum, pods) => sum + pods, 0);
  const refusals = all.filter(({ refused }) => refused).length;
  report(`diff foretold ${all.length} edits: ${writes} writes, ${restarts} restarts, ${refusals} refusals`);
}
