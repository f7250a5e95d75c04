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
apiVersion: v1
kind: Secret
metadata:
  name: kubevirt-aie-webhook-signer
  namespace: virt
  labels:
    app: kubevirt-hyperconverged
    app.kubernetes.io/managed-by: hco-operator
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
    app.kubernetes.io/component: aie-webhook
    auth.openshift.io/managed-certificate-type: signer
type: kubernetes.io/tls
data:
  tls.crt: ""
  tls.key: ""
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: kubevirt-aie-webhook-signer-bundle
  namespace: virt
  labels:
    app: kubevirt-hyperconverged
    app.kubernetes.io/managed-by: hco-operator
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
    app.kubernetes.io/component: aie-webhook
    auth.openshift.io/managed-certificate-type: ca-bundle
---
apiVersion: v1
kind: Secret
metadata:
  name: kubevirt-aie-webhook-tls
  namespace: virt
  labels:
    app: kubevirt-hyperconverged
    app.kubernetes.io/managed-by: hco-operator
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
    app.kubernetes.io/component: aie-webhook
    auth.openshift.io/managed-certificate-type: target
type: kubernetes.io/tls
data:
  tls.crt: ""
  tls.key: ""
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
    nameServerIP: 192.0.2.53
  kubevirtIpamController: {}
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
            path: /opt/cni/bin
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
