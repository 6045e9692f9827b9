---
# Nothing spreads them.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: loose}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec: # want
      containers: [{name: app, image: web}]
---
# A spread.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: spread}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: DoNotSchedule
          labelSelector: {matchLabels: {app: web}}
      containers: [{name: app, image: web}]
---
# Avoiding others spreads nothing.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: others}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec: # want
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: kubernetes.io/hostname
              labelSelector: {matchLabels: {app: db}}
      containers: [{name: app, image: web}]
---
# A host port does.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: port}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
        - name: app
          ports: [{containerPort: 80, hostPort: 80}]
