---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: hyperconverged-cluster-operator
  labels:
    name: hyperconverged-cluster-operator
  namespace: virt
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: hyperconverged-cluster-operator
  labels:
    name: hyperconverged-cluster-operator
rules:
  - apiGroups:
      - hco.kubevirt.io
    resources:
      - hyperconvergeds
    verbs:
      - get
      - list
      - watch
      - update
  - apiGroups:
      - hco.kubevirt.io
    resources:
      - hyperconvergeds/status
      - hyperconvergeds/finalizers
    verbs:
      - update
  - apiGroups:
      - scheduling.k8s.io
    resources:
      - priorityclasses
    verbs:
      - get
      - list
      - watch
      - create
  - apiGroups:
      - scheduling.k8s.io
    resources:
      - priorityclasses
    verbs:
      - patch
      - delete
    resourceNames:
      - kubevirt-cluster-critical
  - apiGroups:
      - cdi.kubevirt.io
    resources:
      - cdis
    verbs:
      - get
      - list
      - watch
      - create
  - apiGroups:
      - cdi.kubevirt.io
    resources:
      - cdis
    verbs:
      - update
      - delete
    resourceNames:
      - cdi-kubevirt-hyperconverged
  - apiGroups:
      - networkaddonsoperator.network.kubevirt.io
    resources:
      - networkaddonsconfigs
    verbs:
      - get
      - list
      - watch
      - create
  - apiGroups:
      - networkaddonsoperator.network.kubevirt.io
    resources:
      - networkaddonsconfigs
    verbs:
      - update
      - delete
    resourceNames:
      - cluster
  - apiGroups:
      - mtq.kubevirt.io
    resources:
      - mtqs
    verbs:
      - get
      - list
      - watch
      - create
  - apiGroups:
      - mtq.kubevirt.io
    resources:
      - mtqs
    verbs:
      - update
      - delete
    resourceNames:
      - mtq-kubevirt-hyperconverged
  - apiGroups:
      - aaq.kubevirt.io
    resources:
      - aaqs
    verbs:
      - get
      - list
      - watch
      - create
  - apiGroups:
      - aaq.kubevirt.io
    resources:
      - aaqs
    verbs:
      - update
      - delete
    resourceNames:
      - aaq-kubevirt-hyperconverged
  - apiGroups:
      - k8s.cni.cncf.io
    resources:
      - network-attachment-definitions
    verbs:
      - get
      - list
      - watch
      - create
  - apiGroups:
      - k8s.cni.cncf.io
    resources:
      - network-attachment-definitions
    verbs:
      - update
      - delete
    resourceNames:
      - primary-udn-kubevirt-binding
  - apiGroups:
      - security.openshift.io
    resources:
      - securitycontextconstraints
    verbs:
      - get
      - list
      - watch
      - create
  - apiGroups:
      - security.openshift.io
    resources:
      - securitycontextconstraints
    verbs:
      - update
      - delete
    resourceNames:
      - passt-binding-cni
      - iommufd-device-plugin
      - wasp
  - apiGroups:
      - rbac.authorization.k8s.io
    resources:
      - clusterroles
    verbs:
      - get
      - list
      - watch
      - create
  - apiGroups:
      - rbac.authorization.k8s.io
    resources:
      - clusterroles
    verbs:
      - update
      - delete
    resourceNames:
      - kubevirt-aie-webhook
      - wasp-cluster
  - apiGroups:
      - rbac.authorization.k8s.io
    resources:
      - clusterrolebindings
    verbs:
      - get
      - list
      - watch
      - create
  - apiGroups:
      - rbac.authorization.k8s.io
    resources:
      - clusterrolebindings
    verbs:
      - update
      - delete
    resourceNames:
      - kubevirt-aie-webhook
      - wasp-cluster
  - apiGroups:
      - admissionregistration.k8s.io
    resources:
      - mutatingwebhookconfigurations
    verbs:
      - get
      - list
      - watch
      - create
  - apiGroups:
      - admissionregistration.k8s.io
    resources:
      - mutatingwebhookconfigurations
    verbs:
      - update
      - delete
    resourceNames:
      - kubevirt-aie-webhook
  - apiGroups:
      - console.openshift.io
    resources:
      - consoleclidownloads
    verbs:
      - get
      - list
      - watch
      - create
  - apiGroups:
      - console.openshift.io
    resources:
      - consoleclidownloads
    verbs:
      - update
      - delete
    resourceNames:
      - virtctl-clidownloads-kubevirt-hyperconverged
  - apiGroups:
      - console.openshift.io
    resources:
      - consoleplugins
    verbs:
      - get
      - list
      - watch
      - create
  - apiGroups:
      - console.openshift.io
    resources:
      - consoleplugins
    verbs:
      - update
      - delete
    resourceNames:
      - kubevirt-plugin
  - apiGroups:
      - admissionregistration.k8s.io
    resources:
      - validatingadmissionpolicies
    verbs:
      - get
      - list
      - watch
      - create
  - apiGroups:
      - admissionregistration.k8s.io
    resources:
      - validatingadmissionpolicies
    verbs:
      - update
      - delete
    resourceNames:
      - hyperconverged-namespace-policy
  - apiGroups:
      - admissionregistration.k8s.io
    resources:
      - validatingadmissionpolicybindings
    verbs:
      - get
      - list
      - watch
      - create
  - apiGroups:
      - admissionregistration.k8s.io
    resources:
      - validatingadmissionpolicybindings
    verbs:
      - update
      - delete
    resourceNames:
      - hyperconverged-namespace-policy-binding
  - apiGroups:
      - ""
    resources:
      - configmaps
    verbs:
      - get
      - list
      - watch
      - delete
    resourceNames:
      - v2v-vmware
      - vm-import-controller-config
      - kubevirt-storage-class-defaults
      - kubevirt-ui-features
      - kubevirt-user-settings
  - apiGroups:
      - rbac.authorization.k8s.io
    resources:
      - roles
    verbs:
      - get
      - list
      - watch
      - delete
    resourceNames:
      - hco.kubevirt.io:config-reader
      - kubevirt-ui-features-reader
      - kubevirt-user-settings-reader
  - apiGroups:
      - rbac.authorization.k8s.io
    resources:
      - rolebindings
    verbs:
      - get
      - list
      - watch
      - delete
    resourceNames:
      - hco.kubevirt.io:config-reader
      - kubevirt-ui-features-reader-binding
      - kubevirt-user-settings-reader-binding
  - apiGroups:
      - apiextensions.k8s.io
    resources:
      - customresourcedefinitions
    verbs:
      - get
      - list
      - watch
      - delete
    resourceNames:
      - nodemaintenances.nodemaintenance.kubevirt.io
      - tektontasks.tektontasks.kubevirt.io
      - mtqs.mtq.kubevirt.io
  - apiGroups:
      - apps
    resources:
      - deployments
    verbs:
      - get
      - list
      - watch
      - delete
    resourceNames:
      - kubevirt-plugin
  - apiGroups:
      - ""
    resources:
      - services
    verbs:
      - get
      - list
      - watch
      - delete
    resourceNames:
      - kubevirt-plugin-service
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
      - console.openshift.io
    resources:
      - consolequickstarts
    verbs:
      - get
      - list
      - watch
      - create
      - update
      - delete
  - apiGroups:
      - image.openshift.io
    resources:
      - imagestreams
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
      - nodes
    verbs:
      - get
      - list
      - watch
      - patch
  - apiGroups:
      - ""
    resources:
      - namespaces
    verbs:
      - get
      - list
      - watch
      - update
    resourceNames:
      - virt
  - apiGroups:
      - apiextensions.k8s.io
    resources:
      - customresourcedefinitions
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - apiextensions.k8s.io
    resources:
      - customresourcedefinitions
    verbs:
      - patch
    resourceNames:
      - hyperconvergeds.hco.kubevirt.io
  - apiGroups:
      - admissionregistration.k8s.io
    resources:
      - validatingwebhookconfigurations
    verbs:
      - get
      - list
      - watch
      - update
    resourceNames:
      - validate-hco.kubevirt.io
  - apiGroups:
      - admissionregistration.k8s.io
    resources:
      - mutatingwebhookconfigurations
    verbs:
      - update
    resourceNames:
      - mutate-hco.kubevirt.io
  - apiGroups:
      - config.openshift.io
    resources:
      - clusterversions
      - dnses
      - infrastructures
      - networks
    verbs:
      - get
  - apiGroups:
      - config.openshift.io
    resources:
      - apiservers
      - ingresses
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - config.openshift.io
    resources:
      - ingresses/status
    verbs:
      - update
    resourceNames:
      - cluster
  - apiGroups:
      - operator.openshift.io
    resources:
      - consoles
    verbs:
      - get
      - list
      - watch
      - update
    resourceNames:
      - cluster
  - apiGroups:
      - operator.openshift.io
    resources:
      - kubedeschedulers
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - monitoring.coreos.com
    resources:
      - alertmanagers/api
    verbs:
      - get
      - list
      - create
  - apiGroups:
      - kubevirt.io
    resources:
      - virtualmachineinstances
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
      - list
      - watch
  - apiGroups:
      - ""
    resources:
      - pods
    verbs:
      - list
      - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: hyperconverged-cluster-operator
  labels:
    name: hyperconverged-cluster-operator
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: hyperconverged-cluster-operator
subjects:
  - kind: ServiceAccount
    name: hyperconverged-cluster-operator
    namespace: virt
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: hyperconverged-cluster-operator
  labels:
    name: hyperconverged-cluster-operator
  namespace: virt
