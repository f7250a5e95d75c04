import { setTimeout as sleep } from 'node:timers/promises';
import { freshInstall } from './installed.ts';
import type { Run } from './scenario.ts';
import { randomSpec } from './specs.ts';

/** After a walk of spec edits, valid and invalid, the cluster holds what a fresh install of the last spec does. */
export async function walk({ rig, random, sample, report }: Run): Promise<void> {
  const last = randomSpec(rig, random);
  const { state } = await freshInstall(rig, last);
  const [walks, steps] = sample ? [1, 8] : [5, 20];
  for (let done = 0; done < walks; done++) {
    for (let step = 0; step < steps; step++) {
      const valid = random.chance(0.7);
      const spec = randomSpec(rig, random, valid);
      if (!(await rig.setSpec(spec)) && valid) throw new Error(`The API server refused ${JSON.stringify(spec)}`);
      // Some edits are seen through, and some overtaken by the next.
      await sleep(random.pick([0, 50, 600]));
      if (random.chance(0.1)) await rig.run();
    }
    await rig.setSpec(last);
    await rig.converge({ state });
  }
  report(`${walks} × ${steps} edits ended as a fresh install does`);
}
