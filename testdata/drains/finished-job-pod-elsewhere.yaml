apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2027-01-02T16:31:57Z"
    labels:
      kubernetes.io/hostname: node-1
      topology.kubernetes.io/zone: zone-1
    name: node-1
    resourceVersion: "65"
    uid: 4712153d-ddab-498d-af05-27ca464e5a3a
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
    creationTimestamp: "2027-01-02T16:32:01Z"
    labels:
      kubernetes.io/hostname: node-2
      topology.kubernetes.io/zone: zone-2
    name: node-2
    resourceVersion: "90"
    uid: ce2ae8fd-7d97-493c-b118-1bf6039f623f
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
    creationTimestamp: "2027-01-02T16:32:01Z"
    generateName: migrate-
    generation: 1
    labels:
      app: migrate
      batch.kubernetes.io/controller-uid: d794f273-97ad-4f7a-9f1c-560e4132baa8
      batch.kubernetes.io/job-name: migrate
      controller-uid: d794f273-97ad-4f7a-9f1c-560e4132baa8
      job-name: migrate
      part-of: shop
    name: migrate-v692k
    namespace: default
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: migrate
      uid: d794f273-97ad-4f7a-9f1c-560e4132baa8
    resourceVersion: "104"
    uid: e4999313-26dc-46de-8cc9-84bb6524c0fd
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
    nodeName: node-2
    nodeSelector:
      kubernetes.io/hostname: node-2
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
    creationTimestamp: "2027-01-02T16:31:58Z"
    generateName: web-78598f7d54-
    generation: 1
    labels:
      app: web
      part-of: shop
      pod-template-hash: 78598f7d54
    name: web-78598f7d54-nkkz6
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-78598f7d54
      uid: 8dd4764f-a31e-4941-a0aa-e678f0684398
    resourceVersion: "84"
    uid: 3825e676-bcbb-4549-8e8b-3ff8bd0b4136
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
    creationTimestamp: "2027-01-02T16:31:58Z"
    generateName: web-78598f7d54-
    generation: 1
    labels:
      app: web
      part-of: shop
      pod-template-hash: 78598f7d54
    name: web-78598f7d54-pt29p
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-78598f7d54
      uid: 8dd4764f-a31e-4941-a0aa-e678f0684398
    resourceVersion: "85"
    uid: d59e8968-af33-493e-bd30-975b631583d6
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
    creationTimestamp: "2027-01-02T16:32:01Z"
    generation: 1
    name: shop
    namespace: default
    resourceVersion: "99"
    uid: ad6f5f04-6173-4de9-99b4-92bb75dce40e
  spec:
    maxUnavailable: 1
    selector:
      matchLabels:
        part-of: shop
  status:
    conditions:
    - lastTransitionTime: "2027-01-02T16:32:01Z"
      message: jobs.batch does not implement the scale subresource
      reason: SyncFailed
      status: "False"
      type: DisruptionAllowed
    currentHealthy: 0
    desiredHealthy: 0
    disruptionsAllowed: 0
    expectedPods: 0
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2027-01-02T16:31:57Z"
    generation: 1
    name: web
    namespace: default
    resourceVersion: "89"
    uid: d1c05d41-b511-487f-a5c5-c0a00cbb8cd7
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
    - lastTransitionTime: "2027-01-02T16:31:58Z"
      lastUpdateTime: "2027-01-02T16:31:58Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2027-01-02T16:31:58Z"
      lastUpdateTime: "2027-01-02T16:31:58Z"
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
    creationTimestamp: "2027-01-02T16:31:58Z"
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
      uid: d1c05d41-b511-487f-a5c5-c0a00cbb8cd7
    resourceVersion: "88"
    uid: 8dd4764f-a31e-4941-a0aa-e678f0684398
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
    creationTimestamp: "2027-01-02T16:32:01Z"
    generation: 1
    labels:
      app: migrate
      batch.kubernetes.io/controller-uid: d794f273-97ad-4f7a-9f1c-560e4132baa8
      batch.kubernetes.io/job-name: migrate
      controller-uid: d794f273-97ad-4f7a-9f1c-560e4132baa8
      job-name: migrate
      part-of: shop
    name: migrate
    namespace: default
    resourceVersion: "105"
    uid: d794f273-97ad-4f7a-9f1c-560e4132baa8
  spec:
    backoffLimit: 6
    completionMode: NonIndexed
    completions: 1
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: d794f273-97ad-4f7a-9f1c-560e4132baa8
    suspend: false
    template:
      metadata:
        annotations:
          stand-in/phase: Succeeded
        labels:
          app: migrate
          batch.kubernetes.io/controller-uid: d794f273-97ad-4f7a-9f1c-560e4132baa8
          batch.kubernetes.io/job-name: migrate
          controller-uid: d794f273-97ad-4f7a-9f1c-560e4132baa8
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
          kubernetes.io/hostname: node-2
        restartPolicy: Never
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    completionTime: "2027-01-02T16:32:02Z"
    conditions:
    - lastProbeTime: "2027-01-02T16:32:02Z"
      lastTransitionTime: "2027-01-02T16:32:02Z"
      message: Reached expected number of succeeded pods
      reason: CompletionsReached
      status: "True"
      type: SuccessCriteriaMet
    - lastProbeTime: "2027-01-02T16:32:02Z"
      lastTransitionTime: "2027-01-02T16:32:02Z"
      message: Reached expected number of succeeded pods
      reason: CompletionsReached
      status: "True"
      type: Complete
    ready: 0
    startTime: "2027-01-02T16:32:01Z"
    succeeded: 1
    terminating: 0
    uncountedTerminatedPods: {}
kind: List
metadata:
  resourceVersion: ""
