package cluster

import (
	"cmp"

	corev1 "k8s.io/api/core/v1"
)

// A Container is one container of a pod template, with its place.
type Container struct {
	*corev1.Container
	// Init says that it runs to its end before the pod starts. A sidecar does not.
	Init bool

	spec     Field
	list     string
	position int
}

// At is the container's field.
func (c Container) At() Field { return c.spec.Child(c.list).Index(c.position) }

// Containers lists the template's containers, then its init containers and sidecars.
func (t PodTemplate) Containers() []Container {
	all := make([]Container, 0, len(t.Spec.Containers)+len(t.Spec.InitContainers))
	for i := range t.Spec.Containers {
		all = append(all, Container{Container: &t.Spec.Containers[i], spec: t.SpecAt, list: "containers", position: i})
	}
	for i := range t.Spec.InitContainers {
		container := &t.Spec.InitContainers[i]
		sidecar := container.RestartPolicy != nil && *container.RestartPolicy == corev1.ContainerRestartPolicyAlways
		all = append(all, Container{Container: container, Init: !sidecar, spec: t.SpecAt, list: "initContainers", position: i})
	}
	return all
}

// GracePeriod is how many seconds a pod has to stop, its preStop hooks included.
func GracePeriod(spec *corev1.PodSpec) int64 {
	if spec.TerminationGracePeriodSeconds == nil {
		return corev1.DefaultTerminationGracePeriodSeconds
	}
	return min(max(0, *spec.TerminationGracePeriodSeconds), 1<<31)
}

// StartupWindow is how many seconds the container's probes let it take to turn Ready.
func (c Container) StartupWindow() int64 {
	var seconds int64
	if probe := c.StartupProbe; probe != nil {
		seconds = int64(probe.InitialDelaySeconds) + int64(cmp.Or(probe.FailureThreshold, 3))*int64(cmp.Or(probe.PeriodSeconds, 10))
	}
	if probe := c.ReadinessProbe; probe != nil {
		seconds = max(seconds, int64(probe.InitialDelaySeconds))
	}
	return min(max(0, seconds), 1<<31)
}

// StartupWindow is the longest of the containers' startup windows.
func StartupWindow(spec *corev1.PodSpec) int64 {
	var longest int64
	for _, container := range (PodTemplate{Spec: spec}).Containers() {
		longest = max(longest, container.StartupWindow())
	}
	return longest
}

// PreStop returns the container's preStop hook, or nil.
func (c Container) PreStop() *corev1.LifecycleHandler {
	if c.Lifecycle == nil {
		return nil
	}
	return c.Lifecycle.PreStop
}
