---
# No request.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: lacks}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}] # want
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: team, namespace: lacks}
spec:
  hard: {cpu: 4}
---
# A limit stands in for the request.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: from-limit}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
        - name: app
          resources: {limits: {cpu: 1}}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: team, namespace: from-limit}
spec:
  hard: {requests.cpu: 4}
---
# The init container lacks it.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: init}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      initContainers: [{name: wait}] # want
      containers:
        - name: app
          resources: {limits: {cpu: 1}}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: team, namespace: init}
spec:
  hard: {limits.cpu: 4}
---
# A LimitRange supplies it.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: defaults}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: team, namespace: defaults}
spec:
  hard: {limits.memory: 4Gi}
---
apiVersion: v1
kind: LimitRange
metadata: {name: defaults, namespace: defaults}
spec:
  limits: [{type: Container, max: {memory: 1Gi}}]
---
# The quota is for other pods.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: scoped}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: team, namespace: scoped}
spec:
  hard: {cpu: 4}
  scopes: [Terminating]
---
# Only CPU and memory are demanded.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: gpu}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: team, namespace: gpu}
spec:
  hard: {requests.nvidia.com/gpu: 4}
