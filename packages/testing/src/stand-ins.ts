/** Other projects' APIs, as far as the operators look at them. */
import type { KubeObject } from './api/objects.ts';
import type { ControlPlane } from './plane/control-plane.ts';

export interface StandInApi {
  apiVersion: string;
  kind: string;
  plural: string;
  namespaced: boolean;
  /** Serve a status subresource. Default `false`: status is written with the rest of the object. */
  status?: boolean;
}

export function standInCrd({ apiVersion, kind, plural, namespaced, status = false }: StandInApi): KubeObject {
  const [group = '', version] = apiVersion.split('/');
  // The API server refuses a CRD in a Kubernetes group that does not state its approval.
  const annotations = /(^|\.)(k8s|kubernetes)\.io$/.test(group)
    ? { 'api-approved.kubernetes.io': 'unapproved, a stand-in for tests' }
    : undefined;
  const schema = { openAPIV3Schema: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true } };
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `${plural}.${group}`, annotations },
    spec: {
      group,
      names: { kind, plural },
      scope: namespaced ? 'Namespaced' : 'Cluster',
      versions: [{ name: version, served: true, storage: true, schema, subresources: status ? { status: {} } : {} }],
    },
  };
}

function apis(apiVersion: string, scope: 'namespaced' | 'cluster', plurals: Record<string, string>): StandInApi[] {
  const namespaced = scope === 'namespaced';
  return Object.entries(plurals).map(([kind, plural]) => ({ apiVersion, kind, plural, namespaced }));
}

const CONFIG = 'config.openshift.io/v1';

const MONITORING_APIS = apis('monitoring.coreos.com/v1', 'namespaced', {
  PrometheusRule: 'prometheusrules',
  ServiceMonitor: 'servicemonitors',
});

const OPENSHIFT_APIS = [
  ...apis(CONFIG, 'cluster', {
    APIServer: 'apiservers',
    ClusterVersion: 'clusterversions',
    DNS: 'dnses',
    Infrastructure: 'infrastructures',
    Ingress: 'ingresses',
    Network: 'networks',
    Proxy: 'proxies',
  }),
  ...apis('console.openshift.io/v1', 'cluster', {
    ConsoleCLIDownload: 'consoleclidownloads',
    ConsolePlugin: 'consoleplugins',
    ConsoleQuickStart: 'consolequickstarts',
  }),
  ...apis('image.openshift.io/v1', 'namespaced', { ImageStream: 'imagestreams' }),
  ...apis('operator.openshift.io/v1', 'cluster', { Console: 'consoles' }),
  ...apis('operators.coreos.com/v1alpha1', 'namespaced', { ClusterServiceVersion: 'clusterserviceversions' }),
  ...apis('route.openshift.io/v1', 'namespaced', { Route: 'routes' }),
  ...apis('security.openshift.io/v1', 'cluster', { SecurityContextConstraints: 'securitycontextconstraints' }),
];

function openShiftObjects(): KubeObject[] {
  const object = (apiVersion: string, kind: string, name: string, fields = {}) => ({
    apiVersion,
    kind,
    metadata: { name },
    ...fields,
  });
  const clusterNetwork = [{ cidr: '10.128.0.0/14', hostPrefix: 23 }];
  const namespaces = ['openshift', 'openshift-config', 'openshift-config-managed', 'openshift-monitoring'];
  return [
    ...namespaces.map((name) => object('v1', 'Namespace', name)),
    object(CONFIG, 'APIServer', 'cluster', { spec: {} }),
    object(CONFIG, 'ClusterVersion', 'version', {
      spec: { clusterID: 'embedded' },
      status: { desired: { version: '4.21.0' } },
    }),
    object(CONFIG, 'DNS', 'cluster', { spec: { baseDomain: 'cluster.test' } }),
    object(CONFIG, 'Infrastructure', 'cluster', {
      status: {
        controlPlaneTopology: 'HighlyAvailable',
        infrastructureTopology: 'HighlyAvailable',
        platformStatus: { type: 'None' },
      },
    }),
    object(CONFIG, 'Ingress', 'cluster', { spec: { domain: 'apps.cluster.test' } }),
    object(CONFIG, 'Network', 'cluster', {
      spec: { networkType: 'Calico', clusterNetwork, serviceNetwork: ['172.30.0.0/16'] },
      status: { clusterNetwork },
    }),
    object(CONFIG, 'Proxy', 'cluster', { spec: {} }),
    object('operator.openshift.io/v1', 'Console', 'cluster', { spec: {} }),
  ];
}

/** The Prometheus operator's PrometheusRule and ServiceMonitor. */
export function addMonitoring(plane: ControlPlane): Promise<void> {
  return plane.addApis(MONITORING_APIS);
}

/** OpenShift's APIs, monitoring included, with its namespaces and cluster-wide settings. */
export async function addOpenShift(plane: ControlPlane): Promise<void> {
  await plane.addApis([...MONITORING_APIS, ...OPENSHIFT_APIS]);
  await plane.api.apply(openShiftObjects());
}
