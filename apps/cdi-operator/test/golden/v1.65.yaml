---
apiVersion: v1
kind: Secret
metadata:
  name: cdi-apiserver-signer
  namespace: cdi
  labels:
    app.kubernetes.io/managed-by: cdi-operator
    app.kubernetes.io/component: storage
    cdi.kubevirt.io: ""
    app: containerized-data-importer
    auth.openshift.io/managed-certificate-type: signer
    operator.cdi.kubevirt.io/createVersion: v1.65.0
type: kubernetes.io/tls
data:
  tls.crt: ""
  tls.key: ""
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: cdi-apiserver-signer-bundle
  namespace: cdi
  labels:
    app.kubernetes.io/managed-by: cdi-operator
    app.kubernetes.io/component: storage
    cdi.kubevirt.io: ""
    app: containerized-data-importer
    auth.openshift.io/managed-certificate-type: ca-bundle
    operator.cdi.kubevirt.io/createVersion: v1.65.0
---
apiVersion: v1
kind: Secret
metadata:
  name: cdi-apiserver-server-cert
  namespace: cdi
  labels:
    app.kubernetes.io/managed-by: cdi-operator
    app.kubernetes.io/component: storage
    cdi.kubevirt.io: ""
    app: containerized-data-importer
    auth.openshift.io/managed-certificate-type: target
    operator.cdi.kubevirt.io/createVersion: v1.65.0
type: kubernetes.io/tls
data:
  tls.crt: ""
  tls.key: ""
---
apiVersion: v1
kind: Secret
metadata:
  name: cdi-uploadproxy-signer
  namespace: cdi
  labels:
    app.kubernetes.io/managed-by: cdi-operator
    app.kubernetes.io/component: storage
    cdi.kubevirt.io: ""
    app: containerized-data-importer
    auth.openshift.io/managed-certificate-type: signer
    operator.cdi.kubevirt.io/createVersion: v1.65.0
type: kubernetes.io/tls
data:
  tls.crt: ""
  tls.key: ""
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: cdi-uploadproxy-signer-bundle
  namespace: cdi
  labels:
    app.kubernetes.io/managed-by: cdi-operator
    app.kubernetes.io/component: storage
    cdi.kubevirt.io: ""
    app: containerized-data-importer
    auth.openshift.io/managed-certificate-type: ca-bundle
    operator.cdi.kubevirt.io/createVersion: v1.65.0
---
apiVersion: v1
kind: Secret
metadata:
  name: cdi-uploadproxy-server-cert
  namespace: cdi
  labels:
    app.kubernetes.io/managed-by: cdi-operator
    app.kubernetes.io/component: storage
    cdi.kubevirt.io: ""
    app: containerized-data-importer
    auth.openshift.io/managed-certificate-type: target
    operator.cdi.kubevirt.io/createVersion: v1.65.0
type: kubernetes.io/tls
data:
  tls.crt: ""
  tls.key: ""
---
apiVersion: v1
kind: Secret
metadata:
  name: cdi-uploadserver-signer
  namespace: cdi
  labels:
    app.kubernetes.io/managed-by: cdi-operator
    app.kubernetes.io/component: storage
    cdi.kubevirt.io: ""
    app: containerized-data-importer
    auth.openshift.io/managed-certificate-type: signer
    operator.cdi.kubevirt.io/createVersion: v1.65.0
type: kubernetes.io/tls
data:
  tls.crt: ""
  tls.key: ""
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: cdi-uploadserver-signer-bundle
  namespace: cdi
  labels:
    app.kubernetes.io/managed-by: cdi-operator
    app.kubernetes.io/component: storage
    cdi.kubevirt.io: ""
    app: containerized-data-importer
    auth.openshift.io/managed-certificate-type: ca-bundle
    operator.cdi.kubevirt.io/createVersion: v1.65.0
---
apiVersion: v1
kind: Secret
metadata:
  name: cdi-uploadserver-client-signer
  namespace: cdi
  labels:
    app.kubernetes.io/managed-by: cdi-operator
    app.kubernetes.io/component: storage
    cdi.kubevirt.io: ""
    app: containerized-data-importer
    auth.openshift.io/managed-certificate-type: signer
    operator.cdi.kubevirt.io/createVersion: v1.65.0
type: kubernetes.io/tls
data:
  tls.crt: ""
  tls.key: ""
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: cdi-uploadserver-client-signer-bundle
  namespace: cdi
  labels:
    app.kubernetes.io/managed-by: cdi-operator
    app.kubernetes.io/component: storage
    cdi.kubevirt.io: ""
    app: containerized-data-importer
    auth.openshift.io/managed-certificate-type: ca-bundle
    operator.cdi.kubevirt.io/createVersion: v1.65.0
---
apiVersion: v1
kind: Secret
metadata:
  name: cdi-uploadserver-client-cert
  namespace: cdi
  labels:
    app.kubernetes.io/managed-by: cdi-operator
    app.kubernetes.io/component: storage
    cdi.kubevirt.io: ""
    app: containerized-data-importer
    auth.openshift.io/managed-certificate-type: target
    operator.cdi.kubevirt.io/createVersion: v1.65.0
type: kubernetes.io/tls
data:
  tls.crt: ""
  tls.key: ""
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: cdi-apiserver
  labels:
    app.kubernetes.io/managed-by: cdi-operator
    app.kubernetes.io/component: storage
    cdi.kubevirt.io: ""
    app: containerized-data-importer
    operator.cdi.kubevirt.io/createVersion: v1.65.0
