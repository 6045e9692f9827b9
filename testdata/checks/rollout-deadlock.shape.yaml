# options: {nodes: 3}
---
# No spare node.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: full}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: kubernetes.io/hostname # want error
              labelSelector: {matchLabels: {app: web}}
      containers: [{name: app, image: web}]
---
# One spare node.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: spare}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: web}}
    spec:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: kubernetes.io/hostname
              labelSelector: {matchLabels: {app: web}}
      containers: [{name: app, image: web}]
