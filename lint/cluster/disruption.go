package cluster

import "k8s.io/apimachinery/pkg/util/intstr"

// The two limits of a budget.
const (
	MinAvailable   = "minAvailable"
	MaxUnavailable = "maxUnavailable"
)

// A Limit is what a budget demands. The zero Limit is a budget with neither field.
type Limit struct {
	// Field is MinAvailable or MaxUnavailable.
	Field string
	Value intstr.IntOrString
}

// Whole returns a limit of a whole number of pods.
func Whole(field string, pods int64) Limit {
	return Limit{field, intstr.FromInt32(int32(min(pods, 1<<31-1)))}
}

// String gives "minAvailable: 80%".
func (l Limit) String() string { return l.Field + ": " + l.Value.String() }

// IsPercent reports whether the limit is a percentage.
func (l Limit) IsPercent() bool { return l.Value.Type == intstr.String }

// NeedsScale reports whether the controller must ask the pods' owners how many replicas they want.
func (l Limit) NeedsScale() bool { return l.Field == MaxUnavailable || l.IsPercent() }

// Pods is the limit's value for a total scale. Both kinds of percentage round up.
func (l Limit) Pods(scale int64) int64 { return scaled(l.Value, scale, true) }

// AlwaysBlocks reports whether no number of pods would allow an eviction.
func (l Limit) AlwaysBlocks() bool {
	const plenty = 1 << 31
	return l.Status(Census{Pods: plenty, Healthy: plenty, Scale: plenty}).DisruptionsAllowed == 0
}

func scaled(value intstr.IntOrString, total int64, roundUp bool) int64 {
	pods, err := intstr.GetScaledValueFromIntOrPercent(&value, int(total), roundUp)
	if err != nil {
		return 0
	}
	return int64(pods)
}

// A Census is what the disruption controller sees of a budget's pods.
type Census struct {
	Pods    int64
	Healthy int64
	// Scale is the sum of the replicas that the pods' owners want. A pod without an owner adds nothing.
	Scale             int64
	OwnerWithoutScale bool
	// Unknown says that there may be more pods than were counted.
	Unknown bool
}

// A Status is a budget's status, as the disruption controller writes it.
type Status struct {
	ExpectedPods       int64
	CurrentHealthy     int64
	DesiredHealthy     int64
	DisruptionsAllowed int64
	// Failed says that the controller could not count the pods, and so allows nothing.
	Failed bool
}

// Status is the disruption controller's arithmetic.
func (l Limit) Status(census Census) Status {
	if l.NeedsScale() && census.OwnerWithoutScale {
		return Status{Failed: true}
	}
	status := Status{CurrentHealthy: census.Healthy}
	switch {
	case l.Field == MaxUnavailable:
		status.ExpectedPods = census.Scale
		status.DesiredHealthy = max(0, census.Scale-l.Pods(census.Scale))
	case l.IsPercent():
		status.ExpectedPods = census.Scale
		status.DesiredHealthy = l.Pods(census.Scale)
	case l.Field == MinAvailable:
		status.ExpectedPods = census.Pods
		status.DesiredHealthy = l.Pods(0)
	}
	if status.ExpectedPods > 0 {
		status.DisruptionsAllowed = max(0, status.CurrentHealthy-status.DesiredHealthy)
	}
	return status
}

// Blocks reports whether there are pods and none of them can be evicted.
func (l Limit) Blocks(census Census) bool {
	return census.Pods > 0 && Evict(PodState{Ready: true}, []Guard{{Status: l.Status(census)}}) != Evicted
}
