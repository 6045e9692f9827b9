apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2027-01-02T16:30:26Z"
    labels:
      kubernetes.io/hostname: node-1
      topology.kubernetes.io/zone: zone-1
    name: node-1
    resourceVersion: "65"
    uid: 7f3e4b19-9b06-4433-86c4-11b3f497a02b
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
    creationTimestamp: "2027-01-02T16:30:30Z"
    labels:
      kubernetes.io/hostname: node-2
      topology.kubernetes.io/zone: zone-2
    name: node-2
    resourceVersion: "128"
    uid: 4dc419e7-121d-49e6-987c-c931691f4bb9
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
    annotations:
      stand-in/unready: "2"
    creationTimestamp: "2027-01-02T16:30:26Z"
    generateName: api-5fd4d4fb4f-
    generation: 1
    labels:
      app: api
      pod-template-hash: 5fd4d4fb4f
    name: api-5fd4d4fb4f-jdrs9
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: api-5fd4d4fb4f
      uid: 6dc52736-70e0-424a-b3aa-478dfb6ca312
    resourceVersion: "114"
    uid: e8692496-c9b6-40b0-b19c-2517fe5349b8
  spec:
    containers:
    - image: api
      imagePullPolicy: Always
      name: main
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
      status: "False"
      type: Ready
    phase: Running
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      stand-in/unready: "2"
    creationTimestamp: "2027-01-02T16:30:26Z"
    generateName: api-5fd4d4fb4f-
    generation: 1
    labels:
      app: api
      pod-template-hash: 5fd4d4fb4f
    name: api-5fd4d4fb4f-n5b22
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: api-5fd4d4fb4f
      uid: 6dc52736-70e0-424a-b3aa-478dfb6ca312
    resourceVersion: "116"
    uid: 2e79c857-6e73-4fa4-bd77-0ab7795fce42
  spec:
    containers:
    - image: api
      imagePullPolicy: Always
      name: main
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
      status: "False"
      type: Ready
    phase: Running
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      stand-in/unready: "2"
    creationTimestamp: "2027-01-02T16:30:26Z"
    generateName: api-5fd4d4fb4f-
    generation: 1
    labels:
      app: api
      pod-template-hash: 5fd4d4fb4f
    name: api-5fd4d4fb4f-t4q5z
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: api-5fd4d4fb4f
      uid: 6dc52736-70e0-424a-b3aa-478dfb6ca312
    resourceVersion: "118"
    uid: 536f03ef-d785-478e-84c8-8e3d0b977090
  spec:
    containers:
    - image: api
      imagePullPolicy: Always
      name: main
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
    annotations:
      stand-in/unready: "2"
    creationTimestamp: "2027-01-02T16:30:26Z"
    generateName: web-86c5bc7765-
    generation: 1
    labels:
      app: web
      pod-template-hash: 86c5bc7765
    name: web-86c5bc7765-66bnk
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-86c5bc7765
      uid: bfa84051-5019-4e54-96d4-ffaa96fd4711
    resourceVersion: "121"
    uid: 5653f8ea-7cbf-4a1f-b1db-0803fe1e278e
  spec:
    containers:
    - image: web
      imagePullPolicy: Always
      name: main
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
      status: "False"
      type: Ready
    phase: Running
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      stand-in/unready: "2"
    creationTimestamp: "2027-01-02T16:30:26Z"
    generateName: web-86c5bc7765-
    generation: 1
    labels:
      app: web
      pod-template-hash: 86c5bc7765
    name: web-86c5bc7765-n8nb6
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-86c5bc7765
      uid: bfa84051-5019-4e54-96d4-ffaa96fd4711
    resourceVersion: "123"
    uid: d10c213d-faba-469a-9321-aefc16c5c61b
  spec:
    containers:
    - image: web
      imagePullPolicy: Always
      name: main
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
      status: "False"
      type: Ready
    phase: Running
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      stand-in/unready: "2"
    creationTimestamp: "2027-01-02T16:30:26Z"
    generateName: web-86c5bc7765-
    generation: 1
    labels:
      app: web
      pod-template-hash: 86c5bc7765
    name: web-86c5bc7765-p65xn
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-86c5bc7765
      uid: bfa84051-5019-4e54-96d4-ffaa96fd4711
    resourceVersion: "124"
    uid: 49ca3850-bc06-4e18-8f1c-ab6a561141ac
  spec:
    containers:
    - image: web
      imagePullPolicy: Always
      name: main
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
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    creationTimestamp: "2027-01-02T16:30:26Z"
    generation: 1
    name: api
    namespace: default
    resourceVersion: "120"
    uid: a8ab7b1b-c733-4982-ab1f-3f5233cf5e0e
  spec:
    maxUnavailable: 1
    selector:
      matchLabels:
        app: api
  status:
    conditions:
    - lastTransitionTime: "2027-01-02T16:30:26Z"
      message: ""
      observedGeneration: 1
      reason: InsufficientPods
      status: "False"
      type: DisruptionAllowed
    currentHealthy: 1
    desiredHealthy: 2
    disruptionsAllowed: 0
    expectedPods: 3
    observedGeneration: 1
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    creationTimestamp: "2027-01-02T16:30:26Z"
    generation: 1
    name: web
    namespace: default
    resourceVersion: "125"
    uid: 16e9afc0-341d-41cd-a1e2-9ef57397ca7d
  spec:
    maxUnavailable: 1
    selector:
      matchLabels:
        app: web
    unhealthyPodEvictionPolicy: AlwaysAllow
  status:
    conditions:
    - lastTransitionTime: "2027-01-02T16:30:26Z"
      message: ""
      observedGeneration: 1
      reason: InsufficientPods
      status: "False"
      type: DisruptionAllowed
    currentHealthy: 1
    desiredHealthy: 2
    disruptionsAllowed: 0
    expectedPods: 3
    observedGeneration: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2027-01-02T16:30:26Z"
    generation: 1
    name: api
    namespace: default
    resourceVersion: "122"
    uid: fcd1b80d-ec03-4262-8e6a-5bca2de96a54
  spec:
    progressDeadlineSeconds: 600
    replicas: 3
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: api
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        annotations:
          stand-in/unready: "2"
        labels:
          app: api
      spec:
        containers:
        - image: api
          imagePullPolicy: Always
          name: main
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
    - lastTransitionTime: "2027-01-02T16:30:26Z"
      lastUpdateTime: "2027-01-02T16:30:26Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2027-01-02T16:30:26Z"
      lastUpdateTime: "2027-01-02T16:30:27Z"
      message: ReplicaSet "api-5fd4d4fb4f" is progressing.
      reason: ReplicaSetUpdated
      status: "True"
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 3
    unavailableReplicas: 2
    updatedReplicas: 3
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2027-01-02T16:30:26Z"
    generation: 1
    name: web
    namespace: default
    resourceVersion: "127"
    uid: 2467b234-76b9-418c-9e08-a5e0982ac2fa
  spec:
    progressDeadlineSeconds: 600
    replicas: 3
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: web
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        annotations:
          stand-in/unready: "2"
        labels:
          app: web
      spec:
        containers:
        - image: web
          imagePullPolicy: Always
          name: main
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
    - lastTransitionTime: "2027-01-02T16:30:27Z"
      lastUpdateTime: "2027-01-02T16:30:27Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2027-01-02T16:30:26Z"
      lastUpdateTime: "2027-01-02T16:30:27Z"
      message: ReplicaSet "web-86c5bc7765" is progressing.
      reason: ReplicaSetUpdated
      status: "True"
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 3
    unavailableReplicas: 2
    updatedReplicas: 3
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "3"
      deployment.kubernetes.io/max-replicas: "4"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2027-01-02T16:30:26Z"
    generation: 1
    labels:
      app: api
      pod-template-hash: 5fd4d4fb4f
    name: api-5fd4d4fb4f
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: api
      uid: fcd1b80d-ec03-4262-8e6a-5bca2de96a54
    resourceVersion: "119"
    uid: 6dc52736-70e0-424a-b3aa-478dfb6ca312
  spec:
    replicas: 3
    selector:
      matchLabels:
        app: api
        pod-template-hash: 5fd4d4fb4f
    template:
      metadata:
        annotations:
          stand-in/unready: "2"
        labels:
          app: api
          pod-template-hash: 5fd4d4fb4f
      spec:
        containers:
        - image: api
          imagePullPolicy: Always
          name: main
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
    fullyLabeledReplicas: 3
    observedGeneration: 1
    readyReplicas: 1
    replicas: 3
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "3"
      deployment.kubernetes.io/max-replicas: "4"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2027-01-02T16:30:26Z"
    generation: 1
    labels:
      app: web
      pod-template-hash: 86c5bc7765
    name: web-86c5bc7765
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: web
      uid: 2467b234-76b9-418c-9e08-a5e0982ac2fa
    resourceVersion: "126"
    uid: bfa84051-5019-4e54-96d4-ffaa96fd4711
  spec:
    replicas: 3
    selector:
      matchLabels:
        app: web
        pod-template-hash: 86c5bc7765
    template:
      metadata:
        annotations:
          stand-in/unready: "2"
        labels:
          app: web
          pod-template-hash: 86c5bc7765
      spec:
        containers:
        - image: web
          imagePullPolicy: Always
          name: main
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
    fullyLabeledReplicas: 3
    observedGeneration: 1
    readyReplicas: 1
    replicas: 3
kind: List
metadata:
  resourceVersion: ""
