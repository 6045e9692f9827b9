---
# Empty.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: empty}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: empty}
spec:
  maxUnavailable: 1
  selector: {} # want
---
# So is this.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: no-labels}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: no-labels}
spec:
  maxUnavailable: 1
  selector: {matchLabels: null} # want
---
# Here it matches nothing.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: beta}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
---
apiVersion: policy/v1beta1
kind: PodDisruptionBudget
metadata: {name: web, namespace: beta}
spec:
  maxUnavailable: 1
  selector: {}
