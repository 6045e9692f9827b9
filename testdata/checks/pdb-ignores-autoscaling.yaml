---
# 19 of 20.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: wide}
spec:
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web, namespace: wide}
spec:
  scaleTargetRef: {kind: Deployment, name: web}
  minReplicas: 2
  maxReplicas: 20
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: wide}
spec:
  minAvailable: 1 # want
  selector: {matchLabels: {app: web}}
---
# 2 of 4.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: narrow}
spec:
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web, namespace: narrow}
spec:
  scaleTargetRef: {kind: Deployment, name: web}
  minReplicas: 3
  maxReplicas: 4
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: narrow}
spec:
  minAvailable: 2
  selector: {matchLabels: {app: web}}
---
# It grows along.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: percent}
spec:
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web, namespace: percent}
spec:
  scaleTargetRef: {kind: Deployment, name: web}
  minReplicas: 2
  maxReplicas: 20
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: percent}
spec:
  minAvailable: 25%
  selector: {matchLabels: {app: web}}
