apiVersion: operator.tigera.io/v1
kind: Installation
metadata: { name: default }
spec:
  variant: Calico
  registry: mirror.example:8443/
  imagePath: net/calico
  imagePrefix: oss-
  imagePullSecrets: [{ name: mirror-login }]
  cni: { type: Calico, ipam: { type: Calico }, binDir: /srv/cni/bin, confDir: /srv/cni/conf }
  flexVolumePath: /srv/flex
  kubeletVolumePluginPath: /srv/kubelet
  nodeMetricsPort: 9191
  typhaMetricsPort: 9193
  nodeUpdateStrategy: { type: RollingUpdate, rollingUpdate: { maxUnavailable: 15% } }
  controlPlaneReplicas: 3
  controlPlaneNodeSelector: { example.com/pool: infra }
  controlPlaneTolerations: [{ key: example.com/infra, operator: Exists, effect: NoSchedule }]
  serviceCIDRs: [10.96.0.0/12]
  proxy: { httpProxy: 'http://proxy.example:3128', httpsProxy: 'http://proxy.example:3129', noProxy: .svc }
  tlsCipherSuites: [{ name: TLS_AES_256_GCM_SHA384 }, { name: TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384 }]
  logging:
    cni: { logSeverity: Debug, logFileMaxAgeDays: 7, logFileMaxCount: 3, logFileMaxSize: 20Mi }
  componentResources:
    - { componentName: Node, resourceRequirements: { requests: { cpu: 111m } } }
    - { componentName: Typha, resourceRequirements: { requests: { cpu: 222m } } }
    - { componentName: KubeControllers, resourceRequirements: { limits: { memory: 333Mi } } }
  typhaAffinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
        - weight: 20
          preference: { matchExpressions: [{ key: example.com/stable, operator: Exists }] }
  calicoNetwork:
    bgp: Enabled
    linuxDataplane: Iptables
    clusterRoutingMode: BIRD
    containerIPForwarding: Enabled
    hostPorts: Enabled
    linuxPolicySetupTimeoutSeconds: 12
    mtu: 1380
    multiInterfaceMode: None
    windowsDataplane: Disabled
    nodeAddressAutodetectionV4: { cidrs: [192.0.2.0/24, 198.51.100.0/24] }
    nodeAddressAutodetectionV6: { interface: 'en.*' }
    sysctl:
      - { key: net.ipv4.tcp_keepalive_time, value: '120' }
      - { key: net.ipv4.tcp_keepalive_probes, value: '4' }
    ipPools:
      - name: east
        cidr: 10.40.0.0/17
        encapsulation: IPIPCrossSubnet
        blockSize: 27
        natOutgoing: Disabled
        nodeSelector: zone == "east"
        disableBGPExport: true
      - name: spare
        cidr: 10.40.128.0/17
        encapsulation: IPIP
        allowedUses: [Workload]
        assignmentMode: Manual
        disableNewAllocations: true
      - { name: balancers, cidr: 203.0.113.0/24, encapsulation: None, allowedUses: [LoadBalancer] }
      - { cidr: 'fd00:40::/64', encapsulation: VXLAN, natOutgoing: Enabled, blockSize: 120 }
  calicoNodeDaemonSet:
    metadata: { labels: { example.com/part: node }, annotations: { example.com/note: 'a: b' } }
    spec:
      minReadySeconds: 5
      template:
        metadata: { labels: { example.com/pod: node }, annotations: { example.com/scrape: 'true' } }
        spec:
          nodeSelector: { example.com/network: calico }
          tolerations: [{ operator: Exists }]
          dnsPolicy: None
          dnsConfig: { nameservers: [192.0.2.53], searches: [corp.example], options: [{ name: ndots, value: '2' }] }
          affinity:
            nodeAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
                nodeSelectorTerms: [{ matchExpressions: [{ key: example.com/virtual, operator: DoesNotExist }] }]
          containers:
            - name: calico-node
              resources: { requests: { cpu: 300m, memory: 256Mi }, limits: { memory: 1Gi } }
              env:
                - { name: FELIX_HEALTHENABLED, value: 'True' }
                - { name: RACK, valueFrom: { configMapKeyRef: { name: racks, key: own, optional: true } } }
          initContainers:
            - { name: install-cni, resources: { requests: { cpu: 20m } } }
            - { name: flexvol-driver, env: [{ name: TRACE, value: '1' }] }
  typhaDeployment:
    metadata: { labels: { example.com/part: typha } }
    spec:
      replicas: 4
      minReadySeconds: 7
      strategy: { rollingUpdate: { maxSurge: 2, maxUnavailable: 25% } }
      template:
        metadata: { annotations: { example.com/scrape: 'true' } }
        spec:
          terminationGracePeriodSeconds: 120
          nodeSelector: { example.com/typha: 'yes' }
          topologySpreadConstraints:
            - maxSkew: 1
              topologyKey: topology.kubernetes.io/zone
              whenUnsatisfiable: ScheduleAnyway
              labelSelector: { matchLabels: { k8s-app: calico-typha } }
          containers: [{ name: calico-typha, env: [{ name: TYPHA_LOGSEVERITYSCREEN, value: debug }] }]
  calicoKubeControllersDeployment:
    spec:
      minReadySeconds: 9
      template:
        spec:
          tolerations: [{ key: example.com/controllers, operator: Exists }]
          containers: [{ name: calico-kube-controllers, resources: { requests: { cpu: 40m } } }]
  csiNodeDriverDaemonSet:
    metadata: { annotations: { example.com/note: csi } }
    spec:
      template:
        spec:
          nodeSelector: { example.com/csi: 'yes' }
          containers:
            - { name: calico-csi, resources: { limits: { memory: 64Mi } } }
            - { name: csi-node-driver-registrar, resources: { limits: { memory: 32Mi } } }
