package checks

import (
	"fmt"

	"github.com/pdblint/pdblint/lint"
)

var podBlocksAutoscaler = paged(lint.Check{ID: "pod-blocks-autoscaler", Severity: lint.Note, Run: runPodBlocksAutoscaler})

// nodeHolds are the annotations that keep a node for as long as the pod runs.
var nodeHolds = []struct{ tool, key, value string }{
	{"cluster-autoscaler", "cluster-autoscaler.kubernetes.io/safe-to-evict", "false"},
	{"Karpenter", "karpenter.sh/do-not-disrupt", "true"},
}

func runPodBlocksAutoscaler(pass *lint.Pass) {
	for w := range running(pass) {
		for _, hold := range nodeHolds {
			if w.Pod.Annotations[hold.key] != hold.value {
				continue
			}
			at := w.Pod.AnnotationsAt.Child(hold.key)
			pass.Report(lint.Report{
				Object:   w.Object,
				Key:      w.Part + hold.tool,
				Message:  fmt.Sprintf("%s never frees a node that a pod of %s runs on, since these pods do not end", hold.tool, w),
				At:       at,
				Remedies: []lint.Remedy{remove("remove the annotation, and let a budget pace the evictions", at)},
			})
		}
	}
}
