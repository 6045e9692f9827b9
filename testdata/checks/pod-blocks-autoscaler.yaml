---
# For good.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: karpenter}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}, annotations: {karpenter.sh/do-not-disrupt: "true"}} # want
    spec:
      containers: [{name: app, image: web}]
---
# For a while.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: duration}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}, annotations: {karpenter.sh/do-not-disrupt: 30m}}
    spec:
      containers: [{name: app, image: web}]
---
# The other tool.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: autoscaler}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}, annotations: {cluster-autoscaler.kubernetes.io/safe-to-evict: "false"}} # want
    spec:
      containers: [{name: app, image: web}]
---
# A Job ends.
apiVersion: batch/v1
kind: Job
metadata: {name: migrate, namespace: job}
spec:
  template:
    metadata: {labels: {app: web}, annotations: {karpenter.sh/do-not-disrupt: "true"}}
    spec:
      containers: [{name: app, image: migrate}]
