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
    - expression: request.namespace == 'kubevirt-hyperconverged'
      message: a HyperConverged belongs in namespace kubevirt-hyperconverged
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
  namespace: kubevirt-hyperconverged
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
            runbook_url: https://kubevirt.io/monitoring/runbooks/KubeVirtCRModified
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
            runbook_url: https://kubevirt.io/monitoring/runbooks/UnsupportedHCOModification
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
            runbook_url: https://kubevirt.io/monitoring/runbooks/HCOInstallationIncomplete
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
            runbook_url: https://kubevirt.io/monitoring/runbooks/HCOMisconfiguredDescheduler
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
            runbook_url: https://kubevirt.io/monitoring/runbooks/HCOGoldenImageWithNoSupportedArchitecture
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
            runbook_url: https://kubevirt.io/monitoring/runbooks/HCOGoldenImageWithNoArchitectureAnnotation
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
            runbook_url: https://kubevirt.io/monitoring/runbooks/HCOMultiArchGoldenImagesDisabled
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
            runbook_url: https://kubevirt.io/monitoring/runbooks/DeprecatedMachineType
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
            runbook_url: https://kubevirt.io/monitoring/runbooks/HCOOperatorConditionsUnhealthy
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
            runbook_url: https://kubevirt.io/monitoring/runbooks/HCOOperatorConditionsUnhealthy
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
  namespace: kubevirt-hyperconverged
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
  namespace: kubevirt-hyperconverged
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
  namespace: kubevirt-hyperconverged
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
  namespace: kubevirt-hyperconverged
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
  namespace: kubevirt-hyperconverged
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
  namespace: kubevirt-hyperconverged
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
            runbook_url: https://kubevirt.io/monitoring/runbooks/HighCPUWorkload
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
            runbook_url: https://kubevirt.io/monitoring/runbooks/HAControlPlaneDown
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
            runbook_url: https://kubevirt.io/monitoring/runbooks/NodeNetworkInterfaceDown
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
            runbook_url: https://kubevirt.io/monitoring/runbooks/PersistentVolumeFillingUp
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
            runbook_url: https://kubevirt.io/monitoring/runbooks/HighNodeCPUFrequency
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
  namespace: kubevirt-hyperconverged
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
  namespace: kubevirt-hyperconverged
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
  namespace: kubevirt-hyperconverged
  labels:
    app: kubevirt-hyperconverged
    app.kubernetes.io/managed-by: hco-operator
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
    app.kubernetes.io/component: compute
