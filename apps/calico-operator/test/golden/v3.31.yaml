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
    app.kubernetes.io/managed-by: tigera-operator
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
    verbs:
      - list
      - watch
  - apiGroups:
      - crd.projectcalico.org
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
    resources:
      - tiers
    verbs:
      - get
      - list
      - watch
      - create
  - apiGroups:
      - crd.projectcalico.org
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
    resources:
      - ipamconfigs
    verbs:
      - get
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
    app.kubernetes.io/managed-by: tigera-operator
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
    verbs:
      - list
      - watch
  - apiGroups:
      - crd.projectcalico.org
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
    resources:
      - tiers
    verbs:
      - get
      - list
      - watch
      - create
  - apiGroups:
      - crd.projectcalico.org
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
    resources:
      - caliconodestatuses
    verbs:
      - update
  - apiGroups:
      - crd.projectcalico.org
    resources:
      - ipamconfigs
    verbs:
      - get
      - list
      - create
      - update
      - delete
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
    app.kubernetes.io/managed-by: tigera-operator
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
      - crd.projectcalico.org
    resources:
      - blockaffinities
      - clusterinformations
      - ipamblocks
      - ipamconfigs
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
kind: ClusterRole
metadata:
  name: calico-kube-controllers
  labels:
    k8s-app: calico-kube-controllers
    app.kubernetes.io/name: calico-kube-controllers
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: Installation.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: tigera-operator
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
      - crd.projectcalico.org
    resources:
      - blockaffinities
      - hostendpoints
      - ipamblocks
      - ipamconfigs
      - ipamhandles
      - networksets
    verbs:
      - get
      - list
      - watch
      - create
      - update
      - delete
  - apiGroups:
      - crd.projectcalico.org
    resources:
      - clusterinformations
      - kubecontrollersconfigurations
    verbs:
      - get
      - list
      - watch
      - create
      - update
  - apiGroups:
      - crd.projectcalico.org
    resources:
      - tiers
    verbs:
      - create
  - apiGroups:
      - crd.projectcalico.org
    resources:
      - ippools
    verbs:
      - list
      - watch
  - apiGroups:
      - crd.projectcalico.org
    resources:
      - ipreservations
    verbs:
      - list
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
  nftablesMode: Enabled
  bpfEnabled: false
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
          image: quay.io/calico/typha:v3.31.7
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
    app.kubernetes.io/managed-by: tigera-operator
spec:
  updateStrategy:
    type: RollingUpdate
    rollingUpdate:
      maxUnavailable: 1
  selector:
    matchLabels:
      k8s-app: calico-node
  template:
    metadata:
      annotations:
        tigera-operator.hash.operator.tigera.io/node-certs: ""
        tigera-operator.hash.operator.tigera.io/tigera-ca-private: dd29ecf524b030a65261e3059c48ab9e1ecb2585
        hash.operator.tigera.io/system: dd29ecf524b030a65261e3059c48ab9e1ecb2585
        hash.operator.tigera.io/cni-config: 65c338ee4574440f416eccf6b11995feac14ba76
      labels:
        k8s-app: calico-node
        app.kubernetes.io/name: calico-node
    spec:
      serviceAccountName: calico-node
      hostNetwork: true
      dnsPolicy: ClusterFirstWithHostNet
      priorityClassName: system-node-critical
      terminationGracePeriodSeconds: 5
      tolerations:
        - key: CriticalAddonsOnly
          operator: Exists
        - effect: NoSchedule
          operator: Exists
        - effect: NoExecute
          operator: Exists
      initContainers:
        - imagePullPolicy: IfNotPresent
          name: flexvol-driver
          image: quay.io/calico/pod2daemon-flexvol:v3.31.7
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
        - imagePullPolicy: IfNotPresent
          name: ebpf-bootstrap
          image: quay.io/calico/node:v3.31.7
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
          image: quay.io/calico/cni:v3.31.7
          command:
            - /opt/cni/bin/install
          env:
            - name: CNI_CONF_NAME
              value: 10-calico.conflist
            - name: SLEEP
              value: "false"
            - name: CNI_NET_DIR
              value: /etc/cni/net.d
            - name: CNI_NETWORK_CONFIG
              valueFrom:
                configMapKeyRef:
                  name: cni-config
                  key: config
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
      containers:
        - imagePullPolicy: IfNotPresent
          name: calico-node
          image: quay.io/calico/node:v3.31.7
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
              value: "true"
            - name: FELIX_HEALTHPORT
              value: "9099"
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
            - name: FELIX_TYPHACN
              value: typha-server
            - name: CALICO_MANAGE_CNI
              value: "true"
            - name: CALICO_NETWORKING_BACKEND
              value: bird
            - name: IP
              value: autodetect
            - name: IP_AUTODETECTION_METHOD
              value: first-found
            - name: IP6
              value: none
            - name: FELIX_IPV6SUPPORT
              value: "false"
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
              port: 9099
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
            - name: sys-kernel-security
              mountPath: /sys/kernel/security
              readOnly: true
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
        - name: bpffs
          hostPath:
            path: /sys/fs/bpf
            type: Directory
        - name: cni-bin-dir
          hostPath:
            path: /opt/cni/bin
            type: DirectoryOrCreate
        - name: cni-log-dir
          hostPath:
            path: /var/log/calico/cni
        - name: cni-net-dir
          hostPath:
            path: /etc/cni/net.d
        - name: flexvol-driver-host
          hostPath:
            path: /usr/libexec/kubernetes/kubelet-plugins/volume/exec/nodeagent~uds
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
        - name: sys-kernel-security
          hostPath:
            path: /sys/kernel/security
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
        kubernetes.io/os: linux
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
    app.kubernetes.io/managed-by: tigera-operator