rules:
  - apiGroups:
      - kubevirt.io
    resources:
      - kubevirts
    verbs:
      - get
      - list
      - watch
      - create
      - update
      - delete
  - apiGroups:
      - migrations.kubevirt.io
    resources:
      - migcontrollers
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
      - get
      - list
      - watch
      - create
      - update
      - delete
  - apiGroups:
      - ""
    resources:
      - serviceaccounts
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
      - services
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
      - deployments
    verbs:
      - get
      - list
      - watch
      - create
      - update
      - delete
  - apiGroups:
      - ssp.kubevirt.io
    resources:
      - ssps
    verbs:
      - get
      - list
      - watch
      - create
      - update
      - delete
  - apiGroups:
      - route.openshift.io
    resources:
      - routes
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
      - roles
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
      - rolebindings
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
      - create
      - update
      - delete
  - apiGroups:
      - monitoring.coreos.com
    resources:
      - prometheusrules
    verbs:
      - get
      - list
      - watch
      - create
      - update
      - delete
  - apiGroups:
      - monitoring.coreos.com
    resources:
      - servicemonitors
    verbs:
      - get
      - list
      - watch
      - create
      - update
      - delete
  - apiGroups:
      - perses.dev
    resources:
      - persesdashboards
    verbs:
      - get
      - list
      - watch
      - create
      - update
      - delete
  - apiGroups:
      - perses.dev
    resources:
      - persesdatasources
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
      - events
    verbs:
      - create
      - patch
  - apiGroups:
      - apps
    resources:
      - replicasets
    verbs:
      - get
  - apiGroups:
      - coordination.k8s.io
    resources:
      - leases
    verbs:
      - get
      - create
      - update
  - apiGroups:
      - route.openshift.io
    resources:
      - routes/custom-host
    verbs:
      - create
      - update
  - apiGroups:
      - operators.coreos.com
    resources:
      - clusterserviceversions
    verbs:
      - get
      - list
      - watch
      - patch
  - apiGroups:
      - operators.coreos.com
    resources:
      - operatorconditions
    verbs:
      - get
      - list
      - watch
      - update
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
  - apiGroups:
      - ""
    resources:
      - configmaps
    verbs:
      - patch
    resourceNames:
      - kubevirt-user-settings
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: hyperconverged-cluster-operator
  labels:
    name: hyperconverged-cluster-operator
  namespace: virt
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: hyperconverged-cluster-operator
subjects:
  - kind: ServiceAccount
    name: hyperconverged-cluster-operator
    namespace: virt
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: hyperconverged-cluster-operator
  namespace: virt
  labels:
    name: hyperconverged-cluster-operator
    app.kubernetes.io/component: deployment
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
spec:
  replicas: 1
  selector:
    matchLabels:
      name: hyperconverged-cluster-operator
  template:
    metadata:
      labels:
        name: hyperconverged-cluster-operator
        app.kubernetes.io/component: deployment
        app.kubernetes.io/part-of: hyperconverged-cluster
        app.kubernetes.io/version: 1.18.1
      annotations:
        openshift.io/required-scc: restricted-v2
    spec:
      serviceAccountName: hyperconverged-cluster-operator
      priorityClassName: system-cluster-critical
      nodeSelector:
        kubernetes.io/os: linux
      securityContext:
        runAsNonRoot: true
      containers:
        - name: hyperconverged-cluster-operator
          image: registry.example/hco:1
          imagePullPolicy: IfNotPresent
          env:
            - name: POD_NAME
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.name
            - name: OPERATOR_NAMESPACE
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.namespace
            - name: OPERATOR_NAME
              value: hyperconverged-cluster-operator
            - name: HCO_KV_IO_VERSION
              value: 1.18.1
            - name: KUBEVIRT_VERSION
              value: v1.8.4
            - name: CDI_VERSION
              value: v1.66.0
            - name: NETWORK_ADDONS_VERSION
              value: v0.102.0
            - name: SSP_VERSION
              value: v0.25.0
            - name: AAQ_VERSION
              value: v1.8.0
            - name: MIGRATION_OPERATOR_VERSION
              value: v0.2.0
            - name: KVM_EMULATION
              value: ""
            - name: SMBIOS
              value: |-
                Family: KubeVirt
                Manufacturer: KubeVirt
                Product: None
            - name: AMD64_MACHINETYPE
              value: q35
            - name: ARM64_MACHINETYPE
              value: virt
            - name: S390X_MACHINETYPE
              value: s390-ccw-virtio
            - name: AIE_WEBHOOK_IMAGE
              value: quay.io/kubevirt/kubevirt-aie-webhook@sha256:d5aafc2c9ea71fc03c92a5f73d1c612996a20cff59051e029f82774210ff457e
            - name: ARTIFACTS_SERVER_IMAGE
              value: quay.io/kubevirt/virt-artifacts-server:1.18.1-unstable
            - name: IOMMUFD_DEVICE_PLUGIN_IMAGE
              value: quay.io/kubevirt/iommufd-device-plugin@sha256:45b9a3e904b19e83592d4d9ee1029b04f4ed10013cce735cf03e42458eaf9db0
            - name: KV_CONSOLE_PLUGIN_IMAGE
              value: ""
            - name: KV_CONSOLE_PROXY_IMAGE
              value: ""
            - name: PASST_CNI_IMAGE
              value: quay.io/kubevirt/network-passt-binding-cni@sha256:a0bf3055453309691479b8cb36159e2769fc42e4e58826e847419dc28e7c2d58
            - name: PASST_SIDECAR_IMAGE
              value: quay.io/kubevirt/network-passt-binding@sha256:47f06f3c1482bc3fa13741ea7d483ba054b24441edbde12469581b48e3c71ca3
            - name: VIRTIOWIN_CONTAINER
              value: quay.io/kubevirt/virtio-container-disk@sha256:6b823946eb7493347a93d6daa16b4101a68e16a0ee1766e01ac3adf82e4b5838
            - name: WASP_AGENT_IMAGE
              value: quay.io/openshift-virtualization/wasp-agent@sha256:daaf1bd032a32a99ef8e5c9d7d40d6732713b0cbfe49952d6d2ce5fa38e78294
          ports:
            - name: metrics
              containerPort: 8443
              protocol: TCP
          startupProbe:
            httpGet:
              path: /livez
              port: 6060
            initialDelaySeconds: 2
            timeoutSeconds: 10
            periodSeconds: 2
            failureThreshold: 150
          livenessProbe:
            httpGet:
              path: /livez
              port: 6060
            initialDelaySeconds: 2
            timeoutSeconds: 10
          readinessProbe:
            httpGet:
              path: /readyz
              port: 6060
            initialDelaySeconds: 2
            timeoutSeconds: 10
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
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: hyperconverged-cluster-webhook
  namespace: virt
  labels:
    name: hyperconverged-cluster-webhook
    app.kubernetes.io/component: deployment
    app.kubernetes.io/part-of: hyperconverged-cluster
    app.kubernetes.io/version: 1.18.1
