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
    operator.cdi.kubevirt.io/createVersion: v1.66.0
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
    operator.cdi.kubevirt.io/createVersion: v1.66.0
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
    operator.cdi.kubevirt.io/createVersion: v1.66.0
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
    operator.cdi.kubevirt.io/createVersion: v1.66.0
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
    operator.cdi.kubevirt.io/createVersion: v1.66.0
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
    operator.cdi.kubevirt.io/createVersion: v1.66.0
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
    operator.cdi.kubevirt.io/createVersion: v1.66.0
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
    operator.cdi.kubevirt.io/createVersion: v1.66.0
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
    operator.cdi.kubevirt.io/createVersion: v1.66.0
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
    operator.cdi.kubevirt.io/createVersion: v1.66.0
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
    operator.cdi.kubevirt.io/createVersion: v1.66.0
type: kubernetes.io/tls
data:
  tls.crt: ""
  tls.key: ""
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: datavolumes.cdi.kubevirt.io
  labels:
    operator.cdi.kubevirt.io/createVersion: v1.66.0
spec:
  group: cdi.kubevirt.io
  scope: Namespaced
  names:
    kind: DataVolume
    listKind: DataVolumeList
    plural: datavolumes
    singular: datavolume
    shortNames:
      - dv
      - dvs
    categories:
      - all
  versions:
    - name: v1beta1
      served: true
      storage: true
      additionalPrinterColumns:
        - name: Phase
          type: string
          jsonPath: .status.phase
        - name: Progress
          type: string
          jsonPath: .status.progress
        - name: Restarts
          type: integer
          jsonPath: .status.restartCount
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
          description: A persistent volume claim, and the data to fill it with.
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: datasources.cdi.kubevirt.io
  labels:
    operator.cdi.kubevirt.io/createVersion: v1.66.0
spec:
  group: cdi.kubevirt.io
  scope: Namespaced
  names:
    kind: DataSource
    listKind: DataSourceList
    plural: datasources
    singular: datasource
    shortNames:
      - das
    categories:
      - all
  versions:
    - name: v1beta1
      served: true
      storage: true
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
                source:
                  type: object
                  properties:
                    dataSource:
                      type: object
                      properties:
                        name:
                          type: string
                        namespace:
                          type: string
                      required:
                        - name
                        - namespace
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
                  description: What the name stands for. Give one.
              required:
                - source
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
                source:
                  type: object
                  properties:
                    dataSource:
                      type: object
                      properties:
                        name:
                          type: string
                        namespace:
                          type: string
                      required:
                        - name
                        - namespace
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
                  description: What the name stands for. Give one.
          required:
            - spec
          description: A stable name for a disk that DataVolumes can clone.
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: dataimportcrons.cdi.kubevirt.io
  labels:
    operator.cdi.kubevirt.io/createVersion: v1.66.0
spec:
  group: cdi.kubevirt.io
  scope: Namespaced
  names:
    kind: DataImportCron
    listKind: DataImportCronList
    plural: dataimportcrons
    singular: dataimportcron
    shortNames:
      - dic
      - dics
    categories:
      - all
  versions:
    - name: v1beta1
      served: true
      storage: true
      additionalPrinterColumns:
        - name: Format
          type: string
          jsonPath: .status.sourceFormat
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
                  description: The DataVolume to create for each new image.
              required:
                - managedDataSource
                - schedule
                - template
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
                currentImports:
                  type: array
                  items:
                    type: object
                    properties:
                      DataVolumeName:
                        type: string
                      Digest:
                        type: string
                    required:
                      - DataVolumeName
                      - Digest
                  description: The imports under way.
                lastExecutionTimestamp:
                  type: string
                  description: When the source was last looked at.
                  format: date-time
                  pattern: ^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]([01]\d|2[0-3]):[0-5]\d)$
                lastImportTimestamp:
                  type: string
                  description: When an import last finished.
                  format: date-time
                  pattern: ^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]([01]\d|2[0-3]):[0-5]\d)$
                lastImportedPVC:
                  type: object
                  properties:
                    name:
                      type: string
                    namespace:
                      type: string
                  required:
                    - name
                    - namespace
                sourceFormat:
                  type: string
                  description: Whether imports are kept as claims or as snapshots.
          required:
            - spec
          description: Imports a disk image again whenever its source has a new one.
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: cdiconfigs.cdi.kubevirt.io
  labels:
    operator.cdi.kubevirt.io/createVersion: v1.66.0
