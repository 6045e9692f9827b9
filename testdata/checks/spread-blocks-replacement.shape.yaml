# options: {nodes: 4, zones: 3}
---
# No spare node.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: full}
spec:
  replicas: 4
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
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: kubernetes.io/hostname
              labelSelector: {matchLabels: {app: web}}
      containers: [{name: app, image: web}]
---
# Two zones have one node each.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: lone-node}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      topologySpreadConstraints:
        - topologyKey: topology.kubernetes.io/zone # want error
          maxSkew: 1
          whenUnsatisfiable: DoNotSchedule
          labelSelector: {matchLabels: {app: web}}
      containers: [{name: app, image: web}]
---
# A skew of 2 has room.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: slack}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      topologySpreadConstraints:
        - topologyKey: topology.kubernetes.io/zone
          maxSkew: 2
          whenUnsatisfiable: DoNotSchedule
          labelSelector: {matchLabels: {app: web}}
      containers: [{name: app, image: web}]
