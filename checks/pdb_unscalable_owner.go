package checks

import (
	"fmt"
	"slices"

	"github.com/pdblint/pdblint/lint"
	"github.com/pdblint/pdblint/lint/cluster"
)

var pdbUnscalableOwner = paged(lint.Check{ID: "pdb-unscalable-owner", Severity: lint.Error, Run: runPDBUnscalableOwner})

func runPDBUnscalableOwner(pass *lint.Pass) {
	culprits := map[*cluster.Selection]*cluster.Workload{}
	for _, budget := range pass.Budgets {
		pods := budget.Selection
		if !budget.Limit.NeedsScale() || len(pods.Unscaled) == 0 {
			continue
		}
		if culprits[pods] == nil {
			culprits[pods] = slices.MaxFunc(pods.Unscaled, func(a, b *cluster.Workload) int { return harm(a) - harm(b) })
		}
		w := culprits[pods]
		report := lint.Report{
			Object:   budget.Object,
			At:       budget.LimitAt,
			Label:    "this needs the replica count of every selected pod's owner",
			Related:  []lint.Related{{At: w.Pod.LabelsAt, Label: "these pods are selected, and their owner has no replica count to ask"}},
			Remedies: scaleFreeWays(budget),
		}
		report.Severity, report.Message = unscalableOutcome(pass, budget, w)
		if w.Lifetime == cluster.Bare {
			report.Related[0].Label = "this pod is selected, and has no owner"
		}
		pass.Report(report)
	}
}

// harm ranks pods without a scale by how long they spoil a budget.
func harm(w *cluster.Workload) int {
	switch {
	case w.Lifetime == cluster.Bare:
		return 0
	case w.SelfDeleting || w.Replicas.Unknown && w.Lifetime != cluster.PerNode:
		return 1
	default:
		return 2
	}
}

func unscalableOutcome(pass *lint.Pass, budget *cluster.Budget, w *cluster.Workload) (lint.Severity, string) {
	census := budget.Selection.Census(cluster.AtRest)
	cause := fmt.Sprintf("%s cannot count the pods of %s", budget, short(w))
	switch {
	case census.Scale == 0 && !census.Unknown && census.Pods > 0 && !census.OwnerWithoutScale:
		return lint.Error, onPlatform(pass, fmt.Sprintf("%s expects 0 pods, as they have no owner, so it allows no eviction and a node drain hangs", budget))
	case w.Lifetime == cluster.Bare:
		return lint.Warning, fmt.Sprintf("%s counts %s as healthy but not as expected, so it lets one pod too many go", budget, short(w))
	case harm(w) == 1:
		return lint.Warning, cause + ", so it allows no eviction while they exist"
	case w.Lifetime == cluster.PerNode && census.Scale == 0:
		return lint.Error, cause + ", so it allows no eviction; kubectl drain skips these pods, but an upgrade's pre-check may stop on the budget"
	case w.Lifetime == cluster.Batch || w.Lifetime == cluster.Scheduled:
		return lint.Error, onPlatform(pass, cause+", even once they have finished, so it allows no eviction and a node drain hangs")
	default:
		return lint.Error, onPlatform(pass, cause+", so it allows no eviction and a node drain hangs")
	}
}

func scaleFreeWays(budget *cluster.Budget) []lint.Remedy {
	pods := budget.Selection
	census := pods.Census(cluster.AtRest)
	var ways []lint.Remedy
	if len(pods.Unscaled) < len(pods.Workloads) {
		way := lint.Remedy{Text: "narrow the selector to leave those pods out"}
		if !census.OwnerWithoutScale && census.Scale >= census.Pods && budget.Operator == nil && len(pods.Unscaled) <= widestNarrowed &&
			!slices.ContainsFunc(pods.Unscaled, func(w *cluster.Workload) bool { return !w.Groups[0].Labels.Has("job-name") }) {
			way = narrow(budget, "{key: job-name, operator: DoesNotExist}")
		}
		ways = append(ways, way)
	}
	if census.Pods > 1 && !census.Unknown {
		ways = append(ways, useLimit(budget, cluster.Whole(cluster.MinAvailable, census.Pods-1)))
	}
	if len(ways) == 0 {
		return []lint.Remedy{{Text: "use a whole number for minAvailable"}, remove("delete the budget", budget.Field())}
	}
	return ways
}
