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
    			  "plugins": [{"calico_api_group":"","container_settings":{"allow_ip_forwarding":false},"datastore_type":"kubernetes","endpoint_status_dir":"/var/run/calico/endpoint-status","ipam":{"assign_ipv4":"true","assign_ipv6":"false","type":"calico-ipam"},"kubernetes":{"kubeconfig":"__KUBECONFIG_FILEPATH__"},"log_file_max_age":30,"log_file_max_count":10,"log_file_max_size":100,"log_file_path":"/var/log/calico/cni/cni.log","log_level":"Info","mtu":0,"nodename_file_optional":false,"policy":{"type":"k8s"},"policy_setup_timeout_seconds":0,"type":"calico"},{"capabilities":{"portMappings":true},"snat":true,"type":"portmap"}]
    			}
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
      volumes:
        - name: tigera-ca-bundle
          configMap:
            name: tigera-ca-bundle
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
    app.kubernetes.io/managed-by: tigera-operator
spec:
  selector:
    apiserver: "true"
  ports:
    - port: 443
      protocol: TCP
      targetPort: 5443
      name: apiserver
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
  annotations:
    operator.tigera.io/custom-overrides: readinessProbe
spec:
  replicas: 2
  strategy:
    type: Recreate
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
        app.kubernetes.io/managed-by: tigera-operator
        apiserver: "true"
        operator.tigera.io/host-networked: "true"
      annotations:
        tigera-operator.hash.operator.tigera.io/calico-apiserver-certs: ""
    spec:
      serviceAccountName: calico-apiserver
      nodeSelector:
        kubernetes.io/os: linux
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
      hostNetwork: true
      dnsPolicy: ClusterFirstWithHostNet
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
          image: quay.io/calico/calico:v3.33.0
          command:
            - /usr/bin/calico
            - component
            - apiserver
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
            periodSeconds: 15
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
    app.kubernetes.io/managed-by: tigera-operator
data:
  config.json: '{"emitFlows":false}'
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: goldmane-ca-bundle
  namespace: calico-system
  annotations:
    tigera-operator.hash.operator.tigera.io/tigera-ca-private: dd29ecf524b030a65261e3059c48ab9e1ecb2585
  labels:
    k8s-app: goldmane-ca-bundle
    app.kubernetes.io/name: goldmane-ca-bundle
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: Goldmane.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: tigera-operator
data:
  ca.crt: |+
    # certificate name: tigera-operator/tigera-ca-private


  tigera-ca-bundle.crt: |+
    # certificate name: tigera-operator/tigera-ca-private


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
    app.kubernetes.io/managed-by: tigera-operator
  annotations:
    operator.tigera.io/custom-overrides: livenessProbe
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
          image: quay.io/calico/calico:v3.33.0
          command:
            - /usr/bin/calico
            - component
            - goldmane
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
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 9
            exec:
              command:
                - /usr/bin/calico
                - health
                - --port=8080
                - --type=liveness
          readinessProbe:
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 3
            exec:
              command:
                - /usr/bin/calico
                - health
                - --port=8080
                - --type=readiness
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
    app.kubernetes.io/managed-by: tigera-operator
data:
  default.conf: |
    server {
      listen 0.0.0.0:8443 ssl;
      ssl_certificate /whisker-key-pair/tls.crt;
      ssl_certificate_key /whisker-key-pair/tls.key;
      ssl_protocols TLSv1.2 TLSv1.3;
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
        proxy_pass https://localhost:3002;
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
    app.kubernetes.io/managed-by: tigera-operator
spec:
  selector:
    k8s-app: whisker
  ports:
    - port: 8443
      protocol: TCP
      targetPort: 8443
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: whisker-ca-bundle
  namespace: calico-system
  annotations:
    tigera-operator.hash.operator.tigera.io/tigera-ca-private: dd29ecf524b030a65261e3059c48ab9e1ecb2585
  labels:
    k8s-app: whisker-ca-bundle
    app.kubernetes.io/name: whisker-ca-bundle
    app.kubernetes.io/instance: default
    app.kubernetes.io/component: Whisker.operator.tigera.io
    app.kubernetes.io/part-of: Calico
    app.kubernetes.io/managed-by: tigera-operator
data:
  ca.crt: |+
    # certificate name: tigera-operator/tigera-ca-private


  tigera-ca-bundle.crt: |+
    # certificate name: tigera-operator/tigera-ca-private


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
    app.kubernetes.io/managed-by: tigera-operator
  annotations:
    tigera-operator.hash.operator.tigera.io/tigera-ca-private: dd29ecf524b030a65261e3059c48ab9e1ecb2585
    tigera-operator.hash.operator.tigera.io/whisker-backend-key-pair: ""
    tigera-operator.hash.operator.tigera.io/whisker-key-pair: ""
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
      annotations:
        calico-system.hash.operator.tigera.io/whisker-backend-key-pair: ""
        calico-system.hash.operator.tigera.io/whisker-key-pair: ""
        tigera-operator.hash.operator.tigera.io/tigera-ca-private: dd29ecf524b030a65261e3059c48ab9e1ecb2585
        tigera-operator.hash.operator.tigera.io/whisker-backend-key-pair: ""
        tigera-operator.hash.operator.tigera.io/whisker-key-pair: ""
      labels:
        k8s-app: whisker
        app.kubernetes.io/name: whisker
        app.kubernetes.io/instance: default
        app.kubernetes.io/component: Whisker.operator.tigera.io
        app.kubernetes.io/part-of: Calico
        app.kubernetes.io/managed-by: tigera-operator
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
        - name: whisker-key-pair
          secret:
            secretName: whisker-key-pair
      containers:
        - imagePullPolicy: IfNotPresent
          name: whisker
          image: quay.io/calico/whisker:v3.33.0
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
            - name: whisker-key-pair
              mountPath: /whisker-key-pair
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
          image: quay.io/calico/calico:v3.33.0
          command:
            - /usr/bin/calico
            - component
            - whisker-backend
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
            - name: SERVER_TLS_CERT_PATH
              value: /whisker-backend-key-pair/tls.crt
            - name: SERVER_TLS_KEY_PATH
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
