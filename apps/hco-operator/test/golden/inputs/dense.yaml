apiVersion: hco.kubevirt.io/v1beta1
kind: HyperConverged
metadata:
  name: kubevirt-hyperconverged
  annotations:
    deployOVS: 'true'
    hco.kubevirt.io/deployAIE: 'true'
    hco.kubevirt.io/deployPasstNetworkBinding: 'true'
    hco.kubevirt.io/tuningPolicy: '{"qps": 120, "burst": 240}'
    kubevirt.kubevirt.io/jsonpatch: '[{"op":"add","path":"/spec/configuration/cpuRequest","value":"150m"}]'
    containerizeddataimporter.kubevirt.io/jsonpatch: '[{"op":"add","path":"/spec/config/preallocation","value":true}]'
    networkaddonsconfigs.kubevirt.io/jsonpatch: '[{"op":"add","path":"/spec/imagePullPolicy","value":"Always"}]'
    ssp.kubevirt.io/jsonpatch: '[{"op":"replace","path":"/spec/templateValidator/replicas","value":5}]'
spec:
  featureGates:
    alignCPUs: true
    containerPathVolumes: true
    decentralizedLiveMigration: false
    declarativeHotplugVolumes: true
    deployKubeSecondaryDNS: true
    downwardMetrics: true
    enableManagedTenantQuota: true
    enableMultiArchBootImageImport: true
    incrementalBackup: true
    objectGraph: true
    persistentReservation: true
    videoConfig: false
  infra:
    nodePlacement:
      nodeSelector: { example.com/pool: infra }
      tolerations: [{ key: example.com/infra, operator: Exists, effect: NoSchedule }]
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - { weight: 5, preference: { matchExpressions: [{ key: example.com/stable, operator: Exists }] } }
  workloads:
    nodePlacement:
      nodeSelector: { example.com/pool: vms }
      tolerations: [{ key: example.com/vms, operator: Equal, value: 'yes', effect: NoExecute, tolerationSeconds: 30 }]
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms: [{ matchExpressions: [{ key: example.com/drained, operator: DoesNotExist }] }]
  certConfig:
    ca: { duration: 96h, renewBefore: 30h }
    server: { duration: 36h, renewBefore: 90m }
  tlsSecurityProfile:
    type: Custom
    custom:
      minTLSVersion: VersionTLS12
      ciphers: [ECDHE-RSA-AES128-GCM-SHA256, ECDHE-ECDSA-AES256-GCM-SHA384]
  changedBlockTrackingLabelSelectors:
    namespaceLabelSelector: { matchLabels: { example.com/backup: 'yes' } }
    virtualMachineLabelSelector: { matchExpressions: [{ key: example.com/tier, operator: In, values: [gold] }] }
  evictionStrategy: LiveMigrateIfPossible
  higherWorkloadDensity: { memoryOvercommitPercentage: 150 }
  hypervisors: [{ name: hyperv-direct }]
  ksmConfiguration: { nodeLabelSelector: { matchLabels: { example.com/ksm: 'yes' } } }
  liveMigrationConfig:
    allowAutoConverge: true
    allowPostCopy: true
    bandwidthPerMigration: 96Mi
    completionTimeoutPerGiB: 300
    network: migrations
    parallelMigrationsPerCluster: 8
    parallelOutboundMigrationsPerNode: 3
    progressTimeout: 200
  liveUpdateConfiguration: { maxCpuSockets: 16, maxGuest: 64Gi, maxHotplugRatio: 3 }
  permittedHostDevices:
    mediatedDevices:
      - { mdevNameSelector: GRID T4-2Q, resourceName: example.com/t4-2q, externalResourceProvider: true }
      - { mdevNameSelector: GRID T4-4Q, resourceName: example.com/t4-4q, disabled: true }
    pciHostDevices:
      - { pciDeviceSelector: '8086:1572', resourceName: example.com/nic }
      - { pciDeviceSelector: '8086:1573', resourceName: example.com/old-nic, disabled: true }
    usbHostDevices:
      - { resourceName: example.com/dongle, selectors: [{ vendor: '1234', product: abcd }] }
  mediatedDevicesConfiguration:
    mediatedDeviceTypes: [nvidia-231]
    nodeMediatedDeviceTypes:
      - { nodeSelector: { example.com/gpu: large }, mediatedDeviceTypes: [nvidia-233] }
      - { nodeSelector: { example.com/gpu: old }, mediatedDevicesTypes: [nvidia-11] }
  obsoleteCPUs: { cpuModels: [Nehalem, Penryn] }
  roleAggregationStrategy: Manual
  tuningPolicy: annotation
  workloadUpdateStrategy: { batchEvictionInterval: 90s, batchEvictionSize: 4, workloadUpdateMethods: [LiveMigrate, Evict] }
  defaultCPUModel: Icelake-Server
  defaultRuntimeClass: vms
  virtualMachineOptions: { disableFreePageReporting: true, disableSerialConsoleLog: true }
  resourceRequirements:
    vmiCPUAllocationRatio: 4
    autoCPULimitNamespaceLabelSelector: { matchLabels: { example.com/limits: auto } }
    storageWorkloads: { requests: { cpu: 250m, memory: 128Mi }, limits: { cpu: '2', memory: 1Gi } }
  filesystemOverhead: { global: '0.08', storageClass: { fast: '0.03' } }
  scratchSpaceStorageClass: scratch
  storageImport: { insecureRegistries: ['lab.example:5000'] }
  vmStateStorageClass: state
  kubeMacPoolConfiguration: { rangeStart: '02:10:00:00:00:00', rangeEnd: '02:10:00:FF:FF:FF' }
  kubeSecondaryDNSNameServerIP: 192.0.2.53
  networkBinding:
    tap:
      computeResourceOverhead: { requests: { memory: 20Mi } }
      domainAttachmentType: tap
      downwardAPI: device-info
      migration: { method: link-refresh }
      networkAttachmentDefinition: default/tap
      sidecarImage: mirror.example/tap:1
  commonBootImageNamespace: boot-images
  commonTemplatesNamespace: templates
  CommonInstancetypesDeployment: { enabled: false }
  instancetypeConfig: { referencePolicy: expand }
  dataImportCronTemplates:
    - metadata:
        name: appliance-image-cron
        namespace: appliances
        labels: { example.com/owner: lab }
        annotations: { ssp.kubevirt.io/dict.architectures: 'amd64,ppc64le' }
      spec:
        schedule: 5 3 * * *
        managedDataSource: appliance
        garbageCollect: Outdated
        importsToKeep: 2
        template:
          spec:
            source: { registry: { url: 'docker://mirror.example/appliance:latest', pullMethod: node } }
            storage: { resources: { requests: { storage: 8Gi } } }
  enableApplicationAwareQuota: true
  applicationAwareConfig:
    allowApplicationAwareClusterResourceQuota: true
    namespaceSelector: { matchLabels: { example.com/quota: 'yes' } }
    vmiCalcConfigName: VirtualResources
  deployVmConsoleProxy: true
  logVerbosityConfig:
    cdi: 3
    kubevirt:
      nodeVerbosity: { worker-1: 9 }
      virtAPI: 1
      virtController: 2
      virtHandler: 3
      virtLauncher: 4
      virtOperator: 5
      virtSynchronizationController: 6
  uninstallStrategy: RemoveWorkloads
