# options: {namespace: polyaxon}
---
# The operator cannot move a lone primary.
apiVersion: postgresql.cnpg.io/v1
kind: Cluster
metadata: {name: db, namespace: cnpg-one} # want
spec:
  instances: 1
---
# With replicas it switches over.
apiVersion: postgresql.cnpg.io/v1
kind: Cluster
metadata: {name: db, namespace: cnpg-three}
spec:
  instances: 3
---
# Its budgets are switched off.
apiVersion: postgresql.cnpg.io/v1
kind: Cluster
metadata: {name: db, namespace: cnpg-off}
spec:
  instances: 1
  enablePDB: false
---
# Each shard has the replicas.
apiVersion: monitoring.coreos.com/v1
kind: Prometheus
metadata: {name: main, namespace: prometheus}
spec:
  replicas: 2
  shards: 2
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: prometheus}
spec:
  minAvailable: 4 # want
  selector: {matchLabels: {prometheus: main}}
---
# podMetadata labels the pods.
apiVersion: monitoring.coreos.com/v1
kind: Alertmanager
metadata: {name: main, namespace: alertmanager}
spec:
  podMetadata: {labels: {app: web}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: alertmanager}
spec:
  minAvailable: 1 # want
  selector: {matchLabels: {app: web}}
---
# The operator labels the pods.
apiVersion: monitoring.coreos.com/v1
kind: ThanosRuler
metadata: {name: main, namespace: thanos}
spec:
  replicas: 2
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: thanos}
spec:
  minAvailable: 2 # want
  selector: {matchLabels: {thanos-ruler: main}}
---
# The resource holds a budget of its own.
apiVersion: operator.victoriametrics.com/v1beta1
kind: VMCluster
metadata: {name: main, namespace: victoria}
spec:
  vmselect: {replicaCount: 3, podDisruptionBudget: {minAvailable: 2}}
  vmstorage:
    replicaCount: 2
    podDisruptionBudget:
      minAvailable: 2 # want
---
# A budget beside the resource.
apiVersion: operator.victoriametrics.com/v1beta1
kind: VMAgent
metadata: {name: main, namespace: vmagent}
spec:
  replicaCount: 1
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: vmagent}
spec:
  minAvailable: 1 # want
  selector: {matchLabels: {app.kubernetes.io/name: vmagent}}
---
# One pod by default.
apiVersion: grafana.integreatly.org/v1beta1
kind: Grafana
metadata: {name: web, namespace: grafana}
spec:
  config: {}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: grafana}
spec:
  minAvailable: 1 # want
  selector: {matchLabels: {app: web}}
---
# A CloneSet has a scale.
apiVersion: apps.kruise.io/v1alpha1
kind: CloneSet
metadata: {name: web, namespace: kruise}
spec:
  replicas: 3
  template: {metadata: {labels: {app: web}}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: kruise}
spec:
  minAvailable: 90% # want
  selector: {matchLabels: {app: web}}
---
# Two groups of three are six pods.
apiVersion: leaderworkerset.x-k8s.io/v1
kind: LeaderWorkerSet
metadata: {name: llm, namespace: groups}
spec:
  replicas: 2
  leaderWorkerTemplate: {size: 3, workerTemplate: {metadata: {labels: {app: web}}}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: groups}
spec:
  minAvailable: 6 # want
  selector: {matchLabels: {app: web}}
---
# The operator's budget is told to allow nothing.
apiVersion: kafka.strimzi.io/v1
kind: Kafka
metadata: {name: bus, namespace: strimzi}
spec:
  kafka:
    template:
      podDisruptionBudget:
        maxUnavailable: 0 # want
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaNodePool
metadata: {name: pool, namespace: strimzi, labels: {strimzi.io/cluster: bus}}
spec:
  replicas: 3
---
# Node sets add up.
apiVersion: elasticsearch.k8s.elastic.co/v1
kind: Elasticsearch
metadata: {name: logs, namespace: elastic}
spec:
  nodeSets: [{name: a, count: 2}, {name: b, count: 1}]
  podDisruptionBudget:
    spec:
      minAvailable: 3 # want
      selector: {matchLabels: {elasticsearch.k8s.elastic.co/cluster-name: logs}}
---
# The Rollout has the count, and the Deployment the template.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: argo}
spec:
  replicas: 5
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
---
apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata: {name: next, namespace: argo}
spec:
  replicas: 2
  workloadRef: {apiVersion: apps/v1, kind: Deployment, name: web, scaleDown: onsuccess}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: argo}
spec:
  minAvailable: 2 # want
  selector: {matchLabels: {app: web}}
---
# The copy has the count of the original.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: flagger}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
---
apiVersion: flagger.app/v1beta1
kind: Canary
metadata: {name: web, namespace: flagger}
spec:
  targetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: flagger}
spec:
  minAvailable: 2 # want
  selector: {matchLabels: {app: web-primary}}
---
# A patch overrides the count, and a parameter hides it.
kind: operation
name: ranker
runPatch: {replicas: 2}
component: {run: {kind: service, replicas: 9, environment: {labels: {app: web}}}}
---
kind: component
name: other
run: {kind: service, replicas: "{{ count }}", environment: {labels: {app: other}}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: polyaxon}
spec:
  minAvailable: 2 # want
  selector: {matchLabels: {app: web}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: other, namespace: polyaxon}
spec:
  minAvailable: 2
  selector: {matchLabels: {app: other}}
