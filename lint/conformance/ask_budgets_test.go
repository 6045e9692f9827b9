//go:build conformance

package conformance

import (
	"fmt"
	"net/http"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// askBudgets puts healthy workloads of every kind under budgets with every form of selector.
func askBudgets(n *namespace, d dice) trial {
	workloads := make([]workload, d.between(1, 3))
	for i := range workloads {
		workloads[i] = d.anyWorkload(fmt.Sprint("w", i))
	}
	n.run(workloads...)
	for i := range pick(d, 1, 1, 2, 3) {
		n.apply(d.budget(fmt.Sprint("b", i), d.selector(pick(d, workloads...)), 5))
	}
	answer, evictions, overlap := facts{}, tally{}, false
	for _, budget := range n.budgets() {
		answer.set("status", budget.Name, statusOf(&budget))
		answer.set("blocks", budget.Name, blocks(&budget))
	}
	for _, pod := range list[corev1.Pod](n, podKind) {
		code := n.evict(pod.Name)
		evictions.add(pod.Labels[nameLabel], code)
		overlap = overlap || code == http.StatusInternalServerError
	}
	answer.set("evictions", "", evictions)
	answer.set("overlap", "", overlap)
	// They would put pods on the nodes that drains add.
	n.plane.must(n.t, http.MethodDelete, collection(daemonSetKind, n.name), nil, nil)
	return trial{Input: n.applied, Answer: answer}
}

const tierLabel = "tier"

func (d dice) anyWorkload(name string) workload {
	kind := pick(d, deploymentKind, deploymentKind, deploymentKind, statefulSetKind, statefulSetKind, statefulSetKind,
		replicaSetKind, controllerKind, jobKind, jobKind, daemonSetKind, podKind)
	w := newWorkload(kind, name, pick[int32](d, 0, 1, 1, 2, 2, 3, 3, 4, 5, 7))
	if !d.oneIn(4) {
		w.pod.Labels[tierLabel] = pick(d, "front", "front", "back", "")
	}
	switch {
	case kind == statefulSetKind && d.oneIn(2):
		w.stateful.Ordinals = &appsv1.StatefulSetOrdinals{Start: d.between(0, 3)}
	case kind == jobKind && d.oneIn(8):
		w.job.Suspend, w.replicas = new(true), 0
	case kind == jobKind && !d.oneIn(4):
		w.job.Completions = new(d.between(1, 5))
		w.job.CompletionMode = new(pick(d, batchv1.IndexedCompletion, batchv1.IndexedCompletion, batchv1.NonIndexedCompletion))
		w.replicas = min(w.replicas, *w.job.Completions)
	}
	return w
}

// selector is likely to take some of a workload's pods, and may take others.
func (d dice) selector(w workload) *metav1.LabelSelector {
	selector := pick(d, w.selector(), w.selector(), labelled(tierLabel, w.pod.Labels[tierLabel]), &metav1.LabelSelector{})
	if d.oneIn(25) {
		return nil
	}
	for range pick(d, 0, 0, 1, 1, 2) {
		selector.MatchExpressions = append(selector.MatchExpressions, d.requirement(w))
	}
	return selector
}

// requirement is about a label in the manifest, or one that a controller adds.
func (d dice) requirement(w workload) metav1.LabelSelectorRequirement {
	numbers := func(prefix string) []string {
		return []string{fmt.Sprint(prefix, d.IntN(3)), fmt.Sprint(prefix, d.IntN(5)), fmt.Sprint(prefix, d.IntN(7))}[:d.between(1, 3)]
	}
	type label struct {
		key    string
		values []string
	}
	likely := map[metav1.TypeMeta][]label{
		statefulSetKind: {{appsv1.StatefulSetPodNameLabel, numbers(w.name + "-")}, {appsv1.PodIndexLabel, numbers("")}},
		jobKind:         {{batchv1.JobCompletionIndexAnnotation, numbers("")}, {batchv1.JobNameLabel, []string{w.name}}},
	}[w.kind]
	if likely == nil || d.oneIn(3) {
		likely = []label{
			{nameLabel, numbers("w")},
			{tierLabel, []string{pick(d, "front", "back", "")}},
			{"job-name", numbers("w")},
			{appsv1.PodIndexLabel, numbers("")},
			{"pod-template-generation", []string{"1"}},
			{batchv1.ControllerUidLabel, numbers("")},
			{appsv1.DefaultDeploymentUniqueLabelKey, numbers("")},
			{appsv1.ControllerRevisionHashLabelKey, numbers("")},
		}
	}
	chosen := pick(d, likely...)
	if d.oneIn(3) {
		return metav1.LabelSelectorRequirement{Key: chosen.key, Operator: pick(d, metav1.LabelSelectorOpExists, metav1.LabelSelectorOpDoesNotExist)}
	}
	return metav1.LabelSelectorRequirement{Key: chosen.key, Operator: pick(d, metav1.LabelSelectorOpIn, metav1.LabelSelectorOpNotIn), Values: chosen.values}
}