spec:
  group: cdi.kubevirt.io
  scope: Cluster
  names:
    kind: CDIConfig
    listKind: CDIConfigList
    plural: cdiconfigs
    singular: cdiconfig
  versions:
    - name: v1beta1
      served: true
      storage: true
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
            status:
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
                defaultPodResourceRequirements:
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
                  description: CPU and memory that worker pods get.
                uploadProxyCA:
                  type: string
                  description: The CA that signed the certificate at uploadProxyURL.
                uploadProxyURL:
                  type: string
                  description: Where clients upload to.
          required:
            - spec
          description: The settings that CDI's components work with. Change them through `spec.config` of the CDI resource.
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: storageprofiles.cdi.kubevirt.io
  labels:
    operator.cdi.kubevirt.io/createVersion: v1.66.0
spec:
  group: cdi.kubevirt.io
  scope: Cluster
  names:
    kind: StorageProfile
    listKind: StorageProfileList
    plural: storageprofiles
    singular: storageprofile
  versions:
    - name: v1beta1
      served: true
      storage: true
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
                claimPropertySets:
                  type: array
                  items:
                    type: object
                    properties:
                      accessModes:
                        type: array
                        items:
                          type: string
                        maxItems: 4
                        x-kubernetes-validations:
                          - rule: self.all(am, am in ['ReadWriteOnce', 'ReadOnlyMany', 'ReadWriteMany', 'ReadWriteOncePod'])
                            message: an access mode is ReadWriteOnce, ReadOnlyMany, ReadWriteMany or ReadWriteOncePod
                      volumeMode:
                        type: string
                        enum:
                          - Block
                          - Filesystem
                    required:
                      - accessModes
                      - volumeMode
                  maxItems: 8
                  description: The modes that work, best first.
                cloneStrategy:
                  type: string
                  description: copy, snapshot or csi-clone.
                dataImportCronSourceFormat:
                  type: string
                  description: Whether recurring imports are kept as pvc or as snapshot.
                snapshotClass:
                  type: string
                  description: The volume snapshot class to use.
            status:
              type: object
              properties:
                claimPropertySets:
                  type: array
                  items:
                    type: object
                    properties:
                      accessModes:
                        type: array
                        items:
                          type: string
                        maxItems: 4
                        x-kubernetes-validations:
                          - rule: self.all(am, am in ['ReadWriteOnce', 'ReadOnlyMany', 'ReadWriteMany', 'ReadWriteOncePod'])
                            message: an access mode is ReadWriteOnce, ReadOnlyMany, ReadWriteMany or ReadWriteOncePod
                      volumeMode:
                        type: string
                        enum:
                          - Block
                          - Filesystem
                    required:
                      - accessModes
                      - volumeMode
                  maxItems: 8
                  description: The modes that work, best first.
                cloneStrategy:
                  type: string
                  description: copy, snapshot or csi-clone.
                dataImportCronSourceFormat:
                  type: string
                  description: Whether recurring imports are kept as pvc or as snapshot.
                snapshotClass:
                  type: string
                  description: The volume snapshot class to use.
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
                provisioner:
                  type: string
                storageClass:
                  type: string
          required:
            - spec
          description: What CDI assumes of the storage class of the same name.
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: objecttransfers.cdi.kubevirt.io
  labels:
    operator.cdi.kubevirt.io/createVersion: v1.66.0
spec:
  group: cdi.kubevirt.io
  scope: Cluster
  names:
    kind: ObjectTransfer
    listKind: ObjectTransferList
    plural: objecttransfers
    singular: objecttransfer
    shortNames:
      - ot
      - ots
  versions:
    - name: v1beta1
      served: true
      storage: true
      deprecated: true
      deprecationWarning: ObjectTransfer is deprecated, and cdi.kubevirt.io/v1 will not have it.
      additionalPrinterColumns:
        - name: Age
          type: date
          jsonPath: .metadata.creationTimestamp
        - name: Phase
          type: string
          jsonPath: .status.phase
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
                parentName:
                  type: string
                source:
                  type: object
                  properties:
                    name:
                      type: string
                    namespace:
                      type: string
                    apiVersion:
                      type: string
                    kind:
                      type: string
                    requiredAnnotations:
                      type: object
                      additionalProperties:
                        type: string
                  required:
                    - name
                    - namespace
                    - kind
                target:
                  type: object
                  properties:
                    name:
                      type: string
                    namespace:
                      type: string
              required:
                - source
                - target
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
                data:
                  type: object
                  additionalProperties:
                    type: string
                phase:
                  type: string
          required:
            - spec
          description: Moves a claim or a DataVolume to another name or namespace.
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: volumeimportsources.cdi.kubevirt.io
  labels:
    operator.cdi.kubevirt.io/createVersion: v1.66.0
