apiVersion: operator.tigera.io/v1
kind: Installation
metadata: { name: default }
spec: {}
---
apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata: { name: version }
---
apiVersion: config.openshift.io/v1
kind: Network
metadata: { name: cluster }
spec:
  networkType: Calico
  clusterNetwork: [{ cidr: 10.132.0.0/14, hostPrefix: 23 }]
  serviceNetwork: [172.30.0.0/16]
---
apiVersion: config.openshift.io/v1
kind: Infrastructure
metadata: { name: cluster }
status: { controlPlaneTopology: HighlyAvailable, platformStatus: { type: AWS } }
