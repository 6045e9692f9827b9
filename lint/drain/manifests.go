package drain

import (
	"cmp"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/pdblint/pdblint/lint/cluster"
	"github.com/pdblint/pdblint/lint/phrase"
)

// MaxPods is the most pods that are made up from manifests: what Kubernetes supports in one cluster.
const MaxPods = 150_000

// placeManifests makes up the pods of the input's workloads, at rest, and puts them on the nodes.
func (r *rehearsal) placeManifests(nodes []*cluster.Node) ([]*cluster.Pod, error) {
	var total int64
	for _, w := range r.cluster.Workloads {
		if total += w.Replicas.Min; w.Lifetime == cluster.PerNode && w.Replicas.Unknown {
			total += int64(len(nodes))
		}
	}
	if total > MaxPods {
		return nil, fmt.Errorf("the manifests ask for %d pods, and a rehearsal takes at most %d", total, MaxPods)
	}
	if len(r.cluster.Nodes) == 0 {
		r.say(&r.Assumptions, "there are %s in %s, each with room for any pod and every label that a pod selects",
			phrase.Count(len(nodes), "node"), phrase.Count(max(1, r.cluster.Target.Zones), "zone"))
	}
	r.say(&r.Assumptions, "autoscalers rest at their floors, Jobs have finished, and every pod is Ready")
	if !r.All {
		r.say(&r.Assumptions, "each workload has a pod on %s where it can, and its others are spread evenly", r.Node)
	}
	// DaemonSets are on a node before anything else, and a pod that wants company needs it placed first.
	workloads := slices.Clone(r.cluster.Workloads)
	slices.SortStableFunc(workloads, func(a, b *cluster.Workload) int { return turn(a) - turn(b) })
	var pods []*cluster.Pod
	for _, w := range workloads {
		pods = append(pods, r.placeWorkload(w, nodes)...)
	}
	return pods, nil
}

func turn(w *cluster.Workload) int {
	switch {
	case w.Lifetime == cluster.PerNode:
		return 0
	case slices.ContainsFunc(w.Pod.Terms(), func(term cluster.Term) bool { return term.Kind == cluster.Affinity }):
		return 2
	default:
		return 1
	}
}

func (r *rehearsal) placeWorkload(w *cluster.Workload, nodes []*cluster.Node) []*cluster.Pod {
	spec := r.specOf(w, nodes)
	var pods []*cluster.Pod
	add := func() *cluster.Pod {
		pods = append(pods, newPod(w, spec, int64(len(pods))))
		return pods[len(pods)-1]
	}
	switch {
	case w.Lifetime == cluster.PerNode:
		for _, node := range nodes {
			if pod, host := add(), r.scheduler.Host(node.Name); r.scheduler.Fits(pod, host) {
				r.start(pod, host)
			} else {
				pods = pods[:len(pods)-1]
			}
		}
	case w.Replicas.Unknown:
		r.say(&r.Unmodelled, "the pods of %s, whose number is unknown", w)
	case w.Lifetime == cluster.Batch || w.Lifetime == cluster.Scheduled:
		// A finished pod stays, on some other node, and its budget still sees it.
		if w.Runs() && !w.SelfDeleting {
			add().Phase = corev1.PodSucceeded
		}
	default:
		for nth := range w.Replicas.Min {
			if pod := add(); !r.placeFirstTime(pod, nth == 0) {
				r.say(&r.Remarks, "%s has a Pending pod before the drain starts", w)
			}
		}
	}
	return pods
}

func (r *rehearsal) placeFirstTime(pod *cluster.Pod, first bool) bool {
	host := r.targets[0]
	if !first || r.All || !r.scheduler.Fits(pod, host) {
		host, _ = r.scheduler.Place(pod)
	}
	if host != nil {
		r.start(pod, host)
	}
	return host != nil
}

func newPod(w *cluster.Workload, spec *corev1.PodSpec, nth int64) *cluster.Pod {
	object := &cluster.Object{APIVersion: "v1", Kind: "Pod", Namespace: w.Namespace, Name: w.PodName(nth), Labels: w.GroupOf(nth).Labels}
	if w.Lifetime != cluster.Bare {
		object.Controller = &cluster.Reference{APIVersion: w.APIVersion, Kind: w.Kind, Name: w.Name}
	}
	return &cluster.Pod{Object: object, Spec: spec, Workload: w, PodState: cluster.PodState{Phase: corev1.PodPending}}
}

// start runs a pod on a node.
func (r *rehearsal) start(pod *cluster.Pod, host *cluster.Host) {
	pod.Phase, pod.Ready = corev1.PodRunning, true
	r.scheduler.Bind(pod, host)
}

// specOf fits a template to made-up nodes, which have no labels but their name and zone.
func (r *rehearsal) specOf(w *cluster.Workload, nodes []*cluster.Node) *corev1.PodSpec {
	spec := r.cluster.Admitted(w.Namespace, w.Pod).Spec
	if len(r.cluster.Nodes) > 0 {
		return spec
	}
	spec.NodeSelector, spec.Affinity = nil, cmp.Or(spec.Affinity, &corev1.Affinity{}).DeepCopy()
	spec.Affinity.NodeAffinity = nil
	if node, _, pinned := w.Pod.Pin(); pinned {
		if r.scheduler.Host(node) == nil {
			r.say(&r.Assumptions, "node %s, which %s is pinned to, is %s", node, w, r.targets[0].Name)
			node = r.targets[0].Name
		}
		if spec.NodeName != "" {
			spec.NodeName = node
		} else {
			spec.NodeSelector = map[string]string{corev1.LabelHostname: node}
		}
	}
	unknown := func(key string) bool {
		_, known := nodes[0].Labels[key]
		if !known {
			r.say(&r.Unmodelled, "the hard rules of %s over %s, a label that the made-up nodes lack", w, key)
		}
		return !known
	}
	spec.TopologySpreadConstraints = slices.DeleteFunc(slices.Clone(spec.TopologySpreadConstraints), func(constraint corev1.TopologySpreadConstraint) bool {
		return constraint.WhenUnsatisfiable == corev1.ScheduleAnyway || unknown(constraint.TopologyKey)
	})
	if affinity := spec.Affinity.PodAffinity; affinity != nil {
		terms := &affinity.RequiredDuringSchedulingIgnoredDuringExecution
		*terms = slices.DeleteFunc(*terms, func(term corev1.PodAffinityTerm) bool { return unknown(term.TopologyKey) })
	}
	return spec
}
