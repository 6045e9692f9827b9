package checks

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"

	"github.com/pdblint/pdblint/lint"
	"github.com/pdblint/pdblint/lint/cluster"
	"github.com/pdblint/pdblint/lint/phrase"
)

var pdbEvictsRecoveringPod = paged(lint.Check{ID: "pdb-evicts-recovering-pod", Severity: lint.Note, Run: runPDBEvictsRecoveringPod})

// longStartup is the startup window, in seconds, from which starting again is a real loss.
const longStartup = 5 * 60

func runPDBEvictsRecoveringPod(pass *lint.Pass) {
	for _, budget := range pass.DistinctBudgets() {
		if !pass.AlwaysAllows(budget) {
			continue
		}
		for _, w := range budget.Selection.Running() {
			if reason, slow := slowRecovery(w); slow {
				pass.Report(lint.Report{
					Object:   budget.Object,
					Message:  fmt.Sprintf("%s lets a drain evict pods of %s that are still recovering, however few are Ready", budget, short(w)),
					At:       budget.PolicyAt(),
					Related:  []lint.Related{reason},
					Remedies: []lint.Remedy{set("use IfHealthyBudget", budget.PolicyAt(), string(policyv1.IfHealthyBudget))},
				})
				break
			}
		}
	}
}

func slowRecovery(w *cluster.Workload) (lint.Related, bool) {
	for _, container := range w.Pod.Containers() {
		if window := container.StartupWindow(); window >= longStartup {
			probe := "startupProbe"
			if container.StartupProbe == nil {
				probe = "readinessProbe"
			}
			return lint.Related{At: container.At().Child(probe), Label: "a pod may take " + phrase.Seconds(window) + " to start"}, true
		}
	}
	if w.OwnStorage {
		return lint.Related{At: w.Field("spec", "volumeClaimTemplates"), Label: "each pod has data of its own to recover"}, true
	}
	if i := slices.IndexFunc(w.Pod.Spec.Volumes, func(volume corev1.Volume) bool { return volume.PersistentVolumeClaim != nil }); i >= 0 && w.Replicas.Max == 1 {
		return lint.Related{At: w.Pod.SpecAt.Child("volumes").Index(i), Label: "the pod has data of its own to recover"}, true
	}
	return lint.Related{}, false
}
