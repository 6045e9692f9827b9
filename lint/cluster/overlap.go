package cluster

import (
	"cmp"
	"slices"
)

// An Overlap is a budget that shares pods with another one, so that the Eviction API refuses them.
type Overlap struct {
	// Budget is the one to change: not an operator's, and the one that selects more.
	Budget, With *Budget
	Pods         *PodGroup
}

// Overlaps returns at most one overlap for each budget.
func (c *Cluster) Overlaps() []Overlap {
	search := overlapSearch{keepers: map[*Selection]*Budget{}, settled: map[*Selection]bool{}, blamed: map[*Budget]bool{}}
	// Pods that are always there come first, so that an overlap is shown where it is certain.
	for _, passing := range []bool{false, true} {
		for _, w := range c.Workloads {
			for _, group := range w.Groups {
				if group.Passing() == passing && group.isShared() && group.mayHavePods() {
					search.settle(group)
				}
			}
		}
	}
	return search.found
}

type overlapSearch struct {
	found []Overlap
	// keepers holds each selection's budget with the best claim.
	keepers map[*Selection]*Budget
	// settled holds the selections whose other budgets have been blamed.
	settled map[*Selection]bool
	blamed  map[*Budget]bool
}

func (s *overlapSearch) keeperOf(selection *Selection) *Budget {
	if s.keepers[selection] == nil {
		s.keepers[selection] = slices.MinFunc(selection.Budgets, compareClaims)
	}
	return s.keepers[selection]
}

// settle leaves a group's pods to one budget, and blames the others.
func (s *overlapSearch) settle(group *PodGroup) {
	keeper := s.keeperOf(slices.MinFunc(group.Selections, func(a, b *Selection) int { return compareClaims(s.keeperOf(a), s.keeperOf(b)) }))
	for _, selection := range group.Selections {
		budgets := selection.Budgets
		if s.settled[selection] {
			budgets = []*Budget{s.keeperOf(selection)}
		}
		s.settled[selection] = true
		for _, budget := range budgets {
			if !s.blamed[budget] && budget != keeper {
				s.blamed[budget], s.found = true, append(s.found, Overlap{budget, keeper, group})
			}
		}
	}
}

func (g *PodGroup) isShared() bool {
	return len(g.Selections) > 1 || len(g.Selections) == 1 && len(g.Selections[0].Budgets) > 1
}

// compareClaims orders budgets by their right to pods that they share.
func compareClaims(a, b *Budget) int {
	handWritten := func(budget *Budget) int {
		if budget.Operator == nil {
			return 1
		}
		return 0
	}
	requirements := func(budget *Budget) int {
		all, _ := budget.Selector.Requirements()
		return len(all)
	}
	return cmp.Or(
		handWritten(a)-handWritten(b),
		len(a.Selection.Groups)-len(b.Selection.Groups),
		min(1, requirements(b))-min(1, requirements(a)),
		compareObjects(a.Object, b.Object),
	)
}

func (g *PodGroup) mayHavePods() bool {
	replicas := g.Workload.Replicas
	return replicas.Unknown || g.Pods(replicas.Max) > 0 || g.Passing() && replicas.Max > 0
}
