---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: hyperconverged-namespace-policy
  labels:
    app: kubevirt-hyperconverged
    app.kubernetes.io/managed-by: hco-operator
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
    app.kubernetes.io/component: deployment
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
      - apiGroups:
          - hco.kubevirt.io
        apiVersions:
          - v1
          - v1beta1
        operations:
          - CREATE
        resources:
          - hyperconvergeds
        scope: Namespaced
  validations:
    - expression: request.namespace == 'virt'
      message: a HyperConverged belongs in namespace virt
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: hyperconverged-namespace-policy-binding
  labels:
    app: kubevirt-hyperconverged
    app.kubernetes.io/managed-by: hco-operator
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
    app.kubernetes.io/component: deployment
spec:
  policyName: hyperconverged-namespace-policy
  validationActions:
    - Deny
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: kubevirt-hyperconverged-prometheus-rule
  labels:
    app: kubevirt-hyperconverged
    app.kubernetes.io/managed-by: hco-operator
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
    app.kubernetes.io/component: monitoring
  namespace: virt
spec:
  groups:
    - name: recordingRules.rules
      rules:
        - record: cluster:kubevirt_hco_operator_health_status:count
          expr: label_replace((vector(2) and on () (kubevirt_hco_system_health_status == 2 or count(ALERTS{kubernetes_operator_part_of="kubevirt",alertstate="firing",operator_health_impact="critical"}) > 0)) or (vector(1) and on () (kubevirt_hco_system_health_status == 1 or count(ALERTS{kubernetes_operator_part_of="kubevirt",alertstate="firing",operator_health_impact="warning"}) > 0)) or vector(0), "name", "kubevirt-hyperconverged", "", "")
        - record: kubevirt_hyperconverged_operator_health_status
          expr: label_replace((vector(2) and on () (kubevirt_hco_system_health_status == 2 or count(ALERTS{kubernetes_operator_part_of="kubevirt",alertstate="firing",operator_health_impact="critical"}) > 0)) or (vector(1) and on () (kubevirt_hco_system_health_status == 1 or count(ALERTS{kubernetes_operator_part_of="kubevirt",alertstate="firing",operator_health_impact="warning"}) > 0)) or vector(0), "name", "kubevirt-hyperconverged", "", "")
        - record: cluster:vmi_request_cpu_cores:sum
          expr: sum(kube_pod_container_resource_requests{resource="cpu"} and on (pod) kube_pod_status_phase{phase="Running"} > 0 and on (pod) kube_pod_labels{label_kubevirt_io="virt-launcher"})
        - record: cnv_abnormal
          expr: sum by (container, reason) (kubevirt_memory_delta_from_requested_bytes)
    - name: alerts.rules
      rules:
        - alert: KubeVirtCRModified
          expr: sum by (component_name) (kubevirt_hco_out_of_band_modifications_total - (kubevirt_hco_out_of_band_modifications_total offset 10m or kubevirt_hco_out_of_band_modifications_total * 0)) > 0
          labels:
            severity: warning
            operator_health_impact: warning
            kubernetes_operator_part_of: kubevirt
            kubernetes_operator_component: hyperconverged-cluster-operator
          annotations:
            summary: Someone edited {{ $labels.component_name }}, and the operator undid it; edit the HyperConverged instead
            description: Someone edited {{ $labels.component_name }}, and the operator undid it; edit the HyperConverged instead.
            runbook_url: https://runbooks.example/KubeVirtCRModified.html
        - alert: UnsupportedHCOModification
          expr: sum by (annotation_name, namespace) (kubevirt_hco_unsafe_modifications > 0)
          labels:
            severity: info
            operator_health_impact: none
            kubernetes_operator_part_of: kubevirt
            kubernetes_operator_component: hyperconverged-cluster-operator
          annotations:
            summary: The annotation {{ $labels.annotation_name }} patches an operand, which no upgrade is tested with
            description: The annotation {{ $labels.annotation_name }} patches an operand, which no upgrade is tested with.
            runbook_url: https://runbooks.example/UnsupportedHCOModification.html
        - alert: HCOInstallationIncomplete
          expr: kubevirt_hco_hyperconverged_cr_exists == 0
          for: 1h
          labels:
            severity: info
            operator_health_impact: critical
            kubernetes_operator_part_of: kubevirt
            kubernetes_operator_component: hyperconverged-cluster-operator
          annotations:
            summary: The operator runs, but there is no HyperConverged, so nothing is installed
            description: The operator runs, but there is no HyperConverged, so nothing is installed.
            runbook_url: https://runbooks.example/HCOInstallationIncomplete.html
        - alert: HCOMisconfiguredDescheduler
          expr: kubevirt_hco_misconfigured_descheduler == 1
          labels:
            severity: critical
            operator_health_impact: critical
            kubernetes_operator_part_of: kubevirt
            kubernetes_operator_component: hyperconverged-cluster-operator
          annotations:
            summary: The descheduler has no profile that suits VMs
            description: The descheduler has no profile that suits VMs.
            runbook_url: https://runbooks.example/HCOMisconfiguredDescheduler.html
        - alert: HCOGoldenImageWithNoSupportedArchitecture
          expr: kubevirt_hco_dataimportcrontemplate_with_supported_architectures == 0
          labels:
            severity: warning
            operator_health_impact: none
            kubernetes_operator_part_of: kubevirt
            kubernetes_operator_component: hyperconverged-cluster-operator
          annotations:
            summary: No node can run boot image {{ $labels.data_import_cron_name }}, so it is not imported
            description: No node can run boot image {{ $labels.data_import_cron_name }}, so it is not imported.
            runbook_url: https://runbooks.example/HCOGoldenImageWithNoSupportedArchitecture.html
        - alert: HCOGoldenImageWithNoArchitectureAnnotation
          expr: kubevirt_hco_dataimportcrontemplate_with_architecture_annotation == 0
          labels:
            severity: warning
            operator_health_impact: none
            kubernetes_operator_part_of: kubevirt
            kubernetes_operator_component: hyperconverged-cluster-operator
          annotations:
            summary: Boot image {{ $labels.data_import_cron_name }} does not list its architectures
            description: Boot image {{ $labels.data_import_cron_name }} does not list its architectures.
            runbook_url: https://runbooks.example/HCOGoldenImageWithNoArchitectureAnnotation.html
        - alert: HCOMultiArchGoldenImagesDisabled
          expr: kubevirt_hco_multi_arch_boot_images_enabled == 0
          labels:
            severity: warning
            operator_health_impact: none
            kubernetes_operator_part_of: kubevirt
            kubernetes_operator_component: hyperconverged-cluster-operator
          annotations:
            summary: The nodes have several architectures, and boot images are imported for one
            description: The nodes have several architectures, and boot images are imported for one.
            runbook_url: https://runbooks.example/HCOMultiArchGoldenImagesDisabled.html
        - alert: DeprecatedMachineType
          expr: kubevirt_vm_info * on (machine_type) group_left () max by (machine_type) (kubevirt_node_deprecated_machine_types)
          for: 5m
          labels:
            severity: warning
            operator_health_impact: none
            kubernetes_operator_part_of: kubevirt
            kubernetes_operator_component: hyperconverged-cluster-operator
          annotations:
            summary: VM {{ $labels.namespace }}/{{ $labels.name }} has the deprecated machine type {{ $labels.machine_type }}
            description: VM {{ $labels.namespace }}/{{ $labels.name }} has the deprecated machine type {{ $labels.machine_type }}.
            runbook_url: https://runbooks.example/DeprecatedMachineType.html
        - alert: HCOOperatorConditionsUnhealthy
          expr: kubevirt_hco_system_health_status == 2
          for: 10m
          labels:
            severity: critical
            operator_health_impact: critical
            kubernetes_operator_part_of: kubevirt
            kubernetes_operator_component: hyperconverged-cluster-operator
          annotations:
            summary: The virtualization stack is not healthy; the HyperConverged's conditions say why
            description: The virtualization stack is not healthy; the HyperConverged's conditions say why.
            runbook_url: https://runbooks.example/HCOOperatorConditionsUnhealthy.html
        - alert: HCOOperatorConditionsUnhealthy
          expr: kubevirt_hco_system_health_status == 1
          for: 10m
          labels:
            severity: warning
            operator_health_impact: warning
            kubernetes_operator_part_of: kubevirt
            kubernetes_operator_component: hyperconverged-cluster-operator
          annotations:
            summary: The virtualization stack is not healthy; the HyperConverged's conditions say why
            description: The virtualization stack is not healthy; the HyperConverged's conditions say why.
            runbook_url: https://runbooks.example/HCOOperatorConditionsUnhealthy.html
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: hyperconverged-cluster-operator-metrics
  labels:
    app: kubevirt-hyperconverged
    app.kubernetes.io/managed-by: hco-operator
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
    app.kubernetes.io/component: monitoring
  namespace: virt
