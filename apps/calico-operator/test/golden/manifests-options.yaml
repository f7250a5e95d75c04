---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: tigera-operator
  namespace: network
  labels:
    k8s-app: tigera-operator
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: tigera-operator
  labels:
    k8s-app: tigera-operator
rules:
  - apiGroups:
      - operator.tigera.io
    resources:
      - installations
    verbs:
      - get
      - list
      - watch
      - update
  - apiGroups:
      - operator.tigera.io
    resources:
      - installations/status
      - installations/finalizers
      - tigerastatuses/status
    verbs:
      - update
  - apiGroups:
      - operator.tigera.io
    resources:
      - apiservers/status
      - goldmanes/status
      - whiskers/status
    verbs:
      - update
  - apiGroups:
      - operator.tigera.io
    resources:
      - apiservers/finalizers
      - goldmanes/finalizers
      - whiskers/finalizers
    verbs:
      - update
  - apiGroups:
      - operator.tigera.io
    resources:
      - installations
      - apiservers
      - goldmanes
      - whiskers
    verbs:
      - delete
  - apiGroups:
      - operator.tigera.io
    resources:
      - imagesets
      - apiservers
      - goldmanes
      - whiskers
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - operator.tigera.io
    resources:
      - gatewayapis
      - istios
      - managementclusterconnections
    verbs:
      - list
      - watch
  - apiGroups:
      - operator.tigera.io
    resources:
      - tigerastatuses
    verbs:
      - get
      - list
      - watch
      - create
      - delete
  - apiGroups:
      - apiextensions.k8s.io
    resources:
      - customresourcedefinitions
    verbs:
      - get
      - list
      - watch
      - create
  - apiGroups:
      - apiextensions.k8s.io
    resources:
      - customresourcedefinitions
    verbs:
      - update
    resourceNames:
      - installations.operator.tigera.io
      - apiservers.operator.tigera.io
      - goldmanes.operator.tigera.io
      - whiskers.operator.tigera.io
      - imagesets.operator.tigera.io
      - tigerastatuses.operator.tigera.io
      - bgpconfigurations.crd.projectcalico.org
      - bgpfilters.crd.projectcalico.org
      - bgppeers.crd.projectcalico.org
      - blockaffinities.crd.projectcalico.org
      - caliconodestatuses.crd.projectcalico.org
      - clusterinformations.crd.projectcalico.org
      - felixconfigurations.crd.projectcalico.org
      - globalnetworkpolicies.crd.projectcalico.org
      - globalnetworksets.crd.projectcalico.org
      - hostendpoints.crd.projectcalico.org
      - ipamblocks.crd.projectcalico.org
      - ipamconfigs.crd.projectcalico.org
      - ipamhandles.crd.projectcalico.org
      - ippools.crd.projectcalico.org
      - ipreservations.crd.projectcalico.org
      - kubecontrollersconfigurations.crd.projectcalico.org
      - networkpolicies.crd.projectcalico.org
      - networksets.crd.projectcalico.org
      - stagedglobalnetworkpolicies.crd.projectcalico.org
      - stagedkubernetesnetworkpolicies.crd.projectcalico.org
      - stagednetworkpolicies.crd.projectcalico.org
      - tiers.crd.projectcalico.org
      - adminnetworkpolicies.policy.networking.k8s.io
      - baselineadminnetworkpolicies.policy.networking.k8s.io
      - clusternetworkpolicies.policy.networking.k8s.io
      - bgpconfigurations.projectcalico.org
      - bgpfilters.projectcalico.org
      - bgppeers.projectcalico.org
      - blockaffinities.projectcalico.org
      - caliconodestatuses.projectcalico.org
      - clusterinformations.projectcalico.org
      - felixconfigurations.projectcalico.org
      - globalnetworkpolicies.projectcalico.org
      - globalnetworksets.projectcalico.org
      - hostendpoints.projectcalico.org
      - ipamblocks.projectcalico.org
      - ipamconfigurations.projectcalico.org
      - ipamhandles.projectcalico.org
      - ippools.projectcalico.org
      - ipreservations.projectcalico.org
      - kubecontrollersconfigurations.projectcalico.org
      - networkpolicies.projectcalico.org
      - networksets.projectcalico.org
      - stagedglobalnetworkpolicies.projectcalico.org
      - stagedkubernetesnetworkpolicies.projectcalico.org
      - stagednetworkpolicies.projectcalico.org
      - tiers.projectcalico.org
  - apiGroups:
      - apiextensions.k8s.io
    resources:
      - customresourcedefinitions
    verbs:
      - delete
    resourceNames:
      - bgpconfigurations.crd.projectcalico.org
      - bgpfilters.crd.projectcalico.org
      - bgppeers.crd.projectcalico.org
      - blockaffinities.crd.projectcalico.org
      - caliconodestatuses.crd.projectcalico.org
      - clusterinformations.crd.projectcalico.org
      - felixconfigurations.crd.projectcalico.org
      - globalnetworkpolicies.crd.projectcalico.org
      - globalnetworksets.crd.projectcalico.org
      - hostendpoints.crd.projectcalico.org
      - ipamblocks.crd.projectcalico.org
      - ipamconfigs.crd.projectcalico.org
      - ipamhandles.crd.projectcalico.org
      - ippools.crd.projectcalico.org
      - ipreservations.crd.projectcalico.org
      - kubecontrollersconfigurations.crd.projectcalico.org
      - networkpolicies.crd.projectcalico.org
      - networksets.crd.projectcalico.org
      - stagedglobalnetworkpolicies.crd.projectcalico.org
      - stagedkubernetesnetworkpolicies.crd.projectcalico.org
      - stagednetworkpolicies.crd.projectcalico.org
      - tiers.crd.projectcalico.org
  - apiGroups:
      - crd.projectcalico.org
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
      - ipamhandles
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
      - ipamconfigurations
      - ipamhandles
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
      - list
      - watch
  - apiGroups:
      - ""
    resources:
      - namespaces
    verbs:
      - get
      - list
      - watch
      - create
  - apiGroups:
      - ""
    resources:
      - namespaces
    verbs:
      - update
      - delete
    resourceNames:
      - calico-system
  - apiGroups:
      - ""
    resources:
      - namespaces
    verbs:
      - delete
    resourceNames:
      - calico-apiserver
  - apiGroups:
      - ""
    resources:
      - configmaps
      - serviceaccounts
      - services
    verbs:
      - get
      - list
      - watch
      - create
      - update
      - delete
  - apiGroups:
      - ""
    resources:
      - resourcequotas
    verbs:
      - get
      - list
      - watch
      - create
  - apiGroups:
      - ""
    resources:
      - resourcequotas
    verbs:
      - update
      - delete
    resourceNames:
      - calico-critical-pods
  - apiGroups:
      - ""
    resources:
      - secrets
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - ""
    resources:
      - nodes
      - pods
    verbs:
      - list
      - watch
  - apiGroups:
      - ""
    resources:
      - nodes
    verbs:
      - get
      - patch
  - apiGroups:
      - ""
    resources:
      - pods
    verbs:
      - delete
  - apiGroups:
      - ""
    resources:
      - events
    verbs:
      - create
      - update
  - apiGroups:
      - apps
    resources:
      - daemonsets
      - deployments
    verbs:
      - get
      - list
      - watch
      - create
      - update
      - delete
  - apiGroups:
      - apps
    resources:
      - daemonsets
    verbs:
      - patch
    resourceNames:
      - kube-proxy
  - apiGroups:
      - policy
    resources:
      - poddisruptionbudgets
    verbs:
      - get
      - list
      - watch
      - create
      - update
      - delete
  - apiGroups:
      - networking.k8s.io
    resources:
      - networkpolicies
    verbs:
      - get
      - list
      - watch
      - create
  - apiGroups:
      - networking.k8s.io
    resources:
      - networkpolicies
    verbs:
      - update
      - delete
    resourceNames:
      - allow-apiserver
      - goldmane
      - whisker
  - apiGroups:
      - storage.k8s.io
    resources:
      - csidrivers
    verbs:
      - get
      - list
      - watch
      - create
  - apiGroups:
      - storage.k8s.io
    resources:
      - csidrivers
    verbs:
      - update
      - delete
    resourceNames:
      - csi.tigera.io
  - apiGroups:
      - batch
    resources:
      - jobs
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - rbac.authorization.k8s.io
    resources:
      - clusterroles
      - clusterrolebindings
      - roles
      - rolebindings
    verbs:
      - get
      - list
      - watch
      - create
      - update
      - delete
  - apiGroups:
      - rbac.authorization.k8s.io
    resources:
      - clusterroles
      - roles
    verbs:
      - bind
      - escalate
  - apiGroups:
      - apiregistration.k8s.io
    resources:
      - apiservices
    verbs:
      - list
      - watch
      - create
  - apiGroups:
      - apiregistration.k8s.io
    resources:
      - apiservices
    verbs:
      - update
      - delete
    resourceNames:
      - v3.projectcalico.org
  - apiGroups:
      - admissionregistration.k8s.io
    resources:
      - validatingwebhookconfigurations
      - mutatingadmissionpolicies
      - mutatingadmissionpolicybindings
      - validatingadmissionpolicies
      - validatingadmissionpolicybindings
    verbs:
      - get
      - list
      - watch
      - create
  - apiGroups:
      - admissionregistration.k8s.io
    resources:
      - validatingwebhookconfigurations
    verbs:
      - update
      - delete
    resourceNames:
      - api.projectcalico.org
  - apiGroups:
      - admissionregistration.k8s.io
    resources:
      - mutatingadmissionpolicies
      - mutatingadmissionpolicybindings
      - validatingadmissionpolicies
      - validatingadmissionpolicybindings
    verbs:
      - update
      - delete
    resourceNames:
      - policytypes.policy.projectcalico.org
      - set-policytypes-binding
      - tierlabel.policy.projectcalico.org
      - set-tier-label-binding
      - protect-builtin-tiers.projectcalico.org
  - apiGroups:
      - certificates.k8s.io
    resources:
      - certificatesigningrequests
    verbs:
      - list
      - watch
  - apiGroups:
      - discovery.k8s.io
    resources:
      - endpointslices
    verbs:
      - list
      - watch
  - apiGroups:
      - crd.projectcalico.org
      - projectcalico.org
    resources:
      - felixconfigurations
      - bgpconfigurations
    verbs:
      - get
      - list
      - watch
      - create
      - patch
  - apiGroups:
      - crd.projectcalico.org
      - projectcalico.org
    resources:
      - clusterinformations
      - kubecontrollersconfigurations
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - crd.projectcalico.org
      - projectcalico.org
    resources:
      - ippools
    verbs:
      - get
      - list
      - watch
      - create
      - patch
      - delete
  - apiGroups:
      - projectcalico.org
    resources:
      - tiers
      - tier.networkpolicies
      - tier.globalnetworkpolicies
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - projectcalico.org
    resources:
      - tiers
    verbs:
      - create
  - apiGroups:
      - projectcalico.org
    resources:
      - tiers
    verbs:
      - update
    resourceNames:
      - calico-system
  - apiGroups:
      - projectcalico.org
    resources:
      - networkpolicies
      - globalnetworkpolicies
    verbs:
      - get
      - list
      - watch
      - create
      - update
      - delete
  - apiGroups:
      - projectcalico.org
    resources:
      - tier.networkpolicies
      - tier.globalnetworkpolicies
    verbs:
      - get
      - list
      - watch
      - create
      - update
      - delete
    resourceNames:
      - calico-system.*
  - apiGroups:
      - migration.projectcalico.org
    resources:
      - datastoremigrations
    verbs:
      - list
      - watch
  - apiGroups:
      - config.openshift.io
    resources:
      - infrastructures
      - networks
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - config.openshift.io
    resources:
      - networks
    verbs:
      - patch
    resourceNames:
      - cluster
  - apiGroups:
      - security.openshift.io
    resources:
      - securitycontextconstraints
    verbs:
      - use
    resourceNames:
      - hostaccess
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: tigera-operator
  labels:
    k8s-app: tigera-operator
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: tigera-operator
subjects:
  - kind: ServiceAccount
    name: tigera-operator
    namespace: network
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: tigera-operator
  namespace: network
  labels:
    k8s-app: tigera-operator
