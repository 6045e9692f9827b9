apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2027-01-02T16:34:45Z"
    labels:
      kubernetes.io/hostname: node-1
      topology.kubernetes.io/zone: zone-1
    name: node-1
    resourceVersion: "65"
    uid: 2a22addb-f4d3-48af-a817-20478d54ef86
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
    creationTimestamp: "2027-01-02T16:34:49Z"
    labels:
      kubernetes.io/hostname: node-2
      topology.kubernetes.io/zone: zone-2
    name: node-2
    resourceVersion: "98"
    uid: 5d1b74e2-1d53-43a2-9a48-057de9e0befc
  spec: {}
  status:
    allocatable:
      cpu: "4"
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
    creationTimestamp: "2027-01-02T16:34:46Z"
    generateName: early-96c479984-
    generation: 1
    labels:
      app: early
      pod-template-hash: 96c479984
    name: early-96c479984-9v5dz
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: early-96c479984
      uid: a258f927-27ac-4fa3-a519-12b759c23acf
    resourceVersion: "92"
    uid: db125da6-1023-4b82-beb8-a430d790890c
  spec:
    containers:
    - image: early
      imagePullPolicy: Always
      name: main
      resources:
        requests:
          cpu: "1"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    initContainers:
    - image: proxy
      imagePullPolicy: Always
      name: proxy
      resources:
        requests:
          cpu: "2"
      restartPolicy: Always
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    - image: setup
      imagePullPolicy: Always
      name: setup
      resources:
        requests:
          cpu: "3"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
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
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2027-01-02T16:34:46Z"
    generateName: late-74ffcc9556-
    generation: 1
    labels:
      app: late
      pod-template-hash: 74ffcc9556
    name: late-74ffcc9556-wnf7d
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: late-74ffcc9556
      uid: 711bcda0-1fbd-4e02-9e18-ad9bcf7b7541
    resourceVersion: "93"
    uid: 1fd363e8-8b2b-4391-9c1c-3c45980e6d75
  spec:
    containers:
    - image: late
      imagePullPolicy: Always
      name: main
      resources:
        requests:
          cpu: "1"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    initContainers:
    - image: setup
      imagePullPolicy: Always
      name: setup
      resources:
        requests:
          cpu: "3"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    - image: proxy
      imagePullPolicy: Always
      name: proxy
      resources:
        requests:
          cpu: "2"
      restartPolicy: Always
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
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
    qosClass: Burstable
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2027-01-02T16:34:45Z"
    generation: 1
    name: early
    namespace: default
    resourceVersion: "95"
    uid: 19c0a423-3c27-4ac8-95a5-5d995d5e3408
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: early
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: early
      spec:
        containers:
        - image: early
          imagePullPolicy: Always
          name: main
          resources:
            requests:
              cpu: "1"
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        initContainers:
        - image: proxy
          imagePullPolicy: Always
          name: proxy
          resources:
            requests:
              cpu: "2"
          restartPolicy: Always
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        - image: setup
          imagePullPolicy: Always
          name: setup
          resources:
            requests:
              cpu: "3"
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2027-01-02T16:34:46Z"
      lastUpdateTime: "2027-01-02T16:34:46Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2027-01-02T16:34:46Z"
      lastUpdateTime: "2027-01-02T16:34:46Z"
      message: ReplicaSet "early-96c479984" has successfully progressed.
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
    creationTimestamp: "2027-01-02T16:34:46Z"
    generation: 1
    name: late
    namespace: default
    resourceVersion: "97"
    uid: b6951df8-6ab4-447f-9b2e-1d0b709baeb3
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: late
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: late
      spec:
        containers:
        - image: late
          imagePullPolicy: Always
          name: main
          resources:
            requests:
              cpu: "1"
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        initContainers:
        - image: setup
          imagePullPolicy: Always
          name: setup
          resources:
            requests:
              cpu: "3"
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        - image: proxy
          imagePullPolicy: Always
          name: proxy
          resources:
            requests:
              cpu: "2"
          restartPolicy: Always
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2027-01-02T16:34:46Z"
      lastUpdateTime: "2027-01-02T16:34:46Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2027-01-02T16:34:46Z"
      lastUpdateTime: "2027-01-02T16:34:46Z"
      message: ReplicaSet "late-74ffcc9556" has successfully progressed.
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
    creationTimestamp: "2027-01-02T16:34:46Z"
    generation: 1
    labels:
      app: early
      pod-template-hash: 96c479984
    name: early-96c479984
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: early
      uid: 19c0a423-3c27-4ac8-95a5-5d995d5e3408
    resourceVersion: "94"
    uid: a258f927-27ac-4fa3-a519-12b759c23acf
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: early
        pod-template-hash: 96c479984
    template:
      metadata:
        labels:
          app: early
          pod-template-hash: 96c479984
      spec:
        containers:
        - image: early
          imagePullPolicy: Always
          name: main
          resources:
            requests:
              cpu: "1"
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        initContainers:
        - image: proxy
          imagePullPolicy: Always
          name: proxy
          resources:
            requests:
              cpu: "2"
          restartPolicy: Always
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        - image: setup
          imagePullPolicy: Always
          name: setup
          resources:
            requests:
              cpu: "3"
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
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
    creationTimestamp: "2027-01-02T16:34:46Z"
    generation: 1
    labels:
      app: late
      pod-template-hash: 74ffcc9556
    name: late-74ffcc9556
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: late
      uid: b6951df8-6ab4-447f-9b2e-1d0b709baeb3
    resourceVersion: "96"
    uid: 711bcda0-1fbd-4e02-9e18-ad9bcf7b7541
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: late
        pod-template-hash: 74ffcc9556
    template:
      metadata:
        labels:
          app: late
          pod-template-hash: 74ffcc9556
      spec:
        containers:
        - image: late
          imagePullPolicy: Always
          name: main
          resources:
            requests:
              cpu: "1"
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        initContainers:
        - image: setup
          imagePullPolicy: Always
          name: setup
          resources:
            requests:
              cpu: "3"
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        - image: proxy
          imagePullPolicy: Always
          name: proxy
          resources:
            requests:
              cpu: "2"
          restartPolicy: Always
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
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
