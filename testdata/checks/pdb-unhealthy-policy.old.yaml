# options: {version: 26}
---
# There is nothing to set yet.
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: unset}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: web}}
---
# It has no effect yet.
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: ignored}
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow # want
  selector: {matchLabels: {app: web}}
