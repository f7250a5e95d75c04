/** A cluster that was installed from Calico's classic manifest, and how its pods start. */
import { type KubeObject, type LiveObject, pathOf, type Pod, waitFor } from '@operators/testing';
// eslint-disable-next-line @nx/enforce-module-boundaries -- The operator's own tests move from the same manifest.
import { classicManifest } from '../../../apps/calico-operator/test/classic.ts';
import { isRolledOut } from '../../src/rolled-out.ts';
import { isNodePod, isUp } from '../node-pods.ts';
import { putBack } from '../put-back.ts';
import type { Rig } from '../rig.ts';
import type { Pace } from '../slow-pods.ts';
import type { Objects } from '../state.ts';

export interface Layout {
  nodes: number;
  /** Whether the manifest has a Typha. It then has one on every node, which leaves the operator's no room. */
  typha: boolean;
}

export const [OLD, OWN] = ['kube-system', 'calico-system'];
export const [NODE, TYPHA, CONTROLLERS] = ['calico-node', 'calico-typha', 'calico-kube-controllers'];
export const PODS = '/api/v1/pods';
export const NODES = '/api/v1/nodes';

/** The manifest's calico-node makes this when it first starts. */
const FELIX: KubeObject = {
  apiVersion: 'crd.projectcalico.org/v1',
  kind: 'FelixConfiguration',
  metadata: { name: 'default' },
  spec: { logSeverityScreen: 'Info', reportingInterval: '0s' },
};

export const appOf = ({ metadata }: LiveObject): string => metadata.labels?.['k8s-app'] ?? '';
const isCalicos = (pod: LiveObject): boolean => [NODE, TYPHA, CONTROLLERS].includes(appOf(pod));

export const namesOfNodes = ({ nodes }: Layout): string[] => Array.from({ length: nodes }, (_, at) => `node-${at}`);

export const describeLayout = ({ nodes, typha }: Layout): string =>
  `${nodes === 1 ? '1 node' : `${nodes} nodes`} ${typha ? 'with' : 'without'} Typha`;

/** Leaves a cluster with Calico's CRDs, which the operator makes, and no node. */
export async function emptyCluster(rig: Rig): Promise<Objects> {
  const { api } = rig.plane;
  await rig.reset();
  await api.delete(NODES);
  await rig.run();
  await waitFor("Calico's CRDs", () => api.get('/apis/crd.projectcalico.org/v1/felixconfigurations'));
  await rig.converge({ removed: true });
  await rig.kill();
  return rig.objects();
}

/** Goes back to the empty cluster, and installs the manifest. Returns its objects and the nodes. */
export async function installManifest(rig: Rig, empty: Objects, layout: Layout): Promise<Objects> {
  const { api } = rig.plane;
  await putBack(rig, empty);
  await waitFor('the earlier pods to go', async () => !(await api.list(PODS)).some(isCalicos), { intervalMs: 100 });
  for (const name of namesOfNodes(layout)) {
    await rig.plane.addNode(name);
    rig.trail.note(`${NODES}/${name}`);
  }
  const workloads: string[] = [];
  for (const object of [...(classicManifest({ typha: layout.typha }) as KubeObject[]), FELIX]) {
    const isTypha = object.kind === 'Deployment' && object.metadata.name === TYPHA;
    await api.apply(isTypha ? { ...object, spec: { ...object.spec, replicas: layout.nodes } } : object);
    const path = await pathOf(api, object);
    rig.trail.note(path);
    if (object.apiVersion === 'apps/v1') workloads.push(path);
  }
  const runs = async (): Promise<boolean> =>
    (await Promise.all(workloads.map((path) => api.get(path)))).every((live) => live && isRolledOut(live));
  await waitFor('the manifest to roll out', runs, { intervalMs: 100 });
  return new Map([...(await rig.objects())].filter(([id]) => !empty.has(id)));
}

/**
 * The stand-in kubelet would start any pod at once. Here a Typha needs a node whose port is free, and a calico-node
 * needs its own side's Typha, so that a move that would be stuck in a real cluster never ends.
 */
export function paceOf({ plane: { api } }: Rig, layout: Layout): Pace {
  return {
    isSlow: isCalicos,
    async admit(met, started) {
      const pods = await api.list<Pod>(PODS);
      const typhas = pods.filter((pod) => appOf(pod) === TYPHA);
      let free = layout.nodes - typhas.filter(({ metadata }) => started.has(metadata.uid)).length;
      const isServed = ({ metadata: { namespace } }: Pod): boolean =>
        (namespace === OLD && !layout.typha) || typhas.some((one) => one.metadata.namespace === namespace && isUp(one));
      return met.filter((pod) => {
        if (!pods.some(({ metadata }) => metadata.uid === pod.metadata.uid)) return true;
        return appOf(pod) === TYPHA ? free-- > 0 : !isNodePod(pod) || isServed(pod);
      });
    },
  };
}