rules:
  - apiGroups:
      - authorization.k8s.io
    resources:
      - subjectaccessreviews
    verbs:
      - create
  - apiGroups:
      - ""
    resources:
      - configmaps
      - persistentvolumeclaims
      - persistentvolumes
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - ""
    resources:
      - namespaces
    verbs:
      - get
  - apiGroups:
      - storage.k8s.io
    resources:
      - storageclasses
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - snapshot.storage.k8s.io
    resources:
      - volumesnapshots
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - cdi.kubevirt.io
    resources:
      - cdiconfigs
      - cdis
      - storageprofiles
      - volumeclonesources
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - cdi.kubevirt.io
    resources:
      - datavolumes
    verbs:
      - get
      - list
  - apiGroups:
      - cdi.kubevirt.io
    resources:
      - datasources
    verbs:
      - get
  - apiGroups:
      - cdi.kubevirt.io
    resources:
      - cdis/finalizers
    verbs:
      - update
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: cdi-apiserver
  labels:
    app.kubernetes.io/managed-by: cdi-operator
    app.kubernetes.io/component: storage
    cdi.kubevirt.io: ""
    app: containerized-data-importer
    operator.cdi.kubevirt.io/createVersion: v1.65.0
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: cdi-apiserver
subjects:
  - kind: ServiceAccount
    name: cdi-apiserver
    namespace: cdi
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: cdi
  labels:
    app.kubernetes.io/managed-by: cdi-operator
    app.kubernetes.io/component: storage
    cdi.kubevirt.io: ""
    app: containerized-data-importer
    operator.cdi.kubevirt.io/createVersion: v1.65.0
rules:
  - apiGroups:
      - cdi.kubevirt.io
      - forklift.cdi.kubevirt.io
    resources:
      - "*"
    verbs:
      - "*"
  - apiGroups:
      - ""
    resources:
      - persistentvolumeclaims
    verbs:
      - get
      - list
      - watch
      - create
      - update
      - delete
      - patch
      - deletecollection
  - apiGroups:
      - ""
    resources:
      - persistentvolumes
    verbs:
      - get
      - list
      - watch
      - update
  - apiGroups:
      - ""
    resources:
      - pods
      - services
    verbs:
      - get
      - list
      - watch
      - create
      - delete
  - apiGroups:
      - ""
    resources:
      - events
    verbs:
      - get
      - list
      - watch
      - create
      - patch
  - apiGroups:
      - ""
    resources:
      - namespaces
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - ""
    resources:
      - configmaps
    verbs:
      - get
      - create
  - apiGroups:
      - ""
    resources:
      - secrets
    verbs:
      - create
  - apiGroups:
      - ""
    resources:
      - persistentvolumeclaims/finalizers
      - pods/finalizers
    verbs:
      - update
  - apiGroups:
      - kubevirt.io
    resources:
      - virtualmachines/finalizers
    verbs:
      - update
  - apiGroups:
      - snapshot.storage.k8s.io
    resources:
      - volumesnapshots
    verbs:
      - get
      - list
      - watch
      - create
      - update
      - delete
      - deletecollection
  - apiGroups:
      - snapshot.storage.k8s.io
    resources:
      - volumesnapshotclasses
      - volumesnapshotcontents
    verbs:
      - get
      - list
      - watch
      - create
      - delete
  - apiGroups:
      - storage.k8s.io
    resources:
      - csidrivers
      - storageclasses
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - apiextensions.k8s.io
    resources:
      - customresourcedefinitions
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - scheduling.k8s.io
    resources:
      - priorityclasses
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - image.openshift.io
    resources:
      - imagestreams
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - config.openshift.io
    resources:
      - infrastructures
      - proxies
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - config.openshift.io
    resources:
      - clusterversions
    verbs:
      - get
  - apiGroups:
      - authorization.k8s.io
    resources:
      - subjectaccessreviews
    verbs:
      - create
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: cdi-sa
  labels:
    app.kubernetes.io/managed-by: cdi-operator
    app.kubernetes.io/component: storage
    cdi.kubevirt.io: ""
    app: containerized-data-importer
    operator.cdi.kubevirt.io/createVersion: v1.65.0
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: cdi
subjects:
  - kind: ServiceAccount
    name: cdi-sa
    namespace: cdi
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: cdi-uploadproxy
  labels:
    app.kubernetes.io/managed-by: cdi-operator
    app.kubernetes.io/component: storage
    cdi.kubevirt.io: ""
    app: containerized-data-importer
    operator.cdi.kubevirt.io/createVersion: v1.65.0
rules:
  - apiGroups:
      - ""
    resources:
      - persistentvolumeclaims
    verbs:
      - get
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: cdi-uploadproxy
  labels:
    app.kubernetes.io/managed-by: cdi-operator
    app.kubernetes.io/component: storage
    cdi.kubevirt.io: ""
    app: containerized-data-importer
    operator.cdi.kubevirt.io/createVersion: v1.65.0
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: cdi-uploadproxy
subjects:
  - kind: ServiceAccount
    name: cdi-uploadproxy
    namespace: cdi
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: cdi-cronjob
  labels:
    app.kubernetes.io/managed-by: cdi-operator
    app.kubernetes.io/component: storage
    cdi.kubevirt.io: ""
    app: containerized-data-importer
    operator.cdi.kubevirt.io/createVersion: v1.65.0
rules:
  - apiGroups:
      - cdi.kubevirt.io
    resources:
      - dataimportcrons
    verbs:
      - get
      - list
      - update
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: cdi-cronjob
  labels:
    app.kubernetes.io/managed-by: cdi-operator
    app.kubernetes.io/component: storage
    cdi.kubevirt.io: ""
    app: containerized-data-importer
    operator.cdi.kubevirt.io/createVersion: v1.65.0
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: cdi-cronjob
subjects:
  - kind: ServiceAccount
    name: cdi-cronjob
    namespace: cdi
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: cdi.kubevirt.io:admin
  labels:
    app.kubernetes.io/managed-by: cdi-operator
    app.kubernetes.io/component: storage
    cdi.kubevirt.io: ""
    app: containerized-data-importer
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
    operator.cdi.kubevirt.io/createVersion: v1.65.0
