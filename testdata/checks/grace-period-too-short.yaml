---
# Zero.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: zero}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      terminationGracePeriodSeconds: 0 # want
      containers: [{name: app, image: web}]
---
# A native sleep.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: native}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
        - name: app
          lifecycle: {preStop: {sleep: {seconds: 30}}} # want
---
# Sleeps add up.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shell}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
        - name: app
          lifecycle: {preStop: {exec: {command: [sh, -c, "sleep 20; stop && sleep 20"]}}} # want
---
# There is time left.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: fits}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      terminationGracePeriodSeconds: 60
      containers:
        - name: app
          lifecycle: {preStop: {exec: {command: [sleep, "40"]}}}
