---
# The minimum is all the pods.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: equal}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: equal}
spec:
  minAvailable: 3 # want
  selector: {matchLabels: {app: web}}
---
# 80% of 4 is 4.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: rounds-up}
spec:
  replicas: 4
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: rounds-up}
spec:
  minAvailable: 80% # want
  selector: {matchLabels: {app: web}}
---
# 50% of 4 leaves 2.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: room}
spec:
  replicas: 4
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: room}
spec:
  minAvailable: 50%
  selector: {matchLabels: {app: web}}
---
# No pod may go.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: zero}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: zero}
spec:
  maxUnavailable: 0% # want
  selector: {matchLabels: {app: web}}
---
# With neither limit the controller expects no pods.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: neither}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: neither}
spec: # want
  selector: {matchLabels: {app: web}}
---
# replicas defaults to 1.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: default-count}
spec:
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: default-count}
spec:
  minAvailable: 1 # want
  selector: {matchLabels: {app: web}}
---
# With no pods there is nothing to block.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: scaled-down}
spec:
  replicas: 0
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: scaled-down}
spec:
  minAvailable: 1
  selector: {matchLabels: {app: web}}
---
# The floor counts, not replicas.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: floor}
spec:
  replicas: 5
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
---
apiVersion: autoscaling/v1
kind: HorizontalPodAutoscaler
metadata: {name: web, namespace: floor}
spec:
  scaleTargetRef: {kind: Deployment, name: web}
  maxReplicas: 2
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: floor}
spec:
  minAvailable: 2 # want
  selector: {matchLabels: {app: web}}
---
# The floor leaves room.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: floor-above}
spec:
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web, namespace: floor-above}
spec:
  scaleTargetRef: {kind: Deployment, name: web}
  minReplicas: 3
  maxReplicas: 9
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: floor-above}
spec:
  minAvailable: 2
  selector: {matchLabels: {app: web}}
---
# A floor of 0 passes through 1.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: keda}
spec:
  replicas: 0
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: {name: web, namespace: keda}
spec:
  scaleTargetRef: {name: web}
  minReplicaCount: 0
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: keda}
spec:
  minAvailable: 1 # want
  selector: {matchLabels: {app: web}}
---
# A paused ScaledObject holds its count.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: keda-paused}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: {name: web, namespace: keda-paused, annotations: {autoscaling.keda.sh/paused-replicas: "2"}}
spec:
  scaleTargetRef: {name: web}
  minReplicaCount: 5
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: keda-paused}
spec:
  minAvailable: 2 # want
  selector: {matchLabels: {app: web}}
---
# maxUnavailable counts from the whole scale.
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: web, namespace: one-of-many}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: one-of-many}
spec:
  maxUnavailable: 1 # want
  selector: {matchLabels: {statefulset.kubernetes.io/pod-name: web-0}}
---
# Only the larger scale outgrows the selected pods.
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: web, namespace: at-ceiling}
spec:
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web, namespace: at-ceiling}
spec:
  scaleTargetRef: {kind: StatefulSet, name: web}
  minReplicas: 2
  maxReplicas: 5
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: at-ceiling}
spec:
  maxUnavailable: 1 # want
  selector: {matchExpressions: [{key: apps.kubernetes.io/pod-index, operator: In, values: ["0", "1"]}]}
---
# Holding a Job is often meant.
apiVersion: batch/v1
kind: Job
metadata: {name: migrate, namespace: job-only}
spec:
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: migrate}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: job-only}
spec:
  minAvailable: 1 # want warning
  selector: {matchLabels: {app: web}}
---
# The Job frees the budget only while it runs.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: job-helps}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: migrate, namespace: job-helps}
spec:
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: migrate}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: job-helps}
spec:
  minAvailable: 3 # want warning
  selector: {matchLabels: {app: web}}
---
# The answer hangs on the number of nodes.
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent, namespace: daemons}
spec:
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: agent}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: daemons}
spec:
  minAvailable: 4 # want note
  selector: {matchLabels: {app: web}}
---
# Two billion replicas cost no more than three.
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: web, namespace: huge}
spec:
  replicas: 2000000000
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: huge}
spec:
  minAvailable: 100% # want
  selector: {matchLabels: {app: web}}
---
# A rejected budget blocks nothing.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: rejected}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: rejected}
spec:
  minAvailable: "3"
  selector: {matchLabels: {app: web}}
---
# An unknown count is never an error.
apiVersion: apps.openshift.io/v1
kind: DeploymentConfig
metadata: {name: web, namespace: unknown-count}
spec:
  template: {metadata: {labels: {app: web}}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: unknown-count}
spec:
  maxUnavailable: 0 # want warning
  selector: {matchLabels: {app: web}}
---
# At the floor no pod is selected, and the budget blocks only further up.
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: web, namespace: mid-range}
spec:
  template:
    metadata: {labels: {app: web}}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web, namespace: mid-range}
spec:
  scaleTargetRef: {kind: StatefulSet, name: web}
  maxReplicas: 5
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: mid-range}
spec:
  minAvailable: 1 # want
  selector: {matchExpressions: [{key: apps.kubernetes.io/pod-index, operator: In, values: ["1", "2"]}]}
