package checks

import (
	"fmt"

	"github.com/pdblint/pdblint/lint"
	"github.com/pdblint/pdblint/lint/cluster"
	"github.com/pdblint/pdblint/lint/phrase"
)

var pdbAllowsOutage = paged(lint.Check{ID: "pdb-allows-outage", Severity: lint.Warning, Run: runPDBAllowsOutage})

func runPDBAllowsOutage(pass *lint.Pass) {
	for _, budget := range pass.DistinctBudgets() {
		census := budget.Selection.Census(cluster.AtRest)
		if !allowsAll(budget.Limit, census) || len(budget.Selection.Running()) == 0 || budget.Computed() {
			continue
		}
		report := lint.Report{
			Object:   budget.Object,
			Message:  fmt.Sprintf("%s lets all %d of its pods be evicted at once", budget, census.Pods),
			At:       budget.LimitAt,
			Label:    fmt.Sprintf("this keeps 0 of %s running", phrase.Count(census.Pods, "pod")),
			Related:  countPlaces(budget),
			Remedies: []lint.Remedy{useLimit(budget, limitAllowingOne(budget))},
		}
		if census.Pods == 1 {
			report.Severity = lint.Note
			report.Message = fmt.Sprintf("%s lets its only pod be evicted, so a node drain is downtime", budget)
			report.Remedies = raiseUntil(budget, func(more cluster.Census) bool { return !allowsAll(budget.Limit, more) })
			if report.Remedies == nil {
				report.Remedies = advice("run two pods under maxUnavailable: 1")
			}
		}
		pass.Report(report)
	}
}

func allowsAll(limit cluster.Limit, census cluster.Census) bool {
	return !census.Unknown && census.Pods > 0 && limit.Status(census).DisruptionsAllowed >= census.Pods
}
