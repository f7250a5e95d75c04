/** `npm run e2e -- --calico-datastore FILE`: a DatastoreMigration takes the real Calico into v3 CRD mode. */
import { parseObjects } from '@operators/testing';
import { expect } from 'vitest';
import { install } from './actions.ts';
import { connectStep, expectRunning, expectV3Mode, lastStep, quickStartAt, RUN, standAlone, V3 } from './calico-run.ts';
import { apply, asList, get, kubectl, type Ref, remove, removeAll } from './kubectl.ts';
import { CALICO, cli } from './operators.ts';
import { deployed } from './rest.ts';
import { CALICO_POLICY, expectBlocked } from './steps/policies.ts';
import { step } from './steps/step.ts';
import { clientReaches } from './traffic.ts';

const [release = ''] = RUN.versions;
/** kube-controllers heeds no other name. */
const MIGRATION: Ref = { type: 'datastoremigrations.migration.projectcalico.org', name: 'v1-to-v3' };

async function createCrds(group: string): Promise<void> {
  const printed = await cli(
    CALICO,
    'run',
    '-print-calico-crds=all',
    `-calico-version=${release}`,
    `-calico-api-group=${group}`,
  );
  await apply(asList(parseObjects(printed).filter(({ spec }) => group.startsWith(`${String(spec?.group)}/`))));
}

standAlone();

step(`installs Calico ${release} with its aggregated server, since the old CRDs are there`, async () => {
  await createCrds('crd.projectcalico.org/v1');
  await install(CALICO, 'first');
  await apply(quickStartAt(release));
  deployed.add(CALICO);
  await expectRunning(release);
  await expect.poll(() => get({ type: `tiers.v3.${V3}`, name: CALICO.operandNamespace })).toBeDefined();
});

connectStep();

step('moves the data, and a policy from before still blocks', async () => {
  await kubectl(['create', '--filename=-'], asList([CALICO_POLICY]));
  await expectBlocked();
  await createCrds(`${V3}/v3`);
  await kubectl(['create', `--filename=${RUN.file ?? ''}`]);
  const spec = { type: 'APIServerToCRDs' };
  const migration = {
    apiVersion: `migration.${V3}/v1`,
    kind: 'DatastoreMigration',
    metadata: { name: MIGRATION.name },
    spec,
  };
  await expect.poll(() => apply(asList([migration]))).toContain('applied');
  await expect.poll(async () => JSON.stringify((await get(MIGRATION))?.status)).toContain('"phase":"Complete"');
  await expectRunning(release, V3);
  await expectBlocked();
});

step('does without the old CRDs once the migration is deleted', async () => {
  await remove(MIGRATION);
  await expectV3Mode();
  await removeAll(asList([CALICO_POLICY]));
  await expect.poll(() => clientReaches()).toBe(true);
});

lastStep();