rules:
  - apiGroups:
      - ""
    resources:
      - services
      - endpoints
      - pods
    verbs:
      - get
      - list
      - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: hyperconverged-cluster-operator-metrics
  labels:
    app: kubevirt-hyperconverged
    app.kubernetes.io/managed-by: hco-operator
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
    app.kubernetes.io/component: monitoring
  namespace: virt
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: hyperconverged-cluster-operator-metrics
subjects:
  - kind: ServiceAccount
    name: prometheus-k8s
    namespace: openshift-monitoring
---
apiVersion: v1
kind: Service
metadata:
  name: kubevirt-hyperconverged-operator-metrics
  namespace: virt
  labels:
    app: kubevirt-hyperconverged
    app.kubernetes.io/managed-by: hco-operator
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
    app.kubernetes.io/component: monitoring
spec:
  selector:
    name: hyperconverged-cluster-operator
  ports:
    - name: http-metrics
      port: 8443
      targetPort: 8443
      protocol: TCP
---
apiVersion: v1
kind: Secret
metadata:
  name: hco-bearer-auth
  namespace: virt
  labels:
    app: kubevirt-hyperconverged
    app.kubernetes.io/managed-by: hco-operator
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
    app.kubernetes.io/component: monitoring
type: Opaque
data:
  token: ""
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: kubevirt-hyperconverged-operator-metrics
  namespace: virt
  labels:
    app: kubevirt-hyperconverged
    app.kubernetes.io/managed-by: hco-operator
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
    app.kubernetes.io/component: monitoring
  annotations:
    hco.kubevirt.io/token-digest: e3b0c44298fc1c14
spec:
  selector:
    matchLabels:
      app: kubevirt-hyperconverged
      app.kubernetes.io/managed-by: hco-operator
      app.kubernetes.io/part-of: hyperconverged-cluster
      app.kubernetes.io/version: 1.18.1
      app.kubernetes.io/component: monitoring
  namespaceSelector: {}
  endpoints:
    - port: http-metrics
      scheme: https
      authorization:
        credentials:
          name: hco-bearer-auth
          key: token
      tlsConfig:
        insecureSkipVerify: true
        ca: {}
        cert: {}
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: kubevirt-cnv-prometheus-rules
  labels:
    app: kubevirt-hyperconverged
    app.kubernetes.io/managed-by: hco-operator
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
    app.kubernetes.io/component: monitoring
  namespace: virt
spec:
  groups:
    - name: alerts.rules
      rules:
        - alert: HighCPUWorkload
          expr: instance:node_cpu_utilisation:rate1m >= 0.9
          for: 5m
          labels:
            severity: warning
            operator_health_impact: none
            kubernetes_operator_part_of: kubevirt
            kubernetes_operator_component: cnv-observability
          annotations:
            summary: Node {{ $labels.instance }} uses 90% of its CPU or more
            description: Node {{ $labels.instance }} uses 90% of its CPU or more.
            runbook_url: https://runbooks.example/HighCPUWorkload.html
        - alert: HAControlPlaneDown
          expr: kube_node_role{role="control-plane"} * on (node) kube_node_status_condition{condition="Ready",status="true"} == 0
          for: 5m
          labels:
            severity: critical
            operator_health_impact: none
            kubernetes_operator_part_of: kubevirt
            kubernetes_operator_component: cnv-observability
          annotations:
            summary: Control-plane node {{ $labels.node }} is not ready
            description: Control-plane node {{ $labels.node }} is not ready.
            runbook_url: https://runbooks.example/HAControlPlaneDown.html
        - alert: NodeNetworkInterfaceDown
          expr: count by (instance) (node_network_flags % 2 >= 1 and on (instance, device) node_network_flags % 128 < 64 and on (instance, device) node_network_flags % 131072 < 65536 and on (instance, device) node_network_up{device!~"lo|tunbr|veth.+|ovs-system|genev_sys.+|br-int"} == 1 and on (instance, device) node_network_carrier == 1) > 0
          for: 5m
          labels:
            severity: warning
            operator_health_impact: none
            kubernetes_operator_part_of: kubevirt
            kubernetes_operator_component: cnv-observability
          annotations:
            summary: Node {{ $labels.instance }} has an interface that is turned on and does not run
            description: Node {{ $labels.instance }} has an interface that is turned on and does not run.
            runbook_url: https://runbooks.example/NodeNetworkInterfaceDown.html
        - alert: PersistentVolumeFillingUp
          expr: kubelet_volume_stats_available_bytes{job="kubelet",metrics_path="/metrics"} / kubelet_volume_stats_capacity_bytes{job="kubelet",metrics_path="/metrics"} < 0.1 and kubelet_volume_stats_used_bytes{job="kubelet",metrics_path="/metrics"} > 0 and predict_linear(kubelet_volume_stats_available_bytes{job="kubelet",metrics_path="/metrics"}[6h], 4 * 86400) < 0 unless on (cluster, namespace, persistentvolumeclaim) kube_persistentvolumeclaim_access_mode{access_mode="ReadOnlyMany"} == 1
          for: 5m
          labels:
            severity: warning
            operator_health_impact: none
            kubernetes_operator_part_of: kubevirt
            kubernetes_operator_component: cnv-observability
          annotations:
            summary: Volume {{ $labels.namespace }}/{{ $labels.persistentvolumeclaim }} will be full within four days
            description: Volume {{ $labels.namespace }}/{{ $labels.persistentvolumeclaim }} will be full within four days.
            runbook_url: https://runbooks.example/PersistentVolumeFillingUp.html
        - alert: HighNodeCPUFrequency
          expr: node_cpu_frequency_hertz > on (instance, cpu) group_left () 0.8 * node_cpu_frequency_max_hertz
          for: 5m
          labels:
            severity: warning
            operator_health_impact: none
            kubernetes_operator_part_of: kubevirt
            kubernetes_operator_component: cnv-observability
          annotations:
            summary: CPU {{ $labels.cpu }} of node {{ $labels.instance }} runs above 80% of its highest frequency
            description: CPU {{ $labels.cpu }} of node {{ $labels.instance }} runs above 80% of its highest frequency.
            runbook_url: https://runbooks.example/HighNodeCPUFrequency.html
        - alert: DuplicateWaspAgentDSDetected
          expr: count(kube_daemonset_metadata_generation{namespace="wasp",daemonset="wasp-agent"}) > 0 and on () kubevirt_hco_memory_overcommit_percentage > 100
          for: 1m
          labels:
            severity: warning
            operator_health_impact: none
            kubernetes_operator_part_of: kubevirt
            kubernetes_operator_component: cnv-observability
          annotations:
            summary: A wasp-agent in namespace wasp runs beside the operator's own; remove it
            description: A wasp-agent in namespace wasp runs beside the operator's own; remove it.
            runbook_url: https://github.com/openshift/runbooks/blob/master/alerts/openshift-virtualization-operator/DuplicateWaspAgentDSDetected.md
---
apiVersion: perses.dev/v1alpha1
kind: PersesDashboard
metadata:
  name: perses-dashboard-node-memory-overview
  labels:
    app: kubevirt-hyperconverged
    app.kubernetes.io/managed-by: hco-operator
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
    app.kubernetes.io/component: monitoring
  namespace: virt
spec:
  display:
    name: Node memory
  duration: 1h
  panels:
    used:
      kind: Panel
      spec:
        display:
          name: Memory in use, as a share of each node
        plugin:
          kind: TimeSeriesChart
          spec:
            legend:
              position: bottom
        queries:
          - kind: TimeSeriesQuery
            spec:
              plugin:
                kind: PrometheusTimeSeriesQuery
                spec:
                  query: 1 - node_memory_MemAvailable_bytes / node_memory_MemTotal_bytes
                  seriesNameFormat: "{{instance}}"
    pressure:
      kind: Panel
      spec:
        display:
          name: Share of time spent waiting for memory
        plugin:
          kind: TimeSeriesChart
          spec:
            legend:
              position: bottom
        queries:
          - kind: TimeSeriesQuery
            spec:
              plugin:
                kind: PrometheusTimeSeriesQuery
                spec:
                  query: rate(node_pressure_memory_waiting_seconds_total[5m])
                  seriesNameFormat: "{{instance}}"
    swap:
      kind: Panel
      spec:
        display:
          name: Bytes of swap in use
        plugin:
          kind: TimeSeriesChart
          spec:
            legend:
              position: bottom
        queries:
          - kind: TimeSeriesQuery
            spec:
              plugin:
                kind: PrometheusTimeSeriesQuery
                spec:
                  query: node_memory_SwapTotal_bytes - node_memory_SwapFree_bytes
                  seriesNameFormat: "{{instance}}"
    guests:
      kind: Panel
      spec:
        display:
          name: Bytes of memory that each node's VMs hold
        plugin:
          kind: TimeSeriesChart
          spec:
            legend:
              position: bottom
        queries:
          - kind: TimeSeriesQuery
            spec:
              plugin:
                kind: PrometheusTimeSeriesQuery
                spec:
                  query: label_replace(sum by (node) (kubevirt_vmi_memory_resident_bytes), "instance", "$1", "node", "(.*)")
                  seriesNameFormat: "{{instance}}"
  layouts:
    - kind: Grid
      spec:
        items:
          - x: 0
            "y": 0
            width: 12
            height: 8
            content:
              $ref: "#/spec/panels/used"
          - x: 12
            "y": 0
            width: 12
            height: 8
            content:
              $ref: "#/spec/panels/pressure"
          - x: 0
            "y": 8
            width: 12
            height: 8
            content:
              $ref: "#/spec/panels/swap"
          - x: 12
            "y": 8
            width: 12
            height: 8
            content:
              $ref: "#/spec/panels/guests"
