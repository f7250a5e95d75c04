/** The CNI configuration that the container install-cni writes. */
import { equal, isObject, parseJson } from '@operators/core';
import type { Cni, InstallationSpec } from '../../../api/installation.ts';
import type { CalicoNetwork } from '../../../api/network.ts';
import type { Release } from '../../../release.ts';
import { earlyTraits, lackedFields } from '../../installation/versions.ts';
import type { Family } from '../../pools/cidr.ts';
import type { OldContainer } from './container.ts';
import { compact, type Fields, type Findings } from './fields.ts';
import type { Variables } from './variables.ts';

export interface CniSettings {
  cni: Cni;
  network: CalicoNetwork;
  logging?: InstallationSpec['logging'];
}

const CONFIG = 'CNI_NETWORK_CONFIG';
const LOG_FILE = '/var/log/calico/cni/cni.log';
/** The variables that install-cni puts in place of `__NAME__`, with its defaults. */
const PLACEHOLDERS = {
  CNI_MTU: '1500',
  DATASTORE_TYPE: 'kubernetes',
  LOG_LEVEL: 'info',
  LOG_FILE_PATH: LOG_FILE,
  LOG_FILE_MAX_SIZE: '100',
  LOG_FILE_MAX_AGE: '30',
  LOG_FILE_MAX_COUNT: '10',
  REQUIRE_MTU_FILE: 'false',
};
const SUBNETS = { 4: { subnet: 'usePodCidr' }, 6: { subnet: 'usePodCidrIPv6' } };

function configOf(env: Variables): unknown {
  let text = env.take(CONFIG) ?? '';
  for (const [name, unset] of Object.entries(PLACEHOLDERS)) {
    const value = env.take(name) ?? unset;
    text = text.replaceAll(`__${name}__`, () => value);
  }
  const config = parseJson(text);
  if (!isObject(config) || config.plugins !== undefined) return config;
  const { name, cniVersion, ...plugin } = config;
  return { name, cniVersion, plugins: [plugin] };
}

/** The operator asks for an address of each family that has an enabled pool. */
function ipamOf(ipam: Fields, families: readonly Family[]): Cni['ipam'] {
  const type = ipam.take('type');
  if (type === 'calico-ipam') {
    for (const family of [4, 6] as const) {
      const key = `assign_ipv${family}`;
      const isAssigned = family === 4 ? ipam.text(key) !== 'false' : ipam.text(key) === 'true';
      if (isAssigned === families.includes(family)) continue;
      const remedy = isAssigned
        ? 'create such an IPPool, or set this to "false"'
        : 'disable those IPPools, or set this to "true"';
      ipam.refuse(key, `the operator gives pods IPv${family} addresses exactly when such a pool is enabled; ${remedy}`);
    }
    return undefined;
  }
  if (type === 'host-local') {
    const ours = (families.length > 0 ? families : [4 as const]).map((family) => SUBNETS[family]);
    const [subnet, ranges] = [ipam.take('subnet'), ipam.take('ranges')];
    const wanted = ours.map((one) => [one]);
    if (!equal(subnet === undefined ? ranges : ranges === undefined && [[{ subnet }]], wanted))
      ipam.refuse(
        '',
        `the operator uses the ranges ${JSON.stringify(wanted)}, going by the enabled IPPools; make the two agree`,
      );
    return { type: 'HostLocal' };
  }
  ipam.reject('the operator knows only the types calico-ipam and host-local; use one of them');
  return undefined;
}

function loggingOf(plugin: Fields): InstallationSpec['logging'] {
  const level = plugin.text('log_level')?.toLowerCase() ?? 'info';
  const severity = (['Debug', 'Warning', 'Error'] as const).find((one) => one.toLowerCase() === level);
  if (!severity && level !== 'info') plugin.note('log_level', 'is dropped, since the plugin takes it for info');
  plugin.prefer({ log_file_path: [LOG_FILE] });
  const size = plugin.unless('log_file_max_size', 0, 100);
  const cni = compact({
    logSeverity: severity,
    logFileMaxSize: size === undefined ? undefined : `${JSON.stringify(size)}Mi`,
    logFileMaxAgeDays: plugin.unless('log_file_max_age', 0, 30) as number | undefined,
    logFileMaxCount: plugin.unless('log_file_max_count', 0, 10) as number | undefined,
  });
  return cni && { cni };
}

