/** The way back. Calico goes last, because a pod cannot be deleted once its network plugin has gone. */
import { expect } from 'vitest';
import { awaitUpload, CLONES, DISKS, expectPhase, pendingClone, startImport } from '../data-volumes.ts';
import { STALLED } from '../helper/disk.ts';
import { PROVISIONER } from '../helper/provisioner.ts';
import { addedSince } from '../inventory.ts';
import { asList, kubectl, list, patch, remove, removeAll } from '../kubectl.ts';
import { neighbourCrds } from '../neighbours.ts';
import {
  CALICO,
  CDI,
  cli,
  HCO,
  HCO_PRIORITY_CLASS,
  manifestsOf,
  type Operator,
  OPERATORS,
  REAL_OPERANDS,
} from '../operators.ts';
import { deployed } from '../rest.ts';
import { stopStorage } from '../storage.ts';
import { stopTraffic } from '../traffic.ts';
import { IMPORTED } from './disks.ts';
import { bareInventory } from './operator.ts';
import { step } from './step.ts';

/** What Calico's operator installs with no owner, so that pods keep their addresses. Its manual says to delete them. */
const CALICO_CRDS =
  /^\S+ CustomResourceDefinition \S+ \S+\.(projectcalico\.org|policy\.networking\.k8s\.io|operator\.tigera\.io)$/;

/** What may outlast a resource. The last step shows that these go too. */
const OUTLASTING = [
  CALICO_CRDS,
  /^\S+ APIService \S+ \w+\.(crd\.projectcalico\.org|policy\.networking\.k8s\.io)$/,
  /^(crd\.)?projectcalico\.org\//,
  // The operators' own pods, which the steps replace.
  /^\S+ (Pod|ReplicaSet) \S+ (tigera-operator|cdi-operator|hyperconverged-cluster)-/,
  // CDI's controller makes its Lease with no owner, so it goes with the namespace.
  /^\S+ Lease cdi cdi-controller-leader-election-helper$/,
];

async function expectBare(operator: Operator): Promise<void> {
  const left = async () =>
    (await addedSince(bareInventory.get(operator) ?? [])).filter((line) => !OUTLASTING.some((kind) => kind.test(line)));
  await expect.poll(left).toEqual([]);
}

async function startWork(): Promise<void> {
  const importing = await startImport(STALLED);
  await Promise.all([
    expectPhase(importing, 'ImportInProgress'),
    awaitUpload('never-sent'),
    pendingClone(IMPORTED, 'never-wanted'),
  ]);
}

/** CDI's workers are gone before their namespaces are, and no finalizer holds a claim or a volume. */
async function expectWorkGone(): Promise<void> {
  for (const namespace of [DISKS, CLONES]) {
    await expect.poll(() => kubectl(['get', 'pods,services', `--namespace=${namespace}`, '--output=name'])).toBe('');
  }
  await kubectl(['delete', 'namespace', DISKS, CLONES, '--timeout=5m']);
  await expect.poll(() => list('persistentvolumes', `--selector=${PROVISIONER}`)).toEqual([]);
  await stopStorage();
}

/** `owner` is HCO if it provides CDI's resource, and otherwise CDI. */
async function uninstallCdi(owner: Operator): Promise<void> {
  if (REAL_OPERANDS) await startWork();
  if (REAL_OPERANDS && owner === HCO) {
    await expect(remove(HCO.resource)).rejects.toThrow(/denied.*DataVolume/is);
    await patch(HCO.resource, { spec: { uninstallStrategy: 'RemoveWorkloads' } });
    await expect.poll(() => remove(HCO.resource, '--dry-run=server')).toContain('deleted');
  }
  await remove(owner.resource);
  for (const operator of [HCO, CDI]) deployed.delete(operator);
  if (REAL_OPERANDS) await expectWorkGone();
  await expectBare(owner);
}

async function removeManifests(operator: Operator): Promise<void> {
  await removeAll(await manifestsOf(operator));
  if (operator !== HCO) return;
  await removeAll(asList(neighbourCrds()));
  await remove(HCO_PRIORITY_CLASS);
}

async function uninstallCalico(): Promise<void> {
  if (REAL_OPERANDS) await stopTraffic();
  await cli(CALICO, 'uninstall', '--yes');
  deployed.delete(CALICO);
  await expectBare(CALICO);
}

export async function removeCalicoCrds(pristine: readonly string[]): Promise<void> {
  const crds = (await addedSince(pristine)).filter((line) => CALICO_CRDS.test(line));
  await kubectl(['delete', 'crd', ...crds.map((line) => line.replace(/.* /, ''))]);
}

export function uninstallSteps(): void {
  const owner = OPERATORS.findLast((operator) => operator !== CALICO);
  if (owner !== undefined) {
    const title = `deleting ${owner.name}'s resource takes away all that it deployed`;
    step(REAL_OPERANDS ? `${title}, with an import, an upload and a clone in flight` : title, () =>
      uninstallCdi(owner),
    );
  }
  for (const operator of OPERATORS.toReversed()) {
    if (operator === CALICO) step("Calico's uninstall takes away all that it deployed", uninstallCalico);
    step(`${operator.name}'s manifests can be deleted`, () => removeManifests(operator));
  }
}
