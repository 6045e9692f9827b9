package drain

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/pdblint/pdblint/lint/cluster"
	"github.com/pdblint/pdblint/lint/phrase"
)

func names(departures []departure) string {
	all := make([]string, len(departures))
	for i, each := range departures {
		all[i] = each.Name
	}
	return phrase.List(all)
}

// groupBy keeps the order in which keys first appear.
func groupBy[T any, K comparable](items []T, key func(T) K) [][]T {
	var groups [][]T
	position := map[K]int{}
	for _, item := range items {
		i, known := position[key(item)]
		if !known {
			i, position[key(item)], groups = len(groups), len(groups), append(groups, nil)
		}
		groups[i] = append(groups[i], item)
	}
	return groups
}

func (r *rehearsal) explainFailed(failed []departure) {
	for _, group := range groupBy(failed, func(d departure) *Dip { return d.dip }) {
		var budgets []string
		for _, cover := range group[0].covers {
			for _, budget := range cover.Budgets {
				budgets = append(budgets, budget.Name)
			}
		}
		for _, each := range group {
			each.move.Reason = "it is under more than one budget"
		}
		r.Causes = append(r.Causes, Cause{
			Chain: []string{"evicting " + names(group) + " fails with HTTP 500", "budgets " + phrase.List(budgets) + " select the same pods"},
			Fix:   "narrow or delete all but one of those budgets",
		})
	}
}

func (r *rehearsal) explainHeld(held []departure) {
	for _, group := range groupBy(held, func(d departure) *cluster.Cover { return d.covers[0] }) {
		cover := group[0].covers[0]
		budget := cover.Budgets[0]
		verb := " waits"
		if len(group) > 1 {
			verb = " wait"
		}
		for _, each := range group {
			each.move.Reason = "it waits for budget " + budget.Name
		}
		cause := r.whySpent(cover, group)
		cause.Chain = slices.Insert(cause.Chain, 0, names(group)+verb+" for budget "+budget.Namespace+"/"+budget.Name)
		r.Causes = append(r.Causes, cause)
		if owner := budget.Controller; owner != nil {
			r.say(&r.Unmodelled, "what the operator of %s %s, which made budget %s, does about a cordon", owner.Kind, owner.Name, budget.Name)
		}
	}
}

// whySpent follows a budget that allows nothing back to its pods.
func (r *rehearsal) whySpent(cover *cluster.Cover, held []departure) Cause {
	budget := cover.Budgets[0]
	census := cover.Census(budget)
	status := budget.Limit.Status(census)
	counting := cluster.Whole(cluster.MinAvailable, max(0, census.Healthy-1))
	switch {
	case budget.Limit.Field == "":
		return Cause{[]string{"it has neither minAvailable nor maxUnavailable, and so allows nothing"}, "give it maxUnavailable: 1"}
	case status.Failed:
		return Cause{[]string{"it cannot count its pods: " + r.unscaledOwner(cover) + " has no scale"}, "leave those pods out of its selector, or give it " + counting.String()}
	case status.ExpectedPods == 0:
		return Cause{[]string{"it expects 0 pods, as they have no owner"}, "give it " + counting.String()}
	}
	cause := Cause{Chain: []string{fmt.Sprintf("it needs %s and has %d", phrase.Count(status.DesiredHealthy, "healthy pod"), status.CurrentHealthy)}}
	for _, waiting := range r.waiting {
		if waiting.replaces != nil && slices.Contains(waiting.covers, cover) {
			cause.Chain, cause.Fix = append(cause.Chain, stranding(waiting.replaces)), waiting.fix
			r.said[waiting.dip.Workload] = true
			return cause
		}
	}
	var unready []string
	for pod, a := range r.pods {
		if !pod.Healthy() && !pod.Finished() && slices.Contains(a.covers, cover) {
			unready = append(unready, pod.Name)
		}
	}
	if slices.Sort(unready); len(unready) > 0 {
		cause.Chain = append(cause.Chain, "not Ready: "+phrase.List(unready))
	}
	switch {
	case !slices.ContainsFunc(held, func(d departure) bool { return d.Ready }):
		cause.Fix = "give it unhealthyPodEvictionPolicy: AlwaysAllow"
	case len(unready) > 0 && status.CurrentHealthy+int64(len(unready)) > status.DesiredHealthy:
		cause.Fix = "get " + phrase.Count(status.DesiredHealthy+1-status.CurrentHealthy, "more pod") + " Ready"
	case budget.Limit.NeedsScale():
		cause.Fix = "give it " + cluster.Whole(cluster.MaxUnavailable, max(1, census.Scale-census.Healthy+1)).String()
	default:
		cause.Fix = "give it " + counting.String() + ", or run " + phrase.Count(status.DesiredHealthy+1-status.CurrentHealthy, "more pod")
	}
	return cause
}

