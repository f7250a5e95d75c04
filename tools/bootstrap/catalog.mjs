import { SetupError } from './system.mjs';

/**
 * The programs that the workspace needs, and where each can be had.
 *
 * @typedef {object} Package
 * @property {string} name Its folder under `.tools/packages`.
 * @property {string} title What a person would install.
 * @property {string[]} programs
 * @property {string} [alias] The name by which its one program is asked for and linked, where its own is taken.
 * @property {string[]} [versionArgs] Default `--version`.
 * @property {(major: number, minor: number) => boolean} accepts
 * @property {string} [conda] Its conda-forge specification, if it has one.
 * @property {(platform: { os: string, arch: string }) => Download[]} downloads Empty where its makers publish none.
 *
 * @typedef {object} Download
 * @property {string} url
 * @property {string} checksums The URL of a SHA-256 digest, alone or in `sha256sum` format.
 * @property {string} program
 * @property {string} [member] The program's path inside the archive, if it is one.
 */

const NODE_RELEASE = 'v24.16.0';
/** The oldest Node 20 that conda-forge has. Later ones gained functions whose absence the tests must meet. */
const OLD_NODE_RELEASE = '20.1.0';
const KUBERNETES_RELEASE = 'v1.34.3';
const ETCD_RELEASE = 'v3.6.4';
const MICROMAMBA_RELEASE = '2.3.2-0';
const CRANE_RELEASE = 'v0.20.6';
const HELM_RELEASE = 'v4.2.0';
const PROMETHEUS_RELEASE = '3.5.0';
const KIND_RELEASE = 'v0.30.0';
const COREDNS_RELEASE = '1.12.1';

const goArch = (arch) => (arch === 'x64' ? 'amd64' : arch);

function kubernetesDownload(program, { os, arch }) {
  const url = `https://dl.k8s.io/release/${KUBERNETES_RELEASE}/bin/${os}/${goArch(arch)}/${program}`;
  return { program, url, checksums: `${url}.sha256` };
}

function nodeDownload(version, { os, arch }) {
  const release = `https://nodejs.org/dist/${version}`;
  const folder = `node-${version}-${os}-${arch}`;
  const checksums = `${release}/SHASUMS256.txt`;
  return { program: 'node', url: `${release}/${folder}.tar.gz`, checksums, member: `${folder}/bin/node` };
}

/** @type {Package} */
export const NODE = {
  name: 'node',
  title: 'Node 24 or newer',
  programs: ['node'],
  accepts: (major) => major >= 24,
  conda: 'nodejs=24',
  downloads: (platform) => [nodeDownload(NODE_RELEASE, platform)],
};

const SERVERS = ['kube-apiserver', 'kube-controller-manager'];
const NODE_AGENTS = ['kubelet', 'kube-proxy', 'kube-scheduler'];

/** @type {Package[]} */
export const CONTROL_PLANE = [
  {
    name: 'etcd',
    title: 'etcd 3.4 or newer',
    programs: ['etcd'],
    accepts: (major, minor) => major === 3 && minor >= 4,
    conda: 'etcd>=3.4.16',
    downloads({ os, arch }) {
      const release = `https://github.com/etcd-io/etcd/releases/download/${ETCD_RELEASE}`;
      const folder = `etcd-${ETCD_RELEASE}-${os}-${goArch(arch)}`;
      const url = `${release}/${folder}.${os === 'linux' ? 'tar.gz' : 'zip'}`;
      return [{ program: 'etcd', url, checksums: `${release}/SHA256SUMS`, member: `${folder}/etcd` }];
    },
  },
  {
    name: 'kubernetes-server',
    title: 'kube-apiserver and kube-controller-manager 1.34',
    programs: SERVERS,
    accepts: (major, minor) => major === 1 && minor === 34,
    conda: 'kubernetes-server=1.34',
    downloads: (platform) => (platform.os === 'linux' ? SERVERS.map((each) => kubernetesDownload(each, platform)) : []),
  },
  {
    name: 'kubernetes-client',
    title: 'kubectl 1.33 to 1.35',
    programs: ['kubectl'],
    versionArgs: ['version', '--client'],
    accepts: (major, minor) => major === 1 && Math.abs(minor - 34) <= 1,
    conda: 'kubernetes-client=1.34',
    downloads: (platform) => [kubernetesDownload('kubectl', platform)],
  },
];

/**
 * Installed when a command first needs them.
 *
 * @type {Package[]}
 */
