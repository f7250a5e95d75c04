/** The real CDI at work. */
import { expect } from 'vitest';
import { certificateIn, renewCertificates } from '../actions.ts';
import {
  awaitUpload,
  CLONES,
  DISKS,
  expectHolds,
  pendingClone,
  sendToProxy,
  startImport,
  upload,
} from '../data-volumes.ts';
import { namespaceNamed } from '../helper-pods.ts';
import { apply, asList } from '../kubectl.ts';
import { CDI, CDI_IN_USE } from '../operators.ts';
import { startStorage } from '../storage.ts';
import { silentStep, step } from './step.ts';

const SIGNERS = ['apiserver', 'uploadproxy', 'uploadserver', 'uploadserver-client'].map((name) => `cdi-${name}-signer`);

/** The volume that every clone is made from. */
export const IMPORTED = 'imported';

async function rotateCas(): Promise<void> {
  const keys = () =>
    Promise.all(
      SIGNERS.map(async (name) => (await certificateIn(CDI.namespace, name)).publicKey.export({ format: 'jwk' }).n),
    );
  const before = await keys();
  await renewCertificates(CDI_IN_USE, 'operator.cdi.kubevirt.io');
  await expect.poll(async () => (await keys()).filter((key) => before.includes(key))).toEqual([]);
  // Once a client that trusts only the new CA gets an answer, the proxy's pod has the new Secrets.
  await expect.poll(() => sendToProxy({ token: 'none', disk: 'none' })).toMatch(/^40[01]/);
}

export function diskSteps(): void {
  step('gets a StorageClass and a server of disks', async () => {
    await startStorage();
    await apply(asList([namespaceNamed(DISKS), namespaceNamed(CLONES)]));
  });

  silentStep('imports a disk, byte for byte', async () => expectHolds(await startImport(IMPORTED), IMPORTED));

  silentStep('takes an upload through the proxy, byte for byte', async () => {
    const volume = await awaitUpload('uploaded');
    await upload(volume);
    await expectHolds(volume, volume.name);
  });

  silentStep('clones a disk across namespaces, byte for byte', async () => {
    await expectHolds(await pendingClone(IMPORTED, 'cloned'), IMPORTED);
  });

  step('does all three across a rotation of its CAs', async () => {
    const [awaiting, clone] = await Promise.all([
      awaitUpload('uploaded-later'),
      pendingClone(IMPORTED, 'cloned-later'),
    ]);
    await rotateCas();
    await upload(awaiting);
    const imported = await startImport('imported-later');
    await Promise.all([
      expectHolds(awaiting, awaiting.name),
      expectHolds(clone, IMPORTED),
      expectHolds(imported, imported.name),
    ]);
  });
}
