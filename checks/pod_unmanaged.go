package checks

import (
	"fmt"

	"github.com/pdblint/pdblint/lint"
	"github.com/pdblint/pdblint/lint/cluster"
)

var podUnmanaged = paged(lint.Check{ID: "pod-unmanaged", Severity: lint.Warning, Run: runPodUnmanaged})

func runPodUnmanaged(pass *lint.Pass) {
	for _, w := range pass.Workloads {
		if w.Lifetime != cluster.Bare || !w.Runs() {
			continue
		}
		pass.Report(lint.Report{
			Object:   w.Object,
			Message:  fmt.Sprintf("%s has no controller, so kubectl drain refuses its node without --force, and nothing replaces it", w),
			At:       w.Field("kind"),
			Remedies: advice("run it from a Deployment, or from a Job if it ends by itself"),
		})
	}
}
