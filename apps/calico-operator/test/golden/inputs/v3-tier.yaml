# What a cluster in the v3 CRD mode holds once the tier is made.
apiVersion: v1
kind: Namespace
metadata: { name: calico-system }
---
apiVersion: projectcalico.org/v3
kind: Tier
metadata: { name: calico-system }
