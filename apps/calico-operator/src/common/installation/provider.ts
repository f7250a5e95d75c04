import { ClusterVersion } from '@operators/apis';
import { ConfigMap, Service, type View } from '@operators/core';
import type { Provider } from '../../api/installation.ts';
import type { Config } from '../../config.ts';
import { listNodes } from '../nodes.ts';
import { CRD_NAMES } from '../watches.ts';

/** The providers that show in an API of theirs, or in objects of kube-system. */
async function byObjects(view: View): Promise<Provider | undefined> {
  if (await view.serves(ClusterVersion)) return 'OpenShift';
  const namespace = 'kube-system';
  const [awsAuth, eksCertificates, dns, rke2, rke2Dns] = await Promise.all([
    view.fetch(ConfigMap, { namespace, name: 'aws-auth' }),
    view.fetch(ConfigMap, { namespace, name: 'eks-certificates-controller' }),
    view.fetch(Service, { namespace, name: 'kube-dns' }),
    view.fetch(ConfigMap, { namespace, name: 'rke2' }),
    view.fetch(Service, { namespace, name: 'rke2-coredns-rke2-coredns' }),
  ]);
  if ((awsAuth ?? eksCertificates ?? dns?.metadata.labels?.['eks.amazonaws.com/component']) !== undefined) return 'EKS';
  return (rke2 ?? rke2Dns) ? 'RKE2' : undefined;
}

async function detect(view: View): Promise<Provider | undefined> {
  const [crds, nodes, shown] = await Promise.all([view.list(CRD_NAMES), listNodes(view), byObjects(view)]);
  const hasGroup = (group: string): boolean => crds.some(({ metadata }) => metadata.name.endsWith(`.${group}`));
  const hasNodeOf = (provider: Provider): boolean => nodes.some((node) => node.provider === provider);
  if (hasGroup('networking.gke.io') && hasNodeOf('GKE')) return 'GKE';
  if (hasGroup('core.tanzu.vmware.com')) return 'TKG';
  if (shown !== 'OpenShift' && hasNodeOf('DockerEnterprise')) return 'DockerEnterprise';
  return shown ?? (hasNodeOf('Kind') ? 'Kind' : undefined);
}

const detections = new WeakMap<Config, Promise<Provider | undefined>>();

/** The provider is detected once per process, since a platform does not change under a running network. */
export function detectProvider(view: View, config: Config): Promise<Provider | undefined> {
  const detection =
    detections.get(config) ??
    detect(view).catch((error: unknown) => {
      detections.delete(config);
      throw error;
    });
  detections.set(config, detection);
  return detection;
}
