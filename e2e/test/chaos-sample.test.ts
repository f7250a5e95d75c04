/** A seeded sample of what `npm run chaos` does in full. */
import { seededRandom } from '@operators/testing';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { crash } from '../chaos/crash.ts';
import { Rig } from '../chaos/rig.ts';
import { storm } from '../chaos/storm.ts';
import { SUBJECTS } from '../chaos/subjects/index.ts';

describe.each(SUBJECTS)('$name', (subject) => {
  let rig: Rig;
  beforeAll(async () => {
    rig = await Rig.start(subject);
  });
  afterAll(() => rig.plane.stop());

  async function sample(scenario: typeof crash): Promise<string> {
    const lines: string[] = [];
    await scenario({
      rig,
      random: seededRandom(`${subject.name} ${scenario.name}`),
      sample: true,
      report: (line) => lines.push(line),
    });
    return lines.join('\n');
  }

  test('ends each stage as an undisturbed run does, after a kill in it', { timeout: 400_000 }, async () => {
    expect(await sample(crash)).toContain('recovered from a kill');
  });

  test('converges after a storm', { timeout: 400_000 }, async () => {
    expect(await sample(storm)).toContain('converged');
  });
});
