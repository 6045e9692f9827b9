---
# Not stated.
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: unset}
spec: # want
  maxUnavailable: 1
  selector: {matchLabels: {app: web}}
---
# The default, on purpose.
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: chosen}
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: IfHealthyBudget
  selector: {matchLabels: {app: web}}
