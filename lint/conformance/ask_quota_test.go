//go:build conformance

package conformance

import (
	"fmt"
	"net/http"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// askQuota creates the workloads' pods itself, one by one. Left to their controllers, they would race for the quota.
func askQuota(n *namespace, d dice) trial {
	hasDefaults := d.oneIn(2)
	if hasDefaults {
		n.apply(d.limitRange())
	}
	quota := d.quota()
	n.apply(quota)
	n.awaitEnforcement(quota.Name)
	workloads := make([]workload, d.between(1, 2))
	answer, admitted, full, bareRefused := facts{}, tally{}, false, false
	for i := range workloads {
		w := d.tenant(i, hasDefaults)
		workloads[i] = w
		if w.kind == podKind {
			n.applied = append(n.applied, asManifest(n.t, w.object()))
		} else {
			n.submit(w.object(), dryRun)
		}
		for nth := range w.replicas {
			verdict := n.admit(w.podNamed(fmt.Sprint(w.name, "-", nth)), strictly)
			answer.set("incomplete", w.name, verdict == incomplete)
			if verdict == fits {
				admitted.add(w.name, "pods")
			}
			full, bareRefused = full || verdict == exceeds, bareRefused || verdict == exceeds && w.kind == podKind
		}
	}
	// Only a Deployment makes a replacement while the old pod still counts.
	for _, w := range workloads {
		full = full || w.kind == deploymentKind && n.admit(w.podNamed("replacement"), dryRun) == exceeds
	}
	if !bareRefused {
		answer.set("full", "", full)
	}
	answer.set("admitted", "", admitted)
	status := n.quotaStatus(quota.Name)
	for name := range status.Hard {
		used := status.Used[name]
		answer.set("thousandths of", string(name), used.MilliValue())
	}
	return trial{Input: n.applied, Answer: answer}
}

func (n *namespace) quotaStatus(name string) corev1.ResourceQuotaStatus {
	var quota corev1.ResourceQuota
	n.plane.must(n.t, http.MethodGet, n.path(quotaKind, name), nil, &quota)
	return quota.Status
}

// awaitEnforcement waits until admission, which lets pods through until it hears of a quota, has heard
// of this one. It hears of quotas in order, so it has once it enforces a later one.
func (n *namespace) awaitEnforcement(name string) {
	n.await("the quota's status", func() bool { return len(n.quotaStatus(name).Hard) > 0 })
	marker := metav1.ObjectMeta{Name: "marker"}
	none := corev1.ResourceQuotaSpec{Hard: corev1.ResourceList{corev1.ResourceConfigMaps: count(0)}}
	n.plane.must(n.t, http.MethodPost, collection(quotaKind, n.name), corev1.ResourceQuota{ObjectMeta: marker, Spec: none}, nil)
	n.await("admission to see the quota", func() bool {
		return n.try(http.MethodPost, collection(configMapKind, n.name)+dryRun, corev1.ConfigMap{ObjectMeta: marker}).code == http.StatusForbidden
	})
}

// An admission is a quota's verdict on a pod.
type admission uint8

const (
	fits admission = iota
	exceeds
	incomplete
)

func (n *namespace) admit(pod *corev1.Pod, query string) admission {
	var got reply
	n.await("the API server to see the quota's status", func() bool {
		got = n.try(http.MethodPost, collection(podKind, n.name)+query, pod)
		return !got.says("status unknown for quota") && got.code != http.StatusConflict
	})
	switch {
	case got.says("exceeded quota"):
		return exceeds
	case got.says("must specify"):
		return incomplete
	case got.code != http.StatusCreated:
		n.t.Fatalf("no verdict on %s: %s", encode(n.t, pod), got.body)
	}
	return fits
}

const gpu = "example.com/gpu"

// units keeps the amounts of each resource comparable. Requests are up to 3 units and limits from 4
// to 6, so that any mix of stated and default values is valid.
var units = []struct {
	name   corev1.ResourceName
	format string
}{{corev1.ResourceCPU, "%d00m"}, {corev1.ResourceMemory, "%dGi"}, {corev1.ResourceEphemeralStorage, "%dG"}}

// amounts leaves each resource out once in so many times.
func (d dice) amounts(lowest, highest int32, omitOneIn int) corev1.ResourceList {
	amounts := corev1.ResourceList{}
	for _, unit := range units {
		if !d.oneIn(omitOneIn) && (unit.name != corev1.ResourceEphemeralStorage || d.oneIn(3)) {
			amounts[unit.name] = resource.MustParse(fmt.Sprintf(unit.format, d.between(lowest, highest)))
		}
	}
	return amounts
}

func (d dice) limitRange() *corev1.LimitRange {
	item := corev1.LimitRangeItem{Type: corev1.LimitTypeContainer}
	for range 2 {
		pick(d,
			func() { item.Default = d.amounts(4, 6, 5) },
			func() { item.DefaultRequest = d.amounts(1, 3, 5) },
			func() { item.Max = d.amounts(6, 7, 5) },
			func() { item.Min = d.amounts(0, 0, 5) },
		)()
	}
	return &corev1.LimitRange{TypeMeta: limitRangeKind, ObjectMeta: metav1.ObjectMeta{Name: "defaults"}, Spec: corev1.LimitRangeSpec{Limits: []corev1.LimitRangeItem{item}}}
}

func (d dice) quota() *corev1.ResourceQuota {
	spec := corev1.ResourceQuotaSpec{Hard: corev1.ResourceList{}}
	pick(d,
		func() {},
		func() {},
		func() { spec.Scopes = []corev1.ResourceQuotaScope{pick(d, plainScopes...)} },
		func() {
			scope := corev1.ScopedResourceSelectorRequirement{ScopeName: corev1.ResourceQuotaScopePriorityClass, Operator: pick(d, corev1.ScopeSelectorOpExists, corev1.ScopeSelectorOpDoesNotExist)}
			if d.oneIn(2) {
				scope.Operator, scope.Values = pick(d, corev1.ScopeSelectorOpIn, corev1.ScopeSelectorOpNotIn), []string{pick(d, priorityClass, "other")}
			}
			spec.ScopeSelector = &corev1.ScopeSelector{MatchExpressions: []corev1.ScopedResourceSelectorRequirement{scope}}
		},
	)()
	// A scope limits what a quota may track.
	scoped, bestEffort := spec.Scopes != nil || spec.ScopeSelector != nil, spec.Scopes != nil && spec.Scopes[0] == corev1.ResourceQuotaScopeBestEffort
	for range d.between(1, 3) {
		if unit := pick(d, units...); !bestEffort && !d.oneIn(3) && (!scoped || unit.name != corev1.ResourceEphemeralStorage) {
			spec.Hard[pick[corev1.ResourceName](d, "", "requests.", "limits.")+unit.name] = resource.MustParse(fmt.Sprintf(unit.format, d.between(4, 45)))
		} else {
			spec.Hard[pick[corev1.ResourceName](d, "pods", "count/pods", "requests."+gpu, "requests."+gpu, "limits."+gpu, gpu)] = count(d.between(0, 7))
		}
	}
	return &corev1.ResourceQuota{TypeMeta: quotaKind, ObjectMeta: metav1.ObjectMeta{Name: "team"}, Spec: spec}
}

var plainScopes = []corev1.ResourceQuotaScope{
	corev1.ResourceQuotaScopeBestEffort, corev1.ResourceQuotaScopeNotBestEffort, corev1.ResourceQuotaScopeTerminating,
	corev1.ResourceQuotaScopeNotTerminating, corev1.ResourceQuotaScopeCrossNamespacePodAffinity,
}

func count(n int32) resource.Quantity { return *resource.NewQuantity(int64(n), resource.DecimalSI) }

// tenant is the nth workload under a quota.
func (d dice) tenant(nth int, hasDefaults bool) workload {
	w := newWorkload(pick(d, deploymentKind, deploymentKind, statefulSetKind), fmt.Sprint("w", nth), d.between(1, 3))
	if nth == 0 && d.oneIn(4) {
		w = newWorkload(podKind, w.name, 1)
		w.pod.Spec.ActiveDeadlineSeconds = pick(d, nil, new(int64(600)))
	}
	spec := &w.pod.Spec
	spec.PriorityClassName, spec.SchedulerName = pick(d, "", priorityClass), "none"
	spec.Containers[0].Resources = d.resources()
	for i := range pick(d, 0, 0, 1, 2) {
		extra := corev1.Container{Name: fmt.Sprint("c", i), Image: "app", Resources: d.resources()}
		if d.oneIn(4) {
			spec.Containers = append(spec.Containers, extra)
			continue
		}
		extra.RestartPolicy = pick(d, nil, new(corev1.ContainerRestartPolicyAlways))
		spec.InitContainers = append(spec.InitContainers, extra)
	}
	if d.oneIn(6) {
		term := corev1.PodAffinityTerm{TopologyKey: corev1.LabelHostname, Namespaces: pick(d, nil, []string{"other"})}
		spec.Affinity = &corev1.Affinity{PodAntiAffinity: &corev1.PodAntiAffinity{RequiredDuringSchedulingIgnoredDuringExecution: []corev1.PodAffinityTerm{term}}}
	}
	// A LimitRange's defaults could take the containers above what the pod as a whole asks for.
	if !hasDefaults && d.oneIn(3) {
		spec.Containers[0].Resources = pick(d, spec.Containers[0].Resources, corev1.ResourceRequirements{})
		spec.Resources = &corev1.ResourceRequirements{Requests: d.amounts(18, 19, 2), Limits: d.amounts(20, 22, 2)}
		delete(spec.Resources.Requests, corev1.ResourceEphemeralStorage)
		delete(spec.Resources.Limits, corev1.ResourceEphemeralStorage)
		if len(spec.Resources.Requests)+len(spec.Resources.Limits) == 0 {
			spec.Resources = nil
		}
	}
	return w
}

func (d dice) resources() corev1.ResourceRequirements {
	if d.oneIn(6) {
		return corev1.ResourceRequirements{}
	}
	resources := corev1.ResourceRequirements{Requests: d.amounts(0, pick[int32](d, 0, 3, 3, 3), 4), Limits: d.amounts(4, 6, 3)}
	if d.oneIn(3) {
		resources.Limits[gpu] = count(d.between(1, 2))
	}
	return resources
}
