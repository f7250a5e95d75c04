apiVersion: operator.tigera.io/v1
kind: Installation
metadata: { name: default }
spec: { version: v3.33.0, kubernetesProvider: EKS, cni: { type: Calico } }
---
apiVersion: operator.tigera.io/v1
kind: APIServer
metadata: { name: default }
spec:
  apiServerDeployment:
    spec: { template: { spec: { containers: [{ name: calico-apiserver, readinessProbe: { periodSeconds: 15 } }] } } }
---
apiVersion: operator.tigera.io/v1
kind: Goldmane
metadata: { name: default }
spec:
  goldmaneDeployment:
    spec: { template: { spec: { containers: [{ name: goldmane, livenessProbe: { failureThreshold: 9 } }] } } }
---
apiVersion: operator.tigera.io/v1
kind: Whisker
metadata: { name: default }
