---
apiVersion: crd.projectcalico.org/v1
kind: IPPool
metadata:
  name: east
  labels:
    app.kubernetes.io/managed-by: tigera-operator
spec:
  cidr: 10.40.0.0/17
  blockSize: 27
  nodeSelector: zone == "east"
  allowedUses:
    - Workload
    - Tunnel
  assignmentMode: Automatic
  ipipMode: CrossSubnet
  vxlanMode: Never
  disableBGPExport: true
---
apiVersion: crd.projectcalico.org/v1
kind: IPPool
metadata:
  name: spare
  labels:
    app.kubernetes.io/managed-by: tigera-operator
  annotations:
    operator.tigera.io/disabled-by-installation: "true"
spec:
  cidr: 10.40.128.0/17
  blockSize: 26
  nodeSelector: all()
  allowedUses:
    - Workload
  assignmentMode: Manual
  ipipMode: Always
  vxlanMode: Never
  natOutgoing: true
  disabled: true
---
apiVersion: crd.projectcalico.org/v1
kind: IPPool
metadata:
  name: balancers
  labels:
    app.kubernetes.io/managed-by: tigera-operator
spec:
  cidr: 203.0.113.0/24
  blockSize: 26
  nodeSelector: all()
  allowedUses:
    - LoadBalancer
  assignmentMode: Automatic
  natOutgoing: true
---
apiVersion: crd.projectcalico.org/v1
kind: IPPool
metadata:
  name: fd00.0040.0000.0000.0000.0000.0000.0000-64
  labels:
    app.kubernetes.io/managed-by: tigera-operator
spec:
  cidr: fd00:40::/64
  blockSize: 120
  nodeSelector: all()
  allowedUses:
    - Workload
    - Tunnel
  assignmentMode: Automatic
  ipipMode: Never
  vxlanMode: Always
  natOutgoing: true
---
apiVersion: v1
kind: Namespace
metadata:
  name: calico-system
  labels:
    k8s-app: calico-system
    app.kubernetes.io/name: calico-system
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: Installation.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
    name: calico-system
    pod-security.kubernetes.io/enforce: privileged
    pod-security.kubernetes.io/enforce-version: latest
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: tigera-operator-secrets
  namespace: calico-system
  labels:
    k8s-app: tigera-operator-secrets
    app.kubernetes.io/name: tigera-operator-secrets
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: Installation.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: tigera-operator-secrets
subjects:
  - kind: ServiceAccount
    name: tigera-operator
    namespace: network
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: active-operator
  namespace: calico-system
  labels:
    k8s-app: active-operator
    app.kubernetes.io/name: active-operator
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: Installation.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
data:
  active-namespace: network
---
apiVersion: v1
kind: Secret
metadata:
  name: mirror-login
  namespace: calico-system
  labels:
    k8s-app: mirror-login
    app.kubernetes.io/name: mirror-login
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: Installation.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
type: kubernetes.io/dockerconfigjson
data:
  .dockerconfigjson: "***"
---
apiVersion: v1
kind: Secret
metadata:
  name: tigera-ca-private
  namespace: network
  labels:
    k8s-app: tigera-ca-private
    app.kubernetes.io/name: tigera-ca-private
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: Installation.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
    certificates.operator.tigera.io/signer: tigera-operator-signer
type: Opaque
data:
  tls.crt: ""
  tls.key: ""
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: tigera-ca-bundle
  namespace: calico-system
  annotations:
    network.hash.operator.tigera.io/tigera-ca-private: dd29ecf524b030a65261e3059c48ab9e1ecb2585
    hash.operator.tigera.io/system: dd29ecf524b030a65261e3059c48ab9e1ecb2585
  labels:
    k8s-app: tigera-ca-bundle
    app.kubernetes.io/name: tigera-ca-bundle
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: Installation.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
data:
  ca.crt: |+
    # certificate name: network/tigera-ca-private


  tigera-ca-bundle.crt: |+
    # certificate name: network/tigera-ca-private


  ca-bundle.crt: ""
---
apiVersion: v1
kind: Secret
metadata:
  name: node-certs
  namespace: network
  labels:
    k8s-app: node-certs
    app.kubernetes.io/name: node-certs
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: Installation.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
    certificates.operator.tigera.io/signer: tigera-operator-signer
type: Opaque
data:
  tls.crt: ""
  tls.key: ""
---
apiVersion: v1
kind: Secret
metadata:
  name: node-certs
  namespace: calico-system
  labels:
    k8s-app: node-certs
    app.kubernetes.io/name: node-certs
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: Installation.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
    certificates.operator.tigera.io/signer: tigera-operator-signer
type: Opaque
data:
  tls.crt: ""
  tls.key: ""
---
apiVersion: v1
kind: Secret
metadata:
  name: typha-certs
  namespace: network
  labels:
    k8s-app: typha-certs
    app.kubernetes.io/name: typha-certs
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: Installation.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
    certificates.operator.tigera.io/signer: tigera-operator-signer
type: Opaque
data:
  tls.crt: ""
  tls.key: ""
---
apiVersion: v1
kind: Secret
metadata:
  name: typha-certs
  namespace: calico-system
  labels:
    k8s-app: typha-certs
    app.kubernetes.io/name: typha-certs
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: Installation.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
    certificates.operator.tigera.io/signer: tigera-operator-signer
type: Opaque
data:
  tls.crt: ""
  tls.key: ""
---
apiVersion: v1
kind: Secret
metadata:
  name: typha-certs-noncluster-host
  namespace: network
  labels:
    k8s-app: typha-certs-noncluster-host
    app.kubernetes.io/name: typha-certs-noncluster-host
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: Installation.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
    certificates.operator.tigera.io/signer: tigera-operator-signer
type: Opaque
data:
  tls.crt: ""
  tls.key: ""
---
apiVersion: v1
kind: Secret
metadata:
  name: typha-certs-noncluster-host
  namespace: calico-system
  labels:
    k8s-app: typha-certs-noncluster-host
    app.kubernetes.io/name: typha-certs-noncluster-host
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: Installation.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
    certificates.operator.tigera.io/signer: tigera-operator-signer
