apiVersion: v1
kind: Node
metadata: { name: control-1, labels: { node-role.kubernetes.io/control-plane: '', example.com/pool: infra } }
status: { nodeInfo: { architecture: amd64 } }
---
apiVersion: v1
kind: Node
metadata: { name: control-2, labels: { node-role.kubernetes.io/control-plane: '', example.com/pool: infra } }
status: { nodeInfo: { architecture: amd64 } }
---
apiVersion: v1
kind: Node
metadata: { name: control-3, labels: { node-role.kubernetes.io/control-plane: '', example.com/pool: infra } }
status: { nodeInfo: { architecture: amd64 } }
---
apiVersion: v1
kind: Node
metadata: { name: worker-1, labels: { node-role.kubernetes.io/worker: '', example.com/pool: vms } }
status: { nodeInfo: { architecture: amd64 } }
---
apiVersion: v1
kind: Node
metadata: { name: worker-2, labels: { node-role.kubernetes.io/worker: '', example.com/pool: vms } }
status: { nodeInfo: { architecture: arm64 } }
---
apiVersion: v1
kind: Node
metadata: { name: worker-3, labels: { node-role.kubernetes.io/worker: '', example.com/pool: vms } }
status: { nodeInfo: { architecture: s390x } }