---
apiVersion: perses.dev/v1alpha1
kind: PersesDatasource
metadata:
  name: perses-thanos-datasource
  labels:
    app: kubevirt-hyperconverged
    app.kubernetes.io/managed-by: hco-operator
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
    app.kubernetes.io/component: monitoring
  namespace: virt
spec:
  config:
    display:
      name: OpenShift's metrics
    default: true
    plugin:
      kind: PrometheusDatasource
      spec:
        proxy:
          kind: HTTPProxy
          spec:
            url: https://thanos-querier.openshift-monitoring.svc.cluster.local:9091
            secret: perses-thanos-datasource-secret
  client:
    tls:
      enable: true
      caCert:
        type: file
        certPath: /ca/service-ca.crt
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata:
  name: kubevirt-cluster-critical
  labels:
    app: kubevirt-hyperconverged
    app.kubernetes.io/managed-by: hco-operator
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
    app.kubernetes.io/component: compute
value: 1000000000
description: For KubeVirt's own components, and nothing else.
---
apiVersion: kubevirt.io/v1
kind: KubeVirt
metadata:
  name: kubevirt-kubevirt-hyperconverged
  namespace: virt
  labels:
    app: kubevirt-hyperconverged
    app.kubernetes.io/managed-by: hco-operator
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
    app.kubernetes.io/component: compute
  annotations:
    alpha.kubevirt.io/EmulatorThreadCompleteToEvenParity: ""
spec:
  certificateRotateStrategy:
    selfSigned:
      ca:
        duration: 96h0m0s
        renewBefore: 30h0m0s
      server:
        duration: 36h0m0s
        renewBefore: 1h30m0s
  configuration:
    apiConfiguration:
      restClient:
        rateLimiter:
          tokenBucketRateLimiter:
            qps: 120
            burst: 240
    controllerConfiguration:
      restClient:
        rateLimiter:
          tokenBucketRateLimiter:
            qps: 120
            burst: 240
    handlerConfiguration:
      restClient:
        rateLimiter:
          tokenBucketRateLimiter:
            qps: 120
            burst: 240
    webhookConfiguration:
      restClient:
        rateLimiter:
          tokenBucketRateLimiter:
            qps: 120
            burst: 240
    architectureConfiguration:
      amd64:
        machineType: pc-q35-9.2
        emulatedMachines:
          - q35*
          - pc-q35*
        ovmfPath: /usr/share/OVMF
      arm64:
        machineType: virt
        emulatedMachines:
          - virt*
        ovmfPath: /usr/share/AAVMF
      s390x:
        machineType: s390-ccw-virtio
        emulatedMachines:
          - s390-ccw-virtio*
      defaultArchitecture: amd64
    autoCPULimitNamespaceLabelSelector:
      matchLabels:
        example.com/limits: auto
    changedBlockTrackingLabelSelectors:
      namespaceLabelSelector:
        matchLabels:
          example.com/backup: "yes"
      virtualMachineLabelSelector:
        matchExpressions:
          - key: example.com/tier
            operator: In
            values:
              - gold
    commonInstancetypesDeployment:
      enabled: false
    cpuModel: Icelake-Server
    defaultRuntimeClass: vms
    developerConfiguration:
      cpuAllocationRatio: 4
      diskVerification:
        memoryLimit: 2G
      featureGates:
        - CPUManager
        - Snapshot
        - ExpandDisks
        - HostDevices
        - VMExport
        - KubevirtSeccompProfile
        - LiveUpdateNADRef
        - DownwardMetrics
        - PersistentReservation
        - AlignCPUs
        - ObjectGraph
        - DeclarativeHotplugVolumes
        - PasstBinding
        - PCINUMAAwareTopology
        - SecureExecution
        - IncrementalBackup
        - UtilityVolumes
        - ConfigurableHypervisor
        - OptOutRoleAggregation
        - ContainerPathVolumes
      logVerbosity:
        nodeVerbosity:
          worker-1: 9
        virtAPI: 1
        virtController: 2
        virtHandler: 3
        virtLauncher: 4
        virtOperator: 5
        virtSynchronizationController: 6
      memoryOvercommit: 150
      useEmulation: true
    evictionStrategy: LiveMigrateIfPossible
    hypervisors:
      - name: hyperv-direct
    instancetype:
      referencePolicy: expand
    ksmConfiguration:
      nodeLabelSelector:
        matchLabels:
          example.com/ksm: "yes"
    liveUpdateConfiguration:
      maxCpuSockets: 16
      maxGuest: 64Gi
      maxHotplugRatio: 3
    mediatedDevicesConfiguration:
      mediatedDeviceTypes:
        - nvidia-231
      nodeMediatedDeviceTypes:
        - mediatedDeviceTypes:
            - nvidia-233
          nodeSelector:
            example.com/gpu: large
        - nodeSelector:
            example.com/gpu: old
          mediatedDeviceTypes:
            - nvidia-11
    migrations:
      allowAutoConverge: true
      allowPostCopy: true
      bandwidthPerMigration: 96Mi
      completionTimeoutPerGiB: 300
      network: migrations
      parallelMigrationsPerCluster: 8
      parallelOutboundMigrationsPerNode: 3
      progressTimeout: 200
    network:
      defaultNetworkInterface: masquerade
      binding:
        tap:
          domainAttachmentType: tap
          downwardAPI: device-info
          networkAttachmentDefinition: default/tap
          sidecarImage: mirror.example/tap:1
          migration:
            method: link-refresh
          computeResourceOverhead:
            requests:
              memory: 20Mi
        l2bridge:
          domainAttachmentType: managedTap
          migration: {}
        passt:
          computeResourceOverhead:
            requests:
              memory: 250Mi
          migration: {}
          networkAttachmentDefinition: default/primary-udn-kubevirt-binding
          sidecarImage: quay.io/kubevirt/network-passt-binding@sha256:47f06f3c1482bc3fa13741ea7d483ba054b24441edbde12469581b48e3c71ca3
    obsoleteCPUModels:
      "486": true
      486-v1: true
      Conroe: true
      Conroe-v1: true
      Opteron_G1: true
      Opteron_G1-v1: true
      Opteron_G2: true
      Opteron_G2-v1: true
      athlon: true
      athlon-v1: true
      core2duo: true
      core2duo-v1: true
      coreduo: true
      coreduo-v1: true
      kvm32: true
      kvm32-v1: true
      kvm64: true
      kvm64-v1: true
      n270: true
      n270-v1: true
      pentium: true
      pentium-v1: true
      pentium2: true
      pentium2-v1: true
      pentium3: true
      pentium3-v1: true
      pentiumpro: true
      pentiumpro-v1: true
      phenom: true
      phenom-v1: true
      qemu32: true
      qemu32-v1: true
      qemu64: true
      qemu64-v1: true
      Nehalem: true
      Penryn: true
    permittedHostDevices:
      mediatedDevices:
        - externalResourceProvider: true
          resourceName: example.com/t4-2q
          mdevNameSelector: GRID T4-2Q
      pciHostDevices:
        - resourceName: example.com/nic
          pciVendorSelector: 8086:1572
      usb:
        - resourceName: example.com/dongle
          selectors:
            - product: abcd
              vendor: "1234"
    roleAggregationStrategy: Manual
    seccompConfiguration:
      virtualMachineInstanceProfile:
        customProfile:
          localhostProfile: kubevirt/kubevirt.json
    smbios:
      family: Lab
      sku: "7"
    tlsConfiguration:
      minTLSVersion: VersionTLS12
      ciphers:
        - TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256
        - TLS_ECDHE_ECDSA_WITH_AES_256_GCM_SHA384
    virtualMachineOptions:
      disableFreePageReporting: {}
      disableSerialConsoleLog: {}
    vmRolloutStrategy: LiveUpdate
    vmStateStorageClass: state
    cpuRequest: 150m
  customizeComponents: {}
  infra:
    nodePlacement:
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - preference:
                matchExpressions:
                  - key: example.com/stable
                    operator: Exists
              weight: 5
      nodeSelector:
        example.com/pool: infra
      tolerations:
        - effect: NoSchedule
          key: example.com/infra
          operator: Exists
  productComponent: compute
  productName: hyperconverged-cluster
  productVersion: 1.18.1
  serviceMonitorNamespace: virt
  uninstallStrategy: RemoveWorkloads
  workloadUpdateStrategy:
    batchEvictionInterval: 1m30s
    batchEvictionSize: 4
    workloadUpdateMethods:
      - LiveMigrate
      - Evict
  workloads:
    nodePlacement:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - key: example.com/drained
                    operator: DoesNotExist
      nodeSelector:
        example.com/pool: vms
      tolerations:
        - effect: NoExecute
          key: example.com/vms
          operator: Equal
          value: "yes"
          tolerationSeconds: 30
