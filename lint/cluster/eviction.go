package cluster

import corev1 "k8s.io/api/core/v1"

// A Verdict is the Eviction API's answer, as its HTTP status.
type Verdict int

// The verdicts.
const (
	Evicted     Verdict = 201
	BudgetSpent Verdict = 429 // kubectl drain tries again without end
	TwoBudgets  Verdict = 500 // kubectl drain gives the pod up at once
)

// A PodState is what the Eviction API asks of a pod. The zero phase counts as Running.
type PodState struct {
	Phase       corev1.PodPhase
	Ready       bool
	Terminating bool
}

// Finished reports whether the pod has run to its end.
func (s PodState) Finished() bool {
	return s.Phase == corev1.PodSucceeded || s.Phase == corev1.PodFailed
}

// Active reports whether a controller counts the pod as one of those that it wants.
func (s PodState) Active() bool { return !s.Finished() && !s.Terminating }

// Healthy reports whether a budget counts the pod as available.
func (s PodState) Healthy() bool { return s.Ready && !s.Terminating }

// A Guard is a budget as the Eviction API sees it.
type Guard struct {
	Status      Status
	AlwaysAllow bool
}

// Evict is the Eviction API's rule, for a pod and the budgets that select it.
func Evict(pod PodState, guards []Guard) Verdict {
	if len(guards) == 0 || pod.Finished() || pod.Phase == corev1.PodPending || pod.Terminating {
		return Evicted
	}
	if len(guards) > 1 {
		return TwoBudgets
	}
	status := guards[0].Status
	intact := status.DesiredHealthy > 0 && status.CurrentHealthy >= status.DesiredHealthy
	if !pod.Ready && (guards[0].AlwaysAllow || intact) || status.DisruptionsAllowed > 0 {
		return Evicted
	}
	return BudgetSpent
}
