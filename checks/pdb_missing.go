package checks

import (
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/pdblint/pdblint/lint"
	"github.com/pdblint/pdblint/lint/cluster"
	"github.com/pdblint/pdblint/lint/manifest"
)

var pdbMissing = paged(lint.Check{
	ID: "pdb-missing", Severity: lint.Warning, Run: runPDBMissing,
	Aliases: []string{
		"kube-score:deployment-has-poddisruptionbudget", "kube-score:statefulset-has-poddisruptionbudget", "polaris:missingPodDisruptionBudget",
	},
})

func runPDBMissing(pass *lint.Pass) {
	if pass.Unread(cluster.BudgetKind) {
		return
	}
	meant := meantToBeGuarded(pass)
	for w := range running(pass) {
		// Pods without a scale are an operator's, whose budget comes with a resource that may be elsewhere.
		if w.Replicas.Min < 2 || w.Guarded() || meant[w] || !w.HasScale {
			continue
		}
		spec := "{maxUnavailable: 1, selector: " + ownSelector(w) + "}"
		whole := fmt.Sprintf("{apiVersion: policy/v1, kind: %s, metadata: {name: %s, namespace: %s}, spec: %s}", cluster.BudgetKind, w.OwnName(), w.Namespace, spec)
		count := countPlace(w)
		pass.Report(lint.Report{
			Object:   w.Object,
			Key:      w.Part,
			Message:  fmt.Sprintf("%s has no PodDisruptionBudget, so node drains may evict all %d of its pods at once", w, w.Replicas.Min),
			At:       count.At,
			Label:    count.Label,
			Remedies: []lint.Remedy{set("add a budget with spec: "+spec, w.Field(), whole)},
		})
	}
}

// meantToBeGuarded finds the workloads whose budget is rejected or just misses them. That has a finding of its own.
func meantToBeGuarded(pass *lint.Pass) map[*cluster.Workload]bool {
	meant := map[*cluster.Workload]bool{}
	for _, budget := range pass.Budgets {
		if miss, near := pass.NearMiss(budget); near {
			meant[miss.Workload] = true
		}
	}
	tried := map[string]bool{}
	for _, budget := range pass.Rejected {
		selector := budget.Selector
		if slices.ContainsFunc(budget.Faults, func(fault manifest.Fault) bool { return slices.Contains(fault.Path, "selector") }) {
			selector = labels.Everything() // Its selector is the fault, so it could be meant for any pod.
		}
		if key := budget.Namespace + "/" + selector.String(); !tried[key] {
			tried[key] = true
			for group := range pass.Selected(budget.Namespace, selector) {
				meant[group.Workload] = true
			}
		}
	}
	return meant
}
