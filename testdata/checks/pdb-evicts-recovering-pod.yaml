---
# Twenty minutes to start.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: slow}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
        - name: app
          startupProbe: {periodSeconds: 10, failureThreshold: 120}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: slow}
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow # want
  selector: {matchLabels: {app: web}}
---
# Half a minute.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: quick}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
        - name: app
          startupProbe: {}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: quick}
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector: {matchLabels: {app: web}}
---
# Storage of its own.
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: web, namespace: data}
spec:
  replicas: 3
  volumeClaimTemplates: [{metadata: {name: data}}]
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: data}
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow # want
  selector: {matchLabels: {app: web}}
