package checks

import (
	"fmt"
	"slices"

	"github.com/pdblint/pdblint/lint"
	"github.com/pdblint/pdblint/lint/cluster"
	"github.com/pdblint/pdblint/lint/phrase"
)

var pdbBlocksDrain = paged(lint.Check{
	ID: "pdb-blocks-drain", Severity: lint.Error, Run: runPDBBlocksDrain,
	Aliases: []string{
		"kube-linter:pdb-min-available", "kube-linter:pdb-max-unavailable", "kube-score:poddisruptionbudget-has-policy",
		"polaris:pdbDisruptionsIsZero", "polaris:pdbMinAvailableGreaterThanHPAMinReplicas",
	},
})

func runPDBBlocksDrain(pass *lint.Pass) {
	for _, budget := range pass.Budgets {
		if report, ok := blocking(pass, budget); ok && !budget.HandedOver() {
			report.Object, report.At = budget.Object, budget.LimitAt
			pass.Report(report)
		}
	}
}

func blocking(pass *lint.Pass, budget *cluster.Budget) (lint.Report, bool) {
	limit, pods := budget.Limit, budget.Selection
	// A budget that the controller cannot count for is pdb-unscalable-owner's.
	counted := func(census cluster.Census) bool {
		return !limit.NeedsScale() || !census.OwnerWithoutScale && (census.Scale > 0 || census.Unknown)
	}
	rest, peak, withJobs := pods.Census(cluster.AtRest), pods.Census(cluster.AtPeak), pods.Census(cluster.AfterApply)
	if withJobs.Pods == 0 {
		withJobs = pods.Census(cluster.WithAllJobs)
	}
	replicas, within, blocksWithin := blockingWithinRange(budget)
	switch {
	case blocksWithin && !limit.Blocks(rest) && counted(within):
		return blocked(pass, budget, within, lint.Error, fmt.Sprintf("allows no eviction when the autoscaler sets %d replicas, so a node drain then hangs", replicas)), true
	case !counted(rest):
		return lint.Report{}, false
	case rest.Unknown:
		return blockingUnknown(pass, budget, rest)
	case limit.Blocks(rest) && limit.Blocks(withJobs):
		return blocked(pass, budget, rest, lint.Error, "allows no eviction, so a node drain hangs"), true
	case limit.Blocks(rest):
		return blocked(pass, budget, rest, lint.Warning, "allows no eviction once its Jobs are done, so a node drain then hangs"), true
	case limit.Blocks(peak):
		return blocked(pass, budget, peak, lint.Error, "allows no eviction at the autoscaler's ceiling, so a node drain then hangs"), true
	case rest.Pods == 0 && counted(withJobs) && limit.Blocks(withJobs):
		report := blocked(pass, budget, withJobs, lint.Warning, "allows no eviction of its Job pods, so a node drain waits until they finish")
		report.Remedies = []lint.Remedy{remove("remove the budget if the Job can start again elsewhere", budget.Field()), {Text: "ignore this if it is meant to hold the node"}}
		return report, true
	default:
		return lint.Report{}, false
	}
}

// mostDivided bounds the workloads whose range is searched for one budget. The others are tried at their ends.
const mostDivided = 20

// blockingWithinRange finds a count in an autoscaler's range at which a budget that picks pods by number
// blocks. Between two such pods the budget only tightens or only loosens, so the counts beside them decide.
func blockingWithinRange(budget *cluster.Budget) (replicas int64, census cluster.Census, found bool) {
	divided := budget.Selection.Divided
	for _, w := range divided[:min(len(divided), mostDivided)] {
		for _, count := range w.TurningPoints() {
			if census := budget.Selection.CensusWith(w, count); !census.Unknown && budget.Limit.Blocks(census) {
				return count, census, true
			}
		}
	}
	return 0, cluster.Census{}, false
}

// blockingUnknown never gives an error, since more pods than were counted may free the budget.
func blockingUnknown(pass *lint.Pass, budget *cluster.Budget, census cluster.Census) (lint.Report, bool) {
	if budget.Computed() {
		return lint.Report{}, false
	}
	if budget.Limit.AlwaysBlocks() {
		return blocked(pass, budget, census, lint.Warning, "allows no eviction however many pods there are, so a node drain hangs"), true
	}
	daemons := budget.Selection.Unscaled
	missing := budget.Limit.Pods(0) + 1 - census.Pods
	if budget.Limit.NeedsScale() || missing < 2 || !slices.ContainsFunc(daemons[:min(len(daemons), mostRelated)], func(w *cluster.Workload) bool { return w.Lifetime == cluster.PerNode }) {
		return lint.Report{}, false
	}
	return lint.Report{
		Severity: lint.Note,
		Message:  fmt.Sprintf("%s allows no eviction unless there are at least %d DaemonSet pods", budget, missing),
		Related:  countPlaces(budget),
		Remedies: advice("leave DaemonSet pods out of the budget, since a drain skips them, or pass --nodes for a verdict"),
	}, true
}

func blocked(pass *lint.Pass, budget *cluster.Budget, census cluster.Census, severity lint.Severity, consequence string) lint.Report {
	report := lint.Report{
		Severity: severity,
		Message:  onPlatform(pass, budget.String()+" "+consequence),
		Label:    arithmetic(budget, census),
		Related:  countPlaces(budget),
	}
	if operator := budget.Operator; operator != nil && operator.Computed {
		report.Remedies = advice("let the operator's budget allow one pod to be unavailable")
		if w := budget.Selection.Workloads[0]; operator.HandsOver && w.Replicas.Editable {
			report.Remedies = []lint.Remedy{raiseTo(w, 2)}
		}
		return report
	}
	more := raiseUntil(budget, func(census cluster.Census) bool { return !budget.Limit.Blocks(census) })
	looser := useLimit(budget, limitAllowingOne(budget))
	if census.Pods == 1 && !census.Unknown {
		looser.Text += " and accept that the one pod is down while it moves"
		report.Remedies = slices.Concat(more, []lint.Remedy{looser})
	} else {
		report.Remedies = slices.Concat([]lint.Remedy{looser}, more)
	}
	return report
}

// arithmetic shows how the controller arrives at zero.
func arithmetic(budget *cluster.Budget, census cluster.Census) string {
	limit := budget.Limit
	needed := limit.Status(census).DesiredHealthy
	switch {
	case limit.Field == "":
		return "with neither minAvailable nor maxUnavailable, the controller allows 0 evictions"
	case budget.Computed():
		return fmt.Sprintf("the operator sets minAvailable: %d for %s", needed, phrase.Count(census.Pods, "pod"))
	case limit.NeedsScale() && census.Scale > census.Pods && !limit.AlwaysBlocks():
		return fmt.Sprintf("this counts from all %d replicas, so %d must stay, but the selector takes %d", census.Scale, needed, census.Pods)
	case limit.Field == cluster.MaxUnavailable:
		return "no pod may ever be unavailable"
	case limit.AlwaysBlocks():
		return "every pod must stay, however many there are"
	case limit.IsPercent():
		return fmt.Sprintf("%s of %s rounds up to %d", limit.Value.String(), phrase.Count(census.Scale, "pod"), needed)
	case needed > census.Pods:
		return fmt.Sprintf("%d pods must stay, and it selects only %d", needed, census.Pods)
	default:
		return fmt.Sprintf("%d of %s must stay", needed, phrase.Count(census.Pods, "pod"))
	}
}
