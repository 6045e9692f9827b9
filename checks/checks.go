// Package checks holds pdblint's built-in checks: one file and one page each.
package checks

import (
	"embed"

	"github.com/pdblint/pdblint/lint"
)

// All lists the checks, the gravest first.
func All() lint.Registry {
	return lint.Registry{
		pdbInvalid,
		pdbBlocksDrain,
		pdbOverlap,
		pdbUnscalableOwner,
		pdbRemovedAPI,
		quotaRejectsPod,
		pdbSelectsNothing,
		pdbBreaksQuorum,
		pdbAllowsOutage,
		pdbEmptySelector,
		duplicateObject,
		podUnmanaged,
		podPinnedToNode,
		podToleratesCordon,
		pdbMissing,
		pdbNamespaceOmitted,
		pdbSpansWorkloads,
		pdbSelectorVolatile,
		quotaBlocksReplacement,
		spreadBlocksReplacement,
		rolloutDeadlock,
		rolloutExceedsBudget,
		spreadSelectorMismatch,
		replicasFightAutoscaler,
		gracePeriodTooShort,
		gracePeriodTooLong,
		readinessProbeMissing,
		singleReplica,
		replicasNotSpread,
		pdbIgnoresAutoscaling,
		pdbEvictsRecoveringPod,
		podBlocksAutoscaler,
		podLocalStorage,
		prestopMissing,
		pdbUnhealthyPolicy,
		lint.UnusedIgnore,
	}
}

//go:embed pages/*.md
var pages embed.FS

// paged gives a check the page that bears its id.
func paged(check lint.Check) *lint.Check {
	page, err := pages.ReadFile("pages/" + check.ID + ".md")
	if err != nil {
		panic(err)
	}
	check.Page = string(page)
	return &check
}