---
apiVersion: cdi.kubevirt.io/v1beta1
kind: CDI
metadata:
  name: cdi-kubevirt-hyperconverged
  labels:
    app: kubevirt-hyperconverged
    app.kubernetes.io/managed-by: hco-operator
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
    app.kubernetes.io/component: storage
  annotations:
    cdi.kubevirt.io/configAuthority: ""
spec:
  certConfig:
    ca:
      duration: 96h0m0s
      renewBefore: 30h0m0s
    server:
      duration: 36h0m0s
      renewBefore: 1h30m0s
  config:
    insecureRegistries:
      - lab.example:5000
    featureGates:
      - HonorWaitForFirstConsumer
      - DataVolumeClaimAdoption
      - WebhookPvcRendering
    filesystemOverhead:
      global: "0.08"
      storageClass:
        fast: "0.03"
    logVerbosity: 3
    podResourceRequirements:
      limits:
        cpu: "2"
        memory: 1Gi
      requests:
        cpu: 250m
        memory: 128Mi
    scratchSpaceStorageClass: scratch
    tlsSecurityProfile:
      type: Custom
      custom:
        ciphers:
          - ECDHE-RSA-AES128-GCM-SHA256
          - ECDHE-ECDSA-AES256-GCM-SHA384
        minTLSVersion: VersionTLS12
    preallocation: true
  customizeComponents: {}
  infra:
    affinity:
      nodeAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
          - preference:
              matchExpressions:
                - key: example.com/stable
                  operator: Exists
            weight: 5
    nodeSelector:
      example.com/pool: infra
    tolerations:
      - effect: NoSchedule
        key: example.com/infra
        operator: Exists
  uninstallStrategy: RemoveWorkloads
  workload:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
            - matchExpressions:
                - key: example.com/drained
                  operator: DoesNotExist
    nodeSelector:
      example.com/pool: vms
    tolerations:
      - effect: NoExecute
        key: example.com/vms
        operator: Equal
        value: "yes"
        tolerationSeconds: 30
---
apiVersion: networkaddonsoperator.network.kubevirt.io/v1
kind: NetworkAddonsConfig
metadata:
  name: cluster
  labels:
    app: kubevirt-hyperconverged
    app.kubernetes.io/managed-by: hco-operator
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
    app.kubernetes.io/component: network
spec:
  kubeMacPool:
    rangeEnd: 02:10:00:FF:FF:FF
    rangeStart: "02:10:00:00:00:00"
  kubeSecondaryDNS:
    domain: lab.example
    nameServerIP: 192.0.2.53
  kubevirtIpamController:
    defaultNetworkNADNamespace: openshift-ovn-kubernetes
  linuxBridge: {}
  multus: {}
  ovs: {}
  placementConfiguration:
    infra:
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - preference:
                matchExpressions:
                  - key: example.com/stable
                    operator: Exists
              weight: 5
      nodeSelector:
        example.com/pool: infra
      tolerations:
        - effect: NoSchedule
          key: example.com/infra
          operator: Exists
    workloads:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - key: example.com/drained
                    operator: DoesNotExist
      nodeSelector:
        example.com/pool: vms
      tolerations:
        - effect: NoExecute
          key: example.com/vms
          operator: Equal
          value: "yes"
          tolerationSeconds: 30
  selfSignConfiguration:
    caRotateInterval: 96h0m0s
    caOverlapInterval: 30h0m0s
    certRotateInterval: 36h0m0s
    certOverlapInterval: 1h30m0s
  tlsSecurityProfile:
    type: Custom
    custom:
      ciphers:
        - ECDHE-RSA-AES128-GCM-SHA256
        - ECDHE-ECDSA-AES256-GCM-SHA384
      minTLSVersion: VersionTLS12
  imagePullPolicy: Always
---
apiVersion: mtq.kubevirt.io/v1alpha1
kind: MTQ
metadata:
  name: mtq-kubevirt-hyperconverged
  labels:
    app: kubevirt-hyperconverged
    app.kubernetes.io/managed-by: hco-operator
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
    app.kubernetes.io/component: multi-tenant
spec:
  certConfig:
    ca:
      duration: 96h0m0s
      renewBefore: 30h0m0s
    server:
      duration: 36h0m0s
      renewBefore: 1h30m0s
  imagePullPolicy: IfNotPresent
  infra:
    affinity:
      nodeAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
          - preference:
              matchExpressions:
                - key: example.com/stable
                  operator: Exists
            weight: 5
    nodeSelector:
      example.com/pool: infra
    tolerations:
      - effect: NoSchedule
        key: example.com/infra
        operator: Exists
  priorityClass: kubevirt-cluster-critical
  workload:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
            - matchExpressions:
                - key: example.com/drained
                  operator: DoesNotExist
    nodeSelector:
      example.com/pool: vms
    tolerations:
      - effect: NoExecute
        key: example.com/vms
        operator: Equal
        value: "yes"
        tolerationSeconds: 30
---
apiVersion: aaq.kubevirt.io/v1alpha1
kind: AAQ
metadata:
  name: aaq-kubevirt-hyperconverged
  labels:
    app: kubevirt-hyperconverged
    app.kubernetes.io/managed-by: hco-operator
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
    app.kubernetes.io/component: quota-management
spec:
  certConfig:
    ca:
      duration: 96h0m0s
      renewBefore: 30h0m0s
    server:
      duration: 36h0m0s
      renewBefore: 1h30m0s
  imagePullPolicy: IfNotPresent
  infra:
    affinity:
      nodeAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
          - preference:
              matchExpressions:
                - key: example.com/stable
                  operator: Exists
            weight: 5
    nodeSelector:
      example.com/pool: infra
    tolerations:
      - effect: NoSchedule
        key: example.com/infra
        operator: Exists
  priorityClass: kubevirt-cluster-critical
  workload:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
            - matchExpressions:
                - key: example.com/drained
                  operator: DoesNotExist
    nodeSelector:
      example.com/pool: vms
    tolerations:
      - effect: NoExecute
        key: example.com/vms
        operator: Equal
        value: "yes"
        tolerationSeconds: 30
  configuration:
    allowApplicationAwareClusterResourceQuota: true
    vmiCalculatorConfiguration:
      configName: VirtualResources
  namespaceSelector:
    matchLabels:
      example.com/quota: "yes"
  tlsSecurityProfile:
    type: Custom
    custom:
      ciphers:
        - ECDHE-RSA-AES128-GCM-SHA256
        - ECDHE-ECDSA-AES256-GCM-SHA384
      minTLSVersion: VersionTLS12
---
apiVersion: migrations.kubevirt.io/v1alpha1
kind: MigController
metadata:
  name: migcontroller-kubevirt-hyperconverged
  namespace: virt
  labels:
    app: kubevirt-hyperconverged
    app.kubernetes.io/managed-by: hco-operator
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
    app.kubernetes.io/component: migration
spec:
  imagePullPolicy: IfNotPresent
  infra:
    affinity:
      nodeAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
          - preference:
              matchExpressions:
                - key: example.com/stable
                  operator: Exists
            weight: 5
    nodeSelector:
      example.com/pool: infra
    tolerations:
      - effect: NoSchedule
        key: example.com/infra
        operator: Exists
  tlsSecurityProfile:
    type: Custom
    custom:
      ciphers:
        - ECDHE-RSA-AES128-GCM-SHA256
        - ECDHE-ECDSA-AES256-GCM-SHA384
      minTLSVersion: VersionTLS12
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: passt-binding-cni
  namespace: virt
  labels:
    app: kubevirt-hyperconverged
    app.kubernetes.io/managed-by: hco-operator
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
    app.kubernetes.io/component: network
    tier: node
spec:
  selector:
    matchLabels:
      name: passt-binding-cni
  updateStrategy:
    type: RollingUpdate
    rollingUpdate:
      maxSurge: 0
      maxUnavailable: 10%
  template:
    metadata:
      labels:
        app: passt-binding-cni
        name: passt-binding-cni
        tier: node
      annotations:
        description: Copies passt's CNI plugin onto the node
    spec:
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - preference:
                matchExpressions:
                  - key: example.com/stable
                    operator: Exists
              weight: 5
      nodeSelector:
        example.com/pool: infra
      tolerations:
        - effect: NoSchedule
          key: example.com/infra
          operator: Exists
      priorityClassName: system-cluster-critical
      serviceAccountName: passt-binding-cni
      containers:
        - name: installer
          image: quay.io/kubevirt/network-passt-binding-cni@sha256:a0bf3055453309691479b8cb36159e2769fc42e4e58826e847419dc28e7c2d58
          imagePullPolicy: IfNotPresent
          command:
            - /bin/sh
            - -ce
          args:
            - |-
              ls -la "/cni/kubevirt-passt-binding"
              cp -f "/cni/kubevirt-passt-binding" "/opt/cni/bin"
              echo "passt binding CNI plugin installation complete..sleep infinity"
              sleep 2147483647
          resources:
            requests:
              cpu: 10m
              memory: 15Mi
          securityContext:
            privileged: true
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
            - name: cnibin
              mountPath: /opt/cni/bin
      volumes:
        - name: cnibin
          hostPath:
            path: /var/lib/cni/bin