spec:
  replicas: 1
  selector:
    matchLabels:
      name: hyperconverged-cluster-webhook
  template:
    metadata:
      labels:
        name: hyperconverged-cluster-webhook
        app.kubernetes.io/component: deployment
        app.kubernetes.io/part-of: hyperconverged-cluster
        app.kubernetes.io/version: 1.18.1
      annotations:
        openshift.io/required-scc: restricted-v2
    spec:
      serviceAccountName: hyperconverged-cluster-operator
      priorityClassName: system-cluster-critical
      nodeSelector:
        kubernetes.io/os: linux
      securityContext:
        runAsNonRoot: true
      containers:
        - name: hyperconverged-cluster-webhook
          image: registry.example/hco:1
          imagePullPolicy: IfNotPresent
          args:
            - webhook
          env:
            - name: POD_NAME
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.name
            - name: OPERATOR_NAMESPACE
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.namespace
            - name: OPERATOR_NAME
              value: hyperconverged-cluster-webhook
            - name: HCO_KV_IO_VERSION
              value: 1.18.1
            - name: KUBEVIRT_VERSION
              value: v1.8.4
            - name: CDI_VERSION
              value: v1.66.0
            - name: NETWORK_ADDONS_VERSION
              value: v0.102.0
            - name: SSP_VERSION
              value: v0.25.0
            - name: AAQ_VERSION
              value: v1.8.0
            - name: MIGRATION_OPERATOR_VERSION
              value: v0.2.0
            - name: KVM_EMULATION
              value: ""
            - name: SMBIOS
              value: |-
                Family: KubeVirt
                Manufacturer: KubeVirt
                Product: None
            - name: AMD64_MACHINETYPE
              value: q35
            - name: ARM64_MACHINETYPE
              value: virt
            - name: S390X_MACHINETYPE
              value: s390-ccw-virtio
            - name: AIE_WEBHOOK_IMAGE
              value: quay.io/kubevirt/kubevirt-aie-webhook@sha256:d5aafc2c9ea71fc03c92a5f73d1c612996a20cff59051e029f82774210ff457e
            - name: ARTIFACTS_SERVER_IMAGE
              value: quay.io/kubevirt/virt-artifacts-server:1.18.1-unstable
            - name: IOMMUFD_DEVICE_PLUGIN_IMAGE
              value: quay.io/kubevirt/iommufd-device-plugin@sha256:45b9a3e904b19e83592d4d9ee1029b04f4ed10013cce735cf03e42458eaf9db0
            - name: KV_CONSOLE_PLUGIN_IMAGE
              value: ""
            - name: KV_CONSOLE_PROXY_IMAGE
              value: ""
            - name: PASST_CNI_IMAGE
              value: quay.io/kubevirt/network-passt-binding-cni@sha256:a0bf3055453309691479b8cb36159e2769fc42e4e58826e847419dc28e7c2d58
            - name: PASST_SIDECAR_IMAGE
              value: quay.io/kubevirt/network-passt-binding@sha256:47f06f3c1482bc3fa13741ea7d483ba054b24441edbde12469581b48e3c71ca3
            - name: VIRTIOWIN_CONTAINER
              value: quay.io/kubevirt/virtio-container-disk@sha256:6b823946eb7493347a93d6daa16b4101a68e16a0ee1766e01ac3adf82e4b5838
            - name: WASP_AGENT_IMAGE
              value: quay.io/openshift-virtualization/wasp-agent@sha256:daaf1bd032a32a99ef8e5c9d7d40d6732713b0cbfe49952d6d2ce5fa38e78294
          ports:
            - name: webhook
              containerPort: 4343
              protocol: TCP
            - name: metrics
              containerPort: 8443
              protocol: TCP
          startupProbe:
            httpGet:
              path: /livez
              port: 6060
            initialDelaySeconds: 2
            timeoutSeconds: 10
            periodSeconds: 2
            failureThreshold: 150
          livenessProbe:
            httpGet:
              path: /livez
              port: 6060
            initialDelaySeconds: 2
            timeoutSeconds: 10
          readinessProbe:
            httpGet:
              path: /readyz
              port: 6060
            initialDelaySeconds: 2
            timeoutSeconds: 10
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
---
apiVersion: v1
kind: Service
metadata:
  name: hyperconverged-cluster-webhook-service
  namespace: virt
