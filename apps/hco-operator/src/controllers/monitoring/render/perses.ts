/** A dashboard of the nodes' memory for Perses, and the data source that it reads. */
import { type KubeObject, type ObjectMeta, typeMeta } from '@operators/core';
import { PersesDashboard, PersesDatasource } from '../../../api/kinds.ts';

const SOURCE = 'perses-thanos-datasource';

const PANELS = {
  used: ['Memory in use, as a share of each node', '1 - node_memory_MemAvailable_bytes / node_memory_MemTotal_bytes'],
  pressure: ['Share of time spent waiting for memory', 'rate(node_pressure_memory_waiting_seconds_total[5m])'],
  swap: ['Bytes of swap in use', 'node_memory_SwapTotal_bytes - node_memory_SwapFree_bytes'],
  guests: [
    "Bytes of memory that each node's VMs hold",
    'label_replace(sum by (node) (kubevirt_vmi_memory_resident_bytes), "instance", "$1", "node", "(.*)")',
  ],
} as const;

export function persesObjects(metadata: (name: string) => ObjectMeta): KubeObject[] {
  const panel = ([name, query]: readonly [string, string]): object => ({
    kind: 'Panel',
    spec: {
      display: { name },
      plugin: { kind: 'TimeSeriesChart', spec: { legend: { position: 'bottom' } } },
      queries: [
        {
          kind: 'TimeSeriesQuery',
          spec: { plugin: { kind: 'PrometheusTimeSeriesQuery', spec: { query, seriesNameFormat: '{{instance}}' } } },
        },
      ],
    },
  });
  const items = Object.keys(PANELS).map((key, index) => ({
    x: 12 * (index % 2),
    y: 8 * Math.floor(index / 2),
    width: 12,
    height: 8,
    content: { $ref: `#/spec/panels/${key}` },
  }));
  const proxy = {
    kind: 'HTTPProxy',
    spec: { url: 'https://thanos-querier.openshift-monitoring.svc.cluster.local:9091', secret: `${SOURCE}-secret` },
  };
  return [
    {
      ...typeMeta(PersesDashboard),
      metadata: metadata('perses-dashboard-node-memory-overview'),
      spec: {
        display: { name: 'Node memory' },
        duration: '1h',
        panels: Object.fromEntries(Object.entries(PANELS).map(([key, definition]) => [key, panel(definition)])),
        layouts: [{ kind: 'Grid', spec: { items } }],
      },
    },
    {
      ...typeMeta(PersesDatasource),
      metadata: metadata(SOURCE),
      spec: {
        config: {
          display: { name: "OpenShift's metrics" },
          default: true,
          plugin: { kind: 'PrometheusDatasource', spec: { proxy } },
        },
        client: { tls: { enable: true, caCert: { type: 'file', certPath: '/ca/service-ca.crt' } } },
      },
    },
  ];
}
