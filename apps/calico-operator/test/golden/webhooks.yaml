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
    app.kubernetes.io/managed-by: tigera-operator
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: calico-typha
subjects:
  - kind: ServiceAccount
    name: calico-typha
    namespace: calico-system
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
    app.kubernetes.io/managed-by: tigera-operator
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: calico-node
subjects:
  - kind: ServiceAccount
    name: calico-node
    namespace: calico-system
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
    app.kubernetes.io/managed-by: tigera-operator
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: calico-cni-plugin
subjects:
  - kind: ServiceAccount
    name: calico-cni-plugin
    namespace: calico-system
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
    app.kubernetes.io/managed-by: tigera-operator
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: calico-kube-controllers
subjects:
  - kind: ServiceAccount
    name: calico-kube-controllers
    namespace: calico-system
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
    app.kubernetes.io/managed-by: tigera-operator
spec:
  selector:
    k8s-app: calico-typha
  ports:
    - name: calico-typha
      port: 5473
      protocol: TCP
      targetPort: calico-typha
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
    app.kubernetes.io/managed-by: tigera-operator
spec:
  revisionHistoryLimit: 2
  progressDeadlineSeconds: 600
  strategy:
    type: RollingUpdate
    rollingUpdate:
      maxSurge: 100%
      maxUnavailable: 1
  selector:
    matchLabels:
      k8s-app: calico-typha
  template:
    metadata:
      annotations:
        tigera-operator.hash.operator.tigera.io/tigera-ca-private: dd29ecf524b030a65261e3059c48ab9e1ecb2585
        hash.operator.tigera.io/system: dd29ecf524b030a65261e3059c48ab9e1ecb2585
        tigera-operator.hash.operator.tigera.io/typha-certs: ""
      labels:
        k8s-app: calico-typha
        app.kubernetes.io/name: calico-typha
        app.kubernetes.io/instance: default
        app.kubernetes.io/component: Installation.operator.tigera.io
        app.kubernetes.io/part-of: Calico
        app.kubernetes.io/managed-by: tigera-operator
    spec:
      serviceAccountName: calico-typha
      hostNetwork: true
      priorityClassName: system-cluster-critical
      terminationGracePeriodSeconds: 300
      tolerations:
        - key: CriticalAddonsOnly
          operator: Exists
        - effect: NoSchedule
          operator: Exists
        - effect: NoExecute
          operator: Exists
      affinity:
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
          image: quay.io/calico/typha:v3.32.1
          ports:
            - name: calico-typha
              containerPort: 5473
              protocol: TCP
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
              port: 9098
          readinessProbe:
            periodSeconds: 30
            timeoutSeconds: 10
            failureThreshold: 3
            httpGet:
              host: localhost
              path: /readiness
              port: 9098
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
          env:
            - name: TYPHA_LOGSEVERITYSCREEN
              value: info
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
              value: "9098"
            - name: TYPHA_K8SNAMESPACE
              value: calico-system
            - name: TYPHA_CAFILE
              value: /etc/pki/tls/certs/tigera-ca-bundle.crt
            - name: TYPHA_SERVERCERTFILE
              value: /typha-certs/tls.crt
            - name: TYPHA_SERVERKEYFILE
              value: /typha-certs/tls.key
            - name: TYPHA_SHUTDOWNTIMEOUTSECS
              value: "300"
            - name: TYPHA_CLIENTCN
              value: typha-client
            - name: CALICO_API_GROUP
              value: projectcalico.org/v3
      volumes:
        - name: tigera-ca-bundle
          configMap:
            name: tigera-ca-bundle
        - name: typha-certs
          secret:
            secretName: typha-certs
      nodeSelector:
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
    app.kubernetes.io/managed-by: tigera-operator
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
        tigera-operator.hash.operator.tigera.io/tigera-ca-private: dd29ecf524b030a65261e3059c48ab9e1ecb2585
        hash.operator.tigera.io/system: dd29ecf524b030a65261e3059c48ab9e1ecb2585
      labels:
        k8s-app: calico-kube-controllers
        app.kubernetes.io/name: calico-kube-controllers
        app.kubernetes.io/instance: default
        app.kubernetes.io/component: Installation.operator.tigera.io
        app.kubernetes.io/part-of: Calico
        app.kubernetes.io/managed-by: tigera-operator
    spec:
      serviceAccountName: calico-kube-controllers
      priorityClassName: system-cluster-critical
      nodeSelector:
        kubernetes.io/os: linux
      tolerations:
        - key: node-role.kubernetes.io/master
          effect: NoSchedule
        - key: node-role.kubernetes.io/control-plane
          effect: NoSchedule
        - key: CriticalAddonsOnly
          operator: Exists
      containers:
        - imagePullPolicy: IfNotPresent
          name: calico-kube-controllers
          image: quay.io/calico/kube-controllers:v3.32.1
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
          env:
            - name: KUBE_CONTROLLERS_CONFIG_NAME
              value: default
            - name: DATASTORE_TYPE
              value: kubernetes
            - name: ENABLED_CONTROLLERS
              value: node,loadbalancer
            - name: DISABLE_KUBE_CONTROLLERS_CONFIG_API
              value: "false"
            - name: CA_CRT_PATH
              value: /etc/pki/tls/certs/tigera-ca-bundle.crt
            - name: CALICO_API_GROUP
              value: projectcalico.org/v3
      volumes:
        - name: tigera-ca-bundle
          configMap:
            name: tigera-ca-bundle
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
    app.kubernetes.io/managed-by: tigera-operator
    projectcalico.org/tier: calico-system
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
    app.kubernetes.io/managed-by: tigera-operator
    projectcalico.org/tier: calico-system
