---
# One.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: one}
spec:
  replicas: 1 # want
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
---
# One by default.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: unset}
spec: # want
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
---
# The floor is two.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: scaled}
spec:
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web, namespace: scaled}
spec:
  scaleTargetRef: {kind: Deployment, name: web}
  minReplicas: 2
  maxReplicas: 4
