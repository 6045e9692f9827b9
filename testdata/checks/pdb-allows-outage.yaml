---
# Nothing is kept.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: zero}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: zero}
spec:
  minAvailable: 0 # want
  selector: {matchLabels: {app: web}}
---
# At the floor all may go.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: floor}
spec:
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web, namespace: floor}
spec:
  scaleTargetRef: {kind: Deployment, name: web}
  minReplicas: 2
  maxReplicas: 9
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: floor}
spec:
  maxUnavailable: 2 # want
  selector: {matchLabels: {app: web}}
---
# One pod is a note.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: single}
spec:
  replicas: 1
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: single}
spec:
  maxUnavailable: 1 # want note
  selector: {matchLabels: {app: web}}
---
# One of three.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: fine}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: fine}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: web}}
