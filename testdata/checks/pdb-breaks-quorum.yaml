---
# Three of five may go.
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: rel-etcd, namespace: five}
spec:
  replicas: 5
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: db}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: five}
spec:
  minAvailable: 2 # want
  selector: {matchLabels: {app: web}}
---
# Two of five may.
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: rel-etcd, namespace: majority}
spec:
  replicas: 5
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: rel-etcd}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: majority}
spec:
  minAvailable: 51%
  selector: {matchLabels: {app: web}}
---
# Known by its image.
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: meta, namespace: image}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: "registry.example/zookeeper:3"}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: image}
spec:
  maxUnavailable: 2 # want
  selector: {matchLabels: {app: web}}
---
# Two can spare none.
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: etcd, namespace: pair}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: etcd}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: pair}
spec:
  maxUnavailable: 1 # want
  selector: {matchLabels: {app: web}}
---
# A helper does not vote.
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: etcd-exporter, namespace: exporter}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: etcd-exporter}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: exporter}
spec:
  minAvailable: 1
  selector: {matchLabels: {app: web}}
---
# Declared by annotation.
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: raft, namespace: declared, annotations: {pdblint/quorum: "true"}}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: raft}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: declared}
spec:
  minAvailable: 1 # want
  selector: {matchLabels: {app: web}}
---
# Or denied.
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: vault, namespace: denied, annotations: {pdblint/quorum: "false"}}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: vault}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: denied}
spec:
  minAvailable: 1
  selector: {matchLabels: {app: web}}