spec:
  group: cdi.kubevirt.io
  scope: Namespaced
  names:
    kind: VolumeImportSource
    listKind: VolumeImportSourceList
    plural: volumeimportsources
    singular: volumeimportsource
  versions:
    - name: v1beta1
      served: true
      storage: true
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
                  description: kubevirt for a disk image, or archive.
                finalCheckpoint:
                  type: boolean
                  description: Whether the last checkpoint listed is the last there will be.
                preallocation:
                  type: boolean
                  description: Give the disk all its space up front.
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
                targetClaim:
                  type: string
            status:
              type: object
          required:
            - spec
          description: Fills a claim from outside the cluster.
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: volumeuploadsources.cdi.kubevirt.io
  labels:
    operator.cdi.kubevirt.io/createVersion: v1.66.0
spec:
  group: cdi.kubevirt.io
  scope: Namespaced
  names:
    kind: VolumeUploadSource
    listKind: VolumeUploadSourceList
    plural: volumeuploadsources
    singular: volumeuploadsource
  versions:
    - name: v1beta1
      served: true
      storage: true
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
                contentType:
                  type: string
                  description: kubevirt for a disk image, or archive.
                preallocation:
                  type: boolean
                  description: Give the disk all its space up front.
            status:
              type: object
          required:
            - spec
          description: Fills a claim with an upload.
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: volumeclonesources.cdi.kubevirt.io
  labels:
    operator.cdi.kubevirt.io/createVersion: v1.66.0
spec:
  group: cdi.kubevirt.io
  scope: Namespaced
  names:
    kind: VolumeCloneSource
    listKind: VolumeCloneSourceList
    plural: volumeclonesources
    singular: volumeclonesource
  versions:
    - name: v1beta1
      served: true
      storage: true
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
                preallocation:
                  type: boolean
                  description: Give the disk all its space up front.
                priorityClassName:
                  type: string
                  description: The priority class of the pods that fill the disk.
                source:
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
              required:
                - source
          required:
            - spec
          description: Fills a claim with a copy of another, or of a snapshot.
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: ovirtvolumepopulators.forklift.cdi.kubevirt.io
  labels:
    operator.cdi.kubevirt.io/createVersion: v1.66.0
spec:
  group: forklift.cdi.kubevirt.io
  scope: Namespaced
  names:
    kind: OvirtVolumePopulator
    listKind: OvirtVolumePopulatorList
    plural: ovirtvolumepopulators
    singular: ovirtvolumepopulator
    shortNames:
      - ovvp
      - ovvps
  versions:
    - name: v1beta1
      served: true
      storage: true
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
                diskId:
                  type: string
                engineUrl:
                  type: string
                secretRef:
                  type: string
                  description: A Secret with the credentials.
                transferNetwork:
                  type: string
              required:
                - diskId
                - engineUrl
                - secretRef
            status:
              type: object
              properties:
                progress:
                  type: string
          required:
            - spec
          description: Fills a claim from a disk in oVirt.
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: openstackvolumepopulators.forklift.cdi.kubevirt.io
  labels:
    operator.cdi.kubevirt.io/createVersion: v1.66.0
spec:
  group: forklift.cdi.kubevirt.io
  scope: Namespaced
  names:
    kind: OpenstackVolumePopulator
    listKind: OpenstackVolumePopulatorList
    plural: openstackvolumepopulators
    singular: openstackvolumepopulator
    shortNames:
      - osvp
      - osvps
  versions:
    - name: v1beta1
      served: true
      storage: true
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
                identityUrl:
                  type: string
                imageId:
                  type: string
                secretRef:
                  type: string
                  description: A Secret with the credentials.
                transferNetwork:
                  type: string
              required:
                - identityUrl
                - imageId
                - secretRef
            status:
              type: object
              properties:
                progress:
                  type: string
          required:
            - spec
          description: Fills a claim from an image in OpenStack.
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: cdi-apiserver
  labels:
    app.kubernetes.io/managed-by: cdi-operator
    app.kubernetes.io/component: storage
    cdi.kubevirt.io: ""
    app: containerized-data-importer
    operator.cdi.kubevirt.io/createVersion: v1.66.0