type: Opaque
data:
  tls.crt: ""
  tls.key: ""
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: calico-typha
  namespace: calico-system
  labels:
    k8s-app: calico-typha
    app.kubernetes.io/name: calico-typha
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: Installation.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: calico-typha
  labels:
    k8s-app: calico-typha
    app.kubernetes.io/name: calico-typha
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: Installation.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
rules:
  - apiGroups:
      - ""
    resources:
      - endpoints
      - namespaces
      - nodes
      - pods
      - services
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - ""
    resources:
      - serviceaccounts
    verbs:
      - list
      - watch
  - apiGroups:
      - ""
    resources:
      - nodes/status
    verbs:
      - patch
      - update
  - apiGroups:
      - ""
    resources:
      - pods/status
    verbs:
      - patch
  - apiGroups:
      - discovery.k8s.io
    resources:
      - endpointslices
    verbs:
      - list
      - watch
  - apiGroups:
      - networking.k8s.io
    resources:
      - networkpolicies
    verbs:
      - list
      - watch
  - apiGroups:
      - policy.networking.k8s.io
    resources:
      - adminnetworkpolicies
      - baselineadminnetworkpolicies
      - clusternetworkpolicies
    verbs:
      - list
      - watch
  - apiGroups:
      - kubevirt.io
    resources:
      - virtualmachineinstancemigrations
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - crd.projectcalico.org
      - projectcalico.org
    resources:
      - bgpconfigurations
      - bgpfilters
      - bgppeers
      - caliconodestatuses
      - globalbgpconfigs
      - globalfelixconfigs
      - globalnetworkpolicies
      - globalnetworksets
      - hostendpoints
      - ipreservations
      - networkpolicies
      - networksets
      - stagedglobalnetworkpolicies
      - stagedkubernetesnetworkpolicies
      - stagednetworkpolicies
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - crd.projectcalico.org
      - projectcalico.org
    resources:
      - clusterinformations
      - felixconfigurations
      - ippools
    verbs:
      - get
      - list
      - watch
      - create
      - update
  - apiGroups:
      - crd.projectcalico.org
      - projectcalico.org
    resources:
      - tiers
    verbs:
      - get
      - list
      - watch
      - create
  - apiGroups:
      - crd.projectcalico.org
      - projectcalico.org
    resources:
      - blockaffinities
      - ipamblocks
    verbs:
      - get
      - list
      - watch
      - create
      - update
      - delete
  - apiGroups:
      - crd.projectcalico.org
      - projectcalico.org
    resources:
      - ipamhandles
    verbs:
      - get
      - list
      - create
      - update
      - delete
  - apiGroups:
      - crd.projectcalico.org
      - projectcalico.org
    resources:
      - ipamconfigurations
    verbs:
      - get
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: calico-typha
  labels:
    k8s-app: calico-typha
    app.kubernetes.io/name: calico-typha
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: Installation.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: calico-typha
subjects:
  - kind: ServiceAccount
    name: calico-typha
    namespace: calico-system
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: calico-node
  namespace: calico-system
  finalizers:
    - tigera.io/cni-protector
  labels:
    k8s-app: calico-node
    app.kubernetes.io/name: calico-node
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: Installation.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: calico-node
  finalizers:
    - tigera.io/cni-protector
  labels:
    k8s-app: calico-node
    app.kubernetes.io/name: calico-node
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: Installation.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
rules:
  - apiGroups:
      - ""
    resources:
      - endpoints
      - namespaces
      - nodes
      - pods
      - services
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - ""
    resources:
      - serviceaccounts
    verbs:
      - list
      - watch
  - apiGroups:
      - ""
    resources:
      - nodes/status
    verbs:
      - patch
      - update
  - apiGroups:
      - ""
    resources:
      - pods/status
    verbs:
      - patch
  - apiGroups:
      - discovery.k8s.io
    resources:
      - endpointslices
    verbs:
      - list
      - watch
  - apiGroups:
      - networking.k8s.io
    resources:
      - networkpolicies
    verbs:
      - list
      - watch
  - apiGroups:
      - policy.networking.k8s.io
    resources:
      - adminnetworkpolicies
      - baselineadminnetworkpolicies
      - clusternetworkpolicies
    verbs:
      - list
      - watch
  - apiGroups:
      - kubevirt.io
    resources:
      - virtualmachineinstancemigrations
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - crd.projectcalico.org
      - projectcalico.org
    resources:
      - bgpconfigurations
      - bgpfilters
      - bgppeers
      - caliconodestatuses
      - globalbgpconfigs
      - globalfelixconfigs
      - globalnetworkpolicies
      - globalnetworksets
      - hostendpoints
      - ipreservations
      - networkpolicies
      - networksets
      - stagedglobalnetworkpolicies
      - stagedkubernetesnetworkpolicies
      - stagednetworkpolicies
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - crd.projectcalico.org
      - projectcalico.org
    resources:
      - clusterinformations
      - felixconfigurations
      - ippools
    verbs:
      - get
      - list
      - watch
      - create
      - update
  - apiGroups:
      - crd.projectcalico.org
      - projectcalico.org
    resources:
      - tiers
    verbs:
      - get
      - list
      - watch
      - create
  - apiGroups:
      - crd.projectcalico.org
      - projectcalico.org
    resources:
      - blockaffinities
      - ipamblocks
    verbs:
      - get
      - list
      - watch
      - create
      - update
      - delete
  - apiGroups:
      - crd.projectcalico.org
      - projectcalico.org
    resources:
      - ipamhandles
    verbs:
      - get
      - list
      - create
      - update
      - delete
  - apiGroups:
      - ""
    resources:
      - configmaps
    verbs:
      - get
  - apiGroups:
      - ""
    resources:
      - serviceaccounts/token
    verbs:
      - create
    resourceNames:
      - calico-cni-plugin
  - apiGroups:
      - crd.projectcalico.org
      - projectcalico.org
    resources:
      - bgpconfigurations
    verbs:
      - create
      - update
  - apiGroups:
      - crd.projectcalico.org
      - projectcalico.org
    resources:
      - caliconodestatuses
      - caliconodestatuses/status
    verbs:
      - update
  - apiGroups:
      - crd.projectcalico.org
      - projectcalico.org
    resources:
      - ipamconfigs
      - ipamconfigurations
    verbs:
      - get
      - list
      - create
      - update
      - delete
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: calico-node
  finalizers:
    - tigera.io/cni-protector
  labels:
    k8s-app: calico-node
    app.kubernetes.io/name: calico-node
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: Installation.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: calico-node
subjects:
  - kind: ServiceAccount
    name: calico-node
    namespace: calico-system
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: calico-cni-plugin
  namespace: calico-system
  finalizers:
    - tigera.io/cni-protector
  labels:
    k8s-app: calico-cni-plugin
    app.kubernetes.io/name: calico-cni-plugin
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: Installation.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: calico-cni-plugin
  finalizers:
    - tigera.io/cni-protector
  labels:
    k8s-app: calico-cni-plugin
    app.kubernetes.io/name: calico-cni-plugin
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: Installation.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
rules:
  - apiGroups:
      - ""
    resources:
      - namespaces
      - nodes
      - pods
    verbs:
      - get
  - apiGroups:
      - ""
    resources:
      - pods/status
    verbs:
      - patch
  - apiGroups:
      - kubevirt.io
    resources:
      - virtualmachineinstances
      - virtualmachines
    verbs:
      - get
  - apiGroups:
      - crd.projectcalico.org
      - projectcalico.org
    resources:
      - blockaffinities
      - clusterinformations
      - ipamblocks
      - ipamconfigs
      - ipamconfigurations
      - ipamhandles
      - ippools
      - ipreservations
    verbs:
      - get
      - list
      - create
      - update
      - delete
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: calico-cni-plugin
  finalizers:
    - tigera.io/cni-protector
  labels:
    k8s-app: calico-cni-plugin
    app.kubernetes.io/name: calico-cni-plugin
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: Installation.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: calico-cni-plugin
subjects:
  - kind: ServiceAccount
    name: calico-cni-plugin
    namespace: calico-system
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: calico-kube-controllers
  namespace: calico-system
  labels:
    k8s-app: calico-kube-controllers
    app.kubernetes.io/name: calico-kube-controllers
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: Installation.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: calico-kube-controllers
  labels:
    k8s-app: calico-kube-controllers
    app.kubernetes.io/name: calico-kube-controllers
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: Installation.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
rules:
  - apiGroups:
      - ""
    resources:
      - endpoints
      - namespaces
      - nodes
      - pods
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - ""
    resources:
      - services
      - services/status
    verbs:
      - get
      - list
      - watch
      - update
  - apiGroups:
      - apps
    resources:
      - daemonsets
    verbs:
      - get
    resourceNames:
      - calico-node
  - apiGroups:
      - apiextensions.k8s.io
    resources:
      - customresourcedefinitions
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - kubevirt.io
    resources:
      - virtualmachineinstances
      - virtualmachines
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - migration.projectcalico.org
    resources:
      - datastoremigrations
      - datastoremigrations/status
    verbs:
      - get
      - list
      - watch
      - create
      - update
      - patch
  - apiGroups:
      - crd.projectcalico.org
      - projectcalico.org
    resources:
      - blockaffinities
      - globalnetworkpolicies
      - hostendpoints
      - ipamblocks
      - ipamconfigs
      - ipamconfigurations
      - ipamhandles
      - networkpolicies
      - networksets
      - stagedglobalnetworkpolicies
      - stagednetworkpolicies
    verbs:
      - get
      - list
      - watch
      - create
      - update
      - delete
  - apiGroups:
      - crd.projectcalico.org
      - projectcalico.org
    resources:
      - clusterinformations
      - kubecontrollersconfigurations
      - kubecontrollersconfigurations/status
      - tiers
    verbs:
      - get
      - list
      - watch
      - create
      - update
  - apiGroups:
      - crd.projectcalico.org
      - projectcalico.org
    resources:
      - ippools
      - ippools/status
    verbs:
      - list
      - watch
      - update
  - apiGroups:
      - crd.projectcalico.org
      - projectcalico.org
    resources:
      - ipreservations
    verbs:
      - list
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: calico-kube-controllers
  labels:
    k8s-app: calico-kube-controllers
    app.kubernetes.io/name: calico-kube-controllers
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: Installation.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: calico-kube-controllers
subjects:
  - kind: ServiceAccount
    name: calico-kube-controllers
    namespace: calico-system
---
apiVersion: crd.projectcalico.org/v1
kind: FelixConfiguration
metadata:
  name: default
  annotations:
    operator.tigera.io/bpfEnabled: "false"
spec:
  healthPort: 9099
  vxlanVNI: 4096
  vxlanPort: 4789
  nftablesMode: Disabled
  programClusterRoutes: Disabled
  bpfEnabled: false
---
apiVersion: crd.projectcalico.org/v1
kind: BGPConfiguration
metadata:
  name: default
spec:
  programClusterRoutes: Enabled
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: calico-typha
  namespace: calico-system
  labels:
    k8s-app: calico-typha
    app.kubernetes.io/name: calico-typha
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: Installation.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      k8s-app: calico-typha
---
apiVersion: v1
kind: Service
metadata:
  name: calico-typha
  namespace: calico-system
  labels:
    k8s-app: calico-typha
    app.kubernetes.io/name: calico-typha
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: Installation.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
spec:
  selector:
    k8s-app: calico-typha
  ports:
    - name: calico-typha
      port: 5473
      protocol: TCP
      targetPort: calico-typha
