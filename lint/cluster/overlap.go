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
	var overlaps []Overlap
	blamed := map[*Budget]bool{}
	settled := map[*Selection]bool{}
	keepers := map[*Selection]*Budget{}
	keeperOf := func(s *Selection) *Budget {
		if keepers[s] == nil {
			keepers[s] = slices.MinFunc(s.Budgets, compareClaims)
		}
		return keepers[s]
	}
	// Pods that are always there come first, so that an overlap is shown where it is certain.
	for _, passing := range []bool{false, true} {
		for _, w := range c.Workloads {
			for _, group := range w.Groups {
				if len(group.Selections) == 0 || group.Passing() != passing || !group.mayHavePods() {
					continue
				}
				keeper := keeperOf(slices.MinFunc(group.Selections, func(a, b *Selection) int { return compareClaims(keeperOf(a), keeperOf(b)) }))
				for _, selection := range group.Selections {
					budgets := selection.Budgets
					if settled[selection] {
						budgets = []*Budget{keeperOf(selection)}
					}
					settled[selection] = true
					for _, budget := range budgets {
						if !blamed[budget] && budget != keeper {
							blamed[budget] = true
							overlaps = append(overlaps, Overlap{budget, keeper, group})
						}
					}
				}
			}
		}
	}
	return overlaps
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
