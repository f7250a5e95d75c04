/** What Secrets mean for the start of a pod: those that it waits for, and those that its program makes. */
import { generateKeyPairSync } from 'node:crypto';
import { type ApiClient, ApiError } from '../api/client.ts';
import type { Pod, Report } from './pod-status.ts';

/**
 * The state of a pod that lacks a Secret. For a volume, the kubelet says why only in an event, and the containers stay
 * in `ContainerCreating`. For a variable, it names the Secret.
 */
export function awaitingSecret(pod: Pod, exists: (name: string) => boolean): Report | undefined {
  const { volumes = [], containers } = pod.spec;
  if (volumes.some(({ secret }) => secret && !secret.optional && !exists(secret.secretName)))
    return { state: 'ContainerCreating' };
  const references = containers.flatMap(({ env = [] }) =>
    env.flatMap(({ valueFrom }) => valueFrom?.secretKeyRef ?? []),
  );
  const missing = references.find(({ name, optional }) => !optional && !exists(name));
  return missing && { state: 'CreateContainerConfigError', why: `secret "${missing.name}" not found` };
}

/** CDI's API server makes its token signing key as it starts, and gives it the owner of ConfigMap `cdi-config`. */
export async function makeSecrets(api: ApiClient, pod: Pod, exists: (name: string) => boolean): Promise<void> {
  const name = 'cdi-api-signing-key';
  if (pod.metadata.labels?.['cdi.kubevirt.io'] !== 'cdi-apiserver' || exists(name)) return;
  const namespace = `/api/v1/namespaces/${pod.metadata.namespace}`;
  const claim = await api.get(`${namespace}/configmaps/cdi-config`);
  const { privateKey, publicKey } = generateKeyPairSync('rsa', {
    modulusLength: 2048,
    privateKeyEncoding: { type: 'pkcs1', format: 'pem' },
    publicKeyEncoding: { type: 'spki', format: 'pem' },
  });
  const labels = { 'cdi.kubevirt.io': 'keystore', 'app.kubernetes.io/managed-by': 'cdi-apiserver' };
  await api
    .create(`${namespace}/secrets`, {
      metadata: { name, labels, ownerReferences: claim?.metadata.ownerReferences },
      stringData: { id_rsa: privateKey, 'id_rsa.pub': publicKey },
    })
    .catch((error: unknown) => {
      // Another replica was first.
      if (!(error instanceof ApiError && error.status === 409)) throw error;
    });
}
