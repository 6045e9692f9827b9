package drain

import (
	"slices"

	"github.com/pdblint/pdblint/lint/cluster"
	"github.com/pdblint/pdblint/lint/phrase"
)

// A refusal is a kind of pod that kubectl drain will not touch without a flag.
type refusal struct{ what, flag string }

var (
	daemonRefusal  = refusal{"run by a DaemonSet", "--ignore-daemonsets"}
	storageRefusal = refusal{"using an emptyDir", "--delete-emptydir-data"}
	bareRefusal    = refusal{"without a controller", "--force"}
)

// screen applies kubectl's filters in its own order. It gives the reason to skip a pod, or to refuse the node.
func (r *rehearsal) screen(pod *cluster.Pod) (skip string, refused refusal) {
	daemon := pod.Controller != nil && pod.Controller.Kind == "DaemonSet" && !pod.Finished()
	switch {
	case daemon && r.IgnoreDaemonSets:
		return "a DaemonSet's pod", refusal{}
	case daemon:
		return "", daemonRefusal
	case pod.Mirror():
		return "a static pod", refusal{}
	case pod.Finished():
		return "", refusal{}
	case cluster.EmptyDir(pod.Spec) >= 0 && !r.DeleteEmptyDirData:
		return "", storageRefusal
	case pod.Controller == nil && !r.Force:
		return "", bareRefusal
	default:
		return "", refusal{}
	}
}

// A departure is a pod that kubectl is trying to evict.
type departure struct {
	*actor
	move *Move
}

// drain plays kubectl drain on one node.
func (r *rehearsal) drain(host *cluster.Host) {
	host.Cordoned = true
	step := &Step{Node: host.Name, Outcome: Completes}
	r.Steps = append(r.Steps, step)
	var leaving []departure
	refused := map[refusal][]string{}
	for _, pod := range host.Pods() {
		a := r.pods[pod]
		move := &Move{Name: pod.Name, Workload: a.dip.Workload, Node: host.Name, Fate: Left, Replacement: None}
		step.Moves = append(step.Moves, move)
		switch skip, refusal := r.screen(pod); {
		case skip != "":
			move.Reason, move.Skipped = skip, true
		case refusal.flag != "":
			move.Reason, refused[refusal] = refusal.what, append(refused[refusal], pod.Name)
		default:
			leaving = append(leaving, departure{a, move})
		}
	}
	for _, each := range []refusal{daemonRefusal, storageRefusal, bareRefusal} {
		if names := refused[each]; len(names) > 0 {
			step.Outcome = Refused
			r.Causes = append(r.Causes, Cause{[]string{"kubectl evicts nothing while the node has a pod " + each.what + ": " + phrase.List(names)}, "pass " + each.flag})
		}
	}
	if step.Outcome != Refused {
		r.evictAll(step, leaving)
	}
	r.Outcome = step.Outcome
}

// evictAll evicts in waves. kubectl asks for all pods at once, and again for each that a budget holds back.
func (r *rehearsal) evictAll(step *Step, leaving []departure) {
	// Unready pods go first: they take nothing from a budget that is intact.
	slices.SortStableFunc(leaving, func(a, b departure) int { return readiness(a) - readiness(b) })
	var failed []departure
	var startup int64
	for {
		var gone, held []departure
		for _, each := range leaving {
			switch r.verdict(each.actor) {
			case cluster.Evicted:
				gone = append(gone, each)
				r.evict(each, step.Waves+1)
			case cluster.BudgetSpent:
				held = append(held, each)
			case cluster.TwoBudgets:
				failed = append(failed, each)
			}
		}
		if leaving = held; len(gone) == 0 {
			break
		}
		step.Waves++
		var grace, nextStartup int64
		for _, each := range gone {
			if !each.Finished() {
				grace, nextStartup = max(grace, cluster.GracePeriod(each.Spec)), max(nextStartup, cluster.StartupWindow(each.Spec))
			}
			r.replace(each)
		}
		step.Seconds, startup = step.Seconds+startup+grace, nextStartup
		step.LongestGrace = max(step.LongestGrace, grace)
		r.schedule()
	}
	r.explainFailed(failed)
	r.explainHeld(leaving)
	// kubectl reports a failure only once it is done with the other pods.
	switch {
	case len(leaving) > 0:
		step.Outcome = Hangs
	case len(failed) > 0:
		step.Outcome = Fails
	}
}

func readiness(d departure) int {
	if d.Ready {
		return 1
	}
	return 0
}

func (r *rehearsal) verdict(a *actor) cluster.Verdict {
	if r.DisableEviction {
		return cluster.Evicted
	}
	var guards []cluster.Guard
	for _, cover := range a.covers {
		for _, budget := range cover.Budgets[:min(2, len(cover.Budgets))] {
			guards = append(guards, cluster.Guard{Status: budget.Limit.Status(cover.Census(budget)), AlwaysAllow: r.cluster.AlwaysAllows(budget)})
		}
	}
	return cluster.Evict(a.PodState, guards)
}

func (r *rehearsal) evict(d departure, wave int) {
	d.move.Fate, d.move.Wave, d.move.owed = Evicted, wave, d.isReplaced()
	r.change(d.actor, func() { d.Terminating = true })
}
