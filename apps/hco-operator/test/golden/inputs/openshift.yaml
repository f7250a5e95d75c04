apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata: { name: version }
---
apiVersion: config.openshift.io/v1
kind: DNS
metadata: { name: cluster }
spec: { baseDomain: lab.example }
---
apiVersion: config.openshift.io/v1
kind: Network
metadata: { name: cluster }
status: { clusterNetwork: [{ cidr: 10.132.0.0/14 }, { cidr: 'fd01::/48' }] }
---
apiVersion: config.openshift.io/v1
kind: Infrastructure
metadata: { name: cluster }
status: { controlPlaneTopology: HighlyAvailable }
---
apiVersion: config.openshift.io/v1
kind: APIServer
metadata: { name: cluster }
spec: { tlsSecurityProfile: { type: Old, old: {} } }
---
apiVersion: config.openshift.io/v1
kind: Ingress
metadata: { name: cluster }
spec:
  domain: apps.lab.example
  componentRoutes: [{ name: virt-downloads, namespace: virt, hostname: virtctl.apps.lab.example }]
---
# One object of an API makes `render` take that API as served.
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata: { name: other, namespace: openshift-monitoring }
---
apiVersion: perses.dev/v1alpha1
kind: PersesDashboard
metadata: { name: other, namespace: openshift-monitoring }
