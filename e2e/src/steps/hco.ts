/** HCO's steps. From here on, it provides CDI's one resource. */
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { certificateIn, expectReady } from '../actions.ts';
import { apply, asList, get, patch } from '../kubectl.ts';
import { neighbourCrds } from '../neighbours.ts';
import { CDI, cli, HCO, HCO_CDI } from '../operators.ts';
import { deployed } from '../rest.ts';
import { deploy, installBare, upkeepSteps } from './operator.ts';
import { silentStep, step } from './step.ts';

async function expectCdiDriven(): Promise<void> {
  const lifetimeHours = async () => {
    const { validFromDate, validToDate } = await certificateIn(CDI.namespace, 'cdi-apiserver-server-cert');
    return Math.round((validToDate.getTime() - validFromDate.getTime()) / 3_600_000);
  };
  expect(await lifetimeHours()).toBe(24);
  await patch(HCO.resource, { spec: { certConfig: { server: { duration: '20h0m0s', renewBefore: '10h0m0s' } } } });
  await expect.poll(lifetimeHours).toBe(20);
}

async function expectWebhooksAnswer(): Promise<void> {
  const invalid = { spec: { certConfig: { ca: { duration: '1h0m0s', renewBefore: '2h0m0s' } } } };
  await expect(patch(HCO.resource, invalid)).rejects.toThrow(/admission webhook.*denied.*certConfig\.ca/s);

  const unset = { spec: { evictionStrategy: null } };
  const strategy = await patch(HCO.resource, unset, '--output=jsonpath={.spec.evictionStrategy}');
  expect(strategy).toMatch(/^(None|LiveMigrate)$/);

  const v1 = await get({ ...HCO.resource, type: 'hyperconvergeds.v1.hco.kubevirt.io' });
  expect(v1?.spec).toMatchObject({ security: { certConfig: { server: { duration: '20h0m0s' } } } });
}

export function hcoSteps(): void {
  step("runs as a confined pod, once CDI's own resource is uninstalled", async () => {
    await cli(CDI, 'uninstall', '--yes');
    deployed.delete(CDI);
    await apply(asList(neighbourCrds()));
    await installBare(HCO);
  });
  step('deploys its example, and CDI with it', async () => {
    await deploy(HCO);
    await expectReady({ resource: HCO_CDI });
    deployed.add(CDI);
  });
  upkeepSteps(HCO);
  step("passes a certificate's lifetime on to CDI", expectCdiDriven);
  step("validates, mutates and converts through its webhook's Service", expectWebhooksAnswer);
  silentStep('sends nothing for an idle minute, and nor do the others', () => sleep(61_000));
}
