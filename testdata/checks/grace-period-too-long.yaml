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
# An hour is too long only for some platforms.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: hour}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      terminationGracePeriodSeconds: 3600 # want note
      containers: [{name: app, image: web}]
---
# Ten minutes suit them all.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: ten-minutes}
spec:
  template:
    spec:
      terminationGracePeriodSeconds: 600
