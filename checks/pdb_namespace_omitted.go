package checks

import (
	"fmt"

	"github.com/pdblint/pdblint/lint"
	"github.com/pdblint/pdblint/lint/cluster"
)

var pdbNamespaceOmitted = paged(lint.Check{ID: "pdb-namespace-omitted", Severity: lint.Warning, Run: runPDBNamespaceOmitted})

func runPDBNamespaceOmitted(pass *lint.Pass) {
	if pass.Target.Namespace != "" {
		return
	}
	for _, budget := range pass.Budgets {
		var w *cluster.Workload
		if miss, near := pass.NearMiss(budget); near && namespaceInDoubt(pass, budget, miss) {
			w = miss.Workload
		} else if selected := budget.Selection.Workloads; len(selected) > 0 {
			w = selected[0]
		}
		if w == nil || w.StatesNamespace == budget.StatesNamespace || w.APIVersion == "" || budget.Operator != nil {
			continue
		}
		stating, silent := w.Object, budget.Object
		if budget.StatesNamespace {
			stating, silent = silent, stating
		}
		at := silent.Field("metadata", "namespace")
		pass.Report(lint.Report{
			Object:  budget.Object,
			Message: fmt.Sprintf("%s %s and %s meet only if they are applied in namespace %s, which just one of them names", budget.Kind, budget.Name, short(w), stating.Namespace),
			At:      at,
			Label:   "this goes to whichever namespace is current",
			Related: []lint.Related{{At: stating.Field("metadata", "namespace"), Label: "this always goes to " + stating.Namespace}},
			Remedies: []lint.Remedy{
				set("add namespace: "+stating.Namespace, at, scalar(stating.Namespace)),
				{Text: "tell pdblint where it is applied with --namespace"},
			},
		})
	}
}

// namespaceInDoubt reports whether a budget and a workload are only apart because the namespace of one was guessed.
func namespaceInDoubt(pass *lint.Pass, budget *cluster.Budget, miss cluster.NearMiss) bool {
	return miss.Kind == cluster.OtherNamespace && pass.Target.Namespace == "" && budget.StatesNamespace != miss.Workload.StatesNamespace
}
