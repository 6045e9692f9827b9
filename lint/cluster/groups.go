package cluster

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/labels"
)

// No selector can spell these two, since they are not valid label values.
const (
	// generatedValue stands for a hash or id that is new with each apply, so no manifest holds it.
	generatedValue = "(generated)"
	// unknownValue stands for a value that an operator chooses and a manifest may well hold.
	unknownValue = "*"
)

const (
	podNameLabel  = "statefulset.kubernetes.io/pod-name"
	podIndexLabel = "apps.kubernetes.io/pod-index"
	jobIndexLabel = "batch.kubernetes.io/job-completion-index"
)

// A podIdentity is what a controller adds to its pods' labels.
type podIdentity struct {
	labels map[string]string
	// indexLabel numbers the pods from first on.
	indexLabel string
	first      int64
	// namePrefix and the number make a StatefulSet pod's name.
	namePrefix string
}

var (
	deploymentPods = podIdentity{labels: map[string]string{"pod-template-hash": generatedValue}}
	daemonSetPods  = podIdentity{labels: map[string]string{"controller-revision-hash": generatedValue, "pod-template-generation": "1"}}
	statefulLabels = map[string]string{"controller-revision-hash": generatedValue, podNameLabel: generatedValue, podIndexLabel: generatedValue}
)

func statefulSetPods(name string) podIdentity {
	return podIdentity{labels: statefulLabels, indexLabel: podIndexLabel, namePrefix: name + "-"}
}

func jobPods(name string, indexed bool) podIdentity {
	identity := podIdentity{labels: map[string]string{
		"job-name": name, "batch.kubernetes.io/job-name": name,
		"controller-uid": generatedValue, "batch.kubernetes.io/controller-uid": generatedValue,
	}}
	if indexed {
		identity.indexLabel, identity.labels[jobIndexLabel] = jobIndexLabel, generatedValue
	}
	return identity
}

// A role is some of a workload's pods that an operator labels apart, such as a database's primary.
type role struct {
	labels map[string]string
	// pods is nil for the role of all remaining pods.
	pods *int64
}

// A PodGroup is those pods of a workload that no budget tells apart. Pods are never listed one by
// one, so two billion replicas cost no more than three.
type PodGroup struct {
	Workload *Workload
	// Labels include those that controllers add.
	Labels labels.Set
	// Selections are the distinct sets of budgets that select the group.
	Selections []*Selection

	// The group is the pods numbered from start up to end, or with rest all but the other groups'.
	start, end int64
	rest       bool
}

// Pods is the size of the group while its workload runs so many replicas.
func (g *PodGroup) Pods(replicas int64) int64 {
	if !g.rest {
		return max(0, min(g.end, replicas)-g.start)
	}
	pods := replicas
	for _, other := range g.Workload.Groups {
		if !other.rest {
			pods -= other.Pods(replicas)
		}
	}
	return pods
}

// Passing reports whether the group has pods only now and then: a CronJob's, or a canary's.
func (g *PodGroup) Passing() bool {
	return g.Workload.Lifetime == Scheduled || !g.rest && g.start == g.end
}

// GroupOf returns the group of the workload's nth pod, counted from 0.
func (w *Workload) GroupOf(nth int64) *PodGroup {
	for _, group := range w.Groups[1:] {
		if group.start <= nth && nth < group.end {
			return group
		}
	}
	return w.Groups[0]
}

// TurningPoints are the counts above an autoscaler's floor that lie beside a pod with a group of its
// own, and the ceiling if there is such a pod.
func (w *Workload) TurningPoints() []int64 {
	var counts []int64
	for _, group := range w.Groups[1:] {
		counts = append(counts, group.start, group.end, group.end+1, w.Replicas.Max)
	}
	slices.Sort(counts)
	return slices.DeleteFunc(slices.Compact(counts), func(count int64) bool { return count <= w.Replicas.Min || count > w.Replicas.Max })
}

// PodName is what the workload's nth pod is called, or might be.
func (w *Workload) PodName(nth int64) string {
	switch {
	case w.Lifetime == Bare:
		return w.Name
	case w.identity.namePrefix != "":
		return w.identity.namePrefix + strconv.FormatInt(w.identity.first+nth, 10)
	default:
		return w.OwnName() + "-" + strconv.FormatInt(nth+1, 10)
	}
}

// namedPods are the pod numbers that a namespace's selectors spell out.
type namedPods struct {
	byIndex []int64
	// byName maps a StatefulSet's name prefix to the numbers that follow it.
	byName map[string][]int64
}

func podsNamedBy(budgets []*Budget) namedPods {
	named := namedPods{byName: map[string][]int64{}}
	for _, budget := range budgets {
		requirements, _ := budget.Selector.Requirements()
		for _, requirement := range requirements {
			key := requirement.Key()
			if key != podNameLabel && key != podIndexLabel && key != jobIndexLabel {
				continue
			}
			for _, value := range requirement.ValuesUnsorted() {
				cut := strings.LastIndexByte(value, '-') + 1
				number, err := strconv.ParseInt(value[cut:], 10, 32)
				switch {
				case err != nil:
				case key == podNameLabel:
					named.byName[value[:cut]] = append(named.byName[value[:cut]], number)
				default:
					named.byIndex = append(named.byIndex, number)
				}
			}
		}
	}
	slices.Sort(named.byIndex)
	named.byIndex = slices.Compact(named.byIndex)
	return named
}

// divide makes the workload's groups. The first is always the one of all remaining pods.
func (w *Workload) divide(named namedPods) {
	common := w.podLabels
	if common == nil {
		common = labels.Merge(w.Pod.Labels, w.identity.labels)
	}
	rest := &PodGroup{Workload: w, Labels: common, rest: true}
	w.Groups = []*PodGroup{rest}

	var taken int64
	for _, role := range w.roles {
		if role.pods == nil {
			rest.Labels = labels.Merge(common, role.labels)
			continue
		}
		w.Groups = append(w.Groups, &PodGroup{Workload: w, Labels: labels.Merge(common, role.labels), start: taken, end: taken + *role.pods})
		taken += *role.pods
	}
	if w.identity.indexLabel == "" || taken > 0 {
		return
	}
	numbers := slices.Concat(named.byIndex, named.byName[w.identity.namePrefix])
	slices.Sort(numbers)
	for _, number := range slices.Compact(numbers) {
		nth := number - w.identity.first
		if nth < 0 || nth >= w.Replicas.Max {
			continue
		}
		own := maps.Clone(rest.Labels)
		own[w.identity.indexLabel] = strconv.FormatInt(number, 10)
		if w.identity.namePrefix != "" {
			own[podNameLabel] = w.identity.namePrefix + own[w.identity.indexLabel]
		}
		w.Groups = append(w.Groups, &PodGroup{Workload: w, Labels: own, start: nth, end: nth + 1})
	}
}
