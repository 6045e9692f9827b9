---
# Every taint.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: all}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      tolerations: [{operator: Exists}] # want
      containers: [{name: app, image: web}]
---
# Only NoExecute.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: effect}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      tolerations: [{operator: Exists, effect: NoExecute}]
      containers: [{name: app, image: web}]
---
# A DaemonSet may.
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent, namespace: daemons}
spec:
  template:
    metadata: {labels: {app: web}}
    spec:
      tolerations: [{operator: Exists}]
      containers: [{name: app, image: agent}]