---
apiVersion: k8s.cni.cncf.io/v1
kind: NetworkAttachmentDefinition
metadata:
  name: primary-udn-kubevirt-binding
  namespace: default
  labels:
    app: kubevirt-hyperconverged
    app.kubernetes.io/managed-by: hco-operator
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
    app.kubernetes.io/component: network
spec:
  config: |-
    {
      "cniVersion": "1.0.0",
      "name": "primary-udn-kubevirt-binding",
      "plugins": [
        {
          "type": "kubevirt-passt-binding"
        }
      ]
    }
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: passt-binding-cni
  namespace: virt
  labels:
    app: kubevirt-hyperconverged
    app.kubernetes.io/managed-by: hco-operator
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
    app.kubernetes.io/component: network
---
apiVersion: security.openshift.io/v1
kind: SecurityContextConstraints
metadata:
  name: passt-binding-cni
  labels:
    app: kubevirt-hyperconverged
    app.kubernetes.io/managed-by: hco-operator
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
    app.kubernetes.io/component: network
allowHostDirVolumePlugin: true
allowHostIPC: false
allowHostNetwork: false
allowHostPID: false
allowHostPorts: false
allowPrivilegedContainer: true
allowedCapabilities: null
defaultAddCapabilities: null
fsGroup: {}
groups: null
priority: null
readOnlyRootFilesystem: false
requiredDropCapabilities: null
runAsUser:
  type: RunAsAny
seLinuxContext:
  type: RunAsAny
supplementalGroups: {}
users:
  - system:serviceaccount:virt:passt-binding-cni
volumes:
  - "*"
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: kubevirt-aie-webhook
  namespace: virt
  labels:
    app: kubevirt-hyperconverged
    app.kubernetes.io/managed-by: hco-operator
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
    app.kubernetes.io/component: aie-webhook
---
apiVersion: v1
kind: Service
metadata:
  name: kubevirt-aie-webhook
  namespace: virt
  labels:
    app: kubevirt-hyperconverged
    app.kubernetes.io/managed-by: hco-operator
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
    app.kubernetes.io/component: aie-webhook
  annotations:
    service.beta.openshift.io/serving-cert-secret-name: kubevirt-aie-webhook-tls
spec:
  selector:
    app: kubevirt-hyperconverged
    app.kubernetes.io/component: aie-webhook
  ports:
    - name: https
      port: 443
      targetPort: 9443
      protocol: TCP
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: kubevirt-aie-webhook
  namespace: virt
  labels:
    app: kubevirt-hyperconverged
    app.kubernetes.io/managed-by: hco-operator
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
    app.kubernetes.io/component: aie-webhook
spec:
  replicas: 1
  selector:
    matchLabels:
      app: kubevirt-hyperconverged
      app.kubernetes.io/component: aie-webhook
  template:
    metadata:
      labels:
        app: kubevirt-hyperconverged
        app.kubernetes.io/managed-by: hco-operator
        app.kubernetes.io/part-of: hyperconverged-cluster
        app.kubernetes.io/version: 1.18.1
        app.kubernetes.io/component: aie-webhook
    spec:
      serviceAccountName: kubevirt-aie-webhook
      containers:
        - name: webhook
          image: quay.io/kubevirt/kubevirt-aie-webhook@sha256:d5aafc2c9ea71fc03c92a5f73d1c612996a20cff59051e029f82774210ff457e
          imagePullPolicy: IfNotPresent
          args:
            - --metrics-bind-address=:8443
            - --metrics-secure=true
            - --webhook-cert-path=/tmp/k8s-webhook-server/serving-certs
            - --metrics-cert-path=/tmp/k8s-webhook-server/serving-certs
            - --tls-min-version=VersionTLS12
            - --tls-cipher-suites=TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256,TLS_ECDHE_ECDSA_WITH_AES_256_GCM_SHA384
          env:
            - name: NAMESPACE
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.namespace
          ports:
            - name: https
              containerPort: 9443
              protocol: TCP
            - name: metrics
              containerPort: 8443
              protocol: TCP
            - name: health
              containerPort: 8081
              protocol: TCP
          livenessProbe:
            httpGet:
              path: /healthz
              port: 8081
            initialDelaySeconds: 5
            periodSeconds: 10
          readinessProbe:
            httpGet:
              path: /readyz
              port: 8081
            initialDelaySeconds: 5
            periodSeconds: 10
          resources:
            requests:
              cpu: 100m
              memory: 64Mi
            limits:
              cpu: 200m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
            readOnlyRootFilesystem: true
          volumeMounts:
            - name: tls-cert
              mountPath: /tmp/k8s-webhook-server/serving-certs
              readOnly: true
      volumes:
        - name: tls-cert
          secret:
            secretName: kubevirt-aie-webhook-tls
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: kubevirt-aie-launcher-config
  namespace: virt
  labels:
    app: kubevirt-hyperconverged
    app.kubernetes.io/managed-by: hco-operator
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
    app.kubernetes.io/component: aie-webhook
data:
  config.yaml: |
    rules:
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: kubevirt-aie-webhook
  labels:
    app: kubevirt-hyperconverged
    app.kubernetes.io/managed-by: hco-operator
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
    app.kubernetes.io/component: aie-webhook
rules:
  - apiGroups:
      - kubevirt.io
    resources:
      - virtualmachineinstances
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - ""
    resources:
      - configmaps
    verbs:
      - get
      - list
      - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: kubevirt-aie-webhook
  labels:
    app: kubevirt-hyperconverged
    app.kubernetes.io/managed-by: hco-operator
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
    app.kubernetes.io/component: aie-webhook
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: kubevirt-aie-webhook
subjects:
  - kind: ServiceAccount
    name: kubevirt-aie-webhook
    namespace: virt
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: kubevirt-aie-webhook
  labels:
    app: kubevirt-hyperconverged
    app.kubernetes.io/managed-by: hco-operator
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
    app.kubernetes.io/component: aie-webhook
  annotations:
    service.beta.openshift.io/inject-cabundle: "true"
webhooks:
  - name: virt-launcher-mutator.kubevirt.io
    admissionReviewVersions:
      - v1
    clientConfig:
      service:
        name: kubevirt-aie-webhook
        namespace: virt
        path: /mutate-pods
        port: 443
    failurePolicy: Fail
    objectSelector:
      matchLabels:
        kubevirt.io: virt-launcher
    rules:
      - apiGroups:
          - ""
        apiVersions:
          - v1
        operations:
          - CREATE
        resources:
          - pods
        scope: Namespaced
    sideEffects: None
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: iommufd-device-plugin
  namespace: virt
  labels:
    app: kubevirt-hyperconverged
    app.kubernetes.io/managed-by: hco-operator
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
    app.kubernetes.io/component: iommufd-device-plugin
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: iommufd-device-plugin
  namespace: virt
  labels:
    app: kubevirt-hyperconverged
    app.kubernetes.io/managed-by: hco-operator
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
    app.kubernetes.io/component: iommufd-device-plugin
spec:
  selector:
    matchLabels:
      app: kubevirt-hyperconverged
      app.kubernetes.io/component: iommufd-device-plugin
  updateStrategy:
    type: RollingUpdate
  template:
    metadata:
      labels:
        app: kubevirt-hyperconverged
        app.kubernetes.io/managed-by: hco-operator
        app.kubernetes.io/part-of: hyperconverged-cluster
        app.kubernetes.io/version: 1.18.1
        app.kubernetes.io/component: iommufd-device-plugin
    spec:
      nodeSelector:
        node-role.kubernetes.io/worker: ""
      priorityClassName: system-node-critical
      serviceAccountName: iommufd-device-plugin
      containers:
        - name: iommufd-device-plugin
          image: quay.io/kubevirt/iommufd-device-plugin@sha256:45b9a3e904b19e83592d4d9ee1029b04f4ed10013cce735cf03e42458eaf9db0
          imagePullPolicy: IfNotPresent
          args:
            - -log-level=info
            - -socket-dir=/var/run/kubevirt/fd-sockets
          resources:
            requests:
              cpu: 100m
              memory: 50M
          securityContext:
            privileged: true
          volumeMounts:
            - name: device-plugins
              mountPath: /var/lib/kubelet/device-plugins
            - name: dev
              mountPath: /dev
            - name: fd-sockets
              mountPath: /var/run/kubevirt/fd-sockets
      volumes:
        - name: device-plugins
          hostPath:
            path: /var/lib/kubelet/device-plugins
        - name: dev
          hostPath:
            path: /dev
        - name: fd-sockets
          hostPath:
            path: /var/run/kubevirt/fd-sockets
            type: DirectoryOrCreate
