---
# 25% of 8 is 2.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: default}
spec: # want
  replicas: 8
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: default}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: web}}
---
# 50% of 3 is 1.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: rounds-down}
spec:
  replicas: 3
  strategy: {rollingUpdate: {maxUnavailable: 50%}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: rounds-down}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: web}}
---
# All at once.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: recreate}
spec:
  replicas: 3
  strategy: {type: Recreate} # want
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: recreate}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: web}}
---
# A budget that allows none is its own finding.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: blocked}
spec:
  replicas: 8
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: blocked}
spec:
  maxUnavailable: 0
  selector: {matchLabels: {app: web}}
---
# A StatefulSet.
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: web, namespace: stateful}
spec:
  replicas: 5
  updateStrategy: {rollingUpdate: {maxUnavailable: 3}} # want
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: stateful}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: web}}
---
# A canary Rollout.
apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata: {name: web, namespace: argo}
spec:
  replicas: 6
  strategy: {canary: {maxUnavailable: 3}} # want
  template: {metadata: {labels: {app: web}}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: argo}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: web}}
