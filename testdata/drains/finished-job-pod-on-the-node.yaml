apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2027-01-02T16:33:59Z"
    labels:
      kubernetes.io/hostname: node-1
      topology.kubernetes.io/zone: zone-1
    name: node-1
    resourceVersion: "67"
    uid: 526b12c0-00e5-4d61-a6d8-6215f531710b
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
    creationTimestamp: "2027-01-02T16:34:03Z"
    labels:
      kubernetes.io/hostname: node-2
      topology.kubernetes.io/zone: zone-2
    name: node-2
    resourceVersion: "113"
    uid: ab8a7e94-83a0-4ddd-b9e2-da55a04ad87a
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
      stand-in/phase: Succeeded
    creationTimestamp: "2027-01-02T16:33:59Z"
    generateName: migrate-
    generation: 1
    labels:
      app: migrate
      batch.kubernetes.io/controller-uid: 2aa69f6d-035b-4886-aa9a-52d324ff60d7
      batch.kubernetes.io/job-name: migrate
      controller-uid: 2aa69f6d-035b-4886-aa9a-52d324ff60d7
      job-name: migrate
      part-of: shop
    name: migrate-bq6nm
    namespace: default
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: migrate
      uid: 2aa69f6d-035b-4886-aa9a-52d324ff60d7
    resourceVersion: "109"
    uid: 7181a172-ec80-4af0-96fc-6ab30c5a1507
  spec:
    containers:
    - image: migrate
      imagePullPolicy: Always
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-1
    nodeSelector:
      kubernetes.io/hostname: node-1
    restartPolicy: Never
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
    phase: Succeeded
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2027-01-02T16:33:59Z"
    generateName: web-78598f7d54-
    generation: 1
    labels:
      app: web
      part-of: shop
      pod-template-hash: 78598f7d54
    name: web-78598f7d54-lpqtj
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-78598f7d54
      uid: deaaea65-c3cd-4bbc-b013-69d4a75c7998
    resourceVersion: "99"
    uid: c29b5049-0cec-4d31-8950-b80c0d11bd1e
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
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2027-01-02T16:33:59Z"
    generateName: web-78598f7d54-
    generation: 1
    labels:
      app: web
      part-of: shop
      pod-template-hash: 78598f7d54
    name: web-78598f7d54-mlr4r
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-78598f7d54
      uid: deaaea65-c3cd-4bbc-b013-69d4a75c7998
    resourceVersion: "100"
    uid: 1d819c9a-9318-4d31-b460-621210890d34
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
    creationTimestamp: "2027-01-02T16:33:59Z"
    generation: 1
    name: shop
    namespace: default
    resourceVersion: "94"
    uid: b5a7472a-9819-4a7f-9b40-39d71b4a1239
  spec:
    maxUnavailable: 1
    selector:
      matchLabels:
        part-of: shop
  status:
    conditions:
    - lastTransitionTime: "2027-01-02T16:33:59Z"
      message: jobs.batch does not implement the scale subresource
      observedGeneration: 1
      reason: SyncFailed
      status: "False"
      type: DisruptionAllowed
    currentHealthy: 0
    desiredHealthy: 0
    disruptionsAllowed: 0
    expectedPods: 0
    observedGeneration: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2027-01-02T16:33:59Z"
    generation: 1
    name: web
    namespace: default
    resourceVersion: "107"
    uid: 7aaee053-8a35-4797-bae5-5d1575f17c9a
  spec:
    progressDeadlineSeconds: 600
    replicas: 2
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
        labels:
          app: web
          part-of: shop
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
    availableReplicas: 2
    conditions:
    - lastTransitionTime: "2027-01-02T16:33:59Z"
      lastUpdateTime: "2027-01-02T16:33:59Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2027-01-02T16:33:59Z"
      lastUpdateTime: "2027-01-02T16:33:59Z"
      message: ReplicaSet "web-78598f7d54" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 1
    readyReplicas: 2
    replicas: 2
    updatedReplicas: 2
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "2"
      deployment.kubernetes.io/max-replicas: "3"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2027-01-02T16:33:59Z"
    generation: 1
    labels:
      app: web
      part-of: shop
      pod-template-hash: 78598f7d54
    name: web-78598f7d54
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: web
      uid: 7aaee053-8a35-4797-bae5-5d1575f17c9a
    resourceVersion: "104"
    uid: deaaea65-c3cd-4bbc-b013-69d4a75c7998
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: web
        pod-template-hash: 78598f7d54
    template:
      metadata:
        labels:
          app: web
          part-of: shop
          pod-template-hash: 78598f7d54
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
    availableReplicas: 2
    fullyLabeledReplicas: 2
    observedGeneration: 1
    readyReplicas: 2
    replicas: 2
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: "2027-01-02T16:33:59Z"
    generation: 1
    labels:
      app: migrate
      batch.kubernetes.io/controller-uid: 2aa69f6d-035b-4886-aa9a-52d324ff60d7
      batch.kubernetes.io/job-name: migrate
      controller-uid: 2aa69f6d-035b-4886-aa9a-52d324ff60d7
      job-name: migrate
      part-of: shop
    name: migrate
    namespace: default
    resourceVersion: "110"
    uid: 2aa69f6d-035b-4886-aa9a-52d324ff60d7
  spec:
    backoffLimit: 6
    completionMode: NonIndexed
    completions: 1
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 2aa69f6d-035b-4886-aa9a-52d324ff60d7
    suspend: false
    template:
      metadata:
        annotations:
          stand-in/phase: Succeeded
        labels:
          app: migrate
          batch.kubernetes.io/controller-uid: 2aa69f6d-035b-4886-aa9a-52d324ff60d7
          batch.kubernetes.io/job-name: migrate
          controller-uid: 2aa69f6d-035b-4886-aa9a-52d324ff60d7
          job-name: migrate
          part-of: shop
      spec:
        containers:
        - image: migrate
          imagePullPolicy: Always
          name: main
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          kubernetes.io/hostname: node-1
        restartPolicy: Never
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    completionTime: "2027-01-02T16:34:00Z"
    conditions:
    - lastProbeTime: "2027-01-02T16:34:00Z"
      lastTransitionTime: "2027-01-02T16:34:00Z"
      message: Reached expected number of succeeded pods
      reason: CompletionsReached
      status: "True"
      type: SuccessCriteriaMet
    - lastProbeTime: "2027-01-02T16:34:00Z"
      lastTransitionTime: "2027-01-02T16:34:00Z"
      message: Reached expected number of succeeded pods
      reason: CompletionsReached
      status: "True"
      type: Complete
    ready: 0
    startTime: "2027-01-02T16:33:59Z"
    succeeded: 1
    terminating: 0
    uncountedTerminatedPods: {}
kind: List
metadata:
  resourceVersion: ""
