# Port 53 is taken on the other node for UDP only.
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
metadata: {name: dns-tcp}
spec:
  replicas: 1
  selector: {matchLabels: {app: dns-tcp}}
  template:
    metadata:
      labels: {app: dns-tcp}
    spec:
      containers:
        - name: main
          image: dns-tcp
          ports: [{containerPort: 53, hostPort: 53}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: dns-udp}
spec:
  replicas: 1
  selector: {matchLabels: {app: dns-udp}}
  template:
    metadata:
      labels: {app: dns-udp}
    spec:
      containers:
        - name: main
          image: dns-udp
          ports: [{containerPort: 53, hostPort: 53, protocol: UDP}]
---
kind: Pause
---
apiVersion: v1
kind: Node
metadata:
  name: node-2
  labels: {kubernetes.io/hostname: node-2, topology.kubernetes.io/zone: zone-2}
status:
  allocatable: {cpu: "8", memory: 32Gi, pods: "110"}
  conditions: [{type: Ready, status: "True"}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cache}
spec:
  replicas: 1
  selector: {matchLabels: {app: cache}}
  template:
    metadata:
      labels: {app: cache}
    spec:
      hostNetwork: true
      containers:
        - name: main
          image: cache
          ports: [{containerPort: 53, protocol: UDP}]
