# The custom resources that pdblint knows, in the format of "kinds" in .pdblint.yaml.
# The first entry that fits counts, so whole groups come last.
kinds:
  - group: argoproj.io
    kind: Rollout
    pods:
      - replicas: [spec.replicas]
        defaultReplicas: 1
        template: [spec.template]
        labels: {rollouts-pod-template-hash: (generated)}
        roles:
          - labelsFrom: [spec.strategy.canary.stableMetadata.labels, spec.strategy.blueGreen.activeMetadata.labels]
          - labelsFrom: [spec.strategy.canary.canaryMetadata.labels, spec.strategy.blueGreen.previewMetadata.labels]
            pods: 0
        rollout:
          # With traffic routing, the stable pods stay up until the canary is promoted.
          when: {spec.strategy.canary: "*"}
          unless: {spec.strategy.canary.trafficRouting: "*"}
          limits: [spec.strategy.canary]
          defaultMaxUnavailable: 25%
          defaultMaxSurge: 25%
        borrow:
          from: spec.workloadRef
          stopsSource:
            when: {spec.workloadRef.scaleDown: onsuccess|progressively}

  - group: flagger.app
    kind: Canary
    pods:
      - when: {spec.targetRef.kind: Deployment|DaemonSet}
        controller: Deployment
        borrow:
          from: spec.targetRef
          replicas: true
          stopsSource: {}
          suffix: -primary
          suffixLabels: [app, name, app.kubernetes.io/name]

  - group: monitoring.coreos.com
    kind: Prometheus
    pods:
      - &prometheus-operator
        name: prometheus-{metadata.name}
        controller: StatefulSet
        replicas: [spec.replicas]
        defaultReplicas: 1
        copies: spec.shards
        metadata: [spec.podMetadata]
        podSpec: spec
        labels:
          <<: &prometheus-labels
            app.kubernetes.io/instance: "{metadata.name}"
            app.kubernetes.io/managed-by: prometheus-operator
            app.kubernetes.io/version: "*"
          app.kubernetes.io/name: prometheus
          prometheus: "{metadata.name}"
          operator.prometheus.io/name: "{metadata.name}"
          operator.prometheus.io/shard: "{copy}"

  - group: monitoring.coreos.com
    kind: Alertmanager
    pods:
      - <<: *prometheus-operator
        name: alertmanager-{metadata.name}
        labels:
          <<: *prometheus-labels
          app.kubernetes.io/name: alertmanager
          alertmanager: "{metadata.name}"

  - group: monitoring.coreos.com
    kind: ThanosRuler
    pods:
      - <<: *prometheus-operator
        name: thanos-ruler-{metadata.name}
        labels:
          <<: *prometheus-labels
          app.kubernetes.io/name: thanos-ruler
          thanos-ruler: "{metadata.name}"

  - group: monitoring.coreos.com
    kind: PrometheusAgent
    pods:
      - <<: *prometheus-operator
        unless: {spec.mode: DaemonSet}
        name: prom-agent-{metadata.name}
        labels: &prometheus-agent
          <<: *prometheus-labels
          app.kubernetes.io/name: prometheus-agent
          operator.prometheus.io/name: "{metadata.name}"
          operator.prometheus.io/shard: "{copy}"
      - when: {spec.mode: DaemonSet}
        controller: DaemonSet
        metadata: [spec.podMetadata]
        labels: *prometheus-agent

  - group: operator.victoriametrics.com
    kind: VMAlert
    pods:
      - name: vmalert-{metadata.name}
        controller: Deployment
        replicas: [spec.replicaCount]
        defaultReplicas: 1
        autoscaler: spec.hpa
        metadata: [spec.podMetadata]
        podSpec: spec
        labels: &vmalert
          app.kubernetes.io/name: vmalert
          <<: &victoria
            app.kubernetes.io/instance: "{metadata.name}"
            app.kubernetes.io/component: monitoring
            managed-by: vm-operator
    budgets:
      - name: vmalert-{metadata.name}
        when: {spec.podDisruptionBudget: "*"}
        from: spec.podDisruptionBudget
        selector: *vmalert
        selectorFrom: spec.podDisruptionBudget.selectorLabels

  - group: operator.victoriametrics.com
    kind: VMAlertmanager
    pods:
      - name: vmalertmanager-{metadata.name}
        controller: StatefulSet
        replicas: [spec.replicaCount]
        defaultReplicas: 1
        autoscaler: spec.hpa
        metadata: [spec.podMetadata]
        podSpec: spec
        labels: &vmalertmanager
          app.kubernetes.io/name: vmalertmanager
          <<: *victoria
    budgets:
      - name: vmalertmanager-{metadata.name}
        when: {spec.podDisruptionBudget: "*"}
        from: spec.podDisruptionBudget
        selector: *vmalertmanager
        selectorFrom: spec.podDisruptionBudget.selectorLabels

  - group: operator.victoriametrics.com
    kind: VMAuth
    pods:
      - name: vmauth-{metadata.name}
        controller: Deployment
        replicas: [spec.replicaCount]
        defaultReplicas: 1
        autoscaler: spec.hpa
        metadata: [spec.podMetadata]
        podSpec: spec
        labels: &vmauth
          app.kubernetes.io/name: vmauth
          <<: *victoria
    budgets:
      - name: vmauth-{metadata.name}
        when: {spec.podDisruptionBudget: "*"}
        from: spec.podDisruptionBudget
        selector: *vmauth
        selectorFrom: spec.podDisruptionBudget.selectorLabels

  - group: operator.victoriametrics.com
    kind: VMSingle
    pods:
      - name: vmsingle-{metadata.name}
        controller: Deployment
        replicas: [spec.replicaCount]
        defaultReplicas: 1
        autoscaler: spec.hpa
        metadata: [spec.podMetadata]
        podSpec: spec
        labels:
          app.kubernetes.io/name: vmsingle
          <<: *victoria

  - group: operator.victoriametrics.com
    kind: VMAgent
    pods:
      - name: vmagent-{metadata.name}
        unless: {spec.statefulMode: "true", spec.daemonSetMode: "true"}
        controller: Deployment
        replicas: [spec.replicaCount]
        defaultReplicas: 1
        autoscaler: spec.hpa
        copies: spec.shardCount
        roles: &shards [{labels: {shard-num: "*"}}]
        metadata: [spec.podMetadata]
        podSpec: spec
        labels: &vmagent
          app.kubernetes.io/name: vmagent
          <<: *victoria
      - name: vmagent-{metadata.name}
        when: {spec.statefulMode: "true"}
        controller: StatefulSet
        replicas: [spec.replicaCount]
        defaultReplicas: 1
        autoscaler: spec.hpa
        copies: spec.shardCount
        roles: *shards
        metadata: [spec.podMetadata]
        podSpec: spec
        labels: *vmagent
      - name: vmagent-{metadata.name}
        when: {spec.daemonSetMode: "true"}
        controller: DaemonSet
        metadata: [spec.podMetadata]
        podSpec: spec
        labels: *vmagent
    budgets:
      - name: vmagent-{metadata.name}
        when: {spec.podDisruptionBudget: "*"}
        unless: {spec.daemonSetMode: "true", spec.shardCount: "*"}
        from: spec.podDisruptionBudget
        selector: *vmagent
        selectorFrom: spec.podDisruptionBudget.selectorLabels

  - group: operator.victoriametrics.com
    kind: VMCluster
    pods:
      - name: vmselect-{metadata.name}
        when: {spec.vmselect: "*"}
        controller: StatefulSet
        replicas: [spec.vmselect.replicaCount]
        defaultReplicas: 1
        autoscaler: spec.vmselect.hpa
        metadata: [spec.vmselect.podMetadata]
        podSpec: spec.vmselect
        labels: &vmselect
          app.kubernetes.io/name: vmselect
          <<: *victoria
      - name: vminsert-{metadata.name}
        when: {spec.vminsert: "*"}
        controller: Deployment
        replicas: [spec.vminsert.replicaCount]
        defaultReplicas: 1
        autoscaler: spec.vminsert.hpa
        metadata: [spec.vminsert.podMetadata]
        podSpec: spec.vminsert
        labels: &vminsert
          app.kubernetes.io/name: vminsert
          <<: *victoria
      - name: vmstorage-{metadata.name}
        when: {spec.vmstorage: "*"}
        controller: StatefulSet
        replicas: [spec.vmstorage.replicaCount]
        defaultReplicas: 1
        autoscaler: spec.vmstorage.hpa
        metadata: [spec.vmstorage.podMetadata]
        podSpec: spec.vmstorage
        labels: &vmstorage
          app.kubernetes.io/name: vmstorage
          <<: *victoria
    budgets:
      - name: vmselect-{metadata.name}
        when: {spec.vmselect.podDisruptionBudget: "*"}
        from: spec.vmselect.podDisruptionBudget
        selector: *vmselect
        selectorFrom: spec.vmselect.podDisruptionBudget.selectorLabels
      - name: vminsert-{metadata.name}
        when: {spec.vminsert.podDisruptionBudget: "*"}
        from: spec.vminsert.podDisruptionBudget
        selector: *vminsert
        selectorFrom: spec.vminsert.podDisruptionBudget.selectorLabels
      - name: vmstorage-{metadata.name}
        when: {spec.vmstorage.podDisruptionBudget: "*"}
        from: spec.vmstorage.podDisruptionBudget
        selector: *vmstorage
        selectorFrom: spec.vmstorage.podDisruptionBudget.selectorLabels

  - group: grafana.integreatly.org
    kind: Grafana
    pods:
      - unless: {spec.external: "*"}
        controller: Deployment
        replicas: [spec.deployment.spec.replicas]
        defaultReplicas: 1
        template: [spec.deployment.spec.template]
        partial: true
        labels: {app: "{metadata.name}"}

  - group: apps.kruise.io
    kind: CloneSet
    pods:
      - replicas: [spec.replicas]
        defaultReplicas: 1
        template: [spec.template]
        labels:
          apps.kruise.io/cloneset-instance-id: (generated)
          controller-revision-hash: (generated)
          pod-template-hash: (generated)
          lifecycle.apps.kruise.io/state: Normal
        rollout:
          limits: [spec.updateStrategy.rollingUpdate, spec.updateStrategy]
          defaultMaxUnavailable: 20%
          roundsUp: true

  - group: apps.kruise.io
    kind: StatefulSet
    pods:
      - controller: StatefulSet
        replicas: [spec.replicas]
        defaultReplicas: 1
        template: [spec.template]

  - group: apps.openshift.io
    kind: DeploymentConfig
    pods:
      - replicas: [spec.replicas]
        template: [spec.template]
        labels: {deploymentconfig: "{metadata.name}", deployment: "*"}
        rollout:
          unless: {spec.strategy.type: Custom}
          type: spec.strategy.type
          limits: [spec.strategy.rollingParams]
          defaultMaxUnavailable: 25%
          defaultMaxSurge: 25%

  - group: leaderworkerset.x-k8s.io
    kind: LeaderWorkerSet
    pods:
      - controller: StatefulSet
        replicas: [spec.replicas]
        defaultReplicas: 1
        template: [spec.leaderWorkerTemplate.leaderTemplate, spec.leaderWorkerTemplate.workerTemplate]
        labels:
          <<: &group-labels
            leaderworkerset.sigs.k8s.io/name: "{metadata.name}"
            leaderworkerset.sigs.k8s.io/group-index: "*"
            leaderworkerset.sigs.k8s.io/group-key: (generated)
            leaderworkerset.sigs.k8s.io/template-revision-hash: (generated)
          leaderworkerset.sigs.k8s.io/worker-index: "0"
      - name: workers
        controller: StatefulSet
        replicas: [spec.leaderWorkerTemplate.size]
        defaultReplicas: 1
        replicasOffset: -1
        copies: spec.replicas
        template: [spec.leaderWorkerTemplate.workerTemplate]
        labels:
          <<: *group-labels
          leaderworkerset.sigs.k8s.io/worker-index: "*"

  - group: postgresql.cnpg.io
    kind: Cluster
    pods:
      - replicas: [spec.instances]
        defaultReplicas: 1
        metadata: [spec.inheritedMetadata]
        labels:
          cnpg.io/cluster: "{metadata.name}"
          cnpg.io/instanceName: "*"
          cnpg.io/podRole: instance
          app.kubernetes.io/name: postgresql
          app.kubernetes.io/instance: "{metadata.name}"
          app.kubernetes.io/version: "*"
          app.kubernetes.io/component: database
          app.kubernetes.io/managed-by: cloudnative-pg
        roles:
          - {pods: 1, labels: {cnpg.io/instanceRole: primary, role: primary}}
          - {labels: {cnpg.io/instanceRole: replica, role: replica}}
    budgets:
      - name: "{metadata.name}-primary"
        unless: {spec.enablePDB: "false"}
        selector: {cnpg.io/cluster: "{metadata.name}", cnpg.io/instanceRole: primary}
        allows: 0
        handsOver: true
      - name: "{metadata.name}"
        unless: {spec.enablePDB: "false"}
        selector: {cnpg.io/cluster: "{metadata.name}", cnpg.io/instanceRole: replica}
        allows: 1
        minPods: 2

  - group: kafka.strimzi.io
    kind: Kafka
    pods:
      - name: "{metadata.name}-kafka"
        when: {spec.kafka.replicas: "*"}
        unless: {"metadata.annotations[strimzi.io/node-pools]": enabled}
        scale: false
        replicas: [spec.kafka.replicas]
        metadata: [spec.kafka.template.pod.metadata]
        podSpec: spec.kafka.template.pod
        labels:
          <<: &strimzi
            strimzi.io/cluster: "{metadata.name}"
            strimzi.io/controller: strimzipodset
            strimzi.io/controller-name: "*"
            strimzi.io/pod-name: "*"
            statefulset.kubernetes.io/pod-name: "*"
            app.kubernetes.io/instance: "{metadata.name}"
            app.kubernetes.io/part-of: strimzi-{metadata.name}
            app.kubernetes.io/managed-by: strimzi-cluster-operator
          strimzi.io/name: "{metadata.name}-kafka"
          strimzi.io/kind: Kafka
          strimzi.io/component-type: kafka
          app.kubernetes.io/name: kafka
      - name: "{metadata.name}-zookeeper"
        when: {spec.zookeeper.replicas: "*"}
        scale: false
        replicas: [spec.zookeeper.replicas]
        metadata: [spec.zookeeper.template.pod.metadata]
        podSpec: spec.zookeeper.template.pod
        labels:
          <<: *strimzi
          strimzi.io/name: "{metadata.name}-zookeeper"
          strimzi.io/kind: Kafka
          strimzi.io/component-type: zookeeper
          app.kubernetes.io/name: zookeeper
    budgets:
      - name: "{metadata.name}-kafka"
        selector: {strimzi.io/cluster: "{metadata.name}", strimzi.io/name: "{metadata.name}-kafka", strimzi.io/kind: Kafka}
        allows: 1
        allowsFrom: spec.kafka.template.podDisruptionBudget.maxUnavailable
      - name: "{metadata.name}-zookeeper"
        selector: {strimzi.io/cluster: "{metadata.name}", strimzi.io/name: "{metadata.name}-zookeeper", strimzi.io/kind: Kafka}
        allows: 1
        allowsFrom: spec.zookeeper.template.podDisruptionBudget.maxUnavailable

  - group: kafka.strimzi.io
    kind: KafkaNodePool
    pods:
      - scale: false
        replicas: [spec.replicas]
        metadata: [spec.template.pod.metadata]
        podSpec: spec.template.pod
        labels:
          <<: *strimzi
          strimzi.io/cluster: "{metadata.labels[strimzi.io/cluster]}"
          strimzi.io/name: "{metadata.labels[strimzi.io/cluster]}-kafka"
          strimzi.io/kind: Kafka
          strimzi.io/component-type: kafka
          strimzi.io/pool-name: "{metadata.name}"
          strimzi.io/broker-role: "*"
          strimzi.io/controller-role: "*"
          app.kubernetes.io/name: kafka
          app.kubernetes.io/instance: "{metadata.labels[strimzi.io/cluster]}"
          app.kubernetes.io/part-of: strimzi-{metadata.labels[strimzi.io/cluster]}

  - group: kafka.strimzi.io
    kind: KafkaConnect
    pods:
      - scale: false
        replicas: [spec.replicas]
        defaultReplicas: 3
        metadata: [spec.template.pod.metadata]
        podSpec: spec.template.pod
        labels:
          <<: *strimzi
          strimzi.io/name: "{metadata.name}-connect"
          strimzi.io/kind: KafkaConnect
          strimzi.io/component-type: kafka-connect
          app.kubernetes.io/name: kafka-connect
    budgets:
      - name: "{metadata.name}-connect"
        selector: {strimzi.io/cluster: "{metadata.name}", strimzi.io/name: "{metadata.name}-connect", strimzi.io/kind: KafkaConnect}
        allows: 1
        allowsFrom: spec.template.podDisruptionBudget.maxUnavailable

  - group: elasticsearch.k8s.elastic.co
    kind: Elasticsearch
    pods:
      - each: spec.nodeSets
        name: "{metadata.name}-es-{item.name}"
        controller: StatefulSet
        replicas: [item.count]
        defaultReplicas: 0
        template: [item.podTemplate]
        partial: true
        labels:
          common.k8s.elastic.co/type: elasticsearch
          elasticsearch.k8s.elastic.co/cluster-name: "{metadata.name}"
          elasticsearch.k8s.elastic.co/statefulset-name: "{metadata.name}-es-{item.name}"
          elasticsearch.k8s.elastic.co/version: "{spec.version}"
          elasticsearch.k8s.elastic.co/node-master: "*"
          elasticsearch.k8s.elastic.co/node-data: "*"
          elasticsearch.k8s.elastic.co/node-ingest: "*"
    budgets:
      - name: "{metadata.name}-es-default"
        unless: {spec.podDisruptionBudget: "*"}
        selector: {elasticsearch.k8s.elastic.co/cluster-name: "{metadata.name}"}
        allows: 1
      - name: "{metadata.name}-es-default"
        when: {spec.podDisruptionBudget.spec: "*"}
        from: spec.podDisruptionBudget.spec

  # Polyaxon's files have no apiVersion.
  - kind: component
    pods:
      - &polyaxon
        when: {run.kind: service}
        controller: Deployment
        replicas: [run.replicas]
        defaultReplicas: 1
        metadata: [run.environment]
        podSpec: run.environment
        labels:
          app.kubernetes.io/name: "*"
          app.kubernetes.io/instance: (generated)
          app.kubernetes.io/version: "*"
          app.kubernetes.io/part-of: polyaxon-runs
          app.kubernetes.io/component: polyaxon-services
          app.kubernetes.io/managed-by: polyaxon

  - kind: operation
    pods:
      - <<: *polyaxon
        when: {component.run.kind: service}
        replicas: [runPatch.replicas, component.run.replicas]
        metadata: [component.run.environment, runPatch.environment]
        podSpec: component.run.environment

  # These install manifests that are kept elsewhere.
  - {group: helm.toolkit.fluxcd.io, kind: HelmRelease, elsewhere: true}
  - {group: argoproj.io, kind: Application, elsewhere: true}
  - {group: argoproj.io, kind: ApplicationSet, elsewhere: true}
  - {group: helm.cattle.io, kind: HelmChart, elsewhere: true}

  # These own no pods that a budget would select. A whole group takes in the groups below it.
  - {group: argoproj.io, kind: AnalysisTemplate}
  - {group: argoproj.io, kind: AppProject}
  - {group: kafka.strimzi.io, kind: KafkaTopic}
  - {group: kafka.strimzi.io, kind: KafkaUser}
  - {group: postgresql.cnpg.io, kind: ScheduledBackup}
  - {group: grafana.integreatly.org}
  - {group: operator.victoriametrics.com, kind: VMRule}
  - {group: operator.victoriametrics.com, kind: VMServiceScrape}
  - {group: operator.victoriametrics.com, kind: VMPodScrape}
  - {group: operator.victoriametrics.com, kind: VMNodeScrape}
  - {group: monitoring.coreos.com}
  - {group: monitoring.googleapis.com}
  - {group: cert-manager.io}
  - {group: external-secrets.io}
  - {group: bitnami.com}
  - {group: secrets-store.csi.x-k8s.io}
  - {group: networking.istio.io}
  - {group: security.istio.io}
  - {group: telemetry.istio.io}
  - {group: traefik.io}
  - {group: traefik.containo.us}
  - {group: projectcontour.io, kind: HTTPProxy}
  - {group: cilium.io}
  - {group: projectcalico.org}
  - {group: route.openshift.io}
  - {group: security.openshift.io}
  - {group: image.openshift.io}
  - {group: networking.gke.io}
  - {group: cloud.google.com}
  - {group: k8s.aws}
  - {group: karpenter.sh}
  - {group: kyverno.io}
  - {group: gatekeeper.sh}
  - {group: keda.sh, kind: TriggerAuthentication}
  - {group: keda.sh, kind: ClusterTriggerAuthentication}
  - {group: toolkit.fluxcd.io}
  - {group: caching.internal.knative.dev}
  - {group: flagger.app}
