/** Gives each claim of one StorageClass a folder on the node that the scheduler chose for it. */
import { chmod, mkdir, readFile, rm } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';

export const STORAGE_CLASS = 'e2e-folders';
export const PROVISIONER = 'folders.e2e.test';
/** The same path on the node and in the provisioner's pod. */
export const VOLUMES = '/var/lib/e2e-volumes';
export const ACCOUNT = '/var/run/secrets/kubernetes.io/serviceaccount';

const HOSTNAME = 'kubernetes.io/hostname';

interface Claim {
  metadata: { name: string; namespace: string; uid: string; annotations?: Partial<Record<string, string>> };
  spec: { storageClassName?: string; dataSourceRef?: object; accessModes: string[]; resources: { requests: object } };
  status: { phase: string };
}

interface Volume {
  metadata: { name: string };
  status: { phase: string };
}

async function call(method: string, path: string, body?: object): Promise<unknown> {
  const authorization = `Bearer ${await readFile(`${ACCOUNT}/token`, 'utf8')}`;
  const response = await fetch(`https://kubernetes.default.svc/api/v1/${path}`, {
    method,
    headers: { authorization, 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${method} ${path}: ${await response.text()}`);
  return response.json();
}

async function create({ metadata: { name, namespace, uid }, spec }: Claim, node: string): Promise<void> {
  const path = `${VOLUMES}/pvc-${uid}`;
  await mkdir(path, { recursive: true });
  // CDI's workers are not root, and the kubelet changes no owner on a host path.
  await chmod(path, 0o777);
  const onNode = { matchExpressions: [{ key: HOSTNAME, operator: 'In', values: [node] }] };
  await call('POST', 'persistentvolumes', {
    metadata: {
      name: `pvc-${uid}`,
      labels: { [PROVISIONER]: node },
      annotations: { 'pv.kubernetes.io/provisioned-by': PROVISIONER },
    },
    spec: {
      storageClassName: STORAGE_CLASS,
      persistentVolumeReclaimPolicy: 'Delete',
      accessModes: spec.accessModes,
      capacity: spec.resources.requests,
      claimRef: { name, namespace, uid },
      hostPath: { path },
      nodeAffinity: { required: { nodeSelectorTerms: [onNode] } },
    },
  });
}

/** A claim with a data source is left to its populator, which fills a claim of its own and hands the volume over. */
const awaitsVolume = ({ metadata, spec, status }: Claim, node: string): boolean =>
  status.phase === 'Pending' &&
  spec.storageClassName === STORAGE_CLASS &&
  spec.dataSourceRef === undefined &&
  metadata.annotations?.['volume.kubernetes.io/selected-node'] === node;

async function pass(node: string): Promise<void> {
  const claims = (await call('GET', 'persistentvolumeclaims')) as { items: Claim[] };
  const volumes = (await call('GET', `persistentvolumes?labelSelector=${PROVISIONER}=${node}`)) as { items: Volume[] };
  for (const claim of claims.items.filter((each) => awaitsVolume(each, node))) {
    if (!volumes.items.some(({ metadata }) => metadata.name === `pvc-${claim.metadata.uid}`)) await create(claim, node);
  }
  for (const { metadata } of volumes.items.filter(({ status }) => status.phase === 'Released')) {
    await rm(`${VOLUMES}/${metadata.name}`, { recursive: true, force: true });
    await call('DELETE', `persistentvolumes/${metadata.name}`);
  }
}

export async function provision(node: string): Promise<never> {
  for (;;) {
    await pass(node).catch(console.error);
    await sleep(1000);
  }
}
