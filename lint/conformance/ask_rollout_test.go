//go:build conformance

package conformance

import (
	"net/http"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
)

// askRollout updates a Deployment to pods that never turn Ready, so the rollout stalls at its deepest point.
func askRollout(n *namespace, d dice) trial {
	w := newWorkload(deploymentKind, "w", d.between(1, 11))
	w.strategy = d.strategy()
	n.run(w)
	n.apply(d.budget("b", w.selector(), w.replicas))
	budget := n.budgets()[0]

	n.kubelet.scripts[w.name] = slices.Repeat([]fate{staysUnready}, int(w.replicas))
	n.patch(n.path(deploymentKind, w.name), `{"spec": {"template": {"metadata": {"labels": {"version": "2"}}}}}`)
	stopped := w.replicas - n.awaitStall(w.name)

	answer, allowed := facts{}, budget.Status.DisruptionsAllowed
	answer.set("status", budget.Name, statusOf(&budget))
	answer.set("stopped", "", stopped)
	answer.set("exceeds budget", "", 0 < allowed && allowed < stopped)
	return trial{Input: n.applied, Answer: answer}
}

func (d dice) strategy() appsv1.DeploymentStrategy {
	if d.oneIn(6) {
		return appsv1.DeploymentStrategy{Type: pick(d, "", appsv1.RecreateDeploymentStrategyType)}
	}
	isZero := func(amount *intstr.IntOrString) bool {
		return amount != nil && (amount.String() == "0" || amount.String() == "0%")
	}
	rolling := &appsv1.RollingUpdateDeployment{
		MaxUnavailable: pick(d, nil, d.amount(4), d.amount(4)),
		MaxSurge:       pick(d, nil, d.amount(3), new(intstr.FromInt32(0))),
	}
	if isZero(rolling.MaxUnavailable) && isZero(rolling.MaxSurge) {
		rolling.MaxSurge = nil // The API server rejects two zeros.
	}
	return appsv1.DeploymentStrategy{RollingUpdate: rolling}
}

// awaitStall returns a Deployment's Ready pods once its controller, asked again and again, changes nothing.
func (n *namespace) awaitStall(name string) int32 {
	const enough = 3
	var last appsv1.DeploymentStatus
	nudges, unchanged := 0, 0
	n.await("the rollout to stall", func() bool {
		var deployment appsv1.Deployment
		n.plane.must(n.t, http.MethodGet, n.path(deploymentKind, name), nil, &deployment)
		pods, idle := n.playKubelet()
		sets, wanted := list[appsv1.ReplicaSet](n, replicaSetKind), int32(0)
		for _, set := range sets {
			wanted += *set.Spec.Replicas
		}
		status := deployment.Status
		if !idle || len(sets) < 2 || len(pods) != int(wanted) || status.Replicas != wanted || status.ObservedGeneration < deployment.Generation {
			return false
		}
		if unchanged++; status.Replicas != last.Replicas || status.ReadyReplicas != last.ReadyReplicas {
			unchanged = 0
		}
		last, nudges = status, nudges+1
		n.patch(n.path(deploymentKind, name), `{"spec": {"revisionHistoryLimit": %d}}`, 100+nudges)
		return unchanged == enough
	})
	return last.ReadyReplicas
}
