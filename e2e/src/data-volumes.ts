/** CDI's DataVolumes, as a user makes and reads them. */
import { expect } from 'vitest';
import { certificateIn } from './actions.ts';
import { execHelper, podRef, runHelper } from './helper-pods.ts';
import { describeDisk, diskNamed, type Upload } from './helper/disk.ts';
import { STORAGE_CLASS } from './helper/provisioner.ts';
import { apply, asList, get, kubectl, type Ref } from './kubectl.ts';
import { CDI } from './operators.ts';
import { DISK_SERVER, urlOf } from './storage.ts';

export const DISKS = 'e2e-disks';
export const CLONES = 'e2e-clones';

const PROXY_HOST = `cdi-uploadproxy.${CDI.namespace}.svc`;

/** Unless it starts `now`, CDI fills a volume only once a pod wants it. */
async function create(namespace: string, name: string, source: object, { now }: { now: boolean }): Promise<Ref> {
  const annotations: Record<string, string> = now ? { 'cdi.kubevirt.io/storage.bind.immediate.requested': 'true' } : {};
  const storage = {
    storageClassName: STORAGE_CLASS,
    accessModes: ['ReadWriteOnce'],
    volumeMode: 'Filesystem',
    resources: { requests: { storage: '32Mi' } },
  };
  const metadata = { name, namespace, annotations };
  await apply(
    asList([{ apiVersion: 'cdi.kubevirt.io/v1beta1', kind: 'DataVolume', metadata, spec: { source, storage } }]),
  );
  return { type: 'datavolumes.cdi.kubevirt.io', name, namespace };
}

export async function expectPhase(volume: Ref, phase: string): Promise<void> {
  await expect.poll(async () => (await get(volume))?.status).toMatchObject({ phase });
}

/** A volume is named for the disk that it is to hold. */
export const startImport = (disk: string): Promise<Ref> =>
  create(DISKS, disk, { http: { url: urlOf(disk) } }, { now: true });

export async function awaitUpload(disk: string): Promise<Ref> {
  const volume = await create(DISKS, disk, { upload: {} }, { now: true });
  await expectPhase(volume, 'UploadReady');
  return volume;
}

export async function pendingClone(disk: string, name: string): Promise<Ref> {
  const volume = await create(CLONES, name, { pvc: { namespace: DISKS, name: disk } }, { now: false });
  await expectPhase(volume, 'PendingPopulation');
  return volume;
}

/** The client trusts only the proxy's present CA. */
const proxyCa = async (): Promise<string> => (await certificateIn(CDI.namespace, 'cdi-uploadproxy-signer')).toString();

/** Returns the proxy's answer. */
export async function sendToProxy(request: Pick<Upload, 'token' | 'disk'>): Promise<string> {
  const upload: Upload = { ...request, url: `https://${PROXY_HOST}/v1beta1/upload`, ca: await proxyCa() };
  return execHelper(DISK_SERVER, ['upload'], JSON.stringify(upload));
}

/** It is tried once: a user's upload is not repeated for them. */
export async function upload({ name, namespace }: Ref): Promise<void> {
  const type = { apiVersion: 'upload.cdi.kubevirt.io/v1beta1', kind: 'UploadTokenRequest' };
  const request = JSON.stringify({ ...type, metadata: { name, namespace }, spec: { pvcName: name } });
  const token = await kubectl(['create', '--filename=-', '--output=jsonpath={.status.token}'], request);
  expect(await sendToProxy({ token, disk: name })).toBe('200');
}

/** Reads the volume in a pod, which starts once CDI has filled it. */
export async function expectHolds(volume: Ref, disk: string): Promise<void> {
  const found = await runHelper(podRef(volume.namespace ?? '', `read-${volume.name}`), {
    args: ['describe', '/volume/disk.img'],
    container: { volumeMounts: [{ name: 'volume', mountPath: '/volume' }] },
    spec: {
      // CDI's files belong to qemu's user.
      securityContext: { runAsUser: 107, runAsGroup: 107 },
      volumes: [{ name: 'volume', persistentVolumeClaim: { claimName: volume.name } }],
    },
  });
  expect(found).toBe(describeDisk(diskNamed(disk)));
  await expectPhase(volume, 'Succeeded');
}