---
apiVersion: v1
kind: Service
metadata:
  name: calico-typha-metrics
  namespace: calico-system
  labels:
    k8s-app: calico-typha-metrics
    app.kubernetes.io/name: calico-typha-metrics
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: Installation.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
spec:
  selector:
    k8s-app: calico-typha
  ports:
    - name: calico-typha-metrics
      port: 9194
      protocol: TCP
      targetPort: 9194
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: calico-typha
  namespace: calico-system
  labels:
    k8s-app: calico-typha
    app.kubernetes.io/name: calico-typha
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: Installation.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
    example.com/part: typha
spec:
  replicas: 4
  revisionHistoryLimit: 2
  progressDeadlineSeconds: 600
  strategy:
    type: RollingUpdate
    rollingUpdate:
      maxSurge: 2
      maxUnavailable: 25%
  selector:
    matchLabels:
      k8s-app: calico-typha
  template:
    metadata:
      annotations:
        example.com/scrape: "true"
        network.hash.operator.tigera.io/tigera-ca-private: dd29ecf524b030a65261e3059c48ab9e1ecb2585
        hash.operator.tigera.io/system: dd29ecf524b030a65261e3059c48ab9e1ecb2585
        network.hash.operator.tigera.io/typha-certs: ""
        prometheus.io/scrape: "true"
        prometheus.io/port: "9194"
      labels:
        k8s-app: calico-typha
        app.kubernetes.io/name: calico-typha
        app.kubernetes.io/instance: default
        app.kubernetes.io/component: Installation.operator.tigera.io
        app.kubernetes.io/part-of: Calico
        app.kubernetes.io/managed-by: netop
    spec:
      serviceAccountName: calico-typha
      imagePullSecrets:
        - name: mirror-login
      hostNetwork: true
      priorityClassName: system-cluster-critical
      terminationGracePeriodSeconds: 120
      tolerations:
        - effect: NoSchedule
          key: example.com/infra
          operator: Exists
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - preference:
                matchExpressions:
                  - key: example.com/stable
                    operator: Exists
              weight: 20
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 1
              podAffinityTerm:
                labelSelector:
                  matchExpressions:
                    - key: k8s-app
                      operator: In
                      values:
                        - calico-typha
                topologyKey: topology.kubernetes.io/zone
      containers:
        - imagePullPolicy: IfNotPresent
          name: calico-typha
          image: mirror.example:8443/net/calico/oss-typha:v3.32.1
          env:
            - name: TYPHA_LOGSEVERITYSCREEN
              value: debug
            - name: TYPHA_LOGFILEPATH
              value: none
            - name: TYPHA_LOGSEVERITYSYS
              value: none
            - name: TYPHA_CONNECTIONREBALANCINGMODE
              value: kubernetes
            - name: TYPHA_DATASTORETYPE
              value: kubernetes
            - name: TYPHA_HEALTHENABLED
              value: "true"
            - name: TYPHA_HEALTHPORT
              value: "9298"
            - name: TYPHA_K8SNAMESPACE
              value: calico-system
            - name: TYPHA_CAFILE
              value: /etc/pki/tls/certs/tigera-ca-bundle.crt
            - name: TYPHA_SERVERCERTFILE
              value: /typha-certs/tls.crt
            - name: TYPHA_SERVERKEYFILE
              value: /typha-certs/tls.key
            - name: TYPHA_SHUTDOWNTIMEOUTSECS
              value: "120"
            - name: TYPHA_CLIENTCN
              value: typha-client
            - name: KUBERNETES_SERVICE_HOST
              value: api.corp.example
            - name: KUBERNETES_SERVICE_PORT
              value: "6443"
            - name: TYPHA_PROMETHEUSMETRICSENABLED
              value: "true"
            - name: TYPHA_PROMETHEUSMETRICSPORT
              value: "9194"
            - name: TLS_CIPHER_SUITES
              value: TLS_AES_256_GCM_SHA384,TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384
          ports:
            - name: calico-typha
              containerPort: 5473
              protocol: TCP
          resources:
            requests:
              cpu: 222m
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            privileged: false
            runAsNonRoot: true
            runAsUser: 10001
            runAsGroup: 10001
            seccompProfile:
              type: RuntimeDefault
          livenessProbe:
            periodSeconds: 60
            timeoutSeconds: 10
            failureThreshold: 3
            httpGet:
              host: localhost
              path: /liveness
              port: 9298
          readinessProbe:
            periodSeconds: 30
            timeoutSeconds: 10
            failureThreshold: 3
            httpGet:
              host: localhost
              path: /readiness
              port: 9298
          volumeMounts:
            - name: tigera-ca-bundle
              readOnly: true
              mountPath: /etc/pki/tls/certs
            - name: tigera-ca-bundle
              readOnly: true
              mountPath: /etc/pki/tls/cert.pem
              subPath: ca-bundle.crt
            - name: typha-certs
              mountPath: /typha-certs
              readOnly: true
      volumes:
        - name: tigera-ca-bundle
          configMap:
            name: tigera-ca-bundle
        - name: typha-certs
          secret:
            secretName: typha-certs
      nodeSelector:
        example.com/typha: "yes"
        kubernetes.io/os: linux
      topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              k8s-app: calico-typha
          maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: ScheduleAnyway
  minReadySeconds: 7
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: cni-config
  namespace: calico-system
  labels:
    k8s-app: cni-config
    app.kubernetes.io/name: cni-config
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: Installation.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
data:
  config: |-
    {
    			  "name": "k8s-pod-network",
    			  "cniVersion": "0.3.1",
    			  "plugins": [{"calico_api_group":"","container_settings":{"allow_ip_forwarding":true},"datastore_type":"kubernetes","endpoint_status_dir":"/var/run/calico/endpoint-status","ipam":{"assign_ipv4":"true","assign_ipv6":"true","type":"calico-ipam"},"kubernetes":{"k8s_api_root":"https://api.corp.example:6443","kubeconfig":"__KUBECONFIG_FILEPATH__"},"log_file_max_age":7,"log_file_max_count":3,"log_file_max_size":20,"log_file_path":"/var/log/calico/cni/cni.log","log_level":"Debug","mtu":1360,"nodename_file_optional":false,"policy":{"type":"k8s"},"policy_setup_timeout_seconds":12,"type":"calico"},{"capabilities":{"portMappings":true},"snat":true,"type":"portmap"},{"sysctl":{"net.ipv4.tcp_keepalive_probes":"4","net.ipv4.tcp_keepalive_time":"120"},"type":"tuning"}]
    			}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: bird-templates
  namespace: calico-system
  labels:
    k8s-app: bird-templates
    app.kubernetes.io/name: bird-templates
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: Installation.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
data:
  bird.cfg.template: "# IPv4"
  bird6.cfg.template: "# IPv6"
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: bgp-layout
  namespace: calico-system
  labels:
    k8s-app: bgp-layout
    app.kubernetes.io/name: bgp-layout
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: Installation.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
data:
  earlyNetworkConfiguration: "nodes: []"
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: calico-node
  namespace: calico-system
  labels:
    k8s-app: calico-node
    app.kubernetes.io/name: calico-node
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: Installation.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
    example.com/part: node
  annotations:
    example.com/note: "a: b"
