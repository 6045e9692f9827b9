package cluster

import (
	"cmp"
	"maps"
	"strconv"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
)

func (k *Kind) reader() func(*reading) adder {
	switch {
	case k.Elsewhere:
		return readElsewhere
	case len(k.Pods) == 0 && len(k.Budgets) == 0:
		return nil
	default:
		return k.read
	}
}

func readElsewhere(in *reading) adder {
	addUnknown := readUnknown(in)
	return func(c *Cluster, object *Object) {
		c.Elsewhere = append(c.Elsewhere, object)
		addUnknown(c, object)
	}
}

func (k *Kind) read(in *reading) adder {
	var adders []adder
	whole := resource{reading: in, copies: 1}
	for i := range k.Pods {
		described := &k.Pods[i]
		parts := []resource{whole}
		if described.Each != "" {
			parts = nil
			for i := range whole.get(described.Each).Items() {
				parts = append(parts, resource{in, whole.path(described.Each).Index(i), 1})
			}
		}
		for _, part := range parts {
			if part.holds(described.Condition) {
				adders = append(adders, part.workload(described, len(k.Pods) > 1 || len(parts) > 1))
			}
		}
	}
	for i := range k.Budgets {
		if whole.holds(k.Budgets[i].Condition) {
			adders = append(adders, whole.budget(&k.Budgets[i]))
		}
	}
	return func(c *Cluster, object *Object) {
		for _, add := range adders {
			add(c, object)
		}
	}
}

// tolerant reads a part of the resource whose shape is its operator's business, not Kubernetes'.
func (r resource) tolerant() *reading { return &reading{object: r.object, root: r.root} }

func (r resource) workload(described *KindPods, oneOfSeveral bool) adder {
	w := &Workload{HasScale: described.Scale == nil || *described.Scale}
	w.Replicas, r.copies = r.replicas(described)
	name := r.expand(cmp.Or(described.Name, "{metadata.name}"))
	if oneOfSeveral && name != r.object.Name && name != unknownValue {
		w.Part = name
	}
	switch described.Controller {
	case "Deployment":
		w.identity = deploymentPods
	case "StatefulSet":
		w.identity, w.Ordered = statefulSetPods(name), true
		if r.copies != 1 {
			w.identity = podIdentity{labels: map[string]string{"controller-revision-hash": generatedValue, podNameLabel: unknownValue, podIndexLabel: unknownValue}}
		}
	case "DaemonSet":
		w.identity, w.Lifetime, w.HasScale = daemonSetPods, PerNode, false
	}
	r.podTemplate(w, described)
	w.roles = r.roles(described.Roles)
	w.Rollout = r.rollout(described.Rollout)
	if r.get(described.Autoscaler).Exists() {
		r.tolerant().autoscalerRange(r.path(described.Autoscaler), "minReplicas", "maxReplicas", 0).scale(w)
	}

	borrow := described.Borrow
	if borrow == nil || !r.get(borrow.From).Exists() {
		return w.add
	}
	loan := borrower{described: borrow, stopsSource: borrow.StopsSource != nil && r.holds(*borrow.StopsSource)}
	r.decode(&loan.from, r.path(borrow.From)...)
	return func(c *Cluster, object *Object) {
		w.add(c, object)
		own := loan
		own.workload = c.Workloads[len(c.Workloads)-1]
		c.borrowers = append(c.borrowers, own)
	}
}

// replicas reads a count that may be anything, such as a reference to a parameter.
func (r resource) replicas(described *KindPods) (replicas Replicas, copies int64) {
	unknown := Replicas{Unknown: true, At: r.object.NameField()}
	if len(described.Replicas) == 0 {
		return unknown, 1
	}
	path := r.first(described.Replicas)
	fallback := described.DefaultReplicas
	if fallback == nil {
		if !r.root.Get(path...).Exists() {
			return unknown, 1
		}
		fallback = new(int64)
	}
	replicas, copies = r.tolerant().count(*fallback, path...), 1
	if described.Copies != "" {
		stated := r.tolerant().count(1, r.path(described.Copies)...)
		if copies = stated.Min; stated.Unknown {
			return unknown, 0
		}
	}
	if (copies != 1 || described.ReplicasOffset != 0) && !replicas.Unknown {
		total := min(max(0, replicas.Min+described.ReplicasOffset)*copies, 1<<31-1)
		replicas = Replicas{Min: total, Max: total, At: replicas.At}
	}
	return replicas, copies
}