spec:
  tier: calico-system
  selector: k8s-app != 'calico-apiserver'
  types:
    - Ingress
    - Egress
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: calico-webhooks
  labels:
    k8s-app: calico-webhooks
    app.kubernetes.io/name: calico-webhooks
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: APIServer.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: tigera-operator
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: calico-webhooks
subjects:
  - kind: ServiceAccount
    name: calico-webhooks
    namespace: calico-system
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
    app.kubernetes.io/managed-by: tigera-operator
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
kind: ClusterRoleBinding
metadata:
  name: calico-apiserver-webhook-reader
  labels:
    k8s-app: calico-apiserver-webhook-reader
    app.kubernetes.io/name: calico-apiserver-webhook-reader
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: APIServer.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: tigera-operator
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
    app.kubernetes.io/managed-by: tigera-operator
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
kind: ClusterRoleBinding
metadata:
  name: calico-tier-getter
  labels:
    k8s-app: calico-tier-getter
    app.kubernetes.io/name: calico-tier-getter
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: APIServer.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: tigera-operator
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: calico-tier-getter
subjects:
  - apiGroup: rbac.authorization.k8s.io
    kind: User
    name: system:kube-controller-manager
---
apiVersion: v1
kind: Service
metadata:
  name: calico-webhooks
  namespace: calico-system
  labels:
    k8s-app: calico-webhooks
    app.kubernetes.io/name: calico-webhooks
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: APIServer.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: tigera-operator
spec:
  selector:
    k8s-app: calico-webhooks
  ports:
    - port: 443
      protocol: TCP
      targetPort: 6443
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: calico-webhooks
  namespace: calico-system
  labels:
    k8s-app: calico-webhooks
    app.kubernetes.io/name: calico-webhooks
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: APIServer.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: tigera-operator
  annotations:
    tigera-operator.hash.operator.tigera.io/calico-webhooks-tls: ""
