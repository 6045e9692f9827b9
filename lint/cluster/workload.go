package cluster

import (
	"cmp"

	corev1 "k8s.io/api/core/v1"
)

// A Lifetime says how a workload's pods come and go.
type Lifetime uint8

// The lifetimes.
const (
	LongRunning Lifetime = iota // a controller keeps a number of pods running
	PerNode                     // a DaemonSet
	Batch                       // a Job, from the apply until it is done
	Scheduled                   // a CronJob, now and then
	Bare                        // a pod that nothing replaces
)

// A Workload is one set of like pods. A custom resource may have several.
type Workload struct {
	*Object
	// Part tells the workloads of one custom resource apart.
	Part     string
	Lifetime Lifetime
	Replicas Replicas
	// HasScale says that the pods' owner has a scale subresource, which the disruption controller asks.
	HasScale bool
	Pod      PodTemplate
	// Rollout is nil where an update replaces no pod by itself, or how it does is unknown.
	Rollout *Rollout
	// Ordered says that the pods have stable names, so a replacement starts only once the old pod is gone.
	Ordered bool
	// InOrder says that a pod is only created once all before it are Ready.
	InOrder bool
	// OwnStorage says that each pod has volumes of its own.
	OwnStorage bool
	// SelfDeleting says that a Job's pods are removed once it has succeeded.
	SelfDeleting bool
	// Groups divides the pods into those that every budget treats alike.
	Groups []*PodGroup

	identity podIdentity
	// podLabels, if set, are the template's with the controller's, merged once for all scopes.
	podLabels map[string]string
	roles     []role
	// selectorLabels are the labels by which the workload finds its own pods.
	selectorLabels map[string]string
	// source is the workload whose pod template this one borrows.
	source *Workload
}

// Replicas is how many pods a workload runs.
type Replicas struct {
	// Min is the count to plan for: the autoscaler's floor if there is one, else the declared count.
	Min, Max int64
	// Unknown says that the input cannot decide. Min and Max are then 0.
	Unknown bool
	// At is the field that decides Min, and Editable says that it can simply be set to another count.
	At       Field
	Editable bool
	// Declared is the count in the workload's own manifest, at DeclaredAt.
	Declared   *int64
	DeclaredAt Field
	Autoscaler *Autoscaler
}

// A PodTemplate is what a workload's pods are made from.
type PodTemplate struct {
	// Labels are the ones written in the manifest or known from the operator, at LabelsAt.
	Labels        map[string]string
	LabelsAt      Field
	Annotations   map[string]string
	AnnotationsAt Field
	Spec          *corev1.PodSpec
	SpecAt        Field
	// Partial says that an operator fills in more, so what the template lacks proves nothing.
	Partial bool
	// Scheduled says that the spec is a running pod's, with the node that it was given.
	Scheduled bool
}

func (w *Workload) String() string {
	if w.Part == "" {
		return w.Object.String()
	}
	return w.Object.String() + " (" + w.Part + ")"
}

// OwnName tells the workload from the others of its object.
func (w *Workload) OwnName() string { return cmp.Or(w.Part, w.Name) }

// Budget returns the budget that guards the workload's pods, or nil if none or several do.
func (w *Workload) Budget() *Budget {
	selections := w.Groups[0].Selections
	if len(selections) != 1 || len(selections[0].Budgets) != 1 {
		return nil
	}
	return selections[0].Budgets[0]
}

// Guarded reports whether a budget selects any of the workload's pods.
func (w *Workload) Guarded() bool {
	for _, group := range w.Groups {
		if len(group.Selections) > 0 {
			return true
		}
	}
	return false
}

// Runs reports whether the workload has pods, or may have.
func (w *Workload) Runs() bool { return w.Replicas.Max > 0 || w.Replicas.Unknown }

// SelectorLabels returns labels that pick out the workload's pods.
func (w *Workload) SelectorLabels() map[string]string {
	if len(w.selectorLabels) > 0 {
		return w.selectorLabels
	}
	known := map[string]string{}
	for key, value := range w.Pod.Labels {
		if value != unknownValue {
			known[key] = value
		}
	}
	return known
}
