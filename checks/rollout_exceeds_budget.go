package checks

import (
	"fmt"
	"strconv"

	"github.com/pdblint/pdblint/lint"
	"github.com/pdblint/pdblint/lint/cluster"
	"github.com/pdblint/pdblint/lint/phrase"
)

var rolloutExceedsBudget = paged(lint.Check{
	ID: "rollout-exceeds-budget", Severity: lint.Warning, Run: runRolloutExceedsBudget,
	Aliases: []string{"kube-linter:no-rolling-update-strategy", "kube-score:deployment-strategy"},
})

func runRolloutExceedsBudget(pass *lint.Pass) {
	for w := range running(pass) {
		budget := w.Budget()
		if w.Rollout == nil || budget == nil || budget.Selection.Census(cluster.AtRest).Unknown {
			continue
		}
		stopped, _ := w.Rollout.Step(w.Replicas.Min)
		allowed := budget.Status(cluster.AtRest).DisruptionsAllowed
		if allowed == 0 || stopped <= allowed {
			continue
		}
		count := strconv.FormatInt(allowed, 10)
		remedy := set("give the rollout maxUnavailable: "+count, w.Rollout.MaxUnavailable.At, count)
		if w.Rollout.Recreate {
			remedy = lint.Remedy{Text: "use a rolling update with maxUnavailable: " + count}
			if w.Kind == "Deployment" {
				remedy.Edits = []lint.Edit{{At: w.Rollout.TypeAt, Value: "RollingUpdate"}, {At: w.Rollout.MaxUnavailable.At, Value: count}}
			}
		}
		stops := stopsPlace(w, fmt.Sprintf("%d of %d pods stop at once", stopped, w.Replicas.Min))
		pass.Report(lint.Report{
			Object:   w.Object,
			Key:      w.Part,
			Message:  fmt.Sprintf("a rollout of %s stops %d pods at once, though its budget allows %d: rollouts ignore budgets", w, stopped, allowed),
			At:       stops.At,
			Label:    stops.Label,
			Related:  []lint.Related{{At: budget.LimitAt, Label: "a drain may evict " + phrase.Count(allowed, "pod")}},
			Remedies: []lint.Remedy{remedy},
		})
	}
}