spec:
  selector:
    name: hyperconverged-cluster-webhook
  ports:
    - name: "4343"
      port: 4343
      targetPort: 4343
      protocol: TCP
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: validate-hco.kubevirt.io
  labels:
    name: hyperconverged-cluster-webhook
webhooks:
  - name: validate-hco.kubevirt.io
    admissionReviewVersions:
      - v1
    clientConfig:
      service:
        name: hyperconverged-cluster-webhook-service
        namespace: virt
        path: /validate-hco-kubevirt-io-v1-hyperconverged
        port: 4343
    failurePolicy: Fail
    sideEffects: None
    timeoutSeconds: 10
    matchConditions:
      - name: not-the-operator
        expression: request.userInfo.username != "system:serviceaccount:virt:hyperconverged-cluster-operator"
    matchPolicy: Exact
    rules:
      - apiGroups:
          - hco.kubevirt.io
        apiVersions:
          - v1
        operations:
          - CREATE
          - UPDATE
          - DELETE
        resources:
          - hyperconvergeds
  - name: validate-hco-v1beta1.kubevirt.io
    admissionReviewVersions:
      - v1
    clientConfig:
      service:
        name: hyperconverged-cluster-webhook-service
        namespace: virt
        path: /validate-hco-kubevirt-io-v1beta1-hyperconverged
        port: 4343
    failurePolicy: Fail
    sideEffects: None
    timeoutSeconds: 10
    matchConditions:
      - name: not-the-operator
        expression: request.userInfo.username != "system:serviceaccount:virt:hyperconverged-cluster-operator"
    matchPolicy: Exact
    rules:
      - apiGroups:
          - hco.kubevirt.io
        apiVersions:
          - v1beta1
        operations:
          - CREATE
          - UPDATE
          - DELETE
        resources:
          - hyperconvergeds
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: mutate-hco.kubevirt.io
  labels:
    name: hyperconverged-cluster-webhook
