import type { LiveObject } from '@operators/testing';
import { get, kubectl, list } from './kubectl.ts';
import { imageOf, type Operator } from './operators.ts';

export type Pod = LiveObject & {
  spec: { containers: { image: string; env?: { name: string; value?: string }[] }[] };
  status: { containerStatuses?: { restartCount: number }[] };
};

async function podsIn(namespace: string, operator: Operator): Promise<Partial<Record<'own' | 'others', Pod[]>>> {
  const images = [imageOf(operator, 'first'), imageOf(operator, 'next')];
  const pods = await list<Pod>('pods', `--namespace=${namespace}`);
  return Object.groupBy(
    pods.filter(({ metadata }) => metadata.deletionTimestamp === undefined),
    ({ spec }) => (images.includes(spec.containers[0]?.image ?? '') ? 'own' : 'others'),
  );
}

/** The pods that run the operator's image. */
export const ownPods = async (operator: Operator): Promise<Pod[]> =>
  (await podsIn(operator.namespace, operator)).own ?? [];

export const operandPods = async (operator: Operator): Promise<string[]> =>
  ((await podsIn(operator.operandNamespace, operator)).others ?? []).map(({ metadata }) => metadata.name).sort();

/** Who holds the operator's lease. An identity is a host name and a random part. */
export async function leaseHolder({ lease, namespace }: Operator): Promise<string | undefined> {
  const found = await get<{ spec: { holderIdentity?: string } }>({ type: 'lease', name: lease, namespace });
  return found?.spec.holderIdentity === '' ? undefined : found?.spec.holderIdentity;
}

export const logOf = ({ metadata }: Pod): Promise<string> =>
  kubectl(['logs', metadata.name, `--namespace=${metadata.namespace ?? ''}`]);

/** What to show when a step fails. */
export async function diagnosis(operators: readonly Operator[]): Promise<string> {
  const parts = [
    await kubectl(['get', 'pods', '--all-namespaces', '--output=wide']),
    await kubectl(['events', '--all-namespaces', '--types=Warning']),
  ];
  for (const pod of (await Promise.all(operators.map(ownPods))).flat()) {
    parts.push(`${pod.metadata.name}:\n${await logOf(pod).catch(String)}`);
  }
  return parts.map((part) => part.split('\n').slice(-30).join('\n')).join('\n');
}
