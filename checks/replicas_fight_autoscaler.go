package checks

import (
	"fmt"

	"github.com/pdblint/pdblint/lint"
	"github.com/pdblint/pdblint/lint/phrase"
)

var replicasFightAutoscaler = paged(lint.Check{
	ID: "replicas-fight-autoscaler", Severity: lint.Warning, Run: runReplicasFightAutoscaler,
	Aliases: []string{"kube-score:deployment-targeted-by-hpa-does-not-have-replicas-configured"},
})

func runReplicasFightAutoscaler(pass *lint.Pass) {
	for w := range running(pass) {
		replicas := w.Replicas
		// Zero under a floor of 1 may be KEDA's floor of 0, which counts as 1 here.
		if replicas.Autoscaler == nil || replicas.Declared == nil || max(1, *replicas.Declared) >= replicas.Min {
			continue
		}
		pass.Report(lint.Report{
			Object:   w.Object,
			Key:      w.Part,
			Message:  fmt.Sprintf("each apply cuts %s to %s, past any budget, until its autoscaler restores %d", w, phrase.Count(*replicas.Declared, "pod"), replicas.Min),
			At:       replicas.DeclaredAt,
			Label:    "this is below the autoscaler's floor",
			Related:  []lint.Related{{At: replicas.At, Label: "the floor"}},
			Remedies: []lint.Remedy{remove("remove "+replicas.DeclaredAt.Name()+" and leave the count to the autoscaler", replicas.DeclaredAt)},
		})
	}
}
