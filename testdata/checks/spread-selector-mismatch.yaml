---
# Its own name under another key.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: wrong-key}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: kubernetes.io/hostname
              labelSelector: {matchLabels: {name: web}} # want
      containers: [{name: app, image: web}]
---
# A spread of nobody.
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
          labelSelector: {matchLabels: {app: other}} # want
      containers: [{name: app, image: web}]
---
# No selector at all.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: no-selector}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname # want
          maxSkew: 1
          whenUnsatisfiable: DoNotSchedule
      containers: [{name: app, image: web}]
---
# Avoiding another workload.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: neighbour}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: kubernetes.io/hostname
              labelSelector: {matchLabels: {app: db}}
      containers: [{name: app, image: web}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: db, namespace: neighbour}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: db}}
    spec:
      containers: [{name: app, image: db}]
---
# Or one that is deployed from elsewhere.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: outsider}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: kubernetes.io/hostname
              labelSelector: {matchLabels: {app: postgres}}
      containers: [{name: app, image: web}]