rules:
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
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: cdi-apiserver
  labels:
    app.kubernetes.io/managed-by: cdi-operator
    app.kubernetes.io/component: storage
    cdi.kubevirt.io: ""
    app: containerized-data-importer
    operator.cdi.kubevirt.io/createVersion: v1.66.0
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: cdi-apiserver
subjects:
  - kind: ServiceAccount
    name: cdi-apiserver
    namespace: cdi
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: cdi
  labels:
    app.kubernetes.io/managed-by: cdi-operator
    app.kubernetes.io/component: storage
    cdi.kubevirt.io: ""
    app: containerized-data-importer
    operator.cdi.kubevirt.io/createVersion: v1.66.0
rules:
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
      - authorization.k8s.io
    resources:
      - subjectaccessreviews
    verbs:
      - create
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: cdi-sa
  labels:
    app.kubernetes.io/managed-by: cdi-operator
    app.kubernetes.io/component: storage
    cdi.kubevirt.io: ""
    app: containerized-data-importer
    operator.cdi.kubevirt.io/createVersion: v1.66.0
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: cdi
subjects:
  - kind: ServiceAccount
    name: cdi-sa
    namespace: cdi
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: cdi-uploadproxy
  labels:
    app.kubernetes.io/managed-by: cdi-operator
    app.kubernetes.io/component: storage
    cdi.kubevirt.io: ""
    app: containerized-data-importer
    operator.cdi.kubevirt.io/createVersion: v1.66.0
rules:
  - apiGroups:
      - ""
    resources:
      - persistentvolumeclaims
    verbs:
      - get
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: cdi-uploadproxy
  labels:
    app.kubernetes.io/managed-by: cdi-operator
    app.kubernetes.io/component: storage
    cdi.kubevirt.io: ""
    app: containerized-data-importer
    operator.cdi.kubevirt.io/createVersion: v1.66.0
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: cdi-uploadproxy
subjects:
  - kind: ServiceAccount
    name: cdi-uploadproxy
    namespace: cdi
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: cdi-cronjob
  labels:
    app.kubernetes.io/managed-by: cdi-operator
    app.kubernetes.io/component: storage
    cdi.kubevirt.io: ""
    app: containerized-data-importer
    operator.cdi.kubevirt.io/createVersion: v1.66.0
rules:
  - apiGroups:
      - cdi.kubevirt.io
    resources:
      - dataimportcrons
    verbs:
      - get
      - list
      - update
      - patch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: cdi-cronjob
  labels:
    app.kubernetes.io/managed-by: cdi-operator
    app.kubernetes.io/component: storage
    cdi.kubevirt.io: ""
    app: containerized-data-importer
    operator.cdi.kubevirt.io/createVersion: v1.66.0
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: cdi-cronjob
subjects:
  - kind: ServiceAccount
    name: cdi-cronjob
    namespace: cdi
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: cdi-metrics-reader
  labels:
    app.kubernetes.io/managed-by: cdi-operator
    app.kubernetes.io/component: storage
    cdi.kubevirt.io: ""
    app: containerized-data-importer
    operator.cdi.kubevirt.io/createVersion: v1.66.0
rules:
  - verbs:
      - get
    nonResourceURLs:
      - /metrics
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: cdi-metrics-reader
  labels:
    app.kubernetes.io/managed-by: cdi-operator
    app.kubernetes.io/component: storage
    cdi.kubevirt.io: ""
    app: containerized-data-importer
    operator.cdi.kubevirt.io/createVersion: v1.66.0
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: cdi-metrics-reader
subjects:
  - kind: ServiceAccount
    name: cdi-metrics-reader
    namespace: cdi
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: cdi.kubevirt.io:admin
  labels:
    app.kubernetes.io/managed-by: cdi-operator
    app.kubernetes.io/component: storage
    cdi.kubevirt.io: ""
    app: containerized-data-importer
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
    operator.cdi.kubevirt.io/createVersion: v1.66.0
rules:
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
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: cdi.kubevirt.io:edit
  labels:
    app.kubernetes.io/managed-by: cdi-operator
    app.kubernetes.io/component: storage
    cdi.kubevirt.io: ""
    app: containerized-data-importer
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
    operator.cdi.kubevirt.io/createVersion: v1.66.0
rules:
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
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: cdi.kubevirt.io:view
  labels:
    app.kubernetes.io/managed-by: cdi-operator
    app.kubernetes.io/component: storage
    cdi.kubevirt.io: ""
    app: containerized-data-importer
    rbac.authorization.k8s.io/aggregate-to-view: "true"
    operator.cdi.kubevirt.io/createVersion: v1.66.0
rules:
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
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: cdi.kubevirt.io:clone-sourcer
  labels:
    app.kubernetes.io/managed-by: cdi-operator
    app.kubernetes.io/component: storage
    cdi.kubevirt.io: ""
    app: containerized-data-importer
    operator.cdi.kubevirt.io/createVersion: v1.66.0
