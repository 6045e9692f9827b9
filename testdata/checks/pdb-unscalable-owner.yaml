---
# One Job pod fails the budget.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: job}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: migrate, namespace: job}
spec:
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: migrate}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: job}
spec:
  maxUnavailable: 1 # want
  selector: {matchLabels: {app: web}}
---
# So do a CronJob's.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: cron}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: nightly, namespace: cron}
spec: {jobTemplate: {spec: {template: {metadata: {labels: {app: web}}}}}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: cron}
spec:
  minAvailable: 50% # want
  selector: {matchLabels: {app: web}}
---
# This one deletes itself.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: hook}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: migrate, namespace: hook, annotations: {helm.sh/hook: pre-upgrade, helm.sh/hook-delete-policy: hook-succeeded}}
spec:
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: migrate}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: hook}
spec:
  maxUnavailable: 1 # want warning
  selector: {matchLabels: {app: web}}
---
# A test pod is not part of the release.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: test}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
---
apiVersion: v1
kind: Pod
metadata: {name: debug, namespace: test, labels: {app: web}, annotations: {helm.sh/hook: test}}
spec: {containers: [{name: app, image: debug}]}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: test}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: web}}
---
# An integer minimum needs no owner.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: counted}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: migrate, namespace: counted}
spec:
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: migrate}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: counted}
spec:
  minAvailable: 2
  selector: {matchLabels: {app: web}}
---
# A DaemonSet has no scale.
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
  maxUnavailable: 1 # want
  selector: {matchLabels: {app: web}}
---
# Bare pods add up to an expected count of 0.
apiVersion: v1
kind: Pod
metadata: {name: debug, namespace: bare, labels: {app: web}}
spec: {containers: [{name: app, image: debug}]}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: bare}
spec:
  maxUnavailable: 1 # want
  selector: {matchLabels: {app: web}}
---
# Beside a workload they only miscount.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: miscount}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: web}]
---
apiVersion: v1
kind: Pod
metadata: {name: debug, namespace: miscount, labels: {app: web}}
spec: {containers: [{name: app, image: debug}]}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: miscount}
spec:
  maxUnavailable: 1 # want warning
  selector: {matchLabels: {app: web}}
