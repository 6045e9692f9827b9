package checks

import (
	"fmt"
	"slices"

	"github.com/pdblint/pdblint/lint"
	"github.com/pdblint/pdblint/lint/cluster"
)

var replicasNotSpread = paged(lint.Check{
	ID: "replicas-not-spread", Severity: lint.Note, Run: runReplicasNotSpread,
	Aliases: []string{
		"kube-linter:no-anti-affinity", "kube-score:deployment-has-host-podantiaffinity",
		"kube-score:statefulset-has-host-podantiaffinity", "polaris:topologySpreadConstraint",
	},
})

func runReplicasNotSpread(pass *lint.Pass) {
	for w := range running(pass) {
		if w.Replicas.Min < 2 || w.Pod.Partial || isSpread(w) || slices.ContainsFunc(w.Pod.Terms(), func(term cluster.Term) bool { return missesOwnPods(pass, w, term) }) {
			continue
		}
		if _, _, pinned := w.Pod.Pin(); pinned {
			continue
		}
		constraint := "{maxSkew: 1, topologyKey: kubernetes.io/hostname, whenUnsatisfiable: ScheduleAnyway, labelSelector: " + ownSelector(w) + "}"
		at := w.Pod.SpecAt.Child("topologySpreadConstraints").Index(len(w.Pod.Spec.TopologySpreadConstraints))
		pass.Report(lint.Report{
			Object:   w.Object,
			Key:      w.Part,
			Message:  fmt.Sprintf("nothing keeps the %d pods of %s apart, so one node's failure can take them all", w.Replicas.Min, w),
			At:       w.Pod.SpecAt,
			Remedies: []lint.Remedy{set("add to topologySpreadConstraints: "+constraint, at, constraint)},
		})
	}
}

// isSpread reports whether anything, soft or hard, keeps a workload's pods on different nodes.
func isSpread(w *cluster.Workload) bool {
	return len(cluster.HostPorts(w.Pod.Spec)) > 0 ||
		slices.ContainsFunc(w.Pod.Terms(), func(term cluster.Term) bool { return term.Kind != cluster.Affinity && w.SelectsOwnPods(term) })
}
