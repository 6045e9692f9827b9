package cluster

import (
	"cmp"
	"iter"
	"slices"
)

// An Owner is what stands behind a pod.
type Owner struct {
	// Name is the outermost owner that is known: the object that a person wrote.
	Name Reference
	// Workload holds the template of the pod's replacement. It is nil if the owner is not in the input.
	Workload *Workload
	// Missing is an owner that is not in the input.
	Missing *Reference

	// scale is the workload whose replicas the disruption controller counts.
	scale *Workload
}

// OwnerOf follows a pod's controller references.
func (c *Cluster) OwnerOf(pod *Pod) Owner {
	switch {
	case pod.Controller == nil || pod.Mirror():
		return Owner{Name: Reference{"v1", "Pod", pod.Name}}
	case pod.Workload != nil:
		return Owner{Name: *pod.Controller, Workload: pod.Workload, scale: pod.Workload}
	}
	owner := Owner{Name: *pod.Controller}
	direct := c.WorkloadsOf(owner.Name, pod.Namespace)
	if len(direct) != 1 {
		owner.Missing = pod.Controller
		return owner
	}
	owner.Workload, owner.scale = direct[0], direct[0]
	outer := direct[0].Controller
	if outer == nil || owner.Name.Kind != "ReplicaSet" {
		return owner
	}
	// Only a Deployment stands in for its ReplicaSet. Under any other owner, the ReplicaSet's own count holds.
	if owner.Name = *outer; outer.Kind == "Deployment" {
		if deployment := c.WorkloadsOf(*outer, pod.Namespace); len(deployment) == 1 {
			owner.scale = deployment[0]
		} else {
			owner.scale, owner.Missing = nil, outer
		}
	}
	return owner
}

// A Ledger keeps the census of a changing set of pods.
type Ledger struct {
	cluster *Cluster
	census  Census
	// These count pods: by the owner that gives their scale, without one, and with an unknown one.
	byOwner           map[*Workload]int64
	unscaled, unknown int64
}

// NewLedger counts pods.
func (c *Cluster) NewLedger(pods iter.Seq[*Pod]) *Ledger {
	ledger := &Ledger{cluster: c, byOwner: map[*Workload]int64{}}
	for pod := range pods {
		ledger.Count(pod, 1)
	}
	return ledger
}

// Count adds a pod with 1, or takes it out with -1. It must be out while its state changes.
func (l *Ledger) Count(pod *Pod, change int64) {
	if l.census.Pods += change; pod.Healthy() {
		l.census.Healthy += change
	}
	switch scale := l.cluster.OwnerOf(pod).scale; {
	case pod.Controller == nil:
	case !hasScale(*pod.Controller) || scale != nil && !scale.HasScale:
		l.unscaled += change
	case scale == nil || scale.Replicas.Unknown && scale.Replicas.Declared == nil:
		l.unknown += change
	default:
		replicas := scale.Replicas.Min
		if declared := scale.Replicas.Declared; declared != nil && pod.Workload == nil {
			replicas = *declared // In a dump, this is what any autoscaler has set.
		}
		before := min(1, l.byOwner[scale])
		l.byOwner[scale] += change
		l.census.Scale += replicas * (min(1, l.byOwner[scale]) - before)
	}
}

// Census is the count so far, for a budget. Where an owner's scale is not in the input, the budget's
// recorded status supplies it; without that, it is unknown, and each such pod counts as wanted.
func (l *Ledger) Census(budget *Budget) Census {
	census := l.census
	census.OwnerWithoutScale = l.unscaled > 0
	switch recorded := budget.Recorded; {
	case l.unknown == 0 || !budget.Limit.NeedsScale():
	case recorded != nil && !recorded.Stale:
		census.Scale, census.OwnerWithoutScale = recorded.ExpectedPods, census.OwnerWithoutScale || recorded.Failed
	default:
		census.Scale, census.Unknown = census.Scale+l.unknown, true
	}
	return census
}

// A Cover is the budgets that select one set of pods.
type Cover struct {
	Budgets []*Budget
	Pods    []*Pod
	*Ledger
}

// Covers finds the pods of each budget.
func (c *Cluster) Covers(pods []*Pod) []*Cover {
	indexes := indexPods(pods)
	var covers []*Cover
	byEssence := map[string]*Cover{}
	for _, budget := range c.Budgets {
		local := cmp.Or(indexes[budget.Namespace], newIndex[*Pod]())
		key := budget.Namespace + "/" + local.essence(budget.Selector)
		if byEssence[key] == nil {
			selected := slices.Collect(local.matches(budget.Selector))
			byEssence[key] = &Cover{Pods: selected, Ledger: c.NewLedger(slices.Values(selected))}
			covers = append(covers, byEssence[key])
		}
		byEssence[key].Budgets = append(byEssence[key].Budgets, budget)
	}
	return covers
}
