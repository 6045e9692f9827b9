package source

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/pdblint/pdblint/lint/phrase"
	"github.com/pdblint/pdblint/lint/source/internal/helm"
	"github.com/pdblint/pdblint/lint/source/internal/kustomize"
)

// discover makes a scope of each chart and kustomization that stands alone. claimed holds the
// paths that a declared scope has taken.
func (f *finder) discover(found harvest, claimed map[string]bool) {
	built, loose := f.sort(found, claimed)
	for _, unit := range built {
		f.Scopes = append(f.Scopes, Scope{Name: unit.Name, Units: []*Unit{unit}})
	}
	f.Loose = loose
}

// sort divides a harvest into what is built and what is read as it is.
func (f *finder) sort(found harvest, claimed map[string]bool) (built, loose []*Unit) {
	for _, k := range f.outermostKustomizations(found) {
		if !claimed[k.Dir] {
			built = append(built, f.kustomizationUnit(k))
		}
	}
	for _, chart := range f.outermostCharts(found) {
		if claimed[chart.Dir] {
			continue
		}
		built = append(built, f.chartUnit(chart, Declared{}))
		if others := chart.OtherValues(); len(others) > 0 && len(f.Helm.Values) == 0 {
			f.Notices = append(f.Notices, fmt.Sprintf("chart %s was checked without %s; pass --values, or list its scopes in .pdblint.yaml",
				f.tree.Name(chart.Dir), phrase.List(others)))
		}
	}
	for _, path := range found.files {
		switch {
		case claimed[path]:
		case found.named[path]:
			loose = append(loose, f.fileUnit(path, true))
		case f.parts[path]:
		case f.parts[filepath.Dir(path)]:
			// It is a patch that is switched off, or the like, and would be nonsense as a whole object.
			f.skip(path, "no kustomization lists it, though its folder is a kustomization's")
		default:
			loose = append(loose, f.fileUnit(path, false))
		}
	}
	return built, loose
}

func (f *finder) skip(path, why string) { f.Skipped = append(f.Skipped, f.tree.Name(path)+": "+why) }

// outermostKustomizations returns those that no other includes, and notes the parts of them all.
func (f *finder) outermostKustomizations(found harvest) []*kustomize.Kustomization {
	included := map[*kustomize.Kustomization]bool{}
	var roots []*kustomize.Kustomization
	all := f.graph.Load(slices.Compact(found.kustomizations)...)
	for _, k := range all {
		for _, part := range k.Closure() {
			// In a cycle, the first stays a root, so that kustomize can refuse it.
			if part != k && !k.IsComponent() && !included[k] {
				included[part] = true
			}
			f.parts[part.Dir] = true
			for _, file := range part.Files {
				f.parts[file], f.parts[filepath.Dir(file)] = true, true
			}
		}
	}
	for _, k := range all {
		switch {
		case found.named[k.Dir] || !included[k] && !k.IsComponent():
			roots = append(roots, k)
		case !included[k]:
			f.skip(k.Dir, "a component that no kustomization here uses")
		}
	}
	return roots
}

// outermostCharts leaves out library charts, and those that another chart depends on.
func (f *finder) outermostCharts(found harvest) []*helm.Chart {
	var charts []*helm.Chart
	dependencies := map[string]bool{}
	for _, dir := range found.charts {
		chart := helm.Load(f.tree, dir)
		charts = append(charts, chart)
		for _, local := range chart.Local {
			dependencies[local] = true
		}
	}
	return slices.DeleteFunc(charts, func(chart *helm.Chart) bool {
		switch {
		case chart.Library:
			f.skip(chart.Dir, "a library chart")
		case dependencies[chart.Dir] && !found.named[chart.Dir]:
			f.skip(chart.Dir, "a subchart")
		default:
			return false
		}
		return true
	})
}

// declaredScopes adds the configuration's scopes that lie in what was asked for, and returns the
// paths that they take.
func (f *finder) declaredScopes(ctx context.Context) map[string]bool {
	claimed := map[string]bool{}
	for _, declared := range f.Declared {
		inputs := declared.inputs()
		if !slices.ContainsFunc(inputs, f.Covers) {
			continue
		}
		if i := slices.IndexFunc(inputs, func(path string) bool { return !f.tree.Contains(path) }); i >= 0 {
			f.Problems = append(f.Problems, unreadable(f.tree.Name(inputs[i]), errors.New("a scope lists it, but it is outside the linted tree")))
			continue
		}
		scope := Scope{Name: declared.Name, Namespace: declared.Namespace, Paths: declared.Paths}
		if declared.Chart != "" {
			claimed[declared.Chart] = true
			scope.Units = append(scope.Units, f.chartUnit(helm.Load(f.tree, declared.Chart), declared))
		}
		found := f.walk(ctx, declared.Paths)
		built, loose := f.sort(found, nil)
		scope.Units = slices.Concat(scope.Units, built, loose)
		for _, path := range slices.Concat(found.files, found.kustomizations, found.charts, declared.Helm.Values) {
			claimed[path] = true
		}
		var names []string
		for _, path := range declared.Paths {
			names = append(names, f.tree.Name(path))
		}
		if declared.Chart != "" {
			names = slices.Insert(names, 0, scope.Units[0].Name)
		}
		scope.Name = cmp.Or(scope.Name, phrase.List(names))
		f.Scopes = append(f.Scopes, scope)
	}
	return claimed
}
