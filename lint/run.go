package lint

import (
	"context"
	"fmt"
	"slices"

	"github.com/pdblint/pdblint/lint/cluster"
	"github.com/pdblint/pdblint/lint/internal/parallel"
	"github.com/pdblint/pdblint/lint/manifest"
	"github.com/pdblint/pdblint/lint/phrase"
	"github.com/pdblint/pdblint/lint/source"
)

// A Result is what a run found, and how much it looked at.
type Result struct {
	*Input
	// Findings has the one that matters most first.
	Findings []Finding
	// Checks are the ones that ran.
	Checks Registry
	// Budgets is filled in if Options.Budgets asks for it.
	Budgets []BudgetRow

	BudgetsChecked, WorkloadsChecked int
	// Ignored counts the findings that an ignore hid, and Known those that a baseline or a git ref did.
	Ignored, Known int
	// Compared says that there was a baseline or a git ref.
	Compared bool
}

// Count is the number of findings of a severity.
func (r *Result) Count(severity Severity) int {
	count := 0
	for i := range r.Findings {
		if r.Findings[i].Severity == severity {
			count++
		}
	}
	return count
}

// Run reads the manifests and runs the registry's enabled checks. Input that cannot be read is no
// error: it is among the result's Problems, and the rest is still checked.
func Run(ctx context.Context, registry Registry, options Options) (*Result, error) {
	if err := registry.validate(); err != nil {
		return nil, err
	}
	request, err := options.request()
	if err != nil {
		return nil, err
	}
	runner := runner{registry: registry, options: &options}
	var result *Result
	if options.Since == "" {
		result, err = runner.run(ctx, request, &loader{only: options.Touched})
	} else {
		result, err = runner.runSince(ctx, request)
	}
	if err == nil {
		result.Compared = options.Baseline != nil || options.Since != ""
		result.hide(func(finding *Finding) bool { return finding.isIn(options.Baseline) })
	}
	return result, err
}

func (f *Finding) isIn(fingerprints map[string]bool) bool {
	return !slices.ContainsFunc(f.Fingerprints, func(fingerprint string) bool { return !fingerprints[fingerprint] })
}

func (r *Result) hide(known func(*Finding) bool) {
	kept := r.Findings[:0]
	for i := range r.Findings {
		if !known(&r.Findings[i]) {
			kept = append(kept, r.Findings[i])
		}
	}
	r.Findings, r.Known = kept, r.Known+len(r.Findings)-len(kept)
}

type runner struct {
	registry Registry
	options  *Options
}

func (r runner) run(ctx context.Context, request source.Request, load *loader) (*Result, error) {
	checks := r.registry.Enabled(&r.options.Config)
	load.options, load.services = r.options, slices.ContainsFunc(checks, func(check *Check) bool { return check.NeedsServices })
	input, err := load.load(ctx, request)
	if err != nil {
		return nil, err
	}
	result := &Result{Input: input, Checks: checks}
	ignores := newIgnores(&r.options.Config, r.registry, input.plan)

	var findings, ignored [][]Finding
	var budgets, workloads []*cluster.Object
	var elsewhere []string
	for _, each := range parallel.Map(input.scopes(), func(scope *Scope) outcome { return r.check(scope, checks, ignores) }) {
		findings, ignored = append(findings, each.findings), append(ignored, each.ignored)
		result.Problems, result.Budgets = append(result.Problems, each.problems...), append(result.Budgets, each.rows...)
		budgets, workloads, elsewhere = append(budgets, each.budgets...), append(workloads, each.workloads...), append(elsewhere, each.elsewhere...)
	}
	result.Findings, result.Ignored = merge(findings), len(merge(ignored))
	if checks.Find(UnusedIgnore.ID) != nil && len(result.Problems) == 0 {
		result.Findings = append(result.Findings, ignores.unused(checks, r.options.Touched == nil)...)
	}
	for i := range result.Findings {
		result.Findings[i].Severity = graded(&result.Findings[i], &r.options.Config)
	}
	sortFindings(result.Findings, checks)
	result.BudgetsChecked, result.WorkloadsChecked = len(distinct(budgets)), len(distinct(workloads))
	if len(elsewhere) > 0 {
		result.Notices = append(result.Notices, fmt.Sprintf("what %s would install was not checked; pipe it in: helm template CHART --values FILE | pdblint -", phrase.List(slices.Compact(slices.Sorted(slices.Values(elsewhere))))))
	}
	return result, context.Cause(ctx)
}

// distinct counts once an object of a file that several scopes share.
func distinct(objects []*cluster.Object) []*cluster.Object {
	type key struct {
		document *manifest.Document
		name     string
	}
	seen := make(map[key]bool, len(objects))
	return slices.DeleteFunc(objects, func(object *cluster.Object) bool {
		known := seen[key{object.Document, object.Name}]
		seen[key{object.Document, object.Name}] = true
		return known
	})
}
