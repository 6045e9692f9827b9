package lint_test

import (
	"context"
	"fmt"
	"log"

	"github.com/pdblint/pdblint/checks"
	"github.com/pdblint/pdblint/lint"
)

// A program can run a check of its own beside the built-in ones.
func Example() {
	teamLabel := &lint.Check{
		ID:       "pdb-team-label",
		Severity: lint.Warning,
		Page:     "The budget does not say whom to call when it holds a drain.",
		Run: func(pass *lint.Pass) {
			for _, budget := range pass.Budgets {
				if budget.Labels["team"] == "" {
					pass.Report(lint.Report{
						Object:  budget.Object,
						At:      budget.Field("metadata", "labels"),
						Message: fmt.Sprintf("%s has no team label", budget),
					})
				}
			}
		},
	}
	result, err := lint.Run(context.Background(), checks.All().With(teamLabel), lint.Options{Dir: "../testdata/example"})
	if err != nil {
		log.Fatal(err)
	}
	for _, finding := range result.Findings {
		fmt.Printf("%s: %s: %s\n", finding.Location, finding.Severity, finding.Message)
	}
	// Output:
	// pdb.yaml:7:17: error: PodDisruptionBudget shop/web allows no eviction, so a node drain hangs
	// pdb.yaml:3:1: warning: PodDisruptionBudget shop/web has no team label
}