spec:
  updateStrategy:
    type: RollingUpdate
    rollingUpdate:
      maxUnavailable: 15%
  selector:
    matchLabels:
      k8s-app: calico-node
  template:
    metadata:
      annotations:
        example.com/scrape: "true"
        network.hash.operator.tigera.io/node-certs: ""
        network.hash.operator.tigera.io/tigera-ca-private: dd29ecf524b030a65261e3059c48ab9e1ecb2585
        hash.operator.tigera.io/system: dd29ecf524b030a65261e3059c48ab9e1ecb2585
        hash.operator.tigera.io/bgp-bind-mode: eac92d2cde287d3e291f5f91d087ba814cacb95d
        hash.operator.tigera.io/cni-config: 59498788ce31340e02903dced49c3204fbf037ca
        hash.operator.tigera.io/bird-templates: f9926ebb6aebce9608de63c53cfa9e92dcb145c3
        hash.operator.tigera.io/bgp-layout: c865a01a52ead432944a81fb6b7e05aac152c6a9
        prometheus.io/scrape: "true"
        prometheus.io/port: "9191"
      labels:
        k8s-app: calico-node
        app.kubernetes.io/name: calico-node
        app.kubernetes.io/instance: default
        app.kubernetes.io/component: Installation.operator.tigera.io
        app.kubernetes.io/part-of: Calico
        app.kubernetes.io/managed-by: netop
        example.com/pod: node
    spec:
      serviceAccountName: calico-node
      imagePullSecrets:
        - name: mirror-login
      hostNetwork: true
      hostAliases:
        - ip: 10.96.7.7
          hostnames:
            - goldmane.calico-system.svc
      dnsPolicy: None
      dnsConfig:
        nameservers:
          - 192.0.2.53
        options:
          - name: ndots
            value: "2"
        searches:
          - corp.example
      priorityClassName: system-node-critical
      terminationGracePeriodSeconds: 5
      tolerations:
        - operator: Exists
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - key: example.com/virtual
                    operator: DoesNotExist
      initContainers:
        - imagePullPolicy: IfNotPresent
          name: flexvol-driver
          image: mirror.example:8443/net/calico/oss-pod2daemon-flexvol:v3.32.1
          securityContext:
            allowPrivilegeEscalation: true
            capabilities:
              drop:
                - ALL
            privileged: true
            runAsNonRoot: false
            runAsUser: 0
            runAsGroup: 0
            seccompProfile:
              type: RuntimeDefault
          volumeMounts:
            - name: flexvol-driver-host
              mountPath: /host/driver
          env:
            - name: TRACE
              value: "1"
        - imagePullPolicy: IfNotPresent
          name: ebpf-bootstrap
          image: mirror.example:8443/net/calico/oss-node:v3.32.1
          command:
            - calico-node
            - -init
            - -best-effort
          env: []
          securityContext:
            allowPrivilegeEscalation: true
            capabilities:
              drop:
                - ALL
            privileged: true
            runAsNonRoot: false
            runAsUser: 0
            runAsGroup: 0
            seccompProfile:
              type: RuntimeDefault
          volumeMounts:
            - name: sys-fs
              mountPath: /sys/fs
              mountPropagation: Bidirectional
            - name: var-run-calico
              mountPath: /var/run/calico
              mountPropagation: Bidirectional
            - name: nodeproc
              mountPath: /nodeproc
              readOnly: true
        - imagePullPolicy: IfNotPresent
          name: install-cni
          image: mirror.example:8443/net/calico/oss-cni:v3.32.1
          command:
            - /opt/cni/bin/install
          env:
            - name: CNI_CONF_NAME
              value: 10-calico.conflist
            - name: SLEEP
              value: "false"
            - name: CNI_NET_DIR
              value: /srv/cni/conf
            - name: CNI_NETWORK_CONFIG
              valueFrom:
                configMapKeyRef:
                  name: cni-config
                  key: config
            - name: KUBERNETES_SERVICE_HOST
              value: api.corp.example
            - name: KUBERNETES_SERVICE_PORT
              value: "6443"
          securityContext:
            allowPrivilegeEscalation: true
            capabilities:
              drop:
                - ALL
            privileged: true
            runAsNonRoot: false
            runAsUser: 0
            runAsGroup: 0
            seccompProfile:
              type: RuntimeDefault
          volumeMounts:
            - name: cni-bin-dir
              mountPath: /host/opt/cni/bin
            - name: cni-net-dir
              mountPath: /host/etc/cni/net.d
          resources:
            requests:
              cpu: 20m
      containers:
        - imagePullPolicy: IfNotPresent
          name: calico-node
          image: mirror.example:8443/net/calico/oss-node:v3.32.1
          env:
            - name: DATASTORE_TYPE
              value: kubernetes
            - name: WAIT_FOR_DATASTORE
              value: "true"
            - name: CLUSTER_TYPE
              value: k8s,operator,bgp
            - name: CALICO_DISABLE_FILE_LOGGING
              value: "false"
            - name: FELIX_DEFAULTENDPOINTTOHOSTACTION
              value: ACCEPT
            - name: FELIX_HEALTHENABLED
              value: "True"
            - name: FELIX_HEALTHPORT
              value: "9299"
            - name: NODENAME
              valueFrom:
                fieldRef:
                  fieldPath: spec.nodeName
            - name: NAMESPACE
              valueFrom:
                fieldRef:
                  fieldPath: metadata.namespace
            - name: FELIX_TYPHAK8SNAMESPACE
              value: calico-system
            - name: FELIX_TYPHAK8SSERVICENAME
              value: calico-typha
            - name: FELIX_TYPHACAFILE
              value: /etc/pki/tls/certs/tigera-ca-bundle.crt
            - name: FELIX_TYPHACERTFILE
              value: /node-certs/tls.crt
            - name: FELIX_TYPHAKEYFILE
              value: /node-certs/tls.key
            - name: NO_DEFAULT_POOLS
              value: "true"
            - name: FELIX_FLOWLOGSGOLDMANESERVER
              value: goldmane.calico-system.svc:7443
            - name: FELIX_FLOWLOGSFLUSHINTERVAL
              value: "15"
            - name: FELIX_TYPHACN
              value: typha-server
            - name: CALICO_MANAGE_CNI
              value: "true"
            - name: FELIX_VXLANMTU
              value: "1360"
            - name: FELIX_WIREGUARDMTU
              value: "1360"
            - name: CALICO_NETWORKING_BACKEND
              value: bird
            - name: FELIX_IPINIPMTU
              value: "1360"
            - name: IP
              value: autodetect
            - name: IP_AUTODETECTION_METHOD
              value: cidr=192.0.2.0/24,198.51.100.0/24
            - name: IP6
              value: autodetect
            - name: IP6_AUTODETECTION_METHOD
              value: interface=en.*
            - name: FELIX_IPV6SUPPORT
              value: "true"
            - name: FELIX_VXLANMTUV6
              value: "1360"
            - name: FELIX_WIREGUARDMTUV6
              value: "1360"
            - name: FELIX_PROMETHEUSMETRICSENABLED
              value: "true"
            - name: FELIX_PROMETHEUSMETRICSPORT
              value: "9191"
            - name: KUBERNETES_SERVICE_HOST
              value: api.corp.example
            - name: KUBERNETES_SERVICE_PORT
              value: "6443"
            - name: CALICO_EARLY_NETWORKING
              value: /etc/calico/early-networking.yaml
            - name: FELIX_ENDPOINTSTATUSPATHPREFIX
              value: /var/run/calico
            - name: TLS_CIPHER_SUITES
              value: TLS_AES_256_GCM_SHA384,TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384
            - name: RACK
              valueFrom:
                configMapKeyRef:
                  name: racks
                  key: own
                  optional: true
          resources:
            limits:
              memory: 1Gi
            requests:
              cpu: 300m
              memory: 256Mi
          securityContext:
            allowPrivilegeEscalation: true
            capabilities:
              drop:
                - ALL
            privileged: true
            runAsNonRoot: false
            runAsUser: 0
            runAsGroup: 0
            seccompProfile:
              type: RuntimeDefault
          livenessProbe:
            periodSeconds: 60
            timeoutSeconds: 10
            failureThreshold: 3
            httpGet:
              host: localhost
              path: /liveness
              port: 9299
          readinessProbe:
            periodSeconds: 30
            timeoutSeconds: 10
            failureThreshold: 3
            exec:
              command:
                - /bin/calico-node
                - -bird-ready
                - -felix-ready
          lifecycle:
            preStop:
              exec:
                command:
                  - /bin/calico-node
                  - -shutdown
          volumeMounts:
            - name: bgp-layout
              mountPath: /etc/calico/early-networking.yaml
              subPath: earlyNetworkConfiguration
              readOnly: true
            - name: bird-templates
              mountPath: /etc/calico/confd/templates/bird.cfg.template
              subPath: bird.cfg.template
              readOnly: true
            - name: bird-templates
              mountPath: /etc/calico/confd/templates/bird6.cfg.template
              subPath: bird6.cfg.template
              readOnly: true
            - name: bpffs
              mountPath: /sys/fs/bpf
            - name: cni-log-dir
              mountPath: /var/log/calico/cni
            - name: cni-net-dir
              mountPath: /host/etc/cni/net.d
            - name: lib-modules
              mountPath: /lib/modules
              readOnly: true
            - name: node-certs
              mountPath: /node-certs
              readOnly: true
            - name: policysync
              mountPath: /var/run/nodeagent
            - name: tigera-ca-bundle
              readOnly: true
              mountPath: /etc/pki/tls/certs
            - name: tigera-ca-bundle
              readOnly: true
              mountPath: /etc/pki/tls/cert.pem
              subPath: ca-bundle.crt
            - name: var-lib-calico
              mountPath: /var/lib/calico
            - name: var-run-calico
              mountPath: /var/run/calico
            - name: xtables-lock
              mountPath: /run/xtables.lock
      volumes:
        - name: bgp-layout
          configMap:
            name: bgp-layout
        - name: bird-templates
          configMap:
            name: bird-templates
        - name: bpffs
          hostPath:
            path: /sys/fs/bpf
            type: Directory
        - name: cni-bin-dir
          hostPath:
            path: /srv/cni/bin
            type: DirectoryOrCreate
        - name: cni-log-dir
          hostPath:
            path: /var/log/calico/cni
        - name: cni-net-dir
          hostPath:
            path: /srv/cni/conf
        - name: flexvol-driver-host
          hostPath:
            path: /srv/flex/nodeagent~uds
            type: DirectoryOrCreate
        - name: lib-modules
          hostPath:
            path: /lib/modules
        - name: node-certs
          secret:
            secretName: node-certs
        - name: nodeproc
          hostPath:
            path: /proc
        - name: policysync
          hostPath:
            path: /var/run/nodeagent
            type: DirectoryOrCreate
        - name: sys-fs
          hostPath:
            path: /sys/fs
            type: DirectoryOrCreate
        - name: tigera-ca-bundle
          configMap:
            name: tigera-ca-bundle
        - name: var-lib-calico
          hostPath:
            path: /var/lib/calico
            type: DirectoryOrCreate
        - name: var-run-calico
          hostPath:
            path: /var/run/calico
            type: DirectoryOrCreate
        - name: xtables-lock
          hostPath:
            path: /run/xtables.lock
            type: FileOrCreate
      nodeSelector:
        example.com/network: calico
        kubernetes.io/os: linux
  minReadySeconds: 5
