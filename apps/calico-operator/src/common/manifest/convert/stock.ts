/** What the containers and volumes of Calico's stock manifests look like, in every supported release. */
import { KUBE_CONTROLLERS, NODE, TYPHA } from '../../../names.ts';
import type { ProgramName } from '../../../programs.ts';
import type { Stock } from './fields.ts';

export const INSTALL_CNI = 'install-cni';
export const UPGRADE_IPAM = 'upgrade-ipam';
export const BOOTSTRAP = 'ebpf-bootstrap';
export const FLEX_VOLUME = 'flexvol-driver';

/** A probe's timings, with Kubernetes' defaults. */
export const TIMINGS = { initialDelaySeconds: 0, periodSeconds: 10, timeoutSeconds: 1, failureThreshold: 3 };
const PATIENT = { initialDelaySeconds: 10, timeoutSeconds: 10, failureThreshold: 6 };

export interface StockProbe {
  handler: Stock;
  timings: Partial<typeof TIMINGS>;
}

export interface StockContainer {
  program: ProgramName;
  /** The command with its arguments. */
  commands: readonly string[];
  privileged: boolean;
  /** Where each volume is mounted. */
  mounts?: Record<string, string>;
  /** Those that every manifest has, so that a missing one was removed on purpose. */
  usualMounts?: readonly string[];
  lifecycle?: readonly unknown[];
  ports?: readonly unknown[];
  livenessProbe?: StockProbe;
  readinessProbe?: StockProbe;
}

const commands = (...lines: string[]) => lines.map((line) => ({ command: line.split(' ') }));

function nodeProbe(check: string, bird: boolean, timings: StockProbe['timings']): StockProbe {
  const flags = (dash: string) => ['felix', ...(bird ? ['bird'] : [])].map((one) => `${dash}${one}-${check}`).join(' ');
  const exec = commands(`/bin/calico-node ${flags('-')}`, `calico component node health ${flags('--')}`);
  return { handler: { exec }, timings };
}

function controllersProbe(flag: string, timings: StockProbe['timings']): StockProbe {
  const programs = ['/usr/bin/check-status', '/usr/bin/calico component kube-controllers kube-controllers-health'];
  return { handler: { exec: commands(...programs.map((program) => `${program} ${flag}`)) }, timings };
}

function typhaProbe(path: string, timings: StockProbe['timings']): StockProbe {
  const httpGet = [undefined, 'HTTP'].map((scheme) => ({ host: 'localhost', port: 9098, path, scheme }));
  return { handler: { httpGet }, timings: { ...timings, timeoutSeconds: 10 } };
}

const CNI_BIN = { 'cni-bin-dir': '/host/opt/cni/bin' };
const CNI_NET = { 'cni-net-dir': '/host/etc/cni/net.d' };

/** Those that calico-node sees where the host has them. */
const SAME_PLACE = {
  'lib-modules': '/lib/modules',
  'xtables-lock': '/run/xtables.lock',
  'var-run-calico': '/var/run/calico',
  'var-lib-calico': '/var/lib/calico',
  policysync: '/var/run/nodeagent',
  bpffs: '/sys/fs/bpf',
  'sys-kernel-security': '/sys/kernel/security',
  'cni-log-dir': '/var/log/calico/cni',
};

/** calico-node's volumes, which are all paths of the host. */
export const HOST_PATHS: Record<string, string> = {
  ...SAME_PLACE,
  'sys-fs': '/sys/fs',
  nodeproc: '/proc',
  'cni-bin-dir': '/opt/cni/bin',
  'cni-net-dir': '/etc/cni/net.d',
  'host-local-net-dir': '/var/lib/cni/networks',
};
export const READ_ONLY: readonly string[] = ['lib-modules', 'sys-kernel-security', 'cni-log-dir', 'nodeproc'];

/** `bird` says whether calico-node runs BGP, which its probes then check. */
export function stockContainers(bird: boolean): Record<string, StockContainer> {
  return {
    [UPGRADE_IPAM]: {
      program: 'cni',
      commands: ['/opt/cni/bin/calico-ipam -upgrade', '/usr/bin/calico-ipam -upgrade'],
      privileged: true,
      mounts: { ...CNI_BIN, 'host-local-net-dir': '/var/lib/cni/networks' },
    },
    [INSTALL_CNI]: {
      program: 'cni',
      commands: ['/opt/cni/bin/install', 'component cni install'],
      privileged: true,
      mounts: { ...CNI_BIN, ...CNI_NET },
      usualMounts: ['cni-bin-dir', 'cni-net-dir'],
    },
    [FLEX_VOLUME]: {
      program: 'flexvol',
      commands: [''],
      privileged: true,
      mounts: { 'flexvol-driver-host': '/host/driver' },
    },
    [BOOTSTRAP]: {
      program: 'node',
      commands: ['calico-node -init -best-effort', 'calico component node init --best-effort'],
      privileged: true,
      mounts: { 'sys-fs': '/sys/fs', 'var-run-calico': '/var/run/calico', nodeproc: '/nodeproc' },
    },
    [NODE]: {
      program: 'node',
      commands: [''],
      privileged: true,
      mounts: { ...SAME_PLACE, ...CNI_NET },
      usualMounts: ['lib-modules', 'xtables-lock', 'var-run-calico', 'var-lib-calico'],
      lifecycle: commands('/bin/calico-node -shutdown', 'calico component node shutdown').map((exec) => ({
        preStop: { exec },
      })),
      livenessProbe: nodeProbe('live', bird, PATIENT),
      readinessProbe: nodeProbe('ready', bird, { timeoutSeconds: 10 }),
    },
    [TYPHA]: {
      program: 'typha',
      commands: ['', 'component typha'],
      privileged: false,
      ports: [undefined, 5473].map((hostPort) => [{ name: TYPHA, containerPort: 5473, hostPort, protocol: 'TCP' }]),
      livenessProbe: typhaProbe('/liveness', { periodSeconds: 30, initialDelaySeconds: 30 }),
      readinessProbe: typhaProbe('/readiness', {}),
    },
    [KUBE_CONTROLLERS]: {
      program: 'kube-controllers',
      commands: ['', 'component kube-controllers'],
      privileged: false,
      livenessProbe: controllersProbe('-l', PATIENT),
      readinessProbe: controllersProbe('-r', {}),
    },
  };
}