spec:
  certificateRotateStrategy:
    selfSigned:
      ca:
        duration: 48h0m0s
        renewBefore: 24h0m0s
      server:
        duration: 24h0m0s
        renewBefore: 12h0m0s
  configuration:
    architectureConfiguration:
      amd64:
        machineType: q35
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
    developerConfiguration:
      cpuAllocationRatio: 10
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
        - WithHostModelCPU
        - HypervStrictCheck
        - VideoConfig
        - DecentralizedLiveMigration
        - HotplugVolumes
        - SecureExecution
      memoryOvercommit: 100
    migrations:
      allowAutoConverge: false
      allowPostCopy: false
      completionTimeoutPerGiB: 150
      parallelMigrationsPerCluster: 5
      parallelOutboundMigrationsPerNode: 2
      progressTimeout: 150
    network:
      defaultNetworkInterface: masquerade
      binding:
        l2bridge:
          domainAttachmentType: managedTap
          migration: {}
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
    seccompConfiguration:
      virtualMachineInstanceProfile:
        customProfile:
          localhostProfile: kubevirt/kubevirt.json
    smbios:
      family: KubeVirt
      manufacturer: KubeVirt
      product: None
    tlsConfiguration:
      minTLSVersion: VersionTLS10
      ciphers:
        - TLS_AES_128_GCM_SHA256
        - TLS_AES_256_GCM_SHA384
        - TLS_CHACHA20_POLY1305_SHA256
        - TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256
        - TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256
        - TLS_ECDHE_ECDSA_WITH_AES_256_GCM_SHA384
        - TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384
        - TLS_ECDHE_ECDSA_WITH_CHACHA20_POLY1305_SHA256
        - TLS_ECDHE_RSA_WITH_CHACHA20_POLY1305_SHA256
        - TLS_ECDHE_ECDSA_WITH_AES_128_CBC_SHA256
        - TLS_ECDHE_RSA_WITH_AES_128_CBC_SHA256
        - TLS_ECDHE_ECDSA_WITH_AES_128_CBC_SHA
        - TLS_ECDHE_RSA_WITH_AES_128_CBC_SHA
        - TLS_ECDHE_ECDSA_WITH_AES_256_CBC_SHA
        - TLS_ECDHE_RSA_WITH_AES_256_CBC_SHA
        - TLS_RSA_WITH_AES_128_GCM_SHA256
        - TLS_RSA_WITH_AES_256_GCM_SHA384
        - TLS_RSA_WITH_AES_128_CBC_SHA256
        - TLS_RSA_WITH_AES_128_CBC_SHA
        - TLS_RSA_WITH_AES_256_CBC_SHA
        - TLS_RSA_WITH_3DES_EDE_CBC_SHA
    vmRolloutStrategy: LiveUpdate
  customizeComponents: {}
  productComponent: compute
  productName: hyperconverged-cluster
  productVersion: 1.18.1
  serviceMonitorNamespace: kubevirt-hyperconverged
  uninstallStrategy: BlockUninstallIfWorkloadsExist
  workloadUpdateStrategy:
    batchEvictionInterval: 1m0s
    batchEvictionSize: 10
    workloadUpdateMethods:
      - LiveMigrate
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
      duration: 48h0m0s
      renewBefore: 24h0m0s
    server:
      duration: 24h0m0s
      renewBefore: 12h0m0s
  config:
    featureGates:
      - HonorWaitForFirstConsumer
      - DataVolumeClaimAdoption
      - WebhookPvcRendering
    tlsSecurityProfile:
      type: Old
      old: {}
  customizeComponents: {}
  infra: {}
  uninstallStrategy: BlockUninstallIfWorkloadsExist
  workload: {}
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
  kubeMacPool: {}
  kubevirtIpamController:
    defaultNetworkNADNamespace: openshift-ovn-kubernetes
  linuxBridge: {}
  multus: {}
  selfSignConfiguration:
    caRotateInterval: 48h0m0s
    caOverlapInterval: 24h0m0s
    certRotateInterval: 24h0m0s
    certOverlapInterval: 12h0m0s
  tlsSecurityProfile:
    type: Old
    old: {}
---
apiVersion: migrations.kubevirt.io/v1alpha1
kind: MigController
metadata:
  name: migcontroller-kubevirt-hyperconverged
  namespace: kubevirt-hyperconverged
  labels:
    app: kubevirt-hyperconverged
    app.kubernetes.io/managed-by: hco-operator
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
    app.kubernetes.io/component: migration
spec:
  imagePullPolicy: IfNotPresent
  infra: {}
  tlsSecurityProfile:
    type: Old
    old: {}
---
apiVersion: ssp.kubevirt.io/v1beta3
kind: SSP
metadata:
  name: ssp-kubevirt-hyperconverged
  namespace: kubevirt-hyperconverged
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
    namespace: openshift
    dataImportCronTemplates:
      - metadata:
          annotations:
            cdi.kubevirt.io/storage.bind.immediate.requested: "true"
          name: centos-stream10-image-cron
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
          name: centos-stream9-image-cron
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
          name: fedora-image-cron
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
  enableMultipleArchitectures: false
  templateValidator:
    replicas: 2
  tlsSecurityProfile:
    type: Old
    old: {}
  tokenGenerationService: {}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: virt-artifacts-server
  namespace: kubevirt-hyperconverged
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
    - href: https://hyperconverged-cluster-cli-download-kubevirt-hyperconverged.apps.lab.example/amd64/linux/virtctl.tar.gz
      text: virtctl for Linux on amd64
    - href: https://hyperconverged-cluster-cli-download-kubevirt-hyperconverged.apps.lab.example/arm64/linux/virtctl.tar.gz
      text: virtctl for Linux on arm64
    - href: https://hyperconverged-cluster-cli-download-kubevirt-hyperconverged.apps.lab.example/s390x/linux/virtctl.tar.gz
      text: virtctl for Linux on s390x
    - href: https://hyperconverged-cluster-cli-download-kubevirt-hyperconverged.apps.lab.example/amd64/mac/virtctl.zip
      text: virtctl for macOS on amd64
    - href: https://hyperconverged-cluster-cli-download-kubevirt-hyperconverged.apps.lab.example/arm64/mac/virtctl.zip
      text: virtctl for macOS on arm64
    - href: https://hyperconverged-cluster-cli-download-kubevirt-hyperconverged.apps.lab.example/amd64/windows/virtctl.zip
      text: virtctl for Windows on amd64
    - href: https://hyperconverged-cluster-cli-download-kubevirt-hyperconverged.apps.lab.example/arm64/windows/virtctl.zip
      text: virtctl for Windows on arm64
