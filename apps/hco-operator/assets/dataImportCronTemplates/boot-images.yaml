# The boot images that every cluster keeps imported. The operator replaces each schedule with its own.
- metadata:
    name: centos-stream9-image-cron
    annotations:
      ssp.kubevirt.io/dict.architectures: amd64,arm64,s390x
  spec:
    managedDataSource: centos-stream9
    schedule: 0 */12 * * *
    garbageCollect: Outdated
    template:
      spec:
        source: { registry: { url: 'docker://quay.io/containerdisks/centos-stream:9' } }
        storage: { resources: { requests: { storage: 10Gi } } }
- metadata:
    name: centos-stream10-image-cron
    annotations:
      ssp.kubevirt.io/dict.architectures: amd64,arm64,s390x
  spec:
    managedDataSource: centos-stream10
    schedule: 0 */12 * * *
    garbageCollect: Outdated
    template:
      spec:
        source: { registry: { url: 'docker://quay.io/containerdisks/centos-stream:10' } }
        storage: { resources: { requests: { storage: 10Gi } } }
- metadata:
    name: fedora-image-cron
    annotations:
      ssp.kubevirt.io/dict.architectures: arm64,s390x,amd64
  spec:
    managedDataSource: fedora
    schedule: 0 */12 * * *
    garbageCollect: Outdated
    template:
      spec:
        source: { registry: { url: 'docker://quay.io/containerdisks/fedora:latest' } }
        storage: { resources: { requests: { storage: 5Gi } } }
