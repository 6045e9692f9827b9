package checks

import (
	"fmt"
	"slices"

	"github.com/pdblint/pdblint/lint"
	"github.com/pdblint/pdblint/lint/cluster"
)

var readinessProbeMissing = paged(lint.Check{
	ID: "readiness-probe-missing", Severity: lint.Warning, Run: runReadinessProbeMissing,
	Aliases: []string{"kube-linter:no-readiness-probe", "kube-score:pod-probes", "polaris:readinessProbeMissing"},
})

func runReadinessProbeMissing(pass *lint.Pass) {
	for w := range running(pass) {
		budget := w.Budget()
		if budget == nil || w.Pod.Partial || len(w.Pod.Spec.Containers) == 0 || len(w.Pod.Spec.ReadinessGates) > 0 {
			continue
		}
		containers := w.Pod.Containers()
		// A budget that never waits for a replacement is none the worse for a hasty one.
		if allowsAll(budget.Limit, budget.Selection.Census(cluster.AtPeak)) || slices.ContainsFunc(containers, func(c cluster.Container) bool {
			// Istio fills in a container whose image is "auto", its probe too.
			return c.ReadinessProbe != nil || c.StartupProbe != nil || c.Image == "auto"
		}) {
			continue
		}
		pass.Report(lint.Report{
			Object:   w.Object,
			Key:      w.Part,
			Message:  fmt.Sprintf("pods of %s count as healthy as soon as they start, so a drain evicts the next before a replacement can serve", w),
			At:       containers[0].At().Child("name"),
			Label:    "no container has a readinessProbe",
			Related:  []lint.Related{{At: budget.LimitAt, Label: "this counts Ready pods"}},
			Remedies: advice("add a readinessProbe that passes only once the pod can do its work"),
		})
	}
}
