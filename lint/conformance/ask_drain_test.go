//go:build conformance

package conformance

import (
	"fmt"
	"net/http"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/intstr"
)

// askDrain runs kubectl drain in a pool of nodes that only this case uses. The end must not hang on the
// scheduler's choices or the order of evictions, so each workload has one hindrance and competes with no other.
func askDrain(n *namespace, d dice) trial {
	nodes := make([]*corev1.Node, d.between(2, 3))
	for i := range nodes {
		nodes[i] = newNode(fmt.Sprint(n.name, "-", i), n.name)
		nodes[i].Labels[corev1.LabelTopologyZone] = fmt.Sprint("zone-", i)
	}
	var workloads []workload
	var budgets []*policyv1.PodDisruptionBudget
	flags := d.drainFlags()
	for i := range d.between(1, 2) {
		w := newWorkload(pick(d, deploymentKind, replicaSetKind, statefulSetKind), fmt.Sprint("w", i), d.between(2, 5))
		budget := d.budget(w.name, w.selector(), w.replicas-1)
		if d.oneIn(2) {
			allowOne(budget)
		}
		w.pod.Spec.NodeSelector = map[string]string{poolLabel: n.name}
		d.hinder(&w, budget, nodes, i)
		// Under a spread, a replacement's room hangs on how many pods have left by then, so they must go one by one.
		spread := w.pod.Spec.TopologySpreadConstraints != nil
		if spread {
			allowOne(budget)
			flags = slices.DeleteFunc(flags, func(flag string) bool { return flag == "--disable-eviction" })
		}
		if workloads = append(workloads, w); spread || !d.oneIn(8) {
			budgets = append(budgets, budget)
		}
		if d.oneIn(10) {
			budgets = append(budgets, d.budget(w.name+"-again", w.selector(), w.replicas))
		}
	}
	if d.oneIn(3) {
		w := newWorkload(pick(d, podKind, daemonSetKind), "resident", 1)
		w.replicas, w.pod.Spec.NodeSelector = 1, map[string]string{corev1.LabelHostname: nodes[0].Name}
		workloads = append(workloads, w)
	}
	for _, node := range nodes {
		n.plane.must(n.t, http.MethodPost, "/api/v1/nodes", node, nil)
	}
	n.run(workloads...)
	for _, budget := range budgets {
		n.apply(budget)
	}
	n.budgets()

	asked := trial{Node: nodes[0].Name, Flags: flags, Input: n.snapshot(), Answer: facts{}}
	old := map[types.UID]bool{}
	for _, pod := range list[corev1.Pod](n, podKind) {
		old[pod.UID] = true
	}
	asked.Answer.set("outcome", "", n.kubectlDrain(asked.Node, asked.Flags))
	// Nothing replaces a bare pod.
	for i, w := range workloads {
		if w.kind == podKind && n.try(http.MethodGet, n.path(podKind, w.name), nil).code == http.StatusNotFound {
			workloads[i].replicas = 0
		}
	}
	n.awaitPods(workloads...)
	pods := tally{}
	for _, pod := range list[corev1.Pod](n, podKind) {
		switch owner, there := pod.Labels[nameLabel], pod.Spec.NodeName == asked.Node; {
		case there && old[pod.UID]:
			pods.add(owner, left)
		case there:
			pods.add(owner, returned)
		case pod.Spec.NodeName == "" && !old[pod.UID]:
			pods.add(owner, pending)
		}
	}
	asked.Answer.set("pods", "", pods)
	return asked
}

func allowOne(budget *policyv1.PodDisruptionBudget) {
	budget.Spec.MinAvailable, budget.Spec.MaxUnavailable = nil, new(intstr.FromInt32(1))
}

func (d dice) drainFlags() []string {
	flags := slices.DeleteFunc([]string{"--force", "--ignore-daemonsets", "--delete-emptydir-data"}, func(string) bool { return d.oneIn(4) })
	if d.oneIn(12) {
		flags = append(flags, "--disable-eviction")
	}
	return flags
}

// hinder gives the nth workload something that may stand in the way of a drain of the first node.
func (d dice) hinder(w *workload, budget *policyv1.PodDisruptionBudget, nodes []*corev1.Node, nth int32) {
	spec := &w.pod.Spec
	// Near as many pods as nodes, a rule of one to a node may or may not leave room.
	oneToANode := func() { w.replicas = int32(len(nodes)) + d.between(-1, 0) }
	pick(d,
		func() { w.stateful.PodManagementPolicy = appsv1.OrderedReadyPodManagement },
		func() {
			spec.Volumes = []corev1.Volume{{Name: "scratch", VolumeSource: corev1.VolumeSource{EmptyDir: &corev1.EmptyDirVolumeSource{}}}}
		},
		func() {
			w.script = slices.Repeat([]fate{staysUnready}, int(d.between(1, w.replicas)))
			budget.Spec.UnhealthyPodEvictionPolicy = d.unhealthyPolicy()
		},
		func() {
			oneToANode()
			term := corev1.PodAffinityTerm{TopologyKey: pick(d, corev1.LabelHostname, corev1.LabelTopologyZone), LabelSelector: w.selector()}
			spec.Affinity = &corev1.Affinity{PodAntiAffinity: &corev1.PodAntiAffinity{RequiredDuringSchedulingIgnoredDuringExecution: []corev1.PodAffinityTerm{term}}}
		},
		func() {
			oneToANode()
			spec.Containers[0].Ports = []corev1.ContainerPort{{ContainerPort: 80, HostPort: 8000 + nth}}
		},
		func() {
			device := corev1.ResourceName("example.com/" + w.name)
			spec.Containers[0].Resources.Limits = corev1.ResourceList{device: count(1)}
			for _, node := range nodes {
				node.Status.Capacity[device] = count(d.between(1, 3))
			}
		},
		func() {
			policy := pick(d, corev1.NodeInclusionPolicyHonor, corev1.NodeInclusionPolicyIgnore)
			spec.TopologySpreadConstraints = []corev1.TopologySpreadConstraint{{
				MaxSkew: 1, TopologyKey: corev1.LabelTopologyZone, WhenUnsatisfiable: corev1.DoNotSchedule, LabelSelector: w.selector(), NodeTaintsPolicy: &policy,
			}}
		},
		func() {
			w.replicas, spec.NodeSelector[corev1.LabelHostname] = min(w.replicas, 3), nodes[0].Name
			spec.Tolerations = pick(d, nil, []corev1.Toleration{{Key: corev1.TaintNodeUnschedulable, Operator: corev1.TolerationOpExists}})
		},
	)()
}
