/** What CDI needs of a cluster: a StorageClass, and a server to import from. The suite brings both to any provider. */
import { accountSubject, allow, binding, role, serviceAccount } from '@operators/core';
import type { KubeObject } from '@operators/testing';
import { helperSpec, namespaceNamed, podRef, serviceFor, startHelper } from './helper-pods.ts';
import { ACCOUNT, PROVISIONER, STORAGE_CLASS, VOLUMES } from './helper/provisioner.ts';
import { apply, asList, type Ref, removeAll, rolledOut } from './kubectl.ts';

const NAMESPACE = 'e2e-storage';
const NAME = 'e2e-provisioner';
const PORT = 8080;

export const DISK_SERVER: Ref = podRef(NAMESPACE, 'disks');

export const urlOf = (disk: string): string => `http://${DISK_SERVER.name}.${NAMESPACE}.svc:${PORT}/${disk}`;

function provisioner(): KubeObject {
  const labels = { app: NAME };
  const spec = helperSpec({
    args: ['provision', '$(NODE)'],
    container: {
      env: [
        { name: 'NODE', valueFrom: { fieldRef: { fieldPath: 'spec.nodeName' } } },
        { name: 'NODE_EXTRA_CA_CERTS', value: `${ACCOUNT}/ca.crt` },
      ],
      securityContext: { runAsUser: 0 },
      volumeMounts: [{ name: 'volumes', mountPath: VOLUMES }],
    },
    spec: {
      serviceAccountName: NAME,
      volumes: [{ name: 'volumes', hostPath: { path: VOLUMES, type: 'DirectoryOrCreate' } }],
    },
  });
  return {
    apiVersion: 'apps/v1',
    kind: 'DaemonSet',
    metadata: { name: NAME, namespace: NAMESPACE },
    spec: { selector: { matchLabels: labels }, template: { metadata: { labels }, spec } },
  };
}

function manifests(): string {
  const rights = role({ name: NAME }, [
    allow('list', '', 'persistentvolumeclaims'),
    allow('list create delete', '', 'persistentvolumes'),
  ]);
  const storage = { apiVersion: 'storage.k8s.io/v1' };
  return asList([
    namespaceNamed(NAMESPACE, { 'pod-security.kubernetes.io/enforce': 'privileged' }),
    serviceAccount({ name: NAME, namespace: NAMESPACE }),
    rights,
    binding({ name: NAME }, [accountSubject(NAME, NAMESPACE)]),
    provisioner(),
    // CDI uses its populators, as it does on most real storage, only for a class that has a CSIDriver.
    { ...storage, kind: 'CSIDriver', metadata: { name: PROVISIONER }, spec: { attachRequired: false } },
    {
      ...storage,
      kind: 'StorageClass',
      metadata: { name: STORAGE_CLASS },
      provisioner: PROVISIONER,
      volumeBindingMode: 'WaitForFirstConsumer',
    },
    serviceFor(DISK_SERVER, PORT),
  ]);
}

export async function startStorage(): Promise<void> {
  await apply(manifests());
  await startHelper(DISK_SERVER, { args: ['disks', String(PORT)] });
  await rolledOut({ type: 'daemonset', name: NAME, namespace: NAMESPACE });
}

export const stopStorage = (): Promise<string> => removeAll(manifests());
