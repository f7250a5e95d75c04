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
    app.kubernetes.io/managed-by: tigera-operator
data:
  active-namespace: tigera-operator
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: tigera-ca-bundle
  namespace: calico-system
  annotations:
    tigera-operator.hash.operator.tigera.io/tigera-ca-private: dd29ecf524b030a65261e3059c48ab9e1ecb2585
    hash.operator.tigera.io/system: dd29ecf524b030a65261e3059c48ab9e1ecb2585
  labels:
    k8s-app: tigera-ca-bundle
    app.kubernetes.io/name: tigera-ca-bundle
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: Installation.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: tigera-operator
data:
  ca.crt: |+
    # certificate name: tigera-operator/tigera-ca-private


  tigera-ca-bundle.crt: |+
    # certificate name: tigera-operator/tigera-ca-private


  ca-bundle.crt: ""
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
      - hostqospolicies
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
      - hostqospolicies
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
      - watch
  - apiGroups:
      - crd.projectcalico.org
      - projectcalico.org
    resources:
      - tiers
    verbs:
      - patch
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
        operator.tigera.io/host-networked: "true"
    spec:
      serviceAccountName: calico-typha
      hostNetwork: true
      priorityClassName: system-cluster-critical
      terminationGracePeriodSeconds: 300
      tolerations:
        - key: CriticalAddonsOnly
          operator: Exists
        - key: node-role.kubernetes.io/master
          operator: Exists
          effect: NoSchedule
        - key: node-role.kubernetes.io/control-plane
          operator: Exists
          effect: NoSchedule
        - key: node.kubernetes.io/not-ready
          operator: Exists
          effect: NoSchedule
        - key: node.kubernetes.io/network-unavailable
          operator: Exists
          effect: NoSchedule
        - key: node.cloudprovider.kubernetes.io/uninitialized
          operator: Exists
          effect: NoSchedule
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
          image: quay.io/calico/calico:v3.33.0
          command:
            - /usr/bin/calico
            - component
            - typha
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
    app.kubernetes.io/managed-by: tigera-operator
