package checks

import (
	"fmt"
	"slices"

	"github.com/pdblint/pdblint/lint"
	"github.com/pdblint/pdblint/lint/cluster"
)

var duplicateObject = paged(lint.Check{ID: "duplicate-object", Severity: lint.Warning, Run: runDuplicateObject})

func runDuplicateObject(pass *lint.Pass) {
	reported := map[cluster.Identity]bool{}
	for _, duplicate := range slices.Backward(pass.Duplicates) {
		later := duplicate.Later
		reference := cluster.Reference{APIVersion: later.APIVersion, Kind: later.Kind, Name: later.Name}
		if reported[later.Identity()] || later.Kind != cluster.BudgetKind && len(pass.WorkloadsOf(reference, later.Namespace)) == 0 {
			continue
		}
		reported[later.Identity()] = true
		pass.Report(lint.Report{
			Object:   later,
			Message:  fmt.Sprintf("%s is defined twice, and only the last definition counts", later),
			At:       later.NameField(),
			Label:    "this one is applied last",
			Related:  []lint.Related{{At: duplicate.Earlier.NameField(), Label: "this one is overwritten"}},
			Remedies: advice("rename or remove one of them"),
		})
	}
}
