package lint

import (
	"fmt"
	"slices"

	"github.com/pdblint/pdblint/lint/cluster"
	"github.com/pdblint/pdblint/lint/internal/parallel"
	"github.com/pdblint/pdblint/lint/manifest"
)

// An outcome is what the checks made of one scope.
type outcome struct {
	findings, ignored []Finding
	problems          []manifest.Problem
	rows              []BudgetRow
	budgets           []*cluster.Object
	workloads         []*cluster.Object
	elsewhere         []string
}

func (r runner) check(scope *Scope, checks Registry, ignores *ignores) outcome {
	model := scope.takeModel()
	var out outcome
	for _, object := range model.Elsewhere {
		out.elsewhere = append(out.elsewhere, object.String())
	}
	for _, budget := range slices.Concat(model.Budgets, model.Rejected) {
		out.budgets = append(out.budgets, budget.Object)
	}
	for _, workload := range model.Workloads {
		out.workloads = append(out.workloads, workload.Object)
	}
	if r.options.Budgets {
		out.rows = budgetRows(scope.Name, model)
	}
	local := ignores.in(scope, slices.Concat(out.budgets, out.workloads))
	out.addFindings(scope, out.runChecks(checks, model, scope), local)
	return out
}

// An entry is one report of a check, on its way to a finding.
type entry struct {
	check   *Check
	report  *Report
	ignored bool
}

func (out *outcome) runChecks(checks Registry, model *cluster.Cluster, scope *Scope) []*entry {
	type result struct {
		reports []Report
		err     error
	}
	var entries []*entry
	for i, each := range parallel.Map(checks, func(check *Check) (r result) {
		r.reports, r.err = runCheck(check, model)
		return r
	}) {
		if each.err != nil {
			out.problems = append(out.problems, manifest.Problem{Message: fmt.Sprintf("check %s failed on %s: %v", checks[i].ID, scope.Name, each.err)})
		}
		for j := range each.reports {
			entries = append(entries, &entry{check: checks[i], report: &each.reports[j]})
		}
	}
	return entries
}

// addFindings finds the lines of what the checks reported.
func (out *outcome) addFindings(scope *Scope, entries []*entry, ignores scopeIgnores) {
	findings := parallel.Map(entries, func(e *entry) Finding {
		finding := newFinding(e.check, e.report, scope)
		e.ignored = ignores.hides(&finding, e.report)
		return finding
	})
	out.findings = findings[:0]
	for i, finding := range findings {
		if entries[i].ignored {
			out.ignored = append(out.ignored, finding)
		} else {
			out.findings = append(out.findings, finding)
		}
	}
}

// runCheck keeps one check's panic from taking the others' findings with it.
func runCheck(check *Check, model *cluster.Cluster) (reports []Report, err error) {
	defer func() {
		if failure := recover(); failure != nil {
			reports, err = nil, fmt.Errorf("%v", failure)
		}
	}()
	pass := &Pass{Cluster: model}
	check.Run(pass)
	for i := range pass.Reports {
		// A report that names no field is about the whole object.
		if report := &pass.Reports[i]; report.At.Object == nil {
			report.At = report.Object.NameField()
		} else if report.Object == nil {
			report.Object = report.At.Object
		}
	}
	return pass.Reports, nil
}
