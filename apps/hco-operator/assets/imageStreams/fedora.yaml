# The namespace is where SSP keeps boot images. spec.commonBootImageNamespace moves it.
apiVersion: image.openshift.io/v1
kind: ImageStream
metadata:
  name: fedora-container-disk
  namespace: kubevirt-os-images
spec:
  tags:
    - name: latest
      from: { kind: DockerImage, name: 'quay.io/containerdisks/fedora:latest' }
      importPolicy: { scheduled: true }
