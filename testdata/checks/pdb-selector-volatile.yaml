---
# A chart label.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: chart}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web, helm.sh/chart: web-1.2.3}}
    spec:
      containers: [{name: app, image: web}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: chart}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: web, helm.sh/chart: web-1.2.3}} # want
---
# A release number.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: release}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web, version: 1.4.2}}
    spec:
      containers: [{name: app, image: web}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: release}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: web, version: 1.4.2}} # want
---
# A track.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: track}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web, version: v1}}
    spec:
      containers: [{name: app, image: web}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: track}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: web, version: v1}}
