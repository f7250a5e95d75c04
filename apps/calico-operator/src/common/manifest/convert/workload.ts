/** A workload and its pod, apart from the containers' own settings. */
import { canonical, type ConfigMap, equal, isList, type StringMap, type Toleration } from '@operators/core';
import type { ContainerOverride, PodOverride, WorkloadOverride } from '../../../api/overrides.ts';
import { KUBE_CONTROLLERS, NODE, PREFIX, TYPHA } from '../../../names.ts';
import { MANIFEST_NAMESPACE, MOVE_LABEL } from '../marks.ts';
import { containerOverride, type OldContainer, SECCOMP } from './container.ts';
import { compact, type Fields, type Findings } from './fields.ts';
import { BOOTSTRAP, FLEX_VOLUME, INSTALL_CNI, type StockContainer, UPGRADE_IPAM } from './stock.ts';
import { Variables } from './variables.ts';

export interface OldWorkload {
  name: string;
  metadata: Fields;
  spec: Fields;
  podMetadata: Fields;
  pod: Fields;
  /** The init containers too. */
  containers: OldContainer[];
}

const NODE_INIT = [UPGRADE_IPAM, INSTALL_CNI, FLEX_VOLUME, BOOTSTRAP];

/** Keys of labels and annotations that record what Kubernetes or the operator did, and set nothing. */
const RECORDS =
  /^(kubectl\.kubernetes\.io|deployment\.kubernetes\.io)\/|^deprecated\.daemonset\.|^kubernetes\.io\/change-cause$/;
/** These say which tool keeps an object. On the operator's workloads, they would invite it to prune them. */
const TOOLS = /(^|\.)(app\.kubernetes\.io|helm\.sh|argoproj\.io|fluxcd\.io|cattle\.io|k14s\.io)\//;
const ADDON_MANAGERS = /^(addonmanager\.kubernetes\.io|addon\.kops\.k8s\.io)\//;
const PUT_BACK = 'so something else keeps this workload and would put it back; have that let go of it first';

export function openWorkload(found: Findings, name: string, object: unknown, maps: readonly ConfigMap[]): OldWorkload {
  const subject = `${name === NODE ? 'DaemonSet' : 'Deployment'} ${MANIFEST_NAMESPACE}/${name}`;
  const root = found.open(subject, object);
  const [metadata, spec] = [root.child('metadata'), root.child('spec')];
  root.takeRest();
  const template = spec.child('template');
  // Messages name the pod's fields without the long way to them.
  const pod = found.open(subject, template.take('spec'));
  const read = (key: string, known: readonly string[]): OldContainer[] =>
    pod.list(key).flatMap(([given, fields]) => {
      const name = given === 'mount-bpffs' ? BOOTSTRAP : given;
      if (known.includes(name)) return { name, fields, env: new Variables(fields, maps) };
      fields.reject(
        name.includes('flannel')
          ? "this is Canal, which is not supported; move the cluster to Calico's own networking first"
          : 'an Installation cannot add containers; run it in a workload of its own',
      );
      return [];
    });
  const containers = [...read('initContainers', name === NODE ? NODE_INIT : []), ...read('containers', [name])];
  if (!containers.some((one) => one.name === name))
    pod.refuse('containers', `has none named ${name}; restore the stock manifest's`);
  return { name, metadata, spec, podMetadata: template.child('metadata'), pod, containers };
}

function carriedKeys(map: Fields, stock: StringMap): StringMap {
  const kept = map.takeRest().filter(([key, value]) => {
    if (stock[key] === value || RECORDS.test(key) || key.includes(PREFIX)) return false;
    if (ADDON_MANAGERS.test(key)) map.refuse(key, `is set, ${PUT_BACK}`);
    else if (TOOLS.test(key) || key === 'k8s-app')
      map.note(key, 'is dropped, since the operator keeps the new workload');
    else return true;
    return false;
  });
  return Object.fromEntries(kept) as StringMap;
}