---
apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata:
  name: csi.tigera.io
  labels:
    k8s-app: csi.tigera.io
    app.kubernetes.io/name: csi.tigera.io
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: Installation.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
spec:
  podInfoOnMount: true
  volumeLifecycleModes:
    - Ephemeral
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: csi-node-driver
  namespace: calico-system
  labels:
    k8s-app: csi-node-driver
    app.kubernetes.io/name: csi-node-driver
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: Installation.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: csi-node-driver
  namespace: calico-system
  labels:
    k8s-app: csi-node-driver
    app.kubernetes.io/name: csi-node-driver
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: Installation.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
  annotations:
    example.com/note: csi
spec:
  selector:
    matchLabels:
      k8s-app: csi-node-driver
  template:
    metadata:
      labels:
        k8s-app: csi-node-driver
        app.kubernetes.io/name: csi-node-driver
        app.kubernetes.io/instance: default
        app.kubernetes.io/component: Installation.operator.tigera.io
        app.kubernetes.io/part-of: Calico
        app.kubernetes.io/managed-by: netop
        name: csi-node-driver
    spec:
      serviceAccountName: csi-node-driver
      imagePullSecrets:
        - name: mirror-login
      priorityClassName: system-node-critical
      tolerations:
        - key: CriticalAddonsOnly
          operator: Exists
        - effect: NoSchedule
          operator: Exists
        - effect: NoExecute
          operator: Exists
      containers:
        - imagePullPolicy: IfNotPresent
          name: calico-csi
          image: mirror.example:8443/net/calico/oss-csi:v3.32.1
          args:
            - --nodeid=$(KUBE_NODE_NAME)
            - --loglevel=$(LOG_LEVEL)
          env:
            - name: LOG_LEVEL
              value: warn
            - name: KUBE_NODE_NAME
              valueFrom:
                fieldRef:
                  fieldPath: spec.nodeName
            - name: TLS_CIPHER_SUITES
              value: TLS_AES_256_GCM_SHA384,TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384
          securityContext:
            allowPrivilegeEscalation: true
            capabilities:
              drop:
                - ALL
            privileged: true
            runAsNonRoot: false
            runAsUser: 0
            runAsGroup: 0
            seccompProfile:
              type: RuntimeDefault
          volumeMounts:
            - name: kubelet-dir
              mountPath: /srv/kubelet
              mountPropagation: Bidirectional
            - name: socket-dir
              mountPath: /csi
            - name: varrun
              mountPath: /var/run
          resources:
            limits:
              memory: 64Mi
        - imagePullPolicy: IfNotPresent
          name: csi-node-driver-registrar
          image: mirror.example:8443/net/calico/oss-node-driver-registrar:v3.32.1
          args:
            - --v=5
            - --csi-address=$(ADDRESS)
            - --kubelet-registration-path=$(DRIVER_REG_SOCK_PATH)
          env:
            - name: ADDRESS
              value: /csi/csi.sock
            - name: DRIVER_REG_SOCK_PATH
              value: /srv/kubelet/plugins/csi.tigera.io/csi.sock
            - name: KUBE_NODE_NAME
              valueFrom:
                fieldRef:
                  fieldPath: spec.nodeName
            - name: TLS_CIPHER_SUITES
              value: TLS_AES_256_GCM_SHA384,TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384
          securityContext:
            allowPrivilegeEscalation: true
            capabilities:
              drop:
                - ALL
            privileged: true
            runAsNonRoot: false
            runAsUser: 0
            runAsGroup: 0
            seccompProfile:
              type: RuntimeDefault
          volumeMounts:
            - name: registration-dir
              mountPath: /registration
            - name: socket-dir
              mountPath: /csi
          resources:
            limits:
              memory: 32Mi
      volumes:
        - name: kubelet-dir
          hostPath:
            path: /srv/kubelet
            type: Directory
        - name: registration-dir
          hostPath:
            path: /srv/kubelet/plugins_registry
            type: Directory
        - name: socket-dir
          hostPath:
            path: /srv/kubelet/plugins/csi.tigera.io
            type: DirectoryOrCreate
        - name: varrun
          hostPath:
            path: /var/run
      nodeSelector:
        example.com/csi: "yes"
        kubernetes.io/os: linux
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: calico-kube-controllers
  namespace: calico-system
  labels:
    k8s-app: calico-kube-controllers
    app.kubernetes.io/name: calico-kube-controllers
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: Installation.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
spec:
  replicas: 1
  strategy:
    type: Recreate
  selector:
    matchLabels:
      k8s-app: calico-kube-controllers
  template:
    metadata:
      name: calico-kube-controllers
      namespace: calico-system
      annotations:
        network.hash.operator.tigera.io/tigera-ca-private: dd29ecf524b030a65261e3059c48ab9e1ecb2585
        hash.operator.tigera.io/system: dd29ecf524b030a65261e3059c48ab9e1ecb2585
      labels:
        k8s-app: calico-kube-controllers
        app.kubernetes.io/name: calico-kube-controllers
        app.kubernetes.io/instance: default
        app.kubernetes.io/component: Installation.operator.tigera.io
        app.kubernetes.io/part-of: Calico
        app.kubernetes.io/managed-by: netop
    spec:
      serviceAccountName: calico-kube-controllers
      imagePullSecrets:
        - name: mirror-login
      priorityClassName: system-cluster-critical
      nodeSelector:
        example.com/pool: infra
        kubernetes.io/os: linux
      tolerations:
        - key: example.com/controllers
          operator: Exists
      containers:
        - imagePullPolicy: IfNotPresent
          name: calico-kube-controllers
          image: mirror.example:8443/net/calico/oss-kube-controllers:v3.32.1
          env:
            - name: KUBE_CONTROLLERS_CONFIG_NAME
              value: default
            - name: DATASTORE_TYPE
              value: kubernetes
            - name: ENABLED_CONTROLLERS
              value: node,loadbalancer
            - name: DISABLE_KUBE_CONTROLLERS_CONFIG_API
              value: "false"
            - name: KUBERNETES_SERVICE_HOST
              value: 10.96.0.1
            - name: KUBERNETES_SERVICE_PORT
              value: "443"
            - name: CA_CRT_PATH
              value: /etc/pki/tls/certs/tigera-ca-bundle.crt
            - name: TLS_CIPHER_SUITES
              value: TLS_AES_256_GCM_SHA384,TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384
          resources:
            requests:
              cpu: 40m
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            privileged: false
            runAsNonRoot: true
            runAsUser: 999
            runAsGroup: 0
            seccompProfile:
              type: RuntimeDefault
          livenessProbe:
            periodSeconds: 60
            timeoutSeconds: 10
            failureThreshold: 6
            exec:
              command:
                - /usr/bin/check-status
                - -l
            initialDelaySeconds: 10
          readinessProbe:
            periodSeconds: 30
            timeoutSeconds: 10
            failureThreshold: 3
            exec:
              command:
                - /usr/bin/check-status
                - -r
          volumeMounts:
            - name: tigera-ca-bundle
              readOnly: true
              mountPath: /etc/pki/tls/certs
            - name: tigera-ca-bundle
              readOnly: true
              mountPath: /etc/pki/tls/cert.pem
              subPath: ca-bundle.crt
      volumes:
        - name: tigera-ca-bundle
          configMap:
            name: tigera-ca-bundle
  minReadySeconds: 9
---
apiVersion: v1
kind: Service
metadata:
  name: calico-kube-controllers-metrics
  namespace: calico-system
  labels:
    k8s-app: calico-kube-controllers
    app.kubernetes.io/name: calico-kube-controllers
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: Installation.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
  annotations:
    prometheus.io/scrape: "true"
    prometheus.io/port: "9195"
