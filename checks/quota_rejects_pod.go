package checks

import (
	"fmt"
	"slices"

	"github.com/pdblint/pdblint/lint"
	"github.com/pdblint/pdblint/lint/phrase"
)

var quotaRejectsPod = paged(lint.Check{ID: "quota-rejects-pod", Severity: lint.Error, Run: runQuotaRejectsPod})

func runQuotaRejectsPod(pass *lint.Pass) {
	for _, w := range pass.Workloads {
		quotas := pass.QuotasIn(w.Namespace)
		if len(quotas) == 0 || !w.Runs() || w.Pod.Partial || w.Pod.Scheduled || pass.Unread("LimitRange") {
			continue
		}
		pod := pass.Admitted(w.Namespace, w.Pod)
		for _, quota := range quotas {
			gaps := quota.Gaps(pod)
			if len(gaps) == 0 || !quota.Covers(pod.Spec) {
				continue
			}
			first := gaps[0].Container
			var lacking []string
			for _, gap := range gaps {
				if gap.Container.Container == first.Container {
					lacking = append(lacking, gap.Field())
				}
			}
			lacking = slices.Compact(slices.Sorted(slices.Values(lacking)))
			pass.Report(lint.Report{
				Object:   w.Object,
				Key:      w.Part,
				Message:  fmt.Sprintf("%s refuses every new pod of %s, so an evicted pod is never replaced", quota.Object, short(w)),
				At:       first.At().Child("name"),
				Label:    "this container sets no " + phrase.List(lacking),
				Related:  []lint.Related{{At: quota.HardAt(gaps[0].Resource), Label: "every container must state what this tracks"}},
				Remedies: []lint.Remedy{{Text: "set them under resources in each container, init containers too"}, {Text: "add a LimitRange with defaults"}},
			})
			break
		}
	}
}
