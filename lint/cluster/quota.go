package cluster

import (
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	apiresource "k8s.io/apimachinery/pkg/api/resource"
	resourcehelper "k8s.io/component-helpers/resource"
)

// A Quota is a ResourceQuota.
type Quota struct {
	*Object
	Hard   corev1.ResourceList
	scopes []corev1.ScopedResourceSelectorRequirement
}

func readQuota(in *reading) adder {
	var spec corev1.ResourceQuotaSpec
	in.decode(&spec, "spec")
	var scopes []corev1.ScopedResourceSelectorRequirement
	for _, scope := range spec.Scopes {
		scopes = append(scopes, corev1.ScopedResourceSelectorRequirement{ScopeName: scope, Operator: corev1.ScopeSelectorOpExists})
	}
	if spec.ScopeSelector != nil {
		scopes = append(scopes, spec.ScopeSelector.MatchExpressions...)
	}
	return func(c *Cluster, object *Object) {
		quota := &Quota{object, spec.Hard, scopes}
		c.Quotas, c.quotas[object.Namespace] = append(c.Quotas, quota), append(c.quotas[object.Namespace], quota)
	}
}

// QuotasIn returns the quotas of a namespace.
func (c *Cluster) QuotasIn(namespace string) []*Quota { return c.quotas[namespace] }

// HardAt is the field that limits a resource.
func (q *Quota) HardAt(name corev1.ResourceName) Field { return q.Field("spec", "hard", string(name)) }

// Covers reports whether an admitted pod is within the quota's scopes.
func (q *Quota) Covers(spec *corev1.PodSpec) bool {
	return !slices.ContainsFunc(q.scopes, func(scope corev1.ScopedResourceSelectorRequirement) bool { return !inScope(scope, spec) })
}

func inScope(scope corev1.ScopedResourceSelectorRequirement, spec *corev1.PodSpec) bool {
	switch scope.ScopeName {
	case corev1.ResourceQuotaScopeTerminating, corev1.ResourceQuotaScopeNotTerminating:
		return (spec.ActiveDeadlineSeconds != nil) == (scope.ScopeName == corev1.ResourceQuotaScopeTerminating)
	case corev1.ResourceQuotaScopeBestEffort, corev1.ResourceQuotaScopeNotBestEffort:
		return isBestEffort(spec) == (scope.ScopeName == corev1.ResourceQuotaScopeBestEffort)
	case corev1.ResourceQuotaScopePriorityClass:
		listed := slices.Contains(scope.Values, spec.PriorityClassName)
		return map[corev1.ScopeSelectorOperator]bool{
			corev1.ScopeSelectorOpIn: listed, corev1.ScopeSelectorOpNotIn: !listed,
			corev1.ScopeSelectorOpExists: spec.PriorityClassName != "", corev1.ScopeSelectorOpDoesNotExist: spec.PriorityClassName == "",
		}[scope.Operator]
	case corev1.ResourceQuotaScopeCrossNamespacePodAffinity:
		return slices.ContainsFunc(termsOf(spec, Field{}), func(term Term) bool { return len(term.namespaces) > 0 || term.namespaceSelector != nil })
	default:
		return false
	}
}

// isBestEffort reports whether a pod asks for no CPU or memory. A limit counts, even above a request of zero.
func isBestEffort(spec *corev1.PodSpec) bool {
	requests, limits := Requests(spec), limitsOf(spec)
	return requests.Cpu().IsZero() && requests.Memory().IsZero() && limits.Cpu().IsZero() && limits.Memory().IsZero()
}

// A Gap is a resource that a quota tracks and a container leaves unsaid.
type Gap struct {
	Resource  corev1.ResourceName
	Container Container
}

// Field names what the container lacks, such as "requests.cpu".
func (g Gap) Field() string {
	if !strings.Contains(string(g.Resource), ".") {
		return "requests." + string(g.Resource)
	}
	return string(g.Resource)
}

// Gaps returns why the quota refuses an admitted pod outright. It insists on CPU and memory only.
func (q *Quota) Gaps(template PodTemplate) []Gap {
	if resourcehelper.IsPodLevelResourcesSet(&corev1.Pod{Spec: *template.Spec}) {
		return nil
	}
	var gaps []Gap
	for _, container := range template.Containers() {
		for _, tracked := range slices.Sorted(maps.Keys(q.Hard)) {
			name, isLimit := strings.CutPrefix(strings.TrimPrefix(string(tracked), "requests."), "limits.")
			stated := container.Resources.Requests
			if isLimit {
				stated = container.Resources.Limits
			}
			if _, ok := stated[corev1.ResourceName(name)]; !ok && (name == "cpu" || name == "memory") {
				gaps = append(gaps, Gap{tracked, container})
			}
		}
	}
	return gaps
}

// Usage is what one admitted pod takes of each resource that the quota tracks.
func (q *Quota) Usage(spec *corev1.PodSpec) corev1.ResourceList {
	requests, limits := Requests(spec), limitsOf(spec)
	usage := corev1.ResourceList{}
	for tracked := range q.Hard {
		name, isLimit := strings.CutPrefix(string(tracked), "limits.")
		name, isRequest := strings.CutPrefix(name, "requests.")
		from := requests
		if isLimit {
			from = limits
		}
		// An extended resource, such as a GPU, is tracked only as requests.NAME.
		if used, ok := from[corev1.ResourceName(name)]; ok && (isRequest || !strings.Contains(name, "/")) {
			usage[tracked] = used
		} else if tracked == corev1.ResourcePods || tracked == "count/pods" {
			usage[tracked] = *apiresource.NewQuantity(1, apiresource.DecimalSI)
		}
	}
	return usage
}

// Exceeded returns the first resource of which used and one more pod's usage pass the quota.
func (q *Quota) Exceeded(used, pod corev1.ResourceList) (corev1.ResourceName, bool) {
	for _, name := range slices.Sorted(maps.Keys(pod)) {
		total := pod[name].DeepCopy()
		if total.IsZero() {
			continue
		}
		if total.Add(used[name]); total.Cmp(q.Hard[name]) > 0 {
			return name, true
		}
	}
	return "", false
}

// AddUsage adds the usage of so many pods to a total. A negative number takes it away.
func AddUsage(total, pod corev1.ResourceList, pods int64) {
	for name, quantity := range pod {
		sum := quantity.DeepCopy()
		sum.Mul(pods)
		sum.Add(total[name])
		total[name] = sum
	}
}

// Requests is what the scheduler sets aside for an admitted pod, with its init containers and sidecars.
func Requests(spec *corev1.PodSpec) corev1.ResourceList {
	return resourcehelper.PodRequests(&corev1.Pod{Spec: *spec}, resourcehelper.PodResourcesOptions{})
}

func limitsOf(spec *corev1.PodSpec) corev1.ResourceList {
	return resourcehelper.PodLimits(&corev1.Pod{Spec: *spec}, resourcehelper.PodResourcesOptions{})
}
