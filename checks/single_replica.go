package checks

import (
	"fmt"

	"github.com/pdblint/pdblint/lint"
)

var singleReplica = paged(lint.Check{
	ID: "single-replica", Severity: lint.Warning, Off: true, Run: runSingleReplica,
	Aliases: []string{
		"kube-linter:minimum-three-replicas", "kube-linter:hpa-minimum-three-replicas", "kube-score:deployment-replicas",
		"kube-score:horizontalpodautoscaler-replicas", "polaris:deploymentMissingReplicas", "polaris:hpaMinAvailability",
	},
})

func runSingleReplica(pass *lint.Pass) {
	for w := range running(pass) {
		if w.Replicas.Min != 1 {
			continue
		}
		remedies := advice("run at least 2 pods")
		if w.Replicas.Editable {
			remedies = []lint.Remedy{raiseTo(w, 2)}
		}
		count := countPlace(w)
		pass.Report(lint.Report{
			Object:   w.Object,
			Key:      w.Part,
			Message:  fmt.Sprintf("%s has one pod, so every drain of its node is downtime", w),
			At:       count.At,
			Label:    count.Label,
			Remedies: remedies,
		})
	}
}