spec:
  replicas: 2
  strategy:
    type: RollingUpdate
    rollingUpdate:
      maxSurge: 1
      maxUnavailable: 0
  selector:
    matchLabels:
      k8s-app: calico-webhooks
  template:
    metadata:
      name: calico-webhooks
      labels:
        k8s-app: calico-webhooks
        app.kubernetes.io/name: calico-webhooks
        app.kubernetes.io/instance: default
        app.kubernetes.io/component: APIServer.operator.tigera.io
        app.kubernetes.io/part-of: Calico
        app.kubernetes.io/managed-by: tigera-operator
      annotations:
        tigera-operator.hash.operator.tigera.io/calico-webhooks-tls: ""
    spec:
      serviceAccountName: calico-webhooks
      tolerations:
        - key: node-role.kubernetes.io/master
          effect: NoSchedule
        - key: node-role.kubernetes.io/control-plane
          effect: NoSchedule
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 100
              podAffinityTerm:
                labelSelector:
                  matchLabels:
                    k8s-app: calico-webhooks
                namespaces:
                  - calico-system
                topologyKey: kubernetes.io/hostname
            - weight: 100
              podAffinityTerm:
                labelSelector:
                  matchLabels:
                    k8s-app: calico-webhooks
                namespaces:
                  - calico-system
                topologyKey: topology.kubernetes.io/zone
      containers:
        - imagePullPolicy: IfNotPresent
          name: calico-webhooks
          image: quay.io/calico/webhooks:v3.32.1
          args:
            - webhook
            - --tls-cert-file=/calico-webhooks-tls/tls.crt
            - --tls-private-key-file=/calico-webhooks-tls/tls.key
          ports:
            - containerPort: 6443
              protocol: TCP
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
          volumeMounts:
            - name: audit-logs
              mountPath: /var/log/calico/audit
            - name: calico-webhooks-tls
              mountPath: /calico-webhooks-tls
              readOnly: true
          env:
            - name: CALICO_API_GROUP
              value: projectcalico.org/v3
      volumes:
        - name: audit-logs
          hostPath:
            path: /var/log/calico/audit
            type: DirectoryOrCreate
        - name: calico-webhooks-tls
          secret:
            secretName: calico-webhooks-tls
      nodeSelector:
        kubernetes.io/os: linux
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: api.projectcalico.org
  labels:
    k8s-app: api.projectcalico.org
    app.kubernetes.io/name: api.projectcalico.org
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: APIServer.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: tigera-operator
webhooks:
  - name: tiered-rbac.api.projectcalico.org
    admissionReviewVersions:
      - v1
    clientConfig:
      service:
        name: calico-webhooks
        namespace: calico-system
        path: /rbac
        port: 443
    rules:
      - apiGroups:
          - projectcalico.org
        apiVersions:
          - v3
        operations:
          - CREATE
          - UPDATE
          - DELETE
        resources:
          - networkpolicies
          - globalnetworkpolicies
          - stagednetworkpolicies
          - stagedglobalnetworkpolicies
        scope: "*"
      - apiGroups:
          - projectcalico.org
        apiVersions:
          - v3
        operations:
          - CREATE
          - UPDATE
          - DELETE
          - CONNECT
        resources:
          - networkpolicies
          - globalnetworkpolicies
          - stagednetworkpolicies
          - stagedglobalnetworkpolicies
        scope: "*"
    failurePolicy: Fail
    matchPolicy: Equivalent
    namespaceSelector: {}
    objectSelector: {}
    sideEffects: None
    timeoutSeconds: 5
    matchConditions:
      - name: may-not-unregister
        expression: "!authorizer.group('admissionregistration.k8s.io').resource('validatingwebhookconfigurations').name('api.projectcalico.org').check('delete').allowed()"
  - name: cluster-info.api.projectcalico.org
    admissionReviewVersions:
      - v1
    clientConfig:
      service:
        name: calico-webhooks
        namespace: calico-system
        path: /cluster-info
        port: 443
    rules:
      - apiGroups:
          - projectcalico.org
        apiVersions:
          - v3
        operations:
          - CREATE
          - UPDATE
          - DELETE
        resources:
          - clusterinformations
        scope: "*"
    failurePolicy: Ignore
    matchPolicy: Equivalent
    namespaceSelector: {}
    objectSelector: {}
    sideEffects: None
    timeoutSeconds: 5
  - name: audit-logging.api.projectcalico.org
    admissionReviewVersions:
      - v1
    clientConfig:
      service:
        name: calico-webhooks
        namespace: calico-system
        path: /audit
        port: 443
    rules:
      - apiGroups:
          - projectcalico.org
        apiVersions:
          - v3
        operations:
          - CREATE
          - UPDATE
          - DELETE
          - CONNECT
        resources:
          - "*"
        scope: "*"
    failurePolicy: Ignore
    matchPolicy: Exact
    namespaceSelector: {}
    objectSelector: {}
    sideEffects: None
    timeoutSeconds: 5
  - name: admins.tiered-rbac.api.projectcalico.org
    admissionReviewVersions:
      - v1
    clientConfig:
      service:
        name: calico-webhooks
        namespace: calico-system
        path: /rbac
        port: 443
    rules:
      - apiGroups:
          - projectcalico.org
        apiVersions:
          - v3
        operations:
          - CREATE
          - UPDATE
          - DELETE
        resources:
          - networkpolicies
          - globalnetworkpolicies
          - stagednetworkpolicies
          - stagedglobalnetworkpolicies
        scope: "*"
    failurePolicy: Ignore
    matchPolicy: Equivalent
    namespaceSelector: {}
    objectSelector: {}
    sideEffects: None
    timeoutSeconds: 5
    matchConditions:
      - name: may-unregister
        expression: authorizer.group('admissionregistration.k8s.io').resource('validatingwebhookconfigurations').name('api.projectcalico.org').check('delete').allowed()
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
    app.kubernetes.io/managed-by: tigera-operator