---
apiVersion: operator.tigera.io/v1
kind: Installation
metadata: { name: overlay }
spec:
  typhaMetricsPort: 9194
  calicoNetwork: { mtu: 1360 }
---
apiVersion: v1
kind: Secret
metadata: { name: mirror-login, namespace: network }
type: kubernetes.io/dockerconfigjson
data: { .dockerconfigjson: e30= }
---
apiVersion: v1
kind: ConfigMap
metadata: { name: kubernetes-services-endpoint, namespace: network }
data:
  KUBERNETES_SERVICE_HOST: api.corp.example
  KUBERNETES_SERVICE_PORT: '6443'
  KUBERNETES_SERVICE_HOST_POD_NETWORK: 10.96.0.1
  KUBERNETES_SERVICE_PORT_POD_NETWORK: '443'
---
apiVersion: v1
kind: ConfigMap
metadata: { name: bird-templates, namespace: network }
data: { bird.cfg.template: '# IPv4', bird6.cfg.template: '# IPv6' }
---
apiVersion: v1
kind: ConfigMap
metadata: { name: bgp-layout, namespace: network }
data: { earlyNetworkConfiguration: 'nodes: []' }
---
apiVersion: crd.projectcalico.org/v1
kind: FelixConfiguration
metadata: { name: default }
spec: { healthPort: 9299 }
---
apiVersion: crd.projectcalico.org/v1
kind: BGPConfiguration
metadata: { name: default }
spec: { bindMode: NodeIP }
---
apiVersion: crd.projectcalico.org/v1
kind: KubeControllersConfiguration
metadata: { name: default }
spec: { prometheusMetricsPort: 9195 }
---
# The network policies wait for Calico's API and its tier.
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata: { name: v3.projectcalico.org }
status: { conditions: [{ type: Available, status: 'True' }] }
---
apiVersion: projectcalico.org/v3
kind: Tier
metadata: { name: calico-system }
