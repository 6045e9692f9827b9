package checks

import (
	"fmt"

	"github.com/pdblint/pdblint/lint"
)

var pdbEmptySelector = paged(lint.Check{ID: "pdb-empty-selector", Severity: lint.Warning, Run: runPDBEmptySelector})

func runPDBEmptySelector(pass *lint.Pass) {
	for _, budget := range pass.Budgets {
		if !budget.SelectsAll() {
			continue
		}
		remedies := advice("select one workload's pods with matchLabels")
		if all := budget.Selection.Workloads; len(all) == 1 && len(all[0].SelectorLabels()) > 0 {
			own := ownSelector(all[0])
			remedies = []lint.Remedy{set("use selector: "+own, budget.SelectorAt, own)}
		}
		pass.Report(lint.Report{
			Object:   budget.Object,
			Message:  fmt.Sprintf("%s selects every pod in its namespace, so any other budget or Job there can stop a node drain", budget),
			At:       budget.SelectorAt,
			Label:    "an empty selector matches all pods",
			Remedies: remedies,
		})
	}
}