function calicoPlugin(plugin: Fields, families: readonly Family[]): CniSettings {
  plugin.insist({
    datastore_type: ['kubernetes'],
    nodename: ['__KUBERNETES_NODE_NAME__', undefined],
    calico_api_group: [undefined, '', '__CALICO_API_GROUP__'],
    endpoint_status_dir: [undefined, '/var/run/calico/endpoint-status'],
  });
  plugin.prefer({ nodename_file_optional: [undefined, false], require_mtu_file: [undefined, false] });
  plugin.child('policy').insist({ type: ['k8s'] });
  plugin.child('kubernetes').insist({ kubeconfig: ['__KUBECONFIG_FILEPATH__'] });
  const settings = plugin.child('container_settings');
  const forwards = settings.peek('allow_ip_forwarding') === true;
  settings.insist({ allow_ip_forwarding: [undefined, false, true] });
  return {
    cni: { type: 'Calico', ipam: ipamOf(plugin.child('ipam'), families) },
    logging: loggingOf(plugin),
    network: {
      mtu: plugin.unless('mtu', 0) as number | undefined,
      containerIPForwarding: forwards ? 'Enabled' : undefined,
      linuxPolicySetupTimeoutSeconds: plugin.unless('policy_setup_timeout_seconds', 0) as number | undefined,
    },
  };
}

function specVersionOf(config: Fields, release: Release): Cni['specVersion'] {
  const ours = (earlyTraits(release) ?? release.line).cniVersion;
  const specVersion = config.unless('cniVersion', ours) as Cni['specVersion'];
  if (specVersion === undefined || lackedFields({ cni: { specVersion } }, release).length === 0) return specVersion;
  config.note('cniVersion', `becomes ${ours}, which the operator cannot change on Calico ${release.version}`);
  return undefined;
}

export function cniSettings(
  found: Findings,
  install: OldContainer,
  release: Release,
  families: readonly Family[],
): CniSettings {
  const parsed = configOf(install.env);
  const settings: CniSettings = { cni: { type: 'Calico' }, network: {} };
  if (!isObject(parsed)) {
    install.env.refuse(CONFIG, 'must hold the CNI configuration, as a JSON object; correct it');
    return settings;
  }
  const config = found.open(`the CNI configuration (${CONFIG} of install-cni)`, parsed);
  config.insist({ name: ['k8s-pod-network'] });
  const plugins = config.list('plugins', 'type');
  if (plugins[0]?.[0] !== 'calico') config.refuse('plugins', 'must begin with the plugin calico; put it first');
  const network: CalicoNetwork = { hostPorts: 'Disabled' };
  for (const [index, [type, plugin]] of plugins.entries()) {
    if (plugins.findIndex(([other]) => other === type) < index) plugin.reject('is given twice; keep one');
    else if (type === 'calico') Object.assign(settings, calicoPlugin(plugin, families));
    else if (type === 'portmap') {
      plugin.insist({ snat: [true, undefined], capabilities: [{ portMappings: true }] });
      network.hostPorts = undefined;
    } else if (type === 'tuning') {
      const entries = plugin.child('sysctl').takeRest();
      network.sysctl = entries.map(([key, value]) => ({ key, value })) as CalicoNetwork['sysctl'];
    } else plugin.reject('the operator chains only the plugins portmap and tuning; remove this one');
  }
  const cni = { ...settings.cni, specVersion: specVersionOf(config, release) };
  return { ...settings, cni, network: { ...settings.network, ...network } };
}
