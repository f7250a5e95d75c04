# The BPF dataplane without kube-proxy, images by digest, and certificates from the cluster's own signer.
apiVersion: operator.tigera.io/v1
kind: Installation
metadata: { name: default }
spec:
  calicoNetwork:
    linuxDataplane: BPF
    bpfNetworkBootstrap: Enabled
    kubeProxyManagement: Enabled
    bgp: Disabled
    hostPorts: Disabled
    nodeAddressAutodetectionV4: { kubernetes: NodeInternalIP }
    ipPools: [{ cidr: 10.48.0.0/16, encapsulation: VXLAN }]
  certificateManagement:
    signerName: example.com/calico
    keyAlgorithm: ECDSAWithCurve384
    signatureAlgorithm: ECDSAWithSHA384
    caCert: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJoekNDQVMyZ0F3SUJBZ0lVSXh0b1BnVVJtajVEN0g1aEZRU2xuSmJ6QXRJd0NnWUlLb1pJemowRUF3SXcKR0RFV01CUUdBMVVFQXd3TloyOXNaR1Z1TFhOcFoyNWxjakFnRncweU5qRXlNalV4TXpVek5ERmFHQTh5TVRJMgpNVEl3TVRFek5UTTBNVm93R0RFV01CUUdBMVVFQXd3TloyOXNaR1Z1TFhOcFoyNWxjakJaTUJNR0J5cUdTTTQ5CkFnRUdDQ3FHU000OUF3RUhBMElBQkFtL1NZSG8yY3VRNnl6ZGNJWlNEbCt1WXFyV3ZKMzRKQmEvK1lJQnNnV3kKb3NZMFA0cjFNdlY5Tnk1QnpGbXhmZUpmc1NIMFErN3lMS3M1VTFNZzRhU2pVekJSTUIwR0ExVWREZ1FXQkJTTQpldWVVQlJWM3EyaUVZMm4wMDVLdlpSU1F1ekFmQmdOVkhTTUVHREFXZ0JTTWV1ZVVCUlYzcTJpRVkybjAwNUt2ClpSU1F1ekFQQmdOVkhSTUJBZjhFQlRBREFRSC9NQW9HQ0NxR1NNNDlCQU1DQTBnQU1FVUNJUUMyNlZkVHR6djgKL3UxMUFiRGdaTnVtaUt1bzV2RUJ5bnN3QnBVcGt2ZzVEZ0lnTCs1WWthWnZaVGZmanQwMzFaTG5lYnQ0ZTQ2SgpWU1ZnRWNRTzhkeVVLNW89Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
---
apiVersion: v1
kind: Service
metadata: { name: kubernetes, namespace: default }
spec: { clusterIPs: [10.96.0.1, 'fd00:96::1'], ports: [{ port: 443 }] }
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: kubernetes
  namespace: default
  labels: { kubernetes.io/service-name: kubernetes }
endpoints: [{ addresses: [192.0.2.10] }, { addresses: [192.0.2.11] }]
ports: [{ port: 6443 }]
---
apiVersion: apps/v1
kind: DaemonSet
metadata: { name: kube-proxy, namespace: kube-system }
spec: { template: { spec: { containers: [] } } }
---
apiVersion: v1
kind: Node
metadata: { name: node-1, labels: { kubernetes.io/os: linux } }
---
apiVersion: v1
kind: Node
metadata: { name: node-2, labels: { kubernetes.io/os: linux } }
---
apiVersion: v1
kind: Node
metadata: { name: node-3, labels: { kubernetes.io/os: linux } }
---
apiVersion: v1
kind: Node
metadata: { name: node-4, labels: { kubernetes.io/os: linux } }
---
apiVersion: v1
kind: Node
metadata: { name: node-5, labels: { kubernetes.io/os: linux } }
---
apiVersion: operator.tigera.io/v1
kind: ImageSet
metadata: { name: calico-v3.32.1 }
spec:
  images:
    - { image: calico/node, digest: 'sha256:0000000000000000000000000000000000000000000000000000000000000001' }
    - { image: calico/cni, digest: 'sha256:0000000000000000000000000000000000000000000000000000000000000002' }
    - { image: calico/typha, digest: 'sha256:0000000000000000000000000000000000000000000000000000000000000003' }
    - { image: calico/kube-controllers, digest: 'sha256:0000000000000000000000000000000000000000000000000000000000000004' }
    - { image: calico/csi, digest: 'sha256:0000000000000000000000000000000000000000000000000000000000000005' }
    - { image: calico/node-driver-registrar, digest: 'sha256:0000000000000000000000000000000000000000000000000000000000000006' }
    - { image: calico/pod2daemon-flexvol, digest: 'sha256:0000000000000000000000000000000000000000000000000000000000000007' }
    - { image: calico/key-cert-provisioner, digest: 'sha256:0000000000000000000000000000000000000000000000000000000000000008' }
    - { image: calico/apiserver, digest: 'sha256:0000000000000000000000000000000000000000000000000000000000000009' }
    - { image: calico/goldmane, digest: 'sha256:000000000000000000000000000000000000000000000000000000000000000a' }
    - { image: calico/whisker, digest: 'sha256:000000000000000000000000000000000000000000000000000000000000000b' }
    - { image: calico/whisker-backend, digest: 'sha256:000000000000000000000000000000000000000000000000000000000000000c' }