webhooks:
  - name: mutate-ns-hco.kubevirt.io
    admissionReviewVersions:
      - v1
    clientConfig:
      service:
        name: hyperconverged-cluster-webhook-service
        namespace: virt
        path: /mutate-ns-hco-kubevirt-io
        port: 4343
    failurePolicy: Fail
    sideEffects: None
    timeoutSeconds: 10
    objectSelector:
      matchLabels:
        kubernetes.io/metadata.name: virt
    rules:
      - apiGroups:
          - ""
        apiVersions:
          - v1
        operations:
          - DELETE
        resources:
          - namespaces
  - name: mutate-hyperconverged-hco.kubevirt.io
    admissionReviewVersions:
      - v1
    clientConfig:
      service:
        name: hyperconverged-cluster-webhook-service
        namespace: virt
        path: /mutate-hco-kubevirt-io-v1-hyperconverged
        port: 4343
    failurePolicy: Fail
    sideEffects: None
    timeoutSeconds: 10
    matchConditions:
      - name: not-the-operator
        expression: request.userInfo.username != "system:serviceaccount:virt:hyperconverged-cluster-operator"
    matchPolicy: Exact
    rules:
      - apiGroups:
          - hco.kubevirt.io
        apiVersions:
          - v1
        operations:
          - CREATE
          - UPDATE
        resources:
          - hyperconvergeds
  - name: mutate-hyperconverged-hco-v1beta1.kubevirt.io
    admissionReviewVersions:
      - v1
    clientConfig:
      service:
        name: hyperconverged-cluster-webhook-service
        namespace: virt
        path: /mutate-hco-kubevirt-io-v1beta1-hyperconverged
        port: 4343
    failurePolicy: Fail
    sideEffects: None
    timeoutSeconds: 10
    matchConditions:
      - name: not-the-operator
        expression: request.userInfo.username != "system:serviceaccount:virt:hyperconverged-cluster-operator"
    matchPolicy: Exact
    rules:
      - apiGroups:
          - hco.kubevirt.io
        apiVersions:
          - v1beta1
        operations:
          - CREATE
          - UPDATE
        resources:
          - hyperconvergeds
