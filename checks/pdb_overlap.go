package checks

import (
	"fmt"
	"maps"
	"slices"

	"github.com/pdblint/pdblint/lint"
	"github.com/pdblint/pdblint/lint/cluster"
)

var pdbOverlap = paged(lint.Check{ID: "pdb-overlap", Severity: lint.Error, Run: runPDBOverlap})

func runPDBOverlap(pass *lint.Pass) {
	for _, overlap := range pass.Overlaps() {
		budget, other, w := overlap.Budget, overlap.With, overlap.Pods.Workload
		report := lint.Report{
			Object:  budget.Object,
			Message: fmt.Sprintf("%s and %s both select %s, so evicting its pods fails with HTTP 500 and so does a node drain", budget, other.Name, short(w)),
			At:      budget.SelectorAt,
			Label:   "this selects the pods",
			Related: []lint.Related{
				{At: other.SelectorAt, Label: "so does " + other.Name},
				{At: w.Pod.LabelsAt, Label: "the pods of " + short(w)},
			},
			Remedies: separations(overlap),
		}
		if other.Operator != nil {
			report.Related[0].Label = "its operator makes the budget " + other.Name + " for them"
		}
		if overlap.Pods.Passing() || w.Replicas.Unknown && w.Lifetime != cluster.PerNode && !pass.IsLive() {
			report.Severity = lint.Warning
			report.Message += ", whenever they run"
		}
		pass.Report(report)
	}
}

// widestNarrowed bounds the selections that are searched for a label to leave out.
const widestNarrowed = 200

func separations(overlap cluster.Overlap) []lint.Remedy {
	budget, groups := overlap.Budget, overlap.Budget.Selection.Groups
	if budget.Operator != nil {
		return advice("give each of the operator's budgets pods of its own")
	}
	deletion := remove("delete "+budget.Name, budget.Field())
	if len(groups) > widestNarrowed || len(budget.Selection.Budgets) > 1 {
		return []lint.Remedy{{Text: "give each budget a selector for pods of its own"}, deletion}
	}
	shared := overlap.With.Stated.MatchLabels
	for _, key := range slices.Sorted(maps.Keys(shared)) {
		// The label must be on all the pods that another budget has, and on none of the others.
		if !slices.ContainsFunc(groups, func(g *cluster.PodGroup) bool { return (g.Labels[key] == shared[key]) != (len(g.Selections) > 1) }) &&
			slices.ContainsFunc(groups, func(g *cluster.PodGroup) bool { return len(g.Selections) == 1 }) {
			return []lint.Remedy{narrow(budget, fmt.Sprintf("{key: %s, operator: NotIn, values: [%s]}", key, scalar(shared[key]))), deletion}
		}
	}
	return []lint.Remedy{{Text: "narrow its selector to pods that no other budget selects"}, deletion}
}
