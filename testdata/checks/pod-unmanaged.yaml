---
# No controller.
apiVersion: v1
kind: Pod # want
metadata: {name: debug, namespace: bare, labels: {app: web}}
spec: {containers: [{name: app, image: debug}]}
---
# A Helm test.
apiVersion: v1
kind: Pod
metadata: {name: debug, namespace: test, annotations: {helm.sh/hook: test-success}}
spec: {containers: [{name: app, image: debug}]}
---
# It has one.
apiVersion: v1
kind: Pod
metadata: {name: debug, namespace: owned, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web, controller: true}]}
spec: {containers: [{name: app, image: debug}]}
