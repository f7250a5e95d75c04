import { type PrometheusRule, type Rule, runbookUrl } from '@operators/apis';
import { HCO_NAME, OPERATOR } from '../../../names.ts';

type Level = 'critical' | 'warning' | 'info' | 'none';

interface Alert {
  name: string;
  expr: string;
  for?: string;
  severity: Level;
  /** On the operator's own health. Default: none. */
  impact?: Level;
  summary: string;
  runbook?: string;
}

const EDITS = 'kubevirt_hco_out_of_band_modifications_total';
const HEALTH = 'kubevirt_hco_system_health_status';
const LEVELS = [
  ['critical', 2],
  ['warning', 1],
] as const;

const OPERATOR_ALERTS: readonly Alert[] = [
  {
    name: 'KubeVirtCRModified',
    // A series that is younger than the window has no earlier value to subtract.
    expr: `sum by (component_name) (${EDITS} - (${EDITS} offset 10m or ${EDITS} * 0)) > 0`,
    severity: 'warning',
    impact: 'warning',
    summary: 'Someone edited {{ $labels.component_name }}, and the operator undid it; edit the HyperConverged instead',
  },
  {
    name: 'UnsupportedHCOModification',
    expr: 'sum by (annotation_name, namespace) (kubevirt_hco_unsafe_modifications > 0)',
    severity: 'info',
    summary: 'The annotation {{ $labels.annotation_name }} patches an operand, which no upgrade is tested with',
  },
  {
    name: 'HCOInstallationIncomplete',
    expr: 'kubevirt_hco_hyperconverged_cr_exists == 0',
    for: '1h',
    severity: 'info',
    impact: 'critical',
    summary: 'The operator runs, but there is no HyperConverged, so nothing is installed',
  },
  {
    name: 'HCOMisconfiguredDescheduler',
    expr: 'kubevirt_hco_misconfigured_descheduler == 1',
    severity: 'critical',
    impact: 'critical',
    summary: 'The descheduler has no profile that suits VMs',
  },
  {
    name: 'HCOGoldenImageWithNoSupportedArchitecture',
    expr: 'kubevirt_hco_dataimportcrontemplate_with_supported_architectures == 0',
    severity: 'warning',
    summary: 'No node can run boot image {{ $labels.data_import_cron_name }}, so it is not imported',
  },
  {
    name: 'HCOGoldenImageWithNoArchitectureAnnotation',
    expr: 'kubevirt_hco_dataimportcrontemplate_with_architecture_annotation == 0',
    severity: 'warning',
    summary: 'Boot image {{ $labels.data_import_cron_name }} does not list its architectures',
  },
  {
    name: 'HCOMultiArchGoldenImagesDisabled',
    expr: 'kubevirt_hco_multi_arch_boot_images_enabled == 0',
    severity: 'warning',
    summary: 'The nodes have several architectures, and boot images are imported for one',
  },
  {
    name: 'DeprecatedMachineType',
    expr: 'kubevirt_vm_info * on (machine_type) group_left () max by (machine_type) (kubevirt_node_deprecated_machine_types)',
    for: '5m',
    severity: 'warning',
    summary: 'VM {{ $labels.namespace }}/{{ $labels.name }} has the deprecated machine type {{ $labels.machine_type }}',
  },
  ...LEVELS.map(([level, value]) => ({
    name: 'HCOOperatorConditionsUnhealthy',
    expr: `${HEALTH} == ${value}`,
    for: '10m',
    severity: level,
    impact: level,
    summary: "The virtualization stack is not healthy; the HyperConverged's conditions say why",
  })),
];

const volume = (measure: string): string =>
  `kubelet_volume_stats_${measure}_bytes{job="kubelet",metrics_path="/metrics"}`;
/** PromQL has no bit operators. */
const linkFlag = (bit: number, isSet: boolean): string =>
  `node_network_flags % ${2 * bit} ${isSet ? '>=' : '<'} ${bit}`;
const [IFF_UP, IFF_RUNNING, IFF_LOWER_UP] = [0x1, 0x40, 0x10000];
const BROKEN_LINK = [
  linkFlag(IFF_UP, true),
  linkFlag(IFF_RUNNING, false),
  linkFlag(IFF_LOWER_UP, false),
  'node_network_up{device!~"lo|tunbr|veth.+|ovs-system|genev_sys.+|br-int"} == 1',
  'node_network_carrier == 1',
].join(' and on (instance, device) ');

