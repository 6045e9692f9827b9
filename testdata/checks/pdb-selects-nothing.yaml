---
# A misspelled value.
apiVersion: apps/v1
kind: Deployment
metadata: {name: checkout, namespace: typo}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: checkout}}
    spec:
      containers: [{name: app, image: checkout}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: typo}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: chekcout}} # want error
---
# The right value under the wrong key.
apiVersion: apps/v1
kind: Deployment
metadata: {name: billing, namespace: key}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: billing}}
    spec:
      containers: [{name: app, image: billing}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: key}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app.kubernetes.io/name: billing}} # want error
---
# The label is not on the template.
apiVersion: apps/v1
kind: Deployment
metadata: {name: search, namespace: outer, labels: {team: find}}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: search}}
    spec:
      containers: [{name: app, image: search}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: outer}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {team: find}} # want error
---
# The pods are in another namespace.
apiVersion: apps/v1
kind: Deployment
metadata: {name: mail, namespace: post}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: mail}}
    spec:
      containers: [{name: app, image: mail}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: elsewhere} # want error
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: mail}}
---
# The workload has its name.
apiVersion: apps/v1
kind: Deployment
metadata: {name: ledger, namespace: namesake}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: ledger}}
    spec:
      containers: [{name: app, image: ledger}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: ledger-pdb, namespace: namesake}
spec: # want error
  maxUnavailable: 1
---
# A sibling is no misspelling.
apiVersion: apps/v1
kind: Deployment
metadata: {name: cache, namespace: sibling}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: cache-a}}
    spec:
      containers: [{name: app, image: cache}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: sibling}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: cache-b}} # want
---
# Nor is another number.
apiVersion: apps/v1
kind: Deployment
metadata: {name: shard, namespace: numbered}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: shard12}}
    spec:
      containers: [{name: app, image: shard}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: numbered}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: shard13}} # want
---
# An unknown resource may own the pods.
apiVersion: example.com/v1
kind: Queue
metadata: {name: jobs, namespace: unknown}
spec:
  size: 3
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: unknown}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: queue}} # want note
---
# A certificate owns none.
apiVersion: cert-manager.io/v1
kind: Certificate
metadata: {name: tls, namespace: podless}
spec:
  secretName: tls
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: podless}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: queue}} # want
---
# Only the operator knows this label's value.
apiVersion: monitoring.coreos.com/v1
kind: Prometheus
metadata: {name: main, namespace: shard}
spec:
  shards: 2
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: shard}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {operator.prometheus.io/shard: "1"}} # want note
---
# A workload at zero is still selected.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: stopped}
spec:
  replicas: 0
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: stopped}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: web}}
