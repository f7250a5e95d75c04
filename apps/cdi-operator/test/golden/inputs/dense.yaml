apiVersion: cdi.kubevirt.io/v1beta1
kind: CDI
metadata:
  name: storage
  labels:
    app.kubernetes.io/part-of: virtualization
    app.kubernetes.io/version: 4.2.0
spec:
  certConfig:
    ca: { duration: 96h, renewBefore: 30h }
    server: { duration: 36h, renewBefore: 10h }
    client: { duration: 20h, renewBefore: 5h }
  cloneStrategyOverride: csi-clone
  config:
    dataVolumeTTLSeconds: 60
    featureGates: [HonorWaitForFirstConsumer, DataVolumeClaimAdoption]
    filesystemOverhead: { global: '0.08', storageClass: { fast: '0.03' } }
    imagePullSecrets: [{ name: mirror-login }, { name: spare-login }]
    importProxy:
      HTTPProxy: http://proxy.example:3128
      HTTPSProxy: http://proxy.example:3129
      noProxy: .svc,10.0.0.0/8
      trustedCAProxy: proxy-ca
    insecureRegistries: ['lab.example:5000']
    logVerbosity: 4
    podResourceRequirements: { requests: { cpu: 250m, memory: 128Mi }, limits: { cpu: '2', memory: 1Gi } }
    preallocation: true
    scratchSpaceStorageClass: scratch
    tlsSecurityProfile: { type: Modern, modern: {} }
    uploadProxyURLOverride: https://upload.example
  customizeComponents:
    flags:
      api: { v: '6', skip-authorization: '' }
      controller: { v: '2' }
      uploadProxy: { v: '5' }
    patches:
      - resourceType: Deployment
        resourceName: cdi-apiserver
        type: strategic
        patch: '{"spec":{"template":{"spec":{"containers":[{"name":"cdi-apiserver","env":[{"name":"GOGC","value":"50"}]}]}}}}'
      - resourceType: deployment
        resourceName: '*'
        type: json
        patch: '[{"op":"add","path":"/spec/template/metadata/annotations/example.com~1team","value":"a<b&c"}]'
      - resourceType: Service
        resourceName: cdi-uploadproxy
        type: merge
        patch: '{"spec":{"type":"NodePort"}}'
      - resourceType: '*'
        resourceName: '*'
        type: merge
        patch: '{"metadata":{"labels":{"example.com/cost-centre":"42"}}}'
  imagePullPolicy: Always
  imageRegistry: mirror.example:8443/virt
  imageTag: v1.66.0-patched
  infra:
    apiServerReplicas: 2
    deploymentReplicas: 3
    uploadProxyReplicas: 4
    nodeSelector: { example.com/pool: infra }
    tolerations:
      - { key: example.com/infra, operator: Equal, value: 'yes', effect: NoExecute, tolerationSeconds: 90 }
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
            - matchExpressions: [{ key: topology.kubernetes.io/zone, operator: In, values: [east, west] }]
  priorityClass: storage-critical
  uninstallStrategy: BlockUninstallIfWorkloadsExist
  workload:
    nodeSelector: { example.com/pool: disks }
    tolerations: [{ key: example.com/disks, operator: Exists }]
---
apiVersion: cdi.kubevirt.io/v1beta1
kind: CDIConfig
metadata: { name: config }
spec: { webhookPvcRendering: Enabled }
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: { name: storage-critical }
value: 900000
---
# One object of an API makes `render` take that API as served.
apiVersion: populator.storage.k8s.io/v1beta1
kind: VolumePopulator
metadata: { name: other }
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata: { name: other, namespace: observe }
---
# The populators and the monitoring objects wait for the controller.
apiVersion: apps/v1
kind: Deployment
metadata: { name: cdi-deployment, namespace: disks, generation: 1 }
spec: { replicas: 3, template: {} }
status: { observedGeneration: 1, replicas: 3, updatedReplicas: 3, readyReplicas: 3, availableReplicas: 3 }
