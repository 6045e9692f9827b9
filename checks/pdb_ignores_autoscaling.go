package checks

import (
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/pdblint/pdblint/lint"
	"github.com/pdblint/pdblint/lint/cluster"
	"github.com/pdblint/pdblint/lint/phrase"
)

var pdbIgnoresAutoscaling = paged(lint.Check{ID: "pdb-ignores-autoscaling", Severity: lint.Note, Run: runPDBIgnoresAutoscaling})

func runPDBIgnoresAutoscaling(pass *lint.Pass) {
	for _, budget := range pass.DistinctBudgets() {
		limit, pods := budget.Limit, budget.Selection
		rest, peak := pods.Census(cluster.AtRest), pods.Census(cluster.AtPeak)
		if limit.Field != cluster.MinAvailable || limit.IsPercent() || peak.Unknown || peak.Pods <= rest.Pods || limit.Blocks(rest) || allowsAll(limit, rest) {
			continue
		}
		// It guards little where over two thirds may go.
		allowed := limit.Status(peak).DisruptionsAllowed
		i := slices.IndexFunc(pods.Workloads, func(w *cluster.Workload) bool { return w.Replicas.Autoscaler != nil })
		if 3*allowed <= 2*peak.Pods || i < 0 {
			continue
		}
		remedies := advice("narrow the selector to the autoscaled pods, and use a percentage")
		if len(pods.Unscaled) == 0 {
			remedies = []lint.Remedy{useLimit(budget, cluster.Limit{Field: cluster.MaxUnavailable, Value: intstr.FromString("25%")})}
		}
		scaled := pods.Workloads[i].Replicas
		pass.Report(lint.Report{
			Object:   budget.Object,
			Message:  fmt.Sprintf("%s lets %d of %d pods be evicted at once under peak load", budget, allowed, peak.Pods),
			At:       budget.LimitAt,
			Label:    "this does not grow with the pods",
			Related:  []lint.Related{{At: scaled.Autoscaler.MaxAt, Label: "the autoscaler may run " + phrase.Count(scaled.Max, "pod")}},
			Remedies: remedies,
		})
	}
}