rules:
  - apiGroups:
      - cdi.kubevirt.io
    resources:
      - datavolumes
      - datasources
      - dataimportcrons
      - volumeimportsources
      - volumeuploadsources
      - volumeclonesources
    verbs:
      - "*"
  - apiGroups:
      - forklift.cdi.kubevirt.io
    resources:
      - ovirtvolumepopulators
      - openstackvolumepopulators
    verbs:
      - "*"
  - apiGroups:
      - upload.cdi.kubevirt.io
    resources:
      - uploadtokenrequests
    verbs:
      - "*"
  - apiGroups:
      - cdi.kubevirt.io
    resources:
      - datavolumes/source
    verbs:
      - create
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: cdi.kubevirt.io:edit
  labels:
    app.kubernetes.io/managed-by: cdi-operator
    app.kubernetes.io/component: storage
    cdi.kubevirt.io: ""
    app: containerized-data-importer
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
    operator.cdi.kubevirt.io/createVersion: v1.65.0
rules:
  - apiGroups:
      - cdi.kubevirt.io
    resources:
      - datavolumes
      - datasources
      - dataimportcrons
      - volumeimportsources
      - volumeuploadsources
      - volumeclonesources
    verbs:
      - "*"
  - apiGroups:
      - forklift.cdi.kubevirt.io
    resources:
      - ovirtvolumepopulators
      - openstackvolumepopulators
    verbs:
      - "*"
  - apiGroups:
      - upload.cdi.kubevirt.io
    resources:
      - uploadtokenrequests
    verbs:
      - "*"
  - apiGroups:
      - cdi.kubevirt.io
    resources:
      - datavolumes/source
    verbs:
      - create
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: cdi.kubevirt.io:view
  labels:
    app.kubernetes.io/managed-by: cdi-operator
    app.kubernetes.io/component: storage
    cdi.kubevirt.io: ""
    app: containerized-data-importer
    rbac.authorization.k8s.io/aggregate-to-view: "true"
    operator.cdi.kubevirt.io/createVersion: v1.65.0
rules:
  - apiGroups:
      - cdi.kubevirt.io
    resources:
      - datavolumes
      - datasources
      - dataimportcrons
      - volumeimportsources
      - volumeuploadsources
      - volumeclonesources
      - cdiconfigs
      - storageprofiles
      - objecttransfers
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - forklift.cdi.kubevirt.io
    resources:
      - ovirtvolumepopulators
      - openstackvolumepopulators
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - cdi.kubevirt.io
    resources:
      - datavolumes/source
    verbs:
      - create
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: cdi.kubevirt.io:config-reader
  labels:
    app.kubernetes.io/managed-by: cdi-operator
    app.kubernetes.io/component: storage
    cdi.kubevirt.io: ""
    app: containerized-data-importer
    operator.cdi.kubevirt.io/createVersion: v1.65.0
rules:
  - apiGroups:
      - cdi.kubevirt.io
    resources:
      - cdiconfigs
      - storageprofiles
    verbs:
      - get
      - list
      - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: cdi.kubevirt.io:config-reader
  labels:
    app.kubernetes.io/managed-by: cdi-operator
    app.kubernetes.io/component: storage
    cdi.kubevirt.io: ""
    app: containerized-data-importer
    operator.cdi.kubevirt.io/createVersion: v1.65.0
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: cdi.kubevirt.io:config-reader
subjects:
  - apiGroup: rbac.authorization.k8s.io
    kind: Group
    name: system:authenticated
  - apiGroup: rbac.authorization.k8s.io
    kind: Group
    name: system:serviceaccount
---
apiVersion: security.openshift.io/v1
kind: SecurityContextConstraints
metadata:
  name: containerized-data-importer
  labels:
    app.kubernetes.io/managed-by: cdi-operator
    app.kubernetes.io/component: storage
    cdi.kubevirt.io: ""
allowHostDirVolumePlugin: false
allowHostIPC: false
allowHostNetwork: false
allowHostPID: false
allowHostPorts: false
allowPrivilegedContainer: false
allowedCapabilities: null
readOnlyRootFilesystem: false
fsGroup: {}
groups: null
priority: null
allowPrivilegeEscalation: false
defaultAddCapabilities: null
requiredDropCapabilities:
  - ALL
runAsUser:
  type: MustRunAsNonRoot
seLinuxContext:
  type: MustRunAs
supplementalGroups:
  type: MustRunAs
seccompProfiles:
  - runtime/default
volumes:
  - configMap
  - downwardAPI
  - emptyDir
  - persistentVolumeClaim
  - projected
  - secret
  - csi
  - ephemeral
users:
  - system:serviceaccount:cdi:cdi-sa
  - system:serviceaccount:cdi:cdi-cronjob
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: cdi-apiserver
  namespace: cdi
  labels:
    app.kubernetes.io/managed-by: cdi-operator
    app.kubernetes.io/component: storage
    cdi.kubevirt.io: ""
    app: containerized-data-importer
    operator.cdi.kubevirt.io/createVersion: v1.65.0
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: cdi-apiserver
  namespace: cdi
  labels:
    app.kubernetes.io/managed-by: cdi-operator
    app.kubernetes.io/component: storage
    cdi.kubevirt.io: ""
    app: containerized-data-importer
    operator.cdi.kubevirt.io/createVersion: v1.65.0
