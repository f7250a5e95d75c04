apiVersion: operator.tigera.io/v1
kind: APIServer
metadata: { name: default }
spec:
  logging: { apiServer: { logSeverity: Debug } }
  apiServerDeployment:
    metadata: { labels: { example.com/part: api } }
    spec:
      minReadySeconds: 3
      template:
        metadata: { annotations: { example.com/scrape: 'false' } }
        spec:
          priorityClassName: network-critical
          nodeSelector: { example.com/api: 'yes' }
          tolerations: [{ key: example.com/api, operator: Exists }]
          topologySpreadConstraints: [{ maxSkew: 2, topologyKey: example.com/rack, whenUnsatisfiable: DoNotSchedule }]
          containers:
            - name: calico-apiserver
              ports: [{ name: apiserver, containerPort: 5553 }]
              resources: { requests: { cpu: 150m } }
              env: [{ name: GOGC, value: '60' }]
---
apiVersion: operator.tigera.io/v1
kind: Goldmane
metadata: { name: default }
spec:
  metricsPort: 9196
  goldmaneDeployment:
    metadata: { annotations: { example.com/note: flows } }
    spec:
      minReadySeconds: 4
      strategy: { rollingUpdate: { maxSurge: 1, maxUnavailable: 0 } }
      template:
        spec:
          priorityClassName: network-low
          terminationGracePeriodSeconds: 11
          containers: [{ name: goldmane, resources: { limits: { memory: 2Gi } } }]
---
apiVersion: operator.tigera.io/v1
kind: Whisker
metadata: { name: default }
spec:
  notifications: Disabled
  whiskerDeployment:
    spec:
      template:
        metadata: { labels: { example.com/pod: whisker } }
        spec:
          affinity:
            podAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
                - weight: 10
                  podAffinityTerm:
                    topologyKey: kubernetes.io/hostname
                    labelSelector: { matchLabels: { k8s-app: goldmane } }
          containers:
            - { name: whisker, resources: { requests: { cpu: 10m } } }
            - { name: whisker-backend, env: [{ name: LOG_LEVEL, value: debug }] }
---
# calico-node is given this address.
apiVersion: v1
kind: Service
metadata: { name: goldmane, namespace: calico-system }
spec: { clusterIP: 10.96.7.7 }
