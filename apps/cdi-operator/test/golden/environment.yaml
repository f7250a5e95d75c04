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
    operator.cdi.kubevirt.io/createVersion: v1.66.0-1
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
    operator.cdi.kubevirt.io/createVersion: v1.66.0-1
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
    operator.cdi.kubevirt.io/createVersion: v1.66.0-1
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
    operator.cdi.kubevirt.io/createVersion: v1.66.0-1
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
    operator.cdi.kubevirt.io/createVersion: v1.66.0-1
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
    operator.cdi.kubevirt.io/createVersion: v1.66.0-1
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
    operator.cdi.kubevirt.io/createVersion: v1.66.0-1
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
    operator.cdi.kubevirt.io/createVersion: v1.66.0-1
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
    operator.cdi.kubevirt.io/createVersion: v1.66.0-1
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
    operator.cdi.kubevirt.io/createVersion: v1.66.0-1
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
    operator.cdi.kubevirt.io/createVersion: v1.66.0-1
type: kubernetes.io/tls
data:
  tls.crt: ""
  tls.key: ""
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
    operator.cdi.kubevirt.io/createVersion: v1.66.0-1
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
    operator.cdi.kubevirt.io/createVersion: v1.66.0-1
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
    operator.cdi.kubevirt.io/createVersion: v1.66.0-1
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
    operator.cdi.kubevirt.io/createVersion: v1.66.0-1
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
    operator.cdi.kubevirt.io/createVersion: v1.66.0-1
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
    operator.cdi.kubevirt.io/createVersion: v1.66.0-1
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
    operator.cdi.kubevirt.io/createVersion: v1.66.0-1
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
    operator.cdi.kubevirt.io/createVersion: v1.66.0-1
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
    operator.cdi.kubevirt.io/createVersion: v1.66.0-1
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
    operator.cdi.kubevirt.io/createVersion: v1.66.0-1
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: cdi-metrics-reader
  namespace: cdi
  labels:
    app.kubernetes.io/managed-by: cdi-operator
    app.kubernetes.io/component: storage
    cdi.kubevirt.io: ""
    app: containerized-data-importer
    operator.cdi.kubevirt.io/createVersion: v1.66.0-1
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
    operator.cdi.kubevirt.io/createVersion: v1.66.0-1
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
    operator.cdi.kubevirt.io/createVersion: v1.66.0-1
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
    operator.cdi.kubevirt.io/createVersion: v1.66.0-1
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
    operator.cdi.kubevirt.io/createVersion: v1.66.0-1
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
        operator.cdi.kubevirt.io/createVersion: v1.66.0-1
      annotations:
        openshift.io/required-scc: restricted-v2
    spec:
      serviceAccountName: cdi-apiserver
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
          imagePullPolicy: Never
          args:
            - -v=3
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
    operator.cdi.kubevirt.io/createVersion: v1.66.0-1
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
        operator.cdi.kubevirt.io/createVersion: v1.66.0-1
      annotations:
        openshift.io/required-scc: restricted-v2
    spec:
      serviceAccountName: cdi-sa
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
          imagePullPolicy: Never
          args:
            - -v=3
          env:
            - name: IMPORTER_IMAGE
              value: mirror.example/virt/cdi-importer:nightly
            - name: CLONER_IMAGE
              value: quay.io/kubevirt/cdi-cloner:v1.66.0
            - name: UPLOADSERVER_IMAGE
              value: quay.io/kubevirt/cdi-uploadserver:v1.66.0
            - name: UPLOADPROXY_SERVICE
              value: cdi-uploadproxy
            - name: OVIRT_POPULATOR_IMAGE
              value: quay.io/kubevirt/cdi-importer:v1.66.0
            - name: PULL_POLICY
              value: Never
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
    operator.cdi.kubevirt.io/createVersion: v1.66.0-1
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
        operator.cdi.kubevirt.io/createVersion: v1.66.0-1
      annotations:
        openshift.io/required-scc: restricted-v2
    spec:
      serviceAccountName: cdi-uploadproxy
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
          imagePullPolicy: Never
          args:
            - -v=3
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
    operator.cdi.kubevirt.io/createVersion: v1.66.0-1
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
    operator.cdi.kubevirt.io/createVersion: v1.66.0-1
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
    operator.cdi.kubevirt.io/createVersion: v1.66.0-1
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
    operator.cdi.kubevirt.io/createVersion: v1.66.0-1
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
    operator.cdi.kubevirt.io/createVersion: v1.66.0-1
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
    operator.cdi.kubevirt.io/createVersion: v1.66.0-1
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
    operator.cdi.kubevirt.io/createVersion: v1.66.0-1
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
