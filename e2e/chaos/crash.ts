/** Kills the operator after its Nth write of an install, a rotation, an upgrade, an uninstall and a change of release. */
import type { StartOptions } from '@operators/testing';
import { renew } from './changes.ts';
import { admitOnly, describeWrite, drawWrite, everyWrite, killAtGate, outcomeOf } from './gate.ts';
import { crashInRelease } from './release.ts';
import type { Goal, Rig } from './rig.ts';
import type { Run, StageName } from './scenario.ts';
import { type State, trustFaults } from './state.ts';

interface Stage {
  name: StageName;
  /** How the operator runs in it. */
  options: StartOptions;
  /** Sets it off, and says what its end looks like. */
  begin(): Promise<Goal>;
}

async function upgrade(rig: Rig): Promise<Goal> {
  await rig.kill();
  for (const object of (await rig.objects()).values()) {
    const patch = rig.subject.age?.(object);
    if (patch) await rig.plane.api.patch(object.path, patch, { type: 'json' });
  }
  const since = Date.now();
  await rig.run();
  return { also: () => (rig.writes(since).length > 0 ? [] : ['the upgrade has not begun']) };
}

/** Each stage starts where the one before it ends, so one cycle tries a value of N on all four. */
function stagesOf(rig: Rig): Stage[] {
  const { olderEnv: env, certificates } = rig.subject;
  const install = async (): Promise<Goal> => {
    await rig.create();
    await rig.run({ env });
    return {};
  };
  const rotation: Stage | undefined = certificates && {
    name: 'rotation',
    options: { env },
    begin: async () => ({ also: await renew(rig) }),
  };
  return [
    { name: 'install', options: { env }, begin: install },
    ...(rotation ? [rotation] : []),
    { name: 'upgrade', options: {}, begin: () => upgrade(rig) },
    { name: 'uninstall', options: {}, begin: () => rig.delete().then(() => ({ removed: true })) },
  ];
}

/** Returns the write that it died after; nothing if this run needed fewer. */
async function crashIn(rig: Rig, stage: Stage, count: number, state: State): Promise<string | undefined> {
  const gate = admitOnly(rig, count);
  const goal = { ...(await stage.begin()), state };
  const last = await killAtGate(rig, gate, goal);
  if (!last) return undefined;

  const faults = trustFaults(await rig.objects(), rig.subject, true);
  if (faults.length > 0 && !goal.removed) throw new Error(`The crash left a broken chain: ${faults.join('; ')}`);
  await rig.run(stage.options);
  await rig.converge(goal);
  return describeWrite(last);
}

interface Reference {
  stage: Stage;
  state: State;
  writes: number;
}

async function undisturbed(rig: Rig): Promise<Reference[]> {
  const references: Reference[] = [];
  for (const stage of stagesOf(rig)) {
    const since = Date.now();
    const state = await rig.converge(await stage.begin());
    references.push({ stage, state, writes: rig.writes(since).length });
  }
  return references;
}

async function crashInCycle(run: Run): Promise<void> {
  const { rig, sample, report } = run;
  await rig.reset();
  const references = await undisturbed(rig);
  rig.assertAllowed();
  report(`undisturbed: ${references.map(({ stage, writes }) => `${stage.name} ${writes} writes`).join(', ')}`);

  const isChosen = ({ name }: Stage): boolean => (run.stage ?? name) === name;
  const most = Math.max(0, ...references.filter(({ stage }) => isChosen(stage)).map(({ writes }) => writes));
  for (const round of sample ? [1] : everyWrite(run, most)) {
    await rig.reset();
    for (const { stage, state, writes } of references) {
      const count = sample ? drawWrite(run, writes) : round;
      if (count > writes || !isChosen(stage)) {
        // The later stages need no rotation, and an uninstall ends alike with or without an upgrade.
        if (stage.name === 'install') await rig.converge({ ...(await stage.begin()), state });
        if (stage.name === 'upgrade' && count <= (references.at(-1)?.writes ?? 0))
          await rig.converge({ ...(await stage.begin()), state });
        if (stage.name === 'uninstall') await rig.delete().then(() => rig.converge({ removed: true }));
        continue;
      }
      const write = await crashIn(rig, stage, count, state).catch((cause: unknown) => {
        throw new Error(`${stage.name}, killed after write ${count}: ${(cause as Error).message}`, { cause });
      });
      report(`${stage.name} ${count}/${writes}: ${outcomeOf(write)}`);
    }
  }
}

export async function crash(run: Run): Promise<void> {
  if (run.stage !== 'release') await crashInCycle(run);
  if ((run.stage ?? 'release') === 'release') await crashInRelease(run);
}
