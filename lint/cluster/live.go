package cluster

import (
	"iter"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
)

// A Pod is one pod of a live cluster, or of a rehearsal.
type Pod struct {
	*Object
	PodState
	Spec *corev1.PodSpec
	// Node is the name of the node that the pod is on, if any.
	Node string
	// Workload is set for a pod that was made up from a manifest.
	Workload *Workload
}

// Mirror reports whether the pod is the API's image of a node's static pod.
func (p *Pod) Mirror() bool {
	_, mirror := p.Annotations[corev1.MirrorPodAnnotationKey]
	return mirror
}

func readPod(in *reading) adder {
	w := &Workload{Lifetime: Bare, Replicas: Replicas{Min: 1, Max: 1, At: in.object.Field("kind")}}
	w.Pod = PodTemplate{Spec: &corev1.PodSpec{}, SpecAt: in.object.Field("spec")}
	in.decode(w.Pod.Spec, "spec")
	in.podMetadata(w, podMetadata{in.object.Labels, in.object.Annotations}, in.object.Field("metadata"))

	status := in.root.Get("status")
	state := PodState{Phase: corev1.PodPhase(status.Get("phase").Text()), Terminating: in.root.Get("metadata", "deletionTimestamp").Exists()}
	for _, condition := range status.Get("conditions").Items() {
		if condition.Get("type").Text() == string(corev1.PodReady) {
			state.Ready = condition.Get("status").Text() == string(corev1.ConditionTrue)
		}
	}
	if owner := in.object.Controller; owner != nil {
		// Its owner's manifest is the place to judge it. Without that, only its labels are of use.
		w.Lifetime, w.HasScale, w.Replicas = LongRunning, hasScale(*owner), Replicas{Unknown: true, At: w.Replicas.At}
	}
	if state.Finished() {
		w.Replicas = Replicas{At: w.Replicas.At}
	}
	spec := w.Pod.Spec
	if w.Pod.Scheduled = state.Phase != ""; w.Lifetime != Bare {
		w.Pod.Spec, w.Pod.Partial, w.Pod.Annotations = noSpec, true, nil
	}
	if state.Phase == "" {
		return in.adds(w)
	}
	return func(c *Cluster, object *Object) {
		pod := &Pod{Object: object, PodState: state, Spec: spec, Node: spec.NodeName}
		if c.Pods = append(c.Pods, pod); !pod.Mirror() {
			w.add(c, object)
		}
	}
}

var noSpec = &corev1.PodSpec{}

// hasScale says whether an owner that is not in the input has a scale. A custom one gets the benefit of the doubt.
func hasScale(owner Reference) bool {
	return owner.Kind != "Job" && owner.Kind != "DaemonSet" && owner.Kind != "Node"
}

// IsLive reports whether the input is a dump of a live cluster, with its pods.
func (c *Cluster) IsLive() bool { return len(c.Pods) > 0 }

func indexPods(pods []*Pod) map[string]*index[*Pod] {
	indexes := map[string]*index[*Pod]{}
	for _, pod := range pods {
		if indexes[pod.Namespace] == nil {
			indexes[pod.Namespace] = newIndex[*Pod]()
		}
		indexes[pod.Namespace].add(pod, pod.Labels)
	}
	return indexes
}

// LivePods yields the live pods of a namespace that a selector matches.
func (c *Cluster) LivePods(namespace string, selector labels.Selector) iter.Seq[*Pod] {
	return c.livePods()[namespace].matches(selector)
}