func (r resource) podTemplate(w *Workload, described *KindPods) {
	w.Pod = PodTemplate{Spec: &corev1.PodSpec{}, Partial: true, SpecAt: r.object.Field("spec")}
	w.Pod.LabelsAt, w.Pod.AnnotationsAt = r.object.NameField(), r.object.NameField()
	if len(described.Template) > 0 {
		path := r.first(described.Template)
		in := r.reading
		if described.Partial {
			in = r.tolerant()
		}
		in.template(w, path)
		w.Pod.Partial = described.Partial || !r.root.Get(path...).Exists()
	}
	if described.PodSpec != "" {
		w.Pod.SpecAt = r.object.Field(r.path(described.PodSpec)...)
		r.tolerant().decode(w.Pod.Spec, w.Pod.SpecAt.Path...)
	}
	for _, text := range described.Metadata {
		if !r.get(text).Exists() {
			continue
		}
		var metadata podMetadata
		r.tolerant().decode(&metadata, r.path(text)...)
		metadata.Labels = labels.Merge(w.Pod.Labels, metadata.Labels)
		r.podMetadata(w, metadata, r.object.Field(r.path(text)...))
	}
	set := labels.Merge(w.Pod.Labels, nil)
	for key, value := range r.expandLabels(described.Labels) {
		if _, stated := set[key]; !stated || value != unknownValue {
			set[key] = value
		}
	}
	w.Pod.Labels = set
}

func (r resource) roles(described []KindRole) []role {
	var roles []role
	for _, each := range described {
		set := r.expandLabels(each.Labels)
		for _, text := range each.LabelsFrom {
			var stated map[string]string
			r.tolerant().decode(&stated, r.path(text)...)
			maps.Copy(set, stated)
		}
		if len(set) > 0 {
			roles = append(roles, role{labels: set, pods: each.Pods})
		}
	}
	return roles
}

func (r resource) rollout(described *KindRollout) *Rollout {
	if described == nil || len(described.Limits) == 0 || !r.holds(described.Condition) {
		return nil
	}
	var stated strategy
	at := r.object.Field(r.first(described.Limits)...)
	r.tolerant().decode(&stated.RollingUpdate, at.Path...)
	return &Rollout{
		Recreate:       r.get(described.Type).Text() == "Recreate",
		TypeAt:         r.object.Field(r.path(described.Type)...),
		MaxUnavailable: amount(stated.RollingUpdate.MaxUnavailable, described.DefaultMaxUnavailable, at.Child("maxUnavailable")),
		MaxSurge:       amount(stated.RollingUpdate.MaxSurge, described.DefaultMaxSurge, at.Child("maxSurge")),
		roundsUp:       described.RoundsUp,
	}
}

func (r resource) budget(described *KindBudget) adder {
	var spec policyv1.PodDisruptionBudgetSpec
	at := r.object.NameField()
	if described.From != "" {
		at = r.object.Field(r.path(described.From)...)
		r.tolerant().decode(&spec, at.Path...)
	}
	if spec.Selector == nil && len(described.Selector) > 0 {
		spec.Selector = &metav1.LabelSelector{MatchLabels: r.expandLabels(described.Selector)}
		if r.get(described.SelectorFrom).Len() > 0 {
			spec.Selector.MatchLabels = nil
			r.tolerant().decode(&spec.Selector.MatchLabels, r.path(described.SelectorFrom)...)
		}
	}
	budget := newBudget(spec, at)
	made := OperatorBudget{HandsOver: described.HandsOver, allowed: described.Allows, minPods: described.MinPods}
	if stated, err := strconv.ParseInt(r.get(described.AllowsFrom).Text(), 10, 32); err == nil {
		made.allowed, budget.LimitAt = &stated, r.object.Field(r.path(described.AllowsFrom)...)
	}
	made.Computed = made.allowed != nil
	budget.SelectorAt = at
	name := r.expand(described.Name)

	return func(c *Cluster, resource *Object) {
		own, operator, object := *budget, made, *resource
		object.APIVersion, object.Kind, object.Name, object.Controller = "policy/v1", BudgetKind, name, nil
		operator.Of, own.Operator, own.Object = resource, &operator, &object
		c.Budgets = append(c.Budgets, &own)
	}
}
