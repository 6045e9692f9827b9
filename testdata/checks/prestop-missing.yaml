---
# Behind a Service.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: served}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}] # want
---
apiVersion: v1
kind: Service
metadata: {name: web, namespace: served}
spec:
  selector: {app: web}
---
# With a delay.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: delayed}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
        - name: app
          lifecycle: {preStop: {sleep: {seconds: 5}}}
---
apiVersion: v1
kind: Service
metadata: {name: web, namespace: delayed}
spec:
  selector: {app: web}
---
# No Service.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: worker}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
