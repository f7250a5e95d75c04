# One object of an API makes `render` take that API as served.
apiVersion: security.openshift.io/v1
kind: SecurityContextConstraints
metadata: { name: restricted-v2 }
---
apiVersion: route.openshift.io/v1
kind: Route
metadata:
  name: uploads
  namespace: cdi
  annotations: { operator.cdi.kubevirt.io/injectUploadProxyCert: 'true' }
spec: { tls: { termination: reencrypt } }
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata: { name: other, namespace: openshift-monitoring }
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: { name: kubevirt-cluster-critical }
value: 1000000000
---
apiVersion: cdi.kubevirt.io/v1beta1
kind: CDIConfig
metadata: { name: config }
spec: { webhookPvcRendering: Disabled }
---
# The Route and the monitoring objects wait for the controller.
apiVersion: apps/v1
kind: Deployment
metadata: { name: cdi-deployment, namespace: cdi, generation: 1 }
spec: { replicas: 1, template: {} }
status: { observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1 }
