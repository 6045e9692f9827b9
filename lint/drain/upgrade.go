package drain

import (
	"maps"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/pdblint/pdblint/lint/cluster"
	"github.com/pdblint/pdblint/lint/phrase"
)

// upgrade drains each node in turn and puts a new one in its place. With a surge, the new nodes
// run that many steps ahead.
func (r *rehearsal) upgrade() {
	if r.Surge > 0 {
		r.say(&r.Assumptions, "nodes are drained one at a time, with %s added ahead; each is like the node that it replaces, but for its name", phrase.Count(r.Surge, "new node"))
	} else {
		r.say(&r.Assumptions, "nodes are drained one at a time, and each comes back under its own name before the next")
	}
	added := 0
	for i, host := range r.targets {
		for ; added < min(i+r.Surge, len(r.targets)); added++ {
			r.addLike(r.targets[added], r.targets[added].Name+"-new", r.residents(r.targets[added]))
		}
		if r.drain(host); r.Outcome != Completes {
			return
		}
		residents := r.residents(host)
		r.remove(host)
		if r.Surge == 0 {
			r.addLike(host, host.Name, residents)
		}
		r.schedule()
	}
}

// remove takes a drained node away, with the pods that stayed or came back.
func (r *rehearsal) remove(host *cluster.Host) {
	for _, pod := range host.Pods() {
		a := r.pods[pod]
		if skip, _ := r.screen(pod); skip != "" {
			r.delete(a)
			continue
		}
		// It is killed with the node. Its predecessor's move keeps saying that it returned.
		d := departure{a, &Move{}}
		r.evict(d, 0)
		r.replace(d)
	}
	r.scheduler.RemoveHost(host)
}

// addLike adds a node with the labels, taints and size of an old one, and its DaemonSets' pods.
func (r *rehearsal) addLike(old *cluster.Host, name string, residents []*actor) {
	node, object := *old.Node, *old.Object
	object.Name, object.Labels = name, maps.Clone(old.Labels)
	if _, ok := object.Labels[corev1.LabelHostname]; ok && name != old.Name {
		object.Labels[corev1.LabelHostname] = name
	}
	node.Object, node.Spec = &object, corev1.NodeSpec{}
	for _, taint := range old.Spec.Taints {
		// Kubernetes' own taints are about the old node's state, not its pool.
		if !strings.HasPrefix(taint.Key, "node.kubernetes.io/") {
			node.Spec.Taints = append(node.Spec.Taints, taint)
		}
	}
	host := r.scheduler.AddHost(&node)
	for _, resident := range residents {
		twin := *resident
		twin.Pod = &cluster.Pod{Object: resident.Object, Spec: resident.Spec, Workload: resident.Workload}
		r.start(twin.Pod, host)
		r.create(&twin)
	}
}

// residents are the pods that a node has by being a node.
func (r *rehearsal) residents(host *cluster.Host) []*actor {
	var residents []*actor
	for _, pod := range host.Pods() {
		if skip, _ := r.screen(pod); skip != "" {
			residents = append(residents, r.pods[pod])
		}
	}
	return residents
}