---
apiVersion: security.openshift.io/v1
kind: SecurityContextConstraints
metadata:
  name: iommufd-device-plugin
  labels:
    app: kubevirt-hyperconverged
    app.kubernetes.io/managed-by: hco-operator
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
    app.kubernetes.io/component: iommufd-device-plugin
allowHostDirVolumePlugin: true
allowHostIPC: false
allowHostNetwork: false
allowHostPID: false
allowHostPorts: false
allowPrivilegedContainer: true
allowedCapabilities: []
defaultAddCapabilities: null
fsGroup: {}
groups: null
priority: null
readOnlyRootFilesystem: false
requiredDropCapabilities: null
runAsUser:
  type: RunAsAny
seLinuxContext:
  type: RunAsAny
supplementalGroups:
  type: RunAsAny
users:
  - system:serviceaccount:virt:iommufd-device-plugin
volumes:
  - hostPath
  - projected
---
apiVersion: ssp.kubevirt.io/v1beta3
kind: SSP
metadata:
  name: ssp-kubevirt-hyperconverged
  namespace: virt
  labels:
    app: kubevirt-hyperconverged
    app.kubernetes.io/managed-by: hco-operator
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
    app.kubernetes.io/component: schedule
spec:
  cluster:
    controlPlaneArchitectures:
      - amd64
    workloadArchitectures:
      - amd64
      - arm64
      - s390x
  commonTemplates:
    namespace: templates
    dataImportCronTemplates:
      - metadata:
          annotations:
            cdi.kubevirt.io/storage.bind.immediate.requested: "true"
            ssp.kubevirt.io/dict.architectures: amd64
          labels:
            example.com/owner: lab
          name: appliance-image-cron
          namespace: appliances
        spec:
          garbageCollect: Outdated
          importsToKeep: 2
          managedDataSource: appliance
          schedule: 5 3 * * *
          template:
            metadata: {}
            status: {}
            spec:
              source:
                registry:
                  pullMethod: node
                  url: docker://mirror.example/appliance:latest
              storage:
                resources:
                  requests:
                    storage: 8Gi
      - metadata:
          annotations:
            cdi.kubevirt.io/storage.bind.immediate.requested: "true"
            ssp.kubevirt.io/dict.architectures: amd64,arm64,s390x
          name: centos-stream10-image-cron
          namespace: boot-images
        spec:
          retentionPolicy: None
          importsToKeep: 1
          garbageCollect: Outdated
          managedDataSource: centos-stream10
          schedule: 0 */12 * * *
          template:
            metadata: {}
            status: {}
            spec:
              source:
                registry:
                  url: docker://quay.io/containerdisks/centos-stream:10
              storage:
                resources:
                  requests:
                    storage: 10Gi
      - metadata:
          annotations:
            cdi.kubevirt.io/storage.bind.immediate.requested: "true"
            ssp.kubevirt.io/dict.architectures: amd64,arm64,s390x
          name: centos-stream9-image-cron
          namespace: boot-images
        spec:
          retentionPolicy: None
          importsToKeep: 1
          garbageCollect: Outdated
          managedDataSource: centos-stream9
          schedule: 0 */12 * * *
          template:
            metadata: {}
            status: {}
            spec:
              source:
                registry:
                  url: docker://quay.io/containerdisks/centos-stream:9
              storage:
                resources:
                  requests:
                    storage: 10Gi
      - metadata:
          annotations:
            cdi.kubevirt.io/storage.bind.immediate.requested: "true"
            ssp.kubevirt.io/dict.architectures: arm64,s390x,amd64
          name: fedora-image-cron
          namespace: boot-images
        spec:
          retentionPolicy: None
          importsToKeep: 1
          garbageCollect: Outdated
          managedDataSource: fedora
          schedule: 0 */12 * * *
          template:
            metadata: {}
            status: {}
            spec:
              source:
                registry:
                  url: docker://quay.io/containerdisks/fedora:latest
              storage:
                resources:
                  requests:
                    storage: 5Gi
  enableMultipleArchitectures: true
  templateValidator:
    replicas: 5
    placement:
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - preference:
                matchExpressions:
                  - key: example.com/stable
                    operator: Exists
              weight: 5
      nodeSelector:
        example.com/pool: infra
      tolerations:
        - effect: NoSchedule
          key: example.com/infra
          operator: Exists
  tlsSecurityProfile:
    type: Custom
    custom:
      ciphers:
        - ECDHE-RSA-AES128-GCM-SHA256
        - ECDHE-ECDSA-AES256-GCM-SHA384
      minTLSVersion: VersionTLS12
  tokenGenerationService:
    enabled: true
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: virt-artifacts-server
  namespace: virt
  labels:
    app: kubevirt-hyperconverged
    app.kubernetes.io/managed-by: hco-operator
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
    app.kubernetes.io/component: virt-artifacts-server
spec:
  replicas: 1
  selector:
    matchLabels:
      app: kubevirt-hyperconverged
      app.kubernetes.io/component: virt-artifacts-server
  template:
    metadata:
      labels:
        app: kubevirt-hyperconverged
        app.kubernetes.io/managed-by: hco-operator
        app.kubernetes.io/part-of: hyperconverged-cluster
        app.kubernetes.io/version: 1.18.1
        app.kubernetes.io/component: virt-artifacts-server
        name: hyperconverged-cluster-cli-download
      annotations:
        openshift.io/required-scc: restricted-v2
    spec:
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - preference:
                matchExpressions:
                  - key: example.com/stable
                    operator: Exists
              weight: 5
      nodeSelector:
        example.com/pool: infra
      tolerations:
        - effect: NoSchedule
          key: example.com/infra
          operator: Exists
      automountServiceAccountToken: false
      priorityClassName: kubevirt-cluster-critical
      containers:
        - name: server
          image: quay.io/kubevirt/virt-artifacts-server:1.18.1-unstable
          imagePullPolicy: IfNotPresent
          ports:
            - containerPort: 8080
              protocol: TCP
          livenessProbe:
            httpGet:
              path: /health
              port: 8080
            initialDelaySeconds: 30
          readinessProbe:
            httpGet:
              path: /health
              port: 8080
          resources:
            requests:
              cpu: 10m
              memory: 96Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          terminationMessagePolicy: FallbackToLogsOnError
---
apiVersion: console.openshift.io/v1
kind: ConsoleCLIDownload
metadata:
  name: virtctl-clidownloads-kubevirt-hyperconverged
  labels:
    app: kubevirt-hyperconverged
    app.kubernetes.io/managed-by: hco-operator
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
    app.kubernetes.io/component: compute
spec:
  displayName: virtctl
  description: Starts, stops and migrates virtual machines, opens their consoles, and uploads their disks.
  links:
    - href: https://virtctl.apps.lab.example/amd64/linux/virtctl.tar.gz
      text: virtctl for Linux on amd64
    - href: https://virtctl.apps.lab.example/arm64/linux/virtctl.tar.gz
      text: virtctl for Linux on arm64
    - href: https://virtctl.apps.lab.example/s390x/linux/virtctl.tar.gz
      text: virtctl for Linux on s390x
    - href: https://virtctl.apps.lab.example/amd64/mac/virtctl.zip
      text: virtctl for macOS on amd64
    - href: https://virtctl.apps.lab.example/arm64/mac/virtctl.zip
      text: virtctl for macOS on arm64
    - href: https://virtctl.apps.lab.example/amd64/windows/virtctl.zip
      text: virtctl for Windows on amd64
    - href: https://virtctl.apps.lab.example/arm64/windows/virtctl.zip
      text: virtctl for Windows on arm64
---
apiVersion: route.openshift.io/v1
kind: Route
metadata:
  name: hyperconverged-cluster-cli-download
  namespace: virt
  labels:
    app: kubevirt-hyperconverged
    app.kubernetes.io/managed-by: hco-operator
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
    app.kubernetes.io/component: compute
spec:
  host: virtctl.apps.lab.example
  port:
    targetPort: 8080
  tls:
    termination: edge
    insecureEdgeTerminationPolicy: Redirect
  to:
    kind: Service
    name: hyperconverged-cluster-cli-download
    weight: 100
---
apiVersion: v1
kind: Service
metadata:
  name: hyperconverged-cluster-cli-download
  namespace: virt
  labels:
    app: kubevirt-hyperconverged
    app.kubernetes.io/managed-by: hco-operator
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
    app.kubernetes.io/component: compute
spec:
  selector:
    name: hyperconverged-cluster-cli-download
  ports:
    - name: "8080"
      port: 8080
      targetPort: 8080
      protocol: TCP
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: wasp
  namespace: virt
  labels:
    app: kubevirt-hyperconverged
    app.kubernetes.io/managed-by: hco-operator
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
    app.kubernetes.io/component: wasp-agent
