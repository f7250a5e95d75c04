/** How kube-proxy programs Services, as far as its DaemonSet and ConfigMaps tell. */
import { ConfigMap, field, parseDocuments, type View } from '@operators/core';
import { KUBE_PROXY, readKubeProxy } from './read.ts';

const DEFAULT_MODE = 'iptables';
/** The names that kubeadm and EKS give to the configuration file. */
const CONFIG_KEYS = ['config.conf', 'config'];

async function modeIn(map: ConfigMap | undefined): Promise<string | undefined> {
  for (const [key, text] of Object.entries(map?.data ?? {})) {
    if (!CONFIG_KEYS.includes(key) && !text.includes('KubeProxyConfiguration')) continue;
    const [configuration] = await parseDocuments(text, key);
    const mode = field(configuration, 'mode');
    return typeof mode === 'string' && mode !== '' ? mode : DEFAULT_MODE;
  }
  return undefined;
}

/** `undefined` where there is no telling, as when kube-proxy is no DaemonSet or its file is on the host. */
export async function kubeProxyMode(view: View): Promise<string | undefined> {
  const pod = (await readKubeProxy(view))?.spec?.template.spec;
  const line = pod?.containers.flatMap(({ command = [], args = [] }) => [...command, ...args]).join(' ') ?? '';
  const hasFile = /--config[= ]/.test(line);
  // With a configuration file, kube-proxy disregards the flag.
  const flag = hasFile ? undefined : /--proxy-mode[= ]["']?(\w+)/.exec(line)?.[1];
  if (flag) return flag;
  const mounted = pod?.volumes?.flatMap(({ configMap }) => configMap?.name ?? []) ?? [];
  for (const name of new Set([...mounted, KUBE_PROXY.name])) {
    const mode = await modeIn(await view.get(ConfigMap, { name, namespace: KUBE_PROXY.namespace }));
    if (mode) return mode;
  }
  return pod && !hasFile ? DEFAULT_MODE : undefined;
}
