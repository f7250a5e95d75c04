apiVersion: operator.tigera.io/v1
kind: Installation
metadata: { name: default }
spec:
  kubernetesProvider: AKS
  azure: { policyMode: Default }
  cni: { type: Calico, ipam: { type: HostLocal } }
  calicoNetwork:
    bgp: Disabled
    ipPools: [{ cidr: 10.244.0.0/16, encapsulation: None }]
