package cluster

import (
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
)

// A limitRange holds the defaults that a LimitRange gives to containers.
type limitRange struct{ limits, requests corev1.ResourceList }

func readLimitRange(in *reading) adder {
	var spec corev1.LimitRangeSpec
	in.decode(&spec, "spec")
	defaults := &limitRange{}
	for _, item := range spec.Limits {
		if item.Type == corev1.LimitTypeContainer {
			// The API server fills in default from max, and defaultRequest from default, then from min.
			limits := withDefaults(item.Default, item.Max)
			defaults.limits = withDefaults(limits, defaults.limits)
			defaults.requests = withDefaults(withDefaults(withDefaults(item.DefaultRequest, limits), item.Min), defaults.requests)
		}
	}
	return func(c *Cluster, object *Object) {
		c.limitRanges[object.Namespace] = append(c.limitRanges[object.Namespace], defaults)
	}
}

func withDefaults(stated, defaults corev1.ResourceList) corev1.ResourceList {
	if len(defaults) == 0 {
		return stated
	}
	merged := maps.Clone(defaults)
	maps.Copy(merged, stated)
	return merged
}

// Admitted returns a template as its pods have it after admission: a missing request is
// its limit, and the namespace's LimitRanges fill in the rest.
func (c *Cluster) Admitted(namespace string, template PodTemplate) PodTemplate {
	admit := func(containers []corev1.Container) []corev1.Container {
		containers = slices.Clone(containers)
		for i := range containers {
			resources := &containers[i].Resources
			resources.Requests = withDefaults(resources.Requests, resources.Limits)
			for _, defaults := range c.limitRanges[namespace] {
				resources.Limits = withDefaults(resources.Limits, defaults.limits)
				resources.Requests = withDefaults(resources.Requests, defaults.requests)
			}
		}
		return containers
	}
	spec := *template.Spec
	spec.Containers, spec.InitContainers = admit(spec.Containers), admit(spec.InitContainers)
	spec.Resources = podResources(template)
	template.Spec = &spec
	return template
}

// podResources are those of the pod as a whole. Its limit is also its request, for a resource that
// neither it nor any container asks for.
func podResources(template PodTemplate) *corev1.ResourceRequirements {
	stated := template.Spec.Resources
	if stated == nil {
		return nil
	}
	implied := maps.Clone(stated.Limits)
	for _, container := range template.Containers() {
		for name := range withDefaults(container.Resources.Requests, container.Resources.Limits) {
			delete(implied, name)
		}
	}
	return &corev1.ResourceRequirements{Limits: stated.Limits, Requests: withDefaults(stated.Requests, implied)}
}