data:
  config: |-
    {
    			  "name": "k8s-pod-network",
    			  "cniVersion": "1.0.0",
    			  "plugins": [{"calico_api_group":"projectcalico.org/v3","container_settings":{"allow_ip_forwarding":false},"datastore_type":"kubernetes","device_type":"netkit","endpoint_status_dir":"/var/run/calico/endpoint-status","ipam":{"assign_ipv4":"true","assign_ipv6":"false","type":"calico-ipam"},"kubernetes":{"kubeconfig":"__KUBECONFIG_FILEPATH__"},"log_file_max_age":30,"log_file_max_count":10,"log_file_max_size":100,"log_file_path":"/var/log/calico/cni/cni.log","log_level":"Info","mtu":0,"nodename_file_optional":false,"policy":{"type":"k8s"},"policy_setup_timeout_seconds":0,"type":"calico"},{"capabilities":{"portMappings":true},"snat":true,"type":"portmap"}]
    			}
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
        hash.operator.tigera.io/cni-config: 84b524c335a62b63e4d42b00a17ddfae97d7b60d
      labels:
        k8s-app: calico-node
        app.kubernetes.io/name: calico-node
        app.kubernetes.io/instance: default
        app.kubernetes.io/component: Installation.operator.tigera.io
        app.kubernetes.io/part-of: Calico
        app.kubernetes.io/managed-by: tigera-operator
        operator.tigera.io/host-networked: "true"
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
          image: quay.io/calico/calico:v3.33.0
          command:
            - /usr/bin/calico
            - component
            - flexvol
            - install
            - --target
            - /host/driver/uds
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
            - name: CALICO_API_GROUP
              value: projectcalico.org/v3
        - imagePullPolicy: IfNotPresent
          name: ebpf-bootstrap
          image: quay.io/calico/node:v3.33.0
          command:
            - /usr/bin/calico
            - component
            - node
            - init
            - --best-effort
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
          env:
            - name: CALICO_API_GROUP
              value: projectcalico.org/v3
        - imagePullPolicy: IfNotPresent
          name: cni-plugins
          image: quay.io/calico/third-party-cni-plugins:v3.33.0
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
            - name: cni-plugins-stage
              mountPath: /stage
          env:
            - name: CALICO_API_GROUP
              value: projectcalico.org/v3
        - imagePullPolicy: IfNotPresent
          name: install-cni
          image: quay.io/calico/calico:v3.33.0
          command:
            - /usr/bin/calico
            - component
            - cni
            - install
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
            - name: cni-plugins-stage
              mountPath: /opt/cni/bin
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
            - name: CALICO_API_GROUP
              value: projectcalico.org/v3
      containers:
        - imagePullPolicy: IfNotPresent
          name: calico-node
          image: quay.io/calico/node:v3.33.0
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
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 3
            exec:
              command:
                - /usr/bin/calico
                - component
                - node
                - health
                - --bird-ready
                - --felix-ready
          startupProbe:
            periodSeconds: 2
            timeoutSeconds: 5
            failureThreshold: 150
            exec:
              command:
                - /usr/bin/calico
                - component
                - node
                - health
                - --bird-ready
                - --felix-ready
          lifecycle:
            preStop:
              exec:
                command:
                  - /usr/bin/calico
                  - component
                  - node
                  - shutdown
          volumeMounts:
            - name: bpffs
              mountPath: /sys/fs/bpf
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
            - name: var-log-calico
              mountPath: /var/log/calico
            - name: var-run-calico
              mountPath: /var/run/calico
            - name: xtables-lock
              mountPath: /run/xtables.lock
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
            - name: CALICO_API_GROUP
              value: projectcalico.org/v3
      volumes:
        - name: bpffs
          hostPath:
            path: /sys/fs/bpf
            type: Directory
        - name: cni-bin-dir
          hostPath:
            path: /opt/cni/bin
            type: DirectoryOrCreate
        - name: cni-net-dir
          hostPath:
            path: /etc/cni/net.d
        - name: cni-plugins-stage
          emptyDir: {}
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
        - name: var-log-calico
          hostPath:
            path: /var/log/calico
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
        app.kubernetes.io/instance: default
        app.kubernetes.io/component: Installation.operator.tigera.io
        app.kubernetes.io/part-of: Calico
        app.kubernetes.io/managed-by: tigera-operator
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
          image: quay.io/calico/calico:v3.33.0
          command:
            - /usr/bin/calico
            - component
            - csi
          args:
            - --nodeid=$(KUBE_NODE_NAME)
            - --loglevel=$(LOG_LEVEL)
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
          env:
            - name: LOG_LEVEL
              value: warn
            - name: KUBE_NODE_NAME
              valueFrom:
                fieldRef:
                  fieldPath: spec.nodeName
            - name: CALICO_API_GROUP
              value: projectcalico.org/v3
        - imagePullPolicy: IfNotPresent
          name: csi-node-driver-registrar
          image: quay.io/calico/calico:v3.33.0
          command:
            - /usr/bin/csi-node-driver-registrar
          args:
            - --v=5
            - --csi-address=$(ADDRESS)
            - --kubelet-registration-path=$(DRIVER_REG_SOCK_PATH)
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
          env:
            - name: ADDRESS
              value: /csi/csi.sock
            - name: DRIVER_REG_SOCK_PATH
              value: /var/lib/kubelet/plugins/csi.tigera.io/csi.sock
            - name: KUBE_NODE_NAME
              valueFrom:
                fieldRef:
                  fieldPath: spec.nodeName
            - name: CALICO_API_GROUP
              value: projectcalico.org/v3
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
          image: quay.io/calico/calico:v3.33.0
          command:
            - /usr/bin/calico
            - component
            - kube-controllers
            - --health-port=9440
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
                - /usr/bin/calico
                - health
                - --port=9440
                - --type=liveness
            initialDelaySeconds: 10
          readinessProbe:
            periodSeconds: 30
            timeoutSeconds: 10
            failureThreshold: 3
            exec:
              command:
                - /usr/bin/calico
                - health
                - --port=9440
                - --type=readiness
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