func (r *rehearsal) unscaledOwner(cover *cluster.Cover) string {
	for _, pod := range cover.Pods {
		if r.cluster.NewLedger(slices.Values([]*cluster.Pod{pod})).Census(&cluster.Budget{}).OwnerWithoutScale {
			return pod.Controller.Kind + " " + pod.Controller.Name
		}
	}
	return "their owner"
}

func stranding(move *Move) string {
	state := map[Replacement]string{Pending: "is Pending", None: "is not created", Returns: "lands on " + move.To + " again"}[move.Replacement]
	return move.Name + "'s replacement " + state + ": " + move.Reason
}

// conclude sums up the workloads that were hit, and explains what is left unwell.
func (r *rehearsal) conclude() {
	for _, dip := range r.dips {
		if dip.Replicated = dip.pods > 1 && dip.kind != "Job"; dip.Fewest < dip.Ready && dip.kind != "DaemonSet" {
			r.Dips = append(r.Dips, dip)
		}
	}
	slices.SortFunc(r.Dips, func(a, b *Dip) int {
		return cmp.Or(cmp.Compare(a.Fewest*b.Ready, b.Fewest*a.Ready), b.Ready-a.Ready, strings.Compare(a.Workload, b.Workload))
	})
	fixes := map[*Move]string{}
	for _, waiting := range r.waiting {
		fixes[waiting.replaces] = waiting.fix
	}
	evicted := false
	for _, step := range r.Steps {
		for _, move := range step.Moves {
			evicted = evicted || move.To != ""
			if move.Stranded() && !r.said[move.Workload] {
				r.said[move.Workload] = true
				r.Causes = append(r.Causes, Cause{[]string{stranding(move)}, cmp.Or(fixes[move], "remove that from the pod template")})
			}
		}
	}
	for _, dip := range r.Dips {
		if dip.IsOutage() && !r.said[dip.Workload] {
			r.Causes = append(r.Causes, Cause{[]string{dip.Workload + " has no Ready pod for a while: all of them are evicted together"}, "guard it with a budget of maxUnavailable: 1"})
		}
	}
	if evicted {
		r.say(&r.Assumptions, "a replacement goes to the node with the fewest of its siblings, then the emptiest, and turns Ready")
	}
}

// noteUnmodelled names what bears on a pod's placement beyond the rules that are applied.
func (r *rehearsal) noteUnmodelled(a *actor) {
	note := func(applies bool, what string) {
		if applies {
			r.say(&r.Unmodelled, "%s of %s", what, a.dip.Workload)
		}
	}
	spec := a.Spec
	note(spec.SchedulerName != "" && spec.SchedulerName != "default-scheduler", "the scheduler "+spec.SchedulerName)
	note(len(spec.SchedulingGates) > 0 || a.owner.Workload != nil && len(a.owner.Workload.Pod.Spec.SchedulingGates) > 0, "the scheduling gates")
	note(len(spec.ResourceClaims) > 0, "the dynamic resource claims")
	note(spec.Priority != nil && *spec.Priority > 0 || spec.PriorityClassName != "", "preemption by the priority")
	note(a.Workload != nil && spec.RuntimeClassName != nil, "the runtime class")
	note(slices.ContainsFunc((cluster.PodTemplate{Spec: spec}).Terms(), cluster.Term.SelectsNamespacesByLabel), "the namespace labels in the affinity")
	unknownVolume := a.Workload != nil && a.Workload.OwnStorage
	for i := range spec.Volumes {
		volume := &spec.Volumes[i]
		unknownVolume = unknownVolume || volume.PersistentVolumeClaim != nil && !r.cluster.HasVolume(r.cluster.ClaimOf(a.Namespace, volume))
	}
	note(unknownVolume, "the node affinity of the volumes")
}
