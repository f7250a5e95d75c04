/** A seeded sample of what `npm run chaos` does in full. Much of it is waiting, so the operators run side by side. */
import { seededRandom } from '@operators/testing';
import { test } from 'vitest';
import { crash } from '../chaos/crash.ts';
import { diagnosis } from '../chaos/diagnosis.ts';
import { INCIDENTS } from '../chaos/incidents.ts';
import { predict } from '../chaos/predict.ts';
import { restore } from '../chaos/restore.ts';
import { Rig } from '../chaos/rig.ts';
import { storm } from '../chaos/storm.ts';
import { SUBJECTS } from '../chaos/subjects/index.ts';

/** The SDK does the work in each incident, so the operators take them in turn. */
const SHARES = { cdi: ['etcd-overtaken', 'goaway'], calico: ['clock', 'retry-after'], hco: ['admission', 'ca'] };

test.concurrent.for(SUBJECTS.filter(({ app }) => app === undefined))(
  '$name ends as an undisturbed run does, after a kill in each stage, a storm, two incidents, a restore, a breakage and previewed edits',
  { timeout: 600_000 },
  async (subject, { expect, onTestFinished }) => {
    const rig = await Rig.start(subject);
    onTestFinished(() => rig.plane.stop());
    const lines: string[] = [];
    const incidents = Object.fromEntries(SHARES[subject.name].map((name) => [name, INCIDENTS[name]]));
    for (const [name, scenario] of Object.entries({ crash, storm, ...incidents, restore, diagnosis, predict })) {
      // How much a scenario draws can depend on timing, so each has a seed of its own.
      const random = seededRandom(`${subject.name} ${name}`);
      await scenario({ rig, random, sample: true, report: (line) => lines.push(line) });
    }
    expect(lines).toContainEqual(expect.stringMatching(/^install .* recovered from a kill/));
  },
);