spec:
  clusterIP: None
  selector:
    k8s-app: calico-kube-controllers
  ports:
    - name: metrics-port
      port: 9195
      protocol: TCP
      targetPort: 9195
---
apiVersion: projectcalico.org/v3
kind: NetworkPolicy
metadata:
  name: calico-system.kube-controller-access
  namespace: calico-system
  labels:
    k8s-app: calico-system.kube-controller-access
    app.kubernetes.io/name: calico-system.kube-controller-access
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: Installation.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
spec:
  tier: calico-system
  order: 1
  selector: k8s-app == 'calico-kube-controllers'
  types:
    - Egress
    - Ingress
  egress:
    - action: Allow
      protocol: UDP
      destination:
        namespaceSelector: projectcalico.org/name == 'kube-system'
        selector: k8s-app in { 'kube-dns', 'coredns' }
        ports:
          - 53
    - action: Allow
      protocol: TCP
      destination:
        ports:
          - 443
          - 6443
          - 12388
    - action: Allow
      protocol: TCP
      destination:
        namespaceSelector: projectcalico.org/name == 'calico-system'
        selector: k8s-app == 'calico-manager'
        ports:
          - 9443
    - action: Allow
      protocol: TCP
      destination:
        ports:
          - 6443
    - action: Allow
      protocol: TCP
      destination:
        ports:
          - 443
        nets:
          - 10.96.0.1/32
  ingress:
    - action: Allow
      protocol: TCP
      destination:
        ports:
          - 9195
      source:
        namespaceSelector: name == 'tigera-prometheus'
        selector: k8s-app == 'tigera-prometheus'
---
apiVersion: projectcalico.org/v3
kind: NetworkPolicy
metadata:
  name: calico-system.default-deny
  namespace: calico-system
  labels:
    k8s-app: calico-system.default-deny
    app.kubernetes.io/name: calico-system.default-deny
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: Installation.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
spec:
  tier: calico-system
  selector: k8s-app != 'calico-apiserver'
  types:
    - Ingress
    - Egress
---
apiVersion: v1
kind: Secret
metadata:
  name: calico-apiserver-certs
  namespace: network
  labels:
    k8s-app: calico-apiserver-certs
    app.kubernetes.io/name: calico-apiserver-certs
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: APIServer.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
    certificates.operator.tigera.io/signer: tigera-operator-signer
type: Opaque
data:
  tls.crt: ""
  tls.key: ""
---
apiVersion: v1
kind: Secret
metadata:
  name: calico-apiserver-certs
  namespace: calico-system
  labels:
    k8s-app: calico-apiserver-certs
    app.kubernetes.io/name: calico-apiserver-certs
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: APIServer.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
    certificates.operator.tigera.io/signer: tigera-operator-signer
type: Opaque
data:
  tls.crt: ""
  tls.key: ""
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: calico-apiserver
  namespace: calico-system
  labels:
    k8s-app: calico-apiserver
    app.kubernetes.io/name: calico-apiserver
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: APIServer.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: calico-crds
  labels:
    k8s-app: calico-crds
    app.kubernetes.io/name: calico-crds
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: APIServer.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
rules:
  - apiGroups:
      - ""
    resources:
      - namespaces
      - nodes
      - pods
      - serviceaccounts
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - networking.k8s.io
    resources:
      - networkpolicies
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - policy.networking.k8s.io
    resources:
      - adminnetworkpolicies
      - baselineadminnetworkpolicies
      - clusternetworkpolicies
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - admissionregistration.k8s.io
    resources:
      - validatingadmissionpolicies
      - validatingadmissionpolicybindings
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - crd.projectcalico.org
      - projectcalico.org
    resources:
      - bgpconfigurations
      - bgpfilters
      - bgppeers
      - blockaffinities
      - caliconodestatuses
      - clusterinformations
      - felixconfigurations
      - globalnetworkpolicies
      - globalnetworksets
      - hostendpoints
      - ipamblocks
      - ipamconfigs
      - ippools
      - ipreservations
      - kubecontrollersconfigurations
      - networkpolicies
      - networksets
      - stagedglobalnetworkpolicies
      - stagedkubernetesnetworkpolicies
      - stagednetworkpolicies
      - tiers
    verbs:
      - get
      - list
      - watch
      - create
      - update
      - delete
      - patch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: calico-apiserver-access-calico-crds
  labels:
    k8s-app: calico-apiserver-access-calico-crds
    app.kubernetes.io/name: calico-apiserver-access-calico-crds
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: APIServer.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: calico-crds
subjects:
  - kind: ServiceAccount
    name: calico-apiserver
    namespace: calico-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: calico-extension-apiserver-auth-access
  labels:
    k8s-app: calico-extension-apiserver-auth-access
    app.kubernetes.io/name: calico-extension-apiserver-auth-access
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: APIServer.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
rules:
  - apiGroups:
      - ""
    resources:
      - configmaps
    verbs:
      - list
      - watch
    resourceNames:
      - extension-apiserver-authentication
  - apiGroups:
      - rbac.authorization.k8s.io
    resources:
      - clusterrolebindings
      - clusterroles
      - rolebindings
      - roles
    verbs:
      - get
      - list
      - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: calico-extension-apiserver-auth-access
  labels:
    k8s-app: calico-extension-apiserver-auth-access
    app.kubernetes.io/name: calico-extension-apiserver-auth-access
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: APIServer.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: calico-extension-apiserver-auth-access
subjects:
  - kind: ServiceAccount
    name: calico-apiserver
    namespace: calico-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: calico-webhook-reader
  labels:
    k8s-app: calico-webhook-reader
    app.kubernetes.io/name: calico-webhook-reader
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: APIServer.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
rules:
  - apiGroups:
      - admissionregistration.k8s.io
    resources:
      - mutatingwebhookconfigurations
      - validatingwebhookconfigurations
    verbs:
      - get
      - list
      - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: calico-apiserver-webhook-reader
  labels:
    k8s-app: calico-apiserver-webhook-reader
    app.kubernetes.io/name: calico-apiserver-webhook-reader
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: APIServer.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: calico-webhook-reader
subjects:
  - kind: ServiceAccount
    name: calico-apiserver
    namespace: calico-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: calico-apiserver-delegate-auth
  labels:
    k8s-app: calico-apiserver-delegate-auth
    app.kubernetes.io/name: calico-apiserver-delegate-auth
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: APIServer.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:auth-delegator
subjects:
  - kind: ServiceAccount
    name: calico-apiserver
    namespace: calico-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: calico-apiserver-auth-reader
  namespace: kube-system
  labels:
    k8s-app: calico-apiserver-auth-reader
    app.kubernetes.io/name: calico-apiserver-auth-reader
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: APIServer.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: extension-apiserver-authentication-reader
subjects:
  - kind: ServiceAccount
    name: calico-apiserver
    namespace: calico-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: calico-tier-getter
  labels:
    k8s-app: calico-tier-getter
    app.kubernetes.io/name: calico-tier-getter
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: APIServer.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
rules:
  - apiGroups:
      - projectcalico.org
    resources:
      - tiers
    verbs:
      - get
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: calico-tier-getter
  labels:
    k8s-app: calico-tier-getter
    app.kubernetes.io/name: calico-tier-getter
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: APIServer.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: calico-tier-getter
subjects:
  - apiGroup: rbac.authorization.k8s.io
    kind: User
    name: system:kube-controller-manager
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: calico-tiered-policy-passthrough
  labels:
    k8s-app: calico-tiered-policy-passthrough
    app.kubernetes.io/name: calico-tiered-policy-passthrough
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: APIServer.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
rules:
  - apiGroups:
      - projectcalico.org
    resources:
      - globalnetworkpolicies
      - networkpolicies
    verbs:
      - get
      - list
      - watch
      - create
      - update
      - delete
      - patch
      - deletecollection
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: calico-tiered-policy-passthrough
  labels:
    k8s-app: calico-tiered-policy-passthrough
    app.kubernetes.io/name: calico-tiered-policy-passthrough
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: APIServer.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: calico-tiered-policy-passthrough
subjects:
  - apiGroup: rbac.authorization.k8s.io
    kind: Group
    name: system:authenticated
---
apiVersion: v1
kind: Service
metadata:
  name: calico-api
  namespace: calico-system
  labels:
    k8s-app: calico-api
    app.kubernetes.io/name: calico-api
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: APIServer.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
spec:
  selector:
    apiserver: "true"
  ports:
    - port: 443
      protocol: TCP
      targetPort: 5553
      name: apiserver
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: calico-apiserver
  namespace: calico-system
  labels:
    k8s-app: calico-apiserver
    app.kubernetes.io/name: calico-apiserver
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: APIServer.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      apiserver: "true"
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: calico-apiserver
  namespace: calico-system
  labels:
    k8s-app: calico-apiserver
    app.kubernetes.io/name: calico-apiserver
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: APIServer.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
    example.com/part: api
    apiserver: "true"
