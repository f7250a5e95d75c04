apiVersion: operator.tigera.io/v1
kind: Installation
metadata: { name: default }
spec:
  version: v3.33.0
  calicoNetwork: { linuxPodInterfaceType: Netkit }
