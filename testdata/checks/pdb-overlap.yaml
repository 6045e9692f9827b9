---
# The broader budget is at fault.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: broad}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web, team: shop}}
    spec:
      containers: [{name: app, image: web}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: api, namespace: broad}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: api, team: shop}}
    spec:
      containers: [{name: app, image: api}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: broad}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: web}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: all, namespace: broad}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {team: shop}} # want
---
# Of three alike, two are.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: twins}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: a, namespace: twins}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: web}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: b, namespace: twins}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: web}} # want
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: c, namespace: twins}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: web}} # want
---
# No pod, no overlap.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: no-pods}
spec:
  replicas: 0
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: a, namespace: no-pods}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: web}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: b, namespace: no-pods}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: web}}
---
# Each pod has its own.
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: web, namespace: per-pod}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web-0, namespace: per-pod}
spec:
  minAvailable: 0
  selector: {matchLabels: {apps.kubernetes.io/pod-index: "0"}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web-1, namespace: per-pod}
spec:
  minAvailable: 0
  selector: {matchLabels: {apps.kubernetes.io/pod-index: "1"}}
---
# A CronJob's pods are not always there.
apiVersion: batch/v1
kind: CronJob
metadata: {name: nightly, namespace: passing}
spec: {jobTemplate: {spec: {template: {metadata: {labels: {app: web}}}}}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: a, namespace: passing}
spec:
  minAvailable: 0
  selector: {matchLabels: {app: web}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: b, namespace: passing}
spec:
  minAvailable: 0
  selector: {matchLabels: {app: web}} # want warning
---
# The operator has made one already.
apiVersion: postgresql.cnpg.io/v1
kind: Cluster
metadata: {name: db, namespace: operator}
spec:
  instances: 3
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: operator}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {cnpg.io/cluster: db}} # want
---
# Unless it is told not to.
apiVersion: elasticsearch.k8s.elastic.co/v1
kind: Elasticsearch
metadata: {name: logs, namespace: operator-off}
spec:
  nodeSets: [{name: a, count: 3}]
  podDisruptionBudget: {}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: operator-off}
spec:
  minAvailable: 2
  selector: {matchLabels: {elasticsearch.k8s.elastic.co/cluster-name: logs}}