spec:
  replicas: 3
  strategy:
    type: RollingUpdate
  selector:
    matchLabels:
      apiserver: "true"
  template:
    metadata:
      name: calico-apiserver
      namespace: calico-system
      labels:
        k8s-app: calico-apiserver
        app.kubernetes.io/name: calico-apiserver
        app.kubernetes.io/instance: default
        app.kubernetes.io/component: APIServer.operator.tigera.io
        app.kubernetes.io/part-of: Calico
        app.kubernetes.io/managed-by: netop
        apiserver: "true"
      annotations:
        example.com/scrape: "false"
        network.hash.operator.tigera.io/calico-apiserver-certs: ""
    spec:
      serviceAccountName: calico-apiserver
      imagePullSecrets:
        - name: mirror-login
      nodeSelector:
        example.com/api: "yes"
        example.com/pool: infra
        kubernetes.io/os: linux
      tolerations:
        - key: example.com/api
          operator: Exists
      dnsPolicy: ClusterFirst
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 100
              podAffinityTerm:
                labelSelector:
                  matchLabels:
                    k8s-app: calico-apiserver
                namespaces:
                  - calico-system
                  - tigera-system
                  - calico-apiserver
                topologyKey: kubernetes.io/hostname
            - weight: 100
              podAffinityTerm:
                labelSelector:
                  matchLabels:
                    k8s-app: calico-apiserver
                namespaces:
                  - calico-system
                  - tigera-system
                  - calico-apiserver
                topologyKey: topology.kubernetes.io/zone
      containers:
        - imagePullPolicy: IfNotPresent
          name: calico-apiserver
          image: mirror.example:8443/net/calico/oss-apiserver:v3.32.1
          args:
            - --secure-port=5553
            - --tls-private-key-file=/calico-apiserver-certs/tls.key
            - --tls-cert-file=/calico-apiserver-certs/tls.crt
          env:
            - name: DATASTORE_TYPE
              value: kubernetes
            - name: KUBERNETES_SERVICE_HOST
              value: 10.96.0.1
            - name: KUBERNETES_SERVICE_PORT
              value: "443"
            - name: LOG_LEVEL
              value: debug
            - name: MULTI_INTERFACE_MODE
              value: none
            - name: TLS_CIPHER_SUITES
              value: TLS_AES_256_GCM_SHA384,TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384
            - name: GOGC
              value: "60"
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            privileged: false
            runAsNonRoot: true
            runAsUser: 10001
            runAsGroup: 10001
            seccompProfile:
              type: RuntimeDefault
          readinessProbe:
            periodSeconds: 60
            timeoutSeconds: 5
            failureThreshold: 3
            httpGet:
              path: /readyz
              port: 5553
              scheme: HTTPS
          volumeMounts:
            - name: calico-apiserver-certs
              mountPath: /calico-apiserver-certs
              readOnly: true
          resources:
            requests:
              cpu: 150m
          ports:
            - name: apiserver
              containerPort: 5553
      volumes:
        - name: calico-apiserver-certs
          secret:
            secretName: calico-apiserver-certs
      topologySpreadConstraints:
        - maxSkew: 2
          topologyKey: example.com/rack
          whenUnsatisfiable: DoNotSchedule
      priorityClassName: network-critical
  minReadySeconds: 3
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  name: v3.projectcalico.org
  labels:
    k8s-app: v3.projectcalico.org
    app.kubernetes.io/name: v3.projectcalico.org
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: APIServer.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
spec:
  group: projectcalico.org
  version: v3
  groupPriorityMinimum: 1500
  versionPriority: 200
  service:
    name: calico-api
    namespace: calico-system
    port: 443
  caBundle: ""
---
apiVersion: v1
kind: Secret
metadata:
  name: goldmane-key-pair
  namespace: network
  labels:
    k8s-app: goldmane-key-pair
    app.kubernetes.io/name: goldmane-key-pair
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: Goldmane.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
    certificates.operator.tigera.io/signer: tigera-operator-signer
type: Opaque
data:
  tls.crt: ""
  tls.key: ""
---
apiVersion: v1
kind: Secret
metadata:
  name: goldmane-key-pair
  namespace: calico-system
  labels:
    k8s-app: goldmane-key-pair
    app.kubernetes.io/name: goldmane-key-pair
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: Goldmane.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
    certificates.operator.tigera.io/signer: tigera-operator-signer
type: Opaque
data:
  tls.crt: ""
  tls.key: ""
---
apiVersion: v1
kind: Service
metadata:
  name: goldmane
  namespace: calico-system
  labels:
    k8s-app: goldmane
    app.kubernetes.io/name: goldmane
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: Goldmane.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
spec:
  selector:
    k8s-app: goldmane
  ports:
    - port: 7443
      protocol: TCP
      targetPort: 7443
---
apiVersion: v1
kind: Service
metadata:
  name: goldmane-metrics
  namespace: calico-system
  labels:
    k8s-app: goldmane
    app.kubernetes.io/name: goldmane
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: Goldmane.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
  annotations:
    prometheus.io/scrape: "true"
    prometheus.io/port: "9196"
spec:
  selector:
    k8s-app: goldmane
  ports:
    - port: 9196
      protocol: TCP
      targetPort: 9196
      name: metrics-port
  clusterIP: None
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: goldmane
  namespace: calico-system
  labels:
    k8s-app: goldmane
    app.kubernetes.io/name: goldmane
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: Goldmane.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: goldmane
  namespace: calico-system
  labels:
    k8s-app: goldmane
    app.kubernetes.io/name: goldmane
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: Goldmane.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
rules:
  - apiGroups:
      - ""
    resources:
      - configmaps
    verbs:
      - get
      - list
      - watch
      - create
      - update
      - patch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: goldmane
  namespace: calico-system
  labels:
    k8s-app: goldmane
    app.kubernetes.io/name: goldmane
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: Goldmane.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: goldmane
subjects:
  - kind: ServiceAccount
    name: goldmane
    namespace: calico-system
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: goldmane
  namespace: calico-system
  labels:
    k8s-app: goldmane
    app.kubernetes.io/name: goldmane
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: Goldmane.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
data:
  config.json: '{"emitFlows":false}'
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: goldmane-ca-bundle
  namespace: calico-system
  annotations:
    network.hash.operator.tigera.io/tigera-ca-private: dd29ecf524b030a65261e3059c48ab9e1ecb2585
  labels:
    k8s-app: goldmane-ca-bundle
    app.kubernetes.io/name: goldmane-ca-bundle
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: Goldmane.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
data:
  ca.crt: |+
    # certificate name: network/tigera-ca-private


  tigera-ca-bundle.crt: |+
    # certificate name: network/tigera-ca-private


  ca-bundle.crt: ""
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: goldmane
  namespace: calico-system
  labels:
    k8s-app: goldmane
    app.kubernetes.io/name: goldmane
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: Goldmane.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
  annotations:
    example.com/note: flows
    network.hash.operator.tigera.io/tigera-ca-private: dd29ecf524b030a65261e3059c48ab9e1ecb2585
    network.hash.operator.tigera.io/goldmane-key-pair: ""
spec:
  replicas: 1
  strategy:
    type: RollingUpdate
    rollingUpdate:
      maxSurge: 1
      maxUnavailable: 0
  selector:
    matchLabels:
      k8s-app: goldmane
  template:
    metadata:
      name: goldmane
      labels:
        k8s-app: goldmane
        app.kubernetes.io/name: goldmane
        app.kubernetes.io/instance: default
        app.kubernetes.io/component: Goldmane.operator.tigera.io
        app.kubernetes.io/part-of: Calico
        app.kubernetes.io/managed-by: netop
      annotations:
        network.hash.operator.tigera.io/tigera-ca-private: dd29ecf524b030a65261e3059c48ab9e1ecb2585
        network.hash.operator.tigera.io/goldmane-key-pair: ""
    spec:
      serviceAccountName: goldmane
      imagePullSecrets:
        - name: mirror-login
      nodeSelector:
        example.com/pool: infra
        kubernetes.io/os: linux
      tolerations:
        - effect: NoSchedule
          key: example.com/infra
          operator: Exists
        - key: node-role.kubernetes.io/master
          effect: NoSchedule
        - key: node-role.kubernetes.io/control-plane
          effect: NoSchedule
        - key: CriticalAddonsOnly
          operator: Exists
      volumes:
        - name: config
          configMap:
            name: goldmane
        - name: goldmane-ca-bundle
          configMap:
            name: goldmane-ca-bundle
        - name: goldmane-key-pair
          secret:
            secretName: goldmane-key-pair
      containers:
        - imagePullPolicy: IfNotPresent
          name: goldmane
          image: mirror.example:8443/net/calico/oss-goldmane:v3.32.1
          env:
            - name: LOG_LEVEL
              value: INFO
            - name: PORT
              value: "7443"
            - name: SERVER_CERT_PATH
              value: /goldmane-key-pair/tls.crt
            - name: SERVER_KEY_PATH
              value: /goldmane-key-pair/tls.key
            - name: CA_CERT_PATH
              value: /etc/pki/tls/certs/tigera-ca-bundle.crt
            - name: PUSH_URL
              value: https://guardian.calico-system.svc.cluster.local:443/api/v1/flows/bulk
            - name: FILE_CONFIG_PATH
              value: /config/config.json
            - name: HEALTH_ENABLED
              value: "true"
            - name: PROMETHEUS_PORT
              value: "9196"
            - name: TLS_CIPHER_SUITES
              value: TLS_AES_256_GCM_SHA384,TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            privileged: false
            runAsNonRoot: true
            runAsUser: 10001
            runAsGroup: 10001
            seccompProfile:
              type: RuntimeDefault
          livenessProbe:
            periodSeconds: 60
            timeoutSeconds: 5
            failureThreshold: 3
            exec:
              command:
                - /health
                - -live
          readinessProbe:
            periodSeconds: 30
            timeoutSeconds: 5
            failureThreshold: 3
            exec:
              command:
                - /health
                - -ready
          volumeMounts:
            - name: config
              mountPath: /config
              readOnly: true
            - name: goldmane-ca-bundle
              readOnly: true
              mountPath: /etc/pki/tls/certs
            - name: goldmane-key-pair
              mountPath: /goldmane-key-pair
              readOnly: true
          resources:
            limits:
              memory: 2Gi
      terminationGracePeriodSeconds: 11
      priorityClassName: network-low
  minReadySeconds: 4
