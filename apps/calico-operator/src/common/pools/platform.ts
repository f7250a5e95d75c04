/** The pod network that the platform was set up with. */
import { Network } from '@operators/apis';
import { ConfigMap, OperatorError, parseDocuments, valueAt, type View } from '@operators/core';
import type { Provider } from '../../api/installation.ts';

export interface PlatformNetwork {
  /** Where the ranges were read, for messages. */
  source: string;
  /** Empty when the platform sets no bounds. */
  cidrs: readonly string[];
  /** Why the ranges are not known. Only a cluster without pools needs them. */
  fault?: OperatorError | undefined;
}

export const CLUSTER = 'cluster';
export const KUBEADM_CONFIG = { name: 'kubeadm-config', namespace: 'kube-system' };

function openShiftNetwork(network: Network | undefined): PlatformNetwork {
  const source = `spec.clusterNetwork of OpenShift's Network "${CLUSTER}"`;
  if (network) return { source, cidrs: network.spec?.clusterNetwork?.map(({ cidr }) => cidr) ?? [] };
  const message = `OpenShift's Network "${CLUSTER}" (config.openshift.io) does not exist; restore it, or correct spec.kubernetesProvider`;
  return { source, cidrs: [], fault: new OperatorError('ResourceNotFound', message) };
}

async function kubeadmNetwork(text: string | undefined): Promise<PlatformNetwork> {
  const source = 'podSubnet in ConfigMap kube-system/kubeadm-config';
  if (!text) return { source, cidrs: [] };
  try {
    const [configuration] = await parseDocuments(text, 'ClusterConfiguration');
    const subnets = valueAt(configuration, ['networking', 'podSubnet']);
    return { source, cidrs: typeof subnets === 'string' ? subnets.split(/[,\s]+/).filter(Boolean) : [] };
  } catch (cause) {
    const message = `${source} cannot be read, because its key ClusterConfiguration is not YAML; correct it`;
    return { source, cidrs: [], fault: new OperatorError('ResourceReadError', message, { cause }) };
  }
}

export async function readPlatformNetwork(view: View, provider: Provider | undefined): Promise<PlatformNetwork> {
  if (provider === 'OpenShift') return openShiftNetwork(await view.get(Network, { name: CLUSTER }));
  return kubeadmNetwork((await view.get(ConfigMap, KUBEADM_CONFIG))?.data?.ClusterConfiguration);
}
