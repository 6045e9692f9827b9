package cluster

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/selection"
)

// A TermKind is a way in which a pod asks to be placed relative to other pods.
type TermKind uint8

// The kinds of term.
const (
	AntiAffinity TermKind = iota
	Spread
	Affinity
)

func (k TermKind) String() string {
	return [...]string{"anti-affinity", "topology spread", "affinity"}[k]
}

// A Term is one pod affinity term or topology spread constraint.
type Term struct {
	Kind        TermKind
	Hard        bool
	TopologyKey string
	// Stated is nil if the term has no selector.
	Stated *metav1.LabelSelector
	// Constraint is set for a topology spread.
	Constraint *corev1.TopologySpreadConstraint

	spec                              Field
	position                          int
	namespaces                        []string
	namespaceSelector                 *metav1.LabelSelector
	matchLabelKeys, mismatchLabelKeys []string
}

// Terms lists the template's affinity terms and spread constraints.
func (t PodTemplate) Terms() []Term { return termsOf(t.Spec, t.SpecAt) }

func termsOf(spec *corev1.PodSpec, at Field) []Term {
	var terms []Term
	add := func(kind TermKind, required []corev1.PodAffinityTerm, preferred []corev1.WeightedPodAffinityTerm) {
		for i := range required {
			terms = append(terms, affinityTerm(kind, true, &required[i], at, i))
		}
		for i := range preferred {
			terms = append(terms, affinityTerm(kind, false, &preferred[i].PodAffinityTerm, at, i))
		}
	}
	if affinity := spec.Affinity; affinity != nil {
		if anti := affinity.PodAntiAffinity; anti != nil {
			add(AntiAffinity, anti.RequiredDuringSchedulingIgnoredDuringExecution, anti.PreferredDuringSchedulingIgnoredDuringExecution)
		}
		if near := affinity.PodAffinity; near != nil {
			add(Affinity, near.RequiredDuringSchedulingIgnoredDuringExecution, near.PreferredDuringSchedulingIgnoredDuringExecution)
		}
	}
	for i := range spec.TopologySpreadConstraints {
		constraint := &spec.TopologySpreadConstraints[i]
		terms = append(terms, Term{
			Kind: Spread, Hard: constraint.WhenUnsatisfiable != corev1.ScheduleAnyway, TopologyKey: constraint.TopologyKey,
			Stated: constraint.LabelSelector, spec: at, position: i,
			Constraint: constraint, matchLabelKeys: constraint.MatchLabelKeys,
		})
	}
	return terms
}

func affinityTerm(kind TermKind, hard bool, term *corev1.PodAffinityTerm, spec Field, position int) Term {
	return Term{
		Kind: kind, Hard: hard, TopologyKey: term.TopologyKey, Stated: term.LabelSelector, spec: spec, position: position,
		namespaces: term.Namespaces, namespaceSelector: term.NamespaceSelector,
		matchLabelKeys: term.MatchLabelKeys, mismatchLabelKeys: term.MismatchLabelKeys,
	}
}

// At is the term's field.
func (t Term) At() Field {
	if t.Kind == Spread {
		return t.spec.Child("topologySpreadConstraints").Index(t.position)
	}
	at := t.spec.Child("affinity", "podAntiAffinity")
	if t.Kind == Affinity {
		at = t.spec.Child("affinity", "podAffinity")
	}
	if t.Hard {
		return at.Child("requiredDuringSchedulingIgnoredDuringExecution").Index(t.position)
	}
	return at.Child("preferredDuringSchedulingIgnoredDuringExecution").Index(t.position).Child("podAffinityTerm")
}

// RequirementAt finds the part of the term's selector that names a label.
func (t Term) RequirementAt(key string) Field {
	return requirementAt(t.Stated, t.At().Child("labelSelector"), key)
}

// PerRevision reports whether the term only counts pods of the same revision of a workload.
func (t Term) PerRevision() bool {
	return slices.ContainsFunc(t.matchLabelKeys, func(key string) bool { return slices.Contains(revisionLabels, key) })
}

var revisionLabels = []string{"pod-template-hash", "controller-revision-hash", "rollouts-pod-template-hash"}

// CountsCordoned reports whether a spread keeps counting a domain whose nodes are all cordoned.
func (t Term) CountsCordoned() bool {
	return t.Kind == Spread && *cmp.Or(t.Constraint.NodeTaintsPolicy, new(corev1.NodeInclusionPolicyIgnore)) != corev1.NodeInclusionPolicyHonor
}

// Selector is the term's selector for a pod with these labels.
func (t Term) Selector(own labels.Set) labels.Selector {
	selector := asSelector(t.Stated)
	add := func(operator selection.Operator, keys []string) {
		for _, key := range keys {
			// A generated value is no valid one, and is the same for all of a workload's pods.
			if requirement, err := labels.NewRequirement(key, operator, []string{own[key]}); err == nil && own.Has(key) {
				selector = selector.Add(*requirement)
			}
		}
	}
	add(selection.In, t.matchLabelKeys)
	add(selection.NotIn, t.mismatchLabelKeys)
	return selector
}

// Reaches reports whether the term of a pod in one namespace looks at the pods of another.
// Of a namespace's labels only its name is known.
func (t Term) Reaches(own, other string) bool {
	if len(t.namespaces) == 0 && t.namespaceSelector == nil {
		return own == other
	}
	return slices.Contains(t.namespaces, other) || asSelector(t.namespaceSelector).Matches(labels.Set{corev1.LabelMetadataName: other})
}

// SelectsOwnPods reports whether a term of the workload's template applies among its own pods.
func (w *Workload) SelectsOwnPods(term Term) bool {
	// An operator that copies a template under other labels rewrites its terms too.
	own := w.Groups[0].Labels
	selector := term.Selector(own)
	if w.source != nil && len(w.source.Groups) > 0 && selector.Matches(w.source.Groups[0].Labels) {
		return true
	}
	return selector.Matches(own) && (term.Reaches(w.Namespace, w.Namespace) || term.namespaceSelector != nil)
}

// SelectsNamespacesByLabel reports whether a hard term needs labels of namespaces, which the model lacks.
func (t Term) SelectsNamespacesByLabel() bool {
	requirements, _ := asSelector(t.namespaceSelector).Requirements()
	return t.Hard && slices.ContainsFunc(requirements, func(r labels.Requirement) bool { return r.Key() != corev1.LabelMetadataName })
}
