---
# An emptyDir.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: scratch}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      volumes: [{name: tmp, emptyDir: {}}] # want
      containers: [{name: app, image: web}]
---
# A drain skips it.
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent, namespace: daemons}
spec:
  template:
    metadata: {labels: {app: web}}
    spec:
      volumes: [{name: tmp, emptyDir: {}}]
      containers: [{name: app, image: agent}]