---
apiVersion: route.openshift.io/v1
kind: Route
metadata:
  name: hyperconverged-cluster-cli-download
  namespace: kubevirt-hyperconverged
  labels:
    app: kubevirt-hyperconverged
    app.kubernetes.io/managed-by: hco-operator
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
    app.kubernetes.io/component: compute
spec:
  host: hyperconverged-cluster-cli-download-kubevirt-hyperconverged.apps.lab.example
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
  namespace: kubevirt-hyperconverged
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
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: virtio-win
  namespace: kubevirt-hyperconverged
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
  namespace: kubevirt-hyperconverged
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
  namespace: kubevirt-hyperconverged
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
  namespace: kubevirt-hyperconverged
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
  namespace: kubevirt-hyperconverged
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
  namespace: kubevirt-hyperconverged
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
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 90
              podAffinityTerm:
                labelSelector:
                  matchExpressions:
                    - key: app.kubernetes.io/component
                      operator: In
                      values:
                        - kubevirt-console-plugin
                topologyKey: kubernetes.io/hostname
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
  namespace: kubevirt-hyperconverged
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
  namespace: kubevirt-hyperconverged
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
  namespace: kubevirt-hyperconverged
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
  namespace: kubevirt-hyperconverged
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
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 90
              podAffinityTerm:
                labelSelector:
                  matchExpressions:
                    - key: app.kubernetes.io/component
                      operator: In
                      values:
                        - kubevirt-apiserver-proxy
                topologyKey: kubernetes.io/hostname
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
            - --tls-cipher-suites=4865,4866,4867,49195,49199,49196,49200,52393,52392,49187,49191,49161,49171,49162,49172,156,157,60,47,53,10
            - --tls-min-version=769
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
  namespace: kubevirt-hyperconverged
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
  namespace: kubevirt-hyperconverged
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
  namespace: kubevirt-hyperconverged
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
      namespace: kubevirt-hyperconverged
      port: 9443
      basePath: /
  proxy:
    - alias: kubevirt-apiserver-proxy
      authorization: UserToken
      endpoint:
        type: Service
        service:
          name: kubevirt-apiserver-proxy-service
          namespace: kubevirt-hyperconverged
          port: 8080
  contentSecurityPolicy: null
  i18n:
    loadType: ""
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: nginx-conf
  namespace: kubevirt-hyperconverged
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
        ssl_protocols TLSv1 TLSv1.1 TLSv1.2 TLSv1.3;
        ssl_ciphers TLS_AES_128_GCM_SHA256:TLS_AES_256_GCM_SHA384:TLS_CHACHA20_POLY1305_SHA256:ECDHE-ECDSA-AES128-GCM-SHA256:ECDHE-RSA-AES128-GCM-SHA256:ECDHE-ECDSA-AES256-GCM-SHA384:ECDHE-RSA-AES256-GCM-SHA384:ECDHE-ECDSA-CHACHA20-POLY1305:ECDHE-RSA-CHACHA20-POLY1305:ECDHE-ECDSA-AES128-SHA256:ECDHE-RSA-AES128-SHA256:ECDHE-ECDSA-AES128-SHA:ECDHE-RSA-AES128-SHA:ECDHE-ECDSA-AES256-SHA:ECDHE-RSA-AES256-SHA:AES128-GCM-SHA256:AES256-GCM-SHA384:AES128-SHA256:AES128-SHA:AES256-SHA:DES-CBC3-SHA;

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
  namespace: kubevirt-hyperconverged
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
  namespace: kubevirt-hyperconverged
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
  namespace: openshift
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