rules:
  - apiGroups:
      - ""
    resources:
      - configmaps
      - secrets
    verbs:
      - get
      - list
      - watch
      - create
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: cdi-apiserver
  namespace: cdi
  labels:
    app.kubernetes.io/managed-by: cdi-operator
    app.kubernetes.io/component: storage
    cdi.kubevirt.io: ""
    app: containerized-data-importer
    operator.cdi.kubevirt.io/createVersion: v1.65.0
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: cdi-apiserver
subjects:
  - kind: ServiceAccount
    name: cdi-apiserver
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: cdi-sa
  namespace: cdi
  labels:
    app.kubernetes.io/managed-by: cdi-operator
    app.kubernetes.io/component: storage
    cdi.kubevirt.io: ""
    app: containerized-data-importer
    operator.cdi.kubevirt.io/createVersion: v1.65.0
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: cdi-deployment
  namespace: cdi
  labels:
    app.kubernetes.io/managed-by: cdi-operator
    app.kubernetes.io/component: storage
    cdi.kubevirt.io: ""
    app: containerized-data-importer
    operator.cdi.kubevirt.io/createVersion: v1.65.0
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
      - delete
  - apiGroups:
      - ""
    resources:
      - secrets
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - batch
    resources:
      - cronjobs
    verbs:
      - get
      - list
      - watch
      - create
      - update
      - deletecollection
  - apiGroups:
      - batch
    resources:
      - jobs
    verbs:
      - list
      - watch
      - create
      - deletecollection
  - apiGroups:
      - coordination.k8s.io
    resources:
      - leases
    verbs:
      - get
      - create
      - update
  - apiGroups:
      - networking.k8s.io
    resources:
      - ingresses
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - route.openshift.io
    resources:
      - routes
    verbs:
      - get
      - list
      - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: cdi-deployment
  namespace: cdi
  labels:
    app.kubernetes.io/managed-by: cdi-operator
    app.kubernetes.io/component: storage
    cdi.kubevirt.io: ""
    app: containerized-data-importer
    operator.cdi.kubevirt.io/createVersion: v1.65.0
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: cdi-deployment
subjects:
  - kind: ServiceAccount
    name: cdi-sa
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: cdi-uploadproxy
  namespace: cdi
  labels:
    app.kubernetes.io/managed-by: cdi-operator
    app.kubernetes.io/component: storage
    cdi.kubevirt.io: ""
    app: containerized-data-importer
    operator.cdi.kubevirt.io/createVersion: v1.65.0
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: cdi-uploadproxy
  namespace: cdi
  labels:
    app.kubernetes.io/managed-by: cdi-operator
    app.kubernetes.io/component: storage
    cdi.kubevirt.io: ""
    app: containerized-data-importer
    operator.cdi.kubevirt.io/createVersion: v1.65.0
rules:
  - apiGroups:
      - ""
    resources:
      - configmaps
    verbs:
      - get
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: cdi-uploadproxy
  namespace: cdi
  labels:
    app.kubernetes.io/managed-by: cdi-operator
    app.kubernetes.io/component: storage
    cdi.kubevirt.io: ""
    app: containerized-data-importer
    operator.cdi.kubevirt.io/createVersion: v1.65.0
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: cdi-uploadproxy
subjects:
  - kind: ServiceAccount
    name: cdi-uploadproxy
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: cdi-cronjob
  namespace: cdi
  labels:
    app.kubernetes.io/managed-by: cdi-operator
    app.kubernetes.io/component: storage
    cdi.kubevirt.io: ""
    app: containerized-data-importer
    operator.cdi.kubevirt.io/createVersion: v1.65.0
---
apiVersion: v1
kind: Service
metadata:
  name: cdi-api
  namespace: cdi
  labels:
    app.kubernetes.io/managed-by: cdi-operator
    app.kubernetes.io/component: storage
    cdi.kubevirt.io: cdi-apiserver
    app: containerized-data-importer
    operator.cdi.kubevirt.io/createVersion: v1.65.0
spec:
  selector:
    cdi.kubevirt.io: cdi-apiserver
  ports:
    - port: 443
      targetPort: 8443
      protocol: TCP
---
apiVersion: v1
kind: Service
metadata:
  name: cdi-uploadproxy
  namespace: cdi
  labels:
    app.kubernetes.io/managed-by: cdi-operator
    app.kubernetes.io/component: storage
    cdi.kubevirt.io: cdi-uploadproxy
    app: containerized-data-importer
    operator.cdi.kubevirt.io/createVersion: v1.65.0
spec:
  selector:
    cdi.kubevirt.io: cdi-uploadproxy
  ports:
    - port: 443
      targetPort: 8443
      protocol: TCP
---
apiVersion: v1
kind: Service
metadata:
  name: cdi-prometheus-metrics
  namespace: cdi
  labels:
    app.kubernetes.io/managed-by: cdi-operator
    app.kubernetes.io/component: storage
    cdi.kubevirt.io: ""
    app: containerized-data-importer
    prometheus.cdi.kubevirt.io: "true"
    operator.cdi.kubevirt.io/createVersion: v1.65.0
spec:
  selector:
    prometheus.cdi.kubevirt.io: "true"
  ports:
    - name: metrics
      port: 8443
      targetPort: metrics
      protocol: TCP
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: cdi-apiserver
  namespace: cdi
  labels:
    app.kubernetes.io/managed-by: cdi-operator
    app.kubernetes.io/component: storage
    cdi.kubevirt.io: cdi-apiserver
    app: containerized-data-importer
    np.kubevirt.io/allow-access-cluster-services: "true"
    operator.cdi.kubevirt.io/createVersion: v1.65.0