---
apiVersion: v1
kind: Secret
metadata:
  name: whisker-backend-key-pair
  namespace: network
  labels:
    k8s-app: whisker-backend-key-pair
    app.kubernetes.io/name: whisker-backend-key-pair
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: Whisker.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
    certificates.operator.tigera.io/signer: tigera-operator-signer
  annotations:
    calico-system.hash.operator.tigera.io/whisker-backend-key-pair: ""
type: Opaque
data:
  tls.crt: ""
  tls.key: ""
---
apiVersion: v1
kind: Secret
metadata:
  name: whisker-backend-key-pair
  namespace: calico-system
  labels:
    k8s-app: whisker-backend-key-pair
    app.kubernetes.io/name: whisker-backend-key-pair
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: Whisker.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
    certificates.operator.tigera.io/signer: tigera-operator-signer
  annotations:
    calico-system.hash.operator.tigera.io/whisker-backend-key-pair: ""
type: Opaque
data:
  tls.crt: ""
  tls.key: ""
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: whisker
  namespace: calico-system
  labels:
    k8s-app: whisker
    app.kubernetes.io/name: whisker
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: Whisker.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: whisker-nginx-config
  namespace: calico-system
  labels:
    k8s-app: whisker-nginx-config
    app.kubernetes.io/name: whisker-nginx-config
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: Whisker.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
data:
  default.conf: |
    server {
      listen 0.0.0.0:8081;
      listen [::]:8081 ipv6only=on;
      root /usr/share/nginx/html;
      server_tokens off;
      add_header Cache-Control "private, no-cache, must-revalidate" always;
      add_header Strict-Transport-Security "max-age=31536000; includeSubDomains" always;
      add_header X-Frame-Options sameorigin;
      error_page 404 =200 /index.html;
      location / {
        index index.html;
        try_files $uri $uri/ /index.html;
      }
      location /config/config.json {
        root /etc;
        default_type application/json;
      }
      location /whisker-backend/ {
        rewrite ^/whisker-backend/(.*)$ /$1 break;
        proxy_pass http://localhost:3002;
        proxy_http_version 1.1;
        proxy_set_header Connection "";
        proxy_buffering off;
        proxy_request_buffering off;
        proxy_cache off;
        proxy_connect_timeout 1d;
        proxy_read_timeout 1d;
        proxy_send_timeout 1d;
        send_timeout 1d;
        keepalive_timeout 1d;
      }
    }
---
apiVersion: v1
kind: Service
metadata:
  name: whisker
  namespace: calico-system
  labels:
    k8s-app: whisker
    app.kubernetes.io/name: whisker
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: Whisker.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
spec:
  selector:
    k8s-app: whisker
  ports:
    - port: 8081
      protocol: TCP
      targetPort: 8081
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: whisker-ca-bundle
  namespace: calico-system
  annotations:
    network.hash.operator.tigera.io/tigera-ca-private: dd29ecf524b030a65261e3059c48ab9e1ecb2585
  labels:
    k8s-app: whisker-ca-bundle
    app.kubernetes.io/name: whisker-ca-bundle
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: Whisker.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
data:
  ca.crt: |+
    # certificate name: network/tigera-ca-private


  tigera-ca-bundle.crt: |+
    # certificate name: network/tigera-ca-private


  ca-bundle.crt: ""
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: whisker
  namespace: calico-system
  labels:
    k8s-app: whisker
    app.kubernetes.io/name: whisker
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: Whisker.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: netop
  annotations:
    network.hash.operator.tigera.io/tigera-ca-private: dd29ecf524b030a65261e3059c48ab9e1ecb2585
    network.hash.operator.tigera.io/whisker-backend-key-pair: ""
spec:
  replicas: 1
  strategy:
    type: Recreate
  selector:
    matchLabels:
      k8s-app: whisker
  template:
    metadata:
      name: whisker
      labels:
        k8s-app: whisker
        app.kubernetes.io/name: whisker
        app.kubernetes.io/instance: default
        app.kubernetes.io/component: Whisker.operator.tigera.io
        app.kubernetes.io/part-of: Calico
        app.kubernetes.io/managed-by: netop
        example.com/pod: whisker
      annotations:
        network.hash.operator.tigera.io/tigera-ca-private: dd29ecf524b030a65261e3059c48ab9e1ecb2585
        network.hash.operator.tigera.io/whisker-backend-key-pair: ""
    spec:
      serviceAccountName: whisker
      imagePullSecrets:
        - name: mirror-login
      nodeSelector:
        example.com/pool: infra
        kubernetes.io/os: linux
      tolerations:
        - effect: NoSchedule
          key: example.com/infra
          operator: Exists
        - key: node-role.kubernetes.io/master
          effect: NoSchedule
        - key: node-role.kubernetes.io/control-plane
          effect: NoSchedule
        - key: CriticalAddonsOnly
          operator: Exists
      volumes:
        - name: nginx-config
          configMap:
            name: whisker-nginx-config
        - name: whisker-backend-key-pair
          secret:
            secretName: whisker-backend-key-pair
        - name: whisker-ca-bundle
          configMap:
            name: whisker-ca-bundle
      containers:
        - imagePullPolicy: IfNotPresent
          name: whisker
          image: mirror.example:8443/net/calico/oss-whisker:v3.32.1
          env:
            - name: LOG_LEVEL
              value: INFO
            - name: CALICO_VERSION
              value: ""
            - name: CLUSTER_ID
              value: ""
            - name: CLUSTER_TYPE
              value: ""
            - name: NOTIFICATIONS
              value: Disabled
            - name: TLS_CIPHER_SUITES
              value: TLS_AES_256_GCM_SHA384,TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384
          volumeMounts:
            - name: nginx-config
              mountPath: /etc/nginx/conf.d
              readOnly: true
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            privileged: false
            runAsNonRoot: true
            runAsUser: 10001
            runAsGroup: 10001
            seccompProfile:
              type: RuntimeDefault
          resources:
            requests:
              cpu: 10m
        - imagePullPolicy: IfNotPresent
          name: whisker-backend
          image: mirror.example:8443/net/calico/oss-whisker-backend:v3.32.1
          env:
            - name: LOG_LEVEL
              value: debug
            - name: PORT
              value: "3002"
            - name: GOLDMANE_HOST
              value: goldmane.calico-system.svc.cluster.local:7443
            - name: TLS_CERT_PATH
              value: /whisker-backend-key-pair/tls.crt
            - name: TLS_KEY_PATH
              value: /whisker-backend-key-pair/tls.key
            - name: TLS_CIPHER_SUITES
              value: TLS_AES_256_GCM_SHA384,TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384
          volumeMounts:
            - name: whisker-backend-key-pair
              mountPath: /whisker-backend-key-pair
              readOnly: true
            - name: whisker-ca-bundle
              readOnly: true
              mountPath: /etc/pki/tls/certs
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            privileged: false
            runAsNonRoot: true
            runAsUser: 10001
            runAsGroup: 10001
            seccompProfile:
              type: RuntimeDefault
      affinity:
        podAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - podAffinityTerm:
                labelSelector:
                  matchLabels:
                    k8s-app: goldmane
                topologyKey: kubernetes.io/hostname
              weight: 10
