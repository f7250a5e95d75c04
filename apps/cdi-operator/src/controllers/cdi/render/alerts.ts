import { type Rule, runbookUrl } from '@operators/apis';

const OPERATOR_UP = 'cluster:kubevirt_cdi_operator_up:sum';
const WORKERS = {
  import: ['importer-.*', 'importer'],
  upload: ['cdi-upload-.*', 'cdi-upload-server'],
  clone: ['.*-source-pod', 'cdi-clone-source'],
} as const;
const restarting = (worker: string): string => `cluster:kubevirt_cdi_${worker}_pods_high_restart:count`;

export function recordingRules(namespace: string): Rule[] {
  const rules = [
    { record: OPERATOR_UP, expr: `sum(up{namespace='${namespace}', pod=~'cdi-operator-.*'} or vector(0))` },
    ...Object.entries(WORKERS).map(([worker, [pod, container]]) => ({
      record: restarting(worker),
      expr: `count(kube_pod_container_status_restarts_total{pod=~'${pod}', container='${container}'} > 3) or on() vector(0)`,
    })),
  ];
  // Older dashboards use each name without its prefix and suffix.
  return rules.flatMap((rule) => [rule, { ...rule, record: rule.record.split(':')[1] ?? '' }]);
}

interface Alert {
  severity: 'critical' | 'warning' | 'info';
  for: string;
  expr: string;
  summary: string;
}

const profiles = (labels: string): string => `kubevirt_cdi_storageprofile_info{${labels}}`;
const howMany = (labels: string): string => `sum(${profiles(labels)} or on() vector(0))`;

const ALERTS: Record<string, Alert> = {
  CDIOperatorDown: {
    severity: 'critical',
    for: '10m',
    expr: `${OPERATOR_UP} == 0`,
    summary: 'No CDI operator is running, so certificates are not being renewed',
  },
  CDINotReady: {
    severity: 'critical',
    for: '10m',
    expr: 'kubevirt_cdi_cr_ready == 0',
    summary: 'CDI is neither available nor being rolled out',
  },
  CDIDataImportCronOutdated: {
    severity: 'warning',
    for: '15m',
    expr: 'sum by(namespace,cron_name) (kubevirt_cdi_dataimportcron_outdated{pending="false"}) > 0',
    summary: 'DataImportCron {{ $labels.namespace }}/{{ $labels.cron_name }} is behind its source',
  },
  CDIDataVolumeUnusualRestartCount: {
    severity: 'warning',
    for: '5m',
    expr: Object.keys(WORKERS)
      .map((worker) => `${restarting(worker)} > 0`)
      .join(' or '),
    summary: 'A pod that imports, uploads or clones a disk has restarted more than three times',
  },
  CDINoDefaultStorageClass: {
    severity: 'warning',
    for: '5m',
    expr: `${howMany('default="true"')} + ${howMany('virtdefault="true"')} + (count(kubevirt_cdi_datavolume_pending == 0) or on() vector(0)) == 0`,
    summary: 'A DataVolume waits for a default storage class, and there is none',
  },
  CDIMultipleDefaultVirtStorageClasses: {
    severity: 'warning',
    for: '5m',
    expr: `${howMany('virtdefault="true"')} > 1`,
    summary: 'Several storage classes claim to be the default for virtualization',
  },
  CDIDefaultStorageClassDegraded: {
    severity: 'warning',
    for: '5m',
    // The last term is 0 if there is a default class, and empties the sum if there is none.
    expr: `${howMany('default="true",degraded="false"')} + ${howMany('virtdefault="true",degraded="false"')} + on() (0 * (sum(${profiles('default="true"')}) or sum(${profiles('virtdefault="true"')}))) == 0`,
    summary: 'The default storage class lacks fast cloning or ReadWriteMany',
  },
  CDIStorageProfilesIncomplete: {
    severity: 'info',
    for: '5m',
    expr: `sum by(storageclass,provisioner) (${profiles('complete="false"')} > 0)`,
    summary: 'CDI does not know the access and volume modes of storage class {{ $labels.storageclass }}',
  },
};

export function alertRules(runbookUrlTemplate: string): Rule[] {
  return Object.entries(ALERTS).map(([alert, { severity, summary, ...rule }]) => ({
    alert,
    ...rule,
    annotations: { summary, runbook_url: runbookUrl(runbookUrlTemplate, alert) },
    labels: {
      severity,
      operator_health_impact: severity === 'critical' ? 'critical' : 'none',
      kubernetes_operator_part_of: 'kubevirt',
      kubernetes_operator_component: 'containerized-data-importer',
    },
  }));
}