const CLUSTER_ALERTS: readonly Alert[] = [
  {
    name: 'HighCPUWorkload',
    expr: 'instance:node_cpu_utilisation:rate1m >= 0.9',
    for: '5m',
    severity: 'warning',
    summary: 'Node {{ $labels.instance }} uses 90% of its CPU or more',
  },
  {
    name: 'HAControlPlaneDown',
    expr: 'kube_node_role{role="control-plane"} * on (node) kube_node_status_condition{condition="Ready",status="true"} == 0',
    for: '5m',
    severity: 'critical',
    summary: 'Control-plane node {{ $labels.node }} is not ready',
  },
  {
    name: 'NodeNetworkInterfaceDown',
    expr: `count by (instance) (${BROKEN_LINK}) > 0`,
    for: '5m',
    severity: 'warning',
    summary: 'Node {{ $labels.instance }} has an interface that is turned on and does not run',
  },
  {
    name: 'PersistentVolumeFillingUp',
    expr: `${volume('available')} / ${volume('capacity')} < 0.1 and ${volume('used')} > 0 and predict_linear(${volume('available')}[6h], 4 * 86400) < 0 unless on (cluster, namespace, persistentvolumeclaim) kube_persistentvolumeclaim_access_mode{access_mode="ReadOnlyMany"} == 1`,
    for: '5m',
    severity: 'warning',
    summary: 'Volume {{ $labels.namespace }}/{{ $labels.persistentvolumeclaim }} will be full within four days',
  },
  {
    name: 'HighNodeCPUFrequency',
    expr: 'node_cpu_frequency_hertz > on (instance, cpu) group_left () 0.8 * node_cpu_frequency_max_hertz',
    for: '5m',
    severity: 'warning',
    summary: 'CPU {{ $labels.cpu }} of node {{ $labels.instance }} runs above 80% of its highest frequency',
  },
  {
    name: 'DuplicateWaspAgentDSDetected',
    expr: 'count(kube_daemonset_metadata_generation{namespace="wasp",daemonset="wasp-agent"}) > 0 and on () kubevirt_hco_memory_overcommit_percentage > 100',
    for: '1m',
    severity: 'warning',
    summary: "A wasp-agent in namespace wasp runs beside the operator's own; remove it",
    runbook:
      'https://github.com/openshift/runbooks/blob/master/alerts/openshift-virtualization-operator/DuplicateWaspAgentDSDetected.md',
  },
];

function alertGroup(alerts: readonly Alert[], component: string, runbooks: string): { name: string; rules: Rule[] } {
  const rules = alerts.map(({ name, severity, impact = 'none', summary, runbook, ...rest }) => ({
    alert: name,
    ...rest,
    labels: {
      severity,
      operator_health_impact: impact,
      kubernetes_operator_part_of: 'kubevirt',
      kubernetes_operator_component: component,
    },
    annotations: { summary, description: `${summary}.`, runbook_url: runbook ?? runbookUrl(runbooks, name) },
  }));
  return { name: 'alerts.rules', rules };
}

function recordingRules(): Rule[] {
  const firing = (impact: string): string =>
    `count(ALERTS{kubernetes_operator_part_of="kubevirt",alertstate="firing",operator_health_impact="${impact}"}) > 0`;
  const worst = [
    ...LEVELS.map(([level, value]) => `(vector(${value}) and on () (${HEALTH} == ${value} or ${firing(level)}))`),
    'vector(0)',
  ].join(' or ');
  const health = `label_replace(${worst}, "name", "${HCO_NAME}", "", "")`;
  return [
    { record: 'cluster:kubevirt_hco_operator_health_status:count', expr: health },
    { record: 'kubevirt_hyperconverged_operator_health_status', expr: health },
    {
      record: 'cluster:vmi_request_cpu_cores:sum',
      expr: 'sum(kube_pod_container_resource_requests{resource="cpu"} and on (pod) kube_pod_status_phase{phase="Running"} > 0 and on (pod) kube_pod_labels{label_kubevirt_io="virt-launcher"})',
    },
    { record: 'cnv_abnormal', expr: 'sum by (container, reason) (kubevirt_memory_delta_from_requested_bytes)' },
  ];
}

export function operatorRules(runbooks: string): PrometheusRule['spec'] {
  return {
    groups: [
      { name: 'recordingRules.rules', rules: recordingRules() },
      alertGroup(OPERATOR_ALERTS, OPERATOR, runbooks),
    ],
  };
}

/** Trouble of the cluster that hurts VMs. These need OpenShift's own metrics. */
export function clusterRules(runbooks: string): PrometheusRule['spec'] {
  return { groups: [alertGroup(CLUSTER_ALERTS, 'cnv-observability', runbooks)] };
}
