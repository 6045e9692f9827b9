package drain

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/pdblint/pdblint/lint/cluster"
)

// count enters a pod in every tally with 1, or takes it out with -1.
func (r *rehearsal) count(a *actor, change int) {
	for _, cover := range a.covers {
		cover.Count(a.Pod, int64(change))
	}
	if a.Healthy() {
		a.dip.current += change
	}
	for _, quota := range r.cluster.QuotasIn(a.Namespace) {
		if r.quotas[quota] == nil {
			r.quotas[quota] = corev1.ResourceList{}
		}
		if !a.Finished() && quota.Covers(a.Spec) {
			cluster.AddUsage(r.quotas[quota], quota.Usage(a.Spec), int64(change))
		}
	}
}

// change alters a pod's state.
func (r *rehearsal) change(a *actor, alter func()) {
	r.count(a, -1)
	alter()
	r.count(a, 1)
	a.dip.Fewest = min(a.dip.Fewest, a.dip.current)
}

func (r *rehearsal) create(a *actor) {
	r.pods[a.Pod], a.exists = a, true
	r.count(a, 1)
	r.track(a)
}

func (r *rehearsal) track(a *actor) {
	if w := a.owner.Workload; w != nil && w.InOrder {
		if r.ordered[w] == nil {
			r.ordered[w] = map[string]*actor{}
		}
		r.ordered[w][a.Name] = a
	}
}

func (r *rehearsal) delete(a *actor) {
	r.count(a, -1)
	r.scheduler.Unbind(a.Pod)
	delete(r.pods, a.Pod)
	a.exists = false
}

// isReplaced reports whether a controller makes a new pod when this one goes. A ReplicaSet has
// already done so for one that has ended or is stopping.
func (a *actor) isReplaced() bool {
	if a.Controller == nil {
		return false
	}
	return a.hasStableName() || a.Active()
}

func (a *actor) hasStableName() bool {
	return a.Controller.Kind == "StatefulSet" || a.owner.Workload != nil && a.owner.Workload.Ordered
}

// replace removes an evicted pod, and queues the one that its controller wants instead.
func (r *rehearsal) replace(d departure) {
	r.delete(d.actor)
	if !d.move.owed {
		if d.Controller == nil && !d.Finished() {
			d.move.Reason = "it has no controller"
		}
		return
	}
	next := r.successor(d.actor)
	next.replaces = d.move
	r.waiting = append(r.waiting, next)
	r.track(next)
	r.noteUnmodelled(next)
}

// successor is a pod like an old one. The old one's spec has what admission adds to the template.
func (r *rehearsal) successor(old *actor) *actor {
	object := *old.Object
	if !old.hasStableName() {
		r.made++
		object.Name = old.owner.Name.Name + "-new-" + strconv.Itoa(r.made)
	}
	spec := old.Spec
	if old.Workload == nil {
		spec = r.cluster.Admitted(old.Namespace, cluster.PodTemplate{Spec: old.Spec}).Spec
		if spec.NodeName = ""; old.owner.Workload != nil {
			spec.NodeName = old.owner.Workload.Pod.Spec.NodeName
		}
	}
	pod := &cluster.Pod{Object: &object, Spec: spec, Workload: old.Workload, PodState: cluster.PodState{Phase: corev1.PodPending}}
	return &actor{Pod: pod, owner: old.owner, covers: old.covers, dip: old.dip}
}

// schedule gives each waiting pod its chance, until none gets further.
func (r *rehearsal) schedule() {
	for placed := true; placed; {
		before := len(r.waiting)
		// Like pods that find no node now need not be tried one by one.
		stuck := map[*Dip]*actor{}
		r.waiting = slices.DeleteFunc(r.waiting, func(a *actor) bool { return r.advance(a, stuck) })
		placed = len(r.waiting) < before && len(r.waiting) > 0
	}
}

// advance creates and places one pod, and reports whether it now runs.
func (r *rehearsal) advance(a *actor, stuck map[*Dip]*actor) bool {
	move := a.replaces
	if move == nil {
		move = &Move{} // It was Pending from the start.
	}
	if !a.exists {
		if move.Reason, a.fix = r.holdsBack(a); move.Reason != "" {
			return false
		}
		r.create(a)
	}
	if like := stuck[a.dip]; like != nil && like.replaces != nil && !a.hasStableName() {
		move.Replacement, move.Reason, a.fix = Pending, like.replaces.Reason, like.fix
		return false
	}
	host, refusals := r.scheduler.Place(a.Pod)
	if host == nil {
		move.Replacement, stuck[a.dip] = Pending, a
		move.Reason, a.fix = describe(refusals, a)
		return false
	}
	r.change(a, func() { r.start(a.Pod, host) })
	if move.Replacement, move.To, move.Reason = Placed, host.Name, ""; host.Cordoned {
		move.Replacement, move.Reason = Returns, "it tolerates the cordon"
		if a.Spec.NodeName != "" {
			move.Reason = "its template sets nodeName"
		}
	}
	return true
}

// holdsBack says why a controller cannot create a pod yet.
func (r *rehearsal) holdsBack(a *actor) (reason, fix string) {
	if w := a.owner.Workload; w != nil && w.InOrder {
		var first *actor
		for _, other := range r.ordered[w] {
			if !other.Healthy() && ordinal(other) < ordinal(a) && (first == nil || ordinal(other) < ordinal(first)) {
				first = other
			}
		}
		if first != nil {
			return fmt.Sprintf("its StatefulSet waits until %s is Ready", first.Name), "get " + first.Name + " Ready first"
		}
	}
	for _, quota := range r.cluster.QuotasIn(a.Namespace) {
		if !quota.Covers(a.Spec) {
			continue
		}
		if gaps := quota.Gaps(cluster.PodTemplate{Spec: a.Spec}); len(gaps) > 0 {
			lacking := gaps[0].Field()
			return fmt.Sprintf("quota %s refuses a pod without %s", quota.Name, lacking), fmt.Sprintf("set %s in each container of %s", lacking, a.owner.Name.Name)
		}
		if name, exceeded := quota.Exceeded(r.quotas[quota], quota.Usage(a.Spec)); exceeded {
			return fmt.Sprintf("quota %s has no %s left", quota.Name, name), fmt.Sprintf("raise %s in quota %s", name, quota.Name)
		}
	}
	return "", ""
}

func ordinal(a *actor) int {
	number, _ := strconv.Atoi(a.Name[strings.LastIndexByte(a.Name, '-')+1:])
	return number
}