spec:
  replicas: 1
  selector:
    matchLabels:
      cdi.kubevirt.io: cdi-apiserver
  template:
    metadata:
      labels:
        app.kubernetes.io/managed-by: cdi-operator
        app.kubernetes.io/component: storage
        cdi.kubevirt.io: cdi-apiserver
        app: containerized-data-importer
        np.kubevirt.io/allow-access-cluster-services: "true"
        operator.cdi.kubevirt.io/createVersion: v1.65.0
      annotations:
        openshift.io/required-scc: restricted-v2
    spec:
      serviceAccountName: cdi-apiserver
      priorityClassName: kubevirt-cluster-critical
      securityContext:
        runAsNonRoot: true
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 1
              podAffinityTerm:
                labelSelector:
                  matchExpressions:
                    - key: cdi.kubevirt.io
                      operator: In
                      values:
                        - cdi-apiserver
                topologyKey: kubernetes.io/hostname
      containers:
        - name: cdi-apiserver
          image: quay.io/kubevirt/cdi-apiserver:v1.66.0
          imagePullPolicy: IfNotPresent
          args:
            - -v=1
          env:
            - name: INSTALLER_PART_OF_LABEL
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.labels['app.kubernetes.io/part-of']
            - name: INSTALLER_VERSION_LABEL
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.labels['app.kubernetes.io/version']
          ports:
            - name: cdi-apiserver
              containerPort: 8443
              protocol: TCP
          readinessProbe:
            httpGet:
              path: /healthz
              port: 8443
              scheme: HTTPS
            initialDelaySeconds: 2
            periodSeconds: 5
            timeoutSeconds: 1
            successThreshold: 1
            failureThreshold: 3
          resources:
            requests:
              cpu: 100m
              memory: 150Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
            - name: ca-bundle
              mountPath: /var/run/certs/cdi-apiserver-signer-bundle
              readOnly: true
            - name: server-cert
              mountPath: /var/run/certs/cdi-apiserver-server-cert
              readOnly: true
      volumes:
        - name: ca-bundle
          configMap:
            name: cdi-apiserver-signer-bundle
            defaultMode: 420
            items:
              - key: ca-bundle.crt
                path: ca-bundle.crt
        - name: server-cert
          secret:
            secretName: cdi-apiserver-server-cert
            defaultMode: 420
            items:
              - key: tls.crt
                path: tls.crt
              - key: tls.key
                path: tls.key
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: cdi-deployment
  namespace: cdi
  labels:
    app.kubernetes.io/managed-by: cdi-operator
    app.kubernetes.io/component: storage
    cdi.kubevirt.io: cdi-deployment
    app: containerized-data-importer
    prometheus.cdi.kubevirt.io: "true"
    np.kubevirt.io/allow-access-cluster-services: "true"
    operator.cdi.kubevirt.io/createVersion: v1.65.0
spec:
  replicas: 1
  selector:
    matchLabels:
      cdi.kubevirt.io: cdi-deployment
  template:
    metadata:
      labels:
        app.kubernetes.io/managed-by: cdi-operator
        app.kubernetes.io/component: storage
        cdi.kubevirt.io: cdi-deployment
        app: containerized-data-importer
        prometheus.cdi.kubevirt.io: "true"
        np.kubevirt.io/allow-access-cluster-services: "true"
        operator.cdi.kubevirt.io/createVersion: v1.65.0
      annotations:
        openshift.io/required-scc: restricted-v2
    spec:
      serviceAccountName: cdi-sa
      priorityClassName: kubevirt-cluster-critical
      securityContext:
        runAsNonRoot: true
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 1
              podAffinityTerm:
                labelSelector:
                  matchExpressions:
                    - key: cdi.kubevirt.io
                      operator: In
                      values:
                        - cdi-deployment
                topologyKey: kubernetes.io/hostname
      containers:
        - name: cdi-deployment
          image: quay.io/kubevirt/cdi-controller:v1.66.0
          imagePullPolicy: IfNotPresent
          args:
            - -v=1
          env:
            - name: IMPORTER_IMAGE
              value: quay.io/kubevirt/cdi-importer:v1.66.0
            - name: CLONER_IMAGE
              value: quay.io/kubevirt/cdi-cloner:v1.66.0
            - name: UPLOADSERVER_IMAGE
              value: quay.io/kubevirt/cdi-uploadserver:v1.66.0
            - name: UPLOADPROXY_SERVICE
              value: cdi-uploadproxy
            - name: OVIRT_POPULATOR_IMAGE
              value: quay.io/kubevirt/cdi-importer:v1.66.0
            - name: PULL_POLICY
              value: IfNotPresent
            - name: INSTALLER_PART_OF_LABEL
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.labels['app.kubernetes.io/part-of']
            - name: INSTALLER_VERSION_LABEL
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.labels['app.kubernetes.io/version']
          ports:
            - name: metrics
              containerPort: 8443
              protocol: TCP
          readinessProbe:
            exec:
              command:
                - cat
                - /tmp/ready
            initialDelaySeconds: 2
            periodSeconds: 5
            timeoutSeconds: 1
            successThreshold: 1
            failureThreshold: 3
          resources:
            requests:
              cpu: 100m
              memory: 150Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
            - name: cdi-api-signing-key
              mountPath: /var/run/cdi/token/keys
            - name: uploadserver-ca-cert
              mountPath: /var/run/certs/cdi-uploadserver-signer
            - name: uploadserver-client-ca-cert
              mountPath: /var/run/certs/cdi-uploadserver-client-signer
            - name: uploadserver-ca-bundle
              mountPath: /var/run/ca-bundle/cdi-uploadserver-signer-bundle
            - name: uploadserver-client-ca-bundle
              mountPath: /var/run/ca-bundle/cdi-uploadserver-client-signer-bundle
      volumes:
        - name: cdi-api-signing-key
          secret:
            secretName: cdi-api-signing-key
            defaultMode: 420
            items:
              - key: id_rsa.pub
                path: id_rsa.pub
              - key: id_rsa
                path: id_rsa
        - name: uploadserver-ca-cert
          secret:
            secretName: cdi-uploadserver-signer
            defaultMode: 420
            items:
              - key: tls.crt
                path: tls.crt
              - key: tls.key
                path: tls.key
        - name: uploadserver-client-ca-cert
          secret:
            secretName: cdi-uploadserver-client-signer
            defaultMode: 420
            items:
              - key: tls.crt
                path: tls.crt
              - key: tls.key
                path: tls.key
        - name: uploadserver-ca-bundle
          configMap:
            name: cdi-uploadserver-signer-bundle
            defaultMode: 420
            items:
              - key: ca-bundle.crt
                path: ca-bundle.crt
        - name: uploadserver-client-ca-bundle
          configMap:
            name: cdi-uploadserver-client-signer-bundle
            defaultMode: 420
            items:
              - key: ca-bundle.crt
                path: ca-bundle.crt
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: cdi-uploadproxy
  namespace: cdi
  labels:
    app.kubernetes.io/managed-by: cdi-operator
    app.kubernetes.io/component: storage
    cdi.kubevirt.io: cdi-uploadproxy
    app: containerized-data-importer
    np.kubevirt.io/allow-access-cluster-services: "true"
    operator.cdi.kubevirt.io/createVersion: v1.65.0
