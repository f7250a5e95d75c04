import { posix } from 'node:path';
import { canonical, type ConfigMap, parseQuantity } from '@operators/core';
import { V3 } from '../../../api/calico.ts';
import type { ResolvedInstallation } from '../../../common/installation/resolve.ts';
import { enabledFamilies } from '../../../common/pools/pool.ts';
import { configMap } from '../../../common/render/objects.ts';
import { hostAndPort } from '../../../config.ts';
import { runDirOf } from './host-dirs.ts';

export const CNI_CONFIG = 'cni-config';
const MEBIBYTE = 1024 * 1024;

function ipam({ spec, pools }: ResolvedInstallation): object {
  const families = enabledFamilies(pools.after);
  const [v4, v6] = [families.includes(4), families.includes(6)];
  if (spec.cni.ipam.type !== 'HostLocal')
    return { type: 'calico-ipam', assign_ipv4: String(v4), assign_ipv6: String(v6) };
  const [subnet4, subnet6] = [{ subnet: 'usePodCidr' }, { subnet: 'usePodCidrIPv6' }];
  return { type: 'host-local', ...(v4 && v6 ? { ranges: [[subnet4], [subnet6]] } : v6 ? subnet6 : subnet4) };
}

function calicoPlugin(installation: ResolvedInstallation): object {
  const { spec, endpoints, release, datastore } = installation;
  const group = datastore.group === V3 ? V3 : '';
  const { calicoNetwork: network, logging } = spec;
  return {
    type: 'calico',
    datastore_type: 'kubernetes',
    calico_api_group: release.line.abilities.includes('v3 CRDs') ? group : undefined,
    device_type: network.linuxPodInterfaceType === 'Netkit' ? 'netkit' : undefined,
    mtu: network.mtu ?? 0,
    nodename_file_optional: spec.kubernetesProvider === 'DockerEnterprise',
    log_file_path: '/var/log/calico/cni/cni.log',
    log_level: logging?.cni?.logSeverity,
    log_file_max_size: Math.floor((parseQuantity(logging?.cni?.logFileMaxSize ?? 0) ?? 0) / MEBIBYTE),
    log_file_max_count: logging?.cni?.logFileMaxCount,
    log_file_max_age: logging?.cni?.logFileMaxAgeDays,
    ipam: ipam(installation),
    container_settings: { allow_ip_forwarding: network.containerIPForwarding === 'Enabled' },
    policy: { type: 'k8s' },
    policy_setup_timeout_seconds: network.linuxPolicySetupTimeoutSeconds ?? 0,
    endpoint_status_dir: posix.join(runDirOf(spec), 'endpoint-status'),
    kubernetes: {
      kubeconfig: '__KUBECONFIG_FILEPATH__',
      k8s_api_root: endpoints.host && `https://${hostAndPort(endpoints.host)}`,
    },
    ...(network.linuxDataplane === 'VPP' && {
      dataplane_options: { type: 'grpc', socket: 'unix:///var/run/calico/cni-server.sock' },
    }),
  };
}

/** `undefined` under another CNI. */
export function cniConfig(installation: ResolvedInstallation, defaultVersion: string): ConfigMap | undefined {
  const { type, specVersion = 'Auto' } = installation.spec.cni;
  if (type !== 'Calico') return undefined;
  const version = specVersion === 'Auto' ? defaultVersion : specVersion;
  const { hostPorts, sysctl } = installation.spec.calicoNetwork;
  const plugins = [
    calicoPlugin(installation),
    hostPorts === 'Enabled' && { type: 'portmap', snat: true, capabilities: { portMappings: true } },
    sysctl?.length && { type: 'tuning', sysctl: Object.fromEntries(sysctl.map(({ key, value }) => [key, value])) },
  ].filter(Boolean);
  // The text is hashed into calico-node's template, so its white space is the Go operator's too.
  const lines = ['"name": "k8s-pod-network",', `"cniVersion": "${version}",`, `"plugins": ${canonical(plugins)}`];
  const config = `{${lines.map((line) => `\n\t\t\t  ${line}`).join('')}\n\t\t\t}`;
  return configMap(CNI_CONFIG, { config });
}
