package checks

import (
	"fmt"

	"github.com/pdblint/pdblint/lint"
	"github.com/pdblint/pdblint/lint/cluster"
)

var pdbSelectsNothing = paged(lint.Check{ID: "pdb-selects-nothing", Severity: lint.Warning, Run: runPDBSelectsNothing})

func runPDBSelectsNothing(pass *lint.Pass) {
	if pass.UnreadWorkload() {
		return
	}
	for _, budget := range pass.Budgets {
		if len(budget.Selection.Groups) > 0 || budget.Operator != nil || budget.SelectsAll() || selectsLivePod(pass, budget) {
			continue
		}
		report := lint.Report{
			Object:   budget.Object,
			Message:  fmt.Sprintf("%s selects no pod, so it guards nothing", budget),
			At:       budget.SelectorAt,
			Label:    "no pod template in namespace " + budget.Namespace + " has these labels",
			Remedies: []lint.Remedy{{Text: "correct the selector"}, {Text: "lint the budget together with its workload"}},
		}
		if budget.Stated == nil {
			report.Label = "a budget without a selector matches no pod"
		} else if budget.StatesEmptySelector() {
			report.Label = "in " + cluster.BetaAPI + " an empty selector matches no pod"
		}
		owner := pass.MayOwnPods(budget)
		switch miss, near := pass.NearMiss(budget); {
		case near && namespaceInDoubt(pass, budget, miss):
			continue
		case near:
			explainMiss(&report, budget, miss)
			// An operator may add labels, or pods, that pdblint does not know of.
			if owner == nil && !miss.Workload.Pod.Partial {
				report.Severity = lint.Error
			}
		case owner != nil:
			report.Severity = lint.Note
			report.Message = fmt.Sprintf("%s selects no pod that pdblint can see, and was not checked; %s %s may own its pods", budget, owner.Kind, owner.Name)
			report.Remedies = advice("describe the kind under kinds in .pdblint.yaml")
		}
		pass.Report(report)
	}
}

func selectsLivePod(pass *lint.Pass, budget *cluster.Budget) bool {
	for range pass.LivePods(budget.Namespace, budget.Selector) {
		return true
	}
	return false
}

func explainMiss(report *lint.Report, budget *cluster.Budget, miss cluster.NearMiss) {
	w := miss.Workload
	report.Message = fmt.Sprintf("%s selects no pod, so %s is unguarded", budget, w)
	report.Related = []lint.Related{{At: w.Pod.LabelsAt, Label: "the pods' labels"}}
	own := ownSelector(w)
	report.Remedies = []lint.Remedy{set("use selector: "+own, budget.SelectorAt, own)}
	if miss.Key != "" {
		report.At, report.Label = budget.RequirementAt(miss.Key), podLabel(w, miss.Key)
		if _, ok := w.Pod.Labels[miss.Key]; ok {
			report.Related[0].At = w.Pod.LabelsAt.Child(miss.Key)
		}
	}
	switch miss.Kind {
	case cluster.OtherNamespace:
		at := budget.Field("metadata", "namespace")
		report.At, report.Label = at, "a budget sees only its own namespace, "+budget.Namespace
		report.Related = []lint.Related{{At: w.Field("metadata", "namespace"), Label: "the matching pods are in " + w.Namespace}}
		report.Remedies = []lint.Remedy{set("give the budget namespace: "+w.Namespace, at, w.Namespace)}
	case cluster.OnWorkloadOnly:
		report.Related = append(report.Related, lint.Related{At: w.Field("metadata", "labels", miss.Key), Label: "this labels the " + w.Kind + " itself, not its pods"})
	case cluster.Misspelled:
		meant := miss.MeantKey + ": " + scalar(miss.MeantValue)
		report.Label, report.Related[0].At = "the pods have "+meant, w.Pod.LabelsAt.Child(miss.MeantKey)
		if _, plain := budget.Stated.MatchLabels[miss.Key]; plain {
			edits := []lint.Edit{{At: report.At}, {At: budget.SelectorAt.Child("matchLabels", miss.MeantKey), Value: scalar(miss.MeantValue)}}
			report.Remedies = []lint.Remedy{{Text: "select " + meant, Edits: edits}}
		}
	case cluster.SameName:
	}
}
