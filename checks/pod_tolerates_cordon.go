package checks

import (
	"fmt"

	"github.com/pdblint/pdblint/lint"
	"github.com/pdblint/pdblint/lint/cluster"
)

var podToleratesCordon = paged(lint.Check{ID: "pod-tolerates-cordon", Severity: lint.Warning, Run: runPodToleratesCordon})

func runPodToleratesCordon(pass *lint.Pass) {
	for _, w := range pass.Workloads {
		i := cluster.CordonToleration(w.Pod.Spec)
		if i < 0 || !evictable(w) || w.Lifetime == cluster.Bare || w.SelfDeleting {
			continue
		}
		label := "without a key, this tolerates every taint, a cordon's too"
		if w.Pod.Spec.Tolerations[i].Key != "" {
			label = "this is the taint of a cordoned node"
		}
		pass.Report(lint.Report{
			Object:   w.Object,
			Key:      w.Part,
			Message:  fmt.Sprintf("%s tolerates a cordon, so an evicted pod's replacement can land on the node that is being drained", w),
			At:       w.Pod.SpecAt.Child("tolerations").Index(i),
			Label:    label,
			Remedies: advice("tolerate only the taints that it needs, each by its key"),
		})
	}
}
