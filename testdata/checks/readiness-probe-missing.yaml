---
# No probe.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: none}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}] # want
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: none}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: web}}
---
# A probe.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: probe}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
        - name: app
          readinessProbe: {tcpSocket: {port: 80}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: probe}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: web}}
---
# No budget waits for it.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: unguarded}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
---
# Istio adds the probe.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: injected}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: auto}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: injected}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: web}}
