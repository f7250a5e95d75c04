/** A sample of `npm run chaos -- incidents`. The SDK does the work in each, so the operators take them in turn. */
import { seededRandom } from '@operators/testing';
import { test } from 'vitest';
import { INCIDENTS } from '../chaos/incidents.ts';
import { Rig } from '../chaos/rig.ts';
import { calico } from '../chaos/subjects/calico.ts';
import { cdi } from '../chaos/subjects/cdi.ts';
import { hco } from '../chaos/subjects/hco.ts';

test.concurrent.for([
  { subject: cdi, incidents: ['etcd-overtaken', 'goaway'] },
  { subject: calico, incidents: ['clock', 'retry-after'] },
  { subject: hco, incidents: ['admission', 'ca'] },
])(
  '$subject.name mends itself after $incidents',
  { timeout: 600_000 },
  async ({ subject, incidents }, { expect, onTestFinished }) => {
    const rig = await Rig.start(subject);
    onTestFinished(() => rig.plane.stop());
    for (const name of incidents) {
      const run = { rig, random: seededRandom(name), sample: true, report: () => undefined };
      await expect(INCIDENTS[name](run), name).resolves.toBeUndefined();
    }
  },
);