spec:
  selector:
    matchLabels:
      k8s-app: csi-node-driver
  template:
    metadata:
      labels:
        k8s-app: csi-node-driver
        app.kubernetes.io/name: csi-node-driver
        name: csi-node-driver
    spec:
      serviceAccountName: csi-node-driver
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
          image: quay.io/calico/csi:v3.31.7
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
              mountPath: /var/lib/kubelet
              mountPropagation: Bidirectional
            - name: socket-dir
              mountPath: /csi
            - name: varrun
              mountPath: /var/run
        - imagePullPolicy: IfNotPresent
          name: csi-node-driver-registrar
          image: quay.io/calico/node-driver-registrar:v3.31.7
          args:
            - --v=5
            - --csi-address=$(ADDRESS)
            - --kubelet-registration-path=$(DRIVER_REG_SOCK_PATH)
          env:
            - name: ADDRESS
              value: /csi/csi.sock
            - name: DRIVER_REG_SOCK_PATH
              value: /var/lib/kubelet/plugins/csi.tigera.io/csi.sock
            - name: KUBE_NODE_NAME
              valueFrom:
                fieldRef:
                  fieldPath: spec.nodeName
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
      volumes:
        - name: kubelet-dir
          hostPath:
            path: /var/lib/kubelet
            type: Directory
        - name: registration-dir
          hostPath:
            path: /var/lib/kubelet/plugins_registry
            type: Directory
        - name: socket-dir
          hostPath:
            path: /var/lib/kubelet/plugins/csi.tigera.io
            type: DirectoryOrCreate
        - name: varrun
          hostPath:
            path: /var/run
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
          image: quay.io/calico/kube-controllers:v3.31.7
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
    app.kubernetes.io/managed-by: tigera-operator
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
kind: ClusterRole
metadata:
  name: calico-extension-apiserver-auth-access
  labels:
    k8s-app: calico-extension-apiserver-auth-access
    app.kubernetes.io/name: calico-extension-apiserver-auth-access
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: APIServer.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: tigera-operator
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
kind: ClusterRole
metadata:
  name: calico-webhook-reader
  labels:
    k8s-app: calico-webhook-reader
    app.kubernetes.io/name: calico-webhook-reader
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: APIServer.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: tigera-operator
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
kind: ClusterRole
metadata:
  name: calico-tier-getter
  labels:
    k8s-app: calico-tier-getter
    app.kubernetes.io/name: calico-tier-getter
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: APIServer.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: tigera-operator
rules:
  - apiGroups:
      - projectcalico.org
    resources:
      - tiers
    verbs:
      - get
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
    app.kubernetes.io/managed-by: tigera-operator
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
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: allow-apiserver
  namespace: calico-system
spec:
  podSelector:
    matchLabels:
      apiserver: "true"
  policyTypes:
    - Ingress
  ingress:
    - ports:
        - protocol: TCP
          port: 5443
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
    app.kubernetes.io/managed-by: tigera-operator
    apiserver: "true"
spec:
  replicas: 2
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
        apiserver: "true"
      annotations:
        tigera-operator.hash.operator.tigera.io/calico-apiserver-certs: ""
    spec:
      serviceAccountName: calico-apiserver
      nodeSelector:
        kubernetes.io/os: linux
      tolerations:
        - key: node-role.kubernetes.io/master
          effect: NoSchedule
        - key: node-role.kubernetes.io/control-plane
          effect: NoSchedule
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
          image: quay.io/calico/apiserver:v3.31.7
          args:
            - --secure-port=5443
            - --tls-private-key-file=/calico-apiserver-certs/tls.key
            - --tls-cert-file=/calico-apiserver-certs/tls.crt
          env:
            - name: DATASTORE_TYPE
              value: kubernetes
            - name: LOG_LEVEL
              value: info
            - name: MULTI_INTERFACE_MODE
              value: none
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
              port: 5443
              scheme: HTTPS
          volumeMounts:
            - name: calico-apiserver-certs
              mountPath: /calico-apiserver-certs
              readOnly: true
      volumes:
        - name: calico-apiserver-certs
          secret:
            secretName: calico-apiserver-certs
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: goldmane
  namespace: calico-system
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: goldmane
  policyTypes:
    - Ingress
  ingress:
    - ports:
        - protocol: TCP
          port: 7443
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
          image: quay.io/calico/goldmane:v3.31.7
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
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: whisker
  namespace: calico-system
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: whisker
  policyTypes:
    - Ingress
    - Egress
  egress:
    - to:
        - podSelector:
            matchLabels:
              app.kubernetes.io/name: goldmane
      ports:
        - protocol: TCP
          port: 7443
    - to:
        - namespaceSelector:
            matchLabels:
              projectcalico.org/name: kube-system
          podSelector:
            matchLabels:
              k8s-app: kube-dns
      ports:
        - protocol: TCP
          port: 53
        - protocol: UDP
          port: 53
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
          image: quay.io/calico/whisker:v3.31.7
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
        - imagePullPolicy: IfNotPresent
          name: whisker-backend
          image: quay.io/calico/whisker-backend:v3.31.7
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
