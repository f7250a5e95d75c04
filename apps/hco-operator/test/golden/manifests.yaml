---
apiVersion: v1
kind: Namespace
metadata:
  name: kubevirt-hyperconverged
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: hyperconvergeds.hco.kubevirt.io
spec:
  group: hco.kubevirt.io
  scope: Namespaced
  names:
    kind: HyperConverged
    listKind: HyperConvergedList
    plural: hyperconvergeds
    singular: hyperconverged
    shortNames:
      - hco
      - hcos
    categories:
      - all
  versions:
    - name: v1
      served: true
      storage: false
      additionalPrinterColumns:
        - name: Version
          type: string
          jsonPath: .status.versions[?(@.name=="operator")].version
        - name: Available
          type: string
          jsonPath: .status.conditions[?(@.type=="Available")].status
        - name: Progressing
          type: string
          jsonPath: .status.conditions[?(@.type=="Progressing")].status
        - name: Degraded
          type: string
          jsonPath: .status.conditions[?(@.type=="Degraded")].status
        - name: Reconciled
          type: string
          jsonPath: .status.conditions[?(@.type=="ReconcileComplete")].status
        - name: Message
          type: string
          jsonPath: .status.conditions[?(@.type=="Ready")].message
          priority: 1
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
              properties:
                name:
                  type: string
                  pattern: kubevirt-hyperconverged
            spec:
              type: object
              properties:
                deployment:
                  type: object
                  properties:
                    deployVmConsoleProxy:
                      type: boolean
                      default: false
                      description: Install the service that hands out tokens for VMs' consoles.
                    logVerbosityConfig:
                      type: object
                      properties:
                        cdi:
                          type: integer
                          format: int32
                          minimum: -2147483648
                          maximum: 2147483647
                        kubevirt:
                          type: object
                          properties:
                            nodeVerbosity:
                              type: object
                              additionalProperties:
                                type: integer
                                minimum: 0
                            virtAPI:
                              type: integer
                              minimum: 0
                            virtController:
                              type: integer
                              minimum: 0
                            virtHandler:
                              type: integer
                              minimum: 0
                            virtLauncher:
                              type: integer
                              minimum: 0
                            virtOperator:
                              type: integer
                              minimum: 0
                            virtSynchronizationController:
                              type: integer
                              minimum: 0
                      description: How much each component logs. Higher is more.
                    uninstallStrategy:
                      type: string
                      enum:
                        - RemoveWorkloads
                        - BlockUninstallIfWorkloadsExist
                      default: BlockUninstallIfWorkloadsExist
                      description: Whether deleting this resource deletes every VM and DataVolume, or is refused while there are any.
                    applicationAwareConfig:
                      type: object
                      properties:
                        allowApplicationAwareClusterResourceQuota:
                          type: boolean
                          default: false
                          description: Allow quotas that span namespaces.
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
                          description: The namespaces whose pods wait for quota.
                          x-kubernetes-map-type: atomic
                        vmiCalcConfigName:
                          type: string
                          enum:
                            - VmiPodUsage
                            - VirtualResources
                            - DedicatedVirtualResources
                            - IgnoreVmiCalculator
                            - GuestEffectiveResources
                          default: DedicatedVirtualResources
                          description: How a VM counts against a quota.
                        enable:
                          type: boolean
                          default: false
                          description: Install Application Aware Quota.
                      description: Application Aware Quota.
                    nodePlacements:
                      type: object
                      properties:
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
                          description: Where the components that serve the whole cluster run.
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
                          description: Where VMs, and the components that they need beside them, run.
                      description: Where things run.
                  default:
                    applicationAwareConfig:
                      enable: false
                    deployVmConsoleProxy: false
                    uninstallStrategy: BlockUninstallIfWorkloadsExist
                  description: Which components are installed, and where.
                featureGates:
                  type: array
                  items:
                    type: object
                    properties:
                      name:
                        type: string
                      state:
                        type: string
                        enum:
                          - Enabled
                          - Disabled
                        description: "Default: Enabled."
                    required:
                      - name
                  description: The optional features that differ from their defaults.
                networking:
                  type: object
                  properties:
                    kubeMacPoolConfiguration:
                      type: object
                      properties:
                        rangeEnd:
                          type: string
                          pattern: ^([0-9a-fA-F]{2}:){5}[0-9a-fA-F]{2}$
                        rangeStart:
                          type: string
                          pattern: ^([0-9a-fA-F]{2}:){5}[0-9a-fA-F]{2}$
                      description: The MAC addresses that VMs are given.
                      x-kubernetes-validations:
                        - rule: has(self.rangeStart) == has(self.rangeEnd)
                          message: give both rangeStart and rangeEnd, or neither
                    kubeSecondaryDNSNameServerIP:
                      type: string
                      description: The IPv4 address that the secondary DNS gives as its name server.
                    networkBinding:
                      type: object
                      additionalProperties:
                        type: object
                        properties:
                          computeResourceOverhead:
                            type: object
                            properties:
                              limits:
                                type: object
                                additionalProperties:
                                  anyOf:
                                    - type: integer
                                    - type: string
                                  x-kubernetes-int-or-string: true
                                  pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                              requests:
                                type: object
                                additionalProperties:
                                  anyOf:
                                    - type: integer
                                    - type: string
                                  x-kubernetes-int-or-string: true
                                  pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                          domainAttachmentType:
                            type: string
                          downwardAPI:
                            type: string
                          migration:
                            type: object
                            properties:
                              method:
                                type: string
                          networkAttachmentDefinition:
                            type: string
                          sidecarImage:
                            type: string
                      description: Network binding plugins that VMs may use, by name.
                  description: VMs' networks.
                security:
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
                              x-kubernetes-validations:
                                - rule: oldSelf.hasValue() && oldSelf.value() == self || self.matches(r'^[-+]?(?:0|(?:(\d+(?:\.\d*)?|\.\d+)(ns|[uµμ]s|ms|s|m|h))+)$') && duration(self) == duration(self)
                                  optionalOldSelf: true
                                  message: must be a duration such as 24h or 1h30m, of at most 292 years; the largest unit is h
                              default: 48h0m0s
                              description: How long a certificate is valid. At least 10m.
                            renewBefore:
                              type: string
                              x-kubernetes-validations:
                                - rule: oldSelf.hasValue() && oldSelf.value() == self || self.matches(r'^[-+]?(?:0|(?:(\d+(?:\.\d*)?|\.\d+)(ns|[uµμ]s|ms|s|m|h))+)$') && duration(self) == duration(self)
                                  optionalOldSelf: true
                                  message: must be a duration such as 24h or 1h30m, of at most 292 years; the largest unit is h
                              default: 24h0m0s
                              description: How long before its expiry it is replaced. At least 10m.
                          default:
                            duration: 48h0m0s
                            renewBefore: 24h0m0s
                          description: The CAs.
                        server:
                          type: object
                          properties:
                            duration:
                              type: string
                              x-kubernetes-validations:
                                - rule: oldSelf.hasValue() && oldSelf.value() == self || self.matches(r'^[-+]?(?:0|(?:(\d+(?:\.\d*)?|\.\d+)(ns|[uµμ]s|ms|s|m|h))+)$') && duration(self) == duration(self)
                                  optionalOldSelf: true
                                  message: must be a duration such as 24h or 1h30m, of at most 292 years; the largest unit is h
                              default: 24h0m0s
                              description: How long a certificate is valid. At least 10m.
                            renewBefore:
                              type: string
                              x-kubernetes-validations:
                                - rule: oldSelf.hasValue() && oldSelf.value() == self || self.matches(r'^[-+]?(?:0|(?:(\d+(?:\.\d*)?|\.\d+)(ns|[uµμ]s|ms|s|m|h))+)$') && duration(self) == duration(self)
                                  optionalOldSelf: true
                                  message: must be a duration such as 24h or 1h30m, of at most 292 years; the largest unit is h
                              default: 12h0m0s
                              description: How long before its expiry it is replaced. At least 10m.
                          default:
                            duration: 24h0m0s
                            renewBefore: 12h0m0s
                          description: Serving certificates.
                      default:
                        ca:
                          duration: 48h0m0s
                          renewBefore: 24h0m0s
                        server:
                          duration: 24h0m0s
                          renewBefore: 12h0m0s
                      description: The lifetimes of the components' own certificates.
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
                              description: By OpenSSL's names. None for TLS 1.3.
                            minTLSVersion:
                              type: string
                              enum:
                                - VersionTLS10
                                - VersionTLS11
                                - VersionTLS12
                                - VersionTLS13
                          nullable: true
                          description: Your own ciphers and lowest version, for type Custom.
                      description: "The TLS versions and ciphers that every component accepts. Default: OpenShift's, else Intermediate."
                  default:
                    certConfig:
                      ca:
                        duration: 48h0m0s
                        renewBefore: 24h0m0s
                      server:
                        duration: 24h0m0s
                        renewBefore: 12h0m0s
                  description: Certificates and TLS.
                storage:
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
                    scratchSpaceStorageClass:
                      type: string
                      description: The storage class of the temporary volumes that imports use.
                    storageImport:
                      type: object
                      properties:
                        insecureRegistries:
                          type: array
                          items:
                            type: string
                          description: Registries that are reached without TLS.
                          x-kubernetes-list-type: set
                      description: Importing disks from registries.
                    vmStateStorageClass:
                      type: string
                      description: The storage class of VMs' TPM and EFI state.
                    workloadResourceRequirements:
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
                  description: VMs' disks.
                virtualization:
                  type: object
                  properties:
                    changedBlockTrackingLabelSelectors:
                      type: object
                      properties:
                        namespaceLabelSelector:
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
                        virtualMachineLabelSelector:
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
                      description: The VMs whose changed blocks are tracked.
                    evictionStrategy:
                      type: string
                      enum:
                        - None
                        - LiveMigrate
                        - LiveMigrateIfPossible
                        - External
                      description: "What happens to a VM when its node is drained. Default: LiveMigrate with two workers or more, else None."
                    higherWorkloadDensity:
                      type: object
                      properties:
                        memoryOvercommitPercentage:
                          type: integer
                          minimum: 10
                          default: 100
                          description: A guest's memory, as a percentage of what its pod requests.
                      default:
                        memoryOvercommitPercentage: 100
                      description: Fits more VMs on a node.
                    hypervisors:
                      type: array
                      items:
                        type: object
                        properties:
                          name:
                            type: string
                            enum:
                              - kvm
                              - hyperv-direct
                      maxItems: 1
                      description: "The hypervisor. Default: kvm."
                    ksmConfiguration:
                      type: object
                      properties:
                        nodeLabelSelector:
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
                      description: The nodes that merge identical memory pages.
                    liveMigrationConfig:
                      type: object
                      properties:
                        allowAutoConverge:
                          type: boolean
                          default: false
                          description: Slow a guest down so that its migration ends.
                        allowPostCopy:
                          type: boolean
                          default: false
                          description: Start the guest on its new node before all its memory is there.
                        bandwidthPerMigration:
                          type: string
                          description: Bytes per second for each migration.
                          pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                        completionTimeoutPerGiB:
                          type: integer
                          format: int64
                          default: 150
                          description: Seconds that a migration may take for each GiB.
                        network:
                          type: string
                          description: A NetworkAttachmentDefinition that carries migrations.
                        parallelMigrationsPerCluster:
                          type: integer
                          format: int32
                          minimum: 0
                          maximum: 2147483647
                          default: 5
                          description: Migrations at one time.
                        parallelOutboundMigrationsPerNode:
                          type: integer
                          format: int32
                          minimum: 0
                          maximum: 2147483647
                          default: 2
                          description: Migrations from one node at one time.
                        progressTimeout:
                          type: integer
                          format: int64
                          default: 150
                          description: Seconds without progress after which a migration is cancelled.
                      default:
                        allowAutoConverge: false
                        allowPostCopy: false
                        completionTimeoutPerGiB: 150
                        parallelMigrationsPerCluster: 5
                        parallelOutboundMigrationsPerNode: 2
                        progressTimeout: 150
                      description: Limits and timeouts of live migration.
                    liveUpdateConfiguration:
                      type: object
                      properties:
                        maxCpuSockets:
                          type: integer
                          format: int32
                          minimum: 0
                          maximum: 2147483647
                        maxGuest:
                          anyOf:
                            - type: integer
                            - type: string
                          x-kubernetes-int-or-string: true
                          pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                        maxHotplugRatio:
                          type: integer
                          format: int32
                          minimum: 0
                          maximum: 2147483647
                      description: How far the CPUs and memory of a running VM can grow.
                    permittedHostDevices:
                      type: object
                      properties:
                        mediatedDevices:
                          type: array
                          items:
                            type: object
                            properties:
                              disabled:
                                type: boolean
                                description: Keep the entry, and do not permit the device.
                              externalResourceProvider:
                                type: boolean
                                description: Another device plugin than KubeVirt's provides it.
                              resourceName:
                                type: string
                                description: The name by which VMs ask for it.
                              mdevNameSelector:
                                type: string
                            required:
                              - resourceName
                              - mdevNameSelector
                          x-kubernetes-list-type: map
                          x-kubernetes-list-map-keys:
                            - mdevNameSelector
                        pciHostDevices:
                          type: array
                          items:
                            type: object
                            properties:
                              disabled:
                                type: boolean
                                description: Keep the entry, and do not permit the device.
                              externalResourceProvider:
                                type: boolean
                                description: Another device plugin than KubeVirt's provides it.
                              resourceName:
                                type: string
                                description: The name by which VMs ask for it.
                              pciDeviceSelector:
                                type: string
                                description: As vendor:product.
                            required:
                              - resourceName
                              - pciDeviceSelector
                          x-kubernetes-list-type: map
                          x-kubernetes-list-map-keys:
                            - pciDeviceSelector
                        usbHostDevices:
                          type: array
                          items:
                            type: object
                            properties:
                              disabled:
                                type: boolean
                                description: Keep the entry, and do not permit the device.
                              externalResourceProvider:
                                type: boolean
                                description: Another device plugin than KubeVirt's provides it.
                              resourceName:
                                type: string
                                description: The name by which VMs ask for it.
                              selectors:
                                type: array
                                items:
                                  type: object
                                  properties:
                                    product:
                                      type: string
                                    vendor:
                                      type: string
                                  required:
                                    - product
                                    - vendor
                            required:
                              - resourceName
                          x-kubernetes-list-type: map
                          x-kubernetes-list-map-keys:
                            - resourceName
                      description: The devices of nodes that VMs may use.
                    roleAggregationStrategy:
                      type: string
                      enum:
                        - AggregateToDefault
                        - Manual
                      description: Whether KubeVirt's roles are added to admin, edit and view.
                    tuningPolicy:
                      type: string
                      enum:
                        - annotation
                        - highBurst
                      description: The rate limits of KubeVirt's API clients. annotation reads qps and burst from the JSON in annotation hco.kubevirt.io/tuningPolicy; highBurst is deprecated.
                    workloadUpdateStrategy:
                      type: object
                      properties:
                        batchEvictionInterval:
                          type: string
                          x-kubernetes-validations:
                            - rule: oldSelf.hasValue() && oldSelf.value() == self || self.matches(r'^[-+]?(?:0|(?:(\d+(?:\.\d*)?|\.\d+)(ns|[uµμ]s|ms|s|m|h))+)$') && duration(self) == duration(self)
                              optionalOldSelf: true
                              message: must be a duration such as 24h or 1h30m, of at most 292 years; the largest unit is h
                          default: 1m0s
                          description: The time between batches.
                        batchEvictionSize:
                          type: integer
                          default: 10
                          description: VMs in a batch.
                        workloadUpdateMethods:
                          type: array
                          items:
                            type: string
                          default:
                            - LiveMigrate
                          description: LiveMigrate, Evict, both, or none for no updates.
                      default:
                        batchEvictionInterval: 1m0s
                        batchEvictionSize: 10
                        workloadUpdateMethods:
                          - LiveMigrate
                      description: How running VMs move to a new version of KubeVirt.
                    autoCPULimitNamespaceLabelSelector:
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
                      description: The namespaces where VMs' pods get a CPU limit.
                      x-kubernetes-map-type: atomic
                    vmiCPUAllocationRatio:
                      type: integer
                      minimum: 1
                      default: 10
                      description: Virtual CPUs for each CPU that is requested.
                    mediatedDevicesConfiguration:
                      type: object
                      properties:
                        mediatedDeviceTypes:
                          type: array
                          items:
                            type: string
                          description: The types of mediated device to create.
                        nodeMediatedDeviceTypes:
                          type: array
                          items:
                            type: object
                            properties:
                              mediatedDeviceTypes:
                                type: array
                                items:
                                  type: string
                                description: The types of mediated device to create.
                              nodeSelector:
                                type: object
                                additionalProperties:
                                  type: string
                            required:
                              - nodeSelector
                      description: Mediated devices, such as virtual GPUs, for all nodes or for some.
                    obsoleteCPUModels:
                      type: array
                      items:
                        type: string
                      description: CPU models that VMs may not use, beside the built-in ones.
                      x-kubernetes-list-type: set
                    virtualMachineOptions:
                      type: object
                      properties:
                        disableFreePageReporting:
                          type: boolean
                          default: false
                          description: Keep guests from handing free memory back.
                        disableSerialConsoleLog:
                          type: boolean
                          default: false
                          description: Do not log guests' serial consoles.
                        defaultCPUModel:
                          type: string
                          description: The CPU model of VMs that name none.
                        defaultRuntimeClass:
                          type: string
                          description: The RuntimeClass of VMs' pods.
                      default:
                        disableFreePageReporting: false
                        disableSerialConsoleLog: false
                      description: Defaults for every VM.
                  default:
                    liveMigrationConfig:
                      allowAutoConverge: false
                      allowPostCopy: false
                      completionTimeoutPerGiB: 150
                      parallelMigrationsPerCluster: 5
                      parallelOutboundMigrationsPerNode: 2
                      progressTimeout: 150
                    virtualMachineOptions:
                      disableFreePageReporting: false
                      disableSerialConsoleLog: false
                    vmiCPUAllocationRatio: 10
                  description: How VMs run.
                workloadSources:
                  type: object
                  properties:
                    commonBootImageNamespace:
                      type: string
                      description: Where the built-in boot images and image streams go.
                    commonTemplatesNamespace:
                      type: string
                      description: "Where the common VM templates go. Default: openshift."
                    dataImportCronTemplates:
                      type: array
                      items:
                        type: object
                        properties:
                          metadata:
                            type: object
                            properties:
                              annotations:
                                type: object
                                additionalProperties:
                                  type: string
                              finalizers:
                                type: array
                                items:
                                  type: string
                              labels:
                                type: object
                                additionalProperties:
                                  type: string
                              name:
                                type: string
                              namespace:
                                type: string
                          spec:
                            type: object
                            properties:
                              garbageCollect:
                                type: string
                                description: Outdated (the default) deletes old imports; Never keeps them.
                              importsToKeep:
                                type: integer
                                description: How many imports outlive garbage collection.
                                format: int32
                                minimum: -2147483648
                                maximum: 2147483647
                              retentionPolicy:
                                type: string
                                description: All (the default) keeps the imports when this resource is deleted; None does not.
                              serviceAccountName:
                                type: string
                                minLength: 1
                                description: The service account that creates the DataVolumes.
                              managedDataSource:
                                type: string
                                description: The DataSource that points at the newest import.
                              schedule:
                                type: string
                                description: When to look for a new image, in cron format.
                              template:
                                type: object
                                properties:
                                  apiVersion:
                                    type: string
                                  kind:
                                    type: string
                                  metadata:
                                    type: object
                                    properties:
                                      annotations:
                                        type: object
                                        additionalProperties:
                                          type: string
                                      finalizers:
                                        type: array
                                        items:
                                          type: string
                                      labels:
                                        type: object
                                        additionalProperties:
                                          type: string
                                      name:
                                        type: string
                                      namespace:
                                        type: string
                                  spec:
                                    type: object
                                    properties:
                                      checkpoints:
                                        type: array
                                        items:
                                          type: object
                                          properties:
                                            current:
                                              type: string
                                            previous:
                                              type: string
                                          required:
                                            - current
                                            - previous
                                        description: The snapshots of an import in several stages.
                                      contentType:
                                        type: string
                                        enum:
                                          - kubevirt
                                          - archive
                                        description: A disk image (the default), or a tar archive to unpack.
                                      finalCheckpoint:
                                        type: boolean
                                        description: Whether the last checkpoint listed is the last there will be.
                                      preallocation:
                                        type: boolean
                                        description: Give the disk all its space up front.
                                      priorityClassName:
                                        type: string
                                        description: The priority class of the pods that fill the disk.
                                      pvc:
                                        type: object
                                        properties:
                                          accessModes:
                                            type: array
                                            items:
                                              type: string
                                          dataSource:
                                            type: object
                                            properties:
                                              apiGroup:
                                                type: string
                                              kind:
                                                type: string
                                              name:
                                                type: string
                                            required:
                                              - kind
                                              - name
                                            x-kubernetes-map-type: atomic
                                          dataSourceRef:
                                            type: object
                                            properties:
                                              apiGroup:
                                                type: string
                                              kind:
                                                type: string
                                              name:
                                                type: string
                                              namespace:
                                                type: string
                                            required:
                                              - kind
                                              - name
                                          resources:
                                            type: object
                                            properties:
                                              limits:
                                                type: object
                                                additionalProperties:
                                                  anyOf:
                                                    - type: integer
                                                    - type: string
                                                  x-kubernetes-int-or-string: true
                                                  pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                              requests:
                                                type: object
                                                additionalProperties:
                                                  anyOf:
                                                    - type: integer
                                                    - type: string
                                                  x-kubernetes-int-or-string: true
                                                  pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                          selector:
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
                                          storageClassName:
                                            type: string
                                          volumeMode:
                                            type: string
                                          volumeName:
                                            type: string
                                          volumeAttributesClassName:
                                            type: string
                                        description: The claim to create, exactly as given.
                                      serviceAccountName:
                                        type: string
                                        description: The service account of the pods that fill the disk.
                                      source:
                                        type: object
                                        properties:
                                          blank:
                                            type: object
                                            description: An empty disk.
                                          gcs:
                                            type: object
                                            properties:
                                              secretRef:
                                                type: string
                                                description: A Secret with the credentials for the source.
                                              url:
                                                type: string
                                                description: Where the disk is.
                                            required:
                                              - url
                                            description: An object in Google Cloud Storage.
                                          http:
                                            type: object
                                            properties:
                                              certConfigMap:
                                                type: string
                                                description: A ConfigMap with the CA certificates of the source.
                                              checksum:
                                                type: string
                                                description: The checksum that the download must have, as algorithm:hex.
                                              extraHeaders:
                                                type: array
                                                items:
                                                  type: string
                                                description: More headers to send.
                                              insecureSkipVerify:
                                                type: boolean
                                                description: Do not verify the source's certificate.
                                              secretExtraHeaders:
                                                type: array
                                                items:
                                                  type: string
                                                description: Secrets that hold more headers to send.
                                              secretRef:
                                                type: string
                                                description: A Secret with the credentials for the source.
                                              url:
                                                type: string
                                                description: Where the disk is.
                                            required:
                                              - url
                                            description: A file on a web server.
                                          imageio:
                                            type: object
                                            properties:
                                              certConfigMap:
                                                type: string
                                                description: A ConfigMap with the CA certificates of the source.
                                              insecureSkipVerify:
                                                type: boolean
                                                description: Do not verify the source's certificate.
                                              secretRef:
                                                type: string
                                                description: A Secret with the credentials for the source.
                                              diskId:
                                                type: string
                                              url:
                                                type: string
                                                description: Where the disk is.
                                            required:
                                              - diskId
                                              - url
                                            description: A disk in oVirt.
                                          registry:
                                            type: object
                                            properties:
                                              certConfigMap:
                                                type: string
                                                description: A ConfigMap with the CA certificates of the source.
                                              imageStream:
                                                type: string
                                                description: An OpenShift image stream, in place of url.
                                              platform:
                                                type: object
                                                properties:
                                                  architecture:
                                                    type: string
                                                description: Which image of a multi-platform index to take.
                                              pullMethod:
                                                type: string
                                                description: pod (the default), or node to pull through the node.
                                              secretRef:
                                                type: string
                                                description: A Secret with the credentials for the source.
                                              url:
                                                type: string
                                                description: Where the disk is.
                                            description: A disk in a container image.
                                          s3:
                                            type: object
                                            properties:
                                              certConfigMap:
                                                type: string
                                                description: A ConfigMap with the CA certificates of the source.
                                              secretRef:
                                                type: string
                                                description: A Secret with the credentials for the source.
                                              url:
                                                type: string
                                                description: Where the disk is.
                                            required:
                                              - url
                                            description: An object in S3.
                                          vddk:
                                            type: object
                                            properties:
                                              backingFile:
                                                type: string
                                              certConfigMap:
                                                type: string
                                                description: A ConfigMap with the CA certificates of the source.
                                              extraArgs:
                                                type: string
                                              initImageURL:
                                                type: string
                                              secretRef:
                                                type: string
                                                description: A Secret with the credentials for the source.
                                              thumbprint:
                                                type: string
                                              url:
                                                type: string
                                                description: Where the disk is.
                                              uuid:
                                                type: string
                                            description: A disk in VMware, read with its VDDK.
                                          pvc:
                                            type: object
                                            properties:
                                              name:
                                                type: string
                                              namespace:
                                                type: string
                                            required:
                                              - name
                                              - namespace
                                            description: A claim to clone.
                                          snapshot:
                                            type: object
                                            properties:
                                              name:
                                                type: string
                                              namespace:
                                                type: string
                                            required:
                                              - name
                                              - namespace
                                            description: A volume snapshot to clone.
                                          upload:
                                            type: object
                                            description: A disk that a client will upload.
                                        description: Where the data comes from. Give one.
                                      sourceRef:
                                        type: object
                                        properties:
                                          kind:
                                            type: string
                                          name:
                                            type: string
                                          namespace:
                                            type: string
                                        required:
                                          - kind
                                          - name
                                        description: A DataSource, in place of source.
                                      storage:
                                        type: object
                                        properties:
                                          accessModes:
                                            type: array
                                            items:
                                              type: string
                                          dataSource:
                                            type: object
                                            properties:
                                              apiGroup:
                                                type: string
                                              kind:
                                                type: string
                                              name:
                                                type: string
                                            required:
                                              - kind
                                              - name
                                            x-kubernetes-map-type: atomic
                                          dataSourceRef:
                                            type: object
                                            properties:
                                              apiGroup:
                                                type: string
                                              kind:
                                                type: string
                                              name:
                                                type: string
                                              namespace:
                                                type: string
                                            required:
                                              - kind
                                              - name
                                          resources:
                                            type: object
                                            properties:
                                              limits:
                                                type: object
                                                additionalProperties:
                                                  anyOf:
                                                    - type: integer
                                                    - type: string
                                                  x-kubernetes-int-or-string: true
                                                  pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                              requests:
                                                type: object
                                                additionalProperties:
                                                  anyOf:
                                                    - type: integer
                                                    - type: string
                                                  x-kubernetes-int-or-string: true
                                                  pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                          selector:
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
                                          storageClassName:
                                            type: string
                                          volumeMode:
                                            type: string
                                          volumeName:
                                            type: string
                                        description: The claim to create, completed from the storage profile.
                                  status:
                                    type: object
                                    properties:
                                      claimName:
                                        type: string
                                        description: The claim that holds the disk.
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
                                      phase:
                                        type: string
                                      progress:
                                        type: string
                                        description: As a percentage, where that can be known.
                                      restartCount:
                                        type: integer
                                        description: How often the pod that fills the disk has restarted.
                                        format: int32
                                        minimum: -2147483648
                                        maximum: 2147483647
                                required:
                                  - spec
                            required:
                              - managedDataSource
                              - schedule
                              - template
                      description: Boot images to keep imported. One with the name of a built-in image replaces it.
                    enableCommonBootImageImport:
                      type: boolean
                      default: true
                      description: Import the built-in boot images.
                    instancetypeConfig:
                      type: object
                      properties:
                        referencePolicy:
                          type: string
                          enum:
                            - reference
                            - expand
                            - expandAll
                          nullable: true
                      description: Whether a VM refers to its instance type, or takes a copy.
                    commonInstancetypesDeployment:
                      type: object
                      properties:
                        enabled:
                          type: boolean
                          nullable: true
                      description: Whether the common instance types and preferences are installed.
                  description: The images, templates and instance types that VMs are made from.
              default:
                deployment:
                  applicationAwareConfig:
                    enable: false
                  deployVmConsoleProxy: false
                  uninstallStrategy: BlockUninstallIfWorkloadsExist
                security:
                  certConfig:
                    ca:
                      duration: 48h0m0s
                      renewBefore: 24h0m0s
                    server:
                      duration: 24h0m0s
                      renewBefore: 12h0m0s
                virtualization:
                  liveMigrationConfig:
                    allowAutoConverge: false
                    allowPostCopy: false
                    completionTimeoutPerGiB: 150
                    parallelMigrationsPerCluster: 5
                    parallelOutboundMigrationsPerNode: 2
                    progressTimeout: 150
                  virtualMachineOptions:
                    disableFreePageReporting: false
                    disableSerialConsoleLog: false
                  vmiCPUAllocationRatio: 10
                workloadSources:
                  enableCommonBootImageImport: true
              description: How the virtualization stack should be set up.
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
                  description: ReconcileComplete, Available, Progressing, Degraded, Upgradeable and Ready; and, while they hold, TaintedConfiguration, Stalled and Paused.
                dataImportCronTemplates:
                  type: array
                  items:
                    type: object
                    properties:
                      metadata:
                        type: object
                        properties:
                          annotations:
                            type: object
                            additionalProperties:
                              type: string
                          finalizers:
                            type: array
                            items:
                              type: string
                          labels:
                            type: object
                            additionalProperties:
                              type: string
                          name:
                            type: string
                          namespace:
                            type: string
                      spec:
                        type: object
                        properties:
                          garbageCollect:
                            type: string
                            description: Outdated (the default) deletes old imports; Never keeps them.
                          importsToKeep:
                            type: integer
                            description: How many imports outlive garbage collection.
                            format: int32
                            minimum: -2147483648
                            maximum: 2147483647
                          retentionPolicy:
                            type: string
                            description: All (the default) keeps the imports when this resource is deleted; None does not.
                          serviceAccountName:
                            type: string
                            minLength: 1
                            description: The service account that creates the DataVolumes.
                          managedDataSource:
                            type: string
                            description: The DataSource that points at the newest import.
                          schedule:
                            type: string
                            description: When to look for a new image, in cron format.
                          template:
                            type: object
                            properties:
                              apiVersion:
                                type: string
                              kind:
                                type: string
                              metadata:
                                type: object
                                properties:
                                  annotations:
                                    type: object
                                    additionalProperties:
                                      type: string
                                  finalizers:
                                    type: array
                                    items:
                                      type: string
                                  labels:
                                    type: object
                                    additionalProperties:
                                      type: string
                                  name:
                                    type: string
                                  namespace:
                                    type: string
                              spec:
                                type: object
                                properties:
                                  checkpoints:
                                    type: array
                                    items:
                                      type: object
                                      properties:
                                        current:
                                          type: string
                                        previous:
                                          type: string
                                      required:
                                        - current
                                        - previous
                                    description: The snapshots of an import in several stages.
                                  contentType:
                                    type: string
                                    enum:
                                      - kubevirt
                                      - archive
                                    description: A disk image (the default), or a tar archive to unpack.
                                  finalCheckpoint:
                                    type: boolean
                                    description: Whether the last checkpoint listed is the last there will be.
                                  preallocation:
                                    type: boolean
                                    description: Give the disk all its space up front.
                                  priorityClassName:
                                    type: string
                                    description: The priority class of the pods that fill the disk.
                                  pvc:
                                    type: object
                                    properties:
                                      accessModes:
                                        type: array
                                        items:
                                          type: string
                                      dataSource:
                                        type: object
                                        properties:
                                          apiGroup:
                                            type: string
                                          kind:
                                            type: string
                                          name:
                                            type: string
                                        required:
                                          - kind
                                          - name
                                        x-kubernetes-map-type: atomic
                                      dataSourceRef:
                                        type: object
                                        properties:
                                          apiGroup:
                                            type: string
                                          kind:
                                            type: string
                                          name:
                                            type: string
                                          namespace:
                                            type: string
                                        required:
                                          - kind
                                          - name
                                      resources:
                                        type: object
                                        properties:
                                          limits:
                                            type: object
                                            additionalProperties:
                                              anyOf:
                                                - type: integer
                                                - type: string
                                              x-kubernetes-int-or-string: true
                                              pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                          requests:
                                            type: object
                                            additionalProperties:
                                              anyOf:
                                                - type: integer
                                                - type: string
                                              x-kubernetes-int-or-string: true
                                              pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                      selector:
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
                                      storageClassName:
                                        type: string
                                      volumeMode:
                                        type: string
                                      volumeName:
                                        type: string
                                      volumeAttributesClassName:
                                        type: string
                                    description: The claim to create, exactly as given.
                                  serviceAccountName:
                                    type: string
                                    description: The service account of the pods that fill the disk.
                                  source:
                                    type: object
                                    properties:
                                      blank:
                                        type: object
                                        description: An empty disk.
                                      gcs:
                                        type: object
                                        properties:
                                          secretRef:
                                            type: string
                                            description: A Secret with the credentials for the source.
                                          url:
                                            type: string
                                            description: Where the disk is.
                                        required:
                                          - url
                                        description: An object in Google Cloud Storage.
                                      http:
                                        type: object
                                        properties:
                                          certConfigMap:
                                            type: string
                                            description: A ConfigMap with the CA certificates of the source.
                                          checksum:
                                            type: string
                                            description: The checksum that the download must have, as algorithm:hex.
                                          extraHeaders:
                                            type: array
                                            items:
                                              type: string
                                            description: More headers to send.
                                          insecureSkipVerify:
                                            type: boolean
                                            description: Do not verify the source's certificate.
                                          secretExtraHeaders:
                                            type: array
                                            items:
                                              type: string
                                            description: Secrets that hold more headers to send.
                                          secretRef:
                                            type: string
                                            description: A Secret with the credentials for the source.
                                          url:
                                            type: string
                                            description: Where the disk is.
                                        required:
                                          - url
                                        description: A file on a web server.
                                      imageio:
                                        type: object
                                        properties:
                                          certConfigMap:
                                            type: string
                                            description: A ConfigMap with the CA certificates of the source.
                                          insecureSkipVerify:
                                            type: boolean
                                            description: Do not verify the source's certificate.
                                          secretRef:
                                            type: string
                                            description: A Secret with the credentials for the source.
                                          diskId:
                                            type: string
                                          url:
                                            type: string
                                            description: Where the disk is.
                                        required:
                                          - diskId
                                          - url
                                        description: A disk in oVirt.
                                      registry:
                                        type: object
                                        properties:
                                          certConfigMap:
                                            type: string
                                            description: A ConfigMap with the CA certificates of the source.
                                          imageStream:
                                            type: string
                                            description: An OpenShift image stream, in place of url.
                                          platform:
                                            type: object
                                            properties:
                                              architecture:
                                                type: string
                                            description: Which image of a multi-platform index to take.
                                          pullMethod:
                                            type: string
                                            description: pod (the default), or node to pull through the node.
                                          secretRef:
                                            type: string
                                            description: A Secret with the credentials for the source.
                                          url:
                                            type: string
                                            description: Where the disk is.
                                        description: A disk in a container image.
                                      s3:
                                        type: object
                                        properties:
                                          certConfigMap:
                                            type: string
                                            description: A ConfigMap with the CA certificates of the source.
                                          secretRef:
                                            type: string
                                            description: A Secret with the credentials for the source.
                                          url:
                                            type: string
                                            description: Where the disk is.
                                        required:
                                          - url
                                        description: An object in S3.
                                      vddk:
                                        type: object
                                        properties:
                                          backingFile:
                                            type: string
                                          certConfigMap:
                                            type: string
                                            description: A ConfigMap with the CA certificates of the source.
                                          extraArgs:
                                            type: string
                                          initImageURL:
                                            type: string
                                          secretRef:
                                            type: string
                                            description: A Secret with the credentials for the source.
                                          thumbprint:
                                            type: string
                                          url:
                                            type: string
                                            description: Where the disk is.
                                          uuid:
                                            type: string
                                        description: A disk in VMware, read with its VDDK.
                                      pvc:
                                        type: object
                                        properties:
                                          name:
                                            type: string
                                          namespace:
                                            type: string
                                        required:
                                          - name
                                          - namespace
                                        description: A claim to clone.
                                      snapshot:
                                        type: object
                                        properties:
                                          name:
                                            type: string
                                          namespace:
                                            type: string
                                        required:
                                          - name
                                          - namespace
                                        description: A volume snapshot to clone.
                                      upload:
                                        type: object
                                        description: A disk that a client will upload.
                                    description: Where the data comes from. Give one.
                                  sourceRef:
                                    type: object
                                    properties:
                                      kind:
                                        type: string
                                      name:
                                        type: string
                                      namespace:
                                        type: string
                                    required:
                                      - kind
                                      - name
                                    description: A DataSource, in place of source.
                                  storage:
                                    type: object
                                    properties:
                                      accessModes:
                                        type: array
                                        items:
                                          type: string
                                      dataSource:
                                        type: object
                                        properties:
                                          apiGroup:
                                            type: string
                                          kind:
                                            type: string
                                          name:
                                            type: string
                                        required:
                                          - kind
                                          - name
                                        x-kubernetes-map-type: atomic
                                      dataSourceRef:
                                        type: object
                                        properties:
                                          apiGroup:
                                            type: string
                                          kind:
                                            type: string
                                          name:
                                            type: string
                                          namespace:
                                            type: string
                                        required:
                                          - kind
                                          - name
                                      resources:
                                        type: object
                                        properties:
                                          limits:
                                            type: object
                                            additionalProperties:
                                              anyOf:
                                                - type: integer
                                                - type: string
                                              x-kubernetes-int-or-string: true
                                              pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                          requests:
                                            type: object
                                            additionalProperties:
                                              anyOf:
                                                - type: integer
                                                - type: string
                                              x-kubernetes-int-or-string: true
                                              pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                      selector:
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
                                      storageClassName:
                                        type: string
                                      volumeMode:
                                        type: string
                                      volumeName:
                                        type: string
                                    description: The claim to create, completed from the storage profile.
                              status:
                                type: object
                                properties:
                                  claimName:
                                    type: string
                                    description: The claim that holds the disk.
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
                                  phase:
                                    type: string
                                  progress:
                                    type: string
                                    description: As a percentage, where that can be known.
                                  restartCount:
                                    type: integer
                                    description: How often the pod that fills the disk has restarted.
                                    format: int32
                                    minimum: -2147483648
                                    maximum: 2147483647
                            required:
                              - spec
                        required:
                          - managedDataSource
                          - schedule
                          - template
                      status:
                        type: object
                        properties:
                          commonTemplate:
                            type: boolean
                            description: It is built in.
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
                          modified:
                            type: boolean
                            description: An entry in spec replaces the built-in one.
                          originalSupportedArchitectures:
                            type: string
                            description: Its architectures, before they were cut to the cluster's.
                  description: The boot images in effect.
                dataImportSchedule:
                  type: string
                  description: When the built-in boot images are refreshed. It differs between clusters, to spread the load.
                infrastructureHighlyAvailable:
                  type: boolean
                  description: There are two workers or more.
                nodeInfo:
                  type: object
                  properties:
                    controlPlaneArchitectures:
                      type: array
                      items:
                        type: string
                    workloadsArchitectures:
                      type: array
                      items:
                        type: string
                  description: The nodes' architectures.
                observedGeneration:
                  type: integer
                  description: The generation that this status describes.
                  format: int64
                relatedObjects:
                  type: array
                  items:
                    type: object
                    properties:
                      apiVersion:
                        type: string
                      fieldPath:
                        type: string
                      kind:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                      resourceVersion:
                        type: string
                      uid:
                        type: string
                    x-kubernetes-map-type: atomic
                  description: The objects that the operator keeps, as they were when this status was written.
                systemHealthStatus:
                  type: string
                  description: healthy, warning or error.
                versions:
                  type: array
                  items:
                    type: object
                    properties:
                      name:
                        type: string
                      version:
                        type: string
                  description: Entry operator is the version that has been rolled out.
              description: How the installation stands.
          description: "The whole virtualization stack: KubeVirt, CDI, networking and their add-ons. Name it kubevirt-hyperconverged."
    - name: v1beta1
      served: true
      storage: true
      additionalPrinterColumns:
        - name: Version
          type: string
          jsonPath: .status.versions[?(@.name=="operator")].version
        - name: Available
          type: string
          jsonPath: .status.conditions[?(@.type=="Available")].status
        - name: Progressing
          type: string
          jsonPath: .status.conditions[?(@.type=="Progressing")].status
        - name: Degraded
          type: string
          jsonPath: .status.conditions[?(@.type=="Degraded")].status
        - name: Reconciled
          type: string
          jsonPath: .status.conditions[?(@.type=="ReconcileComplete")].status
        - name: Message
          type: string
          jsonPath: .status.conditions[?(@.type=="Ready")].message
          priority: 1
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
              properties:
                name:
                  type: string
                  pattern: kubevirt-hyperconverged
            spec:
              type: object
              properties:
                changedBlockTrackingLabelSelectors:
                  type: object
                  properties:
                    namespaceLabelSelector:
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
                    virtualMachineLabelSelector:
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
                  description: The VMs whose changed blocks are tracked.
                evictionStrategy:
                  type: string
                  enum:
                    - None
                    - LiveMigrate
                    - LiveMigrateIfPossible
                    - External
                  description: "What happens to a VM when its node is drained. Default: LiveMigrate with two workers or more, else None."
                higherWorkloadDensity:
                  type: object
                  properties:
                    memoryOvercommitPercentage:
                      type: integer
                      minimum: 10
                      default: 100
                      description: A guest's memory, as a percentage of what its pod requests.
                  default:
                    memoryOvercommitPercentage: 100
                  description: Fits more VMs on a node.
                hypervisors:
                  type: array
                  items:
                    type: object
                    properties:
                      name:
                        type: string
                        enum:
                          - kvm
                          - hyperv-direct
                  maxItems: 1
                  description: "The hypervisor. Default: kvm."
                ksmConfiguration:
                  type: object
                  properties:
                    nodeLabelSelector:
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
                  description: The nodes that merge identical memory pages.
                liveMigrationConfig:
                  type: object
                  properties:
                    allowAutoConverge:
                      type: boolean
                      default: false
                      description: Slow a guest down so that its migration ends.
                    allowPostCopy:
                      type: boolean
                      default: false
                      description: Start the guest on its new node before all its memory is there.
                    bandwidthPerMigration:
                      type: string
                      description: Bytes per second for each migration.
                      pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                    completionTimeoutPerGiB:
                      type: integer
                      format: int64
                      default: 150
                      description: Seconds that a migration may take for each GiB.
                    network:
                      type: string
                      description: A NetworkAttachmentDefinition that carries migrations.
                    parallelMigrationsPerCluster:
                      type: integer
                      format: int32
                      minimum: 0
                      maximum: 2147483647
                      default: 5
                      description: Migrations at one time.
                    parallelOutboundMigrationsPerNode:
                      type: integer
                      format: int32
                      minimum: 0
                      maximum: 2147483647
                      default: 2
                      description: Migrations from one node at one time.
                    progressTimeout:
                      type: integer
                      format: int64
                      default: 150
                      description: Seconds without progress after which a migration is cancelled.
                  default:
                    allowAutoConverge: false
                    allowPostCopy: false
                    completionTimeoutPerGiB: 150
                    parallelMigrationsPerCluster: 5
                    parallelOutboundMigrationsPerNode: 2
                    progressTimeout: 150
                  description: Limits and timeouts of live migration.
                liveUpdateConfiguration:
                  type: object
                  properties:
                    maxCpuSockets:
                      type: integer
                      format: int32
                      minimum: 0
                      maximum: 2147483647
                    maxGuest:
                      anyOf:
                        - type: integer
                        - type: string
                      x-kubernetes-int-or-string: true
                      pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                    maxHotplugRatio:
                      type: integer
                      format: int32
                      minimum: 0
                      maximum: 2147483647
                  description: How far the CPUs and memory of a running VM can grow.
                permittedHostDevices:
                  type: object
                  properties:
                    mediatedDevices:
                      type: array
                      items:
                        type: object
                        properties:
                          disabled:
                            type: boolean
                            description: Keep the entry, and do not permit the device.
                          externalResourceProvider:
                            type: boolean
                            description: Another device plugin than KubeVirt's provides it.
                          resourceName:
                            type: string
                            description: The name by which VMs ask for it.
                          mdevNameSelector:
                            type: string
                        required:
                          - resourceName
                          - mdevNameSelector
                      x-kubernetes-list-type: map
                      x-kubernetes-list-map-keys:
                        - mdevNameSelector
                    pciHostDevices:
                      type: array
                      items:
                        type: object
                        properties:
                          disabled:
                            type: boolean
                            description: Keep the entry, and do not permit the device.
                          externalResourceProvider:
                            type: boolean
                            description: Another device plugin than KubeVirt's provides it.
                          resourceName:
                            type: string
                            description: The name by which VMs ask for it.
                          pciDeviceSelector:
                            type: string
                            description: As vendor:product.
                        required:
                          - resourceName
                          - pciDeviceSelector
                      x-kubernetes-list-type: map
                      x-kubernetes-list-map-keys:
                        - pciDeviceSelector
                    usbHostDevices:
                      type: array
                      items:
                        type: object
                        properties:
                          disabled:
                            type: boolean
                            description: Keep the entry, and do not permit the device.
                          externalResourceProvider:
                            type: boolean
                            description: Another device plugin than KubeVirt's provides it.
                          resourceName:
                            type: string
                            description: The name by which VMs ask for it.
                          selectors:
                            type: array
                            items:
                              type: object
                              properties:
                                product:
                                  type: string
                                vendor:
                                  type: string
                              required:
                                - product
                                - vendor
                        required:
                          - resourceName
                      x-kubernetes-list-type: map
                      x-kubernetes-list-map-keys:
                        - resourceName
                  description: The devices of nodes that VMs may use.
                roleAggregationStrategy:
                  type: string
                  enum:
                    - AggregateToDefault
                    - Manual
                  description: Whether KubeVirt's roles are added to admin, edit and view.
                tuningPolicy:
                  type: string
                  enum:
                    - annotation
                    - highBurst
                  description: The rate limits of KubeVirt's API clients. annotation reads qps and burst from the JSON in annotation hco.kubevirt.io/tuningPolicy; highBurst is deprecated.
                workloadUpdateStrategy:
                  type: object
                  properties:
                    batchEvictionInterval:
                      type: string
                      x-kubernetes-validations:
                        - rule: oldSelf.hasValue() && oldSelf.value() == self || self.matches(r'^[-+]?(?:0|(?:(\d+(?:\.\d*)?|\.\d+)(ns|[uµμ]s|ms|s|m|h))+)$') && duration(self) == duration(self)
                          optionalOldSelf: true
                          message: must be a duration such as 24h or 1h30m, of at most 292 years; the largest unit is h
                      default: 1m0s
                      description: The time between batches.
                    batchEvictionSize:
                      type: integer
                      default: 10
                      description: VMs in a batch.
                    workloadUpdateMethods:
                      type: array
                      items:
                        type: string
                      default:
                        - LiveMigrate
                      description: LiveMigrate, Evict, both, or none for no updates.
                  default:
                    batchEvictionInterval: 1m0s
                    batchEvictionSize: 10
                    workloadUpdateMethods:
                      - LiveMigrate
                  description: How running VMs move to a new version of KubeVirt.
                defaultCPUModel:
                  type: string
                  description: The CPU model of VMs that name none.
                defaultRuntimeClass:
                  type: string
                  description: The RuntimeClass of VMs' pods.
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
                scratchSpaceStorageClass:
                  type: string
                  description: The storage class of the temporary volumes that imports use.
                storageImport:
                  type: object
                  properties:
                    insecureRegistries:
                      type: array
                      items:
                        type: string
                      description: Registries that are reached without TLS.
                      x-kubernetes-list-type: set
                  description: Importing disks from registries.
                vmStateStorageClass:
                  type: string
                  description: The storage class of VMs' TPM and EFI state.
                kubeMacPoolConfiguration:
                  type: object
                  properties:
                    rangeEnd:
                      type: string
                      pattern: ^([0-9a-fA-F]{2}:){5}[0-9a-fA-F]{2}$
                    rangeStart:
                      type: string
                      pattern: ^([0-9a-fA-F]{2}:){5}[0-9a-fA-F]{2}$
                  description: The MAC addresses that VMs are given.
                  x-kubernetes-validations:
                    - rule: has(self.rangeStart) == has(self.rangeEnd)
                      message: give both rangeStart and rangeEnd, or neither
                kubeSecondaryDNSNameServerIP:
                  type: string
                  description: The IPv4 address that the secondary DNS gives as its name server.
                networkBinding:
                  type: object
                  additionalProperties:
                    type: object
                    properties:
                      computeResourceOverhead:
                        type: object
                        properties:
                          limits:
                            type: object
                            additionalProperties:
                              anyOf:
                                - type: integer
                                - type: string
                              x-kubernetes-int-or-string: true
                              pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                          requests:
                            type: object
                            additionalProperties:
                              anyOf:
                                - type: integer
                                - type: string
                              x-kubernetes-int-or-string: true
                              pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                      domainAttachmentType:
                        type: string
                      downwardAPI:
                        type: string
                      migration:
                        type: object
                        properties:
                          method:
                            type: string
                      networkAttachmentDefinition:
                        type: string
                      sidecarImage:
                        type: string
                  description: Network binding plugins that VMs may use, by name.
                commonBootImageNamespace:
                  type: string
                  description: Where the built-in boot images and image streams go.
                commonTemplatesNamespace:
                  type: string
                  description: "Where the common VM templates go. Default: openshift."
                dataImportCronTemplates:
                  type: array
                  items:
                    type: object
                    properties:
                      metadata:
                        type: object
                        properties:
                          annotations:
                            type: object
                            additionalProperties:
                              type: string
                          finalizers:
                            type: array
                            items:
                              type: string
                          labels:
                            type: object
                            additionalProperties:
                              type: string
                          name:
                            type: string
                          namespace:
                            type: string
                      spec:
                        type: object
                        properties:
                          garbageCollect:
                            type: string
                            description: Outdated (the default) deletes old imports; Never keeps them.
                          importsToKeep:
                            type: integer
                            description: How many imports outlive garbage collection.
                            format: int32
                            minimum: -2147483648
                            maximum: 2147483647
                          retentionPolicy:
                            type: string
                            description: All (the default) keeps the imports when this resource is deleted; None does not.
                          serviceAccountName:
                            type: string
                            minLength: 1
                            description: The service account that creates the DataVolumes.
                          managedDataSource:
                            type: string
                            description: The DataSource that points at the newest import.
                          schedule:
                            type: string
                            description: When to look for a new image, in cron format.
                          template:
                            type: object
                            properties:
                              apiVersion:
                                type: string
                              kind:
                                type: string
                              metadata:
                                type: object
                                properties:
                                  annotations:
                                    type: object
                                    additionalProperties:
                                      type: string
                                  finalizers:
                                    type: array
                                    items:
                                      type: string
                                  labels:
                                    type: object
                                    additionalProperties:
                                      type: string
                                  name:
                                    type: string
                                  namespace:
                                    type: string
                              spec:
                                type: object
                                properties:
                                  checkpoints:
                                    type: array
                                    items:
                                      type: object
                                      properties:
                                        current:
                                          type: string
                                        previous:
                                          type: string
                                      required:
                                        - current
                                        - previous
                                    description: The snapshots of an import in several stages.
                                  contentType:
                                    type: string
                                    enum:
                                      - kubevirt
                                      - archive
                                    description: A disk image (the default), or a tar archive to unpack.
                                  finalCheckpoint:
                                    type: boolean
                                    description: Whether the last checkpoint listed is the last there will be.
                                  preallocation:
                                    type: boolean
                                    description: Give the disk all its space up front.
                                  priorityClassName:
                                    type: string
                                    description: The priority class of the pods that fill the disk.
                                  pvc:
                                    type: object
                                    properties:
                                      accessModes:
                                        type: array
                                        items:
                                          type: string
                                      dataSource:
                                        type: object
                                        properties:
                                          apiGroup:
                                            type: string
                                          kind:
                                            type: string
                                          name:
                                            type: string
                                        required:
                                          - kind
                                          - name
                                        x-kubernetes-map-type: atomic
                                      dataSourceRef:
                                        type: object
                                        properties:
                                          apiGroup:
                                            type: string
                                          kind:
                                            type: string
                                          name:
                                            type: string
                                          namespace:
                                            type: string
                                        required:
                                          - kind
                                          - name
                                      resources:
                                        type: object
                                        properties:
                                          limits:
                                            type: object
                                            additionalProperties:
                                              anyOf:
                                                - type: integer
                                                - type: string
                                              x-kubernetes-int-or-string: true
                                              pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                          requests:
                                            type: object
                                            additionalProperties:
                                              anyOf:
                                                - type: integer
                                                - type: string
                                              x-kubernetes-int-or-string: true
                                              pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                      selector:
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
                                      storageClassName:
                                        type: string
                                      volumeMode:
                                        type: string
                                      volumeName:
                                        type: string
                                      volumeAttributesClassName:
                                        type: string
                                    description: The claim to create, exactly as given.
                                  serviceAccountName:
                                    type: string
                                    description: The service account of the pods that fill the disk.
                                  source:
                                    type: object
                                    properties:
                                      blank:
                                        type: object
                                        description: An empty disk.
                                      gcs:
                                        type: object
                                        properties:
                                          secretRef:
                                            type: string
                                            description: A Secret with the credentials for the source.
                                          url:
                                            type: string
                                            description: Where the disk is.
                                        required:
                                          - url
                                        description: An object in Google Cloud Storage.
                                      http:
                                        type: object
                                        properties:
                                          certConfigMap:
                                            type: string
                                            description: A ConfigMap with the CA certificates of the source.
                                          checksum:
                                            type: string
                                            description: The checksum that the download must have, as algorithm:hex.
                                          extraHeaders:
                                            type: array
                                            items:
                                              type: string
                                            description: More headers to send.
                                          insecureSkipVerify:
                                            type: boolean
                                            description: Do not verify the source's certificate.
                                          secretExtraHeaders:
                                            type: array
                                            items:
                                              type: string
                                            description: Secrets that hold more headers to send.
                                          secretRef:
                                            type: string
                                            description: A Secret with the credentials for the source.
                                          url:
                                            type: string
                                            description: Where the disk is.
                                        required:
                                          - url
                                        description: A file on a web server.
                                      imageio:
                                        type: object
                                        properties:
                                          certConfigMap:
                                            type: string
                                            description: A ConfigMap with the CA certificates of the source.
                                          insecureSkipVerify:
                                            type: boolean
                                            description: Do not verify the source's certificate.
                                          secretRef:
                                            type: string
                                            description: A Secret with the credentials for the source.
                                          diskId:
                                            type: string
                                          url:
                                            type: string
                                            description: Where the disk is.
                                        required:
                                          - diskId
                                          - url
                                        description: A disk in oVirt.
                                      registry:
                                        type: object
                                        properties:
                                          certConfigMap:
                                            type: string
                                            description: A ConfigMap with the CA certificates of the source.
                                          imageStream:
                                            type: string
                                            description: An OpenShift image stream, in place of url.
                                          platform:
                                            type: object
                                            properties:
                                              architecture:
                                                type: string
                                            description: Which image of a multi-platform index to take.
                                          pullMethod:
                                            type: string
                                            description: pod (the default), or node to pull through the node.
                                          secretRef:
                                            type: string
                                            description: A Secret with the credentials for the source.
                                          url:
                                            type: string
                                            description: Where the disk is.
                                        description: A disk in a container image.
                                      s3:
                                        type: object
                                        properties:
                                          certConfigMap:
                                            type: string
                                            description: A ConfigMap with the CA certificates of the source.
                                          secretRef:
                                            type: string
                                            description: A Secret with the credentials for the source.
                                          url:
                                            type: string
                                            description: Where the disk is.
                                        required:
                                          - url
                                        description: An object in S3.
                                      vddk:
                                        type: object
                                        properties:
                                          backingFile:
                                            type: string
                                          certConfigMap:
                                            type: string
                                            description: A ConfigMap with the CA certificates of the source.
                                          extraArgs:
                                            type: string
                                          initImageURL:
                                            type: string
                                          secretRef:
                                            type: string
                                            description: A Secret with the credentials for the source.
                                          thumbprint:
                                            type: string
                                          url:
                                            type: string
                                            description: Where the disk is.
                                          uuid:
                                            type: string
                                        description: A disk in VMware, read with its VDDK.
                                      pvc:
                                        type: object
                                        properties:
                                          name:
                                            type: string
                                          namespace:
                                            type: string
                                        required:
                                          - name
                                          - namespace
                                        description: A claim to clone.
                                      snapshot:
                                        type: object
                                        properties:
                                          name:
                                            type: string
                                          namespace:
                                            type: string
                                        required:
                                          - name
                                          - namespace
                                        description: A volume snapshot to clone.
                                      upload:
                                        type: object
                                        description: A disk that a client will upload.
                                    description: Where the data comes from. Give one.
                                  sourceRef:
                                    type: object
                                    properties:
                                      kind:
                                        type: string
                                      name:
                                        type: string
                                      namespace:
                                        type: string
                                    required:
                                      - kind
                                      - name
                                    description: A DataSource, in place of source.
                                  storage:
                                    type: object
                                    properties:
                                      accessModes:
                                        type: array
                                        items:
                                          type: string
                                      dataSource:
                                        type: object
                                        properties:
                                          apiGroup:
                                            type: string
                                          kind:
                                            type: string
                                          name:
                                            type: string
                                        required:
                                          - kind
                                          - name
                                        x-kubernetes-map-type: atomic
                                      dataSourceRef:
                                        type: object
                                        properties:
                                          apiGroup:
                                            type: string
                                          kind:
                                            type: string
                                          name:
                                            type: string
                                          namespace:
                                            type: string
                                        required:
                                          - kind
                                          - name
                                      resources:
                                        type: object
                                        properties:
                                          limits:
                                            type: object
                                            additionalProperties:
                                              anyOf:
                                                - type: integer
                                                - type: string
                                              x-kubernetes-int-or-string: true
                                              pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                          requests:
                                            type: object
                                            additionalProperties:
                                              anyOf:
                                                - type: integer
                                                - type: string
                                              x-kubernetes-int-or-string: true
                                              pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                      selector:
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
                                      storageClassName:
                                        type: string
                                      volumeMode:
                                        type: string
                                      volumeName:
                                        type: string
                                    description: The claim to create, completed from the storage profile.
                              status:
                                type: object
                                properties:
                                  claimName:
                                    type: string
                                    description: The claim that holds the disk.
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
                                  phase:
                                    type: string
                                  progress:
                                    type: string
                                    description: As a percentage, where that can be known.
                                  restartCount:
                                    type: integer
                                    description: How often the pod that fills the disk has restarted.
                                    format: int32
                                    minimum: -2147483648
                                    maximum: 2147483647
                            required:
                              - spec
                        required:
                          - managedDataSource
                          - schedule
                          - template
                  description: Boot images to keep imported. One with the name of a built-in image replaces it.
                enableCommonBootImageImport:
                  type: boolean
                  default: true
                  description: Import the built-in boot images.
                instancetypeConfig:
                  type: object
                  properties:
                    referencePolicy:
                      type: string
                      enum:
                        - reference
                        - expand
                        - expandAll
                      nullable: true
                  description: Whether a VM refers to its instance type, or takes a copy.
                certConfig:
                  type: object
                  properties:
                    ca:
                      type: object
                      properties:
                        duration:
                          type: string
                          x-kubernetes-validations:
                            - rule: oldSelf.hasValue() && oldSelf.value() == self || self.matches(r'^[-+]?(?:0|(?:(\d+(?:\.\d*)?|\.\d+)(ns|[uµμ]s|ms|s|m|h))+)$') && duration(self) == duration(self)
                              optionalOldSelf: true
                              message: must be a duration such as 24h or 1h30m, of at most 292 years; the largest unit is h
                          default: 48h0m0s
                          description: How long a certificate is valid. At least 10m.
                        renewBefore:
                          type: string
                          x-kubernetes-validations:
                            - rule: oldSelf.hasValue() && oldSelf.value() == self || self.matches(r'^[-+]?(?:0|(?:(\d+(?:\.\d*)?|\.\d+)(ns|[uµμ]s|ms|s|m|h))+)$') && duration(self) == duration(self)
                              optionalOldSelf: true
                              message: must be a duration such as 24h or 1h30m, of at most 292 years; the largest unit is h
                          default: 24h0m0s
                          description: How long before its expiry it is replaced. At least 10m.
                      default:
                        duration: 48h0m0s
                        renewBefore: 24h0m0s
                      description: The CAs.
                    server:
                      type: object
                      properties:
                        duration:
                          type: string
                          x-kubernetes-validations:
                            - rule: oldSelf.hasValue() && oldSelf.value() == self || self.matches(r'^[-+]?(?:0|(?:(\d+(?:\.\d*)?|\.\d+)(ns|[uµμ]s|ms|s|m|h))+)$') && duration(self) == duration(self)
                              optionalOldSelf: true
                              message: must be a duration such as 24h or 1h30m, of at most 292 years; the largest unit is h
                          default: 24h0m0s
                          description: How long a certificate is valid. At least 10m.
                        renewBefore:
                          type: string
                          x-kubernetes-validations:
                            - rule: oldSelf.hasValue() && oldSelf.value() == self || self.matches(r'^[-+]?(?:0|(?:(\d+(?:\.\d*)?|\.\d+)(ns|[uµμ]s|ms|s|m|h))+)$') && duration(self) == duration(self)
                              optionalOldSelf: true
                              message: must be a duration such as 24h or 1h30m, of at most 292 years; the largest unit is h
                          default: 12h0m0s
                          description: How long before its expiry it is replaced. At least 10m.
                      default:
                        duration: 24h0m0s
                        renewBefore: 12h0m0s
                      description: Serving certificates.
                  default:
                    ca:
                      duration: 48h0m0s
                      renewBefore: 24h0m0s
                    server:
                      duration: 24h0m0s
                      renewBefore: 12h0m0s
                  description: The lifetimes of the components' own certificates.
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
                          description: By OpenSSL's names. None for TLS 1.3.
                        minTLSVersion:
                          type: string
                          enum:
                            - VersionTLS10
                            - VersionTLS11
                            - VersionTLS12
                            - VersionTLS13
                      nullable: true
                      description: Your own ciphers and lowest version, for type Custom.
                  description: "The TLS versions and ciphers that every component accepts. Default: OpenShift's, else Intermediate."
                deployVmConsoleProxy:
                  type: boolean
                  default: false
                  description: Install the service that hands out tokens for VMs' consoles.
                logVerbosityConfig:
                  type: object
                  properties:
                    cdi:
                      type: integer
                      format: int32
                      minimum: -2147483648
                      maximum: 2147483647
                    kubevirt:
                      type: object
                      properties:
                        nodeVerbosity:
                          type: object
                          additionalProperties:
                            type: integer
                            minimum: 0
                        virtAPI:
                          type: integer
                          minimum: 0
                        virtController:
                          type: integer
                          minimum: 0
                        virtHandler:
                          type: integer
                          minimum: 0
                        virtLauncher:
                          type: integer
                          minimum: 0
                        virtOperator:
                          type: integer
                          minimum: 0
                        virtSynchronizationController:
                          type: integer
                          minimum: 0
                  description: How much each component logs. Higher is more.
                uninstallStrategy:
                  type: string
                  enum:
                    - RemoveWorkloads
                    - BlockUninstallIfWorkloadsExist
                  default: BlockUninstallIfWorkloadsExist
                  description: Whether deleting this resource deletes every VM and DataVolume, or is refused while there are any.
                CommonInstancetypesDeployment:
                  type: object
                  properties:
                    enabled:
                      type: boolean
                      nullable: true
                  description: Whether the common instance types and preferences are installed.
                applicationAwareConfig:
                  type: object
                  properties:
                    allowApplicationAwareClusterResourceQuota:
                      type: boolean
                      default: false
                      description: Allow quotas that span namespaces.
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
                      description: The namespaces whose pods wait for quota.
                      x-kubernetes-map-type: atomic
                    vmiCalcConfigName:
                      type: string
                      enum:
                        - VmiPodUsage
                        - VirtualResources
                        - DedicatedVirtualResources
                        - IgnoreVmiCalculator
                        - GuestEffectiveResources
                      default: DedicatedVirtualResources
                      description: How a VM counts against a quota.
                  description: Settings of Application Aware Quota.
                enableApplicationAwareQuota:
                  type: boolean
                  default: false
                  description: Install Application Aware Quota.
                featureGates:
                  type: object
                  properties:
                    alignCPUs:
                      type: boolean
                      default: false
                      description: Give a VM with an isolated emulator thread an even number of CPUs.
                    containerPathVolumes:
                      type: boolean
                      default: false
                      description: Let a VM mount a path of its launcher pod's container.
                    decentralizedLiveMigration:
                      type: boolean
                      default: true
                      description: Allow live migration between namespaces and clusters.
                    declarativeHotplugVolumes:
                      type: boolean
                      default: false
                      description: Hotplug volumes by editing a VM's spec.
                    deployKubeSecondaryDNS:
                      type: boolean
                      default: false
                      description: Serve DNS names for VMs' secondary interfaces.
                    disableMDevConfiguration:
                      type: boolean
                      default: false
                      description: Leave the mediated devices of nodes to another tool.
                    downwardMetrics:
                      type: boolean
                      default: false
                      description: Let guests read some metrics of their host.
                    enableMultiArchBootImageImport:
                      type: boolean
                      default: false
                      description: Import boot images for each architecture that the nodes have.
                    incrementalBackup:
                      type: boolean
                      default: false
                      description: Track changed blocks, for incremental backups.
                    objectGraph:
                      type: boolean
                      default: false
                      description: Serve the graph of objects that a VM depends on.
                    persistentReservation:
                      type: boolean
                      default: false
                      description: Allow SCSI persistent reservations, through a privileged helper.
                    videoConfig:
                      type: boolean
                      default: true
                      description: Let a VM choose its video device.
                    deployVmConsoleProxy:
                      type: boolean
                      description: Deprecated, and ignored.
                    enableApplicationAwareQuota:
                      type: boolean
                      description: Deprecated, and ignored.
                    enableCommonBootImageImport:
                      type: boolean
                      description: Deprecated, and ignored.
                    deployTektonTaskResources:
                      type: boolean
                      description: Deprecated, and ignored.
                    enableManagedTenantQuota:
                      type: boolean
                      description: Deprecated, and ignored.
                    nonRoot:
                      type: boolean
                      description: Deprecated, and ignored.
                    withHostPassthroughCPU:
                      type: boolean
                      description: Deprecated, and ignored.
                    autoResourceLimits:
                      type: boolean
                      description: Deprecated, and ignored.
                    deployKubevirtIpamController:
                      type: boolean
                      description: Deprecated, and ignored.
                    primaryUserDefinedNetworkBinding:
                      type: boolean
                      description: Deprecated, and ignored.
                  default:
                    containerPathVolumes: false
                    decentralizedLiveMigration: true
                    declarativeHotplugVolumes: false
                    deployKubeSecondaryDNS: false
                    disableMDevConfiguration: false
                    downwardMetrics: false
                    enableMultiArchBootImageImport: false
                    incrementalBackup: false
                    objectGraph: false
                    persistentReservation: false
                    videoConfig: true
                  description: Optional features.
                infra:
                  type: object
                  properties:
                    nodePlacement:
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
                      description: Where the components that serve the whole cluster run.
                  description: The components that serve the whole cluster.
                workloads:
                  type: object
                  properties:
                    nodePlacement:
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
                      description: Where VMs, and the components that they need beside them, run.
                  description: VMs, and the components beside them.
                mediatedDevicesConfiguration:
                  type: object
                  properties:
                    mediatedDeviceTypes:
                      type: array
                      items:
                        type: string
                      description: The types of mediated device to create.
                    mediatedDevicesTypes:
                      type: array
                      items:
                        type: string
                      description: "Deprecated: use mediatedDeviceTypes."
                    nodeMediatedDeviceTypes:
                      type: array
                      items:
                        type: object
                        properties:
                          mediatedDeviceTypes:
                            type: array
                            items:
                              type: string
                            description: The types of mediated device to create.
                          mediatedDevicesTypes:
                            type: array
                            items:
                              type: string
                            description: "Deprecated: use mediatedDeviceTypes."
                          nodeSelector:
                            type: object
                            additionalProperties:
                              type: string
                        required:
                          - nodeSelector
                        x-kubernetes-validations:
                          - rule: (has(self.mediatedDeviceTypes) && size(self.mediatedDeviceTypes) > 0) || (has(self.mediatedDevicesTypes) && size(self.mediatedDevicesTypes) > 0)
                            message: mediatedDeviceTypes must not be empty
                  description: Mediated devices, such as virtual GPUs, for all nodes or for some.
                  x-kubernetes-validations:
                    - rule: (has(self.mediatedDeviceTypes) && size(self.mediatedDeviceTypes) > 0) || (has(self.mediatedDevicesTypes) && size(self.mediatedDevicesTypes) > 0)
                      message: mediatedDeviceTypes must not be empty
                obsoleteCPUs:
                  type: object
                  properties:
                    cpuModels:
                      type: array
                      items:
                        type: string
                      description: CPU models that VMs may not use, beside the built-in ones.
                      x-kubernetes-list-type: set
                    minCPUModel:
                      type: string
                      description: Deprecated, and ignored.
                  description: CPUs that VMs may not use.
                resourceRequirements:
                  type: object
                  properties:
                    autoCPULimitNamespaceLabelSelector:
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
                      description: The namespaces where VMs' pods get a CPU limit.
                      x-kubernetes-map-type: atomic
                    vmiCPUAllocationRatio:
                      type: integer
                      minimum: 1
                      default: 10
                      description: Virtual CPUs for each CPU that is requested.
                    storageWorkloads:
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
                  default:
                    vmiCPUAllocationRatio: 10
                  description: What VMs and storage jobs request.
                virtualMachineOptions:
                  type: object
                  properties:
                    disableFreePageReporting:
                      type: boolean
                      default: false
                      description: Keep guests from handing free memory back.
                    disableSerialConsoleLog:
                      type: boolean
                      default: false
                      description: Do not log guests' serial consoles.
                  default:
                    disableFreePageReporting: false
                    disableSerialConsoleLog: false
                  description: Defaults for every VM.
                localStorageClassName:
                  type: string
                  description: Deprecated, and ignored.
                tektonPipelinesNamespace:
                  type: string
                  description: Deprecated, and ignored.
                tektonTasksNamespace:
                  type: string
                  description: Deprecated, and ignored.
                vddkInitImage:
                  type: string
                  description: Deprecated, and ignored.
              default:
                certConfig:
                  ca:
                    duration: 48h0m0s
                    renewBefore: 24h0m0s
                  server:
                    duration: 24h0m0s
                    renewBefore: 12h0m0s
                deployVmConsoleProxy: false
                enableApplicationAwareQuota: false
                enableCommonBootImageImport: true
                featureGates:
                  containerPathVolumes: false
                  decentralizedLiveMigration: true
                  declarativeHotplugVolumes: false
                  deployKubeSecondaryDNS: false
                  disableMDevConfiguration: false
                  downwardMetrics: false
                  enableMultiArchBootImageImport: false
                  incrementalBackup: false
                  objectGraph: false
                  persistentReservation: false
                  videoConfig: true
                liveMigrationConfig:
                  allowAutoConverge: false
                  allowPostCopy: false
                  completionTimeoutPerGiB: 150
                  parallelMigrationsPerCluster: 5
                  parallelOutboundMigrationsPerNode: 2
                  progressTimeout: 150
                resourceRequirements:
                  vmiCPUAllocationRatio: 10
                uninstallStrategy: BlockUninstallIfWorkloadsExist
                virtualMachineOptions:
                  disableFreePageReporting: false
                  disableSerialConsoleLog: false
              description: How the virtualization stack should be set up.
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
                  description: ReconcileComplete, Available, Progressing, Degraded, Upgradeable and Ready; and, while they hold, TaintedConfiguration, Stalled and Paused.
                dataImportCronTemplates:
                  type: array
                  items:
                    type: object
                    properties:
                      metadata:
                        type: object
                        properties:
                          annotations:
                            type: object
                            additionalProperties:
                              type: string
                          finalizers:
                            type: array
                            items:
                              type: string
                          labels:
                            type: object
                            additionalProperties:
                              type: string
                          name:
                            type: string
                          namespace:
                            type: string
                      spec:
                        type: object
                        properties:
                          garbageCollect:
                            type: string
                            description: Outdated (the default) deletes old imports; Never keeps them.
                          importsToKeep:
                            type: integer
                            description: How many imports outlive garbage collection.
                            format: int32
                            minimum: -2147483648
                            maximum: 2147483647
                          retentionPolicy:
                            type: string
                            description: All (the default) keeps the imports when this resource is deleted; None does not.
                          serviceAccountName:
                            type: string
                            minLength: 1
                            description: The service account that creates the DataVolumes.
                          managedDataSource:
                            type: string
                            description: The DataSource that points at the newest import.
                          schedule:
                            type: string
                            description: When to look for a new image, in cron format.
                          template:
                            type: object
                            properties:
                              apiVersion:
                                type: string
                              kind:
                                type: string
                              metadata:
                                type: object
                                properties:
                                  annotations:
                                    type: object
                                    additionalProperties:
                                      type: string
                                  finalizers:
                                    type: array
                                    items:
                                      type: string
                                  labels:
                                    type: object
                                    additionalProperties:
                                      type: string
                                  name:
                                    type: string
                                  namespace:
                                    type: string
                              spec:
                                type: object
                                properties:
                                  checkpoints:
                                    type: array
                                    items:
                                      type: object
                                      properties:
                                        current:
                                          type: string
                                        previous:
                                          type: string
                                      required:
                                        - current
                                        - previous
                                    description: The snapshots of an import in several stages.
                                  contentType:
                                    type: string
                                    enum:
                                      - kubevirt
                                      - archive
                                    description: A disk image (the default), or a tar archive to unpack.
                                  finalCheckpoint:
                                    type: boolean
                                    description: Whether the last checkpoint listed is the last there will be.
                                  preallocation:
                                    type: boolean
                                    description: Give the disk all its space up front.
                                  priorityClassName:
                                    type: string
                                    description: The priority class of the pods that fill the disk.
                                  pvc:
                                    type: object
                                    properties:
                                      accessModes:
                                        type: array
                                        items:
                                          type: string
                                      dataSource:
                                        type: object
                                        properties:
                                          apiGroup:
                                            type: string
                                          kind:
                                            type: string
                                          name:
                                            type: string
                                        required:
                                          - kind
                                          - name
                                        x-kubernetes-map-type: atomic
                                      dataSourceRef:
                                        type: object
                                        properties:
                                          apiGroup:
                                            type: string
                                          kind:
                                            type: string
                                          name:
                                            type: string
                                          namespace:
                                            type: string
                                        required:
                                          - kind
                                          - name
                                      resources:
                                        type: object
                                        properties:
                                          limits:
                                            type: object
                                            additionalProperties:
                                              anyOf:
                                                - type: integer
                                                - type: string
                                              x-kubernetes-int-or-string: true
                                              pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                          requests:
                                            type: object
                                            additionalProperties:
                                              anyOf:
                                                - type: integer
                                                - type: string
                                              x-kubernetes-int-or-string: true
                                              pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                      selector:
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
                                      storageClassName:
                                        type: string
                                      volumeMode:
                                        type: string
                                      volumeName:
                                        type: string
                                      volumeAttributesClassName:
                                        type: string
                                    description: The claim to create, exactly as given.
                                  serviceAccountName:
                                    type: string
                                    description: The service account of the pods that fill the disk.
                                  source:
                                    type: object
                                    properties:
                                      blank:
                                        type: object
                                        description: An empty disk.
                                      gcs:
                                        type: object
                                        properties:
                                          secretRef:
                                            type: string
                                            description: A Secret with the credentials for the source.
                                          url:
                                            type: string
                                            description: Where the disk is.
                                        required:
                                          - url
                                        description: An object in Google Cloud Storage.
                                      http:
                                        type: object
                                        properties:
                                          certConfigMap:
                                            type: string
                                            description: A ConfigMap with the CA certificates of the source.
                                          checksum:
                                            type: string
                                            description: The checksum that the download must have, as algorithm:hex.
                                          extraHeaders:
                                            type: array
                                            items:
                                              type: string
                                            description: More headers to send.
                                          insecureSkipVerify:
                                            type: boolean
                                            description: Do not verify the source's certificate.
                                          secretExtraHeaders:
                                            type: array
                                            items:
                                              type: string
                                            description: Secrets that hold more headers to send.
                                          secretRef:
                                            type: string
                                            description: A Secret with the credentials for the source.
                                          url:
                                            type: string
                                            description: Where the disk is.
                                        required:
                                          - url
                                        description: A file on a web server.
                                      imageio:
                                        type: object
                                        properties:
                                          certConfigMap:
                                            type: string
                                            description: A ConfigMap with the CA certificates of the source.
                                          insecureSkipVerify:
                                            type: boolean
                                            description: Do not verify the source's certificate.
                                          secretRef:
                                            type: string
                                            description: A Secret with the credentials for the source.
                                          diskId:
                                            type: string
                                          url:
                                            type: string
                                            description: Where the disk is.
                                        required:
                                          - diskId
                                          - url
                                        description: A disk in oVirt.
                                      registry:
                                        type: object
                                        properties:
                                          certConfigMap:
                                            type: string
                                            description: A ConfigMap with the CA certificates of the source.
                                          imageStream:
                                            type: string
                                            description: An OpenShift image stream, in place of url.
                                          platform:
                                            type: object
                                            properties:
                                              architecture:
                                                type: string
                                            description: Which image of a multi-platform index to take.
                                          pullMethod:
                                            type: string
                                            description: pod (the default), or node to pull through the node.
                                          secretRef:
                                            type: string
                                            description: A Secret with the credentials for the source.
                                          url:
                                            type: string
                                            description: Where the disk is.
                                        description: A disk in a container image.
                                      s3:
                                        type: object
                                        properties:
                                          certConfigMap:
                                            type: string
                                            description: A ConfigMap with the CA certificates of the source.
                                          secretRef:
                                            type: string
                                            description: A Secret with the credentials for the source.
                                          url:
                                            type: string
                                            description: Where the disk is.
                                        required:
                                          - url
                                        description: An object in S3.
                                      vddk:
                                        type: object
                                        properties:
                                          backingFile:
                                            type: string
                                          certConfigMap:
                                            type: string
                                            description: A ConfigMap with the CA certificates of the source.
                                          extraArgs:
                                            type: string
                                          initImageURL:
                                            type: string
                                          secretRef:
                                            type: string
                                            description: A Secret with the credentials for the source.
                                          thumbprint:
                                            type: string
                                          url:
                                            type: string
                                            description: Where the disk is.
                                          uuid:
                                            type: string
                                        description: A disk in VMware, read with its VDDK.
                                      pvc:
                                        type: object
                                        properties:
                                          name:
                                            type: string
                                          namespace:
                                            type: string
                                        required:
                                          - name
                                          - namespace
                                        description: A claim to clone.
                                      snapshot:
                                        type: object
                                        properties:
                                          name:
                                            type: string
                                          namespace:
                                            type: string
                                        required:
                                          - name
                                          - namespace
                                        description: A volume snapshot to clone.
                                      upload:
                                        type: object
                                        description: A disk that a client will upload.
                                    description: Where the data comes from. Give one.
                                  sourceRef:
                                    type: object
                                    properties:
                                      kind:
                                        type: string
                                      name:
                                        type: string
                                      namespace:
                                        type: string
                                    required:
                                      - kind
                                      - name
                                    description: A DataSource, in place of source.
                                  storage:
                                    type: object
                                    properties:
                                      accessModes:
                                        type: array
                                        items:
                                          type: string
                                      dataSource:
                                        type: object
                                        properties:
                                          apiGroup:
                                            type: string
                                          kind:
                                            type: string
                                          name:
                                            type: string
                                        required:
                                          - kind
                                          - name
                                        x-kubernetes-map-type: atomic
                                      dataSourceRef:
                                        type: object
                                        properties:
                                          apiGroup:
                                            type: string
                                          kind:
                                            type: string
                                          name:
                                            type: string
                                          namespace:
                                            type: string
                                        required:
                                          - kind
                                          - name
                                      resources:
                                        type: object
                                        properties:
                                          limits:
                                            type: object
                                            additionalProperties:
                                              anyOf:
                                                - type: integer
                                                - type: string
                                              x-kubernetes-int-or-string: true
                                              pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                          requests:
                                            type: object
                                            additionalProperties:
                                              anyOf:
                                                - type: integer
                                                - type: string
                                              x-kubernetes-int-or-string: true
                                              pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                      selector:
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
                                      storageClassName:
                                        type: string
                                      volumeMode:
                                        type: string
                                      volumeName:
                                        type: string
                                    description: The claim to create, completed from the storage profile.
                              status:
                                type: object
                                properties:
                                  claimName:
                                    type: string
                                    description: The claim that holds the disk.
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
                                  phase:
                                    type: string
                                  progress:
                                    type: string
                                    description: As a percentage, where that can be known.
                                  restartCount:
                                    type: integer
                                    description: How often the pod that fills the disk has restarted.
                                    format: int32
                                    minimum: -2147483648
                                    maximum: 2147483647
                            required:
                              - spec
                        required:
                          - managedDataSource
                          - schedule
                          - template
                      status:
                        type: object
                        properties:
                          commonTemplate:
                            type: boolean
                            description: It is built in.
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
                          modified:
                            type: boolean
                            description: An entry in spec replaces the built-in one.
                          originalSupportedArchitectures:
                            type: string
                            description: Its architectures, before they were cut to the cluster's.
                  description: The boot images in effect.
                dataImportSchedule:
                  type: string
                  description: When the built-in boot images are refreshed. It differs between clusters, to spread the load.
                infrastructureHighlyAvailable:
                  type: boolean
                  description: There are two workers or more.
                nodeInfo:
                  type: object
                  properties:
                    controlPlaneArchitectures:
                      type: array
                      items:
                        type: string
                    workloadsArchitectures:
                      type: array
                      items:
                        type: string
                  description: The nodes' architectures.
                observedGeneration:
                  type: integer
                  description: The generation that this status describes.
                  format: int64
                relatedObjects:
                  type: array
                  items:
                    type: object
                    properties:
                      apiVersion:
                        type: string
                      fieldPath:
                        type: string
                      kind:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                      resourceVersion:
                        type: string
                      uid:
                        type: string
                    x-kubernetes-map-type: atomic
                  description: The objects that the operator keeps, as they were when this status was written.
                systemHealthStatus:
                  type: string
                  description: healthy, warning or error.
                versions:
                  type: array
                  items:
                    type: object
                    properties:
                      name:
                        type: string
                      version:
                        type: string
                  description: Entry operator is the version that has been rolled out.
              description: How the installation stands.
          description: "The whole virtualization stack: KubeVirt, CDI, networking and their add-ons. Name it kubevirt-hyperconverged."
  conversion:
    strategy: Webhook
    webhook:
      conversionReviewVersions:
        - v1
      clientConfig:
        service:
          name: hyperconverged-cluster-webhook-service
          namespace: kubevirt-hyperconverged
          path: /convert
          port: 4343
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: hyperconverged-cluster-operator
  labels:
    name: hyperconverged-cluster-operator
  namespace: kubevirt-hyperconverged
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
      - kubevirt-hyperconverged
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
    namespace: kubevirt-hyperconverged
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: hyperconverged-cluster-operator
  labels:
    name: hyperconverged-cluster-operator
  namespace: kubevirt-hyperconverged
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
  namespace: kubevirt-hyperconverged
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: hyperconverged-cluster-operator
subjects:
  - kind: ServiceAccount
    name: hyperconverged-cluster-operator
    namespace: kubevirt-hyperconverged
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: hyperconverged-cluster-operator
  namespace: kubevirt-hyperconverged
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
          image: localhost/hco-operator:1.18.1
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
  namespace: kubevirt-hyperconverged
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
          image: localhost/hco-operator:1.18.1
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
  namespace: kubevirt-hyperconverged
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
        namespace: kubevirt-hyperconverged
        path: /validate-hco-kubevirt-io-v1-hyperconverged
        port: 4343
    failurePolicy: Fail
    sideEffects: None
    timeoutSeconds: 10
    matchConditions:
      - name: not-the-operator
        expression: request.userInfo.username != "system:serviceaccount:kubevirt-hyperconverged:hyperconverged-cluster-operator"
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
        namespace: kubevirt-hyperconverged
        path: /validate-hco-kubevirt-io-v1beta1-hyperconverged
        port: 4343
    failurePolicy: Fail
    sideEffects: None
    timeoutSeconds: 10
    matchConditions:
      - name: not-the-operator
        expression: request.userInfo.username != "system:serviceaccount:kubevirt-hyperconverged:hyperconverged-cluster-operator"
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
        namespace: kubevirt-hyperconverged
        path: /mutate-ns-hco-kubevirt-io
        port: 4343
    failurePolicy: Fail
    sideEffects: None
    timeoutSeconds: 10
    objectSelector:
      matchLabels:
        kubernetes.io/metadata.name: kubevirt-hyperconverged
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
        namespace: kubevirt-hyperconverged
        path: /mutate-hco-kubevirt-io-v1-hyperconverged
        port: 4343
    failurePolicy: Fail
    sideEffects: None
    timeoutSeconds: 10
    matchConditions:
      - name: not-the-operator
        expression: request.userInfo.username != "system:serviceaccount:kubevirt-hyperconverged:hyperconverged-cluster-operator"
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
        namespace: kubevirt-hyperconverged
        path: /mutate-hco-kubevirt-io-v1beta1-hyperconverged
        port: 4343
    failurePolicy: Fail
    sideEffects: None
    timeoutSeconds: 10
    matchConditions:
      - name: not-the-operator
        expression: request.userInfo.username != "system:serviceaccount:kubevirt-hyperconverged:hyperconverged-cluster-operator"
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
