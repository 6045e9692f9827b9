//go:build conformance

package conformance

import (
	"fmt"
	"math/rand/v2"

	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
)

// dice make the random choices of one case.
type dice struct{ *rand.Rand }

func pick[T any](d dice, choices ...T) T { return choices[d.IntN(len(choices))] }

func (d dice) oneIn(n int) bool { return d.IntN(n) == 0 }

func (d dice) between(lowest, highest int32) int32 { return lowest + d.Int32N(highest-lowest+1) }

// amount is a number of pods up to most, or a percentage.
func (d dice) amount(most int32) *intstr.IntOrString {
	if d.oneIn(2) {
		return new(intstr.FromInt32(d.between(0, most)))
	}
	return new(intstr.FromString(fmt.Sprint(pick(d, 0, 25, 50, 100, d.IntN(101), d.IntN(101), d.IntN(101)), "%")))
}

// budget has a limit that suits so many pods, or now and then none.
func (d dice) budget(name string, selector *metav1.LabelSelector, pods int32) *policyv1.PodDisruptionBudget {
	budget := newBudget(name, selector)
	switch {
	case d.oneIn(25):
	case d.oneIn(2):
		budget.Spec.MinAvailable = d.amount(pods)
	default:
		budget.Spec.MaxUnavailable = d.amount(pods)
	}
	return budget
}

func (d dice) unhealthyPolicy() *policyv1.UnhealthyPodEvictionPolicyType {
	return pick(d, nil, new(policyv1.IfHealthyBudget), new(policyv1.AlwaysAllow))
}
