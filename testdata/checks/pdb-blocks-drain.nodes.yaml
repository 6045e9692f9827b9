# options: {nodes: 3, platform: eks}
---
# Three nodes give three pods.
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent, namespace: daemons}
spec:
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: agent}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: daemons}
spec:
  replicas: 1
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: daemons}
spec:
  minAvailable: 4 # want
  selector: {matchLabels: {app: web}}
