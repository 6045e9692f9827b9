apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2027-01-02T16:34:28Z"
    labels:
      kubernetes.io/hostname: node-1
      topology.kubernetes.io/zone: zone-1
    name: node-1
    resourceVersion: "67"
    uid: 540fe1a5-43a9-416e-8744-7402e00f3a9f
  spec: {}
  status:
    allocatable:
      cpu: "8"
      memory: 32Gi
      pods: "110"
    conditions:
    - lastHeartbeatTime: null
      lastTransitionTime: null
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    nodeInfo:
      architecture: ""
      bootID: ""
      containerRuntimeVersion: ""
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: ""
      machineID: ""
      operatingSystem: ""
      osImage: ""
      systemUUID: ""
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2027-01-02T16:34:31Z"
    labels:
      kubernetes.io/hostname: node-2
      topology.kubernetes.io/zone: zone-2
    name: node-2
    resourceVersion: "98"
    uid: 43b22845-029c-4565-8c1f-1a8528669773
  spec: {}
  status:
    allocatable:
      cpu: "8"
      memory: 32Gi
      pods: "110"
    conditions:
    - lastHeartbeatTime: null
      lastTransitionTime: null
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    nodeInfo:
      architecture: ""
      bootID: ""
      containerRuntimeVersion: ""
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: ""
      machineID: ""
      operatingSystem: ""
      osImage: ""
      systemUUID: ""
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2027-01-02T16:34:32Z"
    generateName: cache-68887f9cbc-
    generation: 1
    labels:
      app: cache
      pod-template-hash: 68887f9cbc
    name: cache-68887f9cbc-9d6s2
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: cache-68887f9cbc
      uid: bb47daad-f56d-4292-ab43-3cb9913a607a
    resourceVersion: "111"
    uid: 889f0a67-3f86-4a04-b3ac-fa1f117141d7
  spec:
    containers:
    - image: cache
      imagePullPolicy: Always
      name: main
      ports:
      - containerPort: 53
        hostPort: 53
        protocol: UDP
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostNetwork: true
    nodeName: node-2
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2020-01-01T00:00:00Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2027-01-02T16:34:28Z"
    generateName: dns-tcp-6f664d4598-
    generation: 1
    labels:
      app: dns-tcp
      pod-template-hash: 6f664d4598
    name: dns-tcp-6f664d4598-24s9l
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: dns-tcp-6f664d4598
      uid: 89b0bcfa-ceae-4499-bbaf-86a42cb8c8a5
    resourceVersion: "92"
    uid: 47572ae3-b366-48e1-bfeb-ace37a10ebf0
  spec:
    containers:
    - image: dns-tcp
      imagePullPolicy: Always
      name: main
      ports:
      - containerPort: 53
        hostPort: 53
        protocol: TCP
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-1
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2020-01-01T00:00:00Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2027-01-02T16:34:28Z"
    generateName: dns-udp-59677dfcc8-
    generation: 1
    labels:
      app: dns-udp
      pod-template-hash: 59677dfcc8
    name: dns-udp-59677dfcc8-sqfpw
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: dns-udp-59677dfcc8
      uid: 63a74802-32d1-4a5c-88d8-edd42179eeb6
    resourceVersion: "93"
    uid: f40e4687-0ec6-47c8-995f-36e48198ca74
  spec:
    containers:
    - image: dns-udp
      imagePullPolicy: Always
      name: main
      ports:
      - containerPort: 53
        hostPort: 53
        protocol: UDP
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-1
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2020-01-01T00:00:00Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: BestEffort
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2027-01-02T16:34:31Z"
    generation: 1
    name: cache
    namespace: default
    resourceVersion: "113"
    uid: 8e857b3c-e8cd-4093-8304-1246e4251d35
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: cache
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: cache
      spec:
        containers:
        - image: cache
          imagePullPolicy: Always
          name: main
          ports:
          - containerPort: 53
            protocol: UDP
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        hostNetwork: true
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2027-01-02T16:34:32Z"
      lastUpdateTime: "2027-01-02T16:34:32Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2027-01-02T16:34:32Z"
      lastUpdateTime: "2027-01-02T16:34:32Z"
      message: ReplicaSet "cache-68887f9cbc" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2027-01-02T16:34:28Z"
    generation: 1
    name: dns-tcp
    namespace: default
    resourceVersion: "96"
    uid: 47b85996-caca-48e6-a0f3-a6048ffad2b4
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: dns-tcp
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: dns-tcp
      spec:
        containers:
        - image: dns-tcp
          imagePullPolicy: Always
          name: main
          ports:
          - containerPort: 53
            hostPort: 53
            protocol: TCP
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2027-01-02T16:34:28Z"
      lastUpdateTime: "2027-01-02T16:34:28Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2027-01-02T16:34:28Z"
      lastUpdateTime: "2027-01-02T16:34:28Z"
      message: ReplicaSet "dns-tcp-6f664d4598" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2027-01-02T16:34:28Z"
    generation: 1
    name: dns-udp
    namespace: default
    resourceVersion: "97"
    uid: 1ea1ff1f-e208-4d64-83c2-dda0fe98ffe5
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: dns-udp
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: dns-udp
      spec:
        containers:
        - image: dns-udp
          imagePullPolicy: Always
          name: main
          ports:
          - containerPort: 53
            hostPort: 53
            protocol: UDP
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2027-01-02T16:34:28Z"
      lastUpdateTime: "2027-01-02T16:34:28Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2027-01-02T16:34:28Z"
      lastUpdateTime: "2027-01-02T16:34:28Z"
      message: ReplicaSet "dns-udp-59677dfcc8" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "1"
      deployment.kubernetes.io/max-replicas: "2"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2027-01-02T16:34:32Z"
    generation: 1
    labels:
      app: cache
      pod-template-hash: 68887f9cbc
    name: cache-68887f9cbc
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: cache
      uid: 8e857b3c-e8cd-4093-8304-1246e4251d35
    resourceVersion: "112"
    uid: bb47daad-f56d-4292-ab43-3cb9913a607a
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: cache
        pod-template-hash: 68887f9cbc
    template:
      metadata:
        labels:
          app: cache
          pod-template-hash: 68887f9cbc
      spec:
        containers:
        - image: cache
          imagePullPolicy: Always
          name: main
          ports:
          - containerPort: 53
            protocol: UDP
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        hostNetwork: true
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 1
    fullyLabeledReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "1"
      deployment.kubernetes.io/max-replicas: "2"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2027-01-02T16:34:28Z"
    generation: 1
    labels:
      app: dns-tcp
      pod-template-hash: 6f664d4598
    name: dns-tcp-6f664d4598
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: dns-tcp
      uid: 47b85996-caca-48e6-a0f3-a6048ffad2b4
    resourceVersion: "94"
    uid: 89b0bcfa-ceae-4499-bbaf-86a42cb8c8a5
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: dns-tcp
        pod-template-hash: 6f664d4598
    template:
      metadata:
        labels:
          app: dns-tcp
          pod-template-hash: 6f664d4598
      spec:
        containers:
        - image: dns-tcp
          imagePullPolicy: Always
          name: main
          ports:
          - containerPort: 53
            hostPort: 53
            protocol: TCP
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 1
    fullyLabeledReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "1"
      deployment.kubernetes.io/max-replicas: "2"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2027-01-02T16:34:28Z"
    generation: 1
    labels:
      app: dns-udp
      pod-template-hash: 59677dfcc8
    name: dns-udp-59677dfcc8
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: dns-udp
      uid: 1ea1ff1f-e208-4d64-83c2-dda0fe98ffe5
    resourceVersion: "95"
    uid: 63a74802-32d1-4a5c-88d8-edd42179eeb6
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: dns-udp
        pod-template-hash: 59677dfcc8
    template:
      metadata:
        labels:
          app: dns-udp
          pod-template-hash: 59677dfcc8
      spec:
        containers:
        - image: dns-udp
          imagePullPolicy: Always
          name: main
          ports:
          - containerPort: 53
            hostPort: 53
            protocol: UDP
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 1
    fullyLabeledReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
kind: List
metadata:
  resourceVersion: ""
