package checks

import (
	"fmt"

	"github.com/pdblint/pdblint/lint"
	"github.com/pdblint/pdblint/lint/cluster"
)

var podPinnedToNode = paged(lint.Check{ID: "pod-pinned-to-node", Severity: lint.Warning, Run: runPodPinnedToNode})

func runPodPinnedToNode(pass *lint.Pass) {
	for _, w := range pass.Workloads {
		node, at, pinned := w.Pod.Pin()
		// Nothing replaces a bare pod, wherever it runs.
		if !pinned || !evictable(w) || w.Lifetime == cluster.Bare {
			continue
		}
		fate := "stays Pending while that node is drained"
		if w.Pod.Spec.NodeName != "" {
			fate = "lands on that node again, even while it is drained"
		}
		pass.Report(lint.Report{
			Object:   w.Object,
			Key:      w.Part,
			Message:  fmt.Sprintf("%s can run only on node %s, so an evicted pod's replacement %s", w, node, fate),
			At:       at,
			Label:    "this names one node",
			Remedies: []lint.Remedy{{Text: "select a label that several nodes have"}, remove("remove it", at)},
		})
	}
}