export const ON_DEMAND = [
  {
    name: 'node20',
    title: 'Node 20.0 or 20.1',
    programs: ['node'],
    alias: 'node20',
    accepts: (major, minor) => major === 20 && minor <= 1,
    conda: `nodejs=${OLD_NODE_RELEASE}`,
    downloads: (platform) => [nodeDownload(`v${OLD_NODE_RELEASE}`, platform)],
  },
  {
    name: 'micromamba',
    title: 'micromamba 2',
    programs: ['micromamba'],
    accepts: (major) => major >= 2,
    conda: 'micromamba>=2',
    downloads({ os, arch }) {
      const platform = {
        'linux x64': 'linux-64',
        'linux arm64': 'linux-aarch64',
        'darwin x64': 'osx-64',
        'darwin arm64': 'osx-arm64',
      }[`${os} ${arch}`];
      const url = `https://github.com/mamba-org/micromamba-releases/releases/download/${MICROMAMBA_RELEASE}/micromamba-${platform}`;
      return platform ? [{ program: 'micromamba', url, checksums: `${url}.sha256` }] : [];
    },
  },
  {
    name: 'crane',
    title: 'crane 0.20 or newer',
    programs: ['crane'],
    versionArgs: ['version'],
    accepts: (major, minor) => major > 0 || minor >= 20,
    conda: 'crane>=0.20',
    downloads({ os, arch }) {
      const release = `https://github.com/google/go-containerregistry/releases/download/${CRANE_RELEASE}`;
      const url = `${release}/go-containerregistry_${os === 'linux' ? 'Linux' : 'Darwin'}_${arch === 'x64' ? 'x86_64' : arch}.tar.gz`;
      return [{ program: 'crane', url, checksums: `${release}/checksums.txt`, member: 'crane' }];
    },
  },
  {
    name: 'helm',
    title: 'Helm 4 or newer',
    programs: ['helm'],
    versionArgs: ['version', '--short'],
    accepts: (major) => major >= 4,
    conda: 'kubernetes-helm>=4',
    downloads({ os, arch }) {
      const url = `https://get.helm.sh/helm-${HELM_RELEASE}-${os}-${goArch(arch)}.tar.gz`;
      return [{ program: 'helm', url, checksums: `${url}.sha256sum`, member: `${os}-${goArch(arch)}/helm` }];
    },
  },
  {
    name: 'kind',
    title: 'kind 0.29 or newer',
    programs: ['kind'],
    accepts: (major, minor) => major > 0 || minor >= 29,
    conda: 'kubernetes-kind>=0.29',
    downloads({ os, arch }) {
      const url = `https://github.com/kubernetes-sigs/kind/releases/download/${KIND_RELEASE}/kind-${os}-${goArch(arch)}`;
      return [{ program: 'kind', url, checksums: `${url}.sha256sum` }];
    },
  },
  {
    name: 'prometheus',
    title: "Prometheus's promtool 2 or newer",
    programs: ['promtool'],
    accepts: (major) => major >= 2,
    downloads({ os, arch }) {
      const release = `https://github.com/prometheus/prometheus/releases/download/v${PROMETHEUS_RELEASE}`;
      const folder = `prometheus-${PROMETHEUS_RELEASE}.${os}-${goArch(arch)}`;
      const checksums = `${release}/sha256sums.txt`;
      return [{ program: 'promtool', url: `${release}/${folder}.tar.gz`, checksums, member: `${folder}/promtool` }];
    },
  },
  {
    name: 'kubernetes-node',
    title: 'kubelet, kube-proxy and kube-scheduler 1.34',
    programs: NODE_AGENTS,
    accepts: (major, minor) => major === 1 && minor === 34,
    conda: 'kubernetes-server=1.34',
    downloads: (platform) =>
      platform.os === 'linux' ? NODE_AGENTS.map((each) => kubernetesDownload(each, platform)) : [],
  },
  {
    name: 'coredns',
    title: 'CoreDNS 1.8.4 or newer',
    programs: ['coredns'],
    accepts: (major, minor) => major > 1 || minor >= 8,
    conda: 'coredns>=1.8.4',
    downloads({ os, arch }) {
      const url = `https://github.com/coredns/coredns/releases/download/v${COREDNS_RELEASE}/coredns_${COREDNS_RELEASE}_${os}_${goArch(arch)}.tgz`;
      return [{ program: 'coredns', url, checksums: `${url}.sha256`, member: 'coredns' }];
    },
  },
  {
    name: 'kubeadm',
    title: 'kubeadm 1.34',
    programs: ['kubeadm'],
    versionArgs: ['version', '--output=short'],
    accepts: (major, minor) => major === 1 && minor === 34,
    conda: 'kubernetes-server=1.34',
    downloads: (platform) => (platform.os === 'linux' ? [kubernetesDownload('kubeadm', platform)] : []),
  },
];

/** The names by which a package's programs are asked for and linked. */
export const namesOf = ({ alias, programs }) => (alias ? [alias] : programs);

/** The packages that hold those programs. */
export function packagesWith(programs) {
  const known = [...CONTROL_PLANE, ...ON_DEMAND];
  const packages = programs.map((program) => {
    const found = known.find((pkg) => namesOf(pkg).includes(program));
    if (found) return found;
    throw new SetupError(`no program is named "${program}"; use ${known.flatMap(namesOf).join(', ')}`);
  });
  return [...new Set(packages)];
}
