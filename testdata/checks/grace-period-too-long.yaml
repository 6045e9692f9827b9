---
# A day.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: day}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      terminationGracePeriodSeconds: 86400 # want
      containers: [{name: app, image: web}]
---
# An hour is within the longest limit.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: hour}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      terminationGracePeriodSeconds: 3600
      containers: [{name: app, image: web}]
