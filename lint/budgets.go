package lint

import (
	"github.com/pdblint/pdblint/lint/cluster"
)

// A BudgetRow is a budget as kubectl get pdb would print it. A count that the input cannot decide is nil.
type BudgetRow struct {
	Scope              string `json:"scope"`
	Namespace          string `json:"namespace"`
	Name               string `json:"name"`
	MinAvailable       string `json:"minAvailable,omitzero"`
	MaxUnavailable     string `json:"maxUnavailable,omitzero"`
	ExpectedPods       *int64 `json:"expectedPods"`
	CurrentHealthy     *int64 `json:"currentHealthy"`
	DesiredHealthy     *int64 `json:"desiredHealthy"`
	DisruptionsAllowed *int64 `json:"disruptionsAllowed"`
	// Covers names, as KIND/NAME, the first of the Workloads whose pods it selects.
	Covers    []string `json:"covers"`
	Workloads int      `json:"workloads"`
	// Remarks say what the numbers do not.
	Remarks []string `json:"remarks,omitempty"`
	// Rejected says that the API server refuses the budget, so that it has no status.
	Rejected bool `json:"-"`
}

// mostCovered bounds the workloads that one row names.
const mostCovered = 20

func budgetRows(scope string, model *cluster.Cluster) []BudgetRow {
	var rows []BudgetRow
	for _, standing := range model.Standings() {
		budget := standing.Budget
		row := BudgetRow{
			Scope: scope, Namespace: budget.Namespace, Name: budget.Name, Covers: []string{}, Workloads: len(budget.Selection.Workloads),
			ExpectedPods: standing.ExpectedPods, CurrentHealthy: standing.CurrentHealthy,
			DesiredHealthy: standing.DesiredHealthy, DisruptionsAllowed: standing.DisruptionsAllowed,
		}
		switch budget.Limit.Field {
		case cluster.MinAvailable:
			row.MinAvailable = budget.Limit.Value.String()
		case cluster.MaxUnavailable:
			row.MaxUnavailable = budget.Limit.Value.String()
		}
		autoscaled := false
		for _, w := range budget.Selection.Workloads[:min(row.Workloads, mostCovered)] {
			row.Covers = append(row.Covers, w.Kind+"/"+w.OwnName())
			autoscaled = autoscaled || w.Replicas.Autoscaler != nil
		}
		remark := func(applies bool, text string) {
			if applies {
				row.Remarks = append(row.Remarks, text)
			}
		}
		remark(standing.Failed, "a pod's owner has no scale")
		remark(standing.Overlapped, "shares pods with another budget")
		remark(autoscaled && !model.IsLive(), "at the autoscaler's floor")
		remark(budget.Operator != nil, "made by an operator")
		remark(budget.APIVersion == cluster.BetaAPI && !model.Target.Version.Before(25), "its API is no longer served")
		if doubt := standing.Doubt; doubt != "" {
			row.Remarks = append(row.Remarks, doubt)
		}
		rows = append(rows, row)
	}
	for _, budget := range model.Rejected {
		rows = append(rows, BudgetRow{Scope: scope, Namespace: budget.Namespace, Name: budget.Name, Rejected: true, Remarks: []string{budget.Faults[0].Message}})
	}
	return rows
}
