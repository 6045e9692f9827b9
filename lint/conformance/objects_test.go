//go:build conformance

package conformance

import (
	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
)

const (
	// nameLabel is on each pod, with its workload's name.
	nameLabel = "app"
	// poolLabel is on each node, with the namespace that it is for.
	poolLabel     = "pool"
	priorityClass = "high"
)

// A workload describes an object of any kind that makes pods.
type workload struct {
	kind metav1.TypeMeta
	name string
	// replicas is how many pods it comes to have.
	replicas int32
	pod      corev1.PodTemplateSpec
	script   []fate

	// Each of these holds the settings that only its kind has.
	strategy appsv1.DeploymentStrategy
	stateful appsv1.StatefulSetSpec
	job      batchv1.JobSpec
}

func newWorkload(kind metav1.TypeMeta, name string, replicas int32) workload {
	w := workload{kind: kind, name: name, replicas: replicas}
	w.pod.Labels = map[string]string{nameLabel: name}
	w.pod.Spec.Containers = []corev1.Container{{Name: "main", Image: "app"}}
	switch kind {
	case podKind:
		w.replicas = 1
	case daemonSetKind:
		w.replicas = sharedNodes
	case jobKind:
		w.job.Parallelism, w.pod.Spec.RestartPolicy = &replicas, corev1.RestartPolicyNever
	case statefulSetKind:
		w.stateful.PodManagementPolicy = appsv1.ParallelPodManagement
	}
	return w
}

func (w workload) selector() *metav1.LabelSelector { return labelled(nameLabel, w.name) }

func labelled(key, value string) *metav1.LabelSelector {
	return &metav1.LabelSelector{MatchLabels: map[string]string{key: value}}
}

func (w workload) object() runtime.Object {
	meta := metav1.ObjectMeta{Name: w.name}
	switch w.kind {
	case deploymentKind:
		return &appsv1.Deployment{TypeMeta: w.kind, ObjectMeta: meta, Spec: appsv1.DeploymentSpec{Replicas: &w.replicas, Selector: w.selector(), Template: w.pod, Strategy: w.strategy}}
	case replicaSetKind:
		return &appsv1.ReplicaSet{TypeMeta: w.kind, ObjectMeta: meta, Spec: appsv1.ReplicaSetSpec{Replicas: &w.replicas, Selector: w.selector(), Template: w.pod}}
	case controllerKind:
		return &corev1.ReplicationController{TypeMeta: w.kind, ObjectMeta: meta, Spec: corev1.ReplicationControllerSpec{Replicas: &w.replicas, Template: &w.pod}}
	case statefulSetKind:
		w.stateful.Replicas, w.stateful.Selector, w.stateful.Template = &w.replicas, w.selector(), w.pod
		return &appsv1.StatefulSet{TypeMeta: w.kind, ObjectMeta: meta, Spec: w.stateful}
	case daemonSetKind:
		return &appsv1.DaemonSet{TypeMeta: w.kind, ObjectMeta: meta, Spec: appsv1.DaemonSetSpec{Selector: w.selector(), Template: w.pod}}
	case jobKind:
		w.job.Template = w.pod
		return &batchv1.Job{TypeMeta: w.kind, ObjectMeta: meta, Spec: w.job}
	default:
		return w.podNamed(w.name)
	}
}

func (w workload) podNamed(name string) *corev1.Pod {
	return &corev1.Pod{TypeMeta: podKind, ObjectMeta: metav1.ObjectMeta{Name: name, Labels: w.pod.Labels}, Spec: w.pod.Spec}
}

func newBudget(name string, selector *metav1.LabelSelector) *policyv1.PodDisruptionBudget {
	return &policyv1.PodDisruptionBudget{TypeMeta: budgetKind, ObjectMeta: metav1.ObjectMeta{Name: name}, Spec: policyv1.PodDisruptionBudgetSpec{Selector: selector}}
}

func newNode(name, pool string) *corev1.Node {
	return &corev1.Node{
		TypeMeta:   nodeKind,
		ObjectMeta: metav1.ObjectMeta{Name: name, Labels: map[string]string{corev1.LabelHostname: name, poolLabel: pool}},
		Status:     corev1.NodeStatus{Capacity: corev1.ResourceList{corev1.ResourcePods: resource.MustParse("1M")}},
	}
}
