---
# One to a node.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: anti}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: kubernetes.io/hostname # want
              labelSelector: {matchLabels: {app: web}}
      containers: [{name: app, image: web}]
---
# A cordoned zone counts.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: zones}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      topologySpreadConstraints:
        - topologyKey: topology.kubernetes.io/zone # want
          maxSkew: 1
          whenUnsatisfiable: DoNotSchedule
          labelSelector: {matchLabels: {app: web}}
      containers: [{name: app, image: web}]
---
# Not with Honor.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: honor}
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
          nodeTaintsPolicy: Honor
      containers: [{name: app, image: web}]
---
# The answer is scaled up.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: huge}
spec:
  replicas: 2000000000
  template:
    metadata: {labels: {app: web}}
    spec:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: kubernetes.io/hostname # want
              labelSelector: {matchLabels: {app: web}}
      containers: [{name: app, image: web}]
