//go:build conformance

package conformance

import (
	"net/http"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
)

// A fate is what the stand-in kubelet makes of a pod.
type fate uint8

const (
	turnsReady fate = iota
	staysUnready
	staysPending
	succeeds
	fails
	neverStops // it turns Ready, is deleted, and stays Terminating
)

// A kubelet stands in for those of all nodes. No container runs.
type kubelet struct {
	// scripts holds, by workload, the fates of its next pods. Later ones turn Ready.
	scripts map[string][]fate
	fates   map[types.UID]fate
}

func newKubelet() kubelet { return kubelet{map[string][]fate{}, map[types.UID]fate{}} }

// playKubelet starts the pods that have got a node and removes the deleted ones. It returns the pods
// as it found them, and whether it and the scheduler had nothing left to do.
func (n *namespace) playKubelet() (pods []corev1.Pod, idle bool) {
	pods, idle = list[corev1.Pod](n, podKind), true
	for i := range pods {
		pod := &pods[i]
		switch fate, started := n.kubelet.fates[pod.UID]; {
		case pod.DeletionTimestamp != nil && fate != neverStops:
			// The pod may be gone by now, and a StatefulSet's next one may have its name.
			n.try(http.MethodDelete, n.path(podKind, pod.Name), forceDeletion(pod.UID))
			idle = false
		case pod.Spec.NodeName == "":
			idle = idle && isUnschedulable(pod)
		case !started:
			n.startPod(pod)
			idle = false
		}
	}
	return pods, idle
}

func (n *namespace) startPod(pod *corev1.Pod) {
	fate, owner := turnsReady, pod.Labels[nameLabel]
	if script := n.kubelet.scripts[owner]; len(script) > 0 {
		fate, n.kubelet.scripts[owner] = script[0], script[1:]
	}
	n.kubelet.fates[pod.UID] = fate
	phase, ready := corev1.PodRunning, corev1.ConditionFalse
	switch fate {
	case turnsReady, neverStops:
		ready = corev1.ConditionTrue
	case staysUnready:
	case staysPending:
		phase = corev1.PodPending
	case succeeds:
		phase = corev1.PodSucceeded
	case fails:
		phase = corev1.PodFailed
	}
	n.patch(n.path(podKind, pod.Name)+"/status", `{"status": {"phase": %q, "conditions": [{"type": "Ready", "status": %q}]}}`, phase, ready)
	if fate == neverStops {
		n.plane.must(n.t, http.MethodDelete, n.path(podKind, pod.Name), nil, nil)
	}
}

func forceDeletion(pod types.UID) metav1.DeleteOptions {
	return metav1.DeleteOptions{GracePeriodSeconds: new(int64(0)), Preconditions: &metav1.Preconditions{UID: &pod}}
}

func isUnschedulable(pod *corev1.Pod) bool {
	return slices.ContainsFunc(pod.Status.Conditions, func(c corev1.PodCondition) bool { return c.Reason == corev1.PodReasonUnschedulable })
}

// isActive reports whether a pod counts toward its owner's replicas.
func isActive(pod *corev1.Pod) bool {
	return pod.DeletionTimestamp == nil && pod.Status.Phase != corev1.PodSucceeded && pod.Status.Phase != corev1.PodFailed
}