rules:
  - apiGroups:
      - cdi.kubevirt.io
    resources:
      - datavolumes/source
    verbs:
      - create
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: cdi.kubevirt.io:config-reader
  labels:
    app.kubernetes.io/managed-by: cdi-operator
    app.kubernetes.io/component: storage
    cdi.kubevirt.io: ""
    app: containerized-data-importer
    operator.cdi.kubevirt.io/createVersion: v1.66.0
rules:
  - apiGroups:
      - cdi.kubevirt.io
    resources:
      - cdiconfigs
      - storageprofiles
    verbs:
      - get
      - list
      - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: cdi-pprof-reader
  labels:
    app.kubernetes.io/managed-by: cdi-operator
    app.kubernetes.io/component: storage
    cdi.kubevirt.io: ""
    app: containerized-data-importer
    operator.cdi.kubevirt.io/createVersion: v1.66.0
rules:
  - verbs:
      - get
    nonResourceURLs:
      - /debug/pprof
      - /debug/pprof/*
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: cdi.kubevirt.io:config-reader
  labels:
    app.kubernetes.io/managed-by: cdi-operator
    app.kubernetes.io/component: storage
    cdi.kubevirt.io: ""
    app: containerized-data-importer
    operator.cdi.kubevirt.io/createVersion: v1.66.0
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: cdi.kubevirt.io:config-reader
subjects:
  - apiGroup: rbac.authorization.k8s.io
    kind: Group
    name: system:authenticated
  - apiGroup: rbac.authorization.k8s.io
    kind: Group
    name: system:serviceaccount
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
    operator.cdi.kubevirt.io/createVersion: v1.66.0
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
    operator.cdi.kubevirt.io/createVersion: v1.66.0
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
    operator.cdi.kubevirt.io/createVersion: v1.66.0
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
    operator.cdi.kubevirt.io/createVersion: v1.66.0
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
    operator.cdi.kubevirt.io/createVersion: v1.66.0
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
    operator.cdi.kubevirt.io/createVersion: v1.66.0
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
    operator.cdi.kubevirt.io/createVersion: v1.66.0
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
    operator.cdi.kubevirt.io/createVersion: v1.66.0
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
    operator.cdi.kubevirt.io/createVersion: v1.66.0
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
    operator.cdi.kubevirt.io/createVersion: v1.66.0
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
    operator.cdi.kubevirt.io/createVersion: v1.66.0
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
    operator.cdi.kubevirt.io/createVersion: v1.66.0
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
    operator.cdi.kubevirt.io/createVersion: v1.66.0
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
    operator.cdi.kubevirt.io/createVersion: v1.66.0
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
    operator.cdi.kubevirt.io/createVersion: v1.66.0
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
        operator.cdi.kubevirt.io/createVersion: v1.66.0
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
          imagePullPolicy: IfNotPresent
          args:
            - -v=1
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
    operator.cdi.kubevirt.io/createVersion: v1.66.0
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
        operator.cdi.kubevirt.io/createVersion: v1.66.0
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
          imagePullPolicy: IfNotPresent
          args:
            - -v=1
          env:
            - name: IMPORTER_IMAGE
              value: quay.io/kubevirt/cdi-importer:v1.66.0
            - name: CLONER_IMAGE
              value: quay.io/kubevirt/cdi-cloner:v1.66.0
            - name: UPLOADSERVER_IMAGE
              value: quay.io/kubevirt/cdi-uploadserver:v1.66.0
            - name: UPLOADPROXY_SERVICE
              value: cdi-uploadproxy
            - name: OVIRT_POPULATOR_IMAGE
              value: quay.io/kubevirt/cdi-importer:v1.66.0
            - name: PULL_POLICY
              value: IfNotPresent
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
    operator.cdi.kubevirt.io/createVersion: v1.66.0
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
        operator.cdi.kubevirt.io/createVersion: v1.66.0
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
          imagePullPolicy: IfNotPresent
          args:
            - -v=1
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
    operator.cdi.kubevirt.io/createVersion: v1.66.0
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
    operator.cdi.kubevirt.io/createVersion: v1.66.0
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
    operator.cdi.kubevirt.io/createVersion: v1.66.0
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
    operator.cdi.kubevirt.io/createVersion: v1.66.0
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
    operator.cdi.kubevirt.io/createVersion: v1.66.0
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
    operator.cdi.kubevirt.io/createVersion: v1.66.0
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
    operator.cdi.kubevirt.io/createVersion: v1.66.0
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
