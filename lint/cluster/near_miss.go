package cluster

import (
	"slices"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/selection"
)

// A MissKind is a way in which a selector just fails to match.
type MissKind uint8

// The kinds of near miss.
const (
	OtherNamespace MissKind = iota // the pods match, in another namespace
	OnWorkloadOnly                 // a label is on the workload but not on its pod template
	Misspelled                     // a label's key or value is slightly off
	SameName                       // the workload has the budget's name, but other labels
)

// A NearMiss is an unguarded workload that a budget which selects nothing was likely meant for.
type NearMiss struct {
	Kind     MissKind
	Workload *Workload
	// Key is the selector's label that fails. For a misspelling, the pods have MeantKey: MeantValue.
	Key                  string
	MeantKey, MeantValue string
}

// strays indexes the workloads that no budget guards. It is built only if a budget selects nothing.
type strays struct {
	anywhere    *index[*Workload]
	byNamespace map[string]*namespaceStrays
}

type namespaceStrays struct {
	byPodLabels, byOwnLabels *index[*Workload]
	byName                   map[string]*Workload
	spellings                func() spellings
}

// findStrays indexes the workloads for the budgets that select nothing.
func (c *Cluster) findStrays(idle []*Budget) *strays {
	found := &strays{anywhere: newIndexFor[*Workload](idle), byNamespace: map[string]*namespaceStrays{}}
	for namespace, budgets := range byNamespace(idle, func(b *Budget) string { return b.Namespace }) {
		local := &namespaceStrays{byPodLabels: newIndex[*Workload](), byOwnLabels: newIndexFor[*Workload](budgets), byName: map[string]*Workload{}}
		local.spellings = sync.OnceValue(func() spellings { return indexSpellings(local.byPodLabels.known()) })
		found.byNamespace[namespace] = local
	}
	for _, w := range c.Workloads {
		podLabels := w.Groups[0].Labels
		if w.Guarded() || w.Lifetime != LongRunning || !w.Runs() {
			continue
		}
		found.anywhere.add(w, podLabels)
		if local := found.byNamespace[w.Namespace]; local != nil {
			local.byPodLabels.add(w, podLabels)
			if podsHaveAll := labels.ValidatedSetSelector(w.Labels).Matches(podLabels); !podsHaveAll {
				local.byOwnLabels.add(w, labels.Merge(podLabels, w.Labels))
			}
			local.byName[w.Name] = w
		}
	}
	return found
}

// NearMiss looks for the workload that a budget which selects nothing was meant for.
func (c *Cluster) NearMiss(budget *Budget) (NearMiss, bool) {
	if len(budget.Selection.Groups) > 0 {
		return NearMiss{}, false
	}
	miss, near := c.nearMisses()[budget]
	return miss, near
}

// findNearMisses searches once for all budgets, so that its indexes can go.
func (c *Cluster) findNearMisses() map[*Budget]NearMiss {
	idle := slices.DeleteFunc(slices.Clone(c.Budgets), func(b *Budget) bool { return len(b.Selection.Groups) > 0 })
	found, misses := c.findStrays(idle), map[*Budget]NearMiss{}
	for _, budget := range idle {
		if miss, near := found.nearMiss(budget); near {
			misses[budget] = miss
		}
	}
	return misses
}

func (found *strays) nearMiss(budget *Budget) (NearMiss, bool) {
	requirements, selectable := budget.Selector.Requirements()
	local := found.byNamespace[budget.Namespace]
	if selectable && slices.ContainsFunc(requirements, func(r labels.Requirement) bool { return demandsValue(&r) }) {
		if miss, ok := local.mislabelled(budget.Selector, requirements); ok {
			return miss, true
		}
		for w := range found.anywhere.matches(budget.Selector) {
			return NearMiss{Kind: OtherNamespace, Workload: w}, true
		}
	}
	for _, name := range []string{budget.Name, strings.TrimSuffix(budget.Name, "-pdb"), strings.TrimPrefix(budget.Name, "pdb-")} {
		if w := local.byName[name]; w != nil {
			return NearMiss{Kind: SameName, Workload: w, Key: failingKey(requirements, w)}, true
		}
	}
	return NearMiss{}, false
}

func failingKey(requirements labels.Requirements, w *Workload) string {
	for _, requirement := range requirements {
		if !requirement.Matches(w.Groups[0].Labels) {
			return requirement.Key()
		}
	}
	return ""
}

func (s *namespaceStrays) mislabelled(selector labels.Selector, requirements labels.Requirements) (NearMiss, bool) {
	for w := range s.byOwnLabels.matches(selector) {
		return NearMiss{Kind: OnWorkloadOnly, Workload: w, Key: failingKey(requirements, w)}, true
	}
	for i, requirement := range requirements {
		values := requirement.ValuesUnsorted()
		if !demandsValue(&requirement) || len(values) != 1 {
			continue
		}
		for _, meant := range s.spellings().resembling(label{requirement.Key(), values[0]}) {
			mended, err := labels.NewRequirement(meant.key, selection.Equals, []string{meant.value})
			if err != nil {
				continue
			}
			others := slices.Delete(slices.Clone(requirements), i, i+1)
			for w := range s.byPodLabels.matches(labels.NewSelector().Add(append(others, *mended)...)) {
				return NearMiss{Kind: Misspelled, Workload: w, Key: requirement.Key(), MeantKey: meant.key, MeantValue: meant.value}, true
			}
		}
	}
	return NearMiss{}, false
}
