apiVersion: operator.tigera.io/v1
kind: APIServer
metadata: { name: default }
---
apiVersion: operator.tigera.io/v1
kind: Goldmane
metadata: { name: default }
---
apiVersion: operator.tigera.io/v1
kind: Whisker
metadata: { name: default }
