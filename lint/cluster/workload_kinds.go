package cluster

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/pdblint/pdblint/lint/manifest"
)

func (in *reading) workload(lifetime Lifetime, template ...string) *Workload {
	w := &Workload{Lifetime: lifetime, HasScale: lifetime == LongRunning}
	in.template(w, template)
	if selector := []string{"spec", "selector", "matchLabels"}; lifetime == LongRunning {
		in.decode(&w.selectorLabels, selector...)
	}
	return w
}

// template reads a pod template, or a pod, at path.
func (in *reading) template(w *Workload, path manifest.Path) {
	var template struct {
		Metadata podMetadata    `json:"metadata"`
		Spec     corev1.PodSpec `json:"spec"`
	}
	in.decode(&template, path...)
	at := in.object.Field(path...)
	w.Pod = PodTemplate{Spec: &template.Spec, SpecAt: at.Child("spec")}
	in.podMetadata(w, template.Metadata, at.Child("metadata"))
}

func (in *reading) podMetadata(w *Workload, metadata podMetadata, at Field) {
	w.Pod.Labels, w.Pod.LabelsAt = metadata.Labels, at.Child("labels")
	w.Pod.Annotations, w.Pod.AnnotationsAt = metadata.Annotations, at.Child("annotations")
	if in.object.PodAnnotations == nil && len(at.Path) > 1 {
		in.object.PodAnnotations, in.object.PodAnnotationsAt = metadata.Annotations, w.Pod.AnnotationsAt.Path
	}
}

// count reads a number of pods. One that the API server would reject is a fault, and unknown.
func (in *reading) count(fallback int64, path ...string) Replicas {
	at := in.object.Field(path...)
	var declared *int32
	if !in.decode(&declared, path...) {
		return Replicas{Unknown: true, At: at}
	}
	if declared == nil {
		if last := len(path) - 1; in.misspells(path[:last], path[last]) {
			return Replicas{Unknown: true, At: at}
		}
		return Replicas{Min: fallback, Max: fallback, At: at, Editable: true}
	}
	count := int64(*declared)
	if count < 0 {
		in.faults = append(in.faults, manifest.Fault{Path: path, Message: at.Path.String() + " must not be negative"})
		return Replicas{Unknown: true, At: at}
	}
	return Replicas{Min: count, Max: count, At: at, Editable: true, Declared: &count, DeclaredAt: at}
}

// adds returns the adder of a workload that is a whole object.
func (in *reading) adds(w *Workload) adder {
	if isHelmTest(in.object) {
		return nil
	}
	if !in.root.Get(w.Pod.SpecAt.Path...).Exists() {
		w.Pod.Partial = true
	}
	w.podLabels = labels.Merge(w.Pod.Labels, w.identity.labels)
	return w.add
}

func (w *Workload) add(c *Cluster, object *Object) {
	own := *w
	own.Object = object
	c.Workloads = append(c.Workloads, &own)
}

// isHelmTest reports whether an object exists only while helm test runs.
func isHelmTest(object *Object) bool {
	hooks, isHook := object.Annotations["helm.sh/hook"]
	return isHook && !slices.ContainsFunc(strings.Split(hooks, ","), func(hook string) bool {
		return !strings.HasPrefix(strings.TrimSpace(hook), "test")
	})
}

func readReplicaSet(in *reading) adder {
	w := in.workload(LongRunning, "spec", "template")
	w.Replicas = in.count(1, "spec", "replicas")
	return in.adds(w)
}

type strategy struct {
	Type          string `json:"type"`
	RollingUpdate struct {
		MaxUnavailable *intstr.IntOrString `json:"maxUnavailable"`
		MaxSurge       *intstr.IntOrString `json:"maxSurge"`
	} `json:"rollingUpdate"`
}

func readDeployment(in *reading) adder {
	w := in.workload(LongRunning, "spec", "template")
	w.Replicas, w.identity = in.count(1, "spec", "replicas"), deploymentPods
	var stated strategy
	in.decode(&stated, "spec", "strategy")
	at, quarter := in.object.Field("spec", "strategy"), intstr.FromString("25%")
	w.Rollout = &Rollout{
		Recreate:       stated.Type == "Recreate",
		TypeAt:         at.Child("type"),
		MaxUnavailable: amount(stated.RollingUpdate.MaxUnavailable, quarter, at.Child("rollingUpdate", "maxUnavailable")),
		MaxSurge:       amount(stated.RollingUpdate.MaxSurge, quarter, at.Child("rollingUpdate", "maxSurge")),
	}
	return in.adds(w)
}

func readStatefulSet(in *reading) adder {
	w := in.workload(LongRunning, "spec", "template")
	w.Replicas, w.identity, w.Ordered = in.count(1, "spec", "replicas"), statefulSetPods(in.object.Name), true
	w.identity.first = in.count(0, "spec", "ordinals", "start").Min
	w.InOrder = in.root.Get("spec", "podManagementPolicy").Text() != "Parallel"
	w.OwnStorage = in.root.Get("spec", "volumeClaimTemplates").Len() > 0
	var stated strategy
	in.decode(&stated, "spec", "updateStrategy")
	if stated.Type != "OnDelete" {
		at := in.object.Field("spec", "updateStrategy", "rollingUpdate", "maxUnavailable")
		w.Rollout = &Rollout{MaxUnavailable: amount(stated.RollingUpdate.MaxUnavailable, intstr.FromInt32(1), at)}
	}
	return in.adds(w)
}

func readDaemonSet(in *reading) adder {
	w := in.workload(PerNode, "spec", "template")
	w.Replicas, w.identity = Replicas{Unknown: true, At: in.object.Field("kind")}, daemonSetPods
	return in.adds(w)
}

func readJob(in *reading) adder {
	return in.adds(in.job(Batch, in.object.Name, manifest.Path{"spec"}))
}

func readCronJob(in *reading) adder {
	w := in.job(Scheduled, generatedValue, manifest.Path{"spec", "jobTemplate", "spec"})
	in.stopIfSuspended(w, "spec", "suspend")
	if kept, ok := in.root.Get("spec", "successfulJobsHistoryLimit").Int(); ok && kept == 0 {
		w.SelfDeleting = true
	}
	return in.adds(w)
}

func (in *reading) job(lifetime Lifetime, name string, spec manifest.Path) *Workload {
	w := in.workload(lifetime, spec.Child("template")...)
	w.Replicas = in.count(1, spec.Child("parallelism")...)
	if completions := in.count(w.Replicas.Min, spec.Child("completions")...); completions.Min < w.Replicas.Min {
		w.Replicas = completions
	}
	w.Replicas.Editable = false
	in.stopIfSuspended(w, spec.Child("suspend")...)

	job := in.root.Get(spec...)
	if manual, _ := job.Get("manualSelector").Bool(); !manual {
		w.identity = jobPods(name, job.Get("completionMode").Text() == "Indexed")
	}
	annotations := in.object.Annotations
	w.SelfDeleting = job.Get("ttlSecondsAfterFinished").Exists() ||
		strings.Contains(annotations["helm.sh/hook-delete-policy"], "hook-succeeded") ||
		strings.Contains(annotations["argocd.argoproj.io/hook-delete-policy"], "HookSucceeded")
	return w
}

func (in *reading) stopIfSuspended(w *Workload, path ...string) {
	var suspended bool
	if in.decode(&suspended, path...); suspended {
		w.Replicas = Replicas{At: in.object.Field(path...)}
	}
}
