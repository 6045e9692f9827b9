package cluster

import (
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
	return func(c *Cluster, object *Object) { c.Services = append(c.Services, &Service{object, selector}) }
}

// Backends yields the pods behind a Service.
func (c *Cluster) Backends(service *Service) iter.Seq[*PodGroup] {
	if len(service.selector) == 0 {
		return c.Selected(service.Namespace, labels.Nothing())
	}
	return c.Selected(service.Namespace, labels.SelectorFromValidatedSet(service.selector))
}

// Selected yields the pods of a namespace that a selector matches.
func (c *Cluster) Selected(namespace string, selector labels.Selector) iter.Seq[*PodGroup] {
	return c.groups[namespace].matches(selector)
}
