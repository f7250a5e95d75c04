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
    apiConfiguration:
      restClient:
        rateLimiter:
          tokenBucketRateLimiter:
            qps: 200
            burst: 400
    controllerConfiguration:
      restClient:
        rateLimiter:
          tokenBucketRateLimiter:
            qps: 200
            burst: 400
    handlerConfiguration:
      restClient:
        rateLimiter:
          tokenBucketRateLimiter:
            qps: 200
            burst: 400
    webhookConfiguration:
      restClient:
        rateLimiter:
          tokenBucketRateLimiter:
            qps: 200
            burst: 400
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
    commonInstancetypesDeployment:
      enabled: true
    cpuModel: EPYC
    developerConfiguration:
      cpuAllocationRatio: 2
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
        - DecentralizedLiveMigration
        - HotplugVolumes
        - SecureExecution
      memoryOvercommit: 100
    mediatedDevicesConfiguration:
      mediatedDeviceTypes:
        - nvidia-231
      enabled: false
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
      Westmere: true
    seccompConfiguration:
      virtualMachineInstanceProfile:
        customProfile:
          localhostProfile: kubevirt/kubevirt.json
    smbios:
      family: KubeVirt
      manufacturer: KubeVirt
      product: None
    tlsConfiguration:
      minTLSVersion: VersionTLS13
    vmRolloutStrategy: LiveUpdate
    vmStateStorageClass: state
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
  workloads:
    nodePlacement:
      nodeSelector:
        example.com/pool: vms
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
    podResourceRequirements:
      limits:
        memory: 2Gi
    tlsSecurityProfile:
      type: Modern
      modern: {}
  customizeComponents: {}
  infra: {}
  uninstallStrategy: BlockUninstallIfWorkloadsExist
  workload:
    nodeSelector:
      example.com/pool: vms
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
    rangeEnd: 02:20:00:00:FF:FF
    rangeStart: "02:20:00:00:00:00"
  kubevirtIpamController: {}
  linuxBridge: {}
  multus: {}
  placementConfiguration:
    workloads:
      affinity: {}
      nodeSelector:
        example.com/pool: vms
  selfSignConfiguration:
    caRotateInterval: 48h0m0s
    caOverlapInterval: 24h0m0s
    certRotateInterval: 24h0m0s
    certOverlapInterval: 12h0m0s
  tlsSecurityProfile:
    type: Modern
    modern: {}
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
      duration: 48h0m0s
      renewBefore: 24h0m0s
    server:
      duration: 24h0m0s
      renewBefore: 12h0m0s
  imagePullPolicy: IfNotPresent
  infra: {}
  priorityClass: kubevirt-cluster-critical
  workload:
    nodeSelector:
      example.com/pool: vms
  configuration:
    vmiCalculatorConfiguration:
      configName: VmiPodUsage
  tlsSecurityProfile:
    type: Modern
    modern: {}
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
    type: Modern
    modern: {}
