---
# Removed in 1.25.
apiVersion: policy/v1beta1 # want
kind: PodDisruptionBudget
metadata: {name: web, namespace: old}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: web}}
---
# Still served.
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: new}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: web}}
