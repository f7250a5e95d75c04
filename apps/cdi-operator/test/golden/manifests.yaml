---
apiVersion: v1
kind: Namespace
metadata:
  name: cdi
  labels:
    cdi.kubevirt.io: ""
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: cdis.cdi.kubevirt.io
spec:
  group: cdi.kubevirt.io
  scope: Cluster
  names:
    kind: CDI
    listKind: CDIList
    plural: cdis
    singular: cdi
    shortNames:
      - cdi
      - cdis
  versions:
    - name: v1alpha1
      served: true
      storage: false
      additionalPrinterColumns:
        - name: Age
          type: date
          jsonPath: .metadata.creationTimestamp
        - name: Phase
          type: string
          jsonPath: .status.phase
        - name: Version
          type: string
          jsonPath: .status.observedVersion
        - name: Available
          type: string
          jsonPath: .status.conditions[?(@.type=="Available")].status
        - name: Degraded
          type: string
          jsonPath: .status.conditions[?(@.type=="Degraded")].status
        - name: Problem
          type: string
          jsonPath: .status.conditions[?(@.type=="Degraded")].message
          priority: 1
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
                certConfig:
                  type: object
                  properties:
                    ca:
                      type: object
                      properties:
                        duration:
                          type: string
                          description: How long a certificate is valid, such as 24h.
                          x-kubernetes-validations:
                            - rule: oldSelf.hasValue() && oldSelf.value() == self || self.matches(r'^[-+]?(?:0|(?:(\d+(?:\.\d*)?|\.\d+)(ns|[uµμ]s|ms|s|m|h))+)$') && duration(self) == duration(self)
                              optionalOldSelf: true
                              message: must be a duration such as 24h or 1h30m, of at most 292 years; the largest unit is h
                        renewBefore:
                          type: string
                          description: How long before its expiry it is replaced.
                          x-kubernetes-validations:
                            - rule: oldSelf.hasValue() && oldSelf.value() == self || self.matches(r'^[-+]?(?:0|(?:(\d+(?:\.\d*)?|\.\d+)(ns|[uµμ]s|ms|s|m|h))+)$') && duration(self) == duration(self)
                              optionalOldSelf: true
                              message: must be a duration such as 24h or 1h30m, of at most 292 years; the largest unit is h
                      description: "The CAs. Default: valid for 48h, replaced after 24h."
                    server:
                      type: object
                      properties:
                        duration:
                          type: string
                          description: How long a certificate is valid, such as 24h.
                          x-kubernetes-validations:
                            - rule: oldSelf.hasValue() && oldSelf.value() == self || self.matches(r'^[-+]?(?:0|(?:(\d+(?:\.\d*)?|\.\d+)(ns|[uµμ]s|ms|s|m|h))+)$') && duration(self) == duration(self)
                              optionalOldSelf: true
                              message: must be a duration such as 24h or 1h30m, of at most 292 years; the largest unit is h
                        renewBefore:
                          type: string
                          description: How long before its expiry it is replaced.
                          x-kubernetes-validations:
                            - rule: oldSelf.hasValue() && oldSelf.value() == self || self.matches(r'^[-+]?(?:0|(?:(\d+(?:\.\d*)?|\.\d+)(ns|[uµμ]s|ms|s|m|h))+)$') && duration(self) == duration(self)
                              optionalOldSelf: true
                              message: must be a duration such as 24h or 1h30m, of at most 292 years; the largest unit is h
                      description: "Serving certificates. Default: valid for 24h, replaced after 12h."
                    client:
                      type: object
                      properties:
                        duration:
                          type: string
                          description: How long a certificate is valid, such as 24h.
                          x-kubernetes-validations:
                            - rule: oldSelf.hasValue() && oldSelf.value() == self || self.matches(r'^[-+]?(?:0|(?:(\d+(?:\.\d*)?|\.\d+)(ns|[uµμ]s|ms|s|m|h))+)$') && duration(self) == duration(self)
                              optionalOldSelf: true
                              message: must be a duration such as 24h or 1h30m, of at most 292 years; the largest unit is h
                        renewBefore:
                          type: string
                          description: How long before its expiry it is replaced.
                          x-kubernetes-validations:
                            - rule: oldSelf.hasValue() && oldSelf.value() == self || self.matches(r'^[-+]?(?:0|(?:(\d+(?:\.\d*)?|\.\d+)(ns|[uµμ]s|ms|s|m|h))+)$') && duration(self) == duration(self)
                              optionalOldSelf: true
                              message: must be a duration such as 24h or 1h30m, of at most 292 years; the largest unit is h
                      description: "Client certificates. Default: valid for 24h, replaced after 12h."
                  description: The lifetimes of CDI's certificates.
                cloneStrategyOverride:
                  type: string
                  enum:
                    - copy
                    - snapshot
                    - csi-clone
                  description: Clone this way, whatever storage profiles say.
                config:
                  type: object
                  properties:
                    filesystemOverhead:
                      type: object
                      properties:
                        global:
                          type: string
                          pattern: ^(0(?:\.\d{1,3})?|1)$
                          description: For every storage class that has no value of its own.
                        storageClass:
                          type: object
                          additionalProperties:
                            type: string
                            pattern: ^(0(?:\.\d{1,3})?|1)$
                          description: By storage class.
                      description: The share of a Filesystem volume that is left to the filesystem itself, from 0 to 1.
                    imagePullSecrets:
                      type: array
                      items:
                        type: object
                        properties:
                          name:
                            type: string
                            default: ""
                        x-kubernetes-map-type: atomic
                      description: Secrets for pulling CDI's images.
                    importProxy:
                      type: object
                      properties:
                        HTTPProxy:
                          type: string
                          description: The proxy for http URLs.
                        HTTPSProxy:
                          type: string
                          description: The proxy for https URLs.
                        noProxy:
                          type: string
                          description: Hosts and CIDRs that are reached directly, separated by commas.
                        trustedCAProxy:
                          type: string
                          description: A ConfigMap in CDI's namespace with the proxy's CA bundle.
                      description: The proxy that importers use.
                    preallocation:
                      type: boolean
                      description: Whether disks are given all their space up front.
                    scratchSpaceStorageClass:
                      type: string
                      description: The storage class of the temporary volumes that transfers use.
                    dataVolumeTTLSeconds:
                      type: integer
                      description: No longer has any effect.
                      format: int32
                      minimum: -2147483648
                      maximum: 2147483647
                    featureGates:
                      type: array
                      items:
                        type: string
                      description: Optional features to turn on.
                    insecureRegistries:
                      type: array
                      items:
                        type: string
                      description: Registries that are reached without TLS.
                    logVerbosity:
                      type: integer
                      description: How much CDI's components log.
                      format: int32
                      minimum: -2147483648
                      maximum: 2147483647
                    podResourceRequirements:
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
                      description: CPU and memory of the pods that import, upload and clone.
                    tlsSecurityProfile:
                      type: object
                      properties:
                        type:
                          type: string
                          enum:
                            - Old
                            - Intermediate
                            - Modern
                            - Custom
                          description: "Which profile applies. Default: Intermediate."
                        old:
                          type: object
                          nullable: true
                          description: TLS 1.0 and later, for clients that cannot do better.
                        intermediate:
                          type: object
                          nullable: true
                          description: TLS 1.2 and later.
                        modern:
                          type: object
                          nullable: true
                          description: TLS 1.3 alone.
                        custom:
                          type: object
                          properties:
                            ciphers:
                              type: array
                              items:
                                type: string
                              description: By OpenSSL's names.
                            minTLSVersion:
                              type: string
                              enum:
                                - VersionTLS10
                                - VersionTLS11
                                - VersionTLS12
                                - VersionTLS13
                          required:
                            - ciphers
                            - minTLSVersion
                          nullable: true
                          description: Your own ciphers and lowest version, for type Custom.
                      description: The TLS versions and ciphers that servers accept.
                    uploadProxyURLOverride:
                      type: string
                      description: The URL that clients should upload to, in place of the detected one.
                    webhookPvcRendering:
                      type: string
                      description: Disabled removes the webhook that completes PVCs from storage profiles.
                  description: Settings for CDI's components. They are copied to the CDIConfig.
                customizeComponents:
                  type: object
                  properties:
                    patches:
                      type: array
                      items:
                        type: object
                        properties:
                          resourceType:
                            type: string
                            minLength: 1
                            description: The kind to patch, in any case, or *.
                          resourceName:
                            type: string
                            minLength: 1
                            description: The name to patch, in any case, or *.
                          type:
                            type: string
                            description: json, merge or strategic.
                          patch:
                            type: string
                            description: The patch, as JSON text.
                        required:
                          - resourceType
                          - resourceName
                          - type
                          - patch
                      description: Patches to Deployments, Services, the APIService and webhook configurations, applied shortest first.
                    flags:
                      type: object
                      properties:
                        api:
                          type: object
                          additionalProperties:
                            type: string
                        controller:
                          type: object
                          additionalProperties:
                            type: string
                        uploadProxy:
                          type: object
                          additionalProperties:
                            type: string
                      description: Flags that replace all the arguments of a component's container.
                  description: Changes to the deployed objects that no other field offers.
                imagePullPolicy:
                  type: string
                  enum:
                    - Always
                    - IfNotPresent
                    - Never
                  description: The pull policy of all CDI's images.
                imageRegistry:
                  type: string
                  description: Replaces everything before the last path segment of each image.
                imageTag:
                  type: string
                  description: Replaces the tag or digest of each image.
                infra:
                  type: object
                  properties:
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
                      description: Labels that a node must have to run the pods.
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
                      description: Taints that the pods put up with.
                    apiServerReplicas:
                      type: integer
                      format: int32
                      minimum: -2147483648
                      maximum: 2147483647
                      description: "Replicas of cdi-apiserver. Default: 1."
                    deploymentReplicas:
                      type: integer
                      format: int32
                      minimum: -2147483648
                      maximum: 2147483647
                      description: "Replicas of the controller, cdi-deployment. Default: 1."
                    uploadProxyReplicas:
                      type: integer
                      format: int32
                      minimum: -2147483648
                      maximum: 2147483647
                      description: "Replicas of cdi-uploadproxy. Default: 1."
                  description: Where CDI's own pods run, and how many.
                priorityClass:
                  type: string
                  description: "The priority class of CDI's own pods, if it exists. Default: kubevirt-cluster-critical."
                uninstallStrategy:
                  type: string
                  enum:
                    - RemoveWorkloads
                    - BlockUninstallIfWorkloadsExist
                  description: Whether deleting this resource deletes every DataVolume (the default), or is refused while there are any.
                workload:
                  type: object
                  properties:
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
                      description: Labels that a node must have to run the pods.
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
                      description: Taints that the pods put up with.
                  description: Where the pods that import, upload and clone run.
              description: How CDI should be installed.
            status:
              type: object
              properties:
                conditions:
                  type: array
                  items:
                    type: object
                    properties:
                      lastHeartbeatTime:
                        type: string
                        format: date-time
                        pattern: ^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]([01]\d|2[0-3]):[0-5]\d)$
                      lastTransitionTime:
                        type: string
                        format: date-time
                        pattern: ^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]([01]\d|2[0-3]):[0-5]\d)$
                      message:
                        type: string
                      reason:
                        type: string
                      status:
                        type: string
                      type:
                        type: string
                    required:
                      - status
                      - type
                  description: Available, Progressing, Degraded and Ready; Stalled and Paused while they hold.
                observedGeneration:
                  type: integer
                  description: The last generation whose rollout ended, or met an obstacle.
                  format: int64
                observedVersion:
                  type: string
                  description: The version that has been rolled out.
                operatorVersion:
                  type: string
                  description: The version of the running operator.
                phase:
                  type: string
                  description: Deploying, Deployed, Upgrading, Deleting, Deleted or Error.
                targetVersion:
                  type: string
                  description: The version being rolled out.
              description: How the installation stands.
          required:
            - spec
          description: An installation of the Containerized Data Importer. A cluster has at most one.
    - name: v1beta1
      served: true
      storage: true
      additionalPrinterColumns:
        - name: Age
          type: date
          jsonPath: .metadata.creationTimestamp
        - name: Phase
          type: string
          jsonPath: .status.phase
        - name: Version
          type: string
          jsonPath: .status.observedVersion
        - name: Available
          type: string
          jsonPath: .status.conditions[?(@.type=="Available")].status
        - name: Degraded
          type: string
          jsonPath: .status.conditions[?(@.type=="Degraded")].status
        - name: Problem
          type: string
          jsonPath: .status.conditions[?(@.type=="Degraded")].message
          priority: 1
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
                certConfig:
                  type: object
                  properties:
                    ca:
                      type: object
                      properties:
                        duration:
                          type: string
                          description: How long a certificate is valid, such as 24h.
                          x-kubernetes-validations:
                            - rule: oldSelf.hasValue() && oldSelf.value() == self || self.matches(r'^[-+]?(?:0|(?:(\d+(?:\.\d*)?|\.\d+)(ns|[uµμ]s|ms|s|m|h))+)$') && duration(self) == duration(self)
                              optionalOldSelf: true
                              message: must be a duration such as 24h or 1h30m, of at most 292 years; the largest unit is h
                        renewBefore:
                          type: string
                          description: How long before its expiry it is replaced.
                          x-kubernetes-validations:
                            - rule: oldSelf.hasValue() && oldSelf.value() == self || self.matches(r'^[-+]?(?:0|(?:(\d+(?:\.\d*)?|\.\d+)(ns|[uµμ]s|ms|s|m|h))+)$') && duration(self) == duration(self)
                              optionalOldSelf: true
                              message: must be a duration such as 24h or 1h30m, of at most 292 years; the largest unit is h
                      description: "The CAs. Default: valid for 48h, replaced after 24h."
                    server:
                      type: object
                      properties:
                        duration:
                          type: string
                          description: How long a certificate is valid, such as 24h.
                          x-kubernetes-validations:
                            - rule: oldSelf.hasValue() && oldSelf.value() == self || self.matches(r'^[-+]?(?:0|(?:(\d+(?:\.\d*)?|\.\d+)(ns|[uµμ]s|ms|s|m|h))+)$') && duration(self) == duration(self)
                              optionalOldSelf: true
                              message: must be a duration such as 24h or 1h30m, of at most 292 years; the largest unit is h
                        renewBefore:
                          type: string
                          description: How long before its expiry it is replaced.
                          x-kubernetes-validations:
                            - rule: oldSelf.hasValue() && oldSelf.value() == self || self.matches(r'^[-+]?(?:0|(?:(\d+(?:\.\d*)?|\.\d+)(ns|[uµμ]s|ms|s|m|h))+)$') && duration(self) == duration(self)
                              optionalOldSelf: true
                              message: must be a duration such as 24h or 1h30m, of at most 292 years; the largest unit is h
                      description: "Serving certificates. Default: valid for 24h, replaced after 12h."
                    client:
                      type: object
                      properties:
                        duration:
                          type: string
                          description: How long a certificate is valid, such as 24h.
                          x-kubernetes-validations:
                            - rule: oldSelf.hasValue() && oldSelf.value() == self || self.matches(r'^[-+]?(?:0|(?:(\d+(?:\.\d*)?|\.\d+)(ns|[uµμ]s|ms|s|m|h))+)$') && duration(self) == duration(self)
                              optionalOldSelf: true
                              message: must be a duration such as 24h or 1h30m, of at most 292 years; the largest unit is h
                        renewBefore:
                          type: string
                          description: How long before its expiry it is replaced.
                          x-kubernetes-validations:
                            - rule: oldSelf.hasValue() && oldSelf.value() == self || self.matches(r'^[-+]?(?:0|(?:(\d+(?:\.\d*)?|\.\d+)(ns|[uµμ]s|ms|s|m|h))+)$') && duration(self) == duration(self)
                              optionalOldSelf: true
                              message: must be a duration such as 24h or 1h30m, of at most 292 years; the largest unit is h
                      description: "Client certificates. Default: valid for 24h, replaced after 12h."
                  description: The lifetimes of CDI's certificates.
                cloneStrategyOverride:
                  type: string
                  enum:
                    - copy
                    - snapshot
                    - csi-clone
                  description: Clone this way, whatever storage profiles say.
                config:
                  type: object
                  properties:
                    filesystemOverhead:
                      type: object
                      properties:
                        global:
                          type: string
                          pattern: ^(0(?:\.\d{1,3})?|1)$
                          description: For every storage class that has no value of its own.
                        storageClass:
                          type: object
                          additionalProperties:
                            type: string
                            pattern: ^(0(?:\.\d{1,3})?|1)$
                          description: By storage class.
                      description: The share of a Filesystem volume that is left to the filesystem itself, from 0 to 1.
                    imagePullSecrets:
                      type: array
                      items:
                        type: object
                        properties:
                          name:
                            type: string
                            default: ""
                        x-kubernetes-map-type: atomic
                      description: Secrets for pulling CDI's images.
                    importProxy:
                      type: object
                      properties:
                        HTTPProxy:
                          type: string
                          description: The proxy for http URLs.
                        HTTPSProxy:
                          type: string
                          description: The proxy for https URLs.
                        noProxy:
                          type: string
                          description: Hosts and CIDRs that are reached directly, separated by commas.
                        trustedCAProxy:
                          type: string
                          description: A ConfigMap in CDI's namespace with the proxy's CA bundle.
                      description: The proxy that importers use.
                    preallocation:
                      type: boolean
                      description: Whether disks are given all their space up front.
                    scratchSpaceStorageClass:
                      type: string
                      description: The storage class of the temporary volumes that transfers use.
                    dataVolumeTTLSeconds:
                      type: integer
                      description: No longer has any effect.
                      format: int32
                      minimum: -2147483648
                      maximum: 2147483647
                    featureGates:
                      type: array
                      items:
                        type: string
                      description: Optional features to turn on.
                    insecureRegistries:
                      type: array
                      items:
                        type: string
                      description: Registries that are reached without TLS.
                    logVerbosity:
                      type: integer
                      description: How much CDI's components log.
                      format: int32
                      minimum: -2147483648
                      maximum: 2147483647
                    podResourceRequirements:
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
                      description: CPU and memory of the pods that import, upload and clone.
                    tlsSecurityProfile:
                      type: object
                      properties:
                        type:
                          type: string
                          enum:
                            - Old
                            - Intermediate
                            - Modern
                            - Custom
                          description: "Which profile applies. Default: Intermediate."
                        old:
                          type: object
                          nullable: true
                          description: TLS 1.0 and later, for clients that cannot do better.
                        intermediate:
                          type: object
                          nullable: true
                          description: TLS 1.2 and later.
                        modern:
                          type: object
                          nullable: true
                          description: TLS 1.3 alone.
                        custom:
                          type: object
                          properties:
                            ciphers:
                              type: array
                              items:
                                type: string
                              description: By OpenSSL's names.
                            minTLSVersion:
                              type: string
                              enum:
                                - VersionTLS10
                                - VersionTLS11
                                - VersionTLS12
                                - VersionTLS13
                          required:
                            - ciphers
                            - minTLSVersion
                          nullable: true
                          description: Your own ciphers and lowest version, for type Custom.
                      description: The TLS versions and ciphers that servers accept.
                    uploadProxyURLOverride:
                      type: string
                      description: The URL that clients should upload to, in place of the detected one.
                    webhookPvcRendering:
                      type: string
                      description: Disabled removes the webhook that completes PVCs from storage profiles.
                  description: Settings for CDI's components. They are copied to the CDIConfig.
                customizeComponents:
                  type: object
                  properties:
                    patches:
                      type: array
                      items:
                        type: object
                        properties:
                          resourceType:
                            type: string
                            minLength: 1
                            description: The kind to patch, in any case, or *.
                          resourceName:
                            type: string
                            minLength: 1
                            description: The name to patch, in any case, or *.
                          type:
                            type: string
                            description: json, merge or strategic.
                          patch:
                            type: string
                            description: The patch, as JSON text.
                        required:
                          - resourceType
                          - resourceName
                          - type
                          - patch
                      description: Patches to Deployments, Services, the APIService and webhook configurations, applied shortest first.
                    flags:
                      type: object
                      properties:
                        api:
                          type: object
                          additionalProperties:
                            type: string
                        controller:
                          type: object
                          additionalProperties:
                            type: string
                        uploadProxy:
                          type: object
                          additionalProperties:
                            type: string
                      description: Flags that replace all the arguments of a component's container.
                  description: Changes to the deployed objects that no other field offers.
                imagePullPolicy:
                  type: string
                  enum:
                    - Always
                    - IfNotPresent
                    - Never
                  description: The pull policy of all CDI's images.
                imageRegistry:
                  type: string
                  description: Replaces everything before the last path segment of each image.
                imageTag:
                  type: string
                  description: Replaces the tag or digest of each image.
                infra:
                  type: object
                  properties:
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
                      description: Labels that a node must have to run the pods.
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
                      description: Taints that the pods put up with.
                    apiServerReplicas:
                      type: integer
                      format: int32
                      minimum: -2147483648
                      maximum: 2147483647
                      description: "Replicas of cdi-apiserver. Default: 1."
                    deploymentReplicas:
                      type: integer
                      format: int32
                      minimum: -2147483648
                      maximum: 2147483647
                      description: "Replicas of the controller, cdi-deployment. Default: 1."
                    uploadProxyReplicas:
                      type: integer
                      format: int32
                      minimum: -2147483648
                      maximum: 2147483647
                      description: "Replicas of cdi-uploadproxy. Default: 1."
                  description: Where CDI's own pods run, and how many.
                priorityClass:
                  type: string
                  description: "The priority class of CDI's own pods, if it exists. Default: kubevirt-cluster-critical."
                uninstallStrategy:
                  type: string
                  enum:
                    - RemoveWorkloads
                    - BlockUninstallIfWorkloadsExist
                  description: Whether deleting this resource deletes every DataVolume (the default), or is refused while there are any.
                workload:
                  type: object
                  properties:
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
                      description: Labels that a node must have to run the pods.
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
                      description: Taints that the pods put up with.
                  description: Where the pods that import, upload and clone run.
              description: How CDI should be installed.
            status:
              type: object
              properties:
                conditions:
                  type: array
                  items:
                    type: object
                    properties:
                      lastHeartbeatTime:
                        type: string
                        format: date-time
                        pattern: ^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]([01]\d|2[0-3]):[0-5]\d)$
                      lastTransitionTime:
                        type: string
                        format: date-time
                        pattern: ^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]([01]\d|2[0-3]):[0-5]\d)$
                      message:
                        type: string
                      reason:
                        type: string
                      status:
                        type: string
                      type:
                        type: string
                    required:
                      - status
                      - type
                  description: Available, Progressing, Degraded and Ready; Stalled and Paused while they hold.
                observedGeneration:
                  type: integer
                  description: The last generation whose rollout ended, or met an obstacle.
                  format: int64
                observedVersion:
                  type: string
                  description: The version that has been rolled out.
                operatorVersion:
                  type: string
                  description: The version of the running operator.
                phase:
                  type: string
                  description: Deploying, Deployed, Upgrading, Deleting, Deleted or Error.
                targetVersion:
                  type: string
                  description: The version being rolled out.
              description: How the installation stands.
          required:
            - spec
          description: An installation of the Containerized Data Importer. A cluster has at most one.
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: cdi-operator
  namespace: cdi
  labels:
    operator.cdi.kubevirt.io: ""
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: cdi-operator-cluster
  labels:
    operator.cdi.kubevirt.io: ""