---
apiVersion: security.openshift.io/v1
kind: SecurityContextConstraints
metadata:
  name: wasp
  labels:
    app: kubevirt-hyperconverged
    app.kubernetes.io/managed-by: hco-operator
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
    app.kubernetes.io/component: wasp-agent
allowHostDirVolumePlugin: true
allowHostIPC: true
allowHostNetwork: true
allowHostPID: true
allowHostPorts: true
allowPrivilegedContainer: true
allowedCapabilities:
  - "*"
defaultAddCapabilities: null
fsGroup: {}
groups: null
priority: null
readOnlyRootFilesystem: false
requiredDropCapabilities: null
runAsUser:
  type: RunAsAny
seLinuxContext:
  type: RunAsAny
supplementalGroups:
  type: RunAsAny
users:
  - system:serviceaccount:virt:wasp
volumes:
  - "*"
allowedUnsafeSysctls:
  - "*"
seccompProfiles:
  - "*"
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: wasp-agent
  namespace: virt
  labels:
    app: kubevirt-hyperconverged
    app.kubernetes.io/managed-by: hco-operator
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
    app.kubernetes.io/component: wasp-agent
spec:
  selector:
    matchLabels:
      name: wasp-agent
  updateStrategy:
    type: RollingUpdate
    rollingUpdate:
      maxSurge: 0
      maxUnavailable: 1
  template:
    metadata:
      labels:
        app: kubevirt-hyperconverged
        app.kubernetes.io/managed-by: hco-operator
        app.kubernetes.io/part-of: hyperconverged-cluster
        app.kubernetes.io/version: 1.18.1
        app.kubernetes.io/component: wasp-agent
        name: wasp-agent
        np.kubevirt.io/allow-access-cluster-services: "true"
    spec:
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - preference:
                matchExpressions:
                  - key: example.com/stable
                    operator: Exists
              weight: 5
      nodeSelector:
        example.com/pool: infra
      tolerations:
        - effect: NoSchedule
          key: example.com/infra
          operator: Exists
      hostPID: true
      hostUsers: true
      priorityClassName: system-node-critical
      serviceAccountName: wasp
      terminationGracePeriodSeconds: 5
      containers:
        - name: wasp-agent
          image: quay.io/openshift-virtualization/wasp-agent@sha256:daaf1bd032a32a99ef8e5c9d7d40d6732713b0cbfe49952d6d2ce5fa38e78294
          imagePullPolicy: IfNotPresent
          env:
            - name: VERBOSITY
              value: "1"
            - name: NODE_NAME
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: spec.nodeName
          resources:
            requests:
              cpu: 100m
              memory: 50M
          securityContext:
            privileged: true
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
            - name: host
              mountPath: /host
            - name: rootfs
              mountPath: /rootfs
      volumes:
        - name: host
          hostPath:
            path: /
        - name: rootfs
          hostPath:
            path: /
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: wasp-cluster
  labels:
    app: kubevirt-hyperconverged
    app.kubernetes.io/managed-by: hco-operator
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
    app.kubernetes.io/component: wasp-agent
rules:
  - apiGroups:
      - ""
    resources:
      - pods
    verbs:
      - list
      - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: wasp-cluster
  labels:
    app: kubevirt-hyperconverged
    app.kubernetes.io/managed-by: hco-operator
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
    app.kubernetes.io/component: wasp-agent
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: wasp-cluster
subjects:
  - kind: ServiceAccount
    name: wasp
    namespace: virt
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: virtio-win
  namespace: virt
  labels:
    app: kubevirt-hyperconverged
    app.kubernetes.io/managed-by: hco-operator
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
    app.kubernetes.io/component: deployment
rules:
  - apiGroups:
      - ""
    resources:
      - configmaps
    verbs:
      - get
    resourceNames:
      - virtio-win
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: virtio-win
  namespace: virt
  labels:
    app: kubevirt-hyperconverged
    app.kubernetes.io/managed-by: hco-operator
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
    app.kubernetes.io/component: storage
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: virtio-win
subjects:
  - apiGroup: rbac.authorization.k8s.io
    kind: Group
    name: system:authenticated
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: virtio-win
  namespace: virt
  labels:
    app: kubevirt-hyperconverged
    app.kubernetes.io/managed-by: hco-operator
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
    app.kubernetes.io/component: deployment
data:
  virtio-win-image: quay.io/kubevirt/virtio-container-disk@sha256:6b823946eb7493347a93d6daa16b4101a68e16a0ee1766e01ac3adf82e4b5838
---
apiVersion: v1
kind: Service
metadata:
  name: kubevirt-console-plugin-service
  namespace: virt
  labels:
    app: kubevirt-hyperconverged
    app.kubernetes.io/managed-by: hco-operator
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
    app.kubernetes.io/component: kubevirt-console-plugin
  annotations:
    service.beta.openshift.io/serving-cert-secret-name: plugin-serving-cert
spec:
  selector:
    app.kubernetes.io/component: kubevirt-console-plugin
  ports:
    - name: kubevirt-console-plugin-port
      port: 9443
      protocol: TCP
      targetPort: 9443
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: kubevirt-console-plugin
  namespace: virt
  labels:
    app: kubevirt-hyperconverged
    app.kubernetes.io/managed-by: hco-operator
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
    app.kubernetes.io/component: kubevirt-console-plugin
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: kubevirt-console-plugin
  namespace: virt
  labels:
    app: kubevirt-hyperconverged
    app.kubernetes.io/managed-by: hco-operator
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
    app.kubernetes.io/component: kubevirt-console-plugin
spec:
  replicas: 2
  selector:
    matchLabels:
      app: kubevirt-hyperconverged
      app.kubernetes.io/managed-by: hco-operator
      app.kubernetes.io/part-of: hyperconverged-cluster
      app.kubernetes.io/version: 1.18.1
      app.kubernetes.io/component: kubevirt-console-plugin
  strategy:
    type: RollingUpdate
  template:
    metadata:
      labels:
        app: kubevirt-hyperconverged
        app.kubernetes.io/managed-by: hco-operator
        app.kubernetes.io/part-of: hyperconverged-cluster
        app.kubernetes.io/version: 1.18.1
        app.kubernetes.io/component: kubevirt-console-plugin
      annotations:
        openshift.io/required-scc: restricted-v2
    spec:
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - preference:
                matchExpressions:
                  - key: example.com/stable
                    operator: Exists
              weight: 5
      nodeSelector:
        example.com/pool: infra
      tolerations:
        - effect: NoSchedule
          key: example.com/infra
          operator: Exists
      priorityClassName: kubevirt-cluster-critical
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      serviceAccountName: kubevirt-console-plugin
      containers:
        - name: kubevirt-console-plugin
          image: mirror.example/plugin:1
          imagePullPolicy: IfNotPresent
          ports:
            - containerPort: 9443
              protocol: TCP
          resources:
            requests:
              cpu: 10m
              memory: 100Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
            - name: plugin-serving-cert
              mountPath: /var/serving-cert
              readOnly: true
            - name: nginx-conf
              mountPath: /etc/nginx/nginx.conf
              subPath: nginx.conf
              readOnly: true
      volumes:
        - name: plugin-serving-cert
          secret:
            secretName: plugin-serving-cert
        - name: nginx-conf
          configMap:
            name: nginx-conf
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: kubevirt-console-plugin-np
  namespace: virt
  labels:
    app: kubevirt-hyperconverged
    app.kubernetes.io/managed-by: hco-operator
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
    app.kubernetes.io/component: kubevirt-console-plugin
spec:
  podSelector:
    matchLabels:
      app: kubevirt-hyperconverged
      app.kubernetes.io/component: kubevirt-console-plugin
  policyTypes:
    - Ingress
  ingress:
    - from:
        - namespaceSelector:
            matchLabels:
              kubernetes.io/metadata.name: openshift-console
          podSelector:
            matchLabels:
              app: console
              component: ui
      ports:
        - port: 9443
          protocol: TCP
---
apiVersion: v1
kind: Service
metadata:
  name: kubevirt-apiserver-proxy-service
  namespace: virt
  labels:
    app: kubevirt-hyperconverged
    app.kubernetes.io/managed-by: hco-operator
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
    app.kubernetes.io/component: kubevirt-apiserver-proxy
  annotations:
    service.beta.openshift.io/serving-cert-secret-name: console-proxy-serving-cert
spec:
  selector:
    app.kubernetes.io/component: kubevirt-apiserver-proxy
  ports:
    - name: kubevirt-apiserver-proxy-port
      port: 8080
      protocol: TCP
      targetPort: 8080
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: kubevirt-apiserver-proxy
  namespace: virt
  labels:
    app: kubevirt-hyperconverged
    app.kubernetes.io/managed-by: hco-operator
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
    app.kubernetes.io/component: kubevirt-apiserver-proxy
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: kubevirt-apiserver-proxy
  namespace: virt
  labels:
    app: kubevirt-hyperconverged
    app.kubernetes.io/managed-by: hco-operator
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
    app.kubernetes.io/component: kubevirt-apiserver-proxy
