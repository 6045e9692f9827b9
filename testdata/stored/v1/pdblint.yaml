version: 1
failOn: warning
checks: {pdb-missing: error, single-replica: on, replicas-not-spread: off}
cluster: {kubernetesVersion: "1.31", platform: eks, namespace: shop, nodes: 6, zones: 3, quorums: [raft]}
exclude: [vendor/]
scopes:
  - {name: plain, paths: [.], namespace: shop}
  - {chart: ., release: shop, values: [pdblint.yaml], set: [a=b], apiVersions: [example.com/v1]}
ignore:
  - {check: pdb-missing, object: Deployment/shop/web, reason: a demo}
  - {check: [pdb-missing, single-replica], path: "tools/**", reason: tools}
kinds:
  - group: example.com
    kind: Queue
    elsewhere: false
    pods:
      - when: {spec.mode: "*"}
        unless: {spec.paused: "true"}
        each: spec.pools
        name: "{metadata.name}-{item.name}"
        controller: StatefulSet
        scale: true
        replicas: [item.size]
        defaultReplicas: 1
        replicasOffset: 0
        copies: spec.shards
        autoscaler: item.hpa
        template: [item.template]
        partial: true
        metadata: [spec.podMetadata]
        podSpec: spec
        labels: {queue: "{metadata.name}"}
        roles: [{pods: 1, labels: {role: leader}, labelsFrom: [spec.leaderLabels]}]
        rollout: {limits: [spec.update], type: spec.update.type, defaultMaxUnavailable: 1, defaultMaxSurge: 25%, roundsUp: true}
        borrow: {from: spec.targetRef, replicas: true, stopsSource: {when: {spec.stop: "true"}}, suffix: -primary, suffixLabels: [app]}
    budgets:
      - {name: "{metadata.name}", from: spec.pdb, selector: {queue: "{metadata.name}"}, selectorFrom: spec.pdb.labels, allows: 1, allowsFrom: spec.spare, minPods: 2, handsOver: true}
