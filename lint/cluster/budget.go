package cluster

import (
	"slices"

	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/pdblint/pdblint/lint/manifest"
)

// BudgetKind is the kind of a budget.
const BudgetKind = "PodDisruptionBudget"

// BetaAPI is the budget API that Kubernetes 1.25 removed.
const BetaAPI = "policy/v1beta1"

// A Budget is a PodDisruptionBudget, written in the input or made by an operator.
type Budget struct {
	*Object
	Limit Limit
	// LimitAt is the limit's field, or the spec of a budget that has neither.
	LimitAt Field
	// SpecAt holds the limit.
	SpecAt Field
	// Stated is the selector as written. It is nil if there is none.
	Stated     *metav1.LabelSelector
	Selector   labels.Selector
	SelectorAt Field
	// Policy is the stated unhealthyPodEvictionPolicy, if any.
	Policy policyv1.UnhealthyPodEvictionPolicyType
	// Faults are why the API server rejects the budget.
	Faults []manifest.Fault
	// Operator is set for a budget that is not in the input, because an operator makes it.
	Operator *OperatorBudget
	// Recorded is the status that a dump of a live cluster holds.
	Recorded *RecordedStatus
	// Selection is nil for a rejected budget.
	Selection *Selection
}

// A RecordedStatus is a budget's status as a live cluster last wrote it.
type RecordedStatus struct {
	Status
	// Stale says that the controller had not yet seen the budget's latest spec.
	Stale bool
}

// An OperatorBudget says how an operator makes a budget.
type OperatorBudget struct {
	// Of is the custom resource.
	Of *Object
	// HandsOver says that the operator moves the guarded role off a cordoned node if it has another pod.
	HandsOver bool
	// Computed says that the operator works the limit out itself.
	Computed bool

	// allowed, if set, is how far below the number of pods the operator sets minAvailable.
	allowed *int64
	minPods int64
}

// exists reports whether the budget has the pods without which the operator leaves it out.
func (o *OperatorBudget) exists(groups *index[*PodGroup], budget *Budget) bool {
	var pods int64
	for group := range groups.matches(budget.Selector) {
		if group.Workload.Replicas.Unknown {
			return o.minPods <= 1
		}
		pods += group.Pods(group.Workload.Replicas.Min)
	}
	return pods >= max(1, o.minPods)
}

func (b *Budget) settleLimit() {
	if b.Operator != nil && b.Operator.allowed != nil {
		b.Limit = Whole(MinAvailable, max(0, b.Selection.Census(AtRest).Pods-*b.Operator.allowed))
	}
}

// HandedOver reports whether the budget's operator clears the way for a drain by itself.
func (b *Budget) HandedOver() bool {
	return b.Operator != nil && b.Operator.HandsOver &&
		slices.ContainsFunc(b.Selection.Workloads, func(w *Workload) bool { return w.Replicas.Min != 1 })
}

// Computed reports whether an operator works the limit out itself.
func (b *Budget) Computed() bool { return b.Operator != nil && b.Operator.Computed }

// StatesEmptySelector reports whether the selector is written, with nothing in it.
func (b *Budget) StatesEmptySelector() bool {
	return b.Stated != nil && len(b.Stated.MatchLabels)+len(b.Stated.MatchExpressions) == 0
}

func (b *Budget) String() string {
	if b.Operator != nil {
		return b.Object.String() + " (made by the operator of " + b.Operator.Of.Kind + " " + b.Operator.Of.Name + ")"
	}
	return b.Object.String()
}

// Status is the budget's status at a moment, with every pod healthy.
func (b *Budget) Status(moment Moment) Status { return b.Limit.Status(b.Selection.Census(moment)) }

// SelectsAll reports whether the selector is empty, and so takes the whole namespace.
func (b *Budget) SelectsAll() bool { return b.Selector.Empty() }

// PolicyAt is the field for unhealthyPodEvictionPolicy.
func (b *Budget) PolicyAt() Field { return b.SpecAt.Child("unhealthyPodEvictionPolicy") }

// RequirementAt finds the part of the selector that names a label.
func (b *Budget) RequirementAt(key string) Field {
	return requirementAt(b.Stated, b.SelectorAt, key)
}

func requirementAt(selector *metav1.LabelSelector, at Field, key string) Field {
	if _, ok := selector.MatchLabels[key]; ok {
		return at.Child("matchLabels", key)
	}
	for i, expression := range selector.MatchExpressions {
		if expression.Key == key {
			return at.Child("matchExpressions").Index(i).Child("key")
		}
	}
	return at
}

func readBudget(in *reading) adder {
	stated, rejections := decodeBudget(in)
	budget := newBudget(stated.Spec, in.object.Field("spec"))
	// What is wrong with a budget is a finding, not input that could not be read.
	budget.Faults, in.faults = rejections, nil
	if in.object.APIVersion == BetaAPI && budget.SelectsAll() {
		budget.Selector = labels.Nothing()
	}
	if status := stated.Status; status.ObservedGeneration > 0 {
		budget.Recorded = &RecordedStatus{Stale: status.ObservedGeneration < stated.Generation, Status: Status{
			ExpectedPods: int64(status.ExpectedPods), CurrentHealthy: int64(status.CurrentHealthy),
			DesiredHealthy: int64(status.DesiredHealthy), DisruptionsAllowed: int64(status.DisruptionsAllowed),
			Failed: len(status.Conditions) > 0 && status.Conditions[0].Reason == policyv1.SyncFailedReason,
		}}
	}
	if isHelmTest(in.object) {
		return nil
	}
	return func(c *Cluster, object *Object) {
		own := *budget
		own.Object = object
		if len(own.Faults) > 0 {
			c.Rejected = append(c.Rejected, &own)
		} else {
			c.Budgets = append(c.Budgets, &own)
		}
	}
}

func newBudget(spec policyv1.PodDisruptionBudgetSpec, at Field) *Budget {
	budget := &Budget{SpecAt: at, LimitAt: at, Stated: spec.Selector, Selector: asSelector(spec.Selector), SelectorAt: at.Child("selector")}
	switch {
	case spec.MaxUnavailable != nil:
		budget.Limit, budget.LimitAt = Limit{MaxUnavailable, *spec.MaxUnavailable}, at.Child(MaxUnavailable)
	case spec.MinAvailable != nil:
		budget.Limit, budget.LimitAt = Limit{MinAvailable, *spec.MinAvailable}, at.Child(MinAvailable)
	}
	if spec.UnhealthyPodEvictionPolicy != nil {
		budget.Policy = *spec.UnhealthyPodEvictionPolicy
	}
	return budget
}

// asSelector converts a selector. One that is absent or invalid matches nothing. Plain labels are
// taken unchecked, which is many times faster: an invalid one is on no pod anyway.
func asSelector(stated *metav1.LabelSelector) labels.Selector {
	if stated != nil && len(stated.MatchExpressions) == 0 {
		return labels.SelectorFromValidatedSet(stated.MatchLabels)
	}
	selector, err := metav1.LabelSelectorAsSelector(stated)
	if err != nil {
		return labels.Nothing()
	}
	return selector
}