spec:
  selector:
    k8s-app: goldmane
  ports:
    - port: 7443
      protocol: TCP
      targetPort: 7443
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
    app.kubernetes.io/managed-by: tigera-operator
  annotations:
    tigera-operator.hash.operator.tigera.io/tigera-ca-private: dd29ecf524b030a65261e3059c48ab9e1ecb2585
    tigera-operator.hash.operator.tigera.io/goldmane-key-pair: ""
spec:
  replicas: 1
  strategy:
    type: Recreate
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
        app.kubernetes.io/managed-by: tigera-operator
      annotations:
        tigera-operator.hash.operator.tigera.io/tigera-ca-private: dd29ecf524b030a65261e3059c48ab9e1ecb2585
        tigera-operator.hash.operator.tigera.io/goldmane-key-pair: ""
    spec:
      serviceAccountName: goldmane
      nodeSelector:
        kubernetes.io/os: linux
      tolerations:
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
          image: quay.io/calico/goldmane:v3.32.1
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
            - name: CALICO_API_GROUP
              value: projectcalico.org/v3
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
    app.kubernetes.io/managed-by: tigera-operator
spec:
  selector:
    k8s-app: whisker
  ports:
    - port: 8081
      protocol: TCP
      targetPort: 8081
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
    app.kubernetes.io/managed-by: tigera-operator
  annotations:
    tigera-operator.hash.operator.tigera.io/tigera-ca-private: dd29ecf524b030a65261e3059c48ab9e1ecb2585
    tigera-operator.hash.operator.tigera.io/whisker-backend-key-pair: ""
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
        app.kubernetes.io/managed-by: tigera-operator
      annotations:
        tigera-operator.hash.operator.tigera.io/tigera-ca-private: dd29ecf524b030a65261e3059c48ab9e1ecb2585
        tigera-operator.hash.operator.tigera.io/whisker-backend-key-pair: ""
    spec:
      serviceAccountName: whisker
      nodeSelector:
        kubernetes.io/os: linux
      tolerations:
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
          image: quay.io/calico/whisker:v3.32.1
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
              value: Enabled
            - name: CALICO_API_GROUP
              value: projectcalico.org/v3
        - imagePullPolicy: IfNotPresent
          name: whisker-backend
          image: quay.io/calico/whisker-backend:v3.32.1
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
          env:
            - name: LOG_LEVEL
              value: INFO
            - name: PORT
              value: "3002"
            - name: GOLDMANE_HOST
              value: goldmane.calico-system.svc.cluster.local:7443
            - name: TLS_CERT_PATH
              value: /whisker-backend-key-pair/tls.crt
            - name: TLS_KEY_PATH
              value: /whisker-backend-key-pair/tls.key
            - name: CALICO_API_GROUP
              value: projectcalico.org/v3
