---
# It hides something.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: used, annotations: {pdblint/ignore: pdb-missing a demo}}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
---
# It hides nothing.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: stale, annotations: {pdblint/ignore: pdb-missing a demo}} # want
spec:
  replicas: 1
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
---
# It names no check.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: misspelled}
spec:
  replicas: 1
  template:
    metadata: {labels: {app: web}, annotations: {pdblint/ignore: pdb-mising a demo}} # want
    spec:
      containers: [{name: app, image: web}]
---
# Its check did not run.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: disabled, annotations: {pdblint/ignore: single-replica a demo}}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