spec:
  replicas: 1
  selector:
    matchLabels:
      cdi.kubevirt.io: cdi-uploadproxy
  template:
    metadata:
      labels:
        app.kubernetes.io/managed-by: cdi-operator
        app.kubernetes.io/component: storage
        cdi.kubevirt.io: cdi-uploadproxy
        app: containerized-data-importer
        np.kubevirt.io/allow-access-cluster-services: "true"
        operator.cdi.kubevirt.io/createVersion: v1.65.0
      annotations:
        openshift.io/required-scc: restricted-v2
    spec:
      serviceAccountName: cdi-uploadproxy
      priorityClassName: kubevirt-cluster-critical
      securityContext:
        runAsNonRoot: true
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 1
              podAffinityTerm:
                labelSelector:
                  matchExpressions:
                    - key: cdi.kubevirt.io
                      operator: In
                      values:
                        - cdi-uploadproxy
                topologyKey: kubernetes.io/hostname
      containers:
        - name: cdi-uploadproxy
          image: quay.io/kubevirt/cdi-uploadproxy:v1.66.0
          imagePullPolicy: IfNotPresent
          args:
            - -v=1
          env:
            - name: APISERVER_PUBLIC_KEY
              valueFrom:
                secretKeyRef:
                  name: cdi-api-signing-key
                  key: id_rsa.pub
          readinessProbe:
            httpGet:
              path: /healthz
              port: 8443
              scheme: HTTPS
            initialDelaySeconds: 2
            periodSeconds: 5
            timeoutSeconds: 1
            successThreshold: 1
            failureThreshold: 3
          resources:
            requests:
              cpu: 100m
              memory: 150Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
            - name: server-cert
              mountPath: /var/run/certs/cdi-uploadproxy-server-cert
              readOnly: true
            - name: client-cert
              mountPath: /var/run/certs/cdi-uploadserver-client-cert
              readOnly: true
      volumes:
        - name: server-cert
          secret:
            secretName: cdi-uploadproxy-server-cert
            defaultMode: 420
            items:
              - key: tls.crt
                path: tls.crt
              - key: tls.key
                path: tls.key
        - name: client-cert
          secret:
            secretName: cdi-uploadserver-client-cert
            defaultMode: 420
            items:
              - key: tls.crt
                path: tls.crt
              - key: tls.key
                path: tls.key
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  name: v1beta1.upload.cdi.kubevirt.io
  labels:
    cdi.kubevirt.io: cdi-api
    operator.cdi.kubevirt.io/createVersion: v1.65.0
spec:
  group: upload.cdi.kubevirt.io
  version: v1beta1
  groupPriorityMinimum: 1000
  versionPriority: 15
  service:
    name: cdi-api
    namespace: cdi
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: cdi-api-datavolume-validate
  labels:
    cdi.kubevirt.io: cdi-api
    operator.cdi.kubevirt.io/createVersion: v1.65.0
webhooks:
  - name: datavolume-validate.cdi.kubevirt.io
    clientConfig:
      service:
        name: cdi-api
        namespace: cdi
        path: /datavolume-validate
        port: 443
    rules:
      - apiGroups:
          - cdi.kubevirt.io
        apiVersions:
          - v1beta1
        operations:
          - CREATE
          - UPDATE
        resources:
          - datavolumes
        scope: "*"
    admissionReviewVersions:
      - v1
      - v1beta1
    failurePolicy: Fail
    matchPolicy: Exact
    sideEffects: None
    timeoutSeconds: 30
    namespaceSelector: {}
    objectSelector: {}
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: cdi-api-datavolume-mutate
  labels:
    cdi.kubevirt.io: cdi-api
    operator.cdi.kubevirt.io/createVersion: v1.65.0
webhooks:
  - name: datavolume-mutate.cdi.kubevirt.io
    clientConfig:
      service:
        name: cdi-api
        namespace: cdi
        path: /datavolume-mutate
        port: 443
    rules:
      - apiGroups:
          - cdi.kubevirt.io
        apiVersions:
          - v1beta1
        operations:
          - CREATE
          - UPDATE
        resources:
          - datavolumes
        scope: "*"
    admissionReviewVersions:
      - v1
      - v1beta1
    failurePolicy: Fail
    matchPolicy: Exact
    sideEffects: None
    timeoutSeconds: 30
    namespaceSelector: {}
    objectSelector: {}
    reinvocationPolicy: Never
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: cdi-api-dataimportcron-validate
  labels:
    cdi.kubevirt.io: cdi-api
    operator.cdi.kubevirt.io/createVersion: v1.65.0