spec:
  replicas: 2
  selector:
    matchLabels:
      app: kubevirt-hyperconverged
      app.kubernetes.io/managed-by: hco-operator
      app.kubernetes.io/part-of: hyperconverged-cluster
      app.kubernetes.io/version: 1.18.1
      app.kubernetes.io/component: kubevirt-apiserver-proxy
  strategy:
    type: RollingUpdate
  template:
    metadata:
      labels:
        app: kubevirt-hyperconverged
        app.kubernetes.io/managed-by: hco-operator
        app.kubernetes.io/part-of: hyperconverged-cluster
        app.kubernetes.io/version: 1.18.1
        app.kubernetes.io/component: kubevirt-apiserver-proxy
      annotations:
        openshift.io/required-scc: restricted-v2
    spec:
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - preference:
                matchExpressions:
                  - key: example.com/stable
                    operator: Exists
              weight: 5
      nodeSelector:
        example.com/pool: infra
      tolerations:
        - effect: NoSchedule
          key: example.com/infra
          operator: Exists
      priorityClassName: kubevirt-cluster-critical
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      serviceAccountName: kubevirt-apiserver-proxy
      containers:
        - name: kubevirt-apiserver-proxy
          image: mirror.example/proxy:1
          imagePullPolicy: IfNotPresent
          args:
            - --tls-cipher-suites=49199,49196
            - --tls-min-version=771
          ports:
            - containerPort: 8080
              protocol: TCP
          resources:
            requests:
              cpu: 10m
              memory: 100Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
            - name: console-proxy-serving-cert
              mountPath: /app/cert
              readOnly: true
      volumes:
        - name: console-proxy-serving-cert
          secret:
            secretName: console-proxy-serving-cert
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: kubevirt-apiserver-proxy-np
  namespace: virt
  labels:
    app: kubevirt-hyperconverged
    app.kubernetes.io/managed-by: hco-operator
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
    app.kubernetes.io/component: kubevirt-apiserver-proxy
spec:
  podSelector:
    matchLabels:
      app: kubevirt-hyperconverged
      app.kubernetes.io/component: kubevirt-apiserver-proxy
  policyTypes:
    - Egress
    - Ingress
  ingress:
    - ports:
        - port: 8080
          protocol: TCP
  egress:
    - ports:
        - port: 5353
          protocol: TCP
        - port: 5353
          protocol: UDP
      to:
        - namespaceSelector:
            matchLabels:
              kubernetes.io/metadata.name: openshift-dns
          podSelector:
            matchLabels:
              dns.operator.openshift.io/daemonset-dns: default
    - ports:
        - port: 6443
          protocol: TCP
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: kubevirt-user-settings
  namespace: virt
  labels:
    app: kubevirt-hyperconverged
    app.kubernetes.io/managed-by: hco-operator
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
    app.kubernetes.io/component: kubevirt-ui-config
data: {}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: kubevirt-ui-features
  namespace: virt
  labels:
    app: kubevirt-hyperconverged
    app.kubernetes.io/managed-by: hco-operator
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
    app.kubernetes.io/component: kubevirt-ui-config
data:
  automaticSubscriptionActivationKey: ""
  automaticSubscriptionOrganizationId: ""
  disabledGuestSystemLogsAccess: "false"
  kubevirtApiserverProxy: "true"
  loadBalancerEnabled: "true"
  nodePortAddress: ""
  nodePortEnabled: "false"
  ipStackType: DualStack
---
apiVersion: console.openshift.io/v1
kind: ConsolePlugin
metadata:
  name: kubevirt-plugin
  labels:
    app: kubevirt-hyperconverged
    app.kubernetes.io/managed-by: hco-operator
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
    app.kubernetes.io/component: kubevirt-console-plugin
spec:
  displayName: Virtualization
  backend:
    type: Service
    service:
      name: kubevirt-console-plugin-service
      namespace: virt
      port: 9443
      basePath: /
  proxy:
    - alias: kubevirt-apiserver-proxy
      authorization: UserToken
      endpoint:
        type: Service
        service:
          name: kubevirt-apiserver-proxy-service
          namespace: virt
          port: 8080
  contentSecurityPolicy: null
  i18n:
    loadType: ""
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: nginx-conf
  namespace: virt
  labels:
    app: kubevirt-hyperconverged
    app.kubernetes.io/managed-by: hco-operator
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
    app.kubernetes.io/component: kubevirt-console-plugin
data:
  nginx.conf: |
    error_log /dev/stdout info;
    events {}
    http {
      include /etc/nginx/mime.types;
      default_type application/octet-stream;
      access_log /dev/stdout;
      keepalive_timeout 65;

      server {
        listen 9443 ssl;
        listen [::]:9443 ssl;
        root /usr/share/nginx/html;
        add_header X-Content-Type-Options nosniff;

        ssl_certificate /var/serving-cert/tls.crt;
        ssl_certificate_key /var/serving-cert/tls.key;
        ssl_ecdh_curve SecP256r1MLKEM768:SecP384r1MLKEM1024:secp256r1:secp384r1;
        ssl_protocols TLSv1.2 TLSv1.3;
        ssl_ciphers ECDHE-RSA-AES128-GCM-SHA256:ECDHE-ECDSA-AES256-GCM-SHA384;

        # These two keep their names from release to release, so a cached copy would be stale.
        location ~ ^/plugin-(manifest\.json|entry\.js)$ {
          add_header X-Content-Type-Options nosniff;
          add_header Cache-Control 'no-cache, no-store, must-revalidate, proxy-revalidate, max-age=0';
          add_header Pragma no-cache;
          add_header Expires 0;
        }
      }
    }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: kubevirt-ui-config-reader
  namespace: virt
  labels:
    app: kubevirt-hyperconverged
    app.kubernetes.io/managed-by: hco-operator
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
    app.kubernetes.io/component: kubevirt-console-plugin
rules:
  - apiGroups:
      - ""
    resources:
      - configmaps
    verbs:
      - get
      - update
      - patch
    resourceNames:
      - kubevirt-user-settings
  - apiGroups:
      - ""
    resources:
      - configmaps
    verbs:
      - get
    resourceNames:
      - kubevirt-ui-features
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: kubevirt-ui-config-reader-rolebinding
  namespace: virt
  labels:
    app: kubevirt-hyperconverged
    app.kubernetes.io/managed-by: hco-operator
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
    app.kubernetes.io/component: kubevirt-console-plugin
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: kubevirt-ui-config-reader
subjects:
  - apiGroup: rbac.authorization.k8s.io
    kind: Group
    name: system:authenticated
---
apiVersion: console.openshift.io/v1
kind: ConsoleQuickStart
metadata:
  name: start-a-first-virtual-machine
  labels:
    app: kubevirt-hyperconverged
    app.kubernetes.io/managed-by: hco-operator
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
    app.kubernetes.io/component: compute
spec:
  displayName: Start a first virtual machine
  description: Boot Fedora from an image that the cluster keeps up to date.
  durationMinutes: 5
  introduction: The cluster imports a few boot images by itself, so a first VM needs no upload.
  tasks:
    - title: Create the VM
      description: Open **Virtualization**, then **Catalog**. Choose the **fedora** volume and an instance type, and create the VM.
    - title: Open its console
      description: Wait until the VM is **Running**, then open its **Console** tab.
  conclusion: The VM runs. Delete it when you no longer need it, and its disk goes with it.
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: kubevirt-hyperconverged-dashboard
  namespace: openshift-config-managed
  labels:
    console.openshift.io/dashboard: "true"
    app: kubevirt-hyperconverged
    app.kubernetes.io/managed-by: hco-operator
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
    app.kubernetes.io/component: compute
data:
  hyperconverged.json: |
    {
      "title": "KubeVirt / HyperConverged",
      "uid": "kubevirt-hyperconverged",
      "schemaVersion": 14,
      "rows": [
        {
          "title": "Operator",
          "showTitle": true,
          "panels": [
            {
              "id": 1,
              "type": "graph",
              "span": 6,
              "title": "Health: 0 healthy, 1 warning, 2 error",
              "targets": [{ "expr": "max(kubevirt_hco_system_health_status)", "legendFormat": "health" }]
            },
            {
              "id": 2,
              "type": "graph",
              "span": 6,
              "title": "Edits undone in the last hour",
              "targets": [
                {
                  "expr": "sum by (component_name) (increase(kubevirt_hco_out_of_band_modifications_total[1h]))",
                  "legendFormat": "{{component_name}}"
                }
              ]
            }
          ]
        }
      ]
    }
---
apiVersion: image.openshift.io/v1
kind: ImageStream
metadata:
  name: fedora-container-disk
  namespace: boot-images
  labels:
    app: kubevirt-hyperconverged
    app.kubernetes.io/managed-by: hco-operator
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
    app.kubernetes.io/component: compute
spec:
  tags:
    - name: latest
      from:
        kind: DockerImage
        name: quay.io/containerdisks/fedora:latest
      importPolicy:
        scheduled: true
