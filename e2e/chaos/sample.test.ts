/** A seeded sample of what `npm run chaos` does in full. Much of it is waiting, so the operators run side by side. */
import { seededRandom } from '@operators/testing';
import { expect, onTestFinished, test } from 'vitest';
import { crash } from './crash.ts';
import { diagnosis } from './diagnosis.ts';
import { INCIDENTS } from './incidents.ts';
import { move } from './move/scenarios.ts';
import { predict } from './predict.ts';
import { restore } from './restore.ts';
import { Rig } from './rig.ts';
import { storm } from './storm.ts';
import { calico } from './subjects/calico.ts';
import { SUBJECTS } from './subjects/index.ts';

/** The SDK does most of the work in each incident, so the operators take them in turn. */
const SHARES = {
  cdi: ['etcd-overtaken', 'goaway'],
  calico: ['clock', 'retry-after'],
  hco: ['admission', 'ca'],
};
const FOR_ALL = ['crash', 'storm', 'restore', 'diagnosis', 'predict'];

test.concurrent.for(SUBJECTS.filter(({ app }) => app === undefined))(
  '$name ends as an undisturbed run does, after each of its scenarios',
  { timeout: 600_000 },
  async (subject, { expect, onTestFinished }) => {
    const rig = await Rig.start(subject);
    onTestFinished(() => rig.plane.stop());
    const scenarios = { crash, storm, ...INCIDENTS, restore, diagnosis, predict };
    const chosen = [...SHARES[subject.name], ...FOR_ALL];
    const lines: Record<string, string[]> = {};
    for (const [name, scenario] of Object.entries(scenarios).filter(([key]) => chosen.includes(key))) {
      // How much a scenario draws can depend on timing, so each has a seed of its own.
      const random = seededRandom(`${subject.name} ${name}`);
      await scenario({ rig, random, sample: true, report: (line) => (lines[name] ??= []).push(line) });
    }
    expect(new Set(Object.keys(lines))).toEqual(new Set(chosen));
    expect(lines.crash).toContainEqual(expect.stringMatching(/^install .* recovered from a kill/));
    if (subject.releases)
      expect(lines.crash).toContainEqual(expect.stringMatching(/^release .* recovered from a kill/));
  },
);

// It replaces the nodes, and takes as long as all of Calico's other scenarios.
test('the move from the manifest ends as an undisturbed one does', { timeout: 600_000 }, async () => {
  const rig = await Rig.start(calico);
  onTestFinished(() => rig.plane.stop());
  const lines: string[] = [];
  await move({ rig, random: seededRandom('move'), sample: true, report: (line) => lines.push(line) });
  expect(lines).toContainEqual(expect.stringMatching(/killed after each write: \d+ kills/));
});