webhooks:
  - name: dataimportcron-validate.cdi.kubevirt.io
    clientConfig:
      service:
        name: cdi-api
        namespace: cdi
        path: /dataimportcron-validate
        port: 443
    rules:
      - apiGroups:
          - cdi.kubevirt.io
        apiVersions:
          - v1beta1
        operations:
          - CREATE
          - UPDATE
        resources:
          - dataimportcrons
        scope: "*"
    admissionReviewVersions:
      - v1
      - v1beta1
    failurePolicy: Fail
    matchPolicy: Exact
    sideEffects: None
    timeoutSeconds: 30
    namespaceSelector: {}
    objectSelector: {}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: cdi-api-populator-validate
  labels:
    cdi.kubevirt.io: cdi-api
    operator.cdi.kubevirt.io/createVersion: v1.65.0
webhooks:
  - name: populator-validate.cdi.kubevirt.io
    clientConfig:
      service:
        name: cdi-api
        namespace: cdi
        path: /populator-validate
        port: 443
    rules:
      - apiGroups:
          - cdi.kubevirt.io
        apiVersions:
          - v1beta1
        operations:
          - CREATE
          - UPDATE
        resources:
          - volumeimportsources
          - volumeuploadsources
        scope: "*"
    admissionReviewVersions:
      - v1
      - v1beta1
    failurePolicy: Fail
    matchPolicy: Exact
    sideEffects: None
    timeoutSeconds: 30
    namespaceSelector: {}
    objectSelector: {}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: objecttransfer-api-validate
  labels:
    cdi.kubevirt.io: cdi-api
    operator.cdi.kubevirt.io/createVersion: v1.65.0
webhooks:
  - name: objecttransfer-validate.cdi.kubevirt.io
    clientConfig:
      service:
        name: cdi-api
        namespace: cdi
        path: /objecttransfer-validate
        port: 443
    rules:
      - apiGroups:
          - cdi.kubevirt.io
        apiVersions:
          - v1beta1
        operations:
          - CREATE
          - UPDATE
        resources:
          - objecttransfers
        scope: "*"
    admissionReviewVersions:
      - v1
      - v1beta1
    failurePolicy: Fail
    matchPolicy: Exact
    sideEffects: None
    timeoutSeconds: 30
    namespaceSelector: {}
    objectSelector: {}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: cdi-api-validate
  labels:
    cdi.kubevirt.io: cdi-api
    operator.cdi.kubevirt.io/createVersion: v1.65.0
webhooks:
  - name: cdi-validate.cdi.kubevirt.io
    clientConfig:
      service:
        name: cdi-api
        namespace: cdi
        path: /cdi-validate
        port: 443
    rules:
      - apiGroups:
          - cdi.kubevirt.io
        apiVersions:
          - v1beta1
        operations:
          - DELETE
        resources:
          - cdis
        scope: "*"
    admissionReviewVersions:
      - v1
      - v1beta1
    failurePolicy: Ignore
    matchPolicy: Exact
    sideEffects: None
    timeoutSeconds: 30
    namespaceSelector: {}
    objectSelector: {}
---
apiVersion: route.openshift.io/v1
kind: Route
metadata:
  name: cdi-uploadproxy
  namespace: cdi
  labels:
    app.kubernetes.io/managed-by: cdi-operator
    app.kubernetes.io/component: storage
    cdi.kubevirt.io: ""
  annotations:
    haproxy.router.openshift.io/timeout: 60m
spec:
  to:
    kind: Service
    name: cdi-uploadproxy
    weight: null
  tls:
    termination: reencrypt
    insecureEdgeTerminationPolicy: Redirect
    destinationCACertificate: ""
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: prometheus-cdi-rules
  namespace: cdi
  labels:
    app.kubernetes.io/managed-by: cdi-operator
    app.kubernetes.io/component: storage
    cdi.kubevirt.io: ""
    prometheus.cdi.kubevirt.io: "true"
