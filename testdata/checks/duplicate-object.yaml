---
# The last one is reported.
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: budget}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: web}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: budget} # want
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: web}}
---
# So is a workload.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: workload}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: workload} # want
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
---
# Kinds are apart.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: kinds}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: web, namespace: kinds}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
