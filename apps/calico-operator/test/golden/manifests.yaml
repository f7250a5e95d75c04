---
apiVersion: v1
kind: Namespace
metadata:
  name: tigera-operator
  labels:
    name: tigera-operator
    pod-security.kubernetes.io/enforce: privileged
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: installations.operator.tigera.io
spec:
  group: operator.tigera.io
  scope: Cluster
  names:
    kind: Installation
    listKind: InstallationList
    plural: installations
    singular: installation
  versions:
    - name: v1
      served: true
      storage: true
      additionalPrinterColumns:
        - name: Version
          type: string
          jsonPath: .status.calicoVersion
        - name: Ready
          type: string
          jsonPath: .status.conditions[?(@.type=="Ready")].status
        - name: Degraded
          type: string
          jsonPath: .status.conditions[?(@.type=="Degraded")].status
        - name: Age
          type: date
          jsonPath: .metadata.creationTimestamp
        - name: Message
          type: string
          jsonPath: .status.conditions[?(@.type=="Ready")].message
          priority: 1
      subresources:
        status: {}
      schema:
        openAPIV3Schema:
          type: object
          properties:
            apiVersion:
              type: string
            kind:
              type: string
            metadata:
              type: object
            spec:
              type: object
              properties:
                calicoNodeDaemonSet:
                  type: object
                  properties:
                    metadata:
                      type: object
                      properties:
                        annotations:
                          type: object
                          additionalProperties:
                            type: string
                          description: Annotations to add. Those that the operator sets stay as they are.
                        labels:
                          type: object
                          additionalProperties:
                            type: string
                          description: Labels to add. Those that the operator sets stay as they are.
                    spec:
                      type: object
                      properties:
                        minReadySeconds:
                          type: integer
                          description: How long a new pod must be ready before it counts as available.
                          format: int32
                          minimum: 0
                          maximum: 2147483647
                        template:
                          type: object
                          properties:
                            metadata:
                              type: object
                              properties:
                                annotations:
                                  type: object
                                  additionalProperties:
                                    type: string
                                  description: Annotations to add. Those that the operator sets stay as they are.
                                labels:
                                  type: object
                                  additionalProperties:
                                    type: string
                                  description: Labels to add. Those that the operator sets stay as they are.
                            spec:
                              type: object
                              properties:
                                containers:
                                  type: array
                                  items:
                                    type: object
                                    properties:
                                      name:
                                        type: string
                                        enum:
                                          - calico-node
                                      resources:
                                        type: object
                                        properties:
                                          claims:
                                            type: array
                                            items:
                                              type: object
                                              properties:
                                                name:
                                                  type: string
                                                request:
                                                  type: string
                                              required:
                                                - name
                                            x-kubernetes-list-type: map
                                            x-kubernetes-list-map-keys:
                                              - name
                                          limits:
                                            type: object
                                            additionalProperties:
                                              anyOf:
                                                - type: integer
                                                - type: string
                                              x-kubernetes-int-or-string: true
                                              pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                            description: The most that a container may use.
                                          requests:
                                            type: object
                                            additionalProperties:
                                              anyOf:
                                                - type: integer
                                                - type: string
                                              x-kubernetes-int-or-string: true
                                              pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                            description: What is set aside for a container.
                                        description: Replaces the requests and limits of the container.
                                      env:
                                        type: array
                                        items:
                                          type: object
                                          properties:
                                            name:
                                              type: string
                                            value:
                                              type: string
                                            valueFrom:
                                              type: object
                                              properties:
                                                configMapKeyRef:
                                                  type: object
                                                  properties:
                                                    name:
                                                      type: string
                                                    key:
                                                      type: string
                                                    optional:
                                                      type: boolean
                                                  required:
                                                    - name
                                                    - key
                                                secretKeyRef:
                                                  type: object
                                                  properties:
                                                    name:
                                                      type: string
                                                    key:
                                                      type: string
                                                    optional:
                                                      type: boolean
                                                  required:
                                                    - name
                                                    - key
                                                fieldRef:
                                                  type: object
                                                  properties:
                                                    apiVersion:
                                                      type: string
                                                    fieldPath:
                                                      type: string
                                                  required:
                                                    - fieldPath
                                                resourceFieldRef:
                                                  type: object
                                                  properties:
                                                    containerName:
                                                      type: string
                                                    divisor:
                                                      anyOf:
                                                        - type: integer
                                                        - type: string
                                                      x-kubernetes-int-or-string: true
                                                      pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                                    resource:
                                                      type: string
                                                  required:
                                                    - resource
                                          required:
                                            - name
                                        description: Variables to add. One that the operator sets too is replaced.
                                      livenessProbe:
                                        type: object
                                        properties:
                                          failureThreshold:
                                            type: integer
                                            description: How many failures in a row make the probe fail.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          initialDelaySeconds:
                                            type: integer
                                            description: How long after the start it first runs.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          periodSeconds:
                                            type: integer
                                            description: How often it runs.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          timeoutSeconds:
                                            type: integer
                                            description: How long it may take.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                        description: Changes the timing of the liveness probe, if there is one.
                                      readinessProbe:
                                        type: object
                                        properties:
                                          failureThreshold:
                                            type: integer
                                            description: How many failures in a row make the probe fail.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          initialDelaySeconds:
                                            type: integer
                                            description: How long after the start it first runs.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          periodSeconds:
                                            type: integer
                                            description: How often it runs.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          timeoutSeconds:
                                            type: integer
                                            description: How long it may take.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                        description: Changes the timing of the readiness probe, if there is one.
                                      startupProbe:
                                        type: object
                                        properties:
                                          failureThreshold:
                                            type: integer
                                            description: How many failures in a row make the probe fail.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          initialDelaySeconds:
                                            type: integer
                                            description: How long after the start it first runs.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          periodSeconds:
                                            type: integer
                                            description: How often it runs.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          timeoutSeconds:
                                            type: integer
                                            description: How long it may take.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                        description: Changes the timing of the startup probe, and adds it if there is none.
                                    required:
                                      - name
                                  description: Changes to containers, by name.
                                initContainers:
                                  type: array
                                  items:
                                    type: object
                                    properties:
                                      name:
                                        type: string
                                        enum:
                                          - install-cni
                                          - hostpath-init
                                          - flexvol-driver
                                          - node-certs-key-cert-provisioner
                                          - cni-plugins
                                          - ebpf-bootstrap
                                          - mount-bpffs
                                          - calico-node-prometheus-server-tls-key-cert-provisioner
                                      resources:
                                        type: object
                                        properties:
                                          claims:
                                            type: array
                                            items:
                                              type: object
                                              properties:
                                                name:
                                                  type: string
                                                request:
                                                  type: string
                                              required:
                                                - name
                                            x-kubernetes-list-type: map
                                            x-kubernetes-list-map-keys:
                                              - name
                                          limits:
                                            type: object
                                            additionalProperties:
                                              anyOf:
                                                - type: integer
                                                - type: string
                                              x-kubernetes-int-or-string: true
                                              pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                            description: The most that a container may use.
                                          requests:
                                            type: object
                                            additionalProperties:
                                              anyOf:
                                                - type: integer
                                                - type: string
                                              x-kubernetes-int-or-string: true
                                              pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                            description: What is set aside for a container.
                                        description: Replaces the requests and limits of the container.
                                      env:
                                        type: array
                                        items:
                                          type: object
                                          properties:
                                            name:
                                              type: string
                                            value:
                                              type: string
                                            valueFrom:
                                              type: object
                                              properties:
                                                configMapKeyRef:
                                                  type: object
                                                  properties:
                                                    name:
                                                      type: string
                                                    key:
                                                      type: string
                                                    optional:
                                                      type: boolean
                                                  required:
                                                    - name
                                                    - key
                                                secretKeyRef:
                                                  type: object
                                                  properties:
                                                    name:
                                                      type: string
                                                    key:
                                                      type: string
                                                    optional:
                                                      type: boolean
                                                  required:
                                                    - name
                                                    - key
                                                fieldRef:
                                                  type: object
                                                  properties:
                                                    apiVersion:
                                                      type: string
                                                    fieldPath:
                                                      type: string
                                                  required:
                                                    - fieldPath
                                                resourceFieldRef:
                                                  type: object
                                                  properties:
                                                    containerName:
                                                      type: string
                                                    divisor:
                                                      anyOf:
                                                        - type: integer
                                                        - type: string
                                                      x-kubernetes-int-or-string: true
                                                      pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                                    resource:
                                                      type: string
                                                  required:
                                                    - resource
                                          required:
                                            - name
                                        description: Variables to add. One that the operator sets too is replaced.
                                    required:
                                      - name
                                  description: Changes to containers, by name.
                                dnsPolicy:
                                  type: string
                                  enum:
                                    - ""
                                    - Default
                                    - ClusterFirst
                                    - ClusterFirstWithHostNet
                                    - None
                                  description: "The pods' DNS policy. Default: the operator's own."
                                dnsConfig:
                                  type: object
                                  properties:
                                    nameservers:
                                      type: array
                                      items:
                                        type: string
                                    options:
                                      type: array
                                      items:
                                        type: object
                                        properties:
                                          name:
                                            type: string
                                          value:
                                            type: string
                                    searches:
                                      type: array
                                      items:
                                        type: string
                                  description: "The pods' DNS settings. Default: the operator's own."
                                affinity:
                                  type: object
                                  properties:
                                    nodeAffinity:
                                      type: object
                                      properties:
                                        preferredDuringSchedulingIgnoredDuringExecution:
                                          type: array
                                          items:
                                            type: object
                                            properties:
                                              preference:
                                                type: object
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                  matchFields:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                x-kubernetes-map-type: atomic
                                              weight:
                                                type: integer
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                            required:
                                              - preference
                                              - weight
                                        requiredDuringSchedulingIgnoredDuringExecution:
                                          type: object
                                          properties:
                                            nodeSelectorTerms:
                                              type: array
                                              items:
                                                type: object
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                  matchFields:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                x-kubernetes-map-type: atomic
                                          required:
                                            - nodeSelectorTerms
                                          x-kubernetes-map-type: atomic
                                    podAffinity:
                                      type: object
                                      properties:
                                        preferredDuringSchedulingIgnoredDuringExecution:
                                          type: array
                                          items:
                                            type: object
                                            properties:
                                              podAffinityTerm:
                                                type: object
                                                properties:
                                                  labelSelector:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchLabels:
                                                        type: object
                                                        additionalProperties:
                                                          type: string
                                                    description: Selects objects by their labels. Every term must hold.
                                                    x-kubernetes-map-type: atomic
                                                  matchLabelKeys:
                                                    type: array
                                                    items:
                                                      type: string
                                                  mismatchLabelKeys:
                                                    type: array
                                                    items:
                                                      type: string
                                                  namespaceSelector:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchLabels:
                                                        type: object
                                                        additionalProperties:
                                                          type: string
                                                    description: Selects objects by their labels. Every term must hold.
                                                    x-kubernetes-map-type: atomic
                                                  namespaces:
                                                    type: array
                                                    items:
                                                      type: string
                                                  topologyKey:
                                                    type: string
                                                required:
                                                  - topologyKey
                                              weight:
                                                type: integer
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                            required:
                                              - podAffinityTerm
                                              - weight
                                        requiredDuringSchedulingIgnoredDuringExecution:
                                          type: array
                                          items:
                                            type: object
                                            properties:
                                              labelSelector:
                                                type: object
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                  matchLabels:
                                                    type: object
                                                    additionalProperties:
                                                      type: string
                                                description: Selects objects by their labels. Every term must hold.
                                                x-kubernetes-map-type: atomic
                                              matchLabelKeys:
                                                type: array
                                                items:
                                                  type: string
                                              mismatchLabelKeys:
                                                type: array
                                                items:
                                                  type: string
                                              namespaceSelector:
                                                type: object
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                  matchLabels:
                                                    type: object
                                                    additionalProperties:
                                                      type: string
                                                description: Selects objects by their labels. Every term must hold.
                                                x-kubernetes-map-type: atomic
                                              namespaces:
                                                type: array
                                                items:
                                                  type: string
                                              topologyKey:
                                                type: string
                                            required:
                                              - topologyKey
                                    podAntiAffinity:
                                      type: object
                                      properties:
                                        preferredDuringSchedulingIgnoredDuringExecution:
                                          type: array
                                          items:
                                            type: object
                                            properties:
                                              podAffinityTerm:
                                                type: object
                                                properties:
                                                  labelSelector:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchLabels:
                                                        type: object
                                                        additionalProperties:
                                                          type: string
                                                    description: Selects objects by their labels. Every term must hold.
                                                    x-kubernetes-map-type: atomic
                                                  matchLabelKeys:
                                                    type: array
                                                    items:
                                                      type: string
                                                  mismatchLabelKeys:
                                                    type: array
                                                    items:
                                                      type: string
                                                  namespaceSelector:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchLabels:
                                                        type: object
                                                        additionalProperties:
                                                          type: string
                                                    description: Selects objects by their labels. Every term must hold.
                                                    x-kubernetes-map-type: atomic
                                                  namespaces:
                                                    type: array
                                                    items:
                                                      type: string
                                                  topologyKey:
                                                    type: string
                                                required:
                                                  - topologyKey
                                              weight:
                                                type: integer
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                            required:
                                              - podAffinityTerm
                                              - weight
                                        requiredDuringSchedulingIgnoredDuringExecution:
                                          type: array
                                          items:
                                            type: object
                                            properties:
                                              labelSelector:
                                                type: object
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                  matchLabels:
                                                    type: object
                                                    additionalProperties:
                                                      type: string
                                                description: Selects objects by their labels. Every term must hold.
                                                x-kubernetes-map-type: atomic
                                              matchLabelKeys:
                                                type: array
                                                items:
                                                  type: string
                                              mismatchLabelKeys:
                                                type: array
                                                items:
                                                  type: string
                                              namespaceSelector:
                                                type: object
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                  matchLabels:
                                                    type: object
                                                    additionalProperties:
                                                      type: string
                                                description: Selects objects by their labels. Every term must hold.
                                                x-kubernetes-map-type: atomic
                                              namespaces:
                                                type: array
                                                items:
                                                  type: string
                                              topologyKey:
                                                type: string
                                            required:
                                              - topologyKey
                                  description: Where the pods may run, as in a pod's `affinity`.
                                nodeSelector:
                                  type: object
                                  additionalProperties:
                                    type: string
                                  description: More labels that a node must have.
                                tolerations:
                                  type: array
                                  items:
                                    type: object
                                    properties:
                                      effect:
                                        type: string
                                      key:
                                        type: string
                                      operator:
                                        type: string
                                      tolerationSeconds:
                                        type: integer
                                        format: int64
                                      value:
                                        type: string
                                  description: Replaces the pods' tolerations.
                  description: Changes to the DaemonSet calico-node.
                typhaDeployment:
                  type: object
                  properties:
                    metadata:
                      type: object
                      properties:
                        annotations:
                          type: object
                          additionalProperties:
                            type: string
                          description: Annotations to add. Those that the operator sets stay as they are.
                        labels:
                          type: object
                          additionalProperties:
                            type: string
                          description: Labels to add. Those that the operator sets stay as they are.
                    spec:
                      type: object
                      properties:
                        replicas:
                          type: integer
                          description: "A fixed number of pods. Default: scaled to the number of nodes."
                          format: int32
                          minimum: 0
                          maximum: 2147483647
                        strategy:
                          type: object
                          properties:
                            rollingUpdate:
                              type: object
                              properties:
                                maxSurge:
                                  anyOf:
                                    - type: integer
                                    - type: string
                                  x-kubernetes-int-or-string: true
                                  description: How many pods, or what percentage, may run beyond the wanted number.
                                  minimum: -2147483648
                                  maximum: 2147483647
                                maxUnavailable:
                                  anyOf:
                                    - type: integer
                                    - type: string
                                  x-kubernetes-int-or-string: true
                                  description: How many pods, or what percentage, may be down at once.
                                  minimum: -2147483648
                                  maximum: 2147483647
                        minReadySeconds:
                          type: integer
                          description: How long a new pod must be ready before it counts as available.
                          format: int32
                          minimum: 0
                          maximum: 2147483647
                        template:
                          type: object
                          properties:
                            metadata:
                              type: object
                              properties:
                                annotations:
                                  type: object
                                  additionalProperties:
                                    type: string
                                  description: Annotations to add. Those that the operator sets stay as they are.
                                labels:
                                  type: object
                                  additionalProperties:
                                    type: string
                                  description: Labels to add. Those that the operator sets stay as they are.
                            spec:
                              type: object
                              properties:
                                containers:
                                  type: array
                                  items:
                                    type: object
                                    properties:
                                      name:
                                        type: string
                                        enum:
                                          - calico-typha
                                      resources:
                                        type: object
                                        properties:
                                          claims:
                                            type: array
                                            items:
                                              type: object
                                              properties:
                                                name:
                                                  type: string
                                                request:
                                                  type: string
                                              required:
                                                - name
                                            x-kubernetes-list-type: map
                                            x-kubernetes-list-map-keys:
                                              - name
                                          limits:
                                            type: object
                                            additionalProperties:
                                              anyOf:
                                                - type: integer
                                                - type: string
                                              x-kubernetes-int-or-string: true
                                              pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                            description: The most that a container may use.
                                          requests:
                                            type: object
                                            additionalProperties:
                                              anyOf:
                                                - type: integer
                                                - type: string
                                              x-kubernetes-int-or-string: true
                                              pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                            description: What is set aside for a container.
                                        description: Replaces the requests and limits of the container.
                                      env:
                                        type: array
                                        items:
                                          type: object
                                          properties:
                                            name:
                                              type: string
                                            value:
                                              type: string
                                            valueFrom:
                                              type: object
                                              properties:
                                                configMapKeyRef:
                                                  type: object
                                                  properties:
                                                    name:
                                                      type: string
                                                    key:
                                                      type: string
                                                    optional:
                                                      type: boolean
                                                  required:
                                                    - name
                                                    - key
                                                secretKeyRef:
                                                  type: object
                                                  properties:
                                                    name:
                                                      type: string
                                                    key:
                                                      type: string
                                                    optional:
                                                      type: boolean
                                                  required:
                                                    - name
                                                    - key
                                                fieldRef:
                                                  type: object
                                                  properties:
                                                    apiVersion:
                                                      type: string
                                                    fieldPath:
                                                      type: string
                                                  required:
                                                    - fieldPath
                                                resourceFieldRef:
                                                  type: object
                                                  properties:
                                                    containerName:
                                                      type: string
                                                    divisor:
                                                      anyOf:
                                                        - type: integer
                                                        - type: string
                                                      x-kubernetes-int-or-string: true
                                                      pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                                    resource:
                                                      type: string
                                                  required:
                                                    - resource
                                          required:
                                            - name
                                        description: Variables to add. One that the operator sets too is replaced.
                                      livenessProbe:
                                        type: object
                                        properties:
                                          failureThreshold:
                                            type: integer
                                            description: How many failures in a row make the probe fail.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          initialDelaySeconds:
                                            type: integer
                                            description: How long after the start it first runs.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          periodSeconds:
                                            type: integer
                                            description: How often it runs.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          timeoutSeconds:
                                            type: integer
                                            description: How long it may take.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                        description: Changes the timing of the liveness probe, if there is one.
                                      readinessProbe:
                                        type: object
                                        properties:
                                          failureThreshold:
                                            type: integer
                                            description: How many failures in a row make the probe fail.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          initialDelaySeconds:
                                            type: integer
                                            description: How long after the start it first runs.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          periodSeconds:
                                            type: integer
                                            description: How often it runs.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          timeoutSeconds:
                                            type: integer
                                            description: How long it may take.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                        description: Changes the timing of the readiness probe, if there is one.
                                    required:
                                      - name
                                  description: Changes to containers, by name.
                                initContainers:
                                  type: array
                                  items:
                                    type: object
                                    properties:
                                      name:
                                        type: string
                                        enum:
                                          - typha-certs-key-cert-provisioner
                                      resources:
                                        type: object
                                        properties:
                                          claims:
                                            type: array
                                            items:
                                              type: object
                                              properties:
                                                name:
                                                  type: string
                                                request:
                                                  type: string
                                              required:
                                                - name
                                            x-kubernetes-list-type: map
                                            x-kubernetes-list-map-keys:
                                              - name
                                          limits:
                                            type: object
                                            additionalProperties:
                                              anyOf:
                                                - type: integer
                                                - type: string
                                              x-kubernetes-int-or-string: true
                                              pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                            description: The most that a container may use.
                                          requests:
                                            type: object
                                            additionalProperties:
                                              anyOf:
                                                - type: integer
                                                - type: string
                                              x-kubernetes-int-or-string: true
                                              pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                            description: What is set aside for a container.
                                        description: Replaces the requests and limits of the container.
                                      env:
                                        type: array
                                        items:
                                          type: object
                                          properties:
                                            name:
                                              type: string
                                            value:
                                              type: string
                                            valueFrom:
                                              type: object
                                              properties:
                                                configMapKeyRef:
                                                  type: object
                                                  properties:
                                                    name:
                                                      type: string
                                                    key:
                                                      type: string
                                                    optional:
                                                      type: boolean
                                                  required:
                                                    - name
                                                    - key
                                                secretKeyRef:
                                                  type: object
                                                  properties:
                                                    name:
                                                      type: string
                                                    key:
                                                      type: string
                                                    optional:
                                                      type: boolean
                                                  required:
                                                    - name
                                                    - key
                                                fieldRef:
                                                  type: object
                                                  properties:
                                                    apiVersion:
                                                      type: string
                                                    fieldPath:
                                                      type: string
                                                  required:
                                                    - fieldPath
                                                resourceFieldRef:
                                                  type: object
                                                  properties:
                                                    containerName:
                                                      type: string
                                                    divisor:
                                                      anyOf:
                                                        - type: integer
                                                        - type: string
                                                      x-kubernetes-int-or-string: true
                                                      pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                                    resource:
                                                      type: string
                                                  required:
                                                    - resource
                                          required:
                                            - name
                                        description: Variables to add. One that the operator sets too is replaced.
                                    required:
                                      - name
                                  description: Changes to containers, by name.
                                terminationGracePeriodSeconds:
                                  type: integer
                                  description: "How long Typha takes to shed its clients. Default: 300."
                                  format: int64
                                topologySpreadConstraints:
                                  type: array
                                  items:
                                    type: object
                                    properties:
                                      labelSelector:
                                        type: object
                                        properties:
                                          matchExpressions:
                                            type: array
                                            items:
                                              type: object
                                              properties:
                                                key:
                                                  type: string
                                                operator:
                                                  type: string
                                                values:
                                                  type: array
                                                  items:
                                                    type: string
                                              required:
                                                - key
                                                - operator
                                          matchLabels:
                                            type: object
                                            additionalProperties:
                                              type: string
                                        description: Selects objects by their labels. Every term must hold.
                                        x-kubernetes-map-type: atomic
                                      matchLabelKeys:
                                        type: array
                                        items:
                                          type: string
                                      minDomains:
                                        type: integer
                                        format: int32
                                        minimum: -2147483648
                                        maximum: 2147483647
                                      nodeAffinityPolicy:
                                        type: string
                                      nodeTaintsPolicy:
                                        type: string
                                      maxSkew:
                                        type: integer
                                        format: int32
                                        minimum: -2147483648
                                        maximum: 2147483647
                                      topologyKey:
                                        type: string
                                      whenUnsatisfiable:
                                        type: string
                                    required:
                                      - maxSkew
                                      - topologyKey
                                      - whenUnsatisfiable
                                  description: How the pods are spread over the cluster.
                                affinity:
                                  type: object
                                  properties:
                                    nodeAffinity:
                                      type: object
                                      properties:
                                        preferredDuringSchedulingIgnoredDuringExecution:
                                          type: array
                                          items:
                                            type: object
                                            properties:
                                              preference:
                                                type: object
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                  matchFields:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                x-kubernetes-map-type: atomic
                                              weight:
                                                type: integer
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                            required:
                                              - preference
                                              - weight
                                        requiredDuringSchedulingIgnoredDuringExecution:
                                          type: object
                                          properties:
                                            nodeSelectorTerms:
                                              type: array
                                              items:
                                                type: object
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                  matchFields:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                x-kubernetes-map-type: atomic
                                          required:
                                            - nodeSelectorTerms
                                          x-kubernetes-map-type: atomic
                                    podAffinity:
                                      type: object
                                      properties:
                                        preferredDuringSchedulingIgnoredDuringExecution:
                                          type: array
                                          items:
                                            type: object
                                            properties:
                                              podAffinityTerm:
                                                type: object
                                                properties:
                                                  labelSelector:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchLabels:
                                                        type: object
                                                        additionalProperties:
                                                          type: string
                                                    description: Selects objects by their labels. Every term must hold.
                                                    x-kubernetes-map-type: atomic
                                                  matchLabelKeys:
                                                    type: array
                                                    items:
                                                      type: string
                                                  mismatchLabelKeys:
                                                    type: array
                                                    items:
                                                      type: string
                                                  namespaceSelector:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchLabels:
                                                        type: object
                                                        additionalProperties:
                                                          type: string
                                                    description: Selects objects by their labels. Every term must hold.
                                                    x-kubernetes-map-type: atomic
                                                  namespaces:
                                                    type: array
                                                    items:
                                                      type: string
                                                  topologyKey:
                                                    type: string
                                                required:
                                                  - topologyKey
                                              weight:
                                                type: integer
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                            required:
                                              - podAffinityTerm
                                              - weight
                                        requiredDuringSchedulingIgnoredDuringExecution:
                                          type: array
                                          items:
                                            type: object
                                            properties:
                                              labelSelector:
                                                type: object
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                  matchLabels:
                                                    type: object
                                                    additionalProperties:
                                                      type: string
                                                description: Selects objects by their labels. Every term must hold.
                                                x-kubernetes-map-type: atomic
                                              matchLabelKeys:
                                                type: array
                                                items:
                                                  type: string
                                              mismatchLabelKeys:
                                                type: array
                                                items:
                                                  type: string
                                              namespaceSelector:
                                                type: object
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                  matchLabels:
                                                    type: object
                                                    additionalProperties:
                                                      type: string
                                                description: Selects objects by their labels. Every term must hold.
                                                x-kubernetes-map-type: atomic
                                              namespaces:
                                                type: array
                                                items:
                                                  type: string
                                              topologyKey:
                                                type: string
                                            required:
                                              - topologyKey
                                    podAntiAffinity:
                                      type: object
                                      properties:
                                        preferredDuringSchedulingIgnoredDuringExecution:
                                          type: array
                                          items:
                                            type: object
                                            properties:
                                              podAffinityTerm:
                                                type: object
                                                properties:
                                                  labelSelector:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchLabels:
                                                        type: object
                                                        additionalProperties:
                                                          type: string
                                                    description: Selects objects by their labels. Every term must hold.
                                                    x-kubernetes-map-type: atomic
                                                  matchLabelKeys:
                                                    type: array
                                                    items:
                                                      type: string
                                                  mismatchLabelKeys:
                                                    type: array
                                                    items:
                                                      type: string
                                                  namespaceSelector:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchLabels:
                                                        type: object
                                                        additionalProperties:
                                                          type: string
                                                    description: Selects objects by their labels. Every term must hold.
                                                    x-kubernetes-map-type: atomic
                                                  namespaces:
                                                    type: array
                                                    items:
                                                      type: string
                                                  topologyKey:
                                                    type: string
                                                required:
                                                  - topologyKey
                                              weight:
                                                type: integer
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                            required:
                                              - podAffinityTerm
                                              - weight
                                        requiredDuringSchedulingIgnoredDuringExecution:
                                          type: array
                                          items:
                                            type: object
                                            properties:
                                              labelSelector:
                                                type: object
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                  matchLabels:
                                                    type: object
                                                    additionalProperties:
                                                      type: string
                                                description: Selects objects by their labels. Every term must hold.
                                                x-kubernetes-map-type: atomic
                                              matchLabelKeys:
                                                type: array
                                                items:
                                                  type: string
                                              mismatchLabelKeys:
                                                type: array
                                                items:
                                                  type: string
                                              namespaceSelector:
                                                type: object
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                  matchLabels:
                                                    type: object
                                                    additionalProperties:
                                                      type: string
                                                description: Selects objects by their labels. Every term must hold.
                                                x-kubernetes-map-type: atomic
                                              namespaces:
                                                type: array
                                                items:
                                                  type: string
                                              topologyKey:
                                                type: string
                                            required:
                                              - topologyKey
                                  description: Where the pods may run, as in a pod's `affinity`.
                                nodeSelector:
                                  type: object
                                  additionalProperties:
                                    type: string
                                  description: More labels that a node must have.
                                tolerations:
                                  type: array
                                  items:
                                    type: object
                                    properties:
                                      effect:
                                        type: string
                                      key:
                                        type: string
                                      operator:
                                        type: string
                                      tolerationSeconds:
                                        type: integer
                                        format: int64
                                      value:
                                        type: string
                                  description: Replaces the pods' tolerations.
                  description: Changes to the Deployment calico-typha.
                calicoKubeControllersDeployment:
                  type: object
                  properties:
                    metadata:
                      type: object
                      properties:
                        annotations:
                          type: object
                          additionalProperties:
                            type: string
                          description: Annotations to add. Those that the operator sets stay as they are.
                        labels:
                          type: object
                          additionalProperties:
                            type: string
                          description: Labels to add. Those that the operator sets stay as they are.
                    spec:
                      type: object
                      properties:
                        minReadySeconds:
                          type: integer
                          description: How long a new pod must be ready before it counts as available.
                          format: int32
                          minimum: 0
                          maximum: 2147483647
                        template:
                          type: object
                          properties:
                            metadata:
                              type: object
                              properties:
                                annotations:
                                  type: object
                                  additionalProperties:
                                    type: string
                                  description: Annotations to add. Those that the operator sets stay as they are.
                                labels:
                                  type: object
                                  additionalProperties:
                                    type: string
                                  description: Labels to add. Those that the operator sets stay as they are.
                            spec:
                              type: object
                              properties:
                                containers:
                                  type: array
                                  items:
                                    type: object
                                    properties:
                                      name:
                                        type: string
                                        enum:
                                          - calico-kube-controllers
                                          - es-calico-kube-controllers
                                      resources:
                                        type: object
                                        properties:
                                          claims:
                                            type: array
                                            items:
                                              type: object
                                              properties:
                                                name:
                                                  type: string
                                                request:
                                                  type: string
                                              required:
                                                - name
                                            x-kubernetes-list-type: map
                                            x-kubernetes-list-map-keys:
                                              - name
                                          limits:
                                            type: object
                                            additionalProperties:
                                              anyOf:
                                                - type: integer
                                                - type: string
                                              x-kubernetes-int-or-string: true
                                              pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                            description: The most that a container may use.
                                          requests:
                                            type: object
                                            additionalProperties:
                                              anyOf:
                                                - type: integer
                                                - type: string
                                              x-kubernetes-int-or-string: true
                                              pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                            description: What is set aside for a container.
                                        description: Replaces the requests and limits of the container.
                                      env:
                                        type: array
                                        items:
                                          type: object
                                          properties:
                                            name:
                                              type: string
                                            value:
                                              type: string
                                            valueFrom:
                                              type: object
                                              properties:
                                                configMapKeyRef:
                                                  type: object
                                                  properties:
                                                    name:
                                                      type: string
                                                    key:
                                                      type: string
                                                    optional:
                                                      type: boolean
                                                  required:
                                                    - name
                                                    - key
                                                secretKeyRef:
                                                  type: object
                                                  properties:
                                                    name:
                                                      type: string
                                                    key:
                                                      type: string
                                                    optional:
                                                      type: boolean
                                                  required:
                                                    - name
                                                    - key
                                                fieldRef:
                                                  type: object
                                                  properties:
                                                    apiVersion:
                                                      type: string
                                                    fieldPath:
                                                      type: string
                                                  required:
                                                    - fieldPath
                                                resourceFieldRef:
                                                  type: object
                                                  properties:
                                                    containerName:
                                                      type: string
                                                    divisor:
                                                      anyOf:
                                                        - type: integer
                                                        - type: string
                                                      x-kubernetes-int-or-string: true
                                                      pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                                    resource:
                                                      type: string
                                                  required:
                                                    - resource
                                          required:
                                            - name
                                        description: Variables to add. One that the operator sets too is replaced.
                                      livenessProbe:
                                        type: object
                                        properties:
                                          failureThreshold:
                                            type: integer
                                            description: How many failures in a row make the probe fail.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          initialDelaySeconds:
                                            type: integer
                                            description: How long after the start it first runs.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          periodSeconds:
                                            type: integer
                                            description: How often it runs.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          timeoutSeconds:
                                            type: integer
                                            description: How long it may take.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                        description: Changes the timing of the liveness probe, if there is one.
                                      readinessProbe:
                                        type: object
                                        properties:
                                          failureThreshold:
                                            type: integer
                                            description: How many failures in a row make the probe fail.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          initialDelaySeconds:
                                            type: integer
                                            description: How long after the start it first runs.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          periodSeconds:
                                            type: integer
                                            description: How often it runs.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          timeoutSeconds:
                                            type: integer
                                            description: How long it may take.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                        description: Changes the timing of the readiness probe, if there is one.
                                    required:
                                      - name
                                  description: Changes to containers, by name.
                                affinity:
                                  type: object
                                  properties:
                                    nodeAffinity:
                                      type: object
                                      properties:
                                        preferredDuringSchedulingIgnoredDuringExecution:
                                          type: array
                                          items:
                                            type: object
                                            properties:
                                              preference:
                                                type: object
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                  matchFields:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                x-kubernetes-map-type: atomic
                                              weight:
                                                type: integer
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                            required:
                                              - preference
                                              - weight
                                        requiredDuringSchedulingIgnoredDuringExecution:
                                          type: object
                                          properties:
                                            nodeSelectorTerms:
                                              type: array
                                              items:
                                                type: object
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                  matchFields:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                x-kubernetes-map-type: atomic
                                          required:
                                            - nodeSelectorTerms
                                          x-kubernetes-map-type: atomic
                                    podAffinity:
                                      type: object
                                      properties:
                                        preferredDuringSchedulingIgnoredDuringExecution:
                                          type: array
                                          items:
                                            type: object
                                            properties:
                                              podAffinityTerm:
                                                type: object
                                                properties:
                                                  labelSelector:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchLabels:
                                                        type: object
                                                        additionalProperties:
                                                          type: string
                                                    description: Selects objects by their labels. Every term must hold.
                                                    x-kubernetes-map-type: atomic
                                                  matchLabelKeys:
                                                    type: array
                                                    items:
                                                      type: string
                                                  mismatchLabelKeys:
                                                    type: array
                                                    items:
                                                      type: string
                                                  namespaceSelector:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchLabels:
                                                        type: object
                                                        additionalProperties:
                                                          type: string
                                                    description: Selects objects by their labels. Every term must hold.
                                                    x-kubernetes-map-type: atomic
                                                  namespaces:
                                                    type: array
                                                    items:
                                                      type: string
                                                  topologyKey:
                                                    type: string
                                                required:
                                                  - topologyKey
                                              weight:
                                                type: integer
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                            required:
                                              - podAffinityTerm
                                              - weight
                                        requiredDuringSchedulingIgnoredDuringExecution:
                                          type: array
                                          items:
                                            type: object
                                            properties:
                                              labelSelector:
                                                type: object
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                  matchLabels:
                                                    type: object
                                                    additionalProperties:
                                                      type: string
                                                description: Selects objects by their labels. Every term must hold.
                                                x-kubernetes-map-type: atomic
                                              matchLabelKeys:
                                                type: array
                                                items:
                                                  type: string
                                              mismatchLabelKeys:
                                                type: array
                                                items:
                                                  type: string
                                              namespaceSelector:
                                                type: object
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                  matchLabels:
                                                    type: object
                                                    additionalProperties:
                                                      type: string
                                                description: Selects objects by their labels. Every term must hold.
                                                x-kubernetes-map-type: atomic
                                              namespaces:
                                                type: array
                                                items:
                                                  type: string
                                              topologyKey:
                                                type: string
                                            required:
                                              - topologyKey
                                    podAntiAffinity:
                                      type: object
                                      properties:
                                        preferredDuringSchedulingIgnoredDuringExecution:
                                          type: array
                                          items:
                                            type: object
                                            properties:
                                              podAffinityTerm:
                                                type: object
                                                properties:
                                                  labelSelector:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchLabels:
                                                        type: object
                                                        additionalProperties:
                                                          type: string
                                                    description: Selects objects by their labels. Every term must hold.
                                                    x-kubernetes-map-type: atomic
                                                  matchLabelKeys:
                                                    type: array
                                                    items:
                                                      type: string
                                                  mismatchLabelKeys:
                                                    type: array
                                                    items:
                                                      type: string
                                                  namespaceSelector:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchLabels:
                                                        type: object
                                                        additionalProperties:
                                                          type: string
                                                    description: Selects objects by their labels. Every term must hold.
                                                    x-kubernetes-map-type: atomic
                                                  namespaces:
                                                    type: array
                                                    items:
                                                      type: string
                                                  topologyKey:
                                                    type: string
                                                required:
                                                  - topologyKey
                                              weight:
                                                type: integer
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                            required:
                                              - podAffinityTerm
                                              - weight
                                        requiredDuringSchedulingIgnoredDuringExecution:
                                          type: array
                                          items:
                                            type: object
                                            properties:
                                              labelSelector:
                                                type: object
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                  matchLabels:
                                                    type: object
                                                    additionalProperties:
                                                      type: string
                                                description: Selects objects by their labels. Every term must hold.
                                                x-kubernetes-map-type: atomic
                                              matchLabelKeys:
                                                type: array
                                                items:
                                                  type: string
                                              mismatchLabelKeys:
                                                type: array
                                                items:
                                                  type: string
                                              namespaceSelector:
                                                type: object
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                  matchLabels:
                                                    type: object
                                                    additionalProperties:
                                                      type: string
                                                description: Selects objects by their labels. Every term must hold.
                                                x-kubernetes-map-type: atomic
                                              namespaces:
                                                type: array
                                                items:
                                                  type: string
                                              topologyKey:
                                                type: string
                                            required:
                                              - topologyKey
                                  description: Where the pods may run, as in a pod's `affinity`.
                                nodeSelector:
                                  type: object
                                  additionalProperties:
                                    type: string
                                  description: More labels that a node must have.
                                tolerations:
                                  type: array
                                  items:
                                    type: object
                                    properties:
                                      effect:
                                        type: string
                                      key:
                                        type: string
                                      operator:
                                        type: string
                                      tolerationSeconds:
                                        type: integer
                                        format: int64
                                      value:
                                        type: string
                                  description: Replaces the pods' tolerations.
                  description: Changes to the Deployment calico-kube-controllers.
                csiNodeDriverDaemonSet:
                  type: object
                  properties:
                    metadata:
                      type: object
                      properties:
                        annotations:
                          type: object
                          additionalProperties:
                            type: string
                          description: Annotations to add. Those that the operator sets stay as they are.
                        labels:
                          type: object
                          additionalProperties:
                            type: string
                          description: Labels to add. Those that the operator sets stay as they are.
                    spec:
                      type: object
                      properties:
                        minReadySeconds:
                          type: integer
                          description: How long a new pod must be ready before it counts as available.
                          format: int32
                          minimum: 0
                          maximum: 2147483647
                        template:
                          type: object
                          properties:
                            metadata:
                              type: object
                              properties:
                                annotations:
                                  type: object
                                  additionalProperties:
                                    type: string
                                  description: Annotations to add. Those that the operator sets stay as they are.
                                labels:
                                  type: object
                                  additionalProperties:
                                    type: string
                                  description: Labels to add. Those that the operator sets stay as they are.
                            spec:
                              type: object
                              properties:
                                containers:
                                  type: array
                                  items:
                                    type: object
                                    properties:
                                      name:
                                        type: string
                                        enum:
                                          - calico-csi
                                          - csi-node-driver-registrar
                                          - csi-node-driver
                                      resources:
                                        type: object
                                        properties:
                                          claims:
                                            type: array
                                            items:
                                              type: object
                                              properties:
                                                name:
                                                  type: string
                                                request:
                                                  type: string
                                              required:
                                                - name
                                            x-kubernetes-list-type: map
                                            x-kubernetes-list-map-keys:
                                              - name
                                          limits:
                                            type: object
                                            additionalProperties:
                                              anyOf:
                                                - type: integer
                                                - type: string
                                              x-kubernetes-int-or-string: true
                                              pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                            description: The most that a container may use.
                                          requests:
                                            type: object
                                            additionalProperties:
                                              anyOf:
                                                - type: integer
                                                - type: string
                                              x-kubernetes-int-or-string: true
                                              pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                            description: What is set aside for a container.
                                        description: Replaces the requests and limits of the container.
                                      env:
                                        type: array
                                        items:
                                          type: object
                                          properties:
                                            name:
                                              type: string
                                            value:
                                              type: string
                                            valueFrom:
                                              type: object
                                              properties:
                                                configMapKeyRef:
                                                  type: object
                                                  properties:
                                                    name:
                                                      type: string
                                                    key:
                                                      type: string
                                                    optional:
                                                      type: boolean
                                                  required:
                                                    - name
                                                    - key
                                                secretKeyRef:
                                                  type: object
                                                  properties:
                                                    name:
                                                      type: string
                                                    key:
                                                      type: string
                                                    optional:
                                                      type: boolean
                                                  required:
                                                    - name
                                                    - key
                                                fieldRef:
                                                  type: object
                                                  properties:
                                                    apiVersion:
                                                      type: string
                                                    fieldPath:
                                                      type: string
                                                  required:
                                                    - fieldPath
                                                resourceFieldRef:
                                                  type: object
                                                  properties:
                                                    containerName:
                                                      type: string
                                                    divisor:
                                                      anyOf:
                                                        - type: integer
                                                        - type: string
                                                      x-kubernetes-int-or-string: true
                                                      pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                                    resource:
                                                      type: string
                                                  required:
                                                    - resource
                                          required:
                                            - name
                                        description: Variables to add. One that the operator sets too is replaced.
                                      livenessProbe:
                                        type: object
                                        properties:
                                          failureThreshold:
                                            type: integer
                                            description: How many failures in a row make the probe fail.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          initialDelaySeconds:
                                            type: integer
                                            description: How long after the start it first runs.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          periodSeconds:
                                            type: integer
                                            description: How often it runs.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          timeoutSeconds:
                                            type: integer
                                            description: How long it may take.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                        description: Changes the timing of the liveness probe, if there is one.
                                      readinessProbe:
                                        type: object
                                        properties:
                                          failureThreshold:
                                            type: integer
                                            description: How many failures in a row make the probe fail.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          initialDelaySeconds:
                                            type: integer
                                            description: How long after the start it first runs.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          periodSeconds:
                                            type: integer
                                            description: How often it runs.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          timeoutSeconds:
                                            type: integer
                                            description: How long it may take.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                        description: Changes the timing of the readiness probe, if there is one.
                                    required:
                                      - name
                                  description: Changes to containers, by name.
                                affinity:
                                  type: object
                                  properties:
                                    nodeAffinity:
                                      type: object
                                      properties:
                                        preferredDuringSchedulingIgnoredDuringExecution:
                                          type: array
                                          items:
                                            type: object
                                            properties:
                                              preference:
                                                type: object
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                  matchFields:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                x-kubernetes-map-type: atomic
                                              weight:
                                                type: integer
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                            required:
                                              - preference
                                              - weight
                                        requiredDuringSchedulingIgnoredDuringExecution:
                                          type: object
                                          properties:
                                            nodeSelectorTerms:
                                              type: array
                                              items:
                                                type: object
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                  matchFields:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                x-kubernetes-map-type: atomic
                                          required:
                                            - nodeSelectorTerms
                                          x-kubernetes-map-type: atomic
                                    podAffinity:
                                      type: object
                                      properties:
                                        preferredDuringSchedulingIgnoredDuringExecution:
                                          type: array
                                          items:
                                            type: object
                                            properties:
                                              podAffinityTerm:
                                                type: object
                                                properties:
                                                  labelSelector:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchLabels:
                                                        type: object
                                                        additionalProperties:
                                                          type: string
                                                    description: Selects objects by their labels. Every term must hold.
                                                    x-kubernetes-map-type: atomic
                                                  matchLabelKeys:
                                                    type: array
                                                    items:
                                                      type: string
                                                  mismatchLabelKeys:
                                                    type: array
                                                    items:
                                                      type: string
                                                  namespaceSelector:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchLabels:
                                                        type: object
                                                        additionalProperties:
                                                          type: string
                                                    description: Selects objects by their labels. Every term must hold.
                                                    x-kubernetes-map-type: atomic
                                                  namespaces:
                                                    type: array
                                                    items:
                                                      type: string
                                                  topologyKey:
                                                    type: string
                                                required:
                                                  - topologyKey
                                              weight:
                                                type: integer
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                            required:
                                              - podAffinityTerm
                                              - weight
                                        requiredDuringSchedulingIgnoredDuringExecution:
                                          type: array
                                          items:
                                            type: object
                                            properties:
                                              labelSelector:
                                                type: object
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                  matchLabels:
                                                    type: object
                                                    additionalProperties:
                                                      type: string
                                                description: Selects objects by their labels. Every term must hold.
                                                x-kubernetes-map-type: atomic
                                              matchLabelKeys:
                                                type: array
                                                items:
                                                  type: string
                                              mismatchLabelKeys:
                                                type: array
                                                items:
                                                  type: string
                                              namespaceSelector:
                                                type: object
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                  matchLabels:
                                                    type: object
                                                    additionalProperties:
                                                      type: string
                                                description: Selects objects by their labels. Every term must hold.
                                                x-kubernetes-map-type: atomic
                                              namespaces:
                                                type: array
                                                items:
                                                  type: string
                                              topologyKey:
                                                type: string
                                            required:
                                              - topologyKey
                                    podAntiAffinity:
                                      type: object
                                      properties:
                                        preferredDuringSchedulingIgnoredDuringExecution:
                                          type: array
                                          items:
                                            type: object
                                            properties:
                                              podAffinityTerm:
                                                type: object
                                                properties:
                                                  labelSelector:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchLabels:
                                                        type: object
                                                        additionalProperties:
                                                          type: string
                                                    description: Selects objects by their labels. Every term must hold.
                                                    x-kubernetes-map-type: atomic
                                                  matchLabelKeys:
                                                    type: array
                                                    items:
                                                      type: string
                                                  mismatchLabelKeys:
                                                    type: array
                                                    items:
                                                      type: string
                                                  namespaceSelector:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchLabels:
                                                        type: object
                                                        additionalProperties:
                                                          type: string
                                                    description: Selects objects by their labels. Every term must hold.
                                                    x-kubernetes-map-type: atomic
                                                  namespaces:
                                                    type: array
                                                    items:
                                                      type: string
                                                  topologyKey:
                                                    type: string
                                                required:
                                                  - topologyKey
                                              weight:
                                                type: integer
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                            required:
                                              - podAffinityTerm
                                              - weight
                                        requiredDuringSchedulingIgnoredDuringExecution:
                                          type: array
                                          items:
                                            type: object
                                            properties:
                                              labelSelector:
                                                type: object
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                  matchLabels:
                                                    type: object
                                                    additionalProperties:
                                                      type: string
                                                description: Selects objects by their labels. Every term must hold.
                                                x-kubernetes-map-type: atomic
                                              matchLabelKeys:
                                                type: array
                                                items:
                                                  type: string
                                              mismatchLabelKeys:
                                                type: array
                                                items:
                                                  type: string
                                              namespaceSelector:
                                                type: object
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                  matchLabels:
                                                    type: object
                                                    additionalProperties:
                                                      type: string
                                                description: Selects objects by their labels. Every term must hold.
                                                x-kubernetes-map-type: atomic
                                              namespaces:
                                                type: array
                                                items:
                                                  type: string
                                              topologyKey:
                                                type: string
                                            required:
                                              - topologyKey
                                  description: Where the pods may run, as in a pod's `affinity`.
                                nodeSelector:
                                  type: object
                                  additionalProperties:
                                    type: string
                                  description: More labels that a node must have.
                                tolerations:
                                  type: array
                                  items:
                                    type: object
                                    properties:
                                      effect:
                                        type: string
                                      key:
                                        type: string
                                      operator:
                                        type: string
                                      tolerationSeconds:
                                        type: integer
                                        format: int64
                                      value:
                                        type: string
                                  description: Replaces the pods' tolerations.
                  description: Changes to the DaemonSet csi-node-driver.
                calicoNodeWindowsDaemonSet:
                  type: object
                  properties:
                    metadata:
                      type: object
                      properties:
                        annotations:
                          type: object
                          additionalProperties:
                            type: string
                          description: Annotations to add. Those that the operator sets stay as they are.
                        labels:
                          type: object
                          additionalProperties:
                            type: string
                          description: Labels to add. Those that the operator sets stay as they are.
                    spec:
                      type: object
                      properties:
                        minReadySeconds:
                          type: integer
                          description: How long a new pod must be ready before it counts as available.
                          format: int32
                          minimum: 0
                          maximum: 2147483647
                        template:
                          type: object
                          properties:
                            metadata:
                              type: object
                              properties:
                                annotations:
                                  type: object
                                  additionalProperties:
                                    type: string
                                  description: Annotations to add. Those that the operator sets stay as they are.
                                labels:
                                  type: object
                                  additionalProperties:
                                    type: string
                                  description: Labels to add. Those that the operator sets stay as they are.
                            spec:
                              type: object
                              properties:
                                containers:
                                  type: array
                                  items:
                                    type: object
                                    properties:
                                      name:
                                        type: string
                                        enum:
                                          - calico-node-windows
                                          - node
                                          - felix
                                          - confd
                                      resources:
                                        type: object
                                        properties:
                                          claims:
                                            type: array
                                            items:
                                              type: object
                                              properties:
                                                name:
                                                  type: string
                                                request:
                                                  type: string
                                              required:
                                                - name
                                            x-kubernetes-list-type: map
                                            x-kubernetes-list-map-keys:
                                              - name
                                          limits:
                                            type: object
                                            additionalProperties:
                                              anyOf:
                                                - type: integer
                                                - type: string
                                              x-kubernetes-int-or-string: true
                                              pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                            description: The most that a container may use.
                                          requests:
                                            type: object
                                            additionalProperties:
                                              anyOf:
                                                - type: integer
                                                - type: string
                                              x-kubernetes-int-or-string: true
                                              pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                            description: What is set aside for a container.
                                        description: Replaces the requests and limits of the container.
                                      env:
                                        type: array
                                        items:
                                          type: object
                                          properties:
                                            name:
                                              type: string
                                            value:
                                              type: string
                                            valueFrom:
                                              type: object
                                              properties:
                                                configMapKeyRef:
                                                  type: object
                                                  properties:
                                                    name:
                                                      type: string
                                                    key:
                                                      type: string
                                                    optional:
                                                      type: boolean
                                                  required:
                                                    - name
                                                    - key
                                                secretKeyRef:
                                                  type: object
                                                  properties:
                                                    name:
                                                      type: string
                                                    key:
                                                      type: string
                                                    optional:
                                                      type: boolean
                                                  required:
                                                    - name
                                                    - key
                                                fieldRef:
                                                  type: object
                                                  properties:
                                                    apiVersion:
                                                      type: string
                                                    fieldPath:
                                                      type: string
                                                  required:
                                                    - fieldPath
                                                resourceFieldRef:
                                                  type: object
                                                  properties:
                                                    containerName:
                                                      type: string
                                                    divisor:
                                                      anyOf:
                                                        - type: integer
                                                        - type: string
                                                      x-kubernetes-int-or-string: true
                                                      pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                                    resource:
                                                      type: string
                                                  required:
                                                    - resource
                                          required:
                                            - name
                                        description: Variables to add. One that the operator sets too is replaced.
                                      livenessProbe:
                                        type: object
                                        properties:
                                          failureThreshold:
                                            type: integer
                                            description: How many failures in a row make the probe fail.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          initialDelaySeconds:
                                            type: integer
                                            description: How long after the start it first runs.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          periodSeconds:
                                            type: integer
                                            description: How often it runs.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          timeoutSeconds:
                                            type: integer
                                            description: How long it may take.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                        description: Changes the timing of the liveness probe, if there is one.
                                      readinessProbe:
                                        type: object
                                        properties:
                                          failureThreshold:
                                            type: integer
                                            description: How many failures in a row make the probe fail.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          initialDelaySeconds:
                                            type: integer
                                            description: How long after the start it first runs.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          periodSeconds:
                                            type: integer
                                            description: How often it runs.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          timeoutSeconds:
                                            type: integer
                                            description: How long it may take.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                        description: Changes the timing of the readiness probe, if there is one.
                                    required:
                                      - name
                                  description: Changes to containers, by name.
                                initContainers:
                                  type: array
                                  items:
                                    type: object
                                    properties:
                                      name:
                                        type: string
                                        enum:
                                          - install-cni
                                          - hostpath-init
                                          - flexvol-driver
                                          - node-certs-key-cert-provisioner
                                          - calico-node-windows-prometheus-server-tls-key-cert-provisioner
                                      resources:
                                        type: object
                                        properties:
                                          claims:
                                            type: array
                                            items:
                                              type: object
                                              properties:
                                                name:
                                                  type: string
                                                request:
                                                  type: string
                                              required:
                                                - name
                                            x-kubernetes-list-type: map
                                            x-kubernetes-list-map-keys:
                                              - name
                                          limits:
                                            type: object
                                            additionalProperties:
                                              anyOf:
                                                - type: integer
                                                - type: string
                                              x-kubernetes-int-or-string: true
                                              pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                            description: The most that a container may use.
                                          requests:
                                            type: object
                                            additionalProperties:
                                              anyOf:
                                                - type: integer
                                                - type: string
                                              x-kubernetes-int-or-string: true
                                              pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                            description: What is set aside for a container.
                                        description: Replaces the requests and limits of the container.
                                      env:
                                        type: array
                                        items:
                                          type: object
                                          properties:
                                            name:
                                              type: string
                                            value:
                                              type: string
                                            valueFrom:
                                              type: object
                                              properties:
                                                configMapKeyRef:
                                                  type: object
                                                  properties:
                                                    name:
                                                      type: string
                                                    key:
                                                      type: string
                                                    optional:
                                                      type: boolean
                                                  required:
                                                    - name
                                                    - key
                                                secretKeyRef:
                                                  type: object
                                                  properties:
                                                    name:
                                                      type: string
                                                    key:
                                                      type: string
                                                    optional:
                                                      type: boolean
                                                  required:
                                                    - name
                                                    - key
                                                fieldRef:
                                                  type: object
                                                  properties:
                                                    apiVersion:
                                                      type: string
                                                    fieldPath:
                                                      type: string
                                                  required:
                                                    - fieldPath
                                                resourceFieldRef:
                                                  type: object
                                                  properties:
                                                    containerName:
                                                      type: string
                                                    divisor:
                                                      anyOf:
                                                        - type: integer
                                                        - type: string
                                                      x-kubernetes-int-or-string: true
                                                      pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                                    resource:
                                                      type: string
                                                  required:
                                                    - resource
                                          required:
                                            - name
                                        description: Variables to add. One that the operator sets too is replaced.
                                    required:
                                      - name
                                  description: Changes to containers, by name.
                                affinity:
                                  type: object
                                  properties:
                                    nodeAffinity:
                                      type: object
                                      properties:
                                        preferredDuringSchedulingIgnoredDuringExecution:
                                          type: array
                                          items:
                                            type: object
                                            properties:
                                              preference:
                                                type: object
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                  matchFields:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                x-kubernetes-map-type: atomic
                                              weight:
                                                type: integer
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                            required:
                                              - preference
                                              - weight
                                        requiredDuringSchedulingIgnoredDuringExecution:
                                          type: object
                                          properties:
                                            nodeSelectorTerms:
                                              type: array
                                              items:
                                                type: object
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                  matchFields:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                x-kubernetes-map-type: atomic
                                          required:
                                            - nodeSelectorTerms
                                          x-kubernetes-map-type: atomic
                                    podAffinity:
                                      type: object
                                      properties:
                                        preferredDuringSchedulingIgnoredDuringExecution:
                                          type: array
                                          items:
                                            type: object
                                            properties:
                                              podAffinityTerm:
                                                type: object
                                                properties:
                                                  labelSelector:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchLabels:
                                                        type: object
                                                        additionalProperties:
                                                          type: string
                                                    description: Selects objects by their labels. Every term must hold.
                                                    x-kubernetes-map-type: atomic
                                                  matchLabelKeys:
                                                    type: array
                                                    items:
                                                      type: string
                                                  mismatchLabelKeys:
                                                    type: array
                                                    items:
                                                      type: string
                                                  namespaceSelector:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchLabels:
                                                        type: object
                                                        additionalProperties:
                                                          type: string
                                                    description: Selects objects by their labels. Every term must hold.
                                                    x-kubernetes-map-type: atomic
                                                  namespaces:
                                                    type: array
                                                    items:
                                                      type: string
                                                  topologyKey:
                                                    type: string
                                                required:
                                                  - topologyKey
                                              weight:
                                                type: integer
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                            required:
                                              - podAffinityTerm
                                              - weight
                                        requiredDuringSchedulingIgnoredDuringExecution:
                                          type: array
                                          items:
                                            type: object
                                            properties:
                                              labelSelector:
                                                type: object
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                  matchLabels:
                                                    type: object
                                                    additionalProperties:
                                                      type: string
                                                description: Selects objects by their labels. Every term must hold.
                                                x-kubernetes-map-type: atomic
                                              matchLabelKeys:
                                                type: array
                                                items:
                                                  type: string
                                              mismatchLabelKeys:
                                                type: array
                                                items:
                                                  type: string
                                              namespaceSelector:
                                                type: object
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                  matchLabels:
                                                    type: object
                                                    additionalProperties:
                                                      type: string
                                                description: Selects objects by their labels. Every term must hold.
                                                x-kubernetes-map-type: atomic
                                              namespaces:
                                                type: array
                                                items:
                                                  type: string
                                              topologyKey:
                                                type: string
                                            required:
                                              - topologyKey
                                    podAntiAffinity:
                                      type: object
                                      properties:
                                        preferredDuringSchedulingIgnoredDuringExecution:
                                          type: array
                                          items:
                                            type: object
                                            properties:
                                              podAffinityTerm:
                                                type: object
                                                properties:
                                                  labelSelector:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchLabels:
                                                        type: object
                                                        additionalProperties:
                                                          type: string
                                                    description: Selects objects by their labels. Every term must hold.
                                                    x-kubernetes-map-type: atomic
                                                  matchLabelKeys:
                                                    type: array
                                                    items:
                                                      type: string
                                                  mismatchLabelKeys:
                                                    type: array
                                                    items:
                                                      type: string
                                                  namespaceSelector:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchLabels:
                                                        type: object
                                                        additionalProperties:
                                                          type: string
                                                    description: Selects objects by their labels. Every term must hold.
                                                    x-kubernetes-map-type: atomic
                                                  namespaces:
                                                    type: array
                                                    items:
                                                      type: string
                                                  topologyKey:
                                                    type: string
                                                required:
                                                  - topologyKey
                                              weight:
                                                type: integer
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                            required:
                                              - podAffinityTerm
                                              - weight
                                        requiredDuringSchedulingIgnoredDuringExecution:
                                          type: array
                                          items:
                                            type: object
                                            properties:
                                              labelSelector:
                                                type: object
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                  matchLabels:
                                                    type: object
                                                    additionalProperties:
                                                      type: string
                                                description: Selects objects by their labels. Every term must hold.
                                                x-kubernetes-map-type: atomic
                                              matchLabelKeys:
                                                type: array
                                                items:
                                                  type: string
                                              mismatchLabelKeys:
                                                type: array
                                                items:
                                                  type: string
                                              namespaceSelector:
                                                type: object
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                  matchLabels:
                                                    type: object
                                                    additionalProperties:
                                                      type: string
                                                description: Selects objects by their labels. Every term must hold.
                                                x-kubernetes-map-type: atomic
                                              namespaces:
                                                type: array
                                                items:
                                                  type: string
                                              topologyKey:
                                                type: string
                                            required:
                                              - topologyKey
                                  description: Where the pods may run, as in a pod's `affinity`.
                                nodeSelector:
                                  type: object
                                  additionalProperties:
                                    type: string
                                  description: More labels that a node must have.
                                tolerations:
                                  type: array
                                  items:
                                    type: object
                                    properties:
                                      effect:
                                        type: string
                                      key:
                                        type: string
                                      operator:
                                        type: string
                                      tolerationSeconds:
                                        type: integer
                                        format: int64
                                      value:
                                        type: string
                                  description: Replaces the pods' tolerations.
                  description: Windows is not supported.
                calicoWindowsUpgradeDaemonSet:
                  type: object
                  properties:
                    metadata:
                      type: object
                      properties:
                        annotations:
                          type: object
                          additionalProperties:
                            type: string
                          description: Annotations to add. Those that the operator sets stay as they are.
                        labels:
                          type: object
                          additionalProperties:
                            type: string
                          description: Labels to add. Those that the operator sets stay as they are.
                    spec:
                      type: object
                      properties:
                        minReadySeconds:
                          type: integer
                          description: How long a new pod must be ready before it counts as available.
                          format: int32
                          minimum: 0
                          maximum: 2147483647
                        template:
                          type: object
                          properties:
                            metadata:
                              type: object
                              properties:
                                annotations:
                                  type: object
                                  additionalProperties:
                                    type: string
                                  description: Annotations to add. Those that the operator sets stay as they are.
                                labels:
                                  type: object
                                  additionalProperties:
                                    type: string
                                  description: Labels to add. Those that the operator sets stay as they are.
                            spec:
                              type: object
                              properties:
                                containers:
                                  type: array
                                  items:
                                    type: object
                                    properties:
                                      name:
                                        type: string
                                        enum:
                                          - calico-windows-upgrade
                                      resources:
                                        type: object
                                        properties:
                                          claims:
                                            type: array
                                            items:
                                              type: object
                                              properties:
                                                name:
                                                  type: string
                                                request:
                                                  type: string
                                              required:
                                                - name
                                            x-kubernetes-list-type: map
                                            x-kubernetes-list-map-keys:
                                              - name
                                          limits:
                                            type: object
                                            additionalProperties:
                                              anyOf:
                                                - type: integer
                                                - type: string
                                              x-kubernetes-int-or-string: true
                                              pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                            description: The most that a container may use.
                                          requests:
                                            type: object
                                            additionalProperties:
                                              anyOf:
                                                - type: integer
                                                - type: string
                                              x-kubernetes-int-or-string: true
                                              pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                            description: What is set aside for a container.
                                        description: Replaces the requests and limits of the container.
                                      env:
                                        type: array
                                        items:
                                          type: object
                                          properties:
                                            name:
                                              type: string
                                            value:
                                              type: string
                                            valueFrom:
                                              type: object
                                              properties:
                                                configMapKeyRef:
                                                  type: object
                                                  properties:
                                                    name:
                                                      type: string
                                                    key:
                                                      type: string
                                                    optional:
                                                      type: boolean
                                                  required:
                                                    - name
                                                    - key
                                                secretKeyRef:
                                                  type: object
                                                  properties:
                                                    name:
                                                      type: string
                                                    key:
                                                      type: string
                                                    optional:
                                                      type: boolean
                                                  required:
                                                    - name
                                                    - key
                                                fieldRef:
                                                  type: object
                                                  properties:
                                                    apiVersion:
                                                      type: string
                                                    fieldPath:
                                                      type: string
                                                  required:
                                                    - fieldPath
                                                resourceFieldRef:
                                                  type: object
                                                  properties:
                                                    containerName:
                                                      type: string
                                                    divisor:
                                                      anyOf:
                                                        - type: integer
                                                        - type: string
                                                      x-kubernetes-int-or-string: true
                                                      pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                                    resource:
                                                      type: string
                                                  required:
                                                    - resource
                                          required:
                                            - name
                                        description: Variables to add. One that the operator sets too is replaced.
                                      livenessProbe:
                                        type: object
                                        properties:
                                          failureThreshold:
                                            type: integer
                                            description: How many failures in a row make the probe fail.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          initialDelaySeconds:
                                            type: integer
                                            description: How long after the start it first runs.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          periodSeconds:
                                            type: integer
                                            description: How often it runs.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          timeoutSeconds:
                                            type: integer
                                            description: How long it may take.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                        description: Changes the timing of the liveness probe, if there is one.
                                      readinessProbe:
                                        type: object
                                        properties:
                                          failureThreshold:
                                            type: integer
                                            description: How many failures in a row make the probe fail.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          initialDelaySeconds:
                                            type: integer
                                            description: How long after the start it first runs.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          periodSeconds:
                                            type: integer
                                            description: How often it runs.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          timeoutSeconds:
                                            type: integer
                                            description: How long it may take.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                        description: Changes the timing of the readiness probe, if there is one.
                                    required:
                                      - name
                                  description: Changes to containers, by name.
                                affinity:
                                  type: object
                                  properties:
                                    nodeAffinity:
                                      type: object
                                      properties:
                                        preferredDuringSchedulingIgnoredDuringExecution:
                                          type: array
                                          items:
                                            type: object
                                            properties:
                                              preference:
                                                type: object
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                  matchFields:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                x-kubernetes-map-type: atomic
                                              weight:
                                                type: integer
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                            required:
                                              - preference
                                              - weight
                                        requiredDuringSchedulingIgnoredDuringExecution:
                                          type: object
                                          properties:
                                            nodeSelectorTerms:
                                              type: array
                                              items:
                                                type: object
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                  matchFields:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                x-kubernetes-map-type: atomic
                                          required:
                                            - nodeSelectorTerms
                                          x-kubernetes-map-type: atomic
                                    podAffinity:
                                      type: object
                                      properties:
                                        preferredDuringSchedulingIgnoredDuringExecution:
                                          type: array
                                          items:
                                            type: object
                                            properties:
                                              podAffinityTerm:
                                                type: object
                                                properties:
                                                  labelSelector:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchLabels:
                                                        type: object
                                                        additionalProperties:
                                                          type: string
                                                    description: Selects objects by their labels. Every term must hold.
                                                    x-kubernetes-map-type: atomic
                                                  matchLabelKeys:
                                                    type: array
                                                    items:
                                                      type: string
                                                  mismatchLabelKeys:
                                                    type: array
                                                    items:
                                                      type: string
                                                  namespaceSelector:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchLabels:
                                                        type: object
                                                        additionalProperties:
                                                          type: string
                                                    description: Selects objects by their labels. Every term must hold.
                                                    x-kubernetes-map-type: atomic
                                                  namespaces:
                                                    type: array
                                                    items:
                                                      type: string
                                                  topologyKey:
                                                    type: string
                                                required:
                                                  - topologyKey
                                              weight:
                                                type: integer
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                            required:
                                              - podAffinityTerm
                                              - weight
                                        requiredDuringSchedulingIgnoredDuringExecution:
                                          type: array
                                          items:
                                            type: object
                                            properties:
                                              labelSelector:
                                                type: object
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                  matchLabels:
                                                    type: object
                                                    additionalProperties:
                                                      type: string
                                                description: Selects objects by their labels. Every term must hold.
                                                x-kubernetes-map-type: atomic
                                              matchLabelKeys:
                                                type: array
                                                items:
                                                  type: string
                                              mismatchLabelKeys:
                                                type: array
                                                items:
                                                  type: string
                                              namespaceSelector:
                                                type: object
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                  matchLabels:
                                                    type: object
                                                    additionalProperties:
                                                      type: string
                                                description: Selects objects by their labels. Every term must hold.
                                                x-kubernetes-map-type: atomic
                                              namespaces:
                                                type: array
                                                items:
                                                  type: string
                                              topologyKey:
                                                type: string
                                            required:
                                              - topologyKey
                                    podAntiAffinity:
                                      type: object
                                      properties:
                                        preferredDuringSchedulingIgnoredDuringExecution:
                                          type: array
                                          items:
                                            type: object
                                            properties:
                                              podAffinityTerm:
                                                type: object
                                                properties:
                                                  labelSelector:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchLabels:
                                                        type: object
                                                        additionalProperties:
                                                          type: string
                                                    description: Selects objects by their labels. Every term must hold.
                                                    x-kubernetes-map-type: atomic
                                                  matchLabelKeys:
                                                    type: array
                                                    items:
                                                      type: string
                                                  mismatchLabelKeys:
                                                    type: array
                                                    items:
                                                      type: string
                                                  namespaceSelector:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchLabels:
                                                        type: object
                                                        additionalProperties:
                                                          type: string
                                                    description: Selects objects by their labels. Every term must hold.
                                                    x-kubernetes-map-type: atomic
                                                  namespaces:
                                                    type: array
                                                    items:
                                                      type: string
                                                  topologyKey:
                                                    type: string
                                                required:
                                                  - topologyKey
                                              weight:
                                                type: integer
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                            required:
                                              - podAffinityTerm
                                              - weight
                                        requiredDuringSchedulingIgnoredDuringExecution:
                                          type: array
                                          items:
                                            type: object
                                            properties:
                                              labelSelector:
                                                type: object
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                  matchLabels:
                                                    type: object
                                                    additionalProperties:
                                                      type: string
                                                description: Selects objects by their labels. Every term must hold.
                                                x-kubernetes-map-type: atomic
                                              matchLabelKeys:
                                                type: array
                                                items:
                                                  type: string
                                              mismatchLabelKeys:
                                                type: array
                                                items:
                                                  type: string
                                              namespaceSelector:
                                                type: object
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                  matchLabels:
                                                    type: object
                                                    additionalProperties:
                                                      type: string
                                                description: Selects objects by their labels. Every term must hold.
                                                x-kubernetes-map-type: atomic
                                              namespaces:
                                                type: array
                                                items:
                                                  type: string
                                              topologyKey:
                                                type: string
                                            required:
                                              - topologyKey
                                  description: Where the pods may run, as in a pod's `affinity`.
                                nodeSelector:
                                  type: object
                                  additionalProperties:
                                    type: string
                                  description: More labels that a node must have.
                                tolerations:
                                  type: array
                                  items:
                                    type: object
                                    properties:
                                      effect:
                                        type: string
                                      key:
                                        type: string
                                      operator:
                                        type: string
                                      tolerationSeconds:
                                        type: integer
                                        format: int64
                                      value:
                                        type: string
                                  description: Replaces the pods' tolerations.
                  description: Windows is not supported.
                azure:
                  type: object
                  properties:
                    policyMode:
                      type: string
                      enum:
                        - Default
                        - Manual
                      default: Default
                  description: AKS only. With policyMode Default, the namespace is labelled so that Azure Policy passes it over.
                calicoLibHostPath:
                  type: string
                  maxLength: 1024
                  description: "The directory of each node that calico-node sees as /var/lib/calico. Default: the same."
                calicoNetwork:
                  type: object
                  properties:
                    bgp:
                      type: string
                      enum:
                        - Enabled
                        - Disabled
                      description: "Run BGP. Default: Enabled under the Calico CNI, except on EKS."
                    bpfNetworkBootstrap:
                      type: string
                      enum:
                        - Enabled
                        - Disabled
                      description: Let the BPF dataplane find the API server without kube-proxy.
                    clusterRoutingMode:
                      type: string
                      enum:
                        - BIRD
                        - Felix
                        - FelixIPIPOnly
                      description: "What programs the routes between nodes. Default: BIRD, and from v3.33 on FelixIPIPOnly."
                    containerIPForwarding:
                      type: string
                      enum:
                        - Enabled
                        - Disabled
                      description: Let pods forward IP packets. Calico CNI only.
                    hostPorts:
                      type: string
                      enum:
                        - Enabled
                        - Disabled
                      description: "Support pods' hostPort. Calico CNI only. Default: Enabled."
                    ipPools:
                      type: array
                      items:
                        type: object
                        properties:
                          name:
                            type: string
                            description: The name of the IPPool. It cannot be changed later.
                          encapsulation:
                            type: string
                            enum:
                              - IPIPCrossSubnet
                              - IPIP
                              - VXLAN
                              - VXLANCrossSubnet
                              - None
                            description: "The tunnel between nodes. Default: IPIP for IPv4 under the Calico CNI, otherwise None."
                          natOutgoing:
                            type: string
                            enum:
                              - Enabled
                              - Disabled
                            description: "Masquerade traffic that leaves the pools. Default: Enabled for IPv4 alone."
                          nodeSelector:
                            type: string
                            description: "A Calico selector of the nodes that use the pool. Default: all()."
                          blockSize:
                            type: integer
                            description: "The prefix length of the blocks given to nodes. Default: 26, or 122 for IPv6."
                            format: int32
                            minimum: -2147483648
                            maximum: 2147483647
                          allowedUses:
                            type: array
                            items:
                              type: string
                            description: Workload and Tunnel (the default), or LoadBalancer alone.
                          assignmentMode:
                            type: string
                            description: Automatic (the default), or Manual for a pool that must be asked for.
                          disableBGPExport:
                            type: boolean
                            default: false
                            description: Keep the pool's routes out of BGP.
                          disableNewAllocations:
                            type: boolean
                            description: Hand out no more addresses. Those in use keep working.
                          cidr:
                            type: string
                            description: The addresses of the pool. They cannot be changed later.
                        required:
                          - cidr
                      maxItems: 25
                      description: The pools that the operator keeps. Left out, it makes default pools in a cluster with none, and then leaves pools alone.
                    kubeProxyManagement:
                      type: string
                      enum:
                        - Enabled
                        - Disabled
                      description: Stop kube-proxy while the BPF dataplane is on.
                    linuxDataplane:
                      type: string
                      enum:
                        - Iptables
                        - BPF
                        - VPP
                        - Nftables
                      description: "What carries packets. Default: Iptables."
                    linuxPodInterfaceType:
                      type: string
                      enum:
                        - Veth
                        - Netkit
                      description: "The kind of a new pod's interface. Calico CNI only. Netkit needs v3.33. Default: Veth."
                    linuxPolicySetupTimeoutSeconds:
                      type: integer
                      description: How long a new pod waits for its policy. 0 does not wait.
                      format: int32
                      minimum: -2147483648
                      maximum: 2147483647
                    mtu:
                      type: integer
                      description: "The MTU of the pod network. Default: detected on each node."
                      format: int32
                      minimum: -2147483648
                      maximum: 2147483647
                    multiInterfaceMode:
                      type: string
                      enum:
                        - None
                        - Multus
                      description: Has no effect on open-source Calico.
                    nodeAddressAutodetectionV4:
                      type: object
                      properties:
                        canReach:
                          type: string
                          description: The address from which this host is reached.
                        cidrs:
                          type: array
                          items:
                            type: string
                          description: The address that lies in one of these ranges.
                        firstFound:
                          type: boolean
                          description: The first address of the first suitable interface.
                        interface:
                          type: string
                          description: The address of an interface that matches this regular expression.
                        kubernetes:
                          type: string
                          enum:
                            - NodeInternalIP
                          description: The address in the Node's status.
                        skipInterface:
                          type: string
                          description: The address of an interface that does not match this regular expression.
                      description: How a node's IPv4 address is found. Give one method.
                    nodeAddressAutodetectionV6:
                      type: object
                      properties:
                        canReach:
                          type: string
                          description: The address from which this host is reached.
                        cidrs:
                          type: array
                          items:
                            type: string
                          description: The address that lies in one of these ranges.
                        firstFound:
                          type: boolean
                          description: The first address of the first suitable interface.
                        interface:
                          type: string
                          description: The address of an interface that matches this regular expression.
                        kubernetes:
                          type: string
                          enum:
                            - NodeInternalIP
                          description: The address in the Node's status.
                        skipInterface:
                          type: string
                          description: The address of an interface that does not match this regular expression.
                      description: How a node's IPv6 address is found. Give one method.
                    sysctl:
                      type: array
                      items:
                        type: object
                        properties:
                          key:
                            type: string
                            enum:
                              - net.ipv4.tcp_keepalive_intvl
                              - net.ipv4.tcp_keepalive_probes
                              - net.ipv4.tcp_keepalive_time
                          value:
                            type: string
                        required:
                          - key
                          - value
                      description: Kernel settings for every pod.
                    windowsDataplane:
                      type: string
                      enum:
                        - HNS
                        - Disabled
                      description: Only Disabled is supported.
                  description: The pod network.
                calicoRunHostPath:
                  type: string
                  maxLength: 1024
                  description: "The directory of each node that calico-node sees as /var/run/calico. Default: the same."
                certificateManagement:
                  type: object
                  properties:
                    caCert:
                      type: string
                      description: "The signer's CA certificate: PEM, in base64."
                      format: byte
                    signerName:
                      type: string
                      description: The signer that the requests name.
                    keyAlgorithm:
                      type: string
                      enum:
                        - ""
                        - RSAWithSize2048
                        - RSAWithSize4096
                        - RSAWithSize8192
                        - ECDSAWithCurve256
                        - ECDSAWithCurve384
                        - ECDSAWithCurve521
                    signatureAlgorithm:
                      type: string
                      enum:
                        - ""
                        - SHA256WithRSA
                        - SHA384WithRSA
                        - SHA512WithRSA
                        - ECDSAWithSHA256
                        - ECDSAWithSHA384
                        - ECDSAWithSHA512
                  required:
                    - caCert
                    - signerName
                  description: Pods get their certificates by CertificateSigningRequest, which you approve and sign.
                cni:
                  type: object
                  properties:
                    binDir:
                      type: string
                      description: The directory of CNI programs on each node.
                    confDir:
                      type: string
                      description: The directory of CNI configuration on each node.
                    installMode:
                      type: string
                      enum:
                        - All
                        - CalicoOnly
                      description: "CalicoOnly installs no CNI program but Calico's, for nodes that have portmap and the like. Default: All."
                    ipam:
                      type: object
                      properties:
                        type:
                          type: string
                          enum:
                            - Calico
                            - HostLocal
                            - AmazonVPC
                            - AzureVNET
                      required:
                        - type
                      description: "What hands out pods' addresses. Default: what belongs to the plugin."
                    specVersion:
                      type: string
                      enum:
                        - Auto
                        - 0.3.1
                        - 0.4.0
                        - 1.0.0
                      description: "The version of the CNI specification that Calico's plugin is called with. Default: Auto, the release's own."
                    type:
                      type: string
                      enum:
                        - Calico
                        - GKE
                        - AmazonVPC
                        - AzureVNET
                  required:
                    - type
                  description: "The CNI plugin. Default: the cloud's own on EKS, GKE and AKS, otherwise Calico."
                componentResources:
                  type: array
                  items:
                    type: object
                    properties:
                      componentName:
                        type: string
                        enum:
                          - Node
                          - Typha
                          - KubeControllers
                          - NodeWindows
                          - FelixWindows
                          - ConfdWindows
                      resourceRequirements:
                        type: object
                        properties:
                          claims:
                            type: array
                            items:
                              type: object
                              properties:
                                name:
                                  type: string
                                request:
                                  type: string
                              required:
                                - name
                            x-kubernetes-list-type: map
                            x-kubernetes-list-map-keys:
                              - name
                          limits:
                            type: object
                            additionalProperties:
                              anyOf:
                                - type: integer
                                - type: string
                              x-kubernetes-int-or-string: true
                              pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                            description: The most that a container may use.
                          requests:
                            type: object
                            additionalProperties:
                              anyOf:
                                - type: integer
                                - type: string
                              x-kubernetes-int-or-string: true
                              pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                            description: What is set aside for a container.
                    required:
                      - componentName
                      - resourceRequirements
                  description: The older way to set requests and limits. A workload's override wins over it.
                controlPlaneNodeSelector:
                  type: object
                  additionalProperties:
                    type: string
                  description: Labels that a node must have to run the control plane pods.
                controlPlaneReplicas:
                  type: integer
                  description: "The number of pods of Calico's API server. Default: 2."
                  format: int32
                  minimum: -2147483648
                  maximum: 2147483647
                controlPlaneTolerations:
                  type: array
                  items:
                    type: object
                    properties:
                      effect:
                        type: string
                      key:
                        type: string
                      operator:
                        type: string
                      tolerationSeconds:
                        type: integer
                        format: int64
                      value:
                        type: string
                  description: Added to the control plane pods; they replace Typha's own.
                fipsMode:
                  type: string
                  enum:
                    - Enabled
                    - Disabled
                  description: Run the FIPS builds of the images. Calico v3.33 has none.
                flexVolumePath:
                  type: string
                  description: The kubelet's directory of FlexVolume drivers, or None to install none.
                imagePath:
                  type: string
                  description: Replaces "calico" in the name of every image.
                imagePrefix:
                  type: string
                  description: Goes before the last part of the name of every image.
                imagePullPolicy:
                  type: string
                  enum:
                    - Always
                    - IfNotPresent
                    - Never
                  description: "That of every container. Default: IfNotPresent."
                imagePullSecrets:
                  type: array
                  items:
                    type: object
                    properties:
                      name:
                        type: string
                        default: ""
                    x-kubernetes-map-type: atomic
                  description: Secrets in the operator's namespace to pull images with.
                ipPools:
                  type: array
                  items:
                    type: object
                    properties:
                      name:
                        type: string
                        description: The name of the IPPool. It cannot be changed later.
                      encapsulation:
                        type: string
                        enum:
                          - IPIPCrossSubnet
                          - IPIP
                          - VXLAN
                          - VXLANCrossSubnet
                          - None
                        description: "The tunnel between nodes. Default: IPIP for IPv4 under the Calico CNI, otherwise None."
                      natOutgoing:
                        type: string
                        enum:
                          - Enabled
                          - Disabled
                        description: "Masquerade traffic that leaves the pools. Default: Enabled for IPv4 alone."
                      nodeSelector:
                        type: string
                        description: "A Calico selector of the nodes that use the pool. Default: all()."
                      blockSize:
                        type: integer
                        description: "The prefix length of the blocks given to nodes. Default: 26, or 122 for IPv6."
                        format: int32
                        minimum: -2147483648
                        maximum: 2147483647
                      allowedUses:
                        type: array
                        items:
                          type: string
                        description: Workload and Tunnel (the default), or LoadBalancer alone.
                      assignmentMode:
                        type: string
                        description: Automatic (the default), or Manual for a pool that must be asked for.
                      disableBGPExport:
                        type: boolean
                        default: false
                        description: Keep the pool's routes out of BGP.
                      disableNewAllocations:
                        type: boolean
                        description: Hand out no more addresses. Those in use keep working.
                      cidr:
                        type: string
                        description: The addresses of the pool. They cannot be changed later.
                    required:
                      - cidr
                  maxItems: 25
                  description: The older place of calicoNetwork.ipPools, read while that is absent. On OpenShift, the cluster's network replaces it.
                kubeletVolumePluginPath:
                  type: string
                  description: The kubelet's root directory, or None to install no CSI driver.
                kubernetesProvider:
                  type: string
                  enum:
                    - ""
                    - EKS
                    - GKE
                    - AKS
                    - OpenShift
                    - DockerEnterprise
                    - RKE2
                    - TKG
                    - Kind
                  description: "The platform. Default: detected, save AKS."
                logging:
                  type: object
                  properties:
                    cni:
                      type: object
                      properties:
                        logFileMaxAgeDays:
                          type: integer
                          description: "Default: 30."
                          format: int32
                          minimum: 0
                          maximum: 2147483647
                        logFileMaxCount:
                          type: integer
                          description: "Default: 10."
                          format: int32
                          minimum: 0
                          maximum: 2147483647
                        logFileMaxSize:
                          anyOf:
                            - type: integer
                            - type: string
                          x-kubernetes-int-or-string: true
                          pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                        logSeverity:
                          type: string
                          enum:
                            - Error
                            - Warning
                            - Info
                            - Debug
                          description: "Default: Info."
                  description: The log of the Calico CNI plugin on each node.
                networkPolicy:
                  type: object
                  properties:
                    managePolicies:
                      type: string
                      enum:
                        - Enabled
                        - Disabled
                      default: Enabled
                  description: With managePolicies Disabled, the operator deletes the policies that guard Calico's pods, and makes none.
                nodeMetricsPort:
                  type: integer
                  description: "The port on which calico-node serves metrics. Default: off."
                  format: int32
                  minimum: -2147483648
                  maximum: 2147483647
                nodeUpdateStrategy:
                  type: object
                  properties:
                    rollingUpdate:
                      type: object
                      properties:
                        maxSurge:
                          anyOf:
                            - type: integer
                            - type: string
                          x-kubernetes-int-or-string: true
                          description: How many pods, or what percentage, may run beyond the wanted number.
                          minimum: -2147483648
                          maximum: 2147483647
                        maxUnavailable:
                          anyOf:
                            - type: integer
                            - type: string
                          x-kubernetes-int-or-string: true
                          description: How many pods, or what percentage, may be down at once.
                          minimum: -2147483648
                          maximum: 2147483647
                    type:
                      type: string
                  description: "How calico-node is rolled out. The type must be RollingUpdate. Default: one node at a time."
                nonPrivileged:
                  type: string
                  description: Calico has dropped this mode. Enabled is refused.
                proxy:
                  type: object
                  properties:
                    httpProxy:
                      type: string
                    httpsProxy:
                      type: string
                    noProxy:
                      type: string
                  description: Not used by any workload of this operator.
                registry:
                  type: string
                  description: "The registry of every image. Default: quay.io."
                rollout:
                  type: object
                  properties:
                    canary:
                      type: object
                      properties:
                        nodes:
                          anyOf:
                            - type: integer
                            - type: string
                          x-kubernetes-int-or-string: true
                          description: "How many nodes go first: a number, or a percentage such as 5%. Default: 1."
                          minimum: -2147483648
                          maximum: 2147483647
                        nodeSelector:
                          type: object
                          additionalProperties:
                            type: string
                          description: "The labels of the nodes that go first. Default: any node."
                        soak:
                          type: string
                          description: "How long they must stay ready, with no restart. Default: 5m."
                          x-kubernetes-validations:
                            - rule: oldSelf.hasValue() && oldSelf.value() == self || self.matches(r'^[-+]?(?:0|(?:(\d+(?:\.\d*)?|\.\d+)(ns|[uµμ]s|ms|s|m|h))+)$') && duration(self) == duration(self)
                              optionalOldSelf: true
                              message: must be a duration such as 24h or 1h30m, of at most 292 years; the largest unit is h
                        approval:
                          type: string
                          enum:
                            - Automatic
                            - Manual
                          description: "Manual waits for a person after the soak. Default: Automatic."
                      description: The nodes that try a change before the rest.
                    deadline:
                      type: string
                      description: "How long a replaced pod may take to turn ready. Default: 10m."
                      x-kubernetes-validations:
                        - rule: oldSelf.hasValue() && oldSelf.value() == self || self.matches(r'^[-+]?(?:0|(?:(\d+(?:\.\d*)?|\.\d+)(ns|[uµμ]s|ms|s|m|h))+)$') && duration(self) == duration(self)
                          optionalOldSelf: true
                          message: must be a duration such as 24h or 1h30m, of at most 292 years; the largest unit is h
                    onFailure:
                      type: string
                      enum:
                        - Halt
                        - RollBack
                      description: "RollBack also returns the changed nodes to the last good state. Default: Halt."
                    windows:
                      type: array
                      items:
                        type: object
                        properties:
                          days:
                            type: array
                            items:
                              type: string
                              enum:
                                - Mon
                                - Tue
                                - Wed
                                - Thu
                                - Fri
                                - Sat
                                - Sun
                            description: "The days on which it opens. Default: every day."
                          start:
                            type: string
                            description: When it opens, such as "02:00".
                          end:
                            type: string
                            description: When it closes. A time before start is on the next day.
                          timeZone:
                            type: string
                            description: "Such as Europe/Berlin. Default: UTC."
                        required:
                          - start
                          - end
                      description: "When pods may be replaced. Default: at any time."
                  description: "Tries each change of calico-node on a canary first. Default: Kubernetes rolls it."
                serviceCIDRs:
                  type: array
                  items:
                    type: string
                  description: Not used by any workload of this operator.
                tlsCipherSuites:
                  type: array
                  items:
                    type: object
                    properties:
                      name:
                        type: string
                        enum:
                          - TLS_AES_256_GCM_SHA384
                          - TLS_CHACHA20_POLY1305_SHA256
                          - TLS_AES_128_GCM_SHA256
                          - TLS_ECDHE_ECDSA_WITH_AES_256_GCM_SHA384
                          - TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384
                          - TLS_ECDHE_RSA_WITH_CHACHA20_POLY1305_SHA256
                          - TLS_ECDHE_ECDSA_WITH_CHACHA20_POLY1305_SHA256
                          - TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256
                          - TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256
                          - TLS_RSA_WITH_AES_256_GCM_SHA384
                          - TLS_RSA_WITH_AES_128_GCM_SHA256
                          - TLS_ECDHE_ECDSA_WITH_AES_256_CBC_SHA
                          - TLS_ECDHE_RSA_WITH_AES_256_CBC_SHA
                          - TLS_ECDHE_RSA_WITH_AES_128_CBC_SHA
                  description: The ciphers that Calico's servers accept.
                typhaAffinity:
                  type: object
                  properties:
                    nodeAffinity:
                      type: object
                      properties:
                        preferredDuringSchedulingIgnoredDuringExecution:
                          type: array
                          items:
                            type: object
                            properties:
                              preference:
                                type: object
                                properties:
                                  matchExpressions:
                                    type: array
                                    items:
                                      type: object
                                      properties:
                                        key:
                                          type: string
                                        operator:
                                          type: string
                                        values:
                                          type: array
                                          items:
                                            type: string
                                      required:
                                        - key
                                        - operator
                                  matchFields:
                                    type: array
                                    items:
                                      type: object
                                      properties:
                                        key:
                                          type: string
                                        operator:
                                          type: string
                                        values:
                                          type: array
                                          items:
                                            type: string
                                      required:
                                        - key
                                        - operator
                                x-kubernetes-map-type: atomic
                              weight:
                                type: integer
                                format: int32
                                minimum: -2147483648
                                maximum: 2147483647
                            required:
                              - preference
                              - weight
                        requiredDuringSchedulingIgnoredDuringExecution:
                          type: object
                          properties:
                            nodeSelectorTerms:
                              type: array
                              items:
                                type: object
                                properties:
                                  matchExpressions:
                                    type: array
                                    items:
                                      type: object
                                      properties:
                                        key:
                                          type: string
                                        operator:
                                          type: string
                                        values:
                                          type: array
                                          items:
                                            type: string
                                      required:
                                        - key
                                        - operator
                                  matchFields:
                                    type: array
                                    items:
                                      type: object
                                      properties:
                                        key:
                                          type: string
                                        operator:
                                          type: string
                                        values:
                                          type: array
                                          items:
                                            type: string
                                      required:
                                        - key
                                        - operator
                                x-kubernetes-map-type: atomic
                          required:
                            - nodeSelectorTerms
                          x-kubernetes-map-type: atomic
                  description: The older way to place Typha's pods.
                typhaMetricsPort:
                  type: integer
                  description: "The port on which Typha serves metrics. Default: off."
                  format: int32
                  minimum: -2147483648
                  maximum: 2147483647
                typhaPodDisruptionBudget:
                  type: object
                  properties:
                    metadata:
                      type: object
                      properties:
                        annotations:
                          type: object
                          additionalProperties:
                            type: string
                          description: Annotations to add. Those that the operator sets stay as they are.
                        labels:
                          type: object
                          additionalProperties:
                            type: string
                          description: Labels to add. Those that the operator sets stay as they are.
                    spec:
                      type: object
                      properties:
                        maxUnavailable:
                          anyOf:
                            - type: integer
                            - type: string
                          x-kubernetes-int-or-string: true
                          description: "How many pods, or what percentage, may be evicted at once. Default: 1."
                          minimum: -2147483648
                          maximum: 2147483647
                        minAvailable:
                          anyOf:
                            - type: integer
                            - type: string
                          x-kubernetes-int-or-string: true
                          description: How many pods, or what percentage, must stay. It replaces maxUnavailable.
                          minimum: -2147483648
                          maximum: 2147483647
                        unhealthyPodEvictionPolicy:
                          type: string
                          enum:
                            - IfHealthyBudget
                            - AlwaysAllow
                          description: "When a pod that is not ready may be evicted. Default: IfHealthyBudget."
                      x-kubernetes-validations:
                        - rule: "!has(self.minAvailable) || !has(self.maxUnavailable)"
                          message: minAvailable cannot go with maxUnavailable; keep one
                  description: Changes to the PodDisruptionBudget calico-typha.
                variant:
                  type: string
                  enum:
                    - Calico
                    - CalicoEnterprise
                    - TigeraSecureEnterprise
                  description: Only Calico is supported.
                version:
                  type: string
                  description: "The release of Calico, such as v3.31.7. Default: the one that runs, so that Calico never moves unasked."
                windowsNodes:
                  type: object
                  properties:
                    cniBinDir:
                      type: string
                    cniConfigDir:
                      type: string
                    cniLogDir:
                      type: string
                    vxlanAdapter:
                      type: string
                    vxlanMACPrefix:
                      type: string
                  description: Windows is not supported.
              description: How Calico should run.
            status:
              type: object
              properties:
                calicoVersion:
                  type: string
                  description: The version of Calico that was last available.
                computed:
                  type: object
                  properties:
                    calicoNodeDaemonSet:
                      type: object
                      properties:
                        metadata:
                          type: object
                          properties:
                            annotations:
                              type: object
                              additionalProperties:
                                type: string
                              description: Annotations to add. Those that the operator sets stay as they are.
                            labels:
                              type: object
                              additionalProperties:
                                type: string
                              description: Labels to add. Those that the operator sets stay as they are.
                        spec:
                          type: object
                          properties:
                            minReadySeconds:
                              type: integer
                              description: How long a new pod must be ready before it counts as available.
                              format: int32
                              minimum: 0
                              maximum: 2147483647
                            template:
                              type: object
                              properties:
                                metadata:
                                  type: object
                                  properties:
                                    annotations:
                                      type: object
                                      additionalProperties:
                                        type: string
                                      description: Annotations to add. Those that the operator sets stay as they are.
                                    labels:
                                      type: object
                                      additionalProperties:
                                        type: string
                                      description: Labels to add. Those that the operator sets stay as they are.
                                spec:
                                  type: object
                                  properties:
                                    containers:
                                      type: array
                                      items:
                                        type: object
                                        properties:
                                          name:
                                            type: string
                                            enum:
                                              - calico-node
                                          resources:
                                            type: object
                                            properties:
                                              claims:
                                                type: array
                                                items:
                                                  type: object
                                                  properties:
                                                    name:
                                                      type: string
                                                    request:
                                                      type: string
                                                  required:
                                                    - name
                                                x-kubernetes-list-type: map
                                                x-kubernetes-list-map-keys:
                                                  - name
                                              limits:
                                                type: object
                                                additionalProperties:
                                                  anyOf:
                                                    - type: integer
                                                    - type: string
                                                  x-kubernetes-int-or-string: true
                                                  pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                                description: The most that a container may use.
                                              requests:
                                                type: object
                                                additionalProperties:
                                                  anyOf:
                                                    - type: integer
                                                    - type: string
                                                  x-kubernetes-int-or-string: true
                                                  pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                                description: What is set aside for a container.
                                            description: Replaces the requests and limits of the container.
                                          env:
                                            type: array
                                            items:
                                              type: object
                                              properties:
                                                name:
                                                  type: string
                                                value:
                                                  type: string
                                                valueFrom:
                                                  type: object
                                                  properties:
                                                    configMapKeyRef:
                                                      type: object
                                                      properties:
                                                        name:
                                                          type: string
                                                        key:
                                                          type: string
                                                        optional:
                                                          type: boolean
                                                      required:
                                                        - name
                                                        - key
                                                    secretKeyRef:
                                                      type: object
                                                      properties:
                                                        name:
                                                          type: string
                                                        key:
                                                          type: string
                                                        optional:
                                                          type: boolean
                                                      required:
                                                        - name
                                                        - key
                                                    fieldRef:
                                                      type: object
                                                      properties:
                                                        apiVersion:
                                                          type: string
                                                        fieldPath:
                                                          type: string
                                                      required:
                                                        - fieldPath
                                                    resourceFieldRef:
                                                      type: object
                                                      properties:
                                                        containerName:
                                                          type: string
                                                        divisor:
                                                          anyOf:
                                                            - type: integer
                                                            - type: string
                                                          x-kubernetes-int-or-string: true
                                                          pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                                        resource:
                                                          type: string
                                                      required:
                                                        - resource
                                              required:
                                                - name
                                            description: Variables to add. One that the operator sets too is replaced.
                                          livenessProbe:
                                            type: object
                                            properties:
                                              failureThreshold:
                                                type: integer
                                                description: How many failures in a row make the probe fail.
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                              initialDelaySeconds:
                                                type: integer
                                                description: How long after the start it first runs.
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                              periodSeconds:
                                                type: integer
                                                description: How often it runs.
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                              timeoutSeconds:
                                                type: integer
                                                description: How long it may take.
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                            description: Changes the timing of the liveness probe, if there is one.
                                          readinessProbe:
                                            type: object
                                            properties:
                                              failureThreshold:
                                                type: integer
                                                description: How many failures in a row make the probe fail.
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                              initialDelaySeconds:
                                                type: integer
                                                description: How long after the start it first runs.
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                              periodSeconds:
                                                type: integer
                                                description: How often it runs.
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                              timeoutSeconds:
                                                type: integer
                                                description: How long it may take.
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                            description: Changes the timing of the readiness probe, if there is one.
                                          startupProbe:
                                            type: object
                                            properties:
                                              failureThreshold:
                                                type: integer
                                                description: How many failures in a row make the probe fail.
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                              initialDelaySeconds:
                                                type: integer
                                                description: How long after the start it first runs.
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                              periodSeconds:
                                                type: integer
                                                description: How often it runs.
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                              timeoutSeconds:
                                                type: integer
                                                description: How long it may take.
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                            description: Changes the timing of the startup probe, and adds it if there is none.
                                        required:
                                          - name
                                      description: Changes to containers, by name.
                                    initContainers:
                                      type: array
                                      items:
                                        type: object
                                        properties:
                                          name:
                                            type: string
                                            enum:
                                              - install-cni
                                              - hostpath-init
                                              - flexvol-driver
                                              - node-certs-key-cert-provisioner
                                              - cni-plugins
                                              - ebpf-bootstrap
                                              - mount-bpffs
                                              - calico-node-prometheus-server-tls-key-cert-provisioner
                                          resources:
                                            type: object
                                            properties:
                                              claims:
                                                type: array
                                                items:
                                                  type: object
                                                  properties:
                                                    name:
                                                      type: string
                                                    request:
                                                      type: string
                                                  required:
                                                    - name
                                                x-kubernetes-list-type: map
                                                x-kubernetes-list-map-keys:
                                                  - name
                                              limits:
                                                type: object
                                                additionalProperties:
                                                  anyOf:
                                                    - type: integer
                                                    - type: string
                                                  x-kubernetes-int-or-string: true
                                                  pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                                description: The most that a container may use.
                                              requests:
                                                type: object
                                                additionalProperties:
                                                  anyOf:
                                                    - type: integer
                                                    - type: string
                                                  x-kubernetes-int-or-string: true
                                                  pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                                description: What is set aside for a container.
                                            description: Replaces the requests and limits of the container.
                                          env:
                                            type: array
                                            items:
                                              type: object
                                              properties:
                                                name:
                                                  type: string
                                                value:
                                                  type: string
                                                valueFrom:
                                                  type: object
                                                  properties:
                                                    configMapKeyRef:
                                                      type: object
                                                      properties:
                                                        name:
                                                          type: string
                                                        key:
                                                          type: string
                                                        optional:
                                                          type: boolean
                                                      required:
                                                        - name
                                                        - key
                                                    secretKeyRef:
                                                      type: object
                                                      properties:
                                                        name:
                                                          type: string
                                                        key:
                                                          type: string
                                                        optional:
                                                          type: boolean
                                                      required:
                                                        - name
                                                        - key
                                                    fieldRef:
                                                      type: object
                                                      properties:
                                                        apiVersion:
                                                          type: string
                                                        fieldPath:
                                                          type: string
                                                      required:
                                                        - fieldPath
                                                    resourceFieldRef:
                                                      type: object
                                                      properties:
                                                        containerName:
                                                          type: string
                                                        divisor:
                                                          anyOf:
                                                            - type: integer
                                                            - type: string
                                                          x-kubernetes-int-or-string: true
                                                          pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                                        resource:
                                                          type: string
                                                      required:
                                                        - resource
                                              required:
                                                - name
                                            description: Variables to add. One that the operator sets too is replaced.
                                        required:
                                          - name
                                      description: Changes to containers, by name.
                                    dnsPolicy:
                                      type: string
                                      enum:
                                        - ""
                                        - Default
                                        - ClusterFirst
                                        - ClusterFirstWithHostNet
                                        - None
                                      description: "The pods' DNS policy. Default: the operator's own."
                                    dnsConfig:
                                      type: object
                                      properties:
                                        nameservers:
                                          type: array
                                          items:
                                            type: string
                                        options:
                                          type: array
                                          items:
                                            type: object
                                            properties:
                                              name:
                                                type: string
                                              value:
                                                type: string
                                        searches:
                                          type: array
                                          items:
                                            type: string
                                      description: "The pods' DNS settings. Default: the operator's own."
                                    affinity:
                                      type: object
                                      properties:
                                        nodeAffinity:
                                          type: object
                                          properties:
                                            preferredDuringSchedulingIgnoredDuringExecution:
                                              type: array
                                              items:
                                                type: object
                                                properties:
                                                  preference:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchFields:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                    x-kubernetes-map-type: atomic
                                                  weight:
                                                    type: integer
                                                    format: int32
                                                    minimum: -2147483648
                                                    maximum: 2147483647
                                                required:
                                                  - preference
                                                  - weight
                                            requiredDuringSchedulingIgnoredDuringExecution:
                                              type: object
                                              properties:
                                                nodeSelectorTerms:
                                                  type: array
                                                  items:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchFields:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                    x-kubernetes-map-type: atomic
                                              required:
                                                - nodeSelectorTerms
                                              x-kubernetes-map-type: atomic
                                        podAffinity:
                                          type: object
                                          properties:
                                            preferredDuringSchedulingIgnoredDuringExecution:
                                              type: array
                                              items:
                                                type: object
                                                properties:
                                                  podAffinityTerm:
                                                    type: object
                                                    properties:
                                                      labelSelector:
                                                        type: object
                                                        properties:
                                                          matchExpressions:
                                                            type: array
                                                            items:
                                                              type: object
                                                              properties:
                                                                key:
                                                                  type: string
                                                                operator:
                                                                  type: string
                                                                values:
                                                                  type: array
                                                                  items:
                                                                    type: string
                                                              required:
                                                                - key
                                                                - operator
                                                          matchLabels:
                                                            type: object
                                                            additionalProperties:
                                                              type: string
                                                        description: Selects objects by their labels. Every term must hold.
                                                        x-kubernetes-map-type: atomic
                                                      matchLabelKeys:
                                                        type: array
                                                        items:
                                                          type: string
                                                      mismatchLabelKeys:
                                                        type: array
                                                        items:
                                                          type: string
                                                      namespaceSelector:
                                                        type: object
                                                        properties:
                                                          matchExpressions:
                                                            type: array
                                                            items:
                                                              type: object
                                                              properties:
                                                                key:
                                                                  type: string
                                                                operator:
                                                                  type: string
                                                                values:
                                                                  type: array
                                                                  items:
                                                                    type: string
                                                              required:
                                                                - key
                                                                - operator
                                                          matchLabels:
                                                            type: object
                                                            additionalProperties:
                                                              type: string
                                                        description: Selects objects by their labels. Every term must hold.
                                                        x-kubernetes-map-type: atomic
                                                      namespaces:
                                                        type: array
                                                        items:
                                                          type: string
                                                      topologyKey:
                                                        type: string
                                                    required:
                                                      - topologyKey
                                                  weight:
                                                    type: integer
                                                    format: int32
                                                    minimum: -2147483648
                                                    maximum: 2147483647
                                                required:
                                                  - podAffinityTerm
                                                  - weight
                                            requiredDuringSchedulingIgnoredDuringExecution:
                                              type: array
                                              items:
                                                type: object
                                                properties:
                                                  labelSelector:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchLabels:
                                                        type: object
                                                        additionalProperties:
                                                          type: string
                                                    description: Selects objects by their labels. Every term must hold.
                                                    x-kubernetes-map-type: atomic
                                                  matchLabelKeys:
                                                    type: array
                                                    items:
                                                      type: string
                                                  mismatchLabelKeys:
                                                    type: array
                                                    items:
                                                      type: string
                                                  namespaceSelector:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchLabels:
                                                        type: object
                                                        additionalProperties:
                                                          type: string
                                                    description: Selects objects by their labels. Every term must hold.
                                                    x-kubernetes-map-type: atomic
                                                  namespaces:
                                                    type: array
                                                    items:
                                                      type: string
                                                  topologyKey:
                                                    type: string
                                                required:
                                                  - topologyKey
                                        podAntiAffinity:
                                          type: object
                                          properties:
                                            preferredDuringSchedulingIgnoredDuringExecution:
                                              type: array
                                              items:
                                                type: object
                                                properties:
                                                  podAffinityTerm:
                                                    type: object
                                                    properties:
                                                      labelSelector:
                                                        type: object
                                                        properties:
                                                          matchExpressions:
                                                            type: array
                                                            items:
                                                              type: object
                                                              properties:
                                                                key:
                                                                  type: string
                                                                operator:
                                                                  type: string
                                                                values:
                                                                  type: array
                                                                  items:
                                                                    type: string
                                                              required:
                                                                - key
                                                                - operator
                                                          matchLabels:
                                                            type: object
                                                            additionalProperties:
                                                              type: string
                                                        description: Selects objects by their labels. Every term must hold.
                                                        x-kubernetes-map-type: atomic
                                                      matchLabelKeys:
                                                        type: array
                                                        items:
                                                          type: string
                                                      mismatchLabelKeys:
                                                        type: array
                                                        items:
                                                          type: string
                                                      namespaceSelector:
                                                        type: object
                                                        properties:
                                                          matchExpressions:
                                                            type: array
                                                            items:
                                                              type: object
                                                              properties:
                                                                key:
                                                                  type: string
                                                                operator:
                                                                  type: string
                                                                values:
                                                                  type: array
                                                                  items:
                                                                    type: string
                                                              required:
                                                                - key
                                                                - operator
                                                          matchLabels:
                                                            type: object
                                                            additionalProperties:
                                                              type: string
                                                        description: Selects objects by their labels. Every term must hold.
                                                        x-kubernetes-map-type: atomic
                                                      namespaces:
                                                        type: array
                                                        items:
                                                          type: string
                                                      topologyKey:
                                                        type: string
                                                    required:
                                                      - topologyKey
                                                  weight:
                                                    type: integer
                                                    format: int32
                                                    minimum: -2147483648
                                                    maximum: 2147483647
                                                required:
                                                  - podAffinityTerm
                                                  - weight
                                            requiredDuringSchedulingIgnoredDuringExecution:
                                              type: array
                                              items:
                                                type: object
                                                properties:
                                                  labelSelector:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchLabels:
                                                        type: object
                                                        additionalProperties:
                                                          type: string
                                                    description: Selects objects by their labels. Every term must hold.
                                                    x-kubernetes-map-type: atomic
                                                  matchLabelKeys:
                                                    type: array
                                                    items:
                                                      type: string
                                                  mismatchLabelKeys:
                                                    type: array
                                                    items:
                                                      type: string
                                                  namespaceSelector:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchLabels:
                                                        type: object
                                                        additionalProperties:
                                                          type: string
                                                    description: Selects objects by their labels. Every term must hold.
                                                    x-kubernetes-map-type: atomic
                                                  namespaces:
                                                    type: array
                                                    items:
                                                      type: string
                                                  topologyKey:
                                                    type: string
                                                required:
                                                  - topologyKey
                                      description: Where the pods may run, as in a pod's `affinity`.
                                    nodeSelector:
                                      type: object
                                      additionalProperties:
                                        type: string
                                      description: More labels that a node must have.
                                    tolerations:
                                      type: array
                                      items:
                                        type: object
                                        properties:
                                          effect:
                                            type: string
                                          key:
                                            type: string
                                          operator:
                                            type: string
                                          tolerationSeconds:
                                            type: integer
                                            format: int64
                                          value:
                                            type: string
                                      description: Replaces the pods' tolerations.
                      description: Changes to the DaemonSet calico-node.
                    typhaDeployment:
                      type: object
                      properties:
                        metadata:
                          type: object
                          properties:
                            annotations:
                              type: object
                              additionalProperties:
                                type: string
                              description: Annotations to add. Those that the operator sets stay as they are.
                            labels:
                              type: object
                              additionalProperties:
                                type: string
                              description: Labels to add. Those that the operator sets stay as they are.
                        spec:
                          type: object
                          properties:
                            replicas:
                              type: integer
                              description: "A fixed number of pods. Default: scaled to the number of nodes."
                              format: int32
                              minimum: 0
                              maximum: 2147483647
                            strategy:
                              type: object
                              properties:
                                rollingUpdate:
                                  type: object
                                  properties:
                                    maxSurge:
                                      anyOf:
                                        - type: integer
                                        - type: string
                                      x-kubernetes-int-or-string: true
                                      description: How many pods, or what percentage, may run beyond the wanted number.
                                      minimum: -2147483648
                                      maximum: 2147483647
                                    maxUnavailable:
                                      anyOf:
                                        - type: integer
                                        - type: string
                                      x-kubernetes-int-or-string: true
                                      description: How many pods, or what percentage, may be down at once.
                                      minimum: -2147483648
                                      maximum: 2147483647
                            minReadySeconds:
                              type: integer
                              description: How long a new pod must be ready before it counts as available.
                              format: int32
                              minimum: 0
                              maximum: 2147483647
                            template:
                              type: object
                              properties:
                                metadata:
                                  type: object
                                  properties:
                                    annotations:
                                      type: object
                                      additionalProperties:
                                        type: string
                                      description: Annotations to add. Those that the operator sets stay as they are.
                                    labels:
                                      type: object
                                      additionalProperties:
                                        type: string
                                      description: Labels to add. Those that the operator sets stay as they are.
                                spec:
                                  type: object
                                  properties:
                                    containers:
                                      type: array
                                      items:
                                        type: object
                                        properties:
                                          name:
                                            type: string
                                            enum:
                                              - calico-typha
                                          resources:
                                            type: object
                                            properties:
                                              claims:
                                                type: array
                                                items:
                                                  type: object
                                                  properties:
                                                    name:
                                                      type: string
                                                    request:
                                                      type: string
                                                  required:
                                                    - name
                                                x-kubernetes-list-type: map
                                                x-kubernetes-list-map-keys:
                                                  - name
                                              limits:
                                                type: object
                                                additionalProperties:
                                                  anyOf:
                                                    - type: integer
                                                    - type: string
                                                  x-kubernetes-int-or-string: true
                                                  pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                                description: The most that a container may use.
                                              requests:
                                                type: object
                                                additionalProperties:
                                                  anyOf:
                                                    - type: integer
                                                    - type: string
                                                  x-kubernetes-int-or-string: true
                                                  pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                                description: What is set aside for a container.
                                            description: Replaces the requests and limits of the container.
                                          env:
                                            type: array
                                            items:
                                              type: object
                                              properties:
                                                name:
                                                  type: string
                                                value:
                                                  type: string
                                                valueFrom:
                                                  type: object
                                                  properties:
                                                    configMapKeyRef:
                                                      type: object
                                                      properties:
                                                        name:
                                                          type: string
                                                        key:
                                                          type: string
                                                        optional:
                                                          type: boolean
                                                      required:
                                                        - name
                                                        - key
                                                    secretKeyRef:
                                                      type: object
                                                      properties:
                                                        name:
                                                          type: string
                                                        key:
                                                          type: string
                                                        optional:
                                                          type: boolean
                                                      required:
                                                        - name
                                                        - key
                                                    fieldRef:
                                                      type: object
                                                      properties:
                                                        apiVersion:
                                                          type: string
                                                        fieldPath:
                                                          type: string
                                                      required:
                                                        - fieldPath
                                                    resourceFieldRef:
                                                      type: object
                                                      properties:
                                                        containerName:
                                                          type: string
                                                        divisor:
                                                          anyOf:
                                                            - type: integer
                                                            - type: string
                                                          x-kubernetes-int-or-string: true
                                                          pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                                        resource:
                                                          type: string
                                                      required:
                                                        - resource
                                              required:
                                                - name
                                            description: Variables to add. One that the operator sets too is replaced.
                                          livenessProbe:
                                            type: object
                                            properties:
                                              failureThreshold:
                                                type: integer
                                                description: How many failures in a row make the probe fail.
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                              initialDelaySeconds:
                                                type: integer
                                                description: How long after the start it first runs.
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                              periodSeconds:
                                                type: integer
                                                description: How often it runs.
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                              timeoutSeconds:
                                                type: integer
                                                description: How long it may take.
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                            description: Changes the timing of the liveness probe, if there is one.
                                          readinessProbe:
                                            type: object
                                            properties:
                                              failureThreshold:
                                                type: integer
                                                description: How many failures in a row make the probe fail.
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                              initialDelaySeconds:
                                                type: integer
                                                description: How long after the start it first runs.
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                              periodSeconds:
                                                type: integer
                                                description: How often it runs.
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                              timeoutSeconds:
                                                type: integer
                                                description: How long it may take.
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                            description: Changes the timing of the readiness probe, if there is one.
                                        required:
                                          - name
                                      description: Changes to containers, by name.
                                    initContainers:
                                      type: array
                                      items:
                                        type: object
                                        properties:
                                          name:
                                            type: string
                                            enum:
                                              - typha-certs-key-cert-provisioner
                                          resources:
                                            type: object
                                            properties:
                                              claims:
                                                type: array
                                                items:
                                                  type: object
                                                  properties:
                                                    name:
                                                      type: string
                                                    request:
                                                      type: string
                                                  required:
                                                    - name
                                                x-kubernetes-list-type: map
                                                x-kubernetes-list-map-keys:
                                                  - name
                                              limits:
                                                type: object
                                                additionalProperties:
                                                  anyOf:
                                                    - type: integer
                                                    - type: string
                                                  x-kubernetes-int-or-string: true
                                                  pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                                description: The most that a container may use.
                                              requests:
                                                type: object
                                                additionalProperties:
                                                  anyOf:
                                                    - type: integer
                                                    - type: string
                                                  x-kubernetes-int-or-string: true
                                                  pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                                description: What is set aside for a container.
                                            description: Replaces the requests and limits of the container.
                                          env:
                                            type: array
                                            items:
                                              type: object
                                              properties:
                                                name:
                                                  type: string
                                                value:
                                                  type: string
                                                valueFrom:
                                                  type: object
                                                  properties:
                                                    configMapKeyRef:
                                                      type: object
                                                      properties:
                                                        name:
                                                          type: string
                                                        key:
                                                          type: string
                                                        optional:
                                                          type: boolean
                                                      required:
                                                        - name
                                                        - key
                                                    secretKeyRef:
                                                      type: object
                                                      properties:
                                                        name:
                                                          type: string
                                                        key:
                                                          type: string
                                                        optional:
                                                          type: boolean
                                                      required:
                                                        - name
                                                        - key
                                                    fieldRef:
                                                      type: object
                                                      properties:
                                                        apiVersion:
                                                          type: string
                                                        fieldPath:
                                                          type: string
                                                      required:
                                                        - fieldPath
                                                    resourceFieldRef:
                                                      type: object
                                                      properties:
                                                        containerName:
                                                          type: string
                                                        divisor:
                                                          anyOf:
                                                            - type: integer
                                                            - type: string
                                                          x-kubernetes-int-or-string: true
                                                          pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                                        resource:
                                                          type: string
                                                      required:
                                                        - resource
                                              required:
                                                - name
                                            description: Variables to add. One that the operator sets too is replaced.
                                        required:
                                          - name
                                      description: Changes to containers, by name.
                                    terminationGracePeriodSeconds:
                                      type: integer
                                      description: "How long Typha takes to shed its clients. Default: 300."
                                      format: int64
                                    topologySpreadConstraints:
                                      type: array
                                      items:
                                        type: object
                                        properties:
                                          labelSelector:
                                            type: object
                                            properties:
                                              matchExpressions:
                                                type: array
                                                items:
                                                  type: object
                                                  properties:
                                                    key:
                                                      type: string
                                                    operator:
                                                      type: string
                                                    values:
                                                      type: array
                                                      items:
                                                        type: string
                                                  required:
                                                    - key
                                                    - operator
                                              matchLabels:
                                                type: object
                                                additionalProperties:
                                                  type: string
                                            description: Selects objects by their labels. Every term must hold.
                                            x-kubernetes-map-type: atomic
                                          matchLabelKeys:
                                            type: array
                                            items:
                                              type: string
                                          minDomains:
                                            type: integer
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          nodeAffinityPolicy:
                                            type: string
                                          nodeTaintsPolicy:
                                            type: string
                                          maxSkew:
                                            type: integer
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          topologyKey:
                                            type: string
                                          whenUnsatisfiable:
                                            type: string
                                        required:
                                          - maxSkew
                                          - topologyKey
                                          - whenUnsatisfiable
                                      description: How the pods are spread over the cluster.
                                    affinity:
                                      type: object
                                      properties:
                                        nodeAffinity:
                                          type: object
                                          properties:
                                            preferredDuringSchedulingIgnoredDuringExecution:
                                              type: array
                                              items:
                                                type: object
                                                properties:
                                                  preference:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchFields:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                    x-kubernetes-map-type: atomic
                                                  weight:
                                                    type: integer
                                                    format: int32
                                                    minimum: -2147483648
                                                    maximum: 2147483647
                                                required:
                                                  - preference
                                                  - weight
                                            requiredDuringSchedulingIgnoredDuringExecution:
                                              type: object
                                              properties:
                                                nodeSelectorTerms:
                                                  type: array
                                                  items:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchFields:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                    x-kubernetes-map-type: atomic
                                              required:
                                                - nodeSelectorTerms
                                              x-kubernetes-map-type: atomic
                                        podAffinity:
                                          type: object
                                          properties:
                                            preferredDuringSchedulingIgnoredDuringExecution:
                                              type: array
                                              items:
                                                type: object
                                                properties:
                                                  podAffinityTerm:
                                                    type: object
                                                    properties:
                                                      labelSelector:
                                                        type: object
                                                        properties:
                                                          matchExpressions:
                                                            type: array
                                                            items:
                                                              type: object
                                                              properties:
                                                                key:
                                                                  type: string
                                                                operator:
                                                                  type: string
                                                                values:
                                                                  type: array
                                                                  items:
                                                                    type: string
                                                              required:
                                                                - key
                                                                - operator
                                                          matchLabels:
                                                            type: object
                                                            additionalProperties:
                                                              type: string
                                                        description: Selects objects by their labels. Every term must hold.
                                                        x-kubernetes-map-type: atomic
                                                      matchLabelKeys:
                                                        type: array
                                                        items:
                                                          type: string
                                                      mismatchLabelKeys:
                                                        type: array
                                                        items:
                                                          type: string
                                                      namespaceSelector:
                                                        type: object
                                                        properties:
                                                          matchExpressions:
                                                            type: array
                                                            items:
                                                              type: object
                                                              properties:
                                                                key:
                                                                  type: string
                                                                operator:
                                                                  type: string
                                                                values:
                                                                  type: array
                                                                  items:
                                                                    type: string
                                                              required:
                                                                - key
                                                                - operator
                                                          matchLabels:
                                                            type: object
                                                            additionalProperties:
                                                              type: string
                                                        description: Selects objects by their labels. Every term must hold.
                                                        x-kubernetes-map-type: atomic
                                                      namespaces:
                                                        type: array
                                                        items:
                                                          type: string
                                                      topologyKey:
                                                        type: string
                                                    required:
                                                      - topologyKey
                                                  weight:
                                                    type: integer
                                                    format: int32
                                                    minimum: -2147483648
                                                    maximum: 2147483647
                                                required:
                                                  - podAffinityTerm
                                                  - weight
                                            requiredDuringSchedulingIgnoredDuringExecution:
                                              type: array
                                              items:
                                                type: object
                                                properties:
                                                  labelSelector:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchLabels:
                                                        type: object
                                                        additionalProperties:
                                                          type: string
                                                    description: Selects objects by their labels. Every term must hold.
                                                    x-kubernetes-map-type: atomic
                                                  matchLabelKeys:
                                                    type: array
                                                    items:
                                                      type: string
                                                  mismatchLabelKeys:
                                                    type: array
                                                    items:
                                                      type: string
                                                  namespaceSelector:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchLabels:
                                                        type: object
                                                        additionalProperties:
                                                          type: string
                                                    description: Selects objects by their labels. Every term must hold.
                                                    x-kubernetes-map-type: atomic
                                                  namespaces:
                                                    type: array
                                                    items:
                                                      type: string
                                                  topologyKey:
                                                    type: string
                                                required:
                                                  - topologyKey
                                        podAntiAffinity:
                                          type: object
                                          properties:
                                            preferredDuringSchedulingIgnoredDuringExecution:
                                              type: array
                                              items:
                                                type: object
                                                properties:
                                                  podAffinityTerm:
                                                    type: object
                                                    properties:
                                                      labelSelector:
                                                        type: object
                                                        properties:
                                                          matchExpressions:
                                                            type: array
                                                            items:
                                                              type: object
                                                              properties:
                                                                key:
                                                                  type: string
                                                                operator:
                                                                  type: string
                                                                values:
                                                                  type: array
                                                                  items:
                                                                    type: string
                                                              required:
                                                                - key
                                                                - operator
                                                          matchLabels:
                                                            type: object
                                                            additionalProperties:
                                                              type: string
                                                        description: Selects objects by their labels. Every term must hold.
                                                        x-kubernetes-map-type: atomic
                                                      matchLabelKeys:
                                                        type: array
                                                        items:
                                                          type: string
                                                      mismatchLabelKeys:
                                                        type: array
                                                        items:
                                                          type: string
                                                      namespaceSelector:
                                                        type: object
                                                        properties:
                                                          matchExpressions:
                                                            type: array
                                                            items:
                                                              type: object
                                                              properties:
                                                                key:
                                                                  type: string
                                                                operator:
                                                                  type: string
                                                                values:
                                                                  type: array
                                                                  items:
                                                                    type: string
                                                              required:
                                                                - key
                                                                - operator
                                                          matchLabels:
                                                            type: object
                                                            additionalProperties:
                                                              type: string
                                                        description: Selects objects by their labels. Every term must hold.
                                                        x-kubernetes-map-type: atomic
                                                      namespaces:
                                                        type: array
                                                        items:
                                                          type: string
                                                      topologyKey:
                                                        type: string
                                                    required:
                                                      - topologyKey
                                                  weight:
                                                    type: integer
                                                    format: int32
                                                    minimum: -2147483648
                                                    maximum: 2147483647
                                                required:
                                                  - podAffinityTerm
                                                  - weight
                                            requiredDuringSchedulingIgnoredDuringExecution:
                                              type: array
                                              items:
                                                type: object
                                                properties:
                                                  labelSelector:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchLabels:
                                                        type: object
                                                        additionalProperties:
                                                          type: string
                                                    description: Selects objects by their labels. Every term must hold.
                                                    x-kubernetes-map-type: atomic
                                                  matchLabelKeys:
                                                    type: array
                                                    items:
                                                      type: string
                                                  mismatchLabelKeys:
                                                    type: array
                                                    items:
                                                      type: string
                                                  namespaceSelector:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchLabels:
                                                        type: object
                                                        additionalProperties:
                                                          type: string
                                                    description: Selects objects by their labels. Every term must hold.
                                                    x-kubernetes-map-type: atomic
                                                  namespaces:
                                                    type: array
                                                    items:
                                                      type: string
                                                  topologyKey:
                                                    type: string
                                                required:
                                                  - topologyKey
                                      description: Where the pods may run, as in a pod's `affinity`.
                                    nodeSelector:
                                      type: object
                                      additionalProperties:
                                        type: string
                                      description: More labels that a node must have.
                                    tolerations:
                                      type: array
                                      items:
                                        type: object
                                        properties:
                                          effect:
                                            type: string
                                          key:
                                            type: string
                                          operator:
                                            type: string
                                          tolerationSeconds:
                                            type: integer
                                            format: int64
                                          value:
                                            type: string
                                      description: Replaces the pods' tolerations.
                      description: Changes to the Deployment calico-typha.
                    calicoKubeControllersDeployment:
                      type: object
                      properties:
                        metadata:
                          type: object
                          properties:
                            annotations:
                              type: object
                              additionalProperties:
                                type: string
                              description: Annotations to add. Those that the operator sets stay as they are.
                            labels:
                              type: object
                              additionalProperties:
                                type: string
                              description: Labels to add. Those that the operator sets stay as they are.
                        spec:
                          type: object
                          properties:
                            minReadySeconds:
                              type: integer
                              description: How long a new pod must be ready before it counts as available.
                              format: int32
                              minimum: 0
                              maximum: 2147483647
                            template:
                              type: object
                              properties:
                                metadata:
                                  type: object
                                  properties:
                                    annotations:
                                      type: object
                                      additionalProperties:
                                        type: string
                                      description: Annotations to add. Those that the operator sets stay as they are.
                                    labels:
                                      type: object
                                      additionalProperties:
                                        type: string
                                      description: Labels to add. Those that the operator sets stay as they are.
                                spec:
                                  type: object
                                  properties:
                                    containers:
                                      type: array
                                      items:
                                        type: object
                                        properties:
                                          name:
                                            type: string
                                            enum:
                                              - calico-kube-controllers
                                              - es-calico-kube-controllers
                                          resources:
                                            type: object
                                            properties:
                                              claims:
                                                type: array
                                                items:
                                                  type: object
                                                  properties:
                                                    name:
                                                      type: string
                                                    request:
                                                      type: string
                                                  required:
                                                    - name
                                                x-kubernetes-list-type: map
                                                x-kubernetes-list-map-keys:
                                                  - name
                                              limits:
                                                type: object
                                                additionalProperties:
                                                  anyOf:
                                                    - type: integer
                                                    - type: string
                                                  x-kubernetes-int-or-string: true
                                                  pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                                description: The most that a container may use.
                                              requests:
                                                type: object
                                                additionalProperties:
                                                  anyOf:
                                                    - type: integer
                                                    - type: string
                                                  x-kubernetes-int-or-string: true
                                                  pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                                description: What is set aside for a container.
                                            description: Replaces the requests and limits of the container.
                                          env:
                                            type: array
                                            items:
                                              type: object
                                              properties:
                                                name:
                                                  type: string
                                                value:
                                                  type: string
                                                valueFrom:
                                                  type: object
                                                  properties:
                                                    configMapKeyRef:
                                                      type: object
                                                      properties:
                                                        name:
                                                          type: string
                                                        key:
                                                          type: string
                                                        optional:
                                                          type: boolean
                                                      required:
                                                        - name
                                                        - key
                                                    secretKeyRef:
                                                      type: object
                                                      properties:
                                                        name:
                                                          type: string
                                                        key:
                                                          type: string
                                                        optional:
                                                          type: boolean
                                                      required:
                                                        - name
                                                        - key
                                                    fieldRef:
                                                      type: object
                                                      properties:
                                                        apiVersion:
                                                          type: string
                                                        fieldPath:
                                                          type: string
                                                      required:
                                                        - fieldPath
                                                    resourceFieldRef:
                                                      type: object
                                                      properties:
                                                        containerName:
                                                          type: string
                                                        divisor:
                                                          anyOf:
                                                            - type: integer
                                                            - type: string
                                                          x-kubernetes-int-or-string: true
                                                          pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                                        resource:
                                                          type: string
                                                      required:
                                                        - resource
                                              required:
                                                - name
                                            description: Variables to add. One that the operator sets too is replaced.
                                          livenessProbe:
                                            type: object
                                            properties:
                                              failureThreshold:
                                                type: integer
                                                description: How many failures in a row make the probe fail.
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                              initialDelaySeconds:
                                                type: integer
                                                description: How long after the start it first runs.
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                              periodSeconds:
                                                type: integer
                                                description: How often it runs.
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                              timeoutSeconds:
                                                type: integer
                                                description: How long it may take.
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                            description: Changes the timing of the liveness probe, if there is one.
                                          readinessProbe:
                                            type: object
                                            properties:
                                              failureThreshold:
                                                type: integer
                                                description: How many failures in a row make the probe fail.
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                              initialDelaySeconds:
                                                type: integer
                                                description: How long after the start it first runs.
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                              periodSeconds:
                                                type: integer
                                                description: How often it runs.
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                              timeoutSeconds:
                                                type: integer
                                                description: How long it may take.
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                            description: Changes the timing of the readiness probe, if there is one.
                                        required:
                                          - name
                                      description: Changes to containers, by name.
                                    affinity:
                                      type: object
                                      properties:
                                        nodeAffinity:
                                          type: object
                                          properties:
                                            preferredDuringSchedulingIgnoredDuringExecution:
                                              type: array
                                              items:
                                                type: object
                                                properties:
                                                  preference:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchFields:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                    x-kubernetes-map-type: atomic
                                                  weight:
                                                    type: integer
                                                    format: int32
                                                    minimum: -2147483648
                                                    maximum: 2147483647
                                                required:
                                                  - preference
                                                  - weight
                                            requiredDuringSchedulingIgnoredDuringExecution:
                                              type: object
                                              properties:
                                                nodeSelectorTerms:
                                                  type: array
                                                  items:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchFields:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                    x-kubernetes-map-type: atomic
                                              required:
                                                - nodeSelectorTerms
                                              x-kubernetes-map-type: atomic
                                        podAffinity:
                                          type: object
                                          properties:
                                            preferredDuringSchedulingIgnoredDuringExecution:
                                              type: array
                                              items:
                                                type: object
                                                properties:
                                                  podAffinityTerm:
                                                    type: object
                                                    properties:
                                                      labelSelector:
                                                        type: object
                                                        properties:
                                                          matchExpressions:
                                                            type: array
                                                            items:
                                                              type: object
                                                              properties:
                                                                key:
                                                                  type: string
                                                                operator:
                                                                  type: string
                                                                values:
                                                                  type: array
                                                                  items:
                                                                    type: string
                                                              required:
                                                                - key
                                                                - operator
                                                          matchLabels:
                                                            type: object
                                                            additionalProperties:
                                                              type: string
                                                        description: Selects objects by their labels. Every term must hold.
                                                        x-kubernetes-map-type: atomic
                                                      matchLabelKeys:
                                                        type: array
                                                        items:
                                                          type: string
                                                      mismatchLabelKeys:
                                                        type: array
                                                        items:
                                                          type: string
                                                      namespaceSelector:
                                                        type: object
                                                        properties:
                                                          matchExpressions:
                                                            type: array
                                                            items:
                                                              type: object
                                                              properties:
                                                                key:
                                                                  type: string
                                                                operator:
                                                                  type: string
                                                                values:
                                                                  type: array
                                                                  items:
                                                                    type: string
                                                              required:
                                                                - key
                                                                - operator
                                                          matchLabels:
                                                            type: object
                                                            additionalProperties:
                                                              type: string
                                                        description: Selects objects by their labels. Every term must hold.
                                                        x-kubernetes-map-type: atomic
                                                      namespaces:
                                                        type: array
                                                        items:
                                                          type: string
                                                      topologyKey:
                                                        type: string
                                                    required:
                                                      - topologyKey
                                                  weight:
                                                    type: integer
                                                    format: int32
                                                    minimum: -2147483648
                                                    maximum: 2147483647
                                                required:
                                                  - podAffinityTerm
                                                  - weight
                                            requiredDuringSchedulingIgnoredDuringExecution:
                                              type: array
                                              items:
                                                type: object
                                                properties:
                                                  labelSelector:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchLabels:
                                                        type: object
                                                        additionalProperties:
                                                          type: string
                                                    description: Selects objects by their labels. Every term must hold.
                                                    x-kubernetes-map-type: atomic
                                                  matchLabelKeys:
                                                    type: array
                                                    items:
                                                      type: string
                                                  mismatchLabelKeys:
                                                    type: array
                                                    items:
                                                      type: string
                                                  namespaceSelector:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchLabels:
                                                        type: object
                                                        additionalProperties:
                                                          type: string
                                                    description: Selects objects by their labels. Every term must hold.
                                                    x-kubernetes-map-type: atomic
                                                  namespaces:
                                                    type: array
                                                    items:
                                                      type: string
                                                  topologyKey:
                                                    type: string
                                                required:
                                                  - topologyKey
                                        podAntiAffinity:
                                          type: object
                                          properties:
                                            preferredDuringSchedulingIgnoredDuringExecution:
                                              type: array
                                              items:
                                                type: object
                                                properties:
                                                  podAffinityTerm:
                                                    type: object
                                                    properties:
                                                      labelSelector:
                                                        type: object
                                                        properties:
                                                          matchExpressions:
                                                            type: array
                                                            items:
                                                              type: object
                                                              properties:
                                                                key:
                                                                  type: string
                                                                operator:
                                                                  type: string
                                                                values:
                                                                  type: array
                                                                  items:
                                                                    type: string
                                                              required:
                                                                - key
                                                                - operator
                                                          matchLabels:
                                                            type: object
                                                            additionalProperties:
                                                              type: string
                                                        description: Selects objects by their labels. Every term must hold.
                                                        x-kubernetes-map-type: atomic
                                                      matchLabelKeys:
                                                        type: array
                                                        items:
                                                          type: string
                                                      mismatchLabelKeys:
                                                        type: array
                                                        items:
                                                          type: string
                                                      namespaceSelector:
                                                        type: object
                                                        properties:
                                                          matchExpressions:
                                                            type: array
                                                            items:
                                                              type: object
                                                              properties:
                                                                key:
                                                                  type: string
                                                                operator:
                                                                  type: string
                                                                values:
                                                                  type: array
                                                                  items:
                                                                    type: string
                                                              required:
                                                                - key
                                                                - operator
                                                          matchLabels:
                                                            type: object
                                                            additionalProperties:
                                                              type: string
                                                        description: Selects objects by their labels. Every term must hold.
                                                        x-kubernetes-map-type: atomic
                                                      namespaces:
                                                        type: array
                                                        items:
                                                          type: string
                                                      topologyKey:
                                                        type: string
                                                    required:
                                                      - topologyKey
                                                  weight:
                                                    type: integer
                                                    format: int32
                                                    minimum: -2147483648
                                                    maximum: 2147483647
                                                required:
                                                  - podAffinityTerm
                                                  - weight
                                            requiredDuringSchedulingIgnoredDuringExecution:
                                              type: array
                                              items:
                                                type: object
                                                properties:
                                                  labelSelector:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchLabels:
                                                        type: object
                                                        additionalProperties:
                                                          type: string
                                                    description: Selects objects by their labels. Every term must hold.
                                                    x-kubernetes-map-type: atomic
                                                  matchLabelKeys:
                                                    type: array
                                                    items:
                                                      type: string
                                                  mismatchLabelKeys:
                                                    type: array
                                                    items:
                                                      type: string
                                                  namespaceSelector:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchLabels:
                                                        type: object
                                                        additionalProperties:
                                                          type: string
                                                    description: Selects objects by their labels. Every term must hold.
                                                    x-kubernetes-map-type: atomic
                                                  namespaces:
                                                    type: array
                                                    items:
                                                      type: string
                                                  topologyKey:
                                                    type: string
                                                required:
                                                  - topologyKey
                                      description: Where the pods may run, as in a pod's `affinity`.
                                    nodeSelector:
                                      type: object
                                      additionalProperties:
                                        type: string
                                      description: More labels that a node must have.
                                    tolerations:
                                      type: array
                                      items:
                                        type: object
                                        properties:
                                          effect:
                                            type: string
                                          key:
                                            type: string
                                          operator:
                                            type: string
                                          tolerationSeconds:
                                            type: integer
                                            format: int64
                                          value:
                                            type: string
                                      description: Replaces the pods' tolerations.
                      description: Changes to the Deployment calico-kube-controllers.
                    csiNodeDriverDaemonSet:
                      type: object
                      properties:
                        metadata:
                          type: object
                          properties:
                            annotations:
                              type: object
                              additionalProperties:
                                type: string
                              description: Annotations to add. Those that the operator sets stay as they are.
                            labels:
                              type: object
                              additionalProperties:
                                type: string
                              description: Labels to add. Those that the operator sets stay as they are.
                        spec:
                          type: object
                          properties:
                            minReadySeconds:
                              type: integer
                              description: How long a new pod must be ready before it counts as available.
                              format: int32
                              minimum: 0
                              maximum: 2147483647
                            template:
                              type: object
                              properties:
                                metadata:
                                  type: object
                                  properties:
                                    annotations:
                                      type: object
                                      additionalProperties:
                                        type: string
                                      description: Annotations to add. Those that the operator sets stay as they are.
                                    labels:
                                      type: object
                                      additionalProperties:
                                        type: string
                                      description: Labels to add. Those that the operator sets stay as they are.
                                spec:
                                  type: object
                                  properties:
                                    containers:
                                      type: array
                                      items:
                                        type: object
                                        properties:
                                          name:
                                            type: string
                                            enum:
                                              - calico-csi
                                              - csi-node-driver-registrar
                                              - csi-node-driver
                                          resources:
                                            type: object
                                            properties:
                                              claims:
                                                type: array
                                                items:
                                                  type: object
                                                  properties:
                                                    name:
                                                      type: string
                                                    request:
                                                      type: string
                                                  required:
                                                    - name
                                                x-kubernetes-list-type: map
                                                x-kubernetes-list-map-keys:
                                                  - name
                                              limits:
                                                type: object
                                                additionalProperties:
                                                  anyOf:
                                                    - type: integer
                                                    - type: string
                                                  x-kubernetes-int-or-string: true
                                                  pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                                description: The most that a container may use.
                                              requests:
                                                type: object
                                                additionalProperties:
                                                  anyOf:
                                                    - type: integer
                                                    - type: string
                                                  x-kubernetes-int-or-string: true
                                                  pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                                description: What is set aside for a container.
                                            description: Replaces the requests and limits of the container.
                                          env:
                                            type: array
                                            items:
                                              type: object
                                              properties:
                                                name:
                                                  type: string
                                                value:
                                                  type: string
                                                valueFrom:
                                                  type: object
                                                  properties:
                                                    configMapKeyRef:
                                                      type: object
                                                      properties:
                                                        name:
                                                          type: string
                                                        key:
                                                          type: string
                                                        optional:
                                                          type: boolean
                                                      required:
                                                        - name
                                                        - key
                                                    secretKeyRef:
                                                      type: object
                                                      properties:
                                                        name:
                                                          type: string
                                                        key:
                                                          type: string
                                                        optional:
                                                          type: boolean
                                                      required:
                                                        - name
                                                        - key
                                                    fieldRef:
                                                      type: object
                                                      properties:
                                                        apiVersion:
                                                          type: string
                                                        fieldPath:
                                                          type: string
                                                      required:
                                                        - fieldPath
                                                    resourceFieldRef:
                                                      type: object
                                                      properties:
                                                        containerName:
                                                          type: string
                                                        divisor:
                                                          anyOf:
                                                            - type: integer
                                                            - type: string
                                                          x-kubernetes-int-or-string: true
                                                          pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                                        resource:
                                                          type: string
                                                      required:
                                                        - resource
                                              required:
                                                - name
                                            description: Variables to add. One that the operator sets too is replaced.
                                          livenessProbe:
                                            type: object
                                            properties:
                                              failureThreshold:
                                                type: integer
                                                description: How many failures in a row make the probe fail.
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                              initialDelaySeconds:
                                                type: integer
                                                description: How long after the start it first runs.
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                              periodSeconds:
                                                type: integer
                                                description: How often it runs.
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                              timeoutSeconds:
                                                type: integer
                                                description: How long it may take.
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                            description: Changes the timing of the liveness probe, if there is one.
                                          readinessProbe:
                                            type: object
                                            properties:
                                              failureThreshold:
                                                type: integer
                                                description: How many failures in a row make the probe fail.
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                              initialDelaySeconds:
                                                type: integer
                                                description: How long after the start it first runs.
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                              periodSeconds:
                                                type: integer
                                                description: How often it runs.
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                              timeoutSeconds:
                                                type: integer
                                                description: How long it may take.
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                            description: Changes the timing of the readiness probe, if there is one.
                                        required:
                                          - name
                                      description: Changes to containers, by name.
                                    affinity:
                                      type: object
                                      properties:
                                        nodeAffinity:
                                          type: object
                                          properties:
                                            preferredDuringSchedulingIgnoredDuringExecution:
                                              type: array
                                              items:
                                                type: object
                                                properties:
                                                  preference:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchFields:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                    x-kubernetes-map-type: atomic
                                                  weight:
                                                    type: integer
                                                    format: int32
                                                    minimum: -2147483648
                                                    maximum: 2147483647
                                                required:
                                                  - preference
                                                  - weight
                                            requiredDuringSchedulingIgnoredDuringExecution:
                                              type: object
                                              properties:
                                                nodeSelectorTerms:
                                                  type: array
                                                  items:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchFields:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                    x-kubernetes-map-type: atomic
                                              required:
                                                - nodeSelectorTerms
                                              x-kubernetes-map-type: atomic
                                        podAffinity:
                                          type: object
                                          properties:
                                            preferredDuringSchedulingIgnoredDuringExecution:
                                              type: array
                                              items:
                                                type: object
                                                properties:
                                                  podAffinityTerm:
                                                    type: object
                                                    properties:
                                                      labelSelector:
                                                        type: object
                                                        properties:
                                                          matchExpressions:
                                                            type: array
                                                            items:
                                                              type: object
                                                              properties:
                                                                key:
                                                                  type: string
                                                                operator:
                                                                  type: string
                                                                values:
                                                                  type: array
                                                                  items:
                                                                    type: string
                                                              required:
                                                                - key
                                                                - operator
                                                          matchLabels:
                                                            type: object
                                                            additionalProperties:
                                                              type: string
                                                        description: Selects objects by their labels. Every term must hold.
                                                        x-kubernetes-map-type: atomic
                                                      matchLabelKeys:
                                                        type: array
                                                        items:
                                                          type: string
                                                      mismatchLabelKeys:
                                                        type: array
                                                        items:
                                                          type: string
                                                      namespaceSelector:
                                                        type: object
                                                        properties:
                                                          matchExpressions:
                                                            type: array
                                                            items:
                                                              type: object
                                                              properties:
                                                                key:
                                                                  type: string
                                                                operator:
                                                                  type: string
                                                                values:
                                                                  type: array
                                                                  items:
                                                                    type: string
                                                              required:
                                                                - key
                                                                - operator
                                                          matchLabels:
                                                            type: object
                                                            additionalProperties:
                                                              type: string
                                                        description: Selects objects by their labels. Every term must hold.
                                                        x-kubernetes-map-type: atomic
                                                      namespaces:
                                                        type: array
                                                        items:
                                                          type: string
                                                      topologyKey:
                                                        type: string
                                                    required:
                                                      - topologyKey
                                                  weight:
                                                    type: integer
                                                    format: int32
                                                    minimum: -2147483648
                                                    maximum: 2147483647
                                                required:
                                                  - podAffinityTerm
                                                  - weight
                                            requiredDuringSchedulingIgnoredDuringExecution:
                                              type: array
                                              items:
                                                type: object
                                                properties:
                                                  labelSelector:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchLabels:
                                                        type: object
                                                        additionalProperties:
                                                          type: string
                                                    description: Selects objects by their labels. Every term must hold.
                                                    x-kubernetes-map-type: atomic
                                                  matchLabelKeys:
                                                    type: array
                                                    items:
                                                      type: string
                                                  mismatchLabelKeys:
                                                    type: array
                                                    items:
                                                      type: string
                                                  namespaceSelector:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchLabels:
                                                        type: object
                                                        additionalProperties:
                                                          type: string
                                                    description: Selects objects by their labels. Every term must hold.
                                                    x-kubernetes-map-type: atomic
                                                  namespaces:
                                                    type: array
                                                    items:
                                                      type: string
                                                  topologyKey:
                                                    type: string
                                                required:
                                                  - topologyKey
                                        podAntiAffinity:
                                          type: object
                                          properties:
                                            preferredDuringSchedulingIgnoredDuringExecution:
                                              type: array
                                              items:
                                                type: object
                                                properties:
                                                  podAffinityTerm:
                                                    type: object
                                                    properties:
                                                      labelSelector:
                                                        type: object
                                                        properties:
                                                          matchExpressions:
                                                            type: array
                                                            items:
                                                              type: object
                                                              properties:
                                                                key:
                                                                  type: string
                                                                operator:
                                                                  type: string
                                                                values:
                                                                  type: array
                                                                  items:
                                                                    type: string
                                                              required:
                                                                - key
                                                                - operator
                                                          matchLabels:
                                                            type: object
                                                            additionalProperties:
                                                              type: string
                                                        description: Selects objects by their labels. Every term must hold.
                                                        x-kubernetes-map-type: atomic
                                                      matchLabelKeys:
                                                        type: array
                                                        items:
                                                          type: string
                                                      mismatchLabelKeys:
                                                        type: array
                                                        items:
                                                          type: string
                                                      namespaceSelector:
                                                        type: object
                                                        properties:
                                                          matchExpressions:
                                                            type: array
                                                            items:
                                                              type: object
                                                              properties:
                                                                key:
                                                                  type: string
                                                                operator:
                                                                  type: string
                                                                values:
                                                                  type: array
                                                                  items:
                                                                    type: string
                                                              required:
                                                                - key
                                                                - operator
                                                          matchLabels:
                                                            type: object
                                                            additionalProperties:
                                                              type: string
                                                        description: Selects objects by their labels. Every term must hold.
                                                        x-kubernetes-map-type: atomic
                                                      namespaces:
                                                        type: array
                                                        items:
                                                          type: string
                                                      topologyKey:
                                                        type: string
                                                    required:
                                                      - topologyKey
                                                  weight:
                                                    type: integer
                                                    format: int32
                                                    minimum: -2147483648
                                                    maximum: 2147483647
                                                required:
                                                  - podAffinityTerm
                                                  - weight
                                            requiredDuringSchedulingIgnoredDuringExecution:
                                              type: array
                                              items:
                                                type: object
                                                properties:
                                                  labelSelector:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchLabels:
                                                        type: object
                                                        additionalProperties:
                                                          type: string
                                                    description: Selects objects by their labels. Every term must hold.
                                                    x-kubernetes-map-type: atomic
                                                  matchLabelKeys:
                                                    type: array
                                                    items:
                                                      type: string
                                                  mismatchLabelKeys:
                                                    type: array
                                                    items:
                                                      type: string
                                                  namespaceSelector:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchLabels:
                                                        type: object
                                                        additionalProperties:
                                                          type: string
                                                    description: Selects objects by their labels. Every term must hold.
                                                    x-kubernetes-map-type: atomic
                                                  namespaces:
                                                    type: array
                                                    items:
                                                      type: string
                                                  topologyKey:
                                                    type: string
                                                required:
                                                  - topologyKey
                                      description: Where the pods may run, as in a pod's `affinity`.
                                    nodeSelector:
                                      type: object
                                      additionalProperties:
                                        type: string
                                      description: More labels that a node must have.
                                    tolerations:
                                      type: array
                                      items:
                                        type: object
                                        properties:
                                          effect:
                                            type: string
                                          key:
                                            type: string
                                          operator:
                                            type: string
                                          tolerationSeconds:
                                            type: integer
                                            format: int64
                                          value:
                                            type: string
                                      description: Replaces the pods' tolerations.
                      description: Changes to the DaemonSet csi-node-driver.
                    calicoNodeWindowsDaemonSet:
                      type: object
                      properties:
                        metadata:
                          type: object
                          properties:
                            annotations:
                              type: object
                              additionalProperties:
                                type: string
                              description: Annotations to add. Those that the operator sets stay as they are.
                            labels:
                              type: object
                              additionalProperties:
                                type: string
                              description: Labels to add. Those that the operator sets stay as they are.
                        spec:
                          type: object
                          properties:
                            minReadySeconds:
                              type: integer
                              description: How long a new pod must be ready before it counts as available.
                              format: int32
                              minimum: 0
                              maximum: 2147483647
                            template:
                              type: object
                              properties:
                                metadata:
                                  type: object
                                  properties:
                                    annotations:
                                      type: object
                                      additionalProperties:
                                        type: string
                                      description: Annotations to add. Those that the operator sets stay as they are.
                                    labels:
                                      type: object
                                      additionalProperties:
                                        type: string
                                      description: Labels to add. Those that the operator sets stay as they are.
                                spec:
                                  type: object
                                  properties:
                                    containers:
                                      type: array
                                      items:
                                        type: object
                                        properties:
                                          name:
                                            type: string
                                            enum:
                                              - calico-node-windows
                                              - node
                                              - felix
                                              - confd
                                          resources:
                                            type: object
                                            properties:
                                              claims:
                                                type: array
                                                items:
                                                  type: object
                                                  properties:
                                                    name:
                                                      type: string
                                                    request:
                                                      type: string
                                                  required:
                                                    - name
                                                x-kubernetes-list-type: map
                                                x-kubernetes-list-map-keys:
                                                  - name
                                              limits:
                                                type: object
                                                additionalProperties:
                                                  anyOf:
                                                    - type: integer
                                                    - type: string
                                                  x-kubernetes-int-or-string: true
                                                  pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                                description: The most that a container may use.
                                              requests:
                                                type: object
                                                additionalProperties:
                                                  anyOf:
                                                    - type: integer
                                                    - type: string
                                                  x-kubernetes-int-or-string: true
                                                  pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                                description: What is set aside for a container.
                                            description: Replaces the requests and limits of the container.
                                          env:
                                            type: array
                                            items:
                                              type: object
                                              properties:
                                                name:
                                                  type: string
                                                value:
                                                  type: string
                                                valueFrom:
                                                  type: object
                                                  properties:
                                                    configMapKeyRef:
                                                      type: object
                                                      properties:
                                                        name:
                                                          type: string
                                                        key:
                                                          type: string
                                                        optional:
                                                          type: boolean
                                                      required:
                                                        - name
                                                        - key
                                                    secretKeyRef:
                                                      type: object
                                                      properties:
                                                        name:
                                                          type: string
                                                        key:
                                                          type: string
                                                        optional:
                                                          type: boolean
                                                      required:
                                                        - name
                                                        - key
                                                    fieldRef:
                                                      type: object
                                                      properties:
                                                        apiVersion:
                                                          type: string
                                                        fieldPath:
                                                          type: string
                                                      required:
                                                        - fieldPath
                                                    resourceFieldRef:
                                                      type: object
                                                      properties:
                                                        containerName:
                                                          type: string
                                                        divisor:
                                                          anyOf:
                                                            - type: integer
                                                            - type: string
                                                          x-kubernetes-int-or-string: true
                                                          pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                                        resource:
                                                          type: string
                                                      required:
                                                        - resource
                                              required:
                                                - name
                                            description: Variables to add. One that the operator sets too is replaced.
                                          livenessProbe:
                                            type: object
                                            properties:
                                              failureThreshold:
                                                type: integer
                                                description: How many failures in a row make the probe fail.
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                              initialDelaySeconds:
                                                type: integer
                                                description: How long after the start it first runs.
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                              periodSeconds:
                                                type: integer
                                                description: How often it runs.
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                              timeoutSeconds:
                                                type: integer
                                                description: How long it may take.
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                            description: Changes the timing of the liveness probe, if there is one.
                                          readinessProbe:
                                            type: object
                                            properties:
                                              failureThreshold:
                                                type: integer
                                                description: How many failures in a row make the probe fail.
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                              initialDelaySeconds:
                                                type: integer
                                                description: How long after the start it first runs.
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                              periodSeconds:
                                                type: integer
                                                description: How often it runs.
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                              timeoutSeconds:
                                                type: integer
                                                description: How long it may take.
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                            description: Changes the timing of the readiness probe, if there is one.
                                        required:
                                          - name
                                      description: Changes to containers, by name.
                                    initContainers:
                                      type: array
                                      items:
                                        type: object
                                        properties:
                                          name:
                                            type: string
                                            enum:
                                              - install-cni
                                              - hostpath-init
                                              - flexvol-driver
                                              - node-certs-key-cert-provisioner
                                              - calico-node-windows-prometheus-server-tls-key-cert-provisioner
                                          resources:
                                            type: object
                                            properties:
                                              claims:
                                                type: array
                                                items:
                                                  type: object
                                                  properties:
                                                    name:
                                                      type: string
                                                    request:
                                                      type: string
                                                  required:
                                                    - name
                                                x-kubernetes-list-type: map
                                                x-kubernetes-list-map-keys:
                                                  - name
                                              limits:
                                                type: object
                                                additionalProperties:
                                                  anyOf:
                                                    - type: integer
                                                    - type: string
                                                  x-kubernetes-int-or-string: true
                                                  pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                                description: The most that a container may use.
                                              requests:
                                                type: object
                                                additionalProperties:
                                                  anyOf:
                                                    - type: integer
                                                    - type: string
                                                  x-kubernetes-int-or-string: true
                                                  pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                                description: What is set aside for a container.
                                            description: Replaces the requests and limits of the container.
                                          env:
                                            type: array
                                            items:
                                              type: object
                                              properties:
                                                name:
                                                  type: string
                                                value:
                                                  type: string
                                                valueFrom:
                                                  type: object
                                                  properties:
                                                    configMapKeyRef:
                                                      type: object
                                                      properties:
                                                        name:
                                                          type: string
                                                        key:
                                                          type: string
                                                        optional:
                                                          type: boolean
                                                      required:
                                                        - name
                                                        - key
                                                    secretKeyRef:
                                                      type: object
                                                      properties:
                                                        name:
                                                          type: string
                                                        key:
                                                          type: string
                                                        optional:
                                                          type: boolean
                                                      required:
                                                        - name
                                                        - key
                                                    fieldRef:
                                                      type: object
                                                      properties:
                                                        apiVersion:
                                                          type: string
                                                        fieldPath:
                                                          type: string
                                                      required:
                                                        - fieldPath
                                                    resourceFieldRef:
                                                      type: object
                                                      properties:
                                                        containerName:
                                                          type: string
                                                        divisor:
                                                          anyOf:
                                                            - type: integer
                                                            - type: string
                                                          x-kubernetes-int-or-string: true
                                                          pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                                        resource:
                                                          type: string
                                                      required:
                                                        - resource
                                              required:
                                                - name
                                            description: Variables to add. One that the operator sets too is replaced.
                                        required:
                                          - name
                                      description: Changes to containers, by name.
                                    affinity:
                                      type: object
                                      properties:
                                        nodeAffinity:
                                          type: object
                                          properties:
                                            preferredDuringSchedulingIgnoredDuringExecution:
                                              type: array
                                              items:
                                                type: object
                                                properties:
                                                  preference:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchFields:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                    x-kubernetes-map-type: atomic
                                                  weight:
                                                    type: integer
                                                    format: int32
                                                    minimum: -2147483648
                                                    maximum: 2147483647
                                                required:
                                                  - preference
                                                  - weight
                                            requiredDuringSchedulingIgnoredDuringExecution:
                                              type: object
                                              properties:
                                                nodeSelectorTerms:
                                                  type: array
                                                  items:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchFields:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                    x-kubernetes-map-type: atomic
                                              required:
                                                - nodeSelectorTerms
                                              x-kubernetes-map-type: atomic
                                        podAffinity:
                                          type: object
                                          properties:
                                            preferredDuringSchedulingIgnoredDuringExecution:
                                              type: array
                                              items:
                                                type: object
                                                properties:
                                                  podAffinityTerm:
                                                    type: object
                                                    properties:
                                                      labelSelector:
                                                        type: object
                                                        properties:
                                                          matchExpressions:
                                                            type: array
                                                            items:
                                                              type: object
                                                              properties:
                                                                key:
                                                                  type: string
                                                                operator:
                                                                  type: string
                                                                values:
                                                                  type: array
                                                                  items:
                                                                    type: string
                                                              required:
                                                                - key
                                                                - operator
                                                          matchLabels:
                                                            type: object
                                                            additionalProperties:
                                                              type: string
                                                        description: Selects objects by their labels. Every term must hold.
                                                        x-kubernetes-map-type: atomic
                                                      matchLabelKeys:
                                                        type: array
                                                        items:
                                                          type: string
                                                      mismatchLabelKeys:
                                                        type: array
                                                        items:
                                                          type: string
                                                      namespaceSelector:
                                                        type: object
                                                        properties:
                                                          matchExpressions:
                                                            type: array
                                                            items:
                                                              type: object
                                                              properties:
                                                                key:
                                                                  type: string
                                                                operator:
                                                                  type: string
                                                                values:
                                                                  type: array
                                                                  items:
                                                                    type: string
                                                              required:
                                                                - key
                                                                - operator
                                                          matchLabels:
                                                            type: object
                                                            additionalProperties:
                                                              type: string
                                                        description: Selects objects by their labels. Every term must hold.
                                                        x-kubernetes-map-type: atomic
                                                      namespaces:
                                                        type: array
                                                        items:
                                                          type: string
                                                      topologyKey:
                                                        type: string
                                                    required:
                                                      - topologyKey
                                                  weight:
                                                    type: integer
                                                    format: int32
                                                    minimum: -2147483648
                                                    maximum: 2147483647
                                                required:
                                                  - podAffinityTerm
                                                  - weight
                                            requiredDuringSchedulingIgnoredDuringExecution:
                                              type: array
                                              items:
                                                type: object
                                                properties:
                                                  labelSelector:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchLabels:
                                                        type: object
                                                        additionalProperties:
                                                          type: string
                                                    description: Selects objects by their labels. Every term must hold.
                                                    x-kubernetes-map-type: atomic
                                                  matchLabelKeys:
                                                    type: array
                                                    items:
                                                      type: string
                                                  mismatchLabelKeys:
                                                    type: array
                                                    items:
                                                      type: string
                                                  namespaceSelector:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchLabels:
                                                        type: object
                                                        additionalProperties:
                                                          type: string
                                                    description: Selects objects by their labels. Every term must hold.
                                                    x-kubernetes-map-type: atomic
                                                  namespaces:
                                                    type: array
                                                    items:
                                                      type: string
                                                  topologyKey:
                                                    type: string
                                                required:
                                                  - topologyKey
                                        podAntiAffinity:
                                          type: object
                                          properties:
                                            preferredDuringSchedulingIgnoredDuringExecution:
                                              type: array
                                              items:
                                                type: object
                                                properties:
                                                  podAffinityTerm:
                                                    type: object
                                                    properties:
                                                      labelSelector:
                                                        type: object
                                                        properties:
                                                          matchExpressions:
                                                            type: array
                                                            items:
                                                              type: object
                                                              properties:
                                                                key:
                                                                  type: string
                                                                operator:
                                                                  type: string
                                                                values:
                                                                  type: array
                                                                  items:
                                                                    type: string
                                                              required:
                                                                - key
                                                                - operator
                                                          matchLabels:
                                                            type: object
                                                            additionalProperties:
                                                              type: string
                                                        description: Selects objects by their labels. Every term must hold.
                                                        x-kubernetes-map-type: atomic
                                                      matchLabelKeys:
                                                        type: array
                                                        items:
                                                          type: string
                                                      mismatchLabelKeys:
                                                        type: array
                                                        items:
                                                          type: string
                                                      namespaceSelector:
                                                        type: object
                                                        properties:
                                                          matchExpressions:
                                                            type: array
                                                            items:
                                                              type: object
                                                              properties:
                                                                key:
                                                                  type: string
                                                                operator:
                                                                  type: string
                                                                values:
                                                                  type: array
                                                                  items:
                                                                    type: string
                                                              required:
                                                                - key
                                                                - operator
                                                          matchLabels:
                                                            type: object
                                                            additionalProperties:
                                                              type: string
                                                        description: Selects objects by their labels. Every term must hold.
                                                        x-kubernetes-map-type: atomic
                                                      namespaces:
                                                        type: array
                                                        items:
                                                          type: string
                                                      topologyKey:
                                                        type: string
                                                    required:
                                                      - topologyKey
                                                  weight:
                                                    type: integer
                                                    format: int32
                                                    minimum: -2147483648
                                                    maximum: 2147483647
                                                required:
                                                  - podAffinityTerm
                                                  - weight
                                            requiredDuringSchedulingIgnoredDuringExecution:
                                              type: array
                                              items:
                                                type: object
                                                properties:
                                                  labelSelector:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchLabels:
                                                        type: object
                                                        additionalProperties:
                                                          type: string
                                                    description: Selects objects by their labels. Every term must hold.
                                                    x-kubernetes-map-type: atomic
                                                  matchLabelKeys:
                                                    type: array
                                                    items:
                                                      type: string
                                                  mismatchLabelKeys:
                                                    type: array
                                                    items:
                                                      type: string
                                                  namespaceSelector:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchLabels:
                                                        type: object
                                                        additionalProperties:
                                                          type: string
                                                    description: Selects objects by their labels. Every term must hold.
                                                    x-kubernetes-map-type: atomic
                                                  namespaces:
                                                    type: array
                                                    items:
                                                      type: string
                                                  topologyKey:
                                                    type: string
                                                required:
                                                  - topologyKey
                                      description: Where the pods may run, as in a pod's `affinity`.
                                    nodeSelector:
                                      type: object
                                      additionalProperties:
                                        type: string
                                      description: More labels that a node must have.
                                    tolerations:
                                      type: array
                                      items:
                                        type: object
                                        properties:
                                          effect:
                                            type: string
                                          key:
                                            type: string
                                          operator:
                                            type: string
                                          tolerationSeconds:
                                            type: integer
                                            format: int64
                                          value:
                                            type: string
                                      description: Replaces the pods' tolerations.
                      description: Windows is not supported.
                    calicoWindowsUpgradeDaemonSet:
                      type: object
                      properties:
                        metadata:
                          type: object
                          properties:
                            annotations:
                              type: object
                              additionalProperties:
                                type: string
                              description: Annotations to add. Those that the operator sets stay as they are.
                            labels:
                              type: object
                              additionalProperties:
                                type: string
                              description: Labels to add. Those that the operator sets stay as they are.
                        spec:
                          type: object
                          properties:
                            minReadySeconds:
                              type: integer
                              description: How long a new pod must be ready before it counts as available.
                              format: int32
                              minimum: 0
                              maximum: 2147483647
                            template:
                              type: object
                              properties:
                                metadata:
                                  type: object
                                  properties:
                                    annotations:
                                      type: object
                                      additionalProperties:
                                        type: string
                                      description: Annotations to add. Those that the operator sets stay as they are.
                                    labels:
                                      type: object
                                      additionalProperties:
                                        type: string
                                      description: Labels to add. Those that the operator sets stay as they are.
                                spec:
                                  type: object
                                  properties:
                                    containers:
                                      type: array
                                      items:
                                        type: object
                                        properties:
                                          name:
                                            type: string
                                            enum:
                                              - calico-windows-upgrade
                                          resources:
                                            type: object
                                            properties:
                                              claims:
                                                type: array
                                                items:
                                                  type: object
                                                  properties:
                                                    name:
                                                      type: string
                                                    request:
                                                      type: string
                                                  required:
                                                    - name
                                                x-kubernetes-list-type: map
                                                x-kubernetes-list-map-keys:
                                                  - name
                                              limits:
                                                type: object
                                                additionalProperties:
                                                  anyOf:
                                                    - type: integer
                                                    - type: string
                                                  x-kubernetes-int-or-string: true
                                                  pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                                description: The most that a container may use.
                                              requests:
                                                type: object
                                                additionalProperties:
                                                  anyOf:
                                                    - type: integer
                                                    - type: string
                                                  x-kubernetes-int-or-string: true
                                                  pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                                description: What is set aside for a container.
                                            description: Replaces the requests and limits of the container.
                                          env:
                                            type: array
                                            items:
                                              type: object
                                              properties:
                                                name:
                                                  type: string
                                                value:
                                                  type: string
                                                valueFrom:
                                                  type: object
                                                  properties:
                                                    configMapKeyRef:
                                                      type: object
                                                      properties:
                                                        name:
                                                          type: string
                                                        key:
                                                          type: string
                                                        optional:
                                                          type: boolean
                                                      required:
                                                        - name
                                                        - key
                                                    secretKeyRef:
                                                      type: object
                                                      properties:
                                                        name:
                                                          type: string
                                                        key:
                                                          type: string
                                                        optional:
                                                          type: boolean
                                                      required:
                                                        - name
                                                        - key
                                                    fieldRef:
                                                      type: object
                                                      properties:
                                                        apiVersion:
                                                          type: string
                                                        fieldPath:
                                                          type: string
                                                      required:
                                                        - fieldPath
                                                    resourceFieldRef:
                                                      type: object
                                                      properties:
                                                        containerName:
                                                          type: string
                                                        divisor:
                                                          anyOf:
                                                            - type: integer
                                                            - type: string
                                                          x-kubernetes-int-or-string: true
                                                          pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                                        resource:
                                                          type: string
                                                      required:
                                                        - resource
                                              required:
                                                - name
                                            description: Variables to add. One that the operator sets too is replaced.
                                          livenessProbe:
                                            type: object
                                            properties:
                                              failureThreshold:
                                                type: integer
                                                description: How many failures in a row make the probe fail.
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                              initialDelaySeconds:
                                                type: integer
                                                description: How long after the start it first runs.
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                              periodSeconds:
                                                type: integer
                                                description: How often it runs.
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                              timeoutSeconds:
                                                type: integer
                                                description: How long it may take.
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                            description: Changes the timing of the liveness probe, if there is one.
                                          readinessProbe:
                                            type: object
                                            properties:
                                              failureThreshold:
                                                type: integer
                                                description: How many failures in a row make the probe fail.
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                              initialDelaySeconds:
                                                type: integer
                                                description: How long after the start it first runs.
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                              periodSeconds:
                                                type: integer
                                                description: How often it runs.
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                              timeoutSeconds:
                                                type: integer
                                                description: How long it may take.
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                            description: Changes the timing of the readiness probe, if there is one.
                                        required:
                                          - name
                                      description: Changes to containers, by name.
                                    affinity:
                                      type: object
                                      properties:
                                        nodeAffinity:
                                          type: object
                                          properties:
                                            preferredDuringSchedulingIgnoredDuringExecution:
                                              type: array
                                              items:
                                                type: object
                                                properties:
                                                  preference:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchFields:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                    x-kubernetes-map-type: atomic
                                                  weight:
                                                    type: integer
                                                    format: int32
                                                    minimum: -2147483648
                                                    maximum: 2147483647
                                                required:
                                                  - preference
                                                  - weight
                                            requiredDuringSchedulingIgnoredDuringExecution:
                                              type: object
                                              properties:
                                                nodeSelectorTerms:
                                                  type: array
                                                  items:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchFields:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                    x-kubernetes-map-type: atomic
                                              required:
                                                - nodeSelectorTerms
                                              x-kubernetes-map-type: atomic
                                        podAffinity:
                                          type: object
                                          properties:
                                            preferredDuringSchedulingIgnoredDuringExecution:
                                              type: array
                                              items:
                                                type: object
                                                properties:
                                                  podAffinityTerm:
                                                    type: object
                                                    properties:
                                                      labelSelector:
                                                        type: object
                                                        properties:
                                                          matchExpressions:
                                                            type: array
                                                            items:
                                                              type: object
                                                              properties:
                                                                key:
                                                                  type: string
                                                                operator:
                                                                  type: string
                                                                values:
                                                                  type: array
                                                                  items:
                                                                    type: string
                                                              required:
                                                                - key
                                                                - operator
                                                          matchLabels:
                                                            type: object
                                                            additionalProperties:
                                                              type: string
                                                        description: Selects objects by their labels. Every term must hold.
                                                        x-kubernetes-map-type: atomic
                                                      matchLabelKeys:
                                                        type: array
                                                        items:
                                                          type: string
                                                      mismatchLabelKeys:
                                                        type: array
                                                        items:
                                                          type: string
                                                      namespaceSelector:
                                                        type: object
                                                        properties:
                                                          matchExpressions:
                                                            type: array
                                                            items:
                                                              type: object
                                                              properties:
                                                                key:
                                                                  type: string
                                                                operator:
                                                                  type: string
                                                                values:
                                                                  type: array
                                                                  items:
                                                                    type: string
                                                              required:
                                                                - key
                                                                - operator
                                                          matchLabels:
                                                            type: object
                                                            additionalProperties:
                                                              type: string
                                                        description: Selects objects by their labels. Every term must hold.
                                                        x-kubernetes-map-type: atomic
                                                      namespaces:
                                                        type: array
                                                        items:
                                                          type: string
                                                      topologyKey:
                                                        type: string
                                                    required:
                                                      - topologyKey
                                                  weight:
                                                    type: integer
                                                    format: int32
                                                    minimum: -2147483648
                                                    maximum: 2147483647
                                                required:
                                                  - podAffinityTerm
                                                  - weight
                                            requiredDuringSchedulingIgnoredDuringExecution:
                                              type: array
                                              items:
                                                type: object
                                                properties:
                                                  labelSelector:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchLabels:
                                                        type: object
                                                        additionalProperties:
                                                          type: string
                                                    description: Selects objects by their labels. Every term must hold.
                                                    x-kubernetes-map-type: atomic
                                                  matchLabelKeys:
                                                    type: array
                                                    items:
                                                      type: string
                                                  mismatchLabelKeys:
                                                    type: array
                                                    items:
                                                      type: string
                                                  namespaceSelector:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchLabels:
                                                        type: object
                                                        additionalProperties:
                                                          type: string
                                                    description: Selects objects by their labels. Every term must hold.
                                                    x-kubernetes-map-type: atomic
                                                  namespaces:
                                                    type: array
                                                    items:
                                                      type: string
                                                  topologyKey:
                                                    type: string
                                                required:
                                                  - topologyKey
                                        podAntiAffinity:
                                          type: object
                                          properties:
                                            preferredDuringSchedulingIgnoredDuringExecution:
                                              type: array
                                              items:
                                                type: object
                                                properties:
                                                  podAffinityTerm:
                                                    type: object
                                                    properties:
                                                      labelSelector:
                                                        type: object
                                                        properties:
                                                          matchExpressions:
                                                            type: array
                                                            items:
                                                              type: object
                                                              properties:
                                                                key:
                                                                  type: string
                                                                operator:
                                                                  type: string
                                                                values:
                                                                  type: array
                                                                  items:
                                                                    type: string
                                                              required:
                                                                - key
                                                                - operator
                                                          matchLabels:
                                                            type: object
                                                            additionalProperties:
                                                              type: string
                                                        description: Selects objects by their labels. Every term must hold.
                                                        x-kubernetes-map-type: atomic
                                                      matchLabelKeys:
                                                        type: array
                                                        items:
                                                          type: string
                                                      mismatchLabelKeys:
                                                        type: array
                                                        items:
                                                          type: string
                                                      namespaceSelector:
                                                        type: object
                                                        properties:
                                                          matchExpressions:
                                                            type: array
                                                            items:
                                                              type: object
                                                              properties:
                                                                key:
                                                                  type: string
                                                                operator:
                                                                  type: string
                                                                values:
                                                                  type: array
                                                                  items:
                                                                    type: string
                                                              required:
                                                                - key
                                                                - operator
                                                          matchLabels:
                                                            type: object
                                                            additionalProperties:
                                                              type: string
                                                        description: Selects objects by their labels. Every term must hold.
                                                        x-kubernetes-map-type: atomic
                                                      namespaces:
                                                        type: array
                                                        items:
                                                          type: string
                                                      topologyKey:
                                                        type: string
                                                    required:
                                                      - topologyKey
                                                  weight:
                                                    type: integer
                                                    format: int32
                                                    minimum: -2147483648
                                                    maximum: 2147483647
                                                required:
                                                  - podAffinityTerm
                                                  - weight
                                            requiredDuringSchedulingIgnoredDuringExecution:
                                              type: array
                                              items:
                                                type: object
                                                properties:
                                                  labelSelector:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchLabels:
                                                        type: object
                                                        additionalProperties:
                                                          type: string
                                                    description: Selects objects by their labels. Every term must hold.
                                                    x-kubernetes-map-type: atomic
                                                  matchLabelKeys:
                                                    type: array
                                                    items:
                                                      type: string
                                                  mismatchLabelKeys:
                                                    type: array
                                                    items:
                                                      type: string
                                                  namespaceSelector:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchLabels:
                                                        type: object
                                                        additionalProperties:
                                                          type: string
                                                    description: Selects objects by their labels. Every term must hold.
                                                    x-kubernetes-map-type: atomic
                                                  namespaces:
                                                    type: array
                                                    items:
                                                      type: string
                                                  topologyKey:
                                                    type: string
                                                required:
                                                  - topologyKey
                                      description: Where the pods may run, as in a pod's `affinity`.
                                    nodeSelector:
                                      type: object
                                      additionalProperties:
                                        type: string
                                      description: More labels that a node must have.
                                    tolerations:
                                      type: array
                                      items:
                                        type: object
                                        properties:
                                          effect:
                                            type: string
                                          key:
                                            type: string
                                          operator:
                                            type: string
                                          tolerationSeconds:
                                            type: integer
                                            format: int64
                                          value:
                                            type: string
                                      description: Replaces the pods' tolerations.
                      description: Windows is not supported.
                    azure:
                      type: object
                      properties:
                        policyMode:
                          type: string
                          enum:
                            - Default
                            - Manual
                          default: Default
                      description: AKS only. With policyMode Default, the namespace is labelled so that Azure Policy passes it over.
                    calicoLibHostPath:
                      type: string
                      maxLength: 1024
                      description: "The directory of each node that calico-node sees as /var/lib/calico. Default: the same."
                    calicoNetwork:
                      type: object
                      properties:
                        bgp:
                          type: string
                          enum:
                            - Enabled
                            - Disabled
                          description: "Run BGP. Default: Enabled under the Calico CNI, except on EKS."
                        bpfNetworkBootstrap:
                          type: string
                          enum:
                            - Enabled
                            - Disabled
                          description: Let the BPF dataplane find the API server without kube-proxy.
                        clusterRoutingMode:
                          type: string
                          enum:
                            - BIRD
                            - Felix
                            - FelixIPIPOnly
                          description: "What programs the routes between nodes. Default: BIRD, and from v3.33 on FelixIPIPOnly."
                        containerIPForwarding:
                          type: string
                          enum:
                            - Enabled
                            - Disabled
                          description: Let pods forward IP packets. Calico CNI only.
                        hostPorts:
                          type: string
                          enum:
                            - Enabled
                            - Disabled
                          description: "Support pods' hostPort. Calico CNI only. Default: Enabled."
                        ipPools:
                          type: array
                          items:
                            type: object
                            properties:
                              name:
                                type: string
                                description: The name of the IPPool. It cannot be changed later.
                              encapsulation:
                                type: string
                                enum:
                                  - IPIPCrossSubnet
                                  - IPIP
                                  - VXLAN
                                  - VXLANCrossSubnet
                                  - None
                                description: "The tunnel between nodes. Default: IPIP for IPv4 under the Calico CNI, otherwise None."
                              natOutgoing:
                                type: string
                                enum:
                                  - Enabled
                                  - Disabled
                                description: "Masquerade traffic that leaves the pools. Default: Enabled for IPv4 alone."
                              nodeSelector:
                                type: string
                                description: "A Calico selector of the nodes that use the pool. Default: all()."
                              blockSize:
                                type: integer
                                description: "The prefix length of the blocks given to nodes. Default: 26, or 122 for IPv6."
                                format: int32
                                minimum: -2147483648
                                maximum: 2147483647
                              allowedUses:
                                type: array
                                items:
                                  type: string
                                description: Workload and Tunnel (the default), or LoadBalancer alone.
                              assignmentMode:
                                type: string
                                description: Automatic (the default), or Manual for a pool that must be asked for.
                              disableBGPExport:
                                type: boolean
                                default: false
                                description: Keep the pool's routes out of BGP.
                              disableNewAllocations:
                                type: boolean
                                description: Hand out no more addresses. Those in use keep working.
                              cidr:
                                type: string
                                description: The addresses of the pool. They cannot be changed later.
                            required:
                              - cidr
                          maxItems: 25
                          description: The pools that the operator keeps. Left out, it makes default pools in a cluster with none, and then leaves pools alone.
                        kubeProxyManagement:
                          type: string
                          enum:
                            - Enabled
                            - Disabled
                          description: Stop kube-proxy while the BPF dataplane is on.
                        linuxDataplane:
                          type: string
                          enum:
                            - Iptables
                            - BPF
                            - VPP
                            - Nftables
                          description: "What carries packets. Default: Iptables."
                        linuxPodInterfaceType:
                          type: string
                          enum:
                            - Veth
                            - Netkit
                          description: "The kind of a new pod's interface. Calico CNI only. Netkit needs v3.33. Default: Veth."
                        linuxPolicySetupTimeoutSeconds:
                          type: integer
                          description: How long a new pod waits for its policy. 0 does not wait.
                          format: int32
                          minimum: -2147483648
                          maximum: 2147483647
                        mtu:
                          type: integer
                          description: "The MTU of the pod network. Default: detected on each node."
                          format: int32
                          minimum: -2147483648
                          maximum: 2147483647
                        multiInterfaceMode:
                          type: string
                          enum:
                            - None
                            - Multus
                          description: Has no effect on open-source Calico.
                        nodeAddressAutodetectionV4:
                          type: object
                          properties:
                            canReach:
                              type: string
                              description: The address from which this host is reached.
                            cidrs:
                              type: array
                              items:
                                type: string
                              description: The address that lies in one of these ranges.
                            firstFound:
                              type: boolean
                              description: The first address of the first suitable interface.
                            interface:
                              type: string
                              description: The address of an interface that matches this regular expression.
                            kubernetes:
                              type: string
                              enum:
                                - NodeInternalIP
                              description: The address in the Node's status.
                            skipInterface:
                              type: string
                              description: The address of an interface that does not match this regular expression.
                          description: How a node's IPv4 address is found. Give one method.
                        nodeAddressAutodetectionV6:
                          type: object
                          properties:
                            canReach:
                              type: string
                              description: The address from which this host is reached.
                            cidrs:
                              type: array
                              items:
                                type: string
                              description: The address that lies in one of these ranges.
                            firstFound:
                              type: boolean
                              description: The first address of the first suitable interface.
                            interface:
                              type: string
                              description: The address of an interface that matches this regular expression.
                            kubernetes:
                              type: string
                              enum:
                                - NodeInternalIP
                              description: The address in the Node's status.
                            skipInterface:
                              type: string
                              description: The address of an interface that does not match this regular expression.
                          description: How a node's IPv6 address is found. Give one method.
                        sysctl:
                          type: array
                          items:
                            type: object
                            properties:
                              key:
                                type: string
                                enum:
                                  - net.ipv4.tcp_keepalive_intvl
                                  - net.ipv4.tcp_keepalive_probes
                                  - net.ipv4.tcp_keepalive_time
                              value:
                                type: string
                            required:
                              - key
                              - value
                          description: Kernel settings for every pod.
                        windowsDataplane:
                          type: string
                          enum:
                            - HNS
                            - Disabled
                          description: Only Disabled is supported.
                      description: The pod network.
                    calicoRunHostPath:
                      type: string
                      maxLength: 1024
                      description: "The directory of each node that calico-node sees as /var/run/calico. Default: the same."
                    certificateManagement:
                      type: object
                      properties:
                        caCert:
                          type: string
                          description: "The signer's CA certificate: PEM, in base64."
                          format: byte
                        signerName:
                          type: string
                          description: The signer that the requests name.
                        keyAlgorithm:
                          type: string
                          enum:
                            - ""
                            - RSAWithSize2048
                            - RSAWithSize4096
                            - RSAWithSize8192
                            - ECDSAWithCurve256
                            - ECDSAWithCurve384
                            - ECDSAWithCurve521
                        signatureAlgorithm:
                          type: string
                          enum:
                            - ""
                            - SHA256WithRSA
                            - SHA384WithRSA
                            - SHA512WithRSA
                            - ECDSAWithSHA256
                            - ECDSAWithSHA384
                            - ECDSAWithSHA512
                      required:
                        - caCert
                        - signerName
                      description: Pods get their certificates by CertificateSigningRequest, which you approve and sign.
                    cni:
                      type: object
                      properties:
                        binDir:
                          type: string
                          description: The directory of CNI programs on each node.
                        confDir:
                          type: string
                          description: The directory of CNI configuration on each node.
                        installMode:
                          type: string
                          enum:
                            - All
                            - CalicoOnly
                          description: "CalicoOnly installs no CNI program but Calico's, for nodes that have portmap and the like. Default: All."
                        ipam:
                          type: object
                          properties:
                            type:
                              type: string
                              enum:
                                - Calico
                                - HostLocal
                                - AmazonVPC
                                - AzureVNET
                          required:
                            - type
                          description: "What hands out pods' addresses. Default: what belongs to the plugin."
                        specVersion:
                          type: string
                          enum:
                            - Auto
                            - 0.3.1
                            - 0.4.0
                            - 1.0.0
                          description: "The version of the CNI specification that Calico's plugin is called with. Default: Auto, the release's own."
                        type:
                          type: string
                          enum:
                            - Calico
                            - GKE
                            - AmazonVPC
                            - AzureVNET
                      required:
                        - type
                      description: "The CNI plugin. Default: the cloud's own on EKS, GKE and AKS, otherwise Calico."
                    componentResources:
                      type: array
                      items:
                        type: object
                        properties:
                          componentName:
                            type: string
                            enum:
                              - Node
                              - Typha
                              - KubeControllers
                              - NodeWindows
                              - FelixWindows
                              - ConfdWindows
                          resourceRequirements:
                            type: object
                            properties:
                              claims:
                                type: array
                                items:
                                  type: object
                                  properties:
                                    name:
                                      type: string
                                    request:
                                      type: string
                                  required:
                                    - name
                                x-kubernetes-list-type: map
                                x-kubernetes-list-map-keys:
                                  - name
                              limits:
                                type: object
                                additionalProperties:
                                  anyOf:
                                    - type: integer
                                    - type: string
                                  x-kubernetes-int-or-string: true
                                  pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                description: The most that a container may use.
                              requests:
                                type: object
                                additionalProperties:
                                  anyOf:
                                    - type: integer
                                    - type: string
                                  x-kubernetes-int-or-string: true
                                  pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                description: What is set aside for a container.
                        required:
                          - componentName
                          - resourceRequirements
                      description: The older way to set requests and limits. A workload's override wins over it.
                    controlPlaneNodeSelector:
                      type: object
                      additionalProperties:
                        type: string
                      description: Labels that a node must have to run the control plane pods.
                    controlPlaneReplicas:
                      type: integer
                      description: "The number of pods of Calico's API server. Default: 2."
                      format: int32
                      minimum: -2147483648
                      maximum: 2147483647
                    controlPlaneTolerations:
                      type: array
                      items:
                        type: object
                        properties:
                          effect:
                            type: string
                          key:
                            type: string
                          operator:
                            type: string
                          tolerationSeconds:
                            type: integer
                            format: int64
                          value:
                            type: string
                      description: Added to the control plane pods; they replace Typha's own.
                    fipsMode:
                      type: string
                      enum:
                        - Enabled
                        - Disabled
                      description: Run the FIPS builds of the images. Calico v3.33 has none.
                    flexVolumePath:
                      type: string
                      description: The kubelet's directory of FlexVolume drivers, or None to install none.
                    imagePath:
                      type: string
                      description: Replaces "calico" in the name of every image.
                    imagePrefix:
                      type: string
                      description: Goes before the last part of the name of every image.
                    imagePullPolicy:
                      type: string
                      enum:
                        - Always
                        - IfNotPresent
                        - Never
                      description: "That of every container. Default: IfNotPresent."
                    imagePullSecrets:
                      type: array
                      items:
                        type: object
                        properties:
                          name:
                            type: string
                            default: ""
                        x-kubernetes-map-type: atomic
                      description: Secrets in the operator's namespace to pull images with.
                    ipPools:
                      type: array
                      items:
                        type: object
                        properties:
                          name:
                            type: string
                            description: The name of the IPPool. It cannot be changed later.
                          encapsulation:
                            type: string
                            enum:
                              - IPIPCrossSubnet
                              - IPIP
                              - VXLAN
                              - VXLANCrossSubnet
                              - None
                            description: "The tunnel between nodes. Default: IPIP for IPv4 under the Calico CNI, otherwise None."
                          natOutgoing:
                            type: string
                            enum:
                              - Enabled
                              - Disabled
                            description: "Masquerade traffic that leaves the pools. Default: Enabled for IPv4 alone."
                          nodeSelector:
                            type: string
                            description: "A Calico selector of the nodes that use the pool. Default: all()."
                          blockSize:
                            type: integer
                            description: "The prefix length of the blocks given to nodes. Default: 26, or 122 for IPv6."
                            format: int32
                            minimum: -2147483648
                            maximum: 2147483647
                          allowedUses:
                            type: array
                            items:
                              type: string
                            description: Workload and Tunnel (the default), or LoadBalancer alone.
                          assignmentMode:
                            type: string
                            description: Automatic (the default), or Manual for a pool that must be asked for.
                          disableBGPExport:
                            type: boolean
                            default: false
                            description: Keep the pool's routes out of BGP.
                          disableNewAllocations:
                            type: boolean
                            description: Hand out no more addresses. Those in use keep working.
                          cidr:
                            type: string
                            description: The addresses of the pool. They cannot be changed later.
                        required:
                          - cidr
                      maxItems: 25
                      description: The older place of calicoNetwork.ipPools, read while that is absent. On OpenShift, the cluster's network replaces it.
                    kubeletVolumePluginPath:
                      type: string
                      description: The kubelet's root directory, or None to install no CSI driver.
                    kubernetesProvider:
                      type: string
                      enum:
                        - ""
                        - EKS
                        - GKE
                        - AKS
                        - OpenShift
                        - DockerEnterprise
                        - RKE2
                        - TKG
                        - Kind
                      description: "The platform. Default: detected, save AKS."
                    logging:
                      type: object
                      properties:
                        cni:
                          type: object
                          properties:
                            logFileMaxAgeDays:
                              type: integer
                              description: "Default: 30."
                              format: int32
                              minimum: 0
                              maximum: 2147483647
                            logFileMaxCount:
                              type: integer
                              description: "Default: 10."
                              format: int32
                              minimum: 0
                              maximum: 2147483647
                            logFileMaxSize:
                              anyOf:
                                - type: integer
                                - type: string
                              x-kubernetes-int-or-string: true
                              pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                            logSeverity:
                              type: string
                              enum:
                                - Error
                                - Warning
                                - Info
                                - Debug
                              description: "Default: Info."
                      description: The log of the Calico CNI plugin on each node.
                    networkPolicy:
                      type: object
                      properties:
                        managePolicies:
                          type: string
                          enum:
                            - Enabled
                            - Disabled
                          default: Enabled
                      description: With managePolicies Disabled, the operator deletes the policies that guard Calico's pods, and makes none.
                    nodeMetricsPort:
                      type: integer
                      description: "The port on which calico-node serves metrics. Default: off."
                      format: int32
                      minimum: -2147483648
                      maximum: 2147483647
                    nodeUpdateStrategy:
                      type: object
                      properties:
                        rollingUpdate:
                          type: object
                          properties:
                            maxSurge:
                              anyOf:
                                - type: integer
                                - type: string
                              x-kubernetes-int-or-string: true
                              description: How many pods, or what percentage, may run beyond the wanted number.
                              minimum: -2147483648
                              maximum: 2147483647
                            maxUnavailable:
                              anyOf:
                                - type: integer
                                - type: string
                              x-kubernetes-int-or-string: true
                              description: How many pods, or what percentage, may be down at once.
                              minimum: -2147483648
                              maximum: 2147483647
                        type:
                          type: string
                      description: "How calico-node is rolled out. The type must be RollingUpdate. Default: one node at a time."
                    nonPrivileged:
                      type: string
                      description: Calico has dropped this mode. Enabled is refused.
                    proxy:
                      type: object
                      properties:
                        httpProxy:
                          type: string
                        httpsProxy:
                          type: string
                        noProxy:
                          type: string
                      description: Not used by any workload of this operator.
                    registry:
                      type: string
                      description: "The registry of every image. Default: quay.io."
                    rollout:
                      type: object
                      properties:
                        canary:
                          type: object
                          properties:
                            nodes:
                              anyOf:
                                - type: integer
                                - type: string
                              x-kubernetes-int-or-string: true
                              description: "How many nodes go first: a number, or a percentage such as 5%. Default: 1."
                              minimum: -2147483648
                              maximum: 2147483647
                            nodeSelector:
                              type: object
                              additionalProperties:
                                type: string
                              description: "The labels of the nodes that go first. Default: any node."
                            soak:
                              type: string
                              description: "How long they must stay ready, with no restart. Default: 5m."
                              x-kubernetes-validations:
                                - rule: oldSelf.hasValue() && oldSelf.value() == self || self.matches(r'^[-+]?(?:0|(?:(\d+(?:\.\d*)?|\.\d+)(ns|[uµμ]s|ms|s|m|h))+)$') && duration(self) == duration(self)
                                  optionalOldSelf: true
                                  message: must be a duration such as 24h or 1h30m, of at most 292 years; the largest unit is h
                            approval:
                              type: string
                              enum:
                                - Automatic
                                - Manual
                              description: "Manual waits for a person after the soak. Default: Automatic."
                          description: The nodes that try a change before the rest.
                        deadline:
                          type: string
                          description: "How long a replaced pod may take to turn ready. Default: 10m."
                          x-kubernetes-validations:
                            - rule: oldSelf.hasValue() && oldSelf.value() == self || self.matches(r'^[-+]?(?:0|(?:(\d+(?:\.\d*)?|\.\d+)(ns|[uµμ]s|ms|s|m|h))+)$') && duration(self) == duration(self)
                              optionalOldSelf: true
                              message: must be a duration such as 24h or 1h30m, of at most 292 years; the largest unit is h
                        onFailure:
                          type: string
                          enum:
                            - Halt
                            - RollBack
                          description: "RollBack also returns the changed nodes to the last good state. Default: Halt."
                        windows:
                          type: array
                          items:
                            type: object
                            properties:
                              days:
                                type: array
                                items:
                                  type: string
                                  enum:
                                    - Mon
                                    - Tue
                                    - Wed
                                    - Thu
                                    - Fri
                                    - Sat
                                    - Sun
                                description: "The days on which it opens. Default: every day."
                              start:
                                type: string
                                description: When it opens, such as "02:00".
                              end:
                                type: string
                                description: When it closes. A time before start is on the next day.
                              timeZone:
                                type: string
                                description: "Such as Europe/Berlin. Default: UTC."
                            required:
                              - start
                              - end
                          description: "When pods may be replaced. Default: at any time."
                      description: "Tries each change of calico-node on a canary first. Default: Kubernetes rolls it."
                    serviceCIDRs:
                      type: array
                      items:
                        type: string
                      description: Not used by any workload of this operator.
                    tlsCipherSuites:
                      type: array
                      items:
                        type: object
                        properties:
                          name:
                            type: string
                            enum:
                              - TLS_AES_256_GCM_SHA384
                              - TLS_CHACHA20_POLY1305_SHA256
                              - TLS_AES_128_GCM_SHA256
                              - TLS_ECDHE_ECDSA_WITH_AES_256_GCM_SHA384
                              - TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384
                              - TLS_ECDHE_RSA_WITH_CHACHA20_POLY1305_SHA256
                              - TLS_ECDHE_ECDSA_WITH_CHACHA20_POLY1305_SHA256
                              - TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256
                              - TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256
                              - TLS_RSA_WITH_AES_256_GCM_SHA384
                              - TLS_RSA_WITH_AES_128_GCM_SHA256
                              - TLS_ECDHE_ECDSA_WITH_AES_256_CBC_SHA
                              - TLS_ECDHE_RSA_WITH_AES_256_CBC_SHA
                              - TLS_ECDHE_RSA_WITH_AES_128_CBC_SHA
                      description: The ciphers that Calico's servers accept.
                    typhaAffinity:
                      type: object
                      properties:
                        nodeAffinity:
                          type: object
                          properties:
                            preferredDuringSchedulingIgnoredDuringExecution:
                              type: array
                              items:
                                type: object
                                properties:
                                  preference:
                                    type: object
                                    properties:
                                      matchExpressions:
                                        type: array
                                        items:
                                          type: object
                                          properties:
                                            key:
                                              type: string
                                            operator:
                                              type: string
                                            values:
                                              type: array
                                              items:
                                                type: string
                                          required:
                                            - key
                                            - operator
                                      matchFields:
                                        type: array
                                        items:
                                          type: object
                                          properties:
                                            key:
                                              type: string
                                            operator:
                                              type: string
                                            values:
                                              type: array
                                              items:
                                                type: string
                                          required:
                                            - key
                                            - operator
                                    x-kubernetes-map-type: atomic
                                  weight:
                                    type: integer
                                    format: int32
                                    minimum: -2147483648
                                    maximum: 2147483647
                                required:
                                  - preference
                                  - weight
                            requiredDuringSchedulingIgnoredDuringExecution:
                              type: object
                              properties:
                                nodeSelectorTerms:
                                  type: array
                                  items:
                                    type: object
                                    properties:
                                      matchExpressions:
                                        type: array
                                        items:
                                          type: object
                                          properties:
                                            key:
                                              type: string
                                            operator:
                                              type: string
                                            values:
                                              type: array
                                              items:
                                                type: string
                                          required:
                                            - key
                                            - operator
                                      matchFields:
                                        type: array
                                        items:
                                          type: object
                                          properties:
                                            key:
                                              type: string
                                            operator:
                                              type: string
                                            values:
                                              type: array
                                              items:
                                                type: string
                                          required:
                                            - key
                                            - operator
                                    x-kubernetes-map-type: atomic
                              required:
                                - nodeSelectorTerms
                              x-kubernetes-map-type: atomic
                      description: The older way to place Typha's pods.
                    typhaMetricsPort:
                      type: integer
                      description: "The port on which Typha serves metrics. Default: off."
                      format: int32
                      minimum: -2147483648
                      maximum: 2147483647
                    typhaPodDisruptionBudget:
                      type: object
                      properties:
                        metadata:
                          type: object
                          properties:
                            annotations:
                              type: object
                              additionalProperties:
                                type: string
                              description: Annotations to add. Those that the operator sets stay as they are.
                            labels:
                              type: object
                              additionalProperties:
                                type: string
                              description: Labels to add. Those that the operator sets stay as they are.
                        spec:
                          type: object
                          properties:
                            maxUnavailable:
                              anyOf:
                                - type: integer
                                - type: string
                              x-kubernetes-int-or-string: true
                              description: "How many pods, or what percentage, may be evicted at once. Default: 1."
                              minimum: -2147483648
                              maximum: 2147483647
                            minAvailable:
                              anyOf:
                                - type: integer
                                - type: string
                              x-kubernetes-int-or-string: true
                              description: How many pods, or what percentage, must stay. It replaces maxUnavailable.
                              minimum: -2147483648
                              maximum: 2147483647
                            unhealthyPodEvictionPolicy:
                              type: string
                              enum:
                                - IfHealthyBudget
                                - AlwaysAllow
                              description: "When a pod that is not ready may be evicted. Default: IfHealthyBudget."
                          x-kubernetes-validations:
                            - rule: "!has(self.minAvailable) || !has(self.maxUnavailable)"
                              message: minAvailable cannot go with maxUnavailable; keep one
                      description: Changes to the PodDisruptionBudget calico-typha.
                    variant:
                      type: string
                      enum:
                        - Calico
                        - CalicoEnterprise
                        - TigeraSecureEnterprise
                      description: Only Calico is supported.
                    version:
                      type: string
                      description: "The release of Calico, such as v3.31.7. Default: the one that runs, so that Calico never moves unasked."
                    windowsNodes:
                      type: object
                      properties:
                        cniBinDir:
                          type: string
                        cniConfigDir:
                          type: string
                        cniLogDir:
                          type: string
                        vxlanAdapter:
                          type: string
                        vxlanMACPrefix:
                          type: string
                      description: Windows is not supported.
                  description: The spec that was last available, with the overlay, defaults and detected values.
                conditions:
                  type: array
                  items:
                    type: object
                    properties:
                      lastTransitionTime:
                        type: string
                        format: date-time
                        pattern: ^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]([01]\d|2[0-3]):[0-5]\d)$
                      message:
                        type: string
                      observedGeneration:
                        type: integer
                        format: int64
                      reason:
                        type: string
                      status:
                        type: string
                        enum:
                          - "True"
                          - "False"
                          - Unknown
                      type:
                        type: string
                    required:
                      - lastTransitionTime
                      - message
                      - reason
                      - status
                      - type
                  description: Ready, Progressing and Degraded.
                imageSet:
                  type: string
                  description: The ImageSet in use, if any.
                mtu:
                  type: integer
                  description: The MTU of the pod network, if it is known.
                  format: int32
                  minimum: -2147483648
                  maximum: 2147483647
                observedGeneration:
                  type: integer
                  description: The generation that the conditions speak of.
                  format: int64
                variant:
                  type: string
                  enum:
                    - Calico
                    - CalicoEnterprise
                    - TigeraSecureEnterprise
                  description: Set once Calico has been available.
          description: An installation of Calico. The one named "default" is acted on; one named "overlay" is laid over it.
          x-kubernetes-validations:
            - rule: self.metadata.name in ['default', 'overlay', 'tigera-secure']
              message: an Installation must be named "default", or "overlay" to be laid over that one
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: apiservers.operator.tigera.io
spec:
  group: operator.tigera.io
  scope: Cluster
  names:
    kind: APIServer
    listKind: APIServerList
    plural: apiservers
    singular: apiserver
  versions:
    - name: v1
      served: true
      storage: true
      additionalPrinterColumns:
        - name: Ready
          type: string
          jsonPath: .status.conditions[?(@.type=="Ready")].status
        - name: Degraded
          type: string
          jsonPath: .status.conditions[?(@.type=="Degraded")].status
        - name: Age
          type: date
          jsonPath: .metadata.creationTimestamp
        - name: Message
          type: string
          jsonPath: .status.conditions[?(@.type=="Ready")].message
          priority: 1
      subresources:
        status: {}
      schema:
        openAPIV3Schema:
          type: object
          properties:
            apiVersion:
              type: string
            kind:
              type: string
            metadata:
              type: object
            spec:
              type: object
              properties:
                apiServerDeployment:
                  type: object
                  properties:
                    metadata:
                      type: object
                      properties:
                        annotations:
                          type: object
                          additionalProperties:
                            type: string
                          description: Annotations to add. Those that the operator sets stay as they are.
                        labels:
                          type: object
                          additionalProperties:
                            type: string
                          description: Labels to add. Those that the operator sets stay as they are.
                    spec:
                      type: object
                      properties:
                        minReadySeconds:
                          type: integer
                          description: How long a new pod must be ready before it counts as available.
                          format: int32
                          minimum: 0
                          maximum: 2147483647
                        template:
                          type: object
                          properties:
                            metadata:
                              type: object
                              properties:
                                annotations:
                                  type: object
                                  additionalProperties:
                                    type: string
                                  description: Annotations to add. Those that the operator sets stay as they are.
                                labels:
                                  type: object
                                  additionalProperties:
                                    type: string
                                  description: Labels to add. Those that the operator sets stay as they are.
                            spec:
                              type: object
                              properties:
                                priorityClassName:
                                  type: string
                                  description: The priority class of the pods.
                                topologySpreadConstraints:
                                  type: array
                                  items:
                                    type: object
                                    properties:
                                      labelSelector:
                                        type: object
                                        properties:
                                          matchExpressions:
                                            type: array
                                            items:
                                              type: object
                                              properties:
                                                key:
                                                  type: string
                                                operator:
                                                  type: string
                                                values:
                                                  type: array
                                                  items:
                                                    type: string
                                              required:
                                                - key
                                                - operator
                                          matchLabels:
                                            type: object
                                            additionalProperties:
                                              type: string
                                        description: Selects objects by their labels. Every term must hold.
                                        x-kubernetes-map-type: atomic
                                      matchLabelKeys:
                                        type: array
                                        items:
                                          type: string
                                      minDomains:
                                        type: integer
                                        format: int32
                                        minimum: -2147483648
                                        maximum: 2147483647
                                      nodeAffinityPolicy:
                                        type: string
                                      nodeTaintsPolicy:
                                        type: string
                                      maxSkew:
                                        type: integer
                                        format: int32
                                        minimum: -2147483648
                                        maximum: 2147483647
                                      topologyKey:
                                        type: string
                                      whenUnsatisfiable:
                                        type: string
                                    required:
                                      - maxSkew
                                      - topologyKey
                                      - whenUnsatisfiable
                                  description: How the pods are spread over the cluster.
                                containers:
                                  type: array
                                  items:
                                    type: object
                                    properties:
                                      name:
                                        type: string
                                        enum:
                                          - calico-apiserver
                                          - tigera-queryserver
                                          - calico-l7-admission-controller
                                      ports:
                                        type: array
                                        items:
                                          type: object
                                          properties:
                                            name:
                                              type: string
                                              enum:
                                                - apiserver
                                                - queryserver
                                                - l7admctrl
                                            containerPort:
                                              type: integer
                                              format: int32
                                              minimum: -2147483648
                                              maximum: 2147483647
                                          required:
                                            - containerPort
                                        description: "The server listens on the first. Default: 5443."
                                      resources:
                                        type: object
                                        properties:
                                          claims:
                                            type: array
                                            items:
                                              type: object
                                              properties:
                                                name:
                                                  type: string
                                                request:
                                                  type: string
                                              required:
                                                - name
                                            x-kubernetes-list-type: map
                                            x-kubernetes-list-map-keys:
                                              - name
                                          limits:
                                            type: object
                                            additionalProperties:
                                              anyOf:
                                                - type: integer
                                                - type: string
                                              x-kubernetes-int-or-string: true
                                              pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                            description: The most that a container may use.
                                          requests:
                                            type: object
                                            additionalProperties:
                                              anyOf:
                                                - type: integer
                                                - type: string
                                              x-kubernetes-int-or-string: true
                                              pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                            description: What is set aside for a container.
                                        description: Replaces the requests and limits of the container.
                                      env:
                                        type: array
                                        items:
                                          type: object
                                          properties:
                                            name:
                                              type: string
                                            value:
                                              type: string
                                            valueFrom:
                                              type: object
                                              properties:
                                                configMapKeyRef:
                                                  type: object
                                                  properties:
                                                    name:
                                                      type: string
                                                    key:
                                                      type: string
                                                    optional:
                                                      type: boolean
                                                  required:
                                                    - name
                                                    - key
                                                secretKeyRef:
                                                  type: object
                                                  properties:
                                                    name:
                                                      type: string
                                                    key:
                                                      type: string
                                                    optional:
                                                      type: boolean
                                                  required:
                                                    - name
                                                    - key
                                                fieldRef:
                                                  type: object
                                                  properties:
                                                    apiVersion:
                                                      type: string
                                                    fieldPath:
                                                      type: string
                                                  required:
                                                    - fieldPath
                                                resourceFieldRef:
                                                  type: object
                                                  properties:
                                                    containerName:
                                                      type: string
                                                    divisor:
                                                      anyOf:
                                                        - type: integer
                                                        - type: string
                                                      x-kubernetes-int-or-string: true
                                                      pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                                    resource:
                                                      type: string
                                                  required:
                                                    - resource
                                          required:
                                            - name
                                        description: Variables to add. One that the operator sets too is replaced.
                                      livenessProbe:
                                        type: object
                                        properties:
                                          failureThreshold:
                                            type: integer
                                            description: How many failures in a row make the probe fail.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          initialDelaySeconds:
                                            type: integer
                                            description: How long after the start it first runs.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          periodSeconds:
                                            type: integer
                                            description: How often it runs.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          timeoutSeconds:
                                            type: integer
                                            description: How long it may take.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                        description: Changes the timing of the liveness probe, if there is one.
                                      readinessProbe:
                                        type: object
                                        properties:
                                          failureThreshold:
                                            type: integer
                                            description: How many failures in a row make the probe fail.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          initialDelaySeconds:
                                            type: integer
                                            description: How long after the start it first runs.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          periodSeconds:
                                            type: integer
                                            description: How often it runs.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          timeoutSeconds:
                                            type: integer
                                            description: How long it may take.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                        description: Changes the timing of the readiness probe, if there is one.
                                    required:
                                      - name
                                  description: Changes to containers, by name. Only calico-apiserver runs.
                                initContainers:
                                  type: array
                                  items:
                                    type: object
                                    properties:
                                      name:
                                        type: string
                                        enum:
                                          - calico-apiserver-certs-key-cert-provisioner
                                      resources:
                                        type: object
                                        properties:
                                          claims:
                                            type: array
                                            items:
                                              type: object
                                              properties:
                                                name:
                                                  type: string
                                                request:
                                                  type: string
                                              required:
                                                - name
                                            x-kubernetes-list-type: map
                                            x-kubernetes-list-map-keys:
                                              - name
                                          limits:
                                            type: object
                                            additionalProperties:
                                              anyOf:
                                                - type: integer
                                                - type: string
                                              x-kubernetes-int-or-string: true
                                              pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                            description: The most that a container may use.
                                          requests:
                                            type: object
                                            additionalProperties:
                                              anyOf:
                                                - type: integer
                                                - type: string
                                              x-kubernetes-int-or-string: true
                                              pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                            description: What is set aside for a container.
                                        description: Replaces the requests and limits of the container.
                                      env:
                                        type: array
                                        items:
                                          type: object
                                          properties:
                                            name:
                                              type: string
                                            value:
                                              type: string
                                            valueFrom:
                                              type: object
                                              properties:
                                                configMapKeyRef:
                                                  type: object
                                                  properties:
                                                    name:
                                                      type: string
                                                    key:
                                                      type: string
                                                    optional:
                                                      type: boolean
                                                  required:
                                                    - name
                                                    - key
                                                secretKeyRef:
                                                  type: object
                                                  properties:
                                                    name:
                                                      type: string
                                                    key:
                                                      type: string
                                                    optional:
                                                      type: boolean
                                                  required:
                                                    - name
                                                    - key
                                                fieldRef:
                                                  type: object
                                                  properties:
                                                    apiVersion:
                                                      type: string
                                                    fieldPath:
                                                      type: string
                                                  required:
                                                    - fieldPath
                                                resourceFieldRef:
                                                  type: object
                                                  properties:
                                                    containerName:
                                                      type: string
                                                    divisor:
                                                      anyOf:
                                                        - type: integer
                                                        - type: string
                                                      x-kubernetes-int-or-string: true
                                                      pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                                    resource:
                                                      type: string
                                                  required:
                                                    - resource
                                          required:
                                            - name
                                        description: Variables to add. One that the operator sets too is replaced.
                                    required:
                                      - name
                                  description: Changes to containers, by name.
                                affinity:
                                  type: object
                                  properties:
                                    nodeAffinity:
                                      type: object
                                      properties:
                                        preferredDuringSchedulingIgnoredDuringExecution:
                                          type: array
                                          items:
                                            type: object
                                            properties:
                                              preference:
                                                type: object
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                  matchFields:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                x-kubernetes-map-type: atomic
                                              weight:
                                                type: integer
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                            required:
                                              - preference
                                              - weight
                                        requiredDuringSchedulingIgnoredDuringExecution:
                                          type: object
                                          properties:
                                            nodeSelectorTerms:
                                              type: array
                                              items:
                                                type: object
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                  matchFields:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                x-kubernetes-map-type: atomic
                                          required:
                                            - nodeSelectorTerms
                                          x-kubernetes-map-type: atomic
                                    podAffinity:
                                      type: object
                                      properties:
                                        preferredDuringSchedulingIgnoredDuringExecution:
                                          type: array
                                          items:
                                            type: object
                                            properties:
                                              podAffinityTerm:
                                                type: object
                                                properties:
                                                  labelSelector:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchLabels:
                                                        type: object
                                                        additionalProperties:
                                                          type: string
                                                    description: Selects objects by their labels. Every term must hold.
                                                    x-kubernetes-map-type: atomic
                                                  matchLabelKeys:
                                                    type: array
                                                    items:
                                                      type: string
                                                  mismatchLabelKeys:
                                                    type: array
                                                    items:
                                                      type: string
                                                  namespaceSelector:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchLabels:
                                                        type: object
                                                        additionalProperties:
                                                          type: string
                                                    description: Selects objects by their labels. Every term must hold.
                                                    x-kubernetes-map-type: atomic
                                                  namespaces:
                                                    type: array
                                                    items:
                                                      type: string
                                                  topologyKey:
                                                    type: string
                                                required:
                                                  - topologyKey
                                              weight:
                                                type: integer
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                            required:
                                              - podAffinityTerm
                                              - weight
                                        requiredDuringSchedulingIgnoredDuringExecution:
                                          type: array
                                          items:
                                            type: object
                                            properties:
                                              labelSelector:
                                                type: object
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                  matchLabels:
                                                    type: object
                                                    additionalProperties:
                                                      type: string
                                                description: Selects objects by their labels. Every term must hold.
                                                x-kubernetes-map-type: atomic
                                              matchLabelKeys:
                                                type: array
                                                items:
                                                  type: string
                                              mismatchLabelKeys:
                                                type: array
                                                items:
                                                  type: string
                                              namespaceSelector:
                                                type: object
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                  matchLabels:
                                                    type: object
                                                    additionalProperties:
                                                      type: string
                                                description: Selects objects by their labels. Every term must hold.
                                                x-kubernetes-map-type: atomic
                                              namespaces:
                                                type: array
                                                items:
                                                  type: string
                                              topologyKey:
                                                type: string
                                            required:
                                              - topologyKey
                                    podAntiAffinity:
                                      type: object
                                      properties:
                                        preferredDuringSchedulingIgnoredDuringExecution:
                                          type: array
                                          items:
                                            type: object
                                            properties:
                                              podAffinityTerm:
                                                type: object
                                                properties:
                                                  labelSelector:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchLabels:
                                                        type: object
                                                        additionalProperties:
                                                          type: string
                                                    description: Selects objects by their labels. Every term must hold.
                                                    x-kubernetes-map-type: atomic
                                                  matchLabelKeys:
                                                    type: array
                                                    items:
                                                      type: string
                                                  mismatchLabelKeys:
                                                    type: array
                                                    items:
                                                      type: string
                                                  namespaceSelector:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchLabels:
                                                        type: object
                                                        additionalProperties:
                                                          type: string
                                                    description: Selects objects by their labels. Every term must hold.
                                                    x-kubernetes-map-type: atomic
                                                  namespaces:
                                                    type: array
                                                    items:
                                                      type: string
                                                  topologyKey:
                                                    type: string
                                                required:
                                                  - topologyKey
                                              weight:
                                                type: integer
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                            required:
                                              - podAffinityTerm
                                              - weight
                                        requiredDuringSchedulingIgnoredDuringExecution:
                                          type: array
                                          items:
                                            type: object
                                            properties:
                                              labelSelector:
                                                type: object
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                  matchLabels:
                                                    type: object
                                                    additionalProperties:
                                                      type: string
                                                description: Selects objects by their labels. Every term must hold.
                                                x-kubernetes-map-type: atomic
                                              matchLabelKeys:
                                                type: array
                                                items:
                                                  type: string
                                              mismatchLabelKeys:
                                                type: array
                                                items:
                                                  type: string
                                              namespaceSelector:
                                                type: object
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                  matchLabels:
                                                    type: object
                                                    additionalProperties:
                                                      type: string
                                                description: Selects objects by their labels. Every term must hold.
                                                x-kubernetes-map-type: atomic
                                              namespaces:
                                                type: array
                                                items:
                                                  type: string
                                              topologyKey:
                                                type: string
                                            required:
                                              - topologyKey
                                  description: Where the pods may run, as in a pod's `affinity`.
                                nodeSelector:
                                  type: object
                                  additionalProperties:
                                    type: string
                                  description: More labels that a node must have.
                                tolerations:
                                  type: array
                                  items:
                                    type: object
                                    properties:
                                      effect:
                                        type: string
                                      key:
                                        type: string
                                      operator:
                                        type: string
                                      tolerationSeconds:
                                        type: integer
                                        format: int64
                                      value:
                                        type: string
                                  description: Replaces the pods' tolerations.
                  description: Changes to Deployment calico-apiserver.
                calicoWebhooksDeployment:
                  type: object
                  properties:
                    metadata:
                      type: object
                      properties:
                        annotations:
                          type: object
                          additionalProperties:
                            type: string
                          description: Annotations to add. Those that the operator sets stay as they are.
                        labels:
                          type: object
                          additionalProperties:
                            type: string
                          description: Labels to add. Those that the operator sets stay as they are.
                    spec:
                      type: object
                      properties:
                        minReadySeconds:
                          type: integer
                          description: How long a new pod must be ready before it counts as available.
                          format: int32
                          minimum: 0
                          maximum: 2147483647
                        template:
                          type: object
                          properties:
                            metadata:
                              type: object
                              properties:
                                annotations:
                                  type: object
                                  additionalProperties:
                                    type: string
                                  description: Annotations to add. Those that the operator sets stay as they are.
                                labels:
                                  type: object
                                  additionalProperties:
                                    type: string
                                  description: Labels to add. Those that the operator sets stay as they are.
                            spec:
                              type: object
                              properties:
                                containers:
                                  type: array
                                  items:
                                    type: object
                                    properties:
                                      name:
                                        type: string
                                        enum:
                                          - calico-webhooks
                                      ports:
                                        type: array
                                        items:
                                          type: object
                                          properties:
                                            name:
                                              type: string
                                              enum:
                                                - calico-webhooks
                                            containerPort:
                                              type: integer
                                              minimum: 1
                                              maximum: 65535
                                              format: int32
                                          required:
                                            - name
                                            - containerPort
                                        description: "The webhooks listen on the first. Default: 6443."
                                      resources:
                                        type: object
                                        properties:
                                          claims:
                                            type: array
                                            items:
                                              type: object
                                              properties:
                                                name:
                                                  type: string
                                                request:
                                                  type: string
                                              required:
                                                - name
                                            x-kubernetes-list-type: map
                                            x-kubernetes-list-map-keys:
                                              - name
                                          limits:
                                            type: object
                                            additionalProperties:
                                              anyOf:
                                                - type: integer
                                                - type: string
                                              x-kubernetes-int-or-string: true
                                              pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                            description: The most that a container may use.
                                          requests:
                                            type: object
                                            additionalProperties:
                                              anyOf:
                                                - type: integer
                                                - type: string
                                              x-kubernetes-int-or-string: true
                                              pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                            description: What is set aside for a container.
                                        description: Replaces the requests and limits of the container.
                                      env:
                                        type: array
                                        items:
                                          type: object
                                          properties:
                                            name:
                                              type: string
                                            value:
                                              type: string
                                            valueFrom:
                                              type: object
                                              properties:
                                                configMapKeyRef:
                                                  type: object
                                                  properties:
                                                    name:
                                                      type: string
                                                    key:
                                                      type: string
                                                    optional:
                                                      type: boolean
                                                  required:
                                                    - name
                                                    - key
                                                secretKeyRef:
                                                  type: object
                                                  properties:
                                                    name:
                                                      type: string
                                                    key:
                                                      type: string
                                                    optional:
                                                      type: boolean
                                                  required:
                                                    - name
                                                    - key
                                                fieldRef:
                                                  type: object
                                                  properties:
                                                    apiVersion:
                                                      type: string
                                                    fieldPath:
                                                      type: string
                                                  required:
                                                    - fieldPath
                                                resourceFieldRef:
                                                  type: object
                                                  properties:
                                                    containerName:
                                                      type: string
                                                    divisor:
                                                      anyOf:
                                                        - type: integer
                                                        - type: string
                                                      x-kubernetes-int-or-string: true
                                                      pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                                    resource:
                                                      type: string
                                                  required:
                                                    - resource
                                          required:
                                            - name
                                        description: Variables to add. One that the operator sets too is replaced.
                                      livenessProbe:
                                        type: object
                                        properties:
                                          failureThreshold:
                                            type: integer
                                            description: How many failures in a row make the probe fail.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          initialDelaySeconds:
                                            type: integer
                                            description: How long after the start it first runs.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          periodSeconds:
                                            type: integer
                                            description: How often it runs.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          timeoutSeconds:
                                            type: integer
                                            description: How long it may take.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                        description: Changes the timing of the liveness probe, if there is one.
                                      readinessProbe:
                                        type: object
                                        properties:
                                          failureThreshold:
                                            type: integer
                                            description: How many failures in a row make the probe fail.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          initialDelaySeconds:
                                            type: integer
                                            description: How long after the start it first runs.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          periodSeconds:
                                            type: integer
                                            description: How often it runs.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          timeoutSeconds:
                                            type: integer
                                            description: How long it may take.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                        description: Changes the timing of the readiness probe, if there is one.
                                    required:
                                      - name
                                  description: Changes to the container.
                                hostNetwork:
                                  type: boolean
                                  description: "Whether the pods are on the host's network. Default: only with Calico's CNI on EKS and TKG."
                                affinity:
                                  type: object
                                  properties:
                                    nodeAffinity:
                                      type: object
                                      properties:
                                        preferredDuringSchedulingIgnoredDuringExecution:
                                          type: array
                                          items:
                                            type: object
                                            properties:
                                              preference:
                                                type: object
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                  matchFields:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                x-kubernetes-map-type: atomic
                                              weight:
                                                type: integer
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                            required:
                                              - preference
                                              - weight
                                        requiredDuringSchedulingIgnoredDuringExecution:
                                          type: object
                                          properties:
                                            nodeSelectorTerms:
                                              type: array
                                              items:
                                                type: object
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                  matchFields:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                x-kubernetes-map-type: atomic
                                          required:
                                            - nodeSelectorTerms
                                          x-kubernetes-map-type: atomic
                                    podAffinity:
                                      type: object
                                      properties:
                                        preferredDuringSchedulingIgnoredDuringExecution:
                                          type: array
                                          items:
                                            type: object
                                            properties:
                                              podAffinityTerm:
                                                type: object
                                                properties:
                                                  labelSelector:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchLabels:
                                                        type: object
                                                        additionalProperties:
                                                          type: string
                                                    description: Selects objects by their labels. Every term must hold.
                                                    x-kubernetes-map-type: atomic
                                                  matchLabelKeys:
                                                    type: array
                                                    items:
                                                      type: string
                                                  mismatchLabelKeys:
                                                    type: array
                                                    items:
                                                      type: string
                                                  namespaceSelector:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchLabels:
                                                        type: object
                                                        additionalProperties:
                                                          type: string
                                                    description: Selects objects by their labels. Every term must hold.
                                                    x-kubernetes-map-type: atomic
                                                  namespaces:
                                                    type: array
                                                    items:
                                                      type: string
                                                  topologyKey:
                                                    type: string
                                                required:
                                                  - topologyKey
                                              weight:
                                                type: integer
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                            required:
                                              - podAffinityTerm
                                              - weight
                                        requiredDuringSchedulingIgnoredDuringExecution:
                                          type: array
                                          items:
                                            type: object
                                            properties:
                                              labelSelector:
                                                type: object
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                  matchLabels:
                                                    type: object
                                                    additionalProperties:
                                                      type: string
                                                description: Selects objects by their labels. Every term must hold.
                                                x-kubernetes-map-type: atomic
                                              matchLabelKeys:
                                                type: array
                                                items:
                                                  type: string
                                              mismatchLabelKeys:
                                                type: array
                                                items:
                                                  type: string
                                              namespaceSelector:
                                                type: object
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                  matchLabels:
                                                    type: object
                                                    additionalProperties:
                                                      type: string
                                                description: Selects objects by their labels. Every term must hold.
                                                x-kubernetes-map-type: atomic
                                              namespaces:
                                                type: array
                                                items:
                                                  type: string
                                              topologyKey:
                                                type: string
                                            required:
                                              - topologyKey
                                    podAntiAffinity:
                                      type: object
                                      properties:
                                        preferredDuringSchedulingIgnoredDuringExecution:
                                          type: array
                                          items:
                                            type: object
                                            properties:
                                              podAffinityTerm:
                                                type: object
                                                properties:
                                                  labelSelector:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchLabels:
                                                        type: object
                                                        additionalProperties:
                                                          type: string
                                                    description: Selects objects by their labels. Every term must hold.
                                                    x-kubernetes-map-type: atomic
                                                  matchLabelKeys:
                                                    type: array
                                                    items:
                                                      type: string
                                                  mismatchLabelKeys:
                                                    type: array
                                                    items:
                                                      type: string
                                                  namespaceSelector:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchLabels:
                                                        type: object
                                                        additionalProperties:
                                                          type: string
                                                    description: Selects objects by their labels. Every term must hold.
                                                    x-kubernetes-map-type: atomic
                                                  namespaces:
                                                    type: array
                                                    items:
                                                      type: string
                                                  topologyKey:
                                                    type: string
                                                required:
                                                  - topologyKey
                                              weight:
                                                type: integer
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                            required:
                                              - podAffinityTerm
                                              - weight
                                        requiredDuringSchedulingIgnoredDuringExecution:
                                          type: array
                                          items:
                                            type: object
                                            properties:
                                              labelSelector:
                                                type: object
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                  matchLabels:
                                                    type: object
                                                    additionalProperties:
                                                      type: string
                                                description: Selects objects by their labels. Every term must hold.
                                                x-kubernetes-map-type: atomic
                                              matchLabelKeys:
                                                type: array
                                                items:
                                                  type: string
                                              mismatchLabelKeys:
                                                type: array
                                                items:
                                                  type: string
                                              namespaceSelector:
                                                type: object
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                  matchLabels:
                                                    type: object
                                                    additionalProperties:
                                                      type: string
                                                description: Selects objects by their labels. Every term must hold.
                                                x-kubernetes-map-type: atomic
                                              namespaces:
                                                type: array
                                                items:
                                                  type: string
                                              topologyKey:
                                                type: string
                                            required:
                                              - topologyKey
                                  description: Where the pods may run, as in a pod's `affinity`.
                                nodeSelector:
                                  type: object
                                  additionalProperties:
                                    type: string
                                  description: More labels that a node must have.
                                tolerations:
                                  type: array
                                  items:
                                    type: object
                                    properties:
                                      effect:
                                        type: string
                                      key:
                                        type: string
                                      operator:
                                        type: string
                                      tolerationSeconds:
                                        type: integer
                                        format: int64
                                      value:
                                        type: string
                                  description: Replaces the pods' tolerations.
                  description: Changes to Deployment calico-webhooks, which runs in the v3 CRD mode.
                logging:
                  type: object
                  properties:
                    apiServer:
                      type: object
                      properties:
                        logSeverity:
                          type: string
                          enum:
                            - Fatal
                            - Error
                            - Warn
                            - Info
                            - Debug
                            - Trace
                          default: Info
                      description: How much the API server logs.
                    queryServer:
                      type: object
                      properties:
                        logSeverity:
                          type: string
                          enum:
                            - Fatal
                            - Error
                            - Warn
                            - Info
                            - Debug
                            - Trace
                          default: Info
                      description: "Has no effect: it belongs to Calico Enterprise."
            status:
              type: object
              properties:
                conditions:
                  type: array
                  items:
                    type: object
                    properties:
                      lastTransitionTime:
                        type: string
                        format: date-time
                        pattern: ^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]([01]\d|2[0-3]):[0-5]\d)$
                      message:
                        type: string
                      observedGeneration:
                        type: integer
                        format: int64
                      reason:
                        type: string
                      status:
                        type: string
                        enum:
                          - "True"
                          - "False"
                          - Unknown
                      type:
                        type: string
                    required:
                      - lastTransitionTime
                      - message
                      - reason
                      - status
                      - type
                  description: Ready, Progressing and Degraded.
                observedGeneration:
                  type: integer
                  description: The generation that the conditions speak of.
                  format: int64
                state:
                  type: string
                  description: Ready, while the condition of that name holds.
          description: Runs Calico's API server, so that kubectl can manage projectcalico.org/v3 resources. In the v3 CRD mode it runs Calico's admission webhooks instead.
          x-kubernetes-validations:
            - rule: self.metadata.name in ["default","tigera-secure"]
              message: the name must be "default"
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: goldmanes.operator.tigera.io
spec:
  group: operator.tigera.io
  scope: Cluster
  names:
    kind: Goldmane
    listKind: GoldmaneList
    plural: goldmanes
    singular: goldmane
  versions:
    - name: v1
      served: true
      storage: true
      additionalPrinterColumns:
        - name: Ready
          type: string
          jsonPath: .status.conditions[?(@.type=="Ready")].status
        - name: Degraded
          type: string
          jsonPath: .status.conditions[?(@.type=="Degraded")].status
        - name: Age
          type: date
          jsonPath: .metadata.creationTimestamp
        - name: Message
          type: string
          jsonPath: .status.conditions[?(@.type=="Ready")].message
          priority: 1
      subresources:
        status: {}
      schema:
        openAPIV3Schema:
          type: object
          properties:
            apiVersion:
              type: string
            kind:
              type: string
            metadata:
              type: object
            spec:
              type: object
              properties:
                goldmaneDeployment:
                  type: object
                  properties:
                    metadata:
                      type: object
                      properties:
                        annotations:
                          type: object
                          additionalProperties:
                            type: string
                          description: Annotations to add. Those that the operator sets stay as they are.
                        labels:
                          type: object
                          additionalProperties:
                            type: string
                          description: Labels to add. Those that the operator sets stay as they are.
                    spec:
                      type: object
                      properties:
                        strategy:
                          type: object
                          properties:
                            rollingUpdate:
                              type: object
                              properties:
                                maxSurge:
                                  anyOf:
                                    - type: integer
                                    - type: string
                                  x-kubernetes-int-or-string: true
                                  description: How many pods, or what percentage, may run beyond the wanted number.
                                  minimum: -2147483648
                                  maximum: 2147483647
                                maxUnavailable:
                                  anyOf:
                                    - type: integer
                                    - type: string
                                  x-kubernetes-int-or-string: true
                                  description: How many pods, or what percentage, may be down at once.
                                  minimum: -2147483648
                                  maximum: 2147483647
                          description: "Default: the old pod stops before the new one starts."
                        minReadySeconds:
                          type: integer
                          description: How long a new pod must be ready before it counts as available.
                          format: int32
                          minimum: 0
                          maximum: 2147483647
                        template:
                          type: object
                          properties:
                            metadata:
                              type: object
                              properties:
                                annotations:
                                  type: object
                                  additionalProperties:
                                    type: string
                                  description: Annotations to add. Those that the operator sets stay as they are.
                                labels:
                                  type: object
                                  additionalProperties:
                                    type: string
                                  description: Labels to add. Those that the operator sets stay as they are.
                            spec:
                              type: object
                              properties:
                                priorityClassName:
                                  type: string
                                  description: The priority class of the pods.
                                topologySpreadConstraints:
                                  type: array
                                  items:
                                    type: object
                                    properties:
                                      labelSelector:
                                        type: object
                                        properties:
                                          matchExpressions:
                                            type: array
                                            items:
                                              type: object
                                              properties:
                                                key:
                                                  type: string
                                                operator:
                                                  type: string
                                                values:
                                                  type: array
                                                  items:
                                                    type: string
                                              required:
                                                - key
                                                - operator
                                          matchLabels:
                                            type: object
                                            additionalProperties:
                                              type: string
                                        description: Selects objects by their labels. Every term must hold.
                                        x-kubernetes-map-type: atomic
                                      matchLabelKeys:
                                        type: array
                                        items:
                                          type: string
                                      minDomains:
                                        type: integer
                                        format: int32
                                        minimum: -2147483648
                                        maximum: 2147483647
                                      nodeAffinityPolicy:
                                        type: string
                                      nodeTaintsPolicy:
                                        type: string
                                      maxSkew:
                                        type: integer
                                        format: int32
                                        minimum: -2147483648
                                        maximum: 2147483647
                                      topologyKey:
                                        type: string
                                      whenUnsatisfiable:
                                        type: string
                                    required:
                                      - maxSkew
                                      - topologyKey
                                      - whenUnsatisfiable
                                  description: How the pods are spread over the cluster.
                                containers:
                                  type: array
                                  items:
                                    type: object
                                    properties:
                                      name:
                                        type: string
                                        enum:
                                          - goldmane
                                      resources:
                                        type: object
                                        properties:
                                          claims:
                                            type: array
                                            items:
                                              type: object
                                              properties:
                                                name:
                                                  type: string
                                                request:
                                                  type: string
                                              required:
                                                - name
                                            x-kubernetes-list-type: map
                                            x-kubernetes-list-map-keys:
                                              - name
                                          limits:
                                            type: object
                                            additionalProperties:
                                              anyOf:
                                                - type: integer
                                                - type: string
                                              x-kubernetes-int-or-string: true
                                              pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                            description: The most that a container may use.
                                          requests:
                                            type: object
                                            additionalProperties:
                                              anyOf:
                                                - type: integer
                                                - type: string
                                              x-kubernetes-int-or-string: true
                                              pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                            description: What is set aside for a container.
                                        description: Replaces the requests and limits of the container.
                                      env:
                                        type: array
                                        items:
                                          type: object
                                          properties:
                                            name:
                                              type: string
                                            value:
                                              type: string
                                            valueFrom:
                                              type: object
                                              properties:
                                                configMapKeyRef:
                                                  type: object
                                                  properties:
                                                    name:
                                                      type: string
                                                    key:
                                                      type: string
                                                    optional:
                                                      type: boolean
                                                  required:
                                                    - name
                                                    - key
                                                secretKeyRef:
                                                  type: object
                                                  properties:
                                                    name:
                                                      type: string
                                                    key:
                                                      type: string
                                                    optional:
                                                      type: boolean
                                                  required:
                                                    - name
                                                    - key
                                                fieldRef:
                                                  type: object
                                                  properties:
                                                    apiVersion:
                                                      type: string
                                                    fieldPath:
                                                      type: string
                                                  required:
                                                    - fieldPath
                                                resourceFieldRef:
                                                  type: object
                                                  properties:
                                                    containerName:
                                                      type: string
                                                    divisor:
                                                      anyOf:
                                                        - type: integer
                                                        - type: string
                                                      x-kubernetes-int-or-string: true
                                                      pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                                    resource:
                                                      type: string
                                                  required:
                                                    - resource
                                          required:
                                            - name
                                        description: Variables to add. One that the operator sets too is replaced.
                                      livenessProbe:
                                        type: object
                                        properties:
                                          failureThreshold:
                                            type: integer
                                            description: How many failures in a row make the probe fail.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          initialDelaySeconds:
                                            type: integer
                                            description: How long after the start it first runs.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          periodSeconds:
                                            type: integer
                                            description: How often it runs.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          timeoutSeconds:
                                            type: integer
                                            description: How long it may take.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                        description: Changes the timing of the liveness probe, if there is one.
                                      readinessProbe:
                                        type: object
                                        properties:
                                          failureThreshold:
                                            type: integer
                                            description: How many failures in a row make the probe fail.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          initialDelaySeconds:
                                            type: integer
                                            description: How long after the start it first runs.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          periodSeconds:
                                            type: integer
                                            description: How often it runs.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          timeoutSeconds:
                                            type: integer
                                            description: How long it may take.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                        description: Changes the timing of the readiness probe, if there is one.
                                    required:
                                      - name
                                  description: Changes to containers, by name.
                                initContainers:
                                  type: array
                                  items:
                                    type: object
                                    properties:
                                      name:
                                        type: string
                                        enum:
                                          - goldmane-key-pair-key-cert-provisioner
                                      resources:
                                        type: object
                                        properties:
                                          claims:
                                            type: array
                                            items:
                                              type: object
                                              properties:
                                                name:
                                                  type: string
                                                request:
                                                  type: string
                                              required:
                                                - name
                                            x-kubernetes-list-type: map
                                            x-kubernetes-list-map-keys:
                                              - name
                                          limits:
                                            type: object
                                            additionalProperties:
                                              anyOf:
                                                - type: integer
                                                - type: string
                                              x-kubernetes-int-or-string: true
                                              pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                            description: The most that a container may use.
                                          requests:
                                            type: object
                                            additionalProperties:
                                              anyOf:
                                                - type: integer
                                                - type: string
                                              x-kubernetes-int-or-string: true
                                              pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                            description: What is set aside for a container.
                                        description: Replaces the requests and limits of the container.
                                      env:
                                        type: array
                                        items:
                                          type: object
                                          properties:
                                            name:
                                              type: string
                                            value:
                                              type: string
                                            valueFrom:
                                              type: object
                                              properties:
                                                configMapKeyRef:
                                                  type: object
                                                  properties:
                                                    name:
                                                      type: string
                                                    key:
                                                      type: string
                                                    optional:
                                                      type: boolean
                                                  required:
                                                    - name
                                                    - key
                                                secretKeyRef:
                                                  type: object
                                                  properties:
                                                    name:
                                                      type: string
                                                    key:
                                                      type: string
                                                    optional:
                                                      type: boolean
                                                  required:
                                                    - name
                                                    - key
                                                fieldRef:
                                                  type: object
                                                  properties:
                                                    apiVersion:
                                                      type: string
                                                    fieldPath:
                                                      type: string
                                                  required:
                                                    - fieldPath
                                                resourceFieldRef:
                                                  type: object
                                                  properties:
                                                    containerName:
                                                      type: string
                                                    divisor:
                                                      anyOf:
                                                        - type: integer
                                                        - type: string
                                                      x-kubernetes-int-or-string: true
                                                      pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                                    resource:
                                                      type: string
                                                  required:
                                                    - resource
                                          required:
                                            - name
                                        description: Variables to add. One that the operator sets too is replaced.
                                    required:
                                      - name
                                  description: Changes to containers, by name.
                                terminationGracePeriodSeconds:
                                  type: integer
                                  minimum: 0
                                  description: "Default: 30."
                                  format: int64
                                affinity:
                                  type: object
                                  properties:
                                    nodeAffinity:
                                      type: object
                                      properties:
                                        preferredDuringSchedulingIgnoredDuringExecution:
                                          type: array
                                          items:
                                            type: object
                                            properties:
                                              preference:
                                                type: object
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                  matchFields:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                x-kubernetes-map-type: atomic
                                              weight:
                                                type: integer
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                            required:
                                              - preference
                                              - weight
                                        requiredDuringSchedulingIgnoredDuringExecution:
                                          type: object
                                          properties:
                                            nodeSelectorTerms:
                                              type: array
                                              items:
                                                type: object
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                  matchFields:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                x-kubernetes-map-type: atomic
                                          required:
                                            - nodeSelectorTerms
                                          x-kubernetes-map-type: atomic
                                    podAffinity:
                                      type: object
                                      properties:
                                        preferredDuringSchedulingIgnoredDuringExecution:
                                          type: array
                                          items:
                                            type: object
                                            properties:
                                              podAffinityTerm:
                                                type: object
                                                properties:
                                                  labelSelector:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchLabels:
                                                        type: object
                                                        additionalProperties:
                                                          type: string
                                                    description: Selects objects by their labels. Every term must hold.
                                                    x-kubernetes-map-type: atomic
                                                  matchLabelKeys:
                                                    type: array
                                                    items:
                                                      type: string
                                                  mismatchLabelKeys:
                                                    type: array
                                                    items:
                                                      type: string
                                                  namespaceSelector:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchLabels:
                                                        type: object
                                                        additionalProperties:
                                                          type: string
                                                    description: Selects objects by their labels. Every term must hold.
                                                    x-kubernetes-map-type: atomic
                                                  namespaces:
                                                    type: array
                                                    items:
                                                      type: string
                                                  topologyKey:
                                                    type: string
                                                required:
                                                  - topologyKey
                                              weight:
                                                type: integer
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                            required:
                                              - podAffinityTerm
                                              - weight
                                        requiredDuringSchedulingIgnoredDuringExecution:
                                          type: array
                                          items:
                                            type: object
                                            properties:
                                              labelSelector:
                                                type: object
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                  matchLabels:
                                                    type: object
                                                    additionalProperties:
                                                      type: string
                                                description: Selects objects by their labels. Every term must hold.
                                                x-kubernetes-map-type: atomic
                                              matchLabelKeys:
                                                type: array
                                                items:
                                                  type: string
                                              mismatchLabelKeys:
                                                type: array
                                                items:
                                                  type: string
                                              namespaceSelector:
                                                type: object
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                  matchLabels:
                                                    type: object
                                                    additionalProperties:
                                                      type: string
                                                description: Selects objects by their labels. Every term must hold.
                                                x-kubernetes-map-type: atomic
                                              namespaces:
                                                type: array
                                                items:
                                                  type: string
                                              topologyKey:
                                                type: string
                                            required:
                                              - topologyKey
                                    podAntiAffinity:
                                      type: object
                                      properties:
                                        preferredDuringSchedulingIgnoredDuringExecution:
                                          type: array
                                          items:
                                            type: object
                                            properties:
                                              podAffinityTerm:
                                                type: object
                                                properties:
                                                  labelSelector:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchLabels:
                                                        type: object
                                                        additionalProperties:
                                                          type: string
                                                    description: Selects objects by their labels. Every term must hold.
                                                    x-kubernetes-map-type: atomic
                                                  matchLabelKeys:
                                                    type: array
                                                    items:
                                                      type: string
                                                  mismatchLabelKeys:
                                                    type: array
                                                    items:
                                                      type: string
                                                  namespaceSelector:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchLabels:
                                                        type: object
                                                        additionalProperties:
                                                          type: string
                                                    description: Selects objects by their labels. Every term must hold.
                                                    x-kubernetes-map-type: atomic
                                                  namespaces:
                                                    type: array
                                                    items:
                                                      type: string
                                                  topologyKey:
                                                    type: string
                                                required:
                                                  - topologyKey
                                              weight:
                                                type: integer
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                            required:
                                              - podAffinityTerm
                                              - weight
                                        requiredDuringSchedulingIgnoredDuringExecution:
                                          type: array
                                          items:
                                            type: object
                                            properties:
                                              labelSelector:
                                                type: object
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                  matchLabels:
                                                    type: object
                                                    additionalProperties:
                                                      type: string
                                                description: Selects objects by their labels. Every term must hold.
                                                x-kubernetes-map-type: atomic
                                              matchLabelKeys:
                                                type: array
                                                items:
                                                  type: string
                                              mismatchLabelKeys:
                                                type: array
                                                items:
                                                  type: string
                                              namespaceSelector:
                                                type: object
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                  matchLabels:
                                                    type: object
                                                    additionalProperties:
                                                      type: string
                                                description: Selects objects by their labels. Every term must hold.
                                                x-kubernetes-map-type: atomic
                                              namespaces:
                                                type: array
                                                items:
                                                  type: string
                                              topologyKey:
                                                type: string
                                            required:
                                              - topologyKey
                                  description: Where the pods may run, as in a pod's `affinity`.
                                nodeSelector:
                                  type: object
                                  additionalProperties:
                                    type: string
                                  description: More labels that a node must have.
                                tolerations:
                                  type: array
                                  items:
                                    type: object
                                    properties:
                                      effect:
                                        type: string
                                      key:
                                        type: string
                                      operator:
                                        type: string
                                      tolerationSeconds:
                                        type: integer
                                        format: int64
                                      value:
                                        type: string
                                  description: Replaces the pods' tolerations.
                  description: Changes to Deployment goldmane.
                metricsPort:
                  type: integer
                  description: "The port on which Goldmane serves metrics. Default: 0, which is off."
                  format: int32
                  minimum: -2147483648
                  maximum: 2147483647
            status:
              type: object
              properties:
                conditions:
                  type: array
                  items:
                    type: object
                    properties:
                      lastTransitionTime:
                        type: string
                        format: date-time
                        pattern: ^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]([01]\d|2[0-3]):[0-5]\d)$
                      message:
                        type: string
                      observedGeneration:
                        type: integer
                        format: int64
                      reason:
                        type: string
                      status:
                        type: string
                        enum:
                          - "True"
                          - "False"
                          - Unknown
                      type:
                        type: string
                    required:
                      - lastTransitionTime
                      - message
                      - reason
                      - status
                      - type
                  description: Ready, Progressing and Degraded.
                observedGeneration:
                  type: integer
                  description: The generation that the conditions speak of.
                  format: int64
                state:
                  type: string
                  description: Ready, while the condition of that name holds.
          description: Runs Goldmane, which collects the flow logs of every node.
          x-kubernetes-validations:
            - rule: self.metadata.name in ["default"]
              message: the name must be "default"
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: whiskers.operator.tigera.io
spec:
  group: operator.tigera.io
  scope: Cluster
  names:
    kind: Whisker
    listKind: WhiskerList
    plural: whiskers
    singular: whisker
  versions:
    - name: v1
      served: true
      storage: true
      additionalPrinterColumns:
        - name: Ready
          type: string
          jsonPath: .status.conditions[?(@.type=="Ready")].status
        - name: Degraded
          type: string
          jsonPath: .status.conditions[?(@.type=="Degraded")].status
        - name: Age
          type: date
          jsonPath: .metadata.creationTimestamp
        - name: Message
          type: string
          jsonPath: .status.conditions[?(@.type=="Ready")].message
          priority: 1
      subresources:
        status: {}
      schema:
        openAPIV3Schema:
          type: object
          properties:
            apiVersion:
              type: string
            kind:
              type: string
            metadata:
              type: object
            spec:
              type: object
              properties:
                notifications:
                  type: string
                  description: "Whether the page fetches Calico's news banner from the internet: Enabled (default) or Disabled."
                whiskerDeployment:
                  type: object
                  properties:
                    metadata:
                      type: object
                      properties:
                        annotations:
                          type: object
                          additionalProperties:
                            type: string
                          description: Annotations to add. Those that the operator sets stay as they are.
                        labels:
                          type: object
                          additionalProperties:
                            type: string
                          description: Labels to add. Those that the operator sets stay as they are.
                    spec:
                      type: object
                      properties:
                        strategy:
                          type: object
                          properties:
                            rollingUpdate:
                              type: object
                              properties:
                                maxSurge:
                                  anyOf:
                                    - type: integer
                                    - type: string
                                  x-kubernetes-int-or-string: true
                                  description: How many pods, or what percentage, may run beyond the wanted number.
                                  minimum: -2147483648
                                  maximum: 2147483647
                                maxUnavailable:
                                  anyOf:
                                    - type: integer
                                    - type: string
                                  x-kubernetes-int-or-string: true
                                  description: How many pods, or what percentage, may be down at once.
                                  minimum: -2147483648
                                  maximum: 2147483647
                          description: "Default: the old pod stops before the new one starts."
                        minReadySeconds:
                          type: integer
                          description: How long a new pod must be ready before it counts as available.
                          format: int32
                          minimum: 0
                          maximum: 2147483647
                        template:
                          type: object
                          properties:
                            metadata:
                              type: object
                              properties:
                                annotations:
                                  type: object
                                  additionalProperties:
                                    type: string
                                  description: Annotations to add. Those that the operator sets stay as they are.
                                labels:
                                  type: object
                                  additionalProperties:
                                    type: string
                                  description: Labels to add. Those that the operator sets stay as they are.
                            spec:
                              type: object
                              properties:
                                priorityClassName:
                                  type: string
                                  description: The priority class of the pods.
                                topologySpreadConstraints:
                                  type: array
                                  items:
                                    type: object
                                    properties:
                                      labelSelector:
                                        type: object
                                        properties:
                                          matchExpressions:
                                            type: array
                                            items:
                                              type: object
                                              properties:
                                                key:
                                                  type: string
                                                operator:
                                                  type: string
                                                values:
                                                  type: array
                                                  items:
                                                    type: string
                                              required:
                                                - key
                                                - operator
                                          matchLabels:
                                            type: object
                                            additionalProperties:
                                              type: string
                                        description: Selects objects by their labels. Every term must hold.
                                        x-kubernetes-map-type: atomic
                                      matchLabelKeys:
                                        type: array
                                        items:
                                          type: string
                                      minDomains:
                                        type: integer
                                        format: int32
                                        minimum: -2147483648
                                        maximum: 2147483647
                                      nodeAffinityPolicy:
                                        type: string
                                      nodeTaintsPolicy:
                                        type: string
                                      maxSkew:
                                        type: integer
                                        format: int32
                                        minimum: -2147483648
                                        maximum: 2147483647
                                      topologyKey:
                                        type: string
                                      whenUnsatisfiable:
                                        type: string
                                    required:
                                      - maxSkew
                                      - topologyKey
                                      - whenUnsatisfiable
                                  description: How the pods are spread over the cluster.
                                containers:
                                  type: array
                                  items:
                                    type: object
                                    properties:
                                      name:
                                        type: string
                                        enum:
                                          - whisker
                                          - whisker-backend
                                      resources:
                                        type: object
                                        properties:
                                          claims:
                                            type: array
                                            items:
                                              type: object
                                              properties:
                                                name:
                                                  type: string
                                                request:
                                                  type: string
                                              required:
                                                - name
                                            x-kubernetes-list-type: map
                                            x-kubernetes-list-map-keys:
                                              - name
                                          limits:
                                            type: object
                                            additionalProperties:
                                              anyOf:
                                                - type: integer
                                                - type: string
                                              x-kubernetes-int-or-string: true
                                              pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                            description: The most that a container may use.
                                          requests:
                                            type: object
                                            additionalProperties:
                                              anyOf:
                                                - type: integer
                                                - type: string
                                              x-kubernetes-int-or-string: true
                                              pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                            description: What is set aside for a container.
                                        description: Replaces the requests and limits of the container.
                                      env:
                                        type: array
                                        items:
                                          type: object
                                          properties:
                                            name:
                                              type: string
                                            value:
                                              type: string
                                            valueFrom:
                                              type: object
                                              properties:
                                                configMapKeyRef:
                                                  type: object
                                                  properties:
                                                    name:
                                                      type: string
                                                    key:
                                                      type: string
                                                    optional:
                                                      type: boolean
                                                  required:
                                                    - name
                                                    - key
                                                secretKeyRef:
                                                  type: object
                                                  properties:
                                                    name:
                                                      type: string
                                                    key:
                                                      type: string
                                                    optional:
                                                      type: boolean
                                                  required:
                                                    - name
                                                    - key
                                                fieldRef:
                                                  type: object
                                                  properties:
                                                    apiVersion:
                                                      type: string
                                                    fieldPath:
                                                      type: string
                                                  required:
                                                    - fieldPath
                                                resourceFieldRef:
                                                  type: object
                                                  properties:
                                                    containerName:
                                                      type: string
                                                    divisor:
                                                      anyOf:
                                                        - type: integer
                                                        - type: string
                                                      x-kubernetes-int-or-string: true
                                                      pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                                    resource:
                                                      type: string
                                                  required:
                                                    - resource
                                          required:
                                            - name
                                        description: Variables to add. One that the operator sets too is replaced.
                                      livenessProbe:
                                        type: object
                                        properties:
                                          failureThreshold:
                                            type: integer
                                            description: How many failures in a row make the probe fail.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          initialDelaySeconds:
                                            type: integer
                                            description: How long after the start it first runs.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          periodSeconds:
                                            type: integer
                                            description: How often it runs.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          timeoutSeconds:
                                            type: integer
                                            description: How long it may take.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                        description: Changes the timing of the liveness probe, if there is one.
                                      readinessProbe:
                                        type: object
                                        properties:
                                          failureThreshold:
                                            type: integer
                                            description: How many failures in a row make the probe fail.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          initialDelaySeconds:
                                            type: integer
                                            description: How long after the start it first runs.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          periodSeconds:
                                            type: integer
                                            description: How often it runs.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          timeoutSeconds:
                                            type: integer
                                            description: How long it may take.
                                            format: int32
                                            minimum: -2147483648
                                            maximum: 2147483647
                                        description: Changes the timing of the readiness probe, if there is one.
                                    required:
                                      - name
                                  description: Changes to containers, by name.
                                initContainers:
                                  type: array
                                  items:
                                    type: object
                                    properties:
                                      name:
                                        type: string
                                        enum:
                                          - whisker-backend-key-pair-key-cert-provisioner
                                          - whisker-key-pair-key-cert-provisioner
                                      resources:
                                        type: object
                                        properties:
                                          claims:
                                            type: array
                                            items:
                                              type: object
                                              properties:
                                                name:
                                                  type: string
                                                request:
                                                  type: string
                                              required:
                                                - name
                                            x-kubernetes-list-type: map
                                            x-kubernetes-list-map-keys:
                                              - name
                                          limits:
                                            type: object
                                            additionalProperties:
                                              anyOf:
                                                - type: integer
                                                - type: string
                                              x-kubernetes-int-or-string: true
                                              pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                            description: The most that a container may use.
                                          requests:
                                            type: object
                                            additionalProperties:
                                              anyOf:
                                                - type: integer
                                                - type: string
                                              x-kubernetes-int-or-string: true
                                              pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                            description: What is set aside for a container.
                                        description: Replaces the requests and limits of the container.
                                      env:
                                        type: array
                                        items:
                                          type: object
                                          properties:
                                            name:
                                              type: string
                                            value:
                                              type: string
                                            valueFrom:
                                              type: object
                                              properties:
                                                configMapKeyRef:
                                                  type: object
                                                  properties:
                                                    name:
                                                      type: string
                                                    key:
                                                      type: string
                                                    optional:
                                                      type: boolean
                                                  required:
                                                    - name
                                                    - key
                                                secretKeyRef:
                                                  type: object
                                                  properties:
                                                    name:
                                                      type: string
                                                    key:
                                                      type: string
                                                    optional:
                                                      type: boolean
                                                  required:
                                                    - name
                                                    - key
                                                fieldRef:
                                                  type: object
                                                  properties:
                                                    apiVersion:
                                                      type: string
                                                    fieldPath:
                                                      type: string
                                                  required:
                                                    - fieldPath
                                                resourceFieldRef:
                                                  type: object
                                                  properties:
                                                    containerName:
                                                      type: string
                                                    divisor:
                                                      anyOf:
                                                        - type: integer
                                                        - type: string
                                                      x-kubernetes-int-or-string: true
                                                      pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                                    resource:
                                                      type: string
                                                  required:
                                                    - resource
                                          required:
                                            - name
                                        description: Variables to add. One that the operator sets too is replaced.
                                    required:
                                      - name
                                  description: Changes to containers, by name.
                                terminationGracePeriodSeconds:
                                  type: integer
                                  minimum: 0
                                  description: "Default: 30."
                                  format: int64
                                affinity:
                                  type: object
                                  properties:
                                    nodeAffinity:
                                      type: object
                                      properties:
                                        preferredDuringSchedulingIgnoredDuringExecution:
                                          type: array
                                          items:
                                            type: object
                                            properties:
                                              preference:
                                                type: object
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                  matchFields:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                x-kubernetes-map-type: atomic
                                              weight:
                                                type: integer
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                            required:
                                              - preference
                                              - weight
                                        requiredDuringSchedulingIgnoredDuringExecution:
                                          type: object
                                          properties:
                                            nodeSelectorTerms:
                                              type: array
                                              items:
                                                type: object
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                  matchFields:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                x-kubernetes-map-type: atomic
                                          required:
                                            - nodeSelectorTerms
                                          x-kubernetes-map-type: atomic
                                    podAffinity:
                                      type: object
                                      properties:
                                        preferredDuringSchedulingIgnoredDuringExecution:
                                          type: array
                                          items:
                                            type: object
                                            properties:
                                              podAffinityTerm:
                                                type: object
                                                properties:
                                                  labelSelector:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchLabels:
                                                        type: object
                                                        additionalProperties:
                                                          type: string
                                                    description: Selects objects by their labels. Every term must hold.
                                                    x-kubernetes-map-type: atomic
                                                  matchLabelKeys:
                                                    type: array
                                                    items:
                                                      type: string
                                                  mismatchLabelKeys:
                                                    type: array
                                                    items:
                                                      type: string
                                                  namespaceSelector:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchLabels:
                                                        type: object
                                                        additionalProperties:
                                                          type: string
                                                    description: Selects objects by their labels. Every term must hold.
                                                    x-kubernetes-map-type: atomic
                                                  namespaces:
                                                    type: array
                                                    items:
                                                      type: string
                                                  topologyKey:
                                                    type: string
                                                required:
                                                  - topologyKey
                                              weight:
                                                type: integer
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                            required:
                                              - podAffinityTerm
                                              - weight
                                        requiredDuringSchedulingIgnoredDuringExecution:
                                          type: array
                                          items:
                                            type: object
                                            properties:
                                              labelSelector:
                                                type: object
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                  matchLabels:
                                                    type: object
                                                    additionalProperties:
                                                      type: string
                                                description: Selects objects by their labels. Every term must hold.
                                                x-kubernetes-map-type: atomic
                                              matchLabelKeys:
                                                type: array
                                                items:
                                                  type: string
                                              mismatchLabelKeys:
                                                type: array
                                                items:
                                                  type: string
                                              namespaceSelector:
                                                type: object
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                  matchLabels:
                                                    type: object
                                                    additionalProperties:
                                                      type: string
                                                description: Selects objects by their labels. Every term must hold.
                                                x-kubernetes-map-type: atomic
                                              namespaces:
                                                type: array
                                                items:
                                                  type: string
                                              topologyKey:
                                                type: string
                                            required:
                                              - topologyKey
                                    podAntiAffinity:
                                      type: object
                                      properties:
                                        preferredDuringSchedulingIgnoredDuringExecution:
                                          type: array
                                          items:
                                            type: object
                                            properties:
                                              podAffinityTerm:
                                                type: object
                                                properties:
                                                  labelSelector:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchLabels:
                                                        type: object
                                                        additionalProperties:
                                                          type: string
                                                    description: Selects objects by their labels. Every term must hold.
                                                    x-kubernetes-map-type: atomic
                                                  matchLabelKeys:
                                                    type: array
                                                    items:
                                                      type: string
                                                  mismatchLabelKeys:
                                                    type: array
                                                    items:
                                                      type: string
                                                  namespaceSelector:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                          required:
                                                            - key
                                                            - operator
                                                      matchLabels:
                                                        type: object
                                                        additionalProperties:
                                                          type: string
                                                    description: Selects objects by their labels. Every term must hold.
                                                    x-kubernetes-map-type: atomic
                                                  namespaces:
                                                    type: array
                                                    items:
                                                      type: string
                                                  topologyKey:
                                                    type: string
                                                required:
                                                  - topologyKey
                                              weight:
                                                type: integer
                                                format: int32
                                                minimum: -2147483648
                                                maximum: 2147483647
                                            required:
                                              - podAffinityTerm
                                              - weight
                                        requiredDuringSchedulingIgnoredDuringExecution:
                                          type: array
                                          items:
                                            type: object
                                            properties:
                                              labelSelector:
                                                type: object
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                  matchLabels:
                                                    type: object
                                                    additionalProperties:
                                                      type: string
                                                description: Selects objects by their labels. Every term must hold.
                                                x-kubernetes-map-type: atomic
                                              matchLabelKeys:
                                                type: array
                                                items:
                                                  type: string
                                              mismatchLabelKeys:
                                                type: array
                                                items:
                                                  type: string
                                              namespaceSelector:
                                                type: object
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                      required:
                                                        - key
                                                        - operator
                                                  matchLabels:
                                                    type: object
                                                    additionalProperties:
                                                      type: string
                                                description: Selects objects by their labels. Every term must hold.
                                                x-kubernetes-map-type: atomic
                                              namespaces:
                                                type: array
                                                items:
                                                  type: string
                                              topologyKey:
                                                type: string
                                            required:
                                              - topologyKey
                                  description: Where the pods may run, as in a pod's `affinity`.
                                nodeSelector:
                                  type: object
                                  additionalProperties:
                                    type: string
                                  description: More labels that a node must have.
                                tolerations:
                                  type: array
                                  items:
                                    type: object
                                    properties:
                                      effect:
                                        type: string
                                      key:
                                        type: string
                                      operator:
                                        type: string
                                      tolerationSeconds:
                                        type: integer
                                        format: int64
                                      value:
                                        type: string
                                  description: Replaces the pods' tolerations.
                  description: Changes to Deployment whisker.
            status:
              type: object
              properties:
                conditions:
                  type: array
                  items:
                    type: object
                    properties:
                      lastTransitionTime:
                        type: string
                        format: date-time
                        pattern: ^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]([01]\d|2[0-3]):[0-5]\d)$
                      message:
                        type: string
                      observedGeneration:
                        type: integer
                        format: int64
                      reason:
                        type: string
                      status:
                        type: string
                        enum:
                          - "True"
                          - "False"
                          - Unknown
                      type:
                        type: string
                    required:
                      - lastTransitionTime
                      - message
                      - reason
                      - status
                      - type
                  description: Ready, Progressing and Degraded.
                observedGeneration:
                  type: integer
                  description: The generation that the conditions speak of.
                  format: int64
                state:
                  type: string
                  description: Ready, while the condition of that name holds.
          description: Runs Whisker, a web page of the flow logs that Goldmane collects. It needs a Goldmane.
          x-kubernetes-validations:
            - rule: self.metadata.name in ["default"]
              message: the name must be "default"
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: imagesets.operator.tigera.io
spec:
  group: operator.tigera.io
  scope: Cluster
  names:
    kind: ImageSet
    listKind: ImageSetList
    plural: imagesets
    singular: imageset
  versions:
    - name: v1
      served: true
      storage: true
      additionalPrinterColumns:
        - name: Age
          type: date
          jsonPath: .metadata.creationTimestamp
      subresources:
        status: {}
      schema:
        openAPIV3Schema:
          type: object
          properties:
            apiVersion:
              type: string
            kind:
              type: string
            metadata:
              type: object
            spec:
              type: object
              properties:
                images:
                  type: array
                  items:
                    type: object
                    properties:
                      image:
                        type: string
                        description: The default name without a registry, such as calico/node.
                      digest:
                        type: string
                        description: The digest to run, starting with sha256:.
                    required:
                      - image
                      - digest
          description: Pins every image of one Calico release to a digest. Its name is "calico-" and the version.
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: tigerastatuses.operator.tigera.io
spec:
  group: operator.tigera.io
  scope: Cluster
  names:
    kind: TigeraStatus
    listKind: TigeraStatusList
    plural: tigerastatuses
    singular: tigerastatus
  versions:
    - name: v1
      served: true
      storage: true
      additionalPrinterColumns:
        - name: Available
          type: string
          jsonPath: .status.conditions[?(@.type=='Available')].status
        - name: Progressing
          type: string
          jsonPath: .status.conditions[?(@.type=='Progressing')].status
        - name: Degraded
          type: string
          jsonPath: .status.conditions[?(@.type=='Degraded')].status
        - name: Since
          type: date
          jsonPath: .status.conditions[?(@.type=='Available')].lastTransitionTime
        - name: Message
          type: string
          jsonPath: .status.conditions[?(@.type=='Degraded')].message
      subresources:
        status: {}
      schema:
        openAPIV3Schema:
          type: object
          properties:
            apiVersion:
              type: string
            kind:
              type: string
            metadata:
              type: object
            spec:
              type: object
            status:
              type: object
              properties:
                conditions:
                  type: array
                  items:
                    type: object
                    properties:
                      message:
                        type: string
                      observedGeneration:
                        type: integer
                        format: int64
                      reason:
                        type: string
                      lastTransitionTime:
                        type: string
                        format: date-time
                        pattern: ^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]([01]\d|2[0-3]):[0-5]\d)$
                      status:
                        type: string
                      type:
                        type: string
                    required:
                      - lastTransitionTime
                      - status
                      - type
                  description: Available, Progressing and Degraded.
              required:
                - conditions
          description: The health of one part of Calico. The operator writes it.
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: tigera-operator
  namespace: tigera-operator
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
    namespace: tigera-operator
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: tigera-operator
  namespace: tigera-operator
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
  namespace: tigera-operator
  labels:
    k8s-app: tigera-operator
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: tigera-operator
subjects:
  - kind: ServiceAccount
    name: tigera-operator
    namespace: tigera-operator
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
  namespace: tigera-operator
  labels:
    k8s-app: tigera-operator
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: tigera-operator-secrets
subjects:
  - kind: ServiceAccount
    name: tigera-operator
    namespace: tigera-operator
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: tigera-operator
  namespace: tigera-operator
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
          image: localhost/calico-operator:v1.42.4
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