spec:
  groups:
    - name: recordingRules.rules
      rules:
        - record: cluster:kubevirt_cdi_operator_up:sum
          expr: sum(up{namespace='cdi', pod=~'cdi-operator-.*'} or vector(0))
        - record: kubevirt_cdi_operator_up
          expr: sum(up{namespace='cdi', pod=~'cdi-operator-.*'} or vector(0))
        - record: cluster:kubevirt_cdi_import_pods_high_restart:count
          expr: count(kube_pod_container_status_restarts_total{pod=~'importer-.*', container='importer'} > 3) or on() vector(0)
        - record: kubevirt_cdi_import_pods_high_restart
          expr: count(kube_pod_container_status_restarts_total{pod=~'importer-.*', container='importer'} > 3) or on() vector(0)
        - record: cluster:kubevirt_cdi_upload_pods_high_restart:count
          expr: count(kube_pod_container_status_restarts_total{pod=~'cdi-upload-.*', container='cdi-upload-server'} > 3) or on() vector(0)
        - record: kubevirt_cdi_upload_pods_high_restart
          expr: count(kube_pod_container_status_restarts_total{pod=~'cdi-upload-.*', container='cdi-upload-server'} > 3) or on() vector(0)
        - record: cluster:kubevirt_cdi_clone_pods_high_restart:count
          expr: count(kube_pod_container_status_restarts_total{pod=~'.*-source-pod', container='cdi-clone-source'} > 3) or on() vector(0)
        - record: kubevirt_cdi_clone_pods_high_restart
          expr: count(kube_pod_container_status_restarts_total{pod=~'.*-source-pod', container='cdi-clone-source'} > 3) or on() vector(0)
    - name: alerts.rules
      rules:
        - alert: CDIOperatorDown
          for: 10m
          expr: cluster:kubevirt_cdi_operator_up:sum == 0
          annotations:
            summary: No CDI operator is running, so certificates are not being renewed
            runbook_url: https://kubevirt.io/monitoring/runbooks/CDIOperatorDown
          labels:
            severity: critical
            operator_health_impact: critical
            kubernetes_operator_part_of: kubevirt
            kubernetes_operator_component: containerized-data-importer
        - alert: CDINotReady
          for: 10m
          expr: kubevirt_cdi_cr_ready == 0
          annotations:
            summary: CDI is neither available nor being rolled out
            runbook_url: https://kubevirt.io/monitoring/runbooks/CDINotReady
          labels:
            severity: critical
            operator_health_impact: critical
            kubernetes_operator_part_of: kubevirt
            kubernetes_operator_component: containerized-data-importer
        - alert: CDIDataImportCronOutdated
          for: 15m
          expr: sum by(namespace,cron_name) (kubevirt_cdi_dataimportcron_outdated{pending="false"}) > 0
          annotations:
            summary: DataImportCron {{ $labels.namespace }}/{{ $labels.cron_name }} is behind its source
            runbook_url: https://kubevirt.io/monitoring/runbooks/CDIDataImportCronOutdated
          labels:
            severity: warning
            operator_health_impact: none
            kubernetes_operator_part_of: kubevirt
            kubernetes_operator_component: containerized-data-importer
        - alert: CDIDataVolumeUnusualRestartCount
          for: 5m
          expr: cluster:kubevirt_cdi_import_pods_high_restart:count > 0 or cluster:kubevirt_cdi_upload_pods_high_restart:count > 0 or cluster:kubevirt_cdi_clone_pods_high_restart:count > 0
          annotations:
            summary: A pod that imports, uploads or clones a disk has restarted more than three times
            runbook_url: https://kubevirt.io/monitoring/runbooks/CDIDataVolumeUnusualRestartCount
          labels:
            severity: warning
            operator_health_impact: none
            kubernetes_operator_part_of: kubevirt
            kubernetes_operator_component: containerized-data-importer
        - alert: CDINoDefaultStorageClass
          for: 5m
          expr: sum(kubevirt_cdi_storageprofile_info{default="true"} or on() vector(0)) + sum(kubevirt_cdi_storageprofile_info{virtdefault="true"} or on() vector(0)) + (count(kubevirt_cdi_datavolume_pending == 0) or on() vector(0)) == 0
          annotations:
            summary: A DataVolume waits for a default storage class, and there is none
            runbook_url: https://kubevirt.io/monitoring/runbooks/CDINoDefaultStorageClass
          labels:
            severity: warning
            operator_health_impact: none
            kubernetes_operator_part_of: kubevirt
            kubernetes_operator_component: containerized-data-importer
        - alert: CDIMultipleDefaultVirtStorageClasses
          for: 5m
          expr: sum(kubevirt_cdi_storageprofile_info{virtdefault="true"} or on() vector(0)) > 1
          annotations:
            summary: Several storage classes claim to be the default for virtualization
            runbook_url: https://kubevirt.io/monitoring/runbooks/CDIMultipleDefaultVirtStorageClasses
          labels:
            severity: warning
            operator_health_impact: none
            kubernetes_operator_part_of: kubevirt
            kubernetes_operator_component: containerized-data-importer
        - alert: CDIDefaultStorageClassDegraded
          for: 5m
          expr: sum(kubevirt_cdi_storageprofile_info{default="true",degraded="false"} or on() vector(0)) + sum(kubevirt_cdi_storageprofile_info{virtdefault="true",degraded="false"} or on() vector(0)) + on() (0 * (sum(kubevirt_cdi_storageprofile_info{default="true"}) or sum(kubevirt_cdi_storageprofile_info{virtdefault="true"}))) == 0
          annotations:
            summary: The default storage class lacks fast cloning or ReadWriteMany
            runbook_url: https://kubevirt.io/monitoring/runbooks/CDIDefaultStorageClassDegraded
          labels:
            severity: warning
            operator_health_impact: none
            kubernetes_operator_part_of: kubevirt
            kubernetes_operator_component: containerized-data-importer
        - alert: CDIStorageProfilesIncomplete
          for: 5m
          expr: sum by(storageclass,provisioner) (kubevirt_cdi_storageprofile_info{complete="false"} > 0)
          annotations:
            summary: CDI does not know the access and volume modes of storage class {{ $labels.storageclass }}
            runbook_url: https://kubevirt.io/monitoring/runbooks/CDIStorageProfilesIncomplete
          labels:
            severity: info
            operator_health_impact: none
            kubernetes_operator_part_of: kubevirt
            kubernetes_operator_component: containerized-data-importer
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: service-monitor-cdi
  namespace: cdi
  labels:
    app.kubernetes.io/managed-by: cdi-operator
    app.kubernetes.io/component: storage
    cdi.kubevirt.io: ""
    prometheus.cdi.kubevirt.io: "true"
    openshift.io/cluster-monitoring: ""
spec:
  selector:
    matchLabels:
      prometheus.cdi.kubevirt.io: "true"
  namespaceSelector:
    matchNames:
      - cdi
  endpoints:
    - port: metrics
      scheme: https
      tlsConfig:
        insecureSkipVerify: true
        ca: {}
        cert: {}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: cdi-monitoring
  namespace: cdi
  labels:
    app.kubernetes.io/managed-by: cdi-operator
    app.kubernetes.io/component: storage
    cdi.kubevirt.io: ""
    prometheus.cdi.kubevirt.io: "true"
rules:
  - apiGroups:
      - ""
    resources:
      - services
      - endpoints
      - pods
    verbs:
      - get
      - list
      - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: cdi-monitoring
  namespace: cdi
  labels:
    app.kubernetes.io/managed-by: cdi-operator
    app.kubernetes.io/component: storage
    cdi.kubevirt.io: ""
    prometheus.cdi.kubevirt.io: "true"
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: cdi-monitoring
subjects:
  - kind: ServiceAccount
    name: prometheus-k8s
    namespace: monitoring
