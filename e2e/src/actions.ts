/** What the suite does to more than one operator. */
import { X509Certificate } from 'node:crypto';
import { expect } from 'vitest';
import { apply, argsOf, condition, get, kubectl, patch, type Ref, remove, rolledOut } from './kubectl.ts';
import { reportNeighbours } from './neighbours.ts';
import { deploymentsIn, type Drift, HCO, manifestsOf, type Operator } from './operators.ts';
import { leaseHolder, logOf, ownPods } from './pods.ts';

export async function install(operator: Operator, which: 'first' | 'next'): Promise<void> {
  const manifests = await manifestsOf(operator, which);
  await apply(manifests);
  for (const deployment of deploymentsIn(manifests)) await rolledOut(deployment);
}

export async function expectReady({ resource }: Pick<Operator, 'resource'>): Promise<void> {
  const ready = async () => {
    if (resource === HCO.resource) await reportNeighbours();
    return condition(resource, 'Ready');
  };
  await expect.poll(ready).toBe('True');
}

export async function certificateIn(namespace: string, name: string): Promise<X509Certificate> {
  const secret = await get<{ data: Record<string, string> }>({ type: 'secret', name, namespace });
  return new X509Certificate(Buffer.from(secret?.data['tls.crt'] ?? '', 'base64'));
}

export const renewCertificates = (resource: Ref, prefix: string): Promise<string> =>
  patch(resource, { metadata: { annotations: { [`${prefix}/renew-certificates`]: 'e2e' } } });

/** No pod has restarted, and none was refused a request for want of rights. */
export async function expectHealthy(operator: Operator): Promise<void> {
  const pods = await ownPods(operator);
  expect(pods).not.toEqual([]);
  for (const pod of pods) {
    expect(pod.status.containerStatuses?.map(({ restartCount }) => restartCount)).toEqual([0]);
    expect(await logOf(pod)).not.toMatch(/is forbidden: User/);
  }
}

export async function expectUndone(drift: Drift): Promise<void> {
  const output = `--output=jsonpath=${drift.path}`;
  const read = () => kubectl(['get', ...argsOf(drift.target), output]);
  const right = await read();
  expect(await patch(drift.target, drift.patch, output)).not.toBe(right);
  await expect.poll(read).toBe(right);
}

export async function expectDeletionUndone({ operand }: Operator): Promise<void> {
  const before = await get(operand);
  await remove(operand, '--wait=false');
  await expect.poll(async () => ((await get(operand)) ?? before)?.metadata.uid).not.toBe(before?.metadata.uid);
}

export async function scale({ deployment, namespace }: Operator, replicas: number): Promise<void> {
  const ref = { type: 'deployment', name: deployment, namespace };
  await patch(ref, { spec: { replicas } });
  await rolledOut(ref);
}

/** Returns the identity that it held the lease under. */
export async function killLeader(operator: Operator): Promise<string> {
  const pods = await ownPods(operator);
  const holder = (await leaseHolder(operator)) ?? '';
  // On the host's network, the identity names the node.
  const leader = operator.hostNetwork ? pods[0] : pods.find(({ metadata }) => holder.startsWith(`${metadata.name}_`));
  if (!leader || holder === '') throw new Error(`No pod holds the lease ${operator.lease}: its holder is "${holder}".`);
  await remove({ type: 'pod', ...leader.metadata }, '--force', '--grace-period=0');
  return holder;
}

/** Runs a program in the operator's container. */
export function execIn({ deployment, namespace }: Operator, ...command: string[]): Promise<string> {
  return kubectl(['exec', `deployment/${deployment}`, `--namespace=${namespace}`, '--', ...command]);
}
