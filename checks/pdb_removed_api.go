package checks

import (
	"fmt"
	"slices"

	"github.com/pdblint/pdblint/lint"
	"github.com/pdblint/pdblint/lint/cluster"
)

var pdbRemovedAPI = paged(lint.Check{ID: "pdb-removed-api", Severity: lint.Error, Run: runPDBRemovedAPI})

func runPDBRemovedAPI(pass *lint.Pass) {
	if pass.Target.Version.Before(25) {
		return
	}
	for _, budget := range slices.Concat(pass.Budgets, pass.Rejected) {
		if budget.APIVersion != cluster.BetaAPI {
			continue
		}
		at := budget.Field("apiVersion")
		remedy := set("use apiVersion: policy/v1", at, "policy/v1")
		if budget.StatesEmptySelector() {
			remedy.Text += " and fill in the selector: an empty one matches no pod here, and every pod there"
		}
		pass.Report(lint.Report{
			Object:   budget.Object,
			Message:  fmt.Sprintf("%s cannot be applied: its API is no longer served", budget),
			At:       at,
			Label:    "removed in Kubernetes 1.25",
			Remedies: []lint.Remedy{remedy},
		})
	}
}