rules:
  - apiGroups:
      - rbac.authorization.k8s.io
    resources:
      - clusterroles
      - clusterrolebindings
    verbs:
      - get
      - list
      - watch
      - create
      - update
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
      - update
      - delete
  - apiGroups:
      - apiextensions.k8s.io
    resources:
      - customresourcedefinitions/status
    verbs:
      - update
  - apiGroups:
      - populator.storage.k8s.io
    resources:
      - volumepopulators
    verbs:
      - get
      - list
      - watch
      - create
      - update
      - delete
  - apiGroups:
      - admissionregistration.k8s.io
    resources:
      - validatingwebhookconfigurations
    verbs:
      - create
      - list
      - watch
  - apiGroups:
      - admissionregistration.k8s.io
    resources:
      - validatingwebhookconfigurations
    verbs:
      - get
      - update
      - delete
    resourceNames:
      - cdi-api-datavolume-validate
      - cdi-api-dataimportcron-validate
      - cdi-api-populator-validate
      - objecttransfer-api-validate
      - cdi-api-validate
  - apiGroups:
      - admissionregistration.k8s.io
    resources:
      - mutatingwebhookconfigurations
    verbs:
      - create
      - list
      - watch
  - apiGroups:
      - admissionregistration.k8s.io
    resources:
      - mutatingwebhookconfigurations
    verbs:
      - get
      - update
      - delete
    resourceNames:
      - cdi-api-datavolume-mutate
      - cdi-api-pvc-mutate
      - cdi-api-dataimportcron-mutate
  - apiGroups:
      - apiregistration.k8s.io
    resources:
      - apiservices
    verbs:
      - create
      - list
      - watch
  - apiGroups:
      - apiregistration.k8s.io
    resources:
      - apiservices
    verbs:
      - get
      - update
      - delete
    resourceNames:
      - v1beta1.upload.cdi.kubevirt.io
      - v1alpha1.upload.cdi.kubevirt.io
  - apiGroups:
      - security.openshift.io
    resources:
      - securitycontextconstraints
    verbs:
      - create
      - list
      - watch
  - apiGroups:
      - security.openshift.io
    resources:
      - securitycontextconstraints
    verbs:
      - get
      - update
      - delete
    resourceNames:
      - containerized-data-importer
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
      - authentication.k8s.io
    resources:
      - tokenreviews
    verbs:
      - create
  - apiGroups:
      - ""
    resources:
      - persistentvolumeclaims
    verbs:
      - get
  - apiGroups:
      - cdi.kubevirt.io
    resources:
      - dataimportcrons
    verbs:
      - get
      - list
      - update
      - patch
  - verbs:
      - get
    nonResourceURLs:
      - /metrics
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
      - cdiconfigs
      - storageprofiles
    verbs:
      - get
      - list
      - watch
  - verbs:
      - get
    nonResourceURLs:
      - /debug/pprof
      - /debug/pprof/*
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: cdi-operator
  labels:
    operator.cdi.kubevirt.io: ""
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: cdi-operator-cluster
subjects:
  - kind: ServiceAccount
    name: cdi-operator
    namespace: cdi
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: cdi-operator
  namespace: cdi
  labels:
    operator.cdi.kubevirt.io: ""
rules:
  - apiGroups:
      - rbac.authorization.k8s.io
    resources:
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
      - ""
    resources:
      - serviceaccounts
      - configmaps
      - secrets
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
      - apps
    resources:
      - deployments/finalizers
    verbs:
      - update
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
      - route.openshift.io
    resources:
      - routes/custom-host
    verbs:
      - create
      - update
  - apiGroups:
      - monitoring.coreos.com
    resources:
      - prometheusrules
      - servicemonitors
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
      - configmaps
      - secrets
    verbs:
      - get
      - list
      - watch
      - create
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
  - apiGroups:
      - ""
    resources:
      - configmaps
    verbs:
      - get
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
  name: cdi-operator
  namespace: cdi
  labels:
    operator.cdi.kubevirt.io: ""
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: cdi-operator
subjects:
  - kind: ServiceAccount
    name: cdi-operator
    namespace: cdi
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: cdi-operator
  namespace: cdi
  labels:
    name: cdi-operator
    operator.cdi.kubevirt.io: ""
    prometheus.cdi.kubevirt.io: "true"
    np.kubevirt.io/allow-access-cluster-services: "true"
    cdi.kubevirt.io: cdi-operator
spec:
  replicas: 1
  selector:
    matchLabels:
      name: cdi-operator
      operator.cdi.kubevirt.io: ""
  template:
    metadata:
      labels:
        name: cdi-operator
        operator.cdi.kubevirt.io: ""
        prometheus.cdi.kubevirt.io: "true"
        np.kubevirt.io/allow-access-cluster-services: "true"
        cdi.kubevirt.io: cdi-operator
      annotations:
        openshift.io/required-scc: restricted-v2
    spec:
      serviceAccountName: cdi-operator
      nodeSelector:
        kubernetes.io/os: linux
      securityContext:
        runAsNonRoot: true
      containers:
        - name: cdi-operator
          image: localhost/cdi-operator:v1.66.0
          imagePullPolicy: IfNotPresent
          env:
            - name: DEPLOY_CLUSTER_RESOURCES
              value: "true"
            - name: OPERATOR_VERSION
              value: v1.66.0
            - name: CONTROLLER_IMAGE
              value: quay.io/kubevirt/cdi-controller:v1.66.0
            - name: IMPORTER_IMAGE
              value: quay.io/kubevirt/cdi-importer:v1.66.0
            - name: CLONER_IMAGE
              value: quay.io/kubevirt/cdi-cloner:v1.66.0
            - name: OVIRT_POPULATOR_IMAGE
              value: quay.io/kubevirt/cdi-importer:v1.66.0
            - name: APISERVER_IMAGE
              value: quay.io/kubevirt/cdi-apiserver:v1.66.0
            - name: UPLOAD_SERVER_IMAGE
              value: quay.io/kubevirt/cdi-uploadserver:v1.66.0
            - name: UPLOAD_PROXY_IMAGE
              value: quay.io/kubevirt/cdi-uploadproxy:v1.66.0
            - name: VERBOSITY
              value: "1"
            - name: PULL_POLICY
              value: IfNotPresent
            - name: MONITORING_NAMESPACE
              value: ""
          ports:
            - name: metrics
              containerPort: 8443
              protocol: TCP
            - name: health
              containerPort: 8444
              protocol: TCP
          startupProbe:
            httpGet:
              path: /healthz
              port: health
            initialDelaySeconds: 2
            timeoutSeconds: 10
            periodSeconds: 2
            failureThreshold: 150
          livenessProbe:
            httpGet:
              path: /healthz
              port: health
            initialDelaySeconds: 2
            timeoutSeconds: 10
          readinessProbe:
            httpGet:
              path: /readyz
              port: health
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