function metadataOverride(metadata: Fields, name: string): WorkloadOverride['metadata'] {
  if (metadata.take('ownerReferences')) metadata.refuse('ownerReferences', `names an owner, ${PUT_BACK}`);
  const [labels, annotations] = [metadata.child('labels'), metadata.child('annotations')];
  // The rest is the object's identity and the API server's bookkeeping.
  metadata.takeRest();
  // Typha's annotation lifts a restriction that the autoscaler has only in kube-system.
  const evictable: StringMap = name === TYPHA ? { 'cluster-autoscaler.kubernetes.io/safe-to-evict': 'true' } : {};
  return compact({
    labels: carriedKeys(labels, { 'k8s-app': name }),
    annotations: carriedKeys(annotations, evictable),
  });
}

function placement(pod: Fields, ours: readonly Toleration[]): PodOverride {
  const selector = pod.child('nodeSelector');
  selector.take(MOVE_LABEL);
  selector.insist({ 'kubernetes.io/os': ['linux', undefined], 'beta.kubernetes.io/os': ['linux', undefined] });
  const tolerations = pod.take('tolerations') ?? [];
  const asSet = (list: readonly unknown[]) => [...new Set(list.map(canonical))].sort();
  const isOurs = isList(tolerations) && equal(asSet(tolerations), asSet(ours));
  return {
    ...compact({ nodeSelector: Object.fromEntries(selector.takeRest()), affinity: pod.take('affinity') }),
    // An empty list counts too: it keeps the pods off tainted nodes.
    ...(!isOurs && { tolerations }),
  } as PodOverride;
}

function checkPod({ name, spec, pod }: OldWorkload): void {
  const account = name === KUBE_CONTROLLERS ? name : NODE;
  spec.insist({ paused: [undefined, false] });
  spec.prefer({
    selector: [{ matchLabels: { 'k8s-app': name } }],
    revisionHistoryLimit: [undefined, 2, 10],
    progressDeadlineSeconds: [undefined, 600],
  });
  pod.insist({
    hostNetwork: name === KUBE_CONTROLLERS ? [undefined, false] : [true],
    serviceAccountName: [account],
    serviceAccount: [undefined, account],
    automountServiceAccountToken: [undefined, true],
    restartPolicy: [undefined, 'Always'],
    schedulerName: [undefined, 'default-scheduler'],
    dnsPolicy: [undefined, 'ClusterFirst'],
  });
  pod.prefer({
    priorityClassName: [name === NODE ? 'system-node-critical' : 'system-cluster-critical'],
    enableServiceLinks: [undefined, true],
  });
  const security = pod.child('securityContext');
  security.insist({ seccompProfile: SECCOMP });
  security.prefer({ fsGroup: [undefined, 65534] });
}

export interface Particulars {
  /** Those that the operator would give the pods. */
  tolerations: readonly Toleration[];
  /** What only this workload's override has. */
  spec?: WorkloadOverride['spec'];
  pod?: PodOverride;
}

/** To be called last, once the other rules have taken their fields. */
export function workloadOverride(
  workload: OldWorkload,
  stock: Record<string, StockContainer>,
  particulars: Particulars,
): WorkloadOverride | undefined {
  const { name, spec, pod } = workload;
  checkPod(workload);
  const overrides = workload.containers.flatMap((container): ContainerOverride[] => {
    const known = stock[container.name];
    const override = known && containerOverride(container, known);
    if (container.name !== UPGRADE_IPAM) return override ? [override] : [];
    container.fields.note('', 'is dropped with all its settings; it only serves a change from host-local IPAM');
    return [];
  });
  const podSpec = {
    ...placement(pod, particulars.tolerations),
    ...compact({
      ...particulars.pod,
      containers: overrides.filter((one) => one.name === name),
      initContainers: overrides.filter((one) => one.name !== name),
    }),
  };
  return compact({
    metadata: metadataOverride(workload.metadata, name),
    spec: compact({
      ...particulars.spec,
      minReadySeconds: spec.unless('minReadySeconds', 0) as number | undefined,
      template: compact({ metadata: metadataOverride(workload.podMetadata, name), spec: podSpec }),
    }),
  });
}
