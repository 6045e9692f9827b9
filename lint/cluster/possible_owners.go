package cluster

import (
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/labels"
)

// possibleOwners are, by namespace, the custom resources whose pods are not fully known.
type possibleOwners struct {
	// undecided are the workloads with a label whose value only their operator knows.
	undecided map[string][]*Workload
	// unknown holds the first resource of an unknown kind, and under "" one that may be cluster-wide.
	unknown map[string]*Object
}

func (c *Cluster) findPossibleOwners() possibleOwners {
	found := possibleOwners{map[string][]*Workload{}, map[string]*Object{}}
	for _, object := range slices.Backward(c.Unknown) {
		if found.unknown[object.Namespace] = object; !object.StatesNamespace {
			found.unknown[""] = object
		}
	}
	for _, w := range c.Workloads {
		if !isBuiltIn(w.APIVersion) && slices.Contains(slices.Collect(maps.Values(w.Groups[0].Labels)), unknownValue) {
			found.undecided[w.Namespace] = append(found.undecided[w.Namespace], w)
		}
	}
	return found
}

// mostUndecided bounds the workloads that MayOwnPods tries for one budget.
const mostUndecided = 200

// MayOwnPods returns a custom resource that may own pods of a budget that seems to select none.
func (c *Cluster) MayOwnPods(budget *Budget) *Object {
	requirements, selectable := budget.Selector.Requirements()
	if !selectable || len(budget.Selection.Groups) > 0 {
		return nil
	}
	found := c.possibleOwners()
	for i, w := range found.undecided[budget.Namespace] {
		set := w.Groups[0].Labels
		fails := func(r labels.Requirement) bool { return !r.Matches(set) && set[r.Key()] != unknownValue }
		if i == mostUndecided || !slices.ContainsFunc(requirements, fails) {
			return w.Object
		}
	}
	if object := found.unknown[budget.Namespace]; object != nil {
		return object
	}
	return found.unknown[""]
}
