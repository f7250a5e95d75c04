/** The life of an installation, from a cluster without the operators back to one. Each step builds on the last. */
import { afterEach, beforeAll, describe, expect, it } from 'vitest';
import { addedSince, inventory, requireUnused } from './inventory.ts';
import { apply, asList, removeAll, rolledOut } from './kubectl.ts';
import { CALICO, CDI, deploymentsIn, HCO, IMAGES, OPERATORS, REAL_OPERANDS } from './operators.ts';
import { diagnosis } from './pods.ts';
import { HAS_AUDIT } from './rest.ts';
import { standInManifests } from './stand-in/install.ts';
import { calicoSteps } from './steps/calico.ts';
import { cdiSteps } from './steps/cdi.ts';
import { diskSteps } from './steps/disks.ts';
import { hcoSteps } from './steps/hco.ts';
import { removeCalicoCrds, uninstallSteps } from './steps/uninstall.ts';

let pristine: string[];
let standIns: string | undefined;

beforeAll(async () => {
  pristine = await inventory();
  // The suite ends by deleting all this, so it must be the one who made it.
  requireUnused(pristine);
  if (!HAS_AUDIT) console.warn("There is no audit log to read, so the operators' silence is NOT checked.");
  if (IMAGES.standIn === undefined) return;
  const namespaces = OPERATORS.map(({ operandNamespace }) => operandNamespace);
  standIns = asList(await standInManifests(IMAGES.standIn, namespaces));
  await apply(standIns);
  for (const deployment of deploymentsIn(standIns)) await rolledOut(deployment);
});

afterEach(async ({ task }) => {
  if (task.result?.state === 'fail') console.error(await diagnosis(OPERATORS));
});

describe.runIf(OPERATORS.includes(CALICO))(CALICO.name, calicoSteps);
describe.runIf(OPERATORS.includes(CDI))(CDI.name, cdiSteps);
describe.runIf(OPERATORS.includes(HCO))(HCO.name, hcoSteps);
describe.runIf(OPERATORS.includes(CDI) && REAL_OPERANDS)('CDI', diskSteps);

describe('uninstalling', () => {
  uninstallSteps();

  it('leaves the cluster as it was', async () => {
    if (standIns !== undefined) await removeAll(standIns);
    if (OPERATORS.includes(CALICO)) await removeCalicoCrds(pristine);
    await expect.poll(() => addedSince(pristine)).toEqual([]);
  });
});
