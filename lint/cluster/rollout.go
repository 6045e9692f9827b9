package cluster

import "k8s.io/apimachinery/pkg/util/intstr"

// A Rollout is how a workload replaces its pods on an update. No rollout asks a budget.
type Rollout struct {
	// Recreate stops all pods first. TypeAt is the field that says so.
	Recreate       bool
	TypeAt         Field
	MaxUnavailable Amount
	MaxSurge       Amount
	// roundsUp says that maxUnavailable rounds up while there is no surge.
	roundsUp bool
}

// An Amount is a number or percentage of pods.
type Amount struct {
	Value intstr.IntOrString
	// Stated says that At holds the value, which is otherwise the default.
	Stated bool
	At     Field
}

func amount(stated *intstr.IntOrString, fallback intstr.IntOrString, at Field) Amount {
	if stated == nil {
		return Amount{Value: fallback, At: at}
	}
	return Amount{Value: *stated, Stated: true, At: at}
}

// Step returns how many pods the rollout stops at once, and how many extra ones it starts.
func (r *Rollout) Step(replicas int64) (stopped, extra int64) {
	if r.Recreate {
		return replicas, 0
	}
	extra = scaled(r.MaxSurge.Value, replicas, true)
	stopped = scaled(r.MaxUnavailable.Value, replicas, r.roundsUp && extra == 0)
	if stopped == 0 && extra == 0 {
		stopped = 1
	}
	return min(stopped, replicas), extra
}
