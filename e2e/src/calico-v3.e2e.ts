/** `npm run e2e -- --calico-v3`: a new cluster gets the real Calico in v3 CRD mode. */
import { expect } from 'vitest';
import { install } from './actions.ts';
import { connectStep, expectRunning, expectV3Mode, lastStep, quickStartAt, RUN, standAlone, V3 } from './calico-run.ts';
import { apply, asList, get, kubectl, list, remove } from './kubectl.ts';
import { CALICO } from './operators.ts';
import { deployed } from './rest.ts';
import { CALICO_POLICY, expectPoliciesBlock } from './steps/policies.ts';
import { silentStep, step } from './steps/step.ts';

const [release = ''] = RUN.versions;

standAlone();

step(`installs Calico ${release} with its add-ons, and no aggregated server`, async () => {
  await install(CALICO, 'first');
  for (const object of CALICO.keeps) await expect.poll(() => get(object)).toBeDefined();
  await apply(quickStartAt(release));
  deployed.add(CALICO);
  await expectRunning(release, V3);
  await expectV3Mode();
  const deployments = await list('deployments', `--namespace=${CALICO.operandNamespace}`);
  const wanted = ['calico-kube-controllers', 'calico-typha', 'calico-webhooks', 'goldmane', 'whisker'];
  expect(deployments.map(({ metadata }) => metadata.name)).toEqual(wanted);
});

connectStep();

silentStep("blocks them by Kubernetes' policy, and by Calico's", expectPoliciesBlock);

silentStep("fills in a policy's defaults, and keeps the default tier", async () => {
  const stored = await kubectl(
    ['create', '--filename=-', '--dry-run=server', '--output=json'],
    asList([CALICO_POLICY]),
  );
  expect(JSON.parse(stored)).toMatchObject({
    metadata: { labels: { [`${V3}/tier`]: 'default' } },
    spec: { tier: 'default', types: ['Ingress'] },
  });
  const deletion = remove({ type: `tiers.${V3}`, name: 'default' }, '--dry-run=server');
  await expect(deletion).rejects.toThrow('protect-builtin-tiers');
});

lastStep();
