# An init container adds to the sidecars before it only: early needs 5 CPUs, late needs 3.
apiVersion: v1
kind: Node
metadata:
  name: node-1
  labels: {kubernetes.io/hostname: node-1, topology.kubernetes.io/zone: zone-1}
status:
  allocatable: {cpu: "8", memory: 32Gi, pods: "110"}
  conditions: [{type: Ready, status: "True"}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: early}
spec:
  replicas: 1
  selector: {matchLabels: {app: early}}
  template:
    metadata:
      labels: {app: early}
    spec:
      initContainers:
        - {name: proxy, image: proxy, restartPolicy: Always, resources: {requests: {cpu: 2}}}
        - {name: setup, image: setup, resources: {requests: {cpu: 3}}}
      containers:
        - name: main
          image: early
          resources: {requests: {cpu: 1}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: late}
spec:
  replicas: 1
  selector: {matchLabels: {app: late}}
  template:
    metadata:
      labels: {app: late}
    spec:
      initContainers:
        - {name: setup, image: setup, resources: {requests: {cpu: 3}}}
        - {name: proxy, image: proxy, restartPolicy: Always, resources: {requests: {cpu: 2}}}
      containers:
        - name: main
          image: late
          resources: {requests: {cpu: 1}}
---
kind: Pause
---
apiVersion: v1
kind: Node
metadata:
  name: node-2
  labels: {kubernetes.io/hostname: node-2, topology.kubernetes.io/zone: zone-2}
status:
  allocatable: {cpu: "4", memory: 32Gi, pods: "110"}
  conditions: [{type: Ready, status: "True"}]
