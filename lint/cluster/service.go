package cluster

import (
	"cmp"
	"iter"

	"k8s.io/apimachinery/pkg/labels"
)

// A Service sends traffic to pods.
type Service struct {
	*Object
	selector map[string]string
}

func readService(in *reading) adder {
	var selector map[string]string
	in.decode(&selector, "spec", "selector")
	return func(c *Cluster, object *Object) { c.services = append(c.services, &Service{object, selector}) }
}

// ServicesByWorkload maps each workload that is behind a Service to the first of them.
func (c *Cluster) ServicesByWorkload() map[*Workload]*Service {
	services := map[*Workload]*Service{}
	tried := map[string]bool{}
	for _, service := range c.services {
		selector := labels.SelectorFromValidatedSet(service.selector)
		key := service.Namespace + "/" + selector.String()
		if len(service.selector) == 0 || tried[key] {
			continue
		}
		tried[key] = true
		for group := range c.Selected(service.Namespace, selector) {
			services[group.Workload] = cmp.Or(services[group.Workload], service)
		}
	}
	return services
}

// Selected yields the pods of a namespace that a selector matches.
func (c *Cluster) Selected(namespace string, selector labels.Selector) iter.Seq[*PodGroup] {
	var groups *index[*PodGroup]
	if build := c.groups[namespace]; build != nil {
		groups = build()
	}
	return groups.matches(selector)
}
