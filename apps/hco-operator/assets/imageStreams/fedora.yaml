# Every project may pull from the namespace openshift. spec.commonBootImageNamespace moves it.
apiVersion: image.openshift.io/v1
kind: ImageStream
metadata:
  name: fedora-container-disk
  namespace: openshift
spec:
  tags:
    - name: latest
      from: { kind: DockerImage, name: 'quay.io/containerdisks/fedora:latest' }
      importPolicy: { scheduled: true }
