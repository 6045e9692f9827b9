//go:build conformance

package conformance

import (
	"fmt"

	appsv1 "k8s.io/api/apps/v1"
	autoscalingv2 "k8s.io/api/autoscaling/v2"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// askAutoscaled plays the autoscaler: it sets the workload's scale to each count of the range in turn.
func askAutoscaled(n *namespace, d dice) trial {
	workloads := []workload{newWorkload(pick(d, deploymentKind, statefulSetKind), "w0", d.between(1, 4))}
	if d.oneIn(3) {
		workloads = append(workloads, newWorkload(deploymentKind, "w1", d.between(1, 2)))
	}
	n.run(workloads...)
	scaled, floor := &workloads[0], pick[int32](d, 1, 1, 2, 3, 4)
	ceiling := floor + d.between(0, 4)
	n.apply(&autoscalingv2.HorizontalPodAutoscaler{TypeMeta: autoscalerKind, ObjectMeta: metav1.ObjectMeta{Name: "h"}, Spec: autoscalingv2.HorizontalPodAutoscalerSpec{
		ScaleTargetRef: autoscalingv2.CrossVersionObjectReference{APIVersion: scaled.kind.APIVersion, Kind: scaled.kind.Kind, Name: scaled.name},
		MinReplicas:    &floor, MaxReplicas: ceiling,
	}})
	selector := &metav1.LabelSelector{}
	if scaled.kind == statefulSetKind && d.oneIn(2) {
		selector.MatchExpressions = []metav1.LabelSelectorRequirement{{
			Key: appsv1.PodIndexLabel, Operator: pick(d, metav1.LabelSelectorOpIn, metav1.LabelSelectorOpNotIn),
			Values: []string{fmt.Sprint(d.IntN(2)), fmt.Sprint(d.IntN(5))},
		}}
	}
	n.apply(d.budget("b", selector, floor+1))

	answer, blocked := facts{}, false
	for scaled.replicas = floor; scaled.replicas <= ceiling; scaled.replicas++ {
		n.patch(n.path(scaled.kind, scaled.name)+"/scale", `{"spec": {"replicas": %d}}`, scaled.replicas)
		n.awaitPods(workloads...)
		budget := n.budgets()[0]
		if answer.set("status at", fmt.Sprint(scaled.replicas), statusOf(&budget)); scaled.replicas == floor {
			answer.set("status", budget.Name, statusOf(&budget))
		}
		blocked = blocked || blocks(&budget)
	}
	answer.set("blocks", "b", blocked)
	return trial{Input: n.applied, Answer: answer}
}
