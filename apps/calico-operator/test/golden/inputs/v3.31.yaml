apiVersion: operator.tigera.io/v1
kind: Installation
metadata: { name: default }
spec:
  version: v3.31.7
  calicoNetwork: { linuxDataplane: Nftables }
