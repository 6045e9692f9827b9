//go:build conformance

package conformance

import (
	"fmt"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// askUnready takes a snapshot of pods in every state, and asks to evict each.
func askUnready(n *namespace, d dice) trial {
	workloads := make([]workload, pick(d, 1, 1, 1, 2))
	for i := range workloads {
		w := newWorkload(pick(d, deploymentKind, replicaSetKind, replicaSetKind, statefulSetKind, statefulSetKind, jobKind, podKind), fmt.Sprint("w", i), d.between(1, 4))
		fates := []fate{turnsReady, turnsReady, turnsReady, staysUnready, staysUnready, staysUnready, staysPending}
		// Only a ReplicaSet replaces an ended pod and leaves it there.
		if w.kind == deploymentKind || w.kind == replicaSetKind {
			fates = append(fates, pick(d, succeeds, fails), neverStops)
		}
		for range w.replicas {
			w.script = append(w.script, pick(d, fates...))
		}
		workloads[i] = w
	}
	n.run(workloads...)
	for i := range pick(d, 1, 1, 1, 1, 1, 2) {
		w := pick(d, workloads...)
		budget := d.budget(fmt.Sprint("b", i), pick(d, w.selector(), &metav1.LabelSelector{}), w.replicas)
		budget.Spec.UnhealthyPodEvictionPolicy = d.unhealthyPolicy()
		n.apply(budget)
	}
	answer := facts{}
	for _, budget := range n.budgets() {
		answer.set("status", budget.Name, statusOf(&budget))
	}
	snapshot := n.snapshot()
	for _, pod := range list[corev1.Pod](n, podKind) {
		answer.set("evict", pod.Name, n.evict(pod.Name))
	}
	return trial{Input: snapshot, Answer: answer}
}
