kind: Cluster
apiVersion: kind.x-k8s.io/v1alpha4
networking:
  # Calico provides the pod network, from the pool in its example.
  disableDefaultCNI: true
  podSubnet: 192.168.0.0/16
nodes:
  - role: control-plane
    # The suite reads the operators' requests in the audit log. `npm run e2e` mounts a folder of its own at /audit.
    kubeadmConfigPatches:
      - |
        kind: ClusterConfiguration
        apiServer:
          extraArgs:
            audit-policy-file: /audit/policy.yaml
            audit-log-path: /audit/audit.log
            audit-log-maxsize: "10000"
          extraVolumes:
            - { name: audit, hostPath: /audit, mountPath: /audit, pathType: Directory }
  - role: worker
