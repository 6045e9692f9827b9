package cluster

import (
	"cmp"
	"strconv"

	"github.com/pdblint/pdblint/lint/manifest"
)

// An Autoscaler is a HorizontalPodAutoscaler or a KEDA ScaledObject.
type Autoscaler struct {
	*Object
	Target       Reference
	Min, Max     int64
	MinAt, MaxAt Field
	// wakes says that it scales a workload up from zero, where a HorizontalPodAutoscaler stands down.
	wakes bool
	// unknown says that the range could not be read, or that the count is frozen at an unknown value.
	unknown bool
}

func readHorizontalPodAutoscaler(in *reading) adder {
	autoscaler := in.autoscalerRange(manifest.Path{"spec"}, "minReplicas", "maxReplicas", 0)
	in.decode(&autoscaler.Target, "spec", "scaleTargetRef")
	return autoscaler.add
}

func readScaledObject(in *reading) adder {
	const pausedAt = "autoscaling.keda.sh/paused-replicas"
	autoscaler := in.autoscalerRange(manifest.Path{"spec"}, "minReplicaCount", "maxReplicaCount", 100)
	autoscaler.wakes = true
	in.decode(&autoscaler.Target, "spec", "scaleTargetRef")
	autoscaler.Target.Kind = cmp.Or(autoscaler.Target.Kind, "Deployment")

	annotations := in.object.Annotations
	if count, err := strconv.ParseUint(annotations[pausedAt], 10, 31); err == nil {
		at := in.object.Field("metadata", "annotations", pausedAt)
		autoscaler.Min, autoscaler.Max, autoscaler.MinAt, autoscaler.MaxAt = int64(count), int64(count), at, at
	} else if paused, _ := strconv.ParseBool(annotations["autoscaling.keda.sh/paused"]); paused {
		autoscaler.unknown = true
	}
	return autoscaler.add
}

func (in *reading) autoscalerRange(spec manifest.Path, floorName, ceilingName string, defaultCeiling int64) *Autoscaler {
	floor, ceiling := in.count(1, spec.Child(floorName)...), in.count(defaultCeiling, spec.Child(ceilingName)...)
	// A floor of zero still passes through one pod, and no budget can block with none.
	lowest := max(1, floor.Min)
	return &Autoscaler{
		Object: in.object, Min: lowest, Max: max(lowest, ceiling.Min), MinAt: floor.At, MaxAt: ceiling.At,
		unknown: floor.Unknown || ceiling.Unknown,
	}
}

func (a *Autoscaler) add(c *Cluster, object *Object) {
	own := *a
	own.Object = object
	c.autoscalers = append(c.autoscalers, &own)
}

// scale puts a workload under the autoscaler. Under two, it may be anywhere that either one puts it.
func (a *Autoscaler) scale(w *Workload) {
	replicas := &w.Replicas
	switch {
	case replicas.Declared != nil && *replicas.Declared == 0 && !a.wakes:
	case a.unknown || replicas.Unknown || !replicas.Editable && replicas.Autoscaler == nil:
		*replicas = Replicas{Unknown: true, At: a.MinAt}
	case replicas.Autoscaler == nil:
		replicas.Min, replicas.Max, replicas.At, replicas.Autoscaler = a.Min, a.Max, a.MinAt, a
		replicas.Editable = a.MinAt.Path[0] == "spec"
	default:
		if a.Min < replicas.Min {
			replicas.Min, replicas.At, replicas.Autoscaler = a.Min, a.MinAt, a
		}
		replicas.Max = max(replicas.Max, a.Max)
	}
}
