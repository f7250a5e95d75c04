kind: Cluster
apiVersion: kind.x-k8s.io/v1alpha4
networking:
  # Calico provides the pod network, from the pool in its example.
  disableDefaultCNI: true
  podSubnet: 192.168.0.0/16
nodes:
  - role: control-plane
  - role: worker
