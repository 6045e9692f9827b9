---
# Two pods.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: two}
spec:
  replicas: 2 # want
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
---
# One pod.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: one}
spec:
  replicas: 1
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
---
# It has a budget.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: guarded}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: guarded}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: web}}
---
# A rejected budget is its own finding.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: rejected}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: rejected}
spec:
  minAvailable: -1
  selector: {matchLabels: {app: web}}
---
# So is a near miss.
apiVersion: apps/v1
kind: Deployment
metadata: {name: checkout, namespace: missed}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: checkout}}
    spec:
      containers: [{name: app, image: checkout}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: missed}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: chekout}}
---
# These need none.
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent, namespace: others}
spec:
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: agent}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: migrate, namespace: others}
spec:
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: migrate}]
