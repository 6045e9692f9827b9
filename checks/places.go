package checks

import (
	"iter"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/pdblint/pdblint/lint"
	"github.com/pdblint/pdblint/lint/cluster"
	"github.com/pdblint/pdblint/lint/phrase"
)

// mostRelated bounds the workloads that one finding points at.
const mostRelated = 3

// countPlaces points at the fields that decide how many pods a budget has.
func countPlaces(budget *cluster.Budget) []lint.Related {
	var places []lint.Related
	for _, w := range budget.Selection.Workloads[:min(len(budget.Selection.Workloads), mostRelated)] {
		if w.Runs() {
			places = append(places, countPlace(w))
		}
	}
	return places
}

func countPlace(w *cluster.Workload) lint.Related {
	replicas, pods := w.Replicas, phrase.Count(w.Replicas.Min, "pod")
	label := short(w) + " runs " + pods
	switch {
	case w.Lifetime == cluster.PerNode:
		label = short(w) + " runs a pod on each node"
	case replicas.Unknown:
		label = "how many pods " + short(w) + " runs is unknown"
	case w.Lifetime == cluster.Bare:
		label = short(w) + " is selected"
	case replicas.Autoscaler != nil:
		label = "the autoscaler may rest at " + pods
	case replicas.Declared == nil && replicas.Editable:
		label += ", as " + replicas.At.Name() + " is not set"
	}
	return lint.Related{At: replicas.At, Label: label}
}

// short names a workload where its namespace is clear.
func short(w *cluster.Workload) string { return w.Kind + " " + w.OwnName() }

// flow writes labels as one line of YAML.
func flow(set map[string]string) string {
	var entries []string
	for _, key := range slices.Sorted(maps.Keys(set)) {
		entries = append(entries, key+": "+scalar(set[key]))
	}
	return "{" + strings.Join(entries, ", ") + "}"
}

// ownSelector writes a selector for a workload's pods as one line of YAML.
func ownSelector(w *cluster.Workload) string {
	return "{matchLabels: " + flow(w.SelectorLabels()) + "}"
}

// podLabel says what a workload's pods have for a key.
func podLabel(w *cluster.Workload, key string) string {
	if value, ok := w.Pod.Labels[key]; ok {
		return "the pods have " + key + ": " + scalar(value)
	}
	return "the pods have no label " + key
}

// scalar quotes a label's value where YAML would not read it as text.
func scalar(value string) string {
	words := []string{"true", "false", "yes", "no", "on", "off", "y", "n", "null"}
	if value == "" || value[0] < 'A' || slices.Contains(words, strings.ToLower(value)) {
		return strconv.Quote(value)
	}
	return value
}

// running yields the workloads that keep pods running.
func running(pass *lint.Pass) iter.Seq[*cluster.Workload] {
	return func(yield func(*cluster.Workload) bool) {
		for _, w := range pass.Workloads {
			if w.Lifetime == cluster.LongRunning && w.Runs() && !yield(w) {
				return
			}
		}
	}
}

// evictable reports whether a drain would evict pods of the workload.
func evictable(w *cluster.Workload) bool { return w.Lifetime != cluster.PerNode && w.Runs() }

// words splits a name such as "rel-etcd-0".
func words(name string) []string {
	return strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return r == '-' || r == '_' || r == '.' })
}
