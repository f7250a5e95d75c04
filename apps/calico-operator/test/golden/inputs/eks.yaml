apiVersion: operator.tigera.io/v1
kind: Installation
metadata: { name: default }
spec:
  kubernetesProvider: EKS
  fipsMode: Enabled
  flexVolumePath: None
  kubeletVolumePluginPath: None
  controlPlaneReplicas: 1
  calicoNetwork: { linuxDataplane: Nftables }
