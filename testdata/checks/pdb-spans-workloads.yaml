---
# Unrelated.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: pooled}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web, team: shop}}
    spec:
      containers: [{name: app, image: web}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: queue, namespace: pooled}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: queue, team: shop}}
    spec:
      containers: [{name: app, image: queue}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: pooled}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {team: shop}} # want
---
# Zone siblings.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web-zone-a, namespace: zones}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web-zone-a, team: shop}}
    spec:
      containers: [{name: app, image: web-zone-a}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web-zone-b, namespace: zones}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web-zone-b, team: shop}}
    spec:
      containers: [{name: app, image: web-zone-b}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: zones}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {team: shop}}
---
# A canary.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: canary}
spec:
  replicas: 3
  template:
    metadata: {labels: {team: shop}}
    spec:
      containers: [{name: app, image: web}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web-canary, namespace: canary}
spec:
  replicas: 1
  template:
    metadata: {labels: {team: shop}}
    spec:
      containers: [{name: app, image: web-canary}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: canary}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {team: shop}}
---
# One program under one label.
apiVersion: apps/v1
kind: Deployment
metadata: {name: left, namespace: alike}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: store}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: right, namespace: alike}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: store}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: alike}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: web}}
