apiVersion: hco.kubevirt.io/v1
kind: HyperConverged
metadata: { name: kubevirt-hyperconverged }
spec:
  featureGates: [{ name: disableMDevConfiguration }, { name: videoConfig, state: Disabled }]
  deployment:
    applicationAwareConfig: { enable: true, vmiCalcConfigName: VmiPodUsage }
    nodePlacements: { workload: { nodeSelector: { example.com/pool: vms } } }
  networking: { kubeMacPoolConfiguration: { rangeStart: '02:20:00:00:00:00', rangeEnd: '02:20:00:00:FF:FF' } }
  security: { tlsSecurityProfile: { type: Modern, modern: {} } }
  storage: { vmStateStorageClass: state, workloadResourceRequirements: { limits: { memory: 2Gi } } }
  virtualization:
    tuningPolicy: highBurst
    obsoleteCPUModels: [Westmere]
    mediatedDevicesConfiguration: { mediatedDeviceTypes: [nvidia-231] }
    virtualMachineOptions: { defaultCPUModel: EPYC }
    vmiCPUAllocationRatio: 2
  workloadSources: { enableCommonBootImageImport: false, commonInstancetypesDeployment: { enabled: true } }
