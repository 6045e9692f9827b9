---
# Below the floor.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: below}
spec:
  replicas: 1 # want
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web, namespace: below}
spec:
  scaleTargetRef: {kind: Deployment, name: web}
  minReplicas: 4
  maxReplicas: 8
---
# At it.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: at}
spec:
  replicas: 4
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web, namespace: at}
spec:
  scaleTargetRef: {kind: Deployment, name: web}
  minReplicas: 4
  maxReplicas: 8
---
# KEDA may rest at zero.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: asleep}
spec:
  replicas: 0
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: {name: web, namespace: asleep}
spec:
  scaleTargetRef: {name: web}
  minReplicaCount: 0
