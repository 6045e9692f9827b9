---
# By name.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: name}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      nodeName: a # want
      containers: [{name: app, image: web}]
---
# By selector.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: selector}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      nodeSelector: {kubernetes.io/hostname: a} # want
      containers: [{name: app, image: web}]
---
# By affinity.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: affinity}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution: # want
            nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [a]}]}]
      containers: [{name: app, image: web}]
---
# Two hosts.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: two}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [a, b]}]}]
      containers: [{name: app, image: web}]
