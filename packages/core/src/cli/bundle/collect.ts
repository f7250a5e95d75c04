/** Reads what a bug report needs. What cannot be read is noted, and the rest is still collected. */
import type { Watch } from '../../cache/watch.ts';
import { hasCode } from '../../client/errors.ts';
import { objectPath } from '../../client/scope.ts';
import { messageOf } from '../../errors.ts';
import { Deployment, KubeEvent, Lease, Node, Pod, Secret } from '../../object/kinds.ts';
import { idOf, refOf } from '../../object/meta.ts';
import type { KubeObject } from '../../object/types.ts';
import { isTrue } from '../../object/conditions.ts';
import { isWorkload, type Workload } from '../../status/workloads.ts';
import type { ClusterSession } from '../session.ts';

/** A DaemonSet has a pod on every node. */
const MOST_PODS = 3;
const LOG_TAIL = { tailLines: '1000', limitBytes: String(2 ** 20), timestamps: 'true' };

export interface Collection {
  versions: object;
  /** The resources, what they own, the operator's Deployments and lease, pods and events. */
  objects: KubeObject[];
  /** By the path that each has in the archive. */
  logs: [string, string][];
  /** Every Secret that a pod here could mount, to be searched for and never written. */
  secrets: Secret[];
  unread: string[];
}

const distinct = <T extends KubeObject>(objects: T[]): T[] => [
  ...new Map(objects.map((object) => [idOf(refOf(object)), object])).values(),
];

class Collector {
  readonly unread: string[] = [];
  readonly #session: ClusterSession;

  constructor(session: ClusterSession) {
    this.#session = session;
  }

  async attempt<T>(what: string, read: Promise<T>): Promise<T | undefined> {
    try {
      return await read;
    } catch (error) {
      // An optional API is not installed, or a pod has gone.
      if (!hasCode(error, 404)) this.unread.push(`${what}: ${messageOf(error)}`);
      return undefined;
    }
  }

  /** A watch may keep only a part of each object, and here they are wanted whole. */
  async list<T extends KubeObject>(watches: readonly Watch<T>[]): Promise<T[]> {
    const lists = watches.map(({ type, trim, metadataOnly, ...scope }) =>
      this.attempt(`objects of kind ${type.kind}`, this.#session.client.list(type, scope)),
    );
    return distinct((await Promise.all(lists)).flatMap((list) => list?.items ?? []));
  }

  async podsOf({ metadata: { namespace }, spec }: Workload): Promise<Pod[]> {
    const labels = spec?.selector.matchLabels;
    const pods = labels ? await this.list([{ type: Pod, namespace, labels }]) : [];
    return pods.sort((a, b) => Number(isTrue(a, 'Ready')) - Number(isTrue(b, 'Ready'))).slice(0, MOST_PODS);
  }

  async logsOf({ metadata, status }: Pod): Promise<Collection['logs']> {
    const containers = [...(status?.initContainerStatuses ?? []), ...(status?.containerStatuses ?? [])];
    const reads = containers.flatMap(({ name: container, state, lastState }) => [
      ...(state?.waiting ? [] : [{ container, previous: 'false', file: `${container}.log` }]),
      ...(lastState?.terminated ? [{ container, previous: 'true', file: `${container}.previous.log` }] : []),
    ]);
    const logs = reads.map(async ({ file, ...query }): Promise<Collection['logs']> => {
      const path = `logs/${metadata.namespace ?? ''}/${metadata.name}/${file}`;
      const read = this.#session.client.text('GET', `${objectPath(Pod, metadata)}/log`, {
        query: { ...LOG_TAIL, ...query },
      });
      const text = await this.attempt(path, read);
      return text === undefined ? [] : [[path, text]];
    });
    return (await Promise.all(logs)).flat();
  }
}

export async function collect(session: ClusterSession): Promise<Collection> {
  const { operator, reconcilers, startup, client } = session;
  const { namespace } = startup;
  const collector = new Collector(session);
  const shipped = operator.install.manifests({ namespace, image: operator.install.image }).filter(isWorkload);
  const managed = await collector.list<KubeObject>([
    ...shipped.map(({ metadata: { name } }) => ({ type: Deployment, namespace, name })),
    { type: Lease, namespace },
    ...reconcilers.flatMap((reconciler) => [reconciler.for, ...reconciler.owns]),
  ]);
  const workloads = managed.filter(isWorkload);
  const namespaces = [...new Set([namespace, ...workloads.map(({ metadata }) => metadata.namespace)])];
  const pods = distinct((await Promise.all(workloads.map((workload) => collector.podsOf(workload)))).flat());

  // The events of a cluster-wide object are kept in `default`, among other people's.
  const uids = new Set(managed.map(({ metadata }) => metadata.uid));
  const events = (
    await collector.list([...namespaces, 'default'].map((one) => ({ type: KubeEvent, namespace: one })))
  ).filter(({ metadata, involvedObject }) => namespaces.includes(metadata.namespace) || uids.has(involvedObject.uid));

  const nodes = (await collector.list([{ type: Node }])).map(({ status }) => {
    const { kubeletVersion, containerRuntimeVersion, osImage, kernelVersion, architecture } = status?.nodeInfo ?? {};
    return [kubeletVersion, containerRuntimeVersion, osImage, kernelVersion, architecture].filter(Boolean).join(', ');
  });
  const versions = {
    command: `${operator.name} ${operator.version}`,
    kubernetes: await collector.attempt('the version of Kubernetes', client.call('GET', '/version')),
    images: [...new Set(pods.flatMap(({ spec }) => spec?.containers.map(({ image }) => image) ?? []))].sort(),
    nodes: [...Map.groupBy(nodes, (software) => software)].map(([software, all]) => ({ software, count: all.length })),
  };

  const failures = collector.unread.length;
  const secrets = await collector.list(namespaces.map((one) => ({ type: Secret, namespace: one })));
  // A log can be cleared only of the values that are known.
  const knowsSecrets = collector.unread.length === failures;
  if (!knowsSecrets) collector.unread.push('the logs: they are left out unless the Secrets can be searched for');
  const logs = knowsSecrets ? (await Promise.all(pods.map((pod) => collector.logsOf(pod)))).flat() : [];
  return { versions, objects: [...managed, ...pods, ...events], logs, secrets, unread: collector.unread.sort() };
}
