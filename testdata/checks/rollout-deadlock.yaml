---
# 25% of 3 is 0.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: surge}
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
# 25% of 4 is 1.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: four}
spec:
  replicas: 4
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
# The term is per revision.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: revision}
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
              matchLabelKeys: [pod-template-hash]
      containers: [{name: app, image: web}]
---
# A host port.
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
          ports: [{containerPort: 80, hostPort: 80}] # want
---
# One node holds the claim.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: claim}
spec:
  replicas: 1
  template:
    metadata: {labels: {app: web}}
    spec:
      volumes: [{name: data, persistentVolumeClaim: {claimName: data}}] # want warning
      containers: [{name: app, image: web}]
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data, namespace: claim}
spec:
  accessModes: [ReadWriteOnce]
---
# Many can.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shared}
spec:
  replicas: 1
  template:
    metadata: {labels: {app: web}}
    spec:
      volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]
      containers: [{name: app, image: web}]
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data, namespace: shared}
spec:
  accessModes: [ReadWriteMany]
---
# The old pod stops first.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: recreate}
spec:
  replicas: 1
  strategy: {type: Recreate}
  template:
    metadata: {labels: {app: web}}
    spec:
      volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]
      containers: [{name: app, image: web}]
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data, namespace: recreate}
spec:
  accessModes: [ReadWriteOnce]