rules:
  - apiGroups:
      - coordination.k8s.io
    resources:
      - leases
    verbs:
      - get
      - list
      - watch
      - create
      - update
  - apiGroups:
      - batch
    resources:
      - jobs
    verbs:
      - create
      - update
      - delete
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: tigera-operator
  namespace: network
  labels:
    k8s-app: tigera-operator
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: tigera-operator
subjects:
  - kind: ServiceAccount
    name: tigera-operator
    namespace: network
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: tigera-operator-secrets
  labels:
    k8s-app: tigera-operator
rules:
  - apiGroups:
      - ""
    resources:
      - secrets
    verbs:
      - create
      - update
      - delete
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: tigera-operator-secrets
  namespace: network
  labels:
    k8s-app: tigera-operator
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: tigera-operator-secrets
subjects:
  - kind: ServiceAccount
    name: tigera-operator
    namespace: network
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: tigera-operator
  namespace: network
  labels:
    k8s-app: tigera-operator
spec:
  replicas: 1
  selector:
    matchLabels:
      name: tigera-operator
  template:
    metadata:
      labels:
        name: tigera-operator
        k8s-app: tigera-operator
    spec:
      serviceAccountName: tigera-operator
      hostNetwork: true
      dnsPolicy: ClusterFirstWithHostNet
      terminationGracePeriodSeconds: 60
      nodeSelector:
        kubernetes.io/os: linux
      tolerations:
        - effect: NoExecute
          operator: Exists
        - effect: NoSchedule
          operator: Exists
      containers:
        - name: tigera-operator
          image: registry.example/calico:1
          imagePullPolicy: IfNotPresent
          args:
            - -manage-crds=true
          env:
            - name: OPERATOR_NAMESPACE
              valueFrom:
                fieldRef:
                  fieldPath: metadata.namespace
            - name: POD_NAME
              valueFrom:
                fieldRef:
                  fieldPath: metadata.name
            - name: OPERATOR_NAME
              value: tigera-operator
          envFrom:
            - configMapRef:
                name: kubernetes-services-endpoint
                optional: true
          resources:
            requests:
              cpu: 10m
              memory: 96Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
            readOnlyRootFilesystem: true
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
            - name: var-lib-calico
              mountPath: /var/lib/calico
              readOnly: true
      volumes:
        - name: var-lib-calico
          hostPath:
            path: /var/lib/calico
