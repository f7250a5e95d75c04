/** How Calico's programs are packed into images, and how each is started and probed there. */
import type { Container, Probe } from '@operators/core';

/** An ImageSet must hold the images of these, whether or not this Installation runs them. */
export const CORE_PROGRAMS = [
  'node',
  'cni',
  'typha',
  'kube-controllers',
  'csi',
  'node-driver-registrar',
  'flexvol',
  'key-cert-provisioner',
] as const;

export type ProgramName =
  | (typeof CORE_PROGRAMS)[number]
  | 'cni-plugins'
  | 'apiserver'
  | 'goldmane'
  | 'whisker'
  | 'whisker-backend'
  | 'webhooks';

/** Without a command, the image's own runs. A probe is here only if it depends on the packing. */
export interface Program extends Pick<Container, 'command' | 'livenessProbe' | 'readinessProbe'> {
  /** The image's name, without its registry, path and tag. */
  image: string;
}

/** The other jobs of the image `node`. */
export interface NodeCommands {
  init: string[];
  shutdown: string[];
  health: string[];
  /** What comes before the name of a flag. */
  dash: string;
  readiness: Probe;
}

export interface Packing {
  /** A program that is missing is not shipped by itself. */
  programs: Partial<Record<ProgramName, Program>>;
  node: NodeCommands;
  /** The images that have a build for FIPS. */
  fips: readonly string[];
  /** The rest of the release, which an ImageSet may list though this operator runs none of it. */
  others: readonly string[];
}

const NEVER_RUN = `cni-windows node-windows envoy-gateway envoy-proxy envoy-ratelimit
  istio-install-cni istio-pilot istio-proxyv2 istio-ztunnel`.split(/\s+/);

const exec = (...command: string[]): Probe => ({ exec: { command } });

type Probes = Pick<Program, 'livenessProbe' | 'readinessProbe'>;

function controllersProbes(live: Probe, ready: Probe): Probes {
  return {
    livenessProbe: { periodSeconds: 60, timeoutSeconds: 10, failureThreshold: 6, ...live, initialDelaySeconds: 10 },
    readinessProbe: { periodSeconds: 30, timeoutSeconds: 10, failureThreshold: 3, ...ready },
  };
}

const every = (periodSeconds: number, probe: Probe = {}): Probe => ({
  periodSeconds,
  timeoutSeconds: 5,
  failureThreshold: 3,
  ...probe,
});

/** An image for each program. */
export const SEPARATE: Packing = {
  programs: {
    node: { image: 'node' },
    cni: { image: 'cni', command: ['/opt/cni/bin/install'] },
    typha: { image: 'typha' },
    'kube-controllers': {
      image: 'kube-controllers',
      ...controllersProbes(exec('/usr/bin/check-status', '-l'), exec('/usr/bin/check-status', '-r')),
    },
    csi: { image: 'csi' },
    'node-driver-registrar': { image: 'node-driver-registrar' },
    flexvol: { image: 'pod2daemon-flexvol' },
    'key-cert-provisioner': { image: 'key-cert-provisioner' },
    apiserver: { image: 'apiserver' },
    goldmane: {
      image: 'goldmane',
      livenessProbe: every(60, exec('/health', '-live')),
      readinessProbe: every(30, exec('/health', '-ready')),
    },
    whisker: { image: 'whisker' },
    'whisker-backend': { image: 'whisker-backend' },
  },
  node: {
    init: ['calico-node', '-init'],
    shutdown: ['/bin/calico-node', '-shutdown'],
    health: ['/bin/calico-node'],
    dash: '-',
    readiness: { ...every(30), timeoutSeconds: 10 },
  },
  fips: ['node', 'cni', 'typha', 'kube-controllers', 'csi', 'node-driver-registrar', 'apiserver'],
  others: [...NEVER_RUN, 'guardian', 'webhooks'],
};

export const SEPARATE_WITH_WEBHOOKS: Packing = {
  ...SEPARATE,
  programs: { ...SEPARATE.programs, webhooks: { image: 'webhooks' } },
};

const CALICO = '/usr/bin/calico';
const CONTROLLERS_HEALTH_PORT = 9440;
const GOLDMANE_HEALTH_PORT = 8080;

const subcommand = (...words: string[]): string[] => [CALICO, 'component', ...words];
const component = (...words: string[]): Program => ({ image: 'calico', command: subcommand(...words) });
const health = (port: number, type: string): Probe => exec(CALICO, 'health', `--port=${port}`, `--type=${type}`);

/** One image, `calico`, for nearly all of them. */
export const COMBINED: Packing = {
  programs: {
    node: { image: 'node' },
    cni: component('cni', 'install'),
    'cni-plugins': { image: 'third-party-cni-plugins' },
    typha: component('typha'),
    'kube-controllers': {
      ...component('kube-controllers', `--health-port=${CONTROLLERS_HEALTH_PORT}`),
      ...controllersProbes(health(CONTROLLERS_HEALTH_PORT, 'liveness'), health(CONTROLLERS_HEALTH_PORT, 'readiness')),
    },
    csi: component('csi'),
    'node-driver-registrar': { image: 'calico', command: ['/usr/bin/csi-node-driver-registrar'] },
    flexvol: component('flexvol', 'install', '--target', '/host/driver/uds'),
    'key-cert-provisioner': component('key-cert-provisioner'),
    apiserver: component('apiserver'),
    goldmane: {
      ...component('goldmane'),
      livenessProbe: every(10, health(GOLDMANE_HEALTH_PORT, 'liveness')),
      readinessProbe: every(10, health(GOLDMANE_HEALTH_PORT, 'readiness')),
    },
    whisker: { image: 'whisker' },
    'whisker-backend': component('whisker-backend'),
    webhooks: component('webhooks'),
  },
  node: {
    init: subcommand('node', 'init'),
    shutdown: subcommand('node', 'shutdown'),
    health: subcommand('node', 'health'),
    dash: '--',
    readiness: every(10),
  },
  fips: [],
  others: NEVER_RUN,
};
