---
# Full.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: pods}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: team, namespace: pods}
spec:
  hard: {pods: 3} # want
---
# One spare.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: room}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: team, namespace: room}
spec:
  hard: {pods: 4}
---
# A StatefulSet needs no spare.
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: web, namespace: stateful}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: team, namespace: stateful}
spec:
  hard: {pods: 3}
---
# No spare GPU.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: gpu}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
        - name: app
          resources: {limits: {nvidia.com/gpu: 1}}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: team, namespace: gpu}
spec:
  hard: {requests.nvidia.com/gpu: 2} # want
---
# A sidecar counts all along.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: sidecar}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: web}}
    spec:
      initContainers: [{name: proxy, restartPolicy: Always, resources: {requests: {cpu: 500m}}}]
      containers:
        - name: app
          resources: {requests: {cpu: 500m}}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: team, namespace: sidecar}
spec:
  hard: {cpu: 2500m} # want
