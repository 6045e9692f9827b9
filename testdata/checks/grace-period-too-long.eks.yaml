# options: {platform: eks}
---
# Over 15 minutes.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: alone}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      terminationGracePeriodSeconds: 901 # want
      containers: [{name: app, image: web}]
---
# A StatefulSet's pods queue up.
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: web, namespace: queued}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      terminationGracePeriodSeconds: 600 # want
      containers: [{name: app, image: web}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: queued}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: web}}
---
# A Deployment's most often stop side by side.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: overlapping}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      terminationGracePeriodSeconds: 600 # want note
      containers: [{name: app, image: web}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: overlapping}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: web}}
