# options: {version: 24}
---
# 1.24 still serves it.
apiVersion: policy/v1beta1
kind: PodDisruptionBudget
metadata: {name: web, namespace: old}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: web}}
